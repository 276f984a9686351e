"""A line to tokens: the longest known phrase at each place, else the one word that a misspelling can mean."""

import re
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sheetsgm.reading import glossaries, words
from sheetsgm.reading.glossaries import ATOM, Glossary, Spelling, spelling
from sheetsgm.reading.phrases import Phrasebook
from sheetsgm.reading.tokens import Name, Noun, Token, Verb
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import fold

LARGEST_AMOUNT = 1_000_000

_NOTHING = Token(Kind.UNKNOWN)


class Lexicon:
    """One phrasebook's words. It is made for every reading, so the bulk of them stay in shared glossaries."""

    def __init__(self, book: Phrasebook) -> None:
        kinds = list(dict.fromkeys(slot.names for phrase in book.phrases for slot in phrase.slots.values()))
        self.book, self.units, self.coded = book, book.units, book.coded
        self.codes = glossaries.codes(tuple(self.coded.every)) if self.coded else {}
        self._english = glossaries.english()
        self._verbs = glossaries.verbs(tuple((phrase.verbs, phrase.weak_verbs) for phrase in book.phrases))
        self._nouns = glossaries.nouns(self.units, book.idle_words)
        self._names = {
            kind: glossaries.names(tuple(kind.every), tuple(kind.aliases.items()), coded=kind.coded)
            for kind in reversed(kinds)
        }
        own = {spelling(name): Token(Kind.FILLER) for name in book.writer}
        own |= {spelling(alias): Token(Kind.UNIT, Noun(unit, False)) for alias, unit in book.aliases.items()}
        own = {entry: token for entry, token in own.items() if not self._is_taken(entry)}
        own |= {spelling(word): Token(Kind.NOUN, kind) for kind in kinds for word in words.split(kind.words)}
        self._own = Glossary(own)
        self._all: list[Glossary[Any]] = [self._english, self._verbs, self._nouns, self._own, *self._names.values()]
        self._reach: dict[str, int] = {}
        self._meanings: dict[Spelling, tuple[Token | None, Token | None]] = {}
        self._corrections: dict[str, Token] = {}

    def _is_taken(self, entry: Spelling) -> bool:
        return bool(self._name(entry)) or entry in self._english.meanings or "".join(entry).isdigit()

    def _name(self, entry: Spelling) -> Token | None:
        for kind, names in self._names.items():
            if entry in names.meanings:
                return Token(Kind.NAME, Name(kind, names.meanings[entry]))
        return None

    def _game_word(self, entry: Spelling) -> Token | None:
        if noun := self._nouns.meanings.get(entry):
            return noun
        if sense := self._verbs.meanings.get(entry):
            phrases = tuple([self.book.phrases[place] for place in sense.phrases])
            return Token(Kind.VERB, Verb(phrases, sense.weak, sense.form))
        return self._own.meanings.get(entry)

    def tokens(self, line: str) -> list[Token]:
        atoms = list(ATOM.finditer(line))
        folded = tuple([fold(atom[0]) for atom in atoms])
        tokens: list[Token] = []
        at = 0
        while at < len(atoms):
            length, token = self._match(folded, at, tokens[-1] if tokens else _NOTHING)
            start, end = atoms[at].start(), atoms[at + length - 1].end()
            if token and not _joins_words(line, start, end):
                _add(tokens, Token(token.kind, token.value, line[start:end], start, token.corrected_to))
            at += length
        return tokens

    def _match(self, folded: Spelling, at: int, before: Token) -> tuple[int, Token | None]:
        if (first := folded[at]) not in self._reach:
            self._reach[first] = max([glossary.reach.get(first, 0) for glossary in self._all])
        for length in range(min(self._reach[first], len(folded) - at), 0, -1):
            if (entry := folded[at : at + length]) not in self._meanings:
                self._meanings[entry] = self._name(entry), self._game_word(entry) or self._english.meanings.get(entry)
            name, word = self._meanings[entry]
            # A place called Rest or 48 is a name only where a name is due.
            if name and (not (word or "".join(entry).isdigit()) or self._is_name_due(before, folded, at + length)):
                return length, name
            if word:
                return length, word
        return 1, self._lone(first)

    def _is_name_due(self, before: Token, folded: Spelling, end: int) -> bool:
        counts_something = (self._game_word(folded[end : end + 1]) or _NOTHING).kind is Kind.UNIT
        return before.kind in (Kind.MARKER, Kind.NOUN) and before.value != "with" and not counts_something

    def _lone(self, word: str) -> Token | None:
        if "://" in word:
            return None
        if any(map(str.isdigit, word)):
            return _figure(word)
        if not word[:1].isalpha():
            return None  # quotation marks, emoji
        if word.endswith("'s") and (owner := self._name((word[:-2],)) or self._game_word((word[:-2],))):
            return owner if owner.kind is Kind.NAME else Token(Kind.MY)
        if word.endswith("'s") and (stem := self._english.meanings.get((word[:-2],))):
            return stem if stem.kind in (Kind.FILLER, Kind.OTHERS) else Token(Kind.DOUBT)  # "tonight's", "it's"
        if word not in self._corrections:
            self._corrections[word] = self._correct(word)
        return self._corrections[word]

    @cached_property
    def _correctable(self) -> dict[str, Spelling]:
        verbs = (spelling(verb) for phrase in self.book.phrases for verb in words.split(phrase.verbs))
        others = (*self._own.meanings.items(), *self._nouns.meanings.items())
        nouns = (entry for entry, token in others if token.kind is not Kind.FILLER)
        names = (entry for names in self._names.values() for entry in names.meanings)
        return {" ".join(entry): entry for entry in (*verbs, *nouns, *names)}

    def _correct(self, word: str) -> Token:
        if not self.book.forgive_spelling or not 4 <= len(word) <= 40 or word in words.NEVER_TYPOS:
            return _NOTHING
        found = process.extract(word, list(self._correctable), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
        close = [(known, distance) for known, distance, _ in found if len(known) > 4]
        best = {known: self._correctable[known] for known, distance in close if distance == close[0][1]}
        if not any(known[0] == word[0] for known in best):
            return _NOTHING
        tokens = {known: self._name(entry) or self._game_word(entry) or _NOTHING for known, entry in best.items()}
        meanings = {_meaning(token, known): known for known, token in reversed(tokens.items())}
        shown = sorted(meaning if isinstance(meaning, str) else known for meaning, known in meanings.items())
        if len(shown) > 1:
            return Token(Kind.UNSURE, shown)
        return next(iter(tokens.values()))._replace(corrected_to=shown[0])


def _add(tokens: list[Token], token: Token) -> None:
    if token.kind is not Kind.UNKNOWN:
        tokens.append(token)
    elif tokens and (last := tokens[-1]).kind is Kind.NUMBER and last.end == token.start:
        tokens[-1] = Token(Kind.ODD_NUMBER, text=last.text + token.text, start=last.start)  # "2O", "20k"
    elif token.is_possessive and token.text[0].isupper():
        tokens.append(token.taken_as(Kind.OTHERS))
    else:
        tokens.append(token)


def _meaning(token: Token, known: str) -> object:
    match token.value:
        case Name(value=name):
            return name
        case Noun(unit=unit):
            return unit
        case Verb(phrases=phrases):
            return phrases
    return token.value or known


@lru_cache(maxsize=1024)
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
