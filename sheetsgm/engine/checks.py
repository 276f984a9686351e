"""What can be wrong with any game's state."""

from collections.abc import Iterator
from typing import Any

from sheetsgm.engine.game import Game
from sheetsgm.engine.tables import HouseRules, Province
from sheetsgm.schema.rows import Flaw
from sheetsgm.schema.world import World


def check(game: Game[Any], world: World, rules: HouseRules) -> Iterator[Flaw]:
    yield from game.check(world, rules)
    for province in world[Province]:
        if province.x is None or province.y is None:
            message = f"{province.name} is left off the map, since it has no X and Y."
            yield Flaw(province, "x" if province.x is None else "y", message)
