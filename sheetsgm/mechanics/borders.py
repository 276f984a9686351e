"""A map as a graph of named places."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from operator import attrgetter
from typing import Any

from sheetsgm.schema.world import Table

Links = Mapping[str, Collection[str]]
StepCost = Callable[[str, str], int | None]


def both_ways(listed: Links) -> dict[str, set[str]]:
    """A border listed on one side counts for both."""
    links = defaultdict(set)
    for name, others in listed.items():
        for other in set(others) - {name}:
            links[name].add(other)
            links[other].add(name)
    return links


def neighbors(provinces: Table[Any], field: str = "borders") -> Mapping[str, frozenset[str]]:
    """`both_ways` for a column of Provinces. It is remembered, since a map seldom changes."""
    return _neighbors(tuple(map(attrgetter("name", field), provinces)))


@lru_cache(maxsize=16)
def _neighbors(listed: tuple[tuple[str, tuple[str, ...]], ...]) -> Mapping[str, frozenset[str]]:
    links = both_ways(dict(listed))
    return {name: frozenset(links[name]) for name, _ in listed}


def distances(links: Links, starts: Iterable[str], within: Collection[str] | None = None) -> dict[str, int]:
    """The fewest steps from any of `starts` to each place that can be reached, entering only those `within`."""
    found: dict[str, int] = {}
    ring, steps = set(starts), 0
    while ring:
        found |= dict.fromkeys(ring, steps)
        ring = {other for name in ring for other in links.get(name, ()) if within is None or other in within}
        ring, steps = ring.difference(found), steps + 1
    return found


def costs_to(links: Links, goal: str, cost: StepCost, until: str | None = None) -> dict[str, int]:
    """What the cheapest way to `goal` costs from each place, nearest first. It looks no further than `until`.

    `links` go both ways. `cost(here, there)` is 1 or more, or None where that step is barred.
    """
    costs: dict[str, int] = {}
    frontier = [(0, goal)]
    while frontier and until not in costs:
        spent, there = heappop(frontier)
        if there not in costs:
            costs[there] = spent
            for here in links.get(there, ()):
                if here not in costs and (step := cost(here, there)) is not None:
                    heappush(frontier, (spent + step, here))
    return costs


def cheapest_path(links: Links, start: str, goal: str, cost: StepCost = lambda here, there: 1) -> list[str] | None:
    """The places after `start`, up to `goal`, or None if there is no way. Of equal ways, the first by name."""
    costs, path = costs_to(links, goal, cost, until=start), [start]
    if start not in costs:
        return None
    while (here := path[-1]) != goal:
        path.append(min(to for to in links[here] if to in costs and cost(here, to) == costs[here] - costs[to]))
    return path[1:]
