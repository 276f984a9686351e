"""One more source and one more destination, added as a contributor would."""

import pytest

from sheetsgm.campaign.inbox import google_forms
from sheetsgm.campaign.inbox.messages import Message
from sheetsgm.campaign.outbox import composing
from sheetsgm.campaign.outbox.deliveries import Kind
from sheetsgm.engine.events import EVERYONE, only
from tests.support.gm import Gm

ATTACK, DEFEND = "5 Cattle for Conquest of Soara", "5 Cattle for Defense of Tiris"


@pytest.fixture
def chat(quiet, monkeypatch):
    """Sets the one message that a chat holds, syncs, and returns the orders that count."""
    held = []
    monkeypatch.setattr(google_forms, "collect", lambda inbox: [inbox.receive(message) for message in held])

    def holding(text, **more):
        held[:] = [Message("chat", ["Nightjar"], text, id="no. 1191234567890123456", **more)]
        quiet.run("sync")
        return [order["reading"] for order in quiet.orders() if order["status"] == "ok"]

    return holding


def test_a_message_with_an_id_can_be_edited_and_deleted(quiet, chat):
    quiet.rule("Submission that stands", "last")
    assert [chat(text) for text in (ATTACK, ATTACK, DEFEND, ATTACK)] == [[ATTACK], [ATTACK], [DEFEND], [ATTACK]]
    assert chat(ATTACK, deleted=True) == []
    assert [row["Order"] for row in quiet.table("Orders")] == [ATTACK, DEFEND, ATTACK]
    assert chat(DEFEND) == [DEFEND]


def test_a_nation_that_deletes_its_only_message_has_sent_nothing(quiet, chat):
    quiet.rule("Submission that stands", "last")
    chat(ATTACK)
    chat("", deleted=True)
    report = quiet.run("check", "--json", status=3).json
    assert (report["orders"], "Tiris" in report["missing"]) == ([], True)


def test_an_edit_changes_nothing_where_the_first_orders_stand(quiet, chat):
    quiet.rule("Submission that stands", "first")
    assert [chat(ATTACK), chat(DEFEND), chat("", deleted=True)] == [[ATTACK]] * 3
    assert "the first orders stand" in quiet.run("check", status=3).said


def test_a_message_that_has_been_played_is_not_queued_again_by_an_edit(quiet, chat):
    quiet.rule("Submission that stands", "last")
    chat(ATTACK)
    quiet.resolve("--yes")
    assert chat(DEFEND) == []


def test_a_destination_is_told_who_may_see_each_delivery(tmp_path, monkeypatch):
    gm, sent = Gm.start(tmp_path / "game", None, "--sample", game="low-conquers-high"), []

    def deliver(book, deliveries, cure):
        sent.extend(deliveries)
        yield "Chat", "#updates"

    monkeypatch.setattr(composing, "DESTINATIONS", (*composing.DESTINATIONS, deliver))
    assert "#updates" in gm.resolve().said
    readers = [only(row["Nation"]) for row in gm.table("Nations") if row["Player"]]
    reports = [(kind, reader, maps) for reader in readers for kind, maps in ((Kind.REPORT, 1), (Kind.ORDER_FORM, 0))]
    assert {(one.kind, one.audience, len(one.pictures)) for one in sent} == {(Kind.UPDATE, EVERYONE, 1), *reports}
