"""All that a game's rules can touch."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cache, cached_property, partial
from typing import Any, Generic, TypeVar

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import EVERYONE, Audience, Booked, Event
from sheetsgm.engine.outcomes import Illegal, Outcome
from sheetsgm.engine.purse import BookedPurse, Purse
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.reading.orders import Order
from sheetsgm.schema.names import fold
from sheetsgm.schema.rows import Row, fields
from sheetsgm.schema.world import World

Rules = TypeVar("Rules", bound=HouseRules)


@dataclass(eq=False)
class Given:
    """An order in the queue. Two with the same words are still two."""

    nation: str
    order: Order
    sent: datetime | None = None


@dataclass
class Review:
    """One nation's orders as the rules judge them, before any dice."""

    refusals: dict[Given, Outcome] = field(default_factory=dict)
    costs: dict[Given, str] = field(default_factory=dict)  # with what is left after each
    left: str = ""
    warnings: list[str] = field(default_factory=list)

    def attempt(self, given: Given, judge: Callable[[Given], Outcome | None]) -> bool:
        """Whether an order is legal. If `judge` returns a refusal or raises Illegal, that goes into `refusals`."""
        try:
            outcome = judge(given)
        except Illegal as illegal:
            outcome = illegal.outcome
        if outcome and outcome.is_refusal:
            self.refusals[given] = outcome
            return False
        self.refusals.pop(given, None)
        return True


Judged = TypeVar("Judged", bound=Review)


@dataclass(frozen=True)
class Question:
    nation: str
    text: str

    @cached_property
    def key(self) -> tuple[str, str]:
        """The same after a trip through a cell, which may lose control characters."""
        return fold(self.nation), "".join(c for c in fold(self.text) if c.isprintable() and c != "\ufffd")


@dataclass(frozen=True)
class Answer:
    words: str
    effects: str


class AwaitingAnswers(Exception):
    """The turn runs again from the start, on the same dice, when the GM has answered."""


