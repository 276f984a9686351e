"""A lord's order form."""

from bisect import bisect_left
from collections.abc import Iterator

from sheetsgm.kit import Example, FormPart, World, counted, listed
from . import advice
from .battle import attack_bonuses, command_value, defense_bonuses, ghoul_strength
from .board import Board
from .cattle import allowance, point_price, principality_bonus
from .orders import Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul
from .review import can_declare
from .rules import Rules
from .tables import Lord, Trait

_TARGETS_SHOWN = 3
_SAFE, _SAFE_FOR_A_VAMPIRE = 75, 90  # the percent of throws that a suggested attack should win
_BOLD = "Put all your orders in bold, GM: lines too, or none. In a message with any bold, only the bold counts."


def order_form(world: World, rules: Rules, nation: str) -> list[FormPart]:
    form = _Form(Board(world), rules, world[Lord][nation])
    return [form.means(), form.conquest(), form.defense(), FormPart("At home", examples=list(form.at_home()))]


class _Form:
    def __init__(self, board: Board, rules: Rules, lord: Lord) -> None:
        self.board, self.rules, self.lord = board, rules, lord
        self.own = board.realm(lord.name)
        self.cattle = allowance(rules, lord, [board.output[name] for name in self.own])
        self.most = min(self.cattle, rules.indecisive_limit) if Trait.INDECISIVE in lord.traits else self.cattle

    def means(self) -> FormPart:
        rules, lord = self.rules, self.lord
        notes = [
            f"{self.cattle} Cattle." + " What you do not spend is lost." * (not rules.cattle_carries_over),
            f"{lord.vampire} adds {command_value(rules, lord)} to the one attack or defense that they lead, "
            "and may die if it fails. A weaker heir would then rule.",
        ]
        if lord.ghouls:
            strength = ghoul_strength(rules, lord)
            notes.append(f"{counted(lord.ghouls, 'Ghoul')}. A Ghoul adds {strength}, and is lost if its side loses.")
        if self.most < self.cattle:
            notes.append(f"Being Indecisive, you can put at most {self.most} Cattle into any one order.")
        return FormPart("To spend", notes + [_BOLD] * rules.bold_only)

    def conquest(self) -> FormPart:
        board, rules, lord = self.board, self.rules, self.lord
        targets, notes = board.targets(lord.name), []
        for owner in sorted({board.owner[name] or "" for name in targets}):
            held = (name for name in targets if (board.owner[name] or "") == owner)
            whose = f"Held by {owner}" if owner else f"Independent, with {rules.independent_defense} Cattle each"
            notes.append(f"{whose}: {', '.join(map(self._target, held))}.")
        notes += [advice.CONTESTED] * bool(targets)
        easiest = sorted(
            targets, key=lambda name: (self._is_sheltered(name), bool(board.owner[name]), -board.output[name])
        )
        bids = [self._bid(name, is_first=not place) for place, name in enumerate(easiest[:_TARGETS_SHOWN])]
        examples = [bid for place, (bid, is_likely) in enumerate(bids) if is_likely or not place]
        return FormPart("Conquest", notes or ["No lordship is within your reach."], examples if self.most else [])

    def _bid(self, name: str, *, is_first: bool) -> tuple[Example, bool]:
        """The least Cattle that makes an attack safe, or all there is, and whether it wins more often than not."""
        rules, lord, owner, sides = self.rules, self.lord, self.board.owner[name], self.rules.battle_die
        is_led = is_first and self.most >= rules.cattle_for_vampire
        ghouls = min(lord.ghouls, 1) if is_first and self.most >= rules.cattle_for_ghouls else 0
        lead = command_value(rules, lord) * is_led + ghouls * ghoul_strength(rules, lord)
        lead += sum(bonus for _, bonus in attack_bonuses(rules, lord))
        lead -= rules.independent_defense + rules.mountain_bonus * self._is_sheltered(name)
        lead -= sum(bonus for _, bonus in defense_bonuses(rules, self.board.lords[owner])) if owner else 0
        least = max(1, rules.cattle_for_vampire * is_led, rules.cattle_for_ghouls * ghouls)
        wanted = (_SAFE_FOR_A_VAMPIRE if is_led else _SAFE) * sides**2
        cattle = least + bisect_left(
            range(least, self.most), wanted, key=lambda bid: 100 * advice.winning_throws(lead + bid, sides)
        )
        wins = advice.winning_throws(lead + cattle, sides)
        guess = f"If {owner} defends with just {rules.independent_defense} Cattle, this" if owner else "This"
        note = f"{guess} wins {counted(wins, 'time')} in {sides**2}" + ", if nobody else attacks" * is_first + "."
        return Example(Conquer(name, cattle, ghouls, is_led), note), 2 * wins > sides**2

    def _is_sheltered(self, name: str) -> bool:
        return self.board.across_mountains(self.rules, self.lord.name, name)

    def _target(self, name: str) -> str:
        mountains = f", +{self.rules.mountain_bonus} for mountains" * self._is_sheltered(name)
        return f"{name} (output {self.board.output[name]}{mountains})"

    def defense(self) -> FormPart:
        threats = {name: rivals for name in self.own if (rivals := advice.threats(self.board, self.rules, name))}
        if not threats:
            return FormPart("Defense", ["Nobody can attack you this turn, so spend nothing on defense."])
        notes = [f"{name} is open to attack by {listed(rivals)}." for name, rivals in threats.items()]
        cattle = min(self.most, max(1, self.cattle // 3 // len(threats)))
        examples = [Example(Defend(name, cattle), repeats=True) for name in threats if cattle]
        return FormPart("Defense", ["A lordship with no defense falls without a fight.", *notes], examples)

    def at_home(self) -> Iterator[Example]:
        board, rules, lord = self.board, self.rules, self.lord
        price, safest = point_price(rules, lord), sorted(self.own, key=lambda name: bool(board.threats(name)))
        for name in [name for name in safest if board.output[name] < rules.most_output and price <= self.most][:1]:
            note = f"Each {price} Cattle adds 1 to its output, up to {rules.most_output}."
            yield Example(Invest(name, price), note, repeats=True)
        richest = max(self.own, key=lambda name: board.output[name])
        may_raise = rules.ghouls_per_lordship and Trait.IMPOTENT not in lord.traits
        if may_raise and board.output[richest] >= max(1, rules.ghoul_cost):
            note = f"A Ghoul costs its lordship {rules.ghoul_cost} output for good, and can fight from next turn."
            yield Example(RaiseGhoul(richest), note)
        if can_declare(board, rules, lord):
            yield Example(
                DeclarePrincipality(), f"It is free, and worth {principality_bonus(rules, lord)} Cattle a turn."
            )
