"""A sentence to pieces: what stands between one comma or "and" and the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sheetsgm.reading import words
from sheetsgm.reading.amounts import LONGEST_NOUN_PHRASE, Amount, amount_at
from sheetsgm.reading.phrases import Phrase, Unit
from sheetsgm.reading.senses import in_context
from sheetsgm.reading.tokens import Name, Token
from sheetsgm.reading.words import Form, Kind

_JOINTS = {Kind.AND, Kind.COMMA, Kind.COLON, Kind.BECAUSE}
_OBJECT = ""  # the marker of a name that follows its verb directly


@dataclass(slots=True)
class Piece:
    joint: Kind | None = None  # what comes before it; None at the start of a sentence
    opener: Token | None = None  # its first word that is not a filler
    phrases: list[Phrase] = field(default_factory=list)
    amounts: list[Amount] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    shape: list[Kind] = field(default_factory=list)  # VERB, NUMBER and NAME, in the order written
    marks: dict[Kind, Token] = field(default_factory=dict)  # the first of each other kind of word
    frame: set[Kind] = field(default_factory=set)  # the marks that come before the verb, and so govern it
    unknown: list[Token] = field(default_factory=list)
    suspect: list[Token] = field(default_factory=list)  # words that could change the meaning where they stand
    corrections: list[Token] = field(default_factory=list)
    leans_left: bool = False  # it opens with "with" or "led by"
    implied: bool = False  # its verb is weak or borrowed, or its name is borrowed

    @property
    def only_amounts(self) -> bool:
        return bool(self.amounts) and not self.phrases and not self.names

    @property
    def only_leader(self) -> bool:
        return self.only_amounts and all(amount.is_leader for amount in self.amounts)

    @property
    def figures(self) -> list[Amount]:
        return [amount for amount in self.amounts if amount.stated and not amount.is_leader]

    def has(self, *kinds: Kind) -> bool:
        return not self.marks.keys().isdisjoint(kinds)

    def opens_with(self, *kinds: Kind) -> bool:
        return self.opener is not None and self.opener.kind in kinds

    def counts(self, unit: Unit | None) -> bool:
        return any(amount.stated and amount.unit in (unit, None) for amount in self.amounts)

    def absorb(self, other: "Piece") -> None:
        known = {name.value for name in self.names}
        self.opener = self.opener or other.opener
        self.frame |= set() if self.phrases else other.frame
        self.phrases += [phrase for phrase in other.phrases if phrase not in self.phrases]
        self.amounts += [a for a in other.amounts if not (a.is_leader and a in self.amounts)]
        self.names += [name for name in other.names if name.value not in known]
        self.shape += other.shape
        self.marks = other.marks | self.marks
        self.unknown += other.unknown
        self.suspect += other.suspect
        self.corrections += other.corrections


def merged(pieces: list[Piece]) -> Piece:
    """To look at, not to change: a lone piece is its own whole."""
    if len(pieces) == 1:
        return pieces[0]
    whole = Piece()
    for piece in pieces:
        whole.absorb(piece)
    return whole


def read_pieces(tokens: list[Token], subjects: set[Unit]) -> list[Piece]:
    """`subjects` are nouns in force from a heading."""
    runs = list(_runs(in_context(tokens, subjects)))
    pieces = []
    for joint, run in runs:
        # With no comma after it, a reason runs into the order: "Since he is away attack Kent with 20".
        is_reason = run[0].kind is Kind.BECAUSE and len(runs) > 1
        pieces.append(_reason(joint, run) if is_reason else _Scanner(joint, run).read())
    return pieces


def _runs(tokens: list[Token]) -> Iterator[tuple[Kind | None, list[Token]]]:
    joint: Kind | None = None
    run: list[Token] = []
    for token in tokens:
        if token.kind not in _JOINTS:
            run.append(token)
            continue
        if run:
            yield joint, run
        if token.kind is Kind.BECAUSE:
            joint, run = Kind.COMMA, [token]
        elif run or joint is None:
            joint, run = token.kind, []
    if run:
        yield joint, run


def _reason(joint: Kind | None, run: list[Token]) -> Piece:
    """A reason may name anything, and orders nothing."""
    return Piece(joint, run[0], marks={t.kind: t for t in run if t.kind in (Kind.IF, Kind.BECAUSE, Kind.RETRACT)})


class _Scanner:
    """Reads one run of tokens from left to right."""

    def __init__(self, joint: Kind | None, run: list[Token]) -> None:
        first = run[0]
        self.piece = Piece(joint, next((token for token in run if token.kind is not Kind.FILLER), None))
        self.piece.leans_left = first.value == "with" or (
            first.kind is Kind.LEAD and first.text.lower().endswith(("by", "of", "under"))
        )
        self.piece.implied = not any(token.kind is Kind.VERB and not token.value.weak for token in run)
        self.run = _without_idle_verbs(run, has_strong_verb=not self.piece.implied)
        self.at = 0
        self.marker: str | None = None  # the preposition in force
        self.pending: list[int] = []  # where the unknown words since the last verb, name or amount are

    def read(self) -> Piece:
        while self.at < len(self.run):
            token = self.run[self.at]
            if length := self._name() or self._verb() or self._every_place() or self._amount():
                self.piece.corrections += [t for t in self.run[self.at : self.at + length] if t.corrected_to]
                self.marker, self.pending = _OBJECT if token.kind is Kind.VERB else None, []
            else:
                self._word(token)
            self.at += length or 1
        if self.piece.shape and not self._ends_in_flourish():
            self._suspect_pending()
        return self.piece

    def _every_place(self) -> int:
        """As in "each of my lordships"."""
        first = self.run[self.at]
        if first.kind is not Kind.EACH and first.text.lower() not in ("all", "both"):
            return 0
        for length, token in enumerate(self.run[self.at + 1 : self.at + 5], 2):
            if token.kind is Kind.NOUN:
                self.piece.names += [Name(token.value, name, self.marker) for name in token.value.own]
                self.piece.shape.append(Kind.NAME)
                self.piece.marks |= {first.kind: first} if first.kind is Kind.EACH else {}
                return length
            if token.kind not in (Kind.MY, Kind.FILLER) and token.value not in ("of", 1):
                break
        return 0

    def _amount(self) -> int:
        if not (found := amount_at(self.run, self.at)):
            return 0
        length, amount = found
        if not amount.is_leader or self._takes_part(amount, length):
            self.piece.amounts.append(amount)
            self.piece.shape.append(Kind.NUMBER)
            self._suspect_pending()
        if self.marker == "against" or (amount.is_leader and self.marker in ("of", "from", "to")):
            self.piece.suspect.append(self.run[self.at + length - 1])
        return length

    def _takes_part(self, leader: Amount, length: int) -> bool:
        """Not so in "without Dragomir", "for Dragomir" or "Dragomir sends 20"."""
        following = self.run[self.at + length : self.at + length + 2]
        sends_others = not self.piece.shape and any(token.kind is Kind.SEND for token in following)
        return bool(leader.number) and self.marker != "for" and not sends_others and leader not in self.piece.amounts

    def _name(self) -> int:
        token = self.run[self.at]
        if token.kind is not Kind.NAME:
            return 0
        if self.piece.phrases and not any(phrase.slots for phrase in self.piece.phrases) and self.marker == "of":
            return 1  # part of a title: "the Kingdom of Greater Kent"
        following = self.run[self.at + 1 : self.at + 2]
        owns_forces = token.is_possessive and any(t.kind in (Kind.NUMBER, Kind.UNIT) for t in following)
        if owns_forces and token.value.is_foreign:
            self._mark(Kind.OTHERS, token)
        self.piece.names.append(token.value.after(self.marker))
        self.piece.shape.append(Kind.NAME)
        # "Attack the wretched peasants of Kent" is clear. "North Kent" may be somewhere else.
        dressing = [self.run[at].text for at in self.pending]
        if not self._pending_is_inside_phrase() or any(not w.islower() or w in words.ELSEWHERE for w in dressing):
            self._suspect_pending()
        return 1

    def _verb(self) -> int:
        token, piece = self.run[self.at], self.piece
        if token.kind is not Kind.VERB:
            return 0
        if self.marker in ("against", "from"):
            if piece.phrases:
                return 1  # "defend Kent against attack"
            self._mark(Kind.NOT, next(t for t in reversed(self.run[: self.at]) if t.kind is Kind.MARKER))
        if token.value.form is Form.PAST and (not piece.shape or piece.only_leader):
            self._mark(Kind.STORY, token)  # "10 Gold invested in Kent" orders, but "I invested 10" may only recall
        self._check_subject(token)
        # "Launch a daring attack" is clear. In "My rivals attack", the unknown word is who does it.
        is_described = self._pending_is_inside_phrase() and self.pending[-1] == self.at - 1 and self.pending[0] > 1
        if not is_described or self.run[self.pending[0] - 1].kind is Kind.VERB:
            self._suspect_pending()
        piece.phrases += [phrase for phrase in token.value.phrases if phrase not in piece.phrases]
        piece.shape.append(Kind.VERB)
        return 1

    def _check_subject(self, verb: Token) -> None:
        """In "Soara attacks with 20", Soara is not the target."""
        piece = self.piece
        if piece.shape != [Kind.NAME] or not piece.names or piece.names[0].marker or verb.value.form is Form.PAST:
            return
        has_auxiliary = any(token.text.lower() in ("will", "shall", "is") for token in self.run[: self.at])
        if not (has_auxiliary or piece.has(Kind.SEND) or verb.value.form is Form.THIRD_PERSON):
            return
        subject = piece.names[0]
        if subject.is_foreign:
            self._mark(Kind.OTHERS, Token(Kind.OTHERS, text=subject.value))
        elif any(slot.marker == "from" for phrase in verb.value.phrases for slot in phrase.slots.values()):
            piece.names[0] = subject.after("from")

    def _word(self, token: Token) -> None:
        if token.kind is Kind.UNKNOWN:
            self.piece.unknown.append(token)
            self.pending.append(self.at)
        elif token.kind in (Kind.NUMBER, Kind.REST):
            self._mark(Kind.ODD_NUMBER, token)  # it counts something unknown, as in "300 winters"
        else:
            self._mark(Kind.NOT if token.kind is Kind.NO else token.kind, token)
        if token.kind is Kind.SEND and token.text.lower().endswith(("ed", "sent", "spent")):
            self._frame(Kind.STORY)
        if token.kind is Kind.MARKER and not (self.marker and token.value == "of"):
            self.marker = token.value

    def _mark(self, kind: Kind, token: Token) -> None:
        self.piece.marks.setdefault(kind, token)
        self._frame(kind)

    def _frame(self, kind: Kind) -> None:
        if not self.piece.phrases and not self.piece.figures:
            self.piece.frame.add(kind)

    def _pending_is_inside_phrase(self) -> bool:
        if not self.pending or not self.pending[0] or self.at - self.pending[0] >= LONGEST_NOUN_PHRASE:
            return False
        return self.run[self.pending[0] - 1].kind in (Kind.MY, Kind.ARTICLE, Kind.THERE, Kind.MARKER, Kind.VERB)

    def _ends_in_flourish(self) -> bool:
        """Unknown words at the end are harmless in "for glory" and "to teach them", but not in "sounds stupid"."""
        before = reversed(self.run[: self.pending[0]] if self.pending else [])
        opener = next((t for t in before if t.kind not in (Kind.MY, Kind.ARTICLE, Kind.FILLER)), None)
        if opener is None:
            return False
        return opener.kind is Kind.LEAD or (opener.kind is Kind.MARKER and opener.value in ("to", "for", "in", "of"))

    def _suspect_pending(self) -> None:
        self.piece.suspect += [self.run[at] for at in self.pending]


def _without_idle_verbs(run: list[Token], *, has_strong_verb: bool) -> list[Token]:
    """A weak verb gives way to a strong one, and needs something to act on."""
    if not any(token.kind is Kind.VERB and token.value.weak for token in run):
        return run
    has_object = any(token.kind in (Kind.NAME, Kind.NOUN, Kind.EVERYWHERE) for token in run)

    def is_idle(token: Token) -> bool:
        if token.kind is not Kind.VERB or not token.value.weak:
            return False
        return has_strong_verb or not (has_object or any(phrase.about for phrase in token.value.phrases))

    return [token.taken_as(Kind.FILLER) if is_idle(token) else token for token in run]
