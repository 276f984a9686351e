"""Judging orders to characters, from what their team knows before anybody moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from sheetsgm.kit import Given, Outcome, Way, cheapest_path, distances
from .board import Board, location
from .orders import AttackWith, Collect, Deed, Doctrine, Extort, Join, Leave, Loot, March, Part, Rest, Take
from .outcomes import Refused
from .tables import Character, Tactic


@dataclass(frozen=True)
class Leg:
    to: str
    way: Way
    moves: int
    fatigue: int


@dataclass(frozen=True)
class Task:
    given: Given
    order: Deed
    place: str


@dataclass
class Errand:
    """All that one character is to do this half-season."""

    person: Character
    choices: dict[str, Doctrine] = field(default_factory=dict)  # by column
    march: Given | None = None
    hold: Given | None = None  # it rules out a later march, such as a standing one
    goal: str | None = None
    legs: list[Leg] = field(default_factory=list)  # as far towards the goal as the moves go
    leeway: int = 0  # moves that it could add by a forced march, or less than none if it has promised some
    stops: list[Task] = field(default_factory=list)  # along the way
    finish: Task | None = None  # Rest, Loot or Take

    @property
    def marching_order(self) -> Given | None:
        """An order to take a province is also one to go there."""
        return self.march or (self.finish.given if self.finish and self.legs else None)

    @property
    def path(self) -> list[str]:
        return [location(self.person), *(leg.to for leg in self.legs)]


class Errands:
    """One team's. Give it the orders that regroup first, then doctrines, marches and deeds."""

    def __init__(self, board: Board, nation: str, orders: Sequence[Given]) -> None:
        self.board, self.nation, self._orders = board, nation, orders
        self.of = {person.name: Errand(person) for person in board.household(nation)}
        self.leaders = {name: errand.person.follows or name for name, errand in self.of.items()}
        self.men = {name: board.men(name) for name in self.of}
        self.manned = {row.province for row in board.garrisons if row.nation == nation and row.men and not row.mutinous}
        self.regroupings: list[Given] = []  # at once
        self.meetings: dict[str, Given] = {}  # after the marches
        self._collecting = {given.order.who for given in orders if isinstance(given.order, Collect)}

    def party(self, leader: str) -> list[Character]:
        return [self.of[name].person for name, followed in self.leaders.items() if followed == leader]

    def part(self, given: Given, order: Part) -> Outcome | None:
        if self.leaders[order.who] == order.who:
            return Refused.ALONE(who=order.who)
        self.leaders[order.who] = order.who
        self.regroupings.append(given)
        return None

    def join(self, given: Given, order: Join) -> Outcome | None:
        who, leader = order.who, self.leaders[order.leader]
        person, other = self.of[who].person, self.of[leader].person
        if self.leaders[who] == leader:
            return Refused.TOGETHER(who=who, leader=order.leader)
        if who in self.meetings:
            return Refused.TWICE(order=self.meetings[who].order)
        if self.board.is_wounded(other):
            return Refused.WOUNDED_LEADER(who=who, leader=leader)
        if refusal := self._is_free(who):
            return refusal
        if person.location != other.location:
            self.meetings[who] = given
            return None
        if self.men[who] and not self.board.generals(self.party(who) + self.party(leader)):
            return Refused.NO_GENERAL(who=leader)
        self.leaders |= {p.name: leader for p in self.party(who) if not self.board.is_wounded(p)}
        self.men[leader], self.men[who] = self.men[leader] + self.men[who], 0
        self.regroupings.append(given)
        return None

    def choose(self, order: Doctrine) -> Outcome | None:
        """A choice for this half-season outranks one for always, so that both can be given together."""
        if isinstance(order, AttackWith) and order.choice is Tactic.FORTIFY and not self.board.rules.attackers_fortify:
            return Refused.NO_FORTIFYING()
        choices = self.of[order.who].choices
        if (earlier := choices.get(order.column)) and earlier.always == order.always and earlier != order:
            return Refused.TWICE(order=earlier)
        if earlier is None or earlier.always:
            choices[order.column] = order
        return None

    def march(self, given: Given, order: March) -> Outcome | None:
        errand = self.of[order.who]
        if earlier := errand.march or errand.hold:
            return Refused.TWICE(order=earlier.order)
        if refusal := self._is_free(order.who) or self._plot(errand, order.route, forced=order.forced):
            return refusal
        errand.march = given
        return None

    def stop(self, given: Given, order: Deed) -> Outcome | None:
        """Collect, Leave and Extort."""
        errand = self.of[order.who]
        place = order.place or location(errand.person)
        if refusal := self._can_command(order.who, needs_men=not isinstance(order, Collect)):
            return refusal
        if getattr(order, "men", None) == 0:
            return Refused.NOTHING()
        if place not in errand.path:
            return Refused.OFF_ROUTE(who=order.who, place=place)
        if isinstance(order, Collect) and place not in self.manned:
            garrison = self.board.garrisons.get((self.nation, place))
            return (Refused.MUTINOUS if garrison and garrison.mutinous else Refused.NO_GARRISON)(place=place)
        if isinstance(order, Leave) and self._is_too_few(errand, order):
            least = self.board.rules.least_men
            return Refused.ODD_NUMBER(
                counted=f"left {least:,} or more at a time, or all together", lot=least, more=5 * least
            )
        if isinstance(order, Extort) and self._spare(errand, errand.path.index(place)) + errand.leeway < 1:
            return Refused.NO_MOVE_LEFT(who=order.who, place=place)
        if not isinstance(order, Collect | Extort):
            self.manned.add(place)
        errand.stops.append(Task(given, order, place))
        return None

    def _is_too_few(self, errand: Errand, order: Leave) -> bool:
        earlier = sum(task.order.men or 0 for task in errand.stops if isinstance(task.order, Leave))
        if order.men is None or order.men >= self.board.rules.least_men:
            return False
        return order.who in self._collecting or order.men < self.men[order.who] - earlier

    def finish(self, given: Given, order: Rest | Loot | Take) -> Outcome | None:
        errand = self.of[order.who]
        place = order.place or errand.goal or location(errand.person)
        if errand.finish:
            return Refused.TWICE(order=errand.finish.order)
        if refusal := self._can_command(order.who, needs_men=True, wounded_too=isinstance(order, Rest)):
            return refusal
        if refusal := self._take(errand, given, place) if isinstance(order, Take) else self._halt(errand, order, place):
            return refusal
        errand.finish = Task(given, order, place)
        if isinstance(order, Loot):
            errand.leeway = -self._spare(errand, 0)
        elif isinstance(order, Rest):
            errand.leeway = -self.board.rules.rest_moves
        return None

    def _take(self, errand: Errand, given: Given, place: str) -> Outcome | None:
        """An army with no march of its own sets out for the province."""
        if self.board.owner(place) == self.nation:
            return Refused.OWN(place=place)
        if errand.goal is None and place != errand.person.location:
            if errand.hold and self._orders.index(errand.hold) < self._orders.index(given):
                return Refused.TWICE(order=errand.hold.order)
            return self._plot(errand, (place,), forced=False)
        return Refused.OFF_ROUTE(who=errand.person.name, place=place) if errand.goal not in (None, place) else None

    def _halt(self, errand: Errand, order: Rest | Loot, place: str) -> Outcome | None:
        land = self.board.lands[place]
        if isinstance(order, Loot) and errand.legs:
            return Refused.MARCHING(who=order.who)
        if place != errand.path[-1]:
            return Refused.OFF_ROUTE(who=order.who, place=place)
        if isinstance(order, Loot):
            bare_until = self.board.bare_until(land)
            return Refused.LOOTED(place=place, year=bare_until) if bare_until else None
        if not self.board.friendly(self.nation, land.owner):
            return Refused.NOT_FRIENDLY(place=place)
        has_time = self._spare(errand, len(errand.legs)) >= self.board.rules.rest_moves
        return None if has_time else Refused.NO_MOVE_LEFT(who=order.who, place=place)

    def _spare(self, errand: Errand, legs: int) -> int:
        return self.board.moves(self.party(errand.person.name)) - sum(leg.moves for leg in errand.legs[:legs])

    def _is_free(self, who: str) -> Outcome | None:
        if self.leaders[who] != who:
            return Refused.FOLLOWS(who=who, leader=self.leaders[who])
        army = self.board.armies.get(who)
        return Refused.RALLYING(who=who) if army and army.mutinous else None

    def has_men(self, who: str) -> bool:
        return bool(self.men[who]) or who in self._collecting

    def _can_command(self, who: str, *, needs_men: bool, wounded_too: bool = False) -> Outcome | None:
        if refusal := self._is_free(who):
            return refusal
        if not wounded_too and not self.board.generals(self.party(who)):
            return (Refused.WOUNDED if self.board.is_wounded(self.of[who].person) else Refused.NO_GENERAL)(who=who)
        return Refused.NO_ARMY(who=who) if needs_men and not self.has_men(who) else None

    def _plot(self, errand: Errand, route: Sequence[str], *, forced: bool) -> Outcome | None:
        board, person, start = self.board, errand.person, location(errand.person)
        if start in route[:-1]:  # a standing order that is partly carried out, or "from here to there"
            route = route[route.index(start) + 1 :]
        if set(route) == {start}:
            return Refused.THERE(who=person.name, place=start)
        is_home, goes_home = (board.friendly(self.nation, board.owner(place)) for place in (start, route[-1]))
        if board.is_wounded(person) and (is_home or not goes_home):
            return Refused.WOUNDED(who=person.name)
        choice = errand.choices.get("fast_passes")
        fast = bool(choice.choice if choice else person.fast_passes)
        path = [start]
        for place in route:
            if (stretch := self._stretch(path[-1], place, fast=fast)) is None:
                return Refused.NO_ROAD(origin=path[-1], place=place)
            path += stretch
        if board.is_wounded(person) and not (path := self._way_home(path)):
            return Refused.WOUNDED(who=person.name)
        extra = board.rules.forced_moves if forced else 0
        if not (legs := self._legs(path, board.moves(self.party(person.name)), extra, fast=fast)):
            return Refused.PASS_TOO_SLOW(who=person.name)
        errand.goal, errand.legs, errand.leeway = route[-1], legs, extra
        return None

    def _way_home(self, path: list[str]) -> list[str]:
        """The path as far as its first friendly province, or nothing unless each step is nearer to one."""
        board = self.board
        steps = distances(board.ways, [land.name for land in board.lands if board.friendly(self.nation, land.owner)])
        way = path[: steps[path[0]] + 1]
        return [] if steps[way[-1]] else way

    def _cost(self, here: str, there: str, *, fast: bool) -> int:
        return self.board.rules.pass_moves if self.board.ways[here][there] is Way.PASS and not fast else 1

    def _stretch(self, start: str, goal: str, *, fast: bool) -> list[str] | None:
        """The fewest moves; of equal ways, the one with the least enemy land and hard going."""
        board = self.board
        if goal in board.ways[start]:
            return [goal]
        enemies = board.enemies(self.nation)

        def cost(here: str, there: str) -> int:
            trouble = (board.owner(there) in enemies) + (board.ways[here][there] is not Way.BORDER)
            return self._cost(here, there, fast=fast) * 2 * len(board.lands) + trouble

        return cheapest_path(board.ways, start, goal, cost)

    def _legs(self, path: list[str], moves: int, extra: int, *, fast: bool) -> list[Leg]:
        rules, legs, spent = self.board.rules, [], 0
        for here, there in pairwise(path):
            way, cost = self.board.ways[here][there], self._cost(here, there, fast=fast)
            if spent + cost > moves + extra:
                break
            fatigue = rules.pass_fatigue if way is Way.PASS and fast else 0
            legs.append(Leg(there, way, cost, fatigue + (rules.forced_fatigue if spent <= moves < spent + cost else 0)))
            spent += cost
        return legs
