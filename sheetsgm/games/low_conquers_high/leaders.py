"""Characters: who follows whom, the cards that kill and wound them, and who takes over."""

from enum import IntEnum

from sheetsgm.kit import Given, fold
from .events import Death
from .figures import CHARACTERS
from .live_board import LiveBoard
from .orders import headcount
from .seasons import date
from .tables import Character


class Deck(IntEnum):
    """A card is a roll of 1 to 52. Each name is the last of its kind."""

    ACE_OF_SPADES = 1
    OTHER_ACES = 4
    COURT_OF_SPADES = 7
    OTHER_KINGS_AND_QUEENS = 13
    SIZE = 52


def after_battle(board: LiveBoard, general: Character, place: str, order: Given | None, *, won: bool) -> None:
    rules, card = board.rules, board.roll(f"{place}: card of {general.name}", Deck.SIZE)
    has_led = not board.is_wounded(general)
    if card <= (Deck.ACE_OF_SPADES if won else Deck.OTHER_ACES):
        _die(board, general, "has fallen in battle", f"in the battle of {place}")
        board.charge(order, CHARACTERS, 1)
        return
    if Deck.OTHER_ACES < card <= (Deck.OTHER_KINGS_AND_QUEENS if rules.any_royal_wounds else Deck.COURT_OF_SPADES):
        general.wounded_until = max(general.wounded_until or 0, board.now + rules.wound_time)
        text = f"{general.name} was wounded in the battle of {place}, and cannot command before "
        board.report(general.team, f"{text}{date(general.wounded_until + 1)}.", general)
    if won and has_led and (gain := min(rules.victory_experience, rules.most_experience - general.experience)) > 0:
        general.experience += gain
        board.report(general.team, f"The victory raises {general.name} to Experience {general.experience}.", general)


def hazards_of_age(board: LiveBoard) -> None:
    for person in board.people:
        if person.name in board.hard_travellers and person.age > board.rules.old_age and not person.dead:
            leader = board.people[person.follows or person.name]
            march = board.progress[leader.name].errand.marching_order
            if board.roll(f"{person.name}: card for a hard journey", Deck.SIZE) == Deck.ACE_OF_SPADES:
                _die(board, person, "has died on a hard journey", f"in {person.location}, too old for the road")
                board.charge(march, CHARACTERS, 1)
            disperse_if_leaderless(board, leader, "a general's death", march)


def _die(board: LiveBoard, person: Character, how: str, where: str) -> None:
    """Where it happened would show everyone where an army is."""
    person.dead = True
    text = f"{person.name} of {person.nation} {how}."
    board.proclaim(Death(text, (str(person.nation),), who=person.name, role=person.role))
    board.report(person.team, f"{person.name} died {where}.")
    board.befall(board.party(board.people[person.follows or person.name]), f"the death of {person.name}")
    if fold(person.role) == "magnate":
        board.refer(f"{person.name}, magnate of {person.nation}, is dead. Give a successor that Role in Characters.")
        if board.members(str(person.nation)):
            board.report(person.nation, f"Tell the GM who is to succeed {person.name} as your magnate.")


def disperse_if_leaderless(board: LiveBoard, leader: Character, why: str, order: Given | None = None) -> None:
    army = board.armies.get(leader.name)
    if army and not any(person.experience for person in board.party(leader)):
        if army.men:
            text = f"With no general left, the army of {leader.name} has dispersed: {headcount(army.men)} in all."
            board.report(board.master(army), text)
        board.lose(board.master(army), army, army.men, why, order)
        army.beans = 0


def join(board: LiveBoard, person: Character, leader: Character) -> None:
    """The wounded hand over their men, but do not follow."""
    for member in board.party(person):
        member.follows = None if board.is_wounded(member) else leader.name
    _hand_over(board, person, leader)


def _hand_over(board: LiveBoard, giver: Character, taker: Character) -> None:
    if army := board.armies.get(giver.name):
        board.armies.remove(army.key)
        joint = board.army_of(taker)
        joint.fatigue = max(part.fatigue if part.men else 0 for part in (joint, army))
        joint.mutinous |= army.mutinous
        joint.men += army.men
        joint.beans += army.beans
        joint.recovering += army.recovering


def regroup(board: LiveBoard) -> None:
    """Puts every army under a general who can lead it, and takes out those who cannot travel with it."""
    for army in board.armies:
        leader = board.people[army.general]
        if board.is_fit(leader) and leader.team == board.master(army):
            continue
        party = [person for person in board.party(leader) if person.team == board.master(army)]
        fit = board.generals(party)
        able = fit or sorted((person for person in party if person.experience), key=lambda p: -p.experience)
        if leader not in able and not leader.follows:
            _relieve(board, leader, able[0] if able else None, party)
    for person in board.people:
        pair = (person, board.people[person.follows]) if person.follows else ()
        if any(one.dead or one.team != person.team or board.is_wounded(one) for one in pair):
            board.befall([person], f"parting from {person.follows}")
            person.follows = None
    board.tidy()


def change_household(board: LiveBoard, person: Character, captor: str | None) -> None:
    """The men, the plunder and the standing choices stay behind with the team that he or she served."""
    person.captor, person.stance, person.attack_with, person.defend_with = captor, None, None, None
    person.retreat_to, person.fast_passes = (), False
    regroup(board)
    person.location = (person.team and board.seat(person.team)) or person.location
    board.befall([person], "coming to you as a hostage" if captor else "being set free")


def _relieve(board: LiveBoard, leader: Character, heir: Character | None, party: list[Character]) -> None:
    if heir:
        for person in party:
            person.follows = None if person is heir else heir.name
        _hand_over(board, leader, heir)
        board.report(heir.team, f"{heir.name} takes over the army of {leader.name}.", heir)
    elif leader.dead:
        disperse_if_leaderless(board, leader, "dispersed")
    else:
        army = board.armies[leader.name]
        if army.men:
            text = f"{leader.name} has left {headcount(army.men)} as a garrison in {leader.location}"
            board.report(board.master(army), f"{text}, with no general to take them over.")
        board.station(board.split_off(leader, army.men))
        if board.master(army) != leader.team and army.beans:
            board.report(board.master(army), f"With nobody to carry it, the plunder of {leader.name} is lost.")
            army.beans = 0
