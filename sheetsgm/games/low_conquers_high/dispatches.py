"""How a team's post hangs together: its title, its headings, and whom each order is for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sheetsgm.games.low_conquers_high.orders import Doctrine, Personal, Send
from sheetsgm.reading.grammar import Grammar
from sheetsgm.reading.messages import Message, Reading
from sheetsgm.reading.orders import CancelRepeat, Repeat
from sheetsgm.reading.slots import Line, spelling
from sheetsgm.reading.words import Kind

_TITLE_WORDS = re.compile(r"orders?|for|of|the|team|turn|year|early|late|spring|summer|autumn|winter|\d+|\W")
_HEADING_WORDS = re.compile(r"orders?|for|to|general|lord|lady|army|\W")
_SHORT = 5  # words and marks


@dataclass(frozen=True, eq=False)
class Dispatches(Grammar):
    """An order that names nobody is for the character last named, in an order or as a heading.

    Between `lines` and `read`, a bare `Personal` marks where the subject changes.
    """

    team: str = ""
    members: tuple[str, ...] = ()
    magnate: str = ""  # who sends a message when nobody has been named

    def lines(self, lines: Sequence[str]) -> Iterable[str | Reading]:
        for line in lines:
            words = _plain(spelling(re.sub(r"\([^()]*\)\W*$", "", line[:200])))
            heading = tuple(word for word in words if not _HEADING_WORDS.fullmatch(word))
            title = tuple(word for word in words if not _TITLE_WORDS.fullmatch(word))
            if name := next((name for name in self.members if heading == spelling(name)), None):
                yield Reading(line, Personal(name))
            elif title != spelling(self.team):
                if self._opens_with_a_name(heading):
                    yield Reading(line, Personal(""))  # it may be only a story about somebody else
                yield line

    def _opens_with_a_name(self, words: tuple[str, ...]) -> bool:
        return any(words[: len(spelling(name))] == spelling(name) for name in self.members)

    def is_meant(self, line: Line) -> bool:
        """A few words about one of the team, such as "Tembe disbands", or a condition with figures in it."""
        words = _plain(line.words)
        has_subject = self._opens_with_a_name(words) or words[:1] in (("both",), ("everyone",), ("everybody",))
        if has_subject and line.has(Kind.IF) and any(word[:1].isdigit() for word in words):
            return True
        return has_subject and 1 < len(words) <= _SHORT and not line.has(Kind.STORY, Kind.DOUBT)

    def read(self, texts: Sequence[str]) -> list[Message]:
        messages = super().read(texts)
        for message in messages:
            message.readings = list(_lasting(self._addressed(message.readings)))
        return messages

    def _addressed(self, readings: Sequence[Reading]) -> Iterator[Reading]:
        subject = ""
        for reading in readings:
            wrapper = reading.order if isinstance(reading.order, Repeat | CancelRepeat) else None
            order = wrapper.order if wrapper else reading.order
            if type(order) is Personal:
                pass
            elif isinstance(order, Personal) and not order.who and (who := subject or self._default(order)):
                named = replace(order, who=who)
                yield replace(reading, order=type(wrapper)(named) if wrapper else named)
                continue
            elif isinstance(order, Personal) and not order.who:
                yield self.give_up(reading.text, "It does not say who is to do it. Begin with the character's name.")
            else:
                yield reading
            if isinstance(order, Personal):
                subject = order.who
            elif order is None:
                subject = ""  # the line that could not be read may have named somebody else

    def _default(self, order: Personal) -> str:
        return self.magnate if isinstance(order, Send) else ""


def _lasting(readings: Iterable[Reading]) -> Iterator[Reading]:
    """In "Tembe always avoids battle and retreats to Korva", the one "always" is for both."""
    begun: tuple[str, str] | None = None  # the sentence and the character
    for reading in readings:
        order = reading.order
        if isinstance(order, Doctrine) and order.always:
            begun = reading.text, order.who
        elif (
            isinstance(order, Doctrine) and begun == (reading.text, order.who) and "this" not in spelling(reading.text)
        ):
            order = replace(order, always=True)
        yield replace(reading, order=order)


def _plain(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word.removesuffix("'s") for word in words)
