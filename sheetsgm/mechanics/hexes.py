"""A grid of hexes with their points up. X is the column and Y the row, and odd rows lie half a hex to the right."""

import heapq
from collections.abc import Callable, Iterable
from enum import StrEnum

Point = tuple[int, int]


class Side(StrEnum):
    NE = "NE"
    E = "E"
    SE = "SE"
    SW = "SW"
    W = "W"
    NW = "NW"

    @property
    def opposite(self) -> "Side":
        sides = list(Side)
        return sides[(sides.index(self) + 3) % 6]


def around(point: Point) -> dict[Side, Point]:
    x, y = point
    right = x + y % 2
    return {
        Side.NE: (right, y - 1),
        Side.E: (x + 1, y),
        Side.SE: (right, y + 1),
        Side.SW: (right - 1, y + 1),
        Side.W: (x - 1, y),
        Side.NW: (right - 1, y - 1),
    }


def distance(a: Point, b: Point) -> int:
    down = b[1] - a[1]
    across = (b[0] - b[1] // 2) - (a[0] - a[1] // 2)
    return max(abs(across), abs(down), abs(across + down))


def cheapest(start: str, steps: Callable[[str], Iterable[tuple[str, int]]], until: str | None = None) -> dict[str, int]:
    """What it costs to reach each hex, nearest first. `steps` gives a hex's exits, each with its cost."""
    costs: dict[str, int] = {}
    frontier = [(0, start)]
    while frontier and until not in costs:
        cost, here = heapq.heappop(frontier)
        if here not in costs:
            costs[here] = cost
            for there, step in steps(here):
                if there not in costs:
                    heapq.heappush(frontier, (cost + step, there))
    return costs
