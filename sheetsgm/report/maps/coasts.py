"""Where the land ends: by a game's outline, or made up to suit the points."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from sheetsgm.report.maps.chart import FIRST, Point
from sheetsgm.report.maps.plan import Outline, Stroke
from sheetsgm.report.maps.rasters import Cells, Field, Mask, blurred, contacts, grown, resized, shaken
from sheetsgm.report.maps.sites import COARSE, Sites

_FINE = 2  # outlines are drawn this much larger, for smooth edges


@dataclass(frozen=True)
class Coast:
    """How much of each pixel is land, and how much is land that is out of play."""

    land: Field
    abroad: Field | None = None


def real(outline: Outline, sites: Sites) -> Coast:
    def layer(rings: Iterable[Stroke], straits: Iterable[Stroke], mend: Callable[[bool], int]) -> Field:
        image = Image.new("L", (sites.width * _FINE, sites.height * _FINE))
        pen = ImageDraw.Draw(image)
        for ring in rings:
            pen.polygon(fine(ring), 255)
        for strait in straits:
            pen.line(fine(strait), 0, 4 * _FINE, "curve")
        for (x, y), is_sea in zip(sites.points * _FINE, sites.is_sea, strict=True):
            if image.getpixel((int(x), int(y))) != mend(is_sea):  # a GM has added an island or a lake
                pen.circle((x, y), 14 * _FINE, mend(is_sea))
        return np.asarray(image.reduce(_FINE), np.float32) / np.float32(255)

    def fine(stroke: Stroke) -> list[Point]:
        return [(x * _FINE, y * _FINE) for x, y in map(sites.place, stroke)]

    land = layer(outline.land, outline.water, lambda is_sea: 0 if is_sea else 255)
    return Coast(land, layer(outline.abroad, (), lambda is_sea: 0))


def made_up(sites: Sites) -> Coast:
    """Land lies around the land's points, and water parts any two of them that are not neighbors."""
    cells = grown(sites.seeds())
    unit = sites.spacing / COARSE
    is_land = np.concatenate((np.zeros(FIRST, bool), ~sites.is_sea))[cells]
    body = _body(sites, unit)
    height = np.minimum(blurred(body, unit * 0.16), blurred(is_land & ~_rifts(cells, sites, unit), unit * 0.05))
    height = np.maximum(height, blurred(_hearts(sites, unit), 1))
    with_bays = shaken((height > 0.5).astype(np.int32), unit * 0.6, unit * 0.13, "coast")
    height = resized(blurred(with_bays > 0, 0.8), (sites.height, sites.width))
    return Coast(np.clip((height - 0.5) * 4 + 0.5, 0, 1))


def _body(sites: Sites, unit: float) -> Mask:
    image = Image.new("1", sites.coarse_size)
    pen, points = ImageDraw.Draw(image), sites.points / COARSE
    for a, b in sites.spokes:
        if not (sites.is_sea[a] and sites.is_sea[b]):
            pen.line([*points[a], *points[b]], 1, round(unit * 0.9))
    for point in points[~sites.is_sea]:
        pen.circle(tuple(point), unit * 0.66, 1)
    body = np.asarray(image)
    rim = np.ones(body.shape, np.int32)
    rim[1:-1, 1:-1] = 0
    return np.asarray(grown(rim, ~body) == 0)  # with its holes filled


def _hearts(sites: Sites, unit: float) -> Mask:
    image = Image.new("1", sites.coarse_size)
    for point in sites.points[~sites.is_sea] / COARSE:
        ImageDraw.Draw(image).circle(tuple(point), unit * 0.16, 1)
    return np.asarray(image)


def _rifts(cells: Cells, sites: Sites, unit: float) -> Mask:
    image = Image.new("1", sites.coarse_size)
    pen, linked = ImageDraw.Draw(image), set(sites.neighbors)
    for a, b, pixels in contacts(cells):
        ends = a - FIRST, b - FIRST
        if ends not in linked and not sites.is_sea[list(ends)].any():
            for x, y in pixels[::2].tolist():
                pen.circle((x, y), max(2, unit * 0.11), 1)
    return np.asarray(image)
