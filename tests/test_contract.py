"""What every game has to do, tried with its own sample and bot."""

import random
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from sheetsgm.campaign import defaults
from sheetsgm.engine.checks import check
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import Booked
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.play import Inputs, play, set_up
from sheetsgm.engine.seats import played as played_nations
from sheetsgm.engine.tables import Nation, OrderRow
from sheetsgm.games import GAMES
from sheetsgm.reading.orders import Pass
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.settings import load_settings
from sheetsgm.sync.layout import locate
from sheetsgm.sync.writing import columns_of, model_page
from sheetsgm.workbook.store import Scope
from sheetsgm.workbook.xlsx.store import XlsxStore, to_bytes
from tests.support.gm import SECRET, Gm, run

SAMPLES = Path(__file__).parent / "samples"

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def playthrough(game_id, turns=30):
    """Each turn's inputs, the bots' own orders, and what was played."""
    game = GAMES[game_id]
    rules = load_settings(game.rules, "Rule", [], defaults.rule_values(game), []).value
    tables = {model.tab: defaults.starting_rows(game, model.tab, sample=True) for model in game.all_tables}
    world = set_up(game, 1, load_dump(game.all_tables, tables, rules).world, rules, Dice("set-up")).world
    history = []
    for number in range(1, turns + 1):
        dice = Dice(f"bots {number}")
        nations = [nation.name for nation in played_nations(game, world)]
        orders = [(name, order) for name in nations for order in game.bot(world, rules, name, dice) or [Pass()]]
        times = (datetime(2027, 1, 1) + timedelta(minutes=minute) for minute in count())
        rows = [OrderRow(nation=name, text=str(order), sent=next(times)) for name, order in orders]
        inputs = Inputs(number, world, rules, f"seed {number}", rows)
        history.append((inputs, orders, played := play(game, inputs)))
        world = played.turn.world
    return history


def summary(played):
    outcomes = Counter((entry.nation, str(entry.order), str(played.outcome(entry))) for entry in played.queue.entries)
    return played.turn.world.dump(), outcomes, Counter(str(event) for _, event in played.turn.events)


def test_thirty_turns_keep_the_state_valid(game):
    for inputs, _, played in playthrough(game.id):
        assert played.finished
        loaded = load_dump(game.all_tables, played.turn.world.dump(), inputs.rules)
        loaded.world.turn = inputs.number + 1
        assert loaded.problems == []
        assert [flaw.message for flaw in check(game, loaded.world, inputs.rules)] == []
    assert played.turn.world.dump() != playthrough(game.id)[0][0].world.dump()


def test_bots_orders_read_back_as_themselves_and_are_legal(game):
    for _, orders, played in playthrough(game.id):
        assert [(entry.nation, entry.order) for entry in played.queue.entries] == orders
        outcomes = [played.outcome(entry) for entry in played.queue.entries]
        assert [str(outcome) for outcome in outcomes if outcome.status in (Status.REFUSED, Status.UNREADABLE)] == []


def test_ledgers_balance(game):
    for inputs, _, played in playthrough(game.id):
        for nation in (row.name for row in inputs.world[Nation]):
            books = Counter(game.figures(inputs.world, inputs.rules, nation))
            for _, event in played.turn.events:
                if isinstance(event, Booked) and event.nation == nation:
                    books[event.figure] += event.amount
            assert dict(books) == game.figures(played.turn.world, inputs.rules, nation), (inputs.number, nation)


def test_the_same_input_gives_the_same_result_and_other_dice_another(game):
    turns = playthrough(game.id)[::5]
    assert all(summary(play(game, inputs)) == summary(played) for inputs, _, played in turns)
    assert any(summary(play(game, replace(inputs, seed="other"))) != summary(played) for inputs, _, played in turns)


def test_row_order_does_not_matter(game):
    chance = random.Random(1)
    for inputs, _, played in playthrough(game.id)[::4]:
        loose = {model.tab for model in game.all_tables if not model.ordered}
        tables = {t: chance.sample(rows, len(rows)) if t in loose else rows for t, rows in inputs.world.dump().items()}
        places = {nation.name: chance.random() for nation in inputs.world[Nation]}
        orders = sorted(inputs.orders, key=lambda row: places[row.nation])  # their times keep them in sequence
        world = load_dump(game.all_tables, tables, inputs.rules).world
        assert summary(play(game, replace(inputs, world=world, orders=orders))) == summary(played)


def test_every_order_is_settled_once_however_illegal_and_as_its_receipt_said(game):
    chance, history, refusals = random.Random(2), playthrough(game.id), 0
    texts = [row.text for inputs, _, _ in history for row in inputs.orders]
    for inputs, _, _ in history[::3]:
        nations = [nation.name for nation in inputs.world[Nation]]
        rows = [
            *inputs.orders * 2,
            *(OrderRow(nation=chance.choice(nations), text=t) for t in chance.sample(texts, 60)),
        ]
        played = play(game, replace(inputs, orders=chance.sample(rows, len(rows))))
        assert len(played.queue.entries) == len(rows)
        assert set(played.turn.outcomes) == set(played.turn.orders)
        foretold = {given for review in played.reviews.values() for given in review.refusals}
        assert all(played.turn.outcomes[given].status is Status.REFUSED for given in foretold)
        assert load_dump(game.all_tables, played.turn.world.dump(), inputs.rules).problems == []
        refusals += len(foretold)
    assert refusals


def test_the_workbook_round_trips(game, tmp_path):
    inputs = playthrough(game.id)[14][0]
    dump, path = inputs.world.dump(), tmp_path / "state.xlsx"
    path.write_bytes(to_bytes([model_page(model, dump[model.tab]) for model in game.all_tables]))
    grids, problems = XlsxStore(path).read(Scope()).grids, []
    rows = {m.tab: [row.values for row in locate(grids[m.tab], columns_of(m), problems).rows] for m in game.all_tables}
    loaded = load_dump(game.all_tables, rows, inputs.rules)
    assert (loaded.world.dump(), problems + loaded.problems) == (dump, [])


def test_the_sample_plays_alike_on_both_stores_without_a_warning(game, google, tmp_path):
    gms = [Gm.start(tmp_path / str(n), store, "--sample", game=game.id) for n, store in enumerate((None, google))]
    for gm in gms:
        report = gm.resolve("--json").json
        assert (report["problems"], {order["status"] for order in report["orders"]}) == ([], {"ok"})
        gm.play()
    assert gms[0].state() == gms[1].state()
    assert gms[0].post(2) == gms[1].post(2)


def test_a_workbook_stored_in_format_1_opens_whole(game, tmp_path):
    """Never regenerate these: they stand for what GMs have on their disks."""
    (tmp_path / "game.xlsx").write_bytes((SAMPLES / "format-1" / f"{game.id}.xlsx").read_bytes())
    run("new", tmp_path, "--secret", SECRET)
    gm = Gm(tmp_path)
    assert "2 of 2 turns" in gm.run("verify").said
    gm.run("post", "--turn", 1)
    gm.play()
    assert "Hand edits" not in gm.text("Turn 3")
    for _ in range(3):
        gm.run("undo")
    assert gm.value("Game", "Turn") == 1
