"""Prices, income, population, order and happiness, each with the sum that explains it."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from sheetsgm.kit import Column, counted
from .board import Board, Clause, Source, is_own_price
from .charts import MoodChart
from .effects import Word, parse
from .kinds import TRACK_LIMIT
from .rules import Rules
from .stats import clamp
from .tables import Design, Power, Settlement


@dataclass(frozen=True)
class Sum:
    """A figure, and the steps that lead to it from left to right."""

    value: Fraction
    steps: tuple[str, ...]

    @classmethod
    def of(cls, value: int, what: str = "") -> "Sum":
        return cls(Fraction(value), (f"{value} {what}".strip(),))

    def plus(self, amount: int | Fraction, why: str) -> "Sum":
        if not amount:
            return self
        step = f"{'plus' if amount > 0 else 'less'} {Decimal(abs(amount.numerator)) / amount.denominator} {why}"
        return Sum(self.value + amount, (*self.steps, step))

    def times(self, factor: int | Decimal, why: str) -> "Sum":
        return Sum(self.value * Fraction(factor), (*self.steps, f"times {factor} {why}")) if factor != 1 else self

    def raised_by(self, acting: Iterable[Clause], *, settlements: int = 1) -> "Sum":
        amounts: Counter[str] = Counter()
        for clause in acting:
            amounts[clause.name] += clause.effect.amount * (settlements if clause.source is Source.ADVANCEMENT else 1)
        result = self
        for name, amount in amounts.items():
            result = result.plus(amount, f"for {name}")
        return result

    def scaled_by(self, acting: Iterable[Clause]) -> "Sum":
        result = self
        for clause in acting:
            if clause.effect.factor is not None:
                result = result.times(clause.effect.factor, f"for {clause.name}")
        return result

    def changed_by(self, acting: list[Clause]) -> "Sum":
        return self.raised_by(acting).scaled_by(acting)

    def settled(self, whole: int) -> "Figure":
        return Figure(clamp(whole, Column.LARGEST), ", ".join(self.steps) if self.steps[1:] else "")

    def as_price(self) -> "Figure":
        return self.settled(max(1, math.ceil(self.value)))


@dataclass(frozen=True)
class Figure:
    amount: int
    why: str = ""

    def __str__(self) -> str:
        return f"{self.amount} ({self.why})" if self.why else str(self.amount)


def having(board: Board, nation: str, *words: Word) -> list[Clause]:
    return [clause for clause in board.in_force(nation) if clause.effect.word in words]


def price(board: Board, nation: str, base: int, *words: Word) -> Figure:
    return Sum.of(base).changed_by(having(board, nation, *words)).as_price()


def list_price(board: Board, design: Design) -> int:
    if design.price is not None:
        return design.price
    surcharges = (board.rules.always_price for effect in parse(design.effects, on_unit=True) if effect.always)
    return board.type_of(design).price + sum(surcharges)


def on_recruits(board: Board, nation: str, design: Design, word: Word) -> list[Clause]:
    own = [clause for clause in board.borne(nation, design) if is_own_price(clause.effect)]
    return [c for c in (*own, *board.in_force(nation)) if c.effect.word is word and c.effect.suits(design.kind)]


def unit_price(board: Board, nation: str, design: Design, tier: int) -> Sum:
    one = Sum.of(list_price(board, design), "each").times(tier, f"for tier {tier}")
    return one.changed_by(on_recruits(board, nation, design, Word.COST_RECRUIT))


def _each(board: Board, towns: list[Settlement]) -> int:
    return len(towns) if board.rules.advancements_per_settlement else 1


def income(board: Board, nation: str) -> Figure:
    towns, acting = board.settlements(nation), having(board, nation, Word.INCOME)
    total = Sum.of(sum(board.chart(town).income for town in towns), f"from {counted(len(towns), 'settlement')}")
    total = total.raised_by(acting, settlements=_each(board, towns))
    if routes := len(board.routes(nation)) if towns else 0:
        route = Sum.of(board.rules.trade_income).changed_by(having(board, nation, Word.TRADE))
        each = f" at {' '.join(route.steps)}" if route.steps[1:] else ""
        total = total.plus(routes * route.value, f"from {counted(routes, 'trade route')}{each}")
    total = total.scaled_by(acting)
    if mood := board.world[MoodChart].get(str(level := order(board, nation).amount)):
        total = total.times(Decimal(100 + mood.production) / 100, f"for order {level:+}")
    return total.settled(math.floor(total.value))


def upkeep(board: Board, nation: str) -> int:
    return sum(upkeep_of(board, unit.design) for unit in board.army(nation) if unit.is_mercenary)


def upkeep_of(board: Board, design: Design) -> int:
    return board.rules.mercenary_upkeep if design.upkeep is None else design.upkeep


def population(board: Board, nation: str) -> Figure:
    towns, acting = board.settlements(nation), having(board, nation, Word.POPULATION)
    total = Sum.of(sum(board.chart(town).population for town in towns), f"from {counted(len(towns), 'settlement')}")
    total = total.raised_by(acting, settlements=_each(board, towns)).scaled_by(acting)
    total = total.plus(-board.world[Power][nation].population_lost, "lost to razing")
    return total.settled(max(0, math.floor(total.value)))


def order(board: Board, nation: str) -> Figure:
    return _track(board.world[Power][nation].order, having(board, nation, Word.ORDER))


def happiness(board: Board, nation: str) -> Figure:
    return _track(board.world[Power][nation].happiness, having(board, nation, Word.HAPPINESS))


def _track(base: int, acting: list[Clause]) -> Figure:
    total = Sum.of(base).raised_by(acting)
    return total.settled(clamp(int(total.value), TRACK_LIMIT))


def paid_actions(power: Power, rules: Rules) -> int:
    return rules.paid_actions + power.extra_action
