"""What a person with the sheet open in a browser can see and do. Rows count from 1, column indexes from 0."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from openpyxl.utils.cell import coordinate_to_tuple

from tests.support.sheets_server.batch import applied
from tests.support.sheets_server.book import Book, Position, Tab
from tests.support.sheets_server.schema import Json

_DAY_ZERO = datetime(1899, 12, 30)
_ERRORS = {"#N/A": "N_A", "#REF!": "REF", "#DIV/0!": "DIVIDE_BY_ZERO", "#VALUE!": "VALUE", "Loading...": "LOADING"}


class Sheet:
    def __init__(self, book: Book, sheets: dict[str, "Sheet"]) -> None:
        self.book, self._sheets = book, sheets
        self.key = f"1LocalSheet{len(sheets):033}"
        self.url = f"https://docs.google.com/spreadsheets/d/{self.key}/edit#gid=0"
        self.role: str | None = "writer"
        sheets[self.key] = self

    def clone(self) -> "Sheet":
        return Sheet(self.book.fork(), self._sheets)

    def titles(self, hidden: bool = False) -> list[str]:
        """The visible tabs; with `hidden`, all of them."""
        return [tab.title for tab in self.book.tabs if hidden or not tab.hidden]

    def tab(self, title: str) -> Tab:
        return {tab.title: tab for tab in self.book.tabs}[title]

    def rows(self, title: str) -> list[list[Any]]:
        """A rectangle from A1 to the last row and column that hold a value."""
        values = {at: value for at, cell in self.tab(title).cells.items() if (value := _shown(cell)) is not None}
        height, width = (max((at[axis] + 1 for at in values), default=0) for axis in (0, 1))
        return [[values.get((row, column)) for column in range(width)] for row in range(height)]

    def cell(self, title: str, address: str) -> Json:
        """As Google's CellData, for formats, notes and validation."""
        return self.tab(title).cells.get(_position(address), {})

    def get(self, title: str, address: str) -> Any:
        return _shown(self.cell(title, address))

    def formula(self, title: str, address: str) -> str | None:
        return self.cell(title, address).get("userEnteredValue", {}).get("formulaValue")

    def set(self, title: str, address: str, value: Any) -> None:
        self.set_data(title, address, _typed(value))

    def set_formula(self, title: str, address: str, formula: str, result: Any) -> None:
        """A result such as "#N/A" or "Loading..." is an error."""
        shown = _typed(result).get("userEnteredValue", {"stringValue": ""})
        if result in _ERRORS:
            shown = {"errorValue": {"type": _ERRORS[result]}}
        self.book.results[formula] = shown
        self.set_data(title, address, {"userEnteredValue": {"formulaValue": formula}, "effectiveValue": shown})

    def set_data(self, title: str, address: str, data: Json) -> None:
        """Replaces the value, and any other field of CellData that `data` has."""
        kept = {name: part for name, part in self.cell(title, address).items() if not name.endswith("Value")}
        _put(self._edit(title), _position(address), kept | data)

    def insert_row(self, title: str, number: int, values: Sequence[Any] = ()) -> None:
        tab = self._move(title, lambda row, column: (row + (row >= number - 1), column))
        tab.rows += 1
        for column, value in enumerate(values):
            _put(tab, (number - 1, column), _typed(value))

    def delete_row(self, title: str, number: int) -> None:
        tab = self._move(title, lambda row, column: None if row == number - 1 else (row - (row >= number), column))
        tab.rows -= 1

    def insert_column(self, title: str, index: int, values: Sequence[Any] = ()) -> None:
        tab = self._move(title, lambda row, column: (row, column + (column >= index)))
        tab.columns += 1
        for row, value in enumerate(values):
            _put(tab, (row, index), _typed(value))

    def swap_rows(self, title: str, a: int, b: int) -> None:
        self._move(title, lambda row, column: ({a - 1: b - 1, b - 1: a - 1}.get(row, row), column))

    def reverse_rows(self, title: str) -> None:
        height = len(self.rows(title))
        self._move(title, lambda row, column: (height - row if 0 < row < height else row, column))

    def add_tab(self, title: str, rows: Iterable[Sequence[Any]] = (), size: Position = (1000, 26)) -> None:
        tab = Tab(max(tab.id for tab in self.book.tabs) + 1, title, *size)
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                _put(tab, (row, column), _typed(value))
        self.book.tabs.append(tab)

    def add_chart_tab(self, title: str) -> None:
        self.add_tab(title)
        self.tab(title).chart = True

    def rename_tab(self, title: str, new_title: str) -> None:
        self._edit(title).title = new_title

    def delete_tab(self, title: str) -> None:
        self.book.tabs.remove(self.tab(title))

    def protect(self, title: str, address: str) -> None:
        self._edit(title).protected += (_position(address),)

    def apply(self, body: Json) -> None:
        """A batchUpdate from outside the requests that are counted."""
        self.book = applied(self.book, body)

    def _edit(self, title: str) -> Tab:
        """Clones and hidden copies share a tab's cells, so each edit is made to a copy."""
        self.book.tabs = [tab.copy() if tab.title == title else tab for tab in self.book.tabs]
        return self.tab(title)

    def _move(self, title: str, to: Callable[[int, int], Position | None]) -> Tab:
        """Formulas move as they are: their references are not rewritten."""
        old = self.tab(title)
        tab = replace(old.copy(), cells={at: cell for was, cell in old.cells.items() if (at := to(*was))})
        self.book.tabs = [tab if other is old else other for other in self.book.tabs]
        return tab


def _position(address: str) -> Position:
    row, column = coordinate_to_tuple(address)
    return row - 1, column - 1


def _put(tab: Tab, position: Position, cell: Json) -> None:
    tab.rows, tab.columns = max(tab.rows, position[0] + 1), max(tab.columns, position[1] + 1)
    tab.cells[position] = cell


def _typed(value: Any) -> Json:
    if value is None or value == "":
        return {}
    if isinstance(value, datetime):
        look = {"userEnteredFormat": {"numberFormat": {"type": "DATE_TIME"}}}
        return _typed((value - _DAY_ZERO) / timedelta(days=1)) | look
    return {"userEnteredValue": {{str: "stringValue", bool: "boolValue"}.get(type(value), "numberValue"): value}}


def _shown(cell: Json) -> Any:
    for kind, value in cell.get("effectiveValue", cell.get("userEnteredValue", {})).items():
        if kind == "errorValue":
            return next(text for text, name in _ERRORS.items() if name == value["type"])
        if kind == "numberValue" and "DATE" in cell.get("userEnteredFormat", {}).get("numberFormat", {}).get(
            "type", ""
        ):
            return _DAY_ZERO + timedelta(seconds=round(value * 86400))
        return value
    return None
