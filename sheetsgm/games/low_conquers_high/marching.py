"""Movement, one province at a time for everybody at once, and what is done along the way."""

from collections.abc import Iterator
from itertools import combinations

from sheetsgm.kit import Outcome, Way, counted
from . import contact, discipline, leaders
from .board import INHOSPITABLE, Force, location
from .errands import Leg, Task
from .figures import POINTS
from .live_board import LiveBoard
from .orders import Collect, Extort, Join, Leave, headcount
from .outcomes import Done, Failed
from .scouting import Watch
from .seasons import is_winter
from .sides import Side
from .tables import Character


def set_out(board: LiveBoard) -> None:
    """Those who only leave men go first, so that one general can pass them to another."""
    busy = [person for person in board.people if board.progress[person.name].errand.stops]
    for person in sorted(busy, key=lambda person: any(_due(board, person, Collect))):
        _do(board, person, Collect)
        _do(board, person, Leave)
    board.undersupplied = _undersupplied(board)
    for person in busy:
        _do(board, person, Extort)


def _undersupplied(board: LiveBoard) -> set[str]:
    armies = [(force.leader.name, str(force.nation), force.place) for force in board.forces() if force.leader]
    away = [(general, nation, place) for general, nation, place in armies if not board.is_home(nation, place)]
    supplied = {nation: board.supplied_places(nation) for nation in {nation for _, nation, _ in away}}
    return {general for general, nation, place in away if place not in supplied[nation]}


def march(board: LiveBoard, watch: Watch) -> None:
    while moving := {p.name: leg for p in board.people if (leg := _next_leg(board, p))}:
        for name in moving:
            board.progress[name].doing = board.progress[name].errand.marching_order
            _shed_excess(board, board.people[name])
        watch.look()
        for name in _held_up(board, moving):
            del moving[name]
        movers = [board.people[name] for name in moving]
        for person in movers:
            _step(board, person, moving[person.name])
            _do(board, person, Collect)
        watch.look()
        for place in sorted({leg.to for leg in moving.values()}):
            contact.meet(board, place, [name for name, leg in moving.items() if leg.to == place])
        for person in movers:
            _pass_through(board, person)


def _next_leg(board: LiveBoard, person: Character) -> Leg | None:
    progress = board.progress[person.name]
    legs = progress.errand.legs
    return legs[progress.legs_done] if progress.legs_done < len(legs) and not progress.halted else None


def _shed_excess(board: LiveBoard, leader: Character) -> None:
    if (men := board.men(leader.name)) and (excess := men - board.limit(board.party(leader))) > 0:
        board.station(board.split_off(leader, excess), board.progress[leader.name].moves_spent)
        text = f"{headcount(excess)} more than {leader.name} can lead stayed behind in {leader.location}."
        board.report(leader.team, text, leader)


def _held_up(board: LiveBoard, moving: dict[str, Leg]) -> set[str]:
    """Those who do not get to move: the wounded with an enemy ahead, and one of two who would swap provinces."""
    held = _wounded_before_enemies(board, moving)
    steps = {(board.people[name].location, leg.to) for name, leg in moving.items()}
    if not any((to, origin) in steps for origin, to in steps):
        return held
    hosts = (force for force in board.forces() if force.men >= board.rules.least_men)
    armies = {force.leader.name: force for force in hosts if force.leader and force.leader.name in moving}
    for (one, first), (other, second) in combinations(sorted(armies.items(), key=lambda item: -item[1].men), 2):
        swap = (moving[one].to, moving[other].to) == (second.place, first.place)
        if swap and first.men and second.men and board.hostile(first.nation, second.nation) and not held & {one, other}:
            meeting = contact.cross if moving[one].way in INHOSPITABLE else _slower
            if loser := meeting(board, first, second):
                held.add(one if loser is first else other)
    return held | _wounded_before_enemies(board, moving)  # a battle on the way can wound


def _wounded_before_enemies(board: LiveBoard, moving: dict[str, Leg]) -> set[str]:
    halted = set()
    for name in filter(board.men, moving):
        force = board.force_of(board.people[name])
        if not board.can_attack(force) and board.is_held_against(force.nation, moving[name].to):
            board.halt(force)
            halted.add(name)
    return halted


def _slower(board: LiveBoard, one: Force, other: Force) -> Force:
    assert one.leader and other.leader
    first, second = (board.moves(board.party(leader)) for leader in (one.leader, other.leader))
    if first != second:
        return other if first > second else one
    return other if board.roll(f"{one.leader.name} or {other.leader.name} moves first", 2) == 1 else one


def _step(board: LiveBoard, leader: Character, leg: Leg) -> None:
    progress = board.progress[leader.name]
    progress.visited.append(leg.to)
    progress.came_by = leg.way
    progress.moves_spent += leg.moves
    board.move(leader, leg.to)
    if board.men(leader.name):
        board.armies[leader.name].fatigue += leg.fatigue
        progress.marched = True
    if leg.way in INHOSPITABLE or is_winter(board.now):
        board.hard_travellers.update(person.name for person in board.party(leader))


