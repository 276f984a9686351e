"""A sentence to pieces: what stands between one comma or "and" and the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from sheetsgm.reading.phrases import Phrase, Unit
from sheetsgm.reading.tokens import Name, Noun, Token
from sheetsgm.reading.words import Kind

_JOINTS = (Kind.AND, Kind.COMMA, Kind.COLON)
_COUNTS = (Kind.NUMBER, Kind.SHARE, Kind.REST, Kind.ARTICLE, Kind.MY)
_LONGEST_NOUN_PHRASE = 7


@dataclass(frozen=True)
class Amount:
    unit: Unit | None
    number: int | None = None
    share: Fraction | None = None
    of_rest: bool = False
    listed: bool = False  # "Cattle: 40", as in a table of stats

    @property
    def stated(self) -> bool:
        return self.number is not None or self.share is not None

    @property
    def is_leader(self) -> bool:
        return self.unit is not None and self.unit.leader


@dataclass
class Piece:
    joint: Kind | None = None  # what comes before it; None at the start of a sentence
    phrases: list[Phrase] = field(default_factory=list)
    amounts: list[Amount] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    shape: list[Kind] = field(default_factory=list)  # VERB, NUMBER and NAME, in the order written
    marks: dict[Kind, Token] = field(default_factory=dict)  # the first of each other kind of word
    unknown: list[Token] = field(default_factory=list)
    suspect: list[Token] = field(default_factory=list)  # unknown words where they could change the meaning
    corrections: list[Token] = field(default_factory=list)
    leans_left: bool = False  # it opens with "with" or "led by"
    implied: bool = False  # its verb is weak or borrowed, or its name is borrowed

    @property
    def only_amounts(self) -> bool:
        return bool(self.amounts) and not self.phrases and not self.names

    def counts(self, unit: Unit | None) -> bool:
        return any(amount.stated and amount.unit in (unit, None) for amount in self.amounts)

    def absorb(self, other: "Piece") -> None:
        self.phrases += [phrase for phrase in other.phrases if phrase not in self.phrases]
        self.amounts += [a for a in other.amounts if not (a.is_leader and a in self.amounts)]
        self.names += [name for name in other.names if all(name.value != known.value for known in self.names)]
        self.shape += other.shape
        self.marks = other.marks | self.marks
        self.unknown += other.unknown
        self.suspect += other.suspect
        self.corrections += other.corrections


def read_pieces(tokens: list[Token], subjects: set[Unit]) -> list[Piece]:
    """`subjects` are nouns in force from a heading, as well as those in the sentence."""
    units = subjects | {token.value.unit for token in tokens if token.kind is Kind.UNIT}
    tokens = [_in_context(token, units) for token in tokens]
    return [_piece(joint, run) for joint, run in _runs(_mend_lists(tokens))]


def _in_context(token: Token, units: set[Unit]) -> Token:
    """ "Raise" is a verb only if there is something to raise."""
    if token.kind is not Kind.VERB:
        return token
    phrases = tuple(phrase for phrase in token.value.phrases if phrase.about is None or phrase.about in units)
    return replace(token, value=replace(token.value, phrases=phrases)) if phrases else replace(token, kind=Kind.UNKNOWN)


def _mend_lists(tokens: list[Token]) -> list[Token]:
    """Turn "Cattle: 20" round into "20 Cattle", keeping the colon as a sign of it, and drop "Turn 3"."""
    mended: list[Token] = []
    for index, token in enumerate(tokens):
        counts_next = any(after.kind is Kind.UNIT for after in tokens[index + 1 : index + 2])
        before = [previous.kind for previous in mended[-3:]]
        if token.kind is not Kind.NUMBER or counts_next or not mended:
            mended.append(token)
        elif mended[-1].text.lower() in ("turn", "round"):
            mended.pop()
        elif before[-2:] == [Kind.UNIT, Kind.COLON] and Kind.NUMBER not in before:
            mended[-2:] = [replace(token, text=f"{token.text}:"), mended[-2]]
        elif before[-2:] == [Kind.UNIT, Kind.FILLER] and mended[-1].text.lower() == "x":
            mended[-2:] = [token, mended[-2]]
        else:
            mended.append(token)
    return mended


def _runs(tokens: list[Token]) -> Iterator[tuple[Kind | None, list[Token]]]:
    joint: Kind | None = None
    run: list[Token] = []
    for token in tokens:
        if token.kind in _JOINTS or token.kind is Kind.BECAUSE:
            if run:
                yield joint, run
            is_reason = token.kind is Kind.BECAUSE
            joint = Kind.COMMA if is_reason else token.kind if run or joint is None else joint
            run = [token] if is_reason else []
        else:
            run.append(token)
    if run:
        yield joint, run


def _piece(joint: Kind | None, run: list[Token]) -> Piece:
    piece = Piece(joint)
    if run[0].kind is Kind.BECAUSE:  # a reason may name anything, and orders nothing
        piece.marks = {token.kind: token for token in run if token.kind in (Kind.IF, Kind.BECAUSE, Kind.RETRACT)}
        return piece
    piece.leans_left = run[0].value == "with" or (
        run[0].kind is Kind.LEAD and run[0].text.lower().endswith(("by", "of"))
    )
    run = _with_one_verb(run, piece)
    at, marker, pending = 0, None, list[Token]()
    while at < len(run):
        token, length = run[at], 1
        if found := _amount(run, at):
            length, amount = found
            _add_amount(piece, amount, run[at + length : at + length + 2])
            piece.suspect += pending
        elif found_all := _every_place(run, at):
            length, names = found_all
            piece.names += [replace(name, marker=marker) for name in names]
            piece.shape.append(Kind.NAME)
            piece.marks |= {t.kind: t for t in run[at : at + length] if t.kind is Kind.EACH}
        elif token.kind is Kind.NAME:
            piece.names.append(replace(token.value, marker=marker))
            piece.shape.append(Kind.NAME)
            piece.suspect += [] if _describes(run, at, pending) else pending
        elif token.kind is Kind.VERB:
            _add_verb(piece, token)
            piece.suspect += [] if _describes(run, at, pending) else pending
        else:
            _add_word(piece, token, pending)
            marker = token.value if token.kind is Kind.MARKER and not (marker and token.value == "of") else marker
            at += 1
            continue
        piece.corrections += [t for t in run[at : at + length] if t.corrected_to]
        at, marker, pending = at + length, None, []
    return piece


def _with_one_verb(run: list[Token], piece: Piece) -> list[Token]:
    """A weak verb gives way to a strong one, and needs something to act on."""
    verbs = [token.value for token in run if token.kind is Kind.VERB]
    has_object = any(token.kind in (Kind.NAME, Kind.NOUN, Kind.EVERYWHERE) for token in run)
    has_strong = any(not verb.weak for verb in verbs)

    def gives_way(token: Token) -> bool:
        if token.kind is not Kind.VERB or not token.value.weak:
            return False
        return has_strong or not (has_object or any(phrase.about for phrase in token.value.phrases))

    piece.implied = not has_strong
    return [replace(token, kind=Kind.FILLER) if gives_way(token) else token for token in run]


def _describes(run: list[Token], at: int, pending: list[Token]) -> bool:
    """Whether unknown words only dress what follows them, as in "attack the wretched peasants of Soara"."""
    window = run[max(0, at - _LONGEST_NOUN_PHRASE) : at]
    if not pending or pending[0] not in window:
        return not pending
    opener = window[: window.index(pending[0])][-1:]
    if not opener or opener[0].kind not in (Kind.MY, Kind.ARTICLE, Kind.THERE, Kind.MARKER, Kind.VERB):
        return False
    if run[at].kind is Kind.VERB:
        return opener[0].kind is not Kind.VERB and window[-1] is pending[-1] and opener[0] is not run[0]
    # "North Soara" and "next to Soara" may be somewhere else.
    return all(token.text.islower() and token.text not in _ELSEWHERE for token in pending)


_ELSEWHERE = {
    "north",
    "south",
    "east",
    "west",
    "near",
    "beside",
    "behind",
    "beyond",
    "neighbour",
    "neighbor",
    "adjacent",
}


def _add_verb(piece: Piece, token: Token) -> None:
    if token.value.past and not piece.shape:  # "10 Cattle invested in Tiris" orders; "I invested 10" may only recall
        piece.marks.setdefault(Kind.DOUBT, token)
    piece.phrases += [phrase for phrase in token.value.phrases if phrase not in piece.phrases]
    piece.shape.append(Kind.VERB)


def _add_amount(piece: Piece, amount: Amount, following: list[Token]) -> None:
    sends_others = not piece.shape and any(token.kind is Kind.SEND for token in following)
    if amount.number == 0 and amount.unit is not None and amount.unit.single:
        return
    if amount.is_leader and (amount in piece.amounts or sends_others):
        return
    piece.amounts.append(amount)
    piece.shape.append(Kind.NUMBER)


def _add_word(piece: Piece, token: Token, pending: list[Token]) -> None:
    if token.kind is Kind.UNKNOWN and not token.text.lower().endswith("ly"):
        piece.unknown.append(token)
        pending.append(token)
    elif token.kind is Kind.NUMBER:  # it counts something unknown, as in "300 years"
        piece.marks.setdefault(Kind.ODD_NUMBER, token)
    else:
        piece.marks.setdefault(Kind.NOT if token.kind is Kind.NO else token.kind, token)


def _every_place(run: list[Token], at: int) -> tuple[int, list[Name]] | None:
    """ "each of my lordships"."""
    if run[at].kind not in (Kind.EACH, Kind.SHARE) and run[at].text.lower() != "both":
        return None
    for length, token in enumerate(run[at + 1 : at + 5], 2):
        if token.kind is Kind.NOUN and run[at].value in (None, 1):
            return length, [Name(token.value, name) for name in token.value.own]
        if token.kind not in (Kind.MY, Kind.FILLER) and token.value not in ("of", 1):
            break
    return None


def _amount(run: list[Token], at: int) -> tuple[int, Amount] | None:
    """The noun phrase that starts here, if it counts something: "all 40 of my loyal Cattle"."""
    first = run[at]
    if first.kind is Kind.UNIT:
        return 1, Amount(first.value.unit, 1 if first.value.unit.single or not first.value.plural else None)
    if first.kind not in (*_COUNTS, Kind.NO) or _every_place(run, at):
        return None
    counted = 0  # how far the words that give the number reach
    for length, token in enumerate(run[at : at + _LONGEST_NOUN_PHRASE], 1):
        if token.kind is Kind.UNIT:
            return length, _quantity(run[at : at + length - 1], token.value)
        if token.kind is Kind.NUMBER and any(t.kind is Kind.NUMBER for t in run[at : at + length - 1]):
            if run[at + length - 2].kind is Kind.NUMBER:
                break
        elif token.kind in (Kind.NUMBER, Kind.SHARE, Kind.REST):
            if any(t.kind is Kind.UNKNOWN for t in run[at : at + length]):
                break
            counted = length
        elif length > 1 and token.kind not in (*_COUNTS, Kind.UNKNOWN, Kind.FILLER) and token.value != "of":
            break
    after = run[at + counted : at + counted + 1]
    if not counted or first.kind is Kind.NO or (after and after[0].kind in (Kind.UNKNOWN, Kind.STORY, Kind.UNSURE)):
        return None
    return counted, _quantity(run[at : at + counted], None)


def _quantity(before: list[Token], noun: Noun | None) -> Amount:
    unit = noun.unit if noun else None
    kinds = {token.kind: token for token in reversed(before)}
    if Kind.NO in kinds:
        return Amount(unit, 0)
    if unit and unit.single:
        return Amount(unit, 1)
    share = kinds[Kind.SHARE].value if Kind.SHARE in kinds else None
    if number := kinds.get(Kind.NUMBER):
        if share not in (None, 1):  # "half of my 40"
            return Amount(unit, int(number.value * share))
        return Amount(unit, number.value, of_rest=Kind.REST in kinds, listed=number.text.endswith(":"))
    if share or Kind.REST in kinds:
        return Amount(unit, share=share or Fraction(1), of_rest=Kind.REST in kinds)
    if any(token.text.lower() == "both" for token in before):
        return Amount(unit, 2)
    if noun and not noun.plural:
        return Amount(unit, 1)
    # "my Ghouls" is all of them, but "my Cattle" could as well be some.
    is_countable = bool(unit and unit.singular)
    return Amount(unit, share=Fraction(1) if is_countable and before[0].text.lower() in ("my", "our") else None)
