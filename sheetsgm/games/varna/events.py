"""What is told: articles for the Varna Times, and dispatches for one nation or a few."""

from dataclasses import dataclass
from typing import ClassVar

from sheetsgm.kit import Arrow, Event
from .plain_news import Line


@dataclass(frozen=True)
class Article(Event):
    """News and rumours are one type, with no author. All else is read from the words, so nothing tells them apart."""

    section: ClassVar[str] = "The Varna Times"

    headline: str
    body: str
    lines: tuple[Line, ...] = ()  # the same again, headline first, for the update to put in other words
    attacks: tuple[Arrow, ...] = ()

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return self.attacks

    def __str__(self) -> str:
        return f"{self.headline}: {self.body}"


@dataclass(frozen=True)
class Dispatch(Event):
    section: ClassVar[str] = "Dispatches"

    readers: tuple[str, ...]
    text: str
    attacks: tuple[Arrow, ...] = ()

    @property
    def concerns(self) -> tuple[str, ...]:
        return self.readers

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return self.attacks

    def __str__(self) -> str:
        return self.text
