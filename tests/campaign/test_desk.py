"""Taking orders in, rulings, deadlines and seats."""

import re
import shlex
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from sheetsgm.engine.tables import HouseRules
from sheetsgm.engine.turn import Question
from sheetsgm.games import GAMES
from sheetsgm.schema.rows import fields
from tests.support.gm import Gm, run

DEFEND, INVEST = "5 Cattle for Defense of Tiris", "5 Cattle to Invest in Tiris"
ARGES = "4 Cattle for Defense of Arges"
DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("sheetsgm.campaign.clock.now", lambda: datetime(2027, 1, 20, 12, tzinfo=UTC))


def standing(gm):
    return [(order["nation"], order["reading"]) for order in gm.orders() if order["status"] == "ok"]


THREADS = {
    "separators": f"--- Nightjar, 2027-01-19 18:30 ---\n[b]{DEFEND}[/b]\n--- Lurker ---\nNice game!\n"
    f"--- wormwood, 19/01/2027 7:05 PM ---\n{ARGES}",
    "discord": f"Nightjar — Yesterday at 6:30 PM\n**{DEFEND}**\nLurker — Yesterday at 6:41 PM\nlol\n"
    f"Wormwood — 01/19/2027 7:05 PM\n> {INVEST}\n{ARGES}",
    "discord, compact": f"[2027-01-19 18:30] Nightjar: {DEFEND}\n[2027-01-19 19:05] Wormwood\n{ARGES}",
    "phpbb": f"Re: Nosferatu Wars\nPost by Nightjar » Tue Jan 19, 2027 6:30 pm\n\n{DEFEND}\nTop\n"
    f"Post by Wormwood » Tue Jan 19, 2027 7:05 pm\n\n"
    f"Nightjar wrote: ↑Tue Jan 19, 2027 6:30 pm\n{DEFEND}\n\n{ARGES}\nTop",
    "smf": f"Nightjar\nBay Watcher\nPosts: 412\nRe: Nosferatu Wars\n« Reply #12 on: January 19, 2027, 06:30:00 pm »\n"
    f"{DEFEND}.\nLogged\n\nLurker\nNewbie\nRe: Nosferatu Wars\n« Reply #13 on: January 19, 2027, 06:41:00 pm »\n"
    f"I would say {INVEST}.\nLogged\n\nWormwood\nBay Watcher\nRe: Nosferatu Wars\n"
    f"« Reply #14 on: January 19, 2027, 07:05:00 pm »\nQuote from: Nightjar on January 19, 2027, 06:30:00 pm\n"
    f"{DEFEND}.\n\n{ARGES}\nLogged",
    "xenforo": f"Nightjar\nMember\nJan 19, 2027 at 6:30 PM\n#12\nRaise nothing this time, friends.\n"
    f"{DEFEND}\nLike Quote Reply\n"
    f"Wormwood\nMember\nJan 19, 2027 at 7:05 PM\n#13\nNightjar said:\n{DEFEND}\nClick to expand...\n{ARGES}\nReply",
}


@pytest.mark.parametrize("thread", THREADS.values(), ids=THREADS)
@pytest.mark.slow
def test_a_thread_is_queued_by_author_once(quiet, thread):
    quiet.paste(thread)
    assert standing(quiet) == [("Tiris", DEFEND), ("Arges", ARGES)]
    assert [row["Sent"] for row in quiet.table("Orders")] == ["2027-01-19 18:30", "2027-01-19 19:05"]
    quiet.resolve("--yes")
    assert "Nothing new" in quiet.paste(thread).said
    assert len(quiet.table("Orders")) == 2


def test_a_short_last_line_is_not_taken_for_the_next_authors_profile(quiet):
    quiet.paste(
        "Nightjar\nJan 19, 2027\nDefend Tiris: 5\nRaise ghoul in Tiris\nLurker\nJan 19, 2027\nNice game, all of you!"
    )
    assert standing(quiet) == [("Tiris", DEFEND), ("Tiris", "Raise a Ghoul in Tiris")]


