"""A note, kept in the folder, that a turn's write is under way. It outlives a kill or a lost connection."""

import contextlib
from dataclasses import dataclass

from sheetsgm.campaign.folder import Folder
from sheetsgm.workbook.files import write_atomically

_FILE = ".pending-turn"


@dataclass(frozen=True)
class Pending:
    turn: int
    run: str


def begin(folder: Folder, pending: Pending) -> None:
    write_atomically(folder.path / _FILE, f"{pending.turn} {pending.run}".encode())


def find(folder: Folder) -> Pending | None:
    with contextlib.suppress(OSError, ValueError):
        turn, run = (folder.path / _FILE).read_text(encoding="utf-8").split()
        return Pending(int(turn), run)
    return None


def end(folder: Folder) -> None:
    with contextlib.suppress(OSError):
        (folder.path / _FILE).unlink()
