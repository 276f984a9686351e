"""The verify command: replay every recorded turn under the rules of its time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sheetsgm.campaign import defaults
from sheetsgm.campaign.book import hand_edits, queued
from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.book.record import TAB, Entry
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.results import Result
from sheetsgm.engine.dice import commitment
from sheetsgm.engine.game import Game
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.report.log import OrderLine
from sheetsgm.schema.diff import Cells, diff
from sheetsgm.schema.loading import decode_row, raw_rows
from sheetsgm.schema.names import counted, quoted
from sheetsgm.schema.problems import Problem, errors, warning
from sheetsgm.schema.values import show
from sheetsgm.schema.world import R
from sheetsgm.version import __version__


def verify(folder: Folder) -> Result:
    book = pull(folder, whole_record=True)
    if not book.record.exists:
        raise CampaignError(f"There is nothing to verify: the hidden {TAB} tab is gone. backups/ may have it.")
    links = [link for link in book.head.turns if link.turn]
    result, matched = Result(book.turn), 0
    for link in book.head.turns:
        entry, cell = book.record.entry(link), f"{TAB}!B{link.row + 1}"
        if not link.turn:
            continue
        seed = entry.log.seed or ""
        difference = next(_differences(book.game, entry, seed), None)
        if difference and entry.version == __version__:
            problem = Problem(cell, f"turn {link.turn}: {difference}")
            raise CampaignError(f"Turn {link.turn} does not replay as it was recorded.", [problem], book.turn)
        if difference:
            cause = f"sheetsgm {entry.version} resolved it, and {__version__} may have corrected a rule since."
            result.problems.append(warning(cell, f"turn {link.turn}: {difference} {cause}"))
        matched += not difference
        result.problems += _remarks(book, entry, seed)
    result.headline = f"{matched} of {counted(len(links), 'turn')} replayed exactly as recorded."
    if not errors(book.problems):
        edits = [*book.head.carried.edits, *hand_edits.hand_edits(book)]
        result.details = [f"Hand edit since the last turn: {edit.change}" for edit in edits]
    return result


def _decoded(model: type[R], rows: list[Cells]) -> list[R]:
    return [decode_row(model, row, []) for row in raw_rows(model.tab, rows)]


def _differences(game: Game[Any], entry: Entry, seed: str) -> Iterator[str]:
    (settings,) = _decoded(GameTab, entry.before[GameTab.tab])
    game, world, rules = defaults.restored(game, entry.before, settings.turn)
    orders, rulings = _decoded(OrderRow, entry.orders), _decoded(RulingRow, entry.rulings)
    timing = settings.deadline, entry.last_resolved
    inputs = Inputs(settings.turn, world, rules, seed, orders, rulings, settings.public_value, *timing)
    played = play(game, replace(inputs, previous=entry.previous))
    if not played.finished:
        yield "the replay stops at a ruling."
    recorded = {roll.label: roll.result for roll in entry.log.rolls}
    for label, roll in played.turn.dice.rolls.items():
        if recorded.get(label, roll.result) != roll.result:
            yield f"the roll {quoted(label)} is recorded as {recorded[label]}, and replays as {roll.result}."
    for change in diff(game.all_tables, entry.after, played.turn.world.dump()):
        values = f"is recorded as {show(change.old)}, and replays as {show(change.new)}."
        yield f"{change.header or 'the row'} of {change.key} in {change.tab} {values}"
    replayed = [OrderLine.of(played, queued_order) for queued_order in played.queue.entries]
    for was, now in zip(entry.log.orders, replayed, strict=False):
        # Another version may word the same order differently.
        if was.reason != now.reason or (was.reading != now.reading and entry.version == __version__):
            results = f"is recorded as {quoted(was.result)}, and replays as {quoted(now.result)}."
            yield f"{was.nation}'s order {quoted(was.own_wording)} {results}"
    if len(replayed) != len(entry.log.orders):
        yield f"{counted(len(entry.log.orders), 'order')} are recorded, and the replay finds {len(replayed)}."


def _remarks(book: Book, entry: Entry, seed: str) -> Iterator[Problem]:
    turn = entry.log.turn
    if commitment(seed) != entry.before[GameTab.tab][0]["Dice commitment"]:
        yield warning(
            None, f"Turn {turn}'s seed is not the one committed to: the turn number or the secret was changed."
        )
    played = {str(row["Order"]) for row in entry.orders}
    for row, number in queued.with_turns(book, OrderRow):
        if number == turn and (text := decode_row(OrderRow, row, []).text) and text not in played:
            yield warning(
                row.cell("Order"), f"{quoted(text)} is not among the orders that turn {turn} was played with."
            )
