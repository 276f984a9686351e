"""The map: land and forts for everyone, and men only for those who can see them."""

from collections import Counter
from collections.abc import Iterator

from sheetsgm.kit import Atlas, Link, Marker, Region, Symbol, World
from .board import Board, is_court
from .rules import Rules
from .scouting import sightings
from .tables import Fort


def atlas(world: World, rules: Rules, reader: str | None) -> Atlas:
    board = Board(world, rules)
    regions = tuple(
        Region(land.name, float(land.x), float(land.y), land.owner, figure=str(land.value))
        for land in board.lands
        if land.x is not None and land.y is not None
    )
    drawn = {region.name for region in regions}
    links = (Link(a, b, way) for a, ways in board.ways.items() for b, way in sorted(ways.items()) if a < b)
    return Atlas(
        regions,
        tuple(link for link in links if {link.a, link.b} <= drawn),
        tuple(marker for marker in _markers(board, reader) if marker.region in drawn),
        figure="Value",
    )


def _markers(board: Board, reader: str | None) -> Iterator[Marker]:
    yield from (Marker(p.location, Symbol.CAPITAL, "Court") for p in board.people if is_court(p) and p.location)
    for land in board.lands:
        if land.fort and not land.abandoned:
            yield Marker(land.name, Symbol.STRONGHOLD if land.fort is Fort.FORTRESS else Symbol.FORT, land.fort.title())
    if reader is None:
        return
    own: Counter[str] = Counter()
    for force in board.forces():
        own[force.place] += force.men if force.nation == reader else 0
    yield from (Marker(place, Symbol.TROOPS, "Men", reader, _brief(men)) for place, men in sorted((+own).items()))
    alone = Counter(p.location for p in board.household(reader) if p.location and not board.men(p.follows or p.name))
    for place, people in sorted(alone.items()):
        yield Marker(place, Symbol.TOWN, "Characters with no army", reader, str(people))
    for seen in sightings(board, reader):
        size = f"~{_brief(seen.about)}" if seen.about else f"<{_brief(board.rules.scouting_step)}"
        yield Marker(seen.place, Symbol.TROOPS, "Men", seen.nation, size)


def _brief(men: int) -> str:
    return f"{(men + 500) // 1000}k" if men >= 1000 else str(men)
