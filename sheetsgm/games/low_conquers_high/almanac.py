"""What the calendar brings at the end of a half-season."""

from sheetsgm.kit import fold
from .budget import fort_named
from .events import Almanac, Splendour
from .figures import MEN, POINTS, PRESTIGE, is_lavish, splendour
from .harvest import harvest
from .live_board import LiveBoard
from .orders import headcount, with_article
from .seasons import HalfSeason, ends_a_season, half_season, is_winter, year
from .tables import Display, Expenditure, Work


def turn_the_page(board: LiveBoard) -> None:
    if ends_a_season(board.now):
        _reinforce(board)
    match half_season(board.now):
        case HalfSeason.LATE_AUTUMN:
            harvest(board)
        case HalfSeason.EARLY_WINTER:
            _disband(board)
        case HalfSeason.LATE_WINTER:
            _new_year(board)
    _finish_works(board)
    _let_time_pass(board)


def _reinforce(board: LiveBoard) -> None:
    for army in board.armies:
        leader, men = board.people[army.general], army.recovering
        if not men:
            continue
        army.recovering = 0
        if army.men and not is_winter(board.now + 1) and leader.location in board.supplied_places(str(leader.team)):
            army.men += men
            board.book(leader.team, MEN, men, "recovered")
            board.report(leader.team, f"{headcount(men)} recovered from battle, and rejoined {leader.name}.", leader)
        elif army.men:
            why = "winter is coming" if is_winter(board.now + 1) else "the army is cut off from supply"
            board.report(
                leader.team, f"{leader.name} will not get back {headcount(men)} hurt in battle: {why}.", leader
            )


def _disband(board: LiveBoard) -> None:
    board.proclaim(Almanac("Winter has come, and every army has gone home."))
    for army in board.armies:
        nation = board.master(army)
        board.teams[nation].saved += army.beans
        board.book(nation, POINTS, army.beans, "disbanding")
        board.book(nation, MEN, -army.men, "disbanding")
        if army.men:
            board.befall(board.party(board.people[army.general]), "the winter's disbanding")
        board.armies.remove(army.key)
    for garrison in board.garrisons:
        board.book(garrison.nation, MEN, -garrison.men, "disbanding")
        board.garrisons.remove(garrison.key)


def _new_year(board: LiveBoard) -> None:
    board.proclaim(Almanac(f"Year {year(board.now)} is over. With the spring, men can be raised again."))
    for land in board.lands:
        if land.raised or land.extorted:
            land.raised, land.extorted = 0, False
        if land.looted and land.looted + board.rules.loot_years <= year(board.now):
            land.looted = None
    for person in board.people:
        if not person.dead and person.age:
            person.age += 1


def _finish_works(board: LiveBoard) -> None:
    """A work belongs to whoever holds its province when it is finished."""
    for work in board.world[Work]:
        if work.last_turn > board.now:
            continue
        land = board.lands[work.province]
        board.world[Work].remove(work.key)
        if fort := fort_named(work.name):
            land.fort, land.abandoned = fort, False
        else:
            names = {row.name for row in board.world[Expenditure] if fold(row.name) == fold(work.name)}
            names -= {*land.monuments}
            board.book(land.owner, PRESTIGE, splendour(board, names), f"{work.name} in {land.name}")
            land.monuments = tuple(sorted((*land.monuments, *names)))
        text = f"{land.owner or 'Its ruler'} has finished {with_article(work.name)} in {land.name}."
        board.proclaim(Splendour(text, tuple(filter(None, [land.owner]))))


def _let_time_pass(board: LiveBoard) -> None:
    for person in board.people:
        if person.wounded_until and person.wounded_until <= board.now:
            person.wounded_until = None
            if not person.dead:
                board.report(person.team, f"{person.name} has recovered from the wound, in {person.location}.", person)
        if person.messenger_due and person.messenger_due <= board.now + 1:
            person.messenger_due = None
    for display in board.world[Display]:
        if display.turn + board.rules.display_memory <= board.now + 1:
            was_lavish = is_lavish(board, display.nation)
            board.world[Display].remove(display.key)
            if was_lavish and not is_lavish(board, display.nation):
                board.book(display.nation, PRESTIGE, -board.rules.display_prestige, "displays forgotten")
