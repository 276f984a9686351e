"""What comes of the battles: who takes each lordship, pillage, and the price of failure."""

from dataclasses import replace

from sheetsgm.kit import EVERYONE, Outcome, Turn, listed
from .battle import Siege, most_cattle
from .events import Battle, Conquest, GhoulsDestroyed
from .figures import CATTLE, GHOULS, LORDSHIPS
from .orders import Bid
from .outcomes import Done, Failed
from .review import Force
from .rules import Rules
from .tables import Lord, Lordship, Trait


def settle(turn: Turn[Rules], force: Force, outcome: Outcome) -> None:
    for given in force.orders:
        turn.settle(given, outcome)


def conclude_siege(turn: Turn[Rules], siege: Siege) -> list[Force]:
    """Returns the forces that failed."""
    winners = siege.winners
    conqueror = turn.dice.pick(f"{siege.lordship}: who takes it", most_cattle(winners)) if winners else None
    for attack, battle in siege.battles.items():
        turn.tell(EVERYONE, replace(battle, outbid=True) if battle.won and attack is not conqueror else battle)
    if conqueror:
        _take(turn, siege, winners, conqueror)
    failed = []
    for attack, battle in siege.battles.items():
        outbid = conqueror is not None and battle.won and attack is not conqueror
        settle(turn, attack, _outbid(turn.rules, attack, conqueror) if conqueror and outbid else _outcome(battle))
        if not battle.won or (outbid and turn.rules.outbid_fails):
            failed.append(attack)
    if siege.defense and conqueror:
        settle(turn, siege.defense, Failed.FELL(attacker=conqueror.lord.name))
        turn.charge(siege.defense.orders[0], LORDSHIPS, 1)
        failed.append(siege.defense)
    elif siege.defense:
        settle(turn, siege.defense, Done.HELD(attackers=listed(attack.lord.name for attack in siege.battles)))
    for force in failed:
        if force.ghouls:
            turn.tell(EVERYONE, GhoulsDestroyed(force.lord.name, siege.lordship, force.ghouls))
            turn.charge(
                {given: given.order.ghouls for given in force.orders if isinstance(given.order, Bid)},
                GHOULS,
                force.ghouls,
            )
            turn.purse(force.lord.name, GHOULS).pay(force.ghouls, f"destroyed at {siege.lordship}")
    return failed


def _outbid(rules: Rules, attack: Force, rival: Force) -> Outcome:
    why = "sent more Cattle," if rival.cattle > attack.cattle else "sent as much Cattle, wins the toss of a coin,"
    risk = "That counts as a defeat." if rules.outbid_fails else "That is no defeat, and risks no Ghoul or vampire."
    return Failed.OUTBID(rival=rival.lord.name, why=why, risk=risk)


def _outcome(battle: Battle) -> Outcome:
    if not battle.attack or not battle.defense:
        return Done.WALKED_IN()
    return (Done.CONQUERED if battle.won else Failed.REPULSED)(attack=battle.attack.sum, defense=battle.defense.sum)


def _take(turn: Turn[Rules], siege: Siege, winners: list[Force], conqueror: Force) -> None:
    rules, lordship, name = turn.rules, turn.world[Lordship][siege.lordship], siege.lordship
    claimants = most_cattle(winners)
    loser, old = lordship.owner, lordship.cattle
    pillagers = [conqueror] if rules.pillage_once else winners
    for force in pillagers if siege.battles[conqueror].attack or rules.pillage_walk_in else ():
        lord = force.lord if rules.conqueror_pillages else turn.world[Lord].get(loser or "")
        lordship.cattle = pillaged(rules, lordship.cattle, lord.traits if lord else ())
    lordship.owner = nation = conqueror.lord.name
    by_coin = len(claimants) > 1
    rivals = tuple([force.lord.name for force in (claimants if by_coin else winners) if force is not conqueror])
    turn.tell(EVERYONE, Conquest(nation, name, loser, old, lordship.cattle, rivals, by_coin))
    turn.book(EVERYONE, nation, CATTLE, lordship.cattle, f"took {name}")
    turn.book(EVERYONE, nation, LORDSHIPS, 1, f"took {name}")
    if loser:
        turn.book(EVERYONE, loser, CATTLE, -old, f"lost {name}")
        turn.book(EVERYONE, loser, LORDSHIPS, -1, f"lost {name}")


def pillaged(rules: Rules, output: int, traits: tuple[Trait, ...]) -> int:
    left = output // rules.pillage_divisor if rules.pillage_rounds_down else -(-output // rules.pillage_divisor)
    left += rules.just * (Trait.JUST in traits) - rules.cruel * (Trait.CRUEL in traits)
    return max(0, min(output, left))
