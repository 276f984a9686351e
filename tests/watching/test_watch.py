"""`watch`, with the sheet alone."""

import gc
import tracemalloc
from contextlib import closing
from datetime import UTC, datetime
from unittest import mock

import pytest

from sheetsgm.campaign.folder import Folder
from sheetsgm.commands.watch import Watcher
from tests.support.gm import File, Gm
from tests.watching.conftest import lord

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC)
DEFEND = "2 Cattle for Defense of Tiris"


@pytest.fixture(autouse=True)
def clock():
    with mock.patch("sheetsgm.campaign.clock.now", return_value=NOW) as now:
        yield now


def start(folder, google=None):
    gm = Gm.start(folder, google)
    gm.add("Nations", lord("Tiris", "ann"), lord("Bihor", "bob"))
    look(gm)
    return gm


@pytest.fixture
def gm(tmp_path):
    return start(tmp_path)


@pytest.fixture
def linked(tmp_path, google):
    return start(tmp_path, google)


@pytest.fixture(params=["gm", "linked"])
def either(request):
    return request.getfixturevalue(request.param)


def look(gm, status=0):
    return " ".join(gm.run("watch", "--once", status=status).said.split())


def ask(gm, wish, status=0):
    gm.edit("Game", "Do now", "Value", wish)
    look(gm, status)
    assert gm.value("Game", "Do now") is None
    return gm.value("Game", "What happened")


def turn(gm):
    return gm.value("Game", "Turn")


def files(gm):
    return {path: path.stat().st_mtime_ns for path in gm.folder.rglob("*") if path.is_file() and path.name[0] != "."}


def test_an_order_gets_its_receipt_and_then_nothing_is_written(either):
    either.order("Tiris", DEFEND)
    assert "No orders have come from Bihor" in look(either)
    assert either.table("Orders")[0]["Status"] == "ok"
    before = files(either), either.everything()
    look(either)
    assert (files(either), either.everything()) == before


def with_player_sheets(gm, google):
    sheets = {nation: google.new_sheet() for nation in ("Tiris", "Bihor")}
    for nation, sheet in sheets.items():
        gm.edit("Nations", nation, "Sheet", sheet.url)
    gm.run("sync")
    return sheets


def test_a_quiet_round_costs_two_requests_and_one_for_each_sheet(linked, google):
    with_player_sheets(linked, google)["Tiris"].set("Orders", "C2", DEFEND)
    look(linked)
    google.requests.clear()
    look(linked)
    assert [request.method for request in google.requests] == ["GET"] * 4


def test_a_sheets_orders_are_timed_when_first_seen(linked, google, clock):
    sheet = with_player_sheets(linked, google)["Tiris"]
    linked.rule("Late orders", "refuse")
    linked.edit("Game", "Deadline", "Value", "2027-03-10 13:00")
    sheet.set("Orders", "C2", DEFEND)
    look(linked)
    clock.return_value = NOW.replace(hour=14)
    sheet.set("Orders", "C3", "1 Cattle for Investment in Tiris")
    look(linked)
    assert [(row["Sent"], row["Status"]) for row in linked.table("Orders")] == [
        ("2027-03-10 12:00", "ok"),
        ("2027-03-10 14:00", "refused"),
    ]


@pytest.mark.slow
def test_a_browser_is_enough_for_a_whole_turn(either):
    either.order("Tiris", DEFEND)
    assert "No orders have come from Bihor" in ask(either, "check")
    assert "resolve anyway" in ask(either, "Resolve") and turn(either) == 1
    assert "Turn 1 is resolved" in ask(either, "resolve anyway") and turn(either) == 2
    look(either)
    assert turn(either) == 2
    assert "Turn 1 is undone" in ask(either, "undo") and turn(either) == 1
    assert "nothing to undo" in ask(either, "undo")
    assert "so nothing was done" in ask(either, "explode")


def test_do_now_is_cleared_in_the_write_that_plays_the_turn(linked, google):
    linked.order("Tiris", DEFEND)
    linked.edit("Game", "Do now", "Value", "resolve anyway")
    seen = []
    for n in range(1, 12):
        google.after(n, lambda: seen.append((turn(linked), linked.value("Game", "Do now"))))
    look(linked)
    assert set(seen) == {(1, "resolve anyway"), (2, None)}


