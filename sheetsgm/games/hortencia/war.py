"""Attacks, assaults and sieges, and what becomes of a settlement that falls."""

from collections.abc import Sequence

from sheetsgm.engine.atlas import Arrow
from sheetsgm.engine.events import EVERYONE
from sheetsgm.engine.outcomes import Outcome
from sheetsgm.games.hortencia.battle import Battle, Side
from sheetsgm.games.hortencia.board import Unit, roster
from sheetsgm.games.hortencia.council import Council
from sheetsgm.games.hortencia.diplomacy import break_off
from sheetsgm.games.hortencia.economy import SETTLEMENTS
from sheetsgm.games.hortencia.events import Fought
from sheetsgm.games.hortencia.kinds import Fate, Pact, SettlementType, Stance
from sheetsgm.games.hortencia.live import LiveBoard, lift_siege
from sheetsgm.games.hortencia.orders import Attack
from sheetsgm.games.hortencia.reasons import Done, Failed, Refused, Stopped
from sheetsgm.games.hortencia.tables import Power, Project, Settlement
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.numbers import LARGEST


def attack(council: Council, order: Attack) -> Outcome:
    board, nation = council.board, council.nation
    if order.target == nation:
        return Refused.YOURSELF()
    where = order.hex or _meeting_place(council, order.target)
    place, town = board.title(where), board.settlement_at(where)
    if not (fighters := [unit for unit in council.army_at(where) if unit.fights]):
        return Refused.NO_UNITS(what="units that fight", where=f" at {place}")
    if all(unit.has_attacked for unit in fighters):
        return Refused.HAS_ATTACKED(place=place)
    if council.foreseeing:
        if not _targets(board, nation, where, order.target):
            council.warnings.append(f"There is nobody to attack at {place}, unless they move there before your post.")
    else:
        target = _target(council, where, order.target)
        if town and order.siege and town.nation == target and town.besieger not in (None, nation):
            return Failed.ALREADY_BESIEGED(nation=town.besieger, place=place)
    spent = [unit for unit in fighters if unit.has_attacked]
    for unit in fighters:
        unit.has_attacked = True
    if council.foreseeing:
        return Done.FORESEEN()
    outcome = _engage(board, nation, target, where, order, spent)
    council.report(f"{'besieged' if outcome.reason is Done.BESIEGING else 'attacked'} {target} at {place}")
    return outcome


def _meeting_place(council: Council, target: str | None) -> str:
    board, nation = council.board, council.nation
    places = sorted({unit.hex for unit in board.army(nation)})
    shared = [where for where in places if _targets(board, nation, where, target)]
    return shared[0] if len(shared) == 1 and not council.last_hex else council.here(None)


def _targets(board: LiveBoard, nation: str, where: str, named: str | None) -> list[str]:
    """An order that names nobody is against the settlement's holder, or else any enemy, but never an ally."""
    holder = [town.nation] if (town := board.settlement_at(where)) else []
    present = sorted({*holder, *(unit.nation for unit in board.units_at(where))})
    if named:
        return [named] * (named in present)
    enemies = [other for other in present if not board.are_friends(nation, other)]
    return [other for other in holder if other in enemies] or enemies


def _target(council: Council, where: str, named: str | None) -> str:
    board = council.board
    if not (targets := _targets(board, council.nation, where, named)):
        council.report(f"found nobody to attack at {board.title(where)}")
        raise Stopped(Failed.NOBODY_THERE(place=board.title(where)))
    if len(targets) > 1:
        raise Stopped(Failed.WHICH_ENEMY(nations=listed(targets), place=board.title(where)))
    return targets[0]


