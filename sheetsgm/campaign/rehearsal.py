"""A turn played in memory. `check`, `sync` and a real run all start here, so they cannot disagree."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sheetsgm.campaign import secret
from sheetsgm.campaign.book import queued
from sheetsgm.campaign.book.changes import Changes
from sheetsgm.campaign.book.player_sheets import PlayerSheets
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.errors import CampaignError, rules_on_trial
from sheetsgm.campaign.inbox import skipped
from sheetsgm.campaign.inbox.collecting import collect
from sheetsgm.campaign.inbox.queueing import NO_ORDER, Inbox
from sheetsgm.campaign.results import OrderResult, Result
from sheetsgm.engine.play import Inputs, Played, play
from sheetsgm.engine.queue import Entry
from sheetsgm.engine.tables import OrderRow, RulingRow, StandingOrder
from sheetsgm.engine.turn import Question
from sheetsgm.report.receipts import BLANK_FORM, ignored, receipts, verdict
from sheetsgm.schema.loading import RawRow
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.problems import Problem, warning
from sheetsgm.schema.rows import fields
from sheetsgm.schema.world import dump_row
from sheetsgm.workbook.grid import CELL_LENGTH, split_text

MOST_ORDERS_A_TURN = 10_000
_CONTINUED = " (The nation's tab has the rest.)"


@dataclass
class Rehearsal:
    book: Book
    changes: Changes
    secret: str | None  # None if it is missing or wrong, and the dice were stand-ins
    inputs: Inputs
    played: Played
    order_rows: list[RawRow]
    ruling_rows: list[RawRow]
    sheets: PlayerSheets
    inbox: Inbox

    def waiting(self, *, yes: bool = False, turn_named: bool = False) -> list[str]:
        played, reasons = self.played, []
        if questions := played.turn.open_questions:
            reasons.append(
                f"{counted(len(questions), 'question needs', 'questions need')} an answer in the Rulings tab."
            )
        if not turn_named and all(entry.submission is None for entry in played.queue.entries):
            turn = self.book.turn
            return [*reasons, f"Nobody has sent orders for turn {turn}. To play it empty, add --yes --turn {turn}."]
        if played.missing and not yes:
            reasons.append(f"No orders have come from {listed(played.missing)}. To go ahead without them, add --yes.")
        if self.inbox.unreached and not yes:
            reasons.append(
                f"Orders could not be collected from {listed(self.inbox.unreached)}. To go ahead, add --yes."
            )
        if played.queue.unreadable and not yes:
            cells = listed(dict.fromkeys(map(self.cell, played.queue.unreadable)))
            reasons.append(f'Unreadable orders are in {cells}. Reword them under "Read as", or add --yes to skip them.')
        return reasons

    def cell(self, entry: Entry) -> str:
        if entry.submission:
            return self.order_rows[entry.submission.rows[0]].cell("Order")
        row = self.book.loaded.origins.get((StandingOrder.tab, (entry.nation, entry.text)))
        return row.cell("Order") if row else StandingOrder.tab

    def result(self, *, rolled: bool) -> Result:
        played, orders = self.played, []
        for entry in played.queue.entries:
            judged = verdict(played, entry)
            outcome = str(played.outcome(entry)) if rolled else None
            words = {"text": entry.text, "reading": judged.reading, "reason": judged.reason, "result": outcome}
            shown: dict[str, Any] = {name: self.book.glossary.shown(text) for name, text in words.items()}
            orders.append(OrderResult(cell=self.cell(entry), nation=entry.nation, status=judged.status, **shown))
        questions = [{"nation": question.nation, "question": question.text} for question in played.turn.open_questions]
        return Result(
            self.book.turn, problems=self.book.problems, missing=played.missing, orders=orders, questions=questions
        )

    def with_receipts(self) -> Result:
        result = self.result(rolled=False)
        result.details = list(skipped.this_turn(self.book))
        result.receipts = self.book.glossary.shown(list(receipts(self.played).values()))
        return result

    def write_receipts(self) -> None:
        def judged(entry: Entry) -> tuple[str, str]:
            found = verdict(self.played, entry)
            return found.status, " ".join(filter(None, (found.reading and f"Read as: {found.reading}.", found.remarks)))

        self._annotate(judged, with_prose=True)

    def write_results(self) -> None:
        def settled(entry: Entry) -> tuple[str, str]:
            outcome = self.played.outcome(entry)
            reading = f"{entry.order}:" if entry.order and str(entry.order) != entry.text.rstrip(".") else ""
            return outcome.status.value, " ".join(filter(None, (reading, str(outcome), *entry.notes)))

        self._annotate(settled, with_prose=False)
        held = {index for submission in self.played.queue.held for index in submission.rows}
        for index, row in enumerate(self.order_rows):
            self.changes.writer(OrderRow).set(row, "Turn", self.book.turn + (index in held))
        for row in self.ruling_rows:
            self.changes.writer(RulingRow).set(row, "Turn", self.book.turn)

    def write_questions(self) -> None:
        listed_already = {Question(row.nation, row.question).key for row in self.inputs.rulings}
        for question in self.played.turn.open_questions:
            if question.key not in listed_already:
                row = RulingRow(turn=self.book.turn, nation=question.nation, question=question.text)
                self.changes.writer(RulingRow).append(dump_row(row))

    def _annotate(self, describe: Callable[[Entry], tuple[str, str]], *, with_prose: bool) -> None:
        writer, by_row = self.changes.writer(OrderRow), defaultdict(list)
        for entry in self.played.queue.entries:
            if entry.submission:
                by_row[entry.submission.rows[0]].append(entry)
        for index, entries in by_row.items():
            statuses, lines = zip(*map(describe, entries), strict=True)
            numbered = [f"{number}: {line}" for number, line in enumerate(lines, 1)] if len(lines) > 1 else list(lines)
            asides = ignored(self.played, entries[0].nation, entries[0].submission) if with_prose else []
            first, *more = split_text(
                self.book.glossary.shown("\n".join(numbered + asides)), CELL_LENGTH - len(_CONTINUED)
            )
            for row in entries[0].submission.rows if entries[0].submission else ():
                writer.set(self.order_rows[row], "Status", ", ".join(dict.fromkeys(statuses)))
            writer.set(self.order_rows[index], "Result", first + _CONTINUED if more else first)
        for submission in self.played.queue.talk:
            writer.set(self.order_rows[submission.rows[0]], "Status", NO_ORDER)
        for submission in self.played.queue.blank_forms:
            writer.set(self.order_rows[submission.rows[0]], "Result", BLANK_FORM)
        for submission in self.played.queue.held:
            writer.set(self.order_rows[submission.rows[0]], "Status", "held")
            writer.set(
                self.order_rows[submission.rows[0]], "Result", "Sent after the deadline, and held for next turn."
            )


def rehearse(book: Book, *, needs_secret: bool, stand_in_dice: bool = False, glancing: bool = False) -> Rehearsal:
    changes, sheets = Changes(book), PlayerSheets(book)
    book.problems += sheets.refusals()
    orders, rulings = queued.this_turn(book, OrderRow), queued.this_turn(book, RulingRow)
    book.stop_if_broken()
    settings = book.settings.value
    if settings.winner:
        cure = f"`sheetsgm post` renders the final post. To play on, clear {book.settings.cell('Winner')}."
        raise CampaignError(f"The game is over: {settings.winner} won. {cure}", turn=book.turn)
    text = None if stand_in_dice else _secret(book, needed=needs_secret)
    sheets.open(glancing=glancing)
    orders |= collect(inbox := Inbox(changes, orders), sheets)
    inputs = Inputs(
        book.turn,
        book.world,
        book.rules.value,
        book.seed(text or secret.generate(), book.turn),
        list(orders.values()),
        list(rulings.values()),
        settings.public_value,
        settings.deadline,
        book.head.last_resolved,
        previous=book.head.last_orders(),
    )
    with rules_on_trial(book.turn):
        played = play(book.game, inputs)
    _require_few_enough_orders(book, played, list(orders))
    where = {id(ruling): row for row, ruling in rulings.items()}
    for flaw in played.flaws:
        cell = where[id(flaw.row)].cell(fields(RulingRow)[flaw.field].header)
        book.problems.append(Problem(cell, flaw.message, flaw.level))
    book.stop_if_broken()
    rehearsal = Rehearsal(book, changes, text, inputs, played, list(orders), list(rulings), sheets, inbox)
    _warn_of_late_orders(rehearsal)
    return rehearsal


def _require_few_enough_orders(book: Book, played: Played, rows: list[RawRow]) -> None:
    entries = played.queue.entries
    if len(entries) > MOST_ORDERS_A_TURN:
        counts = Counter(entry.submission.rows[0] for entry in entries if entry.submission)
        longest = next((rows[index].cell("Order") for index, _ in counts.most_common(1)), OrderRow.tab)
        message = f"a turn can have {MOST_ORDERS_A_TURN:,} orders, and this one has {len(entries):,}."
        book.problems.append(Problem(longest, f'{message} This cell has the most: type "void" under Read as.'))
        book.stop_if_broken()


def _secret(book: Book, *, needed: bool) -> str | None:
    try:
        return book.secret()
    except CampaignError as error:
        if needed:
            raise CampaignError(str(error), book.problems, book.turn) from None
        book.problems.append(warning(None, f"{error} Until then you cannot roll dice."))
        return None


def _warn_of_late_orders(rehearsal: Rehearsal) -> None:
    queue = rehearsal.played.queue
    for submission in dict.fromkeys([*(entry.submission for entry in queue.entries if entry.submission), *queue.held]):
        for note in submission.notes if not submission.is_void else ():
            held = " It is held for the next turn." if submission.held else ""
            rehearsal.book.problems.append(warning(rehearsal.order_rows[submission.rows[0]].cell("Sent"), note + held))
