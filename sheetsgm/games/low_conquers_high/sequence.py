"""The sequence of play. Each phase is for all teams at once."""

from functools import partial

from sheetsgm.kit import Given, Turn
from . import almanac, conquest, diplomacy, discipline, fates, leaders, marching, messages, spending
from .events import Report
from .live_board import LiveBoard
from .orders import Join, Part
from .outcomes import Done
from .review import Plan
from .rules import Rules
from .scouting import Watch


def resolve(turn: Turn[Rules]) -> None:
    board = LiveBoard(turn)
    watch = Watch(board)
    plans = turn.judge(partial(Plan, board), (team.name for team in board.teams)).values()
    for name, errand in (pair for plan in plans for pair in plan.errands.of.items()):
        board.progress[name].errand = errand
    orders = [given for plan in plans for given in plan.accepted]
    diplomacy.note_choices(board, orders)
    pledges = diplomacy.negotiate(board, orders)
    discipline.calm_garrisons(board)
    spending.spend(board, orders)
    _regroup(board, [given for plan in plans for given in plan.errands.regroupings])
    marching.set_out(board)
    marching.march(board, watch)
    watch.look()
    conquest.assaults(board)
    marching.settle(board)
    leaders.hazards_of_age(board)
    discipline.mutinies(board)
    discipline.rest_and_loot(board)
    conquest.conquests(board)
    _make_camp(board, [given for plan in plans for given in plan.errands.meetings.values()])
    messages.communicate(board, orders)
    diplomacy.exchange_hostages(board, pledges, orders)
    leaders.regroup(board)
    watch.look()
    almanac.turn_the_page(board)
    fates.tell(board)
    watch.report()
    board.close_books()
    turn.events.sort(key=lambda told: told[1].reader if isinstance(told[1], Report) else "")


def _regroup(board: LiveBoard, orders: list[Given]) -> None:
    for given in orders:
        if isinstance(order := given.order, Part):
            board.people[order.who].follows = None
            board.turn.settle(given, Done.PARTED(place=board.people[order.who].location))
        elif isinstance(order, Join):
            board.turn.settle(given, marching.rendezvous(board, order))


def _make_camp(board: LiveBoard, meetings: list[Given]) -> None:
    for person in board.people:
        marching.bring_home(board, person)
    _regroup(board, meetings)
