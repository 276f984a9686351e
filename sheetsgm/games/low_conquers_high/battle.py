"""A battle: tactics, odds, dice, losses, and what becomes of each side."""

from collections import Counter
from dataclasses import replace

from sheetsgm.kit import Arrow, Given, Way, counted
from . import leaders, odds
from .board import Force
from .figures import POINTS
from .live_board import ALL_MOVES, LiveBoard
from .orders import headcount
from .sides import Side
from .tables import Army, Character, Garrison, Tactic

_RECOVERY = "they return next season, unless it is winter or their army is destroyed or out of supply"


class Battle:
    def __init__(
        self, board: LiveBoard, place: str, attacker: Side, defender: Side, *, inhospitable: bool = False
    ) -> None:
        """For an inhospitable battle, `place` names the sea lane or trail."""
        self.board, self.rules, self.place = board, board.rules, place
        self.attacker, self.defender, self.inhospitable = attacker, defender, inhospitable
        self.name = f"battle of {place}"
        # Men who are drawn into their own team's attack are lost by its order, like those who were sent.
        orders = (board.doing(force.leader) for force in reversed(attacker.newcomers or attacker.forces))
        self._attack_orders = {given.nation: given for given in orders if given}
        self._unordered: list[tuple[Character, str]] = []  # generals whose tactic was left to chance, and what to say
        self._recovering: Counter[str | None] = Counter()  # by nation

    def fight(self) -> Side:
        """Returns the winner."""
        board, attacker, defender = self.board, self.attacker, self.defender
        tactics = self._tactic(attacker, "attack"), self._tactic(defender, "defend")
        if None in tactics:
            board.turn.wait_for_answers()
        assert tactics[0] and tactics[1]
        attack, defence = self._scores(tactics[0], tactics[1])
        winner, loser = (attacker, defender) if odds.attacker_wins(board, attack, defence) else (defender, attacker)
        titles = {side: side.title for side in (attacker, defender)}
        commanders = {side: side.commanders for side in titles}
        losses = {
            winner: self._bleed(winner, min(attack, defence) // self.rules.winner_divisor, self.rules.winner_recovery),
            loser: self._bleed(loser, max(attack, defence) // self.rules.loser_divisor, self.rules.loser_recovery),
        }
        how = f", {tactics[0]} against {tactics[1]}"
        if not defender.forces:
            how = f" with {tactics[0]}. Walls have no tactic, so chance picked one to set the odds: {tactics[1]}"
        story = (
            f"Battle of {self.place}: {titles[attacker]} attacked {titles[defender]}{how}. "
            f"Victory went to {winner.name}{_toll(winner, loser, losses)}."
        )
        self._tell(story, won=winner is attacker)
        for chief, text in self._unordered:
            board.report(chief.team, text, chief)
        self._spoils(winner, loser)
        for force in loser.forces:
            self._retreat(force, loser, winner)
        for side, result in ((winner, "victory"), (loser, "defeat")):
            for leader in side.leaders:
                board.befall(board.party(leader), f"the {result} {'on' if self.inhospitable else 'in'} {self.place}")
            for general in commanders[side]:
                leaders.after_battle(board, general, self.place, self._order(general.team, general), won=side is winner)
            for force in side.forces:
                board.halt(force)
            for leader in side.leaders:
                leaders.disperse_if_leaderless(board, leader, self.name, self._order(leader.team, leader))
        if loser.holds:
            board.overcome.update((self.place, nation) for nation in winner.nations)
        return winner

    def _order(self, nation: str | None, person: Character | None) -> Given | None:
        """The one that is charged with a loss."""
        return self.board.doing(person) or self._attack_orders.get(nation or "")

    def _tactic(self, side: Side, verb: str) -> Tactic | None:
        board, chief = self.board, side.chief
        can_fortify = side is self.defender or self.rules.attackers_fortify
        options = [option for option in Tactic if can_fortify or option is not Tactic.FORTIFY]
        tactic: Tactic | None = board.choice(chief, f"{verb}_with") if chief else None
        if tactic not in options and chief and board.is_asked(chief.team):
            text = f"{self.place}: with which tactic does {chief.name} {verb}?"
            tactic = board.ask(str(chief.team), text, {option.value: option for option in options})
        elif tactic not in options:
            tactic = options[board.roll(f"{self.place}: tactic of {side.name}", len(options)) - 1]
            if chief:
                text = f'{chief.name} had to {verb}, and had no "{verb}s with" order, so chance picked the tactic.'
                self._unordered.append((chief, text))
        return Tactic.FIGHTING_WITHDRAWAL if self.inhospitable and tactic is Tactic.FORTIFY else tactic

    def _shifts(self, attack: Tactic, defence: Tactic) -> dict[str, int]:
        board, rules, attacker, defender = self.board, self.rules, self.attacker, self.defender
        hungry = [bool(side.chief and side.chief.name in board.undersupplied) for side in (attacker, defender)]
        came_by = {board.progress[force.leader.name].came_by for force in attacker.newcomers if force.leader}
        shifts = {
            "tactics": odds.tactic_shift(board, attack, defence),
            "Experience": _sign(attacker.experience - defender.experience) * rules.experience_shift,
            "supply": (hungry[1] - hungry[0]) * rules.supply_shift,
            "Fatigue": _sign(defender.fatigue - attacker.fatigue) * rules.fatigue_shift,
            "approach": -rules.approach_shift if came_by and came_by <= {Way.PASS, Way.SEA_LANE} else 0,
        }
        return {why: steps for why, steps in shifts.items() if steps}

    def _scores(self, attack: Tactic, defence: Tactic) -> tuple[int, int]:
        sides, shifts = (self.attacker, self.defender), self._shifts(attack, defence)
        start = odds.step(self.attacker.strength, self.defender.strength)
        final = odds.shifted(start, sum(shifts.values()))
        throws = [
            [self.board.roll(f"{self.place}: die {number} of {side.name}") for number in range(1, count + 1)]
            for side, count in zip(sides, odds.LADDER[final], strict=True)
        ]
        scores = [max(faces) if self.rules.highest_die else sum(faces) for faces in throws]
        strengths = (f"{side.men:,}" + (f" + {side.walls:,} for walls" if side.walls else "") for side in sides)
        moved = "".join(f", {steps:+} for {why}" for why, steps in shifts.items())
        thrown = (f"{score} ({', '.join(map(str, faces))})" for score, faces in zip(scores, throws, strict=True))
        self.board.explain(
            f"Battle of {self.place}: {' against '.join(strengths)} is {odds.written(start)}{moved}, "
            f"so {odds.written(final)}. Scores: {' against '.join(thrown)}."
        )
        return scores[0], scores[1]

    def _bleed(self, side: Side, points: int, recovery: int) -> int:
        """Allies share the losses by their numbers."""
        unit, men = self.rules.casualty_unit, side.men
        total = left = min(men, points * unit * (self.rules.inhospitable_factor if self.inhospitable else 1))
        for force in sorted(side.forces, key=lambda force: force.men):
            share = left * force.men // men
            left, men = left - share, men - force.men
            self.board.lose(force.nation, force.troops, share, self.name, self._order(force.nation, force.leader))
            if isinstance(force.troops, Army) and not self.inhospitable:
                force.troops.recovering += (hurt := share // recovery // unit * unit)
                self._recovering[force.nation] += hurt if force.men else 0
        return total

    def _tell(self, story: str, *, won: bool) -> None:
        origin = next(iter(self.attacker.origins), None)
        arrow = None if self.inhospitable else Arrow(origin, self.place, self.attacker.nation, won)
        for side in (self.attacker, self.defender):
            for nation in side.nations:
                hurt = self._recovering[nation]
                hope = f" Of your losses, {headcount(hurt)} may recover: {_RECOVERY}." * bool(hurt)
                self.board.report(nation, story + hope, side.leader_of(nation), arrow)

    def _spoils(self, winner: Side, loser: Side) -> None:
        board, beans = self.board, 0
        for leader in loser.leaders:
            if (army := board.armies[leader.name]).beans:
                board.report(leader.team, f"{leader.name} lost the plunder in the rout.", leader)
                beans, army.beans = beans + army.beans, 0
        if beans and (chief := replace(winner).chief):  # afresh, since losses can change which army is the largest
            board.armies[chief.name].beans += beans
            board.report(chief.team, f"{chief.name} captured {counted(beans, 'bean')}.", chief)
        elif beans and winner.nation:
            board.teams[winner.nation].saved += beans
            board.book(winner.nation, POINTS, beans, self.name)

    def _retreat(self, force: Force, side: Side, enemy: Side) -> None:
        board, troops, leader = self.board, force.troops, force.leader
        if force.nation is None:
            return
        troops.fatigue += self.rules.defeat_fatigue
        whose = f"The army of {leader.name}" if leader else f"The garrison of {force.place}"
        to = force.place if self.inhospitable else side.refuge(force, enemy) if leader or troops.men else None
        if not troops.men or to is None:
            rest = f", with {headcount(troops.men)} more lost. It could not retreat: {side.dead_end(force)}"
            flight = f", and {leader.name} fled to {to}" if leader and to not in (None, force.place) else ""
            board.report(force.nation, f"{whose} was destroyed{rest if troops.men else flight}.", leader)
            board.lose(
                force.nation, troops, troops.men, f"no retreat from {force.place}", self._order(force.nation, leader)
            )
        else:
            troops.fatigue += self.rules.pass_fatigue if board.ways[force.place].get(to) is Way.PASS else 0
            board.report(force.nation, f"{whose} retreated to {to}.", leader)
        if leader:
            board.progress[leader.name].driven_off = True
            board.move(leader, to or force.place)
        elif to and isinstance(troops, Garrison):
            board.station(troops.model_copy(update={"province": to}), ALL_MOVES)
            troops.men = 0


def _toll(winner: Side, loser: Side, losses: dict[Side, int]) -> str:
    """Unmanned walls have nobody to lose."""
    own = f", who lost {headcount(losses[winner])}" if winner.forces else ""
    return own + (f"; {loser.name} lost {headcount(losses[loser])}" if loser.forces else "")


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
