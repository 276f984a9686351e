"""Google has no conditional write, so each batch leaves the evidence needed to check it and to take it back.

The batch first copies every tab that it depends on to a hidden tab, and stores a journal of what it had read and
what it wrote. A copy that differs from what was read means that somebody edited in the gap.
"""

import hashlib
import re
from datetime import datetime

from pydantic import BaseModel

from sheetsgm.workbook.grid import Cell, Grid, Position, storable
from sheetsgm.workbook.packing import pack, unpack

TITLE = "_Commit"

_COPY = re.compile(r"^_Copy \d+\.\d+ of ")
_SHEET_NAME = re.compile(r"(?:'(?:[^']|'')+'|\b\w+)![$\w:]*|#REF!")


class Copy(BaseModel):
    tab: int
    title: str
    copy_id: int
    top_rows: int | None  # how much of it was read
    fingerprint: str
    removed: bool = False
    written: list[tuple[int, int, str]] = []  # row, column and the mark of what was put there
    replaced: bool = False  # every other cell was cleared


class Write(BaseModel):
    number: int
    copies: list[Copy] = []
    added: dict[str, str] = {}  # new tabs, by title, with their fingerprints


class Journal(BaseModel):
    write: Write
    owed: list[Write] = []  # writes that have to be taken back. This one takes back the first.

    def page(self) -> Grid:
        chunks = pack(self.model_dump_json(exclude_defaults=True))
        lines = ["sheetsgm uses this tab and the hidden _Copy tabs to make sure that no edit is lost.", *chunks]
        return Grid(TITLE, {(row, 0): Cell(line) for row, line in enumerate(lines)}, hidden=True)

    @classmethod
    def read(cls, grid: Grid | None) -> "Journal | None":
        cells = sorted(grid.cells.items()) if grid else []
        try:
            return cls.model_validate_json(unpack(cell.value for (row, column), cell in cells if row and not column))
        except ValueError:
            return None


def copy_title(number: int, index: int, original: str) -> str:
    return f"_Copy {number}.{index} of {original[:31]}"


def original_title(title: str) -> str:
    return _COPY.sub("", title)


def is_ours(title: str) -> bool:
    return title == TITLE or _COPY.match(title) is not None


def mark(cell: Cell) -> str:
    """A short digest of what was typed in a cell. Results are left out, since NOW() changes with no edit."""
    if cell.formula:
        # Google respells formulas, and rewrites references to a tab that is copied or deleted.
        typed = re.sub(r"\s", "", _SHEET_NAME.sub("", cell.formula)).upper()
    elif cell.spilled or cell.blank:
        return ""
    elif isinstance(cell.value, str):
        typed = "'" + storable(cell.value)
    else:
        typed = f"{cell.value:.15g}" if not isinstance(cell.value, bool | datetime) else str(cell.value)
    return hashlib.blake2s(typed.encode(), digest_size=6).hexdigest()


def marks(grid: Grid, top_rows: int | None = None) -> dict[Position, str]:
    within = ((position, cell) for position, cell in grid.cells.items() if not top_rows or position[0] < top_rows)
    return {position: typed for position, cell in within if (typed := mark(cell))}


def fingerprint(grid: Grid, top_rows: int | None = None) -> str:
    return hashlib.blake2s(repr(sorted(marks(grid, top_rows).items())).encode(), digest_size=12).hexdigest()
