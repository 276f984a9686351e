"""`standings` and `history`, from the record. Only they pay for importing pandas."""

import pandas as pd

from sheetsgm.campaign.desk import Opened, open_workbook, pull, scope
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.history import recorded_state
from sheetsgm.campaign.mapping import Cartographer
from sheetsgm.campaign.results import Result
from sheetsgm.report import maps
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.log import TurnLog
from sheetsgm.workbook.files import write_plainly

_TURNS_SHOWN = 12


def figures_by_turn(logs: list[TurnLog]) -> pd.DataFrame:
    """A row for each nation after each turn, and a column for each figure."""
    rows = [
        {"Turn": log.turn, "Nation": nation.name, **{ledger.figure: ledger.after for ledger in nation.ledgers}}
        for log in logs
        for nation in log.nations
    ]
    return pd.DataFrame(rows, columns=None if rows else ["Turn", "Nation"])


def logs_of(opened: Opened) -> list[TurnLog]:
    return [opened.record.entry(link).log for link in opened.head.turns]


def show_standings(folder: Folder) -> Result:
    opened = open_workbook(folder, scope(whole_record=True))
    figures, lines = figures_by_turn(logs_of(opened)[-_TURNS_SHOWN:]), []
    for figure in figures.columns[2:]:
        table = figures.pivot(index="Nation", columns="Turn", values=figure).fillna(0).astype(int)
        ranked = table.sort_values(table.columns[-1], ascending=False, kind="stable").rename_axis(index=None)
        lines += [str(figure), *ranked.to_string().splitlines(), ""]
    return Result(opened.turn, f"{opened.title} is at turn {opened.turn}. The Standings tab has every turn.", lines)


def draw_history(folder: Folder) -> Result:
    """Both pictures are for the forum, so they hold only what everyone may know."""
    desk = pull(folder, whole_record=True)
    desk.problems.clear()
    frames, logs = [], []
    for link in desk.head.turns:
        folder.notify(f"Drawing turn {link.turn}")
        entry = desk.record.entry(link)
        logs.append(seen_by(entry.log, None))
        frames.append(Cartographer(desk, *recorded_state(desk, entry.after, link.turn)).draw(logs[-1], None))
    if not frames:
        raise CampaignError("The record holds no turn to draw.")
    out, figures = folder.path / "out", figures_by_turn(logs)
    result = Result(desk.turn, "The game so far is drawn.", problems=desk.problems)
    result.places["Animation"] = out / "history.gif"
    write_plainly(out / "history.gif", maps.animate(frames))
    if len(figures.columns) == 2:
        result.details.append("This game has no public figures, so there is no chart. The Standings tab has yours.")
        return result
    figure, colors = figures.columns[2], {nation.name: nation.color for log in logs for nation in log.nations}
    series = {str(name): list(zip(own["Turn"], own[figure], strict=True)) for name, own in figures.groupby("Nation")}
    write_plainly(out / "standings.png", maps.draw_standings(desk.title, desk.glossary.shown(figure), series, colors))
    result.places["Chart"] = out / "standings.png"
    return result
