"""Forums' markup, and keeping players' text from acting as any."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from sheetsgm.report.marks import PROSE, TEXT, Span, Spans, Table

_WAKES_A_FORUM = re.compile(r"@|:(?=//|\w+:)|\b(?:www|discord)(?=\.\w)|^/(?=me\b)", re.I)  # mentions, links, emoji
_WAKES_BBCODE = re.compile(r"\[|(?<![\w,.])8(?=\))|(?<!\w)[:;](?=[-:'()|?\w])")  # tags and smileys

OPTIONAL_TAGS = ("table", "spoiler", "color", "size")


@dataclass(frozen=True)
class Dialect:
    """Plain text. Each forum's dialect adds what it has."""

    name: str
    limit: int | None = None  # characters in a post, markup included
    without: frozenset[str] = frozenset()  # of OPTIONAL_TAGS
    invisible: str = "\u200b"  # breaks up whatever would take effect

    suffix: ClassVar[str] = ".txt"
    line_end: ClassVar[int] = 1  # in characters
    prose_tags: ClassVar[dict[str, tuple[str, str]]] = {}

    def literal(self, text: str) -> str:
        return text

    def length(self, text: str) -> int:
        """As the forum counts it."""
        return len(text.encode("utf-16-le", "replace")) // 2 + text.count("\n") * (self.line_end - 1)

    def hushed(self, text: str) -> str:
        return _WAKES_A_FORUM.sub(rf"\g<0>{self.invisible}", text)

    def styled(self, style: str, text: str) -> str:
        return text

    def prose(self, text: str) -> str:
        """The GM writes BBCode, whatever the forum."""

        def translated(tag: re.Match[str]) -> str:
            return "• " if tag[2] == "*" else self.prose_tags.get(tag[2].lower(), ("", ""))[bool(tag[1])]

        known = r"\[(/?)(b|i|u|s|color|size|font|center|quote|spoiler|list|li|hr|url|img|\*)(?:=([^\]]*))?\]"
        text = re.sub(r"\[url=([^\]]+)\]([^\[]*)\[/url\]", r"\2 (\1)", text, flags=re.I)
        return re.sub(known, translated, text, flags=re.I)

    def line(self, spans: Spans) -> str:
        if len(spans) == 1 and set(spans[0].styles) == {TEXT}:  # most cells of a table
            return self.literal(spans[0].text)
        # Neighbours are escaped together, or "[" and "b]" from two cells could make a tag.
        keyed = groupby(spans, lambda span: (tuple(s for s in span.styles if s not in (TEXT, PROSE)), _kind(span)))
        escapes: dict[str, Callable[[str], str]] = {TEXT: self.literal, PROSE: self.prose, "": str}
        return self._nested([Span(s, escapes[kind]("".join(span.text for span in run))) for (s, kind), run in keyed])

    def _nested(self, spans: Spans) -> str:
        parts = []
        for outer, group in groupby(spans, lambda span: span.styles[:1]):
            inner = [Span(tuple(s for s in span.styles if (s,) != outer), span.text) for span in group]
            parts.append(self.styled(outer[0], self._nested(inner)) if outer else "".join(s.text for s in inner))
        return "".join(parts)

    def table(self, table: Table) -> str:
        return "\n".join(_aligned(table))

    @property
    def has_spoilers(self) -> bool:
        return "spoiler" not in self.without

    def folded(self, title: str, text: str) -> str:
        """Many lines in one spoiler."""
        return f"{self.styled('bold', title)}\n{text}"

    def page(self, title: str, body: str, picture: bytes | None) -> str:
        return body


def _kind(span: Span) -> str:
    return PROSE if PROSE in span.styles else TEXT if TEXT in span.styles else ""


def _aligned(table: Table) -> list[str]:
    rows = [["".join(span.text for span in cell) for cell in row] for row in (table.header, *table.rows) if row]
    widths = [max(len(row[column]) for row in rows if column < len(row)) for column in range(max(map(len, rows)))]
    return [
        "  ".join(cell.ljust(min(width, 40)) for cell, width in zip(row, widths, strict=False)).rstrip() for row in rows
    ]


