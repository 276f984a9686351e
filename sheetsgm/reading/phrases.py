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


@dataclass(frozen=True, eq=False)
class Names:
    """A kind of name, such as the provinces."""

    noun: str
    words: str  # what players call one
    every: Collection[str]
    own: Collection[str] = ()


@dataclass(frozen=True, eq=False)
class Slot:
    names: Names
    marker: str | None = None  # the name comes after this preposition, as an origin comes after "from"
    likely: Collection[str] | None = None  # where the verb is only implied, the name has to be one of these
    required: bool = True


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
