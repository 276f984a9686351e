"""What a watcher says on Discord between turns: welcomes, receipts, reminders, and what needs a GM."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from sheetsgm.campaign import clock
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.discord.roster import Roster, channels_by_nation
from sheetsgm.campaign.outbox.composing import Outbox
from sheetsgm.campaign.outbox.discord.parcels import Parcel
from sheetsgm.engine.events import GM_ONLY, Audience, only
from sheetsgm.engine.play import Played
from sheetsgm.engine.queue import Entry
from sheetsgm.engine.submissions import Submission
from sheetsgm.engine.turn import Question
from sheetsgm.report.log import nation_lines
from sheetsgm.report.receipts import BLANK_FORM, ignored, verdict

_SIGNS = {"ok": "✅", "refused": "⛔", "unreadable": "❓"}
_HOW = (
    "Type your orders here. Your messages in a turn add up. To change an order, edit or delete its message.",
    "Only you and the GMs see this channel. /sheet, /map and /due work while the bot is online.",
)
_DISCORD_EPOCH = 1_420_070_400  # an id counts the milliseconds since then, above its last 22 bits


def _notice(book: Book, audience: Audience, title: str, lines: Sequence[str], *identity: object) -> Parcel:
    """One that belongs to this turn."""
    (outbox := Outbox(book)).notice(audience, title, lines)
    seated = [channel.seated for channel in channels_by_nation(book).values()]
    since = book.head.last_resolved or min(seated, default=clock.now())
    return Parcel.of(outbox.deliveries[0], since, book.turn, book.head.next_row, audience, *identity)


def welcomes(book: Book, played: Played) -> Iterator[Parcel]:
    """For whoever has just been let into a channel."""
    channels, world = channels_by_nation(book), played.set_up.world
    for line in nation_lines(book.game, book.rules.value, world, world, []):
        if line.players and (channel := channels.get(line.name)) and channel.players:
            (outbox := Outbox(book)).briefings([line])
            outbox.notice(only(line.name), "", _HOW)
            for delivery in outbox.deliveries:
                identity = channel.id, channel.players, channel.seated.timestamp(), delivery.kind.value
                yield Parcel.of(delivery, channel.seated, *identity)


def receipts(
    book: Book, played: Played, ids: dict[Submission, str], remarks: dict[str, tuple[str, str]]
) -> Iterator[Parcel]:
    """An answer to each message, kept up to date. `remarks` has, by id, the nation and what became of a change."""
    entries, lines = defaultdict[Submission, list[Entry]](list), dict[str, tuple[str, list[str]]]()
    for entry in (entry for entry in played.queue.entries if entry.submission in ids):
        assert entry.submission
        entries[entry.submission].append(entry)
    last = {own[0].nation: submission for submission, own in entries.items()}
    for submission, message in ids.items():
        nation = submission.row.nation
        if own := entries.get(submission):
            told = [*map(partial(_verdict, played), own), *ignored(played, own[0].nation, submission)]
            if (review := played.reviews.get(nation)) and last.get(nation) is submission:
                told += [*([f"Left over: {review.left}."] if review.left else []), *review.warnings]
        elif submission in played.queue.blank_forms:
            told = [BLANK_FORM, *ignored(played, played.queue.blank_forms[submission], submission)]
        elif submission in played.queue.talk:
            told = ["No order was read in this. To take an order back, edit or delete its message."]
        else:
            told = ["This came after the deadline, and is held for the next turn."]
        lines[message] = nation, told
    for message, (nation, remark) in remarks.items():
        lines[message] = nation, [remark, *lines.get(message, ("", []))[1]]
    for message in sorted((message for message in lines if lines[message][0] in channels_by_nation(book)), key=int):
        nation, told = lines[message]
        (outbox := Outbox(book)).notice(only(nation), "", told)
        sent = datetime.fromtimestamp(_DISCORD_EPOCH + (int(message) >> 22) / 1000, UTC)
        yield replace(Parcel.of(outbox.deliveries[0], sent, "receipt", message), reply_to=int(message), is_revised=True)


def _verdict(played: Played, entry: Entry) -> str:
    found = verdict(played, entry)
    cure = " Edit your message to mend it." * (found.status == "unreadable")
    words = found.reading or f'"{" ".join(found.text.split())[:200]}"'
    return f"{_SIGNS[found.status]} {words}{' — ' * bool(found.remarks)}{found.remarks}{cure}"


def reminders(book: Book, missing: Sequence[str]) -> Iterator[Parcel]:
    """In private, since who is late may be a secret. A deadline that is moved brings another."""
    roster, deadline = Roster(book), book.show_deadline(book.settings.value.deadline)
    for nation in (nation for nation in missing if roster.of(nation)):
        words = f"No orders have come from {nation} yet. They are due by {deadline}."
        yield replace(_notice(book, only(nation), "", [words], "reminder", deadline), pings=tuple(roster.of(nation)))


def questions(book: Book, open_questions: Sequence[Question]) -> Iterator[Parcel]:
    for question in open_questions:
        title = f"A ruling is needed{f' for {question.nation}' if question.nation else ''}. Answer it in Rulings."
        yield _notice(book, GM_ONLY, title, [question.text], "question", question.key)


def alarm(book: Book, lines: Sequence[str]) -> Parcel:
    return _notice(book, GM_ONLY, "", lines, "alarm", *lines)
