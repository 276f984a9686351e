"""A delivery as Discord takes it, and the note that this computer keeps of those that have arrived."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from io import BytesIO
from pathlib import Path

from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.deliveries import Delivery
from sheetsgm.engine.events import Audience
from sheetsgm.report import splitting
from sheetsgm.report.dialects import DIALECTS
from sheetsgm.workbook.files import write_atomically

DIALECT = replace(DIALECTS["discord"], limit=1800)  # which leaves room for a mark, and for a reminder's mentions
LARGEST_FILE = 10 * 2**20 - 100_000

_LEDGER = ".delivered"
_REMEMBERED = 5000


def key_of(*identity: object) -> str:
    return hashlib.blake2s(ascii(identity).encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class Parcel:
    audience: Audience
    key: str  # the same whenever the same thing is due, whatever its words
    since: datetime  # it cannot have been sent before
    texts: list[str]  # a message each
    files: Mapping[Path, Callable[[], bytes]] = field(default_factory=dict)  # with the last of them
    pings: tuple[int, ...] = ()
    reply_to: int = 0
    is_revised: bool = False  # when its words change, the message that it was sent as is edited

    @classmethod
    def of(cls, delivery: Delivery, since: datetime, *identity: object) -> "Parcel":
        texts = [text.strip() for text in splitting.posts(delivery.text, DIALECT)]
        return cls(delivery.audience, key_of(*identity), since, texts)

    @property
    def to(self) -> str:
        return "everyone" if self.audience.everyone else next(iter(self.audience.nations), "GM")

    @property
    def edition(self) -> str:
        return key_of(self.texts) if self.is_revised else ""

    def mark(self, part: int) -> str:
        """Each message ends with one, in small print, so that the channel itself shows what has arrived."""
        return f"{self.key}.{part}"


class Ledger:
    """It only saves looking in the channels, so losing it costs nothing but time."""

    def __init__(self, folder: Folder) -> None:
        self._path = folder.path / _LEDGER
        self._editions: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            self._editions = dict(json.loads(self._path.read_bytes()))

    def has(self, key: str, edition: str = "") -> bool:
        return self._editions.get(key) == edition

    def note(self, key: str, edition: str = "") -> None:
        self._editions = dict([*self._editions.items(), (key, edition)][-_REMEMBERED:])
        with suppress(OSError):
            write_atomically(self._path, json.dumps(self._editions).encode())


def small_enough(png: bytes) -> bytes:
    from PIL import Image

    while len(png) > LARGEST_FILE:
        picture = Image.open(BytesIO(png))
        picture.thumbnail((picture.width * 3 // 4, picture.height * 3 // 4))
        picture.save(file := BytesIO(), "PNG")
        png = file.getvalue()
    return png
