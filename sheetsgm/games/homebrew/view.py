"""A nation's sheet and the map, from what each may know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetsgm.kit import Atlas, Block, HouseRules, Marker, Nation, Province, Symbol, Topic, World, fold
from sheetsgm.kit.formulas import Ref, SeenBy, Stat, State, Tab, show
from . import underway
from .changes import without_nation
from .explaining import price_list
from .figures import stats_of
from .goals import goals
from .offers import obstacle_to
from .rows import first_number, neighbors, own_rows, own_tables, owners, table, visible_rows, whereabouts
from .rulebook import Rulebook
from .tables import Underway

_LONGEST_LIST = 15  # rows that a stat block names
_LONGEST_CHART = 40  # rows of a table that is nobody's; a longer one is for the rules post
_MOST_RIVALS, _MOST_CELLS = 10, 50  # in the tables of other nations; the update has them all
_WIDEST = 60  # characters in a line of one


def _public_holdings(state: State) -> list[Tab]:
    return [tab for tab in own_tables(state) if tab.owner and all(key.seen_by is SeenBy.EVERYONE for key in tab.keys)]


def _on_the_map(state: State) -> Iterator[tuple[Tab, Stat, Stat]]:
    """Tabs such as Forces, each with its column for the province and its number."""
    for tab in _public_holdings(state):
        if (where := whereabouts(tab, SeenBy.EVERYONE)) and (size := first_number(tab)):
            yield tab, where, size


def stat_block(world: World, rules: HouseRules, nation: str) -> dict[str, str]:
    state, me = State.of(world, rules), Ref(Nation.tab, nation)
    public = stats_of(state.catalog.tabs[Nation.tab], SeenBy.EVERYONE)
    block = {stat.name: stat.kind.show(state.value(me, stat)) for stat in public}
    if world[Province] and all(fold(stat.declared.formula) != "count(my provinces)" for stat in public):
        block.setdefault(Province.tab, str(len(own_rows(state, state.catalog.tabs[Province.tab], nation))))
    for tab in _public_holdings(state):
        rows, size = own_rows(state, tab, nation), first_number(tab)
        sizes = (f" ({size.kind.show(state.value(row, size))})" if size else "" for row in rows)
        names = "; ".join(without_nation(row, nation) + number for row, number in zip(rows, sizes, strict=True))
        block.setdefault(tab.name, names if len(rows) <= _LONGEST_LIST else str(len(rows)))
    return block


def view(world: World, rules: HouseRules, nation: str) -> list[Block]:
    state, me = State.of(world, rules), Ref(Nation.tab, nation)
    stats = stats_of(state.catalog.tabs[Nation.tab], SeenBy.EVERYONE, SeenBy.OWNER)
    book = Rulebook.of(world, rules)
    offers = [
        (row.nation, row.order, f"Accept offer {row.number} from {row.nation}")
        for row in underway.offers_to(state, nation)
        if not obstacle_to(state, book, row)
    ]
    begun = [(row.order, _due(state, book, row)) for row in underway.begun_by(state, nation)]
    races = (race for goal in goals(book) if (race := goal.race(state, nation)))
    return [
        Block("Your nation", [(stat.name, stat.kind.show(state.value(me, stat))) for stat in stats]),
        Block("To win", [[f"You have {race.has}, and the goal is {race.needs}."] for race in races]),
        Block("Underway", begun, ("Order", "Due")),
        *_holdings(state, nation),
        *_surroundings(state, nation),
        Block("Offers to you", offers, ("From", "Offer", "To agree, order"), Topic.NEXT),
        Block("Orders that you can give", price_list(state, book), topic=Topic.NEXT),
        *_charts(state),
    ]


def _due(state: State, book: Rulebook, row: Underway) -> str:
    if not row.waits_for:
        return f"turn {row.due}"
    return "too late" if obstacle_to(state, book, row) else f"waiting for {row.waits_for}"


def _holdings(state: State, nation: str) -> Iterator[Block]:
    for tab in (state.catalog.tabs[Province.tab], *own_tables(state)):
        if tab.owner and all(key.seen_by is not SeenBy.GM for key in tab.keys):
            stats = [
                stat for stat in (*tab.keys, *stats_of(tab, SeenBy.EVERYONE, SeenBy.OWNER)) if stat is not tab.owner
            ]
            yield table(state, f"Your {tab.name}", own_rows(state, tab, nation), stats)


def _surroundings(state: State, nation: str) -> Iterator[Block]:
    land = state.catalog.tabs[Province.tab]
    near = neighbors(state, own := own_rows(state, land, nation))
    stats = [*land.keys, *filter(None, [land.owner]), *stats_of(land, SeenBy.EVERYONE)]
    yield table(state, "On your borders", near, stats, Topic.AROUND)
    for tab, where, _ in _on_the_map(state):
        rows = [row for place in (*own, *near) for row in state.rows_with(where, place)]
        foreign = [row for row in rows if state.owner(row) != (Nation.tab, nation)]
        stats = [*tab.keys, *stats_of(tab, SeenBy.EVERYONE)]
        yield table(state, f"Foreign {tab.name} nearby", foreign, stats, Topic.AROUND)
    title, rivals = _rivals(state, nation, near)
    nations = state.catalog.tabs[Nation.tab]
    stats = stats_of(nations, SeenBy.EVERYONE)[: _MOST_CELLS // max(len(rivals), 1)]
    yield from _narrow(table(state, title, rivals, [*nations.keys, *stats], Topic.AROUND))


def _rivals(state: State, nation: str, near: Sequence[Ref]) -> tuple[str, list[Ref]]:
    """Where there are too many for all: its neighbors, or else the leaders."""
    others = [row for row in state.rows(Nation.tab) if row.key != nation]
    if len(others) <= _MOST_RIVALS:
        return "Other nations", others
    if next_door := owners(state, near):
        return "Your neighbors", next_door[:_MOST_RIVALS]
    if first := first_number(state.catalog.tabs[Nation.tab]):
        others.sort(key=lambda row: state.value(row, first), reverse=True)  # type: ignore[arg-type,return-value]
    return "The leading nations" if first else "Some other nations", others[:_MOST_RIVALS]


def _narrow(wide: Block) -> Iterator[Block]:
    """As several tables, each with the first column, since Discord breaks a long line. Blank columns are left out."""
    widths = [2 + max(len(str(cell)) for cell in column) for column in zip(wide.header, *wide.rows, strict=True)]
    parts = [[0]]
    for column in (n for n in range(1, len(widths)) if any(row[n] for row in wide.rows)):
        if parts[-1][1:] and sum(widths[n] for n in (*parts[-1], column)) > _WIDEST:
            parts.append([0])
        parts[-1].append(column)
    for place, part in enumerate(parts):
        rows, header = [[row[n] for n in part] for row in wide.rows], [wide.header[n] for n in part]
        yield Block(wide.title + ", continued" * bool(place), rows, header, wide.topic)


def _charts(state: State) -> Iterator[Block]:
    for tab in own_tables(state):
        if not tab.owner and len(rows := visible_rows(state, tab, None)) <= _LONGEST_CHART:
            yield table(state, tab.name, rows, [*tab.keys, *stats_of(tab, SeenBy.EVERYONE)], Topic.NEXT)


def atlas(world: World, rules: HouseRules, nation: str | None) -> Atlas:
    state, plain = State.of(world, rules), Atlas.plain(world)
    drawn = {region.name for region in plain.regions}
    markers = tuple(
        Marker(show(place), Symbol.TROOPS, size.name, show(state.owner(row)), size.kind.show(number))
        for tab, where, size in _on_the_map(state)
        for row in state.rows(tab.name)
        if show(place := state.value(row, where)) in drawn and state.owner(row) and (number := state.value(row, size))
    )
    if (stat := first_number(state.catalog.tabs[Province.tab])) is None:
        return replace(plain, markers=markers)
    regions = (replace(r, figure=stat.kind.show(state.value(Ref(Province.tab, r.name), stat))) for r in plain.regions)
    return replace(plain, regions=tuple(regions), markers=markers, figure=stat.name)
