"""Rendering templates. The GM's own come first, and a broken one costs a warning, never a turn."""

import re
import traceback
from collections.abc import Iterator, Mapping
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel

from sheetsgm.report.dialects import Dialect
from sheetsgm.report.log import TurnLog
from sheetsgm.resources import TEMPLATES

_PART_NUMBER = 40  # characters kept free for "Part 1 of 2"


class Press:
    def __init__(self, game_id: str, dialect: Dialect, overrides: Path) -> None:
        stock = [TEMPLATES / game_id, TEMPLATES / "common", TEMPLATES]
        self._dialect = dialect
        self._stock = self._environment(stock)
        self._own = (
            self._environment([overrides, overrides / game_id, *stock]) if any(overrides.rglob("*.j2")) else None
        )
        self.warnings: list[str] = []

    def render(self, name: str, variables: Mapping[str, Any], trusted: Mapping[str, str] | None = None) -> str:
        """Every text in `variables` is made literal before the template sees it."""
        context = {**self._literal(variables), **(trusted or {})}
        if self._own:
            try:
                return _tidy(self._own.get_template(f"{name}.j2").render(context))
            except Exception as error:  # a template can raise anything that Python can
                self._warn(name, error)
        return _tidy(self._stock.get_template(f"{name}.j2").render(context))

    def update(self, log: TurnLog) -> list[str]:
        """In as many posts as the forum's limit calls for."""
        public = log.model_dump(mode="json", exclude={"orders", "events", "edits", "formulas", "rolls", "prose"})
        orders = [order for order in log.orders if order.audience.everyone]
        public["orders"] = [o.model_dump(exclude={"audience", "text"}) | {"wording": o.wording} for o in orders]
        public["events"] = [event.model_dump(exclude={"audience"}) for event in log.events if event.audience.everyone]
        return self.split(self.render("update" if log.turn else "opening", public, {"prose": log.prose}))

    def split(self, post: str) -> list[str]:
        if len(post) <= self._dialect.limit:
            return [post]
        parts = [""]
        for piece in _pieces(post, self._dialect.limit - _PART_NUMBER):
            if len(parts[-1]) + len(piece) > self._dialect.limit - _PART_NUMBER:
                parts.append("")
            parts[-1] += piece
        numbers = (self._dialect.italic(f"Part {number} of {len(parts)}") for number in range(1, len(parts) + 1))
        return [f"{number}\n{part.strip()}\n" for number, part in zip(numbers, parts, strict=True)]

    def _environment(self, folders: list[Path]) -> Environment:
        environment = SandboxedEnvironment(
            loader=FileSystemLoader(folders, encoding="utf-8-sig"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        markup = self._dialect
        environment.filters |= {"bold": markup.bold, "italic": markup.italic, "heading": markup.heading}
        environment.filters["colored"] = markup.colored
        return environment

    def _literal(self, value: Any) -> Any:
        if isinstance(value, BaseModel):
            value = value.model_dump()
        elif is_dataclass(value) and not isinstance(value, type):
            value = asdict(value)
        if isinstance(value, Mapping):
            return {name: self._literal(item) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._literal(item) for item in value]
        return self._dialect.literal(value) if isinstance(value, str) else value

    def _warn(self, name: str, error: Exception) -> None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"templates/{name}.j2"
        if isinstance(error, TemplateSyntaxError):
            place = f"{error.filename}, line {error.lineno}"
        message = f"{place}: {error}. The stock template was used instead. Mend yours, then run `sheetsgm post`."
        if message not in self.warnings:
            self.warnings.append(message)


def _tidy(post: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", post).strip() + "\n"


def _pieces(post: str, limit: int) -> Iterator[str]:
    """Paragraphs, or the lines of one that is too long. The templates close every tag within its line."""
    for paragraph in re.split(r"(?<=\n\n)", post):
        for line in [paragraph] if len(paragraph) <= limit else paragraph.splitlines(keepends=True):
            yield from (line[start : start + limit] for start in range(0, len(line), limit))
