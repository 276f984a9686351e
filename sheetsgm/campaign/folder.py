"""A campaign's folder, and the store that its sheetsgm.toml names."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomli_w

from sheetsgm.campaign import backups, clock
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.report.dialects import DIALECTS, OPTIONAL_TAGS, Dialect
from sheetsgm.schema.names import quoted, suggest
from sheetsgm.workbook.files import cure_for, write_atomically
from sheetsgm.workbook.store import Batch, Notify, Scope, Snapshot, Store, StoreError
from sheetsgm.workbook.xlsx.store import XlsxStore

if TYPE_CHECKING:
    from sheetsgm.workbook.google.credentials import Identity

CONFIG = "sheetsgm.toml"
LOCAL_WORKBOOK = "game.xlsx"

_SHORTEST_POST = 500
_SETTINGS: dict[str, tuple[type | None, str]] = {
    **dict.fromkeys(("game", "workbook", "credentials", "forum"), (str, "Put its value in quotes.")),
    "post_limit": (int, f"Give a number of characters from {_SHORTEST_POST} up, without quotes."),
    "backups_kept": (int, "Give a number from 1 up, without quotes, or delete the line to keep every backup."),
    **dict.fromkeys(("tags_off", "tags_on"), (list, f"Give a list of some of these: {list(OPTIONAL_TAGS)}")),
}


def _is_allowed(name: str, value: Any) -> bool:
    if isinstance(value, int):
        return value >= (_SHORTEST_POST if name == "post_limit" else 1)
    return not isinstance(value, list) or all(tag in OPTIONAL_TAGS for tag in value)


def is_local(workbook: str) -> bool:
    return workbook.lower().endswith(".xlsx") and "://" not in workbook


def token_file() -> Path:
    """Our own, since gspread's is shared with every other program that uses gspread."""
    import platformdirs

    return platformdirs.user_config_path("sheetsgm", appauthor=False) / "token.json"


@dataclass(frozen=True)
class Folder:
    path: Path
    game: str
    workbook: str = LOCAL_WORKBOOK
    credentials: str = ""  # blank: the sign-in that `login` saved
    forum: str = "smf"
    post_limit: int = 0
    tags_off: Sequence[str] = ()
    tags_on: Sequence[str] = ()
    backups_kept: int = 0  # 0 keeps them all
    notify: Notify = lambda message: None
    is_watched: bool = False  # so whatever is new has only just been sent

    @classmethod
    def open(cls, path: Path, notify: Notify) -> "Folder":
        try:
            config = tomllib.loads((path / CONFIG).read_text(encoding="utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            raise CampaignError(
                f"There is no campaign in {path.resolve()}: it has no {CONFIG}. Go to your game's folder, "
                "name it with -C FOLDER, or start one with `sheetsgm new` or `sheetsgm demo`."
            ) from None
        except ValueError as error:
            cure = "Save it as UTF-8, and put a Windows path in 'single quotes'."
            raise CampaignError(f"{path / CONFIG} cannot be read: {error}. {cure}") from None
        for name, value in config.items():
            kind, cure = _SETTINGS.get(name, (None, suggest(name, _SETTINGS)))
            if kind is None or type(value) is not kind or not _is_allowed(name, value):
                raise CampaignError(f"{path / CONFIG}: the setting {quoted(name)} cannot be used. {cure}")
        folder = replace(cls(path, "", notify=notify), **config)
        return folder.posting_to(folder.forum)

    @property
    def dialect(self) -> Dialect:
        stock = DIALECTS[self.forum]
        limit = stock.limit and (self.post_limit or stock.limit)
        return replace(stock, limit=limit, without=stock.without.union(self.tags_off).difference(self.tags_on))

    def posting_to(self, forum: str) -> "Folder":
        if forum.lower() not in DIALECTS:
            raise CampaignError(f"There is no forum dialect {quoted(forum)}. {suggest(forum, DIALECTS)}")
        return replace(self, forum=forum.lower())

    def kept_in(self, workbook: str, credentials: Path | None) -> "Folder":
        return replace(self, workbook=workbook, credentials=str(credentials.resolve()) if credentials else "")

    def save(self) -> None:
        config = {name: value for name in _SETTINGS if (value := getattr(self, name))}
        write_atomically(self.path / CONFIG, tomli_w.dumps(config).encode())

    @property
    def is_linked(self) -> bool:
        return not is_local(self.workbook)

    def out(self, turn: int) -> Path:
        return self.path / "out" / f"turn-{turn:03}"

    def connect(self) -> "Connection":
        if not self.is_linked:
            return Connection(self, XlsxStore(self.path / self.workbook))
        from sheetsgm.workbook.google.store import GoogleStore

        return Connection(self, GoogleStore(self.workbook, self.identity, self.notify))

    @cached_property
    def identity(self) -> "Identity":
        from sheetsgm.workbook.google.credentials import load_identity

        if not self.credentials and not token_file().exists():
            raise CampaignError(
                "A Google Sheet needs credentials. Give a service account's key with --credentials FILE "
                f"(or as `credentials` in {CONFIG}), or sign in with `sheetsgm login --client FILE`."
            )
        return load_identity(self.path / self.credentials if self.credentials else token_file())


@dataclass(frozen=True)
class Connection:
    folder: Folder
    store: Store[Any]

    def read(self, scope: Scope) -> Snapshot:
        self.folder.notify("Reading the Google Sheet" if self.folder.is_linked else f"Reading {self.folder.workbook}")
        snapshot: Snapshot = self.store.read(scope)
        return snapshot

    def write(self, snapshot: Snapshot, batch: Batch, purpose: str, run: str | None = None) -> None:
        run = run or clock.run_id()
        for caution in snapshot.warnings:
            self.folder.notify(caution)
        backup = self.back_up(snapshot, purpose, run)
        self.folder.notify("Writing")
        try:
            self.store.commit(snapshot, batch, run)
        except StoreError as error:
            if backup and type(error) is StoreError and self.folder.is_watched:  # it will try again and again
                backup.unlink(missing_ok=True)
            raise
        if backup and self.folder.backups_kept:
            backups.prune(backup, self.folder.backups_kept)

    def back_up(self, snapshot: Snapshot, purpose: str, run: str | None = None) -> Path | None:
        run = run or clock.run_id()
        if any(grid.cells for grid in snapshot.grids.values()):
            backup = backups.path_for(self.folder.path, purpose, run, for_good=snapshot.has_more_than_we_save)
            try:
                self.store.back_up(snapshot, backup)
            except OSError as error:
                raise CampaignError(
                    f"{backup.parent} takes no backup ({error.strerror}), so nothing was written. {cure_for(error)}"
                ) from None
            return backup
        return None
