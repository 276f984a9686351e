"""Who holds what, and the ways in."""

from functools import cached_property

from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Lordship
from sheetsgm.mechanics.borders import both_ways, groups
from sheetsgm.schema.world import World


class Land:
    """The map at one moment. Later changes to the world do not show in it."""

    def __init__(self, world: World) -> None:
        self.lordships = world[Lordship]
        self.owner = {lordship.name: lordship.owner for lordship in self.lordships}
        self.output = {lordship.name: lordship.cattle for lordship in self.lordships}

    @cached_property
    def neighbors(self) -> dict[str, set[str]]:
        return both_ways({lordship.name: lordship.borders for lordship in self.lordships})

    @cached_property
    def mountains(self) -> dict[str, set[str]]:
        return both_ways({lordship.name: lordship.mountains for lordship in self.lordships})

    def holdings(self, nation: str) -> list[Lordship]:
        return [self.lordships[name] for name, owner in self.owner.items() if owner == nation]

    def bordering(self, nation: str, target: str) -> list[str]:
        return sorted(name for name in self.neighbors[target] if self.owner[name] == nation)

    def origins(self, nation: str, target: str) -> list[str]:
        """No attack starts from a Devastated lordship."""
        return [name for name in self.bordering(nation, target) if self.output[name]]

    def targets(self, nation: str) -> list[str]:
        reach = {name for own in self.holdings(nation) if self.output[own.name] for name in self.neighbors[own.name]}
        return sorted(name for name in reach if self.owner[name] != nation)

    def threats(self, name: str) -> list[str]:
        """The other nations that could attack a lordship."""
        owners = {self.owner[other] for other in self.neighbors[name] if self.output[other]}
        return sorted(owner for owner in owners if owner and owner != self.owner[name])

    def across_mountains(self, rules: Rules, nation: str, target: str) -> bool:
        ways_in = self.bordering(nation, target) if rules.devastated_opens_border else self.origins(nation, target)
        return all(name in self.mountains[target] for name in ways_in)

    def most_connected(self, rules: Rules, nation: str) -> int:
        own = [lordship.name for lordship in self.holdings(nation)]
        ways = {
            name: self.neighbors[name] - (set() if rules.mountains_connect else self.mountains[name]) for name in own
        }
        return max(map(len, groups(ways, own)), default=0)
