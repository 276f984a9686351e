"""The sequence of play. Each phase is for all nations at once."""

from functools import partial

from sheetsgm.kit import EVERYONE, Given, News, Turn
from . import passage
from .board import Board, armies, in_credits
from .figures import ARMIES, CREDITS, FLEETS
from .money import close_books, price
from .orders import BuyArmies, Engage, Load, Movement, Sail, Unload
from .outcomes import Done, Failed
from .review import Plan, foresee, make_plan
from .rules import Rules
from .tables import Leave, Power, Reprisal
from .units import Step
from .war import War

_ARRIVALS: dict[type[Movement], Done] = {Load: Done.LOADED, Unload: Done.UNLOADED}


def resolve(turn: Turn[Rules]) -> None:
    board = Board(turn.world, turn.rules)
    war = War(turn, board)
    playing = [power for power in turn.world[Power] if board.holdings(power.name)]
    capitals = {power.name for power in playing if power.capital and board.owner(power.capital) == power.name}
    plans = treaties_and_orders(turn, board)
    steps = {given: step for plan in plans for given, step in plan.steps.items()}
    for plan in plans:
        purchases(turn, board, plan)
    moves(turn, board, steps, after_landings=False)
    break_treaties(turn, board, steps)
    war.at_sea(steps)
    war.on_land(steps)
    moves(turn, board, steps, after_landings=True)
    war.reprisals()
    for power in playing:
        if turn.rules.capital_eliminates and power.name in capitals and power.capital in war.fallen:
            surrender(war, power)
    present = {power.name for power in playing} | {nation for nation, _ in board.armies + board.fleets}
    for power in turn.world[Power]:
        # A GM's edit or ruling can take the last province too.
        if not board.holdings(power.name) and power.name in present:
            eliminate(turn, board, power)
    passage.lapse_grants(turn, board)
    passage.send_guests_home(turn, board, war.fallen)
    for power in playing:
        if board.holdings(power.name):
            close_books(turn, board, power.name)
    board.save()


def treaties_and_orders(turn: Turn[Rules], board: Board) -> list[Plan]:
    """What a receipt refused stays refused. The rest is judged again, once the other nations' consent is known."""
    nations = sorted({given.nation for given in turn.orders})
    receipts = turn.judge(partial(foresee, board), nations)
    passage.negotiate(turn, board, sorted(turn.open_orders(), key=lambda given: given.nation))
    passage.send_guests_home(turn, board)
    plans = turn.judge(lambda nation, own: make_plan(board, nation, own, foreseen=receipts[nation].steps), nations)
    return list(plans.values())


def purchases(turn: Turn[Rules], board: Board, plan: Plan) -> None:
    nation = plan.units.nation
    built = {ARMIES: 0, FLEETS: 0}
    for given, order in plan.purchases.items():
        units, figure = (board.armies, ARMIES) if isinstance(order, BuyArmies) else (board.fleets, FLEETS)
        units[nation, order.place] += order.count
        built[figure] += order.count
        turn.settle(given, Done.BOUGHT(cost=in_credits(cost := price(turn.rules, order))))
        turn.charge(given, CREDITS, cost)
    for figure, count in built.items():
        turn.book(EVERYONE, nation, figure, count, "built")
    turn.purse(nation, CREDITS).pay(sum(price(turn.rules, o) for o in plan.purchases.values()), "purchases")


def moves(turn: Turn[Rules], board: Board, steps: dict[Given, Step], *, after_landings: bool) -> None:
    for given, step in steps.items():
        if step.is_assault or step.after_landings != after_landings:
            continue
        order, here, there = step.order, (given.nation, step.order.origin), (given.nation, step.order.to)
        count, outcome = order.count, _ARRIVALS.get(type(order), Done.MOVED)(cargo="")
        if isinstance(order, Sail):
            ships, count = order.count, step.cargo
            if after_landings:
                ships, count = _survivors(board, here, step)
            board.fleets[here] -= ships
            board.fleets[there] += ships
            outcome = Done.MOVED(cargo=f", with {armies(count)} aboard" * bool(count)) if ships else Failed.SUNK()
        elif after_landings:
            room = board.fleets[there] * turn.rules.fleet_capacity - board.armies[there]
            count = min(count, board.armies[here], room)
            short = f": {count} of the {order.count}, after the battles" * (count < order.count)
            outcome = Done.LOADED(cargo=short) if count else Failed.NONE_BOARDED()
        board.armies[here] -= count
        board.armies[there] += count
        if not isinstance(order, Engage):
            turn.settle(given, outcome)


def _survivors(board: Board, here: tuple[str, str], step: Step) -> tuple[int, int]:
    """The fleets and armies that can still sail, after a sea battle that their order did not reckon with."""
    capacity, cargo = board.rules.fleet_capacity, min(step.cargo, board.armies[here])
    # Armies that were not to sail may have moved already, so enough fleets stay to hold them.
    staying = -((cargo - board.armies[here]) // capacity)
    ships = min(step.order.count, board.fleets[here] - staying)
    return ships, min(cargo, ships * capacity)


def break_treaties(turn: Turn[Rules], board: Board, steps: dict[Given, Step]) -> None:
    for given, step in steps.items():
        by_land = board.owner(step.order.to) if step.is_assault else None
        victim = step.order.nation if isinstance(step.order, Engage) else by_land
        if victim and turn.rules.attack_ends_rop:
            passage.end_rop(turn, board, given.nation, victim, "ends in an attack")


def surrender(war: War, power: Power) -> None:
    if rest := war.board.holdings(power.name):
        text = f"{power.name} has lost its capital, so the rest of its land becomes neutral."
        war.turn.tell(EVERYONE, News(text, (power.name,)))
    for place in rest:
        war.hand_over(place, None, war.rules.neutral_garrison)


def eliminate(turn: Turn[Rules], board: Board, power: Power) -> None:
    nation = power.name
    turn.tell(EVERYONE, News(f"{nation} has no province left, and is out of the game.", (nation,)))
    turn.purse(nation, CREDITS).pay(power.credits or 0, "out of the game")
    for units, figure in ((board.armies, ARMIES), (board.fleets, FLEETS)):
        stacks = board.stacks(units, nation)
        units.subtract({(nation, place): count for place, count in stacks.items()})
        turn.book(EVERYONE, nation, figure, -sum(stacks.values()), "out of the game")
    leaves = [row for row in turn.world[Leave] if row.nation == nation]
    for row in (*board.treaties.of(nation), *leaves, *(row for row in turn.world[Reprisal] if row.nation == nation)):
        turn.world[type(row)].remove(row.key)
