"""Games that bots play in memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count, islice
from time import process_time
from typing import Any

from sheetsgm.campaign.errors import CampaignError
from sheetsgm.engine import seats
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.game import Game
from sheetsgm.engine.play import Inputs, Played, play
from sheetsgm.engine.tables import HouseRules, Nation, OrderRow
from sheetsgm.engine.turn import AwaitingAnswers, Given, Turn
from sheetsgm.reading.orders import Order, Pass
from sheetsgm.schema.world import World
from sheetsgm.trials.position import Position

_FIRST_POST = datetime(2027, 1, 1)


def bot_orders(game: Game[Any], world: World, rules: HouseRules, dice: Dice) -> list[Given]:
    """Each nation posts a minute after the one before, and each turn another is first."""
    nations = [nation.name for nation in seats.played(game, world)]
    first = (world.turn - 1) % max(1, len(nations))
    times = (_FIRST_POST + timedelta(minutes=minute) for minute in count())
    return [
        Given(name, order, sent)
        for name, sent in zip(nations[first:] + nations[:first], times, strict=False)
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


@dataclass(frozen=True)
class Seat:
    choices: list[tuple[str, str]]  # its start is one of them
    share: float  # of the win, which a tie divides


@dataclass(frozen=True)
class BotGame:
    seats: list[Seat]
    orders: int
    turns: int
    outright: bool  # somebody won by the rules, and not on the standings
    seconds: float  # of CPU


def play_one(position: Position, turns: int, number: int, *, deal: bool) -> BotGame:
    game, world, rules = position.loaded
    world, start = world.copy(), process_time()
    if deal:
        game.deal(world, rules, Dice(f"deal {number}"))
    choices = {
        nation.name: [*({"Start": [nation.name]} | dict(game.choices(world, nation.name))).items()]
        for nation in world[Nation]
        if nation.players
    }
    orders, played, winner = 0, 0, None
    try:
        for turn in islice(in_place(game, world, rules, f"game {number}"), turns):
            orders, played, winner = orders + len(turn.orders), played + 1, turn.winner
    except AwaitingAnswers:
        raise CampaignError("A bot game stopped at a question for the GM. Turn off any house rule that asks.") from None
    scores = {name: list(game.figures(world, rules, name).values()) for name in choices if name in world[Nation]}
    winners = [winner] if winner in choices else [name for name in scores if scores[name] == max(scores.values())]
    seats = [
        Seat([(kind, str(choice)) for kind, chosen in own for choice in chosen], (name in winners) / len(winners))
        for name, own in choices.items()
    ]
    return BotGame(seats, orders, played, winner is not None, process_time() - start)
