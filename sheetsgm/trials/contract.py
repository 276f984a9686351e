"""What every game has to do, tried with its own sample and bot. Each check yields what it finds wrong."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from sheetsgm.campaign import defaults
from sheetsgm.engine import seats
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.game import Game
from sheetsgm.engine.outcomes import Outcome, Status
from sheetsgm.engine.play import Inputs, Played, play, set_up
from sheetsgm.engine.queue import reader
from sheetsgm.engine.tables import Nation, OrderRow
from sheetsgm.engine.turn import Given
from sheetsgm.report.order_forms import form_parts
from sheetsgm.schema.loading import load_dump
from sheetsgm.trials.bot_games import Round, in_writing

_OTHER_DICE = 12


class Playthrough:
    def __init__(self, game: Game[Any], turns: int = 30) -> None:
        self.game, self.rules, self._turns = game, defaults.rules_of(game).value, turns

    @cached_property
    def rounds(self) -> list[Round]:
        world = defaults.starting_world(self.game, self.rules, sample=True).world
        world = set_up(self.game, 1, world, self.rules, Dice("set-up")).world
        return list(in_writing(self.game, world, self.rules, self._turns))


def imbalances(game: Game[Any], played: Played) -> Iterator[str]:
    booked, start, end = played.turn.booked(), played.set_up, played.turn
    for nation in (row.name for row in end.world[Nation]):
        before = game.figures(start.world, start.rules, nation) if nation in start.world[Nation] else {}
        for figure, closing in game.figures(end.world, end.rules, nation).items():
            if before.get(figure, 0) + (change := booked.pop((nation, figure), 0)) != closing:
                yield f"{figure} of {nation}: {before.get(figure, 0)} {change:+} is not {closing}"
    yield from (f"{figure} of {nation} is booked, but is not a figure" for nation, figure in booked)


def _summary(played: Played) -> object:
    outcomes = Counter((entry.nation, str(entry.order), str(played.outcome(entry))) for entry in played.queue.entries)
    return played.turn.world.dump(), outcomes, Counter(str(event) for _, event in played.turn.events)


def _invalid(run: Playthrough, played: Played) -> list[str]:
    loaded = load_dump(run.game.all_tables, played.turn.world.dump(), run.rules)
    loaded.world.turn = played.turn.world.turn
    return [*map(str, loaded.problems), *(flaw.message for flaw in run.game.flaws(loaded.world, run.rules))]


def the_state_stays_valid(run: Playthrough) -> Iterator[str]:
    for one in run.rounds:
        yield from (f"turn {one.inputs.number} waits for: {q.text}" for q in one.played.turn.open_questions)
        yield from (f"after turn {one.inputs.number}: {flaw}" for flaw in _invalid(run, one.played))
    if run.rounds[-1].played.turn.world.dump() == run.rounds[0].inputs.world.dump():
        yield "nothing ever changes"


def the_bots_orders_read_back_and_are_legal(run: Playthrough) -> Iterator[str]:
    for one in run.rounds:
        entries = one.played.queue.entries
        if [(entry.nation, entry.order) for entry in entries] != one.orders:
            unread = [order for pair in one.orders if (order := pair[1]) not in [entry.order for entry in entries]]
            yield f"in turn {one.inputs.number}, these do not read as themselves: {'; '.join(map(str, unread))}"
        for entry in entries:
            if (outcome := one.played.outcome(entry)).status in (Status.REFUSED, Status.UNREADABLE):
                yield f'in turn {one.inputs.number}, "{entry.text}" is {outcome.status}: {outcome}'


def the_ledgers_balance(run: Playthrough) -> Iterator[str]:
    for one in run.rounds:
        yield from (f"in turn {one.inputs.number}, {what}" for what in imbalances(run.game, one.played))


def the_same_input_gives_the_same_result_in_any_row_order(run: Playthrough) -> Iterator[str]:
    chance, loose = random.Random(1), {model.tab for model in run.game.all_tables if not model.ordered}
    for one in run.rounds[::5]:
        dump = {
            t: chance.sample(rows, len(rows)) if t in loose else rows for t, rows in one.inputs.world.dump().items()
        }
        places = {nation.name: chance.random() for nation in one.inputs.world[Nation]}
        orders = sorted(one.inputs.orders, key=lambda row: places[row.nation])  # their times keep them in sequence
        shuffled = replace(one.inputs, world=load_dump(run.game.all_tables, dump, run.rules).world, orders=orders)
        if _summary(play(run.game, shuffled)) != _summary(one.played):
            yield f"turn {one.inputs.number} comes out differently the second time"


def every_order_is_settled_as_its_receipt_said(run: Playthrough) -> Iterator[str]:
    """With each order given twice, and others that were meant for another nation or turn."""
    chance, texts = random.Random(2), [row.text for one in run.rounds for row in one.inputs.orders]
    for one in run.rounds[::6]:
        nations = [nation.name for nation in one.inputs.world[Nation] if nation.players]
        strays = [OrderRow(nation=chance.choice(nations), text=text) for text in chance.choices(texts, k=40)]
        rows = [*one.inputs.orders, *one.inputs.orders, *strays]
        played = play(run.game, replace(one.inputs, orders=chance.sample(rows, len(rows))))
        if len(played.queue.entries) != len(rows):
            yield f"in turn {one.inputs.number}, {len(rows)} orders got {len(played.queue.entries)} results"
        for given in (given for review in played.reviews.values() for given in review.refusals):
            if played.turn.outcomes[given].status is not Status.REFUSED:
                yield f'the receipt refuses "{given.order}", and the turn does not'
        problems = load_dump(run.game.all_tables, played.turn.world.dump(), run.rules).problems
        yield from (f"after illegal orders: {problem}" for problem in problems)


def the_receipt_foresees_what_a_nation_can_know(run: Playthrough) -> Iterator[str]:
    """With its orders given twice, mixed with those that it gave in other turns."""
    chance, rows = random.Random(3), [row for one in run.rounds for row in one.inputs.orders]
    for one in run.rounds[::6]:
        nations = sorted({row.nation for row in one.inputs.orders})
        for nation in chance.sample(nations, min(3, len(nations))):
            texts = [row.text for row in one.inputs.orders if row.nation == nation] * 2
            texts += chance.choices([row.text for row in rows if row.nation == nation], k=12)
            yield from unforeseen(run.game, one.inputs, nation, chance.sample(texts, len(texts)))


def unforeseen(game: Game[Any], inputs: Inputs, nation: str, texts: Sequence[str]) -> Iterator[str]:
    """Orders that the receipt accepts and the turn refuses, though nobody else gives any, and whatever the dice."""
    alone = replace(inputs, orders=[OrderRow(nation=nation, text=text) for text in texts])
    always: dict[int, str] | None = None
    for attempt in range(_OTHER_DICE):
        played = play(game, replace(alone, seed=f"{inputs.seed} {attempt}"))
        foreseen, found = played.reviews[nation].refusals if nation in played.reviews else {}, {}
        for place, entry in enumerate(played.queue.entries):
            if not entry.given or entry.nation != nation or entry.given in foreseen:
                continue
            outcome = played.turn.outcomes.get(entry.given)
            if outcome and isinstance(cause := outcome.facts.get("why"), Outcome):
                outcome = cause  # a game may put a late refusal down to events, but nobody else has acted
            if outcome is None or outcome.status is Status.FAILED or outcome.reason in game.surprises:
                break  # the orders after it counted on its success
            if outcome.status is Status.REFUSED:
                found[place] = (
                    f'in turn {inputs.number}, the receipt accepts "{entry.order}", which is refused: {outcome}'
                )
        always = found if always is None else {place: what for place, what in always.items() if place in found}
        if not always:
            return
    yield from (always or {}).values()


def the_order_forms_examples_read_back_and_are_legal(run: Playthrough) -> Iterator[str]:
    """Each by itself, or else after those above it in its part of the form."""
    game, rules = run.game, run.rules
    for one in run.rounds[:3] + run.rounds[3::5] if game.order_form else ():
        world = one.played.set_up.world
        for nation in (row.name for row in seats.played(game, world)):
            listener = reader(game, world, rules, nation)
            for part in form_parts(game, world, rules, nation)[:-1]:
                given = [Given(nation, example.order) for example in part.examples]
                for place, order in enumerate(given):
                    where = f'in turn {one.inputs.number}, "{order.order}" on the form of {nation}'
                    if [reading.order for reading in listener.read([str(order.order)])[0].readings] != [order.order]:
                        yield f"{where} does not read as itself"
                    tries = (game.review(world, rules, nation, orders) for orders in ([order], given[: place + 1]))
                    if all(why := [review.refusals.get(order) for review in tries]):
                        yield f"{where} is refused: {why[0]}"


CHECKS: tuple[Callable[[Playthrough], Iterator[str]], ...] = (
    the_state_stays_valid,
    the_bots_orders_read_back_and_are_legal,
    the_ledgers_balance,
    the_same_input_gives_the_same_result_in_any_row_order,
    every_order_is_settled_as_its_receipt_said,
    the_order_forms_examples_read_back_and_are_legal,
)
