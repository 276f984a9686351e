"""As much of the rules as a player may know: prices and limits, but no odds, chances or tactic table."""

from collections.abc import Iterator

from sheetsgm.kit import counted
from .board import Board
from .orders import headcount
from .seasons import HalfSeason, half_season
from .tables import Expenditure, Tactic

# The rulebook's descriptions are lost. These are ours, and hint at nothing in the table, which a GM may change.
_TACTICS = {
    Tactic.OUTFLANK: "go round the end of their line",
    Tactic.SURPRISE_ASSAULT: "strike before they are ready",
    Tactic.FIGHTING_WITHDRAWAL: "give ground, and make them pay for it",
    Tactic.SUBTERFUGE: "win by a trick",
    Tactic.FRONTAL_ASSAULT: "go straight at them",
    Tactic.FORTIFY: "dig in, and let them come",
}
UNDERSUPPLIED = (
    "no chain of friendly land free of enemies links it to home, so it fights worse and gets no hurt men back"
)


def season(board: Board, points: int) -> str:
    now = half_season(board.now)
    if now < HalfSeason.LATE_AUTUMN:
        left = counted(HalfSeason.LATE_AUTUMN - now + 1, "half-season")
        return f"You have {left}, counting this one, until the harvest pays whoever holds each province."
    if now is HalfSeason.LATE_AUTUMN:
        return "The harvest comes at the end of this half-season." + " Spend now what will not keep." * bool(points)
    raising = "" if board.is_raising_season else " No men can be raised before spring."
    if now is HalfSeason.EARLY_WINTER:
        return f"Every army and garrison goes home at the end of this half-season.{raising}"
    return f"The year is ending. Put your generals where you mean to raise men.{raising}"


def prices(board: Board) -> list[tuple[str, str]]:
    rules = board.rules
    wait = f"{counted(rules.fort_time, 'half-season')} to build"
    rows = [
        ("Points", "rice and beans (tax, gold or savings) spend alike. Beans keep past a harvest better than rice"),
        (
            headcount(rules.men_per_point),
            "1 point. A province raises that many a year for each point of yield, less what any holder has levied",
        ),
        ("Castle", f"{counted(rules.castle_cost, 'point')}, then {rules.castle_upkeep} a year; {wait}"),
        (
            "Fortress, on a castle",
            f"{counted(rules.fortress_cost, 'point')}, then {rules.fortress_upkeep} a year; {wait}",
        ),
    ]
    rows += [(row.name[0].upper() + row.name[1:], worth(board, row)) for row in expenditures(board)]
    return rows


def expenditures(board: Board) -> list[Expenditure]:
    return sorted(board.world[Expenditure], key=lambda row: (row.cost, row.name))


def worth(board: Board, row: Expenditure) -> str:
    price, rules = counted(row.cost, "point"), board.rules
    if row.time:
        return f"{price}; {counted(row.time, 'half-season')} to build, for {row.prestige:+} Prestige"
    return f"{price}; {rules.display_points} spent on such shows gives {rules.display_prestige:+} Prestige for a time"


def war(board: Board) -> Iterator[str]:
    rules = board.rules
    yield (
        f"Each point of Experience gives a general {counted(rules.moves_per_experience, 'move')} and the command of "
        f"{headcount(rules.men_per_experience)}. A mountain pass takes {counted(rules.pass_moves, 'move')}."
    )
    yield (
        "To take a province, beat its fort and the men in it; an unaligned one raises its own. Exile lowers its "
        "yield for the next harvest, whoever holds it by then. Vassalage does not, if your Prestige persuades."
    )
    yield "Numbers, walls, Experience, fresh men and a road home all help in battle. How much is the GM's secret."
    yield "An army that marches with Fatigue deserts or mutinies. Rest in friendly land first, or loot."
    yield "Scouts see over borders and passes, but not along trails or sea lanes."
    yield "Nobody stops or captures a character who has no army, unless the GM rules so."


def open_tactics(board: Board, *, attacking: bool) -> list[Tactic]:
    return [one for one in Tactic if one is not Tactic.FORTIFY or board.rules.attackers_fortify or not attacking]


def tactics(board: Board) -> Iterator[str]:
    for tactic in Tactic:
        limit = "" if tactic in open_tactics(board, attacking=True) else " (in defence only)"
        yield f"{tactic}{limit}: {_TACTICS[tactic]}."
    unordered = "you are asked" if board.rules.asks_choices else "one is picked by chance"
    yield (
        "Which beats which is the GM's secret. Order one for attack and one for defence, since an army on the march "
        f"can be attacked too. With no order, {unordered}."
    )
