"""The map and what stands on it, in a form that is quick to change."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property

from sheetsgm.kit import Pacts, World, counted, fold, neighbors
from .rules import Rules
from .tables import Force, Leave, Place, Stage, Terrain, Treaty

Stacks = Counter[tuple[str, str]]  # by nation and place


@cache
def in_order(place: str) -> tuple[bool, int, str]:
    """9 before 10, and numbers before letters."""
    return not place.isdigit(), len(place), place


def armies(number: int) -> str:
    return counted(number, "army", "armies")


def fleets(number: int) -> str:
    return counted(number, "fleet")


def in_credits(number: int) -> str:
    return counted(number, "credit")


def spoken(nation: str) -> str:
    """As in "Spain" and "the Ottoman Empire"."""
    is_a_title = nation.endswith((" Empire", " Kingdom", " Republic", " States")) and not nation.startswith("The ")
    return f"the {nation}" if is_a_title else nation


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


class Board:
    """Owners and treaties are read from the world as they stand. Forces are a copy, until `save`."""

    def __init__(self, world: World, rules: Rules) -> None:
        self.world, self.rules, self.places, self.treaties = world, rules, world[Place], Pacts(world[Treaty])
        self.armies: Stacks = Counter({(f.nation, f.location): f.armies for f in world[Force] if f.armies})
        self.fleets: Stacks = Counter({(f.nation, f.location): f.fleets for f in world[Force] if f.fleets})

    @cached_property
    def seas(self) -> set[str]:
        sea = Terrain.SEA
        return {place.name for place in self.places if place.kind is sea}

    def save(self) -> None:
        table, held = self.world[Force], set(self.armies + self.fleets)
        for stale in {key for key, _ in table.items()} - held:
            table.remove(stale)
        for key in held:
            strength = self.armies[key], self.fleets[key]
            if not (force := table.get(key)):
                table.add(Force(nation=key[0], location=key[1], armies=strength[0], fleets=strength[1]))
            elif strength != (force.armies, force.fleets):
                force.armies, force.fleets = strength

    @cached_property
    def neighbors(self) -> Mapping[str, frozenset[str]]:
        return neighbors(self.places)

    def around(self, place: str) -> list[str]:
        return sorted(self.neighbors[place], key=in_order)

    def owner(self, place: str) -> str | None:
        return self.places[place].owner

    def title(self, place: str) -> str:
        label = self.places[place].label
        return f"{place} {label}" if label else place

    def called(self, place: str) -> str:
        """As in "Alsace" and "the North Sea"."""
        label, is_sea = self.places[place].label, place in self.seas
        if not label:
            return f"{'sea zone' if is_sea else 'province'} {place}" if place.isdigit() or len(place) == 1 else place
        return f"the {label}" if is_sea and not label.lower().startswith("the ") else label

    def site(self, place: str) -> str:
        """As in "Alsace (20)", for a reader who will look for it on the map."""
        return self.called(place) + f" ({place})" * bool(self.places[place].label)

    def holdings(self, nation: str) -> list[str]:
        return sorted([place.name for place in self.places if place.owner == nation], key=in_order)

    def stacks(self, units: Stacks, nation: str) -> dict[str, int]:
        own = {place: count for (whose, place), count in units.items() if whose == nation and count}
        return {place: own[place] for place in sorted(own, key=in_order)}

    def units(self, nation: str) -> int:
        return sum(sum(self.stacks(kind, nation).values()) for kind in (self.armies, self.fleets))

    def defenders(self, name: str) -> int:
        place = self.places[name]
        if place.owner:
            return self.armies[place.owner, name]
        return self.rules.neutral_garrison if place.garrison is None else place.garrison

    def reach(self, nation: str) -> Counter[str]:
        """By province that is not the nation's own: its armies next to it, on land or aboard."""
        near = Counter[str]()
        for base, count in self.stacks(self.armies, nation).items():
            near.update({to: count for to in self.neighbors[base] - self.seas if self.owner(to) != nation})
        return near

    def threats(self, nation: str, apart_from: str | None = None) -> dict[str, tuple[int, str]]:
        """By province of the nation's: the most armies that any one rival has next to it, and whose they are."""
        own, near = set(self.holdings(nation)), Counter[tuple[str, str]]()
        for (rival, base), count in self.armies.items():
            for place in self.neighbors[base] & own if rival != nation and base != apart_from else ():
                near[place, rival] += count
        weakest_first = sorted((count, rival, place) for (place, rival), count in near.items())
        return {place: (count, rival) for count, rival, place in weakest_first}

    def partners(self, nation: str) -> set[str]:
        signed = (treaty for treaty in self.treaties.of(nation) if treaty.stage is Stage.SIGNED)
        return {party for treaty in signed for party in treaty.key} - {nation}

    @property
    def gatekeeper(self) -> str | None:
        place = self.places.get(self.rules.straits_province)
        return place.owner if place else None

    @cached_property
    def _straits(self) -> set[str]:
        return set(map(fold, self.rules.straits_seas))

    def crosses_straits(self, origin: str, to: str) -> bool:
        is_link = origin != to and fold(origin) in self._straits and fold(to) in self._straits
        return is_link and self.rules.straits_province in self.places

    def may_pass_straits(self, nation: str) -> bool:
        leave = self.world[Leave].get(nation)
        if nation == self.gatekeeper:
            return True
        if leave and (leave.by in (None, self.gatekeeper) or not self.rules.grants_lapse):
            return leave.granted
        return not self.rules.straits_start_closed
