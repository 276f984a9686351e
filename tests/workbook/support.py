from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sheetsgm.workbook.google.credentials import load_identity
from sheetsgm.workbook.google.store import GoogleSnapshot, GoogleStore
from sheetsgm.workbook.grid import Cell, Grid, Value
from sheetsgm.workbook.store import Batch, Scope
from tests.support.sheets_server import Sheet

NATIONS = [["Nation", "Treasury", "Capital"], ["Avar", 10, "Ard"], ["Brel", 20, "Bex"], ["Cyr", 30, "Cor"]]

# The requests of a turn, and of the repair that follows if its check finds an edit.
LIST, READ, REREAD, WRITE, CHECK, REPAIR_LIST, REPAIR_READ, REPAIR_WRITE = range(1, 9)


def page(title: str, rows: Iterable[Iterable[Value]], **options: Any) -> Grid:
    return Grid(title, {(r, c): Cell(value) for r, row in enumerate(rows) for c, value in enumerate(row)}, **options)


def values(grid: Grid) -> list[list[Value]]:
    height, width = grid.size
    return [[grid[row, column].value for column in range(width)] for row in range(height)]


def visible(sheet: Sheet) -> dict[str, list[list[Any]]]:
    return {title: sheet.rows(title) for title in sheet.titles()}


class Gm:
    def __init__(self, url: str, key_file: Path, run: str = "ours") -> None:
        self.told: list[str] = []
        self.store, self.run = GoogleStore(url, load_identity(key_file), self.told.append), run

    def read(self, **scope: Any) -> GoogleSnapshot:
        return self.store.read(Scope(**scope))

    def write(self, batch: Batch, **scope: Any) -> None:
        self.store.commit(self.read(**scope), batch, self.run)

    def play(self) -> None:
        """A turn in miniature: Avar spends 5, and a tab of results is added."""
        snapshot = self.read()
        nations = snapshot.grids["Nations"]
        where = {cell.value: position for position, cell in nations.cells.items()}
        treasury = where["Avar"][0], where["Treasury"][1]
        turn = 1 + sum(title.startswith("Turn") for title in snapshot.titles)
        batch = Batch(pages=[page(f"Turn {turn}", [["Avar spent 5"]])])
        batch.set("Nations", treasury, Cell(nations[treasury].value - 5))
        self.store.commit(snapshot, batch, self.run)
