"""A homebrew in a real workbook, on both stores."""

import pytest

from tests.homebrew.support import WHOLE_GAME, Sheet, type_in
from tests.support.gm import Gm, briskly, run
from tests.support.sheets_server import Google


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homebrew")
    with briskly(), Google.running(folder) as google:
        gms = [Gm.start(folder / str(n), store, game="homebrew") for n, store in enumerate((None, google))]
        for gm in gms:
            type_in(gm, Sheet.of(WHOLE_GAME).edit("Sequence", "Fortune", Only_if="no")).run("sync")
            gm.order("Avon", "Claim Kansas and recruit 1 army")
            gm.order("Brill", "Raise Learning")
    return gms


@pytest.fixture
def gm(typed, google, tmp_path):
    return typed[1].copy(tmp_path / "linked", google)


@pytest.fixture(params=["local", "linked"])
def either(request, typed, tmp_path):
    return typed[0].copy(tmp_path / "local") if request.param == "local" else request.getfixturevalue("gm")


def test_a_turn_is_played_undone_and_replayed(either):
    before = either.state()
    assert either.resolve("--json").json["problems"] == []
    rows = [[row[stat] for stat in ("Gold", "Armies", "Learning", "Income")] for row in either.table("Nations")]
    assert rows == [[15, 2, "Poor", 11], [7, 1, "Fair", 4]]  # 10 - 4 + 11 - 2, and 10 - 6 + 4 - 1
    assert all(f"[td]{cell}\xa0" in either.post(1) for cell in ("15 (+5)", "2 (+1)", "Poor", "Fair"))
    assert not list((either.folder / "out").rglob("*.png"))
    assert "1 of 1 turn" in either.run("verify").said
    either.run("undo")
    assert either.state() == before


def test_a_turn_that_adds_a_tab_is_still_five_requests(gm, google):
    gm.add("Stats", {"Stat": "Ship", "Of": "Ships", "Kind": "name"}, {"Stat": "Wood", "Starts at": 3})
    google.requests.clear()
    gm.resolve()
    assert len(google.requests) <= 5
    assert gm.book.rows("Ships") == [["Ship"]] and gm.value("Nations", "Avon", "Wood") == 3


def test_a_past_turn_keeps_the_rules_of_its_time(gm):
    gm.resolve()
    gm.rule("Army price", 5)
    gm.edit("Actions", "Recruit", "Effects", "add 2 * amount to Armies")
    gm.retype("Stats", [row for row in gm.book.rows("Stats") if row[0] != "Income"])
    gm.edit("Sequence", 2, "Effects", "add 1 to Gold")
    gm.order("Avon", "Recruit 1 army")
    gm.resolve("--yes")
    assert (gm.value("Nations", "Avon", "Armies"), gm.value("Nations", "Avon", "Gold")) == (4, 11)
    assert "The GM has changed the rules" in gm.post(2) and "2 × <amount>" in gm.post(2, "rules.txt")
    assert "2 of 2 turns" in gm.run("verify").said
    for command in (["post", "--turn", 1], ["history"], ["standings"], ["undo"], ["undo"]):
        gm.run(*command)
    assert [gm.value("Nations", "Avon", stat) for stat in ("Gold", "Income")] == [10, 11]  # Income is the GM's own now


def test_every_mistake_is_listed_with_its_cell_and_nothing_is_written(either):
    cells = [
        either.edit("Stats", "Income", "Formula", "SUM(Yeild in my Provinces)"),
        either.edit("Actions", "Teach", "Only if", "Learning < Superb"),
        either.edit("Sequence", 2, "Effects", "if Gold > 1\nadd 1 to Gold"),
        either.edit("Nations", "Avon", "Learning", "Fiar"),
    ]
    before = either.everything()
    assert sorted(problem["cell"] for problem in either.resolve("--json", status=1).json["problems"]) == sorted(cells)
    assert either.everything() == before


def test_a_mistake_in_play_names_its_cell_and_writes_nothing(gm):
    cell = gm.edit("Sequence", 2, "Effects", "add 10 / (Armies - 2) to Gold")
    before, (problem,) = gm.everything(), gm.resolve("--json", status=1).json["problems"]
    assert problem["cell"] == cell and "Avon" in problem["message"] and "10 / 0" in problem["message"]
    assert gm.everything() == before


def test_a_formula_that_the_spreadsheet_took_gets_its_cure(typed, tmp_path):
    gm = typed[0].copy(tmp_path / "game")
    gm.book.set_formula("Stats", address := gm.address("Stats", "Income", "Formula"), "=Gold+1", None)
    assert f'Stats!{address}: the spreadsheet took "=Gold+1"' in gm.run("check", status=1).said


def test_a_spreadsheet_formula_is_read_and_never_overwritten(either):
    address = either.address("Provinces", "Ash", "Yield")
    either.book.set_formula("Provinces", address, "=3*3", 9)
    assert either.resolve("--json").json["problems"] == []
    assert (either.value("Nations", "Avon", "Income"), either.book.formula("Provinces", address)) == (15, "=3*3")
    either.add("Rulings", {"Effects": "add 1 to Yield of Ash"})
    assert f"Provinces!{address} holds a spreadsheet formula" in either.run("check", status=1).said


