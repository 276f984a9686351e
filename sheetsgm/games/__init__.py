"""The rulebooks that sheetsgm knows."""

from typing import Any

from sheetsgm.engine.game import Game
from sheetsgm.games.nosferatu import NOSFERATU

GAMES: dict[str, Game[Any]] = {game.id: game for game in (NOSFERATU,)}
