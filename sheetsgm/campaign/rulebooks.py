"""Finding a game by its id: ours, one in a campaign's games/ folder, or one that a package installs.

A workbook only ever picks among these. Code is never loaded from it, nor from a path that it names.
"""

import hashlib
import inspect
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sheetsgm.campaign.errors import CampaignError
from sheetsgm.engine.game import Game
from sheetsgm.games import GAMES, HOMEBREW, blank_homebrew
from sheetsgm.schema.names import fold, quoted, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

OWN_GAMES, MODULE, ENTRY_POINTS = "games", "game.py", "sheetsgm.games"
ID = re.compile(r"[a-z][a-z0-9-]{0,39}")


def game_ids(folder: Path) -> list[str]:
    own = sorted(path.parent.name for path in (folder / OWN_GAMES).glob(f"*/{MODULE}"))
    return list(dict.fromkeys([*GAMES, HOMEBREW, *filter(ID.fullmatch, own), *sorted(_installed().names)]))


def look_up(name: str, folder: Path) -> Game[Any] | None:
    """One of ours may also go by its title."""
    if (game_id := fold(name)) in GAMES:
        return GAMES[game_id]
    if ID.fullmatch(game_id) and (path := folder / OWN_GAMES / game_id / MODULE).is_file():
        return _checked(game_id, str(path), lambda: _module_at(path.resolve()).GAME)
    for point in _installed().select(name=game_id):
        return _checked(game_id, f"The package {point.module}", point.load)
    if game_id == HOMEBREW:  # after those, since a GM may have given that id to a game of their own
        return blank_homebrew()
    return next((game for game in GAMES.values() if fold(game.title) == game_id), None)


def find_game(name: str, folder: Path) -> Game[Any]:
    if game := look_up(name, folder):
        return game
    raise CampaignError(no_such_game(name, folder).replace("there", "There", 1))


def no_such_game(name: str, folder: Path) -> str:
    own = f"A game of your own belongs in {folder / OWN_GAMES}."
    return f"there is no game {quoted(name)}. {suggest(name, game_ids(folder))} {own}"


def _installed() -> "EntryPoints":
    from importlib.metadata import entry_points

    return entry_points(group=ENTRY_POINTS)


def _module_at(path: Path) -> Any:
    """As a package, so that it can import its neighbours with `from . import`."""
    name = f"sheetsgm_game_{hashlib.sha256(bytes(path) + path.read_bytes()).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path, submodule_search_locations=[str(path.parent)])
        assert spec
        sys.modules[name] = module = module_from_spec(spec)
        try:
            exec(compile(path.read_bytes(), path, "exec"), vars(module))  # a cached .pyc can miss a quick edit
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _checked(game_id: str, source: str, load: Callable[[], object]) -> Game[Any]:
    try:
        game = load()
    except Exception as error:  # somebody's own code can raise anything
        raise CampaignError(f"{source} cannot be loaded. {describe_crash(error)}") from error
    if not isinstance(game, Game) or game.id != game_id:
        raise CampaignError(f'{source} has to give GAME = Game(id="{game_id}", ...).')
    return game if game.home else replace(game, home=Path(inspect.getfile(game.resolve)).parent)


def describe_crash(error: BaseException) -> str:
    return own_crash(error) or f"{type(error).__name__}: {error}"


def own_crash(error: BaseException) -> str | None:
    """If a game from a games/ folder was running: the error, with the last line of its code that ran."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if any((home / MODULE).is_file() and home.parent.name == OWN_GAMES for home in Path(frame.filename).parents):
            return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"
    return None
