"""`standings`, from the record. Only this command pays for importing pandas."""

import pandas as pd

from sheetsgm.campaign.desk import open_workbook, scope
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.results import Result

_TURNS_SHOWN = 12


def show_standings(folder: Folder) -> Result:
    opened = open_workbook(folder, scope(whole_record=True))
    logs = [opened.record.entry(link).log for link in opened.head.turns[-_TURNS_SHOWN:]]
    rows = [
        (row.figure, nation.name, log.turn, row.after)
        for log in logs
        for nation in log.nations
        for row in nation.ledgers
    ]
    figures = pd.DataFrame(rows, columns=["Figure", "Nation", "Turn", "Value"])
    lines = []
    for figure, values in figures.groupby("Figure", sort=False):
        table = values.pivot(index="Nation", columns="Turn", values="Value").fillna(0).astype(int)
        ranked = table.sort_values(table.columns[-1], ascending=False, kind="stable").rename_axis(index=None)
        lines += [str(figure), *ranked.to_string().splitlines(), ""]
    return Result(opened.turn, f"{opened.title} is at turn {opened.turn}. The Standings tab has every turn.", lines)
