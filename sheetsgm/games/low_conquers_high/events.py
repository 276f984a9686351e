from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.engine.atlas import Arrow
from sheetsgm.engine.events import Event


@dataclass(frozen=True)
class Report(Event):
    """News for one team."""

    section: ClassVar[str] = "Reports"

    nation: str
    text: str
    reader: str = ""  # the character who alone hears it, where reports go by character
    attack: Arrow | None = None

    @property
    def concerns(self) -> tuple[str, ...]:
        return (self.nation,)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (self.attack,) if self.attack else ()

    def __str__(self) -> str:
        return f"For {self.reader}: {self.text}" if self.reader else self.text


@dataclass(frozen=True)
class Proclamation(Event):
    """News for everyone."""

    text: str
    nations: tuple[str, ...] = ()

    @property
    def concerns(self) -> tuple[str, ...]:
        return self.nations

    def __str__(self) -> str:
        return self.text


class Conquest(Proclamation):
    section: ClassVar[str] = "Conquests"


class Oath(Proclamation):
    section: ClassVar[str] = "Oaths"


class Splendour(Proclamation):
    section: ClassVar[str] = "Works and wonders"


class Death(Proclamation):
    section: ClassVar[str] = "Deaths"


class Almanac(Proclamation):
    section: ClassVar[str] = "Calendar"


@dataclass(frozen=True)
class Workings(Event):
    """The sums behind a result, for the GM."""

    section: ClassVar[str] = "Workings"

    text: str

    def __str__(self) -> str:
        return self.text


class Referral(Workings):
    section: ClassVar[str] = "Pending"
