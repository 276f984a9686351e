"""The rulebooks that come with sheetsgm. Each package here has a `GAME`, and is imported when it is first wanted."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from sheetsgm.engine.game import Game

_IDS = ("nosferatu", "nanes2", "low-conquers-high", "hortencia", "varna")
HOMEBREW = "homebrew"


def blank_homebrew() -> Game[Any]:
    """It is no rulebook, and has nothing to play until a workbook gives it rules."""
    game: Game[Any] = import_module(f"{__name__}.{HOMEBREW}").GAME
    return game


class _LazyGames(Mapping[str, Game[Any]]):
    def __getitem__(self, game_id: str) -> Game[Any]:
        if game_id not in _IDS:
            raise KeyError(game_id)
        game: Game[Any] = import_module(f"{__name__}.{game_id.replace('-', '_')}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_IDS)

    def __len__(self) -> int:
        return len(_IDS)


GAMES: Mapping[str, Game[Any]] = _LazyGames()
