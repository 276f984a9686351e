"""A team's figures, its Prestige above all, and whether it is still in the game."""

from collections.abc import Iterable

from sheetsgm.kit import World
from .board import Board
from .rules import Rules
from .tables import Character, Display, Expenditure, Land, Rank, Team

INCOME, PRESTIGE, INFAMY, PROVINCES, POINTS, MEN = "Income", "Prestige", "Infamy", "Provinces", "Points", "Men"
CHARACTERS = "Characters"  # no figure, but something that an order can cost
PUBLIC = (INCOME, PRESTIGE, INFAMY, PROVINCES)


def in_play(world: World, nation: str) -> bool:
    """A team without land plays on while any of it lives."""
    lives = any(person.nation == nation and not person.dead for person in world[Character])
    return lives or any(land.owner == nation for land in world[Land])


def figures(world: World, rules: Rules, nation: str) -> dict[str, int]:
    board, team = Board(world, rules), world[Team][nation]
    lands = board.holdings(team.name)
    led = sum(army.men for army in board.armies if board.master(army) == team.name)
    return {
        INCOME: sum(map(board.worth, lands)),
        PRESTIGE: prestige(board, team),
        INFAMY: team.infamy,
        PROVINCES: len(lands),
        POINTS: team.points,
        MEN: led + sum(row.men for row in board.garrisons if row.nation == team.name),
    }


def prestige(board: Board, team: Team) -> int:
    rules = board.rules
    total = rules.starting_prestige + team.extra_prestige
    if team.rank:
        total += (list(Rank).index(team.rank) + 1) * rules.rank_prestige
    for land in board.lands:
        if land.governor or land.constable:
            total += (land.governor, land.constable).count(team.name) * rules.title_prestige
        if land.monuments and land.owner == team.name:
            total += splendour(board, land.monuments)
    return total + (rules.display_prestige if is_lavish(board, team.name) else 0)


def splendour(board: Board, monuments: Iterable[str]) -> int:
    return sum(board.world[Expenditure][name].prestige for name in monuments)


def is_lavish(board: Board, nation: str) -> bool:
    return sum(row.points for row in board.world[Display] if row.nation == nation) >= board.rules.display_points


def titles(board: Board, team: Team) -> list[str]:
    return [
        *([f"{team.rank} court rank"] if team.rank else []),
        *(f"Governor of {land.name}" for land in board.lands if land.governor == team.name),
        *(f"Constable of {land.name}" for land in board.lands if land.constable == team.name),
    ]
