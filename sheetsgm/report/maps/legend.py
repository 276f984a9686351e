"""The panel under a map: its title, the nations, and what the signs mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from sheetsgm.report.maps import lettering
from sheetsgm.report.maps.palette import INK, PAPER

_MOST = 120


@dataclass(frozen=True)
class Entry:
    picture: Image.Image
    text: str


def with_legend(image: Image.Image, title: str, groups: Sequence[Sequence[Entry]], zoom: float) -> Image.Image:
    """Each group starts on a new line."""
    margin, band, row, size, large = (round(length * zoom) for length in (20, 44, 29, 15, 23))
    width = max(image.width, 20 * margin)
    placed, top = [], image.height + band + margin // 2
    for group in filter(None, groups):
        left = margin
        for entry in group[:_MOST]:
            text = lettering.shortened(entry.text, 18 * size, size)
            room = entry.picture.width + size // 2 + lettering.length(text, size)
            if left > margin and left + room > width - margin:
                left, top = margin, top + row
            placed.append((entry.picture, text, left, top))
            left += room + margin
        top += row
    page = Image.new("RGB", (width, top + margin // 2), PAPER)
    page.paste(image)
    page.paste(INK, (0, image.height, width, image.height + band))
    heading = lettering.shortened(title, width - 2 * margin, large, True)
    lettering.write(page, (margin, image.height + (band - large) / 2 - 1), heading, large, PAPER, bold=True)
    for picture, text, left, top in placed:
        page.paste(picture, (left, top + (row - picture.height) // 2), picture if picture.mode == "RGBA" else None)
        lettering.write(page, (left + picture.width + size // 2, top + (row - size) / 2 - 1), text, size)
    return page
