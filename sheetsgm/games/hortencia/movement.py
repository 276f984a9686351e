"""Moves, forced marches and voyages."""

import math
from itertools import pairwise

from sheetsgm.kit import Illegal, Outcome, counted
from .acting import ActingNation
from .board import Board, Unit, can_fight, roster
from .effects import Word
from .orders import Move
from .outcomes import Done, Failed, Refused
from .stats import at_rest
from .terrain import Gait


def move(acting: ActingNation, order: Move) -> Outcome:
    board, nation, to = acting.board, acting.nation, order.path[-1]
    origin = order.origin or acting.whereabouts(order.party, lambda unit: not (unit.has_moved or unit.is_held))
    army = acting.army_at(origin)
    if order.halts and (nation, origin) in board.attacked:
        return Failed.HALTED()
    if all(unit.is_held for unit in army):
        return Refused.HELD(place=board.title(origin))
    if origin == to:
        return Refused.ALREADY_THERE(place=board.title(to))
    party = _party(acting, order, army)
    gait, speed = pace(board, party)
    _need_room(board, party, army, to)
    stops = (origin, *order.path)
    cost, free = _cost(board, stops, gait), 0 if any(unit.has_moved for unit in party) else speed
    if not order.forced and any(unit.has_moved for unit in party):
        return Refused.HAS_MOVED()
    is_rough = gait is Gait.MARCH and cost > _cost(board, stops, Gait.ROAM)
    if paid := max(0, cost - free):
        reach = free + _most_paid(board, party, speed)
        if order.forced and reach == free and any(unit.paid_hexes for unit in party):
            return Refused.HAS_MARCHED()
        if cost > reach or not order.forced:
            hint = " A forced march would get them there." * (cost <= reach)
            return Refused.TOO_FAR(place=board.title(to), cost=cost, reach=reach if order.forced else free, hint=hint)
        actions = paid if board.rules.action_per_hex else 1
        if any((is_rough or unit.went_rough) and actions + unit.paid_hexes > 1 for unit in party):
            return Refused.ROUGH_GOING()
        acting.pay(actions)
    for unit in party:
        unit.has_moved, unit.paid_hexes = True, unit.paid_hexes + paid
        unit.went_rough |= is_rough
    arrives = _travel(acting, party, stops, gait)
    acting.last_hex = to
    facts = {"units": roster(party), "fate": "reached" if arrives else "died on the march to", "place": board.title(to)}
    verb = "sailed" if gait is Gait.SAIL else "force-marched" if paid else "marched"
    acting.report(verb, f"from {board.title(origin)} to {board.title(to)}", party)
    return Done.MARCHED(**facts, penalty=-paid * board.rules.march_penalty) if paid else Done.MOVED(**facts)


def _travel(acting: ActingNation, party: list[Unit], stops: tuple[str, ...], gait: Gait) -> bool:
    """Whether they arrive. Non-Combatants on their own go round an enemy, where that is no further."""
    board, nation = acting.board, acting.nation
    perils = set() if can_fight(party) else {u.hex for u in board.units if u.nation != nation}
    perils = {where for where in perils if board.is_deadly(where, nation)}
    route = [where for here, there in pairwise(stops) for where in board.land.route(here, there, gait, perils)]
    if acting.foreseeing and (peril := next((where for where in route if where in perils), None)):
        acting.warnings.append(f"{roster(party)} will die at {board.title(peril)}, unless the enemy has left it.")
        board.relocate(party, route[-1])
        return True
    return bool(board.march(party, route))


def pace(board: Board, party: list[Unit]) -> tuple[Gait, int]:
    """An army goes at its slowest unit's M, and passengers at their ships'."""
    scene, ships = at_rest(board, party[0].nation, party[0].hex), [unit for unit in party if unit.is_ship]
    profiles = [scene.profile(unit) for unit in ships or party]
    roams = all(profile.having(Word.IGNORE_TERRAIN) for profile in profiles)
    return Gait.SAIL if ships else Gait.ROAM if roams else Gait.MARCH, min(profile.move for profile in profiles)


def _party(acting: ActingNation, order: Move, army: list[Unit]) -> list[Unit]:
    board = acting.board
    army = sorted(army, key=lambda unit: (unit.has_moved, unit.paid_hexes, -unit.tier, unit.has_attacked))
    party, army = acting.pick_free(order.party, army), [unit for unit in army if not unit.is_held]
    if not order.party:
        party = [unit for unit in army if not unit.has_moved] or army
        is_wet = order.by_sea or board.land.is_water(army[0].hex) or board.land.is_water(order.path[-1])
        party = party if is_wet else [unit for unit in party if not unit.is_ship] or party
    if order.by_sea and not any(unit.is_ship for unit in party):
        if not (ships := [unit for unit in army if unit.is_ship]):
            raise Illegal(Refused.NO_UNITS(what="ships", where=f" at {board.title(army[0].hex)}"))
        party += ships[: math.ceil(len(party) / max(1, board.room_aboard(ships[:1])))]
    return party


def _need_room(board: Board, party: list[Unit], army: list[Unit], to: str) -> None:
    origin, nation = party[0].hex, party[0].nation
    afloat = [(origin, party)] if any(unit.is_ship for unit in party) else []
    if board.land.is_water(origin):
        afloat.append((origin, [unit for unit in army if unit not in party]))
    if board.land.is_water(to):
        afloat.append((to, [*party, *board.army(nation, to)]))
    for where, units in afloat:
        if (room := board.room_aboard(units)) < 0:
            raise Illegal(Refused.NO_ROOM_ABOARD(place=board.title(where), count=counted(-room, "unit")))


def _cost(board: Board, stops: tuple[str, ...], gait: Gait) -> int:
    total = 0
    for here, there in pairwise(stops):
        cost = board.land.cost(here, there, gait)
        if cost is None or (there != stops[-1] and not board.land.carries(there, gait)):
            raise Illegal(Refused.NO_WAY(place=board.title(there), means="sea" if gait is Gait.SAIL else "land"))
        total += cost
    return total


def _most_paid(board: Board, party: list[Unit], speed: int) -> int:
    rules, used = board.rules, max(unit.paid_hexes for unit in party)
    if rules.action_per_hex:
        return max(0, rules.most_paid_hexes - used)
    return 0 if used else min(rules.most_paid_hexes, speed)
