"""Sentences to passages: joining the lines of one order, and noting the heading that each stands under."""

from dataclasses import dataclass, field, replace

from sheetsgm.reading.clauses import is_complete, is_tally
from sheetsgm.reading.drafts import Draft
from sheetsgm.reading.lexicon import Lexicon
from sheetsgm.reading.mood import doubt
from sheetsgm.reading.orders import CancelRepeat, FreeForm, Order, Pass, common_order
from sheetsgm.reading.pieces import Piece, merged, read_pieces
from sheetsgm.reading.sentences import Sentence, sentences, without_bullets
from sheetsgm.reading.tokens import Name, Token
from sheetsgm.reading.words import Kind

LONGEST_SENTENCE = 250  # tokens; the work on one sentence grows faster than its length
_MOST_SENTENCES = 8  # in one order

_VEILS = (Kind.NOT, Kind.HEDGE, Kind.OTHERS, Kind.EARLIER, Kind.LATER, Kind.SOMEDAY)


@dataclass(frozen=True)
class Heading:
    verb: Piece | None = None
    topic: Name | None = None
    wrapper: Kind | None = None  # REPEAT or CANCEL
    conditional: bool = False
    veil: str | None = None  # a heading such as "Last turn:", under which nothing is surely an order
    lapsed: bool = False  # a blank line has come since, so its verb may no longer apply


@dataclass(eq=False)
class Passage:
    """A sentence, or a few that make one order, and what came of it."""

    text: str
    pieces: list[Piece] = field(default_factory=list)
    heading: Heading = field(default_factory=Heading)
    wrapper: Kind | None = None
    sentences: int = 1
    is_heading: bool = False
    drafts: list[Draft] = field(default_factory=list)
    riders: list[Piece] = field(default_factory=list)  # forces for an order given elsewhere
    order: Order | None = None
    unclear: str | None = None
    conditional: bool = False
    tokens: list[Token] = field(default_factory=list)
    note: str | None = None  # for the writer, though it is no order
    spent: bool = False  # it has gone into other passages' orders

    @property
    def is_prose(self) -> bool:
        return not (self.drafts or self.order or self.unclear or self.conditional or self.spent)

    def give_up(self, reason: object, wording: str | None = None) -> None:
        why = str(reason)
        self.drafts, self.riders, self.order, self.spent = [], [], None, False
        self.unclear = f"{why[0].upper()}{why[1:]}." + (f' Write it like "{wording}".' if wording else "")


def split_passages(lines: list[str], lexicon: Lexicon) -> list[Passage]:
    passages: list[Passage] = []
    heading, unfinished = Heading(), None
    for line in without_bullets(lines, lexicon):
        if not line:
            if passages and not passages[-1].is_heading:
                heading = Heading(verb=heading.verb, lapsed=True)
            unfinished = None
        elif isinstance(order := common_order(line), FreeForm):
            passages.append(Passage(line, order=order))
            unfinished = None
        else:
            for sentence in sentences(line, lexicon):
                passage = _passage(sentence, heading)
                if unfinished and (_carries_on if lexicon.coded else _runs_on)(unfinished, passage):
                    _join(unfinished, passage)
                else:
                    passages.append(unfinished := passage)
                    heading = _heading_after(passage, sentence)
    return passages


def _passage(sentence: Sentence, heading: Heading) -> Passage:
    passage = Passage(sentence.text, heading=heading)
    is_in_force = not (heading.conditional or heading.veil)
    if len(sentence.tokens) > LONGEST_SENTENCE:
        if sentence.has(Kind.VERB):
            passage.give_up("it is too long for one sentence: put each order on a line of its own")
    elif common_order(sentence.text) == Pass() and is_in_force:
        passage.order = Pass()
    else:
        subjects = {phrase.about for phrase in (heading.verb.phrases if heading.verb else ()) if phrase.about}
        passage.pieces, passage.tokens = read_pieces(sentence.tokens, subjects), sentence.tokens
        passage.wrapper = next((kind for kind in (Kind.CANCEL, Kind.REPEAT) if sentence.has(kind)), heading.wrapper)
        says_no_more = all(token.kind in (Kind.CANCEL, Kind.FILLER, Kind.COMMA) for token in sentence.tokens)
        if sentence.has(Kind.CANCEL) and says_no_more and is_in_force:
            passage.pieces, passage.order = [], CancelRepeat()
    return passage


def _heading_after(passage: Passage, sentence: Sentence) -> Heading:
    heading, whole = passage.heading, merged(passage.pieces)
    if not passage.pieces:
        return heading
    if new := _scope(passage, sentence, whole) or _verb_or_topic(passage, sentence, whole):
        passage.is_heading = True
        gives_verb = bool(whole.phrases) and sentence.text.endswith(":") and not new.conditional
        gives_wrapper = not whole.shape and new.wrapper is not None and sentence.has(new.wrapper)
        passage.spent = gives_verb or gives_wrapper
        return new
    first, *rest = passage.pieces
    if first.shape == [Kind.VERB] and rest and rest[0].joint is Kind.COLON and not heading.topic:
        return replace(heading, verb=first, lapsed=False)  # "Defend: Kent 5", with more to follow
    return replace(heading, verb=None) if whole.phrases else heading


