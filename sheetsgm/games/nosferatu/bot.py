"""A lord who guards its frontier, attacks where the odds are fair, and invests the rest. Its orders are legal."""

from sheetsgm.kit import Dice, Order, World
from .battle import attack_bonuses, command_value, ghoul_strength
from .board import Board
from .cattle import allowance, point_price
from .orders import Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul
from .review import can_declare
from .rules import Rules
from .tables import Lord, Trait

_OUTPUT_TO_SPARE = 5  # a Ghoul is raised only where it leaves this much
_LORDSHIPS_TO_A_GHOUL = 4
_GHOULS_TO_AN_ATTACK = 3


def orders(world: World, rules: Rules, nation: str, dice: Dice) -> list[Order]:
    board, lord = Board.at_the_start(world), world[Lord][nation]
    bot = _Bot(board, rules, lord, dice)
    if can_declare(board, rules, lord):
        bot.given.append(DeclarePrincipality())
    bot.raise_ghouls()
    bot.defend()
    bot.attack()
    bot.invest()
    return bot.given


class _Bot:
    def __init__(self, board: Board, rules: Rules, lord: Lord, dice: Dice) -> None:
        self.board, self.rules, self.lord, self.dice = board, rules, lord, dice
        self.own = board.realm(lord.name)
        neighbors, bases = board.neighbors, board.held.difference(self.own)
        self.exposure = {name: len(neighbors[name] & bases) for name in self.own}
        self.cattle = allowance(rules, lord, [board.output[name] for name in self.own])
        self.limit = rules.indecisive_limit if Trait.INDECISIVE in lord.traits else self.cattle
        self.given: list[Order] = []

    def roll(self, what: str, high: int, low: int = 1) -> int:
        return self.dice.roll(f"{self.lord.name}: {what}", high, low)

    def raise_ghouls(self) -> None:
        rules = self.rules
        if Trait.IMPOTENT in self.lord.traits or not rules.ghouls_per_lordship:
            return
        cost_now = rules.ghoul_cost * rules.ghouls_cost_at_once
        rich = [name for name in self.own if self.board.output[name] - rules.ghoul_cost >= _OUTPUT_TO_SPARE]
        for name in rich[self.roll("Ghouls", _LORDSHIPS_TO_A_GHOUL) - 1 :: _LORDSHIPS_TO_A_GHOUL]:
            self.given.append(RaiseGhoul(name))
            self.cattle -= cost_now

    def defend(self) -> None:
        if exposed := [name for name in self.own if self.exposure[name]]:
            share = max(1, self.cattle * self.roll("caution", 45, low=20) // 100 // len(exposed))
            for name in exposed:
                if cattle := min(share, self.cattle, self.limit):
                    self.given.append(Defend(name, cattle))
                    self.cattle -= cattle

    def attack(self) -> None:
        board, rules, lord = self.board, self.rules, self.lord
        defenses = self._guess_defenses()
        margin = self.roll("margin", 5, low=2) - sum(value for _, value in attack_bonuses(rules, lord))
        cv, strength = command_value(rules, lord), ghoul_strength(rules, lord)
        led, ghouls_left = True, lord.ghouls
        for name in sorted(defenses, key=lambda name: defenses[name] - board.output[name]):
            ghouls = min(ghouls_left, _GHOULS_TO_AN_ATTACK)
            least = max(1, rules.cattle_for_ghouls if ghouls else 0, rules.cattle_for_vampire if led else 0)
            wanted = max(least, defenses[name] + margin - cv * led - ghouls * strength)
            cattle = min(wanted, self.cattle, self.limit)
            if cattle >= least and wanted - cattle <= 2:
                self.given.append(Conquer(name, cattle, ghouls, led))
                self.cattle, ghouls_left, led = self.cattle - cattle, ghouls_left - ghouls, False
            elif not led or not self.cattle:
                break  # the other targets are worse

    def _guess_defenses(self) -> dict[str, int]:
        board, rules, nation = self.board, self.rules, self.lord.name
        of_a_rival, independent = self.roll("guess", 14, low=5), rules.independent_defense
        defenses = {name: of_a_rival if board.owner[name] else independent for name in board.targets(nation)}
        for name in defenses:
            if board.mountains[name] and board.across_mountains(rules, nation, name):
                defenses[name] += rules.mountain_bonus
        return defenses

    def invest(self) -> None:
        output, price = self.board.output, point_price(self.rules, self.lord)
        if self.cattle < price:
            return
        # Devastated land first, then whatever is safest.
        for name in sorted(self.own, key=lambda name: (output[name] > 0, self.exposure[name])):
            room = self.rules.most_output - output[name]
            points = min(room if output[name] else min(room, 1), min(self.cattle, self.limit) // price)
            if points > 0:
                self.given.append(Invest(name, points * price))
                self.cattle -= points * price
