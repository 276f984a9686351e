"""Leaders: hiring, retirement, death and Deputies."""

from collections.abc import Mapping
from itertools import count

from sheetsgm.kit import Illegal, Outcome, fold
from . import ports
from .board import Board
from .charts import Quality, roll_on
from .live_board import LiveBoard
from .orders import Active, HireLeader, Mission, Retire, Transfer
from .outcomes import Done, Failed, Refused
from .tables import Category, Leader, Role
from .troops import Troops, written


def skills_of(board: Board, leader: Leader) -> str:
    skills = [f"{quality} {c} {board.modifier(leader, c)}" for c in Category if (quality := leader.quality(c))]
    return ", ".join(skills) or f"{leader.role or 'unskilled'} {board.modifier(leader, Category.GENERAL)}"


def force_of(board: Board, leader: Leader) -> str:
    parts = [
        f"{written(units)} (CF {board.cf(units)}, MV {board.speed(units)}, {verb} CC {board.cc(units)})"
        for units, verb in ((board.regiments(leader), "needs"), (board.ships(leader), "has"))
        if units
    ]
    return "; ".join(parts + [f"bodies for zombie {leader.bodies}"] * bool(leader.bodies))


def new_leader(nation: str, name: str, place: str, qualities: Mapping[Category, Quality]) -> Leader:
    ambassador, general, admiral = (qualities[c].name if c in qualities else None for c in Category)
    return Leader(nation=nation, name=name, location=place, ambassador=ambassador, general=general, admiral=admiral)


def _cheapest(board: Board) -> Quality:
    return min(board.world[Quality], key=lambda quality: quality.cost)


def hire(board: LiveBoard, nation: str, order: HireLeader) -> Outcome:
    place, first, free = order.place or nation, board.is_first_budget(nation), board.free_points(nation)
    board.open_realm(place)
    if board.is_nation(order.name) or fold(order.name) in (fold(leader.name) for leader in board.leaders(nation)):
        raise Illegal(Refused.NAME_TAKEN(name=order.name))
    if len(dict(order.skills)) < len(order.skills):
        raise Illegal(Refused.SAME_CATEGORY())
    if any(bool(quality) is not first for _, quality in order.skills):
        raise Illegal(Refused.CHOOSE_QUALITY() if first else Refused.QUALITY_IS_ROLLED())
    chart = board.world[Quality]
    qualities = {category: chart[quality] if quality else _cheapest(board) for category, quality in order.skills}
    if (points := board.points(quality.cost for quality in qualities.values())) > free:
        raise Illegal(Refused.NO_POINTS(points=points, free=max(free, 0)))
    for category in () if first or board.rehearsal else list(qualities):
        label = board.turn.unique(f"{nation}: quality of {category} {order.name}")
        qualities[category] = roll_on(chart, board.turn.dice, label) or qualities[category]
    leader = new_leader(nation, order.name, place, qualities)
    skills, points = skills_of(board, leader), board.points(board.skill_costs(leader))
    if points > free:
        return Failed.TOO_DEAR(skills=skills, points=points, free=free)
    board.world[Leader].add(leader)
    return Done.LEADER_HIRED(name=order.name, skills=skills, place=place, points=points)


def insist_on_one(board: LiveBoard, nation: str) -> None:
    """A player must buy a leader on the first Budget Day. One who does not is given the cheapest."""
    if not board.leaders(nation) and _cheapest(board).cost <= board.free_points(nation):
        leader = new_leader(nation, "Marshal", nation, {Category.GENERAL: _cheapest(board)})
        board.world[Leader].add(leader)
        text = f"A nation must start with a leader, so you get Marshal ({skills_of(board, leader)})."
        board.warnings.append(text)
        board.tell(text, nation)


def retire(board: LiveBoard, nation: str, order: Retire) -> Outcome:
    leader = board.leader(nation, order.name)
    if leader.role:
        raise Illegal(Refused.NOT_NAMED())
    costs = board.skill_costs(leader)
    board.spend(nation, cost := board.rules.retirement_cost * max(costs, default=0), f"{leader.name} retired")
    remove(board, leader)
    return Done.RETIRED(name=leader.name, cost=cost, points=board.points(costs))


