"""A game on a simulated Discord server."""

import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import router

from sheetsgm.campaign.folder import Folder
from sheetsgm.commands.watch import Watcher
from tests.support.discord_server import TOKEN
from tests.support.gm import Gm
from tests.watching.conftest import lord

pytestmark = pytest.mark.slow

DEFEND, MORE = "2 Cattle for Defense of Tiris", "3 Cattle for Defense of Tiris"


def nosferatu(folder):
    gm = Gm.start(folder)
    gm.add("Nations", lord("Tiris", "Ann"), lord("Bihor", "bob"))
    gm.rule("Submission that stands", "last")
    gm.edit("Game", "Deadline", "Value", "2026-01-02 00:00")
    return gm


@pytest.fixture
def gm(tmp_path, server):
    server.join("ann", "bob", "cy")
    (gm := nosferatu(tmp_path)).run("discord", "setup", stdin=TOKEN)
    return gm


def said(gm, *command, status=0):
    return " ".join(gm.run(*command, status=status).said.split())


def look(gm, status=0):
    return said(gm, "watch", "--once", status=status)


def counting(gm):
    return [order["reading"] for order in gm.orders() if order["status"] == "ok"]


def let_in(server, channel, who, kind=OverwriteType.MEMBER, **may):
    allow, deny = discord.PermissionOverwrite(**may).pair()
    overwrite = Overwrite(target_id=who, type=kind, allow=allow.value, deny=deny.value)
    server.do(server.env.backend.set_overwrite, server.channel(channel).id, overwrite)


@contextmanager
def online(gm):
    with closing(Watcher(Folder.open(gm.folder, print), stays_online=True)) as watcher:
        watcher.round()
        yield watcher


def test_each_sees_the_updates_and_their_own_channel(gm, server):
    channels = ("updates", "gms", "tiris", "bihor")
    seen = {person: [name for name in channels if server.can_see(person, name)] for person in server.people}
    assert seen == {"ann": ["updates", "tiris"], "bob": ["updates", "bihor"], "cy": ["updates"]}
    assert gm.value("Discord", "Ann", "Username") == f"ann (id {server.people['ann'].id})"
    assert "the channel for Tiris can be used, and is private" in said(gm, "doctor")
    assert (gm.folder / "discord.key").stat().st_mode & 0o77 == 0
    assert TOKEN not in repr(gm.everything()) + (gm.folder / "sheetsgm.toml").read_text("utf-8")
    count = len(server.env.backend.channels)
    gm.run("discord", "setup")
    assert len(server.env.backend.channels) == count


def test_a_bot_on_no_server_gets_an_invitation_for_six_permissions(tmp_path, server):
    server.do(server.env.backend.remove_guild, server.guild.id)
    link = nosferatu(tmp_path).run("discord", "setup", "--token", TOKEN, status=3).said.replace("\n", "")
    bits = sum(1 << bit for bit in (4, 10, 11, 15, 16, 28))  # as Discord's table of permissions numbers them
    assert f"permissions={bits}" in link and "applications.commands" in link


def test_whoever_loses_a_nation_loses_its_channel(gm, server):
    gm.edit("Nations", "Tiris", "Player", "cy")
    gm.resolve("--yes", "--turn", 1)
    assert "#tiris can be seen by" in said(gm, "send", status=1)
    assert server.texts("tiris") == [] and server.texts("bihor") and server.texts("updates")
    gm.run("discord", "setup")
    assert (server.can_see("ann", "tiris"), server.can_see("cy", "tiris")) == (False, True)
    gm.run("send")
    assert server.texts("tiris")


def test_a_renamed_nation_keeps_its_channel(gm, server):
    gm.run("sync")
    gm.edit("Nations", "Tiris", "Nation", "Avon")
    server.say("ann", "tiris", DEFEND)
    look(gm), look(gm)
    assert [(row["Nation"], row["Status"]) for row in gm.table("Orders")] == [("Avon", "ok")]
    assert "avon" not in [channel.name for channel in server.env.backend.channels.values()]


def test_people_who_cannot_be_placed_or_see_too_much_are_named(gm, server):
    admins = server.do(server.guild.create_role, "Admins", permissions=discord.Permissions(administrator=True))
    server.join("dee", roles=[admins])
    gm.add("Nations", lord("Soara", "dee"), lord("Cahul", "eve, fay"))
    gm.add("Discord", {"Player": "fay", "Username": 1.23456789012345e18}, {"Player": "cy", "GM": "yes"})
    words = said(gm, "discord", "setup")
    assert "dee plays a nation" in words and 'the username "eve"' in words and "has rounded this id" in words
    assert server.can_see("cy", "gms") and server.can_see("cy", "tiris")


