"""Attacks, assaults and sieges, and what becomes of a settlement that falls."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from sheetsgm.kit import EVERYONE, Arrow, Column, Given, Illegal, Outcome, counted, listed
from .acting import ActingNation
from .battle import Battle, Side
from .board import Unit, can_fight, roster
from .diplomacy import break_off
from .events import Fall, Force, Fought
from .figures import SETTLEMENTS
from .kinds import Fate, Pact, SettlementType, Stance
from .live_board import LiveBoard, lift_siege
from .orders import Attack, Stand
from .outcomes import Done, Failed, Refused
from .tables import Power, Project, Settlement

_UNRESISTED = Done.WON(result="Nobody resisted.")


def attack(acting: ActingNation, order: Attack) -> Outcome:
    board, nation = acting.board, acting.nation
    if order.target == nation:
        return Refused.YOURSELF()
    where = order.hex or _meeting_place(acting, order)
    place, town, army = board.title(where), board.settlement_at(where), acting.army_at(where)
    if not can_fight(acting.pick(order.party, army) if order.party else army):
        return Refused.NO_UNITS(what="units that fight", where=f" at {place}")
    if all(unit.has_attacked for unit in army if unit.fights) and (joined := board.joined.get((nation, where))):
        enemy, outcome = joined
        if order.target in (None, enemy):  # they have made this very attack, in support of another nation
            del board.joined[nation, where]
            return outcome
    party = _party(acting, order, army)
    aside = [unit for unit in army if unit not in party] if order.party else []
    if acting.foreseeing:
        return _foresee(acting, order, party)
    target = _target(acting, where, order.target)
    if town and town.nation == target:
        _need_standing(board, town, party)
        if order.siege and town.besieger not in (None, nation):
            return Failed.ALREADY_BESIEGED(nation=town.besieger, place=place)
    acting.foes.add(target)
    outcome = _engage(board, nation, target, where, order, aside)
    verb = "besieged" if outcome.reason is Done.BESIEGING else "attacked"
    acting.report(verb, f"{target} at {place}", is_news=outcome != _UNRESISTED)
    return outcome


def _party(acting: ActingNation, order: Attack, army: list[Unit]) -> list[Unit]:
    """Those that have their attack left, the fittest first."""
    spent = Refused.HAS_ATTACKED(place=acting.board.title(army[0].hex), why="")
    army = sorted(army, key=lambda unit: (unit.paid_hexes, unit.wounds, -unit.tier, not unit.has_moved))
    if not can_fight(party := acting.pick_able(order.party, army, lambda unit: not unit.has_attacked, spent)):
        raise Illegal(spent)
    return party


def _foresee(acting: ActingNation, order: Attack, party: list[Unit]) -> Outcome:
    """All that follows from an attack without dice, and without knowing who supports whom."""
    board, nation, where = acting.board, acting.nation, party[0].hex
    town, targets = board.settlement_at(where), _targets(board, nation, where, order.target)
    if not targets:
        place = board.title(where)
        acting.warnings.append(f"There is nobody to attack at {place}, unless they move there before your post.")
    if town and targets == [town.nation]:
        _need_standing(board, town, party)
        if _is_unopposed(board, party) and _are_enough(board, town, party):
            board.taken.add((nation, where))
    if len(targets) == 1:
        acting.foes.add(targets[0])
        _make_enemies(board, [nation], targets)
    for unit in party:
        unit.has_attacked = unit.fights
    return Done.FORESEEN()


def _need_standing(board: LiveBoard, town: Settlement, party: list[Unit]) -> None:
    """A settlement falls to a nation once a turn. Too few to take it fail as they would at any time."""
    would_fail = _is_unopposed(board, party) and not _are_enough(board, town, party)
    if (party[0].nation, town.hex) in board.taken and not would_fail:
        why = " It has fallen to them, and does not fall twice."
        raise Illegal(Refused.HAS_ATTACKED(place=board.title(town.hex), why=why))


def _is_unopposed(board: LiveBoard, party: list[Unit]) -> bool:
    return not can_fight(unit for unit in board.units_at(party[0].hex) if unit.nation != party[0].nation)


def _are_enough(board: LiveBoard, town: Settlement, units: list[Unit]) -> bool:
    return sum(unit.fights for unit in units) >= max(1, board.chart(town).attackers)


def _meeting_place(acting: ActingNation, order: Attack) -> str:
    board, nation = acting.board, acting.nation
    places = sorted({unit.hex for unit in board.army(nation)})
    shared = [where for where in places if _targets(board, nation, where, order.target)]
    return shared[0] if len(shared) == 1 and not acting.last_hex else acting.here(None, order.party)


def _targets(board: LiveBoard, nation: str, where: str, named: str | None) -> list[str]:
    """An order that names nobody is against the settlement's holder, or else any enemy, but never an ally."""
    holder = [town.nation] if (town := board.settlement_at(where)) else []
    present = sorted({*holder, *(unit.nation for unit in board.units_at(where))})
    if named:
        return [named] * (named in present)
    enemies = [other for other in present if not board.are_friends(nation, other)]
    return [other for other in holder if other in enemies] or enemies


