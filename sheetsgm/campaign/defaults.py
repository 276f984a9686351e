"""What config/ holds for a game: its rules, its map and its sample."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from sheetsgm.engine.game import Game
from sheetsgm.resources import CONFIG, TEMPLATES
from sheetsgm.schema.settings import Settings, load_settings
from sheetsgm.schema.values import Plain


@cache
def _rows(folder: str, tab: str) -> list[dict[str, str]]:
    path = CONFIG / folder / f"{tab.lower().replace(' ', '-')}.csv"
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def rule_rows(game: Game[Any]) -> dict[str, dict[str, str]]:
    """The game's own rules first. It may also restate a common one."""
    own = {row["Rule"]: row for row in _rows(game.id, "Rules")}
    return own | {row["Rule"]: row for row in _rows("common", "Rules") if row["Rule"] not in own}


def rule_values(game: Game[Any]) -> dict[str, Plain]:
    return {name: row["Value"] for name, row in rule_rows(game).items()}


def rules_of(game: Game[Any]) -> Settings[Any]:
    return load_settings(game.rules, "Rule", [], rule_values(game), [])


def templates_of(game: Game[Any]) -> Path:
    return TEMPLATES / game.id


def starting_rows(game: Game[Any], tab: str, *, sample: bool) -> list[Mapping[str, Plain]]:
    return [*((sample and _rows(f"{game.id}/sample", tab)) or _rows(game.id, tab))]
