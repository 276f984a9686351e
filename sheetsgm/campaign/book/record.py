"""The hidden _Record tab. Row 2 is all that an ordinary turn needs; below it is a row for every turn ever resolved."""

import hashlib
from datetime import datetime
from typing import TypeVar

from pydantic import BaseModel

from sheetsgm.campaign.errors import CampaignError
from sheetsgm.engine.dice import Roll
from sheetsgm.engine.game import Block
from sheetsgm.engine.outcomes import Status
from sheetsgm.report.log import Edit, EventLine, OrderLine, TurnLog
from sheetsgm.schema.diff import Cells
from sheetsgm.schema.problems import Problem
from sheetsgm.schema.world import Dump
from sheetsgm.sync.layout import find_tab
from sheetsgm.sync.writing import Formula
from sheetsgm.workbook.grid import BLANK, Cell, Grid, Position
from sheetsgm.workbook.packing import pack, unpack
from sheetsgm.workbook.store import Batch, Snapshot

TAB = "_Record"
TOP_ROWS = 2
_BANNER = "sheetsgm keeps past turns here, for undo and verify. Do not edit this tab."

M = TypeVar("M", bound=BaseModel)


class Entry(BaseModel):
    """One turn: enough to replay it, take it back, or post it again."""

    version: str  # of sheetsgm
    resolved: datetime
    log: TurnLog
    before: Dump = {}  # the Game and Rules tabs are in it, as tables of one row
    after: Dump = {}
    orders: list[Cells] = []
    rulings: list[Cells] = []
    rerolls: int = 0
    last_resolved: datetime | None = None
    formulas: list[Formula] = []
    previous: dict[str, list[str]] = {}  # the orders of the turn before, of each nation that asked for them again
    carried: "SinceLastTurn"


class TurnLink(BaseModel):
    turn: int
    row: int
    digest: str
    seed: str | None = None  # for the final post


class Page(BaseModel):
    """A tab that sheetsgm generated."""

    title: str
    digest: str
    cells: dict[str, str] = {}  # kept for tabs that are rewritten, to tell what people typed in them


class Undone(BaseModel):
    orders: list[OrderLine]
    news: list[str] = []  # the public events
    private_digest: str = ""
    after: Dump
    when: datetime | None = None


class Channel(BaseModel):
    """A nation's, on Discord."""

    id: int
    players: list[int] = []  # who have been let in
    seated: datetime  # when that last changed
    played_up_to: int = 0  # the id of the last message that a turn has taken


class Channels(BaseModel):
    server: int
    first_turn: int  # to be delivered unasked
    updates: int = 0
    gms: int = 0
    gm_members: list[int] = []
    categories: list[int] = []
    nations: dict[str, Channel] = {}


class Shared(BaseModel):
    """What one address has been given, and as whom."""

    sheets: list[str] = []
    players: list[str] = []


class SinceLastTurn(BaseModel):
    """What has happened since the last turn, for the next one's log."""

    edits: list[Edit] = []
    notices: list[str] = []
    rolls: list[Roll] = []
    events: list[EventLine] = []  # of setting new nations up


class Head(BaseModel):
    next_row: int = TOP_ROWS
    turns: list[TurnLink] = []  # those that stand, from the opening
    last_run: str = ""  # the run that resolved the last of them
    last_resolved: datetime | None = None
    secret_proof: str = ""
    commitment: str = ""
    rerolls: dict[int, int] = {}
    last_seen: Dump = {}  # the state as sheetsgm left it
    carried: SinceLastTurn = SinceLastTurn()
    pages: dict[str, Page] = {}  # by what each is for
    recent: dict[str, list[Block]] = {}  # each nation's last turn
    recent_in_public: dict[str, list[Block]] = {}  # where that differs
    painted: dict[str, str] = {}  # the color that each nation's name has been given
    chronicle: dict[str, list[tuple[int, str]]] = {}
    wordings: dict[int, list[str]] = {}  # those that each recent update used
    undone: dict[int, Undone] = {}
    shown_columns: dict[str, list[str]] = {}  # by tab: the GM's own that a ruling has changed
    discord: Channels | None = None
    shared: dict[str, Shared] = {}  # by a digest of each Email

    def last_orders(self) -> dict[str, list[str]]:
        """Those that each nation gave last turn and the rules allowed, in their standard wording."""
        tried = (Status.DONE.value, Status.FAILED.value)
        rows = {nation: blocks[0].rows for nation, blocks in self.recent.items() if blocks}
        return {nation: [str(row[1]) for row in orders if row[0] in tried] for nation, orders in rows.items()}


class Record:
    def __init__(self, snapshot: Snapshot) -> None:
        self._grid = snapshot.grids.get(find_tab((title for title in snapshot.titles if "_" in title), TAB) or "")
        self._rows = self._grid.rows() if self._grid else {}
        self._appended: dict[Position, Cell] = {}
        self.exists = self._grid is not None
        self.head = self._read(Head, 1, "its summary of the game") if self._grid else Head()

    def entry(self, link: TurnLink) -> Entry:
        """Only if the whole tab was read."""
        if _digest(self._chunks(link.row)) != link.digest:
            raise self._damaged(link.row, f"turn {link.turn}")
        return self._read(Entry, link.row, f"turn {link.turn}")

    def append(self, entry: Entry) -> None:
        row, chunks = self.head.next_row, pack(entry.model_dump_json())
        self._appended |= _row(row, f"Turn {entry.log.turn}", chunks)
        self.head.next_row += 1
        self.head.turns.append(TurnLink(turn=entry.log.turn, row=row, digest=_digest(chunks), seed=entry.log.seed))

    def save(self, batch: Batch) -> None:
        cells = dict.fromkeys(((1, column) for column in self._rows.get(1, ())), BLANK) | self._appended
        cells |= _row(1, "Now", pack(self.head.model_dump_json()))
        if self._grid:
            batch.cells[self._grid.title] = cells
        else:
            batch.pages.append(Grid(TAB, {(0, 0): Cell(_BANNER)} | cells, hidden=True))

    def _chunks(self, row: int) -> list[str]:
        return [str(cell.value).strip() for column, cell in self._rows.get(row, {}).items() if column]

    def _read(self, model: type[M], row: int, what: str) -> M:
        try:
            return model.model_validate_json(unpack(self._chunks(row)))
        except ValueError:
            raise self._damaged(row, what) from None

    def _damaged(self, row: int, what: str) -> CampaignError:
        cure = (
            "Restore this hidden tab from backups/ or Google's version history, "
            "or delete the whole tab to play on without undo and verify for past turns."
        )
        problem = Problem(f"{TAB}!B{row + 1}", f"the record of {what} has been changed or removed. {cure}")
        return CampaignError("The game's record is damaged.", [problem])


def _row(row: int, label: str, chunks: list[str]) -> dict[Position, Cell]:
    return {(row, column): Cell(text) for column, text in enumerate([label, *chunks])}


def _digest(chunks: list[str]) -> str:
    return hashlib.sha256("".join(chunks).encode()).hexdigest()[:32]
