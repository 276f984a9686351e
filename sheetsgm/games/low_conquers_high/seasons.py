"""The calendar. Turn 1 is Early Spring of year 1."""

from enum import IntEnum


class HalfSeason(IntEnum):
    EARLY_SPRING = 0
    LATE_SPRING = 1
    EARLY_SUMMER = 2
    LATE_SUMMER = 3
    EARLY_AUTUMN = 4
    LATE_AUTUMN = 5
    EARLY_WINTER = 6
    LATE_WINTER = 7


def half_season(turn: int) -> HalfSeason:
    return HalfSeason((turn - 1) % len(HalfSeason))


def year(turn: int) -> int:
    return (turn - 1) // len(HalfSeason) + 1


def is_winter(turn: int) -> bool:
    return half_season(turn) >= HalfSeason.EARLY_WINTER


def ends_a_season(turn: int) -> bool:
    return turn % 2 == 0


def date(turn: int) -> str:
    return f"{half_season(turn).name.replace('_', ' ').title()}, Year {year(turn)}"
