"""All that a game may import, ours or yours. These names keep working in every later version."""

from importlib import import_module
from typing import TYPE_CHECKING

from sheetsgm.engine.atlas import Arrow, Atlas, Ground, Link, Marker, Region, Symbol, Way
from sheetsgm.engine.dice import Dice, Pool
from sheetsgm.engine.events import EVERYONE, GM_ONLY, Audience, Event, News, only
from sheetsgm.engine.game import Block, Game, RuleTabs, Secrecy, Topic, examples_of
from sheetsgm.engine.order_forms import Example, FormPart
from sheetsgm.engine.outcomes import Failure, Illegal, Outcome, Refusal, Success
from sheetsgm.engine.purse import Purse
from sheetsgm.engine.recap import Recap, usual_headlines
from sheetsgm.engine.tables import HouseRules, Nation, Province, Waiting
from sheetsgm.engine.turn import Given, Question, Review, Turn
from sheetsgm.mechanics.borders import both_ways, cheapest_path, costs_to, distances, neighbors
from sheetsgm.mechanics.pacts import Pacts
from sheetsgm.reading.forms import Form
from sheetsgm.reading.grammar import Grammar
from sheetsgm.reading.markup import plain_lines
from sheetsgm.reading.orders import CommonOrder, Order, Repeat
from sheetsgm.reading.readings import Reading, ReadText, Unclear
from sheetsgm.reading.things import Code, Find, Holder, NewName, Number, OneOf, PreviousOrder, Text
from sheetsgm.reading.words.amounts import Share
from sheetsgm.reading.words.english import WordKind
from sheetsgm.reading.words.line import Line
from sheetsgm.schema.names import counted, fold, listed, nearest, quoted, suggest, tidy
from sheetsgm.schema.problems import BadValue
from sheetsgm.schema.rows import Column, Flaw, Key, Row
from sheetsgm.schema.world import Table, World

if TYPE_CHECKING:
    from sheetsgm.engine.stage import TurnStage
    from sheetsgm.kit import formulas

__all__ = [
    "EVERYONE",
    "GM_ONLY",
    "Arrow",
    "Atlas",
    "Audience",
    "BadValue",
    "Block",
    "Code",
    "Column",
    "CommonOrder",
    "Dice",
    "Event",
    "Example",
    "Failure",
    "Find",
    "Flaw",
    "Form",
    "FormPart",
    "Game",
    "Given",
    "Grammar",
    "Ground",
    "Holder",
    "HouseRules",
    "Illegal",
    "Key",
    "Line",
    "Link",
    "Marker",
    "Nation",
    "NewName",
    "News",
    "Number",
    "OneOf",
    "Order",
    "Outcome",
    "Pacts",
    "Pool",
    "PreviousOrder",
    "Province",
    "Purse",
    "Question",
    "ReadText",
    "Reading",
    "Recap",
    "Refusal",
    "Region",
    "Repeat",
    "Review",
    "Row",
    "RuleTabs",
    "Secrecy",
    "Share",
    "Success",
    "Symbol",
    "Table",
    "Text",
    "Topic",
    "Turn",
    "TurnStage",
    "Unclear",
    "Waiting",
    "Way",
    "WordKind",
    "World",
    "both_ways",
    "cheapest_path",
    "costs_to",
    "counted",
    "distances",
    "examples_of",
    "fold",
    "formulas",
    "listed",
    "nearest",
    "neighbors",
    "only",
    "plain_lines",
    "quoted",
    "suggest",
    "tidy",
    "usual_headlines",
]


def __getattr__(name: str) -> object:
    """The language of formulas takes a while to load, and most games never use it."""
    if name == "formulas":
        return import_module("sheetsgm.kit.formulas")
    if name == "TurnStage":
        return import_module("sheetsgm.engine.stage").TurnStage
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
