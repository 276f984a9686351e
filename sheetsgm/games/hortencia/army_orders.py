"""An army's part of the order form: where it can go, and what it could do there."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import starmap

from sheetsgm.kit import Example, FormPart, counted
from . import movement
from .board import Board, Unit, can_fight, roster
from .economy import paid_actions
from .kinds import Pact
from .neighbors import landmark, strength
from .orders import Attack, Move, Squad
from .tables import Hex, Power, Settlement
from .terrain import Gait

_MOST_HEXES = 24  # named for one kind of move


def army_part(board: Board, army: list[Unit]) -> FormPart:
    where = army[0].hex
    free, notes = [unit for unit in army if not unit.is_held], [f"{roster(army)}."]
    if free != army:
        notes.append(f"An exploration event holds {roster(unit for unit in army if unit.is_held)} here.")
    examples = [*_attacks(board, army, where)]
    if board.land.is_water(where):
        parties = [army] if free == army and board.room_aboard(army) >= 0 else []
    else:
        parties = [[unit for unit in free if unit.is_ship is is_ship] for is_ship in (False, True)]
    for party in filter(None, parties):
        march = _March(board, party, is_everyone=len(party) == len(army))
        notes += march.notes()
        examples += march.examples(may_attack=not examples)
    return FormPart(f"Army at {board.title(where)}", notes, examples)


def _foe_at(board: Board, nation: str, where: str) -> str | None:
    """The holder before any other, and never a nation with which an attack would end a deal."""
    holder = [town.nation] if (town := board.settlement_at(where)) else []
    present = dict.fromkeys([*holder, *sorted(unit.nation for unit in board.units_at(where))])
    return next((other for other in present if not _is_partner(board, nation, other)), None)


def _is_partner(board: Board, nation: str, other: str) -> bool:
    return board.are_friends(nation, other) or board.are_bound(nation, other, Pact.TRADE)


def _attacks(board: Board, party: list[Unit], where: str) -> Iterator[Example]:
    if not can_fight(party) or not (foe := _foe_at(board, party[0].nation, where)):
        return
    town, defenders = board.settlement_at(where), strength(board.army(foe, where))
    if not town or town.nation != foe:
        is_sally = town and (town.nation, town.besieger) == (party[0].nation, foe)
        risk = "A sally has no walls, and losing it loses the settlement." if is_sally else "They may move first."
        yield Example(Attack(where, foe), f"They have {defenders} there. {risk}")
        return
    fates = 'Add ", then raid" or ", then raze" if you would not keep it.'
    if not board.army(foe, where):
        needed = max(1, board.chart(town).attackers)
        if sum(unit.fights for unit in party) >= needed:
            yield Example(Attack(where, foe), f"With no garrison, it falls to {counted(needed, 'unit')}. {fates}")
        return
    assault = Example(Attack(where, foe), f"An assault on {defenders} at +{board.walls(town)} Def. {fates}")
    wear = f"A siege of {defenders} takes {board.rules.siege_wear} a turn off their +{board.walls(town)} Def."
    sieges = [Example(Attack(where, foe, siege=True), wear)] * bool(board.walls(town) and not town.besieger)
    yield from [assault, *sieges] if len(party) >= 2 * len(board.army(foe, where)) else [*sieges, assault]


class _March:
    """The walkers or the ships of one army."""

    def __init__(self, board: Board, party: list[Unit], *, is_everyone: bool) -> None:
        self.board, self.party, self.is_everyone = board, party, is_everyone
        self.nation, self.start, rules = party[0].nation, party[0].hex, board.rules
        self.gait, self.speed = movement.pace(board, party)
        extra = min(rules.most_paid_hexes, 1 if rules.action_per_hex else self.speed)
        extra *= paid_actions(board.world[Power][self.nation], rules) > 0
        self.costs = board.land.reach(self.start, self.gait, self.speed + extra)
        ranked = sorted(self.costs, key=lambda there: (self.costs[there], there))
        self.free = [there for there in ranked if self.costs[there] <= self.speed]
        self.forced = ranked[len(self.free) :]
        self.strangers = Counter(unit.hex for unit in board.units if unit.nation != self.nation)
        self.peopled = {*self.strangers, *(town.hex for town in board.world[Settlement])}

    def notes(self) -> Iterator[str]:
        way = "By sea" if self.gait is Gait.SAIL else "On foot"
        yield f"{way}, at M {self.speed}: {self._named(self.free) or 'nowhere for free'}."
        if self.forced:
            yield f"By forced march, for 1 action: {self._named(self.forced)}."

    def _named(self, hexes: list[str]) -> str:
        board, sites = self.board, self.board.world[Hex]
        marks = [landmark(board, self.nation, at) if at in self.peopled or sites[at].site else at for at in hexes]
        if len(marks) > _MOST_HEXES:  # the hexes with something on them are the ones to keep
            marks = [*sorted(marks, key=hexes.__contains__)[:_MOST_HEXES], f"and {len(marks) - _MOST_HEXES} more"]
        return ", ".join(marks)

    def examples(self, *, may_attack: bool) -> Iterator[Example]:
        """One attack, on the weakest foe that they are a match for, comes straight after the move that it needs."""
        board, goal, strangers = self.board, self._goal(), self.strangers
        peopled = (there for there in (*self.free, *self.forced) if may_attack and there in self.peopled)
        weak = (there for there in peopled if strangers[there] <= len(self.party))
        weakest = sorted(weak, key=lambda there: (there in self.forced, strangers[there]))
        prey = ((there, attack) for there in weakest for attack in _attacks(board, self.party, there))
        target, attack = next(prey, (None, None))
        if target and attack:
            yield self._move(target)
            yield replace(attack, note=f"Only after the move above, which starts no fight by itself. {attack.note}")
        for hexes in (self.free, self.forced):
            if hexes and target not in hexes:
                yield self._move(
                    min(hexes, key=lambda to: (strangers[to], board.land.distance(to, goal or self.start)))
                )

    def _goal(self) -> str | None:
        """The nearest settlement of another nation."""
        others = (town.hex for town in self.board.world[Settlement] if town.nation != self.nation)
        return min(others, key=lambda there: self.board.land.distance(self.start, there), default=None)

    def _move(self, to: str) -> Example:
        paid, is_sailing = max(0, self.costs[to] - self.speed), self.gait is Gait.SAIL
        ships = Counter(unit.design.name for unit in self.party if is_sailing and not self.is_everyone)
        order = Move(self.start, (to,), tuple(starmap(Squad, ships.items())), forced=bool(paid), by_sea=is_sailing)
        if paid:
            penalty = -paid * self.board.rules.march_penalty
            return Example(
                order, f"A forced march takes 1 action, and leaves them at {penalty}/{penalty} until the turn ends."
            )
        room = self.board.room_aboard(self.party) if is_sailing else 0
        return Example(order, f"There is room aboard for {counted(room, 'more unit')}." * (room > 0))
