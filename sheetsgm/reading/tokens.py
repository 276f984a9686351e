"""A word or phrase of a text, with what it means. These are tuples because a turn makes thousands."""

from typing import Any, NamedTuple

from sheetsgm.reading.phrases import Names, Phrase, Unit
from sheetsgm.reading.words import Form, Kind
from sheetsgm.schema.names import fold


class Verb(NamedTuple):
    phrases: tuple[Phrase, ...]
    weak: bool
    form: Form


class Name(NamedTuple):
    names: Names
    value: str
    marker: str | None = None

    @property
    def is_foreign(self) -> bool:
        return bool(self.names.own) and self.value not in self.names.own

    def after(self, marker: str | None) -> "Name":
        return Name(self.names, self.value, marker)


class Noun(NamedTuple):
    unit: Unit
    plural: bool
    colloquial: bool = False


class Token(NamedTuple):
    kind: Kind
    value: Any = None
    text: str = ""
    start: int = 0
    corrected_to: str | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_possessive(self) -> bool:
        return fold(self.text).endswith("'s")

    def taken_as(self, kind: Kind, value: Any = None) -> "Token":
        return Token(kind, value, self.text, self.start, self.corrected_to)