def test_a_post_keeps_its_text_and_only_its_bold_counts(quiet):
    post = f"I shall put {INVEST} one day.\n\n[b]{DEFEND}[/b]"
    assert "does not say who sent it" in quiet.paste(post, status=1).said
    assert "no bold" not in quiet.paste(post, "--nation", "tiris").said
    assert quiet.table("Orders")[0]["Order"] == post
    assert "no bold" in quiet.paste(ARGES, "--nation", "Wormwood").said
    assert standing(quiet) == [("Tiris", DEFEND), ("Arges", ARGES)]


def test_the_first_post_with_an_order_stands_unless_replaced(quiet):
    assert "holds no order" in quiet.paste("Sorry, orders tomorrow!", "--nation", "Tiris").said
    quiet.paste(DEFEND, "--nation", "Tiris")
    assert "--replace" in quiet.paste(INVEST, "--nation", "Tiris").said
    assert standing(quiet) == [("Tiris", DEFEND)]
    quiet.paste(INVEST, "--nation", "Tiris", "--replace")
    assert standing(quiet) == [("Tiris", INVEST)]
    quiet.paste(DEFEND, "--nation", "Tiris", "--replace")
    assert standing(quiet) == [("Tiris", DEFEND)]


def test_the_same_words_next_turn_are_new_orders(quiet):
    for _ in range(2):
        quiet.paste(INVEST, "--nation", "Tiris")
        quiet.resolve("--yes")
    assert quiet.value("Provinces", "Tiris", "Cattle") == 12


def test_a_post_longer_than_a_cell_is_split_and_read_whole(local):
    local.retype("Orders", local.book.rows("Orders")[:1])
    post = "[b]" + f"The wolves cry aw{'o' * 400}.\n" * 125 + f"{DEFEND}[/b]\n{INVEST}"
    local.paste(post, "--nation", "Tiris")
    assert "".join(row["Order"] for row in local.table("Orders")) == post
    assert standing(local) == [("Tiris", DEFEND)]
    assert "longer than 100,000" in local.paste(post * 3, "--nation", "Tiris", status=1).said


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('Nation,Order,Sent\nTiris,"{0}, led by my Vampire",2027-01-19 18:30\n', "utf-8-sig"),
        ("sep=;\r\nPlayer;Orders;Sent;\r\nNightjar;{0}, led by my Vampire;19.01.2027 18:30;\r\n;;;\r\n", "cp1252"),
        ("Turn 1 orders\n\nSent\tnation \tORDER\n1/19/2027 6:30 PM\tTiris\t{0}, led by my Vampire\n", "utf-16"),
        ('Timestamp,Your nation,Your orders\n2027/01/19 8:30:00 PM GMT+2,Tiris,"{0},\nled by my Vampire"', "utf-8"),
    ],
)
def test_a_csv_as_excel_and_google_save_it(quiet, tmp_path, text, encoding):
    (path := tmp_path / "orders.csv").write_bytes(text.format(DEFEND).encode(encoding))
    for _ in range(2):
        quiet.run("import", path)
    assert standing(quiet) == [("Tiris", f"{DEFEND}, led by my Vampire")]
    assert quiet.table("Orders")[0]["Sent"] == "2027-01-19 18:30"


def test_a_csv_with_a_bad_row_imports_nothing(quiet, tmp_path):
    (path := tmp_path / "orders.csv").write_text(
        f"Nation,Order\nTiris,{DEFEND}\nArgues,Pass\nTiris,{INVEST}, led by me"
    )
    said = quiet.run("import", path, status=1).said
    assert 'orders.csv, row 3: "Argues" is neither a nation nor a player. Did you mean "Arges"?' in said
    assert "row 4: it has more cells" in said
    assert quiet.table("Orders") == []


