"""The Orders tab of a player's own sheet. We only ever fill in its Turn cells, and say which turn is open."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from sheetsgm.campaign import queued
from sheetsgm.campaign.changes import Changes
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.hand_edits import current_name
from sheetsgm.campaign.intake import Incoming, Intake
from sheetsgm.engine.submissions import ADDED, CONTINUED, REPLACED, SHEET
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
_NOTICE = "Now taking orders for turn {}. Use a free row: one with an earlier Turn is not read."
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
        played = {turn: lines for turn, lines in _played(desk, nations).items() if since <= turn < desk.turn}
        turns = {}
        for row in (row for row in self.layout.rows if self.text(row)):
            if (typed := _typed_turn(row)) is not None:
                turns[row] = typed
                continue
            lines = _lines([self.text(row)])
            turns[row] = next((turn for turn, left in played.items() if lines <= left), max(since, desk.turn))
            played.get(turns[row], Counter()).subtract(lines)
        return turns

    def oddities(self, desk: Desk, nations: Sequence[str]) -> Iterator[str]:
        """Rows that a player may take for orders, and we do not."""
        played = _played(desk, nations)
        for row in self.layout.rows:
            text, turn = self.text(row), _typed_turn(row)
            if text and turn is not None and turn < desk.turn and not _lines([text]) <= played.get(turn, Counter()):
                yield f"{row.cell('Order')} says {quoted(text)} for past turn {turn}. Clear its Turn to play it"
            elif not text and any(len(str(value).split()) > 2 for value in row.values.values()):
                yield f"row {row.number} has words, but none under Order. Move them there to play them"


def _typed_turn(row: RawRow) -> int | None:
    typed = re.fullmatch(r"(?:turn |t)?(\d{1,6})", fold(str(row.values.get("Turn") or "")))
    return int(typed[1]) if typed else None


def _lines(texts: Iterable[str]) -> Counter[str]:
    return Counter(words for text in texts for line in text.splitlines() if (words := " ".join(line.split())))


def _collected(desk: Desk, nations: Sequence[str]) -> Iterator[tuple[int, RawRow]]:
    for raw, turn in queued.with_turns(desk, OrderRow):
        source, nation = str(raw.values.get("Source")), str(raw.values.get("Nation"))
        if source.startswith(f"{SHEET} #") and not source.endswith(REPLACED) and current_name(desk, nation) in nations:
            yield turn or desk.turn, raw


def _played(desk: Desk, nations: Sequence[str]) -> dict[int, Counter[str]]:
    played: dict[int, Counter[str]] = {}
    for turn, raw in _collected(desk, nations):
        played.setdefault(turn, Counter()).update(_lines([str(raw.values["Order"])]))
    return played


def collect(changes: Changes, nations: Sequence[str], snapshot: Snapshot, queue: dict[RawRow, OrderRow]) -> None:
    """Adds to `queue`, and to the Orders tab, whatever has not been collected yet."""
    desk = changes.desk
    if (tab := _Tab.of(snapshot)) is None:
        if title := find_tab(snapshot.titles, OrderRow.tab):
            cure = 'Have the player type "Order" above their orders, or delete the tab to get a new one.'
            desk.problems.append(warning(None, f"In the sheet of {listed(nations)}, {title} has no header. {cure}"))
        return
    for oddity in islice(tab.oddities(desk, nations), 3):
        desk.problems.append(warning(None, f"In the sheet of {listed(nations)}, {oddity}."))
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
    desk = changes.desk
    earlier = [raw for turn, raw in _collected(desk, [nation]) if turn == desk.turn]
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
        had, earlier = Counter(), []
    fresh = []
    for line in text.splitlines():
        had[words := " ".join(line.split())] -= 1
        fresh += [line] if had[words] < 0 else []
    if new := "\n".join(fresh).strip():
        rows = Intake(changes).queue(Incoming(SHEET, [nation], new), _sequel([queue[raw] for raw in earlier]))
        queue |= {raw: queued.decoded(desk, OrderRow, raw) for raw in rows}


def _sequel(earlier: Sequence[OrderRow]) -> str:
    """The Source of further rows. They are read with the first, unless the GM has put other words in its place."""
    if not earlier:
        return ""
    first = earlier[0]
    return first.source + (ADDED if first.read_as and not first.read_as.lstrip("#")[:1].isdigit() else CONTINUED)


def open_for(turn: int, desk: Desk, nations: Sequence[str], snapshot: Snapshot, batch: Batch) -> None:
    """Marks the rows that have been played. `desk` may still be at the turn before."""
    notice = Cell(_NOTICE.format(turn), style=Style(bold=True))
    if not find_tab(snapshot.titles, OrderRow.tab):
        batch.pages.append(page := table_page(OrderRow.tab, _COLUMNS))
        page.cells[0, len(_COLUMNS) + 1] = notice
    elif (tab := _Tab.of(snapshot)) and tab.open_turn != turn:
        writer = TableWriter(batch, tab.layout)
        for row, number in tab.turns(desk, nations).items():
            if _typed_turn(row) is None and (number != turn or (tab.open_turn or 0) > turn):
                writer.set(row, "Turn", number)
        batch.set(tab.layout.grid.title, tab.notice or (0, tab.layout.grid.size[1] + 2), notice)
