"""Going through one text: which sentences are orders, and how headings and afterthoughts bear on them."""

import re
from dataclasses import dataclass, field, replace

from sheetsgm.reading import clauses, drafts
from sheetsgm.reading.drafts import Draft
from sheetsgm.reading.mood import Mood, looks_like_an_order, mood_of
from sheetsgm.reading.orders import CancelRepeat, FreeForm, Order, Pass
from sheetsgm.reading.phrases import Phrasebook, Unclear
from sheetsgm.reading.pieces import Piece, read_pieces
from sheetsgm.reading.sentences import Sentence, sentences, without_bullet
from sheetsgm.reading.tokens import Lexicon, Name
from sheetsgm.reading.words import Kind

_FREE_FORM = re.compile(r"(?:@?gm|to the gm|special(?: order| action)?|free-? ?form)\s*:\s*(\S.*)", re.I)
_PASS = re.compile(
    r"(?:(?:i|we)(?:'ll| will)? )?(?:pass(?:ing)?|skip(?:ping)?|do nothing|nothing|no (?:orders|actions?))"
    r"(?: (?:for )?(?:this|my|the) (?:turn|round|time))?[.!]*",
    re.I,
)
_LONGEST_PASSAGE = 8  # sentences that make one order


@dataclass
class Passage:
    """A sentence, or a few that make one order, and what came of it."""

    text: str
    pieces: list[Piece] = field(default_factory=list)
    heading: "Heading" = field(default_factory=lambda: Heading())
    wrapper: Kind | None = None  # REPEAT or CANCEL
    sentences: int = 1
    drafts: list[Draft] = field(default_factory=list)
    riders: list[Piece] = field(default_factory=list)  # forces for an order given elsewhere
    order: Order | None = None
    unclear: str | None = None
    conditional: bool = False
    spent: bool = False  # it was a heading, or has been added to another order

    @property
    def is_prose(self) -> bool:
        return not (self.drafts or self.order or self.unclear or self.conditional or self.spent)


@dataclass(frozen=True)
class Heading:
    verb: Piece | None = None
    topic: Name | None = None
    wrapper: Kind | None = None
    conditional: bool = False


def read_passages(lines: list[str], book: Phrasebook, lexicon: Lexicon) -> list[Passage]:
    passages = _passages(lines, lexicon)
    for index, passage in enumerate(passages):
        if passage.pieces and not passage.spent:
            _interpret(passage, book, passages[index - 1] if index else None)
    _attach_riders(passages, book)
    return passages


def _passages(lines: list[str], lexicon: Lexicon) -> list[Passage]:
    passages: list[Passage] = []
    heading, open_passage = Heading(), None
    for line in map(without_bullet, lines):
        if not line:
            heading, open_passage = (heading if passages and passages[-1].spent else Heading()), None
        elif free_form := _FREE_FORM.fullmatch(line):
            passages.append(Passage(line, order=FreeForm(" ".join(free_form[1].split()))))
            open_passage = None
        else:
            for sentence in sentences(line, lexicon):
                passage = _passage(sentence, heading)
                if open_passage and _runs_on(open_passage, passage):
                    _join(open_passage, passage)
                    continue
                passages.append(open_passage := passage)
                heading = _heading_after(passage, sentence, heading)
    return passages


def _passage(sentence: Sentence, heading: Heading) -> Passage:
    if _PASS.fullmatch(sentence.text.replace("’", "'")):
        return Passage(sentence.text, order=Pass())
    subjects = {phrase.about for phrase in (heading.verb.phrases if heading.verb else ()) if phrase.about}
    wrapper = next((kind for kind in (Kind.CANCEL, Kind.REPEAT) if sentence.has(kind)), heading.wrapper)
    passage = Passage(sentence.text, read_pieces(sentence.tokens, subjects), heading, wrapper)
    if sentence.has(Kind.CANCEL) and not any(piece.shape or piece.unknown for piece in passage.pieces):
        return replace(passage, pieces=[], order=None if sentence.text.endswith(":") else CancelRepeat())
    return passage


