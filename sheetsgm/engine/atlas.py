"""A map as a game describes it, from what one reader may know. `report/maps` draws it."""

from dataclasses import dataclass
from enum import StrEnum

from sheetsgm.engine.tables import Province
from sheetsgm.schema.world import World


class Ground(StrEnum):
    LAND = "land"
    SEA = "sea"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    WASTE = "waste"


@dataclass(frozen=True)
class Region:
    name: str
    x: float  # on a map of hexes, the column; odd rows are half a hex to the right
    y: float
    owner: str | None = None
    label: str | None = None  # None: its name
    figure: str = ""  # the number that matters, shown under the label
    ground: Ground = Ground.LAND
    caption: str = ""  # a longer name, shown only where there is room
    terrain: str = ""  # the game's own word for its ground, for the legend
    theatre: str = ""  # the part of the world that the update puts it in; blank for its point of the compass

    @property
    def title(self) -> str:
        return self.name if self.label is None else self.label


class Way(StrEnum):
    BORDER = "border"
    MOUNTAINS = "mountains"
    PASS = "mountain pass"
    SEA_LANE = "sea lane"
    TRAIL = "trail"


@dataclass(frozen=True)
class Link:
    a: str
    b: str
    way: Way = Way.BORDER


class Symbol(StrEnum):
    TROOPS = "troops"
    SHIPS = "ships"
    CAPITAL = "capital"
    TOWN = "town"
    FORT = "fort"
    STRONGHOLD = "stronghold"


@dataclass(frozen=True)
class Marker:
    region: str
    symbol: Symbol
    meaning: str  # for the legend, in the game's own word
    nation: str | None = None
    text: str = ""  # a few characters, such as a count


@dataclass(frozen=True)
class Arrow:
    """An attack as the map draws it: in its nation's color, or white if it failed."""

    origin: str | None  # None if the rules do not say, or the reader may not know
    target: str
    nation: str | None
    won: bool


@dataclass(frozen=True)
class Atlas:
    regions: tuple[Region, ...]
    links: tuple[Link, ...] = ()
    markers: tuple[Marker, ...] = ()
    figure: str = ""  # what the regions' figures count
    hexes: bool = False

    @staticmethod
    def plain(world: World) -> "Atlas":
        """Provinces as it is: owners and borders. Those without an X and a Y are left out."""
        provinces = world[Province]
        regions = (
            Region(p.name, float(p.x), float(p.y), p.owner) for p in provinces if not (p.x is None or p.y is None)
        )
        pairs = {(min(p.name, other), max(p.name, other)) for p in provinces for other in p.borders}
        return Atlas(tuple(regions), tuple(Link(a, b) for a, b in sorted(pairs)))
