"""Each roll depends only on the turn's seed and on a label that names what it decides."""

import hashlib
import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from sheetsgm.schema.names import fold

T = TypeVar("T")


def turn_seed(key: bytes, turn: int, rerolls: int = 0) -> str:
    message = f"turn {turn}" + (f" reroll {rerolls}" if rerolls else "")
    return hmac.new(key, message.encode(), "sha256").hexdigest()


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(slots=True)
class Roll:
    label: str
    low: int
    high: int
    result: int
    overrode: int | None = None  # what the dice said, where the GM said otherwise
    added: int = 0  # if that was by adding to it


@dataclass(frozen=True)
class Pool:
    """Dice that were rolled together, and how many of them hit."""

    faces: tuple[int, ...]
    hits: int
    overridden: bool  # the GM set the hits, so the faces do not explain them


class Dice:
    def __init__(
        self,
        seed: str,
        public_value: str = "",
        overrides: Mapping[str, int] | None = None,
        bonuses: Mapping[str, int] | None = None,
    ) -> None:
        self._keyed = hmac.new((f"{seed}|{public_value}" if public_value else seed).encode(), digestmod="sha256")
        self._overrides = {fold(label): result for label, result in (overrides or {}).items()}
        self._bonuses = {fold(label): bonus for label, bonus in (bonuses or {}).items()}
        self.is_capped = False  # so that no bonus takes a roll past its highest
        self.rolls: dict[str, Roll] = {}

    def roll(self, label: str, high: int, low: int = 1) -> int:
        """Asking again with the same label gives the same result. What the GM adds may take it past `high`."""
        if label not in self.rolls:
            self._record(label, low, high, self._natural(label, low, high), floor=low)
        return self.rolls[label].result

    def total(self, label: str, count: int, sides: int) -> int:
        """Of several dice, of which die n is "<label> #n"."""
        if label not in self.rolls:
            labels = [f"{label} #{number}" for number in range(1, count + 1)] if count > 1 else [label]
            self._record(label, count, count * sides, sum(self._natural(die, 1, sides) for die in labels))
        return self.rolls[label].result

    def pool(self, label: str, count: int, sides: int, hit_on: int) -> Pool:
        """Die n is the roll "<label> #n". Only the number of hits is recorded, and that is what an override sets."""
        faces = tuple(self._natural(f"{label} #{number}", 1, sides) for number in range(1, count + 1))
        roll = self._record(label, 0, count, sum(face >= hit_on for face in faces), floor=0, ceiling=count)
        return Pool(faces, roll.result, roll.overrode is not None)

    def _natural(self, label: str, low: int, high: int) -> int:
        (digest := self._keyed.copy()).update(label.encode())
        return low + int.from_bytes(digest.digest()) % (high - low + 1)  # 256 bits leave no bias to measure

    def _record(
        self, label: str, low: int, high: int, natural: int, *, floor: float = -inf, ceiling: float = inf
    ) -> Roll:
        forced = self._overrides.get(fold(label)) if self._overrides else None
        if forced is not None and low <= forced <= high:
            self.rolls[label] = Roll(label, low, high, forced, natural)
        elif self._bonuses and (bonus := self._bonuses.get(fold(label))) is not None:
            result = int(max(floor, min(natural + bonus, high if self.is_capped else ceiling)))
            self.rolls[label] = Roll(label, low, high, result, natural, bonus)
        else:
            self.rolls[label] = Roll(label, low, high, natural)
        return self.rolls[label]

    def heads(self, label: str) -> bool:
        return self.pick(label, (True, False))

    def pick(self, label: str, options: Sequence[T]) -> T:
        if len(options) > 1 and label not in self.rolls:
            self._record(label, 1, len(options), self._natural(label, 1, len(options)), floor=1, ceiling=len(options))
        return options[self.rolls[label].result - 1 if len(options) > 1 else 0]
