"""The sequence of play. All players' orders resolve at once."""

from collections import defaultdict

from sheetsgm.engine.events import EVERYONE
from sheetsgm.engine.turn import Turn
from sheetsgm.games.nosferatu import combat, vampires
from sheetsgm.games.nosferatu.cattle import CATTLE, GHOULS, bonuses, in_play, investment, principality_bonus
from sheetsgm.games.nosferatu.checks import claim
from sheetsgm.games.nosferatu.conquest import conclude_siege, settle
from sheetsgm.games.nosferatu.events import Declared, Eliminated, Gift
from sheetsgm.games.nosferatu.land import Land
from sheetsgm.games.nosferatu.muster import Force, Plan, muster
from sheetsgm.games.nosferatu.orders import Defend, Done, Failed, Invest
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Cult, Lord, Lordship


def set_up(turn: Turn[Rules]) -> None:
    for lord in turn.world[Lord]:
        if lord.cv is None:
            if lordship := claim(turn.world, lord):
                lordship.owner = lord.name
            vampires.roll_cv(turn, lord, f"{lord.name}: CV")


def resolve(turn: Turn[Rules]) -> None:
    land = Land(turn.world)
    plans = judge_orders(turn, land)
    for plan in plans.values():
        declare_principality(turn, plan)
        raise_ghouls(turn, plan)
        if turn.rules.invest_before_battles:
            invest(turn, plan)
    failed = battles_and_pillage(turn, land, plans)
    for plan in plans.values():
        if not turn.rules.invest_before_battles:
            invest(turn, plan)
        save_cattle(turn, plan)
    for force in failed:
        if force.led:
            vampires.toss_for_life(turn, force)
    for plan in plans.values():
        eliminate(turn, plan.lord)
    llelith_gift(turn)


def judge_orders(turn: Turn[Rules], land: Land) -> dict[str, Plan]:
    orders = defaultdict(list)
    for given in turn.orders:
        orders[given.nation].append(given)
    holders = set(land.owner.values())
    lords = (lord for lord in turn.world[Lord] if lord.name in holders)
    plans = {lord.name: muster(land, turn.rules, lord, orders[lord.name]) for lord in lords}
    for plan in plans.values():
        for given, refusal in plan.refusals.items():
            turn.settle(given, refusal)
    return plans


def declare_principality(turn: Turn[Rules], plan: Plan) -> None:
    if plan.declaration:
        plan.lord.principality = True
        bonus = principality_bonus(turn.rules, plan.lord)
        turn.settle(plan.declaration, Done.DECLARED())
        turn.tell(EVERYONE, Declared(plan.lord.name, bonus))
        turn.book(EVERYONE, plan.lord.name, CATTLE, bonus, "Principality")


def raise_ghouls(turn: Turn[Rules], plan: Plan) -> None:
    for given, name in sorted(plan.raising, key=lambda raising: raising[1]):
        turn.world[Lordship][name].cattle -= turn.rules.ghoul_cost
        plan.lord.ghouls += 1
        turn.settle(given, Done.RAISED())
        turn.book(EVERYONE, plan.lord.name, CATTLE, -turn.rules.ghoul_cost, f"Ghoul raised in {name}")
        turn.book(EVERYONE, plan.lord.name, GHOULS, 1, f"raised in {name}")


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


def battles_and_pillage(turn: Turn[Rules], land: Land, plans: dict[str, Plan]) -> list[Force]:
    sieges, called_off = combat.fight(turn, land, plans)
    for attack in called_off:
        settle(turn, attack, Failed.CALLED_OFF())
    besieged = {siege.lordship for siege in sieges}
    for defense in (force for plan in plans.values() for force in plan.all(Defend) if force.lordship not in besieged):
        settle(turn, defense, Done.NOT_ATTACKED())
    return [force for siege in sieges for force in conclude_siege(turn, siege)]


def save_cattle(turn: Turn[Rules], plan: Plan) -> None:
    if turn.rules.cattle_carries_over:
        turn.book(EVERYONE, plan.lord.name, CATTLE, plan.cattle - plan.lord.saved, "change in savings")
        plan.lord.saved = plan.cattle


def eliminate(turn: Turn[Rules], lord: Lord) -> None:
    if not in_play(turn.world, lord.name):
        turn.tell(EVERYONE, Eliminated(lord.name))
        turn.book(EVERYONE, lord.name, CATTLE, -sum(bonuses(turn.rules, lord).values()), "out of the game")
        lord.principality, lord.saved = False, 0


def llelith_gift(turn: Turn[Rules]) -> None:
    worshippers = {
        lord.name for lord in turn.world[Lord] if lord.cult is Cult.LLELITH and in_play(turn.world, lord.name)
    }
    for lordship in turn.world[Lordship] if worshippers and turn.rules.llelith_gift else ():
        if not lordship.cattle and (lordship.owner in worshippers or not turn.rules.gift_for_worshippers):
            lordship.cattle = turn.rules.llelith_gift
            turn.tell(EVERYONE, Gift(lordship.name, lordship.cattle))
            if lordship.owner:
                turn.book(EVERYONE, lordship.owner, CATTLE, lordship.cattle, f"Llelith's gift to {lordship.name}")
