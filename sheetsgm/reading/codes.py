"""Where places go by number or letter: telling the place 12 from the amount 12, and the place A from the word "a"."""

import re
from collections.abc import Iterator, Mapping, Sequence

from sheetsgm.reading.amounts import amount_at
from sheetsgm.reading.phrases import Names, Unit
from sheetsgm.reading.tokens import Name, Noun, Token
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import fold

ARROWS = ("->", "=>", "→", ">")
BREAKDOWN = "("  # the joint before shares of a total that were in brackets

_END = Token(Kind.STOP)
_BREAKS = (Kind.STOP, Kind.COMMA, Kind.AND, Kind.COLON, Kind.OPEN, Kind.CLOSE)
_ABBREVIATED = re.compile(r"([0-9]{1,6})([a-z])")


def with_codes(tokens: list[Token], names: Names, codes: Mapping[str, str], units: Sequence[Unit]) -> list[Token]:
    tokens = list(_unlabelled(_with_noughts(list(_spelt_out(tokens, units)), units), names))
    for at, token in enumerate(tokens):
        if (code := codes.get(fold(token.text))) and _is_place(tokens, at):
            tokens[at] = token.taken_as(Kind.NAME, Name(names, code))
    return tokens


def _spelt_out(tokens: list[Token], units: Sequence[Unit]) -> Iterator[Token]:
    """As in "20g"."""
    letters = {unit.letter: unit for unit in units if unit.letter}
    for before, token in zip([_END, *tokens], tokens, strict=False):
        word = token.text.lower()
        if (short := _ABBREVIATED.fullmatch(word)) and short[2] in letters:
            yield Token(Kind.NUMBER, int(short[1]), short[1], token.start)
            yield Token(Kind.UNIT, Noun(letters[short[2]], plural=True), word, token.start)
        elif word in letters and before.kind is Kind.NUMBER and before.end == token.start:
            yield Token(Kind.UNIT, Noun(letters[word], plural=True), before.text + word, before.start)
        else:
            yield token


def _with_noughts(tokens: list[Token], units: Sequence[Unit]) -> list[Token]:
    """Both "2 unescorted ships" and "2 ships unescorted" are "2 ships no escorts"."""
    lacking = {unit.lacking: unit for unit in units if unit.lacking}
    for at in reversed([at for at, token in enumerate(tokens) if token.text.lower() in lacking]):
        word, noun = tokens[at], [token for token in tokens[at + 1 : at + 2] if token.kind is Kind.UNIT]
        none = word.taken_as(Kind.NO), word.taken_as(Kind.UNIT, Noun(lacking[word.text.lower()], plural=True))
        tokens[at : at + 1 + len(noun)] = [*noun, *none]
    return tokens


def _unlabelled(tokens: list[Token], names: Names) -> Iterator[Token]:
    """Both "Kent (12)" and "12 Kent" are 12, if 12 is Kent."""
    at, padded = 0, [*tokens, _END, _END, _END]
    while at < len(tokens):
        token, second, third, fourth = padded[at : at + 4]
        is_bracketed = second.kind is Kind.OPEN and fourth.kind is Kind.CLOSE
        if is_bracketed and fold(names.labels.get(third.text, "?")) == fold(token.text):
            token, at = third, at + 3
        elif token.text in names.labels and fold(names.labels[token.text]) == fold(second.text or "?"):
            at += 1
        yield token
        at += 1


def _is_place(tokens: list[Token], at: int) -> bool:
    token, before = tokens[at], tokens[at - 1] if at else _END
    after = tokens[at + 1] if at + 1 < len(tokens) else _END
    if before.kind is Kind.NOUN:
        return True
    if token.kind is Kind.UNKNOWN:
        return True
    found = amount_at(tokens, at)
    if (found and found[1].unit and after.kind is not Kind.ARTICLE) or after.kind is Kind.NOUN:
        return False
    if token.text.islower() and after.kind not in (*_BREAKS, Kind.MARKER):
        return False  # "in a hurry"
    if before.text in ARROWS or after.text in ARROWS:
        return True
    if before.kind is Kind.UNIT:
        return bool(after.value == "to")  # "2 ships 10 to 11"
    if before.kind is Kind.MARKER:
        return before.value in ("from", "to", "in", "on", "against", "of")
    if before.kind is Kind.VERB:
        return any(None in s.after and s.names.coded for p in before.value.phrases for s in p.slots.values())
    if before.kind in (Kind.AND, Kind.COMMA) and at > 1 and tokens[at - 2].kind is Kind.NAME and after.kind in _BREAKS:
        return True  # a list
    return before.kind in _BREAKS and after.value == "with"
