import errno
import re
import sys
from datetime import datetime
from importlib.util import find_spec
from io import BytesIO
from unittest import mock

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from PIL import Image as Picture

from sheetsgm.workbook.dressing import Dressing, Dropdown, Strip
from sheetsgm.workbook.grid import NO_RESULT, Cell, Grid, Style
from sheetsgm.workbook.store import Batch, EditedMeanwhile, Scope, StoreError
from sheetsgm.workbook.xlsx.store import XlsxStore, to_bytes
from tests.workbook.support import NATIONS, page, values

SPEND = Batch(cells={"Nations": {(1, 1): Cell(5)}})


@pytest.fixture
def store(tmp_path):
    store = XlsxStore(tmp_path / "game.xlsx")
    store.path.write_bytes(to_bytes([page("Nations", NATIONS)]))
    return store


def write(store, batch=SPEND):
    store.commit(store.read(Scope()), batch, "run")
    return store.read(Scope(looks=True)).grids


def type_in(store, **cells):
    book = openpyxl.load_workbook(store.path)
    for address, value in cells.items():
        book["Nations"][address] = value
    book.save(store.path)


def test_the_first_commit_makes_the_file(tmp_path):
    heading = Cell("Title", style=Style(bold=True, size=14, color="102030", fill="FF0080", wrap=True), note="ours")
    pages = [page("_Record", [[1]], hidden=True), Grid("Game", {(0, 0): heading}, frozen_rows=1, widths={0: 30})]
    store = XlsxStore(tmp_path / "new" / "game.xlsx")
    assert list(write(store, Batch(pages=pages)).values()) == pages
    assert openpyxl.load_workbook(store.path).active.title == "Game"


def test_pages_are_replaced_and_removed(store):
    write(store, Batch(pages=[page("Old", [[1]])]))
    grids = write(store, Batch(pages=[page("Nations", [["only"]])], removed=["Old"]))
    assert {title: values(grid) for title, grid in grids.items()} == {"Nations": [["only"]]}


def test_what_people_added_survives_a_write(store):
    book = openpyxl.load_workbook(store.path)
    sheet = book["Nations"]
    sheet["D1"], sheet["D2"] = "Doubled", "=B2*2"
    sheet["B2"].font, sheet["B2"].number_format, sheet["B2"].comment = Font(b=True), "0.00", Comment("mine", "GM")
    sheet.column_dimensions["C"].width = 33
    sheet.merge_cells("F1:G2")
    sheet.add_data_validation(DataValidation(type="list", formula1='"Ard,Bex"', sqref="C2:C9"))
    Picture.new("RGB", (4, 4)).save(png := BytesIO(), "png")
    sheet.add_image(Image(png), "H1")
    (chart := BarChart()).add_data(Reference(sheet, 2, 2, 2, 4))
    book.create_chartsheet("Chart").add_chart(chart)
    book.create_sheet("Lore")["A1"] = "Long ago"
    book.save(store.path)

    write(store)
    write(store)
    book = openpyxl.load_workbook(store.path)
    sheet, cell = book["Nations"], book["Nations"]["B2"]
    assert (cell.value, cell.font.b, cell.number_format, cell.comment.text) == (5, True, "0.00", "mine")
    assert (sheet["D2"].value, sheet.column_dimensions["C"].width, str(sheet.merged_cells)) == ("=B2*2", 33, "F1:G2")
    assert [str(rule.sqref) for rule in sheet.data_validations.dataValidation] == ["C2:C9"]
    assert (len(sheet._images), len(book["Chart"]._charts), book["Lore"]["A1"].value) == (1, 1, "Long ago")


def test_values_keep_their_types_and_text_stays_text(store):
    row = ["=1+1", "#N/A", "007", "+2 infantry", "'tis", " padded ", "a\nb", 0, 1.125, False, datetime(2027, 1, 2, 18)]
    read = write(store, Batch(pages=[page("New", [row])]))["New"].rows()[0].values()
    assert [(cell, type(cell.value)) for cell in read] == [(Cell(value), type(value)) for value in row]


def test_control_characters_and_overlong_text_are_changed_visibly(store):
    grids = write(store, Batch(pages=[page("New", [["a\x00b\x1b\ud800\r\nc", "🦇" * 20_000]])]))
    controls, long = values(grids["New"])[0]
    assert controls == "a\ufffdb\ufffd\ufffd\nc"
    assert long.endswith("🦇 [cut: too long for a cell]")


def test_dropdowns_neither_pile_up_nor_exceed_what_excel_opens(store):
    for _ in range(2):
        dropdowns = [Dropdown(Strip(0), ("yes", "no")), Dropdown(Strip(1), ("province",) * 40)]
        write(store, Batch(pages=[Grid("New")], dressings={"New": Dressing(dropdowns)}))
    rules = openpyxl.load_workbook(store.path)["New"].data_validations.dataValidation
    assert [rule.formula1 for rule in rules] == ['"yes,no"']


