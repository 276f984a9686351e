"""A game is a value: its tables and house rules, and the functions that play it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from sheetsgm.engine.atlas import Atlas
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.outcomes import Outcome
from sheetsgm.engine.tables import StandingOrder, Waiting
from sheetsgm.engine.turn import Given, Rules, Turn
from sheetsgm.reading.orders import Order
from sheetsgm.reading.reader import Book
from sheetsgm.schema.rows import Flaw, Row
from sheetsgm.schema.world import World


@dataclass(frozen=True)
class Block:
    """A titled table in a report. Without a header, each row is a label and its value, or one line of text."""

    title: str
    rows: Sequence[Sequence[str | int]]
    header: Sequence[str] = ()


@dataclass
class Review:
    """One nation's orders as the rules judge them, before any dice."""

    refusals: dict[Given, Outcome] = field(default_factory=dict)
    costs: dict[Given, str] = field(default_factory=dict)  # with what is left after each
    left: str = ""
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Secrecy:
    """What a game with secrets shows everyone, beyond its events. Orders, dice and ledgers it never does."""

    public_figures: tuple[str, ...] = ()
    public_rules: bool = True
    public_seats: bool = True  # which nations are played, and by whom


@dataclass(frozen=True)
class Game(Generic[Rules]):
    id: str
    title: str
    rules: type[Rules]
    tables: Sequence[type[Row]]

    check: Callable[[World, Rules], Iterable[Flaw]]
    """What is wrong with a state, beyond what the tables' types catch."""

    set_up: Callable[[Turn[Rules]], None]
    """Completes rows that were added by hand, rolling what must be rolled. Does nothing the second time."""

    phrasebook: Callable[[World, Rules, str], Book]
    review: Callable[[World, Rules, str, Sequence[Given]], Review]

    resolve: Callable[[Turn[Rules]], None]
    """Settles every order."""

    conclude: Callable[[Turn[Rules]], None]
    """Looks for a winner, after the GM's rulings have had their effects."""

    in_play: Callable[[World, str], bool]
    figures: Callable[[World, Rules, str], Mapping[str, int]]
    """What the standings show and the ledgers explain, most telling first."""

    view: Callable[[World, Rules, str], Sequence[Block]]
    """A nation's sheet, from what that nation may know."""

    bot: Callable[[World, Rules, str, Dice], Sequence[Order]]

    atlas: Callable[[World, Rules, str | None], Atlas] | None = None
    """The map, from what a nation may know, or with None what all may. Without it, Provinces is drawn as it is."""

    secrecy: Secrecy | None = None
    """None if the state is public."""

    turn_name: Callable[[int, Rules], str] = lambda number, rules: f"Turn {number}"

    enrol: Callable[[World, Rules, str, str], str | None] | None = None
    """Given a player and their text, adds the nation that it applies for and returns its name.

    Returns None if the text is no application, and raises BadValue if it breaks the rules.
    """

    @property
    def has_secrets(self) -> bool:
        return self.secrecy is not None

    @property
    def all_tables(self) -> tuple[type[Row], ...]:
        """A game may bring its own subclass of a common table."""
        own = {model.tab for model in self.tables}
        return (*self.tables, *(model for model in (StandingOrder, Waiting) if model.tab not in own))
