"""The last touches to the workings in a turn's ledgers, which only its end can give."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sheetsgm.kit import HouseRules, Turn
from .english import so_many

_END_OF_A_TERM = r"(?= ?[-+*/^=,)]|$)"


def polish(turn: Turn[HouseRules], names: Iterable[str], closing: Mapping[tuple[str, str], str]) -> None:
    """`closing` has what each nation's worked-out stats come to now, which an earlier step may not have seen."""
    term = re.compile(rf"(?<![\w.,])(-?\d[\d,.]*%?) ({'|'.join(map(re.escape, names)) or '(?!)'}){_END_OF_A_TERM}")

    def polished(line: Any) -> str:
        def words(found: re.Match[str]) -> str:
            has_moved = closing.get((line.nation, found[2]), found[1]) != found[1]
            return so_many(found[1], found[2]) + " at that step" * has_moved

        return term.sub(words, line.working)

    line: Any  # the kit has no name for a line of a ledger
    for at, (hearers, line) in enumerate(turn.events):
        if line.section == "Ledger" and (working := polished(line)) != line.working:
            turn.events[at] = hearers, replace(line, working=working)
