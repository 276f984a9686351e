"""The sync command: between turns, collect orders, set up new nations and issue receipts."""

from sheetsgm.campaign.book.changes import Changes
from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.hand_edits import new_seats, note_hand_edits
from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.book.tabs.formatting import paint_nations
from sheetsgm.campaign.book.tabs.generated import GeneratedTabs
from sheetsgm.campaign.book.tabs.nations import NationTabs
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.composing import Outbox
from sheetsgm.campaign.outbox.opening import opening_log
from sheetsgm.campaign.outbox.player_sheets import refresh
from sheetsgm.campaign.pending import finish_interrupted
from sheetsgm.campaign.rehearsal import Rehearsal, rehearse
from sheetsgm.campaign.results import Result
from sheetsgm.engine.tables import Nation
from sheetsgm.report.log import EventLine, nation_lines
from sheetsgm.report.receipts import receipts
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.problems import errors


def sync(folder: Folder) -> Result:
    book = pull(folder)
    finish_interrupted(book)
    add_missing_tabs(book)
    return Update(rehearse(book, needs_secret=False)).carry_out()


class Update:
    """Making one fills the rehearsal's batch, which stays empty if nothing has changed."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal, book = rehearsal, rehearsal.book
        head, changes, set_up = book.head, rehearsal.changes, rehearsal.played.set_up
        if set_up.dice.rolls:
            book.secret()
        unchanged, tabs = head.model_copy(deep=True), GeneratedTabs(book, changes.batch)
        self._seats_taken = new_seats(book, set_up.world)
        note_hand_edits(book, tabs)
        head.carried.events += [EventLine.of(*told, set_up=book.is_before_its_first_turn) for told in set_up.events]
        paint_nations(book, set_up.world, changes.batch, book.layouts)
        head.carried.rolls += set_up.dice.rolls.values()
        changes.set_state(state := book.dump(set_up.world))
        book.do_now.provide(changes.writer(GameTab), changes.batch)
        head.last_seen, head.commitment = state, book.settings.value.commitment
        rehearsal.write_questions()
        rehearsal.write_receipts()
        nations = nation_lines(book.game, set_up.rules, set_up.world, set_up.world, [])
        issued = {
            name: r.blocks(book.turn) for name, r in receipts(rehearsal.played).items() if name in set_up.world[Nation]
        }
        self._tabs = NationTabs(book, book.turn, nations, issued)
        self._tabs.write(tabs)
        if head != unchanged:
            book.record.save(changes.batch)

    def carry_out(self) -> Result:
        rehearsal, book, set_up = self._rehearsal, self._rehearsal.book, self._rehearsal.played.set_up
        rehearsal.changes.commit("sync")
        refresh(rehearsal.sheets, self._tabs)
        outbox = Outbox(book)
        if book.turn == 1:  # players and house rules have come since `new`
            outbox.turn(opening_log(book, set_up.world, book.head.carried.events), set_up.world, set_up.rules)
        outbox.reminder([set_up.world[Nation][name] for name in rehearsal.played.missing])
        outbox.receipts(self._tabs.receipts)
        outbox.briefings(nation for nation in self._tabs.nations if nation.name in self._seats_taken)
        places = outbox.send("sheetsgm sync")
        result = rehearsal.with_receipts()
        result.headline, result.places = f"The workbook is up to date for turn {book.turn}.", places
        result.details += [str(event) for _, event in set_up.events]
        result.details += [] if book.folder.is_watched else rehearsal.waiting()
        return result


def add_missing_tabs(book: Book) -> None:
    """A rule may name a row of a tab that Stats has only just declared, and the GM needs the tab to mend that."""
    if errors(book.problems) and all(model.optional or model.tab in book.layouts for model in book.game.tables):
        changes = Changes(book)
        if added := changes.provide_for_stats():
            book.connection.write(book.snapshot, changes.batch, "sync")
            mend = f"The workbook has {counted(len(errors(book.problems)), 'problem')} to mend."
            raise CampaignError(f"{mend} It now has {listed(added)}, for you to fill in.", book.problems, book.turn)
