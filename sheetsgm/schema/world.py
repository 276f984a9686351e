"""A game's whole state: its tables, each a set of rows by key."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from sheetsgm.schema.rows import Key, Row, fields
from sheetsgm.schema.values import Plain, encode

R = TypeVar("R", bound=Row)

Dump = dict[str, list[dict[str, Plain]]]
"""Tables as plain cells, by tab and header: the form that is recorded and compared."""


class Table(Generic[R]):
    """Iterates over rows, and looks them up by key."""

    def __init__(self, model: type[R], rows: Mapping[Key, R]) -> None:
        self.model = model
        self._rows = dict(rows) if model.ordered else dict(sorted(rows.items()))

    def __getitem__(self, key: Key) -> R:
        return self._rows[key]

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[R]:
        return iter(list(self._rows.values()))

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, key: Key) -> R | None:
        return self._rows.get(key)

    def items(self) -> list[tuple[Key, R]]:
        return list(self._rows.items())

    def add(self, row: R) -> None:
        if row.key in self._rows:
            raise KeyError(f"{self.model.tab} already has {row.key}")
        rows = self._rows | {row.key: row}
        self._rows = rows if self.model.ordered else dict(sorted(rows.items()))

    def remove(self, key: Key) -> None:
        del self._rows[key]


class World:
    """`world[Lordship]["Tiris"]` is a row. A base class finds the game's own table for the same tab."""

    def __init__(self, tables: Iterable[Table[Any]], turn: int = 1) -> None:
        self.turn = turn  # the one being ordered or resolved
        self.tables: dict[str, Table[Any]] = {table.model.tab: table for table in tables}

    def __getitem__(self, model: type[R]) -> Table[R]:
        return self.tables[model.tab]

    def copy(self) -> "World":
        tables = (Table(t.model, {key: row.model_copy() for key, row in t.items()}) for t in self.tables.values())
        return World(tables, self.turn)

    def dump(self) -> Dump:
        return {tab: [dump_row(row) for row in table] for tab, table in self.tables.items()}


def dump_row(row: Row) -> dict[str, Plain]:
    return {field.header: encode(getattr(row, name)) for name, field in fields(type(row)).items()}
