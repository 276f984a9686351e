from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.engine.atlas import Arrow
from sheetsgm.engine.events import Event


@dataclass(frozen=True)
class News(Event):
    text: str
    nations: tuple[str, ...]

    @property
    def concerns(self) -> tuple[str, ...]:
        return self.nations

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Posted(Event):
    """Orders of one nation that were carried out, with no other nation's in between."""

    section: ClassVar[str] = "Posts"

    nation: str
    orders: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.nation}: {'; '.join(self.orders)}."


@dataclass(frozen=True)
class Fought(Event):
    section: ClassVar[str] = "Battles"

    place: str
    opening: str
    course: tuple[str, ...]
    result: str
    nations: tuple[str, ...]
    arrow: Arrow

    @property
    def concerns(self) -> tuple[str, ...]:
        return self.nations

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (self.arrow,)

    def __str__(self) -> str:
        return " ".join((f"{self.place}:", self.opening, *self.course, self.result))


@dataclass(frozen=True)
class Rolled(Event):
    """A line of the GM's own account of a battle."""

    section: ClassVar[str] = "Combat dice"

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Reminder(Event):
    section: ClassVar[str] = "For the GM"

    text: str

    def __str__(self) -> str:
        return self.text
