"""A game is a value: its tables and house rules, and the functions that play it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from sheetsgm.engine.atlas import Atlas
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.order_forms import FormPart
from sheetsgm.engine.outcomes import Refusal
from sheetsgm.engine.recap import Recap, usual_headlines
from sheetsgm.engine.tables import HouseRules, Province, StandingOrder, Waiting, Word
from sheetsgm.engine.turn import Given, Review, Rules, Turn
from sheetsgm.formulas.values import Kind
from sheetsgm.reading.grammar import Grammar
from sheetsgm.reading.orders import Order
from sheetsgm.schema.rows import Flaw, Row
from sheetsgm.schema.values import Raw
from sheetsgm.schema.world import World

if TYPE_CHECKING:
    from sheetsgm.formulas.scopes import Context


class Topic(StrEnum):
    """The parts of a nation's report, in their order."""

    HAPPENED = "What happened"
    OWN = "Where you stand"
    AROUND = "Around you"
    NEXT = "What you can do"


@dataclass(frozen=True)
class Block:
    """A titled table in a report. Without a header, each row is a label and its value, or one line of text."""

    title: str
    rows: Sequence[Sequence[str | int]]
    header: Sequence[str] = ()
    topic: Topic = Topic.OWN


def examples_of(form: Iterable[FormPart]) -> Block:
    """For a nation's report: the first example of each kind of order on its form."""
    kinds: dict[type[Order], Order] = {}
    for example in (example for part in form for example in part.examples):
        kinds.setdefault(type(example.order), example.order)
    return Block("Orders you could give", [[str(order)] for order in kinds.values()], topic=Topic.NEXT)


@dataclass(frozen=True)
class Secrecy:
    """What a game with secrets shows everyone, beyond its events. Orders, dice and ledgers it never does."""

    public_figures: tuple[str, ...] = ()
    public_rules: bool = True
    public_seats: bool = True  # which nations are played, and by whom


@dataclass(frozen=True, kw_only=True)
class RuleTabs:
    """The parts of a game whose rules are written in its workbook, in the tables that have `holds_rules`."""

    shape: Callable[[World, Mapping[str, Raw]], "Game[Any]"]
    """The game that those tables and the GM's own rows of Rules make. It passes over their mistakes, for `check`."""

    context: Callable[[World, HouseRules], "Context"]
    """What a ruling or `calc` can name."""

    explain: Callable[[World, HouseRules], Sequence[Block]]
    """The rules, for players."""

    stat_block: Callable[[World, HouseRules, str], Mapping[str, str]]
    """All that everyone may know of a nation."""

    figures: Mapping[str, Kind]
    starter: str = ""  # the folder in its config/ that a new campaign starts from


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Rules]):
    id: str
    title: str
    rules: type[Rules]
    tables: Sequence[type[Row]]

    phrasebook: Callable[[World, Rules, str], Grammar]
    """What a nation can say this turn."""

    review: Callable[[World, Rules, str, Sequence[Given]], Review]
    """A nation's receipt, from what it may know. `resolve` has to refuse whatever this does, and nothing more that
    the nation could have known."""

    resolve: Callable[[Turn[Rules]], None]
    """Settles every order."""

    figures: Callable[[World, Rules, str], Mapping[str, int | Decimal]]
    """What the standings show and the ledgers explain, most telling first."""

    view: Callable[[World, Rules, str], Sequence[Block]]
    """A nation's sheet, from what it may know."""

    bot: Callable[[World, Rules, str, Dice], Sequence[Order]]
    """Legal orders for a nation, which need no ruling."""

    check: Callable[[World, Rules], Iterable[Flaw]] = lambda world, rules: ()
    """What is wrong with a state, beyond what the tables' types catch."""

    set_up: Callable[[Turn[Rules]], None] = lambda turn: None
    """Completes rows that were added by hand, rolling what must be rolled. Does nothing the second time."""

    conclude: Callable[[Turn[Rules]], None] = lambda turn: None
    """Looks for a winner, after the GM's rulings have had their effects."""

    in_play: Callable[[World, str], bool] = lambda world, nation: True
    """Whether a nation can still give orders."""

    atlas: Callable[[World, Rules, str | None], Atlas] | None = None
    """The map, from what a nation may know, or with None what all may. Without it, Provinces is drawn as it is."""

    headlines: Callable[[Recap[Rules]], Iterable[str]] = usual_headlines
    """The few sentences that open the update, weightiest first. Everyone reads them."""

    order_form: Callable[[World, Rules, str], Sequence[FormPart]] | None = None
    """What a nation has and could order, from what it may know. Without it, the form is made from `figures`."""

    secrecy: Secrecy | None = None
    """None if the state is public."""

    surprises: Sequence[Refusal] = ()
    """The refusals that a receipt cannot foresee, since they rest on a secret."""

    turn_name: Callable[[int, Rules], str] = lambda number, rules: f"Turn {number}"
    """What posts call a turn."""

    deal: Callable[[World, Rules, Dice], None] = lambda world, rules, dice: None
    """Gives the sample's nations new starts and choices, before each game of a balance run."""

    choices: Callable[[World, str], Mapping[str, Sequence[str]]] = lambda world, nation: {}
    """What a nation chose, by kind, for a balance run to count wins by."""

    home: Path | None = None
    """The folder with its config/, templates/ and cases/. Without it, the one that `resolve` is defined in."""

    enrol: Callable[[World, Rules, str, str], str | None] | None = None
    """Given a player and their text, adds the nation that it applies for and returns its name.

    Returns None if the text is no application, and raises BadValue if it breaks the rules.
    """

    rule_tabs: RuleTabs | None = None
    """None if its rules are code."""

    @property
    def has_secrets(self) -> bool:
        return self.secrecy is not None

    @property
    def all_tables(self) -> tuple[type[Row], ...]:
        """A game may bring its own subclass of a common table."""
        own = {model.tab for model in self.tables}
        return (*self.tables, *(model for model in (StandingOrder, Waiting, Word) if model.tab not in own))

    def is_main(self, model: type[Row]) -> bool:
        """Whether a tab is at the heart of the game, and not one that is seldom used."""
        return not model.optional or (self.rule_tabs is not None and model in self.tables)

    def has_map(self, world: World) -> bool:
        return not self.rule_tabs or any(row.x is not None and row.y is not None for row in world[Province])

    def flaws(self, world: World, rules: Rules) -> Iterator[Flaw]:
        """Those that `check` finds, and those that any game can have."""
        yield from self.check(world, rules)
        for province in world[Province] if self.has_map(world) else ():
            if province.x is None or province.y is None:
                message = f"{province.name} is left off the map, since it has no X and Y."
                yield Flaw(province, "x" if province.x is None else "y", message)
