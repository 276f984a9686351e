"""When enemies meet: who has the choice, and whether it comes to a battle."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations

from sheetsgm.kit import Way
from . import odds
from .battle import Battle
from .board import Force, Levy
from .live_board import LiveBoard
from .orders import headcount
from .sides import Side


def meet(board: LiveBoard, place: str, newcomers: Collection[str]) -> None:
    """Sets these generals against their enemies here, in pairs and largest first, until no pair is left."""
    if len({force.nation for force in board.forces_in(place)}) < 2:
        return
    _scatter_stragglers(board, place, newcomers)
    while sides := _next_pair(board, place, newcomers):
        _confront(board, place, *_roles(board, place, *sides))


def _scatter_stragglers(board: LiveBoard, place: str, newcomers: Collection[str]) -> None:
    """Too few for a detachment, and with no friends to stand by, they are not worth a battle."""
    hosts = board.hosts(forces := board.forces_in(place))
    for few in forces:
        if any(board.friendly(few.nation, host.nation) for host in hosts):
            continue
        for host in (host for host in hosts if board.hostile(few.nation, host.nation)):
            if few.men and any(force.leader and force.leader.name in newcomers for force in (few, host)):
                text = f"In {place}, {host.nation} scattered {few.men:,} of the men of {few.nation}, too few to fight."
                for force in (few, host):
                    board.report(force.nation, text, force.leader)
                board.lose(few.nation, few.troops, few.men, f"scattered in {place}", board.doing(few.leader))
                board.halt(few)
                board.befall(board.party(few.leader) if few.leader else (), f"the scattering in {place}")


def provoke(board: LiveBoard, force: Force) -> None:
    """An unaligned province rises against intruders, unless it has been beaten already."""
    land = board.lands[place := force.place]
    if land.owner or (place, force.nation) in board.overcome or not force.men:
        return
    if not (men := board.levy(land)):
        storm(board, force)
        return
    whom = force.leader.name if force.leader else "the men left there"
    board.report(force.nation, f"{place} raised {headcount(men)} against {whom}.", force.leader)
    locals_ = Side(board, None, [Force(None, place, Levy(men))], holds=True, walls=board.walls(land))
    _confront(board, place, _intruders(board, force), locals_)


def storm(board: LiveBoard, force: Force) -> None:
    """A fort has to be beaten even if nobody is left in it."""
    land = board.lands[place := force.place]
    if board.walls(land) and (place, force.nation) not in board.overcome and force.men and board.can_attack(force):
        walls = Side(board, land.owner, [], holds=True, walls=board.walls(land))
        Battle(board, place, _willing(board, _intruders(board, force)), walls).fight()


def cross(board: LiveBoard, one: Force, other: Force) -> Force | None:
    """Two armies meet on a sea lane or trail. Returns the loser, if both want a battle."""
    way = board.ways[one.place][other.place]
    place = f"the {'sea lane' if way is Way.SEA_LANE else 'trail'} from {' to '.join(sorted((one.place, other.place)))}"
    first, second = (Side(board, force.nation, [force]) for force in (one, other))
    pairs = ((first, second), (second, first))
    if not all(side.wants_battle(place, enemy, odds.step(side.men, enemy.men)) for side, enemy in pairs):
        for side, enemy in pairs:
            board.report(side.nation, f"On {place}, {enemy.title} passed by without a fight.", side.chief)
        return None
    attacker, defender = pairs[board.roll(f"{place}: {first.name} or {second.name} attacks", 2) - 1]
    return other if Battle(board, place, attacker, defender, inhospitable=True).fight() is first else one


def _intruders(board: LiveBoard, first: Force) -> Side:
    """A force, with the friends on the spot who have no peace with the province's holder."""
    owner = board.owner(first.place)
    friends = [force for force in board.forces_in(first.place) if board.friendly(first.nation, force.nation)]
    forces = [force for force in friends if owner is None or board.hostile(owner, force.nation)]
    return Side(board, first.nation, forces, [force for force in forces if force.troops is first.troops])


def _willing(board: LiveBoard, side: Side) -> Side:
    """Without the bystanders who cannot join an attack."""
    return replace(side, forces=[force for force in side.forces if force in side.newcomers or board.can_attack(force)])


