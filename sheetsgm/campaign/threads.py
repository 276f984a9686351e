"""A pasted file to separate posts, each with its author and time."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile

from sheetsgm.schema.moments import day_comes_first, parse_moment
from sheetsgm.schema.problems import BadValue

_SEPARATOR = re.compile(r"-{3,} *([^-\s].*?) *-{3,}")
_TIME = r"(?=.*\d)(?=.*(?:\d:\d\d|\d{4}|\d/\d))(?P<time>.{4,60}?)"
# One line that gives both: Discord as copied and as exported, and phpBB.
_BYLINES = [
    re.compile(rf"(?P<name>\S.{{0,40}}?)(?: (?:OP|APP|BOT))? [—–] {_TIME}"),
    re.compile(rf"\[{_TIME}\] (?P<name>[^:]{{1,40}})(?:: ?(?P<text>.*))?"),
    re.compile(rf"(?:Post(?:ed)? ?)?by (?P<name>.{{1,40}}?) (?:»|on) {_TIME}"),
]
# A line that gives the time, some lines below the author's name: SMF and XenForo.
_DATELINE = re.compile(rf"(?:« ?)?(?:(?:Reply )?#\d+(?: on:| -)|on:|[—–])? ?{_TIME}(?: ?»)?")
_FURNITURE = re.compile(
    r"#\d+|Logged|Top|(?:(?:Like|Quote|Reply|Report|Share|Bookmark|Add bookmark|\+ ?Quote|More\.*) ?)+"
    r"|«? ?Last [Ee]dit(?:ed)?\b.*|\(edited\)"
)
_QUOTE_START = re.compile(r"Quote from:? .*|.{1,40} (?:said|wrote):(?: ?↑.*)?")
_PROFILE_LINES = 16


@dataclass
class Post:
    author: str
    sent: datetime | None
    lines: list[str]
    trouble: str | None = None

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


class Thread:
    def __init__(
        self, text: str, is_player: Callable[[str], bool], is_order: Callable[[str], bool], today: datetime
    ) -> None:
        self._lines = text.splitlines()
        self._is_player, self._is_order, self._today = is_player, is_order, today
        self._day_first = day_comes_first(line for line in self._lines if len(line) < 120)

    def posts(self) -> list[Post]:
        """Text before the first heading is a post with no author."""
        posts = [Post("", None, [])]
        is_marked = any(_SEPARATOR.fullmatch(line.strip()) for line in self._lines if len(line) < 200)
        for line in self._lines:
            short = line.strip() if len(line) < 200 else ""
            heading = self._separator(short) if is_marked else self._byline(short) or self._dateline(short, posts[-1])
            if heading:
                posts.append(heading)
            elif is_marked or len(posts) == 1 or not _FURNITURE.fullmatch(short):
                posts[-1].lines.append(line)
        for post in posts[1:] if not is_marked else ():
            post.lines = _with_quotes_marked(post.lines)
        return [post for post in posts if post.text]

    def _time(self, text: str) -> tuple[datetime | None, str | None]:
        try:
            clock_only = re.fullmatch(r"\d{1,2}:\d\d(?:\s?[AP]M)?", text.strip(), re.I)
            typed = f"Today {text}" if clock_only else text
            return parse_moment(typed, day_first=self._day_first, today=self._today), None
        except BadValue as error:
            return None, str(error)

    def _separator(self, line: str) -> Post | None:
        if not (found := _SEPARATOR.fullmatch(line)):
            return None
        name, _, time = (part.strip() for part in found[1].partition(","))
        sent, trouble = self._time(time) if time else (None, None)
        return Post(name, sent, [], trouble)

    def _byline(self, line: str) -> Post | None:
        for found in filter(None, (pattern.fullmatch(line) for pattern in _BYLINES)):
            sent, trouble = self._time(found["time"])
            if sent or "month first" in (trouble or ""):
                return Post(found["name"].strip(), sent, [found.groupdict().get("text") or ""], trouble)
        return None

    def _dateline(self, line: str, previous: Post) -> Post | None:
        """The author's profile stands above the time, so it is taken back from the post before."""
        if not (found := _DATELINE.fullmatch(line)) or line.startswith(("Quote", "Joined")):
            return None
        sent, trouble = self._time(found["time"])
        above = [(index, text.strip()) for index, text in enumerate(previous.lines) if text.strip()][-_PROFILE_LINES:]
        if not above or above[-1][1].startswith("Joined") or not (sent or "month first" in (trouble or "")):
            return None
        profile = list(takewhile(lambda line: not self._is_content(line[1]), reversed(above)))
        topmost = profile[-1] if profile else (len(previous.lines), "?")
        start, author = next((line for line in profile if self._is_player(line[1])), topmost)
        previous.lines = previous.lines[:start]
        return Post(author, sent, [], trouble)

    def _is_content(self, line: str) -> bool:
        """As opposed to a name, a rank, a post count or a subject."""
        if self._is_player(line) or line.startswith(("Re:", "Joined", "Posts", "Messages", "Location")):
            return False
        return len(line.split()) > 4 or line.endswith((".", "!", "]", "**")) or self._is_order(line)


def _with_quotes_marked(lines: list[str]) -> list[str]:
    """Copying a page loses the box round a quote. It is taken to end at the first blank line, or XenForo's link."""
    marked, quoting = [], False
    expands = any(line.startswith("Click to expand") for line in lines)
    for line in lines:
        quoting = quoting or _QUOTE_START.fullmatch(line.strip()[:200]) is not None
        marked.append(f"> {line}" if quoting and line.strip() else line)
        ends = line.startswith("Click to expand") if expands else not line.strip() and len(marked) > 2
        quoting = quoting and not ends
    return marked
