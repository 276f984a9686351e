"""Fighting: two forces roll until one is gone."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sheetsgm.kit import Given, Pool, Turn, counted
from .rules import Rules

_MOST_DICE_SHOWN = 20  # beyond this, a post counts each face
_MOST_ROUNDS_SHOWN = 12


class Contingent(NamedTuple):
    """What one order sends into an attack."""

    given: Given
    origin: str
    units: int
    cargo: int = 0


@dataclass
class Side:
    nation: str | None
    units: int
    home: str = ""  # tells two neutrals apart; of fleets, the sea zone that they are counted in
    cargo: int = 0  # armies that no other fleet is near enough to save
    sent: Sequence[Contingent] = ()  # these share the charge for its losses

    @property
    def name(self) -> str:
        return self.nation or f"neutral {self.home}"


def targets(rules: Rules, first: int, second: int) -> tuple[int, int] | None:
    """What each side needs to hit. None in a rout."""
    larger, smaller = max(first, second), min(first, second)
    if larger >= smaller * rules.rout_ratio:
        return None
    if larger >= smaller * rules.great_ratio:
        needs = rules.great_larger_hit, rules.great_smaller_hit
    elif larger >= smaller * rules.advantage_ratio:
        needs = rules.advantage_larger_hit, rules.advantage_smaller_hit
    else:
        needs = rules.even_hit, rules.even_hit
    # The top face always hits, or a battle might never end.
    strong, weak = (min(need, rules.die_sides) for need in needs)
    return (strong, weak) if first >= second else (weak, strong)


def fight(turn: Turn[Rules], where: str, attack: Side, defense: Side, words: Callable[[int], str]) -> tuple[str, ...]:
    """Leaves each side with its survivors, and returns the rounds in words."""
    rules, sides = turn.rules, (attack, defense)
    rounds: list[str] = []
    needs = targets(rules, attack.units, defense.units)
    while attack.units and defense.units:
        if rules.retake_ratios:
            needs = targets(rules, attack.units, defense.units)
        heading = f"Round {len(rounds) + 1}, {attack.units} against {defense.units}:"
        if needs is None:
            loser, winner = sorted(sides, key=lambda side: side.units)
            lost = min(rules.rout_losses, winner.units - 1)
            winner.units, loser.units = winner.units - lost, 0
            rounds.append(f"{heading} a rout, without dice, which costs {winner.name} {words(lost)}.")
            break
        label = f"{where}, {attack.name} v {defense.name}, round {len(rounds) + 1}"
        pools = [
            turn.dice.pool(f"{label}: {role}", side.units, rules.die_sides, need)
            for role, side, need in zip(("attack", "defense"), sides, needs, strict=True)
        ]
        rounds.append(f"{heading} {'; '.join(map(_volley, sides, needs, pools))}.")
        attack.units, defense.units = max(0, attack.units - pools[1].hits), max(0, defense.units - pools[0].hits)
    if len(rounds) > _MOST_ROUNDS_SHOWN:
        skipped = len(rounds) - _MOST_ROUNDS_SHOWN + 2
        rounds[_MOST_ROUNDS_SHOWN - 3 : -1] = [f"{skipped} more rounds follow; the turn's tab lists their hits."]
    return tuple(rounds)


def _volley(side: Side, need: int, pool: Pool) -> str:
    hits = f"{counted(pool.hits, 'hit')} on {need}+"
    if pool.overridden:
        return f"{side.name} scores {hits}, as set by the GM"
    if len(pool.faces) <= _MOST_DICE_SHOWN:
        return f"{side.name} rolls {' '.join(map(str, pool.faces))} for {hits}"
    tally = ", ".join(f"{count}×{face}" for face, count in sorted(Counter(pool.faces).items()))
    return f"{side.name} rolls {tally} for {hits}"
