"""A lord who guards its frontier, attacks where the odds are fair, and invests the rest. Its orders are legal."""

from dataclasses import dataclass, field

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.turn import Given
from sheetsgm.games.nosferatu.cattle import CATTLE, figures, point_price
from sheetsgm.games.nosferatu.combat import attack_bonuses, command_value, ghoul_strength
from sheetsgm.games.nosferatu.land import Land
from sheetsgm.games.nosferatu.muster import can_declare, muster
from sheetsgm.games.nosferatu.orders import Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Lord, Trait
from sheetsgm.reading.orders import Order
from sheetsgm.schema.world import World


@dataclass
class _Bot:
    land: Land
    rules: Rules
    lord: Lord
    dice: Dice
    cattle: int
    ghouls: int
    vampire_free: bool = True
    orders: list[Order] = field(default_factory=list)

    def roll(self, what: str, high: int, low: int = 1) -> int:
        return self.dice.roll(f"{self.lord.name}: {what}", high, low)

    def affordable(self, cattle: int) -> int:
        limit = self.rules.indecisive_limit if Trait.INDECISIVE in self.lord.traits else cattle
        return min(cattle, self.cattle, limit)


def orders(world: World, rules: Rules, nation: str, dice: Dice) -> list[Order]:
    lord, land = world[Lord][nation], Land(world)
    bot = _Bot(land, rules, lord, dice, figures(world, rules, nation)[CATTLE], lord.ghouls)
    if can_declare(land, rules, lord):
        bot.orders.append(DeclarePrincipality())
    _raise_ghouls(bot)
    _defend(bot)
    _attack(bot)
    _invest(bot)
    # House rules can forbid what the rulebook allows, so the referee has the last word.
    given = [Given(nation, order) for order in bot.orders]
    refused = muster(land, rules, lord, given).refusals
    return [each.order for each in given if each not in refused]


def _raise_ghouls(bot: _Bot) -> None:
    for lordship in bot.land.holdings(bot.lord.name):
        if lordship.cattle >= 6 and bot.roll(f"Ghoul in {lordship.name}", 4) == 1:
            bot.orders.append(RaiseGhoul(lordship.name))


def _defend(bot: _Bot) -> None:
    exposed = [lordship for lordship in bot.land.holdings(bot.lord.name) if bot.land.threats(lordship.name)]
    budget = bot.cattle * bot.roll("caution", 45, low=20) // 100
    for lordship in exposed:
        if cattle := bot.affordable(max(1, budget // len(exposed))):
            bot.orders.append(Defend(lordship.name, cattle))
            bot.cattle -= cattle


def _attack(bot: _Bot) -> None:
    land, rules, lord = bot.land, bot.rules, bot.lord

    def defense(name: str) -> int:
        guess = bot.roll(f"guess at {name}", 14, low=5) if land.owner[name] else rules.independent_defense
        return guess + rules.mountain_bonus * land.across_mountains(rules, lord.name, name)

    def appeal(name: str) -> int:
        return land.output[name] - defense(name) + bot.roll(f"whim for {name}", 8)

    for name in sorted(land.targets(lord.name), key=appeal, reverse=True):
        led, ghouls = bot.vampire_free, min(bot.ghouls, 3)
        support = command_value(rules, lord) * led + ghouls * ghoul_strength(rules, lord)
        support += sum(value for _, value in attack_bonuses(rules, lord))
        wanted = max(1, defense(name) + bot.roll(f"margin at {name}", 5, low=2) - support)
        cattle = bot.affordable(wanted)
        if cattle and wanted - cattle <= 2:
            bot.orders.append(Conquer(name, cattle, ghouls, led))
            bot.cattle, bot.ghouls, bot.vampire_free = bot.cattle - cattle, bot.ghouls - ghouls, False


def _invest(bot: _Bot) -> None:
    land, price = bot.land, point_price(bot.rules, bot.lord)
    # Devastated land first, then whatever is safest.
    for lordship in sorted(land.holdings(bot.lord.name), key=lambda own: (own.cattle > 0, len(land.threats(own.name)))):
        room = bot.rules.most_output - lordship.cattle if lordship.cattle else 1
        if (cattle := bot.affordable(room * price) // price * price) > 0:
            bot.orders.append(Invest(lordship.name, cattle))
            bot.cattle -= cattle
