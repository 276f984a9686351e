"""The colors of land and sea, with each owner's hatching and a darker band along its frontier."""

from collections.abc import Mapping

from PIL import Image, ImageChops, ImageFilter

from sheetsgm.engine.atlas import Ground, Region
from sheetsgm.report.maps.chart import ABROAD, WATER, Chart
from sheetsgm.report.maps.palette import GROUNDS, INK, OUT_OF_PLAY, Color, Livery, mixed
from sheetsgm.report.maps.patterns import hatching

_PLAIN = [OUT_OF_PLAY, *GROUNDS.values()]  # the first paints. The owners' come after them
_BAND = [min(190, round(level * 1.5)) for level in range(256)]
_ANY = [0] + [255] * 255


def washed(chart: Chart, regions: Mapping[str, Region], liveries: Mapping[str, Livery]) -> Image.Image:
    owners = sorted({region.owner for region in regions.values() if region.owner})[: 256 - len(_PLAIN)]
    paints = _paints(chart, regions, owners)
    worn = [liveries[owner] for owner in owners]
    image = _colored(paints, _PLAIN + [livery.fill for livery in worn])
    if worn:
        shade = (
            _hatchings(paints, worn) if chart.is_own else ImageChops.lighter(_hatchings(paints, worn), _bands(paints))
        )
        image.paste(_colored(paints, _PLAIN + [livery.edge for livery in worn]), mask=shade)
    if chart.is_own:
        return Image.composite(image, chart.lines, paints.point([0] * len(_PLAIN) + [255] * (256 - len(_PLAIN))))
    image.paste(INK, mask=chart.lines)
    return image


def swatch(livery: Livery, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, mixed(livery.edge, INK, 0.2))
    inner = Image.new("RGB", (size[0] - 4, size[1] - 4), livery.fill)
    inner.paste(livery.edge, mask=hatching(livery.pattern, inner.size))
    image.paste(inner, (2, 2))
    return image


def _paints(chart: Chart, regions: Mapping[str, Region], owners: list[str]) -> Image.Image:
    of_ground = {ground: paint for paint, ground in enumerate(GROUNDS, 1)}
    of_owner = {owner: paint for paint, owner in enumerate(owners, len(_PLAIN))}
    table = bytearray(65536)
    table[WATER], table[ABROAD] = of_ground[Ground.SEA], 0
    for name, number in chart.numbers.items():
        table[number] = of_owner.get(regions[name].owner or "", of_ground[regions[name].ground])
    return chart.cells.point(table, "L")


def _colored(paints: Image.Image, colors: list[Color]) -> Image.Image:
    image = paints.copy()
    image.putpalette([level for color in colors for level in color])
    return image.convert("RGB")


def _hatchings(paints: Image.Image, worn: list[Livery]) -> Image.Image:
    shade, step = Image.new("L", paints.size), 4
    glance = paints.resize((paints.width // step + 1, paints.height // step + 1), Image.Resampling.NEAREST)
    for pattern in sorted({livery.pattern for livery in worn}):
        table = [0] * len(_PLAIN) + [255 * (livery.pattern == pattern) for livery in worn]
        table += [0] * (256 - len(table))
        if found := glance.point(table).getbbox():
            left, top, right, bottom = (edge * step for edge in found)
            # Starting on a multiple of every tile keeps a pattern still when its owner grows.
            box = max(0, left - 8) // 12 * 12, max(0, top - 8) // 12 * 12, right + 8, bottom + 8
            mask = paints.crop(box).point(table, "1")
            shade.paste(hatching(pattern, mask.size), box[:2], mask)
    return shade


def _bands(paints: Image.Image) -> Image.Image:
    """Soft anyway, so found at half the size."""
    half = paints.resize((paints.width // 2 + 1, paints.height // 2 + 1), Image.Resampling.NEAREST)
    steps = (ImageChops.difference(ImageChops.offset(half, x, y), half) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)))
    edges = next(steps)
    for step in steps:
        edges = ImageChops.lighter(edges, step)
    return (
        edges.point(_ANY).filter(ImageFilter.BoxBlur(1.2)).point(_BAND).resize(paints.size, Image.Resampling.BILINEAR)
    )
