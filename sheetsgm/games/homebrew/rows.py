"""The rows that a nation owns, borders or may see, and tables of them."""

from collections.abc import Sequence

from sheetsgm.kit import Block, Key, Nation, Province, Topic
from sheetsgm.kit.formulas import Base, Kind, Ref, SeenBy, Stat, State, Tab, show
from .figures import stats_of

PROVINCE = Kind(Base.ROW, Province.tab)


def visible_rows(state: State, tab: Tab, nation: str | None) -> list[Ref]:
    """A row is hidden if its name is."""
    audiences = {key.seen_by for key in tab.keys}
    if audiences == {SeenBy.EVERYONE}:
        return state.rows(tab.name)
    return own_rows(state, tab, nation) if nation and SeenBy.GM not in audiences else []


def own_rows(state: State, tab: Tab, nation: str) -> list[Ref]:
    me = Ref(Nation.tab, nation)
    if tab.owner and not tab.owner.declared.formula:
        return state.rows_with(tab.owner, me)
    return [row for row in state.rows(tab.name) if state.owner(row) == me] if tab.owner else []


def neighbors(state: State, own: Sequence[Ref]) -> list[Ref]:
    names = {other for row in own for other in state.borders.get(show(row), ())}.difference(map(show, own))
    return [Ref(Province.tab, name) for name in sorted(names)]


def owners(state: State, rows: Sequence[Ref]) -> list[Ref]:
    return list(dict.fromkeys(filter(None, map(state.owner, rows))))


def place_of(state: State, row: Ref) -> Ref | None:
    """A province itself, or the one in which a row such as an army stands, if everyone may know that."""
    if row.tab == Province.tab:
        return row
    column = whereabouts(state.catalog.tabs[row.tab], SeenBy.EVERYONE) if row.tab != Nation.tab else None
    return place if column and isinstance(place := state.value(row, column), Ref) else None


def whereabouts(tab: Tab, *audiences: SeenBy) -> Stat | None:
    """The column that says in which province each of its rows is."""
    stats = (stat for stat in tab.stats.values() if stat.seen_by in audiences and not stat.declared.formula)
    return next((stat for stat in stats if stat.kind == PROVINCE), None)


def own_tables(state: State) -> list[Tab]:
    return [tab for tab in state.catalog.tabs.values() if tab.keys and tab.keys[0].declared.always]


def table(state: State, title: str, rows: Sequence[Ref], stats: Sequence[Stat], topic: Topic = Topic.OWN) -> Block:
    def cell(row: Ref, stat: Stat) -> str:
        return "" if (value := state.value(row, stat)) is None or value == [] else stat.kind.show(value)

    cells = [
        [cell(row, stat) for stat in stats] for row in sorted(rows, key=lambda row: _places(state, row.tab)[row.key])
    ]
    return Block(title, cells, [stat.name for stat in stats], topic)


def _places(state: State, tab: str) -> dict[Key, int]:
    """As the GM has them in the sheet."""
    table, known = state.tables[tab], state.world.memo.get((Block, tab))
    if known is None or known[0] is not state.rows(tab):
        known = state.world.memo[Block, tab] = state.rows(tab), {key: n for n, (key, _) in enumerate(table.items())}
    places: dict[Key, int] = known[1]
    return places


def first_number(tab: Tab) -> Stat | None:
    """Of those that are public. It stands for a row where there is room for only one."""
    return next((stat for stat in stats_of(tab, SeenBy.EVERYONE) if stat.kind.base is Base.NUMBER), None)
