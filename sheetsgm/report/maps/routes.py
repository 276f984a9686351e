"""Lines over the map: ways between regions that do not touch, and attacks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist

from PIL import Image, ImageDraw

from sheetsgm.engine.atlas import Way
from sheetsgm.report.colors import Color
from sheetsgm.report.maps.palette import INK, PAPER, SEA_INK, WHITE, NationStyle
from sheetsgm.report.maps.shapes import Point, Shapes, pair

_FINE = 2
# A line's color, and how many steps of its path are drawn and then left out.
_STYLES: dict[Way, tuple[Color, int, int]] = {Way.SEA_LANE: (SEA_INK, 3, 2), Way.TRAIL: ((88, 44, 12), 2, 1)}
_CROSSING = ((150, 36, 36), 1, 0)
_STEP = 3  # pixels between the points of a path
_INSIDE = 8  # steps
_CLEARLY = ((0, 0), (-3, 0), (3, 0), (0, -3), (0, 3))  # pixels around a spot


class _Overlay:
    """A piece of the map around some points, drawn larger for smooth edges."""

    def __init__(self, points: Sequence[Point], margin: int) -> None:
        xs, ys = zip(*points, strict=True)
        self._corner = int(min(xs)) - margin, int(min(ys)) - margin
        self._size = int(max(xs) - min(xs) + 2 * margin) * _FINE, int(max(ys) - min(ys) + 2 * margin) * _FINE

    def fine(self, points: Iterable[Point]) -> list[Point]:
        return [((x - self._corner[0]) * _FINE, (y - self._corner[1]) * _FINE) for x, y in points]

    def blank(self) -> tuple[Image.Image, ImageDraw.ImageDraw]:
        mask = Image.new("L", self._size)
        return mask, ImageDraw.Draw(mask)

    def paint(self, image: Image.Image, color: Color, mask: Image.Image) -> None:
        image.paste(color, self._corner, mask.reduce(_FINE))


def curve(start: Point, end: Point, bend: float = 0.12) -> list[Point]:
    """It bends to its left, so that two opposite ones do not hide each other."""
    a, b = complex(*start), complex(*end)
    pull = (a + b) / 2 - 1j * bend * (b - a)
    count = max(6, round(abs(b - a) / _STEP))
    spots = ((1 - t) ** 2 * a + 2 * t * (1 - t) * pull + t**2 * b for t in (at / count for at in range(count + 1)))
    return [(spot.real, spot.imag) for spot in spots]


def middle(path: list[Point]) -> Point:
    return path[len(path) // 2]


def between(chart: Shapes, a: str, b: str) -> list[Point]:
    """From well inside one region to well inside the other, but short of their labels."""
    path = chart.lanes.get((a, b)) or curve(chart.anchors[a], chart.anchors[b])
    arrives = next((at for at, spot in enumerate(path) if chart.covers(b, *spot)), len(path) - 1)
    leaves = max((at for at, spot in enumerate(path[:arrives]) if chart.covers(a, *spot)), default=0)
    return path[max(leaves // 2, leaves - _INSIDE) : min((arrives + len(path)) // 2, arrives + _INSIDE) + 1]


def thrust(chart: Shapes, origin: str, target: str, is_opposed: bool) -> list[Point]:
    """An attack's path: over the middle of the border if there is one, where it is least in the labels' way."""
    start, end = complex(*chart.anchors[origin]), complex(*chart.anchors[target])
    heading, length = _unit(end - start), abs(end - start)
    if border := chart.borders.get(pair(origin, target)):
        gate, half = complex(*border[0]), min(26 * chart.zoom, max(14, length * 0.24))
        heading = _unit(heading + _unit(end - gate))
        start, end = gate - heading * half, gate + heading * half
    else:
        trim = min(26 * chart.zoom, length / 2 - 14)
        start, end = start + heading * trim, end - heading * trim
    if is_opposed:
        start, end = start - 7j * heading, end - 7j * heading
    return curve(_within(chart, origin, start), _within(chart, target, end))


def _within(chart: Shapes, name: str, spot: complex) -> Point:
    """Drawn towards the region's heart until it is clearly inside, or an arrow would seem to be a neighbor's."""
    heart = complex(*chart.anchors[name])
    step = _STEP * _unit(heart - spot)
    for _ in range(int(abs(heart - spot) / _STEP)):
        if all(chart.covers(name, spot.real + dx, spot.imag + dy) for dx, dy in _CLEARLY):
            return spot.real, spot.imag
        spot += step
    return heart.real, heart.imag


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def draw_way(image: Image.Image, path: list[Point], way: Way, zoom: float) -> None:
    color, drawn, skipped = _STYLES.get(way, _CROSSING)
    overlay = _Overlay(path, round(6 * zoom) + 2)
    mask, pen = overlay.blank()
    fine = overlay.fine(path)
    for at in range(0, len(fine) - 1, drawn + skipped):
        pen.line(fine[at : at + drawn + 1], 255, round(2 * zoom * _FINE))
    for end in (fine[0], fine[-1]):
        pen.circle(end, 3.5 * zoom * _FINE, 255)
    overlay.paint(image, color, mask)


def draw_pointer(image: Image.Image, start: Point, end: Point) -> None:
    """From a label to the region that had no room for it."""
    overlay = _Overlay([start, end], 6)
    fine = overlay.fine([start, end])
    for color, width in ((PAPER, 7), (INK, 3)):
        mask, pen = overlay.blank()
        pen.line(fine, 255, width)
        pen.circle(fine[1], 4 + width / 2, 255)
        overlay.paint(image, color, mask)


def draw_arrow(image: Image.Image, path: list[Point], style: NationStyle, won: bool, zoom: float) -> None:
    """Solid if it won, and hollow if it failed."""
    shape = _arrow(path, zoom)
    overlay = _Overlay(shape, 5)
    fine = overlay.fine(shape)
    layers = [(PAPER, 5), (INK, 2.5), (style.strong, 0)] if won else [(PAPER, 5), (style.edge, 3.5), (WHITE, 0)]
    for color, rim in layers:
        mask, pen = overlay.blank()
        pen.polygon(fine, 255)
        if rim:
            pen.line([*fine, fine[0]], 255, round(rim * _FINE))
            for corner in fine[len(fine) // 2 - 1 : len(fine) // 2 + 2]:  # of the head
                pen.circle(corner, rim * _FINE / 2 - 0.5, 255)
        overlay.paint(image, color, mask)


def _arrow(path: list[Point], zoom: float) -> list[Point]:
    head = min(14 * zoom, dist(path[0], path[-1]) * 0.5)
    shaft = [complex(*point) for point in path if dist(point, path[-1]) >= head]
    shaft, tip = [*shaft[:-1:3], shaft[-1]], complex(*path[-1])
    left, right = [], []
    for at, (spot, ahead) in enumerate(pairwise([*shaft, tip])):
        side = 1j * _unit(ahead - spot)
        half = head * (0.1 + 0.14 * (at + 1) / len(shaft))
        left.append(spot + side * half)
        right.append(spot - side * half)
    outline = [*left, shaft[-1] + side * head * 0.58, tip, shaft[-1] - side * head * 0.58, *reversed(right)]
    return [(spot.real, spot.imag) for spot in outline]
