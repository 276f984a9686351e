"""`games test`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from sheetsgm.campaign.library import describe_crash, find_game
from sheetsgm.campaign.results import Result
from sheetsgm.schema.names import counted
from sheetsgm.schema.problems import Problem
from sheetsgm.trials.cases import Casebook
from sheetsgm.trials.contract import CHECKS, Playthrough

Trial = Callable[[], Iterable[str]]


def examine(game_id: str, folder: Path) -> Result:
    game, result = find_game(game_id, folder), Result(None)
    run = Playthrough(game)
    checks: list[tuple[str, Trial]] = [(check.__name__.replace("_", " "), partial(check, run)) for check in CHECKS]
    cases = list(_cases(Casebook(game, game.home / "cases"))) if game.home else []
    for name, trial in (*cases, *checks):
        try:
            wrong = list(islice(trial(), 5))
        except Exception as error:  # it is the game that is on trial, and it may do anything
            wrong = [describe_crash(error), *map(str, getattr(error, "problems", ()))]
        result.problems += [Problem(None, f"{name}: {what}") for what in wrong]
        result.details += [] if wrong else [f"ok: {name}"]
    tried = f"{counted(len(cases), 'rule case')} and {len(checks)} checks"
    result.headline = f"Of {tried}, {len(cases) + len(checks) - len(result.details)} failed."
    return result


def _cases(book: Casebook) -> Iterator[tuple[str, Trial]]:
    for path in book.chapters():
        try:
            yield from ((f"{path.name}: {case.title}", partial(book.failures, case)) for case in book.cases(path))
        except ValueError as error:
            yield path.name, partial(list, [str(error)])
