"""What an army does when it has stopped: mutiny, rest and looting."""

from sheetsgm.kit import Outcome, counted
from . import contact
from .board import Force, Levy, location
from .figures import INFAMY
from .live_board import ALL_MOVES, DIE, LiveBoard
from .orders import Loot, Rest, headcount
from .outcomes import Done, Failed
from .seasons import year
from .tables import Character


def calm_garrisons(board: LiveBoard) -> None:
    """Like an army, a garrison that has mutinied takes the next half-season to come to order."""
    for garrison in board.garrisons:
        if garrison.men and garrison.mutinous:
            board.halt(Force(garrison.nation, garrison.province, garrison))
            garrison.mutinous = False
            board.report(garrison.nation, f"The mutineers in {garrison.province} have come to order.")


def mutinies(board: LiveBoard) -> None:
    for army in board.armies:
        leader = board.people[army.general]
        if army.mutinous and army.men:
            army.mutinous = False
            board.report(leader.team, f"{leader.name} has rallied the mutineers.", leader)
        elif board.progress[leader.name].marched:
            end_march(board, leader)


def end_march(board: LiveBoard, leader: Character) -> None:
    if _run_riot(board, leader, force := board.force_of(leader)):
        contact.provoke(board, force)


def set_down(board: LiveBoard, leader: Character, men: int) -> None:
    """Men who are left behind have ended their march, so they face the roll for mutiny there and then."""
    progress, band = board.progress[leader.name], board.split_off(leader, men)
    has_looted = progress.marched and _run_riot(board, leader, Force(band.nation, band.province, band))
    board.station(band, ALL_MOVES if progress.halted or band.mutinous else progress.moves_spent)
    progress.marched = progress.marched and bool(board.men(leader.name))
    if has_looted:
        contact.provoke(board, Force(band.nation, band.province, board.garrisons[band.key]))


def _run_riot(board: LiveBoard, leader: Character, force: Force) -> bool:
    """Desertion or mutiny, among men who marched with this general. Returns whether they looted the province."""
    rules, troops, march = board.rules, force.troops, board.progress[leader.name].errand.marching_order
    if isinstance(troops, Levy) or not troops.men or not troops.fatigue:
        return False
    # One die for the whole march, or splitting an army would buy more rolls.
    mutinies = board.turn.dice.roll(f"{leader.name}: mutiny", DIE) <= troops.fatigue
    if mutinies == rules.failed_test:
        deserters = min(troops.men, troops.men * troops.fatigue // rules.desertion_divisor)
        board.lose(force.nation, troops, deserters, "desertion", march)
        board.report(force.nation, f"Worn out by Fatigue, {headcount(deserters)} deserted {leader.name}.", leader)
        board.befall(board.party(leader), "the desertions")
    if not mutinies or not troops.men:
        return False
    board.lose(force.nation, troops, deserters := troops.men // rules.mutiny_divisor, "mutiny", march)
    troops.mutinous, loots = True, not board.bare_until(board.lands[force.place])
    if force.leader:
        board.halt(force)
    who = f"The army of {leader.name}" if force.leader else f"The men left by {leader.name}"
    text = f"{who} mutinied {'and looted' if loots else 'in'} {force.place}, and {headcount(deserters)} deserted."
    board.report(force.nation, f"{text} Rallying the rest will take the next half-season.", leader)
    board.befall(board.party(leader), "the mutiny")
    if loots:
        _sack(board, force, rules.mutiny_infamy)
    return loots


def _sack(board: LiveBoard, force: Force, infamy: int) -> None:
    board.teams[str(force.nation)].infamy += infamy
    board.book(force.nation, INFAMY, infamy, "looting")
    land = board.lands[force.place]
    land.looted, force.troops.fatigue = year(board.now), 0
    if land.owner != force.nation:
        board.report(land.owner, f"An army of {force.nation} has looted {land.name}.")


def rest_and_loot(board: LiveBoard) -> None:
    for person in board.people:
        progress = board.progress[person.name]
        if (task := progress.errand.finish) is None or not isinstance(task.order, Rest | Loot):
            continue
        if not board.men(person.name):
            outcome = Failed.NO_MEN()
        elif progress.halted or board.is_held_against(person.team, task.place):
            outcome = Failed.DISTURBED()
        else:
            with board.carrying_out(person, task.given):
                outcome = _rest(board, person) if isinstance(task.order, Rest) else _loot(board, person)
        board.turn.settle(task.given, outcome)


def _rest(board: LiveBoard, leader: Character) -> Outcome:
    army = board.armies[leader.name]
    if not board.friendly(leader.team, board.owner(location(leader))):  # ties were cut this half-season
        return Failed.DISTURBED()
    army.fatigue = max(0, army.fatigue - board.rules.rest_fatigue)
    return Done.RESTED(fatigue=army.fatigue)


def _loot(board: LiveBoard, leader: Character) -> Outcome:
    army, land = board.armies[leader.name], board.lands[location(leader)]
    if board.bare_until(land):
        return Failed.BLED_DRY(place=land.name)
    gains = board.rules.tired_looters_gain or not army.fatigue
    beans = board.roll(f"{land.name}: loot of {leader.name}", board.rules.loot_die) if gains else 0
    army.beans += beans
    _sack(board, force := board.force_of(leader), board.rules.looting_infamy)
    contact.provoke(board, force)
    return Done.LOOTED(beans=counted(beans, "bean")) if beans else Done.REFRESHED()
