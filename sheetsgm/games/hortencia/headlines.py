"""What mattered most in a turn. Of the worlds it reads only what the map shows."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from sheetsgm.kit import Recap, counted, listed
from .board import Board
from .deeds import series
from .events import Fought, News, obituary
from .figures import SETTLEMENTS, UNITS
from .kinds import Fate, SettlementType
from .rules import Rules
from .tables import Settlement

_MOST_STORIES = 4  # before the lead
_FEWEST_STORIES = 2  # a quiet turn is made up to these with lesser news
_MOST_NAMED = 3
_HOST = 5  # units that make an army worth watching
_CLOSE = 3  # hexes


def headlines(recap: Recap[Rules]) -> list[str]:
    if SETTLEMENTS not in recap.standings:
        return []
    board = Board(recap.after, recap.rules)
    great = chain(_disasters(recap), _conquests(recap), _greatest_battle(recap), _sieges(board))
    stories = list(islice(great, _MOST_STORIES))
    lesser = chain(_raids(recap), _foundings(recap), _nearest_threat(board), _musters(recap))
    stories += islice(lesser, max(0, _FEWEST_STORIES - len(stories)))
    return [*(stories or ["No settlement changes hands."]), *_lead(recap)]


def _some(things: list[str]) -> str:
    rest = len(things) - _MOST_NAMED
    return listed([*things[:_MOST_NAMED], f"{rest} more"] if rest > 1 else things)


def _sentence(clauses: list[str]) -> str:
    return f"{series(clauses[:_MOST_NAMED])}{', among others' * bool(clauses[_MOST_NAMED:])}."


def _falls(recap: Recap[Rules], fate: Fate) -> Iterator[tuple[str, Settlement]]:
    """Each victor, with the settlement as the turn found it."""
    towns = {town.hex: town for town in chain(recap.after[Settlement], recap.before[Settlement])}
    for battle in recap.of(Fought):
        if battle.fall and battle.fall.fate is fate and battle.province in towns:
            yield battle.fall.victor, towns[battle.province]


def _disasters(recap: Recap[Rules]) -> Iterator[str]:
    yield from map(obituary, recap.fallen)
    for victor, town in _falls(recap, Fate.RAZE):
        whose = "the capital" if town.kind is SettlementType.CAPITAL else "a settlement"
        yield f"{victor} razes {town.name}, {whose} of {town.nation}."
    for victor, town in _falls(recap, Fate.CAPTURE):
        if town.kind is SettlementType.CAPITAL and victor != town.nation:
            yield f"{town.name}, the capital of {town.nation}, falls to {victor}."
    yield from (news.text for news in recap.of(News) if news.is_grave)


def _conquests(recap: Recap[Rules]) -> Iterator[str]:
    """Only those that held to the end of the turn. The nation that took the most comes first."""
    now = {town.hex: town.nation for town in recap.after[Settlement]}
    taken: dict[str, dict[str, dict[str, None]]] = {}
    for victor, town in _falls(recap, Fate.CAPTURE):
        if now.get(town.hex) == victor != town.nation and town.kind is not SettlementType.CAPITAL:
            taken.setdefault(victor, {}).setdefault(town.nation, {})[town.name] = None
    for victor in sorted(taken, key=lambda victor: -sum(map(len, taken[victor].values())))[:2]:
        gains = (f"{_some(list(names))} from {loser}" for loser, names in taken[victor].items())
        yield f"{victor} takes {', and '.join(gains)}."


def _greatest_battle(recap: Recap[Rules]) -> Iterator[str]:
    if not (fought := [battle for battle in recap.of(Fought) if battle.attacker.lost + battle.defender.lost]):
        return
    battle = max(fought, key=lambda battle: battle.attacker.lost + battle.defender.lost)
    ours, theirs = battle.attacker, battle.defender
    if not fought[1:] and battle.fall and battle.fall.fate is not Fate.RAID and ours.lost + theirs.lost < _HOST:
        return  # a skirmish, whose prize has its own headline
    verb = {ours.nation: "beats", theirs.nation: "is thrown back by"}.get(battle.winner or "", "draws with")
    toll = f"{ours.lost + theirs.lost} of the {ours.units + theirs.units} units there"
    opening = f"The bloodiest battle is at {battle.place}:" if fought[1:] else f"At {battle.place},"
    yield f"{opening} {ours.nation} {verb} {theirs.nation}, at the cost of {toll}."


def _sieges(board: Board) -> Iterator[str]:
    towns = sorted(board.world[Settlement], key=lambda town: town.kind is not SettlementType.CAPITAL)
    if sieges := [f"{town.besieger} has {town.name} under siege" for town in towns if town.besieger]:
        yield _sentence(sieges)


def _raids(recap: Recap[Rules]) -> Iterator[str]:
    if raids := dict.fromkeys(f"{victor} raids {town.name}" for victor, town in _falls(recap, Fate.RAID)):
        yield _sentence(list(raids))


def _foundings(recap: Recap[Rules]) -> Iterator[str]:
    old = {town.hex: town.level for town in recap.before[Settlement]}
    if new := [f"{town.nation} founds {town.name}" for town in recap.after[Settlement] if town.hex not in old]:
        yield _sentence(new)
    for town in recap.after[Settlement]:
        if town.kind is SettlementType.CAPITAL and town.level > old.get(town.hex, town.level):
            yield f"{town.name}, the capital of {town.nation}, grows to level {town.level}."


def _nearest_threat(board: Board) -> Iterator[str]:
    """Alliances are secret, so any other nation's settlement counts."""
    armies = Counter((unit.nation, unit.hex) for unit in board.units)
    near = [
        (board.land.distance(where, town.hex), -size, nation, town.name, town.nation)
        for (nation, where), size in armies.items()
        for town in board.world[Settlement]
        if size >= _HOST and nation not in (town.nation, town.besieger)
    ]
    if near and (nearest := min(near))[0] <= _CLOSE:
        hexes, size, nation, name, holder = nearest
        where = f"within {counted(hexes, 'hex', 'hexes')} of" if hexes else "at the gates of"
        yield f"{nation} has an army of {-size} {where} {name}, which {holder} holds."


def _musters(recap: Recap[Rules]) -> Iterator[str]:
    if (risers := recap.risers(UNITS)) and (gain := int(recap.standings[UNITS][risers[0]].change)) > 1:
        yield f"{listed(risers)} {'each add' if risers[1:] else 'adds'} {gain} units, the most of any nation."


def _lead(recap: Recap[Rules]) -> Iterator[str]:
    """The game has no victory to be near."""
    first, strongest, parts = recap.leaders(SETTLEMENTS), recap.leaders(UNITS), []
    if first:
        most = counted(int(recap.standings[SETTLEMENTS][first[0]].after), "settlement")
        parts.append(f"{listed(first)} lead with {most} each" if first[1:] else f"{first[0]} leads with {most}")
    if strongest:
        who = "" if strongest == first else f"{listed(strongest)} "
        size = f"{int(recap.standings[UNITS][strongest[0]].after)} {'each' if strongest[1:] else 'in all'}"
        parts.append(f"{who}{'have' if strongest[1:] else 'has'} the most units, {size}")
    if not recap.winner:
        yield f"{', and '.join(parts) or 'No nation is ahead of the rest'}."
