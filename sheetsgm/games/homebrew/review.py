"""Judging one nation's orders. Each sees the start of the turn, less what the earlier ones cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal

from sheetsgm.kit import Given, HouseRules, Illegal, Order, Review, World, fold, formulas, listed
from sheetsgm.kit.formulas import Frame, Ref, Stat, State
from .costs import Payment
from .english import so_many
from .offers import obstacle_to
from .orders import Act
from .outcomes import Refused
from .rulebook import Action, Rulebook
from .tables import Underway
from .underway import is_meant, offers_to

_MOST_AFFORDABLE = 10**9


@dataclass(frozen=True)
class Quote:
    """A legal order, with its price."""

    action: Action
    row: Ref  # in the action's orders
    payments: list[Payment]
    partner: Ref | None


@dataclass
class Judged(Review):
    quotes: dict[Given, Quote] = field(default_factory=dict)
    offers: dict[Given, Underway] = field(default_factory=dict)  # that are accepted, of those from last turn


class Tally:
    """A nation's orders so far."""

    def __init__(self, world: World, rules: HouseRules, nation: str) -> None:
        self.state, self.book, self.nation = State.of(world, rules), Rulebook.of(world, rules), nation
        self.left: dict[tuple[Ref, Stat], Decimal] = {}
        self._taken: dict[Action, list[Ref]] = defaultdict(list)
        self._names: Counter[str] = Counter()
        for tab in (action.orders.name for action in self.book.actions.values()):
            if self.state.rows(tab):  # everybody's, from the turn that has just been played
                self.state.set_orders(tab, [])

    def action_of(self, order: Order) -> Action | None:
        return self.book.actions.get(fold(order.action)) if isinstance(order, Act) else None

    def frame(self, action: Action, act: Act) -> Frame:
        """An order's name labels its dice, so no other order may change it."""
        name = f"{self.nation}: {act.wording[:100]}"
        row = Ref(action.orders.name, f"{name} ({self._names[fold(name)] + 1})" if self._names[fold(name)] else name)
        self.state.slots[row] = act.columns(self.nation)
        return self.state.frame_of(row)

    def quote(self, action: Action, act: Act) -> Quote:
        """Raises Illegal."""
        for slot in action.phrasing.slots.values():
            if slot.is_amount and act.slots[slot.name] == 0:
                raise Illegal(Refused.NO_AMOUNT(slot=slot.name))
        frame = self.frame(action, act)
        if unmet := formulas.first_unmet(action.only_if, frame):
            raise Illegal(Refused.NOT_ALLOWED(why=unmet.why_not(frame)))
        if action.most and len(self._taken[action]) + 1 > (most := action.most(frame)):
            raise Illegal(Refused.TOO_MANY(most=int(most) if most >= 1 else "none"))
        partner = action.agreed_by(frame) if action.agreed_by else None
        if action.agreed_by and partner in (None, frame.me):
            raise Illegal(Refused.NO_PARTNER())
        assert frame.this
        return Quote(action, frame.this, self._payments(action, frame), partner)

    def _payments(self, action: Action, frame: Frame) -> list[Payment]:
        payments: list[Payment] = []
        for cost in action.costs:
            if not (choices := [due for choice in cost.choices if (due := choice.due(frame))]):
                raise Illegal(Refused.NO_PURSE())
            totals = [
                replace(due, amount=due.amount + sum(p.amount for p in payments if p.cell == due.cell))
                for due in choices
            ]
            within = (
                due
                for due, total in zip(choices, totals, strict=True)
                if not due.amount or total.amount <= due.spare(self.state)
            )
            if (paid := next(within, None)) is None:
                spare = (replace(due, amount=due.spare(self.state)) for due in choices)
                raise Illegal(Refused.TOO_DEAR(cost=listed(totals, "or"), left=listed(spare)))
            payments += [paid] if paid.amount else []
        return payments

    def take(self, act: Act, quote: Quote) -> None:
        self._names[fold(f"{self.nation}: {act.wording[:100]}")] += 1
        self._taken[quote.action].append(quote.row)
        self.state.set_orders(quote.row.tab, self._taken[quote.action])
        for payment in quote.payments:
            held = self.state.value(payment.row, payment.stat)
            assert isinstance(held, Decimal)
            self.left[payment.cell] = held - payment.amount
            self.state.assume(self.left)

    def take_if_legal(self, order: Order) -> None:
        if isinstance(order, Act) and (action := self.action_of(order)):
            with suppress(Illegal):
                self.take(order, self.quote(action, order))

    def affordable(self, action: Action, act: Act, slot: str) -> int | None:
        """The most for that slot that the first of its costs allows. None if that does not depend on the slot."""

        def is_affordable(amount: int) -> bool:
            due = action.costs[0].due(self.frame(action, replace(act, slots={**act.slots, slot: Decimal(amount)})))
            return due is not None and due.amount <= due.spare(self.state)

        if not action.costs or all(read.stat.name != slot for read in action.costs[0].amount.reads):
            return None
        low, high = 0, 1
        while is_affordable(high):
            if (low := high) > _MOST_AFFORDABLE:
                return None
            high *= 2
        while high - low > 1:
            low, high = (middle, high) if is_affordable(middle := (low + high) // 2) else (low, middle)
        return low

    def close(self) -> None:
        self.state.assume({})
        for action in self._taken:
            self.state.set_orders(action.orders.name, [])


@contextmanager
def tally(world: World, rules: HouseRules, nation: str) -> Iterator[Tally]:
    """Meanwhile, formulas see the world as that nation's orders leave it."""
    so_far = Tally(world, rules, nation)
    try:
        yield so_far
    finally:
        so_far.close()


def review(world: World, rules: HouseRules, nation: str, orders: Sequence[Given]) -> Judged:
    judged = Judged()
    with tally(world, rules, nation) as so_far:
        offers = offers_to(so_far.state, nation) if so_far.book.accepting else []

        def judge(given: Given) -> None:
            act = given.order
            assert isinstance(act, Act)
            if not (action := so_far.action_of(act)):
                return _accept(given, act, offers, judged)
            so_far.take(act, quote := judged.quotes.setdefault(given, so_far.quote(action, act)))
            costs = (f"{paid} ({paid.stat.kind.show(so_far.left[paid.cell])} left)" for paid in quote.payments)
            judged.costs |= {given: listed(costs)} if quote.payments else {}
            return None

        for given in orders:
            judged.attempt(given, judge)
        own = {stat: value for (row, stat), value in so_far.left.items() if row == ("Nations", nation)}
        judged.left = listed(so_many(stat.kind.show(value), stat.name) for stat, value in own.items())
    judged.warnings += [
        f'{offer.nation} offers "{offer.order}". It lapses unless you accept it now.'
        for offer in offers
        if not obstacle_to(so_far.state, so_far.book, offer)
    ]
    return judged


def _accept(given: Given, act: Act, offers: list[Underway], judged: Judged) -> None:
    """An offer of this same turn is not known yet, so only the turn can tell whether there is one."""
    fitting = [offer for offer in offers if is_meant(act, offer.nation, offer.action, offer.number)]
    if (nations := list(dict.fromkeys(offer.nation for offer in fitting)))[1:]:
        raise Illegal(Refused.WHICH_OFFER(nations=listed(nations), first=nations[0]))
    if fitting:
        offers.remove(offer := judged.offers.setdefault(given, fitting[0]))
        judged.warnings.append(f'You accept "{offer.order}", from {offer.nation}.')
    elif act.slots["offer"] or act.slots["nation"] == ("Nations", given.nation):
        raise Illegal(Refused.NO_OFFER())
    else:
        judged.warnings.append(f'"{act}" has no offer waiting. It takes one that is made in this turn, unseen.')
