"""Games that bots play in memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sheetsgm.engine import seats
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.game import Game
from sheetsgm.engine.play import Inputs, Played, play
from sheetsgm.engine.tables import HouseRules, OrderRow
from sheetsgm.engine.turn import Given, Turn
from sheetsgm.reading.orders import Order, Pass
from sheetsgm.schema.world import World

_FIRST_POST = datetime(2027, 1, 1)


def bot_orders(game: Game[Any], world: World, rules: HouseRules, dice: Dice) -> list[Given]:
    """Each nation posts a minute after the one before, and each turn another is first."""
    nations = [nation.name for nation in seats.played(game, world)]
    first = (world.turn - 1) % max(1, len(nations))
    return [
        Given(name, order, _FIRST_POST + timedelta(minutes=minute))
        for minute, name in enumerate(nations[first:] + nations[:first])
        for order in game.bot(world, rules, name, dice) or [Pass()]
    ]


@dataclass(frozen=True)
class Round:
    inputs: Inputs
    orders: list[tuple[str, Order]]  # as the bots meant them
    played: Played


def in_writing(game: Game[Any], world: World, rules: HouseRules, turns: int) -> Iterator[Round]:
    """As a real game goes, with every order written out and read back. It plays on after a victory."""
    for number in range(1, turns + 1):
        orders = bot_orders(game, world, rules, Dice(f"bots {number}"))
        rows = [OrderRow(nation=given.nation, text=str(given.order), sent=given.sent) for given in orders]
        inputs = Inputs(number, world, rules, f"seed {number}", rows)
        played = play(game, inputs)
        yield Round(inputs, [(given.nation, given.order) for given in orders], played)
        world = played.turn.world


def in_place(game: Game[Any], world: World, rules: HouseRules, seed: str) -> Iterator[Turn[Any]]:
    """The quick way: nothing is read or copied. It ends with a victory."""
    while True:
        dice = Dice(f"{seed} turn {world.turn}")
        game.set_up(Turn(world.turn, world, rules, dice))
        orders = bot_orders(game, world, rules, Dice(f"{seed} bots {world.turn}"))
        turn = Turn(world.turn, world, rules, dice, [given for given in orders if not isinstance(given.order, Pass)])
        game.resolve(turn)
        game.conclude(turn)
        world.turn += 1
        yield turn
        if turn.winner:
            return
