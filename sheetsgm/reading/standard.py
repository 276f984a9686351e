"""A text that is one phrase's own wording, letter for letter, needs no interpreting."""

import re
from functools import cache
from string import Formatter

from sheetsgm.reading.amounts import Amount
from sheetsgm.reading.drafts import Draft
from sheetsgm.reading.phrases import Phrasebook

_NUMBER, _NAME = "[1-9][0-9]{0,5}", ".{1,60}?"


def standard_draft(text: str, book: Phrasebook) -> Draft | None:
    for phrase in book.phrases:
        if not (match := _pattern(phrase.wording, tuple(phrase.amounts)).fullmatch(text)):
            continue
        said = match.groupdict()
        amounts = {key: Amount(unit, int(said.pop(key))) for key, unit in phrase.amounts.items() if key in said}
        if all(name in phrase.slots[key].names.every for key, name in said.items()):
            return Draft(phrase, amounts, said)
    return None


@cache
def _pattern(wording: str, amounts: tuple[str, ...]) -> re.Pattern[str]:
    parts = (
        re.escape(words) + (f"(?P<{key}>{_NUMBER if key in amounts else _NAME})" if key else "")
        for words, key, _, _ in Formatter().parse(wording)
    )
    return re.compile("".join(parts))
