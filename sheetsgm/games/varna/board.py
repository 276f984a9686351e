"""What the tables mean: the map, who is friends with whom, and the worth of troops, leaders and nations."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sheetsgm.kit import World, both_ways, fold
from .charts import Arm, Mod, Quality, TroopType
from .rules import Rules, opens_a_year
from .tables import Category, Holder, Invasion, Leader, Pact, Place, Realm, Treaty
from .troops import MOST_UNITS, Form, Listed, Troops, Unit, added, read_item


class _Cell(NamedTuple):
    """What a list of troops comes to."""

    troops: Listed
    regiments: Listed
    ships: Listed


class Board:
    def __init__(self, world: World, rules: Rules) -> None:
        self.world, self.rules = world, rules
        self.realms, self.types = world[Realm], world[TroopType]
        self._treaties = world[Treaty]
        self._cells: dict[tuple[tuple[str, ...], str, bool], _Cell] = {}

    # The map. A land goes by the name of its nation.

    @cached_property
    def links(self) -> dict[str, set[str]]:
        names = {place.name: place.owner or place.name for place in self.world[Place]}
        return both_ways({names[place.name]: [names[n] for n in place.borders] for place in self.world[Place]})

    @cached_property
    def seas(self) -> dict[str, int]:
        """With what it costs to enter each."""
        return {place.name: place.entry_cost or 1 for place in self.world[Place] if not place.owner}

    def coasts(self, nation: str) -> set[str]:
        return self.links[nation] & self.seas.keys()

    def exits(self, admiral: Leader) -> set[str]:
        """A fleet leaves port by the sea that it came in by, unless there is a canal."""
        coasts = self.coasts(admiral.location)
        return {admiral.sea} if admiral.sea in coasts and not self.realms[admiral.location].canal else coasts

    def lie_apart(self, one: Leader, other: Leader) -> bool:
        """Two fleets in one nation, on different seas with no canal between."""
        return bool(
            one.sea and self.has_ships(one) and self.has_ships(other) and not self.exits(one) & self.exits(other)
        )

    def lands_around(self, place: str) -> list[str]:
        return sorted(name for name in self.links[place] if name not in self.seas and self.realms[name].is_open)

    # Relations

    def keeper(self, place: str) -> str:
        return self.realms[place].controller or place

    def controlled(self, nation: str) -> list[Realm]:
        return [realm for realm in self.realms if realm.patron == nation and realm.controller]

    def signed(self, nation: str, friend: str, pact: Pact = Pact.FRIENDSHIP) -> bool:
        return (nation, friend, pact) in self._treaties

    def are_friends(self, one: str, other: str) -> bool:
        return one == other or (self.signed(one, other) and self.signed(other, one))

    def is_welcome(self, nation: str, place: str) -> bool:
        keeper = self.keeper(place)
        return (
            nation == keeper
            or self.signed(keeper, nation)
            or (keeper != place and self.signed(keeper, nation, Pact.PASSAGE))
        )

    def invasions(self, place: str) -> list[Invasion]:
        return [row for row in self.world[Invasion] if row.nation == place]

    def land_held(self, place: str) -> int:
        """In percent."""
        return max(0, 100 - sum(row.land for row in self.invasions(place)))

    # Money

    def collector(self, nation: str) -> str:
        """The nation whose treasury serves it: its conqueror's, or that one's conqueror's."""
        chain = [nation]
        while (realm := self.realms[chain[-1]]).is_pooled and realm.patron and realm.patron not in chain:
            chain.append(realm.patron)
        return chain[-1]

    def payee(self, nation: str) -> str:
        """Who gets a gift that is sent to it. A conquered player still has leaders and troops to pay."""
        return nation if self.realms[nation].players else self.collector(nation)

    def pm(self, nation: str) -> Fraction:
        realm = self.realms[nation]
        if realm.first_pm:
            return Fraction(realm.first_pm) * max(realm.tl, 1) / max(realm.first_tl, 1)
        return Fraction(max(realm.tl, 1), self.rules.tl_per_pm)

    def annual_income(self, realm: Realm) -> int:
        return int((realm.pop * self.rules.tax + realm.slaves * self.rules.slave_income) * self.pm(realm.name))

    def income(self, realm: Realm) -> int:
        """From the land that it still holds."""
        return self.annual_income(realm) * self.land_held(realm.name) // 100

    def is_first_budget(self, nation: str) -> bool:
        return (self.realms[nation].first_turn or 1) == self.world.turn

    def is_budget_day(self, nation: str) -> bool:
        return opens_a_year(self.world.turn, self.rules) or self.is_first_budget(nation)

    def defence_cost(self, realm: Realm) -> int:
        return int(self.rules.defence_cost * (realm.defence + 1) ** 2 * realm.entry_cost / self.pm(realm.name))

    def upkeep(self, troops: Troops) -> int:
        return int(sum(count * self.unit_upkeep(unit) for unit, count in troops.items()))

    def unit_upkeep(self, unit: Unit) -> Fraction:
        times = 0 if unit.is_undead else self.rules.necromancer_cost if unit.is_necromancer else 1
        return Fraction(self.types[unit.kind].upkeep) * times

    def raise_cost(self, troops: Troops) -> int:
        return int(sum(count * self._unit_cost(unit) for unit, count in troops.items()))

    def _unit_cost(self, unit: Unit) -> Fraction:
        cost = Fraction(self.types[unit.kind].cost)
        if unit.is_undead:
            return cost * self.rules.undead_cost / 100
        return cost * self.rules.necromancer_cost if unit.is_necromancer else cost

    # Leaders

    def leaders(self, nation: str | None = None, at: str | None = None) -> list[Leader]:
        rows = list(self.world[Leader]) if nation is None else [r for r in self.world[Leader] if r.nation == nation]
        return rows if at is None else [row for row in rows if row.location == at]

    def modifier(self, leader: Leader, category: Category) -> Mod:
        quality = leader.quality(category)
        return (quality and self.world[Quality][quality].modifier) or Mod(0, -self.rules.unskilled_penalty)

    def skill_costs(self, leader: Leader) -> list[int]:
        return [self.world[Quality][quality].cost for quality in leader.qualities if quality]

    def points(self, costs: Iterable[int]) -> int:
        """What a leader with skills of these costs comes to."""
        first, *others = sorted(costs) or [0]
        return first + sum(max(1, cost - self.rules.category_discount) for cost in others)

    def free_points(self, nation: str) -> int:
        spent = sum(self.points(self.skill_costs(leader)) for leader in self.leaders(nation))
        return self.rules.leadership_points - self.realms[nation].first_pop - spent

    # Troops

    @cached_property
    def _kinds(self) -> dict[str, str]:
        return {fold(kind.id): kind.id for kind in self.types}

    @cached_property
    def _origins(self) -> dict[str, str]:
        return {fold(text): realm.name for realm in self.realms for text in (realm.id, realm.name)}

    def is_nation(self, text: str) -> bool:
        """By its name or its ID."""
        return fold(text) in self._origins

    def read(self, item: str, nation: str) -> tuple[Unit, int] | None:
        """None if it is miswritten, which `check` reports."""
        if (found := read_item(item)) is None:
            return None
        unit, count = found
        kind, origin = self._kinds.get(fold(unit.kind)), self._origins.get(fold(unit.origin)) if unit.origin else nation
        return (Unit(kind, unit.form, origin), count) if kind and origin else None

    def _counted(self, items: tuple[str, ...], holder: Holder) -> _Cell:
        at_home = type(holder) is not Leader
        if (cell := self._cells.get(key := (items, holder.nation, at_home))) is None:
            found = filter(None, (self.read(item, holder.nation) for item in items))
            troops = tuple((unit.as_militia if at_home else unit, count) for unit, count in found if count)
            ships = tuple(item for item in troops if self.arm(item[0]) is Arm.SHIP)
            cell = self._cells[key] = _Cell(troops, tuple(item for item in troops if item not in ships), ships)
        return cell

    def troops(self, *holders: Holder) -> Troops:
        return added([self._counted(holder.troops, holder).troops for holder in holders])

    def station(self, holder: Holder, troops: Troops) -> None:
        holder.troops = tuple(
            f"{unit.id} {min(count, MOST_UNITS)}"
            + ("" if unit.origin == holder.nation else f" from {self.realms[unit.origin].id}")
            for unit, count in sorted(troops.items())
            if count > 0
        )

    def has_room(self, holder: Holder, troops: Troops) -> bool:
        return all(count <= MOST_UNITS for count in (self.troops(holder) + troops).values())

    def full_militia(self, realm: Realm) -> Troops:
        troops = Troops()
        for unit, count in self._counted(realm.allowance, realm).troops:
            troops[unit] += count * realm.pop // realm.first_pop
        return +troops

    def arm(self, unit: Unit) -> Arm:
        return self.types[unit.kind].arm

    def ships(self, *holders: Holder) -> Troops:
        return added([self._counted(holder.troops, holder).ships for holder in holders])

    def regiments(self, *holders: Holder) -> Troops:
        return added([self._counted(holder.troops, holder).regiments for holder in holders])

    def has_ships(self, holder: Holder) -> bool:
        return bool(holder.troops and self._counted(holder.troops, holder).ships)

    def has_regiments(self, holder: Holder) -> bool:
        return bool(holder.troops and self._counted(holder.troops, holder).regiments)

    def cf(self, troops: Troops, pm: Fraction | None = None) -> int:
        """At the present PM of whoever raised them, unless another is given."""
        return int(sum(count * self._base_cf(unit) * (pm or self.pm(unit.origin)) for unit, count in troops.items()))

    def _base_cf(self, unit: Unit) -> Fraction:
        cf = Fraction(self.types[unit.kind].cf)
        if unit.is_undead:
            return cf * (self.rules.zombie_cf if unit.form is Form.ZOMBIE else self.rules.skeleton_cf) / 100
        return cf

    def cc(self, troops: Troops) -> int:
        """What ships carry, or what regiments take up. Necromancers travel as the smallest foot."""
        return sum(count * (1 if unit.is_necromancer else self.types[unit.kind].cc) for unit, count in troops.items())

    def speed(self, troops: Troops) -> int:
        return min(self.types[unit.kind].move for unit in troops)

    def can_fly(self, troops: Troops) -> bool:
        return all(self.arm(unit) is Arm.AIRBORNE for unit in troops)
