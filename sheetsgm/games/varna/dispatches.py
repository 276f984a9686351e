"""What each nation is told of a battle that it was in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sheetsgm.kit import listed
from .tables import Leader
from .troops import written

if TYPE_CHECKING:
    from .battle import Army, Battle, Force

_WHY_A_CLASH = "Foreign armies in one land fight without orders, unless each has signed a treaty with the other."


def of_battle(battle: "Battle", force: "Force", army: "Army") -> str:
    """It names only the reader's own leaders and bonuses. Another's would show who is played, and whom to murder."""
    is_attacking = any(force is attacker for attacker in battle.attackers)
    side, enemy = (battle.attackers, battle.defenders) if is_attacking else (battle.defenders, battle.attackers)
    margin = battle.margin if is_attacking else -battle.margin
    leaders = [holder.name for holder in army.holders if isinstance(holder, Leader)]
    we = listed(leaders) or f"the militia of {army.name}"
    friends = [other.name for ally in side for other in ally.armies if other is not army]
    beside = f", fighting beside {listed(friends)}," if friends else ""
    deed = "clashed with" if battle.is_clash else "attacked" if is_attacking else "met an attack by"
    foe = f"the {'fleet' if battle.at_sea else 'army'} of {battle.names(enemy)}"
    verdict = f"{'won' if margin > 0 else 'lost'} by {abs(margin)}" if margin else "neither side gave way"
    return " ".join(
        [
            f"{'Off' if battle.at_sea else 'In'} {battle.place}, {we}{beside} {deed} {foe}, and {verdict}.",
            *[_WHY_A_CLASH] * battle.is_clash,
            f"{'Together you' if force.armies[1:] else 'You'} had {_account(force, f'rolled {force.sums}')}",
            *[f"Your own part of those losses: {written(army.losses) or 'nothing'}."] * bool(force.armies[1:]),
            *_others([other for other in (*side, *enemy) if other is not force]),
        ]
    )


def _others(forces: Sequence["Force"]) -> list[str]:
    return [f"{force.name} had {_account(force, f'scored {force.total}')}" for force in forces]


def _account(force: "Force", score: str) -> str:
    is_wiped_out = force.losses.total() == force.troops.total()
    losses = "them all" if is_wiped_out else written(force.losses) or "nothing"
    return f"{written(force.troops)} (CF {force.cf}), {score}, and lost {losses}."
