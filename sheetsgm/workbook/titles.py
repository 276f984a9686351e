"""Names that are safe as a tab's title and as a file's name, on every store and system."""

import re
from collections.abc import Iterable

_LONGEST = 31  # Excel's limit
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f\[\]:*?/\\<>|"]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?|history", re.I)


def safe_title(name: str, taken: Iterable[str]) -> str:
    stem = _FORBIDDEN.sub("-", name)
    if _RESERVED.fullmatch(stem.strip("'. ")):
        stem = "_" + stem
    used = {title.casefold() for title in taken}
    suffix, copies = "", 1
    while (title := _shortened(stem, _LONGEST - len(suffix)) + suffix).casefold() in used:
        copies += 1
        suffix = f" ({copies})"
    return title


def _shortened(stem: str, length: int) -> str:
    return stem.encode("utf-16-le", "replace")[: 2 * length].decode("utf-16-le", "ignore").strip("'. ") or "Tab"
