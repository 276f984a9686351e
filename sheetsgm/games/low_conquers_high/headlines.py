"""What mattered most in a half-season. A battle is private, so it is news only by the fort or land that it won."""

from collections.abc import Iterator

from sheetsgm.kit import Recap, listed
from .events import Conquest, Death, Fall
from .figures import INCOME
from .rules import Rules
from .seasons import HalfSeason, half_season

_MOST = 5


def headlines(recap: Recap[Rules]) -> list[str]:
    conquests = recap.of(Conquest)
    news = [*_downfalls(recap, conquests), *_greatest_prize(conquests)]
    if INCOME not in recap.standings:
        return news
    news += _fortunes(recap)
    return [*(news or ["No province has changed hands."])[: _MOST - 1], *_lead(recap)]


def _downfalls(recap: Recap[Rules], conquests: list[Conquest]) -> Iterator[str]:
    if recap.fallen:
        yield f"Nothing is left of {listed(recap.fallen)}: no land, and nobody to carry the name."
    for last in (one for one in conquests if one.loser not in recap.fallen):
        if last.how is Fall.TEAM_KNELT:
            yield f"{last.loser} kneels to {last.nation}, and keeps {last.province} only as a vassal."
        elif last.was_last:
            yield f"{last.loser} is driven into exile: {last.nation} has taken {last.province}, its last province."
    if dead := [f"{death.who}, {death.role or 'one'} of {death.nations[0]}" for death in recap.of(Death)]:
        yield f"Death has come for {', and for '.join(dead)}."


def _greatest_prize(conquests: list[Conquest]) -> Iterator[str]:
    """Walls come first, as the one sure sign of a battle, and then a rival's land."""
    untold = [one for one in conquests if not one.was_last and one.how is not Fall.TEAM_KNELT]
    best = max(untold, key=lambda one: (bool(one.fort), bool(one.loser), one.value), default=None)
    if best is None:
        return
    prize = f"{best.province}, worth {best.value} a year"
    if best.fort:
        spoils = f", and takes it from {best.loser}" if best.loser else ""
        yield f"{best.nation} storms the {best.fort} of {prize}{spoils}."
    elif best.loser:
        yield f"{best.nation} {'wins back' if best.how is Fall.WON_BACK else 'takes'} {prize}, from {best.loser}."
    elif untold[1:]:
        yield f"{best.nation} takes {prize}, one of {len(untold)} unaligned provinces to fall."
    else:
        yield f"{best.nation} takes unaligned {prize}."


def _fortunes(recap: Recap[Rules]) -> Iterator[str]:
    income, moves = recap.standings[INCOME], []
    for names, verb in ((recap.risers(INCOME), "rise"), (recap.losers(INCOME), "sink")):
        if names[1:]:
            moves.append(f"{listed(names)} {verb} the most, by {abs(income[names[0]].change)} Income each")
        elif names:
            one = income[names[0]]
            moves.append(f"{names[0]} {verb}s the most, from {one.before} Income to {one.after}")
    if moves:
        is_harvest = half_season(recap.before.turn) is HalfSeason.LATE_AUTUMN
        yield "With the year's conquests yielding in full, " * is_harvest + "; ".join(moves) + "."


def _lead(recap: Recap[Rules]) -> Iterator[str]:
    """The rulebook names no victory, so nobody can be near one."""
    if recap.winner:
        return
    income, leaders = recap.standings[INCOME], recap.leaders(INCOME)
    most = max(standing.after for standing in income.values())
    if len(leaders) != 1:
        level = sum(standing.after == most for standing in income.values())
        who = listed(leaders) or f"{level} houses"
        yield (
            f"{who} share the lead, at an Income of {most}."
            if level > 1
            else f"The only house has an Income of {most}."
        )
        return
    (leader,) = leaders
    rest = [standing for name, standing in income.items() if name != leader]
    second = max(standing.after for standing in rest)
    chasers = listed(name for name, standing in income.items() if standing.after == second)
    verb = "keeps" if all(income[leader].before > standing.before for standing in rest) else "takes"
    yield f"{leader} {verb} the lead, with an Income of {most} to {second} for {chasers}."
