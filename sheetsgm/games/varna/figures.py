"""A nation's figures, and whether it is still in the game."""

from sheetsgm.kit import World
from .rules import Rules
from .tables import Realm

TREASURY, POP, CONTROLLED = "Treasury", "Pop", "Nations controlled"
REGIMENTS, SHIPS, LEADERS = "Regiments", "Ships", "Leaders"  # no figures, but things that an order can cost


def in_play(world: World, nation: str) -> bool:
    return world[Realm][nation].is_open


def figures(world: World, rules: Rules, nation: str) -> dict[str, int]:
    realm, controlled = world[Realm][nation], sum(r.patron == nation == r.controller for r in world[Realm])
    return {CONTROLLED: controlled, POP: realm.pop, TREASURY: realm.money}
