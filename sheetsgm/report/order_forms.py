"""A nation's form for its next orders. Every line is marked so that it does not count until the player says so."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.game import Game
from sheetsgm.engine.order_forms import Example, FormPart
from sheetsgm.engine.tables import HouseRules, StandingOrder
from sheetsgm.reading.markup import EXAMPLE, NOTE
from sheetsgm.reading.orders import CancelRepeat, FreeForm, Pass, Repeat
from sheetsgm.schema.world import World

_WIDTH = 70  # a mail program breaks a longer line, and the second half would have no mark
_TITLE = ": order form for "
_HOW = (
    f"Lines that start with {NOTE} or {EXAMPLE} do not count. To give one of the examples as an order, delete its "
    f"{EXAMPLE} and change what you like, or write your own on a new line. You may not be able to afford them all."
)


def form_parts(game: Game[Any], world: World, rules: HouseRules, nation: str) -> list[FormPart]:
    own = list(game.order_form(world, rules, nation) if game.order_form else _usual_parts(game, world, rules, nation))
    standing = [f"Standing order: {row.text}" for row in world[StandingOrder] if row.nation == nation]
    lasting = [example.order for part in own for example in part.examples if example.repeats]
    examples = [
        *(Example(Repeat(order), "Have an order given again every turn.") for order in lasting[:1]),
        *([Example(CancelRepeat(), "Stop your standing orders.")] if standing else []),
        Example(FreeForm("what you want to try"), "Ask for something that the rules do not cover."),
        Example(Pass(), "Do nothing this turn."),
    ]
    return [part for part in (*own, FormPart("Anything else", standing, examples)) if part.notes or part.examples]


def _usual_parts(game: Game[Any], world: World, rules: HouseRules, nation: str) -> Iterator[FormPart]:
    yield FormPart("You have", [f"{figure}: {value}" for figure, value in game.figures(world, rules, nation).items()])
    if not game.has_secrets:  # a GM's own bot may go by what its nation cannot know
        kinds = {type(order): order for order in game.bot(world, rules, nation, Dice("examples"))}
        yield FormPart("Orders", examples=[Example(order) for order in kinds.values()])


def order_form(game: Game[Any], world: World, rules: HouseRules, nation: str) -> str:
    when = game.turn_name(world.turn, rules).replace("Turn", "turn")
    lines = [f"{NOTE} {' '.join(nation.split())}{_TITLE}{when}", *_note(_HOW)]
    for part in form_parts(game, world, rules, nation):
        lines += ["", *_note(f"=== {part.title} ==="), *(line for note in part.notes for line in _note(note))]
        for example in part.examples:
            lines += [*_note(example.note), f"{EXAMPLE} {' '.join(str(example.order).split())}"]
    return "\n".join(lines)


def whose_form(text: str) -> str | None:
    """The nation in its title, if a text holds one order form."""
    named = set(re.findall(rf"^{NOTE} (.{{1,200}}){_TITLE}", text, re.M))
    return named.pop() if len(named) == 1 else None


def _note(text: str) -> list[str]:
    words = " ".join(text.split())
    return wrap(words, _WIDTH, initial_indent=f"{NOTE} ", subsequent_indent=f"{NOTE}   ", break_on_hyphens=False)
