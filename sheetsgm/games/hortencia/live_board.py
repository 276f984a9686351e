"""A board while a turn is played on it. Every change to a nation's figures goes through here, and so is booked."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from sheetsgm.kit import EVERYONE, GM_ONLY, Column, Given, Outcome, Purse, Turn, only
from .board import Board, Unit, can_fight, roster
from .deeds import Deed
from .events import News, Reminder
from .figures import LEADERS, RESOURCES, UNITS
from .kinds import UnitType
from .rules import Rules
from .tables import MOST_UNITS, Design, Held, Quest, Relation, Settlement, Stack


class LiveBoard(Board):
    def __init__(self, turn: Turn[Rules]) -> None:
        super().__init__(turn.world, turn.rules)
        self.turn = turn
        self.attacked: set[tuple[str, str]] = set()  # nations, each with a hex
        self.taken: set[tuple[str, str]] = set()  # nations, each with the hex of a settlement that fell to it
        self.raided: set[str] = set()  # hexes
        self.joined: dict[tuple[str, str], tuple[str, Outcome]] = {}  # by supporter and hex: the enemy, and the result
        self.order: Given | None = None  # the one being carried out; none in a receipt
        self.departed: list[Unit] = []
        self.deeds: list[Deed] = []

    def roll_sum(self, label: str, count: int, sides: int) -> int:
        label = self.turn.unique(label)
        return sum(self.turn.dice.roll(f"{label} {number}", sides) for number in range(1, count + 1))

    def announce(self, text: str, *nations: str, at: str = "", finished: str = "", is_grave: bool = False) -> None:
        self.turn.tell(EVERYONE, News(text, nations, at, finished, is_grave))

    def confide(self, text: str, *nations: str) -> None:
        self.turn.tell(only(*nations), News(text, nations))

    def remind(self, text: str) -> None:
        self.turn.tell(GM_ONLY, Reminder(text))

    def resources(self, nation: str) -> Purse:
        return self.turn.purse(nation, RESOURCES, only(nation), Column.LARGEST)

    @contextmanager
    def carrying_out(self, given: Given) -> Iterator[None]:
        """Charges an order with all that its nation spends and loses meanwhile."""
        self.order, gone = given, len(self.departed)
        with self.turn.charging(given):
            yield
        self.turn.charge(given, LEADERS, _leaders(given.nation, self.departed[gone:]))
        self.order = None

    def charge(self, orders: Mapping[Given, int], lost: Sequence[Unit]) -> None:
        """For a battle that is fought before or after the orders for it, all of one nation, are carried out."""
        for nation in {given.nation for given in orders}:
            self.turn.charge(orders, UNITS, sum(unit.nation == nation for unit in lost))
            self.turn.charge(orders, LEADERS, _leaders(nation, lost))

    def dismiss_unpaid(self, nation: str) -> None:
        if self.resources(nation).left < 0 and (hired := [unit for unit in self.army(nation) if unit.is_mercenary]):
            self.remove(hired, "disbanded")
            self.confide(f"With the resources of {nation} below zero, {roster(hired)} disbanded.", nation)
            self.announce(f"{nation} loses its mercenaries: {roster(hired)}.")
            self.take_stock(*sorted({unit.hex for unit in hired}))

    def enlist(self, nation: str, where: str, design: Design, tier: int, count: int, why: str) -> list[Unit]:
        units = [Unit(nation, where, design, tier) for _ in range(count)]
        self.units += units
        self.reconsider(nation)
        self.turn.book(EVERYONE, nation, UNITS, count, why)
        return units

    def remove(self, units: Sequence[Unit], why: str) -> None:
        gone = set(units)
        self.departed += units
        self.units = [unit for unit in self.units if unit not in gone]
        for nation, count in sorted(Counter(unit.nation for unit in units).items()):
            self.reconsider(nation)
            self.turn.book(EVERYONE, nation, UNITS, -count, why)
        for leader in (unit for unit in units if unit.design.kind is UnitType.LEADER):
            self.announce(f"{leader.nation} has lost its Leader, {leader.design.name}.", leader.nation, is_grave=True)
            self.remind(f"{leader.nation} has lost its Leader. Rule on what follows: worse at low order and happiness.")

    def relocate(self, units: Sequence[Unit], to: str) -> None:
        """All come from one hex. A siege that any of them was keeping starts over."""
        town = self.settlement_at(units[0].hex)
        for unit in units:
            unit.came_from, unit.hex = unit.hex, to
            self.reconsider(unit.nation)
        if town and town.worn and any(unit.nation == town.besieger for unit in units):
            town.worn = 0
            text = f"{town.besieger} has moved, and {town.name} has its full defence again."
            self.announce(text, town.nation, units[0].nation, at=town.hex)

    def march(self, units: Sequence[Unit], route: Sequence[str]) -> list[Unit]:
        """Hex by hex, since what follows from sharing one follows on the way too. Returns those who arrive."""
        origin, party = units[0].hex, list(units)
        self.relocate(party, route[0])
        self.take_stock(origin)
        for where in route:
            for unit in party:
                unit.hex = where
                self.reconsider(unit.nation)
            self.take_stock(where)
            party = [unit for unit in party if unit not in self.departed]
        return party

    def take_stock(self, *places: str) -> None:
        """What follows at once from who is on a hex."""
        for where in dict.fromkeys(places):
            town, units = self.settlement_at(where), self.units_at(where)
            nations = sorted({unit.nation for unit in units})
            self._introduce([*nations, town.nation] if town else nations)
            for nation in nations if nations[1:] or self.land.is_water(where) else ():
                self._lose_the_helpless(nation, where)
            if town and town.besieger and not can_fight(self.army(town.besieger, where)):
                self.end_siege(town, town.besieger)

    def end_siege(self, town: Settlement, besieger: str) -> None:
        self.announce(f"The siege of {self.title(town.hex)} is over.", town.nation, besieger, at=town.hex)
        lift_siege(town)

    def relation(self, nation: str, other: str) -> Relation:
        return self.world[Relation].setdefault(Relation(nation=nation, other=other))

    def _introduce(self, nations: list[str]) -> None:
        for nation, other in ((a, b) for a in nations for b in nations if a < b and not self.have_met(a, b)):
            self.relation(nation, other)
            self.relation(other, nation)
            self.announce(f"{nation} and {other} have met, and can now treat with each other.", nation, other)

    def _lose_the_helpless(self, nation: str, where: str) -> None:
        own = self.army(nation, where)
        if self.land.is_water(where) and (room := self.room_aboard(own)) < 0:
            drowned = sorted((unit for unit in own if not unit.is_ship), key=_expendable)[:-room]
            self.remove(drowned, "drowned")
            text = f"{roster(drowned)} of {nation} drowned at {where}, with no ship to carry them."
            self.announce(text, nation, at=where)
        elif self.is_deadly(where, nation):
            self.remove(own, "caught unguarded")
            self.announce(f"{roster(own)} of {nation} died unguarded at {self.title(where)}.", nation, at=where)

    def save(self) -> None:
        stacks, counts = self.world[Stack], Counter(unit.place_in_roster for unit in self.units)
        for stack in stacks:
            if not (count := counts.pop((stack.nation, stack.hex, stack.design, stack.tier), 0)):
                stacks.remove(stack.key)
            elif count != stack.count:
                stack.count = self._fitted(stack.nation, count)
        for (nation, where, design, tier), count in counts.items():
            stacks.add(Stack(nation=nation, hex=where, design=design, tier=tier, count=self._fitted(nation, count)))
        self._save_held()

    def _save_held(self) -> None:
        """Only where an event holds some of a nation's units on the hex, and not all."""
        mixed = {(unit.nation, unit.hex) for unit in self.units if not unit.is_held}
        places, table = {place for place in mixed if place in self.world[Quest]}, self.world[Held]
        held = Counter(
            unit.place_in_roster for unit in self.units if unit.is_held and (unit.nation, unit.hex) in places
        )
        for row in table:
            table.remove(row.key)
        for (nation, where, design, tier), count in held.items():
            table.add(Held(nation=nation, hex=where, design=design, tier=tier, count=count))

    def _fitted(self, nation: str, count: int) -> int:
        self.turn.book(EVERYONE, nation, UNITS, min(0, MOST_UNITS - count), f"over {MOST_UNITS:,} of a kind on a hex")
        return min(count, MOST_UNITS)


def lift_siege(town: Settlement) -> None:
    town.besieger, town.worn, town.fate = None, 0, None


def _leaders(nation: str, units: Sequence[Unit]) -> int:
    return sum(unit.nation == nation and unit.design.kind is UnitType.LEADER for unit in units)


def _expendable(unit: Unit) -> tuple[int, str, int]:
    return list(UnitType).index(unit.design.kind), unit.design.name, unit.tier
