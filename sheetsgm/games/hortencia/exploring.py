"""Exploration: the chart is what was agreed beforehand, and a site or an event goes to the GM."""

from sheetsgm.kit import Outcome, Question
from .acting import ActingNation
from .board import Board, Unit, roster
from .charts import ExplorationChart
from .effects import Word
from .kinds import CHARACTERS, Find, UnitType
from .live_board import LiveBoard
from .orders import Explore
from .outcomes import Done, Failed, Refused
from .recruiting import recruitable
from .stats import at_rest
from .tables import Hex, Quest

_BARREN = ExplorationChart(roll=1, find=Find.NOTHING)  # for a GM who has emptied the chart


def explore(acting: ActingNation, order: Explore) -> Outcome:
    board, nation, where = acting.board, acting.nation, acting.here(order.hex, order.party)
    army = sorted(acting.army_at(where), key=lambda unit: (not unit.has_moved, unit.tier))  # the rest may yet move
    party = acting.pick(order.party, army) if order.party else army
    if acting.explored >= board.rules.explorations:
        return Refused.HAS_EXPLORED()
    acting.explored += 1
    if acting.foreseeing:
        return Done.FORESEEN()
    before = board.army(nation, where)
    outcome = _search(acting, order, party)
    after = board.army(nation, where)  # everybody can count the units, so everybody is told why they changed
    gained, lost = (
        [unit for unit in these if unit not in those] for these, those in ((after, before), (before, after))
    )
    result = f", gaining {roster(gained)}" if gained else f", losing {roster(lost)}" if lost else ""
    acting.report("explored", board.title(where) + result)
    return outcome


def _search(acting: ActingNation, order: Explore, party: list[Unit]) -> Outcome:
    board, nation, where = acting.board, acting.nation, party[0].hex
    ground = board.world[Hex][where]
    if (nation, where) in board.world[Quest] and not order.avoids_events:
        board.world[Quest].remove((nation, where))
        return _ask(acting, f"How does the exploration event at {where} end?")
    if (site := ground.site) and not order.avoids_events:
        ground.site = ""
        return _ask(acting, f"What do the explorers find at {site} ({where})?")
    label = board.turn.unique(f"{nation} explores {where}")
    roll = board.turn.dice.roll(label, board.rules.die_sides) + bonus_of(board, party)
    rows = sorted(board.world[ExplorationChart], key=lambda row: row.roll) or [_BARREN]
    row = next((row for row in reversed(rows) if row.roll <= roll), rows[0])
    if row.find is not Find.EVENT:
        return _come_upon(board, party, row, label)
    if order.avoids_events:
        return Done.FOUND(what="The explorers saw signs of something strange, and kept away as ordered.")
    return _begin_event(acting, party)


def bonus_of(board: Board, party: list[Unit]) -> int:
    scene = at_rest(board, party[0].nation, party[0].hex)
    return max(scene.profile(unit).total(Word.EXPLORE) for unit in party)


def _begin_event(acting: ActingNation, party: list[Unit]) -> Outcome:
    board, lasts, where = acting.board, acting.board.rules.event_turns, party[0].hex
    for unit in board.army(acting.nation, where):
        unit.is_held = unit in party
    board.world[Quest].add(Quest(nation=acting.nation, hex=where, until=board.turn.number + lasts if lasts else None))
    board.turn.ask(Question(acting.nation, f"What event do the explorers come upon at {where}?"))
    return Done.EVENT(order=Explore(where))


def _ask(acting: ActingNation, question: str) -> Outcome:
    """The engine tells the answer to whom the GM chooses, and applies its effects."""
    acting.board.turn.ask(Question(acting.nation, question))
    return Done.RULED()


def _come_upon(board: LiveBoard, party: list[Unit], row: ExplorationChart, label: str) -> Outcome:
    nation, where, dice = party[0].nation, party[0].hex, board.turn.dice
    troops = [design for design in recruitable(board, nation) if design.kind is UnitType.TROOP]
    has_footing = not board.land.is_water(where) or board.room_aboard(board.army(nation, where)) > 0
    if row.find is Find.LOSS:
        common = [unit for unit in party if unit.design.kind not in CHARACTERS and not unit.is_ship]
        lost = dice.pick(f"{label}: who is lost", sorted(common or party, key=lambda unit: unit.place_in_roster))
        board.remove([lost], "lost")
        board.take_stock(where)
        return Failed.MISHAP(units=roster([lost]))
    if row.find is Find.RESOURCES:
        amount = board.roll_sum(f"{label}: find", row.dice, board.rules.die_sides)
        board.resources(nation).earn(amount, "explored")
        return Done.FOUND(what=f"The explorers found {amount} resources.")
    if row.find is Find.TROOP and troops and has_footing:
        design = dice.pick(f"{label}: who joins", troops)
        joined = board.enlist(nation, where, design, design.tier, 1, "joined")
        return Done.FOUND(what=f"{roster(joined)} joined the explorers.")
    return Done.FOUND(what="The explorers found nothing.")


def run_timers(board: LiveBoard) -> None:
    for quest in board.world[Quest]:
        holds = any(unit.is_held for unit in board.army(quest.nation, quest.hex))
        if not holds or (quest.until is not None and quest.until <= board.turn.number):
            board.world[Quest].remove(quest.key)
            board.confide(f"The exploration event of {quest.nation} at {quest.hex} has lapsed.", quest.nation)
