"""The maps of a game, one after another."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from sheetsgm.report.maps.palette import PAPER

_WIDTH = 1200
_PAUSE, _LAST_PAUSE = 900, 3500  # milliseconds
_SAMPLED = 6


def gif(frames: Sequence[bytes]) -> bytes:
    if not frames:
        raise ValueError("There are no maps to animate.")
    sizes = [Image.open(BytesIO(frame)).size for frame in frames]
    width = min(_WIDTH, max(across for across, _ in sizes))
    size = width, max(round(down * width / across) for across, down in sizes)  # a legend may grow
    colors = _colors([_fitted(frames[at], size) for at in _spread(len(frames))])
    first, *rest = (_fitted(frame, size).quantize(palette=colors, dither=Image.Dither.NONE) for frame in frames)
    file = BytesIO()
    pauses = [_PAUSE] * len(rest) + [_LAST_PAUSE]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=False)
    return file.getvalue()


def _spread(count: int) -> list[int]:
    return sorted({step * (count - 1) // (_SAMPLED - 1) for step in range(_SAMPLED)})


def _fitted(frame: bytes, size: tuple[int, int]) -> Image.Image:
    image = Image.open(BytesIO(frame)).convert("RGB")
    page = Image.new("RGB", size, PAPER)
    page.paste(image.resize((size[0], max(1, round(image.height * size[0] / image.width))), Image.Resampling.HAMMING))
    return page


def _colors(samples: list[Image.Image]) -> Image.Image:
    """One palette for all frames, so that what stays the same does not flicker."""
    width, height = samples[0].width // 7 + 1, samples[0].height // 7 + 1
    strip = Image.new("RGB", (width, height * len(samples)))
    for at, sample in enumerate(samples):
        strip.paste(sample.resize((width, height), Image.Resampling.NEAREST), (0, at * height))
    # The first method is true to the commonest colors, and the second does not forget a small nation's.
    halves = (strip.quantize(127, method) for method in (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE))
    colors = Image.new("P", (1, 1))
    colors.putpalette([*PAPER, *(level for half in halves for level in half.getpalette() or ())])
    return colors
