"""What a team can see of others."""

from collections.abc import Iterable
from dataclasses import dataclass

from sheetsgm.games.low_conquers_high.realm import Realm


@dataclass(frozen=True, order=True)
class Sighting:
    place: str
    nation: str
    about: int  # 0: fewer than scouts can count

    def size(self, step: int) -> str:
        return f"about {self.about:,}" if self.about else f"under {step:,}"


def lookouts(realm: Realm, nation: str) -> set[str]:
    own = {force.place for force in realm.forces() if force.nation == nation}
    return own | {land.name for land in realm.holdings(nation)}


def in_sight(realm: Realm, places: Iterable[str]) -> set[str]:
    return {other for place in places for other in (place, *realm.adjacent(place))}


def sightings(realm: Realm, nation: str, places: Iterable[str] | None = None) -> list[Sighting]:
    """From these places, or from all of its lookouts. Scouts do not tell an army from a garrison."""
    seen, step = in_sight(realm, lookouts(realm, nation) if places is None else places), realm.rules.scouting_step
    men: dict[tuple[str, str], int] = {}
    for force in realm.forces():
        if force.place in seen and force.nation not in (None, nation):
            key = force.place, str(force.nation)
            men[key] = men.get(key, 0) + force.men
    return sorted(Sighting(*key, (count + step // 2) // step * step) for key, count in men.items())
