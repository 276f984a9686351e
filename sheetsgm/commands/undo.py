"""The undo command: reverse what the last turn changed, and keep what people have changed since."""

import contextlib
from collections.abc import Callable, Sequence

from sheetsgm.campaign import backups, clock, pending
from sheetsgm.campaign.book import hand_edits, queued
from sheetsgm.campaign.book.changes import Changes
from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.hand_edits import note_hand_edits
from sheetsgm.campaign.book.player_sheets import PlayerSheets
from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.book.record import Entry, SinceLastTurn, Undone
from sheetsgm.campaign.book.tabs.generated import GeneratedTabs
from sheetsgm.campaign.book.tabs.nations import NationTabs, remember
from sheetsgm.campaign.book.tabs.standings import write_standings
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.player_sheets import refresh
from sheetsgm.campaign.results import Result
from sheetsgm.engine.dice import commitment
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.report.log import nation_lines
from sheetsgm.schema.diff import Change, by_key, diff
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.rows import Row, fields, show_key
from sheetsgm.schema.values import show
from sheetsgm.schema.world import Dump

Confirm = Callable[[int, Sequence[str]], bool]
"""Given the turn, and the later edits that undoing it would overwrite."""


def undo(folder: Folder, confirm: Confirm, *, reroll: bool = False) -> Result:
    return take_back(pull(folder, whole_record=True), confirm, reroll=reroll)


def take_back(book: Book, confirm: Confirm, *, reroll: bool = False) -> Result:
    book.stop_if_broken()
    head, folder = book.head, book.folder
    if not head.turns or not head.turns[-1].turn:
        raise CampaignError("No turn has been resolved, so there is nothing to undo.", turn=book.turn)
    entry, changes = book.record.entry(head.turns.pop()), Changes(book)
    turn, tabs = entry.log.turn, GeneratedTabs(book, changes.batch)
    note_hand_edits(book, tabs)
    state, conflicts, overwritten = _reversed(book, entry)
    _seal_dice(book, state, entry, reroll=reroll)
    loaded = load_dump(book.game.all_tables, state, book.rules.value)
    if loaded.problems:
        message = f"Undoing turn {turn} would break the game: {loaded.problems[0].message}"
        raise CampaignError(f"{message} Put back what has been removed since, then undo.", turn=book.turn)
    if not confirm(turn, conflicts):
        reason = "Undoing would overwrite the hand edits above. To go ahead, add --yes: backups/ will keep them."
        return Result(book.turn, "Nothing was undone.", conflicts, waiting=[reason if conflicts else "You said no."])

    changes.set_state(state)
    changes.tell(f"Turn {turn} is undone. Its orders are queued again.")
    _restore_formulas(changes, entry)
    _queue_again(changes, turn)
    _rewind_record(book, entry, state, overwritten)
    tabs.keep_turns(0, turn - 1)
    loaded.world.turn = turn
    nation_tabs = NationTabs(book, turn, nation_lines(book.game, book.rules.value, loaded.world, loaded.world, []))
    nation_tabs.write(tabs)
    write_standings(book, changes.batch, tabs, entry.log, erase=True)
    book.record.save(changes.batch)
    changes.commit(f"undo-{turn}")
    pending.end(folder)
    if not any((sheets := PlayerSheets(book)).refusals()):
        sheets.open()
        refresh(sheets, nation_tabs)
    with contextlib.suppress(OSError):  # so that nobody posts it by mistake
        folder.out(turn).rename(folder.path / backups.FOLDER / f"{clock.now():%Y-%m-%d-%H%M%S}-undone-turn-{turn}")
    dice = "new dice" if reroll else "the same dice"
    details = [f"Overwritten, and kept in backups/: {conflict}" for conflict in conflicts]
    return Result(turn, f"Turn {turn} is undone. Its orders are queued again, with {dice}.", details, book.problems)


