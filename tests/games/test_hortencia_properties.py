"""Wild orders on a crowded map. A referee watches each unit, and keeps a count that owes nothing to the rules' own."""

import os
import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from sheetsgm.engine.events import Booked
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.tables import OrderRow
from sheetsgm.games.hortencia import review, war
from sheetsgm.games.hortencia.battle import Battle
from sheetsgm.games.hortencia.orders import Attack, Explore, Hire, Move, Recruit
from sheetsgm.games.hortencia.tables import Advancement, Power, Project, Quest, Relation, Settlement, Stack
from sheetsgm.trials.case_files import Case
from sheetsgm.trials.cases import Casebook, load_rules, run
from sheetsgm.trials.contract import imbalances, unforeseen
from tests.games.hortencia import GAME

SEEDS = range(int(os.environ.get("SHEETSGM_SEEDS", "13")))
TURNS = 3
RULES = load_rules(GAME, {"Most rounds": 2})  # so that battles are drawn, and fought again
NATIONS = ("Red", "Blue", "Green")
LAND, SEA = ("A2", "B2", "C2", "D2", "E2", "B1"), ("A3", "B3")
SPEED = {"Axes": 1, "Guards": 1, "Riders": 2, "Settlers": 2, "Sellswords": 1, "Ship": 3}
PRICE = {"Axes": 10, "Guards": 20, "Riders": 10, "Settlers": 10, "Sellswords": 10, "Ship": 30}
INCOME = {"Capital": 30, "Standard": 10, "Military": 5, "Farming": 15}
MINES = ("Old Mines", "New Mines")  # which give the same bonus


def crowded_world(chance):
    units = {"Red, A2, Ship, 1": {}, "Blue, B3, Ship, 1": {}, "Green, C2, Guards, 1": {}}
    for nation in NATIONS:
        units[f"{nation}, C2, Settlers, 1"] = {}
        for where in ("C2", "D2", *chance.choices(LAND[1:5], k=2)):
            design = chance.choice(("Axes", "Axes", "Guards", "Riders", "Settlers"))
            units[f"{nation}, {where}, {design}, 1"] = {"Count": chance.randint(1, 2)}
    deals = {}
    for one, other in (("Red", "Blue"), ("Red", "Green"), ("Blue", "Green")):
        pacts = {"Alliance": chance.random() < 0.3, "Trade": chance.random() < 0.3}
        deals |= {pair: pacts | {"Support": chance.random() < 0.5} for pair in (f"{one}, {other}", f"{other}, {one}")}
    position = {
        "Units": units,
        "Diplomacy": deals,
        "Traits": {f"{nation}, Quiet": {"Effects": "population +10"} for nation in NATIONS},
        "Unit designs": {"Settlers": {"M": 2}, "Guards": {"HP": 4}, "Axes": {"HP": 2}},
        "Settlements": {
            "Farm": {"Nation": "Blue", "Hex": "D2", "Type": "Farming", "Captured": True},
            "Town": {"Nation": "Green", "Hex": "C2", "Type": "Military", "Captured": True},
        },
        "Agreed advancements": {f"{name}, 1": {"Effects": "explore +1", "Actions": 2} for name in MINES},
        "Exploration chart": {"1": {"Result": "lose a unit"}, "3": {"Result": "resources", "Dice": 1}},
        "Exploration events": {f"{chance.choice(NATIONS)}, {chance.choice(LAND[:4])}": {}},
    }
    book = _book()
    return run(book, Case.model_validate({"title": "", "position": position, "check only": True}), RULES).world


@cache
def _book():
    return Casebook(GAME, Path(__file__).parents[1] / "cases" / "hortencia")


def wild_lines(chance, board, nation):
    pick, unit = chance.choice, chance.choice(board.army(nation))
    here, other = unit.hex, pick([name for name in NATIONS if name != nation])
    near = pick([where for where in board.land.exits[here] if where in LAND + SEA] or LAND)
    to, some = pick((near, near, pick(LAND + SEA))), f"{pick((1, 1, 2))} {unit.design.name}"
    who, town, fate = pick((some, some, "army")), f"{nation}ton {here}", pick(("raid", "raid", "capture", "raze"))
    return pick(
        (
            *[[f"{pick(('Move', 'Move', 'Force march', 'Sail'))} {who} from {here} to {to}"]] * 4,
            *[[f"Move 1 {unit.design.name} from {here} to {near}", f"Raid {near}"] * 2] * 2,
            *[[f"Attack {other} at {here}, then {fate}"]] * 4,
            *[[f"Attack {pick((here, f'{other} at {here}'))} with {some}, then {fate}"]] * 2,
            *[[f"Besiege {pick((here, 'Town'))}{pick(('', f' with {some}'))}, then {fate}"]] * 2,
            [f"{pick(('Hire', 'Recruit'))} 1 Sellswords at {here}", f"Raid {here}"],
            [f"Recruit {chance.randint(1, 3)} {pick(list(PRICE))}"],
            [f"Disband {some} at {here}"],
            [f"Explore {here}{pick(('', f' with {some}'))}, avoiding events"],
            [f"Move 1 Settlers from {pick(('C2 to E2', 'E2 to C2'))}"],
            [f'Build Farming settlement "{town}" at {here} using 1 action', f"Move army from {here} to {near}"],
            [f'Continue "{project.name}"' for project in board.world[Project] if project.nation == nation],
            [f'Abandon "{pick((*MINES, f"{nation}ton B2", f"{nation}ton E2"))}"'],
            [f'Research "{pick(MINES)}" using 1 action'],
            [f"{pick(('Open', 'End'))} {pick(('alliance', 'trade route'))} with {other}"],
            [pick((f"Support {other}", f"Give {chance.randint(1, 90)} resources to {other}"))],
            [pick(("Sally when besieged", "Hold when besieged", f"Withdraw at 1% to {to}", "Never withdraw"))],
        )
    )


