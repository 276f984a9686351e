"""When enemies meet: who has the choice, and whether it comes to a battle."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from sheetsgm.engine.atlas import Way
from sheetsgm.games.low_conquers_high import odds
from sheetsgm.games.low_conquers_high.battle import Battle
from sheetsgm.games.low_conquers_high.field import Field
from sheetsgm.games.low_conquers_high.realm import Force, Levy, location
from sheetsgm.games.low_conquers_high.sides import Side
from sheetsgm.games.low_conquers_high.tables import Character


def meet(field: Field, place: str, newcomers: Collection[str]) -> None:
    """Sets these generals against their enemies here, in pairs and largest first, until no pair is left."""
    while sides := _next_pair(field, place, newcomers):
        _confront(field, place, *_roles(field, place, *sides))


def provoke(field: Field, leader: Character) -> None:
    """An unaligned province rises against an army, unless it has been beaten already."""
    land, nation = field.lands[place := location(leader)], str(leader.nation)
    if land.owner or (place, nation) in field.overcome or not field.men(leader.name):
        return
    if not (men := field.levy(land)):
        storm(field, leader)
        return
    field.report(nation, f"{place} raised {men:,} men against {leader.name}.", leader)
    locals_ = Side(field, None, [Force(None, place, Levy(men))], holds=True, walls=field.walls(land))
    _confront(field, place, _intruders(field, leader), locals_)


def storm(field: Field, leader: Character) -> None:
    """A fort has to be beaten even if nobody is left in it."""
    land = field.lands[place := location(leader)]
    if field.walls(land) and (place, leader.nation) not in field.overcome and field.men(leader.name):
        walls = Side(field, land.owner, [], holds=True, walls=field.walls(land))
        Battle(field, place, _intruders(field, leader), walls).fight()


def cross(field: Field, one: Force, other: Force) -> Force | None:
    """Two armies meet on a sea lane or trail. Returns the loser, if both want a battle."""
    way = field.ways[one.place][other.place]
    place = f"the {'sea lane' if way is Way.SEA_LANE else 'trail'} from {' to '.join(sorted((one.place, other.place)))}"
    first, second = (Side(field, force.nation, [force]) for force in (one, other))
    pairs = ((first, second), (second, first))
    if not all(side.wants_battle(place, enemy, odds.step(side.men, enemy.men)) for side, enemy in pairs):
        for side, enemy in pairs:
            field.report(side.nation, f"On {place}, {enemy.title} passed by without a fight.", side.chief)
        return None
    attacker, defender = pairs[field.roll(f"{place}: {first.name} or {second.name} attacks", 2) - 1]
    return other if Battle(field, place, attacker, defender, inhospitable=True).fight() is first else one


def _intruders(field: Field, leader: Character) -> Side:
    """An army, with the friends on the spot who have no peace with the province's holder."""
    owner = field.owner(place := location(leader))
    friends = [force for force in field.forces_in(place) if field.friendly(leader.nation, force.nation)]
    forces = [force for force in friends if owner is None or field.hostile(owner, force.nation)]
    return Side(field, leader.nation, forces, [force for force in forces if force.leader is leader])


def _next_pair(field: Field, place: str, newcomers: Collection[str]) -> tuple[Side, Side] | None:
    forces = field.forces_in(place)
    fresh = [force for force in forces if force.leader and force.leader.name in newcomers]
    men: Counter[str] = Counter()
    for force in forces:
        men[str(force.nation)] += force.men
    for one, other in combinations(sorted(men, key=lambda nation: (-men[nation], nation)), 2):
        if field.hostile(one, other) and any(force.nation in (one, other) for force in fresh):
            return _side(field, place, forces, fresh, one, other), _side(field, place, forces, fresh, other, one)
    return None


def _side(field: Field, place: str, forces: Sequence[Force], fresh: Sequence[Force], nation: str, enemy: str) -> Side:
    def is_with(other: str | None) -> bool:
        return field.friendly(nation, other) and field.hostile(enemy, other)

    land, own = field.lands[place], [force for force in forces if is_with(force.nation)]
    holds = is_with(land.owner)
    return Side(field, nation, own, [f for f in own if f in fresh], holds, field.walls(land) if holds else 0)


def _roles(field: Field, place: str, one: Side, other: Side) -> tuple[Side, Side]:
    """The attacker and the defender."""
    for attacks in (lambda side: side.has_moved_in, lambda side: bool(side.newcomers), lambda side: not side.holds):
        if attacks(one) != attacks(other):
            return (one, other) if attacks(one) else (other, one)
    return (one, other) if field.roll(f"{place}: {one.name} or {other.name} attacks", 2) == 1 else (other, one)


def _confront(field: Field, place: str, attacker: Side, defender: Side) -> None:
    attack, defence = (field.roll(f"{place}: contact roll of {s.name}") + s.experience for s in (attacker, defender))
    chooser, other = (attacker, defender) if odds.attacker_wins(field, attack, defence) else (defender, attacker)
    step = odds.step(attacker.strength, defender.strength)
    fights = chooser.wants_battle(place, other, step if chooser is attacker else odds.mirrored(step))
    field.explain(
        f"Contact in {place}: {attacker.name} {attack}, {defender.name} {defence}. "
        f"The choice is with {chooser.name}: {'seek' if fights else 'avoid'}."
    )
    if fights or not _avoid(field, place, chooser, other):
        Battle(field, place, attacker, defender).fight()


def _avoid(field: Field, place: str, side: Side, enemy: Side) -> bool:
    """All of a side's armies slip away, or none does. Its garrisons stay."""
    armies = [(force, force.leader) for force in side.forces if force.leader]
    if any(field.progress[leader.name].avoided or not side.refuges(force, enemy) for force, leader in armies):
        for _, leader in armies:
            field.report(leader.nation, f"{leader.name} could find no way to avoid battle in {place}.", leader)
        return False
    for nation in enemy.nations:
        field.report(nation, f"In {place}, {side.title} slipped away from a battle.", enemy.leader_of(nation))
    for force, leader in armies:
        to, progress = str(side.refuge(force, enemy)), field.progress[leader.name]
        if field.moves_left(leader) < (field.rules.pass_moves if field.ways[place][to] is Way.PASS else 1):
            force.troops.fatigue += field.rules.avoid_fatigue
        progress.halted = progress.avoided = progress.driven_off = True
        field.move(leader, to)
        text = f"{leader.name} avoided battle with {enemy.title} in {place}, and fell back to {to}."
        field.report(leader.nation, text, leader)
    return True