def _reversed(book: Book, entry: Entry) -> tuple[Dump, list[str], set[tuple[object, ...]]]:
    """The state without the turn, and the later edits that this overwrites: in words, and by tab, key and header."""
    renames = [edit.change for edit in book.head.carried.edits]
    before, after = (hand_edits.following(book, dump, renames) for dump in (entry.before, entry.after))
    state, conflicts, overwritten = book.dump(), [], set[tuple[object, ...]]()
    for model in book.models:
        was, left, now = (by_key(model, dump.get(model.tab, [])) for dump in (before, after, state))
        headers = {field.header for field in fields(model).values()}
        for change in diff([model], before, after):
            key, header, row = change.key, change.header, now.get(change.key)
            if change.kind == "removed":
                now.setdefault(key, {header: cell for header, cell in was[key].items() if header in headers})
            elif row is None or (header and header not in row):  # the row or the stat has gone since
                continue
            elif change.kind == "added":
                if any(cell != left[key].get(name, cell) for name, cell in now.pop(key).items()):
                    conflicts.append(f"{model.tab}: {show_key(key)} has been edited since the turn added it, and goes.")
            else:
                if row[header] not in (change.old, change.new) and not _is_ours(book, change):
                    conflicts.append(_conflict(book, model, key, header, show(row[header]), show(change.old)))
                    overwritten.add((model.tab, key, header))
                row[header] = change.old
        state[model.tab] = list(now.values())
    state[GameTab.tab][0] |= {name: before[GameTab.tab][0][name] for name in ("Turn", "Public value")}
    return state, conflicts, overwritten


def _is_ours(book: Book, change: Change) -> bool:
    return change.header == "Dice commitment" or hand_edits.is_derived(book, change)


def _conflict(book: Book, model: type[Row], key: str | tuple[str, ...], header: str, now: str, back: str) -> str:
    row = book.loaded.origins.get((model.tab, key))
    cell, what = (row.cell(header), f"{header} of {show_key(key)}") if row else (book.settings.cell(header), header)
    return f"{cell}: {what} has been set to {now} since, and goes back to {back}."


def _seal_dice(book: Book, state: Dump, entry: Entry, *, reroll: bool) -> None:
    head, turn = book.head, entry.log.turn
    if reroll:
        head.rerolls[turn] = head.rerolls.get(turn, 0) + 1
        head.carried.notices.append(f"The GM took turn {turn} back and rerolled it, so its dice are new.")
    try:
        state[GameTab.tab][0]["Dice commitment"] = commitment(book.seed(book.secret(), turn))
    except CampaignError:
        if reroll:
            raise
    head.commitment = str(state[GameTab.tab][0]["Dice commitment"])


def _restore_formulas(changes: Changes, entry: Entry) -> None:
    book = changes.book
    models = {model.tab: model for model in book.models}
    for formula in entry.formulas:
        is_setting = formula.tab == GameTab.tab
        row = (
            book.settings.origins.get(str(formula.key))
            if is_setting
            else book.loaded.origins.get((formula.tab, formula.key))
        )
        if row:
            changes.writer(models[formula.tab]).restore(row, formula)


def _queue_again(changes: Changes, turn: int) -> None:
    """Rows with a blank Turn were meant for the turn after, and are marked so."""
    book = changes.book
    for model, rows in ((OrderRow, queued.with_turns(book, OrderRow)), (RulingRow, queued.with_turns(book, RulingRow))):
        for row, number in rows:
            if number is None:
                changes.writer(model).set(row, "Turn", book.turn)
            elif number == turn and model is OrderRow:
                changes.writer(model).set(row, "Status", None)
                changes.writer(model).set(row, "Result", None)


def _rewind_record(book: Book, entry: Entry, state: Dump, overwritten: set[tuple[object, ...]]) -> None:
    head, turn, then = book.head, entry.log.turn, entry.carried
    kept = [
        edit for edit in head.carried.edits if (edit.change.tab, edit.change.key, edit.change.header) not in overwritten
    ]
    notices = list(dict.fromkeys(then.notices + head.carried.notices))
    head.carried = SinceLastTurn(
        edits=then.edits + kept,
        notices=notices,
        rolls=then.rolls + head.carried.rolls,
        events=then.events + head.carried.events,
    )
    head.undone[turn] = Undone(
        orders=entry.log.orders,
        news=entry.log.news,
        private_digest=entry.log.private_digest,
        after=entry.after,
        when=clock.now(),
    )
    head.last_seen, head.last_resolved, head.last_run = state, entry.last_resolved, ""
    head.chronicle = {name: [line for line in lines if line[0] < turn] for name, lines in head.chronicle.items()}
    remember(book, book.record.entry(head.turns[-1]).log if head.turns else None)
