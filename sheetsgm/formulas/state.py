"""A world with its stats' formulas: what they come to, and the limits that effects stop at."""

from decimal import Decimal
from typing import NamedTuple

from sheetsgm.formulas.catalog import Catalog, Stat
from sheetsgm.formulas.cells import Cells
from sheetsgm.formulas.columns import OwnColumn, StatColumn
from sheetsgm.formulas.expressions import Formula, cell_formula
from sheetsgm.formulas.frames import Frame, Stage
from sheetsgm.formulas.mistakes import Mistake, RuleError, Source
from sheetsgm.formulas.scopes import Context
from sheetsgm.formulas.values import NUMBER, ONE, PROVINCES, Ref, Value, as_cell, show, storable, with_rounding
from sheetsgm.schema.problems import Problem
from sheetsgm.schema.rows import Row
from sheetsgm.schema.values import decode
from sheetsgm.schema.world import World

_NO_DICE = 'would roll again whenever it is read. Roll it in Sequence with "let", and "set" a stat that has no Formula.'


class Definition(NamedTuple):
    """A stat's row in Stats, compiled."""

    formula: Formula | None
    start: Formula | None
    floor: Formula | None
    ceiling: Formula | None
    mistakes: list[tuple[Source, str]]


def definition(catalog: Catalog, stat: Stat) -> Definition:
    if stat not in catalog.compiled:
        context, declared = Context(catalog), stat.declared
        tab = catalog.tabs[stat.tab]
        has_me = tab.owner is not None and tab.owner is not stat
        steady, bound = (
            context.scope(tab, has_me=has_me, no_dice=_NO_DICE),
            stat.kind if stat.kind.is_ladder else NUMBER,
        )
        catalog.compiled[stat] = Definition(
            cell_formula(declared.formula, steady, stat.kind, stat.source("Formula")),
            cell_formula(declared.start, context.scope(tab, has_me=has_me), stat.kind, stat.source("Starts at")),
            cell_formula(declared.floor, steady, bound, stat.source("Least")),
            cell_formula(declared.ceiling, steady, bound, stat.source("Most")),
            context.mistakes,
        )
    found: Definition = catalog.compiled[stat]
    return found


