"""What a team can order."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from sheetsgm.kit import Order, counted
from .tables import Grade, Reply, Stance, Tactic


@dataclass(frozen=True)
class Raise(Order):
    men: int
    place: str

    def __str__(self) -> str:
        return f"Raise {headcount(self.men)} in {self.place}"


@dataclass(frozen=True)
class Build(Order):
    work: str
    place: str

    def __str__(self) -> str:
        return f"Build {with_article(self.work)} in {self.place}"


@dataclass(frozen=True)
class Restore(Order):
    place: str

    def __str__(self) -> str:
        return f"Restore the fort in {self.place}"


@dataclass(frozen=True)
class Abandon(Order):
    place: str

    def __str__(self) -> str:
        return f"Abandon the fort in {self.place}"


@dataclass(frozen=True)
class Show(Order):
    expenditure: str

    def __str__(self) -> str:
        return f"Pay for {with_article(self.expenditure)}"


@dataclass(frozen=True)
class Pay(Order):
    points: int
    team: str

    def __str__(self) -> str:
        return f"Pay {counted(self.points, 'point')} to {self.team}"


@dataclass(frozen=True)
class UpkeepFirst(Order):
    places: tuple[str, ...]

    def __str__(self) -> str:
        return f"Pay upkeep first in {', '.join(self.places)}"


@dataclass(frozen=True)
class Ally(Order):
    team: str
    grade: Grade | None = None  # None: whatever they offered, or else a word of honour
    hostage: str | None = None

    def __str__(self) -> str:
        giving = f", giving {self.hostage}" if self.hostage else ""
        return f"Ally with {self.team}" + (f" by {self.grade}" if self.grade else "") + giving


@dataclass(frozen=True)
class Break(Order):
    team: str

    def __str__(self) -> str:
        return f"Break with {self.team}"


@dataclass(frozen=True)
class Passage(Order):
    team: str
    granted: bool

    def __str__(self) -> str:
        return f"{'Grant' if self.granted else 'Deny'} passage to {self.team}"


@dataclass(frozen=True)
class Release(Order):
    hostage: str

    def __str__(self) -> str:
        return f"Release {self.hostage}"


@dataclass(frozen=True)
class Answer(Order):
    reply: Reply

    def __str__(self) -> str:
        return f"{'Accept' if self.reply is Reply.SUBMIT else 'Refuse'} vassalage"


@dataclass(frozen=True)
class Relay(Order):
    willing: bool

    def __str__(self) -> str:
        return "Relay smoke signals" if self.willing else "Stop relaying smoke signals"


@dataclass(frozen=True)
class Personal(Order):
    """An order to one character."""

    who: str


@dataclass(frozen=True)
class March(Personal):
    route: tuple[str, ...]  # gaps in it are filled by the shortest way
    forced: bool = False

    def __str__(self) -> str:
        *via, goal = self.route
        way = f" via {', '.join(via)}" if via else ""
        return f"{self.who} {'force-marches' if self.forced else 'marches'} to {goal}{way}"


class Hold(Personal):
    def __str__(self) -> str:
        return f"{self.who} holds"


@dataclass(frozen=True)
class Join(Personal):
    leader: str

    def __str__(self) -> str:
        return f"{self.who} joins {self.leader}"


@dataclass(frozen=True)
class Part(Personal):
    def __str__(self) -> str:
        return f"{self.who} leaves the army"


@dataclass(frozen=True)
class Deed(Personal):
    """Something done in one province."""

    place: str | None = None  # None: where the character stands; for Rest and Take, where the march ends

    @property
    def _where(self) -> str:
        return f" in {self.place}" if self.place else ""


@dataclass(frozen=True)
class Collect(Deed):
    men: int | None = None  # None: as many as can be led

    def __str__(self) -> str:
        return f"{self.who} collects {_men(self.men)}{self._where}"


@dataclass(frozen=True)
class Leave(Deed):
    men: int | None = None  # None: all

    def __str__(self) -> str:
        return f"{self.who} leaves {_men(self.men)}{self._where}"


class Extort(Deed):
    def __str__(self) -> str:
        return f"{self.who} extorts {self.place or ''}".strip()


class Loot(Deed):
    def __str__(self) -> str:
        return f"{self.who} loots {self.place or ''}".strip()


class Rest(Deed):
    def __str__(self) -> str:
        return f"{self.who} rests{self._where}"


class Terms(StrEnum):
    VASSAL = "vassalage"
    EXILE = "exile"
    TRIBUTE = "tribute"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Take(Deed):
    terms: Terms = Terms.VASSAL
    fallback: Terms = Terms.EXILE  # if vassalage is refused

    def __str__(self) -> str:
        place = self.place or "the province"
        if self.terms is Terms.TRIBUTE:
            return f"{self.who} takes tribute from {place}"
        if self.terms is Terms.EXILE:
            return f"{self.who} takes {place} by exile"
        return f"{self.who} takes {place} as a vassal, or else {self.fallback}"


@dataclass(frozen=True)
class Doctrine(Personal):
    """A choice that falls in mid-turn, made in advance. It is for this half-season, unless `always`."""

    column: ClassVar[str]  # of Character, and the name of the field that holds the choice here

    always: bool

    @property
    def choice(self) -> object:
        return getattr(self, self.column)

    @property
    def _subject(self) -> str:
        return f"{self.who} always" if self.always else self.who


@dataclass(frozen=True)
class Seek(Doctrine):
    column: ClassVar[str] = "stance"

    stance: Stance

    def __str__(self) -> str:
        verb, _, odds = self.stance.partition(" ")
        return f"{self._subject} {verb}s battle {odds}".strip()


@dataclass(frozen=True)
class AttackWith(Doctrine):
    column: ClassVar[str] = "attack_with"

    attack_with: Tactic | None

    def __str__(self) -> str:
        return f"{self._subject} attacks with {self.attack_with or 'any tactic'}"


@dataclass(frozen=True)
class DefendWith(Doctrine):
    column: ClassVar[str] = "defend_with"

    defend_with: Tactic | None

    def __str__(self) -> str:
        return f"{self._subject} defends with {self.defend_with or 'any tactic'}"


@dataclass(frozen=True)
class RetreatTo(Doctrine):
    column: ClassVar[str] = "retreat_to"

    retreat_to: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self._subject} retreats " + (
            f"to {', '.join(self.retreat_to)}" if self.retreat_to else "towards home"
        )


@dataclass(frozen=True)
class CrossPasses(Doctrine):
    column: ClassVar[str] = "fast_passes"

    fast_passes: bool

    def __str__(self) -> str:
        return f"{self._subject} crosses passes {'fast' if self.fast_passes else 'slowly'}"


@dataclass(frozen=True)
class Send(Personal):
    recipient: str
    text: str

    def __str__(self) -> str:
        return f'{self.who} sends a message to {self.recipient}: "{self.text}"'


@dataclass(frozen=True)
class Signal(Personal):
    recipient: str
    text: str

    def __str__(self) -> str:
        return f'{self.who} signals {self.recipient}: "{self.text}"'


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def headcount(men: int) -> str:
    return "1 man" if men == 1 else f"{men:,} men" if men else "no men"


def _men(count: int | None) -> str:
    return "all men" if count is None else headcount(count) if count else "0 men"
