"""The effects that change a cell: set, add, take, raise and lower."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from sheetsgm.formulas.catalog import Stat
from sheetsgm.formulas.compiling import Expr, Notes, Place, constant
from sheetsgm.formulas.expressions import Formula, formula
from sheetsgm.formulas.frames import CannotPay, Change, Frame
from sheetsgm.formulas.kinds import common
from sheetsgm.formulas.limits import WORK_OF_A_LINE, WORK_OF_AN_EFFECT
from sheetsgm.formulas.mistakes import Mistake
from sheetsgm.formulas.scopes import Read, Scope
from sheetsgm.formulas.state import State
from sheetsgm.formulas.syntax import Node
from sheetsgm.formulas.tokens import spelt, split_at
from sheetsgm.formulas.values import (
    ANY,
    NUMBER,
    TEXT,
    ZERO,
    Base,
    Kind,
    Ref,
    Value,
    bounded,
    distinct,
    identity,
    items,
    number,
    show,
    storable,
    with_rounding,
)
from sheetsgm.schema.names import quoted


@dataclass(frozen=True)
class Effect:
    run: Callable[[Frame], None]
    words: str
    reads: frozenset[Read] = frozenset()
    writes: frozenset[Stat] = frozenset()
    asks: bool = False  # whether it may need a ruling


def state_of(frame: Frame) -> State:
    assert isinstance(frame.cells, State)
    return frame.cells


def change(
    frame: Frame,
    row: Ref,
    stat: Stat,
    new: Value,
    working: str = "",
    reads: frozenset[Read] = frozenset(),
    *,
    is_step: bool = True,
) -> None:
    """A step stops at the stat's limits, but takes no value that is already past one back to it."""
    state = state_of(frame)
    state.require_plain(row, stat)
    old = state.value(row, stat)
    if isinstance(new, Decimal):
        wanted = storable(bounded(new), whole=stat.is_whole)
        if (
            frame.stage.must_be_paid
            and isinstance(old, Decimal)
            and wanted < min(old, state.limits(row, stat)[0] or ZERO)
        ):
            raise CannotPay(row)
        new = state.within_limits(row, stat, wanted)
        if is_step and isinstance(old, Decimal):
            new = max(min(old, wanted), min(new, max(old, wanted)))
        working = f"{working}{', ' * bool(working)}stopped at {stat.kind.show(new)}" if new != wanted else working
    is_new = not state.has(row)
    if old != new or is_new:
        state.spend(WORK_OF_A_LINE)
        state.write(row, stat, new)
        if is_new:
            state.set_up(row, frame.stage)
    if old != (new := state.value(row, stat)):
        frame.stage.changed(
            frame, Change(row, stat, old, new, ", ".join(filter(None, (*frame.events, working))), reads)
        )


def target(text: str, scope: Scope) -> tuple[Formula, Place]:
    named = formula(text, scope)
    place, local = named.expr.place, scope.lets.get(spelt(text))
    if place is None:
        cure = f'Write "let {text} be ..." again.' if local else 'Name one, as in "Gold" or "Owner of province".'
        is_rule = spelt(text) in scope.catalog.rules.stats
        raise Mistake(f"{quoted(text)} is {'a rule, which only you can change' if is_rule else 'not a stat'}. {cure}")
    if scope.it and place.whose not in ("", "it"):
        raise Mistake(
            f'the rows of {scope.it.name} have no {quoted(text)}. Say whose it is, as in "{text} of {place.whose}".'
        )
    for stat in place.stats:
        if stat.field is None:
            raise Mistake(f'{quoted(text)} is a part of an order, and cannot be changed. Keep a value with "let".')
        if stat.is_key:
            raise Mistake(f"an effect cannot change a name. Edit the {stat.tab} tab instead.")
        if stat.declared.formula and not place.stats[1:]:
            raise Mistake(f"{stat.name} is worked out by its Formula in Stats. Change what that reads, or clear it.")
    return named, place


