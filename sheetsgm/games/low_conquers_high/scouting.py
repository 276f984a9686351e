"""What a team can see of others."""

from collections.abc import Iterable
from dataclasses import dataclass

from sheetsgm.kit import listed
from .board import Board
from .live_board import LiveBoard


@dataclass(frozen=True, order=True)
class Sighting:
    place: str
    nation: str
    about: int  # 0: fewer than scouts can count

    def size(self, step: int) -> str:
        return f"about {self.about:,}" if self.about else f"under {step:,}"


def lookouts(board: Board, nation: str) -> set[str]:
    own = {force.place for force in board.forces() if force.nation == nation}
    return own | {land.name for land in board.holdings(nation)}


def in_sight(board: Board, places: Iterable[str]) -> set[str]:
    return {other for place in places for other in (place, *board.adjacent(place))}


def sightings(board: Board, nation: str, places: Iterable[str] | None = None) -> list[Sighting]:
    """From these places, or from all of its lookouts. Scouts do not tell an army from a garrison."""
    seen, step = in_sight(board, lookouts(board, nation) if places is None else places), board.rules.scouting_step
    men: dict[tuple[str, str], int] = {}
    for force in board.forces():
        if force.place in seen and force.nation not in (None, nation):
            key = force.place, str(force.nation)
            men[key] = men.get(key, 0) + force.men
    return sorted(Sighting(*key, (count + step // 2) // step * step) for key, count in men.items())


class Watch:
    """What scouts see while armies are on the move. A sheet shows only where they stand when the turn is over."""

    def __init__(self, board: LiveBoard) -> None:
        self.board = board
        self._known = {team.name: set(sightings(board, team.name)) for team in board.teams}
        self._seen: dict[tuple[str, str, Sighting], None] = {}  # in the order seen, by team and by who hears of it

    def look(self) -> None:
        board = self.board
        for team in board.teams:
            for reader, places in self._posts(team.name).items():
                self._seen |= dict.fromkeys((team.name, reader, seen) for seen in sightings(board, team.name, places))

    def _posts(self, nation: str) -> dict[str, set[str]]:
        if not self.board.rules.by_character:
            return {"": lookouts(self.board, nation)}
        posts = {"": {land.name for land in self.board.holdings(nation)}}
        for force in self.board.forces():
            if force.nation == nation:
                posts.setdefault(force.leader.name if force.leader else "", set()).add(force.place)
        return posts

    def report(self) -> None:
        """Whatever is on neither the last sheet nor the next."""
        board = self.board
        shown = {nation: known.union(sightings(board, nation)) for nation, known in self._known.items()}
        glimpses: dict[tuple[str, str, str], list[str]] = {}
        for nation, reader, seen in self._seen:
            if seen not in shown[nation]:
                earlier = glimpses.setdefault((nation, reader, seen.nation), [])
                whose = "" if earlier else f" men of {seen.nation}"
                earlier.append(f"{seen.size(board.rules.scouting_step)}{whose} in {seen.place}")
        for (nation, reader, _), places in glimpses.items():
            board.report(nation, f"Scouts saw {listed(places)}, earlier in the half-season.", board.people.get(reader))