def _target(acting: ActingNation, where: str, named: str | None) -> str:
    board = acting.board
    if not (targets := _targets(board, acting.nation, where, named)):
        acting.report("found", f"nobody to attack at {board.title(where)}")
        raise Illegal(Failed.NOBODY_THERE(place=board.title(where)))
    if len(targets) > 1:
        raise Illegal(Failed.WHICH_ENEMY(nations=listed(targets), place=board.title(where)))
    return targets[0]


def _engage(board: LiveBoard, nation: str, target: str, where: str, order: Attack, aside: list[Unit]) -> Outcome:
    _make_enemies(board, [nation], [target])
    board.attacked.add((target, where))
    town, (attackers, defenders) = board.settlement_at(where), _sides(board, nation, target, where, aside)
    own = [unit for unit in attackers.fresh if unit.nation == nation]
    helpers, gone = {unit.nation for unit in attackers.fresh} - {nation}, len(board.departed)
    town = town if town and town.nation == target else None
    if not can_fight(defenders.units):
        outcome = _walk_in(board, attackers, town, order.fate) if town else _UNRESISTED
    elif town and order.siege and board.walls(town):
        outcome = _lay_siege(board, town, own, order.fate)
    else:
        outcome = _fight(board, nation, target, where, order.fate, aside)
    for unit in own:
        unit.has_attacked = True
    if outcome.reason is not Done.BESIEGING:
        board.joined |= {(helper, where): (target, outcome) for helper in helpers}
    for helper in helpers:
        board.charge(_same_attack(board, helper, target, where), board.departed[gone:])
    return outcome


def _same_attack(board: LiveBoard, helper: str, target: str, where: str) -> dict[Given, int]:
    """A supporter's own orders, still to come, for the attack that it has just joined."""
    return {
        given: 1
        for given in board.turn.open_orders()
        if given.nation == helper and isinstance(order := given.order, Attack)
        if order.hex in (None, where) and order.target in (None, target)
    }


def _lay_siege(board: LiveBoard, town: Settlement, party: list[Unit], fate: Fate) -> Outcome:
    nation, place = party[0].nation, board.title(town.hex)
    if not town.besieger:
        board.announce(f"{nation} has laid siege to {place}, held by {town.nation}.", nation, town.nation, at=town.hex)
    town.besieger, town.fate = nation, fate
    for unit in party:
        unit.siege_order = board.order
    return Done.BESIEGING(place=place, walls=board.walls(town))


def _make_enemies(board: LiveBoard, attackers: list[str], defenders: list[str]) -> None:
    for nation, other, pact in product(attackers, defenders, Pact):
        break_off(board, nation, other, pact)


def _sides(board: LiveBoard, nation: str, target: str, where: str, aside: Sequence[Unit] = ()) -> tuple[Side, Side]:
    """A nation that supports both stays out of it, as do the units set `aside`."""

    def army_of(own: str, foe: str) -> Side:
        units = [
            unit
            for unit in board.units_at(where)
            if unit.nation == own
            or (unit.nation != foe and board.supports(unit.nation, own) and not board.supports(unit.nation, foe))
        ]
        return Side(own, [unit for unit in units if unit not in aside], attacking=own == nation)

    return army_of(nation, target), army_of(target, nation)


def _commit(attackers: Side) -> list[Unit]:
    """Spends the attack of every unit that has one left, whoever gave the order, and returns those."""
    attackers.spent, fresh = [unit for unit in attackers.units if unit.has_attacked], attackers.fresh
    for unit in fresh:
        unit.has_attacked = True
    return fresh


