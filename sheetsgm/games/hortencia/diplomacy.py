"""Talks, trade routes, alliances and gifts. Only the two parties hear of them."""

from sheetsgm.kit import Illegal, Outcome, counted
from .acting import ActingNation
from .board import Board
from .economy import Figure
from .kinds import Pact
from .live_board import LiveBoard
from .orders import Deal, Give, Support, Talk
from .outcomes import Done, Failed, Refused


def most_routes(board: Board, nation: str) -> int | None:
    level = board.capital_level(nation)
    return level if level < board.rules.capital_for_free_trade else None


def is_full(board: Board, nation: str) -> bool:
    return (most := most_routes(board, nation)) is not None and len(board.routes(nation)) >= most


def _need_contact(acting: ActingNation, other: str) -> None:
    if other == acting.nation:
        raise Illegal(Refused.YOURSELF())
    if not acting.board.have_met(acting.nation, other):
        acting.fail_unless_changed(Failed.NOT_MET(nation=other))


def _sign(board: LiveBoard, nation: str, other: str, pact: Pact, *, agrees: bool) -> None:
    setattr(board.relation(nation, other), "trade" if pact is Pact.TRADE else "alliance", agrees)


def talk(acting: ActingNation, order: Talk) -> Outcome:
    _need_contact(acting, order.nation)
    acting.board.confide(f"{acting.nation} has opened talks with {order.nation}.", acting.nation, order.nation)
    return Done.TALKING(nation=order.nation)


def deal(acting: ActingNation, order: Deal) -> Outcome:
    board, nation, other, pact = acting.board, acting.nation, order.nation, order.pact
    _need_contact(acting, other)
    if order.ends:
        # An attack may or may not find its target, and so may or may not have ended it.
        if not (board.agrees(nation, other, pact) or board.agrees(other, nation, pact) or other in acting.foes):
            return Refused.NOTHING_TO_END(pact=pact, nation=other)
        break_off(board, nation, other, pact)
        return Done.ENDED(pact=pact, nation=other)
    if board.are_bound(nation, other, pact):
        return Done.AGREED(pact=pact, nation=other)
    if pact is Pact.TRADE and is_full(board, nation):
        return Refused.TRADE_LIMIT(most=counted(board.capital_level(nation), "trade route"))
    is_offered = board.agrees(other, nation, pact)
    if pact is Pact.TRADE and is_offered and not acting.foreseeing and is_full(board, other):
        return Failed.CANNOT_TRADE(nation=other)
    _sign(board, nation, other, pact, agrees=True)
    if is_offered:
        board.confide(f"The {pact} between {nation} and {other} is in force.", nation, other)
        return Done.AGREED(pact=pact, nation=other)
    board.confide(f'{nation} makes {other} an offer. To accept it: "{Deal(pact, nation)}".', other)
    return Done.OFFERED(nation=other)


def break_off(board: LiveBoard, nation: str, other: str, pact: Pact) -> None:
    if were_bound := board.are_bound(nation, other, pact):
        board.confide(f"{nation} has ended its {pact} with {other}.", nation, other)
    _sign(board, nation, other, pact, agrees=False)
    _sign(board, other, nation, pact, agrees=False)
    if were_bound and pact is Pact.ALLIANCE:  # Non-Combatants may have lost their guard, or gained an enemy
        board.take_stock(*sorted({u.hex for u in board.army(nation)} & {u.hex for u in board.army(other)}))


def give(acting: ActingNation, order: Give) -> Outcome:
    board, nation = acting.board, acting.nation
    _need_contact(acting, order.nation)
    if not order.amount:
        return Refused.ZERO()
    acting.pay(0, Figure(order.amount), f"given to {order.nation}")
    board.resources(order.nation).earn(order.amount, f"from {nation}")
    board.confide(f"{nation} has given {order.nation} {counted(order.amount, 'resource')}.", order.nation)
    return Done.GIVEN(nation=order.nation)


def support(acting: ActingNation, order: Support) -> Outcome:
    _need_contact(acting, order.nation)
    acting.board.relation(acting.nation, order.nation).support = not order.ends
    return Done.NOTED()
