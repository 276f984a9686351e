"""What a template makes: text with marks that belong to no forum. `dialects` turns it into one's markup.

The marks are Unicode noncharacters, which are taken out of every text before a template sees it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from sheetsgm.report.colors import ink

_OPEN, _BODY, _CLOSE, _ROW, _CELL, _FOLD, _UNFOLD = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_ANY = re.compile("[\ufdd0-\ufdd6]")
_STYLE = re.compile(f"{_OPEN}([^{_BODY}]*){_BODY}|{_CLOSE}")
_STYLES = ("bold", "italic", "heading", "subheading", "spoiler")
_KNOWN = re.compile(f"text|prose|{'|'.join(_STYLES)}|#[0-9a-f]{{6}}")

_LONGEST_TITLE = 80

TEXT, PROSE = "text", "prose"  # whatever a template prints, and the GM's own BBCode


def unmarked(text: str) -> str:
    return _ANY.sub("", text)


def marked(style: str, text: object) -> str:
    return f"{_OPEN}{style}{_BODY}{text}{_CLOSE}"


def colored(text: object, color: str) -> str:
    return marked(f"#{code}", text) if (code := ink(color)) else str(text)


def table(rows: Iterable[Iterable[object]], header: Iterable[object] = ()) -> str:
    """On a line of its own."""
    return "".join(_ROW + _CELL.join(str(cell).replace("\n", " ") for cell in row) for row in (header, *rows))


def folded(lines: object, title: object) -> str:
    """Lines under a title, in one spoiler where the forum has them. Without any, there is no title either."""
    heading = marked(TEXT, " ".join(unmarked(str(title)).split())[:_LONGEST_TITLE])
    return f"\n{_FOLD}{heading}\n{lines}\n{_UNFOLD}\n"


FILTERS = {style: (lambda text, style=style: marked(style, text)) for style in _STYLES}


class Span(NamedTuple):
    styles: tuple[str, ...]  # from the outermost
    text: str


Spans = list[Span]


@dataclass
class Table:
    header: list[Spans]
    rows: list[list[Spans]]


@dataclass
class Fold:
    title: Spans
    lines: list[Spans | Table]


def parse(document: str) -> Iterator[Spans | Table | Fold]:
    """Each line with the styles in force on it, so that a post can be cut between any two."""
    styles: list[str] = []
    lines = iter(document.split("\n"))
    for line in lines:
        if _FOLD in line:
            inner = takewhile(lambda line: _UNFOLD not in line, lines)
            yield Fold(_spans(line, styles), list(_lines(inner, styles)))
        else:
            yield from _lines([line], styles)


def _lines(lines: Iterable[str], styles: list[str]) -> Iterator[Spans | Table]:
    for line in lines:
        before, *rows = line.split(_ROW)
        spans = _spans(before, styles)
        if spans or not rows:
            yield spans
        if rows:
            header, *body = ([_spans(cell, styles) for cell in row.split(_CELL)] for row in rows)
            yield Table(header if any(header) else [], body)


def _spans(text: str, styles: list[str]) -> Spans:
    spans, start = [], 0
    for mark in _STYLE.finditer(text):
        spans.append(Span(tuple(styles), text[start : mark.start()]))
        start = mark.end()
        if mark[1] is None:
            del styles[-1:]
        else:
            # A template's own filters may have mangled a mark.
            styles.append(style if _KNOWN.fullmatch(style := mark[1].lower()) else TEXT)
    spans.append(Span(tuple(styles), text[start:]))
    return [Span(span.styles, unmarked(span.text)) for span in spans if span.text]
