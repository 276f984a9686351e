"""A line to tokens: the longest known phrase at each place, else the one word that a misspelling can mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sheetsgm.reading import words
from sheetsgm.reading.phrases import Names, Phrase, Phrasebook, Unit
from sheetsgm.reading.words import Form, Kind
from sheetsgm.schema.names import fold

LARGEST_AMOUNT = 1_000_000

_ATOM = re.compile(
    r"https?://\S+|"
    r"\d{1,3}(?:,\d{3})+(?!\d)|(?<!\S)[-−]\d+|\d+(?:[.,/–*×-]\d+|(?:st|nd|rd|th)\b|e\d+|%)?|[wW]/[oO]?\b|[wW]/|[-=]>"
    r"|[^\W\d_][^\W\d_]*(?:[\u0300-\u036f]+[^\W\d_]*)*(?:['’][^\W\d_]+)?|[^\w\s]"
)
Spelling = tuple[str, ...]


@dataclass(frozen=True)
class Verb:
    phrases: tuple[Phrase, ...]
    weak: bool
    form: Form


@dataclass(frozen=True)
class Name:
    names: Names
    value: str
    marker: str | None = None

    @property
    def is_foreign(self) -> bool:
        return bool(self.names.own) and self.value not in self.names.own


@dataclass(frozen=True)
class Noun:
    unit: Unit
    plural: bool
    colloquial: bool = False


@dataclass(frozen=True)
class Token:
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


def is_code(text: str) -> bool:
    return text.isdigit() or (len(text) == 1 and text.isalpha())


def _spelling(text: str) -> Spelling:
    return tuple(fold(atom) for atom in _ATOM.findall(text))


@cache
def _shared() -> dict[Spelling, Token]:
    entries = {word: Token(kind) for kind, listing in words.WORDS.items() for word in words.split(listing)}
    entries |= {word: Token(Kind.MARKER, marker) for word, marker in words.MARKERS.items()}
    entries |= {word: Token(Kind.NUMBER, number) for word, number in words.NUMBERS.items()}
    entries |= {word: Token(Kind.SHARE, share) for word, share in words.SHARES.items()}
    entries |= (
        {",": Token(Kind.COMMA)} | dict.fromkeys("([{", Token(Kind.OPEN)) | dict.fromkeys(")]}", Token(Kind.CLOSE))
    )
    return {_spelling(word): token for word, token in entries.items()}


@cache
def _forms(verbs: str) -> dict[Spelling, Form]:
    return {_spelling(word): form for verb in words.split(verbs) for word, form in words.inflected(verb).items()}


class Lexicon:
    def __init__(self, book: Phrasebook) -> None:
        kinds = list(dict.fromkeys(slot.names for phrase in book.phrases for slot in phrase.slots.values()))
        self.book, self.coded = book, book.coded
        self._names = {
            _spelling(written): Token(Kind.NAME, Name(kind, name))
            for kind in kinds
            for written, name in (*kind.aliases.items(), *zip(kind.every, kind.every, strict=True))
            if not (kind.coded and is_code(name))
        }
        aliases = {_spelling(name): Token(Kind.FILLER) for name in book.writer}
        aliases |= {_spelling(alias): Token(Kind.UNIT, Noun(unit, False)) for alias, unit in book.aliases.items()}
        self._own = {
            spelling: token
            for spelling, token in aliases.items()
            if spelling not in self._names and spelling not in _shared() and not "".join(spelling).isdigit()
        }
        self._own |= dict(_game_words(book, kinds))
        self._longest: dict[str, int] = {}
        for spelling in filter(None, (*_shared(), *self._names, *self._own)):
            self._longest[spelling[0]] = max(len(spelling), self._longest.get(spelling[0], 0))
        plain_verbs = {verb for phrase in book.phrases for verb in words.split(phrase.verbs)}
        self._correctable = {
            word: token
            for spelling, token in (self._own | self._names if book.forgive_spelling else {}).items()
            if (word := " ".join(spelling)) in plain_verbs or token.kind not in (Kind.VERB, Kind.FILLER)
        }
        self._corrections: dict[str, Token] = {}

    def tokens(self, line: str) -> list[Token]:
        atoms = list(_ATOM.finditer(line))
        folded = [fold(atom[0]) for atom in atoms]
        tokens: list[Token] = []
        at = 0
        while at < len(atoms):
            after_marker = bool(tokens) and tokens[-1].kind in (Kind.MARKER, Kind.NOUN) and tokens[-1].value != "with"
            length, token = self._match(folded, at, after_marker=after_marker)
            start, end = atoms[at].start(), atoms[at + length - 1].end()
            if token and not (token.kind is Kind.COLON and _joins_words(line, start, end)):
                _add(tokens, replace(token, text=line[start:end], start=start))
            at += length
        return tokens

    def _match(self, folded: list[str], at: int, *, after_marker: bool) -> tuple[int, Token | None]:
        for length in range(min(self._longest.get(folded[at], 0), len(folded) - at), 0, -1):
            spelling = tuple(folded[at : at + length])
            name, word = self._names.get(spelling), self._own.get(spelling) or _shared().get(spelling)
            # A place called Rest or 48 is a name only where a name is due.
            clashes = word is not None or "".join(spelling).isdigit()
            counts_something = self._own.get(tuple(folded[at + length : at + length + 1]), _NOTHING).kind is Kind.UNIT
            if name and (not clashes or (after_marker and not counts_something)):
                return length, name
            if word:
                return length, word
        return 1, self._lone(folded[at])

    def _lone(self, word: str) -> Token | None:
        if "://" in word:
            return None
        if any(character.isdigit() for character in word):
            return _figure(word)
        if not word[:1].isalpha():
            return None  # quotation marks, emoji
        if word.endswith("'s") and (owner := self._names.get((word[:-2],)) or self._own.get((word[:-2],))):
            return owner if owner.kind is Kind.NAME else Token(Kind.MY)
        if word.endswith("'s") and (word[:-2],) in _shared():
            stem = _shared()[word[:-2],]
            return stem if stem.kind in (Kind.FILLER, Kind.OTHERS) else Token(Kind.DOUBT)  # "tonight's", "it's"
        if word not in self._corrections:
            self._corrections[word] = self._correct(word)
        return self._corrections[word]

    def _correct(self, word: str) -> Token:
        if not 4 <= len(word) <= 40 or word in words.NEVER_TYPOS:
            return Token(Kind.UNKNOWN)
        found = process.extract(word, list(self._correctable), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
        close = [(spelling, distance) for spelling, distance, _ in found if len(spelling) > 4]
        best = [spelling for spelling, distance in close if distance == close[0][1]]
        if not any(spelling[0] == word[0] for spelling in best):
            return Token(Kind.UNKNOWN)
        meanings = {_meaning(self._correctable[spelling], spelling): spelling for spelling in reversed(best)}
        shown = sorted(meaning if isinstance(meaning, str) else spelling for meaning, spelling in meanings.items())
        if len(shown) > 1:
            return Token(Kind.UNSURE, shown)
        return replace(self._correctable[best[0]], corrected_to=shown[0])


_NOTHING = Token(Kind.UNKNOWN)


def _add(tokens: list[Token], token: Token) -> None:
    last = tokens[-1] if tokens else _NOTHING
    if token.kind is Kind.UNKNOWN and last.kind is Kind.NUMBER and last.end == token.start:
        tokens[-1] = Token(Kind.ODD_NUMBER, text=last.text + token.text, start=last.start)  # "2O", "20k"
    elif token.kind is Kind.UNKNOWN and token.is_possessive and token.text[0].isupper():
        tokens.append(replace(token, kind=Kind.OTHERS))
    else:
        tokens.append(token)


def _meaning(token: Token, spelling: str) -> object:
    match token.value:
        case Name(value=name):
            return name
        case Noun(unit=unit):
            return unit
        case Verb(phrases=phrases):
            return phrases
    return token.value or spelling


def _game_words(book: Phrasebook, kinds: list[Names]) -> Iterator[tuple[Spelling, Token]]:
    yield from ((_spelling(word), Token(Kind.FILLER)) for word in words.split(book.idle_words))
    verbs: dict[Spelling, Verb] = {}
    for phrase in book.phrases:
        for listing, weak in ((phrase.weak_verbs, True), (phrase.verbs, False)):
            for spelling, form in _forms(listing).items():
                others = verbs[spelling].phrases if spelling in verbs else ()
                verbs[spelling] = Verb(tuple(dict.fromkeys((*others, phrase))), weak, form)
    yield from ((spelling, Token(Kind.VERB, verb)) for spelling, verb in verbs.items())
    yield from ((_spelling(word), Token(Kind.NOUN, kind)) for kind in kinds for word in words.split(kind.words))
    for unit in book.units:
        for listing, plural in ((unit.singular, False), (unit.plural, True)):
            for place, word in enumerate(words.split(listing)):
                yield _spelling(word), Token(Kind.UNIT, Noun(unit, plural, colloquial=place > 0 and len(word) > 1))


def _figure(word: str) -> Token:
    if re.fullmatch(r"[0-9]{1,3}%", word) and 0 < int(word[:-1]) <= 100:
        return Token(Kind.SHARE, Fraction(int(word[:-1]), 100))
    if re.fullmatch(r"\d+(st|nd|rd|th)", word):
        return Token(Kind.UNKNOWN)
    if re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", word):
        number = int(word.replace(",", ""))
        return Token(Kind.NUMBER, number) if number <= LARGEST_AMOUNT else Token(Kind.ODD_NUMBER)
    return Token(Kind.ODD_NUMBER)


def _joins_words(line: str, start: int, end: int) -> bool:
    return line[start:end] == "-" and line[start - 1 : start].isalpha() and line[end : end + 1].isalpha()
