"""undo, verify, the secret, and moving a game."""

import os

import pytest

from sheetsgm.commands import verify
from sheetsgm.games.nosferatu import conquest
from tests.support.gm import SECRET, File, Gm, run


@pytest.mark.slow
def test_undo_can_be_repeated_and_the_turns_come_out_the_same_again(either):
    start, tabs = either.state(), either.everything()
    either.resolve()
    middle = either.state()
    either.play()
    end, post = either.state(), either.post(2)
    either.order("Tiris", "Pass")
    either.run("undo")
    assert either.state() == middle
    either.run("undo")
    assert either.state() == start
    assert either.book.titles() == list(tabs)
    assert either.table("Standings") == []
    assert {row["Status"] for row in either.table("Orders")} == {None}
    assert either.table("Orders")[-1]["Turn"] == 3
    assert "nothing to undo" in either.run("undo", status=1).said
    either.resolve()
    either.resolve()
    assert (either.state(), either.post(2)) == (end, post)
    assert "Nothing came out differently" in either.post(2, "errata.txt")
    either.run("verify")


@pytest.mark.whole
def test_undo_keeps_later_edits_and_shows_conflicts_first(gm):
    gm.resolve()
    gm.edit("Provinces", "Hotin", "Cattle", 17)
    cell = gm.edit("Provinces", "Tiris", "Cattle", 25)
    gm.book.reverse_rows("Provinces")
    before = gm.everything()
    assert "Cattle of Tiris has been set to 25 since, and goes back to 10" in gm.run("undo", status=3).said
    assert gm.everything() == before
    gm.run("undo", "--yes")
    assert [gm.value("Provinces", name, "Cattle") for name in ("Hotin", "Tiris")] == [17, 10]
    (backup,) = (gm.folder / "backups").glob("*before-undo-1*")
    assert [row[2] for row in File(backup).rows("Provinces") if row[0] == "Tiris"] == [25]
    gm.resolve()
    assert "Cattle of Hotin | 10 | 17" in gm.text("Turn 1")
    assert cell not in gm.text("Turn 1")


def test_correcting_one_order_changes_only_what_depends_on_it(gm):
    gm.resolve()
    before = gm.table("Provinces")
    gm.run("undo")
    gm.book.set("Orders", "D3", "void")
    gm.resolve()
    assert [now["Province"] for was, now in zip(before, gm.table("Provinces"), strict=True) if was != now] == ["Tiris"]
    errata = gm.post(1, "errata.txt")
    assert "Raise a Ghoul in Tiris" in errata
    assert "Cattle of Tiris is 10, not 9" in errata
    assert "Soara" not in errata


def test_a_reroll_is_new_dice_and_is_announced(gm):
    gm.resolve()
    rolls = gm.text("Turn 1").partition("Rolls")[2]
    gm.run("undo", "--reroll")
    gm.resolve()
    assert gm.text("Turn 1").partition("Rolls")[2] != rolls
    assert "rerolled" in gm.post(1)
    assert "warning" not in gm.run("verify").said


def test_an_override_is_announced_and_a_wrong_one_names_its_cell(gm):
    gm.add("Rulings", {"Question": "Roll: Soara: attack by Tirs", "Answer": 11})
    assert 'Rulings!C2: this turn has no roll "Soara: attack by Tirs". Did you mean' in gm.resolve(status=1).said
    gm.book.set("Rulings", "C2", "roll: soara: attack by tiris")
    assert "Rulings!D2" in gm.resolve(status=1).said
    gm.book.set("Rulings", "D2", 1)
    gm.resolve()
    assert 'overrode the roll "Soara: attack by Tiris": 1 in place of' in gm.post(1)


def test_verify_uses_the_rules_of_the_time_and_needs_no_secret(gm):
    gm.resolve()
    gm.rule("Ghoul strength", 9)
    gm.play()
    gm.rule("Battle die", 2)
    (gm.folder / "secret.key").unlink()
    gm.book.set("Orders", "C2", "1 Cattle for Conquest of Soara")
    said = gm.run("verify").said
    assert "2 of 2 turns" in said
    assert "Orders!C2" in said


