"""The news of a turn. Templates get each event's fields."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event, counted, listed


def lordship_for(nation: str, lordship: str) -> str:
    """Many a realm is named after its first lordship, and "Iasi loses Iasi" reads like a slip."""
    return "its namesake lordship" if lordship == nation else lordship


def holder_of(lordship: str, holder: str | None) -> str:
    return "the realm of that name" if holder == lordship else holder or "the independents"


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
                term = f"+{value}" if value > 0 else str(value)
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
    split: int = 0  # all the defending Cattle, if it was split among several attackers
    outbid: bool = False  # it beat the defense, but a rival took the lordship

    @property
    def concerns(self) -> tuple[str, ...]:
        """The attacker has its order's result, which tells all unless there were rivals."""
        return tuple(filter(None, (self.holder, self.attacker if self.split or self.outbid else None)))

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (Arrow(self.origin, self.lordship, self.attacker, self.won and not self.outbid),)

    def __str__(self) -> str:
        held_by = self.lordship + f" ({self.holder or 'independent'})" * (self.holder != self.lordship)
        if not self.attack or not self.defense:
            return f"{self.attacker} walks into {held_by}, which is undefended."
        return (
            f"{self.attacker} attacks {held_by}: {self.attack.sum} against {self.defense.sum}. "
            f"The {'attack' if self.won else 'defense'} wins{', but a rival takes the lordship' * self.outbid}. "
            f"Attack: {self.attack.explained}. Defense: {self.defense.explained}."
        ) + f" The {self.split} defending Cattle was split among the attackers." * bool(self.split)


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
        taken = f"{self.nation} takes {lordship_for(self.nation, self.lordship)}"
        taken += f" from {holder_of(self.lordship, self.loser)}" if self.loser else ""
        taken += f", {how} {listed(self.rivals)}." if self.rivals else "."
        pillage = f" Pillage cuts its output from {self.old} to {self.new}." if self.new < self.old else ""
        return taken + pillage + ("" if self.new else " It is Devastated: no attack can start from it.")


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
        toss = f"The {'coins fall' if self.coins[1:] else 'coin falls'} {listed(self.coins)}"
        enough = ", and one heads is enough" * (len(set(self.coins)) > 1)
        return f"{self.vampire} of {self.nation} is beaten at {self.lordship}. {toss}{enough}: {self.vampire} {fate}."


@dataclass(frozen=True)
class VampireRises(_Personal):
    vampire: str
    tier: str
    cv: int
    traits: tuple[str, ...]
    cult: str
    cv_bonus: int  # from the cult. `cv` is as rolled

    def __str__(self) -> str:
        traits = f" ({', '.join(self.traits)})" if self.traits else ""
        cv = f"{self.cv}" + f" + {self.cv_bonus} for {self.cult}" * bool(self.cv_bonus)
        return f"{self.vampire}, a {self.tier} with CV {cv}{traits}, rises to rule {self.nation}. Cult: {self.cult}."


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
