"""What is in an imported file, and whose it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetsgm.campaign.book import queued
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.inbox.columns import is_timestamp
from sheetsgm.campaign.inbox.files.chat_exports import exported_posts
from sheetsgm.campaign.inbox.files.tables import Table, find_table, read_table
from sheetsgm.campaign.inbox.messages import Message
from sheetsgm.campaign.inbox.senders import Senders
from sheetsgm.campaign.inbox.threads.posts import Doubt, Thread
from sheetsgm.engine.tables import Nation, OrderRow
from sheetsgm.reading.markup import MARKED
from sheetsgm.reading.readings import LONGEST_TEXT
from sheetsgm.report.order_forms import whose_form
from sheetsgm.report.receipts import BLANK_FORM
from sheetsgm.schema.names import fold, listed, quoted
from sheetsgm.schema.problems import Problem, warning

_JSON = re.compile(r'\s*\{\s*"')


class ImportedFile:
    def __init__(self, book: Book, name: str, nation: str | None) -> None:
        """`nation` is the one that the GM named, for whatever does not say whose it is."""
        self._book, self._name, self.senders = book, name, Senders(book)
        self._nation = nation and self.senders.named(nation)
        self.skipped: list[tuple[Message, str]] = []  # each with why

    def table(self, text: str) -> Table | None:
        if not self._name.lower().endswith((".csv", ".tsv")):
            return find_table(text) if _starts_with_a_header(text) else None
        if table := find_table(text):
            return table
        raise CampaignError(f"{self._name} has no header row. It needs the columns Nation (or Player) and Order.")

    def posts(self, text: str) -> list[Message]:
        posts = exported_posts(text, self._name, self.senders) if _JSON.match(text) else self._pasted(text)
        for number, post in enumerate(posts, 1):
            post.where = f"{self._name}, post {number}" + f" by {post.author}" * bool(post.author)
        return posts

    def _pasted(self, text: str) -> list[Message]:
        book, senders = self._book, self.senders
        thread = Thread(text, senders.players, senders.nations, senders.is_order, senders.now)
        for row, _ in list(queued.with_turns(book, OrderRow))[-500:]:  # a quote may be of an earlier page
            nation = book.world[Nation].get(str(row.values.get("Nation")))
            for player in nation.players if nation else ():
                thread.quotes.remember(player, str(row.values.get("Order")))
        try:
            return thread.posts([self._nation, *book.world[Nation][self._nation].players] if self._nation else [])
        except Doubt as doubt:
            problem = Problem(f"{self._name}, line {doubt.line}", str(doubt))
            raise CampaignError(f"Nothing was imported from {self._name}.", [problem], book.turn) from None

    def of_table(self, table: Table) -> list[Message]:
        return self._wanted(list(read_table(table, self._name, self.senders, self._book.problems)))

    def of_posts(self, posts: Sequence[Message]) -> list[Message]:
        self._book.problems += [
            warning(p.where, f"{p.untimed} It is taken without a time.") for p in posts if p.untimed
        ]
        return self._wanted([replace(post, authors=[self._nation_of(post) or post.author]) for post in posts])

    def _wanted(self, found: Sequence[Message]) -> list[Message]:
        book, matched, strangers = self._book, [], list[str]()
        for message in found:
            if not message.author and not self._nation and (named := whose_form(message.text)):
                message = replace(message, authors=[named])
            is_unsigned = not message.author
            if self._nation and not message.nation(book.world) and (len(found) == 1 or is_unsigned):
                if is_unsigned and found[1:] and message.channel == "post" and not self.senders.is_order(message.text):
                    continue  # the top of a page
                message = replace(message, authors=[self._nation])
            if message.nation(book.world):
                matched.append(message)
            elif message.channel != "post" or (is_unsigned and not found[1:]):  # a table's rows were all meant
                book.problems.append(Problem(message.where, self._why_nobody(message)))
            elif not is_unsigned:
                strangers += self._stranger(message)
        if strangers:
            book.problems.append(
                warning(self._name, f"Skipped, as playing no nation: {listed(dict.fromkeys(strangers))}.")
            )
        if not matched:
            raise CampaignError(f"{self._name} has nothing from any nation.", book.problems, book.turn)
        return [message for message in matched if self._is_wanted(message)]

    def _stranger(self, post: Message) -> Iterator[str]:
        """A bystander's chat is worth no more than their name."""
        author = post.author
        if self.senders.played_by(author) or self.senders.is_order(post.text):
            self.skip(post, self.senders.why_nobody(author))
        else:
            yield author

    def _why_nobody(self, message: Message) -> str:
        if author := message.author:
            return self.senders.why_nobody(author)
        if message.channel != "post":
            return "It does not say who sent it. Give it a Nation or a Player."
        starts = [fold(line).lstrip("-*#=[b] ") for line in message.text.splitlines()]
        names = [*self.senders.nations, *self.senders.players]
        if sum(any(re.match(rf"{re.escape(fold(name))}\b", start) for start in starts) for name in names) > 1:
            return 'It seems to have several authors. Put a line like "--- Player ---" above each post.'
        return "It does not say who sent it. Name the nation with --nation."

    def skip(self, message: Message, why: str) -> None:
        self.skipped.append((message, why))
        self._book.problems.append(warning(message.where, f"Skipped. {why} It says {quoted(message.text)}"))

    def _is_wanted(self, message: Message) -> bool:
        problems = self._book.problems
        if len(message.text) > LONGEST_TEXT:
            problems.append(
                Problem(message.where, f"it is longer than {LONGEST_TEXT:,} characters. Cut it down to the orders.")
            )
            return False
        if message.turn and message.turn < self._book.turn:
            problems.append(warning(message.where, f"Skipped. It is for turn {message.turn}, which is over."))
            return False
        return message.channel != "post" or self._holds_orders(message)

    def _holds_orders(self, post: Message) -> bool:
        listener = self.senders.reader(post.nation(self._book.world) or "")
        (read,) = listener.read([post.text])
        if not read.readings:
            is_unbolded = bool(listener.without_bold_rule().read([post.text])[0].readings)
            why = "Only bold text counts, and its orders are not in bold." if is_unbolded else "It holds no order."
            self.skip(post, BLANK_FORM if any(why == MARKED for why, _ in read.ignored) else why)
        elif listener.grammar.bold_only and not read.has_bold and not whose_form(post.text):
            note = "It has no bold text (copying a message loses it), so all of it is read."
            self._book.problems.append(warning(post.where, note))
        return bool(read.readings)

    def _nation_of(self, post: Message) -> str | None:
        """A player's name comes before a nation's, since a player may be called after a rival's land."""
        theirs, first_line = self.senders.played_by(post.author), post.text.partition("\n")[0][:200]
        if len(theirs) > 1:
            theirs = [own for own in theirs if _is_title(first_line, own)] or [o for o in theirs if o == self._nation]
        return theirs[0] if len(theirs) == 1 else None


def _starts_with_a_header(text: str) -> bool:
    table = find_table(text.lstrip()[:600].partition("\n")[0])
    return table is not None and (is_timestamp(table.header[0]) or all(len(cell.split()) < 4 for cell in table.header))


def _is_title(line: str, nation: str) -> bool:
    """Such as "Orders for Tiris:", as opposed to an order that happens to name the place."""
    rest = fold(line).replace(fold(nation), " ", 1)
    for word in ("[b]", "[/b]", "orders", "for", "from", "of", "turn"):
        rest = rest.replace(word, " ")
    return fold(nation) in fold(line) and not any(character.isalpha() for character in rest)
