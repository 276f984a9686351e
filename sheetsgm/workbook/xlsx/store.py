"""Reading the file, and replacing it only if nobody else has touched it."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import openpyxl
from filelock import FileLock, Timeout
from openpyxl.workbook import Workbook

from sheetsgm.workbook.files import cure_for, is_read_only, write_atomically
from sheetsgm.workbook.grid import NO_RESULT, Grid
from sheetsgm.workbook.store import Batch, EditedMeanwhile, NamedRange, RivalWasFirst, Scope, Snapshot, StoreError
from sheetsgm.workbook.xlsx import cells, package, shelf
from sheetsgm.workbook.xlsx.formulas import recalculated
from sheetsgm.workbook.xlsx.renaming import rename


@dataclass(kw_only=True)
class XlsxSnapshot(Snapshot):
    data: bytes | None  # None while there is no file
    book: Workbook
    shelves: shelf.Shelves = field(default_factory=dict)  # the rows that `book` is without


class XlsxStore:
    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def location(self) -> str:
        return str(self.path)

    def read(self, scope: Scope) -> XlsxSnapshot:
        if (data := self._bytes()) is None:
            return XlsxSnapshot([], {}, data=None, book=_empty_book())
        notes, drops = package.inspect(data, self.path.name)
        try:
            with warnings.catch_warnings(action="ignore"):  # `package.inspect` says the same in plainer words
                book, shelves = (
                    (openpyxl.load_workbook(BytesIO(data), rich_text=True), {}) if scope.looks else shelf.load(data)
                )
                grids = _grids(book, shelves, data, scope)
                if any(cell.error == NO_RESULT for grid in grids.values() for cell in grid.cells.values()):
                    grids = _grids(book, shelves, recalculated(data), scope)
        except Exception as error:  # a damaged file can make openpyxl raise nearly anything
            raise package.unreadable(self.path.name) from error
        return XlsxSnapshot(
            book.sheetnames,
            grids,
            warnings=notes,
            has_more_than_we_save=drops,
            names=cells.read_names(book),
            data=data,
            book=book,
            shelves=shelves,
        )

    def back_up(self, snapshot: XlsxSnapshot, path: Path) -> None:
        if snapshot.data:
            write_atomically(path, snapshot.data)

    def commit(self, snapshot: XlsxSnapshot, batch: Batch, run: str) -> None:
        def unchanged() -> None:
            self.require_closed()
            if self._bytes() != snapshot.data:
                raise EditedMeanwhile(f"or saved {self.path.name}")

        if is_read_only(self.path):
            raise StoreError(f"{self.path.name} is read-only, so nothing was written. Allow changes to it.")
        cells.apply(snapshot.book, snapshot.shelves, batch)
        try:
            data = _saved(snapshot.book, snapshot.shelves)
            package.inspect(data, f"Nothing was written: afterwards, {self.path.name}")  # it has to open again
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=10):
                write_atomically(self.path, data, last_check=unchanged)
        except Timeout:
            raise RivalWasFirst from None
        except PermissionError as error:
            raise StoreError(
                f"{self.path.name} cannot be replaced, so nothing was written. "
                "Close it in Excel or LibreOffice, see that its folder is not read-only, and try again."
            ) from error
        except OSError as error:
            raise StoreError(
                f"{self.path.name} could not be saved ({error.strerror}), and is as it was. {cure_for(error)}"
            ) from error

    def require_closed(self) -> None:
        """A spreadsheet program that has the file open would save its stale copy over the turn."""
        name = self.path.name
        markers = {f"~${name}": "Excel", f"~${name[2:]}": "Excel", f".~lock.{name}#": "LibreOffice"}
        for marker, program in markers.items():
            if self.path.with_name(marker).exists():
                raise StoreError(
                    f"{name} is open in {program}, so nothing was written. Save it, close it and run the command "
                    f"again. If it is not open, {program} left the hidden file {marker} behind: delete that."
                )

    def _bytes(self) -> bytes | None:
        try:
            if self.path.stat().st_size > package.MOST_UNZIPPED:
                raise package.too_big(self.path.name, f"is larger than {package.MOST_UNZIPPED // 2**20} MB")
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StoreError(f"{self.path} cannot be read ({error.strerror}). Close any program using it.") from error


def to_bytes(pages: list[Grid], names: dict[str, NamedRange] | None = None) -> bytes:
    cells.apply(book := _empty_book(), {}, Batch(pages=pages, names=names or {}))
    return _saved(book, {})


def changed_copy(snapshot: XlsxSnapshot, titles: Mapping[str, str], batch: Batch) -> bytes:
    """With some tabs renamed, and then the batch applied. The snapshot is used up."""
    for old, new in titles.items():
        rename(snapshot.book, old, new)
    cells.apply(snapshot.book, snapshot.shelves, batch)
    return _saved(snapshot.book, snapshot.shelves)


def _empty_book() -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    return book


def _grids(book: Workbook, shelves: shelf.Shelves, data: bytes, scope: Scope) -> dict[str, Grid]:
    results = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True) if _has_formulas(book) else None
    return {
        sheet.title: cells.read_grid(
            sheet, shelves.get(sheet), results[sheet.title] if results else None, looks=scope.looks
        )
        for sheet in book.worksheets
    }


def _has_formulas(book: Workbook) -> bool:
    return any(cell.data_type == "f" for sheet in book.worksheets for cell in cells.stored(sheet).values())


def _saved(book: Workbook, shelves: shelf.Shelves) -> bytes:
    cells.size_notes(book)
    book.calculation.fullCalcOnLoad = True
    data = shelf.save(book, shelves)
    return recalculated(data) if _has_formulas(book) else data
