"""Custom tokens: effects make them, and the GM rules on what they buy."""

from sheetsgm.kit import Column, Outcome, Question, fold, tidy
from . import economy
from .acting import ActingNation, find
from .board import Board
from .economy import Figure, Sum
from .effects import Word
from .live_board import LiveBoard
from .orders import Spend
from .outcomes import Done, Refused
from .tables import Token

_LONGEST_PURPOSE = 2000


def yields(board: Board, nation: str) -> dict[str, Figure]:
    """What a turn adds to each token that the nation holds or makes."""
    making = economy.having(board, nation, Word.TOKEN)
    names = [token.name for token in board.world[Token] if token.nation == nation]
    for clause in making:
        names += [] if find(clause.effect.subject, names) else [tidy(clause.effect.subject)]
    sums = {name: Sum.of(0).raised_by(c for c in making if fold(c.effect.subject) == fold(name)) for name in names}
    return {name: Figure(int(total.value), ", ".join(total.steps[1:])) for name, total in sums.items()}


def held(board: Board, nation: str, name: str) -> int:
    return token.amount if (token := board.world[Token].get((nation, name))) else 0


def collect(board: LiveBoard, nation: str) -> None:
    for name, made in yields(board, nation).items():
        if made.amount:
            token = board.world[Token].setdefault(Token(nation=nation, name=name))
            old, token.amount = token.amount, max(0, min(Column.LARGEST, token.amount + made.amount))
            board.confide(f"{nation} had {old} {name}, {made.why}, and now has {token.amount} {name}.", nation)


def spend(acting: ActingNation, order: Spend) -> Outcome:
    board, nation = acting.board, acting.nation
    if not order.amount:
        return Refused.ZERO()
    if order.amount > (left := held(board, nation, order.token)):
        return Refused.NOT_ENOUGH_TOKENS(left=left, token=order.token)
    board.world[Token][nation, order.token].amount -= order.amount
    board.confide(f"{nation} has spent {order.amount} {order.token}, and has {left - order.amount} left.", nation)
    board.turn.ask(Question(nation, f"What comes of {order.amount} {order.token}: {order.purpose[:_LONGEST_PURPOSE]}"))
    return Done.RULED()
