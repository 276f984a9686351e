"""The main job: new, check, sync, bots and sync-and-resolve."""

import hashlib
import hmac
import os
import re
import subprocess
import sys
from itertools import islice

import bbcode
import pytest

from sheetsgm.campaign import defaults
from sheetsgm.games import GAMES
from sheetsgm.trials.bot_games import in_place
from sheetsgm.workbook.grid import a1
from tests.support.gm import SECRET, Gm, run

NEWCOMER = {"Nation": "Nightfall", "Player": "Newt", "Color": "Pink", "Cult": "llelith", "Vampire": "Dame Oana"}
NEWCOMER |= {"Traits": "just; defender", "Lordship": "hotin"}


@pytest.mark.whole
def test_a_turn_writes_state_results_tabs_and_posts(either):
    either.add("Rulings", {"Question": "Roll: Soara: attack by Tiris", "Answer": 6})
    either.add("Rulings", {"Question": "Roll: Soara: defense against Tiris", "Answer": 4})
    either.edit("Nations", "Tiris", "CV", 5)
    said = either.resolve().said

    assert (either.value("Provinces", "Soara", "Owner"), either.value("Provinces", "Soara", "Cattle")) == ("Tiris", 5)
    assert (either.value("Provinces", "Tiris", "Cattle"), either.value("Nations", "Tiris", "Ghouls")) == (9, 1)
    assert either.value("Game", "Turn") == 2
    first = either.table("Orders")[0]
    sums = "15+7+2+6 = 30 against 10+4 = 14"  # Cattle, CV with Viy's 2, Conqueror, the die
    assert (first["Turn"], first["Status"], first["Result"]) == (1, "done", f"Conquered, {sums}.")
    assert sums in either.text("Turn 1")
    assert sums in either.post(1)
    assert [row[0] or "" for row in either.book.rows("Turn 1 Posts")] == either.post(1).splitlines()
    assert "15 - 1 (Ghoul raised in Tiris) + 5 (took Soara) = 19" in either.text("Tiris")
    assert "19 = 14 from lordships + 5 Slavemaster" in either.post(1, "nations/Tiris.txt")
    assert {"Turn": 1, "Nation": "Tiris", "Cattle": 19, "Lordships": 2, "Ghouls": 1} in either.table("Standings")
    assert "update.txt" in said
    assert re.search(r"Cattle\nTurn +0 +1\n(.*\n)*?Tiris +15 +19\n", either.run("standings").stdout)
    assert list((either.folder / "backups").glob("*before-turn-1*.xlsx"))


@pytest.mark.slow
def test_both_stores_give_the_same_game(local, linked):
    for gm in (local, linked):
        gm.resolve()
        gm.play(2)
    assert local.state() == linked.state()
    assert local.table("Orders") == linked.table("Orders")
    assert local.post(3) == linked.post(3)
    assert local.text("Tiris").strip() == linked.text("Tiris").strip()


@pytest.mark.parametrize("newcomers", [0, 20])
def test_a_turn_is_five_requests_and_one_write(linked, google, newcomers):
    free = [row["Province"] for row in linked.table("Provinces") if not row["Owner"]][:newcomers]
    linked.add("Nations", *(NEWCOMER | {"Nation": f"Realm of {name}", "Lordship": name} for name in free))
    linked.play()
    linked.run("bots")
    before = len(google.requests)
    linked.resolve()
    assert [request.method for request in google.requests[before:]] == ["GET", "GET", "GET", "POST", "GET"]


def test_check_and_a_dry_run_write_nothing_and_the_dry_run_is_true(local):
    before = local.book.path.read_bytes()
    local.run("check")
    dry = local.resolve("--dry-run", "--json").json
    assert local.book.path.read_bytes() == before
    assert not (local.folder / "out" / "turn-001").exists()
    assert dry["orders"] == local.resolve("--json").json["orders"]


def test_check_gives_the_documented_json_and_no_dice(quiet):
    quiet.order("tiris", "attack soara w/ 12", "99 Cattle for Defense of Tiris")
    report = quiet.run("check", "--json", status=3).json
    assert (report["turn"], report["missing"]) == (1, ["Arges", "Bihor", "Fagaras", "Iasi", "Vrancea"])
    assert report["orders"][0] == {
        "cell": "Orders!C2",
        "nation": "Tiris",
        "text": "attack soara w/ 12",
        "status": "ok",
        "reading": "12 Cattle for Conquest of Soara",
        "reason": None,
        "result": None,
    }
    assert report["orders"][1]["reason"] == "It needs 99 Cattle, and you have 3 left."


def test_running_twice_plays_no_empty_turn(local):
    local.resolve()
    before = local.book.path.read_bytes()
    assert "Nobody has sent" in local.resolve(status=3).said
    local.resolve("--yes", status=3)
    assert "has been resolved" in local.resolve("--yes", "--turn", 1, status=1).said
    assert local.book.path.read_bytes() == before
    local.resolve("--yes", "--turn", 2)
    assert local.value("Game", "Turn") == 3


