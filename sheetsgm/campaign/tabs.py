"""The tabs that sheetsgm generates. It knows which they are, and never overwrites another."""

import hashlib
import re
import textwrap
from collections.abc import Iterator, Sequence

from sheetsgm.campaign.desk import STANDINGS, Desk, reserved_titles
from sheetsgm.campaign.record import Page
from sheetsgm.engine.game import Block
from sheetsgm.report.dialects import rgb
from sheetsgm.report.log import Edit, TurnLog
from sheetsgm.schema.diff import Change
from sheetsgm.schema.loading import address
from sheetsgm.schema.problems import warning
from sheetsgm.schema.rows import Column
from sheetsgm.schema.values import Plain
from sheetsgm.sync.layout import label, locate
from sheetsgm.sync.writing import TableWriter, table_page
from sheetsgm.workbook.grid import Cell, Grid, Style, a1, split_text, storable
from sheetsgm.workbook.store import Batch
from sheetsgm.workbook.titles import safe_title

NATION = "nation "
_WHERE_IT_BELONGS = (
    "Typed into a tab that sheetsgm rewrites, so it has no effect. Values belong in {tables}, orders in Orders, "
    "and notes in a tab of your own."
)
_SECTION = Style(bold=True, fill="ECEFF1")
_BOLD, _NOTE, _PLAIN, _WRAPPED = Style(bold=True), Style(italic=True, color="607D8B"), Style(), Style(wrap=True)


def draw(heading: str, note: str, blocks: Sequence[Block], widths: Sequence[int], color: str = "") -> Grid:
    page = Grid("", widths=dict(enumerate(widths)))
    height = 0

    def line(values: Sequence[str | int], style: Style, *, banded: bool = False) -> None:
        nonlocal height
        top = height
        padding = [""] * (len(widths) - len(values)) if banded else []
        for column, value in enumerate([*values, *padding]):
            pieces: Sequence[str | int] = split_text(value) if isinstance(value, str) else [value]
            page.cells |= {(row, column): Cell(piece, style=style) for row, piece in enumerate(pieces, top)}
            height = max(height, top + len(pieces))

    line([heading], Style(bold=True, size=14, color="FFFFFF", fill=rgb(color) or "37474F"), banded=True)
    line([note], _NOTE)
    for block in (block for block in blocks if block.rows):
        line([""], _PLAIN)
        line([block.title], _SECTION, banded=True)
        if block.header:
            line(block.header, _BOLD)
        for row in block.rows:
            if block.header:
                line(row, _WRAPPED)
                continue
            # Unwrapped text runs on across the empty cells beside it.
            *first, last = row
            lines = textwrap.wrap(last, sum(widths[len(first) :])) if isinstance(last, str) else []
            line([*first, lines[0] if lines else last], _PLAIN)
            for text in lines[1:]:
                line([*[""] * len(first), text], _PLAIN)
    return page


def draw_posts(posts: Sequence[str]) -> Grid:
    """A line to a row, since a cell of several lines is copied with quotes round it."""
    page = Grid("", widths={0: 160})
    lines = (piece for post in posts for line in [*post.splitlines(), "", ""] for piece in split_text(line))
    page.cells = {(row, 0): Cell(text) for row, text in enumerate(lines) if text}
    return page


def _texts(grid: Grid) -> dict[str, str]:
    cells = sorted(grid.cells.items())
    return {a1(at): cell.formula or storable(str(cell.value)) for at, cell in cells if not cell.blank}


def _digest(grid: Grid) -> str:
    return hashlib.sha256(repr(_texts(grid)).encode()).hexdigest()[:16]


