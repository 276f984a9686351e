"""What every game has to do, tried with its own sample and bot."""

from dataclasses import replace
from functools import cache

import pytest

from sheetsgm.engine.play import play
from sheetsgm.engine.tables import RulingRow
from sheetsgm.games import GAMES
from sheetsgm.schema.loading import load_dump
from sheetsgm.sync.layout import locate
from sheetsgm.sync.writing import columns_of, model_page
from sheetsgm.trials.contract import CHECKS, Playthrough, the_receipt_foresees_what_a_nation_can_know
from sheetsgm.workbook.store import Scope
from sheetsgm.workbook.xlsx.store import XlsxStore, to_bytes
from tests.support.gm import Gm

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def bots_play(game_id):
    return Playthrough(GAMES[game_id])


def playthrough(game_id):
    """Each turn's inputs, the bots' own orders, and what was played."""
    return [(one.inputs, one.orders, one.played) for one in bots_play(game_id).rounds]


@pytest.mark.parametrize("check", [*CHECKS, the_receipt_foresees_what_a_nation_can_know])
@pytest.mark.slow
def test_the_contract(game, check):
    assert list(check(bots_play(game.id))) == []


def test_every_column_has_a_note(game):
    assert [(model.tab, c.header) for model in game.all_tables for c in columns_of(model) if not c.note] == []


@pytest.mark.slow
def test_other_dice_give_another_result(game):
    turns = playthrough(game.id)[::3]
    assert any(play(game, replace(i, seed="other")).turn.world.dump() != p.turn.world.dump() for i, _, p in turns)


@pytest.mark.slow
def test_the_workbook_round_trips(game, tmp_path):
    inputs = playthrough(game.id)[14][0]
    dump, path = inputs.world.dump(), tmp_path / "state.xlsx"
    path.write_bytes(to_bytes([model_page(model, dump[model.tab]) for model in game.all_tables]))
    grids, problems = XlsxStore(path).read(Scope()).grids, []
    rows = {m.tab: [row.values for row in locate(grids[m.tab], columns_of(m), problems).rows] for m in game.all_tables}
    loaded = load_dump(game.all_tables, rows, inputs.rules)
    assert (loaded.world.dump(), problems + loaded.problems) == (dump, [])


@pytest.mark.slow
def test_the_sample_plays_alike_on_both_stores_without_a_warning(game, google, tmp_path):
    gms = [Gm.start(tmp_path / str(n), store, "--sample", game=game.id) for n, store in enumerate((None, google))]
    for gm in gms:
        report = gm.resolve("--json").json
        assert (report["problems"], {order["status"] for order in report["orders"]}) == ([], {"ok"})
    assert gms[0].state() == gms[1].state()
    assert gms[0].post(1) == gms[1].post(1)


@pytest.mark.slow
def test_adding_to_any_roll_leaves_a_valid_state(game):
    inputs, _, played = max(playthrough(game.id)[:8], key=lambda turn: len(turn[2].turn.dice.rolls))
    for bonus in ("+200", "-200"):
        rulings = [RulingRow(question=f"Roll: {label}", answer=bonus) for label in played.turn.dice.rolls]
        after = play(game, replace(inputs, rulings=rulings)).turn
        assert any(roll.added for roll in after.dice.rolls.values())
        assert load_dump(game.all_tables, after.world.dump(), inputs.rules).problems == []
