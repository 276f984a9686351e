"""The map: which hexes touch, and what it costs to get from one to another."""

from collections.abc import Container
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sheetsgm.kit import Table, World, cheapest_path, costs_to
from . import hexes
from .hexes import Point, Side
from .kinds import Terrain
from .tables import Hex

_DIFFICULT = (Terrain.FOREST, Terrain.MOUNTAIN, Terrain.BLIGHTED)
_FAR = 10**6


class Gait(Enum):
    MARCH = auto()
    ROAM = auto()  # on foot, ignoring terrain
    SAIL = auto()


class _Tile(NamedTuple):
    name: str
    point: Point | None
    terrain: Terrain
    obstructed: tuple[Side, ...]
    borders: tuple[str, ...]


class Land:
    def __init__(self, tiles: tuple[_Tile, ...], difficult_cost: int) -> None:
        self.terrain = {tile.name: tile.terrain for tile in tiles}
        self.points = {tile.name: tile.point for tile in tiles if tile.point}
        self.exits: dict[str, dict[str, int]] = {tile.name: {} for tile in tiles}  # with the cost on foot
        self._costs: dict[tuple[str, Gait], dict[str, int]] = {}
        names = {point: name for name, point in self.points.items()}
        for tile in tiles:
            obstructed = tile.obstructed or (tuple(Side) if tile.terrain in _DIFFICULT else ())
            for side, point in hexes.around(tile.point).items() if tile.point else ():
                if neighbor := names.get(point):
                    self.exits[neighbor][tile.name] = difficult_cost if side in obstructed else 1
        for tile in tiles:
            for other in tile.borders:
                self.exits[other].setdefault(tile.name, 1)
                self.exits[tile.name].setdefault(other, 1)

    def is_water(self, name: str) -> bool:
        return self.terrain[name] is Terrain.WATER

    def is_coast(self, name: str) -> bool:
        return not self.is_water(name) and any(map(self.is_water, self.exits[name]))

    def distance(self, a: str, b: str) -> int:
        """As the crow flies."""
        return hexes.distance(self.points[a], self.points[b]) if a in self.points and b in self.points else _FAR

    def costs_to(self, goal: str, gait: Gait) -> dict[str, int]:
        """From each hex that has a way there. A march may begin or end on water, and a voyage on land."""
        if (goal, gait) not in self._costs:
            self._costs[goal, gait] = costs_to(self.exits, goal, partial(self._step, goal, gait))
        return self._costs[goal, gait]

    def cost(self, start: str, goal: str, gait: Gait) -> int | None:
        return costs_to(self.exits, goal, partial(self._step, goal, gait), until=start).get(start)

    def reach(self, start: str, gait: Gait, most: int) -> dict[str, int]:
        """Where so much movement leads, and what each costs. A march stays on land, and a voyage may end there."""
        costs, edge = {start: 0}, [start]
        for here in edge:  # it grows, and a hex comes again when a cheaper way to it is found
            for there in self.exits[here] if here == start or self.carries(here, gait) else ():
                step = self._step(there if gait is Gait.SAIL else "", gait, here, there)
                if step and costs[here] + step < costs.get(there, most + 1):
                    costs[there] = costs[here] + step
                    edge.append(there)
        return {there: cost for there, cost in costs.items() if there != start}

    def route(self, start: str, goal: str, gait: Gait, shunned: Container[str] = ()) -> list[str]:
        """The hexes entered on a cheapest way, which has to exist. Of equals, the one with the fewest shunned."""

        def cost(here: str, there: str) -> int | None:
            step = self._step(goal, gait, here, there)
            return step and step * _FAR + (there in shunned)

        return cheapest_path(self.exits, start, goal, cost) or []

    def _step(self, goal: str, gait: Gait, here: str, there: str) -> int | None:
        if self.carries(there, gait) or (there == goal and self.carries(here, gait)):
            return self.exits[here][there] if gait is Gait.MARCH else 1
        return None

    def carries(self, name: str, gait: Gait) -> bool:
        return self.is_water(name) == (gait is Gait.SAIL)


_shared = lru_cache(maxsize=16)(Land)  # routes are worked out once for a map, not once for every order
_tiles: WeakKeyDictionary[Table[Hex], tuple[_Tile, ...]] = WeakKeyDictionary()  # only a ruling changes the terrain


def point_of(row: Hex) -> Point | None:
    return None if row.x is None or row.y is None else (int(row.x), int(row.y))


def land_of(world: World, difficult_cost: int) -> Land:
    if (table := world[Hex]) not in _tiles:
        _tiles[table] = tuple(_Tile(row.name, point_of(row), row.terrain, row.obstructed, row.borders) for row in table)
    return _shared(_tiles[table], difficult_cost)


def survey_again(world: World) -> None:
    """Rulings may have changed the map."""
    _tiles.pop(world[Hex], None)
