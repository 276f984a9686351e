"""What a nation can say. The reader knows how players write; this adds the GM's wordings, and texts that run on."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import Any

from sheetsgm.kit import (
    Code,
    CommonOrder,
    Find,
    Form,
    Grammar,
    Holder,
    HouseRules,
    Line,
    Nation,
    Number,
    OneOf,
    Order,
    Reading,
    Share,
    Text,
    Unclear,
    WordKind,
    World,
    fold,
)
from sheetsgm.kit.formulas import SeenBy, State, Tab
from .doubts import doubted
from .english import COMMANDS, numbers_of, own_words, stem, verbs_like
from .exact import Match, exact_match
from .forms import INNER_QUOTE, SHARE, Forms, holder_of, value_of, values_of
from .orders import Act
from .review import tally
from .rows import own_rows, visible_rows
from .rulebook import Rulebook
from .wordings import Phrasing, Slot, Wording

_BULLET = re.compile(r"[-–—•*>+\s]*(?:\(?(?:\d{1,2}|[a-h])[.)]\s+)?")
_JOINTS = (":", "-", "–", "—", ",")
_LONGEST_TRY = 12  # words
_NO_COMMAND = (WordKind.STATEMENT, WordKind.TALLY, WordKind.KEEP, WordKind.RETRACT)
_WE = ("i", "we", "i'm", "we're", "i'll", "we'll")
_FURTHEST_TEXT = 24  # words before a text starts
_FRACTIONS: dict[str, Holder] = {
    "fraction": Code("number", r"\d{1,12}\.\d{1,6}", lambda found: Decimal(found[0])),
    "percent": Code("percent", r"(\d{1,6}(?:\.\d{1,4})?) ?(?:%|per ?cent\b)", lambda found: Decimal(found[1])),
}


@dataclass(frozen=True, eq=False)
class HomebrewGrammar(Grammar):
    phrasings: Sequence[Phrasing] = ()
    things: Set[str] = frozenset()  # the words in public names

    def lines(self, lines: Sequence[str]) -> Iterable[str | Reading]:
        return map(self._line, lines)

    def revise(self, text: str, readings: list[Reading]) -> list[Reading]:
        return [doubted(replace(r, text=r.text.replace(INNER_QUOTE, '"')), self.money) for r in readings]

    def is_meant(self, line: Line) -> bool:
        """A GM has few actions and judges the rest, so whatever looks like a command has to reach them."""
        kinds = zip(line.words, line.kinds, strict=True)
        words = [word for word, kind in kinds if kind is not WordKind.FILLER or word in self._verbs]
        if not words[1:] or len(words) > _LONGEST_TRY or line.has(WordKind.STORY, WordKind.SOMEDAY):
            return False
        pairs = pairwise(line.words)
        is_announced = any(a in _WE and any(b in (v, f"{v.rstrip('e')}ing") for v in self._verbs) for a, b in pairs)
        if words[0] in self._verbs or is_announced:
            return not line.has(WordKind.NOT) and words[1] != ":"
        is_counting = any(word[-1].isdigit() for word in words) and not self._nouns.isdisjoint(words)
        is_a_command = words[0] in COMMANDS and not self.things.isdisjoint(words)
        return is_a_command or (is_counting and ":" not in line.words and not line.has(*_NO_COMMAND))

    def example(self, line: Line, form: Form | None) -> str | None:
        """The wording that has most in common with it."""
        words = {other for word in line.words for other in numbers_of(word)}

        def likeness(wording: Wording) -> int:
            verb = 3 * (wording.verb in words) or not words.isdisjoint(verbs_like(wording.verb or ""))
            is_the_likeliest = form is not None and form.wording == str(wording)
            return 3 * len(wording.nouns & words) + verb + 2 * is_the_likeliest

        best = max(self._wordings, key=likeness, default=None)
        return str(best) if best and likeness(best) else None

    @cached_property
    def _wordings(self) -> list[Wording]:
        return [wording for phrasing in self.phrasings for wording in phrasing.wordings]

    @cached_property
    def _nouns(self) -> set[str]:
        return {other for wording in self._wordings for noun in wording.nouns for other in numbers_of(noun)}

    @cached_property
    def _verbs(self) -> set[str]:
        return {like for wording in self._wordings if wording.verb for like in verbs_like(wording.verb)}

    @cached_property
    def _plain(self) -> Grammar:
        return Grammar(
            self.forms,
            self.holders,
            self.forgive_spelling,
            money=self.money,
            idle_words=self.idle_words,
            setting=self.setting,
        )

    def _orders(self, text: str) -> list[Order | None]:
        return [reading.order for reading in self._plain.read([text])[0].readings]

    def _line(self, text: str) -> str | Reading:
        bullet = next(_BULLET.finditer(text))[0]
        line = Line(text[len(bullet) :])
        try:
            match = exact_match(line, self.phrasings, self.holders) if line.words else None
            if (not match or match.texts) and self._needs_no_text(line):
                return text
            if match:
                return self._as_written(bullet, line, match)
            return self._with_its_text_in_quotes(Line(text)) or self._as_a_text_alone(line) or text
        except Unclear as reason:
            return Reading(text[:200], unclear=f"{str(reason).capitalize()}.")

    def _needs_no_text(self, line: Line) -> bool:
        """ "Spend 5 Gold on Arts" is no scheme, if every word of it belongs to other orders."""
        if not any(slot.is_text for wording in self._wordings for slot in wording.slots) or ":" in line.words:
            return False
        acts = [order for order in self._orders(line.text) if isinstance(order, Act)]
        known = {word for act in acts for typed in Line(act.wording).words for word in numbers_of(typed)}
        known |= {*self._verbs, *self._nouns, *self.money, "all", "half", "rest"}
        strangers = (word for word, kind in zip(line.words, line.kinds, strict=True) if kind is WordKind.UNKNOWN)
        return bool(acts) and known.issuperset(strangers)

    def _as_written(self, bullet: str, line: Line, match: Match) -> str | Reading:
        """A GM's wording counts even where the reader would doubt a word of it, as in "Never surrender"."""
        act, text = Act.of(match.phrasing, {s.name: value_of(s, value) for s, value in match.values.items()}), line.text
        for start, end in reversed(match.texts):
            text = text[:start] + _in_quotes(text[start:end]) + text[end:]
        return bullet + text if self._orders(text) == [act] else Reading(line.text, act)

    def _with_its_text_in_quotes(self, line: Line) -> str | None:
        """The text starts at the first joint where what comes before is an order that ends in a text."""
        if CommonOrder.read(line.text):
            return None
        for phrasing in self.phrasings:
            for wording in (
                w for w in phrasing.wordings if w.slots and w.slots[-1] is w.parts[-1] and w.slots[-1].is_text
            ):
                for head, at in _starts(line, wording):
                    *_, last = self._orders(f'{head} "x"') or [None]
                    if isinstance(act := getattr(last, "order", last), Act) and act.action == phrasing.action:
                        return f"{head} {_in_quotes(line.raw(at, len(line.words)))}"
        return None

    def _as_a_text_alone(self, line: Line) -> Reading | None:
        """Where a wording is nothing but a text, any line is one that is no other order, heading or greeting."""
        bare = ((p, w.slots[0]) for p in self.phrasings for w in p.wordings if w.slots and w.is_a_text_alone)
        phrasing, slot = next(bare, (None, None))
        is_chat = line.kinds.count(WordKind.UNKNOWN) < 2 or line.words[-1] in (":", "?") or line.words[0] == "("
        if not phrasing or not slot or is_chat or self._orders(line.text):
            return None
        return Reading(line.text, Act.of(phrasing, {slot.name: value_of(slot, line.text.rstrip("."))}))


