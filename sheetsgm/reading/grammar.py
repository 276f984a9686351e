"""Reading by patterns, for games whose orders name leaders, routes and messages as well as amounts and places.

A line is an order only if a pattern accounts for every word of it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sheetsgm.reading.markup import strip_markup
from sheetsgm.reading.messages import LONGEST_TEXT, MOST_ORDERS, Message, Reading
from sheetsgm.reading.orders import CancelRepeat, Order, Repeat, common_order
from sheetsgm.reading.patterns import Match, Matcher, compiled
from sheetsgm.reading.phrases import Unclear
from sheetsgm.reading.slots import Holder, Line, Number, OneOf, Share
from sheetsgm.reading.words import Kind
from sheetsgm.schema.names import listed, nearest, quoted

_LONGEST_LINE = 600  # words and marks
_BULLET = re.compile(r"(?:\(?\d{1,2}[.)](?!\d)\s*|[-–—•·▪◦●■►➤#]+\s*(?!\d)|[-•]\s+){0,3}")
_WRAPPER = re.compile(r"(?:(?:every|each) turn|(cancel) standing orders?)\s*[:,-]\s*(?=\S)", re.I)
_SENTENCE = re.compile(r'(?:"[^"]{0,400}"|“[^”]{0,400}”|\([^()]{0,400}\)|[^.;!?]|[.](?=\w))+[.;!?]*')
_DOUBTS = (Kind.NOT, Kind.HEDGE, Kind.RETRACT, Kind.LATER, Kind.EARLIER)
_JOINTS = (",", "and", "then", "&")


@dataclass(frozen=True, eq=False)
class Form:
    """One kind of order. `build` gets the filled slots as keyword arguments, and may raise Unclear."""

    build: Callable[..., Order | Sequence[Order]]
    wording: str  # to suggest
    patterns: Sequence[str]


@dataclass(frozen=True, eq=False)
class _Draft:
    text: str
    form: Form
    match: Match
    shares: Mapping[str, Number]
    wrapper: type[Repeat] | type[CancelRepeat] | None = None


@dataclass(frozen=True, eq=False)
class Grammar:
    """What one nation can say this turn. A game with ways of its own overrides the methods before `read`."""

    forms: Sequence[Form]
    holders: Mapping[str, Holder]
    forgive_spelling: bool = True
    bold_only: bool = False

    def lines(self, lines: Sequence[str]) -> Iterable[str | Reading]:
        """The lines to match. One that the game has read itself comes as a Reading."""
        return lines

    def is_remark(self, text: str) -> bool:
        """Whether these words in brackets may be passed over, when they are no part of the order."""
        line = Line(text)
        return not line.has(Kind.IF, Kind.RETRACT) and not (len(line.words) <= 4 and line.has(*_DOUBTS))

    def is_meant(self, line: Line) -> bool:
        """Whether a line that no pattern fits is surely a try at an order, by some sign that only the game knows."""
        return False

    def example(self, line: Line, form: Form | None) -> str | None:
        """The wording to suggest for a line that no pattern fits. `form` is the likeliest, going by its verb."""
        return form.wording if form else None

    def give_up(self, text: str, why: str) -> Reading:
        return Reading(text, unclear=why)

    def read(self, texts: Sequence[str]) -> list[Message]:
        messages = [Message() for _ in texts]
        items = [self._items(text, message) for text, message in zip(texts, messages, strict=True)]
        drafts = [item for group in items for item in group if isinstance(item, _Draft)]
        built: dict[_Draft, list[Reading]] = {}
        spent: list[Order] = []
        for draft in sorted(drafts, key=lambda draft: bool(draft.shares) + _takes_rest(draft)):
            built[draft] = self._readings(draft, spent)
        for message, group in zip(messages, items, strict=True):
            message.readings = [r for item in group for r in (built[item] if isinstance(item, _Draft) else [item])]
        return messages

    def _items(self, text: str, message: Message) -> list[_Draft | Reading]:
        if len(text) > LONGEST_TEXT:
            return [self.give_up(text[:200], f"It is longer than {LONGEST_TEXT:,} characters: send the orders alone.")]
        stripped = strip_markup(text, bold_only=self.bold_only)
        message.ignored, message.has_bold = stripped.set_aside, stripped.has_bold
        items: list[_Draft | Reading] = []
        veil: Line | None = None  # a heading such as "If he attacks:" or "Last turn:"
        for line in self.lines(stripped.lines):
            if isinstance(line, Reading):
                items.append(line)
            elif not (line := _BULLET.sub("", line, count=1)):
                veil = None
            elif line.endswith(":") and not self._found(heading := Line(line)):
                veil = heading if heading.has(Kind.IF, *_DOUBTS) else None
                message.ignored.append(("prose", line))
            else:
                for sentence, found in self._sentences(line):
                    self._add(items, sentence, [self._veiled(item, veil) for item in found] if veil else found)
                    message.ignored += [] if found or not re.search(r"\w", sentence) else [("prose", sentence)]
            if len(items) > MOST_ORDERS:
                return [self.give_up(text[:200], f"There are more than {MOST_ORDERS} orders, which is the limit.")]
        return items

    def _add(self, items: list[_Draft | Reading], sentence: str, found: list[_Draft | Reading]) -> None:
        """A short sentence such as "Scratch that." or "Unless he moves." bears on the order before it."""
        line = Line(sentence[:200])
        if not found and items and isinstance(last := items[-1], _Draft):
            if line.has(Kind.RETRACT, end=4) and len(line.words) < 9:
                items[-1] = self.give_up(last.text, f"{quoted(sentence)} seems to take it back. Send only what stands.")
            elif re.match(r"\W*(unless|(but |only ){1,2}if)\b", sentence, re.I):
                items[-1] = Reading(last.text, conditional=True)
        items += found

    def _veiled(self, item: _Draft | Reading, veil: Line) -> Reading:
        if veil.has(Kind.IF):
            return Reading(item.text, conditional=True)
        return self.give_up(item.text, f"It comes after {quoted(veil.text)}, so it may not be an order for this turn.")

    def _sentences(self, text: str) -> Iterator[tuple[str, list[_Draft | Reading]]]:
        """A message may hold full stops, so the whole line is tried first."""
        sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
        if len(sentences) > 1 and (whole := self._orders(text, whole=True)):
            yield text, whole
        else:
            yield from ((sentence, self._orders(sentence)) for sentence in (sentences if sentences[1:] else [text]))

    def _orders(self, text: str, *, whole: bool = False) -> list[_Draft | Reading]:
        if order := common_order(text):
            return [Reading(text, order)]
        wrapped = _WRAPPER.match(text)
        line = Line(text[wrapped.end() if wrapped else 0 :].rstrip(";"))
        matcher = self._matcher(line)
        try:
            if len(line.words) > _LONGEST_LINE:
                raise Unclear("it is too long: put each order on a line of its own")
            drafts = self._drafts(matcher, 0, several=not whole)
            texts = (value for draft in drafts for value in draft.match.slots.values() if isinstance(value, str))
            if whole and not any(re.search("[.;!?]", text) for text in texts):
                return []
        except Unclear as reason:
            return [] if whole or not self._looks_like_an_order(line) else [self.give_up(text, _sentence(reason))]
        if drafts or whole or not self._looks_like_an_order(line):
            wrapper = (CancelRepeat if wrapped[1] else Repeat) if wrapped else None
            return [replace(draft, text=text, wrapper=wrapper) for draft in drafts]
        return [Reading(text, conditional=True) if line.has(Kind.IF) else self.give_up(text, self._explain(matcher))]

    def _matcher(self, line: Line) -> Matcher:
        return Matcher(line, self.holders, self.is_remark, forgive=self.forgive_spelling)

    def _found(self, line: Line) -> bool:
        try:
            return len(line.words) <= _LONGEST_LINE and bool(self._drafts(self._matcher(line), 0, several=False))
        except Unclear:
            return True

    def _drafts(self, matcher: Matcher, start: int, *, several: bool) -> list[_Draft]:
        """The orders that take up the rest of the line, the longest first. Empty if there are none."""
        words = matcher.line.words
        present = set(words[start:])
        by_end: dict[int, list[tuple[Form, str, Match]]] = {}
        for number, form in enumerate(self.forms):
            for pattern in form.patterns:
                if compiled(pattern).could_match(present):
                    for match in matcher.matches(number, compiled(pattern), start):
                        by_end.setdefault(match.at, []).append((form, pattern, match))
        for end in sorted((end for end in by_end if end > start), reverse=True):
            if end == len(words):
                return [self._best(by_end[end])]
            if several and words[end] in _JOINTS and (rest := self._drafts(matcher, end + 1, several=True)):
                return [self._best(by_end[end]), *rest]
        return []

    def _best(self, found: list[tuple[Form, str, Match]]) -> _Draft:
        least = min(match.doubt for _, _, match in found)
        drafts: list[_Draft] = []
        for form, pattern, match in (option for option in found if option[2].doubt == least):
            holders = {node.name: self.holders[node.holder] for node in compiled(pattern).slots if node.holder}
            shares = {name: holder for name, holder in holders.items() if isinstance(holder, Number)}
            shares = {name: holder for name, holder in shares.items() if _has_share(match.slots.get(name))}
            if all((form, match.slots) != (other.form, other.match.slots) for other in drafts):
                drafts.append(_Draft("", form, match, shares))
        meanings = {tuple(r.order for r in self._readings(d, [])): d for d in drafts} if drafts[1:] else {}
        meanings = {orders: draft for orders, draft in meanings.items() if all(orders)}
        if len(meanings) > 1:
            raise Unclear(f"it could mean {listed((quoted(orders[0]) for orders in list(meanings)[:3]), 'or')}")
        return next(iter(meanings.values()), drafts[0])

    def _readings(self, draft: _Draft, spent: list[Order]) -> list[Reading]:
        slots = dict(draft.match.slots)
        notes = [*draft.match.corrections, *(f"Taken as a remark: {quoted(r)}." for r in draft.match.remarks)]
        try:
            for name, number in draft.shares.items():
                if not isinstance(share := slots[name], Share) or not number.left:
                    raise Unclear("each amount in a list has to be a number")
                left = number.left(slots, spent if share.fraction is None else ())
                slots[name] = max(0, int(left * (share.fraction or 1)))
            built = draft.form.build(**slots)
        except Unclear as reason:
            return [self.give_up(draft.text, _sentence(reason))]
        orders = [built] if isinstance(built, Order) else list(built)
        if draft.wrapper is CancelRepeat:
            return [Reading(draft.text, CancelRepeat(order), notes=tuple(notes)) for order in orders]
        spent += orders
        words = draft.text if draft.shares else None
        return [Reading(draft.text, Repeat(o, words) if draft.wrapper else o, notes=tuple(notes)) for o in orders]

    @cached_property
    def _verbs(self) -> dict[str, Form]:
        patterns = [(compiled(pattern), form) for form in reversed(self.forms) for pattern in form.patterns]
        return {s[0]: form for tree, form in patterns for node in tree.walk() if node.is_verb for s in node.forms}

    def _looks_like_an_order(self, line: Line) -> bool:
        """It opens with one of the game's verbs, or has one near a name or a number. So may role-play, and is asked."""
        if self.is_meant(line):
            return True
        words = line.words[:_LONGEST_LINE]
        kinds = [holder for holder in self.holders.values() if isinstance(holder, OneOf)]
        facts = [
            at
            for at, word in enumerate(words)
            if word not in self._verbs
            and (word[:1].isdigit() or any(next(kind.find(line, at, forgive=False), None) for kind in kinds))
        ]
        verbs = [at for at, word in enumerate(words) if word in self._verbs]
        if not verbs:  # perhaps a verb that we lack, or a misspelt one
            return (
                len(facts) >= 2 and len(words) <= 2 * len(facts) + 3 and ":" not in words and not line.has(Kind.STORY)
            )
        is_command = verbs[0] == 0 or (verbs[0] <= 2 and words[0] in ("i", "we", "please", "i'll", "we'll"))
        is_near = any(abs(verb - fact) <= 4 for verb in verbs for fact in facts)
        return (is_command and (bool(facts) or len(words) <= 8)) or (is_near and not line.has(Kind.STORY))

    def _explain(self, matcher: Matcher) -> str:
        line, (at, number) = matcher.line, matcher.furthest
        verb = next((index for index, word in enumerate(line.words) if word in self._verbs), None)
        form = self.forms[number] if verb is None or at > verb else self._verbs[line.words[verb]]
        wording = self.example(line, None if verb is None else form)
        advice = f' Write it like "{wording}".' if wording else " Use one of the standard wordings."
        if line.has(*_DOUBTS):
            return f"It has a word that puts it in doubt, or takes it back.{advice}"
        if at >= len(line.words) or not line.words[at][:1].isalnum():
            return (
                f"It lacks a {listed(matcher.wanted, 'or')}.{advice}" if matcher.wanted else f"It is unclear.{advice}"
            )
        typed = line.raw(at, at + 1)
        names = [name for holder in matcher.wanted.values() if isinstance(holder, OneOf) for name in holder.every]
        hint = f' Did you mean "{close}"?' if (close := nearest(typed, names)) and close != typed else ""
        due = f", where a {listed(matcher.wanted, 'or')} is due" if matcher.wanted and at else ""
        return f"It cannot be read from {quoted(typed)} on{due}.{hint}{advice}"


def _has_share(value: object) -> bool:
    return isinstance(value, Share) or (isinstance(value, tuple) and any(isinstance(item, Share) for item in value))


def _takes_rest(draft: _Draft) -> bool:
    return Share(None) in draft.match.slots.values()


def _sentence(reason: Unclear) -> str:
    why = str(reason)
    return f"{why[0].upper()}{why[1:]}{'' if why[-1] in '.?' else '.'}"