def kill(board: LiveBoard, leader: Leader, how: str) -> None:
    points = board.points(board.skill_costs(leader))
    board.tell(f"{leader.name} {how}." + (f" That frees {points} LP." if points else ""), leader.nation)
    remove(board, leader)


def remove(board: LiveBoard, leader: Leader) -> None:
    board.world[Leader].remove(leader.key)
    leave_force(board, leader)
    board.spent.pop(leader.key, None)
    board.sent.pop(leader.key, None)
    board.campaigned.discard(leader.key)


def leave_force(board: LiveBoard, leader: Leader) -> None:
    """Its troops pass to the best leader on the spot, or else to a Deputy."""
    if not (troops := board.troops(leader)):
        return
    present = [
        other for other in board.leaders(leader.nation, leader.location) if other is not leader and not other.role
    ]
    present = [other for other in present if board.has_room(other, troops) and not board.lie_apart(leader, other)]
    heir = max(present, key=lambda other: board.modifier(other, Category.GENERAL).plus, default=None)
    if heir is None:
        names = (f"Deputy {number}" for number in count(1))
        taken = {fold(other.name) for other in board.leaders(leader.nation)}
        name = next(name for name in names if fold(name) not in taken)
        role = leader.role or Role.DEPUTY
        heir = Leader(
            nation=leader.nation, name=name, location=leader.location, role=role, last_order=leader.last_order
        )
        board.world[Leader].add(heir)
    hand_over(board, leader, heir, troops)
    board.tell(f"{heir.name} takes over {written(troops)} in {heir.location}.", leader.nation)


def hand_over(board: LiveBoard, giver: Leader, taker: Leader, troops: Troops) -> None:
    """A new commander gives troops no new turn, and makes them forget neither their last port nor their last battle."""
    if spent := troops - board.fresh(giver):
        board.spent[giver.key] -= spent
        board.tire(taker, spent)
        board.campaigned.update([taker.key] if giver.key in board.campaigned else [])
    ports.hand_over(board, giver, taker, troops)
    board.station(giver, board.troops(giver) - troops)
    board.station(taker, board.troops(taker) + troops)
    taker.bodies = taker.bodies or giver.bodies
    if giver.key in board.bodies:
        board.bodies.setdefault(taker.key, board.bodies[giver.key])
    if giver.key in board.rites:
        board.rites.add(taker.key)


def held_back(board: LiveBoard, leader: Leader, party: Troops | None = None) -> Outcome | None:
    """Why its force, or this part of it, cannot set out. Whether there was a battle is more than a receipt knows."""
    if (party or board.troops(leader)) <= board.fresh(leader):
        return None
    if leader.key not in board.campaigned:
        raise Illegal(Refused.OVERTAKEN(name=leader.name))
    return Failed.BLOCKED(name=leader.name, place=leader.location, why="its troops have fought a campaign this turn")


def check_command(board: LiveBoard, nation: str, order: Active, *, is_free: bool) -> Leader:
    """What every active order needs. One that `is_free`, on Budget Day, leaves the leader another."""
    leader = board.leader(nation, order.leader)
    if leader.key in board.busy and not is_free:
        raise Illegal(Refused.BUSY(name=leader.name))
    if leader.role and not isinstance(order, Transfer) and fold(order.deed) != fold(leader.last_order):
        raise Illegal(Refused.DEPUTY(last=leader.last_order or "there was none"))
    if order.troops:
        board.pick(leader.name, board.troops(leader), order.troops)
    if order.stated not in (None, leader.location) and not isinstance(order, Mission):
        board.warnings.append(f"{leader.name} is in {leader.location}, not in {order.stated}.")
    return leader


def end_turn(board: LiveBoard) -> None:
    for leader in board.leaders():
        if leader.role and not leader.troops:
            board.world[Leader].remove(leader.key)
        if leader.last_order and not leader.role and leader.key not in board.busy:
            leader.last_order = ""
        if leader.bodies is not (bodies := board.bodies.get(leader.key)):
            leader.bodies = bodies
        if (leader.sea or leader.came_from) and not board.ships(leader):
            leader.sea = leader.came_from = None
        if leader.newcomers:
            ports.record(board, leader, ports.last_ports(board, leader))
