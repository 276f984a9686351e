"""Moving by land, sea and air, and the Attack order."""

from itertools import pairwise

from sheetsgm.kit import Illegal, Outcome
from . import conquest, diplomacy, fleets, leaders
from .live_board import LiveBoard
from .orders import Attack, Move
from .outcomes import Done, Failed, Refused
from .tables import Leader


def move(board: LiveBoard, nation: str, order: Move) -> Outcome:
    leader, path = board.leader(nation, order.leader), order.path
    if path[-1] in board.seas:
        raise Illegal(Refused.MUST_LAND())
    board.open_realm(path[-1])
    if not (troops := board.troops(leader)):
        return diplomacy.travel(board, leader, path[-1])
    path = path[1:] if path[0] == leader.location and path[1:] else path
    if board.ships(leader) and len(path) == 1:
        raise Illegal(Refused.NOT_BY_LAND())
    _check_path(board, leader.location, path)
    if failure := leaders.held_back(board, leader):
        return failure
    if board.ships(leader):
        return fleets.sail(board, leader, path)
    return _fly(board, leader, path) if board.can_fly(troops) else _march(board, leader, path)


def _check_path(board: LiveBoard, start: str, path: tuple[str, ...]) -> None:
    for previous, place in pairwise((start, *path)):
        if place not in board.links[previous]:
            raise Illegal(Refused.NOT_ADJACENT(place=place, previous=previous))


def _arrive(board: LiveBoard, leader: Leader, place: str, origin: str) -> Outcome:
    leader.location = place
    board.set_out(leader)
    if board.is_welcome(leader.nation, place) and not board.rehearsal:
        return Done.MOVED(name=leader.name, place=place)
    conquest.invade(board, leader.nation, place, origin)
    return Done.ATTACKED(name=leader.name, place=place)


def _fly(board: LiveBoard, leader: Leader, path: tuple[str, ...]) -> Outcome:
    if len(path) > (points := board.speed(board.troops(leader))):
        raise Illegal(Refused.TOO_FAR(cost=len(path), points=points))
    if not board.rehearsal and fleets.is_barred(board, leader.nation, path[-1]):
        why = f"your treaty forbids a landing in {path[-1]}"
        return Failed.BLOCKED(name=leader.name, place=leader.location, why=why)
    return _arrive(board, leader, path[-1], leader.location)


def _affordable(board: LiveBoard, leader: Leader, path: tuple[str, ...]) -> tuple[str, ...]:
    if sea := next((place for place in path if place in board.seas), None):
        raise Illegal(Refused.NOT_BY_SEA(place=sea))
    points, costs = board.speed(board.troops(leader)), [board.open_realm(place).entry_cost for place in path]
    if costs[0] > points:
        raise Illegal(Refused.TOO_FAR(cost=costs[0], points=points))
    return tuple(place for steps, place in enumerate(path, 1) if sum(costs[:steps]) <= points)


def _obstacle(board: LiveBoard, nation: str, here: str, place: str) -> str | None:
    if fleets.is_barred(board, nation, place):
        return f"your treaty forbids an attack on {place}"
    if not board.is_welcome(nation, here) and not board.is_welcome(nation, place):
        return "a force cannot go from one uncontrolled nation to another"
    return None


def _march(board: LiveBoard, leader: Leader, path: tuple[str, ...]) -> Outcome:
    route, nation = _affordable(board, leader, path), leader.nation
    why = f"it has too few movement points for {path[len(route)]}" if route != path else None
    if board.rehearsal:
        board.warnings += [f"{leader.name} will get no further than {route[-1]}: {why}."] if why else []
        return _arrive(board, leader, route[-1], leader.location)
    trail = [leader.location]
    for place in route:
        if obstacle := _obstacle(board, nation, trail[-1], place):
            why = obstacle
            break
        trail.append(place)
        if not board.is_welcome(nation, place):
            why = "entering it is an attack" if len(trail) <= len(path) else None
            break
    if len(trail) == 1:
        return Failed.BLOCKED(name=leader.name, place=leader.location, why=why)
    outcome = _arrive(board, leader, trail[-1], trail[-2])
    return Done.HALTED(name=leader.name, place=trail[-1], why=why) if why else outcome


def attack(board: LiveBoard, nation: str, order: Attack) -> Outcome:
    leader = board.leader(nation, order.leader)
    place, origin = order.target, leader.location
    foe = order.foe if order.foe != place else None
    board.open_realm(place)
    if not board.regiments(leader):
        raise Illegal(Refused.NO_FORCE(name=leader.name, what="regiments"))
    if foe == nation or (not foe and board.keeper(place) == nation):
        raise Illegal(Refused.OWN(place=foe or place))
    if board.signed(nation, foe or place):
        raise Illegal(Refused.FRIEND(place=foe or place))
    if place != origin:
        if board.ships(leader):
            raise Illegal(Refused.NOT_BY_LAND())
        _check_path(board, origin, (place,))
        if not board.can_fly(board.troops(leader)):
            _affordable(board, leader, (place,))
    # To press an attack where it stands is no second campaign: a nation fights each foe there once in a turn.
    is_same_campaign = place == origin and not foe and leader.key in board.campaigned
    if not is_same_campaign and (failure := leaders.held_back(board, leader)):
        return failure
    if not board.rehearsal and (why := _hindrance(board, leader, place, foe)):
        return Failed.BLOCKED(name=leader.name, place=origin, why=why)
    leader.location = place
    board.set_out(leader)
    if board.keeper(place) == nation:
        return Done.DEFENDS(name=leader.name, place=place)
    if board.rehearsal or not foe or foe == board.keeper(place):
        conquest.invade(board, nation, place, origin if origin != place else None)
    elif not conquest.skirmish(board, nation, foe, place):
        return Failed.NO_FOE(name=leader.name, foe=foe, place=place)
    return Done.ATTACKED(name=leader.name, place=place)


def _hindrance(board: LiveBoard, leader: Leader, place: str, foe: str | None) -> str | None:
    is_barred = place != leader.location and fleets.is_barred(board, leader.nation, place)
    if is_barred or (not foe and board.signed(leader.nation, board.keeper(place))):
        return f"your treaty forbids an attack on {place}"
    if place == leader.location or board.can_fly(board.troops(leader)):
        return None
    return _obstacle(board, leader.nation, leader.location, place)
