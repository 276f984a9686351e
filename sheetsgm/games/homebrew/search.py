"""The legal orders of one action, and a sensible one among them, from what a nation may know. It rolls no dice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import islice

from sheetsgm.kit import Illegal, Nation, Province, formulas
from sheetsgm.kit.formulas import Base, Formula, Ref, RuleError, SeenBy, Value
from .figures import stats_of
from .kinds import TEXT
from .orders import Act
from .review import Quote, Tally
from .rows import neighbors, own_rows, own_tables, owners, place_of, visible_rows
from .rulebook import Action
from .wordings import Slot, Slots

_MOST_TRIES, _MOST_ROWS, _MOST_FAR = 240, 60, 20
_AMOUNTS = tuple(map(Decimal, (5, 2, 1, 10, 20, 50, 100, 1000)))
_SHARES = tuple(Decimal(percent) / 100 for percent in (10, 20, 25, 50, 5, 1, 100))

Legal = tuple[Act, Quote]


@dataclass
class Found:
    choices: list[Slot]  # the slots that take a row or a word
    legal: list[Legal] = field(default_factory=list)  # for each set of choices, the smallest order
    refused: list[tuple[int, Act]] = field(default_factory=list)  # with how many conditions each one met
    is_all: bool = True  # whether every set of choices was tried


class Search:
    def __init__(self, so_far: Tally) -> None:
        self._tally, self._state, self._me = so_far, so_far.state, Ref(Nation.tab, so_far.nation)
        self._rows: dict[str, list[Ref]] = {}

    def orders(self, action: Action) -> Found:
        slots = action.phrasing.wordings[0].slots
        found = Found([slot for slot in slots if not slot.is_text and not slot.is_a_number])
        texts = {slot.name: self._text(action, slot) for slot in slots if slot.is_text}
        for is_far in (False, True):
            choices = self._choices(found, {}, is_far=is_far)
            for said in islice(choices, _MOST_FAR if is_far else _MOST_TRIES):
                self._try(action, {**texts, **said}, found)
            found.is_all &= next(choices, None) is None
            is_too_dear = any(met == len(action.only_if) for met, _ in found.refused)
            if found.legal or is_too_dear or all(slot.kind.tab != Province.tab for slot in found.choices):
                break
        return found

    def why_not(self, action: Action, found: Found) -> str:
        """The refusal of the order that came nearest to being legal."""
        own = self._own(Province.tab)

        def nearness(refused: tuple[int, Act]) -> tuple[int, bool]:
            met, act = refused
            return -met, met < len(action.only_if) and any(value in own for value in act.slots.values())

        for _, act in sorted(found.refused, key=nearness)[:1]:
            try:
                self._tally.quote(action, act)
            except Illegal as illegal:
                return (f'"{act}" would be refused: ' if act.slots else "") + str(illegal.outcome)
            except RuleError:
                break
        return "Ask the GM." if found.refused else "There is nothing to name in it."

    def best(self, action: Action, legal: Sequence[Legal]) -> Legal:
        """What `Bots` likes most, at about half of what the nation can afford. If it likes none, the smallest."""
        liking = action.bots if action.bots and is_known(action.bots) else None
        for sizes in self._sizes(action, legal[0][0]):
            acts = [Act.of(action.phrasing, {**act.slots, **sizes}) for act, _ in legal[: None if liking else 3]]
            weights = {act: self._weight(liking, action, act) for act in acts}
            for act in sorted((act for act in acts if weights[act] > 0), key=lambda act: -weights[act])[:3]:
                with suppress(Illegal, RuleError):
                    return act, self._tally.quote(action, act)
        return legal[0]

    def _weight(self, liking: Formula | None, action: Action, act: Act) -> Decimal:
        with suppress(RuleError):
            return liking(self._tally.frame(action, act)) if liking else Decimal(1)
        return Decimal(0)

    def _try(self, action: Action, said: Slots, found: Found) -> None:
        """With the smallest numbers, and with others only if a condition turns on them."""
        numbers = _numbers(action)
        least = {slot.name: _SHARES[0] if slot.kind.is_percent else Decimal(1) for slot in numbers}
        for sizes in (least, *_usual_sizes(numbers)):
            act, met = Act.of(action.phrasing, {**said, **sizes}), 0
            with suppress(Illegal, RuleError):
                unmet = formulas.first_unmet(action.only_if, self._tally.frame(action, act))
                met = action.only_if.index(unmet) if unmet else len(action.only_if)
                if not unmet:
                    return found.legal.append((act, self._tally.quote(action, act)))
            found.refused.append((met, act))
            if not any(read.stat.name in sizes for test in action.only_if[met:][:1] for read in test.test.reads):
                break
        return None

    def _sizes(self, action: Action, act: Act) -> Iterator[Slots]:
        numbers = _numbers(action)
        for slot in (slot for slot in numbers if not slot.kind.is_percent):
            with suppress(RuleError):
                if most := self._tally.affordable(action, act, slot.name):
                    others = {other.name: _usual(other)[0] for other in numbers}
                    amounts = dict.fromkeys(max(1, amount) for amount in (most // 2, most // 4, most, 2, 1))
                    yield from (others | {slot.name: Decimal(amount)} for amount in amounts)
                    return
        yield from _usual_sizes(numbers) if numbers else [{}]

    def _text(self, action: Action, slot: Slot) -> Value:
        texts = [text for text in action.bots_say if is_known(text)]
        if texts and slot.kind == TEXT:
            with suppress(RuleError):
                return str(texts[self._state.world.turn % len(texts)](self._state.frame_of(self._me)))
        words = f"{'an' if slot.name[0] in 'aeio' else 'a'} {slot.name} of your own"
        return [words] if slot.kind.base is Base.LIST else words

    # What to name

    def _choices(self, found: Found, said: Slots, *, is_far: bool) -> Iterator[Slots]:
        if len(said) == len(found.choices):
            yield said
            return
        slot = found.choices[len(said)]
        item = slot.item if slot.kind.base is Base.LIST else slot
        values = self._values(item, said, is_far=is_far)
        if item.kind.tab and slot.own_key is None:
            found.is_all &= len(values) >= len(self._visible(item.kind.tab))
        found.is_all &= len(values) <= 2 * _MOST_ROWS
        for value in values[: 2 * _MOST_ROWS]:
            yield from self._choices(found, {**said, slot.name: value if item is slot else [value]}, is_far=is_far)

    def _values(self, slot: Slot, said: Slots, *, is_far: bool) -> Sequence[Value]:
        kind, state = slot.kind, self._state
        if slot.own_key is not None:
            return [slot.for_nation(row, "") for row in self._own(kind.tab)]
        if kind.tab == Province.tab and is_far:
            return [*self._within_reach[:2], *self._beyond_reach()]
        if kind.tab == Province.tab:
            rows = (self._as_mine(value) for value in said.values() if isinstance(value, Ref))
            starts = list(filter(None, (place_of(state, row) for row in rows)))[-1:]
            return [*neighbors(state, starts), *starts] if starts else self._within_reach
        if kind.tab:
            return self._likely(kind.tab)
        if kind.words:
            return [kind.word(word) for word in kind.words]
        return (True, False) if kind.base is Base.YES_NO else _AMOUNTS

    def _as_mine(self, row: Ref) -> Ref:
        """A slot for one of a nation's own rows leaves the nation blank."""
        return row if isinstance(row.key, str) else Ref(row.tab, tuple(n or self._tally.nation for n in row.key))

    def _own(self, tab: str) -> list[Ref]:
        table = self._state.catalog.tabs[tab]
        is_hidden = any(stat and stat.seen_by is SeenBy.GM for stat in (*table.keys, table.owner))
        return [] if is_hidden else own_rows(self._state, table, self._tally.nation)

    def _visible(self, tab: str) -> list[Ref]:
        if tab not in self._rows:
            rows = visible_rows(self._state, self._state.catalog.tabs[tab], self._tally.nation)
            self._rows[tab] = [row for row in rows if row != self._me] if tab == Nation.tab else rows
        return self._rows[tab]

    @cached_property
    def _within_reach(self) -> list[Ref]:
        """Where its forces stand, its land, and what borders them."""
        state, own = self._state, self._own(Province.tab)
        forces = (row for tab in own_tables(state) if tab.owner for row in self._own(tab.name))
        held = list(dict.fromkeys([*filter(None, (place_of(state, row) for row in forces)), *own]))
        return [*held[:_MOST_ROWS], *neighbors(state, held)[:_MOST_ROWS]]

    def _beyond_reach(self) -> Iterator[Ref]:
        """Some free land and some that is held, since an order is seldom for both."""
        near, every = set(self._within_reach), self._visible(Province.tab)
        for is_free in (True, False):
            far = (row for row in every if row not in near and (self._state.owner(row) is None) is is_free)
            yield from islice(far, _MOST_FAR // 2 - 1)

    def _likely(self, tab: str) -> list[Ref]:
        """First those that its own stats name, such as its allies; then its own, or its neighbors."""
        stats = stats_of(self._state.catalog.tabs[Nation.tab], SeenBy.EVERYONE, SeenBy.OWNER)
        values = (self._state.value(self._me, stat) for stat in stats if stat.kind.tab == tab == Nation.tab)
        named = [row for value in values for row in (value if isinstance(value, list) else [value]) if row]
        close = owners(self._state, self._within_reach) if tab == Nation.tab else self._own(tab)
        rest = self._visible(tab)[: _MOST_FAR if tab == Nation.tab else 2 * _MOST_ROWS]
        return [row for row in dict.fromkeys([*named, *close, *rest]) if isinstance(row, Ref) and row != self._me]


def is_known(formula: Formula) -> bool:
    """`check` lets a cell that no receipt shows, such as `Bots`, read secrets."""
    return not any(read.is_hidden_from_me for read in formula.reads)


def _numbers(action: Action) -> list[Slot]:
    return [slot for slot in action.phrasing.wordings[0].slots if slot.is_a_number]


def _usual(slot: Slot) -> Sequence[Decimal]:
    return _SHARES if slot.kind.is_percent else _AMOUNTS


def _usual_sizes(numbers: Sequence[Slot]) -> Iterator[Slots]:
    for values in zip(*map(_usual, numbers), strict=False):
        yield {slot.name: value for slot, value in zip(numbers, values, strict=True)}
