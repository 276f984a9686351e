"""A nation's order form. It offers only what the nation can pay for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from sheetsgm.kit import Example, FormPart, Order, World, counted
from . import economy, figures, movement, recruiting, tokens, works
from . import orders as o
from .army_orders import army_part
from .board import Board, Unit, can_fight, roster
from .diplomacy import is_full
from .kinds import CHARACTERS, HIGHEST_TIER, Pact, SettlementType, Stance, UnitType, Work
from .neighbors import relations, rivals
from .primer import exploring_odds
from .prospects import may_settle, prospects, settlement_types, takes
from .rules import Rules
from .tables import Design, Hex, Power, Quest

_MOST_ARMIES = 10  # with a part of their own
_MOST_OF_A_KIND = 4  # examples
_GIFT, _HIRED = 10, 2
_STANCES = {
    Stance.HOLD: "A besieged garrison would stay behind its walls. Yours now go out and attack.",
    Stance.SALLY: "A besieged garrison would go out and attack, without its walls. Yours now stay behind them.",
}


def order_form(world: World, rules: Rules, nation: str) -> list[FormPart]:
    if world[Power][nation].resources is None or not figures.in_play(world, nation):
        return []
    form = _Form(Board(world, rules), world[Power][nation])
    return [
        form.means(),
        *form.armies(),
        FormPart("Exploring", examples=[*form.exploring()]),
        FormPart("Units", examples=[*form.recruits(), *form.hires(), *form.training(), *form.disbanding()]),
        FormPart("A new settlement", examples=[*form.settling()]),
        FormPart("Building, research and policy", examples=[*form.building()]),
        form.diplomacy(),
        FormPart("Tokens", examples=[*form.spending()]),
        FormPart("In battle, until you say otherwise", examples=[*form.tactics()]),
    ]


def sound_examples(board: Board, nation: str) -> list[FormPart]:
    """For the report, where each stands alone and has no note: none needs a move first, or throws something away."""

    def is_sound(order: Order) -> bool:
        if isinstance(order, o.Attack | o.Settle):
            return bool(board.army(nation, order.hex))
        if isinstance(order, o.Move):
            return not (order.forced or board.enemies_at(order.path[-1], nation))
        is_ending = isinstance(order, o.Deal) and order.ends
        return not (is_ending or isinstance(order, o.Disband | o.Abandon | o.Give | o.Spend | o.Casualties | o.Stand))

    parts = order_form(board.world, board.rules, nation)
    return [replace(part, examples=[e for e in part.examples if is_sound(e.order)]) for part in parts]


class _Form:
    def __init__(self, board: Board, power: Power) -> None:
        self.board, self.rules, self.power, self.nation = board, board.rules, power, power.name
        self.resources, self.actions = power.resources or 0, economy.paid_actions(power, board.rules)
        self.room = recruiting.room(board, power.name)
        self.towns = sorted(board.settlements(power.name), key=lambda town: town.kind is not SettlementType.CAPITAL)
        camps: dict[str, list[Unit]] = {}
        for unit in sorted(board.army(power.name), key=lambda unit: unit.place_in_roster):
            camps.setdefault(unit.hex, []).append(unit)
        self.camps = dict(sorted(camps.items(), key=lambda camp: -len(camp[1])))  # the largest first
        ashore = (unit for army in self.camps.values() for unit in army if not board.land.is_water(unit.hex))
        self.rank_and_file = [u for u in ashore if not (u.is_held or u.is_ship or u.design.kind in CHARACTERS)]

    def means(self) -> FormPart:
        board, nation = self.board, self.nation
        upkeep = economy.upkeep(board, nation)
        notes = [
            f"{counted(self.actions, 'paid action')} and {counted(self.resources, 'resource')}. "
            "Actions are lost if unused, and resources keep.",
            f"Income of {economy.income(board, nation).amount}{f', less {upkeep} of upkeep,' * bool(upkeep)} "
            "comes after your orders.",
            f"Your population has room for {counted(self.room, 'more unit')}.",
            "An order is free unless its note names a cost. Your report also lists what you cannot afford yet.",
        ]
        return FormPart("To spend", notes)

    def armies(self) -> list[FormPart]:
        parts = [army_part(self.board, army) for army in islice(self.camps.values(), _MOST_ARMIES)]
        if rest := list(self.camps)[_MOST_ARMIES:]:
            parts.append(FormPart("Smaller armies", [f"Your report lists {len(rest)} more."]))
        has_prey = any(isinstance(example.order, o.Attack) for part in parts for example in part.examples)
        if not has_prey and any(map(can_fight, self.camps.values())):
            note = (
                'No weaker foe is in reach. An attack is two orders: a move onto the hex, then "Attack" and that hex.'
            )
            parts.append(FormPart("Attacking", [note]))
        return parts

    def exploring(self) -> Iterator[Example]:
        if not (self.rules.explorations and self.camps):
            return
        world = self.board.world
        for where in self.camps:
            if (self.nation, where) in world[Quest]:
                yield Example(o.Explore(where), "Ends the event that holds your explorers, as the GM rules.")
            elif site := world[Hex][where].site:
                yield Example(o.Explore(where), f"The GM rules on what {site} holds.")
        where, army = list(self.camps.items())[-1]
        note = (
            f"You have {counted(self.rules.explorations, 'exploration')} a turn. {exploring_odds(self.board, [army])}"
        )
        note += ' An event holds the explorers until it is played out. "Avoiding events" passes it by.'
        yield Example(o.Explore(where, avoids_events=True), note)

    def _affordable(self, design: Design, most: int) -> tuple[o.Squad, int] | None:
        """As many as the nation can pay for and house, with their price."""
        board = self.board
        if design.kind in CHARACTERS:
            has_leader = any(unit.design.kind is UnitType.LEADER for unit in board.army(self.nation))
            is_taken = any(unit.design is design for unit in board.units)
            most = 0 if is_taken or (has_leader and design.kind is UnitType.LEADER) else min(most, 1)
        one = economy.unit_price(board, self.nation, design, design.tier)
        is_unlocked = board.capital_needed(design.tier) <= board.capital_level(self.nation)
        for count in range(min(most, self.room) * is_unlocked, 0, -1):
            if (price := one.times(count, "units").as_price().amount) <= self.resources:
                return o.Squad(design.name, count), price
        return None

    def _muster_at(self, design: Design) -> Iterator[str]:
        return (
            town.hex for town in self.towns if design.kind is not UnitType.SHIP or self.board.land.is_coast(town.hex)
        )

    def recruits(self) -> Iterator[Example]:
        designs = recruiting.recruitable(self.board, self.nation) if self.actions else []
        for design in sorted(designs, key=lambda design: list(UnitType).index(design.kind)):
            where = next(self._muster_at(design), None)
            if where and (offer := self._affordable(design, self.board.type_of(design).batch)):
                note = f"1 action and {counted(offer[1], 'resource')}."
                yield Example(o.Recruit(offer[0], where), note, repeats=design.kind is UnitType.TROOP)

    def hires(self) -> Iterator[Example]:
        """Only beside the nation's own units, since mercenaries disband when left alone."""
        board, most = self.board, self.rules.hires_per_level * self.board.capital_level(self.nation)
        escorts = dict.fromkeys(unit.hex for unit in self.rank_and_file if not unit.is_mercenary)
        safe = [where for where in escorts if not board.enemies_at(where, self.nation)]
        for design in recruiting.for_hire(board, self.nation):
            where = next((at for at in safe if design.kind is not UnitType.SHIP or board.land.is_coast(at)), None)
            if where and (offer := self._affordable(design, min(most, _HIRED))):
                note = f"{counted(offer[1], 'resource')}, and {economy.upkeep_of(board, design)} a turn for each."
                yield Example(o.Hire(offer[0], where), note)

    def training(self) -> Iterator[Example]:
        board, bonus = self.board, self.rules.tier_bonus
        for town in (town for town in self.towns if town.hex in self.camps and self.actions):
            tier = min(unit.tier for unit in self.camps[town.hex]) + 1
            if tier > HIGHEST_TIER or board.capital_needed(tier) > board.capital_level(self.nation):
                continue
            lowest = [unit for unit in self.camps[town.hex] if unit.tier < tier]
            for party, named in ((lowest, ()), (lowest[:1], (o.Squad(lowest[0].design.name, 1),))):
                if (price := recruiting.training_price(board, party).amount) <= self.resources:
                    note = f"1 action and {counted(price, 'resource')}: +{bonus}/+{bonus} for {roster(party)}."
                    yield Example(o.Train(town.hex, named), note)
                    return

    def disbanding(self) -> Iterator[Example]:
        for unit in sorted(self.rank_and_file, key=lambda unit: not unit.is_mercenary)[:1]:
            note = "Makes room in your population, and refunds nothing."
            yield Example(o.Disband(unit.hex, (o.Squad(unit.design.name, 1),)), note)

    def settling(self) -> Iterator[Example]:
        board, nation = self.board, self.nation
        actions, price = works.terms(board, nation, Work.SETTLEMENT, 1)
        if not (self.actions and may_settle(board, nation) and price.amount <= self.resources):
            return
        site = next((where for where in self.camps if works.is_free_site(board, where)), None)
        for unit in () if site else {unit.place_in_roster: unit for unit in self.rank_and_file}.values():
            steps = board.land.reach(unit.hex, *movement.pace(board, [unit]))
            if site := next((there for there in steps if works.is_free_site(board, there)), None):
                settler = o.Squad(unit.design.name, 1, unit.tier if unit.tier > 1 else None)
                yield Example(o.Move(unit.hex, (site,), (settler,)), "First send a unit to the site.")
                break
        if site:
            name = works.unused("Newtown", [*works.names_taken(board), *(power.name for power in board.world[Power])])
            note = f"It takes {takes(actions, price)}. {settlement_types(board)}."
            yield Example(o.Settle(SettlementType.STANDARD, name, site), note)

    def building(self) -> Iterator[Example]:
        shown: Counter[type] = Counter()
        hint = ' A project uses all your actions that it needs, unless you add "using 1 action".'
        for prospect in prospects(self.board, self.nation) if self.actions else ():
            if not prospect.lacks and (not prospect.price or prospect.price.amount <= self.resources):
                shown[type(prospect.order)] += 1
                if shown[type(prospect.order)] <= _MOST_OF_A_KIND:
                    note, is_long = str(prospect), prospect.actions > 1
                    is_lasting = isinstance(prospect.order, o.Continue) and prospect.actions > self.actions
                    yield Example(prospect.order, note[0].upper() + note[1:] + hint * is_long, is_lasting)
                    hint *= not is_long
        for project in works.projects(self.board, self.nation)[:1]:
            yield Example(o.Abandon(project.name), "All that went into it is lost.")

    def diplomacy(self) -> FormPart:
        board, nation = self.board, self.nation
        if not (met := [other for other in rivals(board, nation) if board.have_met(nation, other)]):
            return FormPart("Diplomacy", ["It opens with a nation once you have shared a hex, which starts no fight."])
        met.sort(key=lambda other: not any(board.agrees(other, nation, pact) for pact in Pact))
        first, gift = met[0], min(_GIFT, self.resources)
        examples = [example for pact in Pact for example in self._deals(pact, met)]
        examples += [Example(o.Talk(first)), *[Example(o.Give(gift, first))] * (gift > 1)]
        supports = board.supports(nation, first)
        examples.append(
            Example(o.Support(first, supports), "Your units join its battles on their hex." * (not supports))
        )
        return FormPart("Diplomacy", [f"{other}: {relations(board, nation, other)}." for other in met], examples)

    def _deals(self, pact: Pact, met: list[str]) -> Iterator[Example]:
        """Every offer that the nation could accept, or else one that it could make, and one deal to end."""
        board, nation = self.board, self.nation
        if pact is Pact.TRADE:
            worth = f"Before bonuses, it pays each of you {self.rules.trade_income} a turn."
        else:
            worth = "Allies guard each other's Non-Combatants and share their walls."
        unsigned = [other for other in met if not board.agrees(nation, other, pact)]
        offers = [other for other in unsigned if board.agrees(other, nation, pact)]
        for other in () if pact is Pact.TRADE and is_full(board, nation) else offers or unsigned[:1]:
            yield Example(o.Deal(pact, other), f"{'Accepts their offer.' if offers else 'Both must order it.'} {worth}")
        yield from [Example(o.Deal(pact, other, ends=True)) for other in met if other not in unsigned][:1]

    def spending(self) -> Iterator[Example]:
        for name in tokens.yields(self.board, self.nation):
            if (held := tokens.held(self.board, self.nation, name)) > 0:
                yield Example(
                    o.Spend(1, name, "what you want of it"), f"You have {held}. The GM rules on what they buy."
                )

    def tactics(self) -> Iterator[Example]:
        """Each would change what now stands."""
        power = self.power
        for name in [unit.design.name for unit in self.rank_and_file if unit.fights][:1] or [UnitType.TROOP.value]:
            yield Example(o.Casualties(() if power.casualties else (name,)), "Says who takes hits first.")
        if power.withdraw_at is None:
            yield Example(o.Withdraw(50), "An army falls back a hex once it has lost that share.")
        else:
            yield Example(o.Withdraw(), f"Your armies now fall back at {power.withdraw_at}% lost.")
        other = Stance.SALLY if power.stance is Stance.HOLD else Stance.HOLD
        yield Example(o.Stand(other), _STANCES[other])
