"""Keeping rows of plain values away from openpyxl, which takes long over each cell.

Most of an old game is past orders and standings that no turn touches. Such rows are taken out of a sheet's XML before
openpyxl loads it, and put back as they were when it saves. Any row that is in the least unusual is left to openpyxl.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from html import escape, unescape
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.cell.cell import Cell
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import from_excel
from openpyxl.workbook import Workbook
from openpyxl.worksheet.dimensions import RowDimension
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from sheetsgm.workbook.grid import letters

_USUAL_START = re.compile(rb'(?:<\?xml [^<>]*"UTF-8"[^<>]*>\s*)?<worksheet ', re.I)
_ROW = re.compile(r'<row r="([1-9]\d*)"([^<>]*?)(?:/>|>((?:[^<]++|<(?!/?row[ />]))*+)</row>)')
_ANY_ROW = re.compile(r"<(?:\w+:)?row\b")
_ROW_LOOK = re.compile(r' (s|customFormat|ht|customHeight|hidden|outlineLevel|collapsed|thickBot|thickTop)="([\w.]+)"')
_CELL = re.compile(
    r'(<c r="([A-Z]{1,3})(\d+)"(?: s="(\d+)")?(?: t="(n|s|inlineStr)")?(?: ?/>|>(?:<v>(-?\d+(?:\.\d+)?)</v>'
    r'|<is><t(?: xml:space="preserve")?>([^<&\r]*+(?:&(?:amp|lt|gt);[^<&\r]*+)*+)</t></is>)</c>))'
)
_SHARED = re.compile(r' t="s"><v>(\d+)</v>')
_MERGE = re.compile(r'<mergeCell [^<>]*?ref="([\w$:]+)"')
_DIMENSION = re.compile(r'<dimension ref="([\w:]+)"')

PlainCell = tuple[int, int, Any]  # its column from 1, its style's number, and its value


class Shelf:
    """The rows that one sheet is without, by their numbers from 1."""

    def __init__(self, book: Any, strings: Sequence[Any]) -> None:
        self._book, self._strings = book, strings
        self._xml: dict[int, tuple[str, str]] = {}  # each row's look, and its cells
        self.rows: dict[int, list[PlainCell]] = {}

    def take_from(self, data: bytes) -> bytes:
        """The sheet without its plain rows."""
        if not _USUAL_START.match(data):
            return data
        xml = data.decode()
        rows = list(_ROW.finditer(xml))
        if not len(rows) == len({row[1] for row in rows}) == len(_ANY_ROW.findall(xml)):
            return data  # some have no number, and would move up
        merged = {number for area in _MERGE.findall(xml) for number in _rows_in(area)}
        left, start = [], 0
        for row in (row for row in rows if int(row[1]) not in merged):
            if (cells := self._plain(row[1], row[3] or "")) is not None:
                self.rows[int(row[1])], self._xml[int(row[1])] = cells, (row[2], row[3] or "")
                left.append(xml[start : row.start()])
                start = row.end()
        return "".join([*left, xml[start:]]).encode()

    def _plain(self, number: str, xml: str) -> list[PlainCell] | None:
        cells, length, dates, styles = [], 0, self._book._date_formats, len(self._book._cell_styles)
        for whole, column, row, style, kind, figure, text in _CELL.findall(xml):
            value: Any = None
            style = int(style or 0)
            if row != number or style >= styles or (text and kind != "inlineStr") or (figure and kind == "inlineStr"):
                return None
            if text:
                value = unescape(text) if "&" in text else text
            elif figure and kind == "s":
                if type(value := self._strings[int(figure)]) is not str or "\r" in value:  # such as in several fonts
                    return None
            elif figure:
                value = float(figure) if "." in figure else int(figure)
                if style in dates:
                    if not 61 < value < 2_000_000 or style in self._book._timedelta_formats:
                        return None
                    value = from_excel(value, self._book.epoch)
            cells.append((column_index_from_string(column), style, value))
            length += len(whole)
        return cells if length == len(xml) else None

    def hand_over(self, sheet: Worksheet, numbers: Iterable[int]) -> None:
        """Gives openpyxl these rows, so that they can be changed."""
        for number in self.rows.keys() & set(numbers):
            for column, style, value in self.rows.pop(number):
                cell: Any = sheet._cells.setdefault((number, column), Cell(sheet, number, column))
                cell._style = type(style := self._book._cell_styles[style])(style)
                if isinstance(value, str):
                    cell._value, cell.data_type = value, "s"  # whatever it starts with
                elif value is not None:
                    cell._value, cell.data_type = value, "n" if isinstance(value, int | float) else "d"
            if look := dict[str, Any](_ROW_LOOK.findall(self._xml.pop(number)[0])):
                look |= {"s": self._book._cell_styles[int(look["s"])]} if "s" in look else {}
                sheet.row_dimensions[number] = RowDimension(sheet, number, **look)

    def clear(self) -> None:
        self.rows, self._xml = {}, {}

    def put_back(self, xml: str) -> str:
        """Into a sheet as openpyxl has written it, with its strings in its cells."""
        top, rest = re.split(r"<sheetData ?/?>", xml, maxsplit=1)
        theirs, _, bottom = rest.rpartition("</sheetData>")
        rows = {int(row[1]): row[0] for row in _ROW.finditer(theirs)}
        assert rows.keys().isdisjoint(self._xml), "a row was changed without being handed over"
        rows |= {number: self._row(number) for number in self._xml}
        top = _DIMENSION.sub(self._dimension, top, count=1)
        return "".join([top, "<sheetData>", *(rows[number] for number in sorted(rows)), "</sheetData>", bottom])

    def _row(self, number: int) -> str:
        look, cells = self._xml[number]
        cells = _SHARED.sub(self._spelt_out, cells) if self._strings else cells
        return f'<row r="{number}"{_known(look)}>{cells}</row>'

    def _spelt_out(self, shared: re.Match[str]) -> str:
        text = escape(self._strings[int(shared[1])], quote=False)
        return f' t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'

    def _dimension(self, theirs: re.Match[str]) -> str:
        _, _, right, bottom = range_boundaries(theirs[1])
        right = max([right or 1, *(cells[-1][0] for cells in self.rows.values() if cells)])
        return f'<dimension ref="A1:{letters(right - 1)}{max([bottom or 1, *self.rows])}"'


@lru_cache(maxsize=256)
def _known(look: str) -> str:
    """Excel adds some that need a namespace which openpyxl's sheets lack."""
    return "".join(found[0] for found in _ROW_LOOK.finditer(look))


