"""The way in: a line of a cell to a formula, a condition or a text that can be worked out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sheetsgm.formulas import functions, literals, naming, operators, rows
from sheetsgm.formulas.compiling import Compiler, Expr, Notes
from sheetsgm.formulas.frames import Frame
from sheetsgm.formulas.limits import MOST_LINES
from sheetsgm.formulas.mistakes import Mistake, RuleError, Source
from sheetsgm.formulas.prose import in_words
from sheetsgm.formulas.scopes import Read, Scope
from sheetsgm.formulas.syntax import Node
from sheetsgm.formulas.tokens import spelt, split_once
from sheetsgm.formulas.values import ANY, NUMBER, PERCENT, YES_NO, Kind, Ref, show
from sheetsgm.schema.names import quoted, truncated
from sheetsgm.schema.problems import BadValue, Problem

_FORMS = naming.FORMS | literals.FORMS | operators.FORMS | rows.FORMS | functions.FORMS
_ROUNDING = {"ROUND": "rounded", "ROUNDUP": "rounded up", "ROUNDDOWN": "rounded down"}
_TOO_DEEP = "too many formulas depend on one another. Keep a step of it in a stat of its own, without a Formula."


@dataclass(frozen=True)
class Formula:
    line: str
    node: Node
    expr: Expr
    notes: Notes
    scope: Scope
    source: Source | None = None  # None: whoever runs it has the cell

    @property
    def kind(self) -> Kind:
        return self.expr.kind

    @property
    def reads(self) -> frozenset[Read]:
        return frozenset(self.notes.reads)

    @property
    def words(self) -> str:
        slots = self.scope.this.stats.values() if self.scope.this and self.scope.this.is_orders else ()
        return in_words(
            self.line, self.node, {spelt(slot.name): f"<{slot.name}>" for slot in slots if slot.name.islower()}
        )

    def __call__(self, frame: Frame) -> Any:
        try:
            frame.cells.spend(self.node.size)
            return self.expr.run(frame)
        except (BadValue, ArithmeticError, RecursionError) as error:
            raise stopped(error, self.source, self.line, frame) from None

    def worked(self, frame: Frame, *, as_percent: bool = False) -> tuple[Any, str]:
        """With its working, such as "9 Income - 2 Armies = 7". A plain value has none."""
        traced = replace(frame, terms=[])
        value, text, end = self(traced), "", 0
        for start, stop, words in sorted(traced.terms or ()):
            text, end = text + self.line[end:start] + words, stop
        kind = PERCENT if as_percent else NUMBER if self.kind.is_ladder else self.kind
        text, result = text + self.line[end:], kind.show(value)
        if self.expr.is_literal or text == result:
            return value, ""
        if self.node.op == "call" and len(self.node.parts) == 1 and (way := _ROUNDING.get(self.node.text.upper())):
            text = f"{text.partition('(')[2].removesuffix(')')}, {way}"
        is_one_term = [term[:2] for term in traced.terms or ()] == [(self.node.start, self.node.end)]
        return value, truncated(text, 300) + ("" if is_one_term else f" = {result}")


def stopped(error: Exception, source: Source | None, line: str, frame: Frame) -> Exception:
    """What to raise for a mistake that shows in play."""
    reason = _TOO_DEEP if isinstance(error, RecursionError) else "a number is out of range. Use a smaller one."
    reason = str(error) if isinstance(error, BadValue) else reason
    if source is None:
        return error if isinstance(error, BadValue) else Mistake(reason)
    rows = [row for row in dict.fromkeys((frame.me, frame.this, frame.it)) if row]
    is_order = frame.this in frame.cells.slots
    whom = ", ".join(map(show, rows[is_order and frame.me is not None :]))
    where = "" if quoted(line) in reason else f"in {quoted(line)}, "
    message = (f"for {whom}, " if whom else "") + where + reason
    return RuleError(source, Problem(source.cell(frame.cells.world), message))


def compiler(line: str, scope: Scope) -> Compiler:
    return Compiler(line, scope, _FORMS)


def formula(line: str, scope: Scope, want: Kind = ANY, source: Source | None = None, *, hint: Kind = ANY) -> Formula:
    """It has to come to what is wanted. A `hint` only settles what its names mean."""
    c = compiler(line := line.strip(), scope)
    try:
        node = c.parsed()
        return Formula(line, node, c.any(node, hint) if want == ANY else c.to(node, want), c.notes, scope, source)
    except RecursionError:
        raise Mistake('it has too many operations inside one another. Work out a part of it with "let".') from None


def rows_formula(line: str, scope: Scope, source: Source | None = None) -> Formula:
    """It may start with what one row is called, as in "nation where Gold > 3" or "rival in Nations"."""
    if (named := split_once(line, scope.names, "IN")) and spelt(named[0]).isalnum():
        head, tail = _before_where(named[1], scope)
        line = f"({head}) as {named[0]} {tail}"
    head, tail = _before_where(line, scope)
    noun = spelt(head)
    if noun.startswith("other ") and not scope.table(head):
        noun, tail = noun.removeprefix("other "), f"where it <> me {tail}"
    if tab := scope.catalog.nouns.get(noun) or scope.table(f"{noun}s"):
        line = f"[{tab.name}] {tail}"
    c = compiler(line := line.strip(), scope)
    node = c.parsed()
    return Formula(line, node, c.rows(node), c.notes, scope, source)


def _before_where(line: str, scope: Scope) -> tuple[str, str]:
    head = (split_once(line, scope.names, "WHERE", "AS") or (line,))[0]
    return head, line.strip()[len(head) :].strip()


class Text(NamedTuple):
    run: Callable[[Frame], str]
    reads: frozenset[Read]


def text(line: str, scope: Scope) -> Text:
    """Quotation marks round the whole of it are no part of it."""
    line = line.strip()
    is_quoted = len(line) > 1 and line[0] in '"“' and line[-1] in '"”' and not set(line[1:-1]) & set('"“”')
    c = compiler(line[1:-1] if is_quoted else line, scope)
    return Text(literals.template(c), frozenset(c.notes.reads))


def lines_of(cell: str) -> list[str]:
    """Without blank ones, bullets, and remarks that start with #."""
    lines = [line for typed in cell.splitlines() if (line := " ".join(typed.split()).removeprefix("• "))]
    if len(lines) > MOST_LINES:
        raise Mistake(f"this has {len(lines):,} lines, and the limit is {MOST_LINES}. Split it between several rows.")
    return [line for line in lines if not line.startswith(("#", "//"))]


