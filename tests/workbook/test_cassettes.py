import re

import pytest
import yaml
from google.oauth2.credentials import Credentials

from sheetsgm.workbook.google.credentials import Identity
from sheetsgm.workbook.store import StoreError
from tests.record_cassettes import record
from tests.workbook.recorded import FOLDER, KEY, SCENARIOS, Stage, cassette

SECRET = re.compile(
    r"ya29\.|\beyJ|PRIVATE KEY|Bearer|(?i:authorization|cookie)|_token|client_secret|assertion"
    rf"|\w@(?!example\.com)[\w-]+\.|/spreadsheets/(?!{KEY})|spreadsheetId\W+(?!{KEY})\w"
)


def secrets_in(path):
    return SECRET.findall(repr(yaml.safe_load(path.read_bytes())))


@pytest.mark.parametrize("name", SCENARIOS)
def test_replay(name):
    with cassette(FOLDER / f"{name}.yaml") as tape:
        SCENARIOS[name](Stage(KEY, Identity(Credentials("made-up"), None)))
    assert tape.all_played


def test_no_cassette_holds_a_secret():
    assert {path.stem: secrets_in(path) for path in FOLDER.glob("*.yaml")} == {name: [] for name in SCENARIOS}


def test_recording_scrubs_the_token_the_key_and_the_address(google, tmp_path):
    sheet = google.new_sheet()
    refusal = {"error": {"code": 429, "message": f"{google.address} has read {sheet.key} too often."}}
    google.fail(3, 429, body=refusal)
    record(sheet.url, google.key_file, tmp_path)
    text = repr(yaml.safe_load((tmp_path / "first_commit.yaml").read_bytes()))
    assert f"someone@example.com has read {KEY}" in text
    assert {path.stem: secrets_in(path) for path in tmp_path.iterdir()} == {name: [] for name in SCENARIOS}


def test_recording_refuses_a_sheet_that_is_in_use(google, sheet, tmp_path):
    with pytest.raises(StoreError, match="not empty"):
        record(sheet.url, google.key_file, tmp_path)
    assert sheet.titles() == ["Sheet1", "Nations"]