def _scope(passage: Passage, sentence: Sentence, whole: Piece) -> Heading | None:
    """A heading that says how to take the orders under it."""
    announces = sentence.text.endswith(":")
    is_title = sentence.starts_line and sentence.text[-1] not in '.!?…"”)'
    if whole.has(Kind.IF) and (announces or (is_title and whole.opens_with(Kind.IF) and not is_complete(whole))):
        return Heading(conditional=True)
    if whole.phrases or whole.figures:
        return None
    if _veils(passage.pieces[-1]) if announces else is_title and _is_veiling_title(whole):
        return Heading(veil=sentence.text)
    if whole.shape:
        return None
    if whole.has(Kind.REPEAT, Kind.CANCEL) and (announces or not whole.unknown) and not doubt(passage.pieces):
        return Heading(wrapper=passage.wrapper)
    if announces:
        return Heading(conditional=passage.heading.conditional, veil=_veil_kept(passage.heading, sentence))
    return replace(passage.heading, verb=None) if is_title and passage.heading.verb else None


def _veils(lead_in: Piece) -> bool:
    return lead_in.has(*_VEILS) and len(lead_in.unknown) <= 3


def _is_veiling_title(title: Piece) -> bool:
    """With no colon to go by, "Last turn" and "Option 2" are headings, but not "See you next turn"."""
    is_chatter = len(title.unknown) > 1 or title.has(Kind.DOUBT, Kind.TALLY, Kind.NOT)
    if title.has(Kind.EARLIER, Kind.LATER):
        return not is_chatter and not title.has(Kind.OTHERS)
    return not is_chatter and title.opens_with(Kind.HEDGE, Kind.OTHERS)


def _veil_kept(heading: Heading, sentence: Sentence) -> str | None:
    """A heading that has nothing to say but "Orders:" or "This turn:" ends a veil. Others may be under it."""
    return heading.veil if sentence.has(Kind.UNKNOWN) else None


def _verb_or_topic(passage: Passage, sentence: Sentence, whole: Piece) -> Heading | None:
    """A heading that gives a part of each order under it: "Defense:" or "Tiris:"."""
    heading = passage.heading
    if not sentence.starts_line or whole.unknown or whole.has(Kind.IF, Kind.RETRACT) or doubt(passage.pieces):
        return None
    if whole.shape == [Kind.NAME] and not whole.marks and len(whole.names) == 1:
        verb = None if heading.lapsed else heading.verb
        is_list_item = verb is not None and heading.topic is None
        return None if is_list_item else replace(heading, verb=verb, topic=whole.names[0], lapsed=False)
    is_bare_verb = bool(whole.phrases) and not whole.names and not is_complete(whole)
    if is_bare_verb and not whole.counts(whole.phrases[0].main) and sentence.text[-1] not in ".!":
        return replace(heading, verb=whole, topic=None if heading.verb else heading.topic, lapsed=False)
    return None


def _runs_on(passage: Passage, following: Passage) -> bool:
    """Whether one order goes on over the next line."""
    first, second, heading = merged(passage.pieces), merged(following.pieces), passage.heading
    if not first.shape or not second.shape or passage.spent or passage.sentences >= _MOST_SENTENCES:
        return False
    if is_tally(first) or is_tally(second):
        return False
    opener = following.pieces[0]
    if second.only_amounts and (opener.leans_left or opener.joint is Kind.AND):
        return bool(first.phrases or heading.verb)
    if _is_no_beginning(first) or second.unknown or second.has(Kind.STORY) or is_complete(second):
        return False
    if _is_whole(first, heading):
        return passage.sentences > 1 and second.only_amounts and not second.counts(None)
    if first.shape == [Kind.VERB]:
        return second.only_amounts and heading.topic is None
    if first.shape == [Kind.NAME] and (second.phrases or heading.verb is None):
        return False
    main = next((phrase.main for phrase in first.phrases + second.phrases), None)
    overlaps = (first.phrases and second.phrases) or (first.names and second.names)
    return not overlaps and not (first.counts(main) and second.counts(main)) and passage.text[-1] not in "!?"


def _carries_on(passage: Passage, following: Passage) -> bool:
    """Among coded places, only a line that opens with "and" or a preposition and has no verb goes on from the last."""
    if not (passage.pieces and following.pieces) or passage.spent or passage.sentences >= _MOST_SENTENCES:
        return False
    first, second, opener = merged(passage.pieces), merged(following.pieces), following.tokens[0]
    is_open = opener.kind is Kind.AND or opener.value in ("with", "from", "to")
    return is_open and bool(first.phrases and second.shape) and not second.phrases and not passage.is_heading


def _is_no_beginning(first: Piece) -> bool:
    is_stat = not first.phrases and any(amount.listed for amount in first.amounts)
    is_signature = first.only_leader and not first.has(Kind.LEAD)
    return is_stat or is_signature or bool(first.suspect) or first.has(Kind.STORY)


def _is_whole(piece: Piece, heading: Heading) -> bool:
    """Whether it is an order as it stands, with what its heading gives."""
    phrases = piece.phrases or (heading.verb.phrases if heading.verb else [])
    names = piece.names or ([heading.topic] if heading.topic else [])
    return is_complete(replace(piece, phrases=phrases, names=names))


def _join(passage: Passage, following: Passage) -> None:
    first, *rest = following.pieces
    passage.pieces += [replace(first, joint=first.joint or Kind.COMMA, leans_left=True), *rest]
    passage.text += " " + following.text
    passage.tokens = [*passage.tokens, Token(Kind.COMMA), *following.tokens]
    passage.sentences += 1
    passage.is_heading = False
