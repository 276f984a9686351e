"""Dice for a batch of trial runs: fair within each run, and evenly spread over the batch, so that fewer runs will do.

Over a batch, each roll falls once into each hundredth of its range. Two rolls that are made one after the other, as
an attack and a defense are, also fall once into each pair of tenths.
"""

import random

from sheetsgm.engine.dice import Dice

_SIDE = 10
RUNS = _SIDE**2


class Batch:
    def __init__(self, seed: str) -> None:
        self._chance = random.Random(seed)
        self._shares: dict[str, list[float]] = {}  # for each label, how far up its range it falls in each run

    def dice(self, run: int) -> type[Dice]:
        return type("Dice", (_SpreadDice,), {"batch": self, "run": run})

    def shares(self, label: str, previous: str) -> list[float]:
        if label not in self._shares:
            before = self._shares.get(previous) or [run / RUNS for run in range(RUNS)]
            tenths = self._dealt_within(sorted(range(RUNS), key=before.__getitem__))
            hundredths = self._dealt_within(sorted(range(RUNS), key=tenths.__getitem__))
            self._shares[label] = [
                (tenths[run] * _SIDE + hundredths[run] + self._chance.random()) / RUNS for run in range(RUNS)
            ]
        return self._shares[label]

    def _dealt_within(self, runs: list[int]) -> dict[int, int]:
        """Each ten of the runs in turn get the ten digits, shuffled."""
        digits = (digit for _ in range(_SIDE) for digit in self._chance.sample(range(_SIDE), _SIDE))
        return dict(zip(runs, digits, strict=True))


class _SpreadDice(Dice):
    batch: Batch
    run: int
    _previous = ""

    def _natural(self, label: str, low: int, high: int) -> int:
        share, self._previous = self.batch.shares(label, self._previous)[self.run], label
        return min(high, low + int(share * (high - low + 1)))
