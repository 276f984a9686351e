"""The game's closed lists. Each value is what the GM types."""

from enum import StrEnum


class Terrain(StrEnum):
    PLAINS = "plains"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    BLIGHTED = "blighted"
    WATER = "water"


class UnitType(StrEnum):
    """In the order in which they take hits, unless their nation gives another."""

    TROOP = "Troop"
    ELITE = "Elite"
    MONSTER = "Monster"
    LEGENDARY = "Legendary"
    HERO = "Hero"
    LEADER = "Leader"
    SHIP = "Ship"
    NON_COMBATANT = "Non-Combatant"


CHARACTERS = frozenset({UnitType.HERO, UnitType.LEADER})
HIGHEST_TIER = 3
TRACK_LIMIT = 3  # order and happiness run from minus this to plus this

TYPE_WORDS: dict[str, frozenset[UnitType]] = {
    **{kind.lower() + ending: frozenset({kind}) for kind in UnitType for ending in ("", "s")},
    **dict.fromkeys(("character", "characters"), CHARACTERS),
    "heroes": frozenset({UnitType.HERO}),
    "legendaries": frozenset({UnitType.LEGENDARY}),
}


class Supply(StrEnum):
    RECRUITED = "recruited"
    UNLOCKED = "unlocked"
    MERCENARY = "mercenary"
    HUT = "Mercenary Hut"


class SettlementType(StrEnum):
    CAPITAL = "Capital"
    STANDARD = "Standard"
    MILITARY = "Military"
    FARMING = "Farming"


class Fate(StrEnum):
    CAPTURE = "capture"
    RAID = "raid"
    RAZE = "raze"


class Stance(StrEnum):
    HOLD = "hold"
    SALLY = "sally"


class Origin(StrEnum):
    NATIVE = "Native"
    COLONIZER = "Colonizer"


class Bonus(StrEnum):
    SETTLEMENT = "second settlement"
    MOVEMENT = "no movement penalties"
    UNITS = "double units"
    CAPITAL = "larger capital"
    EXPLORATION = "better exploration"
    HUT = "Mercenary Hut"
    RESOURCES = "extra resources"
    SHIPS = "ships"
    ADVANCEMENT = "free advancement"
    EQUIPMENT = "hero equipment"


BONUSES = {
    Origin.NATIVE: (Bonus.SETTLEMENT, Bonus.MOVEMENT, Bonus.UNITS, Bonus.CAPITAL, Bonus.EXPLORATION),
    Origin.COLONIZER: (Bonus.HUT, Bonus.RESOURCES, Bonus.SHIPS, Bonus.ADVANCEMENT, Bonus.EQUIPMENT),
}


class TraitKind(StrEnum):
    STRENGTH = "strength"
    WEAKNESS = "weakness"
    EQUIPMENT = "equipment"
    BOON = "boon"


class Work(StrEnum):
    """What paid actions can be put into, over as many turns as it takes."""

    ADVANCEMENT = "advancement"
    BUILDING = "building"
    WONDER = "wonder"
    SETTLEMENT = "settlement"


class Find(StrEnum):
    LOSS = "lose a unit"
    NOTHING = "nothing"
    RESOURCES = "resources"
    TROOP = "gain a troop"
    EVENT = "event"


class Stir(StrEnum):
    """What the people do when order or happiness reaches a level."""

    ADVANCEMENT = "gain an advancement"
    UNIT = "gain a unit"
    DESERTION = "lose a unit"
    REVOLT = "revolt"


class Pact(StrEnum):
    TRADE = "trade route"
    ALLIANCE = "alliance"