def test_an_undo_that_would_lose_an_edit_is_not_done(gm):
    gm.order("Tiris", "5 Cattle for Investment in Tiris")
    ask(gm, "resolve anyway")
    gm.edit("Provinces", "Tiris", "Cattle", 77)
    assert "Cattle of Tiris has been set to 77" in ask(gm, "undo") and turn(gm) == 2


def test_an_old_workbook_gains_do_now(gm):
    gm.retype("Game", gm.book.rows("Game")[:-2])
    look(gm)
    with gm.book.editing() as book:
        (dropdown,) = {rule.formula1 for rule in book["Game"].data_validations.dataValidation}
    assert dropdown == '"check,resolve,resolve anyway,undo"'
    assert [row[0] for row in gm.book.rows("Game")[-2:]] == ["Do now", "What happened"]


@pytest.mark.parametrize(
    ("rule", "deadline", "senders", "played"),
    [
        ("never", "2020-01-01 18:00", ["Tiris", "Bihor"], False),
        ("at the deadline", "2027-03-10 18:00", ["Tiris", "Bihor"], False),
        ("at the deadline", "2027-03-10 11:50", ["Tiris"], False),  # its grace is not over
        ("at the deadline", "2027-03-10 11:45", [], True),
        ("at the deadline", None, ["Tiris", "Bihor"], False),
        ("when all orders are in", None, ["Tiris"], False),
        ("when all orders are in", None, ["Tiris", "Bihor"], True),
        ("when all orders are in", "2027-03-09 18:00", ["Tiris"], True),
    ],
)
@pytest.mark.slow
def test_it_resolves_by_itself_as_the_rule_says(gm, rule, deadline, senders, played):
    gm.rule("Resolve by itself", rule)
    gm.edit("Game", "Deadline", "Value", deadline)
    gm.add("Orders", *({"Nation": nation, "Order": "Pass"} for nation in senders))
    look(gm)
    assert turn(gm) == 1 + played


def overdue(gm):
    gm.rule("Resolve by itself", "at the deadline")
    gm.edit("Game", "Deadline", "Value", "2020-01-03 18:00")  # a Friday


def test_however_old_the_deadline_it_plays_one_turn_and_never_an_undone_one(gm):
    overdue(gm)
    look(gm), look(gm)
    assert (turn(gm), str(gm.value("Game", "Deadline"))[:16]) == (2, "2027-03-12 18:00")
    ask(gm, "undo", status=3)
    assert "It was undone" in look(gm, status=3) and turn(gm) == 1


@pytest.mark.parametrize(
    ("order", "words"), [("GM: can I fly?", "needs an answer"), ("5 Cattle for Xyzzy", "Orders!C2")]
)
def test_it_waits_for_the_gm_and_says_so_once(gm, order, words):
    overdue(gm)
    gm.order("Tiris", order)
    assert words in look(gm, status=3)
    assert words in gm.value("Game", "What happened") and turn(gm) == 1
    before = files(gm)
    look(gm, status=3)
    assert files(gm) == before


def test_it_does_not_play_on_without_a_sheet_that_it_cannot_reach(linked, google):
    with_player_sheets(linked, google)["Tiris"].role = None
    overdue(linked)
    assert "could not be collected from the sheet of Tiris" in look(linked, status=3)


def test_a_reminder_is_made_ready_once(gm):
    gm.rule("Hours before the deadline to remind", 5)
    gm.edit("Game", "Deadline", "Value", "2027-03-10 18:00")
    assert "time to post the reminder" not in look(gm)
    gm.rule("Hours before the deadline to remind", 6)
    assert ["reminder for Bihor and Tiris" in look(gm) for _ in range(2)] == [True, False]


def test_a_broken_cell_is_named_in_the_sheet_until_it_is_mended(either):
    cell = either.edit("Provinces", "Soara", "Cattle", "lots")
    assert cell in ask(either, "resolve anyway", status=1)
    before = files(either)
    assert cell in look(either, status=1) and files(either) == before
    either.edit("Provinces", "Soara", "Cattle", 3)
    look(either)
    assert cell not in either.value("Game", "What happened") and turn(either) == 1


