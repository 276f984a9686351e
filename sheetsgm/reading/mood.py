"""Whether a sentence is an order at all, and whether it is meant without ifs or buts."""

from sheetsgm.reading.clauses import is_complete, is_tally
from sheetsgm.reading.pieces import Piece
from sheetsgm.reading.tokens import Token
from sheetsgm.reading.words import PUT_BY, Kind
from sheetsgm.schema.names import listed, quoted

TAKES_BACK = "it seems to change or take back another order: send only the one that should stand"

# Before a verb, these say that it is not the writer who does it, or not now.
_REMOTE = (Kind.QUOTE, Kind.NOT, Kind.OTHERS, Kind.STORY, Kind.EARLIER, Kind.LATER, Kind.SOMEDAY)
_UNSETTLING = (Kind.UNSURE, Kind.HEDGE, Kind.DOUBT, *_REMOTE, Kind.ODD_NUMBER)


def doubt(pieces: list[Piece]) -> Token | None:
    """The first word that could make the sentence mean something other than its verb, amounts and names say."""
    after_order = False
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if is_tally(piece):
            continue
        if piece.shape:
            found = _doubt_within(piece, following)
        else:
            found = _doubt_after(piece) if after_order else _doubt_before(piece, following)
        if found:
            return found
        after_order |= bool(piece.phrases)
    return None


def _first(piece: Piece, kinds: tuple[Kind, ...]) -> Token | None:
    return next((piece.marks[kind] for kind in kinds if kind in piece.marks), None)


def _is_label(following: Piece | None) -> bool:
    return following is not None and following.joint is Kind.COLON


def _doubt_within(piece: Piece, following: Piece | None) -> Token | None:
    if found := _first(piece, (*_UNSETTLING, Kind.TALLY, Kind.BECAUSE)):
        return found
    if (kept := piece.marks.get(Kind.KEEP)) and kept.text.lower() in PUT_BY:
        return kept
    if piece.only_amounts and piece.has(Kind.LEAD):
        return None  # "Arthur leads the charge"
    if piece.only_leader and piece.joint is None and _is_label(following):
        return piece.opener  # "Arthur: attack" may only say who is speaking
    if piece.only_leader and piece.unknown and not piece.leans_left:
        return piece.unknown[0]
    return next(iter(piece.suspect), None)


def _doubt_before(piece: Piece, following: Piece | None) -> Token | None:
    """Words that set the scene do no harm, but "Bob:" and "Bob," give the order to somebody else."""
    is_address = len(piece.unknown) == 1 and (piece.opens_with(Kind.UNKNOWN) or piece.unknown[0].text.istitle())
    if piece.unknown and following and (is_address or _is_label(following)):
        return piece.unknown[0]
    return _first(piece, _UNSETTLING)


def _doubt_after(piece: Piece) -> Token | None:
    """A taunt may say anything: "..., they will not survive". But "...and Vlad" may add to the order."""
    if piece.opens_with(Kind.HEDGE) or piece.has(Kind.LATER, Kind.ODD_NUMBER, Kind.UNSURE):
        return _first(piece, _UNSETTLING)
    adds = piece.leans_left or piece.joint is Kind.AND
    if adds and len(piece.unknown) == 1:
        is_named = not piece.unknown[0].text.islower() or bool(piece.marks.keys() - {Kind.THERE})
        if is_named:
            return piece.unknown[0]
    is_taunt = bool(piece.unknown) and piece.joint is not Kind.AND
    return None if is_taunt else _first(piece, _UNSETTLING)


def explain(word: Token) -> str:
    if word.kind is Kind.UNSURE:
        return f"{quoted(word.text)} could be {listed(word.value, 'or')}"
    if word.kind is Kind.QUOTE:
        return "it is in quotation marks, so it may be only what a character says"
    if word.kind in (Kind.ODD_NUMBER, Kind.NUMBER):
        return f"{quoted(word.text)} is not an amount that this order can use"
    return f"with {quoted(word.text)} in it, it may not mean what the rest says"


def looks_like_an_order(clause: Piece, sentence: Piece) -> bool:
    """Generous, since a line that is wrongly questioned costs a minute and one wrongly ignored can cost a game."""
    frame = (clause.frame | sentence.frame).intersection(_REMOTE)
    is_recalled = Kind.STORY in clause.frame and sentence.has(Kind.EARLIER)
    if is_recalled or Kind.SOMEDAY in clause.frame:
        return False
    strangers = len(sentence.unknown) + sum(sentence.has(kind) for kind in (Kind.HEDGE, Kind.DOUBT, Kind.NOT))
    if frame - {Kind.STORY} or (frame and not clause.has(Kind.SEND)):
        return _is_order_despite(frame, clause, strangers)
    if clause.phrases:
        return _is_order_with_verb(clause, sentence, strangers)
    return _is_order_without_verb(clause, sentence, strangers)


def _uses_game_terms(clause: Piece) -> bool:
    return any(not amount.colloquial for amount in clause.figures)


def _is_order_despite(frame: set[Kind], clause: Piece, strangers: int) -> bool:
    """Players write of themselves as "he", and of this turn as the next, so a whole order is always questioned."""
    if is_complete(clause):
        return _uses_game_terms(clause) or not strangers
    has_forces = _uses_game_terms(clause) or clause.has(Kind.LEAD)
    return frame == {Kind.OTHERS} and has_forces and strangers <= 1


def _is_order_with_verb(clause: Piece, sentence: Piece, strangers: int) -> bool:
    if is_complete(clause):
        return _uses_game_terms(clause) or len(clause.suspect) <= 2
    if any(amount.unit for amount in clause.figures):
        return len(clause.unknown) <= 4 or (bool(clause.names) and _uses_game_terms(clause))
    if clause.figures or clause.has(Kind.ODD_NUMBER, Kind.LEAD):
        return strangers <= 2 + bool(clause.figures and clause.names)
    if clause.corrections or (sentence.has(Kind.NOT) and not clause.names):
        return False
    is_command = clause.shape[0] is Kind.VERB and clause.opens_with(Kind.VERB) and not clause.implied
    return strangers <= (1 + bool(clause.names) if is_command else 0)


def _is_order_without_verb(clause: Piece, sentence: Piece, strangers: int) -> bool:
    if clause.names:
        is_bare = not clause.unknown and not clause.has(Kind.MARKER, Kind.LEAD)
        is_stat = is_bare and sentence.opens_with(Kind.NAME, Kind.NOUN)
        if is_stat and not clause.names[0].is_foreign:
            return False  # "Kent: 15"
        # The verb may be one that the reader lacks.
        is_exact = any(amount.unit and amount.number and not amount.colloquial for amount in clause.figures)
        is_command = is_exact and not sentence.has(Kind.DOUBT, Kind.STORY) and clause.has(Kind.MARKER)
        return is_command or ((bool(clause.figures) or clause.has(Kind.LEAD)) and strangers <= 2)
    if any(amount.listed for amount in clause.amounts):
        return False
    if sentence.has(Kind.LEAD):
        return strangers <= 1
    if sentence.has(Kind.TALLY):
        return False
    if strangers:
        return strangers <= 3 and any(a.is_extra and (a.number or 0) > 1 for a in clause.figures)
    if clause.only_leader:
        return clause.leans_left or clause.joint is Kind.AND
    is_going_somewhere = clause.has(Kind.SEND, Kind.THERE, Kind.MARKER)
    forces = [amount for amount in clause.figures if amount.number != 0]
    return bool(forces) and (is_going_somewhere or all(amount.is_extra for amount in forces))