def test_more_nations_than_a_category_holds_get_another(tmp_path, server):
    gm = Gm.start(tmp_path, game="homebrew")
    gm.add("Nations", *({"Nation": f"Land {n}", "Player": f"p{n}"} for n in range(55)))
    gm.run("discord", "setup", stdin=TOKEN)
    parents = [channel.parent_id for channel in server.env.backend.channels.values() if channel.parent_id]
    assert sorted(map(parents.count, set(parents))) == [7, 50]
    gm.add("Nations", *({"Nation": f"Land {n}", "Player": f"p{n}"} for n in range(55, 500)))
    assert "can have 500 channels" in said(gm, "discord", "setup", status=1)


def test_messages_add_up_and_follow_edits_with_no_bot_running(gm, server):
    first = server.say("ann", "tiris", DEFEND)
    second = server.say("ann", "tiris", "1 Cattle to Invest in Tiris")
    server.say("ann", "tiris", "thanks, see you all next week")
    let_in(server, "tiris", server.people["cy"].id, view_channel=True)
    server.say("cy", "tiris", "4 Cattle for Conquest of Soara")
    gm.run("sync")
    assert counting(gm) == [DEFEND, "1 Cattle to Invest in Tiris"]
    server.edit("ann", first, MORE)
    server.delete("ann", second)
    server.say("bob", "bihor", "", attachments=[("message.txt", b"1 Cattle for Defense of Bihor")])
    assert [order["reading"] for order in gm.resolve("--json").json["orders"]] == [
        MORE,
        "1 Cattle for Defense of Bihor",
    ]
    gm.retype("Orders", gm.book.rows("Orders")[:1])
    assert gm.orders() == []


def test_a_forward_is_a_quote(gm, server):
    server.do(server.people["ann"].forward, server.say("ann", "tiris", DEFEND), server.channel("tiris"))
    assert counting(gm) == [DEFEND]


def test_history_is_read_past_one_page(gm, server):
    server.say("ann", "tiris", DEFEND)
    for _ in range(105):
        server.do(server.env.backend.create_message, server.channel("tiris").id, server.people["ann"].id, "hello")
    assert counting(gm) == [DEFEND]


@pytest.mark.parametrize(
    ("stands", "late", "text", "hours", "counts"),
    [
        ("first", "accept", DEFEND, 1, [DEFEND]),
        ("first", "accept", "2 Cattle for Xyzzy", 1, [MORE]),
        ("first", "accept", "2 Cattle for Xyzzy", 30, []),
        ("last", "accept", DEFEND, 30, [MORE]),
        ("last", "refuse", DEFEND, 30, [DEFEND]),
        ("last", "next turn", DEFEND, 30, [DEFEND]),
    ],
)
def test_an_edit_counts_as_far_as_the_rules_allow(gm, server, stands, late, text, hours, counts):
    gm.rule("Submission that stands", stands), gm.rule("Late orders", late)
    message = server.say("ann", "tiris", text)
    look(gm)
    server.wait(hours=hours)
    server.edit("ann", message, MORE)
    look(gm)
    assert counting(gm) == counts
    assert ("does not count" in server.reply_to(message)) == (counts != [MORE])


@pytest.mark.parametrize("fault", ["no words", "no history", "no answer", "no token"])
def test_a_channel_that_cannot_be_read_is_never_taken_for_empty(gm, server, fault):
    server.say("ann", "tiris", DEFEND)
    gm.run("sync")
    gm.order("Bihor", "Pass")
    if fault == "no words":
        server.approved = False
    elif fault == "no history":
        let_in(server, "tiris", server.env.backend.bot_user.id, view_channel=True, read_message_history=False)
    elif fault == "no answer":
        server.env.backend.faults.append({"method": "*", "path": "/guilds/*", "times": None} | FAULT)
    else:
        (gm.folder / "discord.key").unlink()
    assert "could not be collected" in said(gm, "sync-and-resolve", status=3)
    assert counting(gm) == [DEFEND, "Pass"]
    gm.run("doctor", status=1)


FAULT = {"status": 503, "code": 0, "message": "injected"}


