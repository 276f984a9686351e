"""What mattered most in a turn."""

from collections.abc import Iterator, Sequence

from sheetsgm.kit import Recap, counted, listed
from .board import Board, sentence, spoken
from .events import Battle
from .figures import ARMIES, PROVINCES
from .rules import Rules
from .tables import Place, Power

_MOST_HEADLINES = 5
_MOST_PLACES = 4


def headlines(recap: Recap[Rules]) -> Iterator[str]:
    if PROVINCES not in recap.standings:
        return
    board = Board(recap.after, recap.rules)
    news = [*_falls(recap), *_capitals(recap, board), *_gains(recap, board), *_greatest_battle(recap)]
    if not _changed(recap, board):
        news.append(_calm(recap))
    lead = list(_lead(recap))
    yield from map(sentence, [*news, *_losses(recap, board)][: _MOST_HEADLINES - len(lead)] + lead)


def _names(nations: Sequence[str]) -> str:
    return listed(map(spoken, nations))


def _changed(recap: Recap[Rules], board: Board) -> list[tuple[str, str | None, str | None]]:
    """Each province that changed hands, with who had it and who has it."""
    owners = ((old.name, old.owner, board.owner(old.name)) for old in recap.before[Place] if old.name in board.places)
    return [(place, was, now) for place, was, now in owners if was != now]


def _won_and_lost(recap: Recap[Rules], board: Board, nation: str) -> tuple[list[str], list[str]]:
    """As in its ledger, a province that it took and could not keep is in both."""
    battles = (one for one in recap.of(Battle) if one.is_for_province and one.attack.after)
    stormed = {arrow.target for one in battles if one.attack.nation == nation for arrow in one.attacks}
    passing = [
        old.name
        for old in recap.before[Place]
        if old.name in stormed and nation not in (old.owner, board.owner(old.name))
    ]
    changed = _changed(recap, board)
    won, lost = (
        [place for place, _, now in changed if now == nation],
        [place for place, was, _ in changed if was == nation],
    )
    return won + passing, lost + passing


def _places(board: Board, places: Sequence[str]) -> str:
    return counted(len(places), "province") if places[_MOST_PLACES:] else listed(map(board.called, places))


def _falls(recap: Recap[Rules]) -> Iterator[str]:
    falls, conquests = [], [battle for battle in recap.of(Battle) if battle.is_for_province and battle.attack.after]
    for nation in recap.fallen:
        takers = sorted({won.attack.name for won in conquests if won.defense.nation == nation})
        falls.append(f"{spoken(nation)} has fallen" + f" to {listed(takers)}" * bool(takers))
    if falls:
        yield "; ".join(falls) + (". They are out of the game" if falls[1:] else ", and is out of the game")


def _capitals(recap: Recap[Rules], board: Board) -> Iterator[str]:
    seats = {(power.capital, power.name) for power in recap.after[Power] if power.name not in recap.fallen}
    changes = [(place, board.called(place), was, now) for place, was, now in _changed(recap, board)]
    lost = [
        (name, was, spoken(now or "the neutrals")) for place, name, was, now in changes if was and (place, was) in seats
    ]
    deeds = [f"{spoken(was)} loses its capital, {name}, to {taker}" for name, was, taker in lost]
    if lost[1:]:
        prizes = {taker: listed(name for name, _, by in lost if by == taker) for *_, taker in lost}
        deeds = ["capitals fall: " + "; ".join(f"{names} to {taker}" for taker, names in prizes.items())]
    deeds += [
        f"{spoken(now)} wins back its capital, {name}"
        for place, name, _, now in changes
        if now and (place, now) in seats
    ]
    if deeds:
        yield "; ".join(deeds)


def _gains(recap: Recap[Rules], board: Board) -> Iterator[str]:
    standings, risers = recap.standings[PROVINCES], recap.risers(PROVINCES)
    if risers[1:]:
        yield f"{_names(risers)} grow the most, by {counted(int(standings[risers[0]].change), 'province')} each"
    elif risers:
        taken, lost = _won_and_lost(recap, board, risers[0])
        before, after, _ = standings[risers[0]]
        growth = f"from {counted(int(before), 'province')} to {after}"
        cost = f", loses {_places(board, lost)}" * bool(lost)
        yield f"{spoken(risers[0])} takes {_places(board, taken)}{cost}, and grows the most: {growth}"


def _losses(recap: Recap[Rules], board: Board) -> Iterator[str]:
    standings, losers = recap.standings[PROVINCES], recap.losers(PROVINCES)
    if losers[1:]:
        yield f"{_names(losers)} shrink the most, by {counted(-int(standings[losers[0]].change), 'province')} each"
    elif losers:
        taken, gone = _won_and_lost(recap, board, losers[0])
        lost = _places(board, gone) + f", takes only {_places(board, taken)}" * bool(taken)
        yield f"{spoken(losers[0])} loses {lost}, and is down to {counted(int(standings[losers[0]].after), 'province')}"


def _greatest_battle(recap: Recap[Rules]) -> Iterator[str]:
    """The one with the most dead."""
    if not (fought := [battle for battle in recap.of(Battle) if battle.defense.before]):
        return
    dead = [sum(side.before - side.after for side in (one.attack, one.defense)) for one in fought]
    battle, ties = fought[dead.index(max(dead))], dead.count(max(dead))
    attack, defense = battle.attack, battle.defense
    winner, loser = (attack, defense) if attack.after else (defense, attack)
    course = f"{winner.name} destroys {loser.name}'s {loser.force} and loses {winner.before - winner.after or 'none'}"
    if not winner.after:
        course = f"{attack.name} and {defense.name} wipe each other out, {attack.force} against {defense.before}"
    which = (
        f"one of the {ties} bloodiest battles" if ties > 1 else f"the {'bloodiest' if fought[1:] else 'only'} battle"
    )
    yield f"{which} is {battle.where}, where {course}"


def _calm(recap: Recap[Rules]) -> str:
    calm = "no border moves" if recap.of(Battle) else "not a shot is fired"
    if not (arming := recap.risers(ARMIES)):
        return calm
    more = counted(int(recap.standings[ARMIES][arming[0]].change), "more army", "more armies")
    return f"{calm}, but {_names(arming)} {'arm' if arming[1:] else 'arms'} the fastest, with {more}" + " each" * bool(
        arming[1:]
    )


def _lead(recap: Recap[Rules]) -> Iterator[str]:
    """The rulebook names no victory."""
    if recap.winner or not (leaders := recap.leaders(PROVINCES)):
        return
    held = {nation: int(standing.after) for nation, standing in recap.standings[PROVINCES].items()}
    most = counted(held[leaders[0]], "province")
    if leaders[1:]:
        yield f"{_names(leaders)} share the lead, with {most} each"
        return
    (leader,) = leaders
    second = max((nation for nation in held if nation != leader), key=held.__getitem__)
    is_new = any(s.before > recap.standings[PROVINCES][leader].before for s in recap.standings[PROVINCES].values())
    gap = f"{held[leader] - held[second]} ahead of {spoken(second)}" if held[second] else "and has no rival left"
    yield f"{spoken(leader)} {'takes the lead' if is_new else 'leads'} with {most}, {gap}"
