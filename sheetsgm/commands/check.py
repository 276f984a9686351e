"""The check command: show problems, receipts and what the turn waits for. It writes nothing."""

from sheetsgm.campaign.book.hand_edits import note_hand_edits
from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.book.tabs.generated import GeneratedTabs
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.rehearsal import rehearse
from sheetsgm.campaign.results import Result
from sheetsgm.schema.names import quoted
from sheetsgm.schema.problems import warning


def check(folder: Folder) -> Result:
    rehearsal = rehearse(pull(folder), needs_secret=False)
    book = rehearsal.book
    note_hand_edits(book, GeneratedTabs(book, rehearsal.changes.batch))
    rehearsal.changes.set_state(book.dump(rehearsal.played.turn.world))
    rehearsal.changes.stop_if_impossible()
    _warn_of_formulas(book)
    result = rehearsal.with_receipts()
    if book.turn > 1 or not book.game.rule_tabs:  # until then, all of the game is a hand edit
        changes = (edit.change for edit in book.head.carried.edits if not edit.advice)
        is_setting_up = book.is_before_its_first_turn  # when new rows are only to be expected
        result.details += [f"Hand edit: {c}" for c in changes if not (is_setting_up and c.kind == "added")]
    result.waiting = rehearsal.waiting()
    result.headline = f"Turn {book.turn} is {'waiting' if result.waiting else 'ready to resolve'}."
    return result


def _warn_of_formulas(book: Book) -> None:
    """Of every one in the state, since naming only those that this turn changes would give away the dice."""
    for (tab, _), row in book.loaded.origins.items():
        table = book.world.tables[tab]
        kept = {column.header for column in table.columns.values() if column.always} if row.formulas else ()
        for header, formula in row.formulas.items():
            if formula and header not in kept and not table.model.holds_rules:
                message = f"the formula {quoted(formula)} will be replaced if the turn changes this value."
                book.problems.append(
                    warning(row.cell(header), f"{message} The turn's log keeps it, and undo restores it.")
                )
