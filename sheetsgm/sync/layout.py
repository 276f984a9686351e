"""Finding a table in a tab: its header row, its columns, and which rows are data."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sheetsgm.schema.loading import RawRow, address
from sheetsgm.schema.names import fold, listed, nearest, quoted, tidy
from sheetsgm.schema.numbers import parse_number
from sheetsgm.schema.problems import BadValue, Problem, warning
from sheetsgm.schema.rows import Column
from sheetsgm.schema.values import Raw, Unusable, is_blank
from sheetsgm.workbook.grid import NO_RESULT, Cell, Grid, a1, letters

_TOTALS = {"total", "totals", "sum", "grandtotal", "subtotal"}
_HEADER_WITHIN = 100  # rows that are not blank


@dataclass(frozen=True)
class Layout:
    grid: Grid
    header_row: int
    columns: Mapping[str, int]
    rows: Sequence[RawRow]
    is_whole: bool  # it has every column that it needs

    def cell(self, row: RawRow, header: str) -> Cell:
        return self.grid[row.number - 1, self.columns[header]] if header in self.columns else Cell()

    @property
    def other_headers(self) -> list[str]:
        """Of the columns that people have added. Any that is given twice is left out."""
        cells = sorted((at, cell.value) for at, cell in self.grid.cells.items() if at[0] == self.header_row)
        typed = {at[1]: tidy(value) for at, value in cells if isinstance(value, str) and label(value)}
        counts = Counter(map(label, typed.values()))
        return [text for at, text in typed.items() if at not in self.columns.values() and counts[label(text)] == 1]


def label(text: object) -> str:
    """A header or a tab's title, without the ways in which people vary them."""
    return _label(str(text)[:200])


@lru_cache(maxsize=8192)
def _label(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text)).replace("colour", "color")


def find_tab(titles: Iterable[str], name: str) -> str | None:
    return min((title for title in titles if label(title) == label(name)), key=lambda t: t != name, default=None)


def raw(cell: Cell) -> Raw:
    if cell.error == NO_RESULT:
        return Unusable(
            f"the formula {quoted(cell.formula)} has no result, perhaps because a formula in this file depends on "
            "itself. Open the file in Excel or LibreOffice and save it, or type a value here."
        )
    if cell.error:
        source = f"the formula {quoted(cell.formula)} gives" if cell.formula else "this cell shows"
        return Unusable(f"{source} {cell.error}. Mend it, wait for it to load, or type a value here.")
    return cell.value


def locate(grid: Grid, columns: Sequence[Column], problems: list[Problem]) -> Layout | None:
    lines = grid.rows()
    matches = {}
    for row, cells in list(lines.items())[:_HEADER_WITHIN]:
        matches[row] = _headers(cells, columns)
        if len(matches[row]) >= sum(not column.rare for column in columns):
            break
    header_row = max(matches, key=lambda row: len(matches[row]), default=0)
    needed = [column.header for column in columns if not column.optional and not column.rare]
    if not (found := matches.get(header_row)):
        problems.append(Problem(address(grid.title, "A1"), f"there is no header row. Put back {listed(needed)}."))
        return None
    where = {header: places[0] for header, places in found.items()}
    problems += _header_problems(grid, header_row, found, columns)
    if any(column.key and not column.optional and column.header not in where for column in columns):
        return None
    names = {header: letters(column) for header, column in where.items()}
    rows = []
    for row, cells in lines.items():
        if row > header_row:
            values = {header: raw(cells[column]) if column in cells else None for header, column in where.items()}
            filled = ((header, cells[column]) for header, column in where.items() if column in cells)
            formulas = {header: cell.formula or "" for header, cell in filled if cell.formula or cell.spilled}
            candidate = RawRow(values, grid.title, row + 1, names, formulas)
            if _is_data(candidate, cells, where, problems, set_apart=row - 1 not in lines):
                rows.append(candidate)
    problems += _merged_cells(grid, rows, where)
    return Layout(grid, header_row, where, rows, all(header in where for header in needed))


