"""Judging one lord's orders against the start of the turn, in the order written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sheetsgm.engine.game import Review
from sheetsgm.engine.outcomes import Outcome
from sheetsgm.engine.turn import Given
from sheetsgm.games.nosferatu.cattle import allowance, investment, point_price, principality_bonus
from sheetsgm.games.nosferatu.land import Land
from sheetsgm.games.nosferatu.orders import Bid, Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul, Refused
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Lord, Trait
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.world import World


@dataclass(eq=False, slots=True)
class Force:
    """All of one lord's orders with the same purpose and lordship."""

    lord: Lord
    lordship: str
    cattle: int = 0
    ghouls: int = 0
    led: bool = False
    orders: list[Given] = field(default_factory=list)


@dataclass
class Plan:
    lord: Lord
    cattle: int  # left to spend
    ghouls: int
    forces: dict[tuple[type[Bid], str], Force] = field(default_factory=dict)
    raising: dict[str, list[Given]] = field(default_factory=dict)  # by lordship
    declaration: Given | None = None
    refusals: dict[Given, Outcome] = field(default_factory=dict)
    spending: dict[Given, tuple[int, int]] = field(default_factory=dict)  # the Cattle spent, and left

    def all(self, kind: type[Bid]) -> list[Force]:
        return [self.forces[kind, name] for name in sorted([name for purpose, name in self.forces if purpose is kind])]

    def raised(self, lordship: str) -> int:
        return len(self.raising.get(lordship, ()))


def muster(land: Land, rules: Rules, lord: Lord, orders: Sequence[Given]) -> Plan:
    outputs = [land.output[name] for name in land.realm(lord.name)]
    plan = Plan(lord, allowance(rules, lord, outputs), lord.ghouls)
    unfed: dict[tuple[type[Bid], str], list[Given]] = defaultdict(list)
    for given in orders:
        refusal = _judge(land, rules, plan, given)
        if not (refusal or unfed) or not isinstance(bid := given.order, Bid):
            continue
        # A line that only adds Ghouls or the vampire may be written before the Cattle that it joins.
        if refusal and not bid.cattle and refusal.reason in (Refused.GHOULS_UNFED, Refused.VAMPIRE_UNFED):
            unfed[type(bid), bid.lordship].append(given)
        elif not refusal:
            waiting = unfed[type(bid), bid.lordship]
            waiting[:] = [earlier for earlier in waiting if _judge(land, rules, plan, earlier)]
    return plan


def _judge(land: Land, rules: Rules, plan: Plan, given: Given) -> Outcome | None:
    before, order = plan.cattle, given.order
    if isinstance(order, Bid):
        refusal = _out_of_reach(land, plan.lord, order) or _bid(land, rules, plan, given, order)
    elif isinstance(order, RaiseGhoul):
        refusal = _raise_ghoul(land, rules, plan, given, order.lordship)
    else:
        assert isinstance(order, DeclarePrincipality)
        refusal = _declare(land, rules, plan, given)
    if refusal:
        plan.refusals[given] = refusal
    else:
        plan.refusals.pop(given, None)
    if before > plan.cattle:
        plan.spending[given] = before - plan.cattle, plan.cattle
    return refusal


def _out_of_reach(land: Land, lord: Lord, bid: Bid) -> Outcome | None:
    is_own = land.owner[bid.lordship] == lord.name
    if not isinstance(bid, Conquer):
        return None if is_own else Refused.NOT_YOURS(lordship=bid.lordship)
    if is_own:
        return Refused.ALREADY_YOURS(lordship=bid.lordship)
    if land.origins(lord.name, bid.lordship):
        return None
    return (Refused.DEVASTATED if land.bordering(lord.name, bid.lordship) else Refused.NO_BORDER)(lordship=bid.lordship)


