"""A half-season as it is played: the state, each character's progress, and the telling of what happens."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any, TypeVar

from sheetsgm.kit import (
    EVERYONE,
    GM_ONLY,
    Arrow,
    Given,
    Key,
    News,
    Outcome,
    Question,
    Turn,
    Way,
    fold,
    listed,
    only,
    quoted,
)
from .board import Board, Force, Levy, Troops, location
from .errands import Errand
from .events import Conquest, Referral, Report, Workings
from .figures import MEN, POINTS, PUBLIC
from .outcomes import Failed
from .rules import Rules
from .tables import Army, Character, Garrison, Matter, Team

T = TypeVar("T")
DIE = 6
_STORES = ("rice", "tax", "saved", "gold")  # what keeps worst goes first
ALL_MOVES = inf  # what a battle or a mutiny uses up


@dataclass
class Progress:
    """How far a character has got with an errand."""

    errand: Errand
    visited: list[str]  # on its march, starting where it stood
    doing: Given | None = None  # the order that is charged with what a battle now costs
    moves_spent: int = 0
    came_by: Way | None = None
    marched: bool = False  # the men who are now with it have moved by order
    halted: bool = False  # by a battle, an avoidance or a mutiny
    avoided: bool = False
    driven_off: bool = False
    dared_unaligned: bool = False

    @property
    def legs_done(self) -> int:
        return len(self.visited) - 1

    @property
    def came_from(self) -> str | None:
        return self.visited[-2] if self.legs_done else None


class LiveBoard(Board):
    def __init__(self, turn: Turn[Rules]) -> None:
        super().__init__(turn.world, turn.rules)
        self.turn = turn
        self.progress = {person.name: Progress(Errand(person), [person.location or ""]) for person in self.people}
        self.undersupplied: set[str] = set()  # generals, as the half-season began
        self.overcome: set[tuple[str, str]] = set()  # a province whose defenders were beaten, and by whom
        self.conquests: list[Conquest] = []  # still to be proclaimed
        self.hard_travellers: set[str] = set()
        self.rallying = {row.key for row in self.armies if row.mutinous} | {
            row.key for row in self.garrisons if row.mutinous
        }
        # What men have spent stays with them under any general: by garrison, how many have used so many moves.
        self.spent: defaultdict[Key, Counter[float]] = defaultdict(Counter)
        # What has befallen each character, by name and by the team that may know of it.
        self.befallen: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
        self._ledger: Counter[tuple[str, str, str]] = Counter()

    def roll(self, label: str, sides: int = DIE) -> int:
        return self.turn.dice.roll(self.turn.unique(label), sides)

    def choice(self, person: Character, column: str) -> Any:
        """What this half-season's orders say, or else the character's standing choice."""
        order = self.progress[person.name].errand.choices.get(column)
        return order.choice if order else getattr(person, column)

    def is_asked(self, nation: str | None) -> bool:
        return self.rules.asks_choices and nation is not None and bool(self.teams[nation].players)

    def ask(self, nation: str, text: str, options: Mapping[str, T]) -> T | None:
        """The option that the GM's answer names. None if the turn has to wait."""
        question = Question(nation, f"{self.turn.unique(text)} Answer {listed(options, 'or')}.")
        if (answer := self.turn.ask(question)) is None:
            return None
        meant = [name for name in options if fold(name) == fold(answer).rstrip(".!")]
        if not meant:
            self.turn.object_to(question, f"{quoted(answer)} is not one of the choices. Type {listed(options, 'or')}.")
        return options[meant[0]] if meant else None

    def report(self, nation: str | None, text: str, to: Character | None = None, attack: Arrow | None = None) -> None:
        """News that reaches no character in the field goes to the magnate."""
        if nation:
            reader = (to or self.magnate(nation)) if self.rules.by_character else None
            self.turn.tell(only(nation), Report(text, (nation,), attack, reader.name if reader else ""))

    def befall(self, people: Iterable[Character], what: str) -> None:
        """Notes a cause, in words that can follow "After". `fates` tells how it left them."""
        for person in people:
            self.befallen[person.name, person.team].append(what)

    def proclaim(self, event: News) -> None:
        self.turn.tell(EVERYONE, event)

    def explain(self, text: str) -> None:
        self.turn.tell(GM_ONLY, Workings(text))

    def refer(self, text: str) -> None:
        """Leaves a matter to the GM, without holding up the turn."""
        matters = self.world[Matter]
        matters.add(Matter(number=1 + max((row.number for row in matters), default=0), turn=self.now, text=text))
        self.turn.tell(GM_ONLY, Referral(text))

    def book(self, nation: str | None, figure: str, amount: int, why: str) -> None:
        """Explains a change that the caller makes. The unaligned keep no books."""
        if nation and amount:
            self._ledger[nation, figure, why] += amount

    def close_books(self) -> None:
        """One line for each cause."""
        for (nation, figure, why), amount in self._ledger.items():
            self.turn.book(EVERYONE if figure in PUBLIC else only(nation), nation, figure, amount, why)

    def pay(self, team: Team, points: int, why: str) -> dict[str, int]:
        """Points are kept in several stores, and not in one purse. Returns what came out of each."""
        self.book(team.name, POINTS, -points, why)
        drawn = {}
        for store in _STORES:
            if amount := min(points, held := getattr(team, store) or 0):
                setattr(team, store, held - amount)
                drawn[store], points = amount, points - amount
        return drawn

    def lose(self, nation: str | None, troops: Troops, men: int, why: str, order: Given | None) -> None:
        troops.men -= men
        self.book(nation, MEN, -men, why)
        self.charge(order, MEN, men)

    def charge(self, order: Given | None, what: str, amount: int) -> None:
        """What no order brought on is only in the ledger."""
        if order:
            self.turn.charge(order, what, amount)

    def doing(self, person: Character | None) -> Given | None:
        """The order that a character's army is carrying out."""
        return self.progress[person.follows or person.name].doing if person else None

    @contextmanager
    def carrying_out(self, leader: Character, given: Given) -> Iterator[None]:
        """For a deed that can bring on a battle there and then."""
        progress = self.progress[leader.name]
        earlier, progress.doing = progress.doing, given
        yield
        progress.doing = earlier

    def is_open(self, given: Given) -> bool:
        return given not in self.turn.outcomes

    def shortfall(self, leader: Character, goal: str) -> Outcome:
        """Why a character is not where an order needed."""
        if leader.dead:
            return Failed.FALLEN(who=leader.name)
        if self.progress[leader.name].driven_off:
            reason = Failed.DRIVEN_OFF if self.men(leader.name) else Failed.ROUTED
            return reason(who=leader.name, place=leader.location)
        return Failed.NOT_REACHED(who=leader.name, place=leader.location, goal=goal)

    def moves_left(self, leader: Character) -> int:
        return self.moves(self.party(leader)) - self.progress[leader.name].moves_spent

    def can_attack(self, force: Force) -> bool:
        """Mutineers start no battle, and nor do men whose generals are all wounded."""
        troops = force.troops
        if not isinstance(troops, Levy) and (troops.mutinous or (self.rallying and troops.key in self.rallying)):
            return False
        leader = force.leader
        return leader is None or self.is_fit(leader) or any(map(self.is_fit, self.party(leader)))

    def force_of(self, leader: Character) -> Force:
        return Force(leader.team, location(leader), self.armies[leader.name], leader)

    def army_of(self, leader: Character) -> Army:
        return self.armies.get(leader.name) or self.armies.setdefault(Army(general=leader.name, serves=leader.captor))

    def move(self, leader: Character, to: str) -> None:
        for person in [leader, *(person for person in self.party(leader) if person is not leader)]:
            person.location = to

    def station(self, band: Garrison, moves_spent: float = 0) -> None:
        """Adds these men to their province's garrison."""
        self.spent[key := (band.nation, band.province)][moves_spent] += band.men
        if band.men and key not in self.garrisons:
            self.garrisons.add(band)
            return
        garrison = self.garrisons.setdefault(Garrison(nation=band.nation, province=band.province))
        parts = [part for part in (garrison, band) if part.men]
        garrison.fatigue = max((part.fatigue for part in parts), default=0)
        garrison.mutinous = any(part.mutinous for part in parts)
        garrison.men += band.men

    def split_off(self, leader: Character, men: int) -> Garrison:
        """Takes men out of an army, for the caller to station."""
        army = self.armies[leader.name]
        army.men -= men
        place, nation = location(leader), self.master(army)
        return Garrison(nation=nation, province=place, men=men, fatigue=army.fatigue, mutinous=army.mutinous)

    def enlist(self, leader: Character, garrison: Garrison, most: int) -> int:
        """Only men who have used no more moves than he has can keep up with a general. Returns how many he gets."""
        spent, own = self.spent[garrison.key], self.progress[leader.name].moves_spent
        men = left = min(most, garrison.men - sum(count for moves, count in spent.items() if moves > own))
        if men <= 0:
            return 0
        for moves in sorted((moves for moves in spent if moves <= own), reverse=True):
            taken = min(left, spent[moves])
            spent[moves], left = spent[moves] - taken, left - taken
        army = self.army_of(leader)
        army.fatigue = max(army.fatigue if army.men else 0, garrison.fatigue)
        army.men += men
        garrison.men -= men
        return men

    def halt(self, force: Force) -> None:
        """It marches no further this half-season, under any general."""
        if force.leader:
            self.progress[force.leader.name].halted = True
        elif isinstance(force.troops, Garrison):
            self.spent[force.troops.key] = Counter({ALL_MOVES: force.men})

    def tidy(self) -> None:
        """An army with no men keeps its row only while its general carries beans."""
        for army in self.armies:
            if not army.men:
                self.armies.remove(army.key)
                if army.beans:
                    self.armies.add(Army(general=army.general, beans=army.beans, serves=army.serves))
        for garrison in self.garrisons:
            if not garrison.men:
                self.garrisons.remove(garrison.key)
