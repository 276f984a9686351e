"""The part of an order form for one leader: the force, where it can go, and what it can do there."""

from collections.abc import Iterator
from math import ceil

from sheetsgm.kit import Example, FormPart, counted, listed
from . import knowledge, levies, undead
from . import orders as o
from .board import Board
from .charts import Arm
from .leaders import force_of, skills_of
from .tables import Category, Invasion, Leader
from .troops import Form, Listed, Troops, Unit, by_id

_RAIDERS = 3
_MOST_HIRED = 20
_MOST_PLACES = 14


def some_of(troops: Troops, most: int) -> Listed:
    """Up to so many of the commonest type. Undead cannot be parted from their Necromancers, so neither is chosen."""
    living = by_id((unit, n) for unit, n in sorted(troops.items()) if not unit.is_undead and not unit.is_necromancer)
    return tuple((unit, min(count, most)) for unit, count in living.most_common(1))


class LeaderForm:
    def __init__(self, board: Board, leader: Leader, money: int) -> None:
        self.board, self.leader, self.money = board, leader, money
        self.name, self.nation, self.here = leader.name, leader.nation, leader.location
        self.regiments, self.ships = board.regiments(leader), board.ships(leader)
        self.troops = self.regiments + self.ships
        self.company = [other for other in board.leaders(self.nation, self.here) if other is not leader]

    def part(self) -> FormPart:
        leader = self.leader
        notes = [f"{skills_of(self.board, leader)}. {force_of(self.board, leader) or 'No troops'}."]
        if leader.role:
            notes += self._limits()
            examples = [*(e for e in self._campaign() if str(e.order) == f"{self.name} {leader.last_order}")]
            examples += self._transfer()
        else:
            notes.append(self._reach())
            journeys = self._voyages() if self.ships else self._marches() if self.regiments else self._travels()
            examples = [*self._campaign(), *journeys, *self._recruits(), *self._transfer(), *self._passage()]
        return FormPart(f"{self.name}, in {self.here}", notes, examples)

    def _limits(self) -> Iterator[str]:
        last = self.leader.last_order
        yield (
            "A Deputy can only transfer troops" + f', or repeat the last order: "{self.name} {last}"' * bool(last) + "."
        )
        if not any(self._transfer()):
            order = o.Transfer(self.name, "NAME", ())
            yield f'No leader here can take the troops. Move one to {self.here}, and then order "{order}".'

    def _is_own(self, place: str) -> bool:
        return self.board.keeper(place) == self.nation

    def _is_open_to_us(self, place: str) -> bool:
        """As far as the nation knows: who controls another is a secret."""
        return self._is_own(place) or self.board.signed(place, self.nation)

    def _is_fair_game(self, place: str) -> bool:
        is_ours = self.nation in (place, self.board.realms[place].patron)
        return not (is_ours or self.board.signed(self.nation, place) or self.board.signed(place, self.nation))

    def _routes(self) -> dict[str, tuple[str, ...]]:
        """The cheapest path to each nation that the force can reach this turn."""
        board, points, flies = self.board, self.board.speed(self.troops), self.board.can_fly(self.troops)
        paths: dict[str, tuple[str, ...]] = {}
        frontier: list[tuple[int, tuple[str, ...]]] = [(0, (self.here,))]
        while frontier:
            frontier.remove(cheapest := min(frontier))
            spent, path = cheapest
            if path[-1] not in paths:
                paths[path[-1]] = path[1:]
                steps = dict.fromkeys(board.links[path[-1]], 1) if flies else self._steps(path[-1])
                frontier += [(spent + cost, (*path, to)) for to, cost in steps.items() if spent + cost <= points]
        return {to: path for to, path in paths.items() if path and to not in board.seas and board.realms[to].is_open}

    def _steps(self, place: str) -> dict[str, int]:
        """Where ships or marching troops can go next, with the cost."""
        board = self.board
        if self.ships and place in board.seas:
            return {to: board.seas.get(to, 0) for to in board.links[place]}
        if self.ships:
            return {sea: board.seas[sea] for sea in board.exits(self.leader)} if place == self.here else {}
        if self._is_open_to_us(place):
            lands = board.lands_around(place)
        else:
            lands = [to for to in board.lands_around(place) if place == self.here and self._is_open_to_us(to)]
        return {to: board.realms[to].entry_cost for to in lands}

    def _reach(self) -> str:
        if not self.troops:
            return "Can reach any nation with one Move."
        if self._is_overloaded():
            return "Cannot sail: the ships cannot carry the regiments."
        routes = self._routes()
        places = [to + f" (by {', '.join(path[:-1])})" * bool(path[1:]) for to, path in routes.items()]
        more = [f"{len(places) - _MOST_PLACES} more"] * (len(places) > _MOST_PLACES)
        reach = f"Can reach {listed([*places[:_MOST_PLACES], *more])}." if places else "Has nowhere to move to."
        is_hemmed_in = not (self.ships or self.board.can_fly(self.troops) or self._is_open_to_us(self.here))
        return reach + " From hostile ground, the first step must be to your own land or a friend's." * is_hemmed_in

    def _is_overloaded(self) -> bool:
        return bool(self.ships) and self.board.cc(self.regiments) > self.board.cc(self.ships)

    def _campaign(self) -> Iterator[Example]:
        board, here = self.board, self.here
        if not self.regiments:
            return
        rivals = knowledge.armies_met(board, self.nation).get(here, [])
        row = board.world[Invasion].get((here, self.nation))
        is_prize = bool(row) and not knowledge.is_defended(board, here)
        if row and not is_prize and not board.signed(self.nation, here):
            held = f"{row.land}%" if row.land else "none"
            note = f"You hold {held} of {here}. You gain land only by ordering an attack, and lose it by leaving."
            yield Example(o.Attack(self.name, here), note, repeats=True)
        for rival in [rival for rival in rivals if not board.signed(self.nation, rival)][:1]:
            if self._is_own(here):
                yield Example(o.Attack(self.name, here, rival), f"Defend {here}. You will fight even with no order.")
            else:
                stake = (
                    f"{here} has no army left, and falls to the last invader in it." if is_prize else "It wins no land."
                )
                note = f"Fight the army of {rival}, as you will even with no order. {stake} The loser does not retreat."
                yield Example(o.Attack(self.name, here, rival), note)

    def _marches(self) -> Iterator[Example]:
        board, routes = self.board, self._routes()
        prey = [board.realms[to] for to in routes if self._is_fair_game(to)]
        for realm in sorted(prey, key=lambda realm: (len(routes[realm.name]), knowledge.charted_cf(board, realm)))[:2]:
            path = routes[realm.name]
            cf = knowledge.charted_cf(board, realm)
            note = f"Invade {realm.name}, which began with militia of CF {cf} and Def {realm.first_defence}."
            yield Example(o.Move(self.name, path) if path[1:] else o.Attack(self.name, realm.name), note)
        for haven in sorted(filter(self._is_open_to_us, routes), key=lambda to: not self._is_own(to))[:1]:
            yield Example(o.Move(self.name, routes[haven]), "March to friendly ground.")
        victims = [board.realms[to] for to in board.lands_around(self.here) if self._is_fair_game(to)]
        if victims:
            yield from self._raid(max(victims, key=lambda realm: realm.first_pop * realm.first_tl).name, self.regiments)

    def _raid(self, target: str, troops: Troops) -> Iterator[Example]:
        rules = self.board.rules
        for unit, count in some_of(troops, _RAIDERS):
            if (chance := 100 - rules.raid_penalty * count) > 0:
                note = f"A raid that works {chance}% of the time, for {rules.raid_take * count}% of a year's income."
                if target in self.board.seas:
                    seas = listed(f"the {sea}" for sea in sorted(self.board.exits(self.leader)))
                    note += f" From this port you reach only {seas}. Name a nation on that coast, or the dice pick one."
                yield Example(o.Raid(self.name, target, target in self.board.seas, troops=((unit, count),)), note)

    def _voyages(self) -> Iterator[Example]:
        board, routes = self.board, {} if self._is_overloaded() else self._routes()
        markets = [to for to in routes if board.realms[to].patron == self.nation and to != self.leader.came_from]
        markets = [to for to in markets if to not in (realm.name for realm in levies.own_realms(board, self.nation))]
        for port in markets[:1]:
            landing = " Your regiments would land as invaders." * (bool(self.regiments) and not self._is_own(port))
            note = f"Trade with {port}, for up to {board.cc(self.ships)} MU.{landing}"
            yield Example(o.Move(self.name, routes[port]), note)
        for port in [] if markets else sorted(routes, key=lambda to: not self._is_open_to_us(to))[:1]:
            risk = f"Any navy in {port} will fight you." + " Your regiments would invade." * bool(self.regiments)
            note = "Only a port that is tied to you pays for trade. " + risk * (not self._is_open_to_us(port))
            yield Example(o.Move(self.name, routes[port]), note)
        for sea in sorted(board.exits(self.leader))[:1]:
            yield from self._raid(sea, self.ships)

    def _travels(self) -> Iterator[Example]:
        board = self.board
        own = [realm.name for realm in (board.realms[self.nation], *board.controlled(self.nation))]
        if not self.leader.ambassador and not self._is_own(self.here) and any(map(self._is_own, own)):
            yield Example(o.Move(self.name, (next(filter(self._is_own, own)),)), "Go where troops can be hired.")
            return
        taken = {self.here, *own, *knowledge.reported_conquests(board, self.nation)}
        near = [to for to in board.lands_around(self.nation) if to not in taken]
        for place in (near or [realm.name for realm in board.realms if realm.is_open and realm.name not in taken])[:1]:
            yield Example(o.Move(self.name, (place,)), f"Diplomacy in {place} can start next turn.")

    def _recruits(self) -> Iterator[Example]:
        board, realm = self.board, self.board.realms[self.here]
        is_sailor = bool(self.ships) or (bool(self.leader.admiral) and not self.leader.general)
        units = best_buy(board, self.nation, self.here, self.money, at_sea=is_sailor) if self._is_own(self.here) else ()
        if units and board.has_room(self.leader, Troops({u._replace(origin=self.here): n for u, n in units})):
            free = " Today it does not use up the leader's order." * board.is_budget_day(self.nation)
            yield Example(o.Hire(self.name, units), f"{price_of(board, self.nation, units)} MU.{free}")
        militia = board.ships(realm) if is_sailor else board.regiments(realm)
        is_home = any(realm is own for own in levies.own_realms(board, self.nation))
        if is_home and board.has_room(self.leader, militia) and (units := some_of(militia, 10)):
            note = "A nation order. Militia with a leader can go abroad, and costs maintenance on Budget Day."
            yield Example(o.Assign(self.name, units), note)
        yield from self._skeletons()

    def _skeletons(self) -> Iterator[Example]:
        board = self.board
        for master in [unit for unit in sorted(self.troops) if unit.is_necromancer][:1]:
            dead = Troops([Unit(master.kind, Form.SKELETON)])
            has_control = not undead.excess(board, self.troops + dead) and board.arm(master) in undead.ARMS
            can_raise = undead.burden(board, dead) <= board.rules.skeletons_raised
            if has_control and can_raise and price_of(board, self.nation, tuple(dead.items())) <= self.money:
                most = counted(board.rules.skeletons_raised, "skeleton")
                note = f"Anywhere, each Necromancer unit can raise {most} of foot a turn, or zombies after a battle."
                yield Example(o.Hire(self.name, tuple(dead.items())), note)

    def _transfer(self) -> Iterator[Example]:
        board = self.board
        heirs = [other for other in self.company if not other.role and board.has_room(other, self.troops)]
        heirs = [other for other in heirs if not board.lie_apart(self.leader, other)]
        if heirs and self.troops:
            heir = max(heirs, key=lambda other: board.modifier(other, Category.GENERAL).plus)
            yield Example(o.Transfer(self.name, heir.name, () if self.leader.role else some_of(self.troops, 5)))

    def _passage(self) -> Iterator[Example]:
        board = self.board
        for admiral in [other for other in self.company if board.ships(other) and self.regiments and not self.ships][
            :1
        ]:
            room = board.cc(board.ships(admiral)) - board.cc(board.regiments(admiral))
            note = f"Go with that fleet. It has room for CC {max(room, 0)}, and you need {board.cc(self.regiments)}."
            yield Example(o.MoveWith(self.name, admiral.name), note)


def price_of(board: Board, nation: str, units: Listed) -> int:
    return (board.upkeep if board.is_first_budget(nation) else board.raise_cost)(by_id(units))


def best_buy(board: Board, nation: str, place: str, money: int, *, at_sea: bool) -> Listed:
    """The strongest foot or ships on sale there, for about a third of the money."""
    arm, realm = Arm.SHIP if at_sea else Arm.FOOT, board.realms[place]
    kinds = [kind for kind in board.types if kind.arm is arm and not levies.obstacle(board, Unit(kind.id), realm)]
    for kind in sorted(kinds, key=lambda kind: -kind.cf):
        if (each := max(1, ceil(kind.upkeep if board.is_first_budget(nation) else kind.cost))) <= money:
            return ((Unit(kind.id), max(1, min(money // 3 // each, _MOST_HIRED // (4 if at_sea else 1)))),)
    return ()