def test_missing_and_unreadable_orders_hold_the_turn_and_illegal_ones_do_not(gm):
    gm.order("Tiris", "5 Cattle for Conquest of Hotin", "Defend Tiris with 5 if Arges attacks")
    gm.resolve("--dry-run")
    gm.order("Arges", "Attack Valcea")
    assert "Orders!C13" in gm.resolve(status=3).said
    assert gm.value("Game", "Turn") == 1
    gm.resolve("--yes")
    assert [row["Status"] for row in gm.table("Orders")[-3:]] == ["refused", "refused", "unreadable"]
    assert "Hotin borders none of your lordships" in gm.post(1)


def test_broken_state_lists_every_problem_and_writes_nothing(either):
    owner = either.edit("Provinces", "Soara", "Owner", "Tirris")
    cattle = either.edit("Provinces", "Hotin", "Cattle", "12ish")
    cult = either.edit("Nations", "Arges", "Cult", "Giorgos")
    either.add("Provinces", {"Province": "SCYTHIA"})
    either.book.set("Nations", "I1", "Ghools")
    either.book.delete_tab("Rulings")
    before = either.everything()
    problems = {p["cell"]: p["message"] for p in either.resolve("--json", status=1).json["problems"]}
    assert problems[owner] == 'there is no nation "Tirris". Did you mean "Tiris"?'
    assert problems[cattle] == '"12ish" is not a whole number. Type a whole number from 0 up.'
    assert 'Did you mean "Giorgios"?' in problems[cult]
    assert "is also in Provinces!A" in problems["Provinces!A68"]
    assert 'no column "Ghouls"' in problems["Nations!I1"]
    assert 'no tab "Rulings"' in problems["Rulings"]
    assert either.everything() == before


def test_a_new_player_needs_one_row(tmp_path):
    gm = Gm.start(tmp_path / "game")
    assert len(gm.table("Provinces")) == 66
    assert {row["Cattle"] for row in gm.table("Provinces")} == {10}
    gm.add("Nations", NEWCOMER)
    gm.run("sync")
    (row,) = gm.table("Nations")
    assert (row["Tier"], row["Ghouls"], row["CV"] in (5, 6, 7)) == ("Nosferatu", 0, True)
    assert gm.value("Provinces", "Hotin", "Owner") == "Nightfall"
    assert "Dame Oana" in gm.text("Nightfall")
    before = gm.book.path.read_bytes()
    gm.run("sync")
    assert gm.book.path.read_bytes() == before


def test_set_up_is_the_same_with_and_without_sync(gm, tmp_path):
    gm.add("Nations", NEWCOMER)
    gm.order("Nightfall", "10 Cattle for Conquest of Dorohoi, led by Oana")
    twin = gm.copy(tmp_path / "twin")
    twin.run("sync")
    for each in (gm, twin):
        each.resolve()
    assert (gm.state(), gm.post(1)) == (twin.state(), twin.post(1))


def test_players_text_stays_text(either):
    texts = ["=1+1", "+2 infantry", "'tis war", "[url=http://x]@everyone[/url] [evil]"]
    texts.append("Attack Soara with @everyone [evil] {{ title }}")
    either.order("Tiris", *texts)
    either.edit("Nations", "Tiris", "Vampire", "=HYPERLINK(1)")
    either.resolve("--yes")
    assert [row["Order"] for row in either.table("Orders")[-5:]] == texts
    for tab in ("Turn 1", "Tiris"):
        cells = ((a1((r, c)), value) for r, row in enumerate(either.book.rows(tab)) for c, value in enumerate(row))
        echoes = [address for address, value in cells if str(value).startswith(("=", "+2 inf"))]
        assert len(echoes) >= 2
        assert not any(either.book.formula(tab, address) for address in echoes)
    html = bbcode.Parser(replace_links=False).format(either.post(1))
    assert "<a " not in html
    assert "@everyone" not in html
    assert "{{ title }}" in html


@pytest.mark.parametrize(
    ("name", "title"),
    [("Orders", "Nation Orders"), ("Con", "_Con"), ("A/B", "A-B"), ("Turn 1", "Nation Turn 1"), ("Notes", "Notes (2)")],
)
def test_awkward_nations_get_safe_tabs_and_files(gm, name, title):
    gm.book.add_tab("Notes", [["mine"]])
    gm.add("Nations", NEWCOMER | {"Nation": name})
    gm.resolve("--yes")
    assert "Dame Oana" in gm.text(title)
    assert gm.book.rows("Notes") == [["mine"]]
    assert len(list((gm.folder / "out/turn-001/nations").iterdir())) == 7


def test_victory_ends_the_game(gm):
    for name in [row["Province"] for row in gm.table("Provinces") if not row["Owner"]][:20]:
        gm.edit("Provinces", name, "Owner", "Tiris")
    gm.edit("Game", "Turn", "Value", 9)
    assert gm.resolve("--json").json["winner"] == "Tiris"
    assert "Count Dragomir of Tiris is the Eternal Imperator" in gm.post(9)
    assert "The game is over" in gm.resolve("--yes", "--turn", 10, status=1).said
    gm.run("undo")
    assert gm.value("Game", "Winner") is None


