"""A small language for the shapes of an order, and matching a line against one.

    march~            that word; with ~ it is a verb, and "marches" and "marching" do too
    (give up|abandon) either
    [by sea]          may be left out
    {to:province}     a slot called `to`, filled from the holder `province`; {province} if both have one name
    {fast=at speed}   those words set the slot `fast` to True
    <a; b; c>         any of these, in any order, each at most once
    (...)+            one or more times, with commas, "and" or "then" between; its slots become tuples

Small words such as "the" and "please", and most punctuation, may stand anywhere. So may a remark in brackets.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from sheetsgm.reading import words
from sheetsgm.reading.phrases import Unclear
from sheetsgm.reading.slots import Holder, Line, Spelling, spelling

BRACKETS = {"(": ")", "[": "]"}
_MOST_ITEMS = 40
_MOST_STEPS = 20_000  # for one line, so that no text can take long
_IDLE = frozenset(
    """the my our please pls i we i'll we'll will shall also now then finally first next hereby let's
    , : - – — -> => → > " « » ( ) [ ] ! .""".split()  # noqa: SIM905
)
_JOINTS = ("and", "&", "+", "/")
_PIECE = re.compile(r"\{[^}]+\}|\)\+|[()\[\]<>|;]|[^\s{()\[\]<>|;]+")


@dataclass(frozen=True)
class Node:
    kind: str  # word, slot, flag, all, any, maybe, jumble or many
    parts: tuple["Node", ...] = ()
    name: str = ""
    holder: str = ""
    forms: frozenset[Spelling] = frozenset()
    is_verb: bool = False

    def could_match(self, present: Set[str]) -> bool:
        """A quick look at the words of a line, which rules out most patterns."""
        return not any(map(present.isdisjoint, self._needs))

    @cached_property
    def _needs(self) -> tuple[frozenset[str], ...]:
        """A line that matches has a word from each of these."""
        if self.kind == "word":
            return (frozenset(form[0] for form in self.forms),)
        if self.kind == "any" and all(part._needs for part in self.parts):
            return (frozenset(word for part in self.parts for word in part._needs[0]),)
        if self.kind in ("any", "maybe", "jumble"):
            return ()
        return tuple(need for part in self.parts for need in part._needs)

    @cached_property
    def slots(self) -> tuple["Node", ...]:
        return tuple(node for node in self.walk() if node.kind in ("slot", "flag"))

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@cache
def compiled(pattern: str) -> Node:
    pieces = [")", *reversed(_PIECE.findall(pattern))]
    node = _choices(pieces)
    assert pieces == [")"], f"unbalanced pattern: {pattern}"
    return node


def _choices(pieces: list[str]) -> Node:
    options: list[list[Node]] = [[]]
    while pieces[-1] not in (")", ")+", "]", ">", ";"):
        if (piece := pieces.pop()) == "|":
            options.append([])
        else:
            options[-1].append(_node(piece, pieces))
    rows = tuple(Node("all", tuple(option)) for option in options)
    return rows[0] if len(rows) == 1 else Node("any", rows)


def _node(piece: str, pieces: list[str]) -> Node:
    if piece in ("(", "["):
        inner, end = _choices(pieces), pieces.pop()
        return inner if end == ")" else Node("many" if end == ")+" else "maybe", (inner,))
    if piece == "<":
        parts = [_choices(pieces)]
        while pieces.pop() == ";":
            parts.append(_choices(pieces))
        return Node("jumble", tuple(parts))
    if piece.startswith("{"):
        name, equals, rest = piece[1:-1].partition("=")
        if equals:
            return Node("flag", (compiled(rest),), name)
        name, _, holder = name.partition(":")
        return Node("slot", name=name, holder=holder or name)
    word, is_verb = piece.removesuffix("~"), piece.endswith("~")
    forms = [form for form, tense in words.inflected(word).items() if tense is not words.Form.PAST]
    return Node("word", name=word, forms=frozenset(map(spelling, forms if is_verb else [word])), is_verb=is_verb)


class Match(NamedTuple):
    at: int
    slots: Mapping[str, Any] = {}
    corrections: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    loose: int = 0

    @property
    def doubt(self) -> tuple[int, int, int]:
        return len(self.remarks), self.loose, len(self.corrections)


