"""The small language of the Effects column. It can do what the GM could do by hand, and is checked the same way."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from sheetsgm.schema.diff import diff
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.names import fold, listed, quoted, suggest
from sheetsgm.schema.numbers import parse_number
from sheetsgm.schema.problems import BadValue
from sheetsgm.schema.rows import Field, Row, fields, show_key
from sheetsgm.schema.values import Plain, decode, encode
from sheetsgm.schema.world import Dump, Table, World

_LONGEST = 1000
_FORMS = (
    '"set COLUMN of ROW to VALUE", "add 2 to COLUMN of ROW", "take 2 from COLUMN of ROW", '
    '"add row to TAB: COLUMN = VALUE, ..." or "remove ROW from TAB"'
)


def split_effects(text: str) -> list[str]:
    return [effect for part in re.split(r"[;\n]", text) if (effect := " ".join(part.split()).rstrip("."))]


def apply_effect(effect: str, world: World, rules: Row) -> list[str]:
    """Changes `world`, and returns what changed. Raises BadValue, leaving it as it was, if the effect is no good."""
    before, dump = world.dump(), world.dump()
    if len(effect) > _LONGEST:
        raise BadValue(f"it is longer than {_LONGEST} characters.")
    if form := re.fullmatch(r"add (?:a )?row to ([^:]+): ?(.+)", effect, re.I):
        table = _table(world, form[1])
        dump[table.model.tab].append(dict(_assignments(table.model, form[2])))
    elif (form := re.fullmatch(r"remove (?:row )?(.+) from (?!.* of )(.+)", effect, re.I)) is not None:
        table = _table(world, form[2])
        del dump[table.model.tab][_row_index(table, form[1])]
    elif form := re.fullmatch(r"set (.+?) to\b ?(.*)", effect, re.I):
        cells, field = _cell(world, dump, form[1])
        cells[field.header] = None if fold(form[2]) in ("", "blank", "nobody", "nothing") else form[2]
    elif form := re.fullmatch(r"(add) (.+?) to (.+)|(?:take|subtract|remove) (.+?) from (.+)", effect, re.I):
        cells, field = _cell(world, dump, form[3] or form[5])
        cells[field.header] = _adjusted(field, cells[field.header], form[2] or form[4], adding=bool(form[1]))
    else:
        raise BadValue(f"this is not one of the forms {_FORMS}.")
    models = [table.model for table in world.tables.values()]
    loaded = load_dump(models, dump, rules)
    if loaded.problems:
        raise BadValue(f"afterwards, {loaded.problems[0].message}")
    world.tables = loaded.world.tables
    return [str(change).partition(": ")[2] for change in diff(models, before, world.dump())]


def _table(world: World, name: str) -> Table[Any]:
    for tab, table in world.tables.items():
        if fold(tab) == fold(name):
            return table
    raise BadValue(f"there is no tab {quoted(name)}. {suggest(name, world.tables)}")


def _row_index(table: Table[Any], name: str) -> int:
    names = [show_key(key) for key, _ in table.items()]
    if fold(name) not in (folded := [fold(known) for known in names]):
        raise BadValue(f"{table.model.tab} has no row {quoted(name)}. {suggest(name, names)}".strip())
    return folded.index(fold(name))


def _field(model: type[Row], header: str) -> Field | None:
    return next((field for field in fields(model).values() if fold(field.header) == fold(header)), None)


def _cell(world: World, dump: Dump, words: str) -> tuple[dict[str, Plain], Field]:
    """ "COLUMN of ROW", with "in TAB" where two tabs have both."""
    header, _, name = re.sub(r"^the ", "", words, flags=re.I).partition(" of ")
    stem, _, tab = name.rpartition(" in ")
    tables = [table for table in world.tables.values() if stem and fold(table.model.tab) == fold(tab)]
    name, tables = (stem, tables) if tables else (name, list(world.tables.values()))
    having = [(table, field) for table in tables if (field := _field(table.model, header))]
    if not name or not having:
        headers = sorted({field.header for table in tables for field in fields(table.model).values()})
        cure = suggest(header, headers) if name else ""
        raise BadValue(f"{quoted(words)} names no column. {cure or 'Write it as COLUMN of ROW.'}")
    found = [
        (table, field) for table, field in having if any(fold(show_key(k)) == fold(name) for k, _ in table.items())
    ]
    if len(found) > 1:
        raise BadValue(f"say which tab: add {listed((f'in {table.model.tab}' for table, _ in found), 'or')}.")
    table, field = (found or having)[0]
    if field.column.key:
        raise BadValue(f"an effect cannot change a name. Edit the {table.model.tab} tab instead.")
    return dump[table.model.tab][_row_index(table, name)], field


def _adjusted(field: Field, current: Plain, typed: str, *, adding: bool) -> Plain:
    if field.many:
        present, given = decode(field, current or ""), decode(field, typed)
        kept = tuple(item for item in present if fold(str(item)) not in {fold(str(other)) for other in given})
        if not adding and len(kept) == len(present):
            raise BadValue(f"{field.header} does not hold {quoted(typed)}.")
        return encode(kept + given if adding else kept)
    if field.kind not in (int, Decimal):
        raise BadValue(f'{field.header} is neither a number nor a list. Use "set".')
    if (amount := parse_number(typed, whole=field.kind is int)) is None:
        raise BadValue(f"{quoted(typed)} is not a number.")
    return encode(Decimal(str(current or 0)) + (amount if adding else -amount))


def _assignments(model: type[Row], text: str) -> Iterator[tuple[str, Plain]]:
    for assignment in re.split(r", ?(?=[^,=]+=)", text):
        header, _, value = (part.strip() for part in assignment.partition("="))
        if (field := _field(model, header)) is None:
            cure = suggest(header, (field.header for field in fields(model).values()))
            raise BadValue(f"{model.tab} has no column {quoted(header)}. {cure}")
        yield field.header, value
