"""What every store offers, and how it can fail."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from sheetsgm.workbook.dressing import Dressing
from sheetsgm.workbook.grid import Area, Cell, Grid, Position

Notify = Callable[[str], None]

NEARLY_FULL = 0.7  # of a limit
MAKE_ROOM = "Clear the rows of old turns in Orders and Standings, or move large tabs and pictures to another file."


class NamedRange(NamedTuple):
    tab: str
    area: Area


@dataclass(frozen=True)
class Scope:
    """How much of a workbook to read. A store may read more."""

    needed: Callable[[str], bool] = lambda title: True  # a huge tab is skipped unless it is needed
    top_rows: Mapping[str, int] = field(default_factory=dict)  # tabs of which only the top is wanted
    looks: bool = False  # formats and notes too


@dataclass
class Snapshot:
    """A workbook at one moment."""

    titles: list[str]  # every tab, read or not
    grids: dict[str, Grid]
    time_zone: str | None = None
    warnings: list[str] = field(default_factory=list)
    locale: str | None = None  # a Google Sheet's, which decides how its formulas are spelt
    names: dict[str, NamedRange] = field(default_factory=dict)
    has_more_than_we_save: bool = False  # such as text boxes, of which a backup is then the only copy

    def blank_tab(self) -> list[str]:
        """The one that a new workbook comes with, if that is all there is."""
        is_fresh = len(self.titles) == len(self.grids) == 1 and not self.grids[self.titles[0]].cells
        return list(self.titles) if is_fresh else []


@dataclass
class Batch:
    """Changes that land together or not at all, and only if the tabs they depend on are still as they were read."""

    cells: dict[str, dict[Position, Cell]] = field(default_factory=dict)  # values only: formats and notes stay
    pages: list[Grid] = field(default_factory=list)  # whole tabs, new or replaced
    removed: list[str] = field(default_factory=list)
    depends_on: set[str] = field(default_factory=set)
    dressings: dict[str, Dressing] = field(default_factory=dict)
    names: dict[str, NamedRange] = field(default_factory=dict)  # new ones, on new tabs

    def dressing(self, title: str) -> Dressing:
        return self.dressings.setdefault(title, Dressing())

    def set(self, title: str, position: Position, cell: Cell) -> None:
        self.cells.setdefault(title, {})[position] = cell

    def __bool__(self) -> bool:
        return bool(self.cells or self.pages or self.removed)


S = TypeVar("S", bound=Snapshot)


class Store(Protocol[S]):
    @property
    def location(self) -> str:
        """A path or URL for people to open."""

    def read(self, scope: Scope) -> S: ...

    def back_up(self, snapshot: S, path: Path) -> None: ...

    def commit(self, snapshot: S, batch: Batch, run: str) -> None: ...


class StoreError(Exception):
    """The workbook is as it was. The message gives the cause and the cure."""


class Damaged(StoreError):
    """The file is no workbook."""


class EditedMeanwhile(StoreError):
    def __init__(self, where: str, details: str = "") -> None:
        super().__init__(
            f"Somebody edited {where} while this command was running. Their edit is kept and the game is as it was. "
            f"{details}Run the command again."
        )


class RivalWasFirst(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "Another GM's run wrote to the workbook first, so this one wrote nothing. "
            "Run `sheetsgm check` to see where the game stands."
        )


class Unsettled(StoreError):
    """The exception to the rule: the write may have landed, or a repair is unfinished."""