class Turn(Generic[Rules]):
    """Rules read `number`, `rules`, `dice` and `orders`, change `world`, and may set `winner`."""

    def __init__(
        self,
        number: int,
        world: World,
        rules: Rules,
        dice: Dice,
        orders: Sequence[Given] = (),
        answers: Mapping[tuple[str, str], Answer] | None = None,
    ) -> None:
        self.number = number
        self.world = world  # the rules change it as they go
        self.rules = rules
        self.dice = dice
        self.orders = orders  # in the order sent
        self.outcomes: dict[Given, Outcome] = {}
        self.events: list[tuple[Audience, Event]] = []
        self.charges: dict[tuple[Given, str], float] = {}
        self.open_questions: list[Question] = []
        self.effects_taken: set[tuple[str, str]] = set()
        self.objections: dict[tuple[str, str], str] = {}
        self.winner: str | None = None
        self.shown: set[Given] = set()  # orders that everyone sees, even in a game with secrets
        self.unquoted: set[tuple[str, str]] = set()  # questions whose words are for the GM alone
        self.foregone: dict[int, dict[str, Any]] = {}  # reviews that no roll came before, for a replay on other dice
        self._judgments = 0
        self._answers = answers or {}
        self._labels: Counter[str] = Counter()

    @classmethod
    def scratch(cls, world: World, rules: Rules, *changing: type[Row]) -> "Turn[Rules]":
        """A turn to try orders in, for a receipt or a bot. Only the `changing` tables are copies."""
        copies = (world[model].copy() for model in changing)
        return cls(world.turn, World([*world.tables.values(), *copies], world.turn), rules, Dice("rehearsal"))

    def open_orders(self) -> list[Given]:
        """Those not yet settled, in the order sent."""
        return [given for given in self.orders if given not in self.outcomes]

    def judge(self, review: Callable[[str, list[Given]], Judged], nations: Iterable[str] = ()) -> dict[str, Judged]:
        """Has each nation's open orders reviewed, and settles those refused. `nations` come first, orders or not."""
        orders: dict[str, list[Given]] = {nation: [] for nation in nations}
        for given in self.open_orders():
            orders.setdefault(given.nation, []).append(given)
        self._judgments += 1
        reviews = self.foregone.get(self._judgments) or {nation: review(nation, own) for nation, own in orders.items()}
        # A game's own kind of review may hold rows of this world, or be used up.
        if not self.dice.rolls and all(type(judged) is Review for judged in reviews.values()):
            self.foregone[self._judgments] = reviews
        for judged in reviews.values():
            for given, refusal in judged.refusals.items():
                self.settle(given, refusal)
        return reviews

    def settle(self, given: Given, outcome: Outcome) -> None:
        """Once for each order. `outcomes` holds those that are settled."""
        assert given not in self.outcomes, f"settled twice: {given}"
        self.outcomes[given] = outcome

    def tell(self, audience: Audience, event: Event) -> None:
        self.events.append((audience, event))

    def book(
        self, audience: Audience, nation: str, figure: str, amount: int | Decimal, why: str, working: str = ""
    ) -> None:
        """Explains a change in one of a nation's figures. The rules make the change themselves, or use `purse`."""
        if amount:
            self.events.append((audience, Booked(nation, figure, amount, why, working)))

    def booked(self) -> dict[tuple[str, str], int | Decimal]:
        """The sum of the ledger's lines so far, by nation and figure."""
        sums: dict[tuple[str, str], int | Decimal] = {}
        for line in (event for _, event in self.events if isinstance(event, Booked)):
            sums[line.nation, line.figure] = sums.get((line.nation, line.figure), 0) + line.amount
        return sums

    def charge(self, orders: Given | Mapping[Given, int], what: str, amount: int | Decimal) -> None:
        """For `odds`: what an order cost its nation, which need be no figure. Several share it by their weights."""
        weights = {orders: 1} if isinstance(orders, Given) else orders
        for given, weight in weights.items() if amount and (whole := sum(weights.values())) else ():
            self.charges[given, what] = self.charges.get((given, what), 0) + float(amount) * weight / whole

    @contextmanager
    def charging(self, given: Given) -> Iterator[None]:
        """Charges an order with whatever is booked to its nation meanwhile. A gain offsets a loss."""
        first = len(self.events)
        try:
            yield
        finally:
            for _, line in self.events[first:]:
                if isinstance(line, Booked) and line.nation == given.nation:
                    self.charge(given, line.figure, -line.amount)

    def purse(self, nation: str, figure: str, audience: Audience = EVERYONE, most: int | None = None) -> Purse:
        """A figure that is a column of Nations. What is paid or earned changes the cell, and is booked."""
        row = self.world[Nation][nation]
        return BookedPurse(row, _field_headed(type(row), figure), most, partial(self.book, audience, nation, figure))

    def unique(self, label: str) -> str:
        """For a roll or a question that can come twice in a turn: the second "Battle of Fen" is "Battle of Fen (2)"."""
        self._labels[label] += 1
        return label if self._labels[label] == 1 else f"{label} ({self._labels[label]})"

    def ask(self, question: Question) -> str | None:
        """The GM's answer, or None if there is none yet. Ask all that can be asked before `wait_for_answers`."""
        answer = self._answers.get(question.key)
        if answer is None and all(question.key != asked.key for asked in self.open_questions):
            self.open_questions.append(question)
        return answer.words if answer else None

    def ask_effects(self, question: Question) -> str | None:
        """Like `ask`, for a game with its own vocabulary: it gets the Effects cell, or Answer if that is blank."""
        self.effects_taken.add(question.key)
        words = self.ask(question)
        return None if words is None else self._answers[question.key].effects or words

    def object_to(self, question: Question, message: str) -> None:
        """The answer cannot be used. Its cell is named with the message, and the turn does not resolve."""
        self.objections[question.key] = message

    def wait_for_answers(self) -> None:
        if self.open_questions or self.objections:
            raise AwaitingAnswers


@cache
def _field_headed(model: type[Row], header: str) -> str:
    (name,) = (name for name, spec in fields(model).items() if spec.header == header)
    return name
