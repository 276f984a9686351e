"""Bad input is a value with a place, so that one run can report all of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Level = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    cell: str | None
    message: str
    level: Level = "error"

    def __str__(self) -> str:
        return f"{self.cell}: {self.message}" if self.cell else self.message


def warning(cell: str | None, message: str) -> Problem:
    return Problem(cell, message, "warning")


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.level == "error"]


class BadValue(ValueError):
    """One value cannot be used. The message says what is there and what would do; the catcher adds the cell."""
