"""`odds`, `simulate`, the Python API, and a GM's own words."""

import csv
import re
from collections import Counter
from itertools import product

import pytest
from PIL import Image

import sheetsgm
from sheetsgm.trials import cores
from sheetsgm.trials.balance import win_rates
from sheetsgm.trials.bot_games import BotGame, Seat
from sheetsgm.trials.chances import FEWEST_BATCHES, Chances, Tally
from sheetsgm.trials.spread_dice import RUNS, Batch
from tests.support.gm import run


def test_odds_agree_with_the_dice_worked_out_and_write_nothing(quiet):
    quiet.order("Tiris", "15 Cattle for Conquest of Soara", "1 Cattle for Conquest of Hotin", "Raise a Ghoul in Tiris")
    (quiet.folder / "secret.key").unlink()
    before, report = quiet.everything(), quiet.run("odds", "--json").json
    # Tiris is a Conqueror, which adds 2, and Soara defends with 10.
    exact = sum(15 + 2 + attack > 10 + defense for attack, defense in product(range(1, 11), repeat=2)) / 100
    conquest, refused, ghoul = (order["chance"] for order in report["orders"])
    assert (conquest, refused, ghoul) == (pytest.approx(exact, abs=0.03), 0, 1)
    assert 0 < report["margin"] < 1.96 * 0.01
    assert [order["losses"] for order in report["orders"]] == [[], [], [{"figure": "Cattle", "expected": 1}]]
    assert report["losses"] == [
        {"nation": "Tiris", "figure": "Cattle", "cause": "Ghoul raised in Tiris", "expected": 1}
    ]
    assert quiet.everything() == before


def test_odds_give_each_orders_losses_and_are_the_same_on_any_number_of_cores(quiet, monkeypatch):
    quiet.edit("Nations", "Tiris", "Ghouls", 3)
    quiet.order(
        "Tiris", "1 Cattle for Conquest of Soara, with 1 Ghoul", "1 Cattle for Conquest of Soara, with 2 Ghouls"
    )
    report = quiet.run("odds", "--json").json
    # Viy's Ghouls add 4 each, and all are destroyed if the attack fails.
    fails = sum(2 + 12 + 2 + attack <= 10 + defense for attack, defense in product(range(1, 11), repeat=2)) / 100
    assert [order["losses"] for order in report["orders"]] == [
        [{"figure": "Ghouls", "expected": pytest.approx(ghouls * fails)}] for ghouls in (1, 2)
    ]
    monkeypatch.setattr(cores, "_WORTH_IT", 0)
    assert quiet.run("odds", "--json").json == report
    assert re.search(r"margin\s+of\s+error\s+is\s+0\.\d", quiet.run("odds").said)


@pytest.mark.slow
def test_the_stated_error_of_spread_dice_holds():
    """The sum of five dice, which the spreading helps least."""
    exact = sum(sum(faces) > 17 for faces in product(range(1, 7), repeat=5)) / 6**5
    misses = []
    for game in range(25):
        batches = []
        while len(batches) < (Chances(batches).batches_needed if len(batches) >= FEWEST_BATCHES else FEWEST_BATCHES):
            batch = Batch(f"{game} {len(batches)}")
            done = sum(batch.dice(run)("").total("pool", 5, 6) > 17 for run in range(RUNS))
            batches.append(Tally(RUNS, True, Counter({0: done})))
        assert Chances(batches).error < 0.01
        misses.append(Chances(batches).of(0) - exact)
    assert (sum(miss**2 for miss in misses) / len(misses)) ** 0.5 < 0.012


@pytest.mark.slow
def test_simulate_is_the_same_on_any_number_of_cores_and_follows_house_rules(local, tmp_path, monkeypatch):
    options = ("simulate", "--games", 6, "--turns", 4, "--json")
    usual = run("-C", tmp_path, *options).json
    assert (usual["turns"], sorted({row["kind"] for row in usual["wins"]})) == (24, ["Cult", "Start", "Trait"])
    with (tmp_path / "out" / "simulate-nosferatu.csv").open(encoding="utf-8-sig") as file:
        cults = [row for row in csv.DictReader(file) if row["kind"] == "Cult"]
    assert [sum(float(row[column]) for row in cults) for column in ("seats", "wins")] == pytest.approx(
        [36, 6], abs=0.01
    )
    assert Image.open(tmp_path / "out" / "simulate-nosferatu.png").width == 1200
    with monkeypatch.context() as patch:
        patch.setattr(cores, "_WORTH_IT", 0)
        assert local.run(*options).json["wins"] == usual["wins"]
    local.rule("Output a Ghoul costs", 9)
    assert local.run(*options).json["wins"] != usual["wins"]


def test_the_interval_is_wilsons():
    games = [BotGame([Seat([("Cult", "Viy")], float(number < 8))], 0, 0, True, 0) for number in range(10)]
    (row,) = win_rates(games).to_dict("records")
    assert (row["rate"], row["low"], row["high"]) == (0.8, 0.4902, 0.9433)  # the textbook figures for 8 of 10


def test_the_python_api(linked):
    campaign = sheetsgm.open_campaign(linked.folder)
    assert (campaign.check().waiting, campaign.resolve(dry_run=True).resolved) == ((), False)
    report = campaign.resolve()
    assert (report.turn, report.resolved, set(campaign.table("orders")["Turn"])) == (1, True, {1})
    assert campaign.table("Provinces").set_index("Province").loc["Soara", "Owner"] == linked.value(
        "Provinces", "Soara", "Owner"
    )
    assert campaign.standings().groupby("Turn")["Lordships"].sum()[0] == 6
    assert len(campaign.resolve().missing) == 6
    cell = linked.edit("Provinces", "Soara", "Cattle", "lots")
    with pytest.raises(sheetsgm.SheetsgmError) as error:
        campaign.check()
    assert [problem.cell for problem in error.value.problems] == [cell]


def test_rice_and_warlords(quiet):
    for word, yours in {"Cattle": "Rice", "Ghoul": "Oni", "Vampire": "Warlord", "lordship": "domain"}.items():
        quiet.edit("Words", word, "Yours", yours)
    quiet.edit("Provinces", "Soara", "Province", "Rice Lake")
    quiet.book.set("Provinces", quiet.address("Provinces", "Tiris", "Cattle")[0] + "1", "Rice")
    quiet.order("Tiris", "attack Rice Lake with 12 rice, led by my warlord", "Raise an Oni in Tiris")
    assert [order["reading"] for order in quiet.orders()] == [
        "12 Rice for Conquest of Rice Lake, led by my Warlord",
        "Raise an Oni in Tiris",
    ]
    quiet.run("bots")
    said = quiet.resolve().said + quiet.post(1) + quiet.post(1, "nations/Tiris.txt")
    said += quiet.text("Tiris") + quiet.text("Orders")
    assert [word for word in ("cattle", "ghoul", "vampire", "lordship", "soara") if word in said.lower()] == []
    assert "1 of 1 turn" in quiet.run("verify").said


@pytest.mark.whole
def test_a_turn_has_its_map_and_history_draws_them_all(local):
    local.resolve()
    local.run("history")
    out = local.folder / "out"
    assert min(Image.open(out / name).width for name in ("turn-001/map.png", "standings.png")) >= 1200
    assert Image.open(out / "history.gif").n_frames == 2
    local.run("post", "--forum", "html")
    assert '<img alt="The map" src="data:image/png' in local.post(1, "update.html")
