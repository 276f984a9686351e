"""Going through one text: which passages are orders, and how headings and afterthoughts bear on them."""

import re

from sheetsgm.reading import clauses, drafts, mood, routes
from sheetsgm.reading.lexicon import Lexicon
from sheetsgm.reading.messages import MOST_ORDERS
from sheetsgm.reading.orders import Pass
from sheetsgm.reading.passages import Heading, Passage, split_passages
from sheetsgm.reading.phrases import Phrasebook, Unclear
from sheetsgm.reading.pieces import Piece, merged
from sheetsgm.reading.riders import attach_riders, is_rider
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import quoted

_TAKEN_BACK = "it seems to be taken back or changed afterwards: send only the order that should stand"
_EVERYTHING = re.compile(r"\b(all|everything|above|orders|these|those|both)\b", re.I)
_ALSO_STARTS_STORIES = ("when", "whenever", "once", "until", "should", "otherwise", "else")


def read_passages(lines: list[str], book: Phrasebook, lexicon: Lexicon) -> list[Passage]:
    passages = split_passages(lines, lexicon)
    if lexicon.coded:
        routes.interpret(passages, book)
    else:
        for passage in passages:
            if passage.pieces and not passage.spent:
                _interpret(passage, book)
    if sum(len(p.drafts) + len(p.riders) or not p.is_prose for p in passages) > MOST_ORDERS:
        raise Unclear(f"it holds more than {MOST_ORDERS} orders, which is the limit")
    _apply_afterthoughts(passages)
    attach_riders(passages, book)
    _drop_announcements(passages)
    return passages


def _interpret(passage: Passage, book: Phrasebook) -> None:
    whole, heading = merged(passage.pieces), passage.heading
    grouped: list[Piece] = []
    try:
        grouped = clauses.group(passage.pieces, heading.topic if whole.phrases else None)
        leans_on_heading = _supply_verbs(grouped, heading, book)
        if not any(mood.looks_like_an_order(clause, whole) for clause in grouped):
            return
        if whole.has(Kind.IF) or heading.conditional:
            passage.conditional = True
        elif whole.has(Kind.RETRACT):
            raise Unclear(mood.TAKES_BACK)
        elif heading.veil:
            raise Unclear(f"it comes after {quoted(heading.veil)}, so it may not be an order for this turn")
        elif leans_on_heading and heading.lapsed:
            raise Unclear("it is not clear whether the heading above still applies")
        else:
            _draft(passage, grouped)
    except Unclear as reason:
        incomplete = [clause for clause in grouped if not clauses.is_complete(clause)]
        passage.give_up(reason, drafts.suggestion([*incomplete, *grouped, whole][0], book))


def _draft(passage: Passage, grouped: list[Piece]) -> None:
    word = mood.doubt(passage.pieces)
    # An unknown word may stand for a missing name, and drafting says so better.
    if word and (word.kind is not Kind.UNKNOWN or all(clause.names for clause in grouped)):
        raise Unclear(mood.explain(word))
    passage.riders = [clause for clause in grouped if is_rider(clause)]
    passage.drafts = [draft for clause in grouped if not is_rider(clause) for draft in drafts.draft(clause)]
    if word:
        raise Unclear(mood.explain(word))


def _supply_verbs(grouped: list[Piece], heading: Heading, book: Phrasebook) -> bool:
    """For clauses that have none, from a preposition or the heading. Returns whether the heading was needed."""
    needed = False
    for clause in grouped:
        if clause.phrases or clause.unknown:
            continue
        markers = {name.marker for name in clause.names}
        if implied := [phrase for phrase in book.phrases if phrase.preposition and markers == {phrase.preposition}]:
            clause.phrases, clause.implied = implied, True
        elif heading.verb and (clause.names or heading.topic):
            clause.phrases, clause.implied, needed = heading.verb.phrases, True, True
            clause.names = clause.names or ([heading.topic] if heading.topic else [])
    return needed


