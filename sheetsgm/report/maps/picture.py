"""One reader's map for one turn, layer upon layer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import dist

from PIL import Image

from sheetsgm.engine.atlas import Arrow, Atlas, Ground, Symbol, Way
from sheetsgm.report.maps import lettering, palette, routes, symbols, washes
from sheetsgm.report.maps.chart import Chart, Point, pair
from sheetsgm.report.maps.labels import Label, Typesetter
from sheetsgm.report.maps.legend import Entry, with_legend
from sheetsgm.report.maps.palette import GROUNDS, NOBODY, PAPER, Livery
from sheetsgm.report.maps.symbols import Sign
from sheetsgm.report.maps.wording import some

_ROUGH = (Ground.FOREST, Ground.MOUNTAIN, Ground.WASTE)


def compose(
    chart: Chart, atlas: Atlas, title: str, colors: Mapping[str, str], arrows: Sequence[Arrow]
) -> tuple[Image.Image, list[str]]:
    picture = Picture(chart, atlas, colors, arrows)
    return with_legend(picture.image, title, picture.legend(), chart.zoom), picture.warnings


class Picture:
    def __init__(self, chart: Chart, atlas: Atlas, colors: Mapping[str, str], arrows: Sequence[Arrow] = ()) -> None:
        self.chart, self.atlas = chart, atlas
        by_name = {region.name: region for region in atlas.regions}
        self.regions = {name: by_name[name] for name in chart.anchors}
        self.markers = [marker for marker in atlas.markers if marker.region in self.regions]
        self.arrows = [arrow for arrow in dict.fromkeys(arrows) if arrow.target in self.regions]
        seen = [*(r.owner for r in self.regions.values()), *(m.nation for m in self.markers)]
        self.nations = sorted({nation for nation in (*seen, *(arrow.nation for arrow in self.arrows)) if nation})
        self.liveries, no_color = palette.liveries(dict.fromkeys(self.nations, "") | dict(colors))
        self.warnings: list[str] = []
        if no_color:
            self.warnings.append(
                f"The map picked a color for {some(no_color)}. In Color, use a name or a code like #8B0000."
            )
        self.key: dict[str, Image.Image] = {}  # the signs that were used, by meaning
        self._tokens: dict[str, list[Image.Image]] = defaultdict(list)
        self._keep_clear: list[Point] = []
        self._tagged: set[str] = set()

        self.image = washes.washed(chart, self.regions, self.liveries)
        self._terrain()
        self._ways()
        self._barriers()
        self._markers()
        self._attacks()
        self.labels = self._labels()

    def legend(self) -> list[list[Entry]]:
        size = self._sized(34), self._sized(22)
        nations = [
            Entry(washes.swatch(livery, size), f"{name} ({livery.tag})" if name in self._tagged else name)
            for name, livery in ((name, self.liveries[name]) for name in self.nations)
        ]
        return [nations, [Entry(picture, meaning[:1].upper() + meaning[1:]) for meaning, picture in self.key.items()]]

    def _sized(self, pixels: int) -> int:
        return round(pixels * self.chart.zoom)

    def _livery(self, nation: str | None) -> Livery:
        return self.liveries[nation] if nation else NOBODY

    def _sample(self, color: palette.Color = PAPER) -> tuple[Image.Image, list[Point]]:
        """A blank for the legend, and a path across it."""
        width, height = self._sized(42), self._sized(24)
        return Image.new("RGB", (width, height), color), routes.curve((4, height / 2), (width - 4, height / 2), 0)

    def _terrain(self) -> None:
        for ground in () if self.chart.is_own else _ROUGH:
            for name in (name for name, region in self.regions.items() if region.ground is ground):
                for spot in self._scattered(name):
                    symbols.stamp(self.image, symbols.terrain(ground, 15), spot)
                if ground not in self.key:
                    self.key[ground], path = self._sample(GROUNDS[ground])
                    symbols.stamp(self.key[ground], symbols.terrain(ground, 15), path[len(path) // 2])

    def _scattered(self, name: str) -> list[Point]:
        """Spots around a region's label."""
        (x, y), spots = self.chart.anchors[name], []
        for dx, dy in ((0, -1), (-0.87, -0.5), (0.87, -0.5), (-0.87, 0.5), (0.87, 0.5), (0, 1)):
            for reach in (40, 32, 26, 21, 16, 11):
                if self.chart.covers(name, x + dx * (reach + 11), y + dy * (reach + 11)):
                    spots.append((x + dx * reach, y + dy * reach))
                    break
        return spots

    def _ways(self) -> None:
        peaks: list[Point] = []
        passes: list[Point] = []
        for ends, way in sorted({(pair(link.a, link.b), link.way) for link in self.atlas.links if link.a != link.b}):
            if not all(end in self.regions for end in ends):
                continue
            border = self.chart.borders.get(ends)
            is_shore = any(self.regions[end].ground is Ground.SEA for end in ends)
            if self.chart.is_own and way is not Way.TRAIL:
                continue  # the GM's picture shows them, or means not to
            if not border or way is Way.TRAIL or (way is Way.SEA_LANE and not is_shore):
                path = self._line(*ends, way)
                border = [path[len(path) // 2]]
            if way is Way.MOUNTAINS:
                peaks += border
            elif way is Way.PASS:
                passes.append(border[0])
                peaks += [spot for spot in border if dist(spot, border[0]) > 14]
        for spot in sorted(peaks, key=lambda spot: spot[::-1]):
            symbols.stamp(self.image, symbols.terrain(Ground.MOUNTAIN, 17 + int(sum(spot)) % 3 * 2), spot)
            self.key[Way.MOUNTAINS] = symbols.terrain(Ground.MOUNTAIN, 19)
        for spot in passes:
            self.key[Way.PASS] = symbols.gap(19)
            symbols.stamp(self.image, symbols.gap(19), spot)
        self._keep_clear += peaks + passes

    def _line(self, a: str, b: str, way: Way) -> list[Point]:
        """From just inside one region to just inside the other."""
        path = routes.curve(self.chart.anchors[a], self.chart.anchors[b])
        last = next((at for at, spot in enumerate(path) if self.chart.covers(b, *spot)), len(path))
        first = max((at for at, spot in enumerate(path[:last]) if self.chart.covers(a, *spot)), default=0)
        path = path[max(0, first - 3) : last + 4]
        routes.draw_way(self.image, path, way, self.chart.zoom)
        meaning = way if way in (Way.SEA_LANE, Way.TRAIL) else "also neighbors"
        if meaning not in self.key:
            self.key[meaning], across = self._sample()
            routes.draw_way(self.key[meaning], across, way, self.chart.zoom)
        return path

    def _barriers(self) -> None:
        """Crosses, where two regions touch that are not neighbors."""
        linked = {pair(link.a, link.b) for link in self.atlas.links}
        ends = {end for ends in linked for end in ends}
        for (a, b), border in () if self.atlas.hexes else self.chart.borders.items():
            if (a, b) not in linked and a in ends and b in ends:
                for spot in border:
                    symbols.stamp(self.image, symbols.barrier(9), spot)
                self.key["not neighbors"] = symbols.barrier(11)

    def _markers(self) -> None:
        size = self._sized(13)
        if self.atlas.figure and (figure := next((r.figure for r in self.regions.values() if r.figure), "")):
            figure = lettering.shortened(figure, 6 * size, size + 2, True)
            self.key[self.atlas.figure] = Image.new("RGB", (lettering.length(figure, size + 2, True), size + 4), PAPER)
            lettering.write(self.key[self.atlas.figure], (0, 0), figure, size + 2, bold=True)
        for marker in sorted(self.markers, key=lambda m: (bool(m.text), list(Symbol).index(m.symbol), m.nation or "")):
            livery, text = self._livery(marker.nation), lettering.shortened(marker.text, 6 * size, size, True)
            if marker.meaning not in self.key:
                self.key[marker.meaning] = symbols.token(marker.symbol, NOBODY, "", size + 1)
            if marker.nation and marker.nation != self.regions[marker.region].owner:
                self._tagged.add(marker.nation)  # with no hatching under it, color alone would say whose it is
                text = f"{text} {livery.tag}".strip()
            self._tokens[marker.region].append(symbols.token(marker.symbol, livery, text, size))

    def _attacks(self) -> None:
        for arrow in sorted(self.arrows, key=lambda a: (a.won, a.target, a.origin or "", a.nation or "")):
            sign, livery = Sign.WON if arrow.won else Sign.LOST, self._livery(arrow.nation)
            if arrow.origin in self.regions and arrow.origin != arrow.target:
                path = self._thrust(arrow.origin or "", arrow.target)
                routes.draw_arrow(self.image, path, livery, arrow.won, self.chart.zoom)
                self._keep_clear += [path[-1], path[-3], path[len(path) // 2]]
                if sign not in self.key:
                    self.key[sign], across = self._sample()
                    routes.draw_arrow(self.key[sign], across, NOBODY, arrow.won, self.chart.zoom)
            else:
                self._tokens[arrow.target].append(symbols.token(sign, livery, "", self._sized(13)))
                meaning = "battle that the attacker won" if arrow.won else "battle that the attacker lost"
                self.key[meaning] = symbols.token(sign, NOBODY, "", self._sized(14))

    def _thrust(self, origin: str, target: str) -> list[Point]:
        """Over the middle of their border if they have one, where it is least in the labels' way."""
        start, end = complex(*self.chart.anchors[origin]), complex(*self.chart.anchors[target])
        heading = (end - start) / (abs(end - start) or 1) or 1
        if border := self.chart.borders.get(pair(origin, target)):
            gate = complex(*border[0])
            heading = (end - gate) / (abs(end - gate) or 1) + heading
            heading = heading / abs(heading) if heading else 1
            half = min(26, max(14, abs(end - start) * 0.24))
            start, end = gate - heading * half, gate + heading * half
        else:
            trim = min(20 * self.chart.zoom, abs(end - start) / 2 - 14)
            start, end = start + heading * trim, end - heading * trim
        if any((other.origin, other.target) == (target, origin) for other in self.arrows):
            start, end = start - 7j * heading, end - 7j * heading
        return routes.curve((start.real, start.imag), (end.real, end.imag))

    def _labels(self) -> list[Label]:
        labels = Typesetter(self.chart, self._keep_clear).set(self.regions, self._tokens)
        for label in filter(None, labels.values()):
            label.draw(self.image)
        if crowded := [name for name, label in labels.items() if not label]:
            self.warnings.append(f"The map has no room to label {some(crowded)}. Spread out X and Y in Provinces.")
        names = [*(r.name if r.label is None else r.label for r in self.regions.values()), *self.nations]
        if illegible := [name for name in names if not lettering.is_legible(name)]:
            self.warnings.append(f"The map's font lacks some letters of {some(illegible)}, and shows boxes for them.")
        return list(filter(None, labels.values()))
