"""What a turn tells of, beside the GM's own news."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event, News


@dataclass(frozen=True)
class Told(News):
    """A line of the GM's own, from `tell everyone`."""

    place: str = ""  # the first province that it names


@dataclass(frozen=True)
class Headline(Told):
    """One that the GM has marked to open the update."""

    weight: float | None = None  # of those that have one, only the heaviest does


@dataclass(frozen=True)
class Detail(Told):
    """One that the GM has marked for the record, such as the sums of a battle."""

    is_detail: bool = True


@dataclass(frozen=True)
class Changed(News):
    """A change to a nation's stat that is no figure, and so has no ledger."""

    section: ClassVar[str] = "Changes"


@dataclass(frozen=True)
class Settled(News):
    """What came of an offer, or of an order of an earlier turn."""

    section: ClassVar[str] = "Offers and orders underway"

    is_minor: bool = False  # it lapsed or failed, or the GM's own news tells of it


@dataclass(frozen=True)
class ChangedHands(Event):
    section: ClassVar[str] = "The map"

    province: str
    was: str | None
    now: str | None
    is_told: bool = False  # by the GM's own news

    @property
    def concerns(self) -> tuple[str, ...]:
        return () if self.is_told else tuple(filter(None, (self.now, self.was)))

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (Arrow(None, self.province, self.now, won=True),) if self.now and self.was else ()

    def __str__(self) -> str:
        if not self.now:
            return f"{self.was} loses {self.province}."
        return f"{self.now} takes {self.province}" + (f" from {self.was}." if self.was else ".")
