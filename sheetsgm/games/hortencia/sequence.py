"""The sequence of play: posts in the order sent, then sieges, income, upkeep, order and happiness, and timers."""

from functools import partial
from itertools import groupby

from sheetsgm.kit import EVERYONE, Purse, Turn
from . import deeds, economy, exploring, figures, policies, review, tokens, unrest, war
from .acting import ActingNation
from .board import roster
from .effects import Word
from .events import Posted, obituary
from .live_board import LiveBoard
from .outcomes import Failed
from .rules import Rules
from .tables import Power


def resolve(turn: Turn[Rules]) -> None:
    playing = [power for power in turn.world[Power] if figures.in_play(turn.world, power.name)]
    turn.judge(partial(review.review, turn.world, turn.rules))
    review.open_turn(board := LiveBoard(turn))
    _carry_out_posts(board, playing)
    war.tighten_sieges(board)
    for power in playing:
        _close_books(board, power.name)
    for power in playing:
        unrest.hear_the_people(board, power)
        policies.run_timers(board, power)
    exploring.run_timers(board)
    board.save()
    for power in playing:
        if not figures.in_play(turn.world, power.name):
            board.announce(obituary(power.name), power.name)


def _carry_out_posts(board: LiveBoard, playing: list[Power]) -> None:
    turn = board.turn
    actions = {power.name: Purse(economy.paid_actions(power, turn.rules)) for power in playing}
    acting = {nation: ActingNation(board, nation, own, foreseeing=False) for nation, own in actions.items()}
    for given in turn.open_orders():
        with board.carrying_out(given):
            outcome = review.carry_out(acting[given.nation], given.order)
        was_overtaken = outcome.is_refusal  # it was legal when it was written
        turn.settle(given, Failed.OVERTAKEN(why=outcome) if was_overtaken else outcome)
    for nation, post in groupby(board.deeds, key=lambda deed: deed.nation):
        done = deeds.merged(post)
        turn.tell(EVERYONE, Posted(nation, deeds.account(done), deeds.summary(done)))


def _close_books(board: LiveBoard, nation: str) -> None:
    board.resources(nation).earn(economy.income(board, nation).amount, "income")
    tokens.collect(board, nation)
    board.resources(nation).pay(economy.upkeep(board, nation), "upkeep")
    board.dismiss_unpaid(nation)
    if alone := review.unescorted(board, nation):
        board.remove(alone, "disbanded")
        board.announce(f"{roster(alone)} of {nation} disbanded, with none but mercenaries beside them.", nation)
        board.take_stock(*sorted({unit.hex for unit in alone}))
    for name, text in dict.fromkeys((c.name, c.effect.subject) for c in economy.having(board, nation, Word.GM)):
        board.remind(f"{nation}, {name}: {text}")
