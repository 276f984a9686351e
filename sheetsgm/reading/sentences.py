"""Lines to sentences, without their bullets, and with what is in brackets either taken in or left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

from sheetsgm.reading.codes import BREAKDOWN, with_codes
from sheetsgm.reading.lexicon import Lexicon
from sheetsgm.reading.tokens import Token
from sheetsgm.reading.words import Kind

_BULLET = re.compile(
    r"(?:(?:order |#)\d{1,2}\b(?:\s?[-:.)])?\s*"
    r"|(?:\(?\d{1,2}\)|\(?[a-h]\)|\d{1,2}\.(?!\d))\s*|[-–—•·▪◦‣●○■►➤→#>]\s*){0,4}",
    re.I,
)
_LEADING_NUMBER = re.compile(r"(\d{1,2})(?:\s?(:|[-–]\s)|\s)\s*")
_QUOTATION = re.compile(r'["“«][^"“”«»]*["”»]')

_PUNCTUATION = {Kind.OPEN, Kind.CLOSE, Kind.STOP}
_COUNTS = {Kind.NUMBER, Kind.SHARE, Kind.REST, Kind.ARTICLE}
_ALWAYS_COUNT = {Kind.IF, Kind.RETRACT, Kind.REPEAT}
_SECOND_THOUGHTS = {Kind.NOT, Kind.HEDGE, Kind.LATER, Kind.EARLIER}
_SUMS = {Kind.TALLY, Kind.KEEP, Kind.ODD_NUMBER}
_REMARKS = {Kind.NOT, Kind.STORY, Kind.EARLIER, Kind.LATER, Kind.OTHERS}


@dataclass
class Sentence:
    text: str
    tokens: list[Token]
    kinds: set[Kind]
    starts_line: bool

    def has(self, kind: Kind) -> bool:
        return kind in self.kinds


def without_bullets(lines: list[str], lexicon: Lexicon) -> list[str]:
    items = [_BULLET.sub("", item, count=1) for line in lines for item in _items(line)]
    # A bare number may be an amount, so it is numbering only in a run from 1.
    numbered: dict[int, re.Match[str]] = {}
    for index, item in enumerate(items):
        number = _LEADING_NUMBER.match(item)
        if number and int(number[1]) == len(numbered) + 1 and not _starts_with_unit(item[number.end() :], lexicon):
            numbered[index] = number
    for index, number in numbered.items():
        if number[2] or len(numbered) > 1:
            items[index] = items[index][number.end() :]
    return items


def _starts_with_unit(text: str, lexicon: Lexicon) -> bool:
    return any(token.kind is Kind.UNIT for token in lexicon.tokens(text[:40])[:1])


def _items(line: str) -> Iterator[str]:
    """A numbered list may be all on one line."""
    if line.startswith(("1. ", "1) ")):
        mark = line[1]
        for number in count(2):
            item, found, rest = line.partition(f" {number}{mark} ")
            if not found or number > 20:
                break
            yield item
            line = rest
    yield line


def sentences(line: str, lexicon: Lexicon) -> Iterator[Sentence]:
    tokens = lexicon.tokens(line)
    if _QUOTATION.search(line):
        tokens = list(_marking_speech(line, tokens))
    if lexicon.coded:
        tokens = with_codes(tokens, lexicon.coded, lexicon.codes, lexicon.units)
    start = 0
    for first, last in pairwise([0, *_breaks(tokens), len(tokens)] if tokens else []):
        end, kept = tokens[last].start if last < len(tokens) else len(line), tokens[first:last]
        kinds = {token.kind for token in kept}
        if not kinds.isdisjoint(_PUNCTUATION):
            kept = [token for token in _unbracketed(kept) if token.kind is not Kind.STOP]
            kinds = {token.kind for token in kept}
        yield Sentence(line[start:end].strip(), kept, kinds, starts_line=not first)
        start = end


def _breaks(tokens: list[Token]) -> Iterator[int]:
    """Where each sentence but the first starts."""
    depth = 0
    for index, (token, following) in enumerate(pairwise(tokens), 1):
        if token.kind in _PUNCTUATION or token.text == "?":
            depth = max(0, depth + (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE))
            if _ends(token) and not depth and not _ends(following):
                yield index


def _ends(token: Token) -> bool:
    return token.kind is Kind.STOP or token.text == "?"


def _marking_speech(line: str, tokens: list[Token]) -> Iterator[Token]:
    """Quotation marks with a story around them hold a character's words, which need not be the player's orders."""
    spoken = {at for quotation in _QUOTATION.finditer(line) for at in range(*quotation.span())}
    is_narrated = any(t.kind in (Kind.UNKNOWN, Kind.OTHERS, Kind.STORY) and t.start not in spoken for t in tokens)
    for token in tokens:
        if is_narrated and token.kind is Kind.VERB and token.start in spoken:
            yield Token(Kind.QUOTE, start=token.start)
        yield token


def _unbracketed(tokens: list[Token]) -> Iterator[Token]:
    """Each stretch between commas is taken alone, since its brackets may restate its own figures."""
    stretch: list[Token | list[Token]] = []
    aside: list[Token] = []
    depth = 0
    for token in tokens:
        if token.kind is Kind.OPEN:
            if not depth:
                stretch.append(aside := [])
            depth += 1
        elif token.kind is Kind.CLOSE:
            depth = max(0, depth - 1)
        elif depth:
            aside.append(token)
        else:
            stretch.append(token)
            if token.kind is Kind.COMMA:
                yield from _with_asides(stretch)
                stretch = []
    yield from _with_asides(stretch)


def _with_asides(stretch: list[Token | list[Token]]) -> Iterator[Token]:
    outside = [part for part in stretch if isinstance(part, Token)]
    units, has_figure = _units(outside), any(token.kind in _COUNTS for token in outside)
    for part in stretch:
        yield from [part] if isinstance(part, Token) else _what_counts(part, units, has_figure=has_figure)


def _units(tokens: list[Token]) -> set[object]:
    return {token.value.unit for token in tokens if token.kind is Kind.UNIT}


def _what_counts(aside: list[Token], units_outside: set[object], *, has_figure: bool) -> list[Token]:
    """Brackets hold jokes and running totals, but also "(with 2 Ghouls)", "(maybe)" and "(unless they yield)"."""
    kinds, units = {token.kind for token in aside}, _units(aside)
    if kinds & _ALWAYS_COUNT:
        return [token for token in aside if token.kind in _ALWAYS_COUNT]
    if not aside or _is_sum(aside, kinds):
        return []
    is_plain = not kinds & {Kind.UNKNOWN, Kind.DOUBT, Kind.OTHERS}
    is_second_thought = is_plain and bool(kinds & _SECOND_THOUGHTS)
    if is_second_thought and (Kind.HEDGE in kinds or not kinds & {Kind.VERB, Kind.UNIT, Kind.NAME, Kind.NUMBER}):
        return [token for token in aside if token.kind in _SECOND_THOUGHTS]
    if kinds & _REMARKS and Kind.LEAD not in kinds:
        return []
    if is_plain and _is_breakdown(aside):
        return [Token(Kind.COLON, text=BREAKDOWN), *aside]
    if not units:
        if Kind.NUMBER in kinds:
            return aside if is_plain and not has_figure and aside[0].kind is not Kind.AND else []
        return aside if is_plain and kinds & {Kind.NAME, Kind.VERB, Kind.EACH, Kind.LEAD} else []
    adds = aside[0].kind is Kind.AND or aside[0].value == "with"
    restates = units <= units_outside and Kind.VERB not in kinds and not adds
    if restates or not (is_plain or adds or kinds & {Kind.NUMBER, Kind.LEAD}):
        return []
    comma = Token(Kind.COMMA, text=aside[0].text, start=aside[0].start)
    return [comma, *aside, comma] if Kind.VERB in kinds else aside


def _is_breakdown(aside: list[Token]) -> bool:
    """As in "(3 from 11, 3 from 12)"."""
    places = [token for token in aside if token.kind is Kind.NAME and token.value.names.coded]
    return len(places) > 1 and aside[0].kind is Kind.NUMBER and any(t.kind in (Kind.COMMA, Kind.AND) for t in aside)


def _is_sum(aside: list[Token], kinds: set[Kind]) -> bool:
    return bool(kinds & _SUMS) or {Kind.NUMBER, Kind.REST} <= kinds or any(token.text == "=" for token in aside)