def _apply_afterthoughts(passages: list[Passage]) -> None:
    """Words such as "Only if they refuse." and "Scratch that." unsettle the orders before them."""
    standing: list[Passage] = []
    for previous, passage in zip([None, *passages], passages, strict=False):
        whole = merged(passage.pieces)
        follows_order = bool(standing) and standing[-1] is previous
        wavers = follows_order and _wavers(passage, whole, is_last=passage is passages[-1])
        if follows_order and _is_proviso(passage):
            last = standing.pop()
            last.drafts, last.riders, last.order, last.conditional = [], [], None, True
            _fold_into(last, passage)
        elif wavers or (standing and _retracts(passage, whole)):
            how_many = len(standing) if passage.is_prose and _EVERYTHING.search(passage.text) else 1
            _fold_into(standing[-1], passage)
            for _ in range(how_many):
                standing.pop().give_up(_TAKEN_BACK)
        elif passage.drafts or passage.riders or passage.order:
            standing.append(passage)


def _fold_into(order: Passage, afterthought: Passage) -> None:
    if afterthought.is_prose:
        order.text += " " + afterthought.text
        afterthought.spent = True


def _is_proviso(passage: Passage) -> bool:
    """A condition with no consequence of its own belongs to the order before it."""
    pieces = [piece for piece in passage.pieces if piece.opener]
    if len(pieces) != 1 or not pieces[0].opens_with(Kind.IF) or passage.text.endswith((":", ",")):
        return False
    is_restricted = passage.text.lower().startswith(("only", "but"))
    is_story = pieces[0].marks[Kind.IF].text.lower() in _ALSO_STARTS_STORIES and not is_restricted
    return not is_story and not clauses.is_complete(pieces[0])


def _retracts(passage: Passage, whole: Piece) -> bool:
    if not whole.has(Kind.RETRACT) or (passage.conditional and not whole.opens_with(Kind.RETRACT)):
        return False
    if not passage.is_prose:
        return True
    piece = next(piece for piece in passage.pieces if piece.has(Kind.RETRACT))
    if piece.has(Kind.DOUBT, Kind.STORY, Kind.OTHERS):
        return False  # "Change is coming"
    return len(piece.unknown) <= (3 if piece.opens_with(Kind.RETRACT) else 1)


def _wavers(passage: Passage, whole: Piece, *, is_last: bool) -> bool:
    """As in "Actually, no.", "Or invest it all." or a parting "*Thracia"."""
    if is_last and whole.shape == [Kind.NAME] and passage.is_heading:
        return whole.names[0].is_foreign
    offers_another = whole.opener is not None and whole.opener.text.lower() in ("or", "alternatively")
    is_bare = not (whole.shape or whole.unknown or passage.text.endswith(":"))
    return offers_another or (is_bare and whole.has(Kind.NOT, Kind.HEDGE) and not whole.has(Kind.OTHERS, Kind.DOUBT))


def _drop_announcements(passages: list[Passage]) -> None:
    """Beside the orders themselves, "Time to take Soara!" and "Nothing." are prose."""
    given = [draft for passage in passages for draft in passage.drafts]
    for passage in passages:
        if given and passage.order == Pass():
            passage.order = None
        elif passage.unclear and _announces(merged(passage.pieces), given):
            passage.unclear = None


def _announces(whole: Piece, given: list[drafts.Draft]) -> bool:
    says_more = whole.amounts or whole.has(Kind.RETRACT, Kind.NOT, Kind.ODD_NUMBER, Kind.UNSURE)
    if says_more or not whole.phrases or (whole.unknown and not whole.names):
        return False
    fitting = [draft for draft in given if draft.phrase in whole.phrases]
    places = {name for draft in fitting for name in draft.names.values()}
    return {draft.phrase for draft in fitting} == set(whole.phrases) and all(n.value in places for n in whole.names)
