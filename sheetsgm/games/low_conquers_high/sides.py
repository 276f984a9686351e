"""The forces that fight as one, and where they can fall back to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sheetsgm.kit import Way, distances, listed
from . import odds
from .board import Force
from .live_board import LiveBoard
from .tables import Character, Stance


@dataclass(eq=False)
class Side:
    board: LiveBoard
    nation: str | None  # that leads it; None for a levy
    forces: Sequence[Force]
    newcomers: Sequence[Force] = ()  # those of them that have just moved in
    holds: bool = False  # it fights for the province's holder
    walls: int = 0

    @property
    def name(self) -> str:
        return self.nation or "the locals"

    @property
    def nations(self) -> list[str]:
        return [name for name in dict.fromkeys((self.nation, *(force.nation for force in self.forces))) if name]

    @property
    def title(self) -> str:
        if not self.forces:
            return f"the unmanned walls of {self.name}"
        under = f" under {self.chief.name}" if self.chief else ""
        return (listed(self.nations) or self.name) + under

    @property
    def men(self) -> int:
        return sum(force.men for force in self.forces)

    @property
    def strength(self) -> int:
        return self.men + self.walls

    @property
    def fatigue(self) -> int:
        return max((force.troops.fatigue for force in self.forces), default=0)

    @property
    def leaders(self) -> list[Character]:
        return [force.leader for force in sorted(self.forces, key=lambda force: -force.men) if force.leader]

    @cached_property
    def generals(self) -> list[Character]:
        return list(filter(self.board.is_fit, self.commanders))

    @cached_property
    def commanders(self) -> list[Character]:
        """Fit or wounded, best first, as the sides meet: a side lasts for one contact."""
        present = (person for leader in self.leaders for person in self.board.party(leader) if person.experience)
        return sorted(present, key=lambda person: -person.experience)

    @property
    def experience(self) -> int:
        return self.generals[0].experience if self.generals else self.board.rules.unled_experience

    @property
    def chief(self) -> Character | None:
        """The leader of the army that has the best general. That army's orders are the side's."""
        best = next(iter(self.generals), None)
        return self.board.people[best.follows or best.name] if best else next(iter(self.leaders), None)

    @property
    def has_moved_in(self) -> bool:
        return bool(self.newcomers) and len(self.newcomers) == len(self.forces)

    @property
    def origins(self) -> list[str]:
        progress = (self.board.progress[force.leader.name] for force in self.newcomers if force.leader)
        return [step.came_from for step in progress if step.came_from]

    def leader_of(self, nation: str) -> Character | None:
        return next((leader for leader in self.leaders if leader.team == nation), None)

    def wants_battle(self, place: str, enemy: "Side", own_odds: int) -> bool:
        board, chief = self.board, self.chief
        if chief is None:
            return True
        stance: Stance | None = board.choice(chief, "stance")
        if stance is None and board.is_asked(chief.team):
            text = f"{place}: does {chief.name} seek battle with {enemy.title}?"
            stance = board.ask(str(chief.team), text, {"seek": Stance.SEEK, "avoid": Stance.AVOID})
            board.turn.wait_for_answers()
        return odds.accepts(stance or board.rules.usual_stance, own_odds)

    def reluctance(self, own_odds: int) -> str:
        """Why its general's orders are against a battle at these odds, if they are."""
        board, chief = self.board, self.chief
        if chief is None:
            return ""
        stance: Stance | None = board.choice(chief, "stance")
        if odds.accepts(stance or board.rules.usual_stance, own_odds) or (not stance and board.is_asked(chief.team)):
            return ""
        if stance is None:
            return "having no order to fight at such odds"
        return "as ordered" if stance is Stance.AVOID else "as the odds were worse than you had ordered"

    def dead_end(self, force: Force) -> str:
        """Why one of its forces has no refuge."""
        came_from = self.board.progress[force.leader.name].came_from if force.leader else None
        if not came_from or force not in self.newcomers:
            return "every road out led to enemy land or men"
        is_road = came_from in self.board.adjacent(force.place)
        return f"the only way out was back to {came_from}, " + (
            "which the enemy barred" if is_road else "and no army falls back by sea or trail"
        )

    def refuges(self, force: Force, enemy: "Side | None") -> list[str]:
        """The provinces that one of its forces may fall back to, best first."""
        board, nation = self.board, force.nation
        came_from = board.progress[force.leader.name].came_from if force.leader else None
        barred = board.held_against(nation, board.forces())
        barred.update(enemy.origins if enemy else ())
        valid = [
            place
            for place in board.adjacent(force.place)
            if place not in barred and not board.hostile(nation, board.owner(place))
            if place == came_from or not came_from or force not in self.newcomers
        ]
        if len(valid) < 2:
            return valid
        ways, from_home = board.ways[force.place], distances(board.ways, board.homes(nation))
        return sorted(valid, key=lambda p: (p != came_from, ways[p] is Way.PASS, from_home.get(p, len(board.lands))))

    def refuge(self, force: Force, enemy: "Side | None") -> str | None:
        board, leader, valid = self.board, force.leader, self.refuges(force, enemy)
        wished = [place for place in board.choice(leader, "retreat_to") if place in valid] if leader else []
        if leader and not wished and len(valid) > 1 and board.is_asked(force.nation):
            text = f"{force.place}: where does {leader.name} fall back to?"
            answer = board.ask(str(force.nation), text, {place: place for place in valid})
            board.turn.wait_for_answers()
            return answer
        return next(iter(wished + valid), None)