def _headers(cells: Mapping[int, Cell], columns: Sequence[Column]) -> dict[str, list[int]]:
    typed = {index: cell.value for index, cell in cells.items() if isinstance(cell.value, str)}
    exact = {index: label(text) for index, text in typed.items()}
    bare = {index: label(re.sub(r"[(\[（].*", "", text[:200])) for index, text in typed.items()}  # "Cattle (output)"
    headers = {fold(column.header): column.header for column in columns}
    claimed = {index: headers.get(fold(text[:200])) for index, text in typed.items()}  # "Tax %" is no spelling of "Tax"
    found = {}
    for column in columns:
        own, others = {label(column.header)}, {label(alias) for alias in column.aliases}
        for labels, wanted in ((exact, own), (exact, others), (bare, own)):
            if places := [i for i, text in labels.items() if text in wanted and claimed[i] in (None, column.header)]:
                found[column.header] = places
                break
    return found


def _header_problems(grid: Grid, row: int, found: Mapping[str, list[int]], columns: Sequence[Column]) -> list[Problem]:
    def cell(column: int) -> str:
        return address(grid.title, a1((row, column)))

    problems = [
        Problem(cell(extra), f'this column and {cell(places[0])} are both headed "{header}". Rename one.')
        for header, places in found.items()
        for extra in places[1:]
    ]
    used = {place for places in found.values() for place in places}
    others = {str(c.value): index for (r, index), c in grid.cells.items() if r == row and index not in used}
    for column in columns:
        if column.header in found or column.rare:
            continue
        similar = nearest(column.header, others)
        message = f'there is no column "{column.header}".'
        if similar and (not column.optional or len(label(similar)) <= len(column.header) + 1):
            cure = f"If {quoted(similar)} is that column, correct its header."
            problems.append(
                Problem(cell(others[similar]), f"{message} {cure}", "warning" if column.optional else "error")
            )
        elif not column.optional:
            free = 1 + max(index for r, index in grid.cells if r == row)
            problems.append(Problem(cell(free), f"{message} Put it back, with that header in row {row + 1}."))
    return problems


def _is_data(
    row: RawRow, cells: Mapping[int, Cell], where: Mapping[str, int], problems: list[Problem], *, set_apart: bool
) -> bool:
    if _is_plainly_data(row.values):
        return True
    filled = {header: value for header, value in row.values.items() if not _says_nothing(value)}
    words = {header: value for header, value in filled.items() if isinstance(value, str) and not _is_number(value)}
    if not filled or (len(words) > 1 and all(label(value) == label(header) for header, value in words.items())):
        return False
    labels = {label(cell.value) for cell in cells.values() if isinstance(cell.value, str)} & _TOTALS
    if labels and all(label(value) in _TOTALS for value in words.values()):
        return False
    if len(where) > 3 and len(filled) == len(words) == 1 and "Order" not in where and "Question" not in where:
        header, text = next(iter(words.items()))
        if (set_apart and len(text.split()) > 3) or text.lstrip().lower().startswith(("#", "//", "note:", "*")):
            problems.append(warning(row.cell(header), f"{quoted(text)} is taken for a remark, not for a row."))
            return False
    return True


def _is_plainly_data(values: Mapping[str, Raw]) -> bool:
    """A number, and a word that is no header or total. An old game has thousands of such rows."""
    if int not in map(type, values.values()):
        return False
    header, text = next(((header, value) for header, value in values.items() if type(value) is str), ("", ""))
    return _is_a_word(text) and label(text) not in _TOTALS and label(text) != label(header)


@lru_cache(maxsize=1024)
def _is_a_word(text: str) -> bool:
    return not _says_nothing(text) and not _is_number(text)


def _says_nothing(value: Raw) -> bool:
    """Unticked checkboxes and dashes make a blank row look used."""
    return is_blank(value) or value is False or (isinstance(value, str) and not fold(value).strip("-=_ "))


def _is_number(text: str) -> bool:
    try:
        return parse_number(text, whole=False) is not None
    except BadValue:
        return True


def _merged_cells(grid: Grid, rows: Sequence[RawRow], where: Mapping[str, int]) -> list[Problem]:
    """A merge looks as if its value held for every row in it, but only the first has it."""
    numbers = {row.number - 1 for row in rows}
    return [
        Problem(address(grid.title, a1((area.top, area.left))), "this is merged with the cells below. Unmerge them.")
        for area in grid.merges
        if area.top in numbers
        and area.top + 1 in numbers
        and area.bottom - area.top > 1
        and any(area.left <= column < area.right for column in where.values())
    ]
