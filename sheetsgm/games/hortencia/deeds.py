"""What a nation's orders did in sight of all, put into sentences that say each thing once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from .board import Unit, roster

_CLAUSES_TO_A_SENTENCE = 2
_MOST_NAMED = 2  # kinds of unit, in the story of a move
_MOVES = ("marched", "force-marched", "sailed")


@dataclass(frozen=True)
class Deed:
    nation: str
    verb: str
    rest: str  # follows the verb and the units
    units: tuple[Unit, ...] = ()
    work: str = ""  # the project that it put actions into
    is_news: bool = False  # a battle or a piece of news tells of it too

    @property
    def what(self) -> str:
        is_army = self.verb in _MOVES and len({unit.name for unit in self.units}) > _MOST_NAMED
        return f"{f'an army of {len(self.units)}' if is_army else roster(self.units)} {self.rest}".lstrip()


def merged(deeds: Iterable[Deed]) -> list[Deed]:
    """Units that did the same are counted together, and a project is told only as far as it got."""
    told: list[Deed] = []
    for deed in deeds:
        begun = next((old for old in told if deed.work and old.work == deed.work), None)
        same = next((old for old in told if (old.verb, old.rest) == (deed.verb, deed.rest)), None)
        if begun and deed.verb == "continued":
            continue
        if same:
            told[told.index(same)] = replace(same, units=same.units + deed.units)
        else:
            told = [*(old for old in told if old is not begun), deed]
    return told


def account(deeds: Iterable[Deed]) -> str:
    """In the order given, to follow the nation's name."""
    return " It ".join(f"{sentence}." for sentence in _sentences(deeds))


def summary(deeds: Iterable[Deed]) -> str:
    """It leaves out what other events tell."""
    return account(deed for deed in deeds if not deed.is_news)


def _sentences(deeds: Iterable[Deed]) -> Iterator[str]:
    """Deeds in a row that share their verb say it once, in a sentence of their own."""
    clauses: list[str] = []
    for verb, run in groupby(deeds, key=lambda deed: deed.verb):
        things = [deed.what for deed in run]
        if clauses and (things[1:] or len(clauses) == _CLAUSES_TO_A_SENTENCE):
            yield series(clauses)
            clauses = []
        if things[1:]:
            yield f"{verb} {series(things)}"
        else:
            clauses.append(f"{verb} {things[0]}")
    if clauses:
        yield series(clauses)


def series(parts: Sequence[str]) -> str:
    """A part may have an "and" of its own, so the last always gets a comma."""
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if parts[1:] else parts[0]
