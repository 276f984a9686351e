"""The sequence of play. All players' orders resolve at once."""

from functools import partial

from sheetsgm.kit import EVERYONE, Turn
from . import battle, vampires
from .board import Board
from .cattle import bonuses, investment, principality_bonus
from .conquest import conclude_siege, settle
from .events import Declared, Eliminated, Gift
from .figures import CATTLE, GHOULS
from .orders import Defend, Invest
from .outcomes import Done, Failed
from .review import Force, Plan, make_plan
from .rules import Rules
from .tables import Cult, Lord, Lordship


def resolve(turn: Turn[Rules]) -> None:
    board = Board(turn.world)
    plans = turn.judge(partial(make_plan, board, turn.rules), sorted(board.realms))
    for plan in plans.values():
        declare_principality(turn, plan)
        raise_ghouls(turn, plan)
        if turn.rules.invest_before_battles:
            invest(turn, plan)
    failed = battles_and_pillage(turn, board, plans)
    for plan in plans.values():
        if not turn.rules.invest_before_battles:
            invest(turn, plan)
        save_cattle(turn, plan)
    for force in failed:
        if force.led:
            vampires.toss_for_life(turn, force)
    holders = {lordship.owner for lordship in turn.world[Lordship]}
    for plan in plans.values():
        if plan.lord.name not in holders:
            eliminate(turn, plan.lord)
    llelith_gift(turn, {name for name, plan in plans.items() if plan.lord.cult is Cult.LLELITH and name in holders})


def declare_principality(turn: Turn[Rules], plan: Plan) -> None:
    if plan.declaration:
        plan.lord.principality = True
        bonus = principality_bonus(turn.rules, plan.lord)
        turn.settle(plan.declaration, Done.DECLARED())
        turn.tell(EVERYONE, Declared(plan.lord.name, bonus))
        turn.book(EVERYONE, plan.lord.name, CATTLE, bonus, "Principality")


def raise_ghouls(turn: Turn[Rules], plan: Plan) -> None:
    lord = plan.lord
    for name, orders in sorted(plan.raising.items()):
        cost = turn.rules.ghoul_cost * len(orders)
        turn.world[Lordship][name].cattle -= cost
        turn.book(EVERYONE, lord.name, CATTLE, -cost, f"Ghoul raised in {name}")
        turn.purse(lord.name, GHOULS).earn(len(orders), f"raised in {name}")
        for given in orders:
            turn.settle(given, Done.RAISED())
            turn.charge(given, CATTLE, turn.rules.ghoul_cost)


def invest(turn: Turn[Rules], plan: Plan) -> None:
    for force in plan.all(Invest):
        lordship = turn.world[Lordship][force.lordship]
        if lordship.owner != plan.lord.name:
            settle(turn, force, Failed.INVESTMENT_LOST(lordship=lordship.name))
            continue
        old = lordship.cattle
        points, wasted = investment(turn.rules, plan.lord, old, force.cattle)
        lordship.cattle += points
        waste = f" {wasted} Cattle is wasted." if wasted else ""
        reason = Done.INVESTED if points else Failed.WASTED
        settle(turn, force, reason(lordship=lordship.name, old=old, new=lordship.cattle, waste=waste))
        turn.book(EVERYONE, plan.lord.name, CATTLE, points, f"invested in {lordship.name}")


def battles_and_pillage(turn: Turn[Rules], board: Board, plans: dict[str, Plan]) -> list[Force]:
    sieges, called_off = battle.fight(turn, board, plans)
    for attack in called_off:
        settle(turn, attack, Failed.CALLED_OFF())
    besieged = {siege.lordship for siege in sieges}
    peace = Done.NOT_ATTACKED()
    for plan in plans.values():
        for defense in plan.all(Defend):
            if defense.lordship not in besieged:
                settle(turn, defense, peace)
    return [force for siege in sieges for force in conclude_siege(turn, siege)]


def save_cattle(turn: Turn[Rules], plan: Plan) -> None:
    if turn.rules.cattle_carries_over:
        turn.book(EVERYONE, plan.lord.name, CATTLE, plan.cattle.left - plan.lord.saved, "change in savings")
        plan.lord.saved = plan.cattle.left


def eliminate(turn: Turn[Rules], lord: Lord) -> None:
    turn.tell(EVERYONE, Eliminated(lord.name))
    turn.book(EVERYONE, lord.name, CATTLE, -sum(bonuses(turn.rules, lord).values()), "out of the game")
    lord.principality, lord.saved = False, 0


def llelith_gift(turn: Turn[Rules], worshippers: set[str]) -> None:
    for lordship in turn.world[Lordship] if worshippers and turn.rules.llelith_gift else ():
        if not lordship.cattle and (lordship.owner in worshippers or not turn.rules.gift_for_worshippers):
            lordship.cattle = turn.rules.llelith_gift
            turn.tell(EVERYONE, Gift(lordship.name, lordship.cattle))
            if lordship.owner:
                turn.book(EVERYONE, lordship.owner, CATTLE, lordship.cattle, f"Llelith's gift to {lordship.name}")
