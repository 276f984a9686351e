"""Who fights whom: at sea, on land, and in a neutral's reprisal."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sheetsgm.kit import EVERYONE, Given, News, Outcome, Turn
from .battle import Contingent, Side, fight
from .board import Board, Stacks, armies, fleets, in_order, spoken
from .dispatches import Field, dispatch
from .events import Rounds
from .figures import ARMIES, FLEETS, PROVINCES
from .money import drown
from .orders import Engage
from .outcomes import Done, Failed
from .passage import end_rop
from .rules import Rules
from .tables import Reprisal
from .units import Step


@dataclass
class Assault:
    """One nation's attacks on one province, which fight as one force."""

    columns: Counter[str] = field(default_factory=Counter)  # by origin
    sent: list[Contingent] = field(default_factory=list)
    if_none_arrive: Outcome = field(default_factory=Failed.DROWNED)


@dataclass
class Raid:
    """One nation's attacks on another's fleets in one sea zone."""

    squadrons: Counter[str] = field(default_factory=Counter)  # by origin
    cargo: Counter[str] = field(default_factory=Counter)
    sent: list[Contingent] = field(default_factory=list)
    has_fought: bool = False


Raids = dict[str, dict[tuple[str, str], Raid]]  # by sea zone, then by attacker and enemy


