"""The copies of the workbook in backups/, and which of them are kept."""

import re
from contextlib import suppress
from pathlib import Path

from sheetsgm.campaign import clock

FOLDER = "backups"
USUALLY_KEPT = 20

_EVERY = 10  # turns, between the copies that are kept for good
_ROUTINE = re.compile(r"(?P<when>\d{4}-\d\d-\d\d-\d{6})-before-(?:turn-(?P<turn>\d+)|[-\w]+)-[0-9a-f]{4}\.xlsx")


def path_for(campaign: Path, purpose: str, run: str, *, for_good: bool) -> Path:
    name = f"{clock.now():%Y-%m-%d-%H%M%S}-before-{purpose}-{run[:4]}{'-kept' * for_good}.xlsx"
    return campaign / FOLDER / name


def prune(newest: Path, kept: int) -> None:
    """Only copies that still have the names that we gave them. One that cannot be deleted can wait."""
    with suppress(OSError):
        named = {path: name for path in newest.parent.iterdir() if (name := _ROUTINE.fullmatch(path.name))}
        copies = sorted(named, key=lambda path: (path == newest, named[path]["when"], path.stat().st_mtime_ns))
        tenths = {turn: path for path in copies if (turn := int(named[path]["turn"] or 1)) % _EVERY == 0}
        for path in set(copies[:-kept]).difference(tenths.values()):
            with suppress(OSError):
                path.unlink()
