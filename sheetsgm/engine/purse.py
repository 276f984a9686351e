"""What a nation has to spend: as a count for its receipt, or as the figure itself."""

from collections.abc import Callable
from dataclasses import dataclass

from sheetsgm.engine.outcomes import Illegal, Refusal
from sheetsgm.schema.rows import Row


class Purse:
    """What is left of one thing. `Purse(12)` only counts, for a receipt. `Turn.purse` gives a nation's real one."""

    def __init__(self, left: int) -> None:
        self._left = left

    @property
    def left(self) -> int:
        return self._left

    def require(self, cost: int, refusal: Refusal, **facts: object) -> None:
        """Raises Illegal if it holds less. The refusal's wording is given `cost` and `left`."""
        if cost > self.left:
            raise Illegal(refusal(cost=cost, left=self.left, **facts))

    def pay(self, amount: int, why: str = "") -> None:
        """It may go below zero: `require` first. `why` is for the ledger."""
        if amount:
            self.earn(-amount, why)

    def earn(self, amount: int, why: str = "") -> None:
        self._left += amount


@dataclass
class BookedPurse(Purse):
    row: Row
    field: str
    most: int | None  # either side of zero
    book: Callable[[int, str], None]

    @property
    def left(self) -> int:
        return getattr(self.row, self.field) or 0

    def earn(self, amount: int, why: str = "") -> None:
        before = self.left
        after = before + amount if self.most is None else max(-self.most, min(before + amount, self.most))
        if after != before:
            setattr(self.row, self.field, after)
            self.book(after - before, why)
