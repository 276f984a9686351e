"""What the slots of a pattern can hold, and how each kind is found in a line."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sheetsgm.reading import words
from sheetsgm.reading.orders import Order
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import fold, tidy

LARGEST_NUMBER = 1_000_000_000

_ATOM = re.compile(
    r"(?:(?<![\w)])[-+−])?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?)(?:k\b)?|[-=]>"
    r"|[^\W\d_][\w\u0300-\u036f]*(?:['’][^\W\d_]+)?|\S"
)
_NUMBER = re.compile(r"\+?([0-9,]{1,13}|[0-9]{1,6}\.[0-9]{1,3}(?=k))(k?)")
_DOTTED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]00")  # 5.000, as much of the world writes it
_MOST = ("max", "maximum", "as many as possible", "as much as possible")
_QUOTES = {'"': '"', "«": "»"}

Spelling = tuple[str, ...]


@lru_cache(maxsize=8192)
def spelling(text: str) -> Spelling:
    return tuple(fold(atom) for atom in _ATOM.findall(text))


@cache
def spellings(kind: Kind) -> frozenset[Spelling]:
    return frozenset(map(spelling, words.split(words.WORDS[kind])))


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.atoms = list(_ATOM.finditer(text))
        self.words = tuple(fold(atom[0]) for atom in self.atoms)

    def raw(self, start: int, end: int) -> str:
        return self.text[self.atoms[start].start() : self.atoms[end - 1].end()] if start < end else ""

    def has(self, *kinds: Kind, start: int = 0, end: int | None = None) -> bool:
        part = self.words[start:end]
        runs = {part[at : at + length] for at in range(len(part)) for length in (1, 2, 3, 4)}
        return any(runs & spellings(kind) for kind in kinds)

    def closing(self, at: int, marks: Mapping[str, str]) -> int | None:
        """Where the quotation or bracket that opens here ends."""
        mark = marks.get(self.words[at])
        return self.words.index(mark, at + 1) if mark and mark in self.words[at + 1 :] else None


class Find(NamedTuple):
    end: int
    value: Any
    correction: str | None = None
    loose: int = 0  # words taken on trust; a reading that needs fewer is the better one


@dataclass(frozen=True, eq=False)
class OneOf:
    """A name from a list. Offer only names that the writer may know: a suggestion would give the others away."""

    noun: str
    every: Collection[str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _known(self) -> dict[Spelling, str]:
        return {spelling(alias): name for alias, name in self.aliases.items()} | {spelling(n): n for n in self.every}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._known), default=0)

    @cached_property
    def _correctable(self) -> dict[str, str]:
        joined = {" ".join(written): name for written, name in self._known.items()}
        return {written: name for written, name in joined.items() if len(written) > 4 and not re.search(r"\d", written)}

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        for end in range(min(at + self._longest, len(line.words)), at, -1):
            typed = line.words[at:end]
            if name := self._known.get(typed):
                yield Find(end, name)
            elif forgive and len(text := " ".join(typed)) > 3 and text not in words.NEVER_TYPOS:
                close = process.extract(text, list(self._correctable), scorer=OSA.distance, score_cutoff=1)
                for written in (written for written, _, _ in close if written[0] == text[0]):
                    meant = self._correctable[written]
                    yield Find(end, meant, f'"{line.raw(at, end)}" was read as {meant}.')


@dataclass(frozen=True)
class Share:
    fraction: Fraction | None  # None is "the rest"


@dataclass(frozen=True, eq=False)
class Number:
    """In figures, in words, or like "5k". With `left`, "all", "half" and "the rest" will do too.

    `left` gets the order's other slots and some other orders, and says how much those leave.
    """

    left: Callable[[Mapping[str, Any], Sequence[Order]], int] | None = None
    noun: str = "number"

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        if _DOTTED_THOUSANDS.fullmatch(line.words[at]):
            yield Find(at + 1, int(line.words[at].replace(".", "")))
        elif figure := _NUMBER.fullmatch(line.words[at]):
            number = Fraction(figure[1].replace(",", "") or 0) * (1000 if figure[2] else 1)
            if number <= LARGEST_NUMBER and figure[1][0] != ",":
                yield Find(at + 1, int(number))
                if line.words[at + 1 : at + 2] == ("thousand",) and number < 1000:
                    yield Find(at + 2, int(number * 1000))
        for end in range(at + 1, min(at + 5, len(line.words)) + 1):
            if (amount := _amounts().get(line.words[at:end])) is not None and (self.left or isinstance(amount, int)):
                yield Find(end, amount)


@cache
def _amounts() -> dict[Spelling, int | Share]:
    numbers = words.NUMBERS | {"a": 1, "an": 1}
    numbers |= {f"{word} thousand": 1000 * number for word, number in numbers.items()}
    amounts: dict[Spelling, int | Share] = {spelling(word): number for word, number in numbers.items()}
    shares = {spelling(word): Share(share) for word, share in words.SHARES.items()}
    shares |= dict.fromkeys((*spellings(Kind.REST), *map(spelling, _MOST)), Share(None))
    return amounts | shares | {(*written, "of"): share for written, share in shares.items()}


@dataclass(frozen=True, eq=False)
class Code:
    """Whatever a regular expression matches, such as odds or a hex. `convert` may return None to decline it."""

    noun: str
    regex: str
    convert: Callable[[re.Match[str]], Any] = lambda found: found[0]

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        if found := re.compile(self.regex, re.I).match(line.text, line.atoms[at].start()):
            ends = (index + 1 for index in range(at, len(line.atoms)) if line.atoms[index].end() == found.end())
            if (end := next(ends, None)) and (value := self.convert(found)) is not None:
                yield Find(end, value)


@dataclass(frozen=True, eq=False)
class NewName:
    """One that the writer makes up: a few words, or any in quotation marks."""

    noun: str = "name"
    most_words: int = 5

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        if close := line.closing(at, _QUOTES):
            if 0 < len(name := tidy(line.raw(at + 1, close))) <= 60 and not re.search("[,;]", name):
                yield Find(close + 1, name)
            return
        for end in range(at + 1, min(at + self.most_words, len(line.words)) + 1):
            word = line.words[end - 1]
            if not (word[:1].isalnum() or (word == "-" and end > at + 1)) or len(line.raw(at, end)) > 60:
                return
            if line.has(Kind.IF, Kind.NOT, Kind.HEDGE, Kind.RETRACT, Kind.LATER, Kind.AND, start=at, end=end):
                return
            if word != "-":
                yield Find(end, tidy(line.raw(at, end)), loose=end - at)


@dataclass(frozen=True, eq=False)
class Text:
    """The writer's own words: in quotation marks, or all that follows a colon."""

    noun: str = "text"

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        last = len(line.words) - 1
        if mark := _QUOTES.get(line.words[at]):
            # The text may hold quotation marks of its own, but one before a full stop ends it.
            marks = [index for index in range(at + 2, last + 1) if line.words[index] == mark]
            ends = (index for index in marks[::2] if line.words[index + 1 : index + 2] in ((), (".",), (";",)))
            if close := next(ends, marks[-1] if marks and marks[-1] == last else next(iter(marks), None)):
                yield Find(close + 1, tidy(line.raw(at + 1, close)))
                return
        if at and line.words[at - 1] == ":":
            yield Find(last + 1, tidy(line.raw(at, last + 1)), loose=1)


Holder = OneOf | Number | Code | NewName | Text
