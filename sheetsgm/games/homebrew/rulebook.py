"""Actions, Sequence and Events, compiled. Its mistakes are kept in its context, for `checks`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from sheetsgm.kit import HouseRules, World, fold, formulas, nearest, quoted
from sheetsgm.kit.formulas import Card, Condition, Context, Effect, Formula, Mistake, Read, Stat, State, Tab, spelt
from .costs import Cost, read_costs
from .kinds import NATION, NUMBER, TEXT
from .tables import RULE_TABS, ActionRow, EventRow, StepRow
from .wordings import Phrasing, accepting, read_wordings

_NO_DICE = "cannot be rolled here, since a receipt has to be exact. Roll it under Effects."


@dataclass(frozen=True, eq=False)
class Action:
    row: ActionRow
    phrasing: Phrasing
    orders: Tab
    only_if: list[Condition]
    costs: list[Cost]
    most: Formula | None
    delay: Formula | None
    agreed_by: Formula | None
    effects: Effect
    bots: Formula | None
    bots_say: list[Formula]  # in a slot for a text

    @property
    def name(self) -> str:
        return self.row.name

    @cached_property
    def is_lent(self) -> bool:
        """Whether its cost comes straight back, and only keeps other orders from using the same."""
        return [fold(line).rstrip(".") for line in formulas.lines_of(self.row.effects)[:1]] == ["refund"]

    @property
    def every_cost(self) -> list[Cost]:
        return [choice for cost in self.costs for choice in cost.choices]

    @property
    def purses(self) -> set[Stat]:
        return {stat for cost in self.every_cost if cost.purse.expr.place for stat in cost.purse.expr.place.stats}

    def on_the_receipt(self) -> Iterator[tuple[str, frozenset[Read]]]:
        """What it reads before the turn, under each header."""
        for condition in self.only_if:
            yield "Only if", condition.test.reads | (condition.reason.reads if condition.reason else frozenset())
        yield from (("Costs", cost.amount.reads | cost.purse.reads) for cost in self.every_cost)
        cells = (("Most a turn", self.most), ("Agreed by", self.agreed_by))
        yield from ((header, formula.reads) for header, formula in cells if formula)


@dataclass(frozen=True)
class Step:
    row: StepRow
    action: Action | None
    rows: Formula | None  # None: once, or the action's orders
    highest_first: Formula | None
    only_if: list[Condition]
    effects: Effect


class Rulebook:
    def __init__(self, world: World, state: State) -> None:
        self.catalog, rows = state.catalog, list(world[ActionRow])
        bare = Context(self.catalog)
        phrasings = [read_wordings(row.name, row.wordings, bare.scope(), row.at("Players write")) for row in rows]
        tables = [phrasing.table(row.seen_by) for row, phrasing in zip(rows, phrasings, strict=True)]
        self.context = Context(self.catalog, {spelt(t.name): t for t in tables}, _decks(world), mistakes=bare.mistakes)
        actions = map(self._action, rows, phrasings, tables)
        self.actions = {fold(action.name): action for action in actions}
        self.steps = [step for row in _by_place(list(world[StepRow])) if (step := self._step(row))]
        for name in self.context.decks.keys() - {name for name, _, _ in self.context.drawn}:
            formulas.check_deck(name, self.context.scope(self.catalog.tabs["Nations"]))  # a ruling may draw from it

    @staticmethod
    def of(world: World, rules: HouseRules) -> "Rulebook":
        state, book = State.of(world, rules), world.memo.get(Rulebook)
        if not isinstance(book, Rulebook) or book.catalog is not state.catalog:
            written = tuple(tuple(tuple(row) for row in world[model]) for model in RULE_TABS)
            if written not in state.catalog.compiled:
                state.catalog.compiled[written] = Rulebook(world, state)
            book = world.memo[Rulebook] = state.catalog.compiled[written]
        assert isinstance(book, Rulebook)
        return book

    @cached_property
    def for_rulings(self) -> Context:
        return replace(self.context, is_ruling=True, mistakes=[], drawn={})

    @cached_property
    def accepting(self) -> Phrasing | None:
        offers = [action.phrasing for action in self.actions.values() if action.row.agreed_by]
        return accepting(offers) if offers else None

    @cached_property
    def contests(self) -> set[Action]:
        """The actions whose orders are read by a step in which provinces can change hands."""
        read = {stat.tab for stat in self._read_in_wars}
        return {action for action in self.actions.values() if action.orders.name in read}

    @cached_property
    def fortifications(self) -> set[Action]:
        """The actions that change something about a province that such a step reads."""
        owner = self.catalog.tabs["Provinces"].owner
        walls = {stat for stat in self._read_in_wars if stat.tab == "Provinces" and stat != owner}
        return {action for action in self.actions.values() if not walls.isdisjoint(action.effects.writes)}

    @cached_property
    def _read_in_wars(self) -> set[Stat]:
        wars = (step for step in self.steps if self.catalog.tabs["Provinces"].owner in step.effects.writes)
        return {read.stat for step in wars for read in step.effects.reads}

    @property
    def phrasings(self) -> list[Phrasing]:
        return [*(action.phrasing for action in self.actions.values()), *filter(None, [self.accepting])]

    def _action(self, row: ActionRow, phrasing: Phrasing, orders: Tab) -> Action:
        in_play = self.context.scope(orders)
        # A receipt's tables of orders hold only the nation's own.
        receipt = replace(in_play, no_dice=_NO_DICE).knowing(frozenset(self.context.orders))
        only_if, receipt = formulas.conditions(row.only_if, receipt, row.at("Only if"))
        in_play = in_play.knowing(receipt.mine.difference(self.context.orders))
        bots = [line.strip() for line in row.bots.splitlines()]
        texts = [line for line in bots if re.fullmatch('["“][^"“”]*["”]', line)]
        return Action(
            row,
            phrasing,
            orders,
            only_if,
            read_costs(row.costs, receipt, row.at("Costs")),
            formulas.cell_formula(row.most, receipt, NUMBER, row.at("Most a turn")),
            formulas.cell_formula(row.delay, in_play, NUMBER, row.at("Takes turns")),
            formulas.cell_formula(row.agreed_by, receipt, NATION, row.at("Agreed by")),
            formulas.effects(row.effects, in_play, row.at("Effects")),
            formulas.cell_formula(
                "\n".join(line for line in bots if line not in texts), receipt, NUMBER, row.at("Bots")
            ),
            [
                said
                for line in texts
                if (said := formulas.cell_formula(line, self.context.scope(no_dice=_NO_DICE), TEXT, row.at("Bots")))
            ],
        )

    def _step(self, row: StepRow) -> Step | None:
        action, rows, scope = self.actions.get(fold(row.name)), None, self.context.scope(has_me=False)
        each = " ".join(row.for_each.split())
        with formulas.noting(scope, row.at("Step")):
            if not action and not row.effects and (like := nearest(row.name, (a.name for a in self.actions.values()))):
                raise Mistake(f'{quoted(row.name)} has no Effects, and no action has that name. Did you mean "{like}"?')
        with formulas.noting(scope, row.at("For each")):
            if action:
                if spelt(each) not in ("", "order", "orders", spelt(action.orders.name), "nation", "nations"):
                    cure = "Clear this, or give the step a name of its own."
                    raise Mistake(f"a step called {action.name} carries out the orders of that action. {cure}")
                scope = self.context.scope(action.orders)
            elif fold(each) != "once":
                each = each.removeprefix("each ").removeprefix("every ")
                rows = formulas.rows_formula(each or "Nations", scope, row.at("For each"))
                scope = self.context.scope(tab := scope.tab(rows.kind.tab), has_me=tab.owner is not None)
                scope = scope.calling_this(rows.expr.alias)
            only_if, knowing = formulas.conditions(row.only_if, scope, row.at("Only if"))
            first = formulas.cell_formula(row.highest_first, scope, NUMBER, row.at("Highest first"))
            return Step(row, action, rows, first, only_if, formulas.effects(row.effects, knowing, row.at("Effects")))
        return None


def _decks(world: World) -> dict[str, list[Card]]:
    names: dict[str, str] = {}
    decks = defaultdict(list)
    for row in world[EventRow]:
        card = Card(row.tab, row.key, row.name, row.weight, row.only_if, row.effects)
        decks[names.setdefault(spelt(row.deck), row.deck)].append(card)
    return dict(decks)


def _by_place(rows: list[StepRow]) -> list[StepRow]:
    """One without a Place stays after the row above it."""
    places, last = {}, Decimal("-Infinity")
    for row in rows:
        places[row.name] = last = last if row.place is None else row.place
    return sorted(rows, key=lambda row: places[row.name])
