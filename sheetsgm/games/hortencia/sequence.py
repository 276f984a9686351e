"""The sequence of play: posts in the order sent, then sieges, income, upkeep, order and happiness, and timers."""

from collections import defaultdict
from itertools import groupby

from sheetsgm.engine.events import EVERYONE
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.turn import Given, Turn
from sheetsgm.games.hortencia import economy, exploring, policies, posts, tokens, unrest, war
from sheetsgm.games.hortencia.board import roster
from sheetsgm.games.hortencia.council import Council
from sheetsgm.games.hortencia.effects import Word
from sheetsgm.games.hortencia.events import Posted
from sheetsgm.games.hortencia.live import LiveBoard
from sheetsgm.games.hortencia.reasons import Failed
from sheetsgm.games.hortencia.rules import Rules
from sheetsgm.games.hortencia.tables import Power


def resolve(turn: Turn[Rules]) -> None:
    playing = [power for power in turn.world[Power] if economy.in_play(turn.world, power.name)]
    _refuse_as_foretold(turn)
    posts.open_turn(board := LiveBoard(turn))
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
        if not economy.in_play(turn.world, power.name):
            board.announce(f"{power.name} has no settlement or unit left, and is out of the game.", power.name)


def _refuse_as_foretold(turn: Turn[Rules]) -> None:
    by_nation: dict[str, list[Given]] = defaultdict(list)
    for given in turn.orders:
        by_nation[given.nation].append(given)
    for nation, own in by_nation.items():
        for given, refusal in posts.review(turn.world, turn.rules, nation, own).refusals.items():
            turn.settle(given, refusal)


def _carry_out_posts(board: LiveBoard, playing: list[Power]) -> None:
    turn = board.turn
    councils = {p.name: Council(board, p.name, economy.paid_actions(p, turn.rules), foreseeing=False) for p in playing}
    for given in [given for given in turn.orders if given not in turn.outcomes]:
        outcome = posts.carry_out(councils[given.nation], given.order)
        was_overtaken = outcome.status is Status.REFUSED  # it was legal when it was written
        turn.settle(given, Failed.OVERTAKEN(why=outcome) if was_overtaken else outcome)
    for nation, deeds in groupby(board.deeds, key=lambda deed: deed[0]):
        turn.tell(EVERYONE, Posted.of(nation, [text for _, text in deeds]))


def _close_books(board: LiveBoard, nation: str) -> None:
    board.credit(nation, economy.income(board, nation).amount, "income")
    tokens.collect(board, nation)
    board.credit(nation, -economy.upkeep(board, nation), "upkeep")
    board.dismiss_unpaid(nation)
    if alone := posts.unescorted(board, nation):
        board.remove(alone, "disbanded")
        board.confide(f"{roster(alone)} of {nation} disbanded, with none but mercenaries beside them.", nation)
        board.take_stock(*sorted({unit.hex for unit in alone}))
    for name, text in dict.fromkeys((c.name, c.effect.subject) for c in economy.having(board, nation, Word.GM)):
        board.remind(f"{nation}, {name}: {text}")