def _in_quotes(text: str) -> str:
    bare = inner[1] if (inner := re.fullmatch(r'["“]([^"“”]+)["”][.!]?', text)) else text.rstrip(". ")
    return '"' + re.sub('["“”]', INNER_QUOTE, bare) + '"'


def _starts(line: Line, wording: Wording) -> Iterator[tuple[str, int]]:
    """Each place where the text may start, with the words before it as the wording would have them."""
    stems = tuple(stem(word) for word, kind in wording.words if kind is not WordKind.MARKER)
    first = next((at for at, word in enumerate(line.words[:_FURTHEST_TEXT]) if stems and word.startswith(stems)), None)
    if first is None:
        return
    before = wording.parts[-2] if isinstance(wording.parts[-2], str) else ""
    last, kind = (own_words(before) or [("", WordKind.UNKNOWN)])[-1]
    for at in range(first + 1, min(len(line.words), first + _FURTHEST_TEXT)):
        word, is_before_a_joint = line.words[at - 1], line.words[at] in _JOINTS
        if word in _JOINTS or (kind is WordKind.MARKER and line.kinds[at - 1] is WordKind.MARKER):
            yield f"{line.raw(0, at - 1)} {last if kind is WordKind.MARKER else ''}".rstrip(), at
        elif kind is not WordKind.MARKER and not is_before_a_joint and (not last or word.startswith(stem(last))):
            yield line.raw(0, at), at


