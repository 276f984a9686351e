"""The cheapest way across a map."""

from collections.abc import Callable
from heapq import heappop, heappush

from sheetsgm.mechanics.borders import Links


def cheapest_path(
    links: Links, start: str, goal: str, cost: Callable[[str, str], int] = lambda here, there: 1
) -> list[str] | None:
    """The places after `start`, up to `goal`, or None if there is no way. Of equal ways, the first by name."""
    frontier: list[tuple[int, tuple[str, ...]]] = [(0, (start,))]
    reached = set()
    while frontier:
        spent, path = heappop(frontier)
        if (here := path[-1]) == goal:
            return list(path[1:])
        if here not in reached:
            reached.add(here)
            for there in links.get(here, ()):
                if there not in reached:
                    heappush(frontier, (spent + cost(here, there), (*path, there)))
    return None