def cell_of(named: Formula, frame: Frame) -> tuple[Ref, Stat]:
    assert named.expr.place
    row, stat = named.expr.place.row(frame), named.expr.place.stat(frame)
    if row is None:
        whose = named.line[named.node.parts[1].start : named.node.end] if named.node.op == "of" else "me"
        raise Mistake(f'{quoted(whose)} is nobody, whose {stat.name} cannot change. Put "if {whose} <> nobody:" first.')
    if stat.declared.formula:
        raise Mistake(f"{stat.name} is worked out by its Formula in Stats. Change what that reads, or clear it.")
    return row, stat


def value_for(text: str, scope: Scope, want: Kind, *, is_a_name: bool = False) -> Formula:
    """In a ruling, words that are no formula will do as text."""
    try:
        return formula(text, scope, ANY if is_a_name else want, hint=want)
    except Mistake:
        is_free = is_a_name or (want.base in (Base.TEXT, Base.LIST, Base.ANY) and not want.tab and not want.words)
        if not (scope.context.is_ruling and is_free) or re.search(r"[(+*/^;]|\bd\d", text):
            raise
    plain = constant(items(text), want) if want.base is Base.LIST else constant(text, TEXT)
    return Formula(text, Node("TEXT", text, (), 0, len(text)), plain, Notes(), scope)


def values_for(text: str, scope: Scope, want: Kind) -> list[Formula]:
    return [
        _as_one_item(part, scope, want) or value_for(part, scope, want) for part in split_at(text, scope.names, "COMMA")
    ]


def _as_one_item(text: str, scope: Scope, want: Kind) -> Formula | None:
    """A player's words are one item of a list, whatever commas they have."""
    with suppress(Mistake):
        if not want.tab and (found := formula(text, scope, hint=want)).kind == TEXT and not found.expr.is_literal:
            return replace(found, expr=Expr(lambda frame: " ".join(items(found.expr.run(frame))), TEXT))
    return None


def _effect(run: Callable[[Frame], None], words: str, named: Formula, *values: Formula) -> Effect:
    assert named.expr.place
    reads = frozenset(read for part in (named, *values) for read in part.reads)
    return Effect(run, words, reads, frozenset(named.expr.place.stats))


def _require_a_share(value: Formula, named: Formula) -> None:
    if (
        named.kind.is_percent
        and value.node.op == "NUMBER"
        and not value.kind.is_percent
        and Decimal(value.node.text) > 1
    ):
        raise Mistake(f'{named.line} is a percent, so {value.line} would be {value.line}00%. Write "{value.line}%".')


def set_to(stat_text: str, text: str, scope: Scope) -> Effect:
    named, _ = target(stat_text, scope)
    is_list = named.kind.base is Base.LIST
    values = (
        values_for(text or "nobody", scope, named.kind) if is_list else [value_for(text or "nobody", scope, named.kind)]
    )
    _require_a_share(values[0], named)

    def run(frame: Frame) -> None:
        value, working = (all_of(values, frame), "") if is_list else values[0].worked(frame)
        row, stat = cell_of(named, frame)
        is_worked = working and isinstance(value, Decimal)
        working = with_rounding(f"set to {working}", number(value), whole=stat.is_whole) if is_worked else ""
        change(frame, row, stat, value, working, values[0].reads, is_step=False)

    return _effect(run, f"{named.words} becomes {', '.join(value.words for value in values)}", named, *values)


def all_of(values: list[Formula], frame: Frame) -> list[Any]:
    found = [item for value in values for item in items(value(frame))]
    frame.cells.spend(len(found))
    return distinct(found)