def phrasebook(world: World, rules: HouseRules, nation: str) -> Grammar:
    book, state = Rulebook.of(world, rules), State.of(world, rules)
    holders = dict(_FRACTIONS)
    for phrasing in book.phrasings:
        for slot in phrasing.slots.values():
            if (name := holder_of(phrasing, slot)) not in holders:
                holders[name] = holder = _holder(state, book, nation, phrasing, slot)
                holders |= {name + SHARE: _ShareOnly(holder.left)} if isinstance(holder, Number) else {}
    forms, money = _words(book)
    return HomebrewGrammar(forms, holders, phrasings=book.phrasings, things=_things(book), money=money)


@lru_cache(maxsize=8)
def _words(book: Rulebook) -> tuple[list[Form], list[str]]:
    """The forms, and the names of money: whatever something has a price in, and is not merely counted out of."""
    prices = (cost for action in book.actions.values() for cost in action.costs if cost.is_a_price)
    names = {fold(stat.name) for cost in prices if cost.purse.expr.place for stat in cost.purse.expr.place.stats}
    money = sorted({word for name in names if name.isalpha() for word in numbers_of(name)})
    return Forms(book.phrasings, money).every, money


@lru_cache(maxsize=8)
def _things(book: Rulebook) -> frozenset[str]:
    catalog = book.catalog
    public = (name for name, rows in catalog.rows.items() if rows[0].tab in (Nation.tab, "Provinces"))
    stats = (name for name, stat in catalog.tabs[Nation.tab].stats.items() if stat.seen_by is not SeenBy.GM)
    return frozenset(word for name in (*public, *stats) for word, _ in own_words(name) if not Line(word).is_common_word)


class _ShareOnly(Number):
    """In "Recruit armies with 6", the 6 may be what they cost."""

    def find(self, line: Line, at: int, *, forgive: bool) -> Iterator[Find]:
        return (found for found in super().find(line, at, forgive=forgive) if isinstance(found.value, Share))


def _holder(state: State, book: Rulebook, nation: str, phrasing: Phrasing, slot: Slot) -> Holder:
    if slot.is_text:
        return Text(slot.name)
    if slot.is_a_number:
        action = book.actions.get(fold(phrasing.action))
        is_priced = action is not None and action.costs and not slot.kind.is_percent
        return Number(partial(_left, state, nation, phrasing, slot) if is_priced else None)
    if not slot.kind.tab:
        words = slot.kind.words or ("yes", "no")
        return OneOf(
            slot.name if slot.kind.words else "answer", words, _other_numbers(words) | dict(slot.aliases), pronouns=()
        )
    tab = state.catalog.tabs[slot.kind.tab]
    is_public = slot.own_key is None and tab.keys[0].seen_by is SeenBy.EVERYONE
    shared: dict[Tab, Holder] = state.world.memo.setdefault(OneOf, {}) if is_public else {}
    if tab not in shared:  # a big map's names are sorted out once, and not for each nation
        rows = visible_rows(state, tab, nation)
        names = [
            slot.name_of(row) for row in (rows if slot.own_key is None or not rows else own_rows(state, tab, nation))
        ]
        aliases = {} if tab.name in (Nation.tab, "Provinces") else _other_numbers(names)
        noun, pronouns = fold(tab.keys[-1].name), ("them",) if tab.name == Nation.tab else ("it", "there")
        shared[tab] = OneOf(noun if slot.own_key is None else slot.name, names, aliases, pronouns=pronouns)
    return shared[tab]


def _other_numbers(names: Iterable[str]) -> dict[str, str]:
    parts = ((name, *fold(name).rpartition(" ")) for name in names)
    return {first + space + other: name for name, first, space, last in parts for other in numbers_of(last)[1:]}


def _left(
    state: State,
    nation: str,
    phrasing: Phrasing,
    slot: Slot,
    found: Mapping[str, Any],
    others: Sequence[Order],
) -> int:
    """What "all" is: as many as the first of the costs allows."""
    assert isinstance(state.rules, HouseRules)
    known = {key: value for key, value in found.items() if isinstance(value, str | int | Decimal | tuple)}
    with tally(state.world, state.rules, nation) as so_far:
        for order in others:
            so_far.take_if_legal(order)
        act = Act.of(phrasing, values_of(phrasing, known))
        most = so_far.affordable(so_far.book.actions[fold(phrasing.action)], act, slot.name)
    if most is None:
        raise Unclear(f"its {slot.name} has to be a number")
    return most