def _bid(land: Land, rules: Rules, plan: Plan, given: Given, bid: Bid) -> Outcome | None:
    lord = plan.lord
    force = plan.forces.get((type(bid), bid.lordship)) or Force(lord, bid.lordship)
    cattle = min(bid.cattle, plan.cattle or bid.cattle) if rules.pay_in_part else bid.cattle
    total = force.cattle + cattle
    if bid.ghouls and isinstance(bid, Invest):
        return Refused.GHOULS_CANNOT_INVEST()
    if bid.ghouls and total < rules.cattle_for_ghouls:
        return Refused.GHOULS_UNFED(needed=rules.cattle_for_ghouls)
    if bid.led and total < rules.cattle_for_vampire:
        return Refused.VAMPIRE_UNFED(needed=rules.cattle_for_vampire)
    if not (cattle or bid.ghouls or bid.led):
        return Refused.NO_CATTLE()
    if cattle > plan.cattle:
        return Refused.TOO_FEW_CATTLE(needed=cattle, left=plan.cattle)
    if bid.ghouls > plan.ghouls:
        return Refused.TOO_FEW_GHOULS(needed=counted(bid.ghouls, "Ghoul"), left=plan.ghouls)
    if bid.led and (elsewhere := [other for other in plan.forces.values() if other.led and other is not force]):
        return Refused.VAMPIRE_BUSY(lordship=elsewhere[0].lordship)
    if total > rules.indecisive_limit and Trait.INDECISIVE in lord.traits:
        return Refused.INDECISIVE(limit=rules.indecisive_limit)
    if isinstance(bid, Invest) and rules.refuse_waste and (waste := _waste(land, rules, plan, bid.lordship, total)):
        return Refused.WASTEFUL(waste=waste, price=point_price(rules, lord), most=rules.most_output)
    force.cattle, force.ghouls, force.led = total, force.ghouls + bid.ghouls, force.led or bid.led
    force.orders.append(given)
    plan.forces[type(bid), bid.lordship] = force
    plan.cattle, plan.ghouls = plan.cattle - cattle, plan.ghouls - bid.ghouls
    return None


def _output_after_ghouls(land: Land, rules: Rules, plan: Plan, lordship: str) -> int:
    return land.output[lordship] - rules.ghoul_cost * plan.raised(lordship)


def _waste(land: Land, rules: Rules, plan: Plan, lordship: str, cattle: int) -> int:
    return investment(rules, plan.lord, _output_after_ghouls(land, rules, plan, lordship), cattle)[1]


def _raise_ghoul(land: Land, rules: Rules, plan: Plan, given: Given, lordship: str) -> Outcome | None:
    cost_now = rules.ghoul_cost * rules.ghouls_cost_at_once
    if land.owner[lordship] != plan.lord.name:
        return Refused.NOT_YOURS(lordship=lordship)
    if Trait.IMPOTENT in plan.lord.traits:
        return Refused.IMPOTENT()
    if plan.raised(lordship) >= rules.ghouls_per_lordship:
        return Refused.GHOUL_ALREADY_RAISED(lordship=lordship, limit=counted(rules.ghouls_per_lordship, "Ghoul"))
    if _output_after_ghouls(land, rules, plan, lordship) < max(1, rules.ghoul_cost):
        return Refused.NO_OUTPUT(lordship=lordship)
    if cost_now > plan.cattle:
        return Refused.TOO_FEW_CATTLE(needed=cost_now, left=plan.cattle)
    plan.raising.setdefault(lordship, []).append(given)
    plan.cattle -= cost_now
    return None


def _declare(land: Land, rules: Rules, plan: Plan, given: Given) -> Outcome | None:
    if plan.lord.principality or plan.declaration:
        return Refused.ALREADY_A_PRINCIPALITY()
    if (connected := land.most_connected(rules, plan.lord.name)) < rules.principality_size:
        return Refused.TOO_FEW_LORDSHIPS(needed=rules.principality_size, have=connected)
    plan.declaration = given
    plan.cattle += principality_bonus(rules, plan.lord) * rules.principality_pays_at_once
    return None


def can_declare(land: Land, rules: Rules, lord: Lord) -> bool:
    if lord.principality or len(land.realm(lord.name)) < rules.principality_size:
        return False
    return land.most_connected(rules, lord.name) >= rules.principality_size


def review(world: World, rules: Rules, nation: str, orders: Sequence[Given]) -> Review:
    land = Land(world)
    plan = muster(land, rules, world[Lord][nation], orders)
    costs = {given: f"{spent} Cattle, {left} left" for given, (spent, left) in plan.spending.items()}
    left = f"{plan.cattle} Cattle and {counted(plan.ghouls, 'Ghoul')}"
    return Review(plan.refusals, costs, left, list(_warnings(land, rules, plan)) if orders else [])


def _warnings(land: Land, rules: Rules, plan: Plan) -> Iterator[str]:
    for name in land.realm(plan.lord.name):
        if (Defend, name) not in plan.forces and (threats := land.threats(name)):
            yield f"{name} is undefended, and {listed(threats, 'or')} could walk in."
    for force in plan.all(Invest):
        if waste := _waste(land, rules, plan, force.lordship, force.cattle):
            price = point_price(rules, plan.lord)
            yield (
                f"{waste} of the Cattle invested in {force.lordship} is wasted: "
                f"a point costs {price}, and output stops at {rules.most_output}."
            )
    if plan.cattle and not rules.cattle_carries_over:
        yield f"{plan.cattle} Cattle is unspent, and does not carry over."
    if not plan.declaration and can_declare(land, rules, plan.lord):
        yield "You could declare a Principality."
