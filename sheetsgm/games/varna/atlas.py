"""The map, with the conquests and forces that its reader knows of."""

from sheetsgm.kit import Atlas, Ground, Link, Marker, Region, Symbol, World
from . import knowledge
from .board import Board
from .rules import Rules
from .tables import Invasion, Place

_ARMY = "army (yours shows its regiments)"


def atlas(world: World, rules: Rules, reader: str | None) -> Atlas:
    """Of others' conquests it shows what the Times has printed. The truth would give away every rumour."""
    board = Board(world, rules)
    reported = knowledge.reported_conquests(board, reader)
    rulers = reported | knowledge.sure_conquests(board, reader)
    rulers = {victor: victor for victor in rulers.values()} | rulers
    if reader is None:
        rulers = {realm.name: realm.name for realm in board.realms if realm.is_open} | rulers
    else:
        rulers = {reader: reader} | rulers | {realm.name: reader for realm in board.controlled(reader)}
    places = {place.name: place for place in world[Place] if place.x is not None and place.y is not None}
    regions = tuple(_region(board, place, rulers.get(place.owner or "")) for place in places.values())
    drawn = {region.name for region in regions}
    links = tuple(Link(a, b) for a in sorted(drawn) for b in sorted(board.links[a]) if a < b and b in drawn)
    markers = [Marker(land, Symbol.FORT, "conquered, says the Times", ruler) for land, ruler in reported.items()]
    markers += [*_markers(board, reader), *_foreign_armies(board, reader, rulers)] if reader else []
    return Atlas(regions, links, tuple(marker for marker in markers if marker.region in drawn))


def _region(board: Board, place: Place, ruler: str | None) -> Region:
    x, y = float(place.x or 0), float(place.y or 0)
    if not place.owner:
        return Region(place.name, x, y, ground=Ground.SEA)
    realm = board.realms[place.owner]
    ground, terrain = (Ground.LAND, "") if realm.is_open else (Ground.WASTE, "Closed to all")
    return Region(realm.name, x, y, ruler, f"{realm.name} ({realm.id})", ground=ground, terrain=terrain)


def _markers(board: Board, nation: str) -> list[Marker]:
    markers = [
        Marker(r.name, Symbol.TOWN, "trading partner", nation)
        for r in board.realms
        if r.patron == nation and not r.controller
    ]
    markers += [
        Marker(row.nation, Symbol.STRONGHOLD, "land held by an invader", row.invader, f"{row.land}%")
        for row in board.world[Invasion]
        if row.land and nation in (row.invader, board.keeper(row.nation))
    ]
    for place in sorted({leader.location for leader in board.leaders(nation)}):
        present = board.leaders(nation, place)
        forces = (
            (Symbol.TROOPS, _ARMY, board.regiments(*present)),
            (Symbol.SHIPS, "ships", board.ships(*present)),
        )
        markers += [Marker(place, symbol, word, nation, str(units.total())) for symbol, word, units in forces if units]
    return markers


def _foreign_armies(board: Board, nation: str, rulers: dict[str, str]) -> list[Marker]:
    """Where it is invading, the defenders are those of the ruler that it knows of."""
    armies = [(place, other) for place, others in knowledge.armies_met(board, nation).items() for other in others]
    for place in (row.nation for row in board.world[Invasion] if row.invader == nation):
        if knowledge.is_defended(board, place):
            armies.append((place, rulers.get(place, place)))
    return [Marker(place, Symbol.TROOPS, _ARMY, other) for place, other in dict.fromkeys(armies)]
