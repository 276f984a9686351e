"""Questions about a state: the map, who is friends with whom, and who leads what."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sheetsgm.kit import Pacts, Way, World, distances, fold
from .rules import Rules
from .seasons import is_winter, year
from .tables import Alliance, Army, Character, Fort, Garrison, Land, Stage, Team

INHOSPITABLE = (Way.SEA_LANE, Way.TRAIL)


@dataclass
class Levy:
    """The army that an unaligned province raises against an intruder. It goes home afterwards."""

    men: int
    fatigue: int = 0


Troops = Army | Garrison | Levy


@dataclass(eq=False, slots=True)
class Force:
    nation: str | None  # None for a levy
    place: str
    troops: Troops
    leader: Character | None = None

    @property
    def men(self) -> int:
        return self.troops.men


class Board:
    def __init__(self, world: World, rules: Rules) -> None:
        self.world, self.rules, self.now = world, rules, world.turn
        self.teams, self.lands, self.people = world[Team], world[Land], world[Character]
        self.armies, self.garrisons = world[Army], world[Garrison]
        self.alliances, self.offers = Pacts(world[Alliance], Stage.SWORN), Pacts(world[Alliance], Stage.OFFERED)
        self._adjacent: dict[str, list[str]] = {}

    @cached_property
    def ways(self) -> dict[str, dict[str, Way]]:
        """Every link, both ways round. A pass that is also listed as a border is a pass."""
        ways: dict[str, dict[str, Way]] = {land.name: {} for land in self.lands}
        columns = {Way.SEA_LANE: "sea_lanes", Way.TRAIL: "trails", Way.BORDER: "borders", Way.PASS: "passes"}
        for way, column in columns.items():
            for land in self.lands:
                for other in getattr(land, column):
                    if other != land.name:
                        ways[land.name][other] = ways[other][land.name] = way
        return ways

    def adjacent(self, place: str) -> list[str]:
        """Within sight: over a border or a pass."""
        if place not in self._adjacent:
            self._adjacent[place] = sorted([to for to, way in self.ways[place].items() if way not in INHOSPITABLE])
        return self._adjacent[place]

    def owner(self, place: str) -> str | None:
        return self.lands[place].owner

    def holdings(self, nation: str) -> list[Land]:
        return [land for land in self.lands if land.owner == nation]

    def homes(self, nation: str | None) -> list[str]:
        return [land.name for land in self.lands if nation and land.owner == nation == land.home]

    def is_home(self, nation: str, place: str) -> bool:
        return self.lands[place].owner == nation == self.lands[place].home

    def seat(self, nation: str) -> str | None:
        """Its Seat while it holds that, or else the best that it has."""
        seat = self.teams[nation].seat
        best = max(self.holdings(nation), key=lambda land: (land.name == seat, land.value), default=None)
        return best.name if best else seat

    def worth(self, land: Land) -> int:
        return land.value // self.rules.taken_divisor if land.taken else land.value

    def room(self, land: Land) -> int:
        """The men that it can still raise this year."""
        return max(0, self.worth(land) * self.rules.men_per_point - land.raised)

    @property
    def is_raising_season(self) -> bool:
        return self.rules.winter_raising or not is_winter(self.now)

    def walls(self, land: Land) -> int:
        if not land.fort or land.abandoned:
            return 0
        return self.rules.fortress_men if land.fort is Fort.FORTRESS else self.rules.castle_men

    def bare_until(self, land: Land) -> int | None:
        """The year in which it can be looted again, if that is still to come."""
        until = land.looted and land.looted + self.rules.loot_years + 1
        return until if until and until > year(self.now) else None

    def levy(self, land: Land) -> int:
        return 0 if land.owner else land.value * self.rules.men_per_point

    def alliance(self, one: str, other: str) -> Alliance | None:
        return next(iter(self.alliances.between(one, other)), None)

    def friendly(self, one: str | None, other: str | None) -> bool:
        """The same team, allies, or vassal and overlord."""
        if one is None or other is None:
            return False
        if one == other or self.teams[one].overlord == other or self.teams[other].overlord == one:
            return True
        return bool(self.alliances.made(one, other) or self.alliances.made(other, one))

    def hostile(self, one: str | None, other: str | None) -> bool:
        """The unaligned are neither friendly nor hostile."""
        if one is None or other is None or self.friendly(one, other):
            return False
        return not (one in self.teams[other].passage and other in self.teams[one].passage)

    def friends(self, nation: str | None) -> set[str]:
        return {team.name for team in self.teams if self.friendly(nation, team.name)}

    def enemies(self, nation: str | None) -> set[str]:
        return {team.name for team in self.teams if self.hostile(nation, team.name)}

    def members(self, nation: str) -> list[Character]:
        return [person for person in self.people if person.nation == nation and not person.dead]

    def household(self, nation: str) -> list[Character]:
        """Those who take its orders: its own who are free, and its hostages."""
        return [person for person in self.people if person.team == nation and not person.dead]

    def magnate(self, nation: str) -> Character | None:
        """Or, until there is a new one, the eldest who is free."""
        return max(self.members(nation), key=lambda p: (not p.captor, fold(p.role) == "magnate", p.age), default=None)

    def party(self, leader: Character) -> list[Character]:
        """The living among a character and those who follow."""
        name = leader.name
        return [p for p in self.people if (p is leader or p.follows == name) and not p.dead]

    def is_wounded(self, person: Character) -> bool:
        return (person.wounded_until or 0) >= self.now

    def is_fit(self, person: Character) -> bool:
        """To command."""
        return bool(person.experience) and not (person.dead or self.is_wounded(person))

    def generals(self, party: Iterable[Character]) -> list[Character]:
        """Those who are fit to command, best first."""
        return sorted(filter(self.is_fit, party), key=lambda person: -person.experience)

    def moves(self, party: Iterable[Character]) -> int:
        return max([1, *(person.experience for person in party)]) * self.rules.moves_per_experience

    def limit(self, party: Iterable[Character]) -> int:
        """The men that they can lead. The wounded count, since they lead only the way home."""
        best = sorted((person.experience for person in party), reverse=True)[: self.rules.generals_counted]
        return sum(best) * self.rules.men_per_experience

    def men(self, name: str) -> int:
        army = self.armies.get(name)
        return army.men if army else 0

    def master(self, army: Army) -> str:
        """The team whose men they are, which stays the same when their general changes hands."""
        return str(army.serves or self.people[army.general].nation)

    def forces(self) -> list[Force]:
        return self._forces(self.lands)

    def forces_in(self, place: str) -> list[Force]:
        return self._forces((place,))

    def _forces(self, places: Container[str]) -> list[Force]:
        armies = [
            Force(self.master(army), leader.location, army, leader)
            for army in self.armies
            if (leader := self.people[army.general]).location
            if leader.location in places and army.men and leader.nation
        ]
        garrisons = [
            Force(row.nation, row.province, row) for row in self.garrisons if row.province in places and row.men
        ]
        return armies + garrisons

    def hosts(self, forces: Sequence[Force]) -> list[Force]:
        """Those that can stand in an enemy's way: a team needs a detachment's worth in the province."""
        men, least = muster(forces), self.rules.least_men
        return [force for force in forces if men[force.place, force.nation] >= least]

    def held_against(self, nation: str | None, forces: Sequence[Force]) -> set[str]:
        """The provinces that its enemies among these forces occupy."""
        return {force.place for force in self.hosts(forces) if self.hostile(nation, force.nation)}

    def is_held_against(self, nation: str | None, place: str) -> bool:
        return bool(self.held_against(nation, self.forces_in(place)))

    def supplied_places(self, nation: str) -> set[str]:
        """Where its men are supplied: on a chain from home, or within reach of its end."""
        forces, friends, homes = self.forces(), self.friends(nation), self.homes(nation)
        posts = {f.place for f in forces if f.nation in friends and f.men >= self.rules.detachment}
        usable = {land.name for land in self.lands if (land.owner in friends if land.owner else land.name in posts)}
        usable -= self.held_against(nation, forces)
        supplied = set(distances(self.ways, usable.intersection(homes), usable))
        for _ in range(min(self.rules.supply_reach, len(self.lands))):
            supplied |= {other for place in supplied for other in self.ways[place]}
        return supplied.union(homes)


def muster(forces: Iterable[Force]) -> dict[tuple[str, str | None], int]:
    """Their men, by province and team."""
    men: dict[tuple[str, str | None], int] = {}
    for force in forces:
        key = force.place, force.nation
        men[key] = men.get(key, 0) + force.troops.men
    return men


def is_court(person: Character) -> bool:
    return not person.nation and not person.dead and person.role.casefold() == "court"


def reader(sender: Character, recipient: Character) -> str | None:
    """The team that reads a message. One for a hostage goes to the captor, unless it is from the hostage's own."""
    return recipient.nation if sender.team == recipient.nation else recipient.team


def location(person: Character) -> str:
    assert person.location, "set-up gives every living character of a team a place"
    return person.location
