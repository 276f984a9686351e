"""A map as a graph of named places."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

Links = Mapping[str, Collection[str]]


def both_ways(listed: Links) -> dict[str, set[str]]:
    """A border listed on one side counts for both."""
    links = defaultdict(set)
    for name, others in listed.items():
        for other in set(others) - {name}:
            links[name].add(other)
            links[other].add(name)
    return links


@lru_cache(maxsize=16)
def network(listed: tuple[tuple[str, tuple[str, ...]], ...]) -> Mapping[str, frozenset[str]]:
    """`both_ways` for each place and its borders, remembered, since a map seldom changes and is asked for often."""
    links = both_ways(dict(listed))
    return {name: frozenset(links[name]) for name, _ in listed}


def rings(links: Links, starts: Iterable[str], within: Collection[str] | None = None) -> Iterator[set[str]]:
    """The starts, then the places one step away, then two, and so on."""
    ring = set(starts)
    seen = set(ring)
    while ring:
        yield ring
        ring = {other for name in ring for other in links.get(name, ()) if within is None or other in within} - seen
        seen |= ring


def distances(links: Links, starts: Iterable[str], within: Collection[str] | None = None) -> dict[str, int]:
    return {name: steps for steps, ring in enumerate(rings(links, starts, within)) for name in ring}


def nearest(links: Links, start: str, wanted: Collection[str]) -> set[str]:
    """All that are equally near. Empty if none can be reached."""
    return next((found for ring in rings(links, [start]) if (found := ring.intersection(wanted))), set())


def groups(links: Links, places: Iterable[str]) -> Iterator[set[str]]:
    """The places, in groups that hang together without passing through any other."""
    left = set(places)
    while left:
        group = set(distances(links, [min(left)], left))
        left -= group
        yield group
