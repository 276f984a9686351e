"""Who holds what, and the ways in."""

from collections.abc import Mapping
from functools import cached_property
from typing import cast

from sheetsgm.kit import World, distances, neighbors
from .rules import Rules
from .tables import Lord, Lordship


class Board:
    """The map at one moment. Later changes to the world do not show in it."""

    def __init__(self, world: World) -> None:
        self.lords, self.lordships = world[Lord], world[Lordship]
        self.owner: dict[str, str | None] = {}
        self.output: dict[str, int] = {}
        self.realms: dict[str, list[str]] = {}  # of each nation that is in play
        for lordship in self.lordships:
            name, owner = lordship.name, lordship.owner
            self.owner[name], self.output[name] = owner, lordship.cattle
            if owner:
                self.realms.setdefault(owner, []).append(name)

    @classmethod
    def at_the_start(cls, world: World) -> "Board":
        """One for all the bots of a turn."""
        turn, board = world.memo.get(cls, (None, None))
        if turn != world.turn:
            world.memo[cls] = world.turn, (board := cls(world))
        return cast(Board, board)

    @cached_property
    def held(self) -> frozenset[str]:
        return frozenset().union(*self.realms.values())

    @cached_property
    def neighbors(self) -> Mapping[str, frozenset[str]]:
        return neighbors(self.lordships)

    @cached_property
    def _bases(self) -> dict[str, set[str]]:
        return {nation: set(filter(self.output.__getitem__, realm)) for nation, realm in self.realms.items()}

    @cached_property
    def mountains(self) -> Mapping[str, frozenset[str]]:
        return neighbors(self.lordships, "mountains")

    def realm(self, nation: str) -> list[str]:
        return self.realms.get(nation, [])

    def holdings(self, nation: str) -> list[Lordship]:
        return [self.lordships[name] for name in self.realm(nation)]

    def bordering(self, nation: str, target: str) -> frozenset[str]:
        return self.neighbors[target].intersection(self.realm(nation))

    def origins(self, nation: str, target: str) -> set[str]:
        """No attack starts from a Devastated lordship."""
        return self._bases.get(nation, set()) & self.neighbors[target]

    def targets(self, nation: str) -> list[str]:
        near = set[str]().union(*map(self.neighbors.__getitem__, self._bases.get(nation, ())))
        return sorted(near.difference(self.realm(nation)))

    def threats(self, name: str) -> list[str]:
        """The other nations that could attack a lordship."""
        owners, holder = self.owner, self.owner[name]
        rivals = {rival for other in self.neighbors[name] if (rival := owners[other]) and self.output[other]}
        return sorted(rivals - {holder})

    def across_mountains(self, rules: Rules, nation: str, target: str) -> bool:
        ways_in = self.bordering(nation, target) if rules.devastated_opens_border else self.origins(nation, target)
        return ways_in <= self.mountains[target]

    def most_connected(self, rules: Rules, nation: str) -> int:
        own, ways = self.realm(nation), self.neighbors
        if not rules.mountains_connect:
            ways = {name: ways[name] - self.mountains[name] for name in own}
        left, most = set(own), 0
        while len(left) > most:
            group = distances(ways, [min(left)], left)
            left, most = left.difference(group), max(most, len(group))
        return most
