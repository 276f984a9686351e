"""Clauses to orders: fitting what was said to a phrase, then working out "all", "half" and "the rest"."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from sheetsgm.reading.amounts import Amount
from sheetsgm.reading.orders import Order
from sheetsgm.reading.phrases import Phrase, Phrasebook, Slot, Unclear, Unit
from sheetsgm.reading.pieces import Piece
from sheetsgm.reading.tokens import Name
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import listed, nearest, quoted


@dataclass
class Draft:
    """An order whose amounts may still depend on the others."""

    phrase: Phrase
    amounts: dict[str, Amount]
    names: dict[str, str]
    among: int = 1  # how many orders the amounts are split between
    notes: list[str] = field(default_factory=list)
    disregarded: str | None = None  # why, if it lacks a place that the rules insist on

    @property
    def is_relative(self) -> bool:
        return any(amount.share is not None for amount in self.amounts.values())

    @property
    def takes_rest(self) -> bool:
        return any(amount.share is not None and amount.of_rest for amount in self.amounts.values())

    def take_on(self, rider: Piece) -> None:
        self.notes += _corrections(rider)
        for keyword, amount in _fit_amounts(self.phrase, rider.amounts).items():
            if self.amounts.setdefault(keyword, amount) != amount:
                raise Unclear(f"it gives two amounts of {self.phrase.amounts[keyword].name}")


def draft(clause: Piece) -> list[Draft]:
    if not clause.phrases:
        raise Unclear("it does not say what to do")
    if len(clause.phrases) > 1:
        raise Unclear("it could be either of two kinds of order")
    phrase = clause.phrases[0]
    places = _fit_names(phrase, clause)
    amounts = _fit_amounts(phrase, _without_speaker(phrase, clause))
    among = _among(phrase, clause, amounts, len(places))
    return [Draft(phrase, dict(amounts), names, among, _corrections(clause)) for names in places]


def _corrections(clause: Piece) -> list[str]:
    return [f"{quoted(token.text)} was read as {token.corrected_to}." for token in clause.corrections]


def _without_speaker(phrase: Phrase, clause: Piece) -> list[Amount]:
    """In "Dragomir invests 10", the leader is only the player speaking."""
    if Kind.LEAD in clause.marks and not any(amount.is_leader for amount in clause.amounts):
        raise Unclear("it is not clear who leads")
    return [a for a in clause.amounts if not a.is_leader or phrase.can_be_led or Kind.LEAD in clause.marks]


def _fit_amounts(phrase: Phrase, amounts: list[Amount]) -> dict[str, Amount]:
    keywords = {unit: keyword for keyword, unit in phrase.amounts.items()}
    fitted: dict[str, Amount] = {}
    for amount in amounts:
        unit = amount.unit or phrase.main
        if unit is phrase.about and (not amount.stated or unit not in keywords):
            continue
        if unit is None or unit not in keywords:
            raise Unclear(f"this kind of order takes no {unit.name if unit else 'number'}")
        if not amount.stated and unit is phrase.main and any(other.unit is None for other in amounts):
            continue  # "send troops to Kent, 20 of them"
        if not amount.stated:
            raise Unclear(f"it does not say how many {unit.name}")
        if keywords[unit] in fitted:
            raise Unclear(f"it gives two amounts of {unit.name}")
        fitted[keywords[unit]] = amount.of(unit)
    if not fitted and phrase.main and not phrase.about:
        raise Unclear(f"it does not say how many {phrase.main.name}")
    return fitted


def _fit_names(phrase: Phrase, clause: Piece) -> list[dict[str, str]]:
    """One set of names for each order that the clause gives."""
    found: dict[str, list[str]] = defaultdict(list)
    marker = None
    for name in clause.names if phrase.slots else ():
        marker = marker if name.marker is None else name.marker  # a list shares its preposition
        keyword, slot = _slot_for(phrase, name, marker)
        if clause.implied and slot.likely is not None and name.value not in slot.likely:
            raise Unclear(f"it does not say what to do about {name.value}")
        found[keyword].append(name.value)
    for keyword, slot in phrase.slots.items():
        if slot.required and not found[keyword]:
            raise Unclear(_no_name(slot, clause))
    main = next(iter(phrase.slots), None)
    fixed = {keyword: names[0] for keyword, names in found.items() if len(names) == 1}
    return [fixed | {main: name} for name in dict.fromkeys(found[main])] if main and found[main] else [fixed]


def _slot_for(phrase: Phrase, name: Name, marker: str | None) -> tuple[str, Slot]:
    slots = [(keyword, slot) for keyword, slot in phrase.slots.items() if slot.names is name.names]
    for wanted in (marker, None):
        for keyword, slot in slots:
            if slot.marker == wanted:
                return keyword, slot
    raise Unclear(f"it is not clear what {name.value} has to do with it")


def _no_name(slot: Slot, clause: Piece) -> str:
    strangers = [token.text for token in clause.unknown if not token.text.islower()] or [t.text for t in clause.unknown]
    if len(strangers) not in (1, 2):
        return f"it names no {slot.names.noun}"
    meant = nearest(" ".join(strangers), slot.names.every)
    return f"there is no {slot.names.noun} {quoted(' '.join(strangers))}" + (f" (is it {meant}?)" if meant else "")


def _among(phrase: Phrase, clause: Piece, amounts: dict[str, Amount], places: int) -> int:
    each, split = Kind.EACH in clause.marks, Kind.SPLIT in clause.marks
    if places == 1:
        if split or (each and clause.unknown):
            raise Unclear("it speaks of several places and names one")
        return 1
    if any(amount.is_leader for amount in amounts.values()):
        raise Unclear("it does not say which of them is led")
    numbers = {amount.number for amount in amounts.values()}
    if phrase.about and not each and numbers == {places}:
        return places  # "Raise 2 ships in Kent and Essex"
    if each != split or (phrase.about and numbers <= {1}):
        return places if split else 1
    raise Unclear(f"the amount could be for each of {listed(n.value for n in clause.names)}, or shared between them")


def suggestion(clause: Piece, book: Phrasebook) -> str:
    """The nearest valid wording."""
    name = next((name.value for name in clause.names if name.marker != "from"), None)

    def is_likely(phrase: Phrase) -> bool:
        return any(name in (slot.likely or ()) for slot in phrase.slots.values())

    phrase = next(iter(clause.phrases or [p for p in book.phrases if is_likely(p)] or book.phrases))
    number = next((a.number for a in clause.amounts if a.number and a.unit in (phrase.main, None)), "<number>")
    names = {keyword: name or f"<{slot.names.noun}>" for keyword, slot in phrase.slots.items()}
    return phrase.wording.format(**dict.fromkeys(phrase.amounts, number), **names)


def build(draft: Draft, book: Phrasebook, others: Sequence[Order]) -> list[Order]:
    """`others` are the nation's orders that have first call on what it has."""
    if draft.disregarded:
        return []
    numbers = {}
    for keyword, amount in draft.amounts.items():
        assert amount.unit is not None
        exact = _number(draft, amount, amount.unit, book, others)
        exact = Fraction(exact, draft.among) if draft.among > 1 else exact
        if exact.denominator > 1 and amount.share is None:
            raise Unclear(f"{amount.number} {amount.unit.name} cannot be split evenly {draft.among} ways")
        if exact.denominator > 1:
            draft.notes.append(f"The {amount.unit.name} were rounded down to {int(exact)}.")
        numbers[keyword] = int(exact)
    built = draft.phrase.build(**numbers, **draft.names)
    return [built] if isinstance(built, Order) else list(built)


def _number(draft: Draft, amount: Amount, unit: Unit, book: Phrasebook, others: Sequence[Order]) -> Fraction | int:
    if amount.share is None:
        return amount.number or 0
    own = draft.phrase.left
    whole, left = (own(draft.names, orders) if own else book.left(unit, orders) for orders in ((), others))
    if amount.share == 1 and not amount.of_rest and left != whole:
        raise Unclear(f'"all" could be all {whole} {unit.name}, or the {left} that the other orders leave')
    return amount.share * (left if amount.of_rest else whole)
