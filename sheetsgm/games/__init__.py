"""The rulebooks that sheetsgm knows. Each package here has a `GAME`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from sheetsgm.engine.game import Game

_FOUND = (import_module(f"{__name__}.{module.name}").GAME for module in iter_modules(__path__))

GAMES: dict[str, Game[Any]] = {game.id: game for game in _FOUND}
