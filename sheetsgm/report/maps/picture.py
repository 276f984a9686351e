"""One reader's map for one turn, layer upon layer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import dist

from PIL import Image

from sheetsgm.engine.atlas import Arrow, Atlas, Ground, Symbol, Way
from sheetsgm.report.maps import fills, lettering, palette, routes, symbols
from sheetsgm.report.maps.labels import Label, Typesetter
from sheetsgm.report.maps.legend import Legend
from sheetsgm.report.maps.palette import NOBODY, NationStyle
from sheetsgm.report.maps.realms import realms
from sheetsgm.report.maps.shapes import Pair, Point, Shapes, pair
from sheetsgm.report.maps.symbols import Sign
from sheetsgm.report.maps.wording import some

_ROUGH = (Ground.FOREST, Ground.MOUNTAIN, Ground.WASTE)
_AROUND = ((-0.42, -0.9), (0.42, -0.9), (-0.42, 0.9), (0.42, 0.9))  # where a label leaves room


class Picture:
    def __init__(self, chart: Shapes, atlas: Atlas, colors: Mapping[str, str], arrows: Sequence[Arrow] = ()) -> None:
        self.chart, self.atlas = chart, atlas
        by_name = {region.name: region for region in atlas.regions}
        self.regions = {name: by_name[name] for name in chart.anchors}
        self.markers = [marker for marker in atlas.markers if marker.region in self.regions]
        self.arrows = [arrow for arrow in dict.fromkeys(arrows) if arrow.target in self.regions]
        seen = [*(r.owner for r in self.regions.values()), *(m.nation for m in self.markers)]
        self.nations = sorted({nation for nation in (*seen, *(arrow.nation for arrow in self.arrows)) if nation})
        self.styles, self._no_color = palette.styles(dict.fromkeys(self.nations, "") | dict(colors))
        self.legend = Legend(chart.lines.width)
        self._tokens: dict[str, list[Image.Image]] = defaultdict(list)
        self._keep_clear: list[Point] = []

        self.image = fills.washed(chart, self.regions, self.styles, colors)
        if not chart.is_own:  # a GM's picture shows these, or means not to
            self._terrain()
            self._mountains()
            self._barriers()
        self._ways()
        self._markers()
        self._attacks()
        self.labels = self._labels()

    @property
    def warnings(self) -> list[str]:
        names = [*(region.title for region in self.regions.values()), *self.nations]
        faults = {
            "The map picked a color for {}. In Color, use a name or a code like #8B0000.": self._no_color,
            "The map has no room to label {}. Spread out X and Y.": [
                n for n, label in self.labels.items() if not label or label.overlaps
            ],
            "The map's font lacks some letters of {}, and shows boxes.": [
                n for n in names if not lettering.is_legible(n)
            ],
        }
        return [text.format(some(whose)) for text, whose in faults.items() if whose]

    def _sized(self, pixels: int) -> int:
        return round(pixels * self.chart.zoom)

    def _style(self, nation: str | None) -> NationStyle:
        return self.styles[nation] if nation else NOBODY

    def _links(self) -> list[tuple[Pair, Way]]:
        links = {(pair(link.a, link.b), link.way) for link in self.atlas.links if link.a != link.b}
        return sorted(((a, b), way) for (a, b), way in links if a in self.regions and b in self.regions)

    def _terrain(self) -> None:
        marked = {marker.region for marker in self.markers}
        for name, region in self.regions.items():
            if region.ground in _ROUGH:
                self.legend.add_ground(region.terrain or region.ground, region.ground)
                (x, y), is_full = self.chart.anchors[name], self.atlas.hexes and (region.caption or name in marked)
                for dx, dy in () if is_full else _AROUND:
                    fits = (
                        far
                        for far in (48, 38, 28, 21, 15)
                        if self.chart.covers(name, x + dx * (far + 9), y + dy * (far + 9))
                    )
                    if far := next(fits, 0):
                        symbols.stamp(self.image, symbols.terrain(region.ground, 16), (x + dx * far, y + dy * far))

    def _mountains(self) -> None:
        peaks: list[Point] = []
        passes: list[Point] = []
        for ends, way in self._links():
            if way in (Way.MOUNTAINS, Way.PASS):
                middle, *rest = self.chart.borders.get(ends) or [routes.middle(routes.between(self.chart, *ends))]
                (passes if way is Way.PASS else peaks).append(middle)
                peaks += [spot for spot in rest if way is Way.MOUNTAINS or dist(spot, middle) > 16]
        for spot in sorted(peaks, key=lambda spot: spot[::-1]):
            symbols.stamp(self.image, symbols.terrain(Ground.MOUNTAIN, 17 + int(sum(spot)) % 3 * 3), spot)
            self.legend.signs[Way.MOUNTAINS] = symbols.terrain(Ground.MOUNTAIN, 20)
        for spot in passes:
            symbols.stamp(self.image, symbols.gap(self._sized(19)), spot)
            self.legend.signs[Way.PASS] = symbols.gap(20)
        self._keep_clear += peaks + passes

    def _barriers(self) -> None:
        """Crosses, where two regions touch that are not neighbors."""
        linked = {pair(link.a, link.b) for link in self.atlas.links}
        for ends, border in self.chart.borders.items() if linked and not self.atlas.hexes else ():
            if ends not in linked:
                for spot in border:
                    symbols.stamp(self.image, symbols.barrier(9), spot)
                self.legend.signs["not neighbors"] = symbols.barrier(11)

    def _ways(self) -> None:
        for ends, way in self._links():
            is_shown = self.chart.is_own or (ends in self.chart.borders and ends not in self.chart.lanes)
            if way is Way.TRAIL or not is_shown:
                path = routes.between(self.chart, *ends)
                routes.draw_way(self.image, path, way, self.chart.zoom)
                self.legend.add_way(way if way in (Way.SEA_LANE, Way.TRAIL) else "also neighbors", way)
                self._keep_clear += [path[0], path[-1]]

    def _markers(self) -> None:
        size, tagged = self._sized(13), set()
        if self.atlas.figure and (example := next((r.figure for r in self.regions.values() if r.figure), "")):
            self.legend.add_figure(self.atlas.figure, example)
        order = {symbol: place for place, symbol in enumerate(Symbol)}
        for marker in sorted(self.markers, key=lambda m: (bool(m.text), order[m.symbol], m.nation or "", m.text)):
            style, text = self._style(marker.nation), lettering.shortened(marker.text, 6 * size, size, True)
            self.legend.signs.setdefault(
                marker.meaning, symbols.token(marker.symbol, NOBODY, "", self.legend.sized(14))
            )
            if marker.nation and marker.nation != self.regions[marker.region].owner:
                tagged.add(marker.nation)  # without its hatching under it, only color would say whose it is
                text = f"{text} {style.tag}".strip()
            self._tokens[marker.region].append(symbols.token(marker.symbol, style, text, size))
        for name in self.nations:
            style = self.styles[name]
            self.legend.nations[f"{name} ({style.tag})" if name in tagged else name] = style

    def _attacks(self) -> None:
        directions = {(arrow.origin, arrow.target) for arrow in self.arrows}
        for arrow in sorted(self.arrows, key=lambda a: (a.won, a.target, a.origin or "", a.nation or "")):
            style, result = self._style(arrow.nation), "won" if arrow.won else "failed"
            if arrow.origin and arrow.origin in self.regions and arrow.origin != arrow.target:
                path = routes.thrust(self.chart, arrow.origin, arrow.target, (arrow.target, arrow.origin) in directions)
                routes.draw_arrow(self.image, path, style, arrow.won, self.chart.zoom)
                self.legend.add_arrow(f"attack that {result}", arrow.won)
                self._keep_clear += [path[-1], path[-3], routes.middle(path)]
            else:
                sign = Sign.WON if arrow.won else Sign.FAILED
                self._tokens[arrow.target].append(symbols.token(sign, style, "", self._sized(14)))
                self.legend.signs[f"attacker {result} here"] = symbols.token(sign, NOBODY, "", self.legend.sized(14))

    def _labels(self) -> dict[str, Label | None]:
        """Of the regions that should have one."""
        typesetter, labels = Typesetter(self.chart, self._keep_clear, self.atlas.hexes), {}
        if self.chart.is_crowded and not self.atlas.hexes:
            drawn = typesetter.set_sparingly(
                self.regions, self._tokens, realms(self.chart, self.regions, self.atlas.links)
            )
        else:
            drawn = list((labels := typesetter.set(self.regions, self._tokens)).values())
        for label in filter(None, drawn):
            label.draw_pointer(self.image)
        for label in filter(None, drawn):
            label.draw(self.image)
        return labels
