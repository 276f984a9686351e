"""Playing one turn over and over, until each order's chance is known well enough."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil, sqrt
from statistics import variance
from typing import Any

from sheetsgm.engine.events import Booked
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.play import Inputs, Played, play
from sheetsgm.schema.world import World
from sheetsgm.trials.position import Position
from sheetsgm.trials.spread_dice import RUNS, Batch

MOST_ERROR = 0.01  # the standard error to get under
FEWEST_BATCHES = 5


@dataclass
class Tally:
    """Of one batch. Orders go by their place in the queue."""

    runs: int = 0  # without those that stopped at a question
    has_dice: bool = False
    done: Counter[int] = field(default_factory=Counter)
    charged: Counter[tuple[int, str]] = field(default_factory=Counter)  # in thousandths, by order and what was lost
    lost: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # likewise, by nation, figure and cause

    def count(self, played: Played, times: int = 1) -> None:
        self.runs += times
        places = {entry.given: place for place, entry in enumerate(played.queue.entries)}
        for place, entry in enumerate(played.queue.entries):
            self.done[place] += times * (played.outcome(entry).status is Status.DONE)
        for (given, what), amount in played.turn.charges.items():
            self.charged[places[given], what] += times * max(0, round(amount * 1000))
        for _, event in played.turn.events:
            if isinstance(event, Booked) and event.amount < 0:
                self.lost[event.nation, event.figure, event.why] -= times * round(event.amount * 1000)


class Trial:
    """A turn to be played in batches, here or in other processes."""

    def __init__(self, position: Position, inputs: Inputs, played: Played | None = None) -> None:
        """`played` is the same turn on any dice, which saves reading its orders again."""
        self._position, self._inputs, self._played = position, inputs, played

    def __reduce__(self) -> tuple[Any, ...]:
        return _sent_over, (self._position, replace(self._inputs, world=World([]), rules=None))  # type: ignore[arg-type]

    def __call__(self, number: int) -> Tally:
        tally, batch = Tally(), Batch(f"odds {number}")
        game = self._played.game if self._played else self._position.loaded[0]
        for run in range(RUNS):
            self._played = played = play(game, replace(self._inputs, dice=batch.dice(run)), self._played)
            tally.has_dice = bool(played.turn.dice.rolls)
            if len(played.turn.outcomes) == len(played.turn.orders):
                tally.count(played, 1 if tally.has_dice else RUNS)
            if not tally.has_dice:  # so every run would be the same
                break
        return tally


def _sent_over(position: Position, bare: Inputs) -> Trial:
    """A worker is sent the same trial with each job, and keeps the first."""
    if not _in_this_process:
        _, world, rules = position.loaded
        _in_this_process.append(Trial(position, replace(bare, world=world, rules=rules)))
    return _in_this_process[0]


_in_this_process: list[Trial] = []


@dataclass(frozen=True)
class Chances:
    batches: list[Tally]

    @cached_property
    def runs(self) -> int:
        return sum(batch.runs for batch in self.batches)

    def of(self, place: int) -> float:
        return sum(batch.done[place] for batch in self.batches) / self.runs

    @cached_property
    def error(self) -> float:
        """The largest standard error of any order's chance."""
        if not any(batch.has_dice for batch in self.batches):
            return 0
        return max(map(self._error, {0, *(place for batch in self.batches for place in batch.done)}))

    def _error(self, place: int) -> float:
        """As the batches differ among themselves, and never above that of dice that were not spread."""
        runs, count, chance = self.runs, len(self.batches), self.of(place)
        cautious = (chance * runs + 2) / (runs + 4)  # so that a run of luck does not look like certainty
        if_unspread = sqrt(cautious * (1 - cautious) / runs)
        measured = sqrt(count * variance([batch.done[place] - chance * batch.runs for batch in self.batches])) / runs
        # So few batches can agree by luck. Nine times in ten, the truth is under this (Wilson and Hilferty).
        spread = 2 / (9 * (count - 1))
        at_most = measured / (1 - spread - 1.28 * sqrt(spread)) ** 1.5
        return min(if_unspread, max(at_most, sqrt(2) / runs))

    @property
    def batches_needed(self) -> int:
        """It goes only part of the way, since the error is itself known better after more."""
        count = len(self.batches)
        return (
            count if self.error < MOST_ERROR else count + max(1, ceil(count * ((self.error / MOST_ERROR) ** 2 - 1) / 3))
        )

    def charged(self) -> dict[tuple[int, str], float]:
        return self._means([batch.charged for batch in self.batches])

    def lost(self) -> dict[tuple[str, str, str], float]:
        return self._means([batch.lost for batch in self.batches])

    def _means(self, counts: list[Counter[Any]]) -> dict[Any, float]:
        return {key: round(n / 1000 / self.runs, 2) for key, n in sorted(sum(counts, Counter[Any]()).items())}
