"""Rights of passage, and the Dardanelles."""

from collections.abc import Collection, Sequence

from sheetsgm.kit import EVERYONE, Given, News, Turn, distances
from .board import Board, armies, sentence, spoken
from .orders import Cancel, Deny, Grant, Sign
from .outcomes import Done, Failed
from .rules import Rules
from .tables import Leave, Stage, Treaty


def negotiate(turn: Turn[Rules], board: Board, orders: Sequence[Given]) -> None:
    """Every cancellation comes before every signature, so no nation's orders come before another's."""
    last = {(g.nation, g.order.nation): g.order for g in orders if isinstance(g.order, Sign | Cancel)}
    for given in orders:
        if isinstance(given.order, Cancel):
            end_rop(turn, board, given.nation, given.order.nation, "is cancelled")
            turn.settle(given, Done.ENDED())
        elif isinstance(given.order, Grant | Deny):
            granted = isinstance(given.order, Grant)
            _decide(turn, given.nation, given.order.nation, granted=granted)
            turn.settle(given, Done.GRANTED() if granted else Done.DENIED())
    for nation, other in sorted(last):
        if isinstance(last[nation, other], Sign) and not isinstance(last.get((other, nation)), Cancel):
            _sign(turn, board, nation, other)
    for given in orders:
        if isinstance(given.order, Sign):
            other = given.order.nation
            waiting = Done.OFFERED(nation=other) if board.treaties.made(given.nation, other) else Failed.WITHDRAWN()
            turn.settle(given, Done.SIGNED() if other in board.partners(given.nation) else waiting)


def _sign(turn: Turn[Rules], board: Board, nation: str, other: str) -> None:
    table = turn.world[Treaty]
    if other in board.partners(nation):
        return
    if (other, nation) not in table:
        table.add(Treaty(nation=nation, partner=other, stage=Stage.OFFERED))
    if (other, nation) in table or not turn.rules.rop_needs_both:
        (table.get((other, nation)) or table[nation, other]).stage = Stage.SIGNED
        turn.tell(EVERYONE, News(f"{nation} and {other} now have a right of passage.", (nation, other)))


def end_rop(turn: Turn[Rules], board: Board, nation: str, other: str, cause: str) -> None:
    if other in board.partners(nation):
        first, second = sorted((nation, other))
        turn.tell(EVERYONE, News(f"The right of passage between {first} and {second} {cause}.", (first, second)))
    board.treaties.end(nation, other)


def _decide(turn: Turn[Rules], keeper: str, nation: str, *, granted: bool) -> None:
    turn.world[Leave].put(Leave(nation=nation, granted=granted, by=keeper))
    text = sentence(f"{spoken(keeper)} {'opens' if granted else 'closes'} the Dardanelles to {spoken(nation)}")
    turn.tell(EVERYONE, News(text, (keeper, nation)))


def lapse_grants(turn: Turn[Rules], board: Board) -> None:
    for leave in turn.world[Leave] if turn.rules.grants_lapse else ():
        if leave.by != board.gatekeeper:
            turn.world[Leave].remove(leave.key)
            text = f"The Dardanelles have changed hands, so what was decided for {leave.nation} lapses."
            turn.tell(EVERYONE, News(text, (leave.nation,)))


def send_guests_home(turn: Turn[Rules], board: Board, fallen: Collection[str] = ()) -> None:
    for (nation, place), count in sorted((+board.armies).items()):
        owner = board.owner(place)
        if place in board.seas or owner == nation or (owner in board.partners(nation) and place not in fallen):
            continue
        if own := board.holdings(nation):
            steps = distances(board.neighbors, [place])
            home = min(own, key=lambda name: steps.get(name, len(steps)))  # of equals, the lowest number
            board.armies[nation, place] = 0
            board.armies[nation, home] += count
            cause = "which has fallen" if place in fallen else "where it has no right of passage"
            text = f"{nation} brings {armies(count)} home to {board.site(home)} from {board.site(place)}, {cause}."
            turn.tell(EVERYONE, News(text, (nation,)))
