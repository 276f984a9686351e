"""The scenarios in cassettes/, and how they are recorded and replayed.

They are recorded one after another on one sheet, and each starts from what the one before it left.
"""

import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest import mock
from urllib.parse import urlsplit

import pytest
import vcr

from sheetsgm.workbook.dressing import Chart, Dressing, Dropdown, Highlight, Strip
from sheetsgm.workbook.google import edits
from sheetsgm.workbook.google.api import Api, Json, Rejected
from sheetsgm.workbook.google.credentials import Identity
from sheetsgm.workbook.google.store import GoogleStore
from sheetsgm.workbook.grid import Cell, Style
from sheetsgm.workbook.store import Batch, EditedMeanwhile, Scope
from tests.workbook.support import NATIONS, page, values

FOLDER = Path(__file__).parents[2] / "cassettes"
KEY = "SHEET_KEY_SCRUBBED_FROM_CASSETTE"


class Stage:
    """A store, and a second client that stands for everybody else."""

    def __init__(self, key: str, identity: Identity) -> None:
        self.store, self.other = GoogleStore(key, identity, print), Api(key, identity, print)

    def write(self, batch: Batch, run: str) -> None:
        self.store.commit(self.store.read(Scope()), batch, run)

    def intercepting(self, action: Callable[[list[Json]], object]) -> AbstractContextManager[Any]:
        """Calls `action` with the store's next batch, just before it is sent."""
        send, pending = self.store._api.batch_update, [action]

        def intercepted(requests: list[Json]) -> None:
            if pending:
                pending.pop()(requests)
            send(requests)

        return mock.patch.object(self.store._api, "batch_update", intercepted)


def first_commit(stage: Stage) -> None:
    empty = stage.store.read(Scope())
    nations = page("Nations", NATIONS, frozen_rows=1, widths={0: 20}, wrapped={2}, roomy=True)
    nations.cells[0, 0] = Cell("Nation", style=Style(bold=True, fill="DDEEFF"), note="Its name")
    dropdowns = [Dropdown(Strip(2), ("Ard", "Bex")), Dropdown(Strip(3), source=("Nations", Strip(0)))]
    chart = Chart(0, "Gold", "Nations", 0, len(NATIONS), ("C62828",), (1, 5))
    looks = Dressing(dropdowns, [Highlight(Strip(0), "Ard", "FFCDD2")], [chart], "2E7D32", "Careful.", bare=True)
    stage.store.commit(empty, Batch(pages=[nations], removed=empty.titles, dressings={"Nations": looks}), "first")
    snapshot = stage.store.read(Scope(looks=True, top_rows={"Nations": 2}))
    assert snapshot.titles == ["Nations"]
    assert values(snapshot.grids["Nations"]) == NATIONS[:2]
    assert snapshot.grids["Nations"][0, 0] == nations[0, 0]


def text_stays_text(stage: Stage) -> None:
    row = ["=1+1", "+2 infantry", "'tis war", "007", "12E3", "#N/A", "TRUE", 1.125, 0, datetime(2027, 1, 2, 18, 30)]
    stage.write(Batch(pages=[page("Côte d'Ivoire", [row])]), "text")
    assert stage.store.read(Scope()).grids["Côte d'Ivoire"].cells == page("", [row]).cells


def repeated_batch_is_refused(stage: Stage) -> None:
    sent: list[Json] = []
    with stage.intercepting(sent.extend):
        stage.write(Batch(pages=[page("Turn 1", [["once"]])]), "once")
    # The commit number is also sent alone, since a clash of tab ids would refuse the whole batch by itself.
    for requests in (sent, sent[:1]):
        with pytest.raises(Rejected, match=r"requests\[0\]\.createDeveloperMetadata"):
            stage.other.batch_update(requests)


def edit_in_the_gap_is_put_back(stage: Stage) -> None:
    snapshot = stage.store.read(Scope())
    swapped = [NATIONS[0], NATIONS[2], NATIONS[1], NATIONS[3]]
    swap = list(edits.write_cells(snapshot.view.titled("Nations"), page("", swapped).cells))
    batch = Batch(cells={"Nations": {(1, 1): Cell(5)}}, pages=[page("Turn 2", [["Avar spent 5"]])], removed=["Turn 1"])
    with stage.intercepting(lambda _: stage.other.batch_update(swap)), pytest.raises(EditedMeanwhile, match="B2 = 20"):
        stage.store.commit(snapshot, batch, "gap")
    after = stage.store.read(Scope())
    assert values(after.grids["Nations"]) == swapped
    assert sorted(after.titles) == sorted(snapshot.titles)


SCENARIOS = {
    f.__name__: f for f in (first_commit, text_stays_text, repeated_batch_is_refused, edit_in_the_gap_is_put_back)
}


def cassette(path: Path, record_mode: str = "none", key: str = KEY) -> AbstractContextManager[Any]:
    def scrub(text: str) -> str:
        return re.sub(r"[\w.+-]+@[\w-]+\.[\w.-]+", "someone@example.com", text.replace(key, KEY))

    def scrub_request(request: Any) -> Any:
        url = urlsplit(request.uri)
        if not url.path.startswith("/v4/spreadsheets/"):
            return None  # a token call
        request.uri = scrub(url._replace(scheme="https", netloc="sheets.googleapis.com").geturl())
        request.headers = {"Content-Type": "application/json"} if request.body else {}
        return request

    def scrub_response(response: Json) -> Json:
        body = json.dumps(json.loads(response["body"]["string"]))
        return response | {"headers": {"Content-Type": ["application/json"]}, "body": {"string": scrub(body).encode()}}

    return vcr.VCR().use_cassette(
        str(path),
        record_mode=record_mode,
        match_on=["method", "uri", "body"],
        decode_compressed_response=True,
        before_record_request=scrub_request,
        before_record_response=scrub_response,
    )
