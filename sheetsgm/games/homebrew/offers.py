"""Offers that events have overtaken, and words for one nation that another reads."""

import re
from contextlib import suppress

from sheetsgm.kit import BadValue, fold
from sheetsgm.kit.formulas import Condition, Ref, RuleError, SeenBy, State
from .orders import Act
from .rulebook import Action, Rulebook
from .tables import Underway
from .underway import act_of

_PERSONAL = re.compile(r"\b(?:your?|yours|they|them|their|we|our)\b", re.I)
_OTHER_ORDERS = re.compile(r"\b(?:orders|underway)\b", re.I)


def as_told_to(nation: str, words: str) -> str:
    """The GM writes "you" and "they" for the nation that gave the order."""
    return f'{nation} is told: "{words}"' if _PERSONAL.search(words) else words


def obstacle(state: State, action: Action, act: Act, nation: str) -> str:
    """Why that nation could not make the same offer now, as far as everyone may know. Blank if it could."""
    row = Ref(action.orders.name, f"{nation}: {act.wording[:100]} (again)")
    state.slots[row], work = act.columns(nation), state.work
    try:
        frame = state.frame_of(row)
        with suppress(BadValue, RuleError):
            unmet = (test for test in action.only_if if _is_lasting(test, action) and not test.test(frame))
            return next((test.why_not(frame) for test in unmet), "")
        return ""
    finally:
        del state.slots[row]
        state.work = work


def _is_lasting(condition: Condition, action: Action) -> bool:
    """It reads no secret, and nothing that making the offer has changed."""
    stats = {read.stat for read in condition.test.reads | (condition.reason.reads if condition.reason else frozenset())}
    is_public = all(stat.seen_by is SeenBy.EVERYONE or stat.tab == action.orders.name for stat in stats)
    return is_public and not stats & action.purses and not _OTHER_ORDERS.search(condition.test.line)


def obstacle_to(state: State, book: Rulebook, offer: Underway) -> str:
    with suppress(BadValue):
        if action := book.actions.get(fold(offer.action)):
            return obstacle(state, action, act_of(state, action, offer), offer.nation)
    return ""
