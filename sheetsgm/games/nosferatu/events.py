"""The news of a turn. Templates get each event's fields."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event, counted, listed


@dataclass(slots=True)
class Side:
    """One side's sum in one battle."""

    nation: str | None
    parts: tuple[tuple[str, int], ...]  # what each term is, and its value; the die comes last
    total: int
    sum: str  # 16+3+6 = 25
    explained: str  # Cattle 16, 1 Ghoul +3, d10 +6

    @classmethod
    def of(cls, nation: str | None, parts: list[tuple[str, int]]) -> "Side":
        name, total = parts[0]
        kept, terms, explained = parts[:1], str(total), f"{name} {total}"
        for what, value in parts[1:]:
            if value:
                kept.append((what, value))
                term = f"{value:+}"
                total, terms, explained = total + value, terms + term, f"{explained}, {what} {term}"
        return cls(nation, tuple(kept), total, f"{terms} = {total}", explained)


@dataclass(frozen=True)
class Battle(Event):
    section: ClassVar[str] = "Battles"

    lordship: str
    attacker: str
    holder: str | None
    attack: Side | None  # both are None where there was no roll
    defense: Side | None
    won: bool
    origin: str | None = None  # for the map: a lordship from which the attacker could come

    @property
    def concerns(self) -> tuple[str, ...]:
        """The attacker has its order's result."""
        return (self.holder,) if self.holder else ()

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (Arrow(self.origin, self.lordship, self.attacker, self.won),)

    def __str__(self) -> str:
        held_by = f"{self.lordship} ({self.holder or 'independent'})"
        if not self.attack or not self.defense:
            return f"{self.attacker} walks into {held_by}, which is undefended."
        return (
            f"{self.attacker} attacks {held_by}: {self.attack.sum} against {self.defense.sum}. "
            f"The {'attack' if self.won else 'defense'} wins. "
            f"Attack: {self.attack.explained}. Defense: {self.defense.explained}."
        )


@dataclass(frozen=True)
class _Personal(Event):
    nation: str

    @property
    def concerns(self) -> tuple[str, ...]:
        return (self.nation,)


@dataclass(frozen=True)
class Conquest(_Personal):
    section: ClassVar[str] = "Battles"

    lordship: str
    loser: str | None
    old: int
    new: int
    rivals: tuple[str, ...]
    by_coin: bool

    @property
    def concerns(self) -> tuple[str, ...]:
        return (self.nation, self.loser) if self.loser else (self.nation,)

    def __str__(self) -> str:
        how = "winning the toss against" if self.by_coin else "having sent more Cattle than"
        taken = f"{self.nation} takes {self.lordship}" + (f" from {self.loser}" if self.loser else "")
        taken += f", {how} {listed(self.rivals)}." if self.rivals else "."
        pillage = f" Pillage cuts its output from {self.old} to {self.new}." if self.new < self.old else ""
        return taken + pillage + ("" if self.new else " It is Devastated.")


@dataclass(frozen=True)
class GhoulsDestroyed(_Personal):
    section: ClassVar[str] = "Battles"

    lordship: str
    ghouls: int

    def __str__(self) -> str:
        return f"{self.nation} loses {counted(self.ghouls, 'Ghoul')} at {self.lordship}."


@dataclass(frozen=True)
class VampireFate(_Personal):
    vampire: str
    lordship: str
    coins: tuple[str, ...]
    died: bool

    def __str__(self) -> str:
        fate = "meets the Second Death" if self.died else "escapes into the night"
        return f"{self.vampire} of {self.nation}, beaten at {self.lordship}, tosses {listed(self.coins)} and {fate}."


@dataclass(frozen=True)
class VampireRises(_Personal):
    vampire: str
    tier: str
    cv: int
    traits: tuple[str, ...]

    def __str__(self) -> str:
        traits = f" ({', '.join(self.traits)})" if self.traits else ""
        return f"{self.vampire}, a {self.tier} with CV {self.cv}{traits}, rises to rule {self.nation}."


@dataclass(frozen=True)
class Declared(_Personal):
    bonus: int

    def __str__(self) -> str:
        return f"{self.nation} declares a Principality, worth {self.bonus} Cattle a turn."


@dataclass(frozen=True)
class Gift(Event):
    lordship: str
    output: int

    def __str__(self) -> str:
        return f"Llelith's gift brings Devastated {self.lordship} back to an output of {self.output}."


@dataclass(frozen=True)
class Eliminated(_Personal):
    def __str__(self) -> str:
        return f"{self.nation} has lost its last lordship, and is out of the game."


@dataclass(frozen=True)
class Victory(_Personal):
    section: ClassVar[str] = "Victory"

    vampire: str
    cattle: int
    others_cattle: int
    lordships: int

    def __str__(self) -> str:
        return (
            f"{self.vampire} of {self.nation} is the Eternal Imperator, and wins the game with {self.cattle} Cattle "
            f"against the others' {self.others_cattle}, and {counted(self.lordships, 'lordship')}."
        )
