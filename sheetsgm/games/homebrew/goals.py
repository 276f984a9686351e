"""What it takes to win, where a step with `win` compares something public with a number."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from sheetsgm.kit import BadValue, Nation, formulas
from sheetsgm.kit.formulas import Base, Formula, Ref, RuleError, Scope, SeenBy, State
from .english import so_many
from .rulebook import Rulebook, Step

_WIN = re.compile(r"win(?: for (?:me|this))?\.?", re.I)
_IF = re.compile(r"if (.+?)(?:,? then)?:?", re.I)
_IF_WIN = re.compile(rf"if (.+?)(?:,? then)?: ?{_WIN.pattern}", re.I)
_MEASURE = re.compile(r"(?:COUNT\(my |SUM\()?\[?([^\W\d][\w ']*?)\]?(?: of me| of this|(?: in my [\w ]+)?\))?", re.I)


class Race(NamedTuple):
    """How far one nation has come."""

    share: Decimal
    has: str  # 18
    needs: str  # 25 Glory


@dataclass(frozen=True)
class Goal:
    name: str  # of what is counted
    measure: Formula
    target: Formula
    has_to_pass: bool

    def race(self, state: State, nation: str) -> Race | None:
        """None if it cannot be worked out."""
        frame, kind = state.frame_of(Ref(Nation.tab, nation)), self.measure.kind
        with suppress(BadValue, RuleError):
            if (target := self.target(frame)) > 0:
                has, needs = self.measure(frame), so_many(kind.show(target), self.name)
                return Race(has / target, kind.show(has), "more than " * self.has_to_pass + needs)
        return None


@lru_cache(maxsize=8)
def goals(book: Rulebook) -> list[Goal]:
    scope = book.context.scope(book.catalog.tabs[Nation.tab], no_dice="are no goal.")
    steps = (step for step in book.steps if step.rows and step.rows.kind.tab == Nation.tab)
    tests = (test for step in steps for test in _tests(step, scope))
    return [goal for test in tests for goal in _goals(test.line, test.node, scope)]


def can_win(step: Step) -> bool:
    return any(_WIN.fullmatch(line) or _IF_WIN.fullmatch(line) for line in _lines(step))


def _lines(step: Step) -> list[str]:
    return [part.strip() for line in formulas.lines_of(step.row.effects) for part in line.split(";")]


def _tests(step: Step, scope: Scope) -> Iterator[Formula]:
    """The conditions on the way to its `win`, if it has one."""
    if not can_win(step):
        return
    lines = _lines(step)
    heads = [found[1] for line in lines if (found := _IF_WIN.fullmatch(line))]
    steady = [line for line in lines if not line.lower().startswith("tell ")]
    heads += [found[1] for above, line in pairwise(steady) if _WIN.fullmatch(line) and (found := _IF.fullmatch(above))]
    yield from filter(None, (step.rows, *(condition.test for condition in step.only_if)))
    for head in heads:
        with suppress(BadValue):
            yield formulas.formula(head, scope)


def _goals(line: str, node: Any, scope: Scope) -> Iterator[Goal]:
    if node.op in ("or", "and", "where", "group"):
        yield from (goal for part in node.parts for goal in _goals(line, part, scope))
    elif node.op in (">=", ">", "<=", "<"):
        more, less = (line[part.start : part.end] for part in node.parts[:: 1 if node.op[0] == ">" else -1])
        with suppress(BadValue):
            measure = formulas.formula(more, scope)
            target = formulas.formula(less, scope, hint=measure.kind)
            is_public = all(read.stat.seen_by is SeenBy.EVERYONE for read in measure.reads | target.reads)
            is_a_number = measure.kind.base is target.kind.base is Base.NUMBER
            is_its_own = any(read.stat.tab in scope.catalog.tabs for read in measure.reads)  # unlike Turn, or a rule
            if is_public and is_a_number and is_its_own and (named := _MEASURE.fullmatch(more)):
                place = measure.expr.place
                yield Goal(place.stats[0].name if place else named[1], measure, target, "=" not in node.op)