def _heading_after(passage: Passage, sentence: Sentence, heading: Heading) -> Heading:
    whole, announces = _merged(passage.pieces), sentence.text.endswith(":")
    is_bare = sentence.starts_line and not whole.unknown and mood_of(passage.pieces) is Mood.PLAIN
    if announces and Kind.IF in whole.marks:
        return Heading(conditional=True)
    if is_bare and whole.phrases and not whole.names and not any(a.number or a.share for a in whole.amounts[1:]):
        if not whole.counts(whole.phrases[0].main) and not clauses.is_complete(whole) and sentence.text[-1] not in ".!":
            passage.spent = announces
            return replace(heading, verb=whole, topic=None if heading.verb else heading.topic)
    if is_bare and whole.shape == [Kind.NAME] and not heading.verb and not whole.marks:
        return replace(heading, topic=whole.names[0])
    if not whole.shape and (announces or (sentence.has(Kind.REPEAT) and not whole.unknown)) and not passage.order:
        wrapper = passage.wrapper if sentence.has(Kind.REPEAT) or sentence.has(Kind.CANCEL) else None
        passage.spent = wrapper is not None
        return Heading(wrapper=wrapper)
    if len(passage.pieces) > 1 and passage.pieces[0].shape == [Kind.VERB] and passage.pieces[1].joint is Kind.COLON:
        return replace(heading, verb=passage.pieces[0])
    return replace(heading, verb=None) if whole.phrases else heading


def _merged(pieces: list[Piece]) -> Piece:
    whole = Piece()
    for piece in pieces[: clauses.MOST_PIECES]:
        whole.absorb(piece)
    return whole


def _runs_on(passage: Passage, following: Passage) -> bool:
    """Whether one order goes on over the next line."""
    if not passage.pieces or not following.pieces or passage.spent or passage.sentences >= _LONGEST_PASSAGE:
        return False
    first, second = _merged(passage.pieces), _merged(following.pieces)
    if not first.shape or not second.shape or clauses.is_tally(first) or clauses.is_tally(second):
        return False
    opener = following.pieces[0]
    if second.only_amounts and (opener.leans_left or opener.joint is Kind.AND):
        return bool(first.phrases or passage.heading.verb)
    if (
        first.suspect
        or second.unknown
        or Kind.STORY in second.marks
        or (any(a.listed for a in first.amounts[:1])
        and (not first.phrases))
    ):
        return False
    if clauses.is_complete(first) or (passage.heading.verb and first.names and first.amounts):
        return passage.sentences > 1 and second.only_amounts and not second.counts(None)
    if first.shape == [Kind.VERB] or (first.shape == [Kind.NAME] and (second.phrases or passage.heading.verb is None)):
        return second.only_amounts and first.shape == [Kind.VERB] and passage.heading.topic is None
    main = next((phrase.main for phrase in first.phrases + second.phrases), None)
    repeats = (first.phrases and second.phrases) or (first.names and second.names)
    return not repeats and not (first.counts(main) and second.counts(main)) and passage.text[-1] not in "!?"


def _join(passage: Passage, following: Passage) -> None:
    first, *rest = following.pieces
    passage.pieces += [replace(first, joint=first.joint or Kind.COMMA, leans_left=True), *rest]
    passage.text += " " + following.text
    passage.sentences += 1


def _interpret(passage: Passage, book: Phrasebook, previous: Passage | None) -> None:
    mood, whole = mood_of(passage.pieces), _merged(passage.pieces)
    grouped: list[Piece] = []
    try:
        grouped = clauses.group(passage.pieces, passage.heading.topic if whole.phrases else None)
        _apply_heading(grouped, passage.heading)
        if mood is Mood.STORY or not any(looks_like_an_order(clause, whole) for clause in grouped):
            _afterthought(passage, whole, previous)
        elif mood is Mood.CONDITIONAL or passage.heading.conditional:
            passage.conditional = True
        else:
            if doubt := mood.reason(passage.pieces):
                raise Unclear(doubt)
            passage.riders = [clause for clause in grouped if _is_rider(clause)]
            passage.drafts = [d for clause in grouped if not _is_rider(clause) for d in drafts.draft(clause)]
    except Unclear as reason:
        blamed = next(
            (clause for clause in grouped if not clauses.is_complete(clause)), grouped[0] if grouped else whole
        )
        _give_up(passage, reason, blamed, book)