def _walk_in(board: LiveBoard, attackers: Side, town: Settlement, fate: Fate) -> Outcome:
    nation, place, holder = attackers.nation, board.title(town.hex), town.nation
    fighters, needed = _commit(attackers), board.chart(town).attackers
    _make_enemies(board, sorted({unit.nation for unit in fighters}), [holder])
    is_enough = _are_enough(board, town, fighters)
    fall = _fall(board, town, nation, fate) if is_enough else None
    result = str(fall or f"It takes {counted(needed, 'unit')}, and the gates stay shut.")
    opening = f"{nation} comes upon it undefended, with {roster(fighters)}."
    arrow = Arrow(fighters[0].came_from, town.hex, nation, is_enough)
    forces = Force(nation, len(fighters)), Force(holder)
    board.turn.tell(
        EVERYONE, Fought(place, opening, (), result, (nation, holder), arrow, town.hex, "walks in", *forces, fall=fall)
    )
    return Done.WON(result=result) if is_enough else Failed.TOO_FEW(needed=needed, place=place, count=len(fighters))


def _fight(board: LiveBoard, nation: str, target: str, where: str, fate: Fate, aside: Sequence[Unit] = ()) -> Outcome:
    _make_enemies(board, *(side.nations for side in _sides(board, nation, target, where, aside)))
    attackers, defenders = _sides(board, nation, target, where, aside)  # less those who had only an ally for a guard
    _commit(attackers)
    board.attacked |= {(defender, where) for defender in defenders.nations}
    town, place, verb = board.settlement_at(where), board.title(where), "attacks"
    taker: tuple[Side, str] | None = None  # the side whose victory takes the settlement, and for which nation
    if town and town.besieger in defenders.nations and town.nation in attackers.nations:
        town.worn, fate, verb = board.chart(town).defence, town.fate or Fate.CAPTURE, "sallies out against"
        garrison = _sides(board, town.besieger, town.nation, where, [*attackers.units, *defenders.units])[1]
        taker = None if can_fight(garrison.units) else (defenders, town.besieger)
    elif town and town.nation == target:
        defenders.walls, verb, taker = board.walls(town), "assaults", (attackers, nation)
    elif town and _shelters(board, town, attackers, defenders):
        defenders.walls = board.walls(town)
    walls = f", at +{defenders.walls} Def" * bool(defenders.walls)
    opening = f"{nation} ({_muster(attackers)}) {verb} {target} ({_muster(defenders)}{walls})."
    origin = next((unit.came_from for unit in attackers.units if unit.came_from), None)
    battle = Battle(board, where, attackers, defenders)
    winner = battle.fight()
    course, refuges = _aftermath(battle, winner)
    length = f"after {counted(battle.rounds, 'round')}" if battle.rounds else "without a blow"
    result = f"{winner.nation} wins {length}." if winner else f"It is a draw {length}."
    if fall := _fall(board, town, taker[1], fate) if town and taker and winner is taker[0] else None:
        result += f" {fall}"
    nations = tuple(sorted({nation, target, *(unit.nation for side in battle.enemy for unit in side.units)}))
    arrow = Arrow(origin, where, nation, winner is attackers)
    ours, theirs = _force(attackers, refuges[attackers]), _force(defenders, refuges[defenders])
    ending = winner.nation if winner else None, battle.rounds, fall
    board.turn.tell(
        EVERYONE, Fought(place, opening, course, result, nations, arrow, where, verb, ours, theirs, *ending)
    )
    board.take_stock(where, *ours.fell_back_to, *theirs.fell_back_to)
    return (Done.WON if winner is attackers else Failed.LOST if winner else Failed.DRAWN)(result=result)


def _shelters(board: LiveBoard, town: Settlement, attackers: Side, defenders: Side) -> bool:
    """The walls cover the garrison and the holder's guests, whichever of them the attacker names."""
    holder, named = town.nation, defenders.nation
    is_guest = named != town.besieger and (board.are_friends(named, holder) or board.supports(named, holder))
    return holder in defenders.nations or (is_guest and holder not in attackers.nations)


def _force(side: Side, refuges: list[str]) -> Force:
    return Force(side.nation, len(side.units), len(side.fallen), tuple(refuges), len(side.trapped))


def _muster(side: Side) -> str:
    helpers = sorted({unit.nation for unit in side.units} - {side.nation})
    own = roster(unit for unit in side.units if unit.nation == side.nation)
    lent = (f"{roster(unit for unit in side.units if unit.nation == helper)} of {helper}" for helper in helpers)
    return ", with ".join(filter(None, (own, *lent)))


def _aftermath(battle: Battle, winner: Side | None) -> tuple[tuple[str, ...], dict[Side, list[str]]]:
    """Sentences for the report, and the hexes that each side fell back to."""
    course = [f"Traps keep {roster(s.trapped)} of {s.nation} out of the fight." for s in battle.enemy if s.trapped]
    course += [f"{side.nation} loses {roster(side.fallen) or 'nobody'}." for side in battle.enemy]
    refuges: dict[Side, list[str]] = {side: [] for side in battle.enemy}
    for side in battle.enemy:
        if side.withdrew or (side.trapped and battle.enemy[side] is winner):
            for units, to in battle.fall_back(side):
                course.append(f"{side.nation} falls back to {to} with {roster(units)}.")
                refuges[side].append(to)
    return tuple(course), refuges


