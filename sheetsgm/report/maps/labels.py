"""Each region's name, figure and markers, as one block that overlaps no other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import cos, pi, sin, sqrt

from PIL import Image

from sheetsgm.engine.atlas import Ground, Region
from sheetsgm.report.colors import Color
from sheetsgm.report.maps import lettering, routes
from sheetsgm.report.maps.palette import GROUNDS, INK, SEA_INK, mixed
from sheetsgm.report.maps.realms import Realm
from sheetsgm.report.maps.shapes import Point, Shapes

Box = tuple[int, int, int, int]

_NATION, _LARGE, _SMALL, _CAPTION, _LAST_RESORT = 26, 15, 13, 12, 11
_WIDEST = 8  # times the size of type
_NUDGES = [(0, 0)] + [
    (round(reach * cos(turn * pi / 4)), round(reach * sin(turn * pi / 4)))
    for reach in (5, 10, 16, 23, 31, 40, 52)
    for turn in (2, 6, 0, 4, 1, 3, 5, 7)
]
_NEAR = _NUDGES[:17]
_AFAR = [
    (round(reach * cos(turn * pi / 8)), round(reach * sin(turn * pi / 8)))
    for reach in (45, 58, 72, 88, 106, 128, 155, 190)
    for turn in range(16)
]
_SHRUNK = 0.8  # of a counter's size, at which it can still be read


@dataclass(frozen=True)
class _Line:
    text: str
    size: int
    bold: bool
    color: Color
    halo: bool = True

    @cached_property
    def extent(self) -> tuple[int, int]:
        return lettering.length(self.text, self.size, self.bold), lettering.line_height(self.size)

    def draw(self, image: Image.Image, left: int, top: int) -> None:
        lettering.write(image, (left, top), self.text, self.size, self.color, bold=self.bold, halo=self.halo)


@dataclass(frozen=True)
class _Tokens:
    pictures: Sequence[Image.Image]

    @cached_property
    def extent(self) -> tuple[int, int]:
        return sum(picture.width + 1 for picture in self.pictures) - 1, max(p.height for p in self.pictures) + 1

    def draw(self, image: Image.Image, left: int, top: int) -> None:
        for picture in self.pictures:
            image.paste(picture, (left, top + (self.extent[1] - picture.height + 1) // 2), picture)
            left += picture.width + 1


_Rows = list[_Line | _Tokens]


@dataclass(frozen=True)
class Label:
    box: Box
    rows: _Rows
    points_to: Point | None = None  # its region's heart, if it stands outside the region
    overlaps: bool = False

    def draw_pointer(self, image: Image.Image) -> None:
        if self.points_to:
            (x, y), (left, top, right, bottom) = self.points_to, self.box
            routes.draw_pointer(image, (min(max(x, left), right), min(max(y, top), bottom)), (x, y))

    def draw(self, image: Image.Image) -> None:
        left, top, right, _ = self.box
        for row in self.rows:
            row.draw(image, (left + right - row.extent[0]) // 2, top)
            top += row.extent[1]


class _Boxes:
    """Filed by squares of the page, so that only near ones are compared."""

    def __init__(self) -> None:
        self._squares: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for square in self._under(box):
            self._squares[square].append(box)

    def hit(self, box: Box) -> bool:
        left, top, right, bottom = box
        return any(
            left < other[2] + 2 and other[0] < right + 2 and top < other[3] and other[1] < bottom
            for square in self._under((left - 2, top, right + 2, bottom))
            for other in self._squares.get(square, ())
        )

    @staticmethod
    def _under(box: Box) -> list[tuple[int, int]]:
        return [(x, y) for x in range(box[0] >> 6, (box[2] >> 6) + 1) for y in range(box[1] >> 6, (box[3] >> 6) + 1)]


class Typesetter:
    def __init__(self, chart: Shapes, keep_clear: Sequence[Point], is_grid: bool) -> None:
        self._chart, self._is_grid, self._is_crowded = chart, is_grid, chart.is_crowded and not is_grid
        self._taken, self._unwanted = _Boxes(), _Boxes()
        for x, y in keep_clear:
            self._unwanted.add((int(x) - 3, int(y) - 4, int(x) + 3, int(y) + 4))

    def set(
        self, regions: Mapping[str, Region], tokens: Mapping[str, Sequence[Image.Image]]
    ) -> dict[str, Label | None]:
        """Labels that fit their own regions go first. One with no counter is None if there is no room for it."""
        wanted = [r for r in regions.values() if r.title or r.figure or r.caption or tokens.get(r.name)]
        labels = {region.name: self._inside(region, tokens.get(region.name, ())) for region in wanted}
        for region in wanted:
            labels[region.name] = labels[region.name] or self._nearby(region, tokens.get(region.name, ()))
        return labels

    def set_sparingly(
        self, regions: Mapping[str, Region], tokens: Mapping[str, Sequence[Image.Image]], realms: Sequence[Realm]
    ) -> list[Label | None]:
        """For a crowded map: the nations' names, every marker, and then as much of each label as fits its region."""
        labels = [self._across(realm) for realm in realms]
        for region in sorted(regions.values(), key=lambda region: not tokens.get(region.name)):
            own = tokens.get(region.name, ())
            label = next(filter(None, (self._inside(form, own) for form in self._ever_shorter(region))), None)
            labels.append(label or (self._nearby(replace(region, label="", figure=""), own) if own else None))
        return labels

    def _across(self, realm: Realm) -> Label | None:
        zoom, name = self._chart.zoom, realm.nation.upper()
        longest = max(lettering.length(line, 100, True) for line in _wrapped(name, 1400, 100, True) or [" "])
        for size in (round(min(_NATION * zoom, max(_LARGE * zoom, 85 * realm.across / longest))), round(_SMALL * zoom)):
            rows: _Rows = [_Line(line, size, True, INK) for line in _wrapped(name, 14 * size, size, True)]
            for box in (box for spot in realm.spots for box in self._boxes(spot, rows, _NEAR)):
                if not self._taken.hit(box):
                    return self._take(box, rows)
        return None

    def _ever_shorter(self, region: Region) -> Iterator[Region]:
        """A number is never cut, since it would be another. What is wider than the region is not worth trying."""
        title, room = region.title, 1.3 * sqrt(self._chart.areas[region.name]) / self._chart.zoom
        cuts = [] if re.search(r"\d", title) else [f"{title[:n].rstrip()}." for n in (7, 4) if title[n + 1 :]]
        for label in (title, *cuts):
            if max(lettering.length(word, _SMALL) for word in label.split(" ")) < room:
                yield replace(region, label=label, caption="")
                yield from [replace(region, label=label, caption="", figure="")] if region.figure else []

    def _inside(self, region: Region, tokens: Sequence[Image.Image]) -> Label | None:
        for rows in self._forms(region, tokens):
            for box in self._boxes(self._chart.anchors[region.name], rows, _NEAR):
                if not (self._unwanted.hit(box) or self._strays(region, box, rows) or self._taken.hit(box)):
                    return self._take(box, rows)
        return None

    def _nearby(self, region: Region, tokens: Sequence[Image.Image]) -> Label | None:
        """Ever smaller, then further off. Counters are never left out: at worst they lie over other labels."""
        anchor = self._chart.anchors[region.name]
        for rows, nudges in self._squeezed(region, tokens):
            best: tuple[float, Box] | None = None
            for at, box in enumerate(self._boxes(anchor, rows, nudges)):
                if best and best[0] <= at / 8:
                    break
                if not self._taken.hit(box):
                    cost = at / 8 + self._strays(region, box, rows) + 2 * self._unwanted.hit(box)
                    best = min(best or (cost, box), (cost, box))
            if best:
                return replace(self._take(best[1], rows), points_to=anchor if self._is_off(region, best[1]) else None)
        if not tokens:
            return None
        (width, height), (x, y) = _extent(rows), map(round, anchor)
        left, top = max(0, x - width // 2), max(0, y - height // 2)
        return Label(next(self._boxes(anchor, rows, _NEAR), (left, top, left + width, top + height)), rows, None, True)

    def _squeezed(
        self, region: Region, tokens: Sequence[Image.Image]
    ) -> Iterator[tuple[_Rows, Sequence[tuple[int, int]]]]:
        if self._is_grid and region.caption:
            yield self._rows(region, _shrunk(tokens), _LAST_RESORT, _WIDEST, region.caption), _NEAR
        yield self._rows(region, tokens, _SMALL, _WIDEST), _NUDGES
        smallest = self._rows(region, _shrunk(tokens), _LAST_RESORT, _WIDEST / 2)
        yield smallest, _NUDGES
        if tokens or not self._chart.is_crowded:
            yield smallest, _AFAR

    def _is_off(self, region: Region, box: Box) -> bool:
        (x, y), (left, top, right, bottom) = self._chart.anchors[region.name], box
        is_at_heart = left - 6 <= x <= right + 6 and top - 6 <= y <= bottom + 6
        return not (is_at_heart or self._chart.covers(region.name, (left + right) / 2, (top + bottom) / 2))

    def _take(self, box: Box, rows: _Rows) -> Label:
        self._taken.add(box)
        return Label(box, rows)

    def _forms(self, region: Region, tokens: Sequence[Image.Image]) -> Iterator[_Rows]:
        """The best first."""
        if self._is_grid and not (tokens or region.owner or region.figure or region.caption):
            # Hundreds of empty hexes should not shout.
            color = mixed(SEA_INK if region.ground is Ground.SEA else INK, GROUNDS[region.ground], 0.15)
            size = round((_LARGE + 2) * self._chart.zoom)
            yield [_Line(lettering.shortened(region.title, _WIDEST * size, size), size, False, color, halo=False)]
        if region.caption:
            yield self._rows(region, tokens, _SMALL, _WIDEST, region.caption)
            if self._is_grid:  # a settlement's name is worth running over the edge of its hex
                return
        for size in (_SMALL,) if region.caption or self._is_crowded else (_LARGE, _SMALL):
            yield self._rows(region, tokens, size, _WIDEST)

    def _rows(
        self, region: Region, tokens: Sequence[Image.Image], size: int, widest: float, caption: str = ""
    ) -> _Rows:
        size, small = round(size * self._chart.zoom), round(_CAPTION * self._chart.zoom)
        color = SEA_INK if region.ground is Ground.SEA else INK
        bold = not self._is_crowded and (bool(region.caption) or not region.figure)
        rows: _Rows = [_Line(line, size, bold, color) for line in _wrapped(region.title, widest * size, size, bold)]
        rows += [
            _Line(line, small, False, mixed(color, (90, 90, 90), 0.3)) for line in _wrapped(caption, 7 * small, small)
        ]
        if figure := lettering.shortened(region.figure, widest * size, size + 1, True):
            rows.append(_Line(figure, size + 1, True, color))
        row: list[Image.Image] = []
        room = max(5.5 * size, sqrt(sum(token.width * token.height for token in tokens)))
        for token in tokens:
            if row and _Tokens([*row, token]).extent[0] > room:
                rows.append(_Tokens(row))
                row = []
            row.append(token)
        return [*rows, _Tokens(row)] if row else rows

    def _boxes(self, spot: Point, rows: _Rows, nudges: Sequence[tuple[int, int]]) -> Iterator[Box]:
        width, height = _extent(rows)
        (x, y), (page_width, page_height) = spot, self._chart.lines.size
        for dx, dy in nudges if width + 4 < page_width and height + 4 < page_height else ():
            left = min(max(2, round(x + dx * self._chart.zoom - width / 2)), page_width - width - 2)
            top = min(max(2, round(y + dy * self._chart.zoom - height / 2)), page_height - height - 2)
            yield left, top, left + width, top + height

    def _strays(self, region: Region, box: Box, rows: _Rows) -> int:
        """How many of the rows' ends and middles are in other regions."""
        middle, y, count = (box[0] + box[2]) // 2, box[1], 0
        for row in rows:
            width, height = row.extent
            for x in (middle - width // 2, middle, middle + width // 2):
                count += not self._chart.covers(region.name, x, y + height // 2)
            y += height
        return count


def _extent(rows: _Rows) -> tuple[int, int]:
    return max((row.extent[0] for row in rows), default=0), sum(row.extent[1] for row in rows)


def _shrunk(tokens: Sequence[Image.Image]) -> list[Image.Image]:
    return [token.resize((round(token.width * _SHRUNK), round(token.height * _SHRUNK))) for token in tokens]


def _wrapped(text: str, room: float, size: int, bold: bool = False) -> list[str]:
    """On two lines at most."""
    text = lettering.tidy(text)
    breaks = [at + 1 for at, letter in enumerate(text[:-1]) if letter in " -"]
    name, bracket, rest = text.partition(" (")
    if bracket and lettering.length(name, size, bold) <= room:
        return [name, lettering.shortened(f"({rest}", room, size, bold)]
    if breaks and lettering.length(text, size, bold) > room * 0.7:
        at = min(breaks, key=lambda at: abs(at - len(text) / 2))
        return [lettering.shortened(part, room, size, bold) for part in (text[:at], text[at:])]
    return [lettering.shortened(text, room, size, bold)] if text else []