class War:
    def __init__(self, turn: Turn[Rules], board: Board) -> None:
        self.turn, self.board, self.rules = turn, board, turn.rules
        self.fallen: set[str] = set()
        self.grudges: list[Reprisal] = []  # for next turn
        self.carried: Stacks = Counter()  # armies that attacking fleets have brought as far as their sea zone
        self.set_out: Stacks = Counter()  # armies that have left to attack, by where they stood
        self._conquests: dict[str, Outcome] = {}  # by province: the result of the attack that holds it now

    def at_sea(self, steps: dict[Given, Step]) -> None:
        raids: Raids = defaultdict(lambda: defaultdict(Raid))
        for given, step in steps.items():
            if isinstance(order := step.order, Engage):
                raid = raids[order.to][given.nation, order.nation]
                raid.squadrons[order.origin] += order.count
                raid.cargo[order.origin] += step.cargo
                raid.sent.append(Contingent(given, order.origin, order.count, step.cargo))
                self.carried[given.nation, order.to] += step.cargo
        if self.rules.crossing_armies_meet:
            self._meet_at_sea(raids)
        for sea in sorted(raids, key=in_order):
            due = raids[sea]
            while due:
                nation, enemy = self.turn.dice.pick(f"{sea}: which of {len(due)} attacks is next", sorted(due))
                self._sea_battle(sea, nation, enemy, due.pop((nation, enemy)), due.pop((enemy, nation), Raid()))

    def _meet_at_sea(self, raids: Raids) -> None:
        for there in sorted(raids, key=in_order):
            for (ours, theirs), out in sorted(raids[there].items()):
                for here in sorted(out.squadrons, key=in_order):
                    back = raids.get(here, {}).get((theirs, ours))
                    if in_order(here) < in_order(there) and back and back.squadrons[there]:
                        attack = Side(ours, out.squadrons[here], there, out.cargo[here], _from(here, out))
                        defense = Side(theirs, back.squadrons[there], here, back.cargo[there], _from(there, back))
                        self._battle(Field((here, there)), attack, defense)
                        out.squadrons[here], back.squadrons[there] = attack.units, defense.units
                        out.has_fought = back.has_fought = True

    def _sea_battle(self, sea: str, nation: str, enemy: str, raid: Raid, reply: Raid) -> None:
        present = self.board.fleets[nation, sea]
        attack = Side(nation, present if reply.sent else min(present, raid.squadrons.total()), sea, sent=raid.sent)
        defense = Side(enemy, self.board.fleets[enemy, sea], sea, sent=reply.sent)
        met = bool(attack.units and defense.units)
        if met:
            self._battle(Field((sea,)), attack, defense)
        for side, other, own in ((attack, defense, raid), (defense, attack, reply)):
            outcome = Failed.NO_ENEMY(nation=other.name, place=sea)
            if not (side.units and own.squadrons.total()):
                outcome = Failed.SUNK()
            elif met or own.has_fought:
                outcome = Done.WON_AT_SEA(left=fleets(side.units))
            for part in own.sent:
                self.turn.settle(part.given, outcome)

    def on_land(self, steps: dict[Given, Step]) -> None:
        assaults = self._set_out(steps)
        if self.rules.crossing_armies_meet:
            self._meet(assaults)
        for target in sorted(assaults, key=in_order):
            due = assaults[target]
            while due:
                nation = self.turn.dice.pick(f"{target}: which of {len(due)} attacks is next", sorted(due))
                assault = due.pop(nation)
                outcome = self._storm(target, nation, assault) if assault.columns.total() else assault.if_none_arrive
                for part in assault.sent:
                    self.turn.settle(part.given, outcome)

    def _set_out(self, steps: dict[Given, Step]) -> dict[str, dict[str, Assault]]:
        """Attackers all leave before any battle, so they do not defend the place they came from."""
        assaults: dict[str, dict[str, Assault]] = defaultdict(lambda: defaultdict(Assault))
        for given, step in steps.items():
            if step.is_assault:
                order, assault = step.order, assaults[step.order.to][given.nation]
                here = given.nation, order.origin
                arrived = min(step.cargo, self.carried[here])
                count = min(order.count - step.cargo + arrived, self.board.armies[here])  # some may have drowned
                self.carried[here] -= arrived
                self.board.armies[here] -= count
                self.set_out[here] += count
                assault.columns[order.origin] += count
                assault.sent.append(Contingent(given, order.origin, count))
        return assaults

    def _meet(self, assaults: dict[str, dict[str, Assault]]) -> None:
        for there in sorted(assaults, key=in_order):
            for here in self.board.around(there):
                ours, theirs = self.board.owner(here), self.board.owner(there)
                if in_order(here) > in_order(there) or not ours or not theirs:
                    continue
                out, back = assaults[there].get(ours), assaults.get(here, {}).get(theirs)
                if out and back and out.columns[here] and back.columns[there]:
                    attack = Side(ours, out.columns[here], sent=_from(here, out))
                    defense = Side(theirs, back.columns[there], sent=_from(there, back))
                    self._battle(Field((here, there)), attack, defense)
                    out.columns[here], back.columns[there] = attack.units, defense.units
                    out.if_none_arrive = back.if_none_arrive = Failed.MET()

    def _storm(self, target: str, nation: str, assault: Assault) -> Outcome:
        was_neutral, was_empty = not self.board.owner(target), not self.board.defenders(target)
        attack = Side(nation, assault.columns.total(), sent=assault.sent)
        self._attack(target, attack, sorted(+assault.columns, key=in_order))
        if attack.units:
            outcome = Done.WALKED_IN(later="") if was_empty else Done.CONQUERED(left=armies(attack.units), later="")
            self._conquests[target] = outcome
            return outcome
        by_land = [origin for origin in +assault.columns if self.board.owner(origin) == nation]
        if was_neutral and by_land and self.rules.reprisals:
            origin = min(by_land, key=lambda name: (-assault.columns[name], in_order(name)))
            self.grudges.append(Reprisal(province=target, nation=nation, target=origin))
        return Failed.DESTROYED()

    def reprisals(self) -> None:
        table = self.turn.world[Reprisal]
        for reprisal in table:
            table.remove(reprisal.key)
            if self._stands(reprisal):
                raiders = Side(None, self._raiders(reprisal), reprisal.province)
                self.board.places[reprisal.province].garrison = self.rules.reprisal_guard
                self._attack(reprisal.target, raiders, [])
            else:
                self.turn.tell(EVERYONE, News(self._called_off(reprisal), (reprisal.nation,)))
        for grudge in filter(self._stands, self.grudges):
            table.add(grudge)
            home, target = self.board.site(grudge.province), self.board.site(grudge.target)
            text = f"Neutral {home} will strike back at {target} next turn, with {armies(self._raiders(grudge))}."
            self.turn.tell(EVERYONE, News(text, (grudge.nation,)))

    def _called_off(self, reprisal: Reprisal) -> str:
        board = self.board
        if conqueror := board.owner(reprisal.province):
            why = f"{spoken(conqueror)} now holds {board.called(reprisal.province)}"
        elif board.owner(reprisal.target) != reprisal.nation:
            why = f"{spoken(reprisal.nation)} no longer holds {board.called(reprisal.target)}"
        else:
            why = "it has no army to spare"
        return f"{board.site(reprisal.province)} does not strike back at {board.site(reprisal.target)}, since {why}."

    def _raiders(self, reprisal: Reprisal) -> int:
        return self.board.defenders(reprisal.province) - self.rules.reprisal_guard

    def _stands(self, reprisal: Reprisal) -> bool:
        owners = self.board.owner(reprisal.province), self.board.owner(reprisal.target)
        return owners == (None, reprisal.nation) and self._raiders(reprisal) > 0

    def _attack(self, target: str, attack: Side, origins: list[str]) -> None:
        board, place = self.board, self.board.places[target]
        defense = Side(place.owner, board.defenders(target), target)
        self._battle(Field((target,), tuple(origins), self.set_out[place.owner or "", target]), attack, defense)
        if place.owner:
            board.armies[place.owner, target] = defense.units
        else:
            place.garrison = defense.units
        if attack.units:
            self.hand_over(target, attack.nation, attack.units)
        elif place.owner and not defense.units and not self.rules.owner_keeps_emptied:
            self.hand_over(target, None, 0)

    def hand_over(self, target: str, nation: str | None, units: int) -> None:
        place = self.board.places[target]
        if place.owner:
            self.turn.book(EVERYONE, place.owner, PROVINCES, -1, f"lost {self.board.called(target)}")
        if nation:
            self.turn.book(EVERYONE, nation, PROVINCES, 1, f"took {self.board.called(target)}")
            self.board.armies[nation, target] += units
        if undone := self._conquests.pop(target, None):
            taker = f", to {spoken(nation)}" if nation else ""
            undone.facts = {**undone.facts, "later": f" It was lost again in the same turn{taker}."}
        place.owner, place.garrison = nation, None if nation else units
        self.fallen.add(target)

    def _battle(self, where: Field, attack: Side, defense: Side) -> None:
        at_sea, sides = where.places[0] in self.board.seas, (attack, defense)
        before = attack.units, defense.units
        rounds = fight(self.turn, where.code, attack, defense, fleets if at_sea else armies)
        battle = dispatch(self.board, where, sides, before, rounds)
        self.turn.tell(EVERYONE, battle)
        self.turn.tell(EVERYONE, Rounds(" ".join((f"{battle.place}:", battle.opening, *rounds, battle.result))))
        if attack.nation and defense.nation and self.rules.attack_ends_rop:
            end_rop(self.turn, self.board, attack.nation, defense.nation, "ends in an attack")
        for side, strength, foe in zip(sides, before, (battle.defense, battle.attack), strict=True):
            if side.nation and (lost := strength - side.units):
                figure, why = FLEETS if at_sea else ARMIES, f"lost to {foe.name} {where.in_words(self.board.called)}"
                self.turn.book(EVERYONE, side.nation, figure, -lost, why)
                self.turn.charge({part.given: part.units for part in side.sent}, figure, lost)
                if at_sea:
                    self._sink(side.nation, side, lost)

    def _sink(self, nation: str, side: Side, lost: int) -> None:
        overboard = max(0, side.cargo - side.units * self.rules.fleet_capacity)
        self.board.fleets[nation, side.home] -= lost
        self.carried[nation, side.home] -= overboard
        drowned = drown(self.turn, self.board, nation, side.home, min(overboard, self.board.armies[nation, side.home]))
        is_laden = any(part.cargo for part in side.sent)  # if not, the drowned were in that sea zone already
        self.turn.charge({part.given: part.cargo if is_laden else part.units for part in side.sent}, ARMIES, drowned)


def _from(origin: str, attack: Assault | Raid) -> list[Contingent]:
    return [part for part in attack.sent if part.origin == origin]
