"""Every number and ruling. Their values and meanings are in config/varna/rules.csv."""

from decimal import Decimal
from typing import Annotated

from sheetsgm.kit import Column, HouseRules


class Rules(HouseRules):
    turns_in_a_year: Annotated[int, Column("Turns in a year", least=1)]
    bronze_age: Annotated[bool, Column("Bronze Age")]
    merchant_nation: Annotated[str, Column("Merchant nation")]
    nation_orders: Annotated[int, Column("Nation orders", least=0)]
    active_orders: Annotated[int, Column("Active orders", least=0)]
    orders_for_control: Annotated[int, Column("Active orders per controlled nation", least=0)]
    event_die: Annotated[int, Column("Die for the number of events", least=0, most=100)]
    partial_map_events: Annotated[int, Column("Events on a partial map", least=0, most=100)]
    pop_growth: Annotated[int, Column("Pop growth", least=0, most=100)]
    slave_growth: Annotated[int, Column("Slave growth", least=0, most=100)]
    slave_limit: Annotated[int, Column("Slaves per Pop", least=0, most=1000)]
    tl_per_pm: Annotated[int, Column("TL per PM", least=1)]
    tax: Annotated[int, Column("Income per Pop", least=0, most=1000)]
    slave_income: Annotated[int, Column("Income per slave unit", least=0, most=1000)]
    partner_tribute: Annotated[int, Column("Tribute of a trading partner", least=0, most=100)]
    ally_tribute: Annotated[int, Column("Tribute of an ally", least=0, most=100)]
    militia_regrowth: Annotated[int, Column("Militia regrowth", least=0, most=100)]
    defence_cost: Annotated[int, Column("Cost of defences", least=0)]
    base_chance: Annotated[int, Column("Base diplomatic chance")]
    diplomacy_die: Annotated[int, Column("Diplomacy die", least=2)]
    bonus_cost: Annotated[int, Column("Cost of the Diplomatic Bonus", least=1)]
    highest_bonus: Annotated[int, Column("Highest Diplomatic Bonus", least=0)]
    incited_share: Annotated[int, Column("Militia in an incited invasion", least=0, most=100)]
    leadership_points: Annotated[int, Column("Leadership Points", least=0)]
    category_discount: Annotated[int, Column("Discount for a further category", least=0)]
    unskilled_penalty: Annotated[int, Column("Penalty when unskilled", least=0)]
    retirement_cost: Annotated[int, Column("Cost of retirement", least=0)]
    npn_leaders_rolled: Annotated[bool, Column("NPN leaders are rolled")]
    npn_mod: Annotated[int, Column("MOD of an NPN leader")]
    shows_conquests: Annotated[bool, Column("Conquests are confirmed")]
    names_commanders: Annotated[bool, Column("The Times names commanders")] = False
    battle_die: Annotated[int, Column("Battle die", least=1)]
    raid_penalty: Annotated[int, Column("Raid risk per unit", least=0, most=100)]
    raid_take: Annotated[int, Column("Raid gain per unit", least=0, most=100)]
    loot_incomes: Annotated[int, Column("Years of income looted", least=0, most=100)]
    captives_per_pop: Annotated[int, Column("Captives per Pop", least=1)]
    freed_pop: Annotated[Decimal, Column("Pop per freed slave unit", least=0, most=10)]
    slave_price: Annotated[int, Column("Price of a slave unit", least=0)]
    undead_control: Annotated[int, Column("Undead per Necromancer unit", least=1)]
    cavalry_weight: Annotated[int, Column("Undead cavalry count as", least=1)]
    necromancer_cost: Annotated[int, Column("Cost of Necromancers", least=0)]
    necromancer_care: Annotated[int, Column("Care of Necromancers", least=0, most=100)]
    zombie_cf: Annotated[int, Column("CF of zombies", least=0)]
    skeleton_cf: Annotated[int, Column("CF of skeletons", least=0)]
    undead_cost: Annotated[int, Column("Cost of undead", least=0)]
    skeleton_losses: Annotated[int, Column("Casualties of skeletons", least=0, most=100)]
    skeletons_raised: Annotated[int, Column("Skeletons raised in a turn", least=0)]
    zombies_raised: Annotated[int, Column("Zombies raised in a turn", least=0)]


def year_and_turn(number: int, rules: Rules) -> str:
    year, turn = divmod(max(number, 1) - 1, rules.turns_in_a_year)
    return f"{year + 1}-{turn + 1}"


def opens_a_year(number: int, rules: Rules) -> bool:
    return (number - 1) % rules.turns_in_a_year == 0
