"""The public story of a turn, and reminders for the GM."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event
from sheetsgm.kit import News as PlainNews
from .kinds import Fate


@dataclass(frozen=True)
class News(PlainNews):
    """It has the common kind's name, by which GMs' templates know it."""

    province: str = ""  # the hex in whose war it belongs
    finished: str = ""  # an advancement, a building or a wonder, with what it gives
    is_grave: bool = False  # enough for a headline


def obituary(nation: str) -> str:
    return f"{nation} has no settlement or unit left, and is out of the game."


@dataclass(frozen=True)
class Posted(Event):
    """What one nation's orders did in sight of all, with no other nation's in between."""

    section: ClassVar[str] = "Posts"

    nation: str
    account: str  # follows the nation's name
    summary: str  # the same, less what battles and news tell

    def __str__(self) -> str:
        return f"{self.nation} {self.account}"


@dataclass(frozen=True)
class Force:
    """One side of a battle, with its supporters."""

    nation: str
    units: int = 0
    lost: int = 0
    fell_back_to: tuple[str, ...] = ()
    trapped: int = 0


@dataclass(frozen=True)
class Fall:
    """What became of a settlement."""

    victor: str
    fate: Fate
    deed: str  # follows the victor's name

    def __str__(self) -> str:
        return f"{self.victor} {self.deed}."


@dataclass(frozen=True)
class Fought(Event):
    section: ClassVar[str] = "Battles"

    place: str
    opening: str
    course: tuple[str, ...]
    result: str
    nations: tuple[str, ...]
    arrow: Arrow
    province: str
    manner: str  # attacks, assaults, sallies out against, or walks in
    attacker: Force
    defender: Force
    winner: str | None = None
    rounds: int = 0
    fall: Fall | None = None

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
