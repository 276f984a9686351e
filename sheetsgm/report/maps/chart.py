"""A map's shapes, which stay the same from turn to turn, and the files that keep them."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from PIL import Image

Point = tuple[float, float]
Pair = tuple[str, str]  # in alphabetical order

WIDTH = 1440  # sizes of type and symbols are meant for this, and stay readable when a forum shrinks it to 1,200
WATER, ABROAD, FIRST = 0, 1, 2  # in `cells`: no region's water, no region's land, and the first region

_EDITION = 1  # raise it when the same input is to give other shapes
_IN_MEMORY, _ON_DISK = 6, 48
_recent: dict[str, "Chart"] = {}


def pair(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)


@dataclass(frozen=True)
class Chart:
    cells: Image.Image  # mode I: whose each pixel is
    lines: Image.Image  # mode L: how much ink is on each pixel. Mode RGB: the GM's own picture
    anchors: dict[str, Point]  # the heart of each region, in the order of their numbers in `cells`
    borders: dict[Pair, list[Point]] = field(default_factory=dict)  # evenly spread; the first is the middle
    warnings: list[str] = field(default_factory=list)
    zoom: float = 1  # for type and symbols

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.anchors, FIRST)}

    def covers(self, name: str, x: float, y: float) -> bool:
        is_on_page = 0 <= x < self.cells.width and 0 <= y < self.cells.height
        return is_on_page and self.cells.getpixel((int(x), int(y))) == self.numbers[name]

    @property
    def is_own(self) -> bool:
        return self.lines.mode == "RGB"


def remembered(source: object, folder: Path | None, make: Callable[[], Chart]) -> Chart:
    """The chart that `make` gives. `repr(source)` has to say everything that it depends on."""
    key = sha256(ascii((_EDITION, source)).encode()).hexdigest()[:24]
    path = folder / f"{key}.chart" if folder else None
    chart = _recent.pop(key, None)
    if chart is None and path:
        chart = _read(path)
    _recent[key] = chart = chart or make()
    if len(_recent) > _IN_MEMORY:
        del _recent[next(iter(_recent))]
    if path:
        with suppress(OSError):  # without a cache, the next map is only slower
            _keep(chart, path)
    return chart


def _read(path: Path) -> Chart | None:
    with suppress(OSError):
        try:
            return _unpack(path.read_bytes())
        except (zlib.error, ValueError, KeyError, TypeError):
            path.unlink()
    return None


def _keep(chart: Chart, path: Path) -> None:
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    for old in sorted(path.parent.glob("*.chart"), key=lambda file: -file.stat().st_mtime)[_ON_DISK:]:
        old.unlink()
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(_pack(chart))
    draft.replace(path)


def _pack(chart: Chart) -> bytes:
    depth = "L" if FIRST + len(chart.anchors) <= 256 else "I;16"
    facts = {
        "size": chart.cells.size,
        "modes": (depth, chart.lines.mode),
        "anchors": chart.anchors,
        "borders": list(chart.borders.items()),
        "warnings": chart.warnings,
        "zoom": chart.zoom,
    }
    cells = chart.cells.convert(depth).tobytes()
    return zlib.compress(json.dumps(facts).encode() + b"\n" + cells + chart.lines.tobytes(), 3)


def _unpack(packed: bytes) -> Chart:
    head, _, pixels = zlib.decompress(packed).partition(b"\n")
    facts = json.loads(head)
    (width, height), (depth, mode) = facts["size"], facts["modes"]
    split = width * height * (1 if depth == "L" else 2)
    return Chart(
        Image.frombytes(depth, (width, height), pixels[:split]).convert("I"),
        Image.frombytes(mode, (width, height), pixels[split:]),
        {name: (x, y) for name, (x, y) in facts["anchors"].items()},
        {(a, b): [(x, y) for x, y in points] for (a, b), points in facts["borders"]},
        facts["warnings"],
        facts["zoom"],
    )
