"""A nation's figures, and whether it is still in the game."""

from sheetsgm.kit import World
from .rules import Rules
from .tables import Power, Settlement, Stack

SETTLEMENTS, UNITS, RESOURCES = "Settlements", "Units", "Resources"
LEADERS = "Leaders"  # no figure, but something that an order can cost


def figures(world: World, rules: Rules, nation: str) -> dict[str, int]:
    power = world[Power].get(nation)
    return {
        SETTLEMENTS: sum(town.nation == nation for town in world[Settlement]),
        UNITS: sum(stack.count for stack in world[Stack] if stack.nation == nation),
        RESOURCES: (power and power.resources) or 0,
    }


def in_play(world: World, nation: str) -> bool:
    """It is approved, and either has something left or has yet to be given it."""
    power = world[Power][nation]
    return power.approved and (
        power.resources is None
        or any(town.nation == nation for town in world[Settlement])
        or any(stack.nation == nation and stack.count for stack in world[Stack])
    )
