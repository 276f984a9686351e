"""What order and happiness bring at the end of a turn."""

import re

from sheetsgm.kit import EVERYONE
from . import economy, figures, works
from .acting import find
from .board import roster
from .charts import MoodChart
from .kinds import CHARACTERS, SettlementType, Stir, UnitType, Work
from .live_board import LiveBoard, lift_siege
from .recruiting import recruitable
from .tables import Advancement, Power
from .war import lose


def hear_the_people(board: LiveBoard, power: Power) -> None:
    nation, chart = power.name, board.world[MoodChart]
    order, happiness = economy.order(board, nation).amount, economy.happiness(board, nation).amount
    mood = chart.get(str(order))
    power.extra_action = bool(
        mood and mood.action_on and board.turn.dice.roll(f"{nation}: order", board.rules.die_sides) >= mood.action_on
    )
    if power.extra_action:
        board.confide(f"Good order gives {nation} one more paid action next turn.", nation)
    if mood and mood.unrest and _has_reached(order, power.last_order):
        _stir(board, nation, mood.unrest, f"order {order:+}")
    if (mood := chart.get(str(happiness))) and _has_reached(happiness, power.last_happiness):
        board.resources(nation).earn(mood.resources, f"happiness {happiness:+}")
        board.dismiss_unpaid(nation)
        if mood.stir:
            _stir(board, nation, mood.stir, f"happiness {happiness:+}")
    power.last_order, power.last_happiness = order, happiness


def _has_reached(level: int, last: int) -> bool:
    """Coming back towards 0 brings nothing."""
    return level > max(last, 0) or level < min(last, 0)


def _stir(board: LiveBoard, nation: str, stir: Stir, cause: str) -> None:
    results = {Stir.ADVANCEMENT: _invent, Stir.UNIT: _volunteer, Stir.DESERTION: _desert, Stir.REVOLT: _revolt}
    if text := results[stir](board, nation, f"{nation}: {cause}"):
        board.confide(f"At {cause}, {text}.", nation)


def _invent(board: LiveBoard, nation: str, label: str) -> str:
    taken = [work.name for work in works.advancements(board, nation)]
    taken += [project.name for project in works.projects(board, nation)]
    options = [
        row
        for row in board.agreed(nation)
        if (row.kind, row.level, row.actions, row.price) == (Work.ADVANCEMENT, 1, None, None)
        and not find(row.name, taken)
        and not works.rival_of(board, nation, row)
    ]
    gift = board.turn.dice.pick(label, options) if options else None
    name, effects = (gift.name, gift.effects) if gift else (works.unused("Gift of the People", taken), "")
    board.world[Advancement].add(Advancement(nation=nation, name=name, effects=effects))
    board.reconsider(nation)
    return f"the people of {nation} offer the advancement {name}: {works.gives(board, Work.ADVANCEMENT, effects)}"


def _volunteer(board: LiveBoard, nation: str, label: str) -> str:
    barred = {*CHARACTERS, UnitType.SHIP}
    designs = [design for design in recruitable(board, nation) if design.kind not in barred and design.tier == 1]
    if not designs or not (town := board.capital(nation) or next(iter(board.settlements(nation)), None)):
        return ""
    joined = board.enlist(nation, town.hex, board.turn.dice.pick(label, designs), 1, 1, "joined")
    board.take_stock(town.hex)
    board.announce(f"{nation} gains {roster(joined)} at {board.title(town.hex)}, as volunteers.")
    return f"{roster(joined)} joined {nation} freely at {town.name}"


def _desert(board: LiveBoard, nation: str, label: str) -> str:
    units = [unit for unit in board.army(nation) if unit.design.kind is not UnitType.LEADER]
    if not units:
        return ""
    gone = board.turn.dice.pick(label, sorted(units, key=lambda unit: unit.place_in_roster))
    board.remove([gone], "lost")
    board.take_stock(gone.hex)
    board.announce(f"{nation} loses {roster([gone])} at {board.title(gone.hex)}, to desertion.")
    board.remind(f"{roster([gone])} of {nation} disbanded at {gone.hex}. If it defects instead, add it to Units.")
    return f"{roster([gone])} of {nation} disbanded at {gone.hex}"


def _revolt(board: LiveBoard, nation: str, label: str) -> str:
    towns = [town for town in board.settlements(nation) if town.kind is not SettlementType.CAPITAL]
    if not towns:
        return ""
    town = board.turn.dice.pick(label, towns)
    rebels = works.unused(re.sub("[,;]", "", f"Free {town.name}"), (power.name for power in board.world[Power]))
    board.world[Power].add(Power(name=rebels, capital=town.name, start=town.hex, resources=0))
    lose(board, town, f"{town.name} revolted")
    board.turn.book(EVERYONE, rebels, figures.SETTLEMENTS, 1, "revolt")
    lift_siege(town)
    town.nation, town.kind, town.captured = rebels, SettlementType.CAPITAL, False
    board.announce(
        f"{board.title(town.hex)} has revolted against {nation}, and is now {rebels}.", nation, is_grave=True
    )
    board.remind(f"{rebels} is a new NPC nation. Rename it in Nations if you like, and give it units.")
    board.take_stock(town.hex)
    return f"{nation} lost {town.name} to a revolt"
