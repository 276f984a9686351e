"""The bot's token, which lives in discord.key and never in a workbook, and reaching the server with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from sheetsgm.campaign import secret
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder

if TYPE_CHECKING:
    from sheetsgm.campaign.discord.line import Line, Listener
    from sheetsgm.campaign.discord.server import Server

FILE = "discord.key"
SET_UP = "`sheetsgm discord setup`"

_open: dict[Path, "Line"] = {}


class DiscordTrouble(CampaignError):
    """The message gives the cause and the cure."""


def saved_token(folder: Path) -> str | None:
    return secret.load(folder, FILE)


def save_token(folder: Path, token: str) -> None:
    secret.save(folder, token, FILE)


@contextmanager
def signed_in(folder: Folder, token: str | None = None, listener: "Listener | None" = None) -> Iterator["Line"]:
    """Inside another for the same folder, it is the same line. With a `listener`, the bot is online."""
    if line := _open.get(folder.path):
        yield line
        return
    if not find_spec("discord"):
        raise DiscordTrouble(
            'Discord needs an extra part. In the folder of sheetsgm, run: uv tool install --reinstall ".[discord]" '
            '(or, if you installed it with those, pipx install --force ".[discord]" or pip install ".[discord]")'
        )
    if not (token := token or saved_token(folder.path)):
        raise DiscordTrouble(f"This computer does not have the bot's token. Give it to {SET_UP}.")
    from sheetsgm.campaign.discord.line import opened

    with opened(token, listener) as _open[folder.path]:
        try:
            yield _open[folder.path]
        finally:
            del _open[folder.path]


@contextmanager
def reached(book: Book) -> Iterator["Server"]:
    if book.head.discord is None:
        raise DiscordTrouble(f"This game is not on Discord yet. Run {SET_UP}, or post the files in out/ yourself.")
    with signed_in(book.folder) as line:
        from sheetsgm.campaign.discord.server import Server

        yield Server(line, book.head.discord.server)