def _engage(board: LiveBoard, nation: str, target: str, where: str, order: Attack, spent: list[Unit]) -> Outcome:
    for pact in Pact:
        break_off(board, nation, target, pact)
    board.attacked.add((target, where))
    board.take_stock(where)
    town, (_, defenders) = board.settlement_at(where), _sides(board, nation, target, where)
    is_defended = any(unit.fights for unit in defenders.units)
    if town is None or town.nation != target:
        return (
            _fight(board, nation, target, where, order.fate, spent)
            if is_defended
            else Done.WON(result="Nobody resisted.")
        )
    if not is_defended:
        return _walk_in(board, nation, town, order.fate)
    if not order.siege or not board.walls(town):
        return _fight(board, nation, target, where, order.fate, spent)
    if not town.besieger:
        board.announce(f"{nation} has laid siege to {board.title(where)}, held by {target}.", nation, target)
    town.besieger, town.fate = nation, order.fate
    return Done.BESIEGING(place=board.title(where), walls=board.walls(town))


def _sides(board: LiveBoard, nation: str, target: str, where: str) -> tuple[Side, Side]:
    """A nation that supports both stays out of it."""

    def army_of(own: str, foe: str) -> Side:
        units = [
            unit
            for unit in board.units_at(where)
            if unit.nation == own
            or (unit.nation != foe and board.supports(unit.nation, own) and not board.supports(unit.nation, foe))
        ]
        return Side(own, units, attacking=own == nation)

    return army_of(nation, target), army_of(target, nation)


def _walk_in(board: LiveBoard, nation: str, town: Settlement, fate: Fate) -> Outcome:
    place, holder = board.title(town.hex), town.nation
    fighters = [unit for unit in _sides(board, nation, holder, town.hex)[0].units if unit.fights]
    needed = board.chart(town).attackers
    is_enough = len(fighters) >= needed
    result = _fall(board, town, nation, fate) if is_enough else f"It takes {needed} units, and the gates stay shut."
    opening = f"{nation} comes upon it undefended, with {roster(fighters)}."
    arrow = Arrow(fighters[0].came_from, town.hex, nation, is_enough)
    board.turn.tell(EVERYONE, Fought(place, opening, (), result, (nation, holder), arrow))
    return Done.WON(result=result) if is_enough else Failed.TOO_FEW(needed=needed, place=place, count=len(fighters))


def _fight(board: LiveBoard, nation: str, target: str, where: str, fate: Fate, spent: Sequence[Unit] = ()) -> Outcome:
    attackers, defenders = _sides(board, nation, target, where)
    attackers.spent = spent
    town, place = board.settlement_at(where), board.title(where)
    at_stake = town if town and (town.nation == target or (town.nation, town.besieger) == (nation, target)) else None
    if at_stake and at_stake.nation == nation:
        at_stake.worn, fate, verb = board.chart(at_stake).defence, at_stake.fate or Fate.CAPTURE, "sallies out against"
    else:
        defenders.walls, verb = board.walls(at_stake) if at_stake else 0, "assaults" if at_stake else "attacks"
    walls = f", at +{defenders.walls} Def" * bool(defenders.walls)
    opening = f"{nation} ({_muster(attackers)}) {verb} {target} ({_muster(defenders)}{walls})."
    origin = next((unit.came_from for unit in attackers.units if unit.came_from), None)
    battle = Battle(board, where, attackers, defenders)
    winner = battle.fight()
    course, refuges = _aftermath(battle, winner)
    length = f"after {counted(battle.rounds, 'round')}" if battle.rounds else "without a blow"
    result = f"{winner.nation} wins {length}." if winner else f"It is a draw {length}."
    if at_stake and winner and winner.nation != at_stake.nation:
        result += " " + _fall(board, at_stake, winner.nation, fate)
    nations = tuple(sorted({nation, target, *(unit.nation for side in battle.enemy for unit in side.units)}))
    arrow = Arrow(origin, where, nation, winner is attackers)
    board.turn.tell(EVERYONE, Fought(place, opening, course, result, nations, arrow))
    board.take_stock(where, *refuges)
    return (Done.WON if winner is attackers else Failed.LOST if winner else Failed.DRAWN)(result=result)


