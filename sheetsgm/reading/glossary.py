"""A GM's own words in place of the rulebook's. Rules and records keep the rulebook's; only the edges translate."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")


class Glossary:
    def __init__(self, words: Mapping[str, str], names: Iterable[str] = ()) -> None:
        """`names` are left as they are, even if one of the words is in them."""
        words = {f"{ours}s": f"{theirs}s" for ours, theirs in words.items()} | dict(words)
        kept = (
            [name for name in names if name.lower() not in map(str.lower, (*words, *words.values()))] if words else []
        )
        self._out = _Swap(words, kept)
        self._in = _Swap({theirs: ours for ours, theirs in reversed(words.items())}, kept)

    def meant(self, text: str) -> str:
        """What follows "GM:" is for the GM to read, in the player's own words."""
        return "".join(part if n % 2 else self._in(part) for n, part in enumerate(re.split(r"(?i)(\bGM:.*)", text)))

    def shown(self, value: T) -> T:
        """Of a text, or of every text in a list, a dict or a dataclass."""
        return self._all(value) if self._out.words else value

    def _all(self, value: Any) -> Any:
        if type(value) is str:
            return self._out(value)
        if isinstance(value, list | tuple):
            return type(value)(map(self._all, value))
        if isinstance(value, dict):
            return {self._all(key): self._all(item) for key, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{field.name: self._all(getattr(value, field.name)) for field in fields(value)})
        return value


class _Swap:
    def __init__(self, words: Mapping[str, str], kept: list[str]) -> None:
        self.words = {old.lower(): (old, new) for old, new in words.items()}
        touched = [name for name in kept if any(word in name.lower() for word in self.words)]
        options = "|".join(map(re.escape, sorted((*touched, *words), key=len, reverse=True)))
        # U+FDD0 opens the name of a style in a rendered post.
        self._pattern = re.compile(rf"(?<![\w\ufdd0])(an? )?({options})(?!\w)", re.I)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._swapped, text) if self.words else text

    def _swapped(self, found: re.Match[str]) -> str:
        article, word = found.groups("")
        if word.lower() not in self.words:
            return found[0]
        old, new = self.words[word.lower()]
        if word != old:
            new = new.upper() if word.isupper() else new.lower() if word.islower() else new[0].upper() + new[1:]
        return (article and article[0] + ("n " if new[0].lower() in "aeiou" else " ")) + new
