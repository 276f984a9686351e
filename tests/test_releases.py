"""What earlier releases left on GMs' disks. Never regenerate `samples/`."""

import re
import runpy
import shutil
from pathlib import Path

import pytest

from sheetsgm.games import GAMES
from tests.support.gm import SECRET, Gm, run

SAMPLES = Path(__file__).parent / "samples"
RELEASE = SAMPLES / "release-1.0.0"  # three turns played, of which the second was undone once, and a fourth queued
CHECKABLE = re.compile(r"[0-9a-f]{64}|= \d+|rolls [\d ]+")


def opened(name, tmp_path):
    gm = Gm(shutil.copytree(RELEASE / name, tmp_path / name))
    (gm.folder / "secret.key").write_text(SECRET, "utf-8")
    return gm


def assert_verifies(gm, turns):
    """A turn replays as recorded, unless a rule has been corrected since."""
    said = gm.run("verify").said
    assert f"{turns - said.count('may have corrected a rule since')} of {turns} turns" in said
    assert "Hand edit" not in said


@pytest.mark.parametrize("game_id", GAMES)
def test_a_bare_workbook_of_format_1_opens_whole(game_id, tmp_path):
    shutil.copy(SAMPLES / "format-1" / f"{game_id}.xlsx", tmp_path / "game.xlsx")
    (tmp_path / "sheetsgm.toml").write_text('workbook = "game.xlsx"', "utf-8")
    (tmp_path / "secret.key").write_text(SECRET, "utf-8")
    gm = Gm(tmp_path)
    assert_verifies(gm, 2)
    gm.run("undo")
    assert gm.resolve("--json", "--yes").json["turn"] == 2


@pytest.mark.parametrize("name", [*GAMES, "own-game", "own-templates"])
@pytest.mark.slow
def test_a_campaign_can_be_posted_played_on_and_undone(name, tmp_path):
    gm = opened(name, tmp_path)
    posted, state = gm.post(3), gm.state()
    shutil.rmtree(gm.folder / "out")
    assert_verifies(gm, 3)
    gm.run("post", "--turn", "3")
    if name == "own-templates":
        assert gm.post(3) == posted
    else:  # our templates have changed, but nothing that could be checked is gone
        parts = (path.read_text("utf-8") for path in (gm.folder / "out" / "turn-003").glob("update*.txt"))
        assert set(CHECKABLE.findall(posted)) <= set(CHECKABLE.findall("".join(parts)))
    report = gm.resolve("--json").json
    assert (report["turn"], report["resolved"], report["problems"]) == (4, True, [])
    gm.run("undo")
    assert gm.table("Provinces") == Gm(RELEASE / name).table("Provinces")
    gm.run("undo")
    assert gm.value("Game", "Turn") == 3
    assert gm.state() != state


def test_copied_templates_are_still_used(tmp_path):
    gm = opened("own-templates", tmp_path)
    gm.resolve()
    assert "Deeds of darkness" in gm.post(4)
    assert gm.post(4, "nations/Tiris.txt").startswith("For the eyes of Tiris alone.")


def test_an_own_game_passes_its_tests_and_keeps_its_ways_of_reading(tmp_path):
    gm = opened("own-game", tmp_path)
    assert ", 0 failed" in run("-C", gm.folder, "games", "test", "salt-war").said
    gm.retype("Orders", gm.book.rows("Orders")[:1])
    gm.order("Holmes", "2 > Fen", "build walls at Holm (ooc: not sure)", "! mischief")
    orders = gm.orders()
    assert [order["reading"] for order in orders] == ["Attack Fen with 2 Gold", "Fortify Holm", None]
    assert "Fortify Ash" in orders[2]["reason"]


def test_a_program_on_the_api_prints_what_it_did(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["script.py", str(opened("nosferatu", tmp_path).folder)])
    runpy.run_path(str(RELEASE / "script.py"))
    assert capsys.readouterr().out == (RELEASE / "script-output.txt").read_text("utf-8")


def test_a_homebrew_with_its_own_map_can_be_posted_played_on_and_undone(tmp_path):
    gm = Gm(shutil.copytree(SAMPLES / "release-1.1.0" / "homebrew", tmp_path / "game"))
    (gm.folder / "secret.key").write_text(SECRET, "utf-8")
    assert_verifies(gm, 2)
    gm.run("post", "--turn", 2)
    assert "Turn 2" in gm.post(2)
    before = gm.table("Nations")
    assert gm.resolve("--json").json["problems"] == []
    gm.run("undo")
    assert gm.table("Nations") == before


def test_an_own_game_may_have_had_an_email_column_of_its_own(tmp_path):
    home = opened("own-game", tmp_path).folder
    code = home / "games" / "salt-war" / "game.py"
    column = '\n    contact: Annotated[str, kit.Column("Email", optional=True)] = ""'
    code.write_text(code.read_text("utf-8").replace("(kit.Nation):", "(kit.Nation):" + column), "utf-8")
    shutil.copytree(home / "games", tmp_path / "next" / "games")
    gm = Gm.start(tmp_path / "next", None, "--sample", game="salt-war")
    assert gm.book.rows("Nations")[0].count("Email") == 1
    gm.resolve()


def test_a_turn_that_is_played_again_has_no_errata_for_our_own_new_wordings(tmp_path):
    gm = opened("nanes2", tmp_path)
    gm.retype("Orders", [row for row in gm.book.rows("Orders") if row[0] is not None])
    gm.run("undo")
    gm.resolve()
    assert "no longer orders" not in gm.post(3, "errata.txt")


def test_a_newspaper_is_printed_in_the_same_words_again(tmp_path):
    gm = Gm(shutil.copytree(SAMPLES / "release-1.2.0" / "varna", tmp_path / "game"))
    (gm.folder / "secret.key").write_text(SECRET, "utf-8")
    assert_verifies(gm, 2)
    posted = gm.post(2)
    gm.run("post", "--turn", 2)
    assert gm.post(2) == posted
    gm.run("undo")
    gm.resolve()
    assert gm.post(2) == posted