def test_a_write_under_a_merge_names_the_cell(store):
    book = openpyxl.load_workbook(store.path)
    book["Nations"].merge_cells("A2:B2")
    book.save(store.path)
    with pytest.raises(StoreError, match="Nations!B2 is merged"):
        write(store)


@pytest.mark.skipif(not find_spec("formualizer"), reason="no build here")
class TestFormulas:
    def test_results_are_fresh_after_our_save(self, store):
        type_in(store, D2="=B2*2", D3='=IF(B2>7,"rich","")', D4="=1/(B2-5)")
        assert [row[3] for row in values(store.read(Scope()).grids["Nations"])] == [None, 20, "rich", 0.2]
        grid = write(store)["Nations"]
        assert [(grid[row, 3].value, grid[row, 3].error) for row in (1, 2, 3)] == [
            (10, None),
            ("", None),
            (None, "#DIV/0!"),
        ]
        assert openpyxl.load_workbook(store.path, data_only=True)["Nations"]["D2"].value == 10

    @pytest.mark.parametrize("formula", ["=D2+1", "=1+(", "=NEWFANGLED(1)", "=IFERROR(NEWFANGLED(1),0)", "=Gone!A1"])
    def test_a_failed_one_is_never_blank_or_zero(self, store, formula):
        type_in(store, D2=formula, D3="=D2+1")
        grid = write(store)["Nations"]
        assert grid[1, 3].formula == formula
        assert all(grid[row, 3].error and grid[row, 3].value is None for row in (1, 2))

    def test_iferror_around_known_functions_works(self, store):
        type_in(store, D2='=IFERROR(VLOOKUP("Gone(x)",A2:B4,2,FALSE),B2)')
        assert write(store)["Nations"][1, 3].value == 5

    def test_cells_filled_by_an_array_formula_are_marked_and_never_stale(self, store):
        type_in(store, D2=ArrayFormula("D2:D3", "=B2:B3*2"))
        assert write(store)["Nations"][2, 3] == Cell(40, spilled=True)
        type_in(store, E1="=E1")
        assert write(store)["Nations"][2, 3] == Cell(error=NO_RESULT, spilled=True)


def test_without_formualizer_a_formula_has_no_result(store):
    type_in(store, D2="=B2*2")
    with mock.patch.dict(sys.modules, formualizer=None):
        assert write(store)["Nations"][1, 3] == Cell(None, "=B2*2", NO_RESULT)


@pytest.mark.parametrize(("marker", "program"), [("~$game.xlsx", "Excel"), (".~lock.game.xlsx#", "LibreOffice")])
def test_an_open_file_is_not_written(store, marker, program):
    before = store.path.read_bytes()
    store.path.with_name(marker).touch()
    with pytest.raises(StoreError, match=f"open in {program}.*{re.escape(marker)}"):
        write(store)
    assert store.path.read_bytes() == before


def test_a_file_saved_during_the_run_is_kept(store):
    snapshot = store.read(Scope())
    type_in(store, B3=21)
    with pytest.raises(EditedMeanwhile):
        store.commit(snapshot, SPEND, "run")
    assert [row[1] for row in values(store.read(Scope()).grids["Nations"])] == ["Treasury", 10, 21, 30]


@pytest.mark.parametrize(
    ("call", "code", "cure"),
    [("os.fsync", errno.ENOSPC, "Free some disk space"), ("pathlib.Path.replace", errno.EACCES, "Close it in Excel")],
)
def test_a_failed_save_leaves_the_old_file_and_no_litter(store, call, code, cure):
    before = store.path.read_bytes()
    with mock.patch(call, side_effect=OSError(code, "refused")), pytest.raises(StoreError, match=cure):
        write(store)
    assert store.path.read_bytes() == before
    assert not list(store.path.parent.glob("*.tmp"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")
def test_a_save_keeps_the_files_mode_and_a_link_to_it(store, tmp_path):
    store.path.chmod(0o640)
    (link := tmp_path / "link.xlsx").symlink_to(store.path)
    write(XlsxStore(link))
    assert link.is_symlink()
    assert store.path.stat().st_mode & 0o777 == 0o640


def test_a_backup_is_the_file_as_read(store, tmp_path):
    before, snapshot = store.path.read_bytes(), store.read(Scope())
    store.commit(snapshot, SPEND, "run")
    store.back_up(snapshot, tmp_path / "backups" / "1.xlsx")
    assert (tmp_path / "backups" / "1.xlsx").read_bytes() == before
