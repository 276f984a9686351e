"""The kinds of news, each under its own heading."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from sheetsgm.kit import Arrow, News


@dataclass(frozen=True)
class _Mapped(News):
    attack: Arrow | None = None

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (self.attack,) if self.attack else ()


@dataclass(frozen=True)
class Report(_Mapped):
    """News for one team."""

    section: ClassVar[str] = "Reports"

    reader: str = ""  # the character who alone hears it, where reports go by character

    def __str__(self) -> str:
        return f"For {self.reader}: {self.text}" if self.reader else self.text


class Fall(StrEnum):
    """How a province was conquered."""

    SEIZED = "seized"
    WON_BACK = "won back"
    RULER_KNELT = "ruler knelt"
    TEAM_KNELT = "team knelt"  # and keeps the province


@dataclass(frozen=True, kw_only=True)
class Conquest(_Mapped):
    section: ClassVar[str] = "Conquests"

    how: Fall
    nation: str
    province: str
    value: int
    loser: str | None
    fort: str | None  # one that was in use, and so had to be beaten
    steward: bool = False  # the loser ran it directly, so it had no ruler of its own
    reduced_yield: int | None = None  # if it had been taken by force since the last harvest
    was_last: bool = False  # the loser ends the half-season with no land


class Oath(News):
    section: ClassVar[str] = "Oaths"


@dataclass(frozen=True)
class Splendour(News):
    section: ClassVar[str] = "Works and wonders"

    display: str = ""  # such as "a feast". Blank for a building


@dataclass(frozen=True, kw_only=True)
class Death(News):
    section: ClassVar[str] = "Deaths"

    who: str
    role: str


class Almanac(News):
    section: ClassVar[str] = "Calendar"


class Workings(News):
    """The sums behind a result, for the GM."""

    section: ClassVar[str] = "Workings"


class Referral(News):
    section: ClassVar[str] = "Pending"
