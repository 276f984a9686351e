"""A turn: budget actions, random events, each nation's orders, what is left to fight, and the Varna Times."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from sheetsgm.kit import Given, Illegal, Outcome, Question, Turn, fold, tidy
from . import budget, conquest, diplomacy, fleets, leaders, random_events, review, times
from .live_board import Assault, LiveBoard
from .orders import Assign, Attack, Hire, Invention, Move, MoveWith, Retire, Transfer, standard
from .outcomes import Done, Failed
from .review import Stage
from .rules import Rules, opens_a_year
from .tables import Precedent

_VERDICT = re.compile(r"\W*(?:(yes|y|accept(?:ed)?|allow(?:ed)?|ok|true)|no|n|reject(?:ed)?|refused?|false)\b", re.I)


def resolve(turn: Turn[Rules]) -> None:
    board = LiveBoard(turn)
    senders = turn.judge(partial(review.review, turn.world, turn.rules))
    acting = (realm.name for realm in board.realms if realm.name in senders or (realm.players and realm.is_open))
    orders = {nation: [given for given in turn.open_orders() if given.nation == nation] for nation in acting}
    accepted = _inventions(turn, [given for own in orders.values() for given in own])
    nations = _in_turn(board, orders)
    for nation in nations:
        _budget_actions(board, nation, orders[nation], accepted)
    random_events.roll_events(board)
    queue = [given for nation in nations for given in review.in_sequence(board, orders[nation], Stage.ORDERS)]
    for done, given in enumerate(queue, 1):
        _run(board, given, accepted)
        if board.assaults:
            conquest.fight_due(board, _bound_for(board, queue[done:]))
    conquest.end_turn(board)
    fleets.trade(board)
    leaders.end_turn(board)
    times.print_edition(board)
    if opens_a_year(turn.number + 1, turn.rules):
        budget.budget_day(board)


def _inventions(turn: Turn[Rules], orders: Iterable[Given]) -> dict[Given, Outcome]:
    accepted = {}
    for given in orders:
        if isinstance(order := given.order, Invention):
            text = f'New order: "{order.text}". Answer yes, with what comes of it, or no for "{order.fallback}".'
            if (answer := turn.ask(question := Question(given.nation, text))) is None:
                continue
            if not (verdict := _VERDICT.match(answer)):
                turn.object_to(question, 'start the answer with "yes" or "no".')
            elif verdict[1]:
                accepted[given] = Done.ACCEPTED(answer=answer)
                name = tidy(order.text[:200])
                if fold(name) not in (fold(row.text) for row in turn.world[Precedent]):
                    turn.world[Precedent].add(Precedent(text=name, ruling=answer))
    turn.wait_for_answers()
    return accepted


def _in_turn(board: LiveBoard, orders: Mapping[str, Sequence[Given]]) -> list[str]:
    """A nation that boards a friend's fleet acts before it can sail."""

    def place(nation: str) -> tuple[bool, int, str]:
        chosen = board.realms[nation].sequence
        return chosen is None, board.roll(f"Sequence: {nation}", 1000) if chosen is None else chosen, nation

    nations = sorted(orders, key=place)
    for nation in list(nations):
        boardings = [order for given in orders[nation] if isinstance(order := standard(given.order), MoveWith)]
        hosts = {nation, *(order.owner for order in boardings)}
        first = next(at for at, name in enumerate(nations) if name in hosts)
        nations.insert(first, nations.pop(nations.index(nation)))
    return nations


def _budget_actions(board: LiveBoard, nation: str, orders: Sequence[Given], accepted: Mapping[Given, Outcome]) -> None:
    for stage in (Stage.OPENING, Stage.HIRING, Stage.DIPLOMATIC_BUDGET):
        for given in review.in_sequence(board, orders, stage):
            _run(board, given, accepted)
        if stage is Stage.OPENING:
            review.open_budget(board, nation)
    realm = board.realms[nation]
    if realm.players and board.is_first_budget(nation) and fold(nation) == fold(board.rules.merchant_nation):
        diplomacy.open_markets(board, nation)


def _run(board: LiveBoard, given: Given, accepted: Mapping[Given, Outcome]) -> None:
    try:
        with board.turn.charging(given):
            outcome = review.carry_out(board, given, accepted.get(given))
    except Illegal as illegal:
        outcome = Failed.OVERTAKEN(why=illegal.outcome)
    board.turn.settle(given, outcome)


def _bound_for(board: LiveBoard, orders: Iterable[Given]) -> set[Assault]:
    """The places to which these orders may yet bring regiments. A lone leader, or empty ships, hold up no battle."""
    bound: set[Assault] = set()
    armies = {(leader.nation, fold(leader.name)): leader for leader in board.leaders() if board.has_regiments(leader)}
    manned = {key for key, leader in armies.items() if not board.is_spent(leader)}
    manned |= {fleet for fleet, aboard in board.passengers.items() if board.regiments(*aboard)}
    for given in orders:
        nation = given.nation
        match standard(given.order):
            case Assign(name=name) | Hire(leader=name):
                manned.add((nation, fold(name)))
            case Transfer(leader=name, receiver=receiver) if (nation, fold(name)) in manned:
                manned.add((nation, fold(receiver)))
            case MoveWith(leader=name, admiral=admiral, owner=owner) if (nation, fold(name)) in manned:
                manned.add((owner or nation, fold(admiral)))
            case Retire(name=name) if (nation, fold(name)) in manned and (old := armies.get((nation, fold(name)))):
                manned |= {(nation, fold(heir.name)) for heir in board.leaders(nation, old.location)}
            case Attack(leader=name, target=place) | Move(leader=name, path=(*_, place)):
                bound.update([Assault(nation, place)] if (nation, fold(name)) in manned else [])
    return bound
