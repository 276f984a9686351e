"""The receipt: one lord's orders, judged against the start of the turn, in the order written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from sheetsgm.kit import Given, Outcome, Purse, Review, World, counted, listed
from .board import Board
from .cattle import allowance, investment, point_price, principality_bonus
from .orders import Bid, Conquer, Defend, Invest, RaiseGhoul
from .outcomes import Refused
from .rules import Rules
from .tables import Lord, Trait


@dataclass(eq=False, slots=True)
class Force:
    """All of one lord's orders with the same purpose and lordship."""

    lord: Lord
    lordship: str
    cattle: int = 0
    ghouls: int = 0
    led: bool = False
    orders: list[Given] = field(default_factory=list)


@dataclass(kw_only=True)
class Plan(Review):
    lord: Lord
    cattle: Purse
    ghouls: Purse
    forces: dict[tuple[type[Bid], str], Force] = field(default_factory=dict)
    raising: dict[str, list[Given]] = field(default_factory=dict)  # by lordship
    declaration: Given | None = None

    def all(self, kind: type[Bid]) -> list[Force]:
        return [self.forces[kind, name] for name in sorted([name for purpose, name in self.forces if purpose is kind])]

    def raised(self, lordship: str) -> int:
        return len(self.raising.get(lordship, ()))


def make_plan(board: Board, rules: Rules, nation: str, orders: Sequence[Given]) -> Plan:
    lord, outputs = board.lords[nation], [board.output[name] for name in board.realm(nation)]
    plan = Plan(lord=lord, cattle=Purse(allowance(rules, lord, outputs)), ghouls=Purse(lord.ghouls))
    judge = partial(_judge, board, rules, plan)
    unfed: dict[tuple[type[Bid], str], list[Given]] = defaultdict(list)
    for given in orders:
        is_legal = plan.attempt(given, judge)
        if not isinstance(bid := given.order, Bid):
            continue
        # A line that only adds Ghouls or the vampire may be written before the Cattle that it joins.
        if is_legal:
            if waiting := unfed.get((type(bid), bid.lordship)):
                waiting[:] = [earlier for earlier in waiting if not plan.attempt(earlier, judge)]
        elif not bid.cattle and plan.refusals[given].reason in (Refused.GHOULS_UNFED, Refused.VAMPIRE_UNFED):
            unfed[type(bid), bid.lordship].append(given)
    return plan


def _judge(board: Board, rules: Rules, plan: Plan, given: Given) -> Outcome | None:
    before, order = plan.cattle.left, given.order
    if isinstance(order, Bid):
        refusal = _out_of_reach(board, plan.lord, order) or _bid(board, rules, plan, given, order)
    elif isinstance(order, RaiseGhoul):
        refusal = _raise_ghoul(board, rules, plan, given, order.lordship)
    else:
        refusal = _declare(board, rules, plan, given)
    if before > (left := plan.cattle.left):
        plan.costs[given] = f"{before - left} Cattle, {left} left"
    return refusal


def _out_of_reach(board: Board, lord: Lord, bid: Bid) -> Outcome | None:
    is_own = board.owner[bid.lordship] == lord.name
    if not isinstance(bid, Conquer):
        return None if is_own else Refused.NOT_YOURS(lordship=bid.lordship)
    if is_own:
        return Refused.ALREADY_YOURS(lordship=bid.lordship)
    if board.origins(lord.name, bid.lordship):
        return None
    return (Refused.DEVASTATED if board.bordering(lord.name, bid.lordship) else Refused.NO_BORDER)(
        lordship=bid.lordship
    )


