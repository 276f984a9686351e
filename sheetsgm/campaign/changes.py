"""One write to the workbook, being put together."""

from sheetsgm.campaign import defaults, hand_edits
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.settings import GameTab
from sheetsgm.engine.tables import HouseRules
from sheetsgm.schema.diff import by_key
from sheetsgm.schema.rows import Row
from sheetsgm.schema.world import Dump, dump_row
from sheetsgm.sync.layout import locate
from sheetsgm.sync.writing import Formula, TableWriter, columns_of, model_page, write_setting, write_table
from sheetsgm.workbook.store import Batch


class Changes:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.batch = Batch(depends_on={layout.grid.title for layout in desk.layouts.values()})
        self._writers: dict[str, TableWriter] = {}

    def writer(self, model: type[Row]) -> TableWriter:
        if model.tab not in self._writers:
            if (layout := self.desk.layouts.get(model.tab)) is None:
                self.batch.pages.append(page := model_page(model))
                layout = locate(page, columns_of(model), [])
                assert layout is not None
            self._writers[model.tab] = TableWriter(self.batch, layout)
        return self._writers[model.tab]

    def set_state(self, state: Dump) -> None:
        """Writes the cells that differ from what was read."""
        desk = self.desk
        last_seen = hand_edits.following(desk, desk.head.last_seen, hand_edits.renames(desk))
        for model in desk.game.all_tables:
            if model.tab in desk.layouts or state[model.tab]:
                known = set(by_key(model, last_seen.get(model.tab, [])))
                write_table(self.writer(model), model, desk.loaded, state[model.tab], known)
        read = dump_row(desk.settings.value)
        for name, value in state[GameTab.tab][0].items():
            if value != read[name]:
                write_setting(self.writer(GameTab), desk.settings.origins, "Setting", name, value)
        for name, row in defaults.rule_rows(desk.game).items():
            if name not in desk.rules.origins:  # deleted, or new since the workbook was made: show what applies
                self.writer(HouseRules).append({**row, "Value": state[HouseRules.tab][0][name]})

    def replaced_formulas(self) -> list[Formula]:
        keys = {row: key for (_, key), row in self.desk.loaded.origins.items()}
        keys |= {row: name for name, row in self.desk.settings.origins.items()}
        return [
            Formula(tab, keys.get(row, ""), header, row.cell(header).rpartition("!")[2], text)
            for tab, writer in self._writers.items()
            for row, header, text in writer.replaced
        ]

    def stop_if_impossible(self) -> None:
        self.desk.problems += [problem for writer in self._writers.values() for problem in writer.problems]
        self.desk.stop_if_broken()

    def commit(self, purpose: str, run: str | None = None) -> None:
        self.stop_if_impossible()
        if self.batch:
            self.desk.connection.write(self.desk.snapshot, self.batch, purpose, run)
