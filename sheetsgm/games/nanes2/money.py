"""Prices, income and upkeep, and what is disbanded when a nation cannot pay."""

from collections import Counter
from heapq import heapify, heapreplace

from sheetsgm.kit import EVERYONE, News, Turn, listed
from .board import Board, Stacks, armies, fleets, in_order, sentence, spoken
from .figures import ARMIES, CREDITS, FLEETS
from .orders import BuyArmies, BuyFleets
from .rules import Rules


def price(rules: Rules, order: BuyArmies | BuyFleets) -> int:
    return order.count * (rules.army_price if isinstance(order, BuyArmies) else rules.fleet_price)


def supported(rules: Rules, provinces: int) -> int:
    return provinces * rules.support + rules.free_units


def upkeep(rules: Rules, provinces: int, units: int) -> int:
    return max(0, units - supported(rules, provinces)) * rules.upkeep


def close_books(turn: Turn[Rules], board: Board, nation: str) -> None:
    rules, provinces, credits = turn.rules, len(board.holdings(nation)), turn.purse(nation, CREDITS)

    def cap() -> None:
        credits.pay(max(0, credits.left - rules.bank_limit), "over the bank limit")

    if not rules.bank_includes_income:
        cap()
    credits.earn(provinces * rules.income, "income")
    units = board.units(nation)
    if (short := upkeep(rules, provinces, units) - credits.left) > 0:
        units -= _disband(turn, board, nation, -(-short // rules.upkeep))
    credits.pay(upkeep(rules, provinces, units), "upkeep")
    if rules.bank_includes_income:
        cap()


def _disband(turn: Turn[Rules], board: Board, nation: str, count: int) -> int:
    kinds = [(board.armies, ARMIES, armies), (board.fleets, FLEETS, fleets)]
    gone, parts = 0, []
    for units, figure, words in reversed(kinds) if turn.rules.fleets_disband_first else kinds:
        lost = _thin_out(board, units, nation, count - gone)
        gone += sum(lost.values())
        parts += [f"{words(number)} in {board.site(place)}" for place, number in lost.items()]
        turn.book(EVERYONE, nation, figure, -sum(lost.values()), "disbanded")
        if units is board.fleets:
            gone += sum(drown(turn, board, nation, sea) for sea in lost)
    turn.tell(EVERYONE, News(f"{nation} cannot pay its upkeep, and disbands {listed(parts)}.", (nation,)))
    return gone


def _thin_out(board: Board, units: Stacks, nation: str, count: int) -> dict[str, int]:
    """One at a time, from whichever stack is then the largest."""
    before, lost = board.stacks(units, nation), Counter[str]()
    heap = [(-size, in_order(place), place) for place, size in before.items()]
    heapify(heap)
    for _ in range(min(count, sum(before.values()))):
        size, rank, place = heap[0]
        heapreplace(heap, (size + 1, rank, place))
        units[nation, place] -= 1
        lost[place] += 1
    return {place: lost[place] for place in before if lost[place]}


def drown(turn: Turn[Rules], board: Board, nation: str, sea: str, at_least: int = 0) -> int:
    lost = max(0, at_least, board.armies[nation, sea] - board.fleets[nation, sea] * turn.rules.fleet_capacity)
    if lost:
        board.armies[nation, sea] -= lost
        turn.book(EVERYONE, nation, ARMIES, -lost, f"drowned in {board.called(sea)}")
        text = f"{spoken(nation)} loses {armies(lost)} in {board.site(sea)}, drowned for lack of ships"
        turn.tell(EVERYONE, News(sentence(text), (nation,)))
    return lost
