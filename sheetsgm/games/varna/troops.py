"""Units, and lists of them as cells and orders write them."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

MOST_UNITS = 100_000

_KIND = r"(?P<kind>[^\W\d_]+)(?: ?- ?(?P<form>mn|[mnzs]))?"
_ORIGIN = r"(?: from (?P<origin>.+))?"
_ITEMS = [
    re.compile(rf"{_KIND} ?(?P<count>[0-9]{{1,9}}){_ORIGIN}", re.I),
    re.compile(rf"(?P<count>[0-9]{{1,9}}) ?{_KIND}{_ORIGIN}", re.I),
]


class Form(StrEnum):
    """The ending of a unit's ID."""

    PROFESSIONAL = ""
    MILITIA = "m"
    NECROMANCER = "n"
    MILITIA_NECROMANCER = "mn"
    ZOMBIE = "z"
    SKELETON = "s"


_MILITIA = {Form.MILITIA, Form.MILITIA_NECROMANCER}
_NECROMANCERS = {Form.NECROMANCER, Form.MILITIA_NECROMANCER}
_UNDEAD = {Form.ZOMBIE, Form.SKELETON}
_AS_MILITIA = {Form.PROFESSIONAL: Form.MILITIA, Form.NECROMANCER: Form.MILITIA_NECROMANCER}


class Unit(NamedTuple):
    kind: str  # an ID in Troop types
    form: Form = Form.PROFESSIONAL
    origin: str = ""  # the nation that raised it; orders leave that out

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.form}" if self.form else self.kind

    @property
    def is_militia(self) -> bool:
        return self.form in _MILITIA

    @property
    def is_necromancer(self) -> bool:
        return self.form in _NECROMANCERS

    @property
    def is_undead(self) -> bool:
        return self.form in _UNDEAD

    @property
    def as_militia(self) -> "Unit":
        return Unit(self.kind, _AS_MILITIA.get(self.form, self.form), self.origin)


Troops = Counter[Unit]
Listed = tuple[tuple[Unit, int], ...]
"""Troops as an order names them."""


@lru_cache(maxsize=4096)
def read_item(text: str) -> tuple[Unit, int] | None:
    """The kind and origin are as typed."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _ITEMS)), None)
    if found is None:
        return None
    return Unit(found["kind"], Form((found["form"] or "").lower()), found["origin"] or ""), int(found["count"])


def added(lists: Iterable[Iterable[tuple[Unit, int]]]) -> Troops:
    troops = Troops()
    for listed in lists:
        for unit, count in listed:
            troops[unit] = troops.get(unit, 0) + count
    return troops


def by_id(troops: Iterable[tuple[Unit, int]]) -> Troops:
    """Whoever raised them."""
    return added([[(Unit(unit.kind, unit.form), count) for unit, count in troops]])


def written(troops: Troops | Listed) -> str:
    counts = by_id(sorted(troops.items())).items() if isinstance(troops, Counter) else troops
    return ", ".join(f"{unit.id} {count}" for unit, count in counts)


def picked(troops: Troops, wanted: Listed) -> Troops | None:
    """None if there are too few."""
    chosen = Troops()
    for named, count in by_id(wanted).items():
        for unit in sorted(unit for unit in troops if unit.id == named.id):
            chosen[unit] = min(count, troops[unit])
            count -= chosen[unit]
        if count:
            return None
    return +chosen
