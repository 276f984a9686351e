"""The news of a battle. Templates get its fields."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event
from .board import sentence


@dataclass(frozen=True)
class Party:
    """One side of a battle."""

    nation: str | None  # None: a neutral
    name: str  # for a sentence: "the Ottoman Empire", "neutral Serbia"
    force: str  # "8 armies"
    before: int
    after: int


@dataclass(frozen=True)
class Battle(Event):
    section: ClassVar[str] = "Battles"

    # For checking: by number, with every die.
    place: str
    attacker: str
    defender: str
    opening: str
    rounds: tuple[str, ...]
    result: str
    nations: tuple[str, ...]  # without the neutrals
    attacks: tuple[Arrow, ...]

    # For telling.
    scene: str  # "land", "landing" or "reprisal" if it is for a province, or else "sea" or "meeting"
    site: str  # "Alsace (20)"; of a meeting, "Champagne (12) and Alsace (20)"
    origins: str  # "Champagne and the North Sea"
    attack: Party
    defense: Party
    is_rout: bool
    remark: str  # what else explains the result, or follows from it
    stopped: tuple[Arrow, ...]  # attacks that ended in a meeting

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return self.attacks + self.stopped

    @property
    def concerns(self) -> tuple[str, ...]:
        return self.nations

    @property
    def is_for_province(self) -> bool:
        return self.scene not in ("sea", "meeting")

    @property
    def where(self) -> str:
        return f"{'between' if self.scene == 'meeting' else 'in'} {self.site}"

    def __str__(self) -> str:
        return f"{sentence(self._course())} {self.remark}".strip()

    def _course(self) -> str:
        attack, defense = self.attack, self.defense
        force = attack.force + f" from {self.origins}" * bool(self.origins)
        if not defense.before:
            return f"{attack.name} takes {self.site} with {force}, since {defense.name} had no army there"
        verb = {"meeting": "runs into", "reprisal": "strikes back at"}.get(self.scene, "attacks")
        opening = f"{attack.name} {verb} {defense.name} {self.where}, {force} against {defense.before}"
        how = " in a rout" * self.is_rout
        if attack.after:
            return f"{opening}, and {'takes it' if self.is_for_province else 'wins'}{how}, with {attack.after} left"
        if defense.after:
            deed = "holds it" if self.is_for_province else "wins"
            return f"{opening}, and loses its whole force{how}: {defense.name} {deed} with {defense.after} left"
        return f"{opening}, and both forces are wiped out"


@dataclass(frozen=True)
class Rounds(Event):
    """A battle die by die, for the GM's tab. It is in no nation's report."""

    section: ClassVar[str] = "Rounds"

    text: str

    def __str__(self) -> str:
        return self.text