class GeneratedTabs:
    def __init__(self, desk: Desk, batch: Batch) -> None:
        self._desk, self._batch = desk, batch
        self._pages = desk.head.pages
        by_name = {title.casefold(): grid for title, grid in desk.snapshot.grids.items()}
        self._grids: dict[str, Grid] = {}
        for role, page in list(self._pages.items()):
            if (grid := by_name.get(page.title.casefold())) and _is_still_ours(page, grid):
                self._grids[role] = grid
            else:
                del self._pages[role]

    def stray_edits(self) -> Iterator[Edit]:
        advice = _WHERE_IT_BELONGS.format(tables=" or ".join(m.tab for m in self._desk.game.tables if not m.optional))
        for role, grid in self._grids.items():
            written, now = self._pages[role].cells, _texts(grid)
            for cell in dict.fromkeys([*now, *written]) if role.startswith(NATION) else ():
                if " ".join(written.get(cell, "").split()) != " ".join(now.get(cell, "").split()):
                    change = Change("changed", grid.title, cell, "", written.get(cell), now.get(cell))
                    yield Edit(cell=address(grid.title, cell), change=change, advice=advice)

    def put(self, role: str, name: str, page: Grid) -> str:
        old = self._grids.get(role)
        page.title = old.title if old else self._free_title(name, is_nation=role.startswith(NATION))
        self._pages[role] = Page(
            title=page.title, digest=_digest(page), cells=_texts(page) if role.startswith(NATION) else {}
        )
        if not old or _digest(old) != _digest(page):
            self._batch.pages.append(page)
        return page.title

    def drop(self, role: str) -> None:
        """A turn's tab in which somebody has typed is theirs from now on."""
        page, grid = self._pages.pop(role), self._grids.pop(role)
        if role.startswith(NATION) or _digest(grid) == page.digest:
            self._batch.removed.append(grid.title)
        else:
            self._desk.problems.append(
                warning(grid.title, "somebody typed in this tab, so it is kept. Delete it when you like.")
            )

    def keep_nations(self, names: Sequence[str]) -> None:
        for role in [role for role in self._grids if role.startswith(NATION) and role[len(NATION) :] not in names]:
            self.drop(role)

    def keep_turns(self, first: int, last: int) -> None:
        for role in [role for role in self._grids if not role.startswith(NATION)]:
            if not first <= int(role.split()[1]) <= last:
                self.drop(role)

    def _free_title(self, name: str, *, is_nation: bool) -> str:
        desk = self._desk
        ours = {label(title) for title in reserved_titles(desk.game)}
        if is_nation and (label(name) in ours or re.match(r"turn \d|_|form responses|.*_conflict\d", name, re.I)):
            name = f"Nation {name.replace('_', ' ')}"
        return safe_title(name, [*desk.snapshot.titles, *(page.title for page in self._batch.pages)])


def _is_still_ours(page: Page, grid: Grid) -> bool:
    """The GM may have deleted a tab of ours, and given its name to one of their own."""
    return not page.cells or bool(set(page.cells.values()) & set(_texts(grid).values())) or not grid.cells


def standings_columns(figures: Sequence[str]) -> list[Column]:
    turn = Column("Turn", "The figures are those after this turn.", key=True, width=8)
    return [turn, Column("Nation", key=True, width=20), *(Column(figure, rare=True) for figure in figures)]


def write_standings(desk: Desk, batch: Batch, log: TurnLog, *, erase: bool = False) -> None:
    turn = log.turn
    rows: list[dict[str, Plain]] = [
        {"Turn": turn, "Nation": nation.name, **{ledger.figure: ledger.after for ledger in nation.ledgers}}
        for nation in ([] if erase else log.nations)
    ]
    title = next((title for title in desk.snapshot.grids if label(title) == label(STANDINGS)), None)
    grid = desk.snapshot.grids[title] if title else None
    columns = standings_columns([ledger.figure for nation in log.nations[:1] for ledger in nation.ledgers])
    if grid is None or not grid.cells:
        batch.pages.append(table_page(title or STANDINGS, columns, rows))
    elif layout := locate(grid, columns, []):
        writer = TableWriter(batch, layout)
        for row in layout.rows:
            if erase and str(row.values["Turn"]).strip() == str(turn):
                writer.clear(row)
        for values in rows:
            writer.append(values)
    else:
        desk.problems.append(warning(grid.title, 'it has lost its "Turn" or "Nation" header, so it was not updated.'))
