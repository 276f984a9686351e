"""Importing a very large painted map."""

import shutil
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.processes import Line, in_memory, in_time, on_a_copy, python, side_by_side
from tests.adopting.painter import Land
from tests.support.gm import Gm

_LOAD_AND_SAVE = "import sys; from PIL import Image; Image.open(sys.argv[1]).save(sys.argv[2])"


def import_map(scratch: Path) -> Iterator[Line]:
    Land.of((8000, 4000), 64, 32).painted(line=3).save(picture := scratch / "world.png")
    gm = Gm.start(scratch / "game", game="homebrew")
    ours, bare = side_by_side(
        on_a_copy(gm, "import-map", str(picture)),
        lambda: python("-c", _LOAD_AND_SAVE, picture, scratch / "copy.png"),
    )
    what = "`import-map` of 8,000 by 4,000 pixels and 2,048 provinces, beside Pillow's load and save"
    yield in_time(what, ours, bare)
    yield in_memory(ours, bare)


def own_picture(scratch: Path) -> Iterator[Line]:
    """The largest picture that a game can have, with nothing of it in the cache yet."""
    Land.of((8000, 5000), 20, 12).painted(line=5).save(picture := scratch / "world.png")
    gm = Gm.start(scratch / "game", None, "--sample")
    provinces = zip(gm.table("Provinces"), product(range(200, 8000, 800), range(208, 5000, 417)), strict=False)
    gm.retype(
        "Provinces",
        [gm.book.rows("Provinces")[0], *([*(row | {"X": x, "Y": y}).values()] for row, (x, y) in provinces)],
    )
    shutil.copy(picture, gm.folder / "map.png")
    ours, bare = side_by_side(on_a_copy(gm), lambda: python("-c", _LOAD_AND_SAVE, picture, scratch / "copy.png"))
    yield in_time("A first turn with a `map.png` of 40 million pixels, beside Pillow's load and save", ours, bare)
    yield in_memory(ours, bare)
