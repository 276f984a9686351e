"""Conquest, defense and the die of war. Nothing here changes the world."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from sheetsgm.kit import Turn, counted
from .board import Board
from .events import Battle, Side
from .orders import Conquer, Defend
from .review import Force, Plan
from .rules import Rules
from .tables import Cult, Lord, Trait


@dataclass(slots=True)
class Siege:
    """Everything that happens at one lordship."""

    lordship: str
    defense: Force | None
    battles: dict[Force, Battle]

    @property
    def winners(self) -> list[Force]:
        return [attack for attack, battle in self.battles.items() if battle.won]


def ghoul_strength(rules: Rules, lord: Lord) -> int:
    return rules.viy_ghoul_strength if lord.cult is Cult.VIY else rules.ghoul_strength


def command_value(rules: Rules, lord: Lord) -> int:
    return (lord.cv or 0) + rules.viy_cv * (lord.cult is Cult.VIY)


def attack_bonuses(rules: Rules, lord: Lord) -> list[tuple[str, int]]:
    return _of_traits(lord, {Trait.CONQUEROR: rules.conqueror, Trait.WEAK: -rules.weak})


def defense_bonuses(rules: Rules, lord: Lord) -> list[tuple[str, int]]:
    cult = [(str(Cult.GIORGIOS), rules.giorgios_defense)] if lord.cult is Cult.GIORGIOS else []
    return _of_traits(lord, {Trait.DEFENDER: rules.defender, Trait.UNPREPARED: -rules.unprepared}) + cult


def _of_traits(lord: Lord, effects: dict[Trait, int]) -> list[tuple[str, int]]:
    return [(str(trait), effect) for trait, effect in effects.items() if trait in lord.traits]


def fight(turn: Turn[Rules], board: Board, plans: dict[str, Plan]) -> tuple[list[Siege], list[Force]]:
    """The sieges, and the attacks that were called off."""
    attacks = [attack for plan in plans.values() for attack in plan.all(Conquer)]
    sieges = _sieges(turn, board, plans, attacks)
    if turn.rules.attack_from_fallen:
        return sieges, []
    beaten = {siege.lordship for siege in sieges if siege.winners}
    stranded = [attack for attack in attacks if beaten.issuperset(board.origins(attack.lord.name, attack.lordship))]
    return _sieges(turn, board, plans, (attack for attack in attacks if attack not in stranded)), stranded


def _sieges(turn: Turn[Rules], board: Board, plans: dict[str, Plan], attacks: Iterable[Force]) -> list[Siege]:
    by_target = defaultdict(list)
    for attack in attacks:
        by_target[attack.lordship].append(attack)
    sieges = []
    for name, attackers in sorted(by_target.items()):
        holder = board.owner[name]
        defense = plans[holder].forces.get((Defend, name)) if holder else None
        shares = _shares(turn, name, attackers, defense, independent=holder is None)
        battles = {
            attack: _battle(turn, board, attack, defense, shares[attack], len(attackers)) for attack in attackers
        }
        sieges.append(Siege(name, defense, battles))
    return sieges


def _shares(
    turn: Turn[Rules], name: str, attackers: list[Force], defense: Force | None, *, independent: bool
) -> dict[Force, int]:
    """The defending Cattle that each attacker faces."""
    cattle = turn.rules.independent_defense if independent else defense.cattle if defense else 0
    if independent and not turn.rules.independents_split:
        return dict.fromkeys(attackers, cattle)
    share, remainder = divmod(cattle, len(attackers))
    shares = dict.fromkeys(attackers, share)
    if remainder:
        shares[turn.dice.pick(f"{name}: who faces the remainder", most_cattle(attackers))] += remainder
    return shares


def most_cattle(attackers: list[Force]) -> list[Force]:
    if not attackers[1:]:
        return attackers
    most = max([attack.cattle for attack in attackers])
    return [attack for attack in attackers if attack.cattle == most]


def _battle(turn: Turn[Rules], board: Board, attack: Force, defense: Force | None, share: int, ways: int) -> Battle:
    rules, name, attacker = turn.rules, attack.lordship, attack.lord.name
    holder, die = board.owner[name], f"d{rules.battle_die}"
    origins = board.origins(attacker, name)
    origin = min(origins - board.mountains[name] or origins, default=None)
    if (holder and not defense) or (ways > 1 and not share and not rules.empty_share_rolls):
        return Battle(name, attacker, holder, None, None, won=True, origin=origin)
    attacking = [("Cattle", attack.cattle), *_undead(rules, attack, 1), *attack_bonuses(rules, attack.lord)]
    defending = [("Cattle", share)]
    if defense:
        defending += _undead(rules, defense, 1 if rules.split_only_cattle else ways)
        defending += defense_bonuses(rules, defense.lord)
    if board.mountains[name] and board.across_mountains(rules, attacker, name):
        defending.append(("mountains", rules.mountain_bonus))
    attacking.append((die, turn.dice.roll(f"{name}: attack by {attacker}", rules.battle_die)))
    defending.append((die, turn.dice.roll(f"{name}: defense against {attacker}", rules.battle_die)))
    sides = Side.of(attacker, attacking), Side.of(holder, defending)
    whole = defense.cattle if defense else rules.independent_defense
    split = whole if share < whole else 0
    return Battle(name, attacker, holder, *sides, won=sides[0].total > sides[1].total, origin=origin, split=split)


def _undead(rules: Rules, force: Force, ways: int) -> list[tuple[str, int]]:
    if not (force.ghouls or force.led):
        return []
    return [
        (counted(force.ghouls, "Ghoul"), force.ghouls * ghoul_strength(rules, force.lord) // ways),
        ("CV", command_value(rules, force.lord) * force.led // ways),
    ]
