"""Whether a sentence is an order at all, and whether it is meant without ifs or buts."""

from enum import Enum, auto

from sheetsgm.reading.clauses import is_complete, is_tally
from sheetsgm.reading.pieces import Piece
from sheetsgm.reading.tokens import Token
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import listed, quoted


class Mood(Enum):
    PLAIN = auto()
    CONDITIONAL = auto()
    RETRACTED = auto()
    STORY = auto()
    DOUBTFUL = auto()

    def reason(self, pieces: list[Piece]) -> str | None:
        if self is Mood.RETRACTED:
            return "it seems to change or take back another order: send only the one that should stand"
        if self is not Mood.DOUBTFUL or (token := _doubt(pieces)) is None:
            return None
        if token.kind is Kind.UNSURE:
            return f"{quoted(token.text)} could be {listed(token.value, 'or')}"
        if token.kind in (Kind.ODD_NUMBER, Kind.NUMBER):
            return f"{quoted(token.text)} is not an amount that this order can use"
        return f"with {quoted(token.text)} in it, it may not mean what the rest says"


def mood_of(pieces: list[Piece]) -> Mood:
    for mood, kind in ((Mood.CONDITIONAL, Kind.IF), (Mood.RETRACTED, Kind.RETRACT)):
        if any(kind in piece.marks for piece in pieces):
            return mood
    orders = [piece for piece in pieces if piece.phrases]
    told = [Kind.STORY in piece.marks for piece in orders]
    if pieces and ((Kind.STORY in pieces[0].marks and not any(map(is_complete, pieces[1:]))) or (told and all(told))):
        return Mood.STORY
    return Mood.DOUBTFUL if _doubt(pieces) else Mood.PLAIN


def _doubt(pieces: list[Piece]) -> Token | None:
    """The first word that could make the sentence mean something other than its verb, amounts and names say."""
    after_order = False
    for piece in pieces:
        if is_tally(piece):
            continue
        # A taunt after an order may say anything: "..., they will not survive".
        is_taunt = after_order and not piece.shape and bool(piece.unknown) and piece.joint is not Kind.AND
        kinds = [Kind.UNSURE] if is_taunt else [Kind.UNSURE, Kind.DOUBT, Kind.NOT, Kind.STORY, Kind.ODD_NUMBER]
        if piece.shape:
            kinds.append(Kind.TALLY)
        elif after_order and (piece.leans_left or piece.joint is Kind.AND) and _adds_something(piece):
            return piece.unknown[0]
        if token := next((piece.marks[kind] for kind in kinds if kind in piece.marks), None):
            return token
        if piece.suspect and (piece.phrases or piece.names or Kind.LEAD not in piece.marks):
            return piece.suspect[0]
        if piece.only_amounts and piece.unknown and not piece.leans_left and piece.amounts[0].is_leader:
            return piece.unknown[0]
        after_order |= bool(piece.phrases)
    return None


def _adds_something(piece: Piece) -> bool:
    """ "...and Vlad", "...with my pets"."""
    return len(piece.unknown) == 1 and (not piece.unknown[0].text.islower() or bool(piece.marks.keys() - {Kind.THERE}))


def looks_like_an_order(clause: Piece, sentence: Piece) -> bool:
    """Generous, since a line that is wrongly questioned costs a minute and one wrongly ignored can cost a game."""
    strangers = len(sentence.unknown) + sum(kind in sentence.marks for kind in (Kind.DOUBT, Kind.NOT))
    counted = [amount for amount in clause.amounts if amount.stated and not amount.is_leader]
    has_figure = bool(counted) or Kind.ODD_NUMBER in clause.marks
    if not clause.phrases:
        if clause.names:
            is_stat = clause.shape[0] is Kind.NAME and not clause.unknown and Kind.MARKER not in clause.marks
            return (bool(counted) or Kind.LEAD in clause.marks) and not is_stat and strangers <= 2
        if any(amount.listed for amount in clause.amounts):
            return False
        if Kind.LEAD in sentence.marks:
            return strangers <= 1
        return (
            (bool(counted)
            and not strangers
            and bool(clause.marks.keys() & {Kind.SEND, Kind.THERE, Kind.MARKER}))
            or (bool(counted) and not strangers and all(amount.unit and amount.unit.singular for amount in counted))
        )
    phrase = clause.phrases[0]
    if is_complete(clause):
        return bool(counted and not phrase.about) or len(clause.suspect) <= 2
    if counted and any(amount.unit for amount in counted):
        return len(clause.unknown) <= 4
    if has_figure or Kind.LEAD in clause.marks:
        return strangers <= 2
    is_command = clause.shape[0] is Kind.VERB and not clause.suspect and not clause.implied
    return strangers <= (2 if is_command and clause.names else 1 if is_command else 0) and not clause.corrections
