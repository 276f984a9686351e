"""Fleets: transport, sea battles and trade."""

from collections import Counter
from collections.abc import Sequence

from sheetsgm.kit import Illegal, Outcome, fold
from . import conquest, leaders, levies, ports, tolls, war_news
from .battle import Army, Battle, armies_in
from .live_board import LiveBoard, Visit
from .orders import MoveWith
from .outcomes import Done, Failed, Refused
from .plain_news import Sentence
from .tables import Leader, Realm, Status
from .troops import Troops, written


def embark(board: LiveBoard, nation: str, order: MoveWith) -> Outcome:
    leader, owner = board.leader(nation, order.leader), order.owner or nation
    # A friend's leaders are its secret, so nothing is said of whether it has such a fleet.
    if owner == nation:
        _check_fleet(board, leader, board.leader(nation, order.admiral))
    elif not board.are_friends(nation, owner):
        raise Illegal(Refused.NO_BERTH(owner=owner))
    elif board.ships(leader):
        raise Illegal(Refused.OWN_SHIPS(name=leader.name))
    if failure := leaders.held_back(board, leader):
        return failure
    board.passengers.setdefault((owner, fold(order.admiral)), []).append(leader)
    return Done.BOARDED(name=leader.name, admiral=order.admiral)


def _check_fleet(board: LiveBoard, leader: Leader, admiral: Leader) -> None:
    if leader is admiral:
        raise Illegal(Refused.ONESELF(name=leader.name))
    if admiral.location != leader.location:
        raise Illegal(Refused.NOT_THERE(name=admiral.name, actual=admiral.location, place=leader.location))
    if not board.ships(admiral):
        raise Illegal(Refused.NO_FORCE(name=admiral.name, what="ships"))
    if board.lie_apart(leader, admiral):
        raise Illegal(Refused.WRONG_SEA(sea=leader.sea, place=leader.location))


def sail(board: LiveBoard, admiral: Leader, path: tuple[str, ...]) -> Outcome:
    *seas, place = path
    nation, port = admiral.nation, admiral.location
    booked = board.passengers.get((nation, fold(admiral.name)), [])
    waiting = [leader for leader in booked if board.is_alive(leader) and leader.location == port]
    for leader in filter(board.is_spent, waiting):
        why = "troops in that force have had their turn"
        board.tell(f"The fleet of {admiral.name} sails without {leader.name}: {why}.", leader.nation)
    waiting = [leader for leader in waiting if not board.is_spent(leader)]
    aboard = [admiral, *(leader for leader in waiting if leader.nation == nation)]
    _check_voyage(board, aboard, seas)
    if board.regiments(*aboard) and not board.rehearsal and is_barred(board, nation, place):
        return Failed.BLOCKED(name=admiral.name, place=port, why=f"your treaty forbids a landing in {place}")
    if not board.rehearsal and any(board.signed(nation, navy.nation) for navy in _opponents(board, nation, place)):
        return Failed.BLOCKED(name=admiral.name, place=port, why=f"your treaty forbids a battle off {place}")
    for guest in (leader for leader in waiting if leader.nation != nation):
        aboard += [guest] if _takes_guest(board, aboard, guest, place) else []
    for leader in aboard:
        board.set_out(leader)
    if not board.rehearsal and not _force_entry(board, aboard, place):
        return Failed.REPELLED(place=place, port=port)
    aboard = [leader for leader in aboard if board.is_alive(leader)]
    realm = board.realms[place]
    cargo = ports.cargo(board, aboard, place) if _pays(realm, nation) else 0
    board.visits.append(Visit(nation, port, admiral.sea, place, aboard, cargo, int(realm.pop * board.pm(place))))
    for leader in aboard:
        leader.location = place
        if board.ships(leader):
            leader.came_from, leader.newcomers, leader.sea = port, (), seas[-1]
        if leader.nation != nation:
            board.tell(f"The fleet of {admiral.name} lands {leader.name} in {place}.", nation, leader.nation)
    armies = {leader.nation for leader in aboard if board.regiments(leader)}
    invaders = sorted(army for army in armies if board.rehearsal or not board.is_welcome(army, place))
    for invader in invaders:
        conquest.invade(board, invader, place, port)
    return (Done.ATTACKED if nation in invaders else Done.MOVED)(name=admiral.name, place=place)


def _takes_guest(board: LiveBoard, aboard: Sequence[Leader], guest: Leader, place: str) -> bool:
    """Another nation's troops take what room is left, and never keep a fleet in port."""
    admiral = aboard[0]
    if not board.are_friends(admiral.nation, guest.nation):
        why = "the treaty has ended"
    elif board.ships(guest):
        why = "another nation's ships cannot be carried"
    elif board.cc(board.regiments(*aboard, guest)) > board.cc(board.ships(*aboard)):
        why = "there is too little room"
    elif board.regiments(guest) and is_barred(board, guest.nation, place):
        why = "a treaty forbids the landing"
    else:
        return True
    board.tell(f"The fleet of {admiral.name} sails without {guest.name}: {why}.", admiral.nation, guest.nation)
    return False