def test_a_receipt_answers_each_message_and_follows_it(gm, server):
    with online(gm) as watcher:
        assert "you play Tiris" in server.texts("tiris")[0]
        message = server.say("ann", "tiris", "2 Cattle for @everyone")
        assert watcher.chat.stirred.is_set()
        watcher.round()
        assert "❓" in server.reply_to(message) and "@everyone" not in server.reply_to(message)
        server.edit("ann", message, DEFEND)
        watcher.round()
        assert f"✅ {DEFEND}" in server.reply_to(message)
        server.delete("ann", message)
        watcher.round()
        assert "no longer counts" in server.reply_to(message)
        server.requests.clear()
        watcher.round()
    assert {request.method for request in server.requests} == {"GET"}


def test_only_a_reminder_pings_and_only_those_who_have_sent_nothing(gm, server):
    gm.rule("Hours before the deadline to remind", 30)
    server.say("ann", "tiris", DEFEND)
    server.say("bob", "bihor", "good luck everyone")
    look(gm), look(gm)
    posts = [
        request.json["allowed_mentions"]
        for request in server.requests
        if request.path.endswith("/messages") and request.json
    ]
    assert all(not allowed.get("parse") and not allowed.get("replied_user") for allowed in posts)
    assert [allowed["users"] for allowed in posts if allowed.get("users")] == [[server.people["bob"].id]]


def test_it_waits_for_the_last_player_to_finish(gm, server):
    gm.rule("Resolve by itself", "when all orders are in")
    server.say("ann", "tiris", "Pass"), server.say("bob", "bihor", "Pass")
    look(gm)
    assert gm.value("Game", "Turn") == 1
    server.wait(minutes=15)
    look(gm)
    assert gm.value("Game", "Turn") == 2 and server.texts("updates")


@pytest.mark.whole
def test_commands_answer_in_private(gm, server):
    with online(gm) as watcher:
        watcher.round()
        answers = {command: server.slash("ann", "tiris", command) for command in ("sheet", "map", "due")}
        stranger = server.slash("cy", "updates", "sheet")
    assert all(m.ephemeral for answer in answers.values() for m in (answer.response, *answer.followups))
    assert "Tiris, as it stands" in answers["sheet"].response.content
    assert [file.filename for file in answers["map"].response.attachments] == ["map.png"]
    assert "<t:1767312000:R>" in answers["due"].response.content
    assert stranger.response.content == "You play no nation in this game."


@pytest.mark.whole
def test_a_dry_run_needs_no_token_and_foretells_what_is_sent(gm, server):
    gm.resolve("--yes", "--turn", 1)
    (gm.folder / "discord.key").rename(gm.folder / "aside")
    foretold = gm.run("send", "--dry-run", "--json").json
    (gm.folder / "aside").rename(gm.folder / "discord.key")
    assert list(foretold) == ["deliveries"] and server.texts("updates") == []
    gm.run("send")
    for to, channel in {"everyone": "updates", "Tiris": "tiris", "Bihor": "bihor"}.items():
        assert server.texts(channel) == [message["text"] for message in foretold["deliveries"] if message["to"] == to]
    files = [file for message in foretold["deliveries"] for file in message["files"]]
    out, nations = gm.folder / "out" / "turn-001", [row["Nation"] for row in gm.table("Nations")]
    assert sorted(files) == sorted([str(out / "map.png"), *(str(out / "order-forms" / f"{n}.txt") for n in nations)])
    assert [file["filename"] for file in server.from_the_bot("tiris")[-1].attachments] == ["order-form.txt"]
    assert len(server.from_the_bot("updates")[-1].attachments) == 1
    (gm.folder / ".delivered").unlink()  # as on a co-GM's computer
    assert "had been delivered already" in said(gm, "send")


@pytest.mark.parametrize("kind", [OverwriteType.MEMBER, OverwriteType.ROLE])
def test_nothing_private_goes_where_another_can_see_it(gm, server, kind):
    let_in(
        server,
        "tiris",
        server.people["bob"].id if kind is OverwriteType.MEMBER else server.guild.id,
        kind,
        view_channel=True,
    )
    server.say("ann", "tiris", DEFEND)
    gm.edit("Game", "Do now", "Value", "resolve anyway")
    assert "#tiris can be seen by" in look(gm)
    assert server.texts("tiris") == [] and "#tiris can be seen by" in server.texts("gms")[0].replace("\\", "")


