"""Choosing among a template's ways to say a thing, so that updates do not repeat themselves."""

import hashlib
import re
from collections.abc import Iterable, Sequence

from sheetsgm.engine.dice import Dice

_BLANK = re.compile(r"\{(\w+)\}")


class Wordings:
    """Takes whichever has rested longest, and the turn's dice settle ties. So the same turn reads the same again."""

    def __init__(self, dice: Dice, worn: Iterable[str] = ()) -> None:
        self._dice, self._worn = dice, list(worn)
        self.used: list[str] = []

    def vary(self, wordings: str | Sequence[str], **facts: object) -> str:
        """One of the wordings, with each {blank} filled in."""
        options = {_name(wording): wording for wording in ([wordings] if isinstance(wordings, str) else wordings)}
        for blank in (blank for wording in options.values() for blank in _BLANK.findall(wording)):
            if blank not in facts:
                raise ValueError(f"a wording has {{{blank}}}, and here there is only {', '.join(facts) or 'text'}")
        last_use = {name: place for place, name in enumerate([*self._worn, *self.used])}
        oldest = min(last_use.get(name, -1) for name in options)
        rested = sorted(name for name in options if last_use.get(name, -1) == oldest)
        self.used.append(self._dice.pick(f"wording {len(self.used)} of {rested[0]}", rested))
        return _BLANK.sub(lambda blank: str(facts[blank[1]]), options[self.used[-1]])


def _name(wording: str) -> str:
    return hashlib.blake2s(wording.encode("utf-8", "replace"), digest_size=4).hexdigest()
