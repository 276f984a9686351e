"""A homebrew with 30 stats, small and ten times as large."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.processes import Line, in_cpu, in_memory, on_a_copy, side_by_side
from tests.homebrew.support import WHOLE_GAME, Sheet, type_in
from tests.support.gm import Gm

_WIDTH = 50  # provinces


def campaign(folder: Path, nations: int) -> Gm:
    """The tutorial's game with 25 more stats. Each nation holds 8 of 10 provinces, and bots give its orders."""
    goods = [f"Good {letter}" for letter in "ABCDEFGHIJ"]
    stats = [{"Stat": name, "Starts at": 5} for name in goods]
    stats += [
        {"Stat": f"{name} made", "Formula": f"SUM(Site {n % 5} in my Provinces) / 4"} for n, name in enumerate(goods)
    ]
    stats += [{"Stat": f"Site {n}", "Of": "Provinces", "Kind": "whole number", "Starts at": n} for n in range(5)]
    provinces = [
        {
            "Province": _name(n),
            "Owner": f"State {_name(n // 10)}" if n % 10 < 8 else None,
            "Borders": ", ".join(_name(m) for m in (n - 1 if n % _WIDTH else -1, n - _WIDTH) if m >= 0) or None,
            "X": n % _WIDTH * 100 + n * 37 % 31,
            "Y": n // _WIDTH * 100 + n * 53 % 29,
        }
        for n in range(10 * nations)
    ]
    players = [{"Nation": f"State {_name(n)}", "Player": f"player{n}"} for n in range(nations)]
    making = [{"Step": "Making", "Effects": "\n".join(f"add {name} made - Armies to {name}" for name in goods)}]
    sheet = Sheet.of(WHOLE_GAME | {"Nations": players, "Provinces": provinces}, Stats=stats, Sequence=making)
    gm = type_in(Gm.start(folder, game="homebrew"), sheet)
    gm.run("sync")
    gm.run("bots")
    return gm


def _name(number: int) -> str:
    syllables = ("ka", "lo", "mi", "ra", "sun", "tor", "vel", "dan", "bri", "oth", "nes", "gu", "pha")
    return "".join(syllables[number // 13**place % 13] for place in range(3)).title()


def ten_times(scratch: Path) -> Iterator[Line]:
    large, usual = side_by_side(*(on_a_copy(campaign(scratch / str(size), size)) for size in (200, 20)))
    yield in_cpu("CPU of a homebrew's turn with 200 nations and 2,000 provinces, beside 20 and 200", large, usual)
    yield in_memory(large, usual)