def test_verify_names_the_first_difference_unless_a_rule_was_corrected_since(gm, monkeypatch):
    gm.resolve()
    monkeypatch.setattr(conquest, "pillaged", lambda *arguments: 1)
    assert "turn 1: Cattle of Muscel in Provinces is recorded as" in gm.run("verify", status=1).said
    monkeypatch.setattr(verify, "__version__", "99")
    assert "may have corrected a rule" in gm.run("verify").said


def test_a_tampered_record_is_found_and_a_lost_one_survived(gm):
    gm.resolve()
    gm.book.set("_Record", "B4", gm.book.get("_Record", "B3"))
    assert "_Record!B4: the record of turn 1 has been changed" in gm.run("verify", status=1).said
    gm.book.delete_tab("_Record")
    gm.play()
    assert "1 of 1 turn" in gm.run("verify").said


def test_the_turn_and_the_commitment_cannot_be_quietly_put_back(gm):
    gm.resolve()
    cells = gm.edit("Game", "Turn", "Value", 1), gm.edit("Game", "Dice commitment", "Value", "0" * 64)
    said = gm.resolve(status=1).said
    assert all(cell in said for cell in cells)


@pytest.mark.parametrize("their_secret", [None, "not the one"])
@pytest.mark.slow
def test_a_co_gm_without_the_secret_can_do_all_but_roll(linked, google, tmp_path, their_secret):
    linked.resolve()
    before, other = linked.everything(), Gm(tmp_path / "other", linked.book)
    run("new", other.folder, "--sample", "--sheet", linked.book.url, "--credentials", google.key_file)
    assert linked.everything() == before
    if their_secret:
        (other.folder / "secret.key").write_text(their_secret, "utf-8")
    other.run("post")
    assert other.post(1) == linked.post(1)
    other.run("undo")
    other.paste("[b]Pass[/b]", "--nation", "Arges")
    other.run("check")
    assert "secret show" in other.resolve(status=1).said
    other.run("secret", "set", "wrong again", status=1)
    other.run("secret", "set", stdin=SECRET + "\n")
    other.resolve()


def test_a_lost_secret_is_replaced_and_players_are_told(gm):
    gm.resolve()
    (gm.folder / "secret.key").unlink()
    gm.run("secret", "reset")
    gm.play()
    assert "reset the dice secret" in gm.post(2)
    assert "warning" not in gm.run("verify").said
    assert os.name == "nt" or (gm.folder / "secret.key").stat().st_mode & 0o777 == 0o600


def test_a_typed_secret_gives_the_same_game_anywhere(tmp_path):
    for name, secret in (("a", "bats"), ("b", "bats"), ("c", "rats")):
        run("new", tmp_path / name, "--secret", secret)
    a, b, c = (Gm(tmp_path / name).value("Game", "Dice commitment") for name in "abc")
    assert a == b != c


@pytest.mark.slow
def test_a_game_moves_to_google_and_back_with_its_record(local, google, tmp_path):
    local.book.add_tab("Lore", [["mine", 3]])
    local.resolve()
    stayed, sheet = local.copy(tmp_path / "stayed"), google.new_sheet()
    stayed.play()
    local.run("link", sheet.url, "--credentials", google.key_file)
    online = Gm(local.folder, sheet)
    online.play()
    assert "Hand edits" not in online.text("Turn 2")
    assert local.value("Game", "Turn") == 2
    local.run("link", sheet.url, status=1)
    local.run("export", "game.xlsx", "--use")
    assert local.state() == stayed.state()
    assert local.book.rows("Lore") == [["mine", 3]]
    assert "2 of 2 turns" in local.run("verify").said
    local.run("undo")
    assert local.value("Game", "Turn") == 2


def test_doctor_finds_each_fault_in_turn(linked, google):
    before = linked.everything()
    said = linked.run("doctor").said
    assert "Everything is in order" in said
    assert "can read all of it" in said
    assert linked.everything() == before
    (linked.folder / "secret.key").unlink()
    linked.book.role = "reader"
    said = linked.run("doctor", status=1).said
    assert "view-only" in said
    assert "secret is missing" in said
    linked.book.role = None
    assert f"not shared with {google.address}" in linked.run("doctor", status=1).said


def test_a_sign_in_is_asked_for_when_there_is_no_key(google, tmp_path, monkeypatch):
    monkeypatch.setattr("sheetsgm.campaign.folder.token_file", lambda: tmp_path / "token.json")
    assert "sheetsgm login" in run("new", tmp_path / "game", "--sheet", google.new_sheet().url, status=1).said
