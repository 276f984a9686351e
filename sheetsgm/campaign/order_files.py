"""Files of orders as Notepad, Excel and Google save them."""

import codecs
import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.intake import Incoming, column_roles
from sheetsgm.schema.moments import day_comes_first, parse_moment
from sheetsgm.schema.names import quoted
from sheetsgm.schema.numbers import parse_number
from sheetsgm.schema.problems import BadValue, Problem, warning
from sheetsgm.sync.layout import label

LARGEST_FILE = 5 * 2**20
_HEADER_WITHIN = 50


class Table(NamedTuple):
    rows: list[list[str]]
    top: int
    roles: dict[str, list[int]]  # the columns, by what they hold

    @property
    def header(self) -> list[str]:
        return self.rows[self.top]


def decode_text(data: bytes, name: str) -> str:
    if len(data) > LARGEST_FILE:
        raise CampaignError(
            f"{name} is larger than {LARGEST_FILE // 2**20} MB, which is the limit. Import it in parts."
        )
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise CampaignError(f"{name} is not plain text. Save it as .txt or .csv, and import that.")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) / 4:
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        # A few accents are too little to tell code pages apart by, and Windows' western one is the likeliest.
        guess = from_bytes(data).best() if sum(byte > 127 for byte in data) > len(data) / 20 else None
        return str(guess) if guess else data.decode("cp1252", "replace")


def find_table(text: str) -> Table | None:
    """With whichever separator gives a header that names an order and its author."""
    csv.field_size_limit(LARGEST_FILE)
    found = []
    for separator in ",;\t|":
        rows = list(
            csv.reader(io.StringIO(text.replace("\0", ""), newline=""), delimiter=separator, skipinitialspace=True)
        )
        for index, row in enumerate(rows[:_HEADER_WITHIN]):
            roles = column_roles([cell if len(cell.split()) < 12 else "" for cell in row])
            if "order" in roles and roles.keys() & {"nation", "player", "sent", "turn"}:
                found.append(Table(rows, index, roles))
    return max(found, key=lambda table: len(table.roles), default=None)


def read_table(table: Table, name: str, problems: list[Problem]) -> Iterator[tuple[str, Incoming]]:
    """Each row with its place in the file. A Google Form's export holds whole submissions; any other, single orders."""
    (rows, top, roles), header = table, table.header

    def cells(row: list[str], role: str) -> list[str]:
        return [row[index].strip() for index in roles.get(role, ()) if index < len(row) and row[index].strip()]

    channel = "form" if any("timestamp" in label(cell) for cell in header) else "csv"
    day_first = day_comes_first(time for row in rows[top + 1 :] for time in cells(row, "sent"))
    for number, row in enumerate(rows[top + 1 :], top + 2):
        where, text = f"{name}, row {number}", "\n".join(cells(row, "order"))
        if not any(character.isalnum() for character in text) or row == header:
            continue
        if any(cell.strip() for cell in row[len(header) :]):
            problems.append(Problem(where, "it has more cells than the header. Put an order with commas in quotes."))
        sent = turn = None
        try:
            sent = parse_moment(" ".join(times), day_first=day_first) if (times := cells(row, "sent")) else None
        except BadValue as error:
            problems.append(warning(where, f"{error} It is queued without a time."))
        if typed := cells(row, "turn"):
            turn = _turn(typed[0], where, problems)
        authors = cells(row, "nation") + cells(row, "player")
        yield where, Incoming(channel, authors, text, sent, turn, "\n".join(cells(row, "read as")))


def _turn(typed: str, where: str, problems: list[Problem]) -> int | None:
    try:
        number = parse_number(typed, whole=True)
    except BadValue:
        number = None
    if number is None or number != int(number) or not 0 < number < 100_000:
        problems.append(Problem(where, f"{quoted(typed)} is not a turn. Type its number, or leave it blank."))
        return None
    return int(number)