def test_bots_reach_every_part_of_the_game():
    game = GAMES["nosferatu"]
    rules = defaults.rules_of(game).value
    games = (in_place(game, defaults.starting_world(game, rules, sample=True).world, rules, seed) for seed in "abc")
    turns = [turn for turns in games for turn in islice(turns, 20)]
    told = "\n".join(str(event) for turn in turns for _, event in turn.events)
    for milestone in (r"takes \w+ from \w+", r"\d Ghoul \+", "meets the Second Death", "declares a Principality"):
        assert re.search(milestone, told)


def test_a_game_goes_on_and_keeps_its_last_three_turn_tabs(gm):
    gm.play(turn := 4)
    kept = [title for title in gm.book.titles() if re.fullmatch(r"Turn \d+", title)]
    assert kept == [f"Turn {number}" for number in range(turn, turn - 3, -1)]
    assert len(gm.table("Standings")) == 6 * turn
    assert f"{turn} of {turn} turns" in gm.run("verify").said


def test_a_player_can_check_the_dice_without_our_code(gm):
    promised = re.search(r"[0-9a-f]{64}", gm.post(0))[0]
    gm.edit("Game", "Public value", "Value", "lottery 4 8 15")
    gm.resolve()
    seed = re.search(r"dice seed: (\w+)", gm.post(1))[1]
    assert hashlib.sha256(seed.encode()).hexdigest() == promised
    digest = hmac.new(f"{seed}|lottery 4 8 15".encode(), b"Soara: attack by Tiris", "sha256").hexdigest()
    assert f"{1 + int(digest, 16) % 10} | Soara: attack by Tiris" in gm.text("Turn 1")
    assert gm.value("Game", "Public value") is None
    assert SECRET not in str({title: gm.book.rows(title) for title in gm.book.titles(hidden=True)})


def test_a_broken_template_costs_no_turn(gm):
    (gm.folder / "templates" / "update.j2").write_text("Hello\n{{ nonsense }}", "utf-8")
    assert "update.j2, line 2" in gm.resolve().said
    assert "The night's battles" in gm.post(1)
    (gm.folder / "templates" / "update.j2").write_text("Turn {{ turn | bold }}", "utf-8")
    gm.run("post")
    assert gm.post(1) == "Turn [b]1[/b]\n"


def test_a_long_update_is_split(gm):
    gm.add("Rulings", {"Question": "Update", "Answer": "\n\n".join(["The night was long. " * 50] * 12)})
    gm.resolve()
    gm.run("post", "--forum", "xenforo")
    parts = gm.post(1), gm.post(1, "update-2.txt")
    assert all(len(part) <= 10_000 and part.count("[b]") == part.count("[/b]") for part in parts)
    assert "".join(parts).count("The night was long.") == 600


def test_new_never_overwrites(local, google, tmp_path):
    before = local.book.path.read_bytes()
    run("new", local.folder, status=1)
    run("demo", local.folder, status=1)
    assert local.book.path.read_bytes() == before
    sheet = google.new_sheet()
    sheet.add_tab("orders", [["mine"]])
    run("new", tmp_path / "other", "--sheet", sheet.url, "--credentials", google.key_file, status=1)
    assert sheet.titles() == ["Sheet1", "orders"]


def test_wrong_usage_and_wrong_places(tmp_path):
    run("sync-and-resolve", "--turn", "soon", status=2)
    assert "no campaign" in run("check", "-C", tmp_path, status=1).said
    assert "no campaign" in run("check", "--json", "-C", tmp_path, status=1).json["problems"][0]["message"]
    assert 'Did you mean "nosferatu"?' in run("new", tmp_path / "x", "--game", "nosferato", status=1).said
    (tmp_path / "sheetsgm.toml").write_text('credentials = "C:\\Users\\key.json"', "utf-8")
    assert "single quotes" in run("check", "-C", tmp_path, status=1).said


def test_demo_plays_on_in_a_real_process_with_an_ascii_console(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    for turn in (1, 2):
        command = [sys.executable, "-m", "sheetsgm", "demo", str(tmp_path / "Țara mea")]
        done = subprocess.run(command, capture_output=True, env=environment, check=True)
        assert f"Turn {turn} is resolved".encode() in done.stdout


def test_same_as_last_turn_repeats_the_orders_that_were_allowed_and_replays(local):
    local.retype("Orders", local.book.rows("Orders")[:1])
    local.order("Tiris", "Invest 4 in Tiris, defend with 3", "Attack Soara with 900")
    local.resolve("--yes")
    local.order("Tiris", "Same as last turn, please")
    local.order("Arges", "same as last turn")
    orders = [(order["nation"], order["reading"]) for order in local.orders()]
    assert orders == [
        ("Tiris", "4 Cattle to Invest in Tiris"),
        ("Tiris", "3 Cattle for Defense of Tiris"),
        ("Arges", None),
    ]
    local.resolve("--yes")
    assert "2 of 2 turns" in local.run("verify").said
