"""What a team can see of others."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetsgm.kit import listed
from .board import Board, Force, muster
from .live_board import LiveBoard


class Sighting(NamedTuple):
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
    """From these places, or from all of its lookouts."""
    posts = lookouts(board, nation) if places is None else set(places)
    return _seen(_visible(board, board.forces()), nation, posts)


def _visible(board: Board, forces: Iterable[Force]) -> list[tuple[Sighting, set[str]]]:
    """All that there is to see, each with the places that it can be seen from. An army looks like a garrison."""
    step = board.rules.scouting_step
    return [
        (Sighting(place, str(nation), (men + step // 2) // step * step), {place, *board.adjacent(place)})
        for (place, nation), men in sorted(muster(forces).items())
    ]


def _seen(visible: Iterable[tuple[Sighting, set[str]]], nation: str, posts: set[str]) -> list[Sighting]:
    return [seen for seen, around in visible if not posts.isdisjoint(around) and seen.nation != nation]


Glimpse = tuple[str, str, Sighting]  # with the team that has it, and who hears of it


class Watch:
    """What scouts see while armies are on the move. A sheet shows only where they stand when the turn is over."""

    def __init__(self, board: LiveBoard) -> None:
        self.board = board
        self._known = self._survey()
        self._seen: dict[Glimpse, None] = {}  # in the order seen

    def look(self) -> None:
        self._seen |= dict.fromkeys(self._survey())

    def _survey(self) -> list[Glimpse]:
        board, forces = self.board, self.board.forces()
        visible = _visible(board, forces)
        return [
            (nation, reader, seen)
            for nation, posts in self._posts(forces).items()
            for reader, places in posts.items()
            for seen in _seen(visible, nation, places)
        ]

    def _posts(self, forces: Iterable[Force]) -> dict[str, dict[str, set[str]]]:
        """Each team's lookouts, by who hears from them."""
        board, by_character = self.board, self.board.rules.by_character
        posts = {team.name: {"": set[str]()} for team in board.teams}
        for land in board.lands:
            if land.owner:
                posts[land.owner][""].add(land.name)
        for force in forces:
            reader = force.leader.name if force.leader and by_character else ""
            posts[str(force.nation)].setdefault(reader, set()).add(force.place)
        return posts

    def report(self) -> None:
        """Whatever is on neither the last sheet nor the next."""
        board = self.board
        shown = {(nation, seen) for nation, _, seen in self._known + self._survey()}
        glimpses: dict[tuple[str, str, str], list[str]] = {}
        for nation, reader, seen in self._seen:
            if (nation, seen) not in shown:
                earlier = glimpses.setdefault((nation, reader, seen.nation), [])
                whose = "" if earlier else f" men of {seen.nation}"
                earlier.append(f"{seen.size(board.rules.scouting_step)}{whose} in {seen.place}")
        for (nation, reader, _), places in glimpses.items():
            board.report(nation, f"Scouts saw {listed(places)}, earlier in the half-season.", board.people.get(reader))
