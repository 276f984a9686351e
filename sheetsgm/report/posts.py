"""Rendering templates. The GM's own come first, and a broken one costs a warning, never a turn."""

import traceback
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel

from sheetsgm.engine.dice import Dice
from sheetsgm.report import marks
from sheetsgm.report.log import TurnLog
from sheetsgm.report.theatres import by_theatre, place_of
from sheetsgm.report.wordings import Wordings
from sheetsgm.resources import TEMPLATES
from sheetsgm.schema.names import counted, listed
from sheetsgm.version import __version__

_LONGEST = 5_000_000  # characters; a template that makes more is taken to be in a loop


def stock_folders(game_templates: Path) -> tuple[Path, ...]:
    return game_templates, TEMPLATES / "common", TEMPLATES


class Renderer:
    """Gives marked text, for `splitting.posts`."""

    def __init__(self, game_templates: Path, overrides: Path) -> None:
        stock = stock_folders(game_templates)
        own = (overrides, overrides / game_templates.name, *stock)
        self._environments = [_stock_environment(stock), _stock_environment(stock[1:])]
        if any(overrides.rglob("*.j2")):
            self._environments.insert(0, _environment(own))
        self.warnings: list[str] = []

    def render(self, name: str, variables: Mapping[str, Any], prose: str = "", wordings: Wordings | None = None) -> str:
        wordings = wordings or Wordings(Dice(name))
        context = _plain(variables) | {"prose": marks.marked(marks.PROSE, marks.unmarked(prose)) if prose else ""}
        context["vary"] = wordings.vary
        for environment in self._environments[:-1]:
            try:
                return _render(environment, name, context)
            except Exception as error:  # a template can raise anything that Python can
                self._warn(name, error)
                wordings.used.clear()
        return _render(self._environments[-1], name, context)

    def update(self, public: TurnLog, theatres: Mapping[str, str], wordings: Wordings | None = None) -> str:
        reworked = {"orders", "events", "edits", "formulas", "rolls", "prose", "worn"}
        variables = public.model_dump(mode="json", exclude=reworked)
        variables["orders"] = [
            order.model_dump(exclude={"audience", "text"}) | {"wording": order.wording} for order in public.orders
        ]
        variables["events"] = [
            event.model_dump(exclude={"audience", "arrows"}) | {"theatre": theatres.get(place_of(event), "")}
            for event in public.events
        ]
        return self.render("update" if public.turn else "opening", variables, public.prose, wordings)

    def _warn(self, name: str, error: Exception) -> None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"templates/{name}.j2"
        if isinstance(error, TemplateSyntaxError):
            place = f"{error.filename}, line {error.lineno}"
        message = f"{place}: {error}. The stock template was used instead. Mend yours, then run `sheetsgm post`."
        if message not in self.warnings:
            self.warnings.append(message)


def _render(environment: Environment, name: str, context: Mapping[str, Any]) -> str:
    pieces, length = [], 0
    for piece in environment.get_template(f"{name}.j2").generate(context):
        pieces.append(piece)
        if (length := length + len(piece)) > _LONGEST:
            raise OverflowError(f"it makes more than {_LONGEST:,} characters")
    return "".join(pieces)


def _environment(folders: Sequence[Path]) -> Environment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: marks.marked(marks.TEXT, value),
    )
    environment.filters |= {**marks.FILTERS, "colored": marks.colored, "table": marks.table, "folded": marks.folded}
    environment.filters |= {"listed": listed, "counted": counted, "tallied": _tallied, "by_theatre": by_theatre}
    return environment


@cache  # the GM's own templates may change between calls, and ours do not
def _stock_environment(folders: Sequence[Path]) -> Environment:
    environment = _environment(folders)
    with suppress(OSError, RuntimeError):  # there is no private folder for it
        environment.bytecode_cache = _Compiled(pattern=f"sheetsgm-{__version__}-%s.cache")
    return environment


class _Compiled(FileSystemBytecodeCache):
    """In the user's temporary folder. Compiling takes longer than rendering does."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _tallied(items: Iterable[Any]) -> list[tuple[Any, int]]:
    """Each once, with how often it came."""
    alike: dict[str, list[Any]] = {}
    for item in items:
        alike.setdefault(repr(item), []).append(item)
    return [(same[0], len(same)) for same in alike.values()]


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return value if value.isascii() else marks.unmarked(value)
    if isinstance(value, BaseModel):
        value = value.model_dump()
    elif is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
