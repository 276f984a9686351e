"""A stand-in player for any rules: it thinks of orders at random, and picks among the legal ones by `Bots`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import count
from string import ascii_uppercase
from typing import TypeVar

from sheetsgm.kit import Dice, HouseRules, Illegal, Nation, Order, Province, World
from sheetsgm.kit.formulas import Base, Ref, Value
from .kinds import TEXT
from .offers import obstacle_to
from .orders import Act
from .review import Quote, Tally, tally
from .rows import neighbors, own_rows, visible_rows
from .rulebook import Action
from .underway import accepting, offers_to
from .wordings import Slot, Slots

T = TypeVar("T")

_MOST_ORDERS, _MOST_OF_A_KIND, _IDEAS = 6, 3, 5


def bot(world: World, rules: HouseRules, nation: str, dice: Dice) -> list[Order]:
    with tally(world, rules, nation) as so_far:
        return _Bot(so_far, dice).orders()


class _Bot:
    def __init__(self, so_far: Tally, dice: Dice) -> None:
        self._tally, self._dice, self._rolls = so_far, dice, count()
        self._state, self._nation = so_far.state, so_far.nation
        self._most: dict[object, int | None] = {}
        self._rows: dict[str, list[Ref]] = {}

    def orders(self) -> list[Order]:
        book, given, used = self._tally.book, list[Act](), Counter[Action]()
        ideas = {action: self._ideas(action) for action in book.actions.values() if not action.effects.asks}
        offers = offers_to(self._state, self._nation) if book.accepting else []
        too_late = {offer.key for offer in offers if obstacle_to(self._state, book, offer)}
        while len(given) < _MOST_ORDERS:
            legal = {action: self._legal(action, acts, given) for action, acts in ideas.items()}
            for action in (action for action in legal if given and not legal[action]):  # it may afford less by now
                legal[action] = self._legal(action, self._ideas(action), given)
            if not any(legal.values()):
                break
            act, quote = self._weighed([idea for found in legal.values() for idea in found])
            self._tally.take(act, quote)
            given.append(act)
            used[quote.action] += 1
            open_to_it = (action for action in legal if used[action] < (_MOST_OF_A_KIND if action.most else 1))
            ideas = {action: [act for act, _, _ in legal[action]] for action in open_to_it if legal[action]}
        for offer in offers:
            if book.accepting and self._pick((True, False)) and offer.key not in too_late:
                given.append(accepting(book.accepting, offer))
        return list(given)

    def _roll(self, high: int, low: int = 1) -> int:
        return self._dice.roll(f"{self._nation} {next(self._rolls)}", high, low)

    def _pick(self, options: Sequence[T]) -> T:
        return options[self._roll(len(options)) - 1]

    def _weighed(self, ideas: list[tuple[Act, Quote, Decimal]]) -> tuple[Act, Quote]:
        """An action is no likelier for having many legal orders."""
        rivals = Counter(quote.action for _, quote, _ in ideas)
        weights = [weight / rivals[quote.action] for _, quote, weight in ideas]
        mark = sum(weights) * self._roll(10**6) / 10**6
        for (act, quote, _), weight in zip(ideas, weights, strict=True):
            if (mark := mark - weight) <= 0:  # type: ignore[operator]
                return act, quote
        return ideas[-1][:2]

    def _legal(self, action: Action, acts: list[Act], given: list[Act]) -> list[tuple[Act, Quote, Decimal]]:
        found = []
        for act in (act for act in acts if act not in given):
            with suppress(Illegal):
                quote = self._tally.quote(action, act)
                if (weight := action.bots(self._state.frame_of(quote.row)) if action.bots else Decimal(1)) > 0:
                    found.append((act, quote, weight))
        return found

    def _ideas(self, action: Action) -> list[Act]:
        tries = _IDEAS + 2 * len(action.phrasing.wordings[0].slots) if action.phrasing.wordings[0].slots else 1
        return list(dict.fromkeys(filter(None, (self._idea(action) for _ in range(tries)))))

    def _idea(self, action: Action) -> Act | None:
        slots = action.phrasing.wordings[0].slots
        said = {slot.name: self._value(slot) for slot in slots}
        if action.bots_say:
            frame = self._state.frame_of(Ref(Nation.tab, self._nation))
            said |= {slot.name: self._pick(action.bots_say)(frame) for slot in slots if slot.kind == TEXT}
        if any(value in (None, []) for value in said.values()):
            return None
        for slot in (slot for slot in slots if slot.is_a_number and not slot.kind.is_percent):
            if (most := self._affordable(action, said, slot)) is not None:
                said[slot.name] = Decimal(self._roll(max(most, 1), max(most // 3, 1)))
        return Act.of(action.phrasing, said)

    def _affordable(self, action: Action, said: Slots, slot: Slot) -> int | None:
        """Remembered, since it seldom depends on the other slots."""
        cost = action.costs[0] if action.costs else None
        read = {read.stat.name for read in cost.amount.reads | cost.purse.reads} if cost else set()
        key = (
            action,
            slot.name,
            repr([said[name] for name in said if name in read and name != slot.name]),
            *self._tally.left.values(),
        )
        if key not in self._most:
            self._most[key] = self._tally.affordable(action, Act.of(action.phrasing, said), slot.name)
        return self._most[key]

    def _value(self, slot: Slot) -> Value:
        kind = slot.kind
        if kind.base is Base.LIST:
            return [item] if (item := self._value(slot.item)) else []
        if slot.own_key is not None:
            own = own_rows(self._state, self._state.catalog.tabs[kind.tab], self._nation)
            return slot.for_nation(self._pick(own), "") if own else None
        if kind.tab:
            return self._pick(rows) if (rows := self._candidates(kind.tab)) else None
        if kind.words:
            return kind.word(self._pick(kind.words))
        if slot.is_text:
            return f"{self._nation} {slot.name} {self._state.world.turn}{self._pick(ascii_uppercase)}"
        if kind.base is Base.YES_NO:
            return self._pick((True, False))
        return Decimal(self._roll(8)) / 20 if kind.is_percent else Decimal(self._roll(5))

    def _candidates(self, name: str) -> list[Ref]:
        """Most orders are about a nation's own rows, or about the provinces next to it."""
        if name not in self._rows:
            tab, me = self._state.catalog.tabs[name], Ref(Nation.tab, self._nation)
            every, own = visible_rows(self._state, tab, self._nation), own_rows(self._state, tab, self._nation)
            likely = [*own, *neighbors(self._state, own)] if name == Province.tab else own * 2
            others = [self._pick(every) for _ in range(1 + len(likely) // 4)] if every and likely else every
            self._rows[name] = [row for row in every if row != me] if name == Nation.tab else [*likely, *others]
        return self._rows[name]
