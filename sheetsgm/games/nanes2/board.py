"""The map and what stands on it, in a form that is quick to change."""

from collections import Counter
from functools import cached_property

from sheetsgm.games.nanes2.rules import Rules
from sheetsgm.games.nanes2.tables import Force, Leave, Place, Stage, Terrain, Treaty
from sheetsgm.mechanics.borders import both_ways
from sheetsgm.schema.names import counted, fold
from sheetsgm.schema.world import World

Stacks = Counter[tuple[str, str]]  # by nation and place


def in_order(place: str) -> tuple[bool, int, str]:
    """9 before 10, and numbers before letters."""
    return not place.isdigit(), len(place), place


def armies(number: int) -> str:
    return counted(number, "army", "armies")


def fleets(number: int) -> str:
    return counted(number, "fleet")


class Board:
    """Owners and treaties are read from the world as they stand. Forces are a copy, until `save`."""

    def __init__(self, world: World, rules: Rules) -> None:
        self.world, self.rules, self.places = world, rules, world[Place]
        self.seas = {place.name for place in self.places if place.kind is Terrain.SEA}
        self.armies: Stacks = Counter({(f.nation, f.location): f.armies for f in world[Force] if f.armies})
        self.fleets: Stacks = Counter({(f.nation, f.location): f.fleets for f in world[Force] if f.fleets})

    def save(self) -> None:
        table, held = self.world[Force], set(self.armies + self.fleets)
        for force in table:
            if force.key not in held:
                table.remove(force.key)
        for key in held:
            if key not in table:
                table.add(Force(nation=key[0], location=key[1]))
            table[key].armies, table[key].fleets = self.armies[key], self.fleets[key]

    @cached_property
    def neighbors(self) -> dict[str, set[str]]:
        return both_ways({place.name: place.borders for place in self.places})

    def around(self, place: str) -> list[str]:
        return sorted(self.neighbors[place], key=in_order)

    def owner(self, place: str) -> str | None:
        return self.places[place].owner

    def title(self, place: str) -> str:
        label = self.places[place].label
        return f"{place} {label}" if label else place

    def holdings(self, nation: str) -> list[str]:
        return sorted((place.name for place in self.places if place.owner == nation), key=in_order)

    def stacks(self, units: Stacks, nation: str) -> dict[str, int]:
        own = {place: count for (whose, place), count in units.items() if whose == nation and count}
        return {place: own[place] for place in sorted(own, key=in_order)}

    def defenders(self, name: str) -> int:
        place = self.places[name]
        if place.owner:
            return self.armies[place.owner, name]
        return self.rules.neutral_garrison if place.garrison is None else place.garrison

    def partners(self, nation: str) -> set[str]:
        signed = ({t.nation, t.partner} for t in self.world[Treaty] if t.stage is Stage.SIGNED)
        return {party for parties in signed if nation in parties for party in parties} - {nation}

    @property
    def gatekeeper(self) -> str | None:
        place = self.places.get(self.rules.straits_province)
        return place.owner if place else None

    def crosses_straits(self, origin: str, to: str) -> bool:
        is_link = origin != to and {fold(origin), fold(to)} <= set(map(fold, self.rules.straits_seas))
        return is_link and self.rules.straits_province in self.places

    def may_pass_straits(self, nation: str) -> bool:
        leave = self.world[Leave].get(nation)
        if nation == self.gatekeeper:
            return True
        if leave and (leave.by in (None, self.gatekeeper) or not self.rules.grants_lapse):
            return leave.granted
        return not self.rules.straits_start_closed
