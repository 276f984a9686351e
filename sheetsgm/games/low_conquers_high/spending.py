"""Paying for what a budget has allowed."""

from collections.abc import Sequence

from sheetsgm.kit import Given, Outcome, counted
from .budget import Spending, fort_named, price
from .events import Splendour
from .figures import MEN, POINTS, PRESTIGE, is_lavish
from .live_board import LiveBoard
from .orders import Abandon, Build, Pay, Raise, Restore, Show, with_article
from .outcomes import Done
from .seasons import date
from .tables import Display, Expenditure, Garrison, Team, Work

_HEADINGS = {Raise: "raising men", Build: "building", Show: "display", Pay: "payments"}


def spend(board: LiveBoard, orders: Sequence[Given]) -> None:
    for given in orders:
        if isinstance(given.order, Spending):
            board.turn.settle(given, _carry_out(board, board.teams[given.nation], given.order))
            board.turn.charge(given, POINTS, price(board, given.order))


def _carry_out(board: LiveBoard, team: Team, order: Spending) -> Outcome:
    points, why = price(board, order), _HEADINGS.get(type(order), "forts")
    drawn, cost = board.pay(team, points, why), counted(points, "point")
    match order:
        case Raise():
            board.lands[order.place].raised += order.men
            board.station(Garrison(nation=team.name, province=order.place, men=order.men))
            board.book(team.name, MEN, order.men, why)
            return Done.RAISED(cost=cost)
        case Build():
            time = board.rules.fort_time if fort_named(order.work) else board.world[Expenditure][order.work].time
            board.world[Work].add(Work(province=order.place, name=order.work, last_turn=board.now + time - 1))
            return Done.BEGUN(cost=cost, date=date(board.now + time - 1))
        case Restore() | Abandon():
            land = board.lands[order.place]
            land.abandoned = isinstance(order, Abandon)
            verb = "abandoned" if land.abandoned else "restored"
            board.proclaim(Splendour(f"{team.name} has {verb} the {land.fort} in {land.name}.", (team.name,)))
            return Done.ABANDONED() if land.abandoned else Done.PAID(cost=cost)
        case Show():
            _display(board, team, order, points)
        case Pay():
            payee = board.teams[order.team]
            for store, amount in drawn.items():  # as it was, or passing rice to and fro would make it keep
                setattr(payee, store, (getattr(payee, store) or 0) + amount)
            board.book(payee.name, POINTS, points, why)
            board.report(payee.name, f"{team.name} has paid you {cost}.")
    return Done.PAID(cost=cost)


def _display(board: LiveBoard, team: Team, order: Show, points: int) -> None:
    was_lavish = is_lavish(board, team.name)
    board.world[Display].setdefault(Display(nation=team.name, turn=board.now)).points += points
    if is_lavish(board, team.name) and not was_lavish:
        board.book(team.name, PRESTIGE, board.rules.display_prestige, "display")
    display = with_article(order.expenditure)
    board.proclaim(Splendour(f"{team.name} has spent lavishly on {display}.", (team.name,), display))
