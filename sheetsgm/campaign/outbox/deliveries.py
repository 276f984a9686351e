"""What players are sent, the same for every destination."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from sheetsgm.engine.events import Audience

Picture = Callable[[], bytes]  # draws a PNG, which is slow, and may raise


class Kind(StrEnum):
    UPDATE = "update"
    ERRATA = "errata"
    FINAL = "final"
    RULES = "rules"
    REMINDER = "reminder"
    REPORT = "report"
    ORDER_FORM = "order form"
    RECEIPT = "receipt"
    BRIEFING = "briefing"
    NOTICE = "notice"


@dataclass(frozen=True)
class Delivery:
    kind: Kind
    turn: int
    audience: Audience
    title: str
    text: str  # in no forum's markup yet: `splitting.posts` gives it a dialect's, in parts that fit
    pictures: tuple[Picture, ...] = ()
