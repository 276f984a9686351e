"""BBCode, Markdown and pasted HTML to the lines that count."""

import html
import re
from collections import Counter
from dataclasses import dataclass, field

# The marks of an order form's lines. Unlike ">" and "#", they are still there when a forum has shown the text.
NOTE, EXAMPLE = "//", ";"
MARKED = "marked"

_FORM_LINE = re.compile(rf"[\s`\ufeff]*(?:{NOTE}|{EXAMPLE}(?!-?\)))")  # but no wink
_STYLES = {"b": "bold", "strong": "bold", "**": "bold", "__": "bold", "quote": "quoted", "blockquote": "quoted"}
_STYLES |= {"s": "struck", "strike": "struck", "del": "struck", "strikethrough": "struck", "~~": "struck"}
# HTML's plain boxes get their meaning from a style or a class.
_BOXES = ("span", "div", "p", "font", "aside", "li")
_ATTRIBUTES = {
    "struck": r"line-through|strike",
    "quoted": r"class=[^=]*quote",
    "bold": r"font-weight: ?(?:bold|[6-9]00)",
}
_BREAKS = "br|hr|li|list|ul|ol|tr|table|p|div|aside|spoiler|ispoiler|code|center|left|right|indent|h[1-6]|heading|\\*"
_PLAIN = (
    "a|cite|i|u|em|color|colour|size|font|url|img|td|th|span|glow|shadow|sub|sup|tt|pre|nobbc|plain|user|member|abbr"
)
_TAGS = f"b|strong|s|strike|strikethrough|del|quote|blockquote|{_BREAKS}|{_PLAIN}"
_MARK = re.compile(
    rf"\[(/?)({_TAGS})(?:[= ][^\[\]\n]{{0,300}})?\]|<(/?)({_TAGS})(?: [^<>]{{0,1000}})?/?>"
    r"|((?<!\d)\*\*|\*\*(?!\d)|__|~~)|\n",
    re.I,
)
_DECORATION = re.compile(r"\|\||`|(?<!\d)\*|\*(?!\d)|(?<![^\W_])_|_(?![^\W_])|\\(?=\W)")
_MARKED_UP = re.compile(r"[\[<>&*_~|`\\\n\u0335\u0336]")
_OVERSTRUCK = re.compile(r"(?:[^\n][\u0335\u0336] ?)+")  # as the sites that strike out plain text make it
_STAGE_DIRECTION = re.compile(r"(?<!\S)\*([a-z]{2,20}s(?: [^*]{1,80})?)\*")  # *sips blood*
_PRODUCT = re.compile(r"(?<=\d)(?:\*+| \* )(?=\d)")  # 2*5 is no emphasis, and must not become 25
_ENTITY = re.compile(r"&#?[a-z0-9]{2,8};", re.I)
_DOUBTFUL_TITLE = re.compile(
    r"\[spoiler[= ]\W*(.*\b(?:draft|wip|plans?|ideas?|(?:next|last) turn"
    r"|(?:turn|year) \d|not|don't|ignore)\b.*?)[\"']?\]",
    re.I,
)
_INSTEAD = re.compile(r" instead\b(?! of)", re.I)
_QUOTED_LINE = re.compile(r"(?:^|(?<=^\[b\]))[ \t]{0,8}>(?:>> (?s:.*)|.*)", re.M)


@dataclass
class Text:
    lines: list[str] = field(default_factory=list)
    set_aside: list[tuple[str, str]] = field(default_factory=list)  # why, and the words
    has_bold: bool = False


def plain_lines(text: str) -> list[str]:
    """A post without its BBCode, Markdown or HTML, and without what is quoted or struck out."""
    return strip_markup(text, bold_only=False).lines


def strip_markup(source: str, *, bold_only: bool) -> Text:
    if not _MARKED_UP.search(source) and not _FORM_LINE.match(source):
        return Text([source.strip()])
    source = _ENTITY.sub(lambda entity: html.unescape(entity[0]), source)
    source = _OVERSTRUCK.sub(lambda words: f"[s]{words[0]}[/s]", source)
    runs = _runs(_QUOTED_LINE.sub(lambda line: f"[quote]{line[0].lstrip('> ')}[/quote]", source))
    text = Text(has_bold=any("bold" in styles for line in runs for styles, _ in line))
    follows_struck = False
    for line in runs:
        if _FORM_LINE.match(whole := "".join(words for _, words in line)):
            text.set_aside.append((MARKED, " ".join(whole.split())))
            continue
        kept, aside, gap = list[str](), dict[str, list[str]](), False
        for styles, words in line:
            why: str | None = next((style for style in ("quoted", "struck") if style in styles), None)
            if bold_only and text.has_bold and "bold" not in styles:
                why = why or "not bold"
            if why and words.strip():
                aside.setdefault(why, []).append(words)
                gap = why == "not bold"
            else:
                # Plain words between two bold ones may be all that parts two orders.
                kept.append(", " + words if gap and kept else words)
                gap = False
        joined = _PRODUCT.sub("*", "".join(kept))
        counted = _DECORATION.sub("", _STAGE_DIRECTION.sub(r"(\1)", joined)).strip()
        if "struck" in aside or follows_struck:
            counted = _INSTEAD.sub("", counted)  # of what is struck out, so it takes back nothing else
        follows_struck = "struck" in aside and not counted
        if counted or not aside:
            text.lines.append(counted)
        text.set_aside += [(why, " ".join("".join(words).split())) for why, words in aside.items()]
    return text


def _runs(source: str) -> list[list[tuple[frozenset[str], str]]]:
    """Each line as runs of text with the styles in force."""
    lines: list[list[tuple[frozenset[str], str]]] = [[]]
    depth: Counter[str] = Counter()
    unseen = Counter(mark[5] for mark in _MARK.finditer(source) if mark[5])
    open_marks: set[str] = set()
    open_boxes: dict[str, list[list[str]]] = {box: [] for box in _BOXES}
    start, just_broke, has_title = 0, False, False

    def add(words: str) -> None:
        if words:
            lines[-1].append((frozenset(+depth), words))

    for mark in _MARK.finditer(source):
        add(source[start : mark.start()])
        start, name = mark.end(), (mark[2] or mark[4] or mark[5] or "").lower()
        closing = bool(mark[1] or mark[3]) or name in open_marks
        if mark[5]:
            unseen[name] -= 1
            if not closing and not unseen[name]:
                continue  # it has no partner
            open_marks ^= {name}
        if name in open_boxes and closing:
            depth.subtract(open_boxes[name].pop() if open_boxes[name] else ())
        elif name in open_boxes:
            open_boxes[name].append([style for style, sign in _ATTRIBUTES.items() if re.search(sign, mark[0], re.I)])
            depth.update(open_boxes[name][-1])
        if style := _STYLES.get(name):
            depth[style] = max(0, depth[style] + (-1 if closing else 1))
        elif not name:
            if lines[-1] or not just_broke:
                lines.append([])
            just_broke = False
        elif re.fullmatch(_BREAKS, name):
            if lines[-1]:
                lines.append([])
            if title := _DOUBTFUL_TITLE.fullmatch(mark[0]):
                add(f"{title[1]}:")
                lines.append([])
            elif name == "spoiler" and closing and has_title:
                lines.append([])  # what its title says ends here
            has_title = bool(title) or (has_title and name != "spoiler")
            just_broke = True
        elif name in ("td", "th"):
            add(" | " if closing else "")
    add(source[start:])
    return lines
