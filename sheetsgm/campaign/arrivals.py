"""What is in an imported file, and whose it is."""

from collections.abc import Iterator
from dataclasses import replace

from sheetsgm.campaign import stamps
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.intake import Incoming, sender
from sheetsgm.campaign.order_files import find_table, read_table
from sheetsgm.campaign.threads import Post, Thread
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import set_up
from sheetsgm.engine.queue import Reader, find_nation, reader
from sheetsgm.engine.tables import Nation
from sheetsgm.reading.messages import LONGEST_TEXT
from sheetsgm.schema.moments import in_zone
from sheetsgm.schema.names import fold, listed, quoted, suggest
from sheetsgm.schema.problems import Problem, warning

Arrival = tuple[str, Incoming]  # with its place in the file


def named_nation(desk: Desk, name: str) -> str:
    if nation := find_nation(desk.world, name):
        return nation
    raise CampaignError(_why_nobody(desk, name), turn=desk.turn)


def _played_by(desk: Desk, player: str) -> list[str]:
    return [nation.name for nation in desk.world[Nation] if fold(player) in map(fold, nation.players)]


def _why_nobody(desk: Desk, author: str) -> str:
    if not author:
        return "It does not say who sent it. Name the nation with --nation."
    if theirs := _played_by(desk, author):
        return f"{author} plays {listed(theirs)}. Name one on the post's first line, or with --nation."
    names = [name for nation in desk.world[Nation] for name in (nation.name, *nation.players)]
    return f"{quoted(author)} is neither a nation nor a player. {suggest(author, names, 'See the Nations tab.')}"


class Arrivals:
    def __init__(self, desk: Desk, name: str, nation: str | None) -> None:
        """`nation` is the one that the GM named, for whatever does not say whose it is."""
        self._desk, self._name, self._nation = desk, name, nation and named_nation(desk, nation)
        self._world = set_up(desk.game, desk.turn, desk.world, desk.rules.value, Dice("")).world

    def find(self, text: str) -> list[Arrival]:
        desk, is_csv = self._desk, self._name.lower().endswith((".csv", ".tsv"))
        table = find_table(text) if is_csv or _starts_with_a_header(text) else None
        if is_csv and not table:
            raise CampaignError(f"{self._name} has no header row. It needs the columns Nation (or Player) and Order.")
        found = list(read_table(table, self._name, desk.problems) if table else self._posts(text))
        matched = []
        for where, incoming in found:
            if self._nation and not sender(desk, incoming) and (len(found) == 1 or not any(incoming.authors)):
                incoming = replace(incoming, authors=[self._nation])
            if sender(desk, incoming):
                matched.append((where, incoming))
            else:  # a thread has bystanders, but a table's rows were all meant as orders
                why = _why_nobody(desk, next(filter(None, incoming.authors), ""))
                desk.problems.append(Problem(where, why) if table else warning(where, f"Skipped. {why}"))
        if not matched:
            raise CampaignError(f"{self._name} has nothing from any nation.", desk.problems, desk.turn)
        return [(where, incoming) for where, incoming in matched if self._is_wanted(where, incoming)]

    def _is_wanted(self, where: str, incoming: Incoming) -> bool:
        problems = self._desk.problems
        if len(incoming.text) > LONGEST_TEXT:
            problems.append(
                Problem(where, f"it is longer than {LONGEST_TEXT:,} characters. Cut it down to the orders.")
            )
            return False
        if incoming.turn and incoming.turn < self._desk.turn:
            problems.append(warning(where, f"Skipped. It is for turn {incoming.turn}, which is over."))
            return False
        return incoming.channel != "post" or self._holds_orders(where, incoming)

    def _holds_orders(self, where: str, post: Incoming) -> bool:
        listener = self._reader(sender(self._desk, post) or "")
        (message,) = listener.read([post.text])
        if not message.readings:
            is_unbolded = bool(
                replace(listener, book=replace(listener.book, bold_only=False)).read([post.text])[0].readings
            )
            why = "Only bold text counts, and its orders are not in bold." if is_unbolded else "It holds no order."
            self._desk.problems.append(warning(where, f"Skipped. {why} It says {quoted(post.text)}"))
        elif listener.book.bold_only and not message.has_bold:
            note = "It has no bold text (copying a message loses it), so all of it is read."
            self._desk.problems.append(warning(where, note))
        return bool(message.readings)

    def _reader(self, nation: str) -> Reader:
        return reader(self._desk.game, self._world, self._desk.rules.value, nation)

    def _posts(self, text: str) -> Iterator[Arrival]:
        desk = self._desk
        listeners = [self._reader(nation.name) for nation in self._world[Nation]][:1]

        def is_order(line: str) -> bool:
            return any(listener.read([line])[0].readings for listener in listeners)

        today = in_zone(stamps.now(), desk.rules.value.zone)
        thread = Thread(text, lambda line: bool(_played_by(desk, line)), is_order, today)
        for number, post in enumerate(thread.posts(), 1):
            where = f"{self._name}, post {number}" + (f" by {post.author}" if post.author else "")
            if post.trouble:
                desk.problems.append(warning(where, f"{post.trouble} It is taken without a time."))
            yield where, Incoming("post", [self._nation_of(post) or post.author], post.text, post.sent)

    def _nation_of(self, post: Post) -> str | None:
        """A player's name comes before a nation's, since a player may be called after a rival's land."""
        theirs, first_line = _played_by(self._desk, post.author), post.text.partition("\n")[0][:200]
        if len(theirs) > 1:
            theirs = [own for own in theirs if _is_title(first_line, own)] or [o for o in theirs if o == self._nation]
        return theirs[0] if len(theirs) == 1 else None


def _starts_with_a_header(text: str) -> bool:
    table = find_table(text.lstrip()[:300].partition("\n")[0])
    return table is not None and all(len(cell.split()) < 4 for cell in table.header)


def _is_title(line: str, nation: str) -> bool:
    """Such as "Orders for Tiris:", as opposed to an order that happens to name the place."""
    rest = fold(line).replace(fold(nation), " ", 1)
    for word in ("[b]", "[/b]", "orders", "for", "from", "of", "turn"):
        rest = rest.replace(word, " ")
    return fold(nation) in fold(line) and not any(character.isalpha() for character in rest)
