"""The few rules and odds that a plan rests on, with this campaign's numbers."""

from collections import Counter
from collections.abc import Iterator

from sheetsgm.kit import counted, listed
from . import economy
from .board import Board, Unit
from .charts import ExplorationChart, MoodChart, SettlementChart
from .exploring import bonus_of
from .kinds import Find, Stir

_FINDS = {
    Find.LOSS: "loses a unit",
    Find.NOTHING: "finds nothing",
    Find.RESOURCES: "finds resources",
    Find.TROOP: "gains a Troop",
    Find.EVENT: "meets an event",
}
_STIRS = {
    Stir.ADVANCEMENT: "you gain an advancement",
    Stir.UNIT: "you gain a unit",
    Stir.DESERTION: "you lose a unit",
    Stir.REVOLT: "a settlement revolts",
}


def primer(board: Board, nation: str) -> Iterator[str]:
    rules, army = board.rules, board.army(nation)
    yield "Orders work from the top down, so a new policy counts for the orders below it."
    yield "Moving onto another nation's hex starts no fight: you meet them. To fight, Move there and then Attack."
    yield (
        f"Each Att rolls a d{rules.die_sides} and hits on {rules.even_hit}+, one easier or harder for every "
        f"{counted(rules.points_per_step, 'point')} between its Off and the target's Def. A garrison adds its "
        f"settlement's Def, less {rules.siege_wear} for each turn of siege."
    )
    yield _walk_ins(board)
    yield from _moods(board, nation)
    if rules.explorations and army:
        yield exploring_odds(board, [board.army(nation, where) for where in {unit.hex for unit in army}])


def _walk_ins(board: Board) -> str:
    needed: dict[str, list[str]] = {}
    for row in sorted(board.world[SettlementChart], key=lambda row: (row.level, row.kind)):
        needed.setdefault(row.kind, []).append(str(max(1, row.attackers)))
    kinds = (f"{kind} {'/'.join(units) if len(set(units)) > 1 else units[0]}" for kind, units in needed.items())
    return f"Units that take a settlement with no garrison, by its type and level: {', '.join(kinds)}."


def _moods(board: Board, nation: str) -> Iterator[str]:
    """What a step up or down would do."""
    chart = {row.level: row for row in board.world[MoodChart]}
    for name, track, result in (("Order", economy.order, _of_order), ("Happiness", economy.happiness, _of_happiness)):
        now = track(board, nation).amount
        levels = (
            level for level in (now + 1, now - 1) if level in chart and (name == "Order" or abs(level) > abs(now))
        )
        if steps := [f"at {level:+}, {does}" for level in levels if (does := listed(result(chart[level])))]:
            yield f"{name} {'; '.join(steps)}."


def _of_order(row: MoodChart) -> Iterator[str]:
    if row.production:
        yield f"{abs(row.production)}% {'more' if row.production > 0 else 'less'} income"
    if row.action_on:
        yield f"an extra action on a roll of {row.action_on}+"
    if row.unrest:
        yield _STIRS[row.unrest]


def _of_happiness(row: MoodChart) -> Iterator[str]:
    if row.resources:
        yield f"you {'gain' if row.resources > 0 else 'lose'} {counted(abs(row.resources), 'resource')} once"
    if row.stir:
        yield _STIRS[row.stir]


def exploring_odds(board: Board, armies: list[list[Unit]]) -> str:
    """For the army that explores best."""
    bonuses = {bonus_of(board, army) for army in armies}
    rows, sides = sorted(board.world[ExplorationChart], key=lambda row: row.roll), board.rules.die_sides
    bonus = max(bonuses)
    rolls = range(1 + bonus, 1 + bonus + sides) if rows else ()
    finds = Counter(next((row for row in reversed(rows) if row.roll <= roll), rows[0]).find for roll in rolls)
    odds = listed(f"{_FINDS[find]} ({count} in {sides})" for find, count in finds.items()) or "finds nothing"
    return (
        f"With your {'best ' * (len(bonuses) > 1)}bonus of {bonus:+}, exploring" if bonus else "Exploring"
    ) + f" {odds}."
