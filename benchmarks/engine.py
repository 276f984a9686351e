"""Orders resolved in a CPU second."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.processes import REPEATS, Line
from tests.support.gm import run


def _ours(scratch: Path) -> float:
    """The bots' thinking is counted too."""
    report = run("-C", scratch, "simulate", "--game", "nosferatu", "--games", 30, "--turns", 30, "--json").json
    return report["orders"] / report["cpu_seconds"]


def _diplomacy() -> float:
    """Only giving the orders and processing them is counted, not finding legal ones."""
    from diplomacy import Game

    chance, orders, seconds = random.Random(1), 0, 0.0
    for _ in range(3):
        game = Game()
        for _ in range(80):
            legal = game.get_all_possible_orders()
            chosen = {
                power: [
                    chance.choice(sorted(legal[place])) for place in game.get_orderable_locations(power) if legal[place]
                ]
                for power in game.powers
            }
            start = process_time()
            for power, given in chosen.items():
                game.set_orders(power, given)
            game.process()
            seconds += process_time() - start
            orders += sum(map(len, chosen.values()))
    return orders / seconds


def orders_a_second(scratch: Path) -> Iterator[Line]:
    ours, theirs = map(median, zip(*((_ours(scratch), _diplomacy()) for _ in range(REPEATS)), strict=True))
    what = "Orders a CPU second in `simulate`, beside `diplomacy` 1.1.2"
    yield what, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f} times"
