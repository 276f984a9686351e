"""All that a game's rules can touch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import Audience, Booked, Event
from sheetsgm.engine.outcomes import Outcome
from sheetsgm.engine.tables import HouseRules
from sheetsgm.reading.orders import Order
from sheetsgm.schema.names import fold
from sheetsgm.schema.world import World

Rules = TypeVar("Rules", bound=HouseRules)


@dataclass(frozen=True, eq=False)
class Given:
    """An order in the queue. Two with the same words are still two."""

    nation: str
    order: Order
    sent: datetime | None = None


@dataclass(frozen=True)
class Question:
    nation: str
    text: str

    @property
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
        self.open_questions: list[Question] = []
        self.effects_taken: set[tuple[str, str]] = set()
        self.objections: dict[tuple[str, str], str] = {}
        self.winner: str | None = None
        self._answers = answers or {}

    def settle(self, given: Given, outcome: Outcome) -> None:
        """Once for each order. `outcomes` holds those that are settled."""
        assert given not in self.outcomes, f"settled twice: {given}"
        self.outcomes[given] = outcome

    def tell(self, audience: Audience, event: Event) -> None:
        self.events.append((audience, event))

    def book(self, audience: Audience, nation: str, figure: str, amount: int, why: str) -> None:
        """Explains a change in one of a nation's figures. The rules make the change themselves."""
        if amount:
            self.tell(audience, Booked(nation, figure, amount, why))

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
