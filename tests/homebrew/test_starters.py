"""The four starters: their rule cases, the contract that every game keeps, and their samples."""

import pytest

from sheetsgm.campaign import defaults
from sheetsgm.games import blank_homebrew
from sheetsgm.trials.cases import Casebook
from sheetsgm.trials.contract import CHECKS, Playthrough, the_receipt_foresees_what_a_nation_can_know
from tests.support.gm import Gm, run

NAMES = ("builder", "conquest", "economy", "spending")
STARTERS = {name: defaults.from_starter(blank_homebrew(), name) for name in NAMES}
BOOKS = {name: Casebook(game, defaults.cases_of(game)) for name, game in STARTERS.items()}
CASES = [
    pytest.param(name, case, id=f"{name}: {case.title}")
    for name, book in BOOKS.items()
    for chapter in book.chapters()
    for case in book.cases(chapter)
]


def test_there_are_four_and_they_are_only_config():
    assert tuple(defaults.starters(blank_homebrew())) == NAMES
    files = (path for book in BOOKS.values() for path in book.folder.parent.rglob("*.*"))
    assert {path.suffix for path in files} == {".csv", ".yaml"}


@pytest.mark.parametrize(("name", "case"), CASES)
def test_case(name, case):
    assert list(BOOKS[name].failures(case)) == []


@pytest.mark.parametrize("turns", [3, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_the_contract(name, turns):
    bots = Playthrough(STARTERS[name], turns)
    assert [wrong for check in (*CHECKS, the_receipt_foresees_what_a_nation_can_know) for wrong in check(bots)] == []


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_the_sample_plays_without_a_warning(name, google, tmp_path):
    gm = Gm.start(tmp_path / "game", google, "--sample", "--starter", name, game="homebrew")
    report = gm.resolve("--json").json
    assert (report["problems"], {order["status"] for order in report["orders"]}) == ([], {"ok"})
    assert "1 of 1" in gm.run("verify").said


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_a_gm_has_only_to_add_nations(name, google, tmp_path):
    gm = Gm.start(tmp_path / "game", google, "--starter", name, game="homebrew")
    gm.add("Nations", {"Nation": "Avon", "Player": "ann"}, {"Nation": "Brill", "Player": "bob"})
    gm.play(2)
    assert "done" in {row["Status"] for row in gm.table("Orders")}


@pytest.mark.whole
def test_the_demo_is_conquest_with_its_map(tmp_path):
    run("demo", tmp_path / "demo", "--game", "homebrew")
    assert "Conquest: Turn 1" in Gm(tmp_path / "demo").post(1)
    assert (tmp_path / "demo" / "out" / "turn-001" / "map.png").stat().st_size > 10_000