def test_form_responses_are_collected_once_and_a_straggler_is_flagged(either):
    either.retype("Orders", either.book.rows("Orders")[:1])
    rows = [["Timestamp", "Your forum name", "Your orders"], [datetime(2027, 1, 19, 9), "nightjar", DEFEND]]
    rows.append([datetime(2027, 1, 19, 10), "Nightjar", INVEST])
    either.book.add_tab("Form Responses 1", rows)
    either.run("sync")
    either.resolve("--yes")
    assert [(row["Order"], row["Status"], row["Source"][:4]) for row in either.table("Orders")] == [
        (DEFEND, "done", "form"),
        (INVEST, "refused", "form"),
    ]
    assert INVEST not in either.post(1)
    assert either.book.rows("Form Responses 1") == rows
    either.add("Form Responses 1", dict(zip(rows[0], [datetime(2027, 1, 20, 2), "Wormwood", ARGES], strict=True)))
    assert "sent before the last turn resolved" in either.run("sync").said
    assert len(either.table("Orders")) == 3


def test_the_gm_can_reword_or_void_one_order_of_a_post(quiet):
    quiet.order("Tiris", f"{DEFEND}\nAttack Soara\n{INVEST}", **{"Read as": "2: attack Soara with the rest\n3: void"})
    quiet.order("Arges", "do the usual", **{"Read as": ARGES})
    assert standing(quiet) == [("Tiris", DEFEND), ("Tiris", "10 Cattle for Conquest of Soara"), ("Arges", ARGES)]
    quiet.resolve("--yes")
    assert f"{ARGES} † —" in quiet.post(1)
    assert quiet.post(1).lower().count("reworded by the gm") == 1
    assert "Voided by the GM" in quiet.post(1)


def test_receipts_and_the_reminder(quiet):
    quiet.edit("Provinces", "Soara", "Owner", "Arges")
    quiet.edit("Game", "Deadline", "Value", "2027-01-22 18:00")
    quiet.order("Tiris", "The bats are restless.\n7 Catle to Invest in Tiris\n9 Cattle for Conquest of Thracia")
    quiet.run("sync")
    for receipt in (quiet.post(1, "receipts/Tiris.txt"), quiet.text("Tiris"), quiet.run("check", status=3).said):
        for expected in ("7 Cattle, 8 left", "Catle", "It needs 9 Cattle, and you have 8 left", "Tiris is undefended"):
            assert expected in receipt
        assert 'Taken as prose: "The bats are restless."' in receipt
    reminder = quiet.post(1, "reminder.txt")
    assert ("Wormwood" in reminder, "Nightjar" in reminder, "Friday 2027-01-22 18:00 UTC" in reminder) == (
        True,
        False,
        True,
    )


def test_a_free_form_order_waits_for_a_ruling_and_the_dice_do_not_move(gm, samples):
    gm.order("Tiris", "GM: I poison the wells of Hotin")
    gm.order("Arges", "GM: I hold a ball")
    for _ in range(2):
        gm.resolve("--yes", status=3)
    assert [row["Question"] for row in gm.table("Rulings")] == ["I poison the wells of Hotin", "I hold a ball"]
    gm.type_in(
        "Rulings", {"D2": "The herds sicken.", "E2": "take 3 from Cattle of Hotn", "D3": "It is dull.", "F3": "nation"}
    )
    assert 'Rulings!E2: "take 3 from Cattle of Hotn": Provinces has no row "Hotn". Did you' in gm.resolve(status=1).said
    gm.book.set("Rulings", "E2", "take 3 from Cattle of Hotin; add 2 to Ghouls of Tiris")
    gm.resolve()
    assert (gm.value("Provinces", "Hotin", "Cattle"), gm.value("Nations", "Tiris", "Ghouls")) == (7, 3)
    assert "The herds sicken. (Cattle of Hotin went from 10 to 7" in gm.post(1)
    assert "+ 2 (a ruling) = 3" in gm.post(1)
    assert ("ball" in gm.post(1), "dull" in gm.post(1), "It is dull." in gm.post(1, "nations/Arges.txt")) == (
        False,
        False,
        True,
    )
    assert gm.text("Turn 1").partition("Rolls")[2].strip() == samples[1].text("Turn 1").partition("Rolls")[2].strip()
    gm.run("verify")