def _fall(board: LiveBoard, town: Settlement, victor: str, fate: Fate) -> Fall:
    loser, rules = board.world[Power][town.nation], board.rules
    lift_siege(town)
    board.taken.add((victor, town.hex))
    if fate is Fate.RAID:
        if town.hex in board.raided:
            return Fall(victor, fate, f"finds nothing left to raid in {town.name}")
        board.raided.add(town.hex)
        loot = board.roll_sum(f"{town.name}: raid", town.level, rules.raid_die)
        board.resources(victor).earn(loot, f"raided {town.name}")
        return Fall(victor, fate, f"raids {town.name}")
    if town.kind is SettlementType.CAPITAL:
        board.remind(f"{loser.name} has lost its capital. To give it another, set a settlement's Type to Capital.")
    lose(board, town, f"lost {town.name}")
    if fate is Fate.RAZE:
        board.world[Settlement].remove(town.key)
        slain = board.roll_sum(f"{town.name}: raze", town.level, rules.raze_die)
        loser.population_lost = min(Column.LARGEST, loser.population_lost + slain)
        board.confide(f"The razing of {town.name} has cost {loser.name} {slain} population.", loser.name)
        board.remind(f"{victor} has razed {town.name}. Rule on how other nations take it.")
        return Fall(victor, fate, f"razes {town.name}, an atrocity that the whole continent hears of")
    is_regained = town.name == board.world[Power][victor].capital and not board.capital(victor)
    if is_regained or town.kind is SettlementType.CAPITAL:
        town.kind = SettlementType.CAPITAL if is_regained else SettlementType.STANDARD
    town.nation, town.captured = victor, not is_regained
    board.turn.book(EVERYONE, victor, SETTLEMENTS, 1, f"captured {town.name}")
    return Fall(victor, fate, f"captures {town.name}")


def lose(board: LiveBoard, town: Settlement, why: str) -> None:
    """Whatever was being built there goes with it."""
    board.turn.book(EVERYONE, town.nation, SETTLEMENTS, -1, why)
    for project in board.world[Project]:
        if project.hex == town.hex:
            board.world[Project].remove(project.key)
            text = f"The work of raising {town.name} to level {project.level} is lost with it, and so is its price."
            board.confide(text, project.nation)


def tighten_sieges(board: LiveBoard) -> None:
    """A sally or a storming is an attack like any other, so it waits a turn for units that have made theirs."""
    for unit in board.units:
        unit.has_attacked &= not unit.siege_order
    for town in board.world[Settlement]:
        if (besieger := town.besieger) is None:
            continue
        fate, holder, gone = town.fate or Fate.CAPTURE, town.nation, len(board.departed)
        outside, inside = _sides(board, besieger, holder, town.hex)
        if board.are_friends(besieger, holder):
            board.end_siege(town, besieger)
        elif not can_fight(inside.units):
            is_hopeless = not _are_enough(board, town, outside.units)
            if outside.fresh and (is_hopeless or _are_enough(board, town, outside.fresh)):
                lift_siege(town)
                _walk_in(board, outside, town, fate)
        elif board.world[Power][holder].stance is Stance.SALLY and inside.fresh:
            board.confide(f'The garrison of {town.name} follows your order "{Stand(Stance.SALLY)}".', holder)
            _fight(board, holder, besieger, town.hex, fate)
            sallies = [g for g in board.turn.orders if (g.nation, g.order) == (holder, Stand(Stance.SALLY))]
            board.charge(dict.fromkeys(sallies, 1), board.departed[gone:])
        else:
            town.worn = min(board.chart(town).defence, town.worn + board.rules.siege_wear)
            if (walls := board.walls(town)) or not outside.fresh:
                text = f"{besieger} keeps up the siege of {board.title(town.hex)}, whose defence is down to {walls}."
                if any(unit.siege_order for unit in outside.units):  # it was told this turn who laid it
                    text = f"The siege wears the defence of {town.name} down to {walls}."
                board.announce(text, besieger, holder, at=town.hex)
            else:
                _fight(board, besieger, holder, town.hex, fate)
        orders = Counter(unit.siege_order for unit in outside.units if unit.siege_order and unit.nation == besieger)
        board.charge(orders, board.departed[gone:])
