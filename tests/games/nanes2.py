"""The real map, for the tests that need it."""

from sheetsgm.campaign import defaults
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import Inputs, Played, play, set_up
from sheetsgm.engine.tables import OrderRow
from sheetsgm.games.nanes2 import GAME as NANES2
from sheetsgm.games.nanes2.tables import Force
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.settings import load_settings
from sheetsgm.schema.world import World

RULES = load_settings(NANES2.rules, "Rule", [], defaults.rule_values(NANES2), []).value


def europe(*forces: tuple[str, str, int, int]) -> World:
    """A new game, with more forces: nation, location, armies, fleets."""
    rows = {model.tab: defaults.starting_rows(NANES2, model.tab, sample=False) for model in NANES2.all_tables}
    world = set_up(NANES2, 1, load_dump(NANES2.all_tables, rows, RULES).world, RULES, Dice("set-up")).world
    for nation, location, armies, fleets in forces:
        world[Force].add(Force(nation=nation, location=location, armies=armies, fleets=fleets))
    return world


def played(world: World, *orders: tuple[str, str], seed: str = "seed") -> Played:
    return play(NANES2, Inputs(1, world, RULES, seed, [OrderRow(nation=nation, text=text) for nation, text in orders]))
