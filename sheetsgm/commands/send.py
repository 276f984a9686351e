"""The send command: deliver a turn's update and reports on Discord."""

from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.discord.access import SET_UP
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.discord import turns
from sheetsgm.campaign.outbox.discord.parcels import Ledger, Parcel
from sheetsgm.campaign.outbox.past_turns import link_of
from sheetsgm.campaign.results import Result
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.problems import Problem


def send(folder: Folder, turn: int | None, *, dry_run: bool) -> Result:
    """Without a `turn`, the last, after any earlier ones that have not arrived."""
    book = pull(folder, whole_record=True)
    book.stop_if_broken()  # who may read what is in the tabs
    link = link_of(book, turn)
    links = [*(earlier for earlier in turns.undelivered(book) if turn is None and earlier is not link), link]
    if dry_run:
        return _foretold(book, [*(p for link in links for p in turns.parcels_of(book, link)), *turns.withdrawal(book)])
    if book.head.discord is None:
        raise CampaignError(f"This game is not on Discord yet. Run {SET_UP}, or post the files in out/ yourself.")
    done = turns.deliver_turns(book, links)
    result = Result(link.turn, problems=[*book.problems, *(Problem(None, failure) for failure in done.failures)])
    result.data = {"deliveries": _messages(done.sent)}
    result.details = [f"Sent to {listed(dict.fromkeys(parcel.to for parcel in done.sent))}."] if done.sent else []
    well = f"Turn {link.turn} is delivered." if done.sent else f"Turn {link.turn} had been delivered already."
    result.headline = (
        "Mend the above, and run `sheetsgm send` again. It sends only what is missing." if done.failures else well
    )
    return result


def _messages(parcels: list[Parcel]) -> list[dict[str, object]]:
    return [
        {"to": parcel.to, "text": text, "files": [str(path) for path in parcel.files if part == len(parcel.texts)]}
        for parcel in parcels
        for part, text in enumerate(parcel.texts, 1)
    ]


def _foretold(book: Book, parcels: list[Parcel]) -> Result:
    ledger = Ledger(book.folder)
    due = [parcel for parcel in parcels if not ledger.has(parcel.key)]
    messages = _messages(due)
    table = [
        {
            "To": p.to,
            "Messages": str(len(p.texts)),
            "Files": str(len(p.files)),
            "Starts": p.texts[0].partition("\n")[0],
        }
        for p in due
    ]
    headline = f"Dry run: {counted(len(messages), 'message')} would be sent."
    return Result(
        book.turn, headline, problems=book.problems, tables=[table], data={"deliveries": messages}, is_only_data=True
    )
