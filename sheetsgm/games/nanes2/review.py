"""The receipt: one nation's orders, judged phase by phase and in the order written, before any dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sheetsgm.kit import Given, Illegal, Order, Outcome, Purse, Review, World, counted
from .board import Board, in_credits
from .figures import in_play
from .money import price, upkeep
from .orders import Attack, BuyArmies, BuyFleets, Cancel, Diplomacy, Movement, Sign
from .outcomes import Refused
from .rules import Rules
from .tables import Power
from .units import Did, Step, Units


@dataclass(kw_only=True)
class Plan(Review):
    units: Units
    credits: Purse
    purchases: dict[Given, BuyArmies | BuyFleets] = field(default_factory=dict)
    steps: dict[Given, Step] = field(default_factory=dict)

    def add(self, given: Given, foreseen: Step | None = None) -> bool:
        """Whether it is legal, after those already added."""
        return self.attempt(given, partial(self._carry_out, foreseen))

    def _carry_out(self, foreseen: Step | None, given: Given) -> None:
        if isinstance(given.order, BuyArmies | BuyFleets):
            self._buy(given, given.order)
        else:
            assert isinstance(given.order, Movement)
            self.steps[given] = self.units.carry_out(given.order, foreseen)

    def _buy(self, given: Given, order: BuyArmies | BuyFleets) -> None:
        board, nation, place = self.units.board, self.units.nation, order.place
        if not order.count:
            raise Illegal(Refused.NO_UNITS())
        if isinstance(order, BuyArmies):
            if board.owner(place) != nation:
                raise Illegal(Refused.NOT_YOURS(place=place))
        elif place not in board.seas:
            raise Illegal(Refused.NOT_SEA(place=place))
        elif nation not in map(board.owner, board.neighbors[place]):
            raise Illegal(Refused.NO_COAST(place=place))
        self.credits.require(cost := price(board.rules, order), Refused.TOO_FEW_CREDITS)
        self.credits.pay(cost)
        self.purchases[given], self.costs[given] = order, f"{in_credits(cost)}, {self.credits.left} left"
        (self.units.armies if isinstance(order, BuyArmies) else self.units.fleets)[place][Did.BUILT] += order.count


def make_plan(
    board: Board,
    nation: str,
    orders: Sequence[Given],
    units: Units | None = None,
    foreseen: Mapping[Given, Step] | None = None,
) -> Plan:
    """Under the treaties now in force, unless `units` assumes others. `foreseen` is what the receipt took them for."""

    def phase(given: Given) -> int:
        # Whatever fleets do stays in the order written, since they act "in any order".
        by_land = isinstance(given.order, Attack) and given.order.origin not in board.seas
        return isinstance(given.order, Movement) + by_land

    units = units or Units(board, nation, board.partners(nation), board.may_pass_straits(nation))
    plan = Plan(units=units, credits=Purse(board.world[Power][nation].credits or 0))
    for given in sorted((given for given in orders if not isinstance(given.order, Diplomacy)), key=phase):
        plan.add(given, foreseen.get(given) if foreseen else None)
    return plan


def foresee(board: Board, nation: str, orders: Sequence[Given]) -> Plan:
    """As far as the nation itself can know: whatever it needs another's consent for is taken as given."""
    offers = board.treaties.of(nation)
    friends = board.partners(nation) | {treaty.partner for treaty in offers if treaty.nation == nation}
    suitors = {treaty.nation for treaty in offers}
    refusals = {}
    for given in orders:
        if isinstance(given.order, Diplomacy) and (refusal := _treat(board, nation, given.order, friends, suitors)):
            refusals[given] = refusal
    straits_open = board.may_pass_straits(nation) or board.gatekeeper is not None
    plan = make_plan(board, nation, orders, Units(board, nation, friends, straits_open))
    plan.refusals |= refusals
    return plan


def _treat(board: Board, nation: str, order: Diplomacy, friends: set[str], suitors: set[str]) -> Outcome | None:
    other = order.nation
    if not in_play(board.world, other):
        return Refused.NATION_IS_OUT(nation=other)
    if isinstance(order, Sign):
        if other in friends:
            return Refused.ALREADY_SIGNED(nation=other)
        friends.add(other)
    elif isinstance(order, Cancel):
        if other not in friends | suitors:
            return Refused.NO_ROP(nation=other)
        friends.discard(other)
        suitors.discard(other)
    elif board.gatekeeper != nation:
        return Refused.NOT_YOUR_STRAITS(place=board.rules.straits_province)
    return None


def review(world: World, rules: Rules, nation: str, orders: Sequence[Given]) -> Review:
    board = Board(world, rules)
    plan = foresee(board, nation, orders)
    unsigned = plan.units.friends - _certain(board, nation, [g.order for g in orders if g not in plan.refusals])
    risks = (risk for step in plan.steps.values() for risk in _risks(board, nation, step, unsigned))
    warnings = [*_money_warnings(board, plan), *risks]
    return Review(plan.refusals, plan.costs, in_credits(plan.credits.left), list(dict.fromkeys(warnings)))


def _money_warnings(board: Board, plan: Plan) -> list[str]:
    rules, nation, warnings = board.rules, plan.units.nation, []
    if plan.credits.left > rules.bank_limit:
        lost = plan.credits.left - rules.bank_limit
        unspent = counted(plan.credits.left, "unspent credit")
        warnings.append(f"{lost} of the {unspent} will be lost: the bank holds {rules.bank_limit}.")
    provinces = len(board.holdings(nation))
    units = board.units(nation)
    due = upkeep(rules, provinces, units + sum(purchase.count for purchase in plan.purchases.values()))
    if due > (means := min(plan.credits.left, rules.bank_limit) + provinces * rules.income):
        warnings.append(f"Upkeep would be {due} with only {means} to pay it, so units may be disbanded.")
    return warnings


def _certain(board: Board, nation: str, orders: Sequence[Order]) -> set[str]:
    """Those with whom the nation's own orders leave an ROP, if they order nothing themselves."""
    signed = {order.nation for order in orders if isinstance(order, Sign)}
    cancelled = {order.nation for order in orders if isinstance(order, Cancel)}
    if not board.rules.rop_needs_both:
        return board.partners(nation) | signed
    return (board.partners(nation) | {other for other in signed if board.treaties.made(other, nation)}) - cancelled


def _risks(board: Board, nation: str, step: Step, unsigned: set[str]) -> Iterator[str]:
    order, owner = step.order, board.owner(step.order.to)
    if board.crosses_straits(order.origin, order.to) and not board.may_pass_straits(nation):
        yield f'"{order}" will be refused unless {board.gatekeeper} grants you the Dardanelles this turn.'
    if step.is_assault and owner in board.partners(nation) and board.rules.attack_ends_rop:
        yield f'"{order}" ends your ROP with {owner}.'
    for host in (board.owner(order.origin), None if step.is_assault else owner):
        if host in unsigned:
            yield f'"{order}" will be refused unless {host} signs the ROP this turn.'