def _pass_through(board: LiveBoard, leader: Character) -> None:
    progress, team = board.progress[leader.name], board.teams[str(leader.team)]
    is_intruding = board.men(leader.name) and not board.owner(location(leader)) and not progress.driven_off
    if is_intruding and team.infamy and not progress.dared_unaligned:
        progress.dared_unaligned = True
        if board.roll(f"{leader.location}: resistance to {leader.name}") <= team.infamy:
            contact.provoke(board, board.force_of(leader))
    _do(board, leader, Leave)
    _do(board, leader, Extort)
    bring_home(board, leader)


def withdraw(board: LiveBoard, leader: Character) -> None:
    """After a tribute. An army that marched in goes back the way it came, so that it gains no ground by it."""
    progress, force = board.progress[leader.name], board.force_of(leader)
    to = progress.came_from or Side(board, leader.team, [force]).refuge(force, None)
    if to is None or board.is_held_against(leader.team, to):
        return
    _shed_excess(board, leader)
    if board.ways[force.place][to] is Way.PASS and board.moves_left(leader) < board.rules.pass_moves:
        force.troops.fatigue += board.rules.pass_fatigue
    board.move(leader, to)
    board.report(leader.team, f"{leader.name} withdrew to {to} with the tribute.", leader)
    if not progress.marched:  # or it has faced the roll already
        discipline.end_march(board, leader)


def bring_home(board: LiveBoard, leader: Character) -> None:
    army = board.armies.get(leader.name)
    if army and army.beans and leader.team and leader.location in board.homes(leader.team):
        board.teams[leader.team].saved += army.beans
        board.report(leader.team, f"{leader.name} brought {counted(army.beans, 'bean')} home.", leader)
        board.book(leader.team, POINTS, army.beans, "plunder")
        army.beans = 0


def _due(board: LiveBoard, person: Character, kind: type) -> Iterator[Task]:
    progress = board.progress[person.name]
    for task in progress.errand.stops:
        is_here = task.place == person.location and not progress.driven_off and not person.dead
        if is_here and isinstance(task.order, kind) and board.is_open(task.given):
            yield task


def _do(board: LiveBoard, person: Character, kind: type[Collect | Leave | Extort]) -> None:
    for task in _due(board, person, kind):
        if isinstance(task.order, Collect):
            board.turn.settle(task.given, _collect(board, person, task.order))
        elif isinstance(task.order, Leave) and board.men(person.name):
            board.turn.settle(task.given, _leave(board, person, task.order))
        elif board.men(person.name):
            with board.carrying_out(person, task.given):
                board.turn.settle(task.given, _extort(board, person))


def _collect(board: LiveBoard, leader: Character, order: Collect) -> Outcome:
    garrison, limit = board.garrisons.get((str(leader.team), location(leader))), board.limit(board.party(leader))
    if not garrison or not garrison.men:
        return Failed.NO_MEN()
    if (men := min(garrison.men, order.men or garrison.men, limit - board.men(leader.name))) <= 0:
        return Failed.NO_ROOM(who=leader.name, limit=limit)
    men = board.enlist(leader, garrison, men)
    return Done.COLLECTED(men=headcount(men)) if men else Failed.WEARY()


def _leave(board: LiveBoard, leader: Character, order: Leave) -> Outcome:
    has, least = board.men(leader.name), board.rules.least_men
    if (men := min(has, order.men or has)) < min(has, least):
        return Failed.TOO_FEW(least=least)
    discipline.set_down(board, leader, men)
    return Done.LEFT(men=headcount(men))


def _extort(board: LiveBoard, leader: Character) -> Outcome:
    land, beans = board.lands[location(leader)], board.rules.extortion_beans
    if board.progress[leader.name].halted:
        return Failed.DISTURBED()
    if board.moves_left(leader) + board.progress[leader.name].errand.leeway < 1:  # a route can pass a province twice
        return Failed.TOO_LATE(who=leader.name)
    if land.extorted:
        return Failed.BLED_DRY(place=land.name)
    land.extorted = True
    board.armies[leader.name].beans += beans
    if land.owner != leader.team:
        board.report(land.owner, f"An army of {leader.team} has extorted {land.name}.")
    contact.provoke(board, board.force_of(leader))
    return Done.EXTORTED(beans=counted(beans, "bean"))


def settle(board: LiveBoard) -> None:
    """How each march ended, and the stops that were never made."""
    for person in board.people:
        progress = board.progress[person.name]
        errand, place = progress.errand, person.location
        if errand.march:
            went = progress.legs_done == len(errand.legs) and not progress.driven_off
            reason = Failed.HALTED if not went else Done.ARRIVED if place == errand.goal else Done.ON_THE_WAY
            board.turn.settle(errand.march, reason(place=place))
        for task in errand.stops:
            if board.is_open(task.given):
                was_there = task.place in progress.visited and not progress.driven_off
                board.turn.settle(task.given, Failed.NO_MEN() if was_there else board.shortfall(person, task.place))


def rendezvous(board: LiveBoard, order: Join) -> Outcome:
    """Those who began the half-season apart join at its end."""
    person, other = board.people[order.who], board.people[order.leader]
    leader = board.people[other.follows or other.name]
    if person.location != leader.location or person.dead or leader.dead or board.is_wounded(leader):
        return Failed.NOT_MET(who=person.name, leader=other.name)
    if leader is not person and not person.follows:
        leaders.join(board, person, leader)
    return Done.JOINED()
