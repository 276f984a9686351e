"""Pictures of a game: its map, the maps as an animation, and a chart of the standings.

Pillow is imported only when something is drawn, and numpy only when a map's shapes are not in the cache.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sheetsgm.engine.atlas import Arrow, Atlas

__all__ = ["Drawing", "animate", "draw_map", "draw_standings"]


@dataclass(frozen=True)
class Drawing:
    png: bytes
    warnings: list[str]


def draw_map(
    atlas: Atlas,
    *,
    title: str,
    colors: Mapping[str, str],
    arrows: Iterable[Arrow] = (),
    game_id: str = "",
    own_map: Path | None = None,
    cache: Path | None = None,
) -> Drawing:
    """`colors` has every nation's Color cell. `own_map` need not exist. What cannot be drawn is a warning."""
    from sheetsgm.report.maps import charting, picture, png

    chart, warnings = charting.chart_of(atlas, game_id, own_map, cache)
    drawn = picture.Picture(chart, atlas, colors, list(arrows))
    return Drawing(
        png.encode(drawn.legend.under(drawn.image, title), is_ours=not chart.is_own), warnings + drawn.warnings
    )


def animate(frames: Sequence[bytes]) -> bytes:
    """A GIF of one or more PNGs."""
    from sheetsgm.report.maps import animation

    return animation.gif(frames)


def draw_standings(
    title: str, figure: str, series: Mapping[str, Sequence[tuple[int, int]]], colors: Mapping[str, str]
) -> bytes:
    """A PNG with a line for each nation, from its turns and values."""
    from sheetsgm.report.maps import png, standings

    return png.encode(standings.line_chart(title, figure, series, colors))
