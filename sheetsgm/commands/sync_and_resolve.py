"""The sync-and-resolve command: play the turn, write it back in one batch, and send the results."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sheetsgm.campaign import clock, pending
from sheetsgm.campaign.book import hand_edits
from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.hand_edits import new_seats, note_hand_edits
from sheetsgm.campaign.book.pull import MOST_TABLE_ROWS, Book, pull
from sheetsgm.campaign.book.record import Entry, SinceLastTurn
from sheetsgm.campaign.book.shaping import shown_columns
from sheetsgm.campaign.book.tabs.formatting import paint_nations
from sheetsgm.campaign.book.tabs.generated import GeneratedTabs
from sheetsgm.campaign.book.tabs.nations import NationTabs, remember
from sheetsgm.campaign.book.tabs.pages import draw, draw_posts
from sheetsgm.campaign.book.tabs.standings import write_standings
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.inbox import discord, skipped
from sheetsgm.campaign.outbox.composing import Outbox
from sheetsgm.campaign.outbox.errata import errata
from sheetsgm.campaign.outbox.player_sheets import refresh
from sheetsgm.campaign.pending import finish_interrupted
from sheetsgm.campaign.rehearsal import Rehearsal, rehearse
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.secret import proof
from sheetsgm.engine.dice import commitment
from sheetsgm.engine.rulings import prose_of
from sheetsgm.engine.tables import ByItself, Nation
from sheetsgm.reading.readings import AS_BEFORE
from sheetsgm.report import sheets
from sheetsgm.report.log import NationLine, TurnLog
from sheetsgm.schema.loading import address, load_dump
from sheetsgm.schema.moments import in_zone
from sheetsgm.schema.names import quoted
from sheetsgm.schema.problems import errors
from sheetsgm.schema.world import Dump, dump_row
from sheetsgm.version import __version__
from sheetsgm.workbook.store import StoreError, Unsettled

_FIGURES_SHOWN = 6  # as many as fit a terminal
_WORDINGS_KEPT = 12  # turns
_CHRONICLE_LENGTH = 60  # events for each nation, so that the record's head stays small


def sync_and_resolve(folder: Folder, *, dry_run: bool = False, yes: bool = False, turn: int | None = None) -> Result:
    book = pull(folder)
    if not dry_run and (finished := finish_interrupted(book)):
        return finished
    if turn is not None and turn != book.turn:
        book.stop_if_broken()
        why = f"Turn {turn} has been resolved" if turn < book.turn else f"Turn {turn} has not come"
        raise CampaignError(f"{why}: the game is at turn {book.turn}. Nothing was done.", turn=book.turn)
    rehearsal = rehearse(book, needs_secret=True)
    if waiting := rehearsal.waiting(yes=yes, turn_named=turn is not None):
        return _wait(rehearsal, waiting, dry_run=dry_run)
    return resolve(rehearsal, dry_run=dry_run)


def resolve(rehearsal: Rehearsal, *, dry_run: bool = False) -> Result:
    book, folder = rehearsal.book, rehearsal.book.folder
    folder.notify(f"Resolving turn {book.turn}")
    run, outbox = clock.run_id(), Outbox(book)
    log = _plan_turn(rehearsal, outbox, run)
    result = rehearsal.result(rolled=True)
    _summarise(result, log)
    result.details += skipped.this_turn(book)
    result.details, result.tables = book.glossary.shown((result.details, result.tables))
    if dry_run:
        result.headline = f"Dry run of turn {book.turn}: this is the real result, and nothing was written."
        result.details += [f"Roll: {roll.label} = {roll.result}" for roll in log.rolls]
        return result
    _commit(rehearsal, run)
    result.places = outbox.send(f"sheetsgm post --turn {book.turn}")
    pending.end(folder)
    refresh(rehearsal.sheets, NationTabs(book, book.turn + 1, _same_seats(book, log)))
    result.resolved, result.headline = True, f"Turn {book.turn} is resolved."
    if book.head.discord and not folder.is_watched:
        result.details.append("To deliver it on Discord, run `sheetsgm send`.")
    return result


def _same_seats(book: Book, log: TurnLog) -> list[NationLine]:
    """A player who has just lost their seat is sent no more."""
    players = {nation.name: nation.players for nation in book.world[Nation]}
    return [nation for nation in log.nations if nation.players == players.get(nation.name)]


def _wait(rehearsal: Rehearsal, reasons: list[str], *, dry_run: bool) -> Result:
    if not dry_run:
        rehearsal.write_questions()
        rehearsal.write_receipts()
        rehearsal.changes.commit("receipts")
    result = rehearsal.with_receipts()
    result.headline, result.waiting = f"Turn {rehearsal.book.turn} is waiting.", reasons
    return result


def _commit(rehearsal: Rehearsal, run: str) -> None:
    book = rehearsal.book
    pending.begin(book.folder, pending.Pending(book.turn, run))
    try:
        rehearsal.changes.commit(f"turn-{book.turn}", run)
    except Unsettled:
        raise
    except (StoreError, CampaignError):
        pending.end(book.folder)
        raise


def _plan_turn(rehearsal: Rehearsal, outbox: Outbox, run: str) -> TurnLog:
    """Fills the batch with everything that the turn writes."""
    book, changes, played = rehearsal.book, rehearsal.changes, rehearsal.played
    head, tabs = book.head, GeneratedTabs(book, changes.batch)
    seats_taken = new_seats(book, played.turn.world)
    note_hand_edits(book, tabs)
    following = _next_settings(rehearsal)
    after = book.dump(played.turn.world, following)
    _require_loadable(book, after)
    changes.set_state(after)
    changes.tell(f"Turn {book.turn} is resolved.")
    rehearsal.write_results()
    changes.stop_if_impossible()
    log = _log(rehearsal, following, after)
    _record(rehearsal, log, after, run)
    NationTabs(book, book.turn + 1, log.nations).write(tabs)
    paint_nations(book, played.turn.world, changes.batch, book.layouts)
    page = draw(
        f"{log.title}: {log.name}",
        "Written by sheetsgm. Editing it changes nothing.",
        book.glossary.shown([sheets.turn_tab(log)]),
    )
    tabs.put_turn(book.turn, page, draw_posts(outbox.turn(log, played.turn.world, book.rules.value)))
    tabs.keep_turns(book.turn - book.rules.value.turn_tabs_kept + 1, book.turn)
    write_standings(book, changes.batch, tabs, log)
    outbox.briefings(nation for nation in log.nations if nation.name in seats_taken)
    head.commitment = following.commitment
    recent = {turn: used for turn, used in head.wordings.items() if book.turn - _WORDINGS_KEPT < turn < book.turn}
    head.wordings = recent | ({book.turn: outbox.wordings} if outbox.wordings else {})
    book.record.save(changes.batch)
    return log


def _require_loadable(book: Book, after: Dump) -> None:
    """A state past a limit could be neither played on nor undone."""
    found = [problem.message for problem in errors(load_dump(book.game.all_tables, after, book.rules.value).problems)]
    found += [f"{tab} has over {MOST_TABLE_ROWS:,} rows." for tab, rows in after.items() if len(rows) > MOST_TABLE_ROWS]
    if found:
        cure = "Change the cell or void the order that leads to it."
        raise CampaignError(f"Nothing was written: after this turn, {found[0]} {cure}", turn=book.turn)


def _next_settings(rehearsal: Rehearsal) -> GameTab:
    book, following = rehearsal.book, rehearsal.book.settings.value.model_copy()
    assert rehearsal.secret is not None
    following.turn += 1
    following.commitment = commitment(book.seed(rehearsal.secret, following.turn))
    following.public_value, following.winner = "", rehearsal.played.turn.winner or ""
    following.deadline = _next_deadline(book)
    return following


def _next_deadline(book: Book) -> datetime | None:
    """Where a watcher may act on it, it is the next that leaves the players some time."""
    rules, deadline = book.rules.value, book.settings.value.deadline
    if not deadline or not (period := timedelta(rules.days_between_deadlines)):
        return None
    is_acted_on = book.folder.is_watched or rules.resolve_by_itself is not ByItself.NEVER
    soonest = clock.now() + min(timedelta(days=1), period / 2)
    passed = max(0, (soonest - in_zone(deadline, rules.zone)) // period) if is_acted_on else 0
    return deadline + period * (passed + 1)


def _log(rehearsal: Rehearsal, following: GameTab, after: Dump) -> TurnLog:
    book, inputs, carried = rehearsal.book, rehearsal.inputs, rehearsal.book.head.carried
    log = TurnLog.of(rehearsal.played, book.title, is_first=book.is_before_its_first_turn)
    log.events[:0], log.rolls[:0], log.edits = carried.events, carried.rolls, carried.edits
    log.prose, log.seed, log.public_value = prose_of(inputs.rulings), inputs.seed, inputs.public_value
    log.next_commitment, log.deadline = following.commitment, book.show_deadline(following.deadline)
    log.formulas = [(address(f.tab, f.cell), f.text) for f in rehearsal.changes.replaced_formulas()]
    log.notices = list(dict.fromkeys([*hand_edits.announcements(book, log), *carried.notices, *_overrides(log)]))
    log.set_up = list(hand_edits.changed_rules(book, log)) if book.is_before_its_first_turn else []
    log.worn = [wording for turn, used in sorted(book.head.wordings.items()) if turn < log.turn for wording in used]
    log.errata = errata(book, log, after)
    return log


def _overrides(log: TurnLog) -> Iterator[str]:
    for roll in (roll for roll in log.rolls if roll.overrode is not None):
        deed = f"added {roll.added} to" if roll.added > 0 else f"took {-roll.added} from" if roll.added else "overrode"
        told = f'The GM {deed} the roll "{roll.label}": {roll.result} in place of {roll.overrode}.'
        yield "The GM overrode a roll." if log.secrecy else told  # its label says what it decided


def _record(rehearsal: Rehearsal, log: TurnLog, after: Dump, run: str) -> None:
    book, head, inputs = rehearsal.book, rehearsal.book.head, rehearsal.inputs
    repeating = {entry.nation for entry in rehearsal.played.queue.entries if AS_BEFORE in entry.notes}
    entry = Entry(
        version=__version__,
        resolved=clock.now(),
        log=log,
        before=book.dump(),
        after=after,
        orders=[dump_row(row) for row in inputs.orders],
        rulings=[dump_row(row) for row in inputs.rulings],
        rerolls=head.rerolls.get(book.turn, 0),
        last_resolved=head.last_resolved,
        formulas=rehearsal.changes.replaced_formulas(),
        previous={nation: list(inputs.previous[nation]) for nation in sorted(repeating)},
        carried=head.carried,
    )
    book.record.append(entry)
    head.last_run, head.last_resolved, head.last_seen, head.carried = run, entry.resolved, after, SinceLastTurn()
    head.secret_proof = proof(rehearsal.secret or "")
    head.shown_columns = shown_columns(book.game)
    head.undone.pop(book.turn, None)
    discord.note_as_played(rehearsal.inbox)
    remember(book, log)
    for nation in log.nations:
        told = [*head.chronicle.get(nation.name, ()), *((log.turn, text) for text in sheets.history(log, nation.name))]
        head.chronicle[nation.name] = told[-_CHRONICLE_LENGTH:]


def _summarise(result: Result, log: TurnLog) -> None:
    result.winner = log.winner
    result.details = [event.text for event in log.events if event.concerns and event.audience.everyone]
    refused = (order for order in log.orders if order.status in ("refused", "unreadable"))
    result.details += [f"{o.nation}'s order {quoted(o.own_wording)} was {o.status}: {o.result}" for o in refused]
    ranked = sorted(
        [n for n in log.nations if n.players] or log.nations,
        key=lambda nation: [-ledger.after for ledger in nation.ledgers],
    )
    result.tables = [
        [{"Nation": n.name} | {ledger.figure: ledger.brief for ledger in n.ledgers[:_FIGURES_SHOWN]} for n in ranked]
    ]
