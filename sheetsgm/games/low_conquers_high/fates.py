"""Telling a team what became of its characters, why, and where they are now."""

from sheetsgm.kit import distances, listed
from .board import location
from .events import Conquest, Fall
from .live_board import LiveBoard
from .orders import headcount, with_article
from .seasons import date
from .tables import Character, Work


def province_falls(board: LiveBoard, conquest: Conquest) -> None:
    """What the public news leaves out. The rules neither capture nor move those who are in the province."""
    place, loser = conquest.province, conquest.loser
    if (place, conquest.nation) not in board.overcome:
        board.report(loser, f"{place} fell because you had no army or fort left there to hold it.")
    present = [p for p in board.people if p.location == place and not p.dead and p.team != conquest.nation]
    board.befall(present, f"the fall of {place} to {conquest.nation}")
    if conquest.how is Fall.TEAM_KNELT:
        board.report(loser, f"You keep {place} and its income. The GM will say what you owe {conquest.nation}.")
        return
    for work in (work for work in board.world[Work] if work.province == place):
        board.report(loser, f"Your work on {with_article(work.name)} in {place} has passed to {conquest.nation}.")
        prize = f"the unfinished work on {with_article(work.name)}, which will be ready after {date(work.last_turn)}"
        board.report(conquest.nation, f"With {place} you take over {prize}.")
    if conquest.was_last:
        board.report(loser, "You have no land left. You play on in exile, unless the GM rules otherwise.")


def tell(board: LiveBoard) -> None:
    """Once all is over, since one character can be in several battles. Those who fared alike share a sentence."""
    alike: dict[tuple[str | None, ...], list[Character]] = {}
    for person in board.people:
        causes = board.befallen.get((person.name, person.team))
        if causes and person.team and not person.dead:
            leader = board.people[person.follows or person.name]
            reader = person.name if board.rules.by_character else None
            why = listed(dict.fromkeys(causes))
            is_named = len(set(causes)) == 1 and f" {leader.location} " in f"{why} " and " on the " not in why
            key = why, _lot(board, leader, "still there" if is_named else f"in {leader.location}"), person.team, reader
            alike.setdefault((*key, leader.name if board.men(leader.name) else None), []).append(person)
    for (cause, lot, *_), people in alike.items():
        who = listed(person.name for person in sorted(people, key=lambda person: bool(person.follows)))
        board.report(people[0].team, f"After {cause}, {who} {'are' if people[1:] else 'is'} {lot}", people[0])


def _lot(board: LiveBoard, leader: Character, where: str) -> str:
    place, army = location(leader), board.armies.get(leader.name)
    if army and army.men:
        return f"{where}, with {headcount(army.men)}" + f" and Fatigue {army.fatigue}" * bool(army.fatigue) + "."
    if not board.hostile(leader.team, board.owner(place)):
        return f"{where}, with no army."
    steps = distances(board.ways, [place])
    havens = [name for name in steps if board.friendly(leader.team, board.owner(name))]
    nearest = min(havens, key=lambda name: (steps[name], name), default=None)
    way_out = f" The nearest friendly province is {nearest}." if nearest else ""
    return f"{where}, on enemy land with no army, but not taken prisoner.{way_out}"
