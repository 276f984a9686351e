"""Between openpyxl's sheets and our grids."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import product
from textwrap import wrap
from typing import Any

from openpyxl.cell.cell import MergedCell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils.cell import quote_sheetname, range_boundaries
from openpyxl.utils.datetime import WINDOWS_EPOCH
from openpyxl.workbook import Workbook
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.worksheet import Worksheet

from sheetsgm.workbook.grid import NO_RESULT, Area, Cell, Grid, Position, Style, Value, a1, fitted, letters, storable
from sheetsgm.workbook.store import Batch, NamedRange, StoreError
from sheetsgm.workbook.xlsx import tidying
from sheetsgm.workbook.xlsx.dressing import dress
from sheetsgm.workbook.xlsx.shelf import Shelf, Shelves

_FIXED_RANGE = re.compile(r"(?:'((?:[^']|'')+)'|([^'!]+))!((?:\$[A-Z]+|\$\d+)+(?::(?:\$[A-Z]+|\$\d+)+)?)")
LAST_ROW, LAST_COLUMN = 2**20, 2**14
_LONGEST_TEXT = 32_767
_LINE, _TALLEST = 15, 409  # points


def stored(sheet: Worksheet) -> dict[Position, Any]:
    # iter_rows() would create every empty cell up to the furthest one, and that can be billions.
    return {(row - 1, column - 1): cell for (row, column), cell in sheet._cells.items()}


def read_grid(sheet: Worksheet, shelf: Shelf | None, results: Worksheet | None, *, looks: bool) -> Grid:
    """`results` is the same sheet, loaded read-only with values in place of formulas."""
    merges = [Area(m.min_row - 1, m.min_col - 1, m.max_row, m.max_col) for m in sheet.merged_cells.ranges]
    grid = Grid(sheet.title, hidden=sheet.sheet_state != "visible", merges=merges)
    computed = _computed(sheet, results) if results else {}
    for row, plain in shelf.rows.items() if shelf else ():
        grid.cells |= {(row - 1, column - 1): Cell(_value(value)) for column, _, value in plain if value is not None}
    for position, source in stored(sheet).items():
        if source.value is None:
            if looks and source.comment:
                grid.cells[position] = Cell(note=source.comment.text)
            continue
        if isinstance(source.value, ArrayFormula):
            grid.arrays[position] = area_of(source.value.ref)
        if source.data_type == "f":
            cell = _result(computed.get(position))._replace(formula=str(getattr(source.value, "text", source.value)))
        else:
            cell = _result(source)
        grid.cells[position] = _with_look(cell, source) if looks else cell
    for anchor, position in _spills(sheet):
        # The file keeps these as plain values, which are stale if the formula has no result.
        cell = _result(None if grid[anchor].error == NO_RESULT else computed.get(position))
        grid.cells[position] = grid[position]._replace(value=cell.value, error=cell.error, spilled=True)
    if looks:
        grid.frozen_rows = int(pane.ySplit or 0) if (pane := sheet.sheet_view.pane) and sheet.freeze_panes else 0
        for span in sheet.column_dimensions.values():
            grid.widths |= dict.fromkeys(range((span.min or 1) - 1, min(span.max or 0, 200)), round(span.width))
    return grid


def _spills(sheet: Worksheet) -> Iterator[tuple[Position, Position]]:
    """Each cell that an array formula fills in, after the cell that holds the formula."""
    for anchor, source in stored(sheet).items():
        if isinstance(source.value, ArrayFormula):
            top, left, bottom, right = area_of(source.value.ref)
            yield from ((anchor, at) for at in product(range(top, bottom), range(left, right)) if at != anchor)


def area_of(reference: str) -> Area:
    left, top, right, bottom = range_boundaries(reference)
    return Area((top or 1) - 1, (left or 1) - 1, bottom or LAST_ROW, right or LAST_COLUMN)


def read_names(book: Workbook) -> dict[str, NamedRange]:
    """Those that stand for one fixed range, which is all that Google can name."""
    found = ((name, _FIXED_RANGE.fullmatch(defined.value or "")) for name, defined in book.defined_names.items())
    return {
        name: NamedRange(match[2] or match[1].replace("''", "'"), area_of(match[3])) for name, match in found if match
    }


def _reference(area: Area) -> str:
    top, left, bottom, right = area
    return f"${letters(left)}${top + 1}:${letters(min(right, LAST_COLUMN) - 1)}${min(bottom, LAST_ROW)}"


def _computed(sheet: Worksheet, results: Worksheet) -> dict[Position, Any]:
    wanted = {position for position, source in stored(sheet).items() if source.data_type == "f"}
    wanted |= {position for _, position in _spills(sheet)}
    if not wanted:
        return {}
    columns = defaultdict(list)
    for row, column in wanted:
        columns[row].append(column)
    rows = results.iter_rows(max_row=max(columns) + 1, max_col=max(column for _, column in wanted) + 1)
    return {(row, column): found[column] for row, found in enumerate(rows) for column in columns.get(row, ())}


def _result(source: Any) -> Cell:
    if source is None or source.value is None:
        return Cell("") if source is not None and source.data_type == "str" else Cell(error=NO_RESULT)
    return Cell(error=str(source.value)) if source.data_type == "e" else Cell(_value(source.value))


def _value(value: Any) -> Value:
    if type(value) is str:
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    if isinstance(value, str | int | float | datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    if isinstance(value, time):
        return datetime.combine(WINDOWS_EPOCH, value)
    if isinstance(value, timedelta):
        return WINDOWS_EPOCH + value
    return str(value)  # text in several fonts


def _with_look(cell: Cell, source: Any) -> Cell:
    font, fill = source.font, source.fill
    style = Style(
        bold=bool(font.b),
        italic=bool(font.i),
        size=0 if font.sz in (None, 11) else int(font.sz),
        color=_rgb(font.color),
        fill=_rgb(fill.fgColor) if getattr(fill, "fill_type", None) == "solid" else "",
        wrap=bool(source.alignment.wrap_text),
    )
    return cell._replace(
        style=None if style == Style() else style,
        note=source.comment and source.comment.text,
        number_format=None if source.number_format in ("General", "@") or source.is_date else source.number_format,
    )


def _rgb(color: Any) -> str:
    return str(color.rgb)[-6:] if color is not None and color.type == "rgb" else ""


def apply(book: Workbook, shelves: Shelves, batch: Batch) -> None:
    shown, replaced = book.active, {page.title for page in batch.pages}
    for sheet, shelf in shelves.items():
        shelf.hand_over(sheet, {row + 1 for row, _ in batch.cells.get(sheet.title, ())})
        if sheet.title in replaced:
            shelf.clear()
    for title in batch.removed:
        del book[title]
    for sheet in book.worksheets:
        tidying.separate_columns(sheet, max((column + 1 for _, column in batch.cells.get(sheet.title, ())), default=0))
        tidying.one_selection_a_pane(sheet)
    for name, (title, area) in batch.names.items():
        book.defined_names[name] = DefinedName(name, attr_text=f"{quote_sheetname(title)}!{_reference(area)}")
    for title, cells in batch.cells.items():
        _write_cells(book[title], cells)
    for page in batch.pages:
        index = book.sheetnames.index(page.after) + 1 if page.after in book else None
        _write_page(book[page.title] if page.title in book else book.create_sheet(page.title, index), page)
    for title, dressing in batch.dressings.items():
        dress(book, book[title], dressing)
    book.active = shown if shown in book.worksheets else 0  # it is kept by position, and tabs have come and gone
    if book.active is None or book.active.sheet_state != "visible":
        book.active = next(index for index, sheet in enumerate(book.worksheets) if sheet.sheet_state == "visible")
    for sheet in book.worksheets:  # with two selected, Excel would type into both
        sheet.sheet_view.tabSelected = sheet is book.active


def _write_page(sheet: Worksheet, page: Grid) -> None:
    for merge in list(sheet.merged_cells.ranges):
        sheet.unmerge_cells(str(merge))
    for (row, column), old in stored(sheet).items():
        if old.comment:  # people's notes stay
            old.value, old.style = None, "Normal"
        else:
            del sheet._cells[row + 1, column + 1]
    sheet.row_dimensions.clear()
    sheet.sheet_state = "hidden" if page.hidden else "visible"
    tidying.freeze(sheet, page.frozen_rows)
    tidying.separate_columns(sheet, max([page.size[1], *(column + 1 for column in page.widths)]))
    for column, width in page.widths.items():
        sheet.column_dimensions[letters(column)].width = width
        if page.roomy:  # for the rows that are yet to be typed
            sheet.column_dimensions[letters(column)].alignment = _look(Style(wrap=column in page.wrapped))[2]
    _write_cells(sheet, page.cells)
    for at in page.arrays:
        sheet[a1(at)] = ArrayFormula(a1(at), page[at].formula)
    for area in page.merges:
        sheet.merge_cells(None, area.top + 1, area.left + 1, area.bottom, area.right)


def _write_cells(sheet: Worksheet, cells: Mapping[Position, Cell]) -> None:
    styles: dict[Style, Any] = {}  # openpyxl is slow to look a style up
    for (row, column), cell in cells.items():
        target: Any = sheet.cell(row + 1, column + 1)
        if isinstance(target, MergedCell):
            if cell.blank:
                continue
            raise StoreError(
                f"{sheet.title}!{target.coordinate} is merged with another cell, so nothing was written. "
                "Unmerge it and run the command again."
            )
        if not target.has_style and (span := sheet.column_dimensions.get(letters(column))) and span.has_style:
            target._style = copy(span._style)  # type: ignore[attr-defined]
        if cell.formula or not isinstance(cell.value, str):
            target.value = cell.formula or cell.value
        else:
            target.value = fitted(cell.value, _LONGEST_TEXT) or None
            target.data_type = "s"  # openpyxl would take "=..." for a formula and "#N/A" for an error
        if cell.style and target.number_format == "General" and cell.style in styles:
            target._style = copy(styles[cell.style])
        elif cell.style:
            target.font, target.fill, target.alignment = _look(cell.style)
            if target.number_format == "General":
                styles[cell.style] = copy(target._style)
        if isinstance(cell.value, str) and not cell.formula and cell.value[:1] in tuple("=+-@"):
            target.quotePrefix = True  # so that it is still text after somebody edits it
        if isinstance(cell.value, str) and (len(cell.value) > 8 or cell.style) and target.has_style:
            _make_room(sheet, target, cell)
        if cell.number_format or (cell.formula and isinstance(cell.value, datetime)):
            target.number_format = cell.number_format or "yyyy-mm-dd hh:mm"
        if cell.note:
            target.comment = Comment(storable(cell.note), "sheetsgm")


def _make_room(sheet: Worksheet, target: Any, cell: Cell) -> None:
    """LibreOffice does not fit a row to its text when it opens the file."""
    height = cell.style.size * 1.5 if cell.style else 0
    if cell.style.wrap if cell.style else target.alignment.wrap_text:
        span = sheet.column_dimensions.get(target.column_letter)
        width = max(1, int(span.width if span else 9))
        height = _LINE * sum(len(wrap(line[:4000], width)) or 1 for line in str(cell.value).split("\n")[:30])
    if height > _LINE and height > (sheet.row_dimensions[target.row].height or 0):
        sheet.row_dimensions[target.row].height = min(height, _TALLEST)


@cache
def _look(style: Style) -> tuple[Font, PatternFill, Alignment]:
    """Each has to equal what openpyxl reads back, or every save would add it to the file again."""
    return (
        Font("Calibri", style.size or 11, b=style.bold, i=style.italic, color="FF" + (style.color or "000000")),
        PatternFill("solid", fgColor="FF" + style.fill) if style.fill else PatternFill(),
        Alignment(wrap_text=style.wrap or None, vertical="top", horizontal="left"),
    )


def size_notes(book: Workbook) -> None:
    """openpyxl forgets the size of every note, and its default box hides all but a few words."""
    for sheet in book.worksheets:
        for cell in stored(sheet).values():
            if cell.comment:
                lines = sum(len(line) // 42 + 1 for line in cell.comment.text.splitlines())
                cell.comment.width, cell.comment.height = 320, min(30 + 19 * lines, 600)
