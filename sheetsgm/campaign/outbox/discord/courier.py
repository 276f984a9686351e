"""Taking parcels to their channels, once each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING

from filelock import FileLock

from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.discord.access import SET_UP, DiscordTrouble, reached
from sheetsgm.campaign.discord.roster import Roster, channels_by_nation
from sheetsgm.campaign.outbox.discord.parcels import Ledger, Parcel, small_enough
from sheetsgm.campaign.rulebooks import describe_crash
from sheetsgm.engine.events import Audience
from sheetsgm.schema.problems import warning

if TYPE_CHECKING:
    from sheetsgm.campaign.discord.server import Server

_CLOCKS_DIFFER = timedelta(days=1)  # this computer's and Discord's, at the very most
_LOCK = ".delivering"


@dataclass
class Round:
    sent: list[Parcel] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def deliver(book: Book, parcels: Iterable[Parcel]) -> Round:
    """A channel that fails gets nothing more this time, so that what it gets stays in order. The others go on."""
    done, by_audience = Round(), defaultdict[Audience, list[Parcel]](list)
    with FileLock(book.folder.path / _LOCK):
        ledger = Ledger(book.folder)
        for parcel in (parcel for parcel in parcels if not ledger.has(parcel.key, parcel.edition)):
            by_audience[parcel.audience].append(parcel)
        if not by_audience:
            return done
        try:
            with reached(book) as server:
                courier = _Courier(book, server, ledger, done)
                for due in by_audience.values():
                    try:
                        courier.take(due)
                    except DiscordTrouble as trouble:
                        done.failures.append(f"Not everything has reached {due[0].to}. {trouble}")
        except DiscordTrouble as trouble:
            done.failures.append(f"Nothing was delivered. {trouble}")
    return done


class _Courier:
    def __init__(self, book: Book, server: "Server", ledger: Ledger, done: Round) -> None:
        self._book, self._server, self._ledger, self._done = book, server, ledger, done
        self._roster, self._channels = Roster(book), channels_by_nation(book)

    def _channel_for(self, audience: Audience) -> int:
        """Only one that nobody else can see."""
        ours, roster = self._book.head.discord, self._roster
        assert ours
        if audience.everyone:
            return ours.updates
        if not audience.nations:
            self._server.require_private(ours.gms, roster.gms)
            return ours.gms
        (nation,) = audience.nations
        if nation not in self._channels:
            raise DiscordTrouble(f"It has no channel yet. Run {SET_UP}.")
        self._server.require_private(self._channels[nation].id, [*roster.of(nation), *roster.gms])
        return self._channels[nation].id

    def take(self, parcels: Sequence[Parcel]) -> None:
        """They have one audience. A run that was cut off may have sent some of them, so it looks first."""
        channel, server = self._channel_for(parcels[0].audience), self._server
        earlier = server.own_since(channel, min(parcel.since for parcel in parcels) - _CLOCKS_DIFFER)
        arrived = {said.text.rpartition(" ")[2]: said for said in earlier}
        for parcel in parcels:
            is_new = False
            for part, words in enumerate(parcel.texts, 1):
                mark, mentions = parcel.mark(part), "".join(f"<@{user}> " for user in parcel.pings[:6])
                text = f"{mentions}{words}\n-# {mark}"
                if mark not in arrived:
                    files = self._files(parcel) if part == len(parcel.texts) else {}
                    server.say(channel, text, mark, files, parcel.pings, parcel.reply_to)
                    is_new = True
                elif parcel.is_revised and arrived[mark].text != text:
                    server.reword(channel, arrived[mark].id, text)
            for part in range(len(parcel.texts) + 1, len(arrived) + 1) if parcel.is_revised else ():
                if surplus := arrived.get(parcel.mark(part)):
                    server.unsay(channel, surplus.id)
            self._ledger.note(parcel.key, parcel.edition)
            self._done.sent += [parcel] if is_new else []

    def _files(self, parcel: Parcel) -> dict[str, bytes]:
        files = {f"order-form{path.suffix}": read() for path, read in parcel.files.items() if path.suffix == ".txt"}
        pictures = (draw() for path, draw in parcel.files.items() if path.suffix == ".png")
        try:
            return {f"map{n or ''}.png": small_enough(png) for n, png in enumerate(pictures) if png} | files
        except Exception as error:  # a game's own `atlas` can raise anything
            self._book.problems.append(
                warning(None, f"The map for {parcel.to} could not be drawn. {describe_crash(error)}")
            )
            return files