@contextmanager
def noting(scope: Scope, source: Source | None, line: str = "") -> Iterator[None]:
    """Keeps a mistake and goes on, so that one run finds them all."""
    try:
        yield
    except BadValue as mistake:
        if source is None:
            raise
        is_plain = not line or quoted(line) in str(mistake)
        scope.context.mistakes.append((source, str(mistake) if is_plain else f"in {quoted(line)}, {mistake}"))


def cell_formula(cell: str, scope: Scope, want: Kind, source: Source) -> Formula | None:
    """None if it is blank or has a mistake. A long one may run over several lines."""
    with noting(scope, source):
        if line := " ".join(lines_of(cell)):
            with noting(scope, source, line):
                return formula(line, scope, want, source)
    return None


@dataclass(frozen=True)
class Condition:
    test: Formula
    reason: Text | None

    def why_not(self, frame: Frame) -> str:
        if not self.reason:
            slots = frame.cells.slots.get(frame.this, {}) if frame.this else {}
            named = {
                spelt(name): show(value) for name, value in slots.items() if isinstance(value, Ref) and name.islower()
            }
            return f"It is allowed only if {in_words(self.test.line, self.test.node, named)}."
        try:
            return self.reason.run(frame)
        except BadValue as error:
            raise stopped(error, self.test.source, self.test.line, frame) from None


def conditions(cell: str, scope: Scope, source: Source) -> tuple[list[Condition], Scope]:
    """One to a line, each with an optional `, else "reason"`. The scope knows what they prove."""
    found = []
    with noting(scope, source):
        for line in lines_of(cell):
            with noting(scope, source, line):
                test, reason = split_once(line, scope.names, "ELSE") or (line, "")
                holds = formula(test.rstrip(", ").removeprefix("and "), scope, YES_NO, source)
                found.append(Condition(holds, text(reason.lstrip(": "), scope) if reason else None))
                scope = scope.knowing(holds.expr.proves_mine)
    return found, scope


def first_unmet(found: list[Condition], frame: Frame) -> Condition | None:
    return next((condition for condition in found if not condition.test(frame)), None)
