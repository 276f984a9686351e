"""Orders resolved in a CPU second."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from benchmarks.processes import REPEATS, Line


def _printed_by(*arguments: object) -> Any:
    """Each side has a new process, so that neither pays for the other's garbage."""
    return json.loads(subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True).stdout)


def _ours(scratch: Path) -> float:
    """The bots' thinking is counted too."""
    options = "--game", "nosferatu", "--games", 30, "--turns", 30, "--json"
    report = _printed_by("-m", "sheetsgm", "-C", scratch, "simulate", *options)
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
    ours, theirs = map(
        median, zip(*((_ours(scratch), _printed_by("-m", __name__)) for _ in range(REPEATS)), strict=True)
    )
    what = "Orders a CPU second in `simulate`, beside `diplomacy` 1.1.2"
    yield what, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f} times"


if __name__ == "__main__":
    print(_diplomacy())
