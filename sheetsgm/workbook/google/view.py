"""One reply from Google: the tabs it lists, the grids it holds, and the commits it knows of."""

from dataclasses import dataclass

from sheetsgm.workbook.google import journal, tabs
from sheetsgm.workbook.google.api import Json
from sheetsgm.workbook.google.journal import Journal, Write
from sheetsgm.workbook.google.tabs import Tab
from sheetsgm.workbook.grid import Grid

COMMIT_KEY = "sheetsgm.commit"
REPAIR = "repair of "  # how a repair's run id starts


@dataclass(frozen=True)
class View:
    tabs: dict[int, Tab]
    grids: dict[int, Grid]
    commits: dict[int, str]  # the run that made each
    time_zone: str | None
    charts: frozenset[int] = frozenset()

    @classmethod
    def of(cls, reply: Json) -> "View":
        sheets = [(tabs.read_tab(sheet), sheet) for sheet in reply.get("sheets", [])]
        commits = [entry for entry in reply.get("developerMetadata", []) if entry.get("metadataKey") == COMMIT_KEY]
        return cls(
            {tab.id: tab for tab, _ in sheets},
            {tab.id: tabs.read_grid(sheet) for tab, sheet in sheets if "data" in sheet},
            {entry["metadataId"]: entry.get("metadataValue", "") for entry in commits},
            reply.get("properties", {}).get("timeZone"),
            frozenset(chart.get("chartId", 0) for _, sheet in sheets for chart in sheet.get("charts", [])),
        )

    @property
    def last_commit(self) -> int:
        return max(self.commits, default=0)

    def taken_back(self, number: int) -> bool:
        return self.commits.get(number + 1, "").startswith(REPAIR)

    def titled(self, title: str) -> Tab | None:
        return next((tab for tab in self.tabs.values() if tab.title == title), None)

    def gap_edits(self, write: Write) -> list[str]:
        """The tabs that changed between our last look at them and `write`."""
        return [
            entry.title
            for entry in write.copies
            if entry.copy_id in self.grids
            and journal.fingerprint(self.grids[entry.copy_id], entry.top_rows) != entry.fingerprint
        ]

    def owed(self) -> list[Write]:
        """The writes that have to be taken back, latest first. Empty when all is well."""
        tab = self.titled(journal.TITLE)
        latest = Journal.read(self.grids.get(tab.id)) if tab else None
        if latest is None or latest.write.number != self.last_commit:
            return []
        return [latest.write, *latest.owed] if self.gap_edits(latest.write) else latest.owed[1:]
