"""Hatchings, which tell owners apart without color."""

from collections.abc import Callable
from functools import lru_cache

_TILE = 12

PATTERNS: tuple[Callable[[int, int], bool], ...] = (
    lambda x, y: (x + y) % 12 < 3,
    lambda x, y: (x % 12 - 2) ** 2 + (y % 12 - 2) ** 2 < 4 or (x % 12 - 8) ** 2 + (y % 12 - 8) ** 2 < 4,
    lambda x, y: y % 6 < 1,
    lambda x, y: (x - y) % 12 < 3,
    lambda x, y: x % 6 < 1,
    lambda x, y: (x + y) % 12 == 0 or (x - y) % 12 == 0,
    lambda x, y: False,
    lambda x, y: x == 0 or y == 0,
    lambda x, y: (y + abs(x - 6)) % 12 < 2,
    lambda x, y: y % 6 < 2 and (x + y // 6 * 6) % 12 < 6,
    lambda x, y: 6 < (x - 5) ** 2 + (y - 5) ** 2 < 14,
    lambda x, y: (x == 5 and 2 <= y <= 8) or (y == 5 and 2 <= x <= 8),
    lambda x, y: x % 6 < 2 and (y + x // 6 * 6) % 12 < 6,
    lambda x, y: (x < 6) == (y < 6) and 0 < x % 6 < 5 and 0 < y % 6 < 5,
)


@lru_cache(maxsize=256)
def paper(pattern: int | None, width: int, plain: int, hatched: int) -> bytes:
    """The rows of one repeat, with a byte to a pixel."""
    if pattern is None:
        return bytes([plain]) * width * _TILE
    rows = (bytes(hatched if PATTERNS[pattern](x, y) else plain for x in range(_TILE)) for y in range(_TILE))
    return b"".join((row * (width // _TILE + 1))[:width] for row in rows)
