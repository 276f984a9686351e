"""Pieces to clauses, one to an order: deciding what each "and" joins and what it parts."""

from dataclasses import replace

from sheetsgm.reading.amounts import Amount
from sheetsgm.reading.phrases import Unclear
from sheetsgm.reading.pieces import Piece
from sheetsgm.reading.tokens import Name
from sheetsgm.reading.words import Kind


def is_tally(piece: Piece) -> bool:
    """Whether it only keeps count: "19 left", "Dragomir stays home"."""
    if (piece.phrases and piece.names) or piece.has(Kind.LEAD):
        return False
    is_kept_for_something = bool(piece.figures and (piece.phrases or piece.names))
    restated = piece.only_amounts and any(amount.of_rest and amount.number is not None for amount in piece.amounts)
    return piece.has(Kind.TALLY) or (piece.has(Kind.KEEP) and not is_kept_for_something) or restated


def is_complete(clause: Piece) -> bool:
    if len(clause.phrases) != 1:
        return False
    phrase = clause.phrases[0]
    has_names = bool(clause.names) or not any(slot.required for slot in phrase.slots.values())
    return has_names and (phrase.about is not None or phrase.main is None or clause.counts(phrase.main))


def group(pieces: list[Piece], topic: Name | None) -> list[Piece]:
    """`topic` is a name from a heading, for clauses that give none."""
    pieces = [_copy(piece) for piece in pieces if piece.shape or piece.has(Kind.EACH, Kind.SPLIT)]
    pieces = [piece for index, piece in enumerate(pieces) if not _is_remark(piece, pieces[index - 1 : index])]
    if len(pieces) > 1 and pieces[0].shape == [Kind.NAME] and pieces[1].joint is Kind.COLON:
        topic = pieces.pop(0).names[0]
    clauses: list[Piece] = []
    at = 0
    while at < len(pieces):
        end = at
        while end < len(pieces) and pieces[end].only_amounts:
            end += 1
        if end == at:
            _place(pieces[at], clauses)
        else:
            _share_out(pieces[at:end], clauses, pieces[end] if end < len(pieces) else None)
        at = max(end, at + 1)
    for index, clause in enumerate(clauses):
        _borrow(clause, clauses[index - 1] if index else None, topic)
    return clauses


def _copy(piece: Piece) -> Piece:
    copy = Piece(piece.joint, leans_left=piece.leans_left, implied=piece.implied)
    copy.absorb(piece)
    return copy


def _is_remark(piece: Piece, before: list[Piece]) -> bool:
    is_result = piece.joint is Kind.COLON and piece.only_amounts and piece.amounts[0].unit is None
    return is_tally(piece) or (is_result and bool(before) and is_complete(before[0]) and bool(before[0].amounts))


def _place(piece: Piece, clauses: list[Piece]) -> None:
    if clauses and _continues(clauses[-1], piece):
        clauses[-1].implied &= piece.implied
        clauses[-1].absorb(piece)
    else:
        clauses.append(piece)


def _continues(clause: Piece, piece: Piece) -> bool:
    if clause.phrases and piece.phrases and clause.phrases != piece.phrases:
        return False
    if any(_competes(amount, clause) for amount in piece.amounts):
        return False
    if not clause.names or {name.value for name in piece.names} <= {name.value for name in clause.names}:
        return True
    each_has_its_own = (clause.phrases and piece.phrases) or (clause.amounts and piece.amounts)
    return _is_origin(piece) != _is_origin(clause) or not each_has_its_own


def _competes(amount: Amount, clause: Piece) -> bool:
    """Whether the clause already counts the same thing. A bare number may count anything but a leader."""
    units = {other.unit for other in clause.amounts}
    either_is_bare = bool(units) and None in (amount.unit, *units)
    return amount.unit in units or (either_is_bare and not amount.is_leader)


def _is_origin(piece: Piece) -> bool:
    return all(name.marker == "from" for name in piece.names)


def _share_out(loose: list[Piece], clauses: list[Piece], following: Piece | None) -> None:
    """Amounts that stand alone between two clauses belong to one of them."""
    last = clauses[-1] if clauses else None
    while loose and last and _belongs_left(loose[0], last, following):
        last.absorb(loose.pop(0))
    starts_afresh = following is not None and (following.joint is Kind.COLON or following.shape[:1] == [Kind.NAME])
    if not loose or following is None or (last and starts_afresh):
        clauses += loose
        return
    if last and last.names and last.shape[-1:] == following.shape[:1] == [Kind.NUMBER]:
        raise Unclear("the forces in the middle could belong to either order: put each order on a line of its own")
    following.shape[:0] = [Kind.NUMBER]
    following.leans_left = False
    for piece in reversed(loose):
        following.amounts[:0] = piece.amounts
        following.absorb(replace(piece, amounts=[], shape=[]))


def _belongs_left(piece: Piece, last: Piece, following: Piece | None) -> bool:
    main = last.phrases[0].main if last.phrases else None
    taken = {amount.unit or main for amount in last.amounts if not amount.is_leader}
    if any((amount.unit or main) in taken for amount in piece.amounts):
        return False
    if piece.leans_left or following is None or not is_complete(last) or Kind.LEAD in piece.marks:
        return True
    if not following.amounts:  # "Attack Kent with 20, and 2 ships, defend Kent": neither is sure
        return following.joint is not Kind.AND or bool(following.phrases and following.phrases[0].about)
    if following.shape[0] is not Kind.NUMBER:
        return True
    # Both sides end in forces. "and" binds tighter than a comma.
    return piece.joint is Kind.AND and following.joint is not Kind.AND


def _borrow(clause: Piece, previous: Piece | None, topic: Name | None) -> None:
    """As in "Defend Tiris with 5 and Scythia with 7", or "Defend Tiris with 5 and invest 10 there"."""
    if previous and clause.names and not clause.phrases:
        has_verb_of_its_own = clause.has(Kind.SEND) and not previous.has(Kind.SEND)
        if not has_verb_of_its_own:
            clause.phrases, clause.implied = previous.phrases, True
    if clause.names:
        return
    if previous and clause.phrases and Kind.THERE in clause.marks and len(previous.names) == 1:
        clause.names, clause.implied = [previous.names[0].after(None)], True
    elif topic and any(phrase.slots for phrase in clause.phrases or (previous.phrases if previous else [])):
        clause.names, clause.implied = [topic.after(None)], True
    elif topic and not clause.phrases:
        clause.names = [topic]
