"""What a formula can come to, and the kinds by which it is checked before play."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from enum import Enum
from typing import Any, NamedTuple

from sheetsgm.formulas.limits import LARGEST
from sheetsgm.formulas.mistakes import Mistake
from sheetsgm.schema.names import fold, quoted, tidy
from sheetsgm.schema.numbers import parse_number
from sheetsgm.schema.rows import Key, show_key
from sheetsgm.schema.values import Plain, encode

NATIONS, PROVINCES = "Nations", "Provinces"
ZERO, ONE = Decimal(0), Decimal(1)
_NEARLY, _IN_A_CELL = Context(prec=22), Context(prec=15)


class Ref(NamedTuple):
    """A row, which need not be in its tab."""

    tab: str
    key: Key


Value = Decimal | str | bool | Ref | list[Any] | None  # None is nobody


class Base(Enum):
    NUMBER = "a number"
    TEXT = "text"
    YES_NO = "yes or no"
    ROW = "a row"
    LIST = "a list"
    NOBODY = "nobody"
    ANY = "anything"  # known only in play


@dataclass(frozen=True)
class Kind:
    base: Base
    tab: str = ""  # of a row, or of the rows in a list
    words: tuple[str, ...] = ()  # a number's ladder, or the choices of a text or of a list's items
    is_percent: bool = False

    def __str__(self) -> str:
        if self.tab:
            return f"one of {self.tab}" if self.base is Base.ROW else f"a list of {self.tab}"
        return self.base.value

    @property
    def item(self) -> "Kind":
        return replace(self, base=Base.ROW if self.tab else Base.TEXT)

    @property
    def is_ladder(self) -> bool:
        return self.base is Base.NUMBER and bool(self.words)

    @property
    def blank(self) -> Value:
        blanks: dict[Base, Value] = {Base.NUMBER: ZERO, Base.TEXT: "", Base.YES_NO: False, Base.LIST: []}
        return blanks.get(self.base)

    def word(self, name: str) -> Value:
        """The value of one of its words, or None."""
        for place, word in enumerate(self.words, 1):
            if fold(word) == fold(name):
                return Decimal(place) if self.base is Base.NUMBER else word
        return None

    def show(self, value: Value) -> str:
        """A ladder's place as its word, and a share as a percent."""
        if isinstance(value, Decimal) and self.is_ladder and 1 <= value <= len(self.words):
            return self.words[int(value) - 1]
        return f"{show(value * 100)}%" if isinstance(value, Decimal) and self.is_percent else show(value)


NUMBER, TEXT, YES_NO, NOBODY, ANY = map(Kind, (Base.NUMBER, Base.TEXT, Base.YES_NO, Base.NOBODY, Base.ANY))
PERCENT, NATION = Kind(Base.NUMBER, is_percent=True), Kind(Base.ROW, NATIONS)


def show(value: Value) -> str:
    """For people: to four decimal places at most."""
    if isinstance(value, Decimal):
        return f"{value.quantize(Decimal('0.0001'), ROUND_HALF_UP).normalize() + 0:,f}"
    if isinstance(value, list):
        return ", ".join(map(show, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return show_key(value.key) if isinstance(value, Ref) else "nobody" if value is None else value


def as_name(value: Value) -> str:
    return str(as_cell(NUMBER, value)) if isinstance(value, Decimal) else tidy(show(value))


def number(value: Value) -> Decimal:
    if type(value) is Decimal:
        return value
    if value is None or isinstance(value, bool):
        return ONE if value else ZERO
    if isinstance(value, str) and (typed := parse_number(value, whole=False)) is not None:
        return bounded(typed)
    raise Mistake(f"{quoted(show(value))} is not a number. Put a number in its cell.")


def bounded(value: Decimal) -> Decimal:
    if abs(value) > LARGEST:
        size = show(value) if abs(value) < 1000 * LARGEST else f"{value:.3e}"
        raise Mistake(f"it comes to {size}, and the limit is {LARGEST:,}. Use smaller numbers.")
    return value


def settled(value: Decimal) -> Decimal:
    """Without the crumbs of a division, so that 10 / 3 * 3 is 10 when it is rounded or compared."""
    return _NEARLY.plus(value)


def storable(value: Decimal, *, whole: bool) -> Decimal:
    """A cell keeps 15 digits, and the next turn has to start from what this one ended with."""
    rounded_down = settled(value).to_integral_value(ROUND_FLOOR)
    return rounded_down if whole or rounded_down == value else _IN_A_CELL.plus(round(value, 12))


def identity(value: Value) -> object:
    """The same for values that are equal. A row is equal to its name, and nobody to whatever is empty."""
    if isinstance(value, Decimal):
        return settled(value)
    if isinstance(value, list):
        return frozenset(map(identity, value)) or ""
    return value if isinstance(value, bool) else "" if value is None else fold(show(value))


def items(value: Value) -> list[Any]:
    """A text is a list if it has commas, as it would be in a cell."""
    if isinstance(value, str):
        return [name for part in re.split("[,;]", value) if (name := tidy(part))]
    return value if isinstance(value, list) else [] if value is None else [value]


def as_cell(kind: Kind, value: Value) -> Plain:
    if isinstance(value, Decimal) and not kind.is_ladder:
        return encode(storable(value, whole=False))
    return kind.show(value) if value is False or items(value) else None


def distinct(values: Iterable[Value]) -> list[Any]:
    return list({identity(value): value for value in values}.values())


def with_rounding(working: str, value: Decimal, *, whole: bool, way: str = "down") -> str:
    """The working of a value, which says so if a whole number drops a fraction of it."""
    is_rounded = whole and storable(value, whole=True) != storable(value, whole=False)
    return f"{working}, rounded {way}" if working and is_rounded else working
