"""How an order ends. The reason is the result: whether it worked follows from which kind of reason it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from typing import Self


class Status(StrEnum):
    DONE = "done"
    FAILED = "failed"  # it was carried out, and lost
    REFUSED = "refused"
    UNREADABLE = "unreadable"


class Reason(Enum):
    """A member is declared by its wording. Call it with the facts to get an `Outcome`."""

    wording: str

    def __new__(cls, wording: str) -> Self:
        # Members are numbered, since Enum would make one reason of two that are worded alike.
        reason = object.__new__(cls)
        reason._value_, reason.wording = len(cls.__members__), wording
        return reason

    def __call__(self, **facts: object) -> "Outcome":
        return Outcome(self, facts)


class Success(Reason):
    """Subclass it with a wording for each way in which an order succeeds. Call one with the facts for an Outcome."""


class Failure(Reason):
    """The same, for an order that was carried out and lost."""


class Refusal(Reason):
    """The same, for an illegal order."""


class Unreadable(Reason):
    UNCLEAR = "{why}"
    NO_ORDER = 'No order was found in it. To do nothing this turn, write "Pass".'
    NOT_BOLD = "Only bold text counts in this game, and no order is in bold."
    NO_SUCH_NATION = "{why}"
    NO_SUCH_NUMBER = "Read as speaks of order {number}, but this cell holds {count}."


_STATUS = {Success: Status.DONE, Failure: Status.FAILED, Refusal: Status.REFUSED, Unreadable: Status.UNREADABLE}


@cache
def _status_of(reasons: type[Reason]) -> Status:
    return next(status for kind, status in _STATUS.items() if issubclass(reasons, kind))


@dataclass
class Outcome:
    reason: Reason
    facts: Mapping[str, object]

    @property
    def status(self) -> Status:
        return _status_of(type(self.reason))

    @property
    def is_refusal(self) -> bool:
        """Whether the order was illegal, and so was not carried out."""
        return isinstance(self.reason, Refusal)

    def __str__(self) -> str:
        return self.reason.wording.format(**self.facts)


class Done(Success):
    PASSED = "Passed."
    RULED = "Ruling: {answer}"
    RULED_PRIVATELY = "The GM has ruled on it."
    CANCELLED = "Cancelled: {orders}."


class Refused(Refusal):
    CONDITIONAL = "Orders cannot depend on a condition. Say what to do, whatever happens."
    DISREGARDED = "{why}"
    NOT_MEANT = "It is not taken as an order. {why}"
    VOID = "Voided by the GM."
    EARLIER_STANDS = "Orders cannot be changed once sent, and earlier ones stand."
    LATER_STANDS = "Replaced by orders that were sent later."
    LATE = "It was sent after the deadline."
    OUT = "{nation} is out of the game."
    NOTHING_TO_CANCEL = "There is no such standing order."


class Illegal(Exception):
    """Raise it to end an order with this outcome, before the order has changed anything."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
