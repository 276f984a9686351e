"""Lines to sentences, without their bullets, and with what is in brackets either taken in or left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sheetsgm.reading.tokens import Lexicon, Token
from sheetsgm.reading.words import Kind

_BULLET = re.compile(
    r"(?:[-–—•·▪◦‣●○■►➤→#>]\s*|(?:\(?\d{1,2}\)|\(?[a-h]\)|\d{1,2}\.(?!\d)|#\d{1,2}[.:)]?)\s*){0,4}", re.I
)
_NUMBERING = re.compile(r"(?:order )?\d{1,2}\s?(?::|[-–]\s)\s*(?=\D*\d)|order \d{1,2}\s?[-:.)]\s*", re.I)
_ASIDE_MARKS = (Kind.IF, Kind.RETRACT)


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Token]
    starts_line: bool

    def has(self, kind: Kind) -> bool:
        return any(token.kind is kind for token in self.tokens)


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    rest = line[bullet.end() :] if bullet else line
    numbering = _NUMBERING.match(rest)
    return rest[numbering.end() :] if numbering else rest


def sentences(line: str, lexicon: Lexicon) -> Iterator[Sentence]:
    tokens = lexicon.tokens(line)
    start, first, depth = 0, 0, 0
    for index, token in enumerate(tokens):
        depth = max(0, depth + (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE))
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if following is None or (_ends(token) and not depth and not _ends(following)):
            end = following.start if following else len(line)
            kept = [t for t in _unbracketed(tokens[first : index + 1]) if t.kind is not Kind.STOP]
            yield Sentence(line[start:end].strip(), kept, starts_line=not first)
            start, first = end, index + 1


def _ends(token: Token) -> bool:
    return token.kind is Kind.STOP or token.text == "?"


def _unbracketed(tokens: list[Token]) -> Iterator[Token]:
    inside: list[Token] = []
    depth = 0
    counted = set[object]()  # the units that the sentence has given a number for
    for index, token in enumerate(tokens):
        depth += token.kind is Kind.OPEN
        if depth:
            inside += [] if token.kind in (Kind.OPEN, Kind.CLOSE) else [token]
            depth -= token.kind is Kind.CLOSE
            if not depth or index == len(tokens) - 1:
                yield from _what_counts(inside, counted)
                inside = []
        elif token.kind is not Kind.CLOSE:
            if token.kind in (Kind.COMMA, Kind.STOP):
                counted = set()
            elif token.kind in (Kind.NUMBER, Kind.SHARE, Kind.REST, Kind.ARTICLE):
                counted.add(Kind.NUMBER)
            elif token.kind is Kind.UNIT:
                counted.add(token.value.unit)
            yield token


def _what_counts(inside: list[Token], counted: set[object]) -> list[Token]:
    """Brackets hold jokes and running totals, but also "(with 2 Ghouls)" and "(unless they yield)"."""
    kinds = {token.kind for token in inside}
    units = {token.value.unit for token in inside if token.kind is Kind.UNIT}
    is_sum = bool(kinds & {Kind.TALLY, Kind.ODD_NUMBER, Kind.STORY}) or any(t.text == "=" for t in inside)
    if Kind.NUMBER in kinds and Kind.REST in kinds:
        is_sum = True
    if marks := [token for token in inside if token.kind in (*_ASIDE_MARKS, Kind.REPEAT)]:
        return marks
    if is_sum or Kind.NOT in kinds or not inside:
        return []
    comma = replace(inside[0], kind=Kind.COMMA, value=None, corrected_to=None)
    is_plain = Kind.UNKNOWN not in kinds and Kind.DOUBT not in kinds
    if not units:
        adds_number = Kind.NUMBER in kinds and Kind.NUMBER not in counted and inside[0].kind is not Kind.AND
        names_something = Kind.NUMBER not in kinds and bool(kinds & {Kind.NAME, Kind.VERB, Kind.EACH, Kind.LEAD})
        return inside if is_plain and (adds_number or names_something) else []
    if units <= counted and Kind.VERB not in kinds:
        return []
    joins = inside[0].kind in (Kind.AND, Kind.LEAD) or inside[0].value == "with"
    if is_plain or joins or kinds & {Kind.NUMBER, Kind.LEAD}:
        return [comma, *inside, comma] if Kind.VERB in kinds else inside
    return []