def test_questions_from_the_rules_are_asked_together_and_then_in_turn(gm, monkeypatch):
    def resolve(turn, usual=GAMES["nosferatu"].resolve):
        answers = [turn.ask(Question(nation, "Does it rain?")) for nation in ("Tiris", "Arges")]
        turn.wait_for_answers()
        turn.ask(Question("Tiris", f"How much does it matter that the answer was {answers[0]}?"))
        usual(turn)

    monkeypatch.setattr("sheetsgm.games.nosferatu.GAME", replace(GAMES["nosferatu"], resolve=resolve))
    assert len(gm.resolve("--yes", "--json", status=3).json["questions"]) == 2
    gm.type_in("Rulings", {"D2": "yes", "D3": "no"})
    gm.resolve(status=3)
    assert gm.book.get("Rulings", "C4") == "How much does it matter that the answer was yes?"
    gm.book.set("Rulings", "D4", "Not at all.")
    gm.resolve()
    assert "Not at all." in gm.post(1)


def test_a_ruling_for_the_gm_alone_reaches_no_player(gm):
    gm.add("Rulings", {"Nation": "Tiris", "Answer": "A spy has been planted.", "Audience": "GM"})
    gm.resolve()
    assert "A spy" in gm.text("Turn 1")
    assert "A spy" not in gm.post(1) + gm.post(1, "nations/Tiris.txt") + gm.text("Tiris")


def test_effects_can_add_and_remove_rows(gm):
    effects = "add row to Provinces: Province = Atlantis, Borders = Sulina, Histria, X = 1, Y = 2\n"
    effects += (
        "set Owner of Atlantis to Arges\nadd Cruel to Traits of Tiris\nremove Zoita the Lesser from Vampire names"
    )
    gm.add("Rulings", {"Answer": "An island rises.", "Effects": effects})
    gm.resolve()
    assert [gm.value("Provinces", "Atlantis", h) for h in ("Owner", "Cattle", "Borders")] == [
        "Arges",
        10,
        "Sulina, Histria",
    ]
    assert gm.value("Nations", "Tiris", "Traits") == "Conqueror, Slavemaster, Cruel"
    assert "Zoita" not in gm.text("Vampire names")
    gm.run("undo")
    assert ("Atlantis" in gm.text("Provinces"), "Zoita" in gm.text("Vampire names")) == (False, True)


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ("make Tiris win", "not one of the forms"),
        ("set Catle of Hotin to 3", 'Did you mean "Cattle"?'),
        ("set Cattle of Hotin to lots", "not a whole number"),
        ("take 11 from Cattle of Hotin", "Cattle cannot be -1"),
        ("set Owner of Hotin to Gondor", 'no nation "Gondor"'),
        ("remove Hotin from Provinces", 'no lordship "Hotin"'),
        ("add 1 to Cult of Tiris", "neither a number nor a list"),
    ],
)
def test_a_bad_effect_names_its_cell(gm, effect, cause):
    gm.add("Rulings", {"Effects": effect})
    (problem,) = gm.run("check", "--json", status=1).json["problems"]
    assert (problem["cell"], cause in problem["message"]) == ("Rulings!E2", True)


def test_the_gms_prose_opens_the_update_and_can_be_polished(gm):
    gm.add("Rulings", {"Question": "Update", "Answer": "[i]Dusk[/i] falls."})
    gm.resolve()
    assert gm.post(1).splitlines()[2] == "[i]Dusk[/i] falls."
    gm.play()
    gm.book.set("Rulings", "D2", "Night falls.")
    gm.run("post", "--turn", 1)
    assert ("Night falls." in gm.post(1), "falls" in gm.post(2)) == (True, False)