class State(Cells):
    def __init__(self, world: World, rules: Row) -> None:
        super().__init__(world, rules)
        self._turn = world.turn
        self._worked_out: dict[tuple[Ref, Stat], Value] = {}
        self._inputs: set[Stat] = set()  # of all that has been worked out
        self._known: set[Stat] = set()

    @staticmethod
    def of(world: World, rules: Row) -> "State":
        """Always the same one, so it is right only while every change to these tables goes through it."""
        state = old = world.memo.get(State)
        if not isinstance(state, State) or state.tables is not world.tables or state.rules is not rules:
            state = world.memo[State] = State(world, rules)
            state.work = old.work if isinstance(old, State) else 0
        if state._turn != world.turn:
            state._turn, state.work = world.turn, 0
            state.forget()
        return state

    def forget(self, stat: Stat | None = None) -> None:
        if self._worked_out and (stat is None or stat in self._inputs or stat.name in ("Owner", "Borders")):
            self._worked_out = {}

    def frame_of(self, row: Ref, stage: Stage | None = None, label: str = "") -> Frame:
        return Frame(self, self.owner(row), row, stage or Stage(), label)

    def value(self, row: Ref, stat: Stat) -> Value:
        declared = stat.declared
        if stat.name == "Borders" and row.tab == PROVINCES:  # one side is enough
            return [Ref(PROVINCES, name) for name in sorted(self.borders.get(str(row.key), ()))]
        if not declared.formula:
            value = self.cell(row, stat)
            return self._start(row, stat) if value is None and declared.start else value
        if (row, stat) not in self._worked_out:
            self._worked_out[row, stat] = self.worked(row, stat, traced=False)[0]
        return self._worked_out[row, stat]

    def worked(self, row: Ref, stat: Stat, *, traced: bool = True) -> tuple[Value, str]:
        """A stat that has a formula, with its working."""
        rule = definition(self.catalog, stat)
        if rule.formula is None:
            source, message = rule.mistakes[0] if rule.mistakes else (stat.source("Formula"), "this has no formula.")
            raise RuleError(source, Problem(source.cell(self.world), message))
        if stat not in self._known:
            self._known.add(stat)
            self._inputs |= {read.stat for part in rule[:4] if isinstance(part, Formula) for read in part.reads}
        frame = Frame(self, None, row) if stat is self.catalog.tabs[stat.tab].owner else self.frame_of(row)
        as_percent = stat.kind.is_percent
        value, working = rule.formula.worked(frame, as_percent=as_percent) if traced else (rule.formula(frame), "")
        if isinstance(value, Decimal):
            working = working and with_rounding(working, value, whole=stat.is_whole)
            wanted = storable(value, whole=True) if stat.is_whole else value
            if (value := self.within_limits(row, stat, wanted)) != wanted and working:
                working += f", stopped at {stat.kind.show(value)}"
        return value, working

    def _start(self, row: Ref, stat: Stat) -> Value:
        """Of a row that is not in its tab, or not yet set up. Its dice wait until it is."""
        start = definition(self.catalog, stat).start
        if start is None or start.notes.dice:
            return ONE if stat.kind.is_ladder else stat.kind.blank
        value: Value = start(self.frame_of(row))
        return self.settled(row, stat, value)

    def settled(self, row: Ref, stat: Stat, value: Value) -> Value:
        """As its cell would keep it."""
        return (
            self.within_limits(row, stat, storable(value, whole=stat.is_whole)) if isinstance(value, Decimal) else value
        )

    def limits(self, row: Ref, stat: Stat) -> tuple[Decimal | None, Decimal | None]:
        least, most = (ONE, Decimal(len(stat.kind.words))) if stat.kind.is_ladder else (None, None)
        if stat.declared.floor or stat.declared.ceiling:
            rule, frame = definition(self.catalog, stat), self.frame_of(row)
            ends = (rule.floor, rule.ceiling)
            floor, ceiling = (storable(end(frame), whole=stat.is_whole) if end else None for end in ends)
            if least is not None and most is not None:
                floor, ceiling = (None if end is None else max(least, min(end, most)) for end in (floor, ceiling))
            least, most = least if floor is None else floor, most if ceiling is None else ceiling
        return least, most

    def within_limits(self, row: Ref, stat: Stat, value: Decimal) -> Decimal:
        least, most = self.limits(row, stat)
        value = value if most is None else min(value, most)
        return value if least is None else max(value, least)

    def require_plain(self, row: Ref, stat: Stat) -> None:
        origin = self.world.origins.get(row)
        if (
            origin
            and stat.name in origin.formulas
            and stat.field
            and isinstance(stat.field.column, StatColumn | OwnColumn)
        ):
            raise Mistake(
                f"{origin.cell(stat.name)} holds a spreadsheet formula, which is never overwritten. "
                f"Type a plain value for {stat.name} of {show(row)} there, or take this out."
            )

    def set_up(self, row: Ref, stage: Stage) -> None:
        """Works out the starts that a new row lacks."""
        stats = (stat for stat in self.catalog.tabs[row.tab].stats.values() if stat.declared.start)
        starts = [(stat, start) for stat in stats if (start := definition(self.catalog, stat).start)]
        for stat, start in sorted(starts, key=lambda pair: not pair[1].notes.dice):  # the others may read those
            if self._is_unset(row, stat):
                value = start(self.frame_of(row, stage, f"{stat.name} of {show(row)} at the start"))
                self.write(row, stat, self.settled(row, stat, value))

    def _is_unset(self, row: Ref, stat: Stat) -> bool:
        return stat.field is not None and getattr(self.tables[row.tab][row.key], stat.field.name) is None

    def show_formulas(self) -> None:
        """Brings the columns of the stats that have one up to date."""
        for stat in self.catalog.stats():
            for row in self.rows(stat.tab) if stat.field and stat.declared.formula else ():
                assert stat.field
                cell = as_cell(stat.kind, self.value(row, stat))
                setattr(
                    self.tables[row.tab][row.key], stat.field.name, None if cell is None else decode(stat.field, cell)
                )
