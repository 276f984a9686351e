"""One battle, by land or sea: odds, rolls and casualties. What it wins is for `conquest` and `fleets`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from sheetsgm.kit import Arrow, listed
from . import dispatches, leaders, levies, tolls, undead
from .board import Board
from .charts import Arm, Odds, Result
from .live_board import LiveBoard
from .tables import Bodies, Category, Guards, Holder, Leader, Realm, Role
from .troops import Form, Troops, by_id


@dataclass
class Army:
    """All that one nation has in the battle. The militia of the nation fought over goes with its controller."""

    nation: str
    holders: list[Holder]
    losses: Troops = field(default_factory=Troops)

    @property
    def name(self) -> str:
        """Militia that fights alone goes by its own name, which keeps its ties secret."""
        return self.nation if any(isinstance(holder, Leader) for holder in self.holders) else self.holders[0].nation


@dataclass
class Force:
    """The armies that share a roll."""

    armies: list[Army]
    troops: Troops
    cf: int
    total: int = 0
    margin: int = 0
    sums: str = ""
    losses: Troops = field(default_factory=Troops)

    @property
    def name(self) -> str:
        return listed(army.name for army in self.armies)


def armies_in(board: Board, place: str, *, at_sea: bool = False) -> dict[str, Army]:
    armies: dict[str, Army] = {}
    holders: list[Holder] = [board.realms[place], *board.leaders(at=place)]
    for holder in holders:
        if (board.has_ships if at_sea else board.has_regiments)(holder):
            nation = board.keeper(place) if isinstance(holder, Realm) else holder.nation
            armies.setdefault(nation, Army(nation, [])).holders.append(holder)
    return dict(sorted(armies.items()))


def result_for(board: LiveBoard, margin: int) -> Result:
    rows = sorted(board.world[Result], key=lambda row: row.margin)
    return next((row for row in reversed(rows) if row.margin <= abs(margin)), rows[0])


class Battle:
    def __init__(
        self,
        board: LiveBoard,
        place: str,
        attackers: Sequence[Army],
        defenders: Sequence[Army],
        *,
        at_sea: bool = False,
        is_clash: bool = False,
    ) -> None:
        self.board, self.place, self.at_sea = board, place, at_sea
        self.is_clash = is_clash  # two foreign armies met, and neither is the attacker
        self.title = board.turn.unique(f"Battle {'off' if at_sea else 'in'} {place}")
        self.attackers, self.defenders = self._merged(attackers), self._merged(defenders)
        self.bereaved: list[Army] = []  # those that have lost a commander

    @property
    def margin(self) -> int:
        """By how much the attackers won."""
        return _average(self.attackers) - _average(self.defenders)

    def fight(self, origins: Mapping[str, str | None]) -> None:
        """`origins` has where each attacking nation came from, if it has just arrived."""
        for side, enemy in ((self.attackers, self.defenders), (self.defenders, self.attackers)):
            odds = self._odds(sum(force.cf for force in side), sum(force.cf for force in enemy))
            for force in side:
                self._roll(force, odds, is_defending=side is self.defenders)
        for side, enemy in ((self.attackers, self.defenders), (self.defenders, self.attackers)):
            for force in side:
                force.margin = force.total - _average(enemy)
                result = result_for(self.board, force.margin)
                for army in force.armies:
                    with tolls.charged(self.board, army.holders, is_attack=side is self.attackers):
                        army.losses = self._bleed(army, result.loser if force.margin < 0 else result.winner)
                    force.losses += army.losses
        self._report(origins)
        self._count_the_dead()

    def names(self, side: Sequence[Force]) -> str:
        return listed(army.name for force in side for army in force.armies)

    def _engaged(self, holders: Sequence[Holder]) -> Troops:
        return self.board.ships(*holders) if self.at_sea else self.board.regiments(*holders)

    def _merged(self, armies: Sequence[Army]) -> list[Force]:
        groups: list[list[Army]] = []
        for army in armies:
            joint = (g for g in groups if any(self.board.are_joint(army.nation, a.nation, self.place) for a in g))
            if group := next(joint, None):
                group.append(army)
            else:
                groups.append([army])
        troops = [self._engaged([holder for army in group for holder in army.holders]) for group in groups]
        return [Force(group, units, self.board.cf(units)) for group, units in zip(groups, troops, strict=True)]

    def _odds(self, own: int, other: int) -> int:
        ratio = Fraction(max(own, 1), max(other, 1))
        rows = [row for row in self.board.world[Odds] if Fraction(row.ratio) <= ratio] if ratio > 1 else []
        return max(rows, key=lambda row: row.ratio).bonus if rows else 0

    def _leadership(self, army: Army) -> int:
        board = self.board
        category = Category.ADMIRAL if self.at_sea else Category.GENERAL
        named = [holder for holder in army.holders if isinstance(holder, Leader) and holder.role is not Role.INCITED]
        if named:
            return max(board.mod(leader, category) for leader in named)
        realm = board.realms[army.name]
        return -board.rules.unskilled_penalty if realm.players or realm.controller else board.npn_mod(realm.name)

    def _roll(self, force: Force, odds: int, *, is_defending: bool) -> None:
        board, realm = self.board, self.board.realms[self.place]
        is_at_home = is_defending and any(army.nation == board.keeper(self.place) for army in force.armies)
        is_guarded = realm.guards in (Guards.BOTH, Guards.SEA if self.at_sea else Guards.LAND)
        bonuses = {
            "leader": max(map(self._leadership, force.armies)),
            "odds": odds,
            "defences": realm.defence if is_at_home and is_guarded else 0,
        }
        roll = board.roll(f"{self.title}: {force.name}", board.rules.battle_die)
        force.total = roll + sum(bonuses.values())
        terms = "".join(f" {bonus:+} {why}" for why, bonus in bonuses.items() if bonus)
        force.sums = f"{roll}{terms} = {force.total}"

    def _bleed(self, army: Army, percent: int) -> Troops:
        board, label = self.board, f"{self.title}: {army.name}"
        troops, losses = by_id(sorted(self._engaged(army.holders).items())), Troops()
        is_shielded = any(unit.is_undead for unit in troops)
        for unit, count in troops.items():
            if not (unit.is_necromancer and is_shielded):
                rate = board.rules.skeleton_losses if unit.form is Form.SKELETON else 100
                lost, chance = divmod(count * percent * rate // 100, 100)
                losses[unit] = lost + (chance > 0 and board.roll(f"{label} loses {unit.id}", 100) <= chance)
        doomed = undead.necromancers_lost(board, losses, label)
        for unit in (unit for unit in troops if unit.is_necromancer and is_shielded):
            losses[unit] = min(doomed, troops[unit])
            doomed -= losses[unit]
        self._share_out(army, +losses)
        return +losses

    def _share_out(self, army: Army, losses: Troops) -> None:
        """Each holder loses its proportion of every type, and the largest holder the odd units."""
        board = self.board
        if len(army.holders) == 1:
            levies.strike_off(board, army.holders, losses)
            return
        whole, left = by_id(self._engaged(army.holders).items()), losses.copy()
        holders = sorted(army.holders, key=lambda holder: -self._engaged([holder]).total())
        for holder in holders[1:]:
            has = by_id(self._engaged([holder]).items())
            share = +Troops({unit: count * has[unit] // whole[unit] for unit, count in losses.items()})
            levies.strike_off(board, [holder], share)
            left -= share
        levies.strike_off(board, holders, left)

    def _report(self, origins: Mapping[str, str | None]) -> None:
        """The Times marks the battle on every map, but only those who fought know where the attack came from."""
        nations = (army.nation for force in self.attackers for army in force.armies)
        arrows = tuple(Arrow(origins[n], self.place, n, self.margin > 0) for n in nations if origins.get(n))
        for force in (*self.attackers, *self.defenders):
            for army in force.armies:
                self.board.tell(dispatches.of_battle(self, force, army), army.nation, attacks=arrows)

    def _count_the_dead(self) -> None:
        board = self.board
        beaten = [force for force in (*self.attackers, *self.defenders) if force.margin <= 0]
        has_horse = any(board.arm(unit) is Arm.CAVALRY for force in beaten for unit in force.troops)
        for army in (army for force in (*self.attackers, *self.defenders) for army in force.armies):
            commanders = [holder for holder in army.holders if isinstance(holder, Leader)]
            has_fallen = any(not c.troops for c in commanders) if commanders else not self._engaged(army.holders)
            for leader in commanders:
                if not leader.troops:
                    where = f"{'off' if self.at_sea else 'in'} {self.place}"
                    tolls.charge_death(board, board.sent.get(leader.key))
                    leaders.kill(board, leader, f"has fallen {where}, with the whole force")
                elif not self.at_sea and any(unit.is_necromancer for unit in board.troops(leader)):
                    board.bodies[leader.key] = Bodies.CAVALRY if has_horse else Bodies.INFANTRY
            if has_fallen:
                self.bereaved.append(army)


def _average(side: Sequence[Force]) -> int:
    return sum(force.total for force in side) // len(side)
