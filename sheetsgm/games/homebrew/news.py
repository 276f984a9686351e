"""The GM's own news: whom and where it is about, what it makes needless to say, and whether it is a headline."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sheetsgm.kit import Audience, HouseRules, News, Turn
from sheetsgm.kit.formulas import Change, show
from .changes import in_words, names_in
from .events import Changed, Detail, Headline, Told

_HEADLINE = re.compile(r"headline(?: \(?(-?\d[\d,]*(?:\.\d+)?)%?\)?)? ?: *(?=\S)", re.I)
_DETAIL = re.compile(r"for the record ?: *(?=\S)", re.I)
# A line may name a province and both sides, and still not say who has it now.
_CHANGING_HANDS = re.compile(
    r"\b(?:take[sn]?|took|storm(?:s|ed)|falls?|fell|wins?|won|los(?:es?|t)|drives?|free[sd]?|banner|cede[sd]|"
    r"(?:captur|conquer|seiz|annex|overr[ua]n|occup|liberat|surrender|revolt|claim|settle)\w*)\b",
    re.I,
)


class Names:
    """Finds whole names. Of "York" and "New York", the longer counts."""

    def __init__(self, names: Iterable[str]) -> None:
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    def found_in(self, text: str) -> list[str]:
        return self._pattern.findall(text)


def _has(text: str, *names: str | None) -> bool:
    return all(name in text and Names([name]).found_in(text) for name in names if name)


@dataclass
class Scene:
    """What one run of effects has told and changed."""

    news: list[tuple[Audience, str]] = field(default_factory=list)
    conquests: list[Change] = field(default_factory=list)
    changes: list[tuple[Audience, Change, str]] = field(default_factory=list)  # that have no ledger, with the cause

    def lines_naming(self, *names: str | None) -> list[str]:
        """The public ones that have all those names, and are in the news proper."""
        public = (text for hearers, text in self.news if hearers.everyone)
        return [text for text in public if _has(text, *names) and not _DETAIL.match(text)]

    def told_of_the_map(self) -> Iterator[tuple[str, str | None, str | None]]:
        """Each province whose change of hands a public line tells of, with its old owner and its new one."""
        for change in self.conquests:
            was, now = (show(owner) if owner else None for owner in (change.old, change.new))
            if any(map(_CHANGING_HANDS.search, self.lines_naming(show(change.row), was, now))):
                yield show(change.row), was, now

    def untold(self) -> Iterator[tuple[Audience, Change, Changed]]:
        for hearers, change, why in self.changes:
            nation = show(change.row)
            if not (hearers.includes(nation) and self.lines_naming(nation, *names_in(change))):
                yield hearers, change, Changed(f"{in_words([change])} ({why}).", (nation,))


def mark_lines(turn: Turn[HouseRules]) -> None:
    """One that starts "Headline:", "Headline 14:" or "For the record:" loses those words, also if it is a ruling's."""
    for at, (hearers, event) in enumerate(turn.events):
        if not (isinstance(event, News) and type(event) in (News, Told)):
            continue
        if found := _DETAIL.match(event.text):
            turn.events[at] = hearers, Detail(event.text[found.end() :], event.nations)
        elif found := _HEADLINE.match(event.text):
            weight = float(found[1].replace(",", "")) if found[1] else None
            place = event.place if isinstance(event, Told) else ""
            turn.events[at] = hearers, Headline(event.text[found.end() :], event.nations, place, weight)
