"""One nation's orders: the allowance, the sequence in which they run, and a rehearsal that finds the refusals."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import partial
from typing import Any

from sheetsgm.kit import Given, Illegal, Order, Outcome, Review, Turn, World
from . import budget, conquest, diplomacy, fleets, leaders, levies, movement, raids, relations, slaves
from . import orders as o
from .board import Board
from .live_board import LiveBoard
from .outcomes import Refused
from .rules import Rules
from .tables import Invasion, Leader, Realm, Treaty

NATION, ACTIVE = "nation", "active"

_HANDLERS: dict[type[Order], Callable[[LiveBoard, str, Any], Outcome]] = {
    o.Move: movement.move,
    o.Attack: movement.attack,
    o.MoveWith: fleets.embark,
    o.Raid: raids.raid,
    o.Hire: levies.hire,
    o.Transfer: levies.transfer,
    o.Assign: levies.assign,
    o.Disband: levies.disband,
    o.Mission: diplomacy.undertake,
    o.HireLeader: leaders.hire,
    o.Retire: leaders.retire,
    o.PayUpkeep: budget.confirm_upkeep,
    o.SetBudget: budget.set_budget,
    o.Fortify: budget.fortify,
    o.Sign: relations.sign,
    o.Send: relations.send,
    o.Rumour: relations.spread,
    o.ResolveWith: relations.request,
    o.Note: relations.note,
    o.BuySlaves: slaves.buy,
    o.Loot: slaves.loot,
    o.Liberate: conquest.liberate,
}


_ALWAYS_FIRST = o.ResolveWith | o.Note
_FIRST_ON_BUDGET_DAY = o.HireLeader | o.Retire | o.Disband | o.PayUpkeep


class Stage(IntEnum):
    """Maintenance is paid after the first, so a short treasury cuts diplomacy, then hires, and old troops last."""

    OPENING = auto()
    HIRING = auto()
    DIPLOMATIC_BUDGET = auto()
    ORDERS = auto()


def stage_of(board: Board, given: Given) -> Stage:
    order = o.standard(given.order)
    if isinstance(order, _ALWAYS_FIRST):
        return Stage.OPENING
    if not board.is_budget_day(given.nation):
        return Stage.ORDERS
    if isinstance(order, _FIRST_ON_BUDGET_DAY):
        return Stage.OPENING
    if isinstance(order, o.Hire) or (isinstance(order, o.Garbled) and order.is_budgetary):
        return Stage.HIRING
    return Stage.DIPLOMATIC_BUDGET if isinstance(order, o.SetBudget) else Stage.ORDERS


def allowance(board: Board, nation: str) -> dict[str, int]:
    rules, controlled = board.rules, len(board.controlled(nation))
    return {NATION: rules.nation_orders, ACTIVE: rules.active_orders + controlled * rules.orders_for_control}


def slot_of(board: Board, given: Given) -> str | None:
    order = o.standard(given.order)
    if stage_of(board, given) is not Stage.ORDERS and not isinstance(order, o.Retire):
        return None
    return ACTIVE if isinstance(order, o.Active) or (isinstance(order, o.Garbled) and order.is_active) else NATION


def in_sequence(board: Board, orders: Sequence[Given], stage: Stage) -> list[Given]:
    """As written, except that passengers board before their fleet sails."""
    due = [given for given in orders if stage_of(board, given) is stage]
    for given in list(due):
        if isinstance(order := o.standard(given.order), o.MoveWith) and not order.owner:
            moves = (
                at
                for at, other in enumerate(due)
                if isinstance(move := o.standard(other.order), o.Move) and move.leader == order.admiral
            )
            if (sails := next(moves, len(due))) < due.index(given):
                due.insert(sails, due.pop(due.index(given)))
    return due


def carry_out(board: LiveBoard, given: Given, instead: Outcome | None = None) -> Outcome:
    """Raises Illegal. `instead` is the outcome of an invented order that the GM has accepted."""
    order, nation = o.standard(given.order), given.nation
    if isinstance(order, o.Garbled):
        raise Illegal(Refused.UNCLEAR(why=order.why))
    if not isinstance(order, o.Active):
        return instead or _HANDLERS[type(order)](board, nation, order)
    is_free = stage_of(board, given) is not Stage.ORDERS
    leader = leaders.check_command(board, nation, order, is_free=is_free)
    board.commands[leader.key] = given
    outcome = instead or _HANDLERS[type(order)](board, nation, order)
    if not is_free:
        board.busy.add(leader.key)
        leader.last_order = leader.last_order if leader.role else "" if instead else order.deed[:200]
    return outcome


def open_budget(board: LiveBoard, nation: str) -> None:
    """What a player's Budget Day does unasked, once leaders are hired and troops disbanded."""
    if board.realms[nation].players and board.is_budget_day(nation):
        if board.is_first_budget(nation):
            leaders.insist_on_one(board, nation)
        budget.pay_upkeep(board, nation)


def _over_the_allowance(board: Board, nation: str, orders: Sequence[Given]) -> dict[Given, Outcome]:
    realm = board.realms[nation]
    if realm.controller and not realm.players:
        return dict.fromkeys(orders, Refused.CONTROLLED(nation=nation, controller=realm.controller))
    limits, used, refusals = allowance(board, nation), Counter[str](), {}
    for given in orders:
        if kind := slot_of(board, given):
            used[kind] += 1
            if used[kind] > limits[kind]:
                refusals[given] = Refused.TOO_MANY(count=limits[kind], kind=kind)
    return refusals


def review(world: World, rules: Rules, nation: str, orders: Sequence[Given]) -> Review:
    board = LiveBoard(Turn.scratch(world, rules, Realm, Leader, Invasion, Treaty), rehearsal=True)
    realm, verdict = board.realms[nation], Review(_over_the_allowance(board, nation, orders))
    for stage in Stage:
        for given in (given for given in in_sequence(board, orders, stage) if given not in verdict.refusals):
            before = realm.money
            verdict.attempt(given, partial(carry_out, board))
            if realm.money < before:
                verdict.costs[given] = f"{before - realm.money} MU, leaving {realm.money}"
            board.expects_gains |= any(board.keeper(place) != nation for _, place in board.assaults)
        if stage is Stage.OPENING:
            open_budget(board, nation)
    if realm.players and board.is_budget_day(nation) and nation not in board.budgets:
        board.warnings.append("No diplomatic budget is set, so your Diplomatic Bonus is +0 for the year.")
    verdict.left, verdict.warnings = f"{realm.money} MU", board.warnings
    return verdict
