"""Forums' markup, and keeping players' text from acting as any."""

import re
from dataclasses import dataclass

_INVISIBLE = "\u200b"
# Dark enough to read on a light theme.
_COLORS = {"red": "C62828", "yellow": "A68B00", "green": "2E7D32", "cyan": "0097A7", "orange": "E66A00"}
_COLORS |= {"silver": "78838C", "purple": "7B1FA2", "white": "8D8D7B", "teal": "00796B", "pink": "D81B8C"}
_COLORS |= {"blue": "1565C0", "grey": "5F5F5F", "gray": "5F5F5F", "black": "212121", "brown": "6D4C41"}


def rgb(color: str) -> str | None:
    code = re.fullmatch(r"#([0-9A-Fa-f]{6})", color)
    return code[1].upper() if code else _COLORS.get(color.lower())


@dataclass(frozen=True)
class Dialect:
    name: str
    limit: int  # characters in a post, markup included
    large: str

    @staticmethod
    def literal(text: str) -> str:
        """A forum's own no-markup tag can be closed from inside. An invisible space cannot, and works on them all."""
        return re.sub(r"[\[@]", lambda mark: mark[0] + _INVISIBLE, text)

    @staticmethod
    def bold(text: object) -> str:
        return f"[b]{text}[/b]"

    @staticmethod
    def italic(text: object) -> str:
        return f"[i]{text}[/i]"

    @staticmethod
    def colored(text: object, color: str) -> str:
        return f"[color=#{code}]{text}[/color]" if (code := rgb(color)) else str(text)

    def heading(self, text: object) -> str:
        return f"[size={self.large}][b]{text}[/b][/size]"


DIALECTS = {
    dialect.name: dialect
    for dialect in (Dialect("smf", 20_000, "14pt"), Dialect("xenforo", 10_000, "5"), Dialect("phpbb", 60_000, "150"))
}
