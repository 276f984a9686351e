"""A chart of how often each start and each choice wins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from sheetsgm.report.maps import lettering, png
from sheetsgm.report.maps.palette import GRAY, INK, PAPER

_WIDTH, _ROW, _TYPE = 1200, 26, 16
_LEFT, _RIGHT, _TOP = 300, 1020, 84
_BAR = (122, 162, 196)


class Bar(NamedTuple):
    name: str
    seats: int
    rate: float
    low: float
    high: float


def draw_win_rates(title: str, groups: Mapping[str, Sequence[Bar]], fair: float) -> bytes:
    image = Image.new("RGB", (_WIDTH, _TOP + _ROW * sum(len(bars) + 2 for bars in groups.values())), PAPER)
    pen, y = ImageDraw.Draw(image), _TOP
    scale = (_RIGHT - _LEFT) / max([fair, *(bar.high for bars in groups.values() for bar in bars)])
    pen.rectangle((0, 0, _WIDTH, 44), INK)
    lettering.write(image, (20, 10), lettering.shortened(title, _WIDTH - 40, 23, True), 23, PAPER, bold=True)
    note = f"Whiskers are 95% intervals. The upright line is a fair share, {fair:.0%}."
    lettering.write(image, (20, 54), note, _TYPE, GRAY)
    for kind, bars in groups.items():
        lettering.write(image, (20, y + 6), kind, _TYPE, bold=True)
        for bar in bars:
            y += _ROW
            lettering.write(image, (36, y + 4), lettering.shortened(bar.name, _LEFT - 50, _TYPE), _TYPE)
            pen.rectangle((_LEFT, y + 4, _LEFT + bar.rate * scale, y + _ROW - 4), _BAR)
            pen.line((_LEFT + bar.low * scale, y + _ROW // 2, _LEFT + bar.high * scale, y + _ROW // 2), INK, 2)
            lettering.write(image, (_RIGHT + 20, y + 4), f"{bar.rate:.0%} of {bar.seats:,}", _TYPE)
        y += 2 * _ROW
    pen.line((_LEFT + fair * scale, _TOP + _ROW, _LEFT + fair * scale, y - _ROW), GRAY)
    return png.encode(image)
