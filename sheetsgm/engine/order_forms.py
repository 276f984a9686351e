"""A nation's order form, as a game describes it. `report/order_forms.py` writes it out."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetsgm.reading.orders import Order


@dataclass(frozen=True)
class Example:
    """An order that the nation could give as it stands. Its note says what it costs and does."""

    order: Order
    note: str = ""
    repeats: bool = False  # whether it would make sense as a standing order


@dataclass(frozen=True)
class FormPart:
    """A titled part of an order form, such as the budget, or one leader with where they can go."""

    title: str
    notes: Sequence[str] = ()
    examples: Sequence[Example] = ()