class Matcher:
    def __init__(
        self, line: Line, holders: Mapping[str, Holder], is_remark: Callable[[str], bool], *, forgive: bool
    ) -> None:
        self.line, self._holders, self._is_remark, self._forgive = line, holders, is_remark, forgive
        self._steps, self._present = 0, frozenset(line.words)
        self.furthest: tuple[int, int] = (0, 0)  # where the likeliest reading stopped, and in which pattern
        self.wanted: dict[str, Holder] = {}  # what would have done there
        self._pattern = 0

    def matches(self, number: int, pattern: Node, start: int) -> Iterator[Match]:
        """Every way in which the line goes on from `start` as the pattern does, with what may be skipped after."""
        self._pattern = number
        for match in self._match(pattern, Match(start)):
            self._stopped(match.at)
            yield from self._skipping(match)

    def _stopped(self, at: int, holder: Holder | None = None) -> None:
        if at > self.furthest[0]:
            self.furthest, self.wanted = (at, self._pattern), {}
        if holder and at == self.furthest[0]:
            self.wanted[holder.noun] = holder

    def _skipping(self, match: Match) -> Iterator[Match]:
        line = self.line
        yield match
        while match.at < len(line.words) and line.words[match.at] in _IDLE:
            self._step()
            close = line.closing(match.at, BRACKETS)
            if close and len(match.remarks) < _MOST_ITEMS and self._is_remark(remark := line.raw(match.at + 1, close)):
                yield from self._skipping(match._replace(at=close + 1, remarks=(*match.remarks, remark)))
            yield (match := match._replace(at=match.at + 1))

    def _step(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise Unclear("it is too tangled to read: put each order on a short line of its own")

    def _match(self, node: Node, match: Match) -> Iterator[Match]:
        if not node.could_match(self._present):
            return
        self._step()
        match node.kind:
            case "word" | "slot":
                for here in self._skipping(match):
                    yield from self._word(node, here) if node.kind == "word" else self._slot(node, here)
            case "flag":
                yield from (m._replace(slots={**m.slots, node.name: True}) for m in self._match(node.parts[0], match))
            case "all":
                yield from self._in_turn(node.parts, match)
            case "any":
                for part in node.parts:
                    yield from self._match(part, match)
            case "maybe":
                yield from self._match(node.parts[0], match)
                yield match
            case "jumble":
                yield from self._jumbled(node.parts, match)
            case _:
                yield from self._many(node.parts[0], match)

    def _word(self, node: Node, match: Match) -> Iterator[Match]:
        for form in node.forms:
            if self.line.words[match.at : match.at + len(form)] == form:
                self._stopped(match.at + len(form))
                yield match._replace(at=match.at + len(form))

    def _slot(self, node: Node, match: Match) -> Iterator[Match]:
        holder = self._holders[node.holder]
        self._stopped(match.at, holder)
        if match.at < len(self.line.words) and node.name not in match.slots:
            for found in holder.find(self.line, match.at, forgive=self._forgive):
                corrections = (*match.corrections, *filter(None, [found.correction]))
                slots = {**match.slots, node.name: found.value}
                yield Match(found.end, slots, corrections, match.remarks, match.loose + found.loose)

    def _in_turn(self, parts: tuple[Node, ...], match: Match) -> Iterator[Match]:
        if not parts:
            yield match
        for further in self._match(parts[0], match) if parts else ():
            yield from self._in_turn(parts[1:], further)

    def _joined(self, match: Match) -> Iterator[Match]:
        yield match
        for here in self._skipping(match):
            if self.line.words[here.at : here.at + 1] in [(joint,) for joint in _JOINTS]:
                yield here._replace(at=here.at + 1)

    def _jumbled(self, parts: tuple[Node, ...], match: Match) -> Iterator[Match]:
        yield match
        for here in self._joined(match):
            for index, part in enumerate(parts):
                for further in self._match(part, here):
                    if further.at > here.at:
                        yield from self._jumbled(parts[:index] + parts[index + 1 :], further)

    def _many(self, part: Node, match: Match) -> Iterator[Match]:
        """A slot that one round leaves out is None there, so that the tuples stay in step."""
        names = {node.name for node in part.slots}
        for one in self._match(part, match._replace(slots={})):
            if one.at > match.at and all(len(match.slots.get(name, ())) < _MOST_ITEMS for name in names):
                grown = {name: (*match.slots.get(name, ()), one.slots.get(name)) for name in names}
                yield (further := one._replace(slots={**match.slots, **grown}))
                for here in self._joined(further):
                    yield from self._many(part, here)
