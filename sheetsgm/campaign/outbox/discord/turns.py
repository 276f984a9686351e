"""What is due on Discord after a turn: the update, the reports, and word of a turn that was taken back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetsgm.campaign.book.hand_edits import current_name
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.book.record import TurnLink
from sheetsgm.campaign.outbox.composing import Outbox
from sheetsgm.campaign.outbox.deliveries import Kind
from sheetsgm.campaign.outbox.discord.courier import Round, deliver
from sheetsgm.campaign.outbox.discord.parcels import Ledger, Parcel, key_of
from sheetsgm.campaign.outbox.files import attachments
from sheetsgm.campaign.outbox.past_turns import recorded
from sheetsgm.engine.events import EVERYONE, GM_ONLY, only
from sheetsgm.engine.tables import Nation

_CAUGHT_UP = 5  # turns, for a computer that has been off


def _key(book: Book, link: TurnLink) -> str:
    return key_of(book.head.discord and book.head.discord.server, link.digest)


def undelivered(book: Book) -> list[TurnLink]:
    """Of the turns since the game came to Discord."""
    ledger, ours = Ledger(book.folder), book.head.discord
    links = [link for link in book.head.turns[-_CAUGHT_UP:] if ours and link.turn >= ours.first_turn]
    return [link for link in links if not ledger.has(_key(book, link))]


def parcels_of(book: Book, link: TurnLink) -> Iterator[Parcel]:
    """The whole record has to have been read."""
    outbox, entry = recorded(book, link)
    if unheard := [event.text for event in entry.log.events if event.audience == GM_ONLY and not event.is_booked]:
        outbox.notice(GM_ONLY, f"{entry.log.name}: what only the GMs know", unheard)
    for delivery, files in zip(outbox.deliveries, attachments(book.folder, outbox.deliveries), strict=True):
        if delivery.kind is Kind.ORDER_FORM:  # it goes with the report, as a file to fill in and send back
            continue
        parcel = Parcel.of(delivery, entry.resolved, _key(book, link), delivery.kind.value, delivery.audience)
        parcel = replace(parcel, files=files)
        if not delivery.audience.nations:
            yield parcel
        elif (nation := book.world[Nation].get(current_name(book, parcel.to))) and nation.players:
            yield replace(parcel, audience=only(nation.name))


def withdrawal(book: Book) -> Iterator[Parcel]:
    if (undone := book.head.undone.get(book.turn)) and undone.when:
        words = "Its update and its reports no longer hold. It will be played again, with the orders that you sent."
        (outbox := Outbox(book)).notice(EVERYONE, f"The GM has taken turn {book.turn} back.", [words])
        yield Parcel.of(
            outbox.deliveries[0], undone.when, "undone", book.turn, book.head.next_row, undone.when.timestamp()
        )


def deliver_turns(book: Book, links: Sequence[TurnLink]) -> Round:
    done = deliver(book, [*(parcel for link in links for parcel in parcels_of(book, link)), *withdrawal(book)])
    for link in links if not done.failures else ():
        Ledger(book.folder).note(_key(book, link))
    return done
