"""A picture as GMs paint them: telling provinces from the sea, the lines, the lettering and the specks."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sheetsgm.campaign.adopting.maps import marks, seas
from sheetsgm.campaign.adopting.maps.geometry import Meetings, hearts
from sheetsgm.campaign.adopting.maps.survey import MOST_PROVINCES, Found, Survey
from sheetsgm.report.colors import Color, code
from sheetsgm.report.maps import png
from sheetsgm.report.maps.patches import NO_SHADE, Patches, opened, shades_near, unpacked
from sheetsgm.report.maps.rasters import Mask
from sheetsgm.report.maps.wording import some

NO_SEA = "none"

_LEAST_AREA, _LARGEST_SPECK = 16, 400  # pixels
_SPECK = 0.01  # of a usual province's area
_OVERSIZED = 8  # times that


def survey(file: bytes, sea_color: Color | str | None) -> Survey:
    """`sea_color` is None to find it. Raises ValueError, with the cause."""
    picture = opened(file)
    patches = Patches.of(picture, shades := _shades_if_grainy(picture))
    solid = (patches.areas >= _LEAST_AREA) & (patches.thickness > 1.9) & (patches.colors != NO_SHADE)
    solid &= (patches.stringiness < 1500) | (patches.thickness > 12)
    if solid.sum() < 2:
        raise ValueError("it has no two patches of even color. Close the gaps in the lines between its provinces")
    usual = _usual_area(patches.areas[solid])
    solid &= ~marks.lettering(patches, solid, usual)
    sea = seas.found(patches, solid, usual) if sea_color is None else np.zeros(len(solid), bool)
    sea = seas.of_color(patches, solid, sea_color) if isinstance(sea_color, tuple) else sea
    usual = _usual_area(patches.areas[solid & ~sea])
    land = solid & ~sea & (patches.areas >= min(_LARGEST_SPECK, _SPECK * usual))
    land &= ~(legend := marks.legend(patches, land, usual))
    if not 0 < land.sum() <= MOST_PROVINCES:
        raise ValueError(f"it has {land.sum():,} patches of land, and a map can have from 1 to {MOST_PROVINCES:,}")
    kept, numbers = np.flatnonzero(land), np.zeros(len(land), np.uint16)
    numbers[sea], numbers[kept] = len(kept) + 1, np.arange(1, len(kept) + 1)
    regions = patches.painted(numbers)
    meetings, spots = Meetings.of(regions, max(14, round(sqrt(usual) / 6))), hearts(regions, len(kept))
    sea_shade = patches.colors[np.argmax(patches.areas * sea)] if sea.any() else -1
    dots, holes = marks.dots_and_holes(meetings, patches.areas[kept], np.append(patches.colors[kept], sea_shade), usual)
    found = {
        number: Found("", *spot, unpacked(int(patches.colors[patch])))
        for number, (patch, spot) in enumerate(zip(kept, spots, strict=True), 1)
        if spot and number not in dots | holes
    }
    in_order = sorted(found.values(), key=lambda province: (int(province.y // sqrt(usual)), province.x))
    for number, province in enumerate(in_order, 1):
        province.name = str(number)
    made = Survey(
        in_order, picture, file if file.startswith(b"\x89PNG") else png.encode(picture, is_ours=False), has_names=False
    )
    _link(made, found, meetings)
    made.oversized = [found[n] for n in found if patches.areas[kept[n - 1]] > _OVERSIZED * usual]
    made.notes.append(_about_the_sea(patches, sea, is_found=sea_color is None))
    made.notes += ["Its legend is left out."] if legend.any() else []
    left, top, right, bottom = patches.boxes
    is_inland = (left > 0) & (top > 0) & (right < patches.width) & (bottom < patches.height)
    lakes = sea & is_inland & (abs(np.log2(patches.areas / usual)) < 1.5) & (sea.sum() < len(kept) / 2)
    specks = solid & ~sea & ~land & ~legend & (patches.areas >= _SPECK * usual / 4)
    made.doubts += _left_out("lakes", _middles(patches, lakes)) + _left_out("too small", _middles(patches, specks))
    made.doubts += _left_out("the dots of towns", [spot for number in sorted(dots) if (spot := spots[number - 1])])
    if shades is not None:
        made.doubts.append("Its lines are soft or its colors grainy, so look closely at the key.")
    return made


def _shades_if_grainy(picture: Image.Image) -> NDArray[np.uint32] | None:
    """A JPEG or a scan has no two pixels alike, so each is taken for the nearest color of an even stretch."""
    rows = (picture.crop((0, y, picture.width, y + 1)) for y in range(0, picture.height, 1 + picture.height // 300))
    pixels = np.concatenate([np.asarray(row, np.int16) for row in rows])
    steps = np.abs(np.diff(pixels, axis=1)).max(axis=2, initial=0)
    slight = (steps > 0) & (steps < 12)
    if picture.width < 8 or (slight[:, 1:] & slight[:, :-1]).mean() < 0.01:
        return None
    stretches = pixels[:, : picture.width // 8 * 8].reshape(-1, 8, 3)
    even = stretches[np.ptp(stretches, axis=1).max(axis=1) < 24].mean(axis=1).round().astype(int)
    counts = Counter((red, green, blue) for red, green, blue in even.tolist())
    return shades_near(color for color, count in counts.most_common(4000) if count > 2)


def _usual_area(areas: NDArray[np.float64]) -> float:
    """A median in which neither many specks nor one sea count for much."""
    areas = np.sort(areas)[:-1] if len(areas) > 1 else areas
    weights = np.cumsum(np.sqrt(areas))
    return float(areas[np.searchsorted(weights, weights[-1] / 2)]) if len(areas) else 0


def _link(made: Survey, found: dict[int, Found], meetings: Meetings) -> None:
    places = {province: place for place, province in enumerate(made.provinces)}
    for a, b, is_a_border in zip(meetings.a.tolist(), meetings.b.tolist(), meetings.is_a_border, strict=True):
        if a in found and b in found:
            if is_a_border:
                made.link(places[found[a]], places[found[b]])
            else:
                made.corners.append((found[a], found[b]))


def _about_the_sea(patches: Patches, sea: Mask, *, is_found: bool) -> str:
    if not sea.any():
        return "It has no sea." + " If it has one, name its color with --sea." * is_found
    colors = [code(unpacked(shade)) for shade in np.unique(patches.colors[sea]).tolist()]
    share = patches.areas[sea].sum() / (patches.width * patches.height)
    cure = f" If not, use --sea with its color, or --sea {NO_SEA}." * is_found
    return f"The sea is {some(colors)}, and covers {share:.0%} of it.{cure}"


def _left_out(what: str, spots: Sequence[tuple[int, int]]) -> list[str]:
    places = some([f"({x}, {y})" for x, y in spots])
    return [f"Left out as {what}, at {places}. If one is a province, add its row with that X and Y."] if spots else []


def _middles(patches: Patches, chosen: Mask) -> list[tuple[int, int]]:
    left, top, right, bottom = (edges[chosen] for edges in patches.boxes)
    return list(zip(((left + right) // 2).tolist(), ((top + bottom) // 2).tolist(), strict=True))
