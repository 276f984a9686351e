"""A sentence to legs: so many of something, with a verb and places. Every word is accounted for, or is a stranger."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheetsgm.reading.amounts import Amount, amount_at
from sheetsgm.reading.codes import ARROWS
from sheetsgm.reading.phrases import Unit
from sheetsgm.reading.tokens import Name, Token, Verb
from sheetsgm.reading.words import Form, Kind

_JOINTS = (Kind.AND, Kind.COMMA, Kind.COLON)
_HARMLESS = (Kind.FILLER, Kind.ARTICLE, Kind.MY, Kind.NOUN, Kind.REPEAT, Kind.CANCEL)


@dataclass
class Leg:
    joint: Token | None = None
    opener: Token | None = None
    verb: Verb | None = None
    amounts: list[Amount] = field(default_factory=list)
    sums: list[Amount] = field(default_factory=list)  # of money
    names: list[Name] = field(default_factory=list)
    others: list[Name] = field(default_factory=list)  # a list that goes on from the last name
    each: bool = False
    strangers: list[Token] = field(default_factory=list)

    def absorb(self, other: "Leg") -> None:
        self.verb = self.verb or other.verb
        self.amounts += other.amounts
        self.names += other.names
        self.each |= other.each
        self.strangers += other.strangers


def read_legs(tokens: list[Token], money: Unit | None) -> list[Leg]:
    legs: list[Leg] = []
    for leg in scan(tokens, money):
        last = legs[-1] if legs else None
        if _is_remark(leg, last):
            continue
        if last and _is_list_item(leg, last):
            last.others += leg.names
            last.each |= leg.each
        elif last and not last.others and _completes(leg, last):
            last.absorb(leg)
        else:
            legs.append(leg)
    return legs


def scan(tokens: list[Token], money: Unit | None) -> Iterator[Leg]:
    """A leg for each stretch between commas."""
    joint: Token | None = None
    run: list[Token] = []
    for token in [*tokens, Token(Kind.COMMA)]:
        if token.kind not in _JOINTS or (token.text in ARROWS and run):
            run.append(token)
            continue
        if run:
            yield _leg(joint, run, money)
        joint, run = token, []


def _leg(joint: Token | None, run: list[Token], money: Unit | None) -> Leg:
    leg, at = Leg(joint, run[0]), 0
    marker: str | None = None
    while at < len(run):
        token, length = run[at], 1
        if found := amount_at(run, at):
            length, amount = found
            if _is_carrier(leg, marker, amount, run[at : at + length + 1]):
                length += 1
            else:
                _count(leg, amount, run[at : at + length], money)
                marker = None
        elif token.kind is Kind.NAME:
            if not (token.value.names.coded or marker or leg.verb or leg.amounts) and at + 1 < len(run):
                leg.strangers.append(token)  # it is somebody else who acts
            leg.names.append(token.value.after(marker))
            marker = None
        elif token.kind is Kind.VERB:
            _take_verb(leg, token)
            marker = None
        else:
            marker = _word(leg, token, marker)
        at += length
    return leg


def _is_carrier(leg: Leg, marker: str | None, amount: Amount, words: list[Token]) -> bool:
    """In "onto the ship in A", the ship only says where."""
    is_plain = words[0].kind in (Kind.ARTICLE, Kind.MY) and len(words) == 3 and words[1].kind is Kind.UNIT
    counts_other = any(other.unit not in (None, amount.unit) for other in leg.amounts)
    return is_plain and counts_other and marker in ("on", "to", "from") and words[-1].value == "in"


def _count(leg: Leg, amount: Amount, words: list[Token], money: Unit | None) -> None:
    leg.strangers += [word for word in words if word.kind is Kind.UNKNOWN and not word.text.islower()]
    is_definite = words[0].kind is Kind.MY or words[0].text.lower() == "the"
    if amount.unit and not amount.unit.single and amount.number == 1 and is_definite and len(words) == 2:
        amount = Amount(amount.unit)  # "my ship" may be one, or all that are there
    last = leg.amounts[-1] if leg.amounts else None
    if money and amount.unit is money and amount.share is None:
        leg.sums.append(amount)
    elif last and last.share is not None and last.unit in (None, money) and not amount.stated:
        leg.amounts[-1] = last._replace(unit=amount.unit)  # "the rest on ships"
    else:
        leg.amounts.append(amount)


def _take_verb(leg: Leg, token: Token) -> None:
    verb = token.value
    if verb.form is Form.PAST:
        leg.strangers.append(token.taken_as(Kind.STORY))
    elif leg.verb is None or (leg.verb.weak and not verb.weak):
        leg.verb = verb
    elif verb.weak == leg.verb.weak and verb.phrases != leg.verb.phrases:
        leg.strangers.append(token)


def _word(leg: Leg, token: Token, marker: str | None) -> str | None:
    """Returns the preposition now in force."""
    if token.text in ARROWS:
        if leg.names and leg.names[-1].marker is None:
            leg.names[-1] = leg.names[-1].after("from")
        return "to"
    if token.kind is Kind.MARKER:
        return marker if marker and token.value == "of" else str(token.value)
    if token.kind is Kind.EACH:
        leg.each = True
    elif token.kind not in _HARMLESS:
        leg.strangers.append(token)
    return marker


def _is_remark(leg: Leg, last: Leg | None) -> bool:
    """A cost, a running total or a battle cry."""
    if leg.verb or leg.names or leg.each or any(amount.unit and amount.stated for amount in leg.amounts):
        return False
    kinds = {token.kind for token in leg.strangers}
    if kinds and kinds <= {Kind.TALLY, Kind.KEEP}:
        return True
    if leg.amounts:
        return not kinds and bool(last and last.amounts and last.names and leg.joint and leg.joint.text == "=")
    return not kinds or (kinds == {Kind.UNKNOWN} and leg.opener is not None and leg.opener.value == "for")


def _is_list_item(leg: Leg, last: Leg) -> bool:
    if leg.verb or leg.amounts or leg.strangers or len(leg.names) != 1 or not last.names:
        return False
    return leg.names[0].marker is None and leg.names[0].names is last.names[-1].names


def _completes(leg: Leg, last: Leg) -> bool:
    if leg.verb:
        return False
    if last.verb and not last.amounts:
        return True  # "Attack 20: 3 from 12"
    if leg.amounts:
        return not leg.names and leg.opener is not None and leg.opener.value == "with"
    return not {name.marker for name in leg.names} & {name.marker for name in last.names}
