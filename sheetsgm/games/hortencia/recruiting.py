"""Recruits, mercenaries, training to a higher tier, and disbanding."""

import math
from fractions import Fraction

from sheetsgm.kit import Illegal, Outcome, counted, listed
from . import economy
from .acting import ActingNation, find
from .board import Board, Unit, roster
from .economy import Figure, Sum
from .effects import Word
from .kinds import CHARACTERS, HIGHEST_TIER, Bonus, Supply, UnitType
from .orders import Disband, Hire, Recruit, Squad, Train
from .outcomes import Done, Failed, Refused
from .tables import Design, Power


def recruitable(board: Board, nation: str) -> list[Design]:
    """A character is never simply recruited: something has to unlock it."""
    unlocked = [clause.effect.subject for clause in economy.having(board, nation, Word.UNLOCK)]
    return [
        design
        for design in board.world[Design]
        if design.supply in (Supply.RECRUITED, Supply.UNLOCKED)
        and (
            find(design.name, unlocked)
            or (design.supply is Supply.RECRUITED and design.nation in (None, nation) and design.kind not in CHARACTERS)
        )
    ]


def for_hire(board: Board, nation: str) -> list[Design]:
    designs = [design for design in board.world[Design] if design.nation in (None, nation)]
    hut = [design for design in designs if design.supply is Supply.HUT]
    offers = [design for design in designs if design.supply is Supply.MERCENARY]
    if hut and Bonus.HUT in board.world[Power][nation].bonuses:
        first = (board.world.turn - 1) % len(hut)
        offers += (hut[first:] + hut[:first])[: board.rules.hut_offers]
    return offers


def room(board: Board, nation: str) -> int:
    return max(0, economy.population(board, nation).amount - len(board.army(nation)))


def recruit(acting: ActingNation, order: Recruit) -> Outcome:
    board, nation = acting.board, acting.nation
    design = board.world[Design][order.squad.design]
    if design.supply in (Supply.MERCENARY, Supply.HUT):
        return hire(acting, Hire(order.squad, order.hex))
    if design not in recruitable(board, nation):
        needs_key = design.supply is Supply.UNLOCKED or design.kind in CHARACTERS
        return Refused.NOT_AVAILABLE(design=design.name, why=" until something unlocks them" * needs_key)
    where = order.hex or _home(acting)
    if (town := board.settlement_at(where)) is None or town.nation != nation:
        return Refused.NO_SETTLEMENT(where=f" at {where}")
    count, tier = _vetted(acting, order.squad, board.type_of(design).batch, where)
    actions, price = _batches(board, nation, design, tier, count)
    acting.pay(actions, price, f"recruited {design.name}")
    return _arrive(acting, where, Squad(design.name, count, tier), price, "recruited")


def hire(acting: ActingNation, order: Hire) -> Outcome:
    board, nation = acting.board, acting.nation
    design, where = board.world[Design][order.squad.design], order.hex or _home(acting)
    if design not in (offers := for_hire(board, nation)):
        others = listed(offer.name for offer in offers) or "nobody"
        return Refused.NOT_AVAILABLE(design=design.name, why=f" as mercenaries. For hire this turn: {others}")
    town = board.settlement_at(where)
    if not board.army(nation, where) and not (town and board.are_friends(nation, town.nation)):
        return Refused.NO_UNITS(what="army or friendly settlement", where=f" at {where}")
    count, tier = _vetted(acting, order.squad, 1, where)
    if acting.hired + count > (most := board.rules.hires_per_level * board.capital_level(nation)):
        return Refused.HIRING_LIMIT(most=most, left=max(0, most - acting.hired))
    price = economy.unit_price(board, nation, design, tier).times(count, "units").as_price()
    if board.enemies_at(where, nation):
        acting.need(0, price)
        acting.fail_unless_changed(Failed.ENEMY_THERE(place=board.title(where)))
    acting.pay(0, price, f"hired {design.name}")
    acting.hired += count
    return _arrive(acting, where, Squad(design.name, count, tier), price, "hired")


def _home(acting: ActingNation) -> str:
    towns = acting.board.settlements(acting.nation)
    if town := acting.board.capital(acting.nation) or next(iter(towns), None):
        return town.hex
    raise Illegal(Refused.NO_SETTLEMENT(where=""))


