"""One turn from start to finish. No I/O, no clock, and no chance but the seed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from sheetsgm.engine import seats
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import EVERYONE, Audience, Won, only
from sheetsgm.engine.game import Game
from sheetsgm.engine.outcomes import Done, Outcome, Refused, Unreadable
from sheetsgm.engine.queue import Entry, Queue, read_queue, reader
from sheetsgm.engine.rulings import Rulings
from sheetsgm.engine.submissions import gather
from sheetsgm.engine.tables import HouseRules, Nation, OrderRow, RulingRow, StandingOrder
from sheetsgm.engine.turn import AwaitingAnswers, Given, Question, Review, Turn
from sheetsgm.reading.orders import CancelRepeat, FreeForm, Pass, Repeat
from sheetsgm.schema.rows import Flaw
from sheetsgm.schema.world import World

_LONGEST_QUESTION = 5000


@dataclass(frozen=True)
class Inputs:
    number: int
    world: World
    rules: HouseRules
    seed: str
    orders: Sequence[OrderRow] = ()
    rulings: Sequence[RulingRow] = ()
    public_value: str = ""
    deadline: datetime | None = None
    last_resolved: datetime | None = None
    dice: type[Dice] = Dice  # rule cases script theirs
    previous: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each nation's orders of the turn before


@dataclass
class Played:
    game: Game[Any]
    set_up: Turn[Any]  # its world is the one that the orders were judged against
    turn: Turn[Any]
    as_read: Queue
    queue: Queue
    missing: list[str]
    audiences: dict[Entry, Audience] = field(default_factory=dict)  # where not everyone may see an order
    flaws: list[Flaw] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return not self.turn.open_questions and all(flaw.level != "error" for flaw in self.flaws)

    @cached_property
    def reviews(self) -> dict[str, Review]:
        world, by_nation = self.set_up.world, defaultdict(list)
        for given in self.turn.orders:
            by_nation[given.nation].append(given)
        names = (
            n.name for n in world[Nation] if (n.players or n.name in by_nation) and self.game.in_play(world, n.name)
        )
        return {name: self.game.review(world, self.turn.rules, name, by_nation[name]) for name in names}

    def outcome(self, entry: Entry) -> Outcome:
        outcome = self.turn.outcomes[entry.given] if entry.given else entry.outcome
        assert outcome is not None
        return outcome


def set_up(game: Game[Any], number: int, world: World, rules: HouseRules, dice: Dice) -> Turn[Any]:
    turn = Turn(number, world.copy(), rules, dice)
    turn.world.turn = number
    game.set_up(turn)
    seats.number_the_waiting_list(turn.world)
    return turn


def play(game: Game[Any], inputs: Inputs, like: Played | None = None) -> Played:
    """`like` is the same turn on other dice. What came before its first roll is not worked out again."""
    like = like if like and not like.set_up.dice.rolls else None
    try:
        return _play(game, inputs, like, is_capped=False)
    except (LookupError, ValueError):
        if not Rulings.sort_out(inputs.rulings, inputs.world).bonuses:
            raise
    # The GM has added to a roll that looks something up, and there is nothing beyond its highest.
    return _play(game, inputs, like, is_capped=True)


def _play(game: Game[Any], inputs: Inputs, like: Played | None, *, is_capped: bool) -> Played:
    rules, rulings = inputs.rules, Rulings.sort_out(inputs.rulings, inputs.world)

    def new_dice(public_value: str) -> Dice:
        dice = inputs.dice(inputs.seed, public_value, rulings.forced_rolls, rulings.bonuses)
        dice.is_capped = is_capped
        return dice

    # Set-up ignores the public value, so that it comes out the same whether or not `sync` ran first.
    start = like.set_up if like else set_up(game, inputs.number, inputs.world, rules, new_dice(""))
    as_read = like.as_read if like else _read(game, inputs, start.world)
    queue = as_read.copy()
    dice = new_dice(inputs.public_value)
    dice.rolls |= start.dice.rolls
    turn = Turn(inputs.number, start.world.copy(), rules, dice, answers=rulings.answers)
    turn.foregone = like.turn.foregone if like else {}
    played = Played(game, start, turn, as_read, queue, seats.missing(game, start.world, queue))
    for entry in queue.entries:
        _admit(game, played, entry, rulings)
    for entry, twin in zip(queue.entries, like.queue.entries, strict=True) if like else ():
        entry.given = twin.given  # which is how its reviews know the order
    turn.orders = [entry.given for entry in queue.entries if entry.given]
    try:
        game.resolve(turn)
        assert len(turn.outcomes) == len(turn.orders), f"{game.id} left an order unsettled"
        played.audiences |= {entry: EVERYONE for entry in queue.entries if entry.given in turn.shown}
        winner = turn.winner
        rulings.apply(game, turn)
        turn.wait_for_answers()
        if not rulings.flaws:
            if turn.winner and turn.winner != winner and not game.rule_tabs:  # by a ruling, so the rules seek no other
                turn.tell(EVERYONE, Won(turn.winner))
            else:
                game.conclude(turn)
            seats.count_missed_turns(game, turn, queue.senders, played.missing)
        played.flaws += rulings.unused_overrides(dice)
        turn.world.turn += 1
    except AwaitingAnswers:
        pass
    rulings.note_objections(turn)
    asked = {question.key for question in turn.open_questions}
    idle = (row for row in rulings.undecided if Question(row.nation, row.question).key not in asked)
    played.flaws += [*rulings.flaws, *(Flaw(row, "answer", "this has no answer, so it has no effect.") for row in idle)]
    return played


def _read(game: Game[Any], inputs: Inputs, world: World) -> Queue:
    submissions = gather(inputs.orders, inputs.rules, inputs.deadline, inputs.last_resolved)
    return read_queue(game, world, inputs.rules, submissions, inputs.previous)


def _admit(game: Game[Any], played: Played, entry: Entry, rulings: Rulings) -> None:
    """Settles the orders that every game has, and passes the others on to the game."""
    turn, order = played.turn, entry.order
    played.audiences[entry] = only(entry.nation) if game.has_secrets else EVERYONE
    if entry.outcome or order is None:
        return
    if isinstance(order, Pass):
        entry.outcome = Done.PASSED()
    elif isinstance(order, CancelRepeat):
        entry.outcome = _cancel(game, played, entry.nation, order)
    elif not game.in_play(turn.world, entry.nation):
        entry.outcome = Refused.OUT(nation=entry.nation)
    elif isinstance(order, FreeForm) and len(order.text) > _LONGEST_QUESTION:
        entry.outcome = Unreadable.UNCLEAR(why=f"It is longer than {_LONGEST_QUESTION:,} characters. Shorten it.")
    elif isinstance(order, FreeForm):
        answer = turn.ask(question := Question(entry.nation, order.text))
        audience = played.audiences[entry] if answer is None else rulings.audience(game, question)
        entry.outcome = (
            Done.RULED(answer=answer) if answer and audience.includes(entry.nation) else Done.RULED_PRIVATELY()
        )
        if not audience.everyone:
            played.audiences[entry] = only(entry.nation)
    else:
        if isinstance(order, Repeat):
            _remember(turn.world, entry.nation, order.words or str(order.order))
            order = order.order
        entry.given = Given(entry.nation, order, entry.submission.sent if entry.submission else None)


def _remember(world: World, nation: str, text: str) -> None:
    if (nation, text) not in world[StandingOrder]:
        place = 1 + max((row.place for row in world[StandingOrder] if row.nation == nation), default=0)
        world[StandingOrder].add(StandingOrder(nation=nation, text=text, place=place))


def _cancel(game: Game[Any], played: Played, nation: str, order: CancelRepeat) -> Outcome:
    start, standing = played.set_up, played.turn.world[StandingOrder]
    rows = [row for row in start.world[StandingOrder] if row.nation == nation and row.key in standing]
    if order.order:
        messages = reader(game, start.world, start.rules, nation).read([row.text for row in rows])
        meant = (order.order, Repeat(order.order))
        rows = [row for row, m in zip(rows, messages, strict=True) if any(r.order in meant for r in m.readings)]
    for row in rows:
        standing.remove(row.key)
    return Done.CANCELLED(orders="; ".join(row.text for row in rows)) if rows else Refused.NOTHING_TO_CANCEL()