def test_standing_orders_repeat_until_cancelled(quiet):
    quiet.order("Tiris", "Every turn: invest the rest in Tiris", f"Every turn: {DEFEND}")
    quiet.resolve("--yes")
    quiet.resolve("--yes", status=3)  # they do not count as somebody having sent anything
    quiet.order("Arges", "Pass")
    assert "Tiris" not in quiet.resolve("--yes", "--json").json["missing"]
    assert quiet.value("Provinces", "Tiris", "Cattle") == 14  # 10 of 15 Cattle, then 12 of 17
    quiet.order("Tiris", f"Cancel standing order: {DEFEND}")
    quiet.resolve("--yes")
    assert quiet.value("Provinces", "Tiris", "Cattle") == 17  # all 19
    quiet.order("Tiris", "Cancel standing orders")
    quiet.resolve("--yes")
    assert (quiet.value("Provinces", "Tiris", "Cattle"), quiet.table("Standing orders")) == (17, [])


def test_an_absentee_is_replaced_from_the_waiting_list_and_the_heir_is_briefed(gm):
    gm.rule("Missed turns that lose a seat", 2)
    gm.add("Waiting list", {"Player": "Zed"}, {"Player": "Abe"})
    gm.resolve()
    for missed in (1, 0):
        for nation in ("Arges", "Bihor", "Fagaras", "Iasi", "Vrancea"):
            gm.order(nation, "Pass")
        gm.resolve("--yes")
        assert gm.value("Nations", "Tiris", "Missed") == missed
    assert (gm.value("Nations", "Tiris", "Player"), gm.table("Waiting list")) == (
        "Zed",
        [{"Player": "Abe", "Place": 2}],
    )
    assert "Zed takes over" in gm.post(3)
    assert "Turn 1: Tiris takes Soara" in gm.post(3, "briefings/Tiris.txt")


def test_teams_and_a_player_with_two_nations(quiet):
    quiet.edit("Nations", "Arges", "Player", "Wormwood, Nightjar")
    quiet.run("sync")
    assert "Nightjar" in quiet.post(1, "briefings/Arges.txt")
    said = quiet.paste(f"--- Nightjar ---\nOrders for Arges:\n{ARGES}\n--- Nightjar ---\n{DEFEND}").said
    assert "Nightjar plays Arges and Tiris" in said
    quiet.paste(f"--- Nightjar ---\n{DEFEND}", "--nation", "Tiris")
    assert standing(quiet) == [("Arges", ARGES), ("Tiris", DEFEND)]


def test_a_bot_stands_in_until_the_player_turns_up(quiet):
    quiet.run("bots", "--nation", "Tiris")
    assert {nation for nation, _ in standing(quiet)} == {"Tiris"}
    quiet.paste(DEFEND, "--nation", "Tiris")
    assert standing(quiet) == [("Tiris", DEFEND)]


@pytest.mark.parametrize(
    ("late_orders", "first", "second"), [("accept", 11, 11), ("refuse", 10, 10), ("next turn", 10, 11)]
)
def test_what_happens_to_late_orders(quiet, late_orders, first, second):
    quiet.rule("Late orders", late_orders)
    quiet.edit("Game", "Deadline", "Value", datetime(2027, 1, 19, 18))
    quiet.order("Tiris", INVEST, Sent="2027-01-19 18:16")
    quiet.order("Arges", "5 Cattle to Invest in Arges", Sent="2027-01-19 18:15")
    assert "sent after the deadline" in quiet.resolve("--yes").said
    assert [quiet.value("Provinces", name, "Cattle") for name in ("Tiris", "Arges")] == [first, 11]
    assert "due by Tuesday 2027-01-26 18:00 UTC" in quiet.post(1)
    quiet.resolve("--yes", "--turn", 2)
    assert quiet.value("Provinces", "Tiris", "Cattle") == second


COMMON_RULES = {
    "Submission that stands": "last",
    "Late orders": "accept",
    "Grace minutes": 90,
    "Time zone": "UTC-3",
    "Days between deadlines": 3,
    "Forgive misspellings": "no",
    "Missed turns that lose a seat": 1,
    "Turn tabs kept": 1,
}


