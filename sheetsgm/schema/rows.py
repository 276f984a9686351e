"""Declaring a table once, as a flat pydantic model."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Self, Union, get_args, get_origin, get_type_hints

from annotated_types import Ge, GroupedMetadata, Le
from pydantic import BaseModel, ConfigDict

from sheetsgm.schema.problems import Level

Key = str | tuple[str, ...]

_set = object.__setattr__


@dataclass(frozen=True)
class Column(GroupedMetadata):
    """Annotates a field of a `Row` with what the workbook needs to know about it.

    No cell holds a number above `Column.LARGEST`, or a name of more than `Column.LONGEST_NAME` characters.
    """

    LARGEST: ClassVar[int] = 1_000_000_000
    LONGEST_NAME: ClassVar[int] = 200

    header: str
    note: str = ""
    key: bool = False
    refers: str | None = None  # the tab whose keys this column holds
    aliases: tuple[str, ...] = ()
    spellings: tuple[tuple[str, str], ...] = ()  # other names for its choices, each with the choice
    least: int | None = None
    most: int | None = None
    default_rule: str | None = None  # the house rule that a blank cell takes
    optional: bool = False  # the column may be absent, and is added when there is something to write in it
    rare: bool = False  # optional, and left out of a new workbook
    usually_whole: bool = False  # so "1,045" is over a thousand
    multiline: bool = False
    width: int = 0  # in characters
    always: bool = False  # it is added if absent, its blanks are filled in, and its spreadsheet formulas are kept
    percent: bool = False  # its numbers are shown so
    mentions: bool = False  # text in which the names of rows follow a rename

    def __iter__(self) -> Iterator[object]:
        if self.least is not None:
            yield Ge(self.least)
        if self.most is not None:
            yield Le(self.most)


class Row(BaseModel):
    """One row of the table that `tab` names. Lists are tuples, so a shallow copy is a whole copy."""

    model_config = ConfigDict(validate_assignment=True, extra="forbid", defer_build=True)

    tab: ClassVar[str]
    noun: ClassVar[str] = "row"
    ordered: ClassVar[bool] = False  # keep the sheet's row order; other tables are sorted so that it cannot matter
    optional: ClassVar[bool] = False  # an absent tab is an empty table
    holds_rules: ClassVar[bool] = False  # only people write it, and no formula reads it

    @property
    def key(self) -> Key:
        parts = [str(getattr(self, field.name)) for field in key_fields(type(self))]
        return parts[0] if len(parts) == 1 else tuple(parts)

    def __copy__(self) -> Self:
        """Every trial run copies every row, and pydantic's own way takes three times as long."""
        if self.__pydantic_private__ or self.__pydantic_extra__:
            return super().__copy__()
        twin = object.__new__(type(self))
        _set(twin, "__dict__", self.__dict__.copy())
        _set(twin, "__pydantic_fields_set__", self.__pydantic_fields_set__.copy())
        _set(twin, "__pydantic_extra__", None)
        _set(twin, "__pydantic_private__", None)
        return twin


@dataclass(frozen=True)
class Field:
    name: str
    column: Column
    kind: type[Any]
    many: bool
    required: bool
    default: Any

    @property
    def header(self) -> str:
        return self.column.header


@dataclass(frozen=True)
class Flaw:
    """What a game's own check finds in a row. Whoever read the row knows its cell."""

    row: Row
    field: str
    message: str
    level: Level = "warning"


def _describe(model: type[Row]) -> dict[str, Field]:
    hints = get_type_hints(model, include_extras=True)
    described = {}
    for name, info in model.model_fields.items():
        assert get_origin(hints[name]) is Annotated, f"{model.__name__}.{name} needs a Column"
        kind, column = get_args(hints[name])
        if get_origin(kind) in (Union, UnionType):
            kind = next(option for option in get_args(kind) if option is not NoneType)
        many = get_origin(kind) is tuple
        required = info.is_required()
        default = None if required else info.default
        described[name] = Field(name, column, get_args(kind)[0] if many else kind, many, required, default)
    # A game's own column hides an inherited one with its header, which may be newer than the game.
    return {field.name: field for field in {field.header: field for field in described.values()}.values()}


def _describe_keys(model: type[Row]) -> tuple[Field, ...]:
    return tuple(field for field in fields(model).values() if field.column.key)


fields: Callable[[type[Row]], dict[str, Field]] = cache(_describe)
key_fields: Callable[[type[Row]], tuple[Field, ...]] = cache(_describe_keys)


def show_key(key: Key) -> str:
    return key if isinstance(key, str) else ", ".join(key)
