"""Changing what a reader may not know changes nothing that they receive. tests/secrets/ says what that is, by game."""

from dataclasses import replace
from importlib import import_module

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine import seats
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import play
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.games import GAMES
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.log import TurnLog
from sheetsgm.report.order_forms import order_form
from sheetsgm.report.posts import Renderer
from sheetsgm.report.receipts import receipts
from sheetsgm.report.sheets import last_turn
from tests.support.gm import Gm
from tests.test_contract import bots_play

SECRETIVE = {game.id: game for game in GAMES.values() if game.has_secrets}

pytestmark = pytest.mark.parametrize("game", SECRETIVE.values(), ids=SECRETIVE)


def secrets_of(game):
    return import_module(f"tests.secrets.{game.id.replace('-', '_')}")


def moments(game):
    """Turns of a bot game with nobody's orders, each with a nation and its rivals."""
    for index in (1, 10):
        inputs = replace(bots_play(game.id).rounds[index].inputs, orders=[])
        names = [nation.name for nation in seats.played(game, inputs.world)]
        yield inputs, names.pop(index % len(names)), names


def received(game, inputs, reader):
    played = play(game, inputs)
    seen = seen_by(TurnLog.of(played, "A game"), reader)
    parts = {"map": (game.atlas(played.turn.world, inputs.rules, reader), [e.arrows for e in seen.events if e.arrows])}
    if reader is None:
        return parts | {"update": Renderer(templates_of(game), templates_of(game) / "none").update(seen, {})}
    (own,) = (line for line in seen.nations if line.name == reader)
    return parts | {
        "message": last_turn(seen, reader),
        "sheet": own.view,
        "receipt": receipts(played).get(reader),
        "form": order_form(game, played.turn.world, inputs.rules, reader),
    }


@pytest.mark.slow
def test_hidden_state_stays_hidden(game):
    tried = 0
    for inputs, nation, _ in moments(game):
        for reader in (nation, None):
            expected = received(game, inputs, reader)
            for what, world in secrets_of(game).hidden(inputs.world, inputs.rules, reader):
                assert world.dump() != inputs.world.dump(), what
                assert received(game, replace(inputs, world=world), reader) == expected, (what, reader)
                tried += 1
    assert tried


@pytest.mark.slow
def test_a_receipt_and_a_bot_go_by_what_the_nation_knows(game):
    def desk_work(inputs, world, nation, texts):
        rows = [OrderRow(nation=nation, text=text) for text in texts]
        receipt = receipts(play(game, replace(inputs, world=world, orders=rows)))[nation]
        return receipt, game.bot(world, inputs.rules, nation, Dice("bot"))

    inputs, nation, _ = next(moments(game))
    texts = [row.text for row in bots_play(game.id).rounds[1].inputs.orders]  # its rivals' too, to be refused
    expected = desk_work(inputs, inputs.world, nation, texts)
    for what, world in secrets_of(game).hidden(inputs.world, inputs.rules, nation):
        assert desk_work(inputs, world, nation, texts) == expected, what


def test_covert_orders_and_private_rulings_stay_hidden(game):
    for inputs, nation, rivals in moments(game):
        texts = [*secrets_of(game).covert(inputs.world, inputs.rules, nation), "GM: I hatch a plot"]
        ruling = RulingRow(nation=nation, question="I hatch a plot", answer="It ripens.")
        aside = RulingRow(question="Was the bribe paid?", answer="It was.")
        plotting = replace(
            inputs, orders=[OrderRow(nation=nation, text=text) for text in texts], rulings=[ruling, aside]
        )
        assert received(game, plotting, nation) != received(game, inputs, nation)
        for reader in (None, *rivals[:2]):
            assert received(game, plotting, reader) == received(game, inputs, reader), reader


def test_the_commands_keep_the_dice_and_the_workbook_to_the_gms(game, google, tmp_path):
    gm = Gm.start(tmp_path, google, "--sample", game=game.id)
    assert "for GMs only" in gm.run("doctor").said
    first, second = [row["Nation"] for row in gm.table("Nations") if row["Player"]][:2]
    for nation in (first, second):
        cell = gm.edit("Nations", nation, "Sheet", "ours.xlsx")
    assert "in a game with secrets" in gm.resolve(status=1).said, cell
    gm.edit("Nations", second, "Sheet", None)
    gm.resolve()
    (seed,) = (row[1] for row in gm.book.rows("Turn 1") if row[0] == "Seed")
    assert not any(seed in path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.txt"))
    gm.edit("Game", "Winner", "Value", first)
    gm.run("post")
    assert seed in gm.post(1, "final.txt")
