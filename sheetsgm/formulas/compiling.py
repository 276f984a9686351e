"""A formula's tree to a function of a frame, with its names and kinds checked on the way. Nothing is ever `eval`ed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from sheetsgm.formulas.catalog import Stat, Tab
from sheetsgm.formulas.frames import Frame, Run
from sheetsgm.formulas.kinds import converter
from sheetsgm.formulas.mistakes import Mistake
from sheetsgm.formulas.scopes import Read, Scope
from sheetsgm.formulas.syntax import Node, parse
from sheetsgm.formulas.tokens import tokens
from sheetsgm.formulas.values import ANY, NUMBER, YES_NO, Base, Kind, Value
from sheetsgm.schema.names import quoted, truncated

ROWS = Kind(Base.LIST)


class Place(NamedTuple):
    """The cell that a formula names, for an effect to change."""

    row: Run
    stat: Callable[[Frame], Stat]
    stats: tuple[Stat, ...]  # all that it may be
    whose: str = ""  # "it", "this" or "me", if the formula does not say


@dataclass(frozen=True)
class Expr:
    run: Run
    kind: Kind
    place: Place | None = None
    is_mine: bool = False  # a row, or rows, of the acting nation
    table: Tab | None = None  # if it is all the rows of one
    alias: str = ""  # for each of its rows
    proves_mine: frozenset[str] = frozenset()  # the rows that are the acting nation's, if this condition holds
    is_literal: bool = False
    ladder: Kind | None = None  # that a sum has moved along

    @property
    def hint(self) -> Kind:
        """For the name that it is compared with."""
        return self.ladder or self.kind


@dataclass
class Notes:
    """What a formula turns out to use."""

    reads: list[Read] = field(default_factory=list)
    dice: int = 0
    rows_inside: int = 0  # uses of `it` or of an alias
    may_be_a_share: bool = False


Form = Callable[["Compiler", Node, Kind], Expr]


@dataclass(frozen=True)
class Compiler:
    """Each form gets a node and the kind that is wanted of it, which settles what a name with two meanings is."""

    line: str
    scope: Scope
    forms: Mapping[str, Form]  # by operator, or for a function like "SUM()"
    notes: Notes = field(default_factory=Notes)
    is_traced: bool = True  # its terms go into the working

    def parsed(self) -> Node:
        found = tokens(self.line, self.scope.names)
        try:
            return parse(self.line, found)
        except Mistake:
            typed = (self.line[token.start : token.end] for token in found if token.type != "NAME")
            if name := next((word for word in typed if word.isalpha() and self.scope.catalog.having(word)), None):
                raise Mistake(
                    f'{quoted(name)} is a word of the formulas too. For your stat, write "[{name}]".'
                ) from None
            raise

    def text(self, node: Node) -> str:
        return self.line[node.start : node.end]

    def quote(self, node: Node) -> str:
        return self.text(node) if node.op == "TEXT" and len(node.text) < 80 else quoted(self.text(node))

    def under(self, scope: Scope) -> "Compiler":
        return replace(self, scope=scope)

    def inside(self, rows: Expr) -> "Compiler":
        return replace(self, scope=self.scope.inside(rows.kind, rows.alias, are_mine=rows.is_mine), is_traced=False)

    def any(self, node: Node, want: Kind = ANY) -> Expr:
        form = (node.op == "call" and self.forms.get(f"{node.text.upper()}()")) or self.forms[node.op]
        if not self.is_traced or not _is_a_term(node):
            return form(self, node, want)
        expr = form(replace(self, is_traced=False), node, want)
        return expr if expr.is_literal else replace(expr, run=_traced(expr, node, self._label(expr, node)))

    def _label(self, expr: Expr, node: Node) -> str:
        """What follows a term's value in a working. A slot's value speaks for itself."""
        if expr.place and not node.parts and all(stat.field is None for stat in expr.place.stats):
            return ""
        if node.op == "DICE":
            return f"on {'a ' * (node.text[0] in 'dD')}{node.text}"
        if node.op == "call" and node.text.upper() == "ROLL":
            return "on the die" if node.parts and self.text(node.parts[0]) == "1" else "on the dice"
        is_a_total = node.op == "call" and node.text.upper() in ("SUM", "COUNT") and len(node.parts) == 1
        return self.text(node.parts[0]).removeprefix("my ") if is_a_total else self.text(node)

    def to(self, node: Node, want: Kind) -> Expr:
        return self.converted(self.any(node, want), node, want)

    def converted(self, expr: Expr, node: Node, want: Kind) -> Expr:
        if (convert := converter(expr.kind, want, self.quote(node))) is None:
            return expr
        run = expr.run
        return Expr(lambda frame: convert(frame.cells, run(frame)), want, is_mine=expr.is_mine)

    def number(self, node: Node) -> Callable[[Frame], Decimal]:
        return self.to(node, NUMBER).run

    def condition(self, node: Node) -> Expr:
        return self.to(node, YES_NO)

    def rows(self, node: Node) -> Expr:
        expr = self.any(node, ROWS)
        if expr.kind.base is not Base.LIST or not expr.kind.tab:
            raise Mistake(f'{self.quote(node)} is {expr.kind}, and rows belong here. Name a tab, as in "my Provinces".')
        return expr

    def roll(self, node: Node) -> None:
        if self.scope.no_dice:
            raise Mistake(f"{self.quote(node)} {self.scope.no_dice}")
        self.notes.dice += 1


def _is_a_term(node: Node) -> bool:
    """Whether a working shows its value, and not how that came about."""
    if node.op == "call":
        is_plain = node.text.upper() in ("IF", "MIN", "MAX", "ABS", "SQRT", "ROUND", "ROUNDUP", "ROUNDDOWN", "MOD")
        return not is_plain or any(part.op == "in" for part in node.parts)
    return node.op in ("NAME", "DICE", "of", "my _", "where", "as", "in")


def _traced(expr: Expr, node: Node, label: str) -> Run:
    run, kind = expr.run, expr.kind

    def traced(frame: Frame) -> Value:
        value: Value = run(frame)
        if frame.terms is not None:
            shown = truncated((NUMBER if kind.is_ladder else kind).show(value), 80)
            is_in_front = isinstance(value, Decimal) or not label
            frame.terms.append(
                (node.start, node.end, f"{shown} {label}".strip() if is_in_front else f"{label} ({shown})")
            )
        return value

    return traced


def constant(value: Value, kind: Kind) -> Expr:
    return Expr(lambda frame: value, kind, is_literal=True)
