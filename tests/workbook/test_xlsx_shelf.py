"""Rows that are kept away from openpyxl are read and saved just as it would have."""

import zipfile
from datetime import date, datetime, time
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.xml.constants import SHARED_STRINGS

from sheetsgm.workbook.grid import Cell, Grid, Style
from sheetsgm.workbook.store import Batch, Scope
from sheetsgm.workbook.xlsx.store import XlsxStore

VALUES = [None, "a", " a & <b> ", "two\nlines", "&amp;", "é🦇", "007", "=1+1", "#N/A", 0, -3, 2.5, 1e-9, 1e20, True]
VALUES += [datetime(2027, 1, 2, 3, 4), date(2027, 1, 2), time(3, 4)]
CELLS = st.dictionaries(st.tuples(st.integers(0, 7), st.integers(0, 3)), st.sampled_from(VALUES), max_size=20)


def all_of(path):
    sheet = openpyxl.load_workbook(path)["Tab"]
    cells = {
        c.coordinate: (c.value, c.data_type, c.font.b, c.number_format, c.comment and c.comment.text)
        for c in sheet._cells.values()
        if c.value is not None or c.has_style
    }
    rows = {n: (row.height, row.hidden) for n, row in sheet.row_dimensions.items() if row.height or row.hidden}
    return cells, rows, str(sheet.merged_cells), list(openpyxl.load_workbook(path, read_only=True)["Tab"].values)[:1]


@seed(1)
@settings(max_examples=40, deadline=None, database=None)
@given(CELLS, CELLS)
def test_any_sheet_and_any_write_come_out_as_with_openpyxl_alone(tmp_path_factory, typed, written):
    book = openpyxl.Workbook()
    (sheet := book.active).title = "Tab"
    for (row, column), value in typed.items():
        sheet.cell(row + 1, column + 1, value).font = Font(b=row % 2 == 0)
    sheet.row_dimensions[2].height, sheet.row_dimensions[3].hidden, sheet["A4"].comment = 40, True, Comment("Hm", "")
    sheet["E5"], sheet["E1"] = "merged", "last"
    sheet.merge_cells("E5:F6")
    batch = Batch({"Tab": {at: Cell(value) for at, value in written.items() if type(value) not in (date, time)}})
    found = []
    for looks in (False, True):  # with looks, openpyxl has it all
        book.save(path := tmp_path_factory.mktemp("shelf") / "game.xlsx")
        snapshot = (store := XlsxStore(path)).read(Scope(looks=looks))
        read = {
            at: (cell.value, cell.formula, cell.error)
            for at, cell in snapshot.grids["Tab"].cells.items()
            if not cell.blank
        }
        store.commit(snapshot, batch, "run")
        found.append((read, all_of(path)))
    assert found[0] == found[1]


def as_excel_saves(path, rows):
    """With shared strings, and marks on the rows that openpyxl's sheets have no namespace for."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    book = openpyxl.Workbook()
    book.active.title = "Tab"
    book.save(buffer := BytesIO())
    with zipfile.ZipFile(buffer) as source, zipfile.ZipFile(path, "w") as target:
        parts = {name: source.read(name) for name in source.namelist()}
        parts["xl/worksheets/sheet1.xml"] = f'<worksheet {main} xmlns:x="x"><sheetData>{rows}</sheetData></worksheet>'
        parts["xl/sharedStrings.xml"] = (
            f"<sst {main}><si><t>R&amp;D &lt;1&gt;</t></si><si><r><t>a</t></r><r><rPr><b/></rPr><t>b</t></r></si></sst>"
        )
        listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", listed.encode())
        for name, data in parts.items():
            target.writestr(name, data)
    return XlsxStore(path)


@pytest.mark.parametrize(
    "second", ['<row r="2"><c r="A2" t="s"><v>1</v></c></row>', '<row><c t="s"><v>1</v></c></row>']
)
def test_shared_strings_and_rows_without_numbers_keep_their_places(tmp_path, second):
    first = '<row r="1" spans="1:2" x:dyDescent="0.25"><c r="A1" t="s"><v>0</v></c><c r="B1"><v>4</v></c></row>'
    store = as_excel_saves(tmp_path / "game.xlsx", first + second)
    store.commit(store.read(Scope()), Batch({"Tab": {(2, 0): Cell("new")}}), "run")
    expected = [("R&D <1>", 4), ("ab", None), ("new", None)]
    assert list(openpyxl.load_workbook(store.path, read_only=True)["Tab"].values) == expected


def test_saving_again_and_again_adds_no_styles(tmp_path):
    store, counts = XlsxStore(tmp_path / "game.xlsx"), []
    for _ in range(4):
        store.commit(
            store.read(Scope()), Batch(pages=[Grid("Tab", {(0, 0): Cell("a", style=Style(bold=True))})]), "run"
        )
        counts.append(len(openpyxl.load_workbook(store.path)._cell_styles))
    assert counts[1:] == counts[:-1]
