"""Pages, exports and forms as they are really copied and saved. None may give one player's orders to another."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from sheetsgm.campaign.inbox.files.decoding import decode_text
from sheetsgm.campaign.inbox.post_times import PostTimes

FILES = Path(__file__).parent / "imports"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))
DEFEND, INVEST = "5 Cattle for Defense of Tiris", "5 Cattle to Invest in Tiris"
ARGES, RIVAL = "4 Cattle for Defense of Arges", "6 Cattle for Conquest of Muscel"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("sheetsgm.campaign.clock.now", lambda: datetime(2026, 12, 29, 12, tzinfo=UTC))


def queued(gm):
    """Every entry of the queue, so that a stray line would show as None."""
    orders = {}
    for order in gm.orders():
        orders.setdefault(order["nation"], []).append(order["reading"])
    return orders


def import_file(gm, name, content, *options, status=0):
    (path := gm.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return gm.run("import", path, *options, status=status).said


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_its_orders_and_no_others(quiet, name):
    expected = EXPECTED[name]
    said = quiet.run("import", FILES / name, *expected["options"], status=0 if expected["orders"] else 1).said
    assert queued(quiet) == (expected["orders"] or {})
    assert expected["orders"] or "row 2: a quotation mark" in said


# Each lays out one post. {when} is a different minute for each.
KNOWN = {
    "discord, name apart": "{name}\n — \nYesterday at 6:{when} PM\n{text}",
    "discord, french": "{name} — Hier à 18:{when}\n{text}",
    "discord, russian": "{name} — Вчера, в 18:{when}\n{text}",
    "discord, compact": "[6:{when} PM]{name}: {text}",
    "reddit": "{name} • {when}m ago\n{text}\nReply\nShare",
    "telegram": "{name}, [20.11.2026 18:{when}]\n{text}",
    "whatsapp": "20/11/2026, 18:{when} - {name}: {text}",
    "discourse": "{name}\n{when}m\n{text}",
    "xenforo": "{name[0]}\n{name}\nWell-known member\nJoined\nJan 5, 2015\nMessages\n1,204\n"
    "{when} minutes ago\n#{when}\n{text}\nLike Quote Reply",
    "xenforo, german": "{name}\nMitglied\nGestern um 18:{when}\n#{when}\n{text}",
    "smf with a motto": "{name}\nBay Watcher\nPosts: 412\nRe: Nosferatu Wars\n"
    "« Reply #{when} on: Today at 06:{when}:00 am »\n{text}\nLogged\nNothing is forgotten, and nothing is forgiven.",
    "phpbb 3.3": "{name}\nPosts: 78\nJoined: Thu Jan 31, 2019 7:10 pm\nRe: Nosferatu Wars\nQuote\n"
    "Post by {name} » Fri Nov 20, 2026 4:{when} pm\n\n{text}\nTop",
    "phpbb, german": "Re: Nosferatu\nBeitrag von {name} » Fr 20. Nov 2026, 16:{when}\n{text}\nNach oben",
    "mybb": "{name}\nOffline\nMember\nPosts: 12\nJoined: Mar 2020\n#{when}\n11-20-2026, 05:{when} PM\n{text}",
    "invision": "{name}\nMembers\nPosted November 20, 2026 5:{when} PM\n{text}",
    "vbulletin": "#{when}\nYesterday, 05:{when} PM\n{name}\nSenior Member\nJoin Date: Oct 2010\nPosts: 3,882\n{text}",
    "xenforo 1": "{name} The Bold\n{text}\n{name}, Nov {when}, 2026\n#{when}",
    "bold names": "**{name}** — 20.12.2026 17:{when}\n{text}",
}
UNKNOWN = {
    "discord, an unknown language": "{name} — ieu dina 18:{when} sonten\n{text}",
    "names alone": "{name}\n{text}",
    "names with colons": "{name}:\n{text}",
    "a chat log": "<{name}> {text}",
    "email": "From: {name}\nSubject: orders\n{text}",
    "names below": "{text}\n{name}\nNov 20, 2026 5:{when} PM",
    "html": '<article data-author="{name}">\n<div>{text}</div></article>',
    "slack": "{name}  6:{when} PM\n{text}",
    "commented": "{name} commented {when} minutes ago\n{text}",
}
POSTS = [("TheGM", "Turn 1 is open."), ("Nightjar", DEFEND), ("Lurker", INVEST), ("Wormwood", ARGES)]


def page(layout, posts=POSTS):
    return "\n".join(layout.format(name=name, text=text, when=when) for when, (name, text) in enumerate(posts, 21))


@pytest.mark.parametrize("layout", KNOWN.values(), ids=KNOWN)
@pytest.mark.slow
def test_a_page_is_read_by_its_players_names(quiet, layout):
    quiet.paste(page(layout))
    assert queued(quiet) == {"Tiris": [DEFEND], "Arges": [ARGES]}


@pytest.mark.parametrize("options", [(), ("--nation", "Tiris")])
@pytest.mark.parametrize("layout", UNKNOWN.values(), ids=UNKNOWN)
def test_a_page_that_is_not_understood_is_refused(quiet, layout, options):
    said = quiet.paste(page(layout), *options, status=1).said
    assert ("--- Player ---" in said, "--nation" in said, quiet.table("Orders")) == (True, False, [])


@pytest.mark.parametrize(
    "heading", ["Wormwood", "Wormwood ~ 6:10 PM", "Lurker ~ 6:10 PM", "Wormwood the Bitter", "#14", "--- Arges ---"]
)
def test_one_odd_heading_among_good_ones_is_named(quiet, heading):
    said = quiet.paste(f"Nightjar — Today at 6:02 AM\n{DEFEND}\n{heading}\n{INVEST}", status=1).said
    assert (f'line 3: "{heading}" may be the heading' in said, quiet.table("Orders")) == (True, [])


@pytest.mark.parametrize(
    "chat",
    [
        "Wormwood, you will pay for this.",
        "Sorry Wormwood",
        "@Wormwood nice try",
        "Nightjar",
        "--- Orders ---",
        "I hope the deadline is still 18:00",
        "The Count said: the night is ours",
    ],
)
def test_chat_is_no_heading(quiet, chat):
    quiet.paste(f"Nightjar — Today at 6:02 AM\n{DEFEND}\n{chat}\n{INVEST}\nWormwood — Today at 6:10 AM\n{ARGES}")
    assert queued(quiet) == {"Tiris": [DEFEND, INVEST], "Arges": [ARGES]}


def test_a_signature_does_not_claim_the_next_post(quiet):
    quiet.paste(f"Nightjar\nMember\nNov 20, 2026\n#1\n{DEFEND}\nNightjar\nLurker\nMember\nNov 21, 2026\n#2\n{INVEST}")
    assert queued(quiet) == {"Tiris": [DEFEND]}
    assert [row["From"] for row in quiet.table("Skipped messages")] == ["Lurker"]


@pytest.mark.parametrize(
    "quote",
    [
        "Belladonna said:\n{0}\n\n{1}",
        "Belladonna hat geschrieben:\n{0}\n{1}",
        "Belladonna napisał(a):\n{0}\n\n{1}",
        "Belladonna:\n{0}\n{1}",
        "On 11/20/2026 at 6:02 PM, Belladonna said:\n{0}\n{1}",
        "(11-20-2026, 06:02 PM)Belladonna Wrote: {0}\n{1}",
        "Quote\n{0}\n{1}",
        "@Belladonna\n{1}",
        "[quote author=Belladonna]\n{0}\n{1}\n[/quote]",
        '<div class="bbcode_quote">{0}<br>{1}</div>',
        "Stranger said:\n3 Cattle for Defense of Arges\n",
        "1̶0̶ ̶C̶a̶t̶t̶l̶e̶ ̶t̶o̶ ̶I̶n̶v̶e̶s̶t̶ ̶i̶n̶ ̶A̶r̶g̶e̶s̶",
    ],
)
def test_quoted_and_struck_orders_do_not_count(quiet, quote):
    theirs = "5 Cattle to Invest in Fagaras", RIVAL
    posts = [("Belladonna", "\n\n".join(theirs)), ("Wormwood", f"{quote.format(*theirs)}\n{ARGES}")]
    quiet.paste(page("{name} — Today at 6:{when} AM\n{text}", posts))
    assert queued(quiet) == {"Fagaras": list(theirs), "Arges": [ARGES]}


def test_a_quote_with_no_end_is_refused_unless_its_post_is_known(quiet):
    reply = f"Wormwood — Today at 6:10 AM\nBelladonna wrote:\nMine, all mine.\n\n{RIVAL}\n\n{ARGES}"
    assert "line 2: nothing shows where this quote ends" in quiet.paste(reply, status=1).said
    quiet.paste(f"Mine, all mine.\n\n{RIVAL}", "--nation", "Fagaras")
    quiet.paste(reply)
    assert queued(quiet) == {"Arges": [ARGES], "Fagaras": [RIVAL]}


def test_a_message_without_orders_is_kept_once_for_the_gm_alone(either):
    thread = "Nightjar — Today at 6:02 AM\nI resign, sorry all\nLurker — Today at 6:05 AM\nlol"
    for _ in range(2):
        either.paste(thread)
    assert [(row["From"], row["Message"]) for row in either.table("Skipped messages")] == [
        ("Tiris", "I resign, sorry all")
    ]
    assert "I resign" in either.run("check").said
    assert "I resign" in either.resolve().said
    assert "I resign" not in either.post(1) + either.run("check", status=3).said


def test_a_repeated_warning_is_printed_once(quiet):
    assert quiet.paste(page(KNOWN["telegram"])).said.count("no bold text") == 1


@pytest.mark.parametrize(("rule", "stands"), [("first", DEFEND), ("last", INVEST), ("all", INVEST)])
def test_an_edited_post_is_noticed(quiet, rule, stands):
    quiet.rule("Submission that stands", rule)
    heading = "by Nightjar » Fri Nov 20, 2026 5:25 pm\n"
    quiet.paste(heading + DEFEND)
    assert "Tiris has edited the post that is in Orders!C2" in quiet.paste(heading + INVEST).said
    assert [order["reading"] for order in quiet.orders() if order["status"] == "ok"] == [stands]


@pytest.mark.parametrize(
    "mark",
    [
        "Last edited by Nightjar on Sat Nov 21, 2026 5:35 pm, edited 2 times in total.",
        "« Last Edit: November 21, 2026, 05:35:00 pm by Nightjar »",
        "Last edited: Nov 21, 2026 at 5:35 PM",
        "Last edited by Nightjar; 11-21-2026 at 05:35 PM.",
    ],
)
def test_an_edit_after_the_deadline_is_late(quiet, mark):
    quiet.edit("Game", "Deadline", "Value", "2026-11-21 12:00")
    said = quiet.paste(f"by Nightjar » Fri Nov 20, 2026 5:25 pm\n{DEFEND}\n{mark}").said
    assert ("edited at 2026-11-21 17:35" in said, "edited after the deadline" in said) == (True, True)


def test_a_post_is_the_same_when_its_time_is_shown_otherwise(quiet):
    quiet.rule("Submission that stands", "all")
    for when in ("25 minutes ago", "Today at 11:35 AM", "Dec 29, 2026"):
        quiet.paste(f"Nightjar\nMember\n{when}\n#4\n{DEFEND}")
    assert queued(quiet) == {"Tiris": [DEFEND]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dec 31, 11:50 PM", datetime(2026, 12, 31, 23, 50)),
        ("Jan 1, 9:00 AM", datetime(2027, 1, 1, 9)),
        ("Monday at 9:14 PM", datetime(2026, 12, 28, 21, 14)),
        ("gestern um 11:04 Uhr", datetime(2026, 12, 31, 11, 4)),
    ],
)
def test_a_time_without_a_year_is_in_the_past(text, expected):
    assert PostTimes([], datetime(2027, 1, 1, 10, tzinfo=UTC)).read(text).moment == expected


@pytest.mark.parametrize(
    "table",
    [
        "Отметка времени,За кого играете,Что делаете\n2026/11/20 6:02:11 PM GMT+3,Tiris,{0}\n"
        "2026/11/20 7:02:11 PM GMT+3,Tiris,{1}",
        "Amser,Nation,Orders\n2026/11/20 6:02:11 PM GMT,Tiris,{0}\n2026/11/20 7:02:11 PM GMT,Tiris,{1}",
        "Whose orders are these?,Turn,Orders\nTiris,1,{0}",
        "Player,Border,Orders\nNightjar,Arges,{0}",
    ],
)
def test_columns_are_found_by_whole_words_or_by_what_they_hold(quiet, table):
    import_file(quiet, "orders.csv", table.format(DEFEND, INVEST))
    assert queued(quiet) == {"Tiris": [DEFEND]}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Player,Nation,Orders\nNightjar,Arges,{0}", "row 2: it is for Arges, but Nightjar plays Tiris"),
        ("Nation,Orders,At home\nTiris,{0},{1}", 'the column "At home" seems to hold orders too'),
        ('Nation,Order\nTiris,"{0}\nArges,"Pass"\nIasi,Pass', "row 2: a quotation mark"),
    ],
)
def test_a_doubtful_table_is_refused(quiet, table, cause):
    assert cause in import_file(quiet, "orders.csv", table.format(DEFEND, INVEST), status=1)
    assert quiet.table("Orders") == []


def test_a_form_response_for_somebody_elses_nation_holds_the_turn(quiet):
    rows = [["Zeitstempel", "Player", "Nation", "Orders"], [datetime(2026, 12, 1, 9), "Nightjar", "Arges", ARGES]]
    quiet.book.add_tab("Formularantworten 1", rows)
    assert "Nightjar plays Tiris" in quiet.run("sync").said
    assert [(order["nation"], order["status"]) for order in quiet.orders()] == [("Arges or Nightjar?", "unreadable")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize(
    "text", ["Nation,Order\nÅsa Bjørn,Pass", "Åsa Bjørn: “Défense” – 5 €!", "Größe, ñandú", "by X » Tue 6:30 pm\n" * 3]
)
def test_unicode_and_windows_1252_are_read_as_saved(text, encoding):
    assert decode_text(text.encode(encoding), "a.txt")[0] == text


def test_another_encoding_has_to_be_named(quiet):
    post = f"Привет\n{DEFEND}".encode("cp1251")
    assert "--encoding" in import_file(quiet, "a.txt", post, "--nation", "Tiris")
    assert "--encoding" in import_file(quiet, "a.txt", post, "--nation", "Tiris", "--encoding", "klingon", status=1)
    import_file(quiet, "a.txt", post, "--nation", "Tiris", "--encoding", "cp1251", "--replace")
    assert quiet.table("Orders")[-1]["Order"] == f"Привет\n{DEFEND}"
