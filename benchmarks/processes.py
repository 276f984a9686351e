"""Whole commands, each in a new process."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest import mock

from sheetsgm.games import GAMES
from tests.support.gm import Gm

Line = tuple[str, str, str, str]  # what, ours, the other, and the result
REPEATS = 5

_LOAD_AND_SAVE = "import openpyxl, sys; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[1])"
# A child's peak memory starts at its parent's, so its parent has to be a small process.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], capture_output=True, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_maxrss, used.ru_utime + used.ru_stime)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu: float  # seconds


def python(*arguments: object) -> Cost:
    command = [sys.executable, "-c", _STOPWATCH, sys.executable, *map(str, arguments)]
    seconds, peak, cpu = map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), cpu)


def side_by_side(*runs: Callable[[], Cost]) -> list[Cost]:
    """In turns, so that a busy moment falls on all alike."""
    rounds = [[run() for run in runs] for _ in range(REPEATS)]
    return [
        Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs), median(c.cpu for c in costs))
        for costs in zip(*rounds, strict=True)
    ]


def on_a_copy(gm: Gm, *command: object, bare: bool = False) -> Callable[[], Cost]:
    def run() -> Cost:
        copy = gm.folder.with_name("copy")
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(gm.folder, copy, ignore=shutil.ignore_patterns("backups", "out"))
        if bare:
            return python("-c", _LOAD_AND_SAVE, copy / "game.xlsx")
        return python("-m", "sheetsgm", "-C", copy, *(command or ["sync-and-resolve"]))

    return run


def in_time(what: str, ours: Cost, other: Cost) -> Line:
    return what, f"{ours.seconds:.2f} s", f"{other.seconds:.2f} s", f"{ours.seconds / other.seconds:.2f} times"


def in_cpu(what: str, ours: Cost, other: Cost) -> Line:
    return what, f"{ours.cpu:.2f} s", f"{other.cpu:.2f} s", f"{ours.cpu / other.cpu:.1f} times"


def in_memory(ours: Cost, other: Cost) -> Line:
    return "Their peak memory", f"{ours.megabytes:.0f} MB", f"{other.megabytes:.0f} MB", f"{ours.megabytes:.0f} MB"


def whole_turn(scratch: Path) -> Iterator[Line]:
    for game in GAMES:
        gm = Gm.start(scratch / game, None, "--sample", game=game)
        ours, bare = side_by_side(on_a_copy(gm), on_a_copy(gm, bare=True))
        yield in_time(f"A turn of `{game}`, beside openpyxl's load and save", ours, bare)


def odds(scratch: Path) -> Iterator[Line]:
    for game in GAMES:
        gm = Gm.start(scratch / game, None, "--sample", game=game)
        yield in_cpu(f"CPU of `odds` in `{game}`, beside a turn", *side_by_side(on_a_copy(gm, "odds"), on_a_copy(gm)))


def _tiled(gm: Gm, copies: int) -> None:
    """Rumania several times over, side by side, each with the sample's nations."""

    def renamed(cell: object, copy: int) -> object:
        return cell and ", ".join(name + " " + "abcdefghij"[copy] * 2 for name in str(cell).split(", "))

    names = {"Nations": ("Nation", "Player", "Lordship"), "Provinces": ("Province", "Owner", "Borders", "Mountains")}
    for tab, headers in names.items():
        rows = []
        for copy in range(copies):
            for row in gm.table(tab):
                row |= {header: renamed(row[header], copy) for header in headers}
                row |= {"X": row["X"] + 1100 * (copy % 4), "Y": row["Y"] + 800 * (copy // 4)} if "X" in row else {}
                rows.append(list(row.values()))
        gm.retype(tab, [gm.book.rows(tab)[0], *rows])
    gm.retype("Orders", gm.book.rows("Orders")[:1])
    gm.run("sync")
    gm.run("bots")


def ten_times(scratch: Path) -> Iterator[Line]:
    usual, large = (Gm.start(scratch / name, None, "--sample") for name in ("usual", "large"))
    _tiled(usual, 1)
    _tiled(large, 10)
    ours, other = side_by_side(on_a_copy(large), on_a_copy(usual))
    yield in_time("A turn with 60 nations and 660 provinces, beside 6 and 66", ours, other)
    yield in_memory(ours, other)


def turn_fifty(scratch: Path) -> Iterator[Line]:
    for game in GAMES:
        gm, stages = Gm.start(scratch / game, None, "--sample", game=game), []
        with mock.patch("sheetsgm.campaign.outbox.maps.TurnMaps.draw", return_value=b""):
            for turn in range(1, 51):
                gm.run("bots")
                stages += [gm.copy(scratch / f"{game} {turn}")] if turn in (5, 50) else []
                if gm.resolve("--json").json["winner"]:
                    gm.edit("Game", "Winner", "Value", None)
        yield in_time(f"Turn 50 of `{game}`, beside turn 5", *side_by_side(*map(on_a_copy, reversed(stages))))


def help_screen(scratch: Path) -> Iterator[Line]:
    costs = side_by_side(lambda: python("-m", "sheetsgm", "--help"), lambda: python("-c", "import typer"))
    yield in_time("`sheetsgm --help`, beside `import typer`", *costs)
