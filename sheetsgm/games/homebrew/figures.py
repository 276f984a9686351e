"""The stats that have ledgers, and what opens and closes a turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from sheetsgm.kit import EVERYONE, HouseRules, Nation, Province, Turn, TurnStage, World, formulas, only
from sheetsgm.kit.formulas import Base, Kind, Ref, SeenBy, Stat, State, Tab
from .events import ChangedHands
from .news import mark_lines
from .workings import polish


def stats_of(tab: Tab, *audiences: SeenBy) -> list[Stat]:
    """Those from Stats, and not the columns that every game has."""
    declared = (stat for stat in tab.stats.values() if stat.declared.always and not stat.is_key)
    return [stat for stat in declared if stat.seen_by in audiences]


def set_up(turn: Turn[HouseRules]) -> None:
    state, stage = State.of(turn.world, turn.rules), TurnStage(turn, "")
    for tab in {stat.tab: None for stat in state.catalog.stats() if stat.declared.start}:
        for row in state.rows(tab):
            state.set_up(row, stage)
    state.show_formulas()


@dataclass(frozen=True)
class Figures:
    """The numbers and ladders of Nations that their owners may see, in the order of Stats."""

    stats: list[Stat]
    has_secrets: bool

    @classmethod
    def among(cls, nations: Tab, *, has_secrets: bool) -> "Figures":
        seen = stats_of(nations, SeenBy.EVERYONE, SeenBy.OWNER)
        return cls([stat for stat in seen if stat.kind.base is Base.NUMBER], has_secrets)

    @property
    def kinds(self) -> dict[str, Kind]:
        return {stat.name: stat.kind for stat in self.stats}

    def of(self, world: World, rules: HouseRules, nation: str) -> Mapping[str, Decimal]:
        state, me = State.of(world, rules), Ref(Nation.tab, nation)
        values = ((stat.name, state.value(me, stat)) for stat in self.stats)
        return {name: formulas.storable(value, whole=False) for name, value in values if isinstance(value, Decimal)}

    def note_the_opening(self, turn: Turn[HouseRules]) -> None:
        turn.world.memo[Province] = {row.name: row.owner for row in turn.world[Province]}
        turn.world.memo[ChangedHands] = set()  # those that the GM's own news tells of
        turn.world.memo[Figures] = {row.name: self.of(turn.world, turn.rules, row.name) for row in turn.world[Nation]}

    def conclude(self, turn: Turn[HouseRules]) -> None:
        """A stat with a Formula changes without any effect, so its ledger line is made here."""
        state, opening = State.of(turn.world, turn.rules), turn.world.memo[Figures]
        state.show_formulas()
        booked, worked_out = turn.booked(), {}
        for nation in (row.name for row in turn.world[Nation]):
            closing, hearers = self.of(turn.world, turn.rules, nation), only(nation) if self.has_secrets else EVERYONE
            for stat in self.stats:
                if stat.declared.formula:
                    worked_out[nation, stat.name] = stat.kind.show(closing[stat.name])
                before = opening.get(nation, {}).get(stat.name, 0)
                if rest := closing[stat.name] - before - booked.get((nation, stat.name), 0):
                    turn.book(hearers, nation, stat.name, rest, *_cause(state, Ref(Nation.tab, nation), stat))
        polish(turn, {*state.catalog.tabs, *(stat.name for stat in state.catalog.stats())}, worked_out)
        told = turn.world.memo[ChangedHands]
        for row in turn.world[Province]:
            if (was := turn.world.memo[Province].get(row.name)) != (now := row.owner or None):
                turn.tell(EVERYONE, ChangedHands(row.name, was, now, is_told=(row.name, was, now) in told))
        mark_lines(turn)
        TurnStage(turn, "").announce_winner()


def _cause(state: State, nation: Ref, stat: Stat) -> tuple[str, str]:
    if not (formula := formulas.definition(state.catalog, stat).formula):
        return "at the start", ""
    is_hidden = any(read.is_hidden_from_me for read in formula.reads)
    working = "" if is_hidden else state.worked(nation, stat)[1]
    return "worked out", working and f"now {working}"