class Killed(Exception):
    """Nothing in the product expects it."""


@contextmanager
def failing(n, error, *, after):
    """At the nth request from now, which lands first if `after`."""
    count, dispatch = [0], router.dispatch

    def faulty(*arguments, **options):
        count[0] += 1
        reply = dispatch(*arguments, **options) if count[0] != n or after else None
        if count[0] == n:
            raise error
        return reply

    with mock.patch.object(router, "dispatch", faulty):
        yield count


def test_a_failure_at_any_request_loses_nothing_and_repeats_nothing(gm, server):
    gm.add("Rulings", {"Question": "Update", "Answer": "A long story. " * 200})
    gm.resolve("--yes", "--turn", 1)
    backend = server.env.backend

    def delivered():
        texts = {name: server.texts(name) for name in ("updates", "tiris", "bihor")}
        for messages in backend.messages.values():
            messages.clear()
        (gm.folder / ".delivered").unlink()
        return texts

    with failing(0, None, after=False) as requests:
        gm.run("send")
    whole = delivered()
    assert len(whole["updates"]) > 2
    for n in range(2, requests[0] + 1):  # the first is the simulator's own signing in
        for error, after in ((ConnectionResetError, n % 2), (Killed, 1 - n % 2)):
            with failing(n, error, after=after):
                try:
                    gm.run("send", status=1)
                except Killed:
                    assert error is Killed
            gm.run("send")
            assert delivered() == whole, (n, error)


def test_set_up_can_be_cut_off_at_any_request(tmp_path, server):
    server.join("ann", "bob")
    gm = nosferatu(tmp_path)
    for n in range(2, 30):
        with failing(n, ConnectionResetError, after=True):
            if gm.run("discord", "setup", "--token", TOKEN, status=None).status == 0:
                break
    assert sorted(c.name for c in server.env.backend.channels.values()) == [
        "Nosferatu Wars",
        "bihor",
        "gms",
        "tiris",
        "updates",
    ]


def test_a_wrong_token_is_explained_and_not_kept(tmp_path):
    class Refusing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(401)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Refusing) as local:
        threading.Thread(target=local.handle_request, daemon=True).start()
        with mock.patch.object(discord.http.Route, "BASE", f"http://127.0.0.1:{local.server_port}"):
            assert "does not accept the bot's token" in said(
                nosferatu(tmp_path), "discord", "setup", "--token", "x", status=1
            )
    assert not (tmp_path / "discord.key").exists()


def test_without_the_extra_it_says_what_to_install(tmp_path):
    with mock.patch("sheetsgm.campaign.discord.access.find_spec", return_value=None):
        assert "[discord]" in said(nosferatu(tmp_path), "discord", "setup", "--token", TOKEN, status=1)


def test_a_void_outlasts_a_rename_and_a_new_channel(gm, server):
    server.say("ann", "tiris", DEFEND), server.say("ann", "tiris", "1 Cattle to Invest in Tiris")
    look(gm)
    gm.book.set("Orders", "D2", "void")
    gm.edit("Nations", "Tiris", "Nation", "Avon")
    look(gm)
    server.do(server.env.backend.delete_channel, server.channel("tiris").id)
    gm.run("discord", "setup")
    assert counting(gm) == ["1 Cattle to Invest in Tiris"]


def test_an_undo_replays_what_was_played_and_keeps_the_next_turns_apart(gm, server):
    gm.rule("Late orders", "refuse")
    first = server.say("ann", "tiris", DEFEND)
    gm.resolve("--yes")
    server.edit("ann", first, MORE)
    ahead = server.say("ann", "tiris", "Pass")
    server.wait(minutes=5)
    gm.run("undo")
    assert [order["reading"] for order in gm.resolve("--yes", "--json").json["orders"]] == [DEFEND]
    server.edit("ann", ahead, MORE)
    assert counting(gm) == [MORE]


def test_a_moved_line_break_is_an_edit_and_a_shorter_receipt_leaves_nothing(gm, server):
    message = server.say("ann", "tiris", "\n".join(f"{n} Cattle to Invest in Tiris" for n in range(1, 61)))
    look(gm)
    for text in (f"> what next? {DEFEND}", f"> what next?\n{DEFEND}"):
        server.edit("ann", message, text)
        look(gm)
    assert f"✅ {DEFEND}" in server.reply_to(message)
