"""Budget Day: the world's steps, which close a year, and the players' actions, which open the next."""

from decimal import Decimal
from math import ceil, isqrt

from sheetsgm.kit import Illegal, Outcome
from . import levies, undead
from .board import Board
from .live_board import LiveBoard
from .orders import Fortify, PayUpkeep, SetBudget
from .outcomes import Done, Refused
from .tables import Debt, Realm, Status
from .troops import Troops, written


def budget_day(board: LiveBoard) -> None:
    realms = [realm for realm in board.realms if realm.is_open]
    for realm in realms:
        _grow(board, realm)
    for realm in realms:
        _collect(board, realm)
    for realm in realms:
        pay_tribute(board, realm)
    for debt in board.world[Debt]:
        board.treasury(board.collector(debt.nation)).pay(debt.amount, f"debt to {debt.creditor}")
        board.earn(debt.creditor, debt.amount, f"debt of {debt.nation}")
        board.world[Debt].remove(debt.key)
    for realm in realms:
        _muster(board, realm)
        if realm.bonus:
            board.tell(
                f"Your Diplomatic Bonus of +{realm.bonus} ends with the year. A new budget buys another.", realm.name
            )
        realm.bonus = 0


def _muster(board: LiveBoard, realm: Realm) -> None:
    before, had_army, keeper = board.troops(realm), bool(board.regiments(realm)), board.keeper(realm.name)
    regrow(board, realm, board.rules.militia_regrowth)
    if (fresh := board.troops(realm) - before) and board.realms[keeper].players:
        board.tell(f"On Budget Day the militia of {realm.name} gains {written(fresh)}.", keeper)
    if not had_army and board.regiments(realm) and (invaders := [row.invader for row in board.invasions(realm.name)]):
        board.tell(f"On Budget Day a new militia takes the field in {realm.name}.", *invaders)


def _grow(board: LiveBoard, realm: Realm) -> None:
    rules, before = board.rules, (realm.exact_pop, realm.slaves, realm.tl)
    board.set_pop(realm, realm.exact_pop * (100 + rules.pop_growth) / 100, "growth")
    if slaves := realm.exact_slaves:
        limit = realm.pop * rules.slave_limit
        realm.set_slaves(min(slaves * (100 + rules.slave_growth) / 100, Decimal(limit)))
    is_restored = realm.status is Status.LIBERATED or (realm.lies_waste and realm.status is not Status.CONQUERED)
    if is_restored and realm.tl < realm.first_tl:
        realm.tl_now = None
    if board.realms[keeper := board.keeper(realm.name)].players and (changes := _growth(realm, *before)):
        board.tell(f"On Budget Day in {realm.name}, {'; '.join(changes)}.", keeper)


def _growth(realm: Realm, pop: Decimal, slaves: int, tl: int) -> list[str]:
    militia = ", and the full militia with it" * (realm.pop > int(pop))
    changes = [f"Pop grows to {realm.pop_in_words}{militia}"] * (realm.exact_pop != pop)
    changes += [f"slaves grow to {realm.slaves}"] * (realm.slaves > slaves)
    changes += [f"slaves fall to {realm.slaves}, the most that its Pop can hold"] * (realm.slaves < slaves)
    return changes + [f"TL recovers to {realm.tl}"] * (realm.tl != tl)


def _collect(board: LiveBoard, realm: Realm) -> None:
    if realm.is_pooled:
        return
    if not realm.players:
        board.treasury(realm.name).pay(realm.money, "spent over the year")
    board.treasury(realm.name).earn(board.income(realm), "annual income")


def tribute(board: Board, realm: Realm) -> int:
    if realm.is_pooled:
        return board.income(realm)
    rate = board.rules.partner_tribute if realm.status is Status.PARTNER else board.rules.ally_tribute
    return board.income(realm) * rate // 100


def pay_tribute(board: LiveBoard, realm: Realm) -> None:
    if realm.is_pooled:
        board.earn(realm.name, tribute(board, realm), "annual income")
    elif realm.patron:
        board.treasury(realm.name).pay(tribute(board, realm), f"tribute to {realm.patron}")
        board.earn(realm.patron, tribute(board, realm), f"tribute from {realm.name}")


def regrow(board: LiveBoard, realm: Realm, percent: int) -> None:
    held, at_home = board.land_held(realm.name), board.troops(realm)
    serving = at_home + board.troops(*board.leaders(realm.name), *board.leaders(realm.patron or ""))
    fresh = +Troops(
        {
            unit: min(most * held * percent // 10_000, most * held // 100 - serving[unit])
            for unit, most in board.full_militia(realm).items()
        }
    )
    if fresh:
        board.station(realm, at_home + fresh)
        undead.crumble(board, [realm])


def maintenance(board: Board, nation: str) -> int:
    return board.upkeep(board.troops(*board.leaders(nation)))


def pay_upkeep(board: LiveBoard, nation: str) -> None:
    """What cannot be paid deserts, the dearest first."""
    forces, money = board.leaders(nation), max(0, board.realms[nation].money)
    troops, deserters = board.troops(*forces), Troops()
    for unit in sorted(troops, key=lambda unit: (-board.unit_upkeep(unit), unit)):
        short, each = board.upkeep(troops - deserters) - money, board.unit_upkeep(unit)
        if short > 0 and each:
            deserters[unit] = min(troops[unit], ceil(short / each))
    if deserters:
        levies.strike_off(board, [*forces], deserters)
        board.warnings.append(text := f"The treasury cannot maintain {written(deserters)}, who desert.")
        board.tell(text, nation)
    board.treasury(nation).pay(maintenance(board, nation), "maintenance")


def confirm_upkeep(board: LiveBoard, nation: str, order: PayUpkeep) -> Outcome:
    if not board.is_budget_day(nation):
        raise Illegal(Refused.NOT_BUDGET_DAY())
    return Done.UPKEEP()


def bonus_cost(board: Board, bonus: int) -> int:
    return board.rules.bonus_cost * bonus**2


def bonus_for(board: Board, money: int) -> int:
    return min(isqrt(max(money, 0) // board.rules.bonus_cost), board.rules.highest_bonus)


def set_budget(board: LiveBoard, nation: str, order: SetBudget) -> Outcome:
    if not board.is_budget_day(nation):
        raise Illegal(Refused.NOT_BUDGET_DAY())
    if nation in board.budgets:
        raise Illegal(Refused.BUDGET_SET())
    board.budgets.add(nation)
    realm = board.realms[nation]
    asked = bonus_for(board, bonus_cost(board, order.amount) if order.is_bonus else order.amount)
    realm.bonus = min(asked, bonus_for(board, realm.money))
    board.spend(nation, cost := bonus_cost(board, realm.bonus), "diplomatic budget")
    if realm.bonus < asked:
        board.warnings.append(f"What is left for the diplomatic budget buys only +{realm.bonus}.")
    return (Done.BUDGET_CUT if realm.bonus < asked else Done.BUDGETED)(cost=cost, bonus=realm.bonus)


def fortify(board: LiveBoard, nation: str, order: Fortify) -> Outcome:
    realm = board.realms[order.place or nation]
    if board.keeper(realm.name) != nation:
        raise Illegal(Refused.NOT_OURS(place=realm.name))
    board.spend(nation, cost := board.defence_cost(realm), f"defences of {realm.name}")
    realm.defence_now = realm.defence + 1
    return Done.FORTIFIED(place=realm.name, level=realm.defence, cost=cost)