def _muster(side: Side) -> str:
    helpers = sorted({unit.nation for unit in side.units} - {side.nation})
    own = roster(unit for unit in side.units if unit.nation == side.nation)
    lent = (f"{roster(unit for unit in side.units if unit.nation == helper)} of {helper}" for helper in helpers)
    return ", with ".join(filter(None, (own, *lent)))


def _aftermath(battle: Battle, winner: Side | None) -> tuple[tuple[str, ...], list[str]]:
    """Sentences for the report, and the hexes that units fell back to."""
    course = [f"Traps keep {roster(s.trapped)} of {s.nation} out of the fight." for s in battle.enemy if s.trapped]
    course += [f"{side.nation} loses {roster(side.fallen) or 'nobody'}." for side in battle.enemy]
    refuges = []
    for side in battle.enemy:
        for units, to in (
            battle.fall_back(side) if side.withdrew or (side.trapped and battle.enemy[side] is winner) else ()
        ):
            course.append(f"{side.nation} falls back to {to} with {roster(units)}.")
            refuges.append(to)
    return tuple(course), refuges


def _fall(board: LiveBoard, town: Settlement, victor: str, fate: Fate) -> str:
    loser, rules = board.world[Power][town.nation], board.rules
    lift_siege(town)
    if fate is Fate.RAID:
        loot = board.roll_sum(f"{town.name}: raid", town.level, rules.raid_die)
        board.credit(victor, loot, f"raided {town.name}")
        return f"{victor} raids {town.name}."
    if town.kind is SettlementType.CAPITAL:
        board.remind(f"{loser.name} has lost its capital. To give it another, set a settlement's Type to Capital.")
    lose(board, town, f"lost {town.name}")
    if fate is Fate.RAZE:
        board.world[Settlement].remove(town.key)
        slain = board.roll_sum(f"{town.name}: raze", town.level, rules.raze_die)
        loser.population_lost = min(LARGEST, loser.population_lost + slain)
        board.confide(f"The razing of {town.name} has cost {loser.name} {slain} population.", loser.name)
        board.remind(f"{victor} has razed {town.name}. Rule on how other nations take it.")
        return f"{victor} razes {town.name}, an atrocity that the whole continent hears of."
    is_regained = town.name == board.world[Power][victor].capital and not board.capital(victor)
    if is_regained or town.kind is SettlementType.CAPITAL:
        town.kind = SettlementType.CAPITAL if is_regained else SettlementType.STANDARD
    town.nation, town.captured = victor, not is_regained
    board.turn.book(EVERYONE, victor, SETTLEMENTS, 1, f"captured {town.name}")
    return f"{victor} captures {town.name}."


def lose(board: LiveBoard, town: Settlement, why: str) -> None:
    """Whatever was being built there goes with it."""
    board.turn.book(EVERYONE, town.nation, SETTLEMENTS, -1, why)
    for project in board.world[Project]:
        if project.hex == town.hex:
            board.world[Project].remove(project.key)


def tighten_sieges(board: LiveBoard) -> None:
    for town in board.world[Settlement]:
        if (besieger := town.besieger) is None:
            continue
        fate, holder = town.fate or Fate.CAPTURE, town.nation
        if board.are_friends(besieger, holder):
            lift_siege(town)
        elif not any(unit.fights for unit in _sides(board, besieger, holder, town.hex)[1].units):
            lift_siege(town)
            _walk_in(board, besieger, town, fate)
        elif board.world[Power][holder].stance is Stance.SALLY:
            _fight(board, holder, besieger, town.hex, fate)
        else:
            town.worn = min(board.chart(town).defence, town.worn + board.rules.siege_wear)
            if walls := board.walls(town):
                text = f"{besieger} keeps up the siege of {board.title(town.hex)}, whose defence is down to {walls}."
                board.announce(text, besieger, holder)
            else:
                _fight(board, besieger, holder, town.hex, fate)