@dataclass(frozen=True)
class BBCode(Dialect):
    large: str = ""
    header_cell: str = "td"

    line_end: ClassVar[int] = 2  # a browser sends a form's text so, and SMF measures what was sent

    def literal(self, text: str) -> str:
        """A forum's own no-markup tag can be closed from inside. An invisible character cannot."""
        return _WAKES_BBCODE.sub(rf"\g<0>{self.invisible}", self.hushed(text))

    def prose(self, text: str) -> str:
        return text

    def styled(self, style: str, text: str) -> str:
        if style.startswith("#"):
            return text if "color" in self.without else f"[color={style.upper()}]{text}[/color]"
        if style == "heading":
            return f"[b]{text}[/b]" if "size" in self.without else f"[size={self.large}][b]{text}[/b][/size]"
        if style == "subheading":
            return f"[b][u]{text}[/u][/b]"
        tag = {"bold": "b", "italic": "i", "spoiler": "" if "spoiler" in self.without else "spoiler"}[style]
        return f"[{tag}]{text}[/{tag}]" if tag else text

    def folded(self, title: str, text: str) -> str:
        return super().folded(title, f"[spoiler]{text}[/spoiler]")  # not every forum's takes a title

    def table(self, table: Table) -> str:
        if "table" in self.without:
            return "[code]" + "\n".join(_aligned(table)).replace("[", "[" + self.invisible) + "[/code]"

        def row(cells: Sequence[str], tag: str) -> str:
            padding = "\xa0\xa0" * (self.header_cell == "td")  # a forum without header cells also has no borders
            return "[tr]" + "".join(f"[{tag}]{cell}{padding}[/{tag}]" for cell in cells) + "[/tr]"

        titles = [self.line(cell) for cell in table.header]
        titles = [self.styled("bold", title) for title in titles] if self.header_cell == "td" else titles
        body = (row([self.line(cell) for cell in cells], "td") for cells in table.rows)
        return "\n".join(["[table]", *([row(titles, self.header_cell)] if titles else []), *body, "[/table]"])


@dataclass(frozen=True)
class Discord(Dialect):
    prose_tags: ClassVar = {"b": ("**", "**"), "i": ("*", "*"), "u": ("__", "__"), "s": ("~~", "~~")}

    def literal(self, text: str) -> str:
        escaped = re.sub(
            r"[\\*_~|`<>\[\]]|^\s*[-#]|(?<=^\d)\.|(?<=^\d\d)\.", lambda m: f"{m[0][:-1]}\\{m[0][-1]}", text
        )
        return self.hushed(escaped)

    def styled(self, style: str, text: str) -> str:
        mark = {"bold": "**", "italic": "*", "spoiler": "" if "spoiler" in self.without else "||"}.get(style, "")
        if style in ("heading", "subheading"):
            return f"**{text}**" if "size" in self.without else f"{'##' if style == 'heading' else '###'} {text}"
        # Discord ignores a mark that has a space on its inner side.
        return re.sub(r"\S(?:.*\S)?", lambda words: f"{mark}{words[0]}{mark}", text, count=1)

    def folded(self, title: str, text: str) -> str:
        return super().folded(title, f"||{text}||")

    def table(self, table: Table) -> str:
        return "```\n" + self.hushed("\n".join(_aligned(table))).replace("`", "'") + "\n```"


@dataclass(frozen=True)
class Html(Dialect):
    suffix: ClassVar[str] = ".html"
    prose_tags: ClassVar = {tag: (f"<{tag}>", f"</{tag}>") for tag in "bius"}

    def literal(self, text: str) -> str:
        return html.escape(text)

    def prose(self, text: str) -> str:
        return super().prose(html.escape(text))

    def styled(self, style: str, text: str) -> str:
        if style.startswith("#"):
            return f'<span style="color:{style}">{text}</span>'
        tag = {"bold": "b", "italic": "i", "heading": "h2", "subheading": "h3", "spoiler": "small"}[style]
        return f"<{tag}>{text}</{tag}>"

    def folded(self, title: str, text: str) -> str:
        return f"<details><summary>{title}</summary>\n{text}\n</details>"

    def table(self, table: Table) -> str:
        rows = [("th", table.header), *(("td", row) for row in table.rows)]
        cells = ("".join(f"<{tag}>{self.line(cell)}</{tag}>" for cell in row) for tag, row in rows if row)
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"

    def page(self, title: str, body: str, picture: bytes | None) -> str:
        from sheetsgm.report.web_page import web_page

        return web_page(title, body.splitlines(), picture)


PLAIN = Dialect("plain", without=frozenset(OPTIONAL_TAGS))
DIALECTS: dict[str, Dialect] = {
    dialect.name: dialect
    for dialect in (
        BBCode("smf", 20_000, frozenset({"spoiler"}), large="14pt"),
        BBCode("xenforo", 10_000, large="5", header_cell="th", invisible="\u2060"),  # it deletes U+200B
        BBCode("phpbb", 60_000, frozenset({"table", "spoiler"}), large="150"),
        Discord("discord", 2_000),
        Html("html"),
    )
}
