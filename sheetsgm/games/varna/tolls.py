"""For `odds`: charging the troops and leaders that are lost to the orders that sent them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sheetsgm.kit import Given
from .figures import LEADERS, REGIMENTS, SHIPS
from .live_board import LiveBoard
from .tables import Holder


@contextmanager
def charged(board: LiveBoard, holders: Sequence[Holder], *, is_attack: bool = False) -> Iterator[None]:
    """Each order answers for its own force. In an attack, they share the losses of those whom they drew in."""
    orders = [board.sent.get(holder.key) for holder in holders]
    if not any(orders):
        yield
        return
    before = [_strength(board, holder) for holder in holders]
    yield
    sent = {given: sum(had.values()) for given, had in zip(orders, before, strict=True) if given}
    for holder, given, had in zip(holders, orders, before, strict=True):
        for what, left in _strength(board, holder).items() if given or is_attack else ():
            board.turn.charge(given or sent, what, had[what] - left)


def _strength(board: LiveBoard, holder: Holder) -> dict[str, int]:
    return {REGIMENTS: board.regiments(holder).total(), SHIPS: board.ships(holder).total()}


def charge_death(board: LiveBoard, given: Given | None) -> None:
    if given:
        board.turn.charge(given, LEADERS, 1)
