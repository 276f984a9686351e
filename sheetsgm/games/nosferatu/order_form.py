"""A lord's order form."""

from collections.abc import Iterator

from sheetsgm.kit import Example, FormPart, World, counted, listed
from .battle import command_value, ghoul_strength
from .board import Board
from .cattle import allowance, point_price, principality_bonus
from .orders import Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul
from .review import can_declare
from .rules import Rules
from .tables import Lord, Trait

_TARGETS_SHOWN = 3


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
            "and may die if it fails.",
        ]
        if lord.ghouls:
            strength = ghoul_strength(rules, lord)
            notes.append(f"{counted(lord.ghouls, 'Ghoul')}. A Ghoul adds {strength}, and is lost if its side loses.")
        if self.most < self.cattle:
            notes.append(f"Being Indecisive, you can put at most {self.most} Cattle into any one order.")
        return FormPart("To spend", notes + ["Put each order in bold."] * rules.bold_only)

    def conquest(self) -> FormPart:
        board, rules, lord = self.board, self.rules, self.lord
        targets, notes = board.targets(lord.name), []
        for owner in sorted({board.owner[name] or "" for name in targets}):
            held = (name for name in targets if (board.owner[name] or "") == owner)
            whose = f"Held by {owner}" if owner else f"Independent, with {rules.independent_defense} Cattle each"
            notes.append(f"{whose}: {', '.join(map(self._target, held))}.")
        easiest = sorted(
            targets, key=lambda name: (self._is_sheltered(name), bool(board.owner[name]), -board.output[name])
        )
        cattle = min(self.most, max(rules.independent_defense, rules.cattle_for_vampire, rules.cattle_for_ghouls, 1))
        ghouls = min(lord.ghouls, 1) if cattle >= rules.cattle_for_ghouls else 0
        examples = [Example(Conquer(name, cattle, ghouls, cattle >= rules.cattle_for_vampire)) for name in easiest[:1]]
        examples += [Example(Conquer(name, cattle)) for name in easiest[1:_TARGETS_SHOWN]]
        return FormPart("Conquest", notes or ["No lordship is within your reach."], examples if cattle else [])

    def _is_sheltered(self, name: str) -> bool:
        return self.board.across_mountains(self.rules, self.lord.name, name)

    def _target(self, name: str) -> str:
        mountains = f", +{self.rules.mountain_bonus} for mountains" * self._is_sheltered(name)
        return f"{name} (output {self.board.output[name]}{mountains})"

    def defense(self) -> FormPart:
        threats = {name: rivals for name in self.own if (rivals := self.board.threats(name))}
        notes = [f"{name} is open to attack by {listed(rivals)}." for name, rivals in threats.items()]
        guarded = list(threats) or self.own[:1]
        cattle = min(self.most, max(1, self.cattle // 3 // len(guarded)))
        examples = [Example(Defend(name, cattle), repeats=True) for name in guarded if cattle]
        warning = "A lordship with no defense falls without a fight." if notes else "Nobody can attack you this turn."
        return FormPart("Defense", [warning, *notes], examples)

    def at_home(self) -> Iterator[Example]:
        board, rules, lord = self.board, self.rules, self.lord
        price, safest = point_price(rules, lord), sorted(self.own, key=lambda name: bool(board.threats(name)))
        for name in [name for name in safest if board.output[name] < rules.most_output and price <= self.most][:1]:
            yield Example(Invest(name, price), f"Each {price} Cattle adds 1 to its output, up to {rules.most_output}.")
        richest = max(self.own, key=lambda name: board.output[name])
        may_raise = rules.ghouls_per_lordship and Trait.IMPOTENT not in lord.traits
        if may_raise and board.output[richest] >= max(1, rules.ghoul_cost):
            note = f"A Ghoul costs its lordship {rules.ghoul_cost} output for good, and can fight from next turn."
            yield Example(RaiseGhoul(richest), note)
        if can_declare(board, rules, lord):
            yield Example(
                DeclarePrincipality(), f"It is free, and worth {principality_bonus(rules, lord)} Cattle a turn."
            )
