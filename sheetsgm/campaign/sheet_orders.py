"""The Orders tab of a player's own sheet. We only ever fill in its Turn cells, and say which turn is open."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sheetsgm.campaign import queued
from sheetsgm.campaign.changes import Changes
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.hand_edits import current_name
from sheetsgm.campaign.intake import Incoming, Intake
from sheetsgm.engine.submissions import REPLACED, SHEET
from sheetsgm.engine.tables import OrderRow, Stands
from sheetsgm.reading.messages import LONGEST_TEXT
from sheetsgm.schema.loading import RawRow
from sheetsgm.schema.names import fold, listed, quoted
from sheetsgm.schema.problems import warning
from sheetsgm.schema.rows import Column
from sheetsgm.sync.layout import Layout, find_tab, locate
from sheetsgm.sync.writing import TableWriter, table_page
from sheetsgm.workbook.grid import Cell, Position, Style, storable
from sheetsgm.workbook.store import Batch, Snapshot

_COLUMNS = [
    Column("Turn", "Leave it blank. It is filled in when the turn is played.", optional=True, width=7),
    Column("Nation", "Only if you play several nations.", optional=True, width=16),
    Column("Order", "One order to a row, or all in one cell.", key=True, aliases=("Orders",), multiline=True, width=70),
]
_NOTICE = "Now taking orders for turn {}. Type them in the first free row."
_NOTICE_READ = re.compile(r"Now taking orders for turn (\d{1,6})")


@dataclass
class _Tab:
    layout: Layout
    notice: Position | None
    open_turn: int | None  # as the notice says

    @classmethod
    def of(cls, snapshot: Snapshot) -> "_Tab | None":
        title = find_tab(snapshot.grids, OrderRow.tab)
        if not title or not (layout := locate(snapshot.grids[title], _COLUMNS, [])):
            return None
        for at, cell in layout.grid.cells.items():
            if at[0] <= layout.header_row and (found := _NOTICE_READ.match(str(cell.value))):
                return cls(layout, at, int(found[1]))
        return cls(layout, None, None)

    def text(self, row: RawRow) -> str:
        """A spreadsheet takes "+2 men" for a formula, and then its text is all there is."""
        cell = self.layout.cell(row, "Order")
        return storable(str(cell.formula or "" if cell.error or cell.value is None else cell.value)).strip()

    def turns(self, desk: Desk, nations: Sequence[str]) -> dict[RawRow, int]:
        """Which turn each row is for. A blank one may have been played, if the last delivery did not get through."""
        since = desk.turn - 1 if self.open_turn is None else self.open_turn
        played = {t: _lines(row.text for _, row in _collected(desk, nations, t)) for t in range(since, desk.turn)[-20:]}
        turns = {}
        for row in (row for row in self.layout.rows if self.text(row)):
            if typed := re.fullmatch(r"(?:turn )?(\d{1,6})", fold(str(row.values.get("Turn") or ""))):
                turns[row] = int(typed[1])
                continue
            lines = _lines([self.text(row)])
            turns[row] = next((turn for turn, left in played.items() if lines <= left), max(since, desk.turn))
            played.get(turns[row], Counter()).subtract(lines)
        return turns


def _lines(texts: Iterable[str]) -> Counter[str]:
    return Counter(words for text in texts for line in text.splitlines() if (words := " ".join(line.split())))


def _collected(desk: Desk, nations: Sequence[str], turn: int) -> list[tuple[RawRow, OrderRow]]:
    ours = (
        (raw, queued.decoded(desk, OrderRow, raw))
        for raw, number in queued.with_turns(desk, OrderRow)
        if (number or desk.turn) == turn and str(raw.values.get("Source")).startswith(f"{SHEET} #")
    )
    return [(raw, row) for raw, row in ours if row.nation in nations and not row.source.endswith(REPLACED)]


def collect(changes: Changes, nations: Sequence[str], snapshot: Snapshot, queue: dict[RawRow, OrderRow]) -> None:
    """Adds to `queue`, and to the Orders tab, whatever has not been collected yet."""
    desk = changes.desk
    if (tab := _Tab.of(snapshot)) is None:
        if title := find_tab(snapshot.titles, OrderRow.tab):
            cure = 'Have the player type "Order" above their orders, or delete the tab to get a new one.'
            desk.problems.append(warning(None, f"In the sheet of {listed(nations)}, {title} has no header. {cure}"))
        return
    texts: dict[str, list[str]] = {nation: [] for nation in nations}
    nation = nations[0] if len(nations) == 1 else None
    for row in (row for row, turn in tab.turns(desk, nations).items() if turn == desk.turn):
        typed = fold(current_name(desk, str(row.values.get("Nation") or "")))
        nation = next((name for name in nations if fold(name) == typed), None if typed and nations[1:] else nation)
        if nation:
            texts[nation].append(tab.text(row))
        else:
            message = (
                f"In the sheet of {listed(nations)}, {row.cell('Nation')} has to name one of them, or is left out."
            )
            desk.problems.append(warning(None, message))
    for nation, rows in texts.items():
        _queue(changes, nation, "\n".join(rows), queue)


def _queue(changes: Changes, nation: str, text: str, queue: dict[RawRow, OrderRow]) -> None:
    desk, earlier = changes.desk, [raw for raw, _ in _collected(changes.desk, [nation], changes.desk.turn)]
    had = _lines(queue[raw].text for raw in earlier)
    if len(text) > LONGEST_TEXT:
        desk.problems.append(warning(None, f"The sheet of {nation} has over {LONGEST_TEXT:,} characters of orders."))
        return
    if text and (gone := had - _lines([text])):
        if desk.rules.value.submission_that_stands is Stands.FIRST:
            message = f"{nation} has since changed {quoted(next(iter(gone)))} in its sheet, but the first orders stand."
            desk.problems.append(warning(earlier[0].cell("Read as"), f"{message} To allow it, type the new ones here."))
            return
        for raw in earlier:
            queue[raw].source += REPLACED
            changes.writer(OrderRow).set(raw, "Source", queue[raw].source)
        had.clear()
    fresh = []
    for line in text.splitlines():
        had[words := " ".join(line.split())] -= 1
        fresh += [line] if had[words] < 0 else []
    if new := "\n".join(fresh).strip():
        rows = Intake(changes).queue(Incoming(SHEET, [nation], new))
        queue |= {raw: queued.decoded(desk, OrderRow, raw) for raw in rows}


def open_for(turn: int, desk: Desk, nations: Sequence[str], snapshot: Snapshot, batch: Batch) -> None:
    """Marks the rows that have been played. `desk` may still be at the turn before."""
    notice = Cell(_NOTICE.format(turn), style=Style(bold=True))
    if not find_tab(snapshot.titles, OrderRow.tab):
        batch.pages.append(page := table_page(OrderRow.tab, _COLUMNS))
        page.cells[0, len(_COLUMNS) + 1] = notice
    elif (tab := _Tab.of(snapshot)) and tab.open_turn != turn:
        writer = TableWriter(batch, tab.layout)
        for row, number in tab.turns(desk, nations).items():
            if not row.values.get("Turn") and (number != turn or (tab.open_turn or 0) > turn):
                writer.set(row, "Turn", number)
        batch.set(tab.layout.grid.title, tab.notice or (0, tab.layout.grid.size[1] + 2), notice)