def _next_pair(board: LiveBoard, place: str, newcomers: Collection[str]) -> tuple[Side, Side] | None:
    forces = board.forces_in(place)
    fresh = [force for force in forces if _is_advancing(board, force, newcomers)]
    men: Counter[str] = Counter()
    willing: Counter[str | None] = Counter()
    for force in forces:
        men[str(force.nation)] += force.men
        willing[force.nation] += force.men if force in fresh or board.can_attack(force) else 0
    fresh = [force for force in fresh if willing[force.nation] >= board.rules.least_men]
    strong = [nation for nation in men if men[nation] >= board.rules.least_men]
    for one, other in combinations(sorted(strong, key=lambda nation: (-men[nation], nation)), 2):
        if board.hostile(one, other) and any(force.nation in (one, other) for force in fresh):
            return _side(board, place, forces, fresh, one, other), _side(board, place, forces, fresh, other, one)
    return None


def _is_advancing(board: LiveBoard, force: Force, newcomers: Collection[str]) -> bool:
    """A general who is wounded against one enemy does not go on to the next."""
    if force.leader is None or force.leader.name not in newcomers:
        return False
    return not board.progress[force.leader.name].halted or board.can_attack(force)


def _side(
    board: LiveBoard, place: str, forces: Sequence[Force], fresh: Sequence[Force], nation: str, enemy: str
) -> Side:
    def is_with(other: str | None) -> bool:
        return board.friendly(nation, other) and board.hostile(enemy, other)

    land, own = board.lands[place], [force for force in forces if is_with(force.nation)]
    holds = is_with(land.owner)
    return Side(board, nation, own, [f for f in own if f in fresh], holds, board.walls(land) if holds else 0)


def _roles(board: LiveBoard, place: str, one: Side, other: Side) -> tuple[Side, Side]:
    """The attacker and the defender."""
    for attacks in (lambda side: side.has_moved_in, lambda side: bool(side.newcomers), lambda side: not side.holds):
        if attacks(one) != attacks(other):
            return (one, other) if attacks(one) else (other, one)
    return (one, other) if board.roll(f"{place}: {one.name} or {other.name} attacks", 2) == 1 else (other, one)


def _confront(board: LiveBoard, place: str, attacker: Side, defender: Side) -> None:
    attacker = _willing(board, attacker)
    attack, defence = (board.roll(f"{place}: contact roll of {s.name}") + s.experience for s in (attacker, defender))
    chooser, other = (attacker, defender) if odds.attacker_wins(board, attack, defence) else (defender, attacker)
    step = odds.step(attacker.strength, defender.strength)
    is_unled = chooser is attacker and chooser.chief is not None and not chooser.generals
    own_odds, their_odds = (step, odds.mirrored(step)) if chooser is attacker else (odds.mirrored(step), step)
    fights = not is_unled and chooser.wants_battle(place, other, own_odds)
    board.explain(
        f"Contact in {place}: {attacker.name} {attack}, {defender.name} {defence}. "
        f"The choice is with {chooser.name}: {'seek' if fights else 'avoid'}."
    )
    if fights and (chief := other.chief) and (why := other.reluctance(their_odds)):
        text = f"{chief.name} would have avoided battle in {place}, {why}, but the enemy won the choice."
        board.report(chief.team, text, chief)
    if fights or not _avoid(board, place, chooser, other, chooser.reluctance(own_odds)):
        Battle(board, place, attacker, defender).fight()


def _avoid(board: LiveBoard, place: str, side: Side, enemy: Side, why: str) -> bool:
    """All of a side's armies slip away, or none does. Its garrisons stay."""
    armies = [(force, force.leader) for force in side.forces if force.leader]
    why = f", {why}" if why else ""
    for stuck, general in armies:
        if (has_avoided := board.progress[general.name].avoided) or not side.refuges(stuck, enemy):
            hitch = "an army can do that only once in a half-season" if has_avoided else side.dead_end(stuck)
            for _, leader in armies:
                board.report(leader.team, f"{leader.name} tried to avoid battle in {place}{why}, but {hitch}.", leader)
            return False
    for nation in enemy.nations:
        board.report(nation, f"In {place}, {side.title} slipped away from a battle.", enemy.leader_of(nation))
    for force, leader in armies:
        to, progress = str(side.refuge(force, enemy)), board.progress[leader.name]
        if board.moves_left(leader) < (board.rules.pass_moves if board.ways[place][to] is Way.PASS else 1):
            force.troops.fatigue += board.rules.avoid_fatigue
        progress.halted = progress.avoided = progress.driven_off = True
        board.move(leader, to)
        board.befall(board.party(leader), f"falling back from {place}")
        text = f"{leader.name} avoided battle with {enemy.title} in {place}{why}, and fell back to {to}."
        board.report(leader.team, text, leader)
    return True
