"""Where a character can go, and what everyone knows of the places there."""

from sheetsgm.kit import Way, costs_to
from .board import Board, location
from .tables import Character


def signpost(board: Board, nation: str, origin: str, place: str) -> str:
    land, way = board.lands[place], board.ways[origin].get(place, Way.BORDER)
    holder = "yours" if land.owner == nation else f"{land.owner or 'unaligned'}, value {land.value}"
    facts = (holder, land.fort if board.walls(land) else "", "" if way is Way.BORDER else f"by {way}")
    return f"{place} ({', '.join(filter(None, facts))})"


def moves_to(board: Board, person: Character) -> dict[str, int]:
    """The moves that it takes to each province, nearest first."""
    pass_moves = 1 if person.fast_passes else board.rules.pass_moves

    def cost(here: str, there: str) -> int:
        return pass_moves if board.ways[here][there] is Way.PASS else 1

    return costs_to(board.ways, location(person), cost)
