"""An action's `Costs`, and what an order has paid."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce

from sheetsgm.kit import BadValue, fold, formulas, quoted, suggest
from sheetsgm.kit.formulas import Base, Formula, Frame, Mistake, Read, Ref, Scope, Source, Stat, State, show, spelt
from .english import so_many
from .kinds import NUMBER

_FREE = ("free", "none", "nothing", "no cost", "0", "-")


@dataclass(frozen=True)
class Payment:
    row: Ref
    stat: Stat
    amount: Decimal
    working: str = ""
    reads: frozenset[Read] = frozenset()

    @property
    def cell(self) -> tuple[Ref, Stat]:
        return self.row, self.stat

    @property
    def what(self) -> str:
        return self.stat.name if self.row.tab == "Nations" else f"{self.stat.name} of {show(self.row)}"

    def __str__(self) -> str:
        amount = (NUMBER if self.stat.kind.is_ladder else self.stat.kind).show(self.amount)
        return so_many(amount, self.stat.name) + self.what.removeprefix(self.stat.name)

    def spare(self, state: State) -> Decimal:
        """How much there is to pay it from."""
        held, (least, _) = state.value(self.row, self.stat), state.limits(self.row, self.stat)
        assert isinstance(held, Decimal)
        return max(held - (least or 0), Decimal(0))

    def as_a_cost(self, nation: str) -> str:
        """Which reads back as the same payment."""
        keys = [self.row.key] if isinstance(self.row.key, str) else self.row.key
        names = ", ".join(f"[{key}]" if '"' in key or "{" in key else f'"{key}"' for key in keys)
        whose = "" if self.row == ("Nations", nation) else f" of {formulas.marked(self.row.tab)}({names})"
        return f"{self.amount:f} from {formulas.marked(self.stat.name)}{whose}"


@dataclass(frozen=True)
class Cost:
    amount: Formula
    purse: Formula
    otherwise: "Cost | None" = None  # if this cannot be afforded

    @property
    def choices(self) -> list["Cost"]:
        return [self, *(self.otherwise.choices if self.otherwise else ())]

    @property
    def words(self) -> str:
        amount = f"({self.amount.words})" if self.amount.node.op in tuple("+-*/^") else self.amount.words
        words = so_many(amount, self.purse.words)
        return f"{words}, or else {self.otherwise.words}" if self.otherwise else words

    @property
    def is_a_price(self) -> bool:
        place = self.amount.expr.place
        return place is None or any(stat.field for stat in place.stats)

    def due(self, frame: Frame) -> Payment | None:
        """None if it would come from nobody. It is never below nothing, and a whole number pays whole ones."""
        assert self.purse.expr.place
        if self.purse.expr.place.row(frame) is None:
            return None
        amount, working = self.amount.worked(frame)
        try:
            row, stat = formulas.cell_of(self.purse, frame)
        except BadValue as error:
            raise formulas.stopped(error, self.amount.source, self.purse.line, frame) from None
        exact = formulas.storable(max(amount, Decimal(0)), whole=False)
        amount = -formulas.storable(-max(amount, Decimal(0)), whole=stat.is_whole) + 0
        working += ", rounded up" * bool(working and amount != exact)
        return Payment(row, stat, amount, working, self.amount.reads)


def read_costs(cell: str, scope: Scope, source: Source) -> list[Cost]:
    costs = []
    with formulas.noting(scope, source):
        for line in formulas.lines_of(cell):
            with formulas.noting(scope, source, line):
                parts = formulas.split_at(line.rstrip("."), scope.names, "COMMA", "AND")
                costs += [_either(part, scope, source) for part in parts if part and fold(part) not in _FREE]
    return costs


def _either(text: str, scope: Scope, source: Source) -> Cost:
    """As in "2 Wood or 2 Stone", or "2 Wood or Stone"."""
    first, *others = formulas.split_at(text, scope.names, "OR")
    costs = [_cost(first, scope, source)]
    for other in others:
        is_a_stat = spelt(other.strip("[]")) in scope.nations.stats
        costs.append(_cost(f"{costs[0].amount.line} from {other}" if is_a_stat else other, scope, source))
    return reduce(lambda rest, cost: replace(cost, otherwise=rest), reversed(costs))


def _cost(text: str, scope: Scope, source: Source) -> Cost:
    amount, *rest = formulas.split_at(text, scope.names, "FROM")
    if len(rest) != 1:
        amount, *rest = _before_a_stat(text, scope)
    purse, place = formulas.target(rest[0], scope)
    if purse.kind.base is not Base.NUMBER and not all(
        stat.kind.base in (Base.NUMBER, Base.ANY) for stat in place.stats
    ):
        raise Mistake(f'{quoted(rest[0])} is {purse.kind}, and only a number can be paid. Use "take" under Effects.')
    return Cost(formulas.formula(amount, scope, NUMBER, source), formulas.formula(rest[0], scope, source=source))


def _before_a_stat(text: str, scope: Scope) -> tuple[str, str]:
    """As in "2 Gold"."""
    stats = scope.nations.stats
    for gap in re.finditer(r" |(?<=\d)(?=[^\W\d])", text):
        amount, name = text[: gap.start()], text[gap.end() :]
        is_whole = not re.search(r"(?:[-+*/^(]|\bof)$", amount)
        if is_whole and spelt(name.strip("[]")) in stats:
            return amount, name
    if simple := re.fullmatch(r"([\d.,]+) ([^\W\d].*)", text):
        if " of " in simple[2]:
            return simple[1], simple[2]
        cure = suggest(
            simple[2], (stat.name for stat in stats.values() if stat.kind.base is Base.NUMBER), "Add it to Stats."
        )
        raise Mistake(f"nations have no stat {quoted(simple[2])}. {cure}")
    raise Mistake(
        f'{quoted(text)} does not say what it is paid from. Write it like "2 Gold" or "amount * 3 from Gold".'
    )
