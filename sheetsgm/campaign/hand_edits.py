"""What people have changed since sheetsgm last wrote."""

from collections.abc import Iterable, Iterator

from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.settings import GameTab
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.report.log import Edit, TurnLog
from sheetsgm.schema.diff import Change, diff, renamed
from sheetsgm.schema.names import fold
from sheetsgm.schema.rows import key_fields
from sheetsgm.schema.values import show
from sheetsgm.schema.world import Dump


def renames(desk: Desk) -> list[Change]:
    pairs = ((tab, old, new) for tab, names in desk.loaded.renames.items() for old, new in names.items())
    return [Change("renamed", tab, new, old=old, new=new) for tab, old, new in pairs]


def following(desk: Desk, dump: Dump, changes: Iterable[Change]) -> Dump:
    """An earlier state under today's names."""
    for change in changes:
        if change.kind == "renamed":
            dump = renamed(desk.game.all_tables, dump, change.tab, str(change.old), str(change.new))
    return dump


def current_name(desk: Desk, nation: str) -> str:
    """Queued orders may still carry a name that has changed."""
    if any(fold(row.name) == fold(nation) for row in desk.world[Nation]):
        return nation
    for change in [*(edit.change for edit in desk.head.carried.edits), *renames(desk)]:
        if change.kind == "renamed" and change.tab == Nation.tab and fold(str(change.old)) == fold(nation):
            nation = str(change.new)
    return nation


def hand_edits(desk: Desk) -> list[Edit]:
    if not desk.head.last_seen:
        return []
    last_seen = following(desk, desk.head.last_seen, renames(desk))
    changes = [*renames(desk), *diff(desk.models, last_seen, desk.dump())]
    return [Edit(cell=_cell(desk, change), change=change) for change in changes]


def _cell(desk: Desk, change: Change) -> str:
    if change.tab in (GameTab.tab, HouseRules.tab):
        return (desk.settings if change.tab == GameTab.tab else desk.rules).cell(change.header)
    row = desk.loaded.origins.get((change.tab, change.key))
    return row.cell(change.header or key_fields(desk.world.tables[change.tab].model)[0].header) if row else change.tab


def announcements(desk: Desk, log: TurnLog) -> Iterator[str]:
    """The edits that players are told of."""
    waiting = {nation.name for nation in log.nations if not nation.in_play}  # such as an applicant
    for change in (edit.change for edit in log.edits if edit.change.kind != "added" or edit.change.key not in waiting):
        if change.tab == HouseRules.tab and desk.game.secrecy and not desk.game.secrecy.public_rules:
            yield "The GM has changed a house rule, from this turn."
        elif change.tab == HouseRules.tab:
            yield f"New house rule from this turn: {change.header} is {show(change.new)}, not {show(change.old)}."
        elif change.tab == GameTab.tab and change.header == "Turn":
            yield f"The GM moved the game from turn {change.old} to turn {change.new}, which has different dice."
        elif change.tab != Nation.tab or (desk.game.secrecy and not desk.game.secrecy.public_seats):
            continue
        elif change.kind == "renamed":
            yield f"{change.old} is now called {change.new}."
        elif change.kind != "changed":
            yield f"{change.key} has {'joined' if change.kind == 'added' else 'left'} the game."
        elif change.header == "Player":
            yield f"{change.key} is now played by {change.new}." if change.new else f"{change.key} has no player now."
