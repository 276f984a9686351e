"""Requests that a turn sends. Neither side talks to Google: ours has the tests' local server, and theirs a stub."""

from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from benchmarks.processes import Line
from tests.support.gm import Gm
from tests.support.sheets_server import Google

_READ, _WRITTEN = 6, 18


def _with_gspread_dataframe() -> int:
    import gspread
    from gspread_dataframe import get_as_dataframe, set_with_dataframe

    grid = {"rowCount": 100, "columnCount": 10}
    tabs = [
        {"properties": {"sheetId": n, "index": n, "title": f"Tab {n}", "gridProperties": grid}} for n in range(_WRITTEN)
    ]
    session = mock.Mock()
    reply = {"properties": {"title": "Game"}, "sheets": tabs, "values": [["Nation"], ["Tiris"]]}
    session.request.return_value.json.return_value = reply
    book = gspread.Client(None, session).open_by_key("key")
    frames = [get_as_dataframe(book.worksheet(f"Tab {n}")) for n in range(_READ)]
    for n in range(_WRITTEN):
        (tab := book.worksheet(f"Tab {n}")).clear()
        set_with_dataframe(tab, frames[0], resize=True)
    return session.request.call_count


def per_turn(scratch: Path) -> Iterator[Line]:
    counts = []
    with Google.running(scratch) as google:
        for game in ("nosferatu", "nanes2"):
            gm = Gm.start(scratch / game, google, "--sample", game=game)
            google.requests.clear()
            gm.resolve()
            counts.append(len(google.requests))
    what = f"Google requests a turn, with 6 or 14 nations, beside gspread-dataframe on {_READ} + {_WRITTEN} tabs"
    yield what, str(max(counts)), str(_with_gspread_dataframe()), str(max(counts))
