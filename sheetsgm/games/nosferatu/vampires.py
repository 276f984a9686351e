"""Vampire lords: their tiers, their deaths and their heirs."""

from dataclasses import dataclass

from sheetsgm.kit import EVERYONE, Turn
from .battle import command_value
from .events import VampireFate, VampireRises
from .figures import CATTLE, in_play
from .orders import Bid
from .review import Force
from .rules import Rules
from .tables import NEGATIVE, OPPOSITE, POSITIVE, Cult, Lord, Tier, Trait, VampireName


@dataclass(frozen=True)
class Blood:
    lowest_cv: int
    highest_cv: int
    positive_traits: int
    negative_traits: int


def blood(rules: Rules, lord: Lord) -> Blood:
    """What a vampire of this lord's tier and cult has."""
    low, high, positive, negative = (getattr(rules, f"{lord.tier.lower()}_{name}") for name in Blood.__annotations__)
    positive += rules.countess_traits * (lord.cult is Cult.RED_COUNTESS)
    return Blood(min(low, high), max(low, high), positive, negative)


def roll_cv(turn: Turn[Rules], lord: Lord, label: str) -> None:
    tier = blood(turn.rules, lord)
    lord.cv = cv = turn.dice.roll(label, tier.highest_cv, low=tier.lowest_cv)
    traits = tuple(trait.value for trait in lord.traits)
    bonus = command_value(turn.rules, lord) - cv
    turn.tell(EVERYONE, VampireRises(lord.name, lord.vampire, lord.tier.value, cv, traits, lord.cult.value, bonus))


def toss_for_life(turn: Turn[Rules], failed: Force) -> None:
    lord = failed.lord
    count = 1 + turn.rules.countess_coins * (lord.cult is Cult.RED_COUNTESS)
    heads = [turn.dice.heads(f"{lord.name}: coin {number}") for number in range(1, count + 1)]
    coins = tuple("heads" if head else "tails" for head in heads)
    turn.tell(EVERYONE, VampireFate(lord.name, lord.vampire, failed.lordship, coins, died=not any(heads)))
    leading = next(given for given in failed.orders if isinstance(given.order, Bid) and given.order.led)
    turn.charge(leading, "Vampire", 0 if any(heads) else 1)
    if not any(heads) and in_play(turn.world, lord.name):
        _replace(turn, lord)


def _replace(turn: Turn[Rules], lord: Lord) -> None:
    was_slavemaster = Trait.SLAVEMASTER in lord.traits
    in_use = {other.vampire for other in turn.world[Lord]}
    names = [row.name for row in turn.world[VampireName] if row.name not in in_use]
    lord.vampire = turn.dice.pick(f"{lord.name}: heir's name", names or [f"The Heir of {lord.name}"[:200]])
    lord.tier = Tier.GREATBLOOD if lord.tier is Tier.NOSFERATU else Tier.THINBLOOD
    lord.traits = _draw_traits(turn, lord)
    roll_cv(turn, lord, f"{lord.name}: heir's CV")
    if (Trait.SLAVEMASTER in lord.traits) != was_slavemaster:
        bonus = turn.rules.slavemaster
        turn.book(EVERYONE, lord.name, CATTLE, -bonus if was_slavemaster else bonus, "Slavemaster")


def _draw_traits(turn: Turn[Rules], lord: Lord) -> tuple[Trait, ...]:
    tier = blood(turn.rules, lord)
    drawn: list[Trait] = []
    for kind, pool, count in (
        ("positive", POSITIVE, tier.positive_traits),
        ("negative", NEGATIVE, tier.negative_traits),
    ):
        for number in range(1, min(count, len(pool)) + 1):
            if options := [trait for trait in pool if trait not in drawn and OPPOSITE.get(trait) not in drawn]:
                drawn.append(turn.dice.pick(f"{lord.name}: heir's {kind} trait {number}", options))
    return tuple(drawn)