def test_changing_any_common_rule_changes_the_game(quiet, tmp_path):
    of_the_watcher = {"Resolve by itself", "Hours before the deadline to remind"}
    assert COMMON_RULES.keys() | of_the_watcher == {field.header for field in fields(HouseRules).values()}
    quiet.rule("Late orders", "refuse")
    quiet.resolve("--yes", "--turn", 1)
    quiet.edit("Game", "Deadline", "Value", "2027-01-21 18:00")
    quiet.order("Tiris", INVEST, Source="post #0000000001")
    quiet.order("Tiris", DEFEND, Source="post #0000000002")
    quiet.order("Arges", "5 Cattle to Invest in Arges", Sent="2027-01-21 19:00 UTC")
    quiet.order("Iasi", "4 Catle to Invest in Iasi")

    def outcome(name):
        gm = quiet.copy(tmp_path / name)
        if name in COMMON_RULES:
            gm.rule(name, COMMON_RULES[name])
        gm.resolve("--yes")
        return gm.state(), gm.book.titles()

    usual = outcome("usual")
    assert [name for name in COMMON_RULES if outcome(name) == usual] == []


def test_the_week_in_the_manual(tmp_path, monkeypatch):
    """Runs the page: its files, its edits to the workbook, its commands, and the output that it shows."""
    monkeypatch.chdir(tmp_path)
    gm, said = Gm(tmp_path / "my-game"), ""
    steps = re.findall(
        r"^```(\w+) ?(.*)\n((?s:.*?))^```|^In the `(\w+)` tab.*\n\n((?:\|.*\n)+)",
        (DOCS / "week.md").read_text("utf-8"),
        re.M,
    )
    for kind, name, body, tab, table in steps:
        if tab:
            header, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines())
            for row in (dict(zip(header, cells, strict=True)) for cells in rows):
                gm.book.set(tab, row["Cell"], row["Type this"]) if "Cell" in row else gm.add(tab, row)
        elif kind == "text":
            Path(name).write_text(body, "utf-8")
        elif kind == "sh":
            for command, *arguments in map(shlex.split, body.splitlines()):
                monkeypatch.chdir(arguments[0]) if command == "cd" else (said := run(*arguments, status=None).said)
        else:
            shown = " ".join((Path(name).read_text("utf-8") if name else said).split())
            assert [line for line in body.splitlines() if " ".join(line.split()) not in shown] == []
    assert gm.value("Game", "Turn") == 2


@pytest.mark.parametrize("how", ["replaced", "late", "no order", "no nation", "reworded badly"])
def test_a_message_that_was_not_played_stays_out_of_the_update(quiet, how):
    message = "Between us, I mean to betray Wormwood."
    if how == "replaced":
        quiet.paste(f"{message}\n{INVEST}", "--nation", "Tiris", "--replace")
        quiet.paste(DEFEND, "--nation", "Tiris", "--replace")
    elif how == "late":
        quiet.rule("Late orders", "refuse")
        quiet.edit("Game", "Deadline", "Value", "2027-01-19 12:00")
        quiet.order("Tiris", f"{message}\n{INVEST}", Sent="2027-01-20 09:00")
    else:
        columns = {"Read as": "Attack Soara"} if how == "reworded badly" else {}
        quiet.order("Atlantis" if how == "no nation" else "Tiris", message, **columns)
    quiet.resolve("--yes")
    assert ("betray" in quiet.post(1), INVEST in quiet.post(1), "A message" in quiet.post(1)) == (False, False, True)


def test_errata_admit_to_a_private_change_and_do_not_show_it(tmp_path, google):
    gm = Gm.start(tmp_path, google, "--sample", game="low-conquers-high")
    gm.resolve()
    gm.run("undo")
    gm.resolve()
    assert "Nothing came out differently" in gm.post(1, "errata.txt")
    gm.run("undo")
    gm.order(nation := gm.table("Orders")[0]["Nation"], "Pass")
    gm.resolve()
    errata = gm.post(1, "errata.txt")
    assert ("not public came out differently" in errata, "Nothing" in errata, nation in errata) == (True, False, False)
