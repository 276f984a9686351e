"""The way in: all that one nation wrote, read together, since "the rest" depends on everything else."""

from collections.abc import Sequence
from dataclasses import replace

from sheetsgm.reading.discourse import read_passages
from sheetsgm.reading.drafts import Draft, build
from sheetsgm.reading.grammar import Grammar
from sheetsgm.reading.lexicon import Lexicon
from sheetsgm.reading.markup import strip_markup
from sheetsgm.reading.messages import LONGEST_TEXT, MOST_ORDERS, Message, Reading
from sheetsgm.reading.orders import CancelRepeat, Order, Repeat
from sheetsgm.reading.passages import Passage
from sheetsgm.reading.phrases import Phrasebook, Unclear
from sheetsgm.reading.standard import standard_draft
from sheetsgm.reading.words import Kind

Book = Phrasebook | Grammar


def read(texts: Sequence[str], book: Book) -> list[Message]:
    if isinstance(book, Grammar):
        return book.read(texts)
    lexicon = Lexicon(book)
    messages = [Message() for _ in texts]
    passages = [_passages(text, message, book, lexicon) for text, message in zip(texts, messages, strict=True)]
    built = _build_all([passage for group in passages for passage in group], book)
    for message, group in zip(messages, passages, strict=True):
        for passage in group:
            message.readings += _readings(passage, built)
            if passage.is_prose and any(character.isalnum() for character in passage.text):
                message.ignored.append(("prose", passage.text))
        if message.readings and (notes := [passage.note for passage in group if passage.note]):
            message.readings[0] = replace(message.readings[0], notes=(*notes, *message.readings[0].notes))
    return messages


def _passages(text: str, message: Message, book: Phrasebook, lexicon: Lexicon) -> list[Passage]:
    if draft := standard_draft(text, book):
        return [Passage(text, drafts=[draft])]
    try:
        if len(text) > LONGEST_TEXT:
            raise Unclear(f"it is longer than {LONGEST_TEXT:,} characters: send the orders alone")
        stripped = strip_markup(text, bold_only=book.bold_only)
        message.ignored, message.has_bold = stripped.set_aside, stripped.has_bold
        return read_passages(stripped.lines, book, lexicon)
    except Unclear as reason:
        whole = Passage(text[:200])
        whole.give_up(reason)
        return [whole]


def _build_all(passages: list[Passage], book: Phrasebook) -> dict[int, list[Order]]:
    """Orders by the id of their draft. Those that take "the rest" come last."""
    built: dict[int, list[Order]] = {}
    spent: list[Order] = []
    for wanted in ((False, False), (True, False), (True, True)):
        for passage in passages:
            due = [draft for draft in passage.drafts if (draft.is_relative, draft.takes_rest) == wanted]
            shared: list[Order] = []  # drafts that split one amount all see the same remainder
            try:
                for draft in due:
                    if draft.is_relative and len(spent) > MOST_ORDERS:
                        raise Unclear(f"there are more than {MOST_ORDERS} orders, which is the limit")
                    built[id(draft)] = build(draft, book, spent)
                    if passage.wrapper is not Kind.CANCEL:
                        (shared if draft.among > 1 else spent).extend(built[id(draft)])
            except Unclear as reason:
                passage.give_up(reason)
            spent += shared
    return built


def _readings(passage: Passage, built: dict[int, list[Order]]) -> list[Reading]:
    if passage.order or passage.unclear or passage.conditional:
        return [Reading(passage.text, passage.order, passage.unclear, passage.conditional)]
    readings = []
    for draft in passage.drafts:
        if draft.disregarded:
            readings.append(Reading(passage.text, disregarded=draft.disregarded))
        for order in built[id(draft)]:
            readings.append(Reading(passage.text, _wrapped(order, draft, passage), notes=tuple(draft.notes)))
    return readings


def _wrapped(order: Order, draft: Draft, passage: Passage) -> Order:
    if passage.wrapper is Kind.REPEAT:
        stands_alone = len(passage.drafts) == 1 and not passage.heading.verb and not passage.heading.topic
        return Repeat(order, passage.text if draft.is_relative and stands_alone else None)
    return CancelRepeat(order) if passage.wrapper is Kind.CANCEL else order
