"""The noun phrases that count something, such as "all 40 of my loyal Cattle"."""

from fractions import Fraction
from typing import NamedTuple

from sheetsgm.reading.phrases import Unit
from sheetsgm.reading.tokens import Noun, Token
from sheetsgm.reading.words import Kind

LONGEST_NOUN_PHRASE = 7

_WHOLE = Fraction(1)
_FIGURES = (Kind.NUMBER, Kind.SHARE, Kind.REST)
_DETERMINERS = (*_FIGURES, Kind.ARTICLE, Kind.MY)
_OPENERS = {*_DETERMINERS, Kind.NO, Kind.UNIT}


class Amount(NamedTuple):
    unit: Unit | None
    number: int | None = None
    share: Fraction | None = None
    of_rest: bool = False
    listed: bool = False  # "Gold: 40", as in a table of stats
    colloquial: bool = False  # a synonym such as "men", which a story is as likely to say

    @property
    def stated(self) -> bool:
        return self.number is not None or self.share is not None

    @property
    def is_leader(self) -> bool:
        return self.unit is not None and self.unit.leader

    @property
    def is_extra(self) -> bool:
        """Whether it is of something that goes along with the bulk of a force."""
        return self.unit is not None and (self.unit.single or bool(self.unit.singular))

    def of(self, unit: Unit) -> "Amount":
        return self if unit is self.unit else self._replace(unit=unit)


def amount_at(run: list[Token], at: int) -> tuple[int, Amount] | None:
    """The amount that starts here, if one does, and how many tokens it takes."""
    if run[at].kind not in _OPENERS:
        return None
    window = run[at : at + LONGEST_NOUN_PHRASE]
    reach = 0  # of the words that give the figure
    for index, token in enumerate(window):
        if token.kind is Kind.UNIT:
            return index + 1, _with_noun(window[:index], token.value)
        if index and not _goes_on(window[:index], token):
            break
        reach = index + 1 if token.kind in _FIGURES else reach
    following = run[at + reach : at + reach + 1]
    counts_something_else = any(token.kind in (Kind.UNKNOWN, Kind.STORY, Kind.UNSURE) for token in following)
    if not reach or window[0].kind is Kind.NO or counts_something_else:
        return None
    return reach, _figure(window[:reach], None)


def _goes_on(before: list[Token], token: Token) -> bool:
    kinds = {earlier.kind for earlier in before}
    if token.kind is Kind.NUMBER and Kind.NUMBER in kinds:
        return any(earlier.value == "of" for earlier in before)  # "10 of my 40"
    if token.kind in _FIGURES:
        return Kind.UNKNOWN not in kinds
    return token.kind in (*_DETERMINERS, Kind.UNKNOWN, Kind.FILLER) or token.value == "of"


def _with_noun(before: list[Token], noun: Noun) -> Amount:
    unit, said = noun.unit, [token.text.lower() for token in before]
    if before and before[0].kind is Kind.NO:
        return Amount(unit, 0)
    if unit.single:
        return Amount(unit, 1)
    if any(token.kind in _FIGURES for token in before):
        amount = _figure(before, unit)
    elif "both" in said:
        amount = Amount(unit, 2)
    elif not noun.plural:
        amount = Amount(unit, 1)
    elif unit.singular and said[:1] in (["my"], ["our"]):
        amount = Amount(unit, share=_WHOLE)  # "my ships" is all of them, but "my gold" could be some
    else:
        amount = Amount(unit)
    return amount._replace(colloquial=True) if noun.colloquial else amount


def _figure(tokens: list[Token], unit: Unit | None) -> Amount:
    first = {token.kind: token for token in reversed(tokens)}
    share = first[Kind.SHARE].value if Kind.SHARE in first else _WHOLE
    number = first.get(Kind.NUMBER)
    if number is None:
        return Amount(unit, share=share, of_rest=Kind.REST in first)
    if share != 1:
        return Amount(unit, int(number.value * share))  # "half of my 40"
    return Amount(unit, number.value, of_rest=Kind.REST in first, listed=number.text.endswith(":"))
