"""Which part of the map each event belongs to."""

from collections.abc import Iterable, Mapping
from typing import Any

from sheetsgm.engine.atlas import Atlas, Ground
from sheetsgm.report.log import EventLine

_MIDDLE = 0.16  # how far from the middle of the land its heart reaches, as a share of its width and height
_FEWEST_TO_SORT = 4


def theatres(atlas: Atlas) -> dict[str, str]:
    """By region: the game's own name for its part of the world, or else a point of the compass."""
    land = [region for region in atlas.regions if region.ground is not Ground.SEA] or atlas.regions
    xs, ys = sorted(region.x for region in land), sorted(region.y for region in land)
    return {r.name: r.theatre or _compass(_off_middle(r.x, xs), _off_middle(r.y, ys)) for r in atlas.regions}


def _off_middle(place: float, places: list[float]) -> float:
    low, high = places[0], places[-1]
    return (place - (low + high) / 2) / ((high - low) or 1)


def _compass(east: float, south: float) -> str:
    if max(abs(east), abs(south)) < _MIDDLE:
        return "The heartland"
    if abs(east) > abs(south):
        return "The east" if east > 0 else "The west"
    return "The south" if south > 0 else "The north"


def place_of(event: EventLine) -> str:
    return event.arrows[0].target if event.arrows else str(event.facts.get("place") or event.facts.get("province"))


def by_theatre(events: Iterable[Mapping[str, Any]]) -> list[tuple[str, list[Mapping[str, Any]]]]:
    """The busiest first, and last those that happened nowhere on the map. A few are left together, under no name."""
    every, groups = list(events), dict[str, list[Mapping[str, Any]]]()
    for event in every:
        groups.setdefault(event["theatre"] or "Elsewhere", []).append(event)
    if len(every) < _FEWEST_TO_SORT or list(groups) == ["Elsewhere"]:
        return [("", every)] if every else []
    return sorted(groups.items(), key=lambda group: (group[0] == "Elsewhere", -len(group[1])))
