"""A GM's picture as patches of even color. It works on runs of pixels, so a huge picture takes little memory."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from sheetsgm.report.colors import Color

MOST_PIXELS = 40_000_000
NO_SHADE = 1 << 24

_MOST_RUNS = 8_000_000
_TOLERANCE = 28  # of 255, in each of red, green and blue
_BAND = 1_000_000  # pixels at a time
_RUNS_AT_A_TIME = 200_000

Numbers = NDArray[Any]  # whole ones, of four bytes wherever there is one for each run


def opened(file: bytes) -> Image.Image:
    """In RGB, on white. Raises ValueError if the file is no picture."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(file), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF"))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.load()
    except Image.DecompressionBombError:
        raise ValueError(f"it has more than {MOST_PIXELS:,} pixels") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise ValueError("it is damaged, or is not a PNG") from None
    if image.mode.startswith("I"):  # 16 bits of gray
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGB")
    if image.has_transparency_data:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        (page := Image.new("RGB", image.size, "white")).paste(layer, mask=layer)
        return page
    return image if image.mode == "RGB" else image.convert("RGB")


def packed(color: Color) -> int:
    return color[0] | color[1] << 8 | color[2] << 16


def unpacked(color: int) -> Color:
    return color & 255, color >> 8 & 255, color >> 16 & 255


def shades_near(colors: Iterable[Color]) -> NDArray[np.uint32]:
    """For every color, at five bits to a band, the one of these that it passes for. The earlier of two alike wins."""
    levels = np.arange(32) * 8 + 4
    shades, best = np.full((32, 32, 32), NO_SHADE, np.uint32), np.full((32, 32, 32), _TOLERANCE + 1)
    for color in colors:
        if best[color[0] >> 3, color[1] >> 3, color[2] >> 3] > _TOLERANCE / 2:
            red, green, blue = (np.abs(levels - level) for level in color)
            gap = np.maximum(np.maximum(red[:, None, None], green[:, None]), blue)
            shades[gap < best] = packed(color)
            best = np.minimum(best, gap)
    return shades.ravel()


@dataclass(frozen=True)
class Patches:
    width: int
    height: int
    starts: Numbers  # of each run, counted in reading order. No run goes past its row.
    lengths: Numbers
    of_run: Numbers
    colors: Numbers  # of each patch, packed
    areas: NDArray[np.float64]
    outlines: NDArray[np.float64]  # their lengths, in sides of pixels

    @classmethod
    def of(cls, picture: Image.Image, shades: NDArray[np.uint32] | None = None) -> "Patches":
        """Without `shades`, every color counts as its own. Raises ValueError if there are too many."""
        (width, height), (starts, colors) = picture.size, _runs(picture, shades)
        lengths = np.diff(starts, append=np.int32(width * height))
        below, above, shared = _joined(starts, lengths, colors, width)
        count, of_run = _components(len(starts), below, above)
        del below, above
        areas, of_patch = np.zeros(count), np.zeros(count, np.int32)
        np.add.at(areas, of_run, lengths.astype(float))
        outlines = areas.copy()
        np.add.at(outlines, of_run, 1.0 - shared)
        outlines *= 2
        of_patch[of_run] = colors
        return cls(width, height, starts, lengths, of_run, of_patch, areas, outlines)

    @property
    def thickness(self) -> NDArray[np.float64]:
        """A line's width, or half of a square's."""
        return 2 * self.areas / self.outlines

    @property
    def stringiness(self) -> NDArray[np.float64]:
        """About 20 for a blob, 100 for a letter, and thousands for a map's lines."""
        return self.outlines**2 / self.areas

    @cached_property
    def boxes(self) -> tuple[Numbers, Numbers, Numbers, Numbers]:
        """Left, top, right and bottom. The last two lie just outside."""
        rows, columns = np.divmod(self.starts, self.width)
        left, top, right, bottom = (np.full(len(self.areas), far) for far in (self.width, self.height, 0, 0))
        np.minimum.at(left, self.of_run, columns)
        np.minimum.at(top, self.of_run, rows)
        np.maximum.at(right, self.of_run, columns + self.lengths)
        np.maximum.at(bottom, self.of_run, rows + 1)
        return left, top, right, bottom

    def at(self, x: Any, y: Any) -> Numbers:
        return np.asarray(
            self.of_run[np.searchsorted(self.starts, (np.asarray(y) * self.width + x).astype(np.int32), "right") - 1]
        )

    def painted(self, numbers: NDArray[np.uint16]) -> NDArray[np.uint16]:
        """Every pixel, with its patch's number."""
        return np.repeat(numbers[self.of_run], self.lengths).reshape(self.height, self.width)


def _runs(picture: Image.Image, shades: NDArray[np.uint32] | None) -> tuple[Numbers, NDArray[np.uint32]]:
    (width, height), starts, colors = picture.size, [], []
    for top in range(0, height, rows := max(1, _BAND // width)):
        band = picture.crop((0, top, width, min(height, top + rows))).tobytes("raw", "RGBX")
        pixels = np.frombuffer(band, "<u4") & np.uint32(NO_SHADE - 1)
        if shades is not None:
            pixels = shades[pixels << 7 & 0x7C00 | pixels >> 6 & 0x3E0 | pixels >> 19]
        begins = np.append(True, pixels[1:] != pixels[:-1])
        begins[::width] = True
        starts.append((np.flatnonzero(begins) + top * width).astype(np.int32))
        colors.append(pixels[begins])
        if sum(map(len, starts)) > _MOST_RUNS:
            raise ValueError("it is too grainy to have patches of even color")
    return np.concatenate(starts), np.concatenate(colors)


def _joined(
    starts: Numbers, lengths: Numbers, colors: NDArray[np.uint32], width: int
) -> tuple[Numbers, Numbers, Numbers]:
    """Each two runs of one color that touch, the lower first; and how much of each run has its own color above it."""
    lower, upper, shared = [], [], np.zeros(len(starts), np.int32)
    for first in range(int(np.searchsorted(starts, np.int32(width))), len(starts), _RUNS_AT_A_TIME):
        runs = np.arange(first, min(first + _RUNS_AT_A_TIME, len(starts)))
        left, right = starts[runs] - width, starts[runs] + lengths[runs] - width  # in the row above
        leftmost = np.searchsorted(starts, left, "right") - 1
        counts = np.searchsorted(starts, right) - leftmost
        below = np.repeat(runs, counts)
        above = np.arange(len(below)) + np.repeat(leftmost - (np.cumsum(counts) - counts), counts)
        alike = colors[above] == colors[below]
        below, above = below[alike], above[alike]
        ends = np.minimum(starts[above] + lengths[above], right[below - first])
        np.add.at(shared, below, ends - np.maximum(starts[above], left[below - first]))
        lower.append(below.astype(np.int32))
        upper.append(above.astype(np.int32))
    nothing = [np.zeros(0, np.int32)]
    return np.concatenate(lower or nothing), np.concatenate(upper or nothing), shared


def _components(count: int, below: Numbers, above: Numbers) -> tuple[int, Numbers]:
    """`below` is in order, so the joins are a sparse matrix as they stand."""
    rows = np.searchsorted(below, np.arange(count + 1, dtype=np.int32)).astype(np.int32)
    joins = csr_array((np.broadcast_to(1.0, len(above)), above, rows), shape=(count, count))
    return connected_components(joins, directed=False)
