"""Adding, changing and cancelling policies, and the drawbacks that outlast them."""

from sheetsgm.kit import Outcome, suggest
from .acting import ActingNation, find
from .board import Board
from .charts import ListedPolicy
from .effects import Word, parse
from .effects_in_words import drawback_of, shown
from .kinds import TRACK_LIMIT
from .live_board import LiveBoard
from .orders import Reform
from .outcomes import Done, Refused
from .stats import clamp
from .tables import Policy, Power


def policies(board: Board, nation: str) -> list[Policy]:
    """With those that are dropped, and whose drawbacks linger."""
    return [policy for policy in board.world[Policy] if policy.nation == nation]


def reform(acting: ActingNation, order: Reform) -> Outcome:
    board, nation, rules, now = acting.board, acting.nation, acting.board.rules, acting.board.turn.number
    active = [policy.name for policy in policies(board, nation) if policy.until is None]
    old = find(order.old, active) if order.old else None
    if (acting.power.next_policy or 0) > now:
        return Refused.POLICY_WAIT(turn=acting.power.next_policy)
    if order.old and not old:
        return Refused.NOT_YOURS(what="policy", name=order.old, hint=suggest(order.old, active, "None is in force."))
    if order.new and (name := find(order.new, active)):
        return Refused.ALREADY_HAVE(name=name, hint="")
    if not old and len(active) >= rules.most_policies:
        return Refused.POLICY_LIMIT(most=rules.most_policies)
    acting.pay(1)
    if old:
        board.world[Policy][nation, old].until = until = now + rules.drawback_turns
        acting.report("gave up", f"the policy {old}", is_news=True)
        board.announce(f"{nation} has given up {old}, whose drawback lasts to the end of turn {until}.", nation)
    if order.new:
        policy = _adopt(acting, order.new)
        benefit, drawback = board.terms(policy)
        acting.report("adopted", f"the policy {policy.name}", is_news=True)
        board.announce(
            f"{nation} has adopted {policy.name}. Benefit: {shown(benefit)}. {drawback_of(drawback)}.", nation
        )
    board.reconsider(nation)
    acting.power.next_policy = now + rules.policy_wait + 1
    return Done.REFORMED(turn=acting.power.next_policy)


def _adopt(acting: ActingNation, name: str) -> Policy:
    board, nation = acting.board, acting.nation
    if lingering := find(name, (policy.name for policy in policies(board, nation))):
        (policy := board.world[Policy][nation, lingering]).until = None
        return policy
    if known := find(name, (row.name for row in board.world[ListedPolicy])):
        policy = Policy(nation=nation, name=known)
    else:
        benefit = acting.ask_effects(f'What is the benefit of the policy "{name}"?')
        drawback = acting.ask_effects(f'What is the drawback of the policy "{name}"?')
        policy = Policy(nation=nation, name=name, benefit=benefit, drawback=drawback)
        acting.warnings.append(f"{name} is not a listed policy, so the GM will name its benefit and its drawback.")
    board.world[Policy].add(policy)
    return policy


def run_timers(board: LiveBoard, power: Power) -> None:
    now = board.turn.number
    if power.next_policy is not None and power.next_policy <= now + 1:
        power.next_policy = None
    for policy in policies(board, power.name):
        if policy.until is not None and policy.until <= now:
            for effect in parse(board.terms(policy)[1]):  # what it did to order and happiness stays
                if effect.word is Word.ORDER:
                    power.order = clamp(power.order + effect.amount, TRACK_LIMIT)
                elif effect.word is Word.HAPPINESS:
                    power.happiness = clamp(power.happiness + effect.amount, TRACK_LIMIT)
            board.world[Policy].remove(policy.key)
            board.reconsider(power.name)
            board.confide(f"The drawback of {policy.name} is over for {power.name}.", power.name)
