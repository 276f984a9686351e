"""The chances of a battle, for players to plan by. They decide nothing, so floats will do."""

from functools import cache, lru_cache
from math import comb

from .battle import targets
from .rules import Rules

SAFE = 0.9
_MOST_EXACT = 30  # a side. A larger battle is scaled down, which understates the stronger side's chance
_SLIGHT = 1e-6


class Odds:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        advantage = rules.advantage_ratio, rules.advantage_larger_hit, rules.advantage_smaller_hit
        great = rules.great_ratio, rules.great_larger_hit, rules.great_smaller_hit
        self._known = _memory(rules.die_sides, rules.even_hit, *advantage, *great, rules.rout_ratio)

    def chance(self, attack: int, defense: int) -> float:
        """That some attackers are left when no defender is."""
        if not (attack and defense) or targets(self.rules, attack, defense) is None:
            return float(attack > defense)
        if (larger := max(attack, defense)) > _MOST_EXACT:
            attack, defense = (max(1, round(units * _MOST_EXACT / larger)) for units in (attack, defense))
        return self._from(attack, defense, None if self.rules.retake_ratios else targets(self.rules, attack, defense))

    def percent(self, attack: int, defense: int) -> str:
        """Only a battle without dice is 0% or 100%."""
        percent = round(100 * self.chance(attack, defense))
        has_dice = attack and defense and targets(self.rules, attack, defense)
        return f"{min(max(percent, 1), 99) if has_dice else percent}%"

    def needed(self, defense: int) -> int:
        """The fewest attackers whose chance is SAFE. A rout always is."""
        few, enough = 0, max(1, defense * self.rules.rout_ratio)
        while enough - few > 1:
            middle = (few + enough) // 2
            few, enough = (few, middle) if self.chance(middle, defense) >= SAFE else (middle, enough)
        return enough

    def _from(self, attack: int, defense: int, fixed: tuple[int, int] | None) -> float:
        if attack <= 0 or defense <= 0:
            return float(attack > 0)
        if (key := (attack, defense, fixed)) not in self._known:
            needs = fixed or targets(self.rules, attack, defense)
            self._known[key] = self._round(attack, defense, needs, fixed) if needs else float(attack > defense)
        return self._known[key]

    def _round(self, attack: int, defense: int, needs: tuple[int, int], fixed: tuple[int, int] | None) -> float:
        """A round without a hit is fought again, so only the others count."""
        won = total = 0.0
        for hits, ours in _volley(attack, needs[0], self.rules.die_sides):
            for losses, theirs in _volley(defense, needs[1], self.rules.die_sides):
                if hits or losses:
                    total += ours * theirs
                    won += ours * theirs * self._from(attack - losses, defense - hits, fixed)
        return won / total


@lru_cache(maxsize=4)
def _memory(*combat_rules: int) -> dict[tuple[int, int, tuple[int, int] | None], float]:
    """Shared, since every nation asks about the same small battles."""
    return {}


@cache
def _volley(units: int, need: int, sides: int) -> list[tuple[int, float]]:
    """Each number of hits with its chance."""
    hit = (sides - need + 1) / sides
    chances = ((hits, comb(units, hits) * hit**hits * (1 - hit) ** (units - hits)) for hits in range(units + 1))
    return [(hits, chance) for hits, chance in chances if chance > _SLIGHT]