def is_barred(board: LiveBoard, nation: str, place: str) -> bool:
    """Entering would be an attack on a nation with which it has signed a treaty."""
    return not board.is_welcome(nation, place) and board.signed(nation, board.keeper(place))


def _check_voyage(board: LiveBoard, aboard: list[Leader], seas: list[str]) -> None:
    ships = board.ships(*aboard)
    if not seas or any(sea not in board.seas for sea in seas):
        raise Illegal(Refused.NOT_BY_LAND())
    for leader in aboard:
        if board.ships(leader) and seas[0] not in board.exits(leader):
            raise Illegal(Refused.WRONG_SEA(sea=leader.sea, place=leader.location))
    if (cost := sum(board.seas[sea] for sea in seas)) > board.speed(ships):
        raise Illegal(Refused.TOO_FAR(cost=cost, points=board.speed(ships)))
    if (needed := board.cc(board.regiments(*aboard))) > board.cc(ships):
        raise Illegal(Refused.NO_ROOM(needed=needed, room=board.cc(ships)))


def _opponents(board: LiveBoard, nation: str, place: str) -> list[Army]:
    navies, realm = [], board.realms[place]
    for owner, navy in armies_in(board, place, at_sea=True).items():
        if owner != board.keeper(place):
            is_guest = board.keeper(place) == nation and board.is_welcome(owner, place)
            navies += [] if is_guest or board.are_friends(nation, owner) else [navy]
        elif not board.is_welcome(nation, place) and realm.patron != nation:
            navies.append(navy)
    return navies


def _force_entry(board: LiveBoard, aboard: list[Leader], place: str) -> bool:
    nation = aboard[0].nation
    if not (navies := _opponents(board, nation, place)):
        return True
    fleet = Army(nation, [leader for leader in aboard if board.ships(leader)])
    battle = Battle(board, place, [fleet], navies, at_sea=True)
    battle.fight({nation: aboard[0].location})
    war_news.publish(battle)
    _drown(board, aboard, place)
    won = battle.margin > 0
    engaged = [holder for navy in navies for holder in navy.holders]
    for visit in [visit for visit in board.visits if visit.port == place != visit.origin]:
        if any(leader is holder for leader in visit.aboard for holder in engaged):
            survivors = [leader for leader in visit.aboard if board.is_alive(leader) and board.ships(leader)]
            visit.cargo = 0 if won else min(visit.cargo, board.cc(board.ships(*survivors)))
            if won:
                _turn_back(board, visit, survivors)
    return won and bool(board.ships(*aboard))


def _turn_back(board: LiveBoard, visit: Visit, admirals: Sequence[Leader]) -> None:
    """A fleet that came in earlier in the turn has lost. Troops that it landed stay ashore under their own leaders."""
    board.visits.remove(visit)
    place = visit.port
    if board.keeper(place) != visit.nation:
        _drown(board, admirals, place)
        for admiral in admirals:
            admiral.location, admiral.came_from, admiral.newcomers, admiral.sea = visit.origin, place, (), visit.sea
            board.tire(admiral)
            board.tell(f"{admiral.name} is driven out of {place}, back to {visit.origin}.", admiral.nation)


def _drown(board: LiveBoard, aboard: Sequence[Leader], place: str) -> None:
    """Troops beyond what the ships can still carry are lost, the bulkiest first."""
    aboard = [leader for leader in aboard if board.is_alive(leader)]
    troops, room, lost = board.regiments(*aboard), board.cc(board.ships(*aboard)), Troops()
    for unit in sorted(troops, key=lambda unit: (-board.cc(Troops([unit])), board.types[unit.kind].cf, unit)):
        if (over := board.cc(troops - lost) - room) > 0 and (each := board.cc(Troops([unit]))):
            lost[unit] = min(troops[unit], -(-over // each))
    if lost:
        commanders = [leader for leader in aboard if leader.troops]
        with tolls.charged(board, aboard):
            levies.strike_off(board, [*aboard], lost)
        board.tell(f"{written(lost)} go down with the ships.", *(leader.nation for leader in aboard))
        for leader in commanders:
            if not leader.troops:
                tolls.charge_death(board, board.sent.get(leader.key))
                leaders.kill(board, leader, "has drowned with the whole force")
                board.war_news(place, Sentence.GENERAL_DIES, side=leader.nation)


def _pays(realm: Realm, nation: str) -> bool:
    return realm.patron == nation and realm.status is not Status.UNITED


def trade(board: LiveBoard) -> None:
    """Fleets that came to one port this turn share what it can pay, in the order of their coming."""
    paid: Counter[str] = Counter()
    for visit in board.visits:
        gain = min(visit.cargo, max(0, visit.market - paid[visit.port]))
        paid[visit.port] += gain
        board.earn(visit.nation, gain, f"trade with {visit.port}")
