"""A campaign's folder, and the store that its sheetsgm.toml names."""

import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tomli_w

from sheetsgm.campaign import stamps
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.report.dialects import DIALECTS
from sheetsgm.schema.names import quoted, suggest
from sheetsgm.workbook.files import write_atomically
from sheetsgm.workbook.store import Batch, Notify, Scope, Snapshot, Store
from sheetsgm.workbook.xlsx.store import XlsxStore

CONFIG = "sheetsgm.toml"
LOCAL_WORKBOOK = "game.xlsx"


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
    notify: Notify = lambda message: None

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
        known = ("game", "workbook", "credentials", "forum")
        for name, value in config.items():
            if name not in known or not isinstance(value, str):
                cure = "Put its value in quotes." if name in known else suggest(name, known)
                raise CampaignError(f"{path / CONFIG}: the setting {quoted(name)} cannot be used. {cure}")
        folder = cls(path, **{"game": ""} | config, notify=notify)
        return folder.posting_to(folder.forum)

    def posting_to(self, forum: str) -> "Folder":
        if forum.lower() not in DIALECTS:
            raise CampaignError(f"There is no forum dialect {quoted(forum)}. {suggest(forum, DIALECTS)}")
        return replace(self, forum=forum.lower())

    def kept_in(self, workbook: str, credentials: Path | None) -> "Folder":
        return replace(self, workbook=workbook, credentials=str(credentials.resolve()) if credentials else "")

    def save(self) -> None:
        config = {"game": self.game, "workbook": self.workbook, "credentials": self.credentials, "forum": self.forum}
        write_atomically(self.path / CONFIG, tomli_w.dumps({k: v for k, v in config.items() if v}).encode())

    @property
    def is_linked(self) -> bool:
        return not self.workbook.lower().endswith(".xlsx") or "://" in self.workbook

    def out(self, turn: int) -> Path:
        return self.path / "out" / f"turn-{turn:03}"

    def connect(self) -> "Connection":
        if not self.is_linked:
            return Connection(self, XlsxStore(self.path / self.workbook))
        from sheetsgm.workbook.google.credentials import load_identity
        from sheetsgm.workbook.google.store import GoogleStore

        if not self.credentials and not token_file().exists():
            raise CampaignError(
                "A Google Sheet needs credentials. Give a service account's key with --credentials FILE "
                f"(or as `credentials` in {CONFIG}), or sign in with `sheetsgm login --client FILE`."
            )
        identity = load_identity(self.path / self.credentials if self.credentials else token_file())
        return Connection(self, GoogleStore(self.workbook, identity, self.notify))


@dataclass(frozen=True)
class Connection:
    folder: Folder
    store: Store[Any]

    def read(self, scope: Scope) -> Snapshot:
        self.folder.notify("Reading the Google Sheet" if self.folder.is_linked else f"Reading {self.folder.workbook}")
        snapshot: Snapshot = self.store.read(scope)
        return snapshot

    def write(self, snapshot: Snapshot, batch: Batch, purpose: str, run: str | None = None) -> None:
        run = run or stamps.run_id()
        for caution in snapshot.warnings:
            self.folder.notify(caution)
        if any(grid.cells for grid in snapshot.grids.values()):
            backup = self.folder.path / "backups" / f"{stamps.now():%Y-%m-%d-%H%M%S}-before-{purpose}-{run[:4]}.xlsx"
            try:
                self.store.back_up(snapshot, backup)
            except OSError as error:
                cure = "Free some disk space, or make the folder writable, and run the command again."
                raise CampaignError(
                    f"No backup could be made ({error.strerror}), so nothing was written. {cure}"
                ) from None
        self.folder.notify("Writing")
        self.store.commit(snapshot, batch, run)
