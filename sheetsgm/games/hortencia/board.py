"""A position, arranged for asking about it: units one by one, who is whose friend, and which effects are in force."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from sheetsgm.kit import Given, Pacts, World, fold, listed
from .charts import Agreed, ListedPolicy, SettlementChart, TypeChart
from .effects import NATIONAL, Effect, Scope, When, Word, parse
from .kinds import CHARACTERS, HIGHEST_TIER, Bonus, Pact, SettlementType, Supply, TraitKind, UnitType, Work
from .rules import Rules
from .tables import Advancement, Design, Held, Policy, Power, Quest, Relation, Settlement, Stack, Trait
from .terrain import Land, land_of


@dataclass(eq=False, slots=True)
class Unit:
    nation: str
    hex: str
    design: Design
    tier: int
    is_held: bool = False  # by an exploration event

    # These last until the turn ends.
    came_from: str | None = None
    has_moved: bool = False
    paid_hexes: int = 0
    went_rough: bool = False  # it has crossed difficult terrain
    has_attacked: bool = False
    siege_order: Given | None = None  # that was its attack, and its blows are still to come
    wounds: int = 0

    @property
    def fights(self) -> bool:
        return self.design.kind is not UnitType.NON_COMBATANT

    @property
    def is_ship(self) -> bool:
        return self.design.kind is UnitType.SHIP

    @property
    def is_mercenary(self) -> bool:
        return self.design.supply in (Supply.MERCENARY, Supply.HUT)

    @property
    def name(self) -> str:
        return self.design.name + (f" (tier {self.tier})" if self.tier > 1 else "")

    @property
    def place_in_roster(self) -> tuple[str, str, str, int]:
        return self.nation, self.hex, self.design.name, self.tier


class Source(Enum):
    UNIT = auto()
    NATURE = auto()  # a strength or a weakness
    ADVANCEMENT = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    """An effect, and where it is written."""

    effect: Effect
    name: str
    source: Source

    @property
    def is_capped(self) -> bool:
        return self.source is not Source.NATURE and self.effect.scope is not Scope.SELF

    @property
    def rank(self) -> int:
        """In a clash, a strength beats any trait, and "always" beats the rest."""
        return 2 if self.source is Source.NATURE else int(self.effect.always)


def clauses(text: str, name: str, source: Source) -> list[Clause]:
    return [Clause(effect, name, source) for effect in parse(text, on_unit=source is Source.UNIT)]


def roster(units: Iterable[Unit]) -> str:
    """A character is one of a kind, and so has no number."""
    ranked = sorted(units, key=lambda unit: unit.place_in_roster[2:])
    counts, firsts = Counter(unit.name for unit in ranked), {unit.name: unit for unit in ranked}
    return listed(_numbered(firsts[name], count) for name, count in counts.items())


def _numbered(unit: Unit, count: int) -> str:
    """Players name their designs, most often in the plural, so such a name is left as it is."""
    if unit.design.kind in CHARACTERS:
        return unit.name
    if count > 1 and unit.design.name == UnitType.SHIP:
        return f"{count} {unit.name.replace('Ship', 'Ships')}"
    is_plural = unit.design.name.endswith(("s", "men")) and not unit.design.name.endswith(("ss", "us"))
    return f"1 unit of {unit.name}" if count == 1 and is_plural else f"{count} {unit.name}"


def can_fight(units: Iterable[Unit]) -> bool:
    return any(unit.fights for unit in units)


def is_with(bearer: Unit, design: str, friends: Iterable[Unit]) -> bool:
    return any(friend is not bearer and fold(friend.design.name) == design for friend in friends)


def _units(world: World) -> Iterator[Unit]:
    """An event holds all who are on its hex as the turn begins, unless Held units says which."""
    itemised = {(row.nation, row.hex) for row in world[Held]}
    for stack in world[Stack]:
        place, held = (stack.nation, stack.hex), 0
        if place in world[Quest]:
            row = world[Held].get(stack.key)
            held = row.count if row else 0 if place in itemised else stack.count
        design = world[Design][stack.design]
        yield from (Unit(*place, design, stack.tier, is_held=number < held) for number in range(stack.count))


class Board:
    def __init__(self, world: World, rules: Rules) -> None:
        self.world, self.rules, self.relations = world, rules, Pacts(world[Relation])
        self.units = list(_units(world))
        self._borne: dict[tuple[str, str], list[Clause]] = {}
        self._in_force: dict[str, list[Clause]] = {}

    @cached_property
    def land(self) -> Land:
        return land_of(self.world, self.rules.difficult_cost)

    def army(self, nation: str, where: str | None = None) -> list[Unit]:
        return [unit for unit in self.units if unit.nation == nation and where in (None, unit.hex)]

    def units_at(self, where: str) -> list[Unit]:
        return [unit for unit in self.units if unit.hex == where]

    def friends_at(self, where: str, nation: str) -> list[Unit]:
        return [unit for unit in self.units_at(where) if self.are_friends(nation, unit.nation)]

    def enemies_at(self, where: str, nation: str) -> list[Unit]:
        return [unit for unit in self.units_at(where) if not self.are_friends(nation, unit.nation)]

    def is_deadly(self, where: str, nation: str) -> bool:
        """For its Non-Combatants."""
        return can_fight(self.enemies_at(where, nation)) and not can_fight(self.friends_at(where, nation))

    def room_aboard(self, units: Iterable[Unit]) -> int:
        """Negative if the ships among them cannot carry the rest."""
        return sum(self.type_of(unit.design).carries if unit.is_ship else -1 for unit in units)

    def type_of(self, design: Design) -> TypeChart:
        return self.world[TypeChart][design.kind]

    def settlements(self, nation: str) -> list[Settlement]:
        return [town for town in self.world[Settlement] if town.nation == nation]

    def settlement_at(self, where: str | None) -> Settlement | None:
        return next((town for town in self.world[Settlement] if town.hex == where), None)

    def capital(self, nation: str) -> Settlement | None:
        return next((town for town in self.settlements(nation) if town.kind is SettlementType.CAPITAL), None)

    def capital_level(self, nation: str) -> int:
        """A nation that has lost its capital has the limits of a new one."""
        return capital.level if (capital := self.capital(nation)) else 1

    def capital_needed(self, tier: int) -> int:
        """For units of this tier, and for advancements of this level."""
        return (1, self.rules.capital_for_second, self.rules.capital_for_third)[min(tier, HIGHEST_TIER) - 1]

    def chart(self, town: Settlement) -> SettlementChart:
        return self.world[SettlementChart][town.kind, str(town.level)]

    def walls(self, town: Settlement) -> int:
        return max(0, self.chart(town).defence - town.worn)

    def title(self, where: str) -> str:
        if (town := self.settlement_at(where)) is None:
            return where
        return town.name if where in town.name.split() else f"{town.name} ({where})"

    def have_met(self, nation: str, other: str) -> bool:
        return bool(self.relations.between(nation, other))

    def agrees(self, nation: str, other: str, pact: Pact) -> bool:
        row = self.relations.made(nation, other)
        return row is not None and (row.trade if pact is Pact.TRADE else row.alliance)

    def are_bound(self, nation: str, other: str, pact: Pact) -> bool:
        return self.agrees(nation, other, pact) and self.agrees(other, nation, pact)

    def are_friends(self, nation: str, other: str) -> bool:
        return nation == other or self.are_bound(nation, other, Pact.ALLIANCE)

    def supports(self, nation: str, other: str) -> bool:
        return (row := self.relations.made(nation, other)) is not None and row.support

    def routes(self, nation: str) -> list[str]:
        others = (power.name for power in self.world[Power])
        return [other for other in others if self.are_bound(nation, other, Pact.TRADE) and self.settlements(other)]

    def agreed(self, nation: str) -> list[Agreed]:
        return [row for row in self.world[Agreed] if not row.nations or nation in row.nations]

    def terms(self, policy: Policy) -> tuple[str, str]:
        """Its benefit and its drawback."""
        row = next((row for row in self.world[ListedPolicy] if fold(row.name) == fold(policy.name)), policy)
        return policy.benefit or row.benefit, policy.drawback or row.drawback

    def borne(self, nation: str, design: Design) -> list[Clause]:
        """A unit's trait and its equipment."""
        if (key := (nation, design.name)) not in self._borne:
            found = clauses(design.effects, design.name, Source.UNIT)
            for trait in self.world[Trait]:
                if trait.kind is TraitKind.EQUIPMENT and (trait.nation, trait.bearer) == key:
                    found += clauses(trait.effects, trait.name, Source.UNIT)
            self._borne[key] = found
        return self._borne[key]

    def in_force(self, nation: str) -> list[Clause]:
        """All that holds nationwide."""
        if nation not in self._in_force:
            self._in_force[nation] = [*self._laws(nation), *self._from_units(nation)]
        return self._in_force[nation]

    def reconsider(self, nation: str) -> None:
        """Its units, policies or advancements have changed."""
        self._in_force.pop(nation, None)

    def _laws(self, nation: str) -> Iterator[Clause]:
        for trait in self.world[Trait]:
            if trait.nation == nation and trait.kind is not TraitKind.EQUIPMENT:
                source = Source.OTHER if trait.kind is TraitKind.BOON else Source.NATURE
                yield from clauses(trait.effects, trait.name, source)
        for policy in (policy for policy in self.world[Policy] if policy.nation == nation):
            benefit, drawback = self.terms(policy)
            yield from clauses(benefit if policy.until is None else "", policy.name, Source.OTHER)
            yield from clauses(drawback, policy.name, Source.OTHER)
        for work in (work for work in self.world[Advancement] if work.nation == nation):
            source = Source.ADVANCEMENT if work.kind is Work.ADVANCEMENT else Source.OTHER
            yield from clauses(work.effects, work.name, source)
        bonuses = self.world[Power][nation].bonuses
        if Bonus.MOVEMENT in bonuses:
            yield from clauses(Word.IGNORE_TERRAIN, "starting bonus", Source.OTHER)
        if Bonus.EXPLORATION in bonuses:
            yield from clauses(f"explore +{self.rules.bonus_exploration}", "starting bonus", Source.OTHER)

    def _from_units(self, nation: str) -> Iterator[Clause]:
        for unit in self.army(nation):
            for clause in self.borne(nation, unit.design):
                effect = clause.effect
                if effect.word not in NATIONAL:
                    if effect.scope is Scope.NATION:
                        yield clause
                elif not is_own_price(effect) and self._is_placed_for(unit, effect):
                    yield clause

    def _is_placed_for(self, unit: Unit, effect: Effect) -> bool:
        if effect.when is When.WITH:
            return is_with(unit, effect.what, self.army(unit.nation, unit.hex))
        return effect.when is None or self.land.terrain[unit.hex] == effect.what


def is_own_price(effect: Effect) -> bool:
    """On a design, it bears on recruiting that design alone."""
    return effect.scope is Scope.SELF and effect.word in (Word.COST_RECRUIT, Word.EXTRA_BATCH)