def _bid(board: Board, rules: Rules, plan: Plan, given: Given, bid: Bid) -> Outcome | None:
    lord = plan.lord
    force = plan.forces.get((type(bid), bid.lordship)) or Force(lord, bid.lordship)
    cattle = min(bid.cattle, plan.cattle.left or bid.cattle) if rules.pay_in_part else bid.cattle
    total = force.cattle + cattle
    if bid.ghouls and isinstance(bid, Invest):
        return Refused.GHOULS_CANNOT_INVEST()
    if bid.ghouls and total < rules.cattle_for_ghouls:
        return Refused.GHOULS_UNFED(needed=rules.cattle_for_ghouls)
    if bid.led and total < rules.cattle_for_vampire:
        return Refused.VAMPIRE_UNFED(needed=rules.cattle_for_vampire)
    if not (cattle or bid.ghouls or bid.led):
        return Refused.NO_CATTLE()
    if cattle > plan.cattle.left:
        return Refused.TOO_FEW_CATTLE(cost=cattle, left=plan.cattle.left)
    if bid.ghouls:
        plan.ghouls.require(bid.ghouls, Refused.TOO_FEW_GHOULS, needed=counted(bid.ghouls, "Ghoul"))
    if bid.led and (elsewhere := [other for other in plan.forces.values() if other.led and other is not force]):
        return Refused.VAMPIRE_BUSY(lordship=elsewhere[0].lordship)
    if total > rules.indecisive_limit and Trait.INDECISIVE in lord.traits:
        return Refused.INDECISIVE(limit=rules.indecisive_limit)
    if rules.refuse_waste and isinstance(bid, Invest) and (waste := _waste(board, rules, plan, bid.lordship, total)):
        return Refused.WASTEFUL(waste=waste, price=point_price(rules, lord), most=rules.most_output)
    force.cattle, force.ghouls, force.led = total, force.ghouls + bid.ghouls, force.led or bid.led
    force.orders.append(given)
    plan.forces[type(bid), bid.lordship] = force
    plan.cattle.pay(cattle)
    plan.ghouls.pay(bid.ghouls)
    return None


def _output_after_ghouls(board: Board, rules: Rules, plan: Plan, lordship: str) -> int:
    return board.output[lordship] - rules.ghoul_cost * plan.raised(lordship)


def _waste(board: Board, rules: Rules, plan: Plan, lordship: str, cattle: int) -> int:
    return investment(rules, plan.lord, _output_after_ghouls(board, rules, plan, lordship), cattle)[1]


def _raise_ghoul(board: Board, rules: Rules, plan: Plan, given: Given, lordship: str) -> Outcome | None:
    cost_now = rules.ghoul_cost * rules.ghouls_cost_at_once
    if board.owner[lordship] != plan.lord.name:
        return Refused.NOT_YOURS(lordship=lordship)
    if Trait.IMPOTENT in plan.lord.traits:
        return Refused.IMPOTENT()
    if plan.raised(lordship) >= rules.ghouls_per_lordship:
        return Refused.GHOUL_ALREADY_RAISED(lordship=lordship, limit=counted(rules.ghouls_per_lordship, "Ghoul"))
    if _output_after_ghouls(board, rules, plan, lordship) < max(1, rules.ghoul_cost):
        return Refused.NO_OUTPUT(lordship=lordship)
    plan.cattle.require(cost_now, Refused.TOO_FEW_CATTLE)
    plan.raising.setdefault(lordship, []).append(given)
    plan.cattle.pay(cost_now)
    return None


def _declare(board: Board, rules: Rules, plan: Plan, given: Given) -> Outcome | None:
    if plan.lord.principality or plan.declaration:
        return Refused.ALREADY_A_PRINCIPALITY()
    if (connected := board.most_connected(rules, plan.lord.name)) < rules.principality_size:
        return Refused.TOO_FEW_LORDSHIPS(needed=rules.principality_size, have=connected)
    plan.declaration = given
    plan.cattle.earn(principality_bonus(rules, plan.lord) * rules.principality_pays_at_once)
    return None


def can_declare(board: Board, rules: Rules, lord: Lord) -> bool:
    if lord.principality or len(board.realm(lord.name)) < rules.principality_size:
        return False
    return board.most_connected(rules, lord.name) >= rules.principality_size


def review(world: World, rules: Rules, nation: str, orders: Sequence[Given]) -> Review:
    board = Board(world)
    plan = make_plan(board, rules, nation, orders)
    left = f"{plan.cattle.left} Cattle and {counted(plan.ghouls.left, 'Ghoul')}"
    return Review(plan.refusals, plan.costs, left, list(_warnings(board, rules, plan)) if orders else [])


def _warnings(board: Board, rules: Rules, plan: Plan) -> Iterator[str]:
    for name in board.realm(plan.lord.name):
        if (Defend, name) not in plan.forces and (threats := board.threats(name)):
            yield f"{name} is undefended, and {listed(threats, 'or')} could walk in."
    for force in plan.all(Invest):
        if waste := _waste(board, rules, plan, force.lordship, force.cattle):
            price = point_price(rules, plan.lord)
            yield (
                f"{waste} of the Cattle invested in {force.lordship} is wasted: "
                f"a point costs {price}, and output stops at {rules.most_output}."
            )
    if plan.cattle.left and not rules.cattle_carries_over:
        yield f"{plan.cattle.left} Cattle is unspent, and does not carry over."
    if not plan.declaration and can_declare(board, rules, plan.lord):
        yield "You could declare a Principality."