def test_typing_over_a_stat_that_is_worked_out_is_warned_of(gm):
    cell = gm.edit("Nations", "Avon", "Income", "lots")
    assert [(p["cell"], p["level"]) for p in gm.resolve("--json").json["problems"]] == [(cell, "warning")]
    assert gm.value("Nations", "Avon", "Income") == 11


def test_every_kind_of_stat_comes_back_from_its_cell(either):
    kinds = [("Tax", "percent", "15%"), ("Tax %", "number", 0.1), ("Tags", "list", "a, b"), ("Motto", "text", "Hail")]
    kinds += [("Seat", "one of Provinces", "Ash"), ("Open", "yes/no", "yes"), ("Luck", "number", "10 + d1")]
    either.add("Stats", *(dict(zip(("Stat", "Kind", "Starts at"), row, strict=True)) for row in kinds))
    effects = 'add 5% to Tax; add 0.2 to Tax %; set Tags to nobody; set Motto to ""; set Seat to nobody; set Open to no'
    either.add("Rulings", {"Nation": "Avon", "Effects": effects}, {"Nation": "Brill", "Effects": "set Motto to =1"})
    either.resolve()
    values = {
        nation: [either.run("calc", f"[{name}]", "--nation", nation, "--json").json["value"] for name, _, _ in kinds]
        for nation in ("Avon", "Brill")
    }
    assert values == {
        "Avon": [0.2, 0.3, [], "", None, False, 11],
        "Brill": [0.15, 0.1, ["a", "b"], "=1", "Ash", True, 11],
    }
    assert "20% (+5%)" in either.post(1) and "1 of 1" in either.run("verify").said


def test_rule_tabs_as_people_type_them(gm):
    header, *rows = gm.book.rows("Stats")
    kept = [header.index(name) for name in ("Formula", "Stat", "Kind", "Of")]
    shouted = [[str(row[at] or "").upper() or None for at in kept] for row in (header, *rows)]
    gm.retype("Stats", [["My stats"], [], *shouted])
    gm.book.rename_tab("Actions", "actions")
    gm.book.delete_tab("Underway")
    gm.resolve()
    assert (gm.value("Nations", "Avon", "Gold"), gm.value("Nations", "Brill", "Learning")) == (15, "FAIR")


def test_sync_adds_a_new_tab_even_while_a_rule_names_a_row_that_it_lacks(gm):
    gm.add("Stats", {"Stat": "Unit", "Of": "Units", "Kind": "name"}, {"Stat": "Price", "Of": "Units"})
    gm.edit("Actions", "Teach", "Costs", "Price of Tutor from Gold")
    assert "It now has Units" in gm.run("sync", status=1).said
    gm.add("Units", {"Unit": "Tutor", "Price": 1})
    gm.resolve()
    assert gm.value("Nations", "Brill", "Gold") == 12


def test_a_huge_tab_is_read_once_stats_names_it(gm, monkeypatch):
    gm.book.add_tab("Units", [["Unit", "Price"], ["Tutor", 4]])
    gm.add("Stats", {"Stat": "Unit", "Of": "Units", "Kind": "name"}, {"Stat": "Price", "Of": "Units"})
    monkeypatch.setattr("sheetsgm.workbook.google.store._HUGE_TAB", 1)
    assert gm.run("calc", "Price of Tutor", "--json").json["value"] == 4


def test_calc_shows_its_working_even_beside_a_broken_rule(gm):
    gm.edit("Actions", "Teach", "Effects", "nonsense")
    said = gm.run("calc", "-Armies + Income", "--nation", "ann").said
    assert "-1 Armies + 9 Income = 8" in said and "Income of Avon: 8 Yield in my Provinces + 1 Learning = 9" in said
    assert "--nation" in gm.run("calc", "Gold", status=1).said


def test_bots_play_a_gms_own_rules_and_ask_nothing(gm):
    gm.play(2)
    assert gm.value("Game", "Turn") == 3
    assert gm.run("simulate", "--games", 2, "--turns", 3, "--json").json["orders"] > 0


def test_a_starter_goes_only_with_homebrew(tmp_path):
    assert "has no starters" in run("new", tmp_path / "a", "--game", "varna", "--starter", "economy", status=1).said
    assert "There is no starter" in run("new", tmp_path / "a", "--starter", "chess", status=1).said
    assert not (tmp_path / "a").exists()


def test_an_order_that_is_underway_follows_a_rename(gm):
    gift = {"Action": "Gift", "Players write": "Gift {amount} to {nation}", "Effects": "set Armies of nation to amount"}
    gm.add("Actions", gift | {"Takes turns": 1})
    gm.order("Avon", "Gift 7 to Brill")
    gm.resolve("--yes")
    gm.edit("Nations", "Brill", "Nation", "Bree")
    gm.run("sync")
    gm.resolve("--yes", "--turn", 2)
    assert gm.value("Nations", "Bree", "Armies") == 7


def test_odds_charge_an_order_with_its_cost_less_its_refund(tmp_path):
    actions = """Action | Players write | Costs | Effects
    Gamble | Gamble {amount} Gold | amount from Gold | if d4 = 1: refund"""
    gm = type_in(
        Gm.start(tmp_path / "game", game="homebrew"), Sheet.of(Stats="Stat | Starts at\nGold | 10", Actions=actions)
    )
    gm.order("Avon", "Gamble 8 Gold")
    (order,) = gm.run("odds", "--json").json["orders"]
    assert order["losses"] == [{"figure": "Gold", "expected": 8 * 3 / 4}]
