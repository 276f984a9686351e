import pytest

from tests.support.sheets_server import Google, Sheet
from tests.workbook.support import NATIONS, Gm


@pytest.fixture
def sheet(google: Google) -> Sheet:
    sheet = google.new_sheet()
    sheet.add_tab("Nations", NATIONS)
    return sheet


@pytest.fixture
def gm(google: Google, sheet: Sheet) -> Gm:
    return Gm(sheet.url, google.key_file)


@pytest.fixture
def rival(google: Google, sheet: Sheet) -> Gm:
    return Gm(sheet.url, google.key_file, run="rival")
