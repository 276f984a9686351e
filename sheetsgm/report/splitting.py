"""A marked text to one post, or to several that each fit the forum's limit."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from sheetsgm.report.dialects import BBCode, Dialect
from sheetsgm.report.marks import Fold, Span, Spans, Table, parse

_RESERVE = 120  # characters kept free for "Part 1 of 2", and for closing the GM's own tags
_FOR_A_HEADING = 80
_TAG = re.compile(r"\[(/?)(b|i|u|s|color|size|font|center|quote|spoiler|code|list|table)(?:=[^\]]*)?\]", re.I)

Paragraph = list[str]
Section = list[Paragraph]


@lru_cache(maxsize=8)  # the update is wanted for its tab, and again by each destination
def posts(document: str, dialect: Dialect) -> list[str]:
    """Cuts between sections where it can, else between paragraphs, else between lines."""
    room = dialect.limit - _RESERVE if dialect.limit else len(document) * 100 + 1000
    sections = _sections(parse(document), dialect, room)
    whole = "\n\n".join(_joined(section) for section in sections) + "\n"
    if not dialect.limit or dialect.length(whole) <= dialect.limit:
        return [whole]
    parts = _packed((piece for section in sections for piece in _pieces(section, dialect, room)), dialect, room)
    numbers = (dialect.styled("italic", f"Part {number} of {len(parts)}") for number in range(1, len(parts) + 1))
    closed = _closing_tags(parts) if isinstance(dialect, BBCode) else parts
    return [f"{number}\n{part}\n" for number, part in zip(numbers, closed, strict=True)]


def _joined(section: Section) -> str:
    return "\n\n".join("\n".join(paragraph) for paragraph in section)


def _sections(lines: Iterable[Spans | Table | Fold], dialect: Dialect, room: int) -> list[Section]:
    sections: list[Section] = [[[]]]
    is_under_a_heading = False
    for line in lines:
        if isinstance(line, Table):
            sections[-1][-1] += _table(line, dialect, room) if line.rows else []
        elif isinstance(line, Fold):
            sections[-1] += [*_fold(line, dialect, room), []]
        elif not any(span.text.strip() for span in line):
            sections[-1].append([])
        else:
            if "heading" in line[0].styles or ("subheading" in line[0].styles and not is_under_a_heading):
                sections.append([[]])
            is_under_a_heading = "heading" in line[0].styles
            sections[-1][-1] += _line(line, dialect, room)
    return [kept for section in sections if (kept := [paragraph for paragraph in section if paragraph])]


def _fold(fold: Fold, dialect: Dialect, room: int) -> list[Paragraph]:
    """One that is too long for a post becomes several, each closed."""
    title = dialect.line(fold.title)
    room -= dialect.length(dialect.folded(title, "")) + _FOR_A_HEADING
    if not (inner := [paragraph for section in _sections(fold.lines, dialect, room) for paragraph in section]):
        return []
    if not dialect.has_spoilers:
        return [[dialect.styled("bold", title), *inner[0]], *inner[1:]]
    return [[dialect.folded(title, text)] for text in _packed(_pieces(inner, dialect, room), dialect, room)]


def _packed(pieces: Iterable[str], dialect: Dialect, room: int) -> list[str]:
    parts, length = [list[str]()], 0
    for piece in pieces:
        if (length := length + dialect.length(piece)) > room and parts[-1]:
            parts.append([])
            length = dialect.length(piece)
        parts[-1].append(piece)
    return ["".join(part).strip() for part in parts]


def _line(spans: Spans, dialect: Dialect, room: int) -> list[str]:
    if (
        dialect.length(text := dialect.line(spans).rstrip()) <= room - 2 * dialect.line_end
        or sum(len(span.text) for span in spans) < 2
    ):
        return [text]
    letters = [Span(span.styles, letter) for span in spans for letter in span.text]
    middle = len(letters) // 2
    cut = next((at + 1 for at in range(middle, middle // 2, -1) if letters[at - 1].text == " "), middle + 1) - 1
    return _line(letters[:cut], dialect, room) + _line(letters[cut:], dialect, room)


def _table(table: Table, dialect: Dialect, room: int) -> list[str]:
    if dialect.length(text := dialect.table(table)) <= room - 2 * dialect.line_end:
        return [text]
    if len(table.rows) == 1:
        return [line for cell in table.rows[0] for line in _line(cell, dialect, room)]
    middle = len(table.rows) // 2
    halves = (replace(table, rows=rows) for rows in (table.rows[:middle], table.rows[middle:]))
    return [text for half in halves for text in _table(half, dialect, room)]


def _pieces(section: Section, dialect: Dialect, room: int) -> Iterator[str]:
    if dialect.length(text := _joined(section) + "\n\n") <= room:
        yield text
        return
    first, *others = _paragraphs(section, dialect, room)
    if others and "\n" not in first.strip() and dialect.length(first + others[0]) <= room:
        first += others.pop(0)  # a heading stays with what it heads
    yield from (first, *others)


def _paragraphs(section: Section, dialect: Dialect, room: int) -> Iterator[str]:
    for paragraph in section:
        if dialect.length(text := "\n".join(paragraph) + "\n\n") <= room:
            yield text
        else:
            yield from (line + "\n" for line in paragraph[:-1])
            yield paragraph[-1] + "\n\n"


def _closing_tags(parts: list[str]) -> Iterator[str]:
    """Ours close on their own line. The GM's may run on, so they are closed at a cut and opened again after it."""
    still_open: list[re.Match[str]] = []
    for part in parts:
        part = "".join(tag[0] for tag in still_open) + part
        still_open = []
        for tag in _TAG.finditer(part):
            if not tag[1]:
                still_open.append(tag)
            elif still_open and still_open[-1][2].lower() == tag[2].lower():
                still_open.pop()
        del still_open[4:]
        yield part + "".join(f"[/{tag[2]}]" for tag in reversed(still_open))