def add_or_take(stat_text: str, text: str, scope: Scope, *, adding: bool) -> Effect:
    named, place = target(stat_text, scope)
    kind = common([stat.kind for stat in place.stats if stat.kind.base is Base.NUMBER] or [named.kind])
    if kind.base not in (Base.NUMBER, Base.LIST, Base.ANY):
        raise Mistake(f'{quoted(stat_text)} is {kind}, which is neither a number nor a list. Use "set".')
    values = (
        values_for(text, scope, kind)
        if kind.base is Base.LIST
        else [value_for(text, scope, ANY if kind == ANY else NUMBER)]
    )
    amount = values[0]
    better = f"{'raise' if adding else 'lower'} {stat_text} by {text}"
    no_percent = f'{quoted(text)} is a percent, and {stat_text} is not. For that share of it, write "{better}".'
    if amount.kind.is_percent and not kind.is_percent and kind.base is Base.NUMBER:
        raise Mistake(no_percent)
    _require_a_share(amount, named)
    is_list = kind.base is Base.LIST or amount.kind.base in (Base.TEXT, Base.ROW, Base.LIST)

    def by_number(frame: Frame) -> None:
        (step, working), (row, stat) = amount.worked(frame), cell_of(named, frame)
        old = number(frame.cells.value(row, stat))
        if amount.kind.is_percent and not stat.kind.is_percent and (stat.kind != ANY or abs(old) >= 1):
            raise Mistake(no_percent)  # a column of the GM's own has no kind, so its value has to show
        working = with_rounding(working, number(step), whole=stat.is_whole, way="down" if adding else "up")
        change(frame, row, stat, old + (number(step) if adding else -number(step)), working, amount.reads)

    def by_items(frame: Frame) -> None:
        given, (row, stat) = all_of(values, frame), cell_of(named, frame)
        held, gone = items(frame.cells.value(row, stat)), set(map(identity, given))
        frame.cells.spend(len(held) * WORK_OF_AN_EFFECT)
        if frame.stage.must_be_paid and not adding and not gone <= set(map(identity, held)):
            raise CannotPay(row)
        new = distinct([*held, *given]) if adding else [item for item in held if identity(item) not in gone]
        change(frame, row, stat, new)

    verb = ("gains" if adding else "loses") if is_list else "goes up by" if adding else "goes down by"
    words = f"{named.words} {verb} {', '.join(value.words for value in values)}"
    return _effect(by_items if is_list else by_number, words, named, *values)


def raise_or_lower(stat_text: str, text: str, scope: Scope, *, raising: bool) -> Effect:
    (named, _), share = target(stat_text, scope), formula(text, scope, NUMBER)
    if named.kind.is_ladder and not share.kind.is_percent:
        return add_or_take(stat_text, text, scope, adding=raising)
    if named.kind.base not in (Base.NUMBER, Base.ANY):
        raise Mistake(f'{quoted(stat_text)} is {named.kind}, so it has no share. Use "set".')
    if not share.notes.may_be_a_share:
        plain = f"add {text} to {stat_text}" if raising else f"take {text} from {stat_text}"
        percent = f"{text}%" if share.node.op == "NUMBER" else f"({text}) * 1%"
        raise Mistake(f'{quoted(text)} is no share. Write "by {percent}" for a percent, or "{plain}".')

    def run(frame: Frame) -> None:
        part, (row, stat) = share(frame), cell_of(named, frame)
        old = number(frame.cells.value(row, stat))
        working = f"{show(part * 100)}% of {stat.kind.show(old)}"
        working = with_rounding(working, old * part, whole=stat.is_whole, way="down" if raising else "up")
        change(frame, row, stat, old * (1 + part if raising else 1 - part), working, share.reads)

    return _effect(run, f"{named.words} {'rises' if raising else 'falls'} by {share.words}", named, share)


def together(parts: Sequence[Effect], run: Callable[[Frame], None] | None = None, words: str | None = None) -> Effect:
    """One after another, unless `run` says how."""

    def in_turn(frame: Frame) -> None:
        for part in parts:
            part.run(frame)

    return Effect(
        run or in_turn,
        "; ".join(part.words for part in parts if part.words) if words is None else words,
        frozenset().union(*(part.reads for part in parts)),
        frozenset().union(*(part.writes for part in parts)),
        any(part.asks for part in parts),
    )
