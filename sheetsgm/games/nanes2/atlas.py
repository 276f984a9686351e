"""Europe: provinces by number and seas by letter, with every army, fleet and garrison."""

from collections.abc import Iterator
from dataclasses import replace

from sheetsgm.kit import Atlas, Ground, Marker, Symbol, World
from .board import Board
from .rules import Rules
from .tables import Power


def atlas(world: World, rules: Rules, reader: str | None) -> Atlas:
    plain, board = Atlas.plain(world), Board(world, rules)
    regions = (
        replace(
            r,
            caption=board.places[r.name].label,
            theatre=board.places[r.name].theatre,
            ground=Ground.SEA if r.name in board.seas else Ground.LAND,
        )
        for r in plain.regions
    )
    return replace(plain, regions=tuple(regions), markers=tuple(_markers(board)))


def _markers(board: Board) -> Iterator[Marker]:
    for power in board.world[Power]:
        if power.capital and board.owner(power.capital) == power.name:
            yield Marker(power.capital, Symbol.CAPITAL, "Capital", power.name)
    for stacks, symbol, meaning in ((board.armies, Symbol.TROOPS, "Armies"), (board.fleets, Symbol.SHIPS, "Fleets")):
        for (nation, place), count in sorted(stacks.items()):
            yield Marker(place, symbol, meaning, nation, str(count))
    for row in board.places:
        if not row.owner and row.name not in board.seas and (garrison := board.defenders(row.name)):
            yield Marker(row.name, Symbol.TROOPS, "Armies", None, str(garrison))