def wild_orders(chance, world, nation):
    """Each is tried on a copy, so that the next starts from where the units then are. A few illegal ones stay in."""
    acting, book, texts = review.foresee(world, RULES, nation), GAME.phrasebook(world, RULES, nation), []
    for _ in range(14):
        for text in wild_lines(chance, acting.board, nation) if acting.board.army(nation) else ():
            orders = [reading.order for reading in book.read([text])[0].readings if reading.order]
            is_legal = orders and review.carry_out(acting, orders[0]).status is not Status.REFUSED
            texts += [text] * bool(is_legal or chance.random() < 0.1)
    return texts


class Referee:
    def __init__(self, patch):
        self.faults, self.seen = [], Counter()
        self.new_turn()
        for owner, name in ((review, "carry_out"), (Battle, "_strike"), (Battle, "fight"), (war, "_fall")):
            patch.setattr(owner, name, self._watching(getattr(self, name), getattr(owner, name)))

    @staticmethod
    def _watching(watcher, function):
        return lambda *arguments: watcher(function, *arguments)

    def new_turn(self):
        self.moves, self.marches, self.actions, self.falls = Counter(), Counter(), Counter(), Counter()
        self.attacks, self.arrivals, self.held = defaultdict(set), Counter(), None

    def insist(self, is_true, fault):
        self.faults += [] if is_true else [fault]

    def carry_out(self, carry_out, acting, order):
        if acting.foreseeing:
            return carry_out(acting, order)
        board, nation = acting.board, acting.nation
        if self.held is None:
            self._recognise_explorers(board)
        places, purse, actions = (
            {unit: unit.hex for unit in board.units},
            board.resources(nation).left,
            acting.actions.left,
        )
        sites = {town.hex for town in board.world[Settlement]}
        outcome = carry_out(acting, order)
        self.seen[outcome.reason.name] += 1
        self.actions[nation] += (paid := actions - acting.actions.left)
        self.insist(self.actions[nation] <= 3, "more than three paid actions")
        moved = [unit for unit in places if unit.hex != places[unit]]
        self.insist(self.held.isdisjoint(moved), "a held unit left")
        if isinstance(order, Move):
            self._count_move(board, moved, places, paid)
        else:
            self.insist(isinstance(order, Attack) or not moved, "a move without an order to move")
        if new := [unit for unit in board.units if unit not in places]:
            self.arrivals[nation] += len(new)
            is_paid = purse - board.resources(nation).left == sum(PRICE[unit.design.name] for unit in new)
            self.insist(isinstance(order, Recruit | Hire) and is_paid, "men from nowhere")
        self.insist(isinstance(order, Attack | Explore) or board.resources(nation).left <= purse, "an order made money")
        for town in (town for town in board.world[Settlement] if town.hex not in sites):
            self.insist(board.army(nation, town.hex), "a settlement founded from afar")
        return outcome

    def _recognise_explorers(self, board):
        """Each turn has its own Unit objects. Those of one kind on one hex are alike, so the first will do."""
        self.board, self.held, left = board, set(), self.explorers.copy()
        for unit in board.units:
            if left[unit.place_in_roster] > 0:
                left[unit.place_in_roster] -= 1
                self.held.add(unit)

    def new_game(self, world):
        stacks = (stack for stack in world[Stack] if (stack.nation, stack.hex) in world[Quest])
        self.explorers = Counter({(s.nation, s.hex, s.design, s.tier): s.count for s in stacks})

    def _count_move(self, board, moved, places, paid):
        ships = [unit for unit in moved if unit.design.name == "Ship"]
        for unit in moved:
            speed, origin = min(SPEED[one.design.name] for one in ships or moved), places[unit]
            reach = speed * (not self.moves[unit]) + speed * bool(paid)
            self.moves[unit] += 1
            self.marches[unit] += bool(paid)
            self.insist(board.land.distance(origin, unit.hex) <= reach, "a move past the allowance")
            self.insist(self.marches[unit] <= 1, "two forced marches")
            if unit in board.units and not any(one.fights for one in moved) and {origin, unit.hex} == {"C2", "E2"}:
                guards = [board.are_friends(unit.nation, one.nation) for one in board.units_at("D2") if one.fights]
                self.insist(any(guards) or not guards, "Non-Combatants walked through an enemy")

    def _strike(self, strike, battle, side, unit, *rest):
        if side.attacking:
            self.attacks[unit].add(battle.label)
            self.insist(len(self.attacks[unit]) == 1, "a unit struck in two attacks")
        return strike(battle, side, unit, *rest)

    def fight(self, fight, battle):
        attackers, defenders = ({unit.nation for unit in side.line} for side in battle.enemy)
        for pair in product(attackers, defenders):
            deal = battle.board.world[Relation][pair]
            self.insist(not deal.alliance and not deal.trade, "partners fought and stayed partners")
        town = battle.board.settlement_at(battle.where)
        if town and town.nation in defenders:
            self.insist(list(battle.enemy)[1].walls == battle.board.walls(town), "a garrison without its walls")
        return fight(battle)

    def _fall(self, fall, board, town, victor, fate):
        self.falls[town.name, victor] += 1
        self.insist(self.falls[town.name, victor] == 1, "a settlement fell twice to one nation")
        return fall(board, town, victor, fate)

    def audit(self, played):
        before, after, rolls = played.set_up.world, played.turn.world, played.turn.dice.rolls
        self.explorers = Counter(unit.place_in_roster for unit in self.board.units if unit in self.held)
        self.faults += imbalances(GAME, played)
        self.faults += [flaw.message for flaw in GAME.check(after, RULES) if flaw.level == "error"]
        lines = [event for _, event in played.turn.events if isinstance(event, Booked) and event.figure == "Resources"]
        gifts = sum(line.amount for line in lines if line.why.startswith(("from ", "given to ")))
        self.insist(gifts == 0, "gifts that do not add up")
        raids = Counter(line.why for line in lines if line.why.startswith("raided"))
        self.insist(max(raids.values(), default=0) <= 1, "a settlement raided twice")
        finds = sum(roll.result for label, roll in rolls.items() if ": raid" in label or ": find" in label)
        holders = {town.nation for town in after[Settlement]}
        trading = {(row.nation, row.other) for row in after[Relation] if row.trade}
        trade = 20 * sum((other, one) in trading and {one, other} <= holders for one, other in trading)
        income = sum(INCOME[town.kind] for town in after[Settlement]) + trade
        gains = sum(line.amount for line in lines if line.amount > 0 and not line.why.startswith("from "))
        self.insist(gains == finds + income, "money from nowhere")
        for nation in NATIONS:
            had, has = (sum(s.count for s in world[Stack] if s.nation == nation) for world in (before, after))
            self.insist(has <= had + self.arrivals[nation], "men from nowhere")
            self.insist(sum(work.nation == nation for work in after[Advancement]) <= 1, "one bonus twice")


