"""Spellings and their meanings. They depend on words alone, so every phrasebook with the same words shares them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from sheetsgm.reading import words
from sheetsgm.reading.phrases import Unit
from sheetsgm.reading.tokens import Noun, Token
from sheetsgm.reading.words import Form, Kind
from sheetsgm.schema.names import fold

ATOM = re.compile(
    r"https?://\S+|"
    r"\d{1,3}(?:,\d{3})+(?!\d)|(?<!\S)[-−]\d+|\d+(?:[.,/–*×-]\d+|(?:st|nd|rd|th)\b|e\d+|%)?|[wW]/[oO]?\b|[wW]/|[-=]>"
    r"|[^\W\d_][^\W\d_]*(?:[\u0300-\u036f]+[^\W\d_]*)*(?:['’][^\W\d_]+)?|[^\w\s]"
)

Spelling = tuple[str, ...]
T = TypeVar("T")


class Glossary(Generic[T]):
    def __init__(self, meanings: Mapping[Spelling, T]) -> None:
        self.meanings = meanings
        # By first word, how many words the longest entry has.
        self.reach = {entry[0]: len(entry) for entry in sorted(meanings, key=len) if entry}


class Sense(NamedTuple):
    """A verb, with its phrases by their places in the phrasebook."""

    phrases: tuple[int, ...]
    weak: bool
    form: Form


@lru_cache(maxsize=4096)
def spelling(text: str) -> Spelling:
    return tuple(fold(atom) for atom in ATOM.findall(text))


def is_code(text: str) -> bool:
    return text.isdigit() or (len(text) == 1 and text.isalpha())


@cache
def english() -> Glossary[Token]:
    entries = {word: Token(kind) for kind, listing in words.WORDS.items() for word in words.split(listing)}
    entries |= {word: Token(Kind.MARKER, marker) for word, marker in words.MARKERS.items()}
    entries |= {word: Token(Kind.NUMBER, number) for word, number in words.NUMBERS.items()}
    entries |= {word: Token(Kind.SHARE, share) for word, share in words.SHARES.items()}
    entries |= {",": Token(Kind.COMMA)}
    entries |= dict.fromkeys("([{", Token(Kind.OPEN)) | dict.fromkeys(")]}", Token(Kind.CLOSE))
    return Glossary({spelling(word): token for word, token in entries.items()})


@cache
def verbs(listings: tuple[tuple[str, str], ...]) -> Glossary[Sense]:
    """From each phrase's verbs and weak verbs."""
    senses: dict[Spelling, Sense] = {}
    for place, (strong, everyday) in enumerate(listings):
        for listing, weak in ((everyday, True), (strong, False)):
            for word, form in (pair for verb in words.split(listing) for pair in words.inflected(verb).items()):
                known = senses.get(entry := spelling(word))
                senses[entry] = Sense(tuple(dict.fromkeys((*(known.phrases if known else ()), place))), weak, form)
    return Glossary(senses)


@cache
def nouns(units: tuple[Unit, ...], idle_words: str) -> Glossary[Token]:
    entries = {spelling(word): Token(Kind.FILLER) for word in words.split(idle_words)}
    for unit in units:
        for listing, plural in ((unit.singular, False), (unit.plural, True)):
            for place, word in enumerate(words.split(listing)):
                entries[spelling(word)] = Token(Kind.UNIT, Noun(unit, plural, colloquial=place > 0 and len(word) > 1))
    return Glossary(entries)


@lru_cache(maxsize=64)
def names(every: tuple[str, ...], aliases: tuple[tuple[str, str], ...], *, coded: bool) -> Glossary[str]:
    pairs = (*aliases, *zip(every, every, strict=True))
    return Glossary({spelling(written): name for written, name in pairs if not (coded and is_code(name))})


@lru_cache(maxsize=8)
def codes(every: tuple[str, ...]) -> Mapping[str, str]:
    return {fold(name): name for name in every if is_code(name)}
