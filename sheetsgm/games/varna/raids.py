"""Raids and piracy. The raiders are home again by the end of the turn."""

from sheetsgm.kit import Illegal, Outcome, counted, distances
from . import leaders
from .board import Board
from .charts import Arm
from .live_board import LiveBoard
from .orders import Raid
from .outcomes import Done, Failed, Refused
from .tables import Leader
from .troops import Troops, picked


def _raiders(board: LiveBoard, leader: Leader, order: Raid) -> Troops:
    if order.troops:
        return picked(board.fresh(leader), order.troops) or board.pick(leader.name, board.troops(leader), order.troops)
    by_sea = order.by_sea or order.target in board.seas
    if not (party := board.ships(leader) if by_sea else board.regiments(leader) or board.ships(leader)):
        raise Illegal(Refused.NO_FORCE(name=leader.name, what="ships" if by_sea else "troops"))
    return party


def _reaches(board: Board, party: Troops, leader: Leader, target: str) -> bool:
    arms = {board.arm(unit) for unit in party}
    if Arm.SHIP in arms:
        seas = {target} if target in board.seas else board.coasts(target)
        return arms == {Arm.SHIP} and bool(seas & board.exits(leader))
    steps = distances(board.links, [leader.location]).get(target)
    reach = board.speed(party) // 2 if board.can_fly(party) else 1
    return target not in board.seas and steps is not None and steps <= reach


def _is_prey(board: Board, nation: str, place: str) -> bool:
    keeper = board.keeper(place)
    is_friendly = board.signed(nation, keeper) or board.signed(keeper, nation)
    return nation not in (place, board.realms[place].patron) and not is_friendly


def raid(board: LiveBoard, nation: str, order: Raid) -> Outcome:
    leader, place = board.leader(nation, order.leader), order.target
    party = _raiders(board, leader, order)
    if place not in board.seas and nation in (place, board.open_realm(place).controller):
        raise Illegal(Refused.OWN(place=place))
    if board.signed(nation, place):
        raise Illegal(Refused.FRIEND(place=place))
    if not _reaches(board, party, leader, place):
        raise Illegal(Refused.OUT_OF_REACH(place=place))
    if failure := leaders.held_back(board, leader, party):
        return failure
    if not board.rehearsal and place not in board.seas and board.signed(nation, board.keeper(place)):
        return Failed.BLOCKED(name=leader.name, place=leader.location, why=f"your treaty forbids a raid on {place}")
    board.tire(leader, party)
    chance = 100 - board.rules.raid_penalty * party.total()
    if board.rehearsal:
        board.warnings += (
            [f"A raid by {counted(party.total(), 'unit')} always fails. List fewer."] if chance <= 0 else []
        )
        board.expects_gains = True
        return Done.FORESEEN()
    label = f"{nation}: raid by {leader.name}"
    if place in board.seas:
        if not (prey := [land for land in board.lands_around(place) if _is_prey(board, nation, land)]):
            return Failed.NO_PREY(sea=place)
        place = board.turn.dice.pick(f"{label}, victim", prey)
    realm = board.realms[place]
    if board.roll(label, 100) > chance:
        board.tell(f"Raiders from {nation} have been driven off from {place}.", place, board.keeper(place))
        return Failed.RAID_FAILED(place=place)
    take = board.annual_income(realm) * board.rules.raid_take * party.total() // 100
    gain = min(take, max(0, board.realms[payer := board.collector(place)].money))
    board.treasury(payer).pay(gain, f"raid on {place}")
    board.earn(nation, gain, f"raid on {place}")
    board.tell(f"Unknown raiders have carried off {gain} MU from {place}.", place, board.keeper(place))
    return Done.RAIDED(place=place, gain=gain)
