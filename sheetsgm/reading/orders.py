"""What every order is, and the few that every game has."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Order:
    """`str(order)` is its standard wording, which reads back as the same order."""


@dataclass(frozen=True)
class Pass(Order):
    def __str__(self) -> str:
        return "Pass"


@dataclass(frozen=True)
class FreeForm(Order):
    """Something that the rules do not cover, for the GM to rule on."""

    text: str

    def __str__(self) -> str:
        return f"GM: {self.text}"


@dataclass(frozen=True)
class Repeat(Order):
    order: Order
    words: str | None = field(default=None, compare=False)  # kept when "the rest" has to be worked out afresh

    def __str__(self) -> str:
        return f"Every turn: {self.order}"


@dataclass(frozen=True)
class CancelRepeat(Order):
    order: Order | None = None

    def __str__(self) -> str:
        return f"Cancel standing order: {self.order}" if self.order else "Cancel standing orders"