def test_it_waits_while_excel_has_the_file(gm):
    gm.edit("Game", "Do now", "Value", "resolve anyway")
    (marker := gm.folder / "~$game.xlsx").touch()
    before = files(gm)
    assert "open in Excel" in look(gm, status=1) and files(gm) == before
    marker.unlink()
    look(gm)
    assert turn(gm) == 2


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("n", range(1, 8))
@pytest.mark.slow
def test_a_connection_lost_at_any_request_plays_the_turn_just_once(linked, google, n, after):
    linked.edit("Game", "Do now", "Value", "resolve anyway")
    google.fail(n, "drop", after=after, times=None)
    look(linked, status=None)
    google.clear_faults()
    look(linked), look(linked)
    assert turn(linked) == 2 and linked.post(1)


def test_a_second_watcher_stands_by(gm):
    with closing(Watcher(Folder.open(gm.folder, print), stays_online=False)) as first:
        first.round()
        gm.edit("Game", "Do now", "Value", "resolve anyway")
        assert "Another `sheetsgm watch`" in look(gm, status=3) and turn(gm) == 1
    look(gm)
    assert turn(gm) == 2


@pytest.mark.slow
def test_it_goes_on_until_it_is_stopped_and_repeats_nothing(gm):
    steps = [lambda: None, lambda: gm.order("Tiris", DEFEND), lambda: None, mock.Mock(side_effect=KeyboardInterrupt)]
    with mock.patch("threading.Event.wait", side_effect=lambda seconds: steps.pop(0)()) as wait:
        said = gm.run("watch", "--every", 7).said
    assert (said.count("Turn 1 is waiting"), wait.call_args.args) == (2, (7,))


def test_it_stays_inside_googles_quota(linked, google, sleeps):
    watcher = Watcher(Folder.open(linked.folder, print), stays_online=False)
    with closing(watcher), mock.patch("sheetsgm.workbook.google.quota.monotonic", lambda: sum(sleeps)):
        google.requests.clear()
        while not sleeps:
            watcher.round()
    assert len(google.requests) <= 60 and sleeps[0] > 60


@pytest.mark.slow
def test_its_memory_does_not_grow(gm):
    def after(rounds):
        for number in range(rounds):
            File(gm.book.path).set_many(
                "Orders", {"B2": "Tiris", "C2": f"{1 + number % 2} Cattle for Defense of Tiris"}
            )
            watcher.round()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    with closing(Watcher(Folder.open(gm.folder, print), stays_online=False)) as watcher:
        tracemalloc.start()
        try:
            early, late = after(18), after(8)  # the reader keeps its last 16 settings
        finally:
            tracemalloc.stop()
    assert late - early < 100_000  # one world is more than twice that


INVEST = "1 Cattle to Invest in Tiris"


def played(gm):
    return [(row["Turn"], row["Order"]) for row in gm.table("Orders") if row["Status"] in ("done", "failed")]


def test_a_late_row_is_held_once_and_joins_the_next_turns(linked, google, clock):
    sheet = with_player_sheets(linked, google)["Tiris"]
    linked.rule("Late orders", "next turn")
    linked.edit("Game", "Deadline", "Value", "2027-03-10 11:00")
    sheet.set("Orders", "C2", INVEST)
    for wish in ("check", "resolve anyway", "undo", "resolve anyway"):
        ask(linked, wish)
    clock.return_value = NOW.replace(hour=13)
    sheet.set("Orders", "C3", "2 Cattle to Invest in Tiris")
    ask(linked, "resolve anyway")
    assert played(linked) == [(2, INVEST), (2, "2 Cattle to Invest in Tiris")]


def test_a_typo_in_a_sheet_can_be_mended_and_its_writer_is_given_time(linked, google, clock):
    sheet = with_player_sheets(linked, google)["Tiris"]
    linked.rule("Resolve by itself", "when all orders are in")
    linked.order("Bihor", "Pass")
    for text in ("1 Cattle for Xyzzy", INVEST):
        sheet.set("Orders", "C2", text)
        look(linked)
    assert turn(linked) == 1
    clock.return_value = NOW.replace(minute=15)
    look(linked)
    assert (1, INVEST) in played(linked)


def test_the_next_deadline_leaves_time_to_play(gm):
    gm.rule("Resolve by itself", "at the deadline")
    gm.edit("Game", "Deadline", "Value", "2027-03-03 12:10")
    look(gm)
    assert str(gm.value("Game", "Deadline"))[:16] == "2027-03-17 12:10"
