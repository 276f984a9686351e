"""The few rules and odds that a plan rests on, with this campaign's numbers."""

from collections import Counter
from collections.abc import Iterator

from sheetsgm.kit import counted, listed
from .board import Board
from .charts import ExplorationChart
from .kinds import Find

_FINDS = {
    Find.LOSS: "loses a unit",
    Find.NOTHING: "finds nothing",
    Find.RESOURCES: "finds resources",
    Find.TROOP: "gains a Troop",
    Find.EVENT: "meets an event",
}


def primer(board: Board) -> Iterator[str]:
    rules = board.rules
    yield "Posts are carried out in the order sent. Moving, attacking, exploring, hiring and diplomacy take no action."
    yield (
        f"An army moves at its slowest unit's M. A forced march takes it further for an action, "
        f"at -{rules.march_penalty}/-{rules.march_penalty} for each extra point of movement."
    )
    yield (
        f"To attack, move onto the same hex. Each Att rolls a d{rules.die_sides} and hits on {rules.even_hit}+, one "
        f"easier or harder for every {counted(rules.points_per_step, 'point')} between its Off and the target's Def."
    )
    yield (
        f"A garrison adds its settlement's Def, of which a siege takes {rules.siege_wear} a turn. The victor captures "
        f"it, raids it for a d{rules.raid_die} of resources a level at no loss to its holder, or razes it."
    )
    yield f"Nations meet by sharing a hex. A trade route then pays each of them {rules.trade_income} a turn."
    if rules.explorations and (odds := exploring_odds(board)):
        yield f"Before bonuses, exploring {odds}."


def exploring_odds(board: Board) -> str:
    rows, sides = sorted(board.world[ExplorationChart], key=lambda row: row.roll), board.rules.die_sides
    rolls = range(1, sides + 1) if rows else ()
    finds = Counter(next((row for row in reversed(rows) if row.roll <= roll), rows[0]).find for roll in rolls)
    return listed(f"{_FINDS[find]} ({count} in {sides})" for find, count in finds.items())