def candid(turn):
    """The turn reports a late refusal as a failure, which would hide it from `unforeseen`."""
    review = GAME.review(turn.world, turn.rules, turn.orders[0].nation, turn.orders)
    GAME.resolve(turn)
    if any("will die" in warning for warning in review.warnings):  # it said what would overtake their orders
        return
    for given, outcome in turn.outcomes.items():
        if outcome.reason.name == "OVERTAKEN":
            turn.outcomes[given] = outcome.facts["why"]


def wild_turn(chance, world, number, seed):
    nations = [power.name for power in world[Power] if GAME.in_play(world, power.name)]
    queues = {nation: wild_orders(chance, world, nation) for nation in nations}
    authors = [nation for nation in nations for _ in queues[nation]]
    chance.shuffle(authors)
    rows = [OrderRow(nation=nation, text=queues[nation].pop(0)) for nation in authors]
    return Inputs(number, world, RULES, f"{seed} {number}", rows)


@pytest.mark.slow
def test_nobody_goes_past_an_allowance_and_nothing_comes_from_nowhere(monkeypatch):
    referee, found = Referee(monkeypatch), {}
    for seed in SEEDS:
        world = crowded_world(chance := random.Random(seed))
        referee.new_game(world)
        for number in range(1, TURNS + 1):
            inputs = wild_turn(chance, world, number, seed)
            referee.new_turn()
            played = play(GAME, inputs)
            assert played.finished
            referee.audit(played)
            found, referee.faults = dict.fromkeys(referee.faults, inputs.seed) | found, []
            world = played.turn.world
    assert not found, f"each with its first seed and turn: {found}"
    assert referee.seen.keys() >= {"MARCHED", "WON", "DRAWN", "BESIEGING", "DISBANDED", "ABANDONED", "FINISHED"}


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_receipt_foresees_what_a_nation_can_know(seed):
    world, nation = crowded_world(chance := random.Random(seed)), chance.choice(NATIONS)
    texts = wild_orders(chance, world, nation)
    # What a battle or a capture leaves is not known beforehand, so nothing is judged after the first attack.
    first = next((at for at, text in enumerate(texts) if text.startswith(("Attack", "Besiege", "Raid"))), len(texts))
    calm = [text for text in texts if not text.startswith(("Attack", "Besiege", "Raid"))]
    inputs = Inputs(1, world, RULES, str(seed))
    assert list(unforeseen(GAME, inputs, nation, texts)) == []
    for given in (texts[: first + 1], calm * 2):
        assert list(unforeseen(replace(GAME, resolve=candid), inputs, nation, given)) == []
