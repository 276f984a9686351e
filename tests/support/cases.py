"""The cases of our own games."""

from pathlib import Path

from sheetsgm.trials.cases import Casebook

FOLDER = Path(__file__).parent.parent / "cases"


def casebook(game) -> Casebook:
    return Casebook(game, FOLDER / game.id)
