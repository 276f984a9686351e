"""A sentence to legs: so many of something, with a verb and places. Every word is accounted for, or is a stranger."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from sheetsgm.reading.amounts import Amount, amount_at
from sheetsgm.reading.codes import ARROWS, BREAKDOWN
from sheetsgm.reading.phrases import Unit
from sheetsgm.reading.tokens import Name, Token, Verb
from sheetsgm.reading.words import Form, Kind

_JOINTS = {Kind.AND, Kind.COMMA, Kind.COLON}
_HARMLESS = (Kind.FILLER, Kind.ARTICLE, Kind.MY, Kind.NOUN, Kind.REPEAT, Kind.CANCEL)


@dataclass(slots=True)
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
        elif last and _places_them(leg, last):
            last.names += leg.names
        else:
            legs.append(leg)
    _share_late_verb(legs)
    return list(_without_totals(legs))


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
            if _counts_another(leg, amount, money) and _is_carrier(leg, marker, run[at : at + length + 1]):
                length, marker = length + 1, marker or "on"
            else:
                _count(leg, amount, run[at : at + length], money)
                marker = None
        elif token.kind is Kind.NAME:
            if not (token.value.names.coded or marker or leg.verb or leg.amounts) and at + 1 < len(run):
                leg.strangers.append(token)  # it is somebody else who acts
            leg.names.append(token.value.after(marker or _implied_marker(run, at)))
            marker = None
        elif token.kind is Kind.VERB:
            _take_verb(leg, token)
            marker = None
        else:
            marker = _word(leg, token, marker)
        at += length
    return leg


def _counts_another(leg: Leg, amount: Amount, money: Unit | None) -> bool:
    return any(other.unit not in (None, money, amount.unit) for other in leg.amounts)


def _is_carrier(leg: Leg, marker: str | None, words: list[Token]) -> bool:
    """In "onto the ship in A", the ship only says where."""
    if words[-1].value != "in":
        return False
    *article, noun, _ = words
    is_plain = noun.kind is Kind.UNIT and all(word.kind in (Kind.ARTICLE, Kind.MY) for word in article)
    is_object = marker is None and leg.verb is not None and leg.opener is not None and leg.opener.kind is not Kind.VERB
    return is_plain and (is_object or marker in ("on", "to", "from"))


def _implied_marker(run: list[Token], at: int) -> str | None:
    """In "2 ships 10 to 11", they come from 10."""
    is_between = 0 < at < len(run) - 1 and run[at - 1].kind is Kind.UNIT and run[at + 1].value == "to"
    return "from" if is_between and run[at].value.names.coded else None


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
    if leg.verb:  # "In 12, build 4"
        is_fronted = not (last.verb or last.amounts or last.strangers) and all(name.marker for name in last.names)
        return is_fronted and bool(last.names) and leg.joint is not None and leg.joint.kind is not Kind.AND
    if last.verb and not last.amounts:
        return True  # "Attack 20: 3 from 12"
    if leg.amounts:
        return not leg.names and leg.opener is not None and (leg.opener.value == "with" or leg.opener.kind is Kind.NO)
    return not _markers(leg) & _markers(last) and not _places_them(leg, last)


def _markers(leg: Leg) -> set[str | None]:
    return {name.marker for name in leg.names}


def _places_them(leg: Leg, last: Leg) -> bool:
    """As in "Buy 5 ships and put them in 12"."""
    says_so = [word.kind for word in leg.strangers] == [Kind.SEND, Kind.THERE] and leg.opener is leg.strangers[0]
    return says_so and _markers(leg) == {"in"} and not (leg.verb or leg.amounts or leg.each or last.names)


def _share_late_verb(legs: list[Leg]) -> None:
    """In "3 from 11 and 2 from 12 attack 20", the verb and its object are for both."""
    at = next((at for at, leg in enumerate(legs) if leg.verb), 0)
    if not at or not all(leg.amounts and len(leg.names) == 1 for leg in legs[:at]):
        return
    first, main = legs[0], legs[at]
    is_joined = main.joint is not None and main.joint.kind is Kind.AND
    is_subject = main.opener is not None and main.opener.kind is Kind.NUMBER and len(main.names) > 1
    if is_joined and is_subject and all(_markers(leg) == {main.names[0].marker} for leg in legs[:at]):
        first.verb, first.names = main.verb, first.names + main.names[1:]


def _without_totals(legs: list[Leg]) -> Iterator[Leg]:
    """In "Buy 6 ships: 4 in 11, 2 in 12", the first number only adds up the others."""
    for at, leg in enumerate(legs):
        shares = list(takewhile(lambda share: not share.verb, legs[at + 1 :])) if leg.verb else []
        if _adds_up(leg, shares):
            shares[0].joint = leg.joint
            shares[0].absorb(replace(leg, amounts=[]))
            for share in shares:
                share.amounts = [share.amounts[0]._replace(unit=leg.amounts[0].unit or share.amounts[0].unit)]
            continue
        if leg.joint and leg.joint.text == BREAKDOWN:
            leg.strangers += [leg.opener] if leg.opener else []
        yield leg


def _adds_up(total: Leg, shares: list[Leg]) -> bool:
    if len(shares) < 2 or any(len(leg.amounts) != 1 or leg.others or leg.each for leg in (total, *shares)):
        return False
    whole, parts = total.amounts[0], [share.amounts[0] for share in shares]
    if any(part.number is None or part.unit not in (None, whole.unit) for part in parts):
        return False
    say_where = all(share.names and not _markers(share) & _markers(total) for share in shares)
    return say_where and whole.number == sum(part.number or 0 for part in parts)