def _apply_heading(grouped: list[Piece], heading: Heading) -> None:
    for clause in grouped:
        if heading.verb and not clause.phrases and not clause.unknown and (clause.names or heading.topic):
            clause.phrases, clause.implied = heading.verb.phrases, True
            clause.names = clause.names or ([heading.topic] if heading.topic else [])


def _afterthought(passage: Passage, whole: Piece, previous: Passage | None) -> None:
    """ "Only if they refuse." and "Scratch that." are no orders themselves, but unsettle the one before."""
    if not previous or not previous.drafts:
        return
    opener = passage.pieces[0]
    if Kind.IF in opener.marks and len(passage.pieces) == 1 and opener.marks[Kind.IF].text.lower() in ("if", "unless"):
        previous.drafts, previous.conditional, passage.spent = [], True, True
        previous.text += " " + passage.text
    elif Kind.RETRACT in whole.marks and len(whole.unknown) < 3:
        previous.drafts, passage.spent = [], True
        previous.text += " " + passage.text
        previous.unclear = "It seems to be taken back or changed afterwards. Send only the order that should stand."


def _is_rider(clause: Piece) -> bool:
    phrase = clause.phrases[0] if clause.phrases else None
    if not clause.amounts or (phrase and (phrase.about or clause.counts(phrase.main))):
        return False
    return all(amount.unit and (amount.unit.single or amount.unit.singular) for amount in clause.amounts)


def _attach_riders(passages: list[Passage], book: Phrasebook) -> None:
    hosts = [draft for passage in passages for draft in passage.drafts][: clauses.MOST_PIECES]
    latest: Draft | None = None
    for passage in passages:
        latest = passage.drafts[-1] if passage.drafts else latest
        for rider in passage.riders:
            try:
                if host := _host(rider, passage, hosts, latest):
                    host.take_on(rider.amounts)
                    passage.spent = True
                else:
                    passage.drafts += drafts.draft(rider)
            except Unclear as reason:
                _give_up(passage, reason, rider, book)
                break
        if passage.unclear and _only_announces(passage, hosts):
            passage.unclear = None


def _host(rider: Piece, passage: Passage, hosts: list[Draft], latest: Draft | None) -> Draft | None:
    names = {name.value for name in rider.names}
    fitting = [
        host
        for host in hosts
        if host.phrase in (rider.phrases or [host.phrase])
        and names <= set(host.names.values())
        and all(amount.unit in host.phrase.amounts.values() for amount in rider.amounts)
        and not host.phrase.about
        and any(unit.leader for unit in host.phrase.amounts.values())
    ]
    if Kind.THERE in rider.marks or (Kind.LEAD in rider.marks and "them" in rider.marks[Kind.LEAD].text.lower()):
        fitting = [host for host in fitting if host is latest]
    joins = Kind.LEAD in _merged(passage.pieces).marks or rider.phrases or rider.names or Kind.THERE in rider.marks
    if len(fitting) == 1 and joins:
        return fitting[0]
    if fitting or not (rider.phrases and rider.names):
        raise Unclear("it does not say which order these forces join")
    return None


def _only_announces(passage: Passage, hosts: list[Draft]) -> bool:
    """ "Time to take Soara!", when the order itself follows."""
    whole = _merged(passage.pieces)
    if whole.amounts or mood_of(passage.pieces) is Mood.RETRACTED or Kind.NOT in whole.marks or not whole.phrases:
        return False
    if Kind.ODD_NUMBER in whole.marks or (not whole.names and whole.unknown):
        return False
    fitting = [host for host in hosts if host.phrase in whole.phrases]
    return bool(fitting) and all(any(name.value in host.names.values() for host in fitting) for name in whole.names)


def _give_up(passage: Passage, reason: Unclear, clause: Piece, book: Phrasebook) -> None:
    passage.drafts, passage.riders, passage.spent = [], [], False
    passage.unclear = f'{str(reason)[0].upper()}{str(reason)[1:]}. Write it like "{drafts.suggestion(clause, book)}".'