def _rows_in(area: str) -> Iterator[int]:
    _, top, _, bottom = range_boundaries(area)
    yield from range(top or 1, (bottom or 2**20) + 1)


Shelves = dict[Worksheet, Shelf]


def load(data: bytes) -> tuple[Workbook, Shelves]:
    reader: Any = ExcelReader(BytesIO(data), rich_text=True)
    by_part: dict[str, Shelf] = {}

    def opened(name: str, *arguments: Any, open_part: Any = reader.archive.open) -> IO[bytes]:
        part: IO[bytes] = open_part(name, *arguments)
        if not name.startswith("xl/worksheets/") or not name.endswith(".xml"):
            return part
        by_part[name] = Shelf(reader.wb, reader.shared_strings)
        return BytesIO(by_part[name].take_from(part.read()))

    reader.archive.open = opened
    reader.read()
    parts = [link.target for _, link in reader.parser.find_sheets() if link.target in reader.valid_files]
    shelves = {sheet: by_part[part] for sheet, part in zip(reader.wb._sheets, parts, strict=True) if part in by_part}
    for sheet, shelf in shelves.items():  # openpyxl has made cells for their notes and links
        shelf.hand_over(sheet, {row for row, _ in sheet._cells})
    return reader.wb, shelves


def save(book: Workbook, shelves: Shelves) -> bytes:
    class Package(ZipFile):
        def write(self, filename: Any, arcname: Any = None, *_: Any, **__: Any) -> None:
            """openpyxl writes each sheet to a file first, just after it has given the sheet its number."""
            sheet = next(sheet for sheet in book.worksheets if sheet.path[1:] == arcname)
            xml, shelf = Path(filename).read_bytes(), shelves.get(sheet)
            self.writestr(arcname, shelf.put_back(xml.decode()).encode() if shelf and shelf.rows else xml)

    book.properties.modified = datetime.now(UTC).replace(tzinfo=None)
    ExcelWriter(book, Package(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=2)).save()
    return file.getvalue()