def _vetted(acting: ActingNation, squad: Squad, usual_count: int, where: str) -> tuple[int, int]:
    """How many, and of which tier."""
    board, nation, design = acting.board, acting.nation, acting.board.world[Design][squad.design]
    count, tier = usual_count if squad.count is None else squad.count, design.tier if squad.tier is None else squad.tier
    if not count:
        raise Illegal(Refused.ZERO())
    if not design.tier <= tier <= HIGHEST_TIER:
        raise Illegal(Refused.NO_SUCH_TIER(design=design.name, least=design.tier, most=HIGHEST_TIER))
    acting.need_capital_for(tier)
    # One who was disbanded this turn would come back elsewhere, with a fresh move and attack.
    if design.kind in CHARACTERS and (count > 1 or any(u.design is design for u in (*board.units, *board.departed))):
        raise Illegal(Refused.UNIQUE(why=f"There is only one {design.name}."))
    if design.kind is UnitType.LEADER and any(unit.design.kind is UnitType.LEADER for unit in board.army(nation)):
        raise Illegal(Refused.UNIQUE(why="A nation has one Leader at a time."))
    if design.kind is UnitType.SHIP:
        if not board.land.is_coast(where) and not board.land.is_water(where):
            raise Illegal(Refused.NOT_COASTAL(place=board.title(where)))
    elif board.land.is_water(where) and (short := count - board.room_aboard(board.army(nation, where))) > 0:
        raise Illegal(Refused.NO_ROOM_ABOARD(place=where, count=f"{short} of them"))
    if count > (left := room(board, nation)):
        raise Illegal(Refused.POPULATION(population=economy.population(board, nation).amount, room=left))
    return count, tier


def _batches(board: Board, nation: str, design: Design, tier: int, count: int) -> tuple[int, Figure]:
    """The actions and the price. With an extra batch, an action raises up to two."""
    batch, one = board.type_of(design).batch, economy.unit_price(board, nation, design, tier)
    total = one.times(count, "units")
    offers = economy.on_recruits(board, nation, design, Word.EXTRA_BATCH)
    if not offers or count <= batch:
        return math.ceil(count / batch), total.as_price()
    factor, name = min((offer.effect.factor or 1, offer.name) for offer in offers)
    doubles, rest = divmod(count, 2 * batch)
    if board.rules.extra_batch_raises_both:
        dearer = count - (rest if rest <= batch else 0)
    else:
        dearer = doubles * batch + max(0, rest - batch)
    if dearer == count:
        return doubles + bool(rest), total.times(factor, f"for {name}").as_price()
    return doubles + bool(rest), total.plus(one.value * dearer * (Fraction(factor) - 1), f"for {name}").as_price()


def _arrive(acting: ActingNation, where: str, squad: Squad, price: Figure, why: str) -> Outcome:
    board, nation = acting.board, acting.nation
    units = board.enlist(nation, where, board.world[Design][squad.design], squad.tier or 1, squad.count or 1, why)
    acting.report(why, f"at {board.title(where)}", units)
    board.take_stock(where)
    return Done.RECRUITED(units=roster(units), place=board.title(where), price=price)


def train(acting: ActingNation, order: Train) -> Outcome:
    board, nation = acting.board, acting.nation
    where = order.hex or acting.whereabouts(order.party)
    army = sorted(acting.army_at(where), key=lambda unit: unit.tier)
    if (town := board.settlement_at(where)) is None or town.nation != nation:
        return Refused.NO_SETTLEMENT(where=f" at {where}")
    party = acting.pick(order.party, army) if order.party else army
    lowest = min(unit.tier for unit in party)
    if lowest == HIGHEST_TIER:
        return Refused.AT_THE_TOP(name="Their tier")
    if order.tier not in (None, lowest + 1):
        return Refused.ONE_STEP(next=f"tier {lowest + 1}")
    acting.need_capital_for(lowest + 1)
    party = [unit for unit in party if unit.tier == lowest]
    price = training_price(board, party)
    acting.pay(1, price, "upgraded an army")
    acting.report("trained", f"to tier {lowest + 1} at {board.title(where)}", party)
    for unit in party:
        unit.tier += 1
    return Done.TRAINED(units=roster(party), price=price)


def training_price(board: Board, party: list[Unit]) -> Figure:
    nation = party[0].nation
    prices = [[economy.unit_price(board, nation, u.design, u.tier + step).value for step in (0, 1)] for u in party]
    difference = Sum.of(math.ceil(sum(new - old for old, new in prices)), "the difference in price")
    return difference.changed_by(economy.having(board, nation, Word.COST_UPGRADE)).as_price()


def disband(acting: ActingNation, order: Disband) -> Outcome:
    """Free, with no refund. Mercenaries who have served this turn still get its upkeep."""
    board, where = acting.board, order.hex or acting.whereabouts(order.party)
    army = sorted(acting.army_at(where), key=lambda unit: (unit.tier, not unit.has_attacked, not unit.has_moved))
    party, place = acting.pick_free(order.party, army), board.title(where)
    if board.land.is_water(where) and (short := -board.room_aboard(unit for unit in army if unit not in party)) > 0:
        return Refused.NO_ROOM_ABOARD(place=place, count=counted(short, "unit"))
    served = [unit for unit in party if unit.is_mercenary and (unit.has_moved or unit.has_attacked)]
    if owed := sum(economy.upkeep_of(board, unit.design) for unit in served):
        acting.pay(0, Figure(owed), "upkeep")
    board.remove(party, "disbanded")
    acting.report("disbanded", f"at {place}", party)
    board.take_stock(where)
    return Done.DISBANDED(units=roster(party), place=place, paid=f" Upkeep for this turn: {owed}." * bool(owed))
