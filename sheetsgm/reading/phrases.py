"""How a game describes its orders to the reader."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from sheetsgm.reading.orders import Order


class Unclear(Exception):
    """Text that looks like an order and has no single meaning. The message says why."""


@dataclass(frozen=True, eq=False)
class Unit:
    """Something that orders count. Word lists, here and below, are comma-separated."""

    name: str
    singular: str  # the first word of each list is the rulebook's
    plural: str = ""
    single: bool = False  # there is only one, so it is named and never counted
    leader: bool = False
    letter: str = ""  # stands for it straight after a number, as in "20g"
    lacking: str = ""  # a word for a force that has none of it, such as "unescorted"


@dataclass(frozen=True, eq=False)
class Names:
    """A kind of name, such as the provinces."""

    noun: str
    words: str  # what players call one
    every: Collection[str]
    own: Collection[str] = ()
    coded: bool = False  # they are numbers and letters, so orders are read by `routes`
    labels: Mapping[str, str] = field(default_factory=dict)  # by code: what may stand beside it, but not for it
    aliases: Mapping[str, str] = field(default_factory=dict)  # other ways to write one, each with the name


@dataclass(frozen=True, eq=False)
class Slot:
    names: Names
    marker: str | None = None  # the name comes after this preposition, as an origin comes after "from"
    likely: Collection[str] | None = None  # where the verb is only implied, the name has to be one of these
    required: bool = True
    after: Collection[str | None] = (None,)  # for `routes`: every preposition that it can follow; None is none


@dataclass(frozen=True, eq=False)
class Phrase:
    """One kind of order, in any word order. `build` takes the amounts and slots as keyword arguments."""

    build: Callable[..., Order | Sequence[Order]]
    wording: str  # to suggest, with the same keywords in braces
    verbs: str  # plain forms: the reader adds -s, -ing and -ed
    weak_verbs: str = ""  # everyday words, which count only when no other verb does
    amounts: Mapping[str, Unit] = field(default_factory=dict)  # a bare number counts the first
    slots: Mapping[str, Slot] = field(default_factory=dict)
    about: Unit | None = None  # the verb means this order only next to this noun, whose number may go unsaid
    preposition: str | None = None  # stands in for the verb, as "against" does for "attack"
    # In place of the phrasebook's, where what is left depends on the names in the order.
    left: Callable[[Mapping[str, str], Sequence[Order]], int] | None = None

    @property
    def can_be_led(self) -> bool:
        return any(unit.leader for unit in self.amounts.values())

    @property
    def main(self) -> Unit | None:
        return next(iter(self.amounts.values()), None)


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """What one nation can say this turn."""

    phrases: Sequence[Phrase]
    left: Callable[[Unit, Sequence[Order]], int]  # how much of a unit those orders leave, for "all" and "the rest"
    aliases: Mapping[str, Unit] = field(default_factory=dict)  # such as a leader's own name
    bold_only: bool = False
    forgive_spelling: bool = True
    writer: Collection[str] = ()  # names of the nation and its players, which are not somebody else's
    idle_words: str = ""  # they add nothing to an order in this game
    money: Unit | None = None  # sums of it are costs and balances, never part of an order

    @property
    def units(self) -> tuple[Unit, ...]:
        counted = (unit for phrase in self.phrases for unit in (*phrase.amounts.values(), phrase.about))
        return tuple(unit for unit in dict.fromkeys((*counted, self.money)) if unit)

    @property
    def coded(self) -> Names | None:
        return next((slot.names for phrase in self.phrases for slot in phrase.slots.values() if slot.names.coded), None)
