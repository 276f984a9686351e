"""Whether a lord has won, as the Eternal Imperator."""

from dataclasses import dataclass

from sheetsgm.kit import EVERYONE, Turn, World, counted, listed
from .events import Victory
from .figures import CATTLE, LORDSHIPS, figures
from .rules import Rules
from .tables import Lord


@dataclass(frozen=True)
class Claim:
    """What a lord lacks for victory."""

    lord: Lord
    cattle: int
    lordships: int
    principality: bool

    @property
    def is_good(self) -> bool:
        return not (self.cattle or self.lordships or self.principality)

    def __str__(self) -> str:
        lacking = {
            f"{self.cattle} more Cattle": self.cattle,
            counted(self.lordships, "more lordship"): self.lordships,
            "a Principality": self.principality,
        }
        return listed(what for what, is_lacking in lacking.items() if is_lacking)


def claims(world: World, rules: Rules) -> dict[str, Claim]:
    standings, found = {lord.name: figures(world, rules, lord.name) for lord in world[Lord]}, {}
    for lord in world[Lord]:
        own, others = standings[lord.name], [theirs for name, theirs in standings.items() if name != lord.name]
        others_cattle = [theirs[CATTLE] for theirs in others]
        to_beat = sum(others_cattle) if rules.beat_combined else max(others_cattle, default=0)
        most_land = max((theirs[LORDSHIPS] for theirs in others), default=0)
        cattle, lordships = max(0, to_beat + 1 - own[CATTLE]), max(0, most_land + 1 - own[LORDSHIPS])
        found[lord.name] = Claim(lord, cattle, lordships, rules.victory_needs_principality and not lord.principality)
    return found


def conclude(turn: Turn[Rules]) -> None:
    """The end of this turn is the start of the next, which is when the rulebook tests for victory."""
    world, rules = turn.world, turn.rules
    if turn.number + 1 < rules.victory_turn:
        return
    for lord in (claim.lord for claim in claims(world, rules).values() if claim.is_good):
        own, cattle = figures(world, rules, lord.name), sum(figures(world, rules, n.name)[CATTLE] for n in world[Lord])
        turn.winner = lord.name
        turn.tell(EVERYONE, Victory(lord.name, lord.vampire, own[CATTLE], cattle - own[CATTLE], own[LORDSHIPS]))
