"""The prices and rules of thumb that end a report. The full tables come once a year, on the budget sheet."""

from sheetsgm.kit import Block, Topic
from . import levies
from .board import Board
from .charts import Aim, DiplomaticOrder, Odds, Quality, Result
from .tables import Realm
from .troops import Troops, Unit

_FULL_PRICE = "raising them, and maintenance until Budget Day. Only on your first Budget Day is the raising free"


def blocks(board: Board, realm: Realm) -> list[Block]:
    troops = _troop_prices(board, realm)
    if board.is_budget_day(realm.name):
        prices = [_leader_prices(board, realm.name), troops]
    else:
        each = ", ".join(f"{kind} {price}" for kind, _, price, *_ in troops.rows)
        rows = [("MU each", each), ("That pays for", _FULL_PRICE)]
        prices = [Block(troops.title, rows * bool(each), topic=Topic.NEXT)]
    return [*prices, _battles(board), _missions(board)]


def _leader_prices(board: Board, nation: str) -> Block:
    qualities = sorted(board.world[Quality], key=lambda quality: quality.roll)
    prices = ", ".join(f"{quality.name} ({quality.modifier}) {quality.cost} LP" for quality in qualities)
    how = "Choose from" if board.is_first_budget(nation) else "Rolled from"
    return Block("Leaders for hire", [(how, prices)], topic=Topic.NEXT)


def _troop_prices(board: Board, realm: Realm) -> Block:
    rows: list[tuple[str | int, ...]] = []
    for kind in board.types:
        if not realm.controller and not levies.obstacle(board, unit := Unit(kind.id, origin=realm.name), realm):
            price = kind.upkeep if board.is_first_budget(realm.name) else kind.cost
            cf = board.cf(Troops({unit: 10}))
            costs = (f"{cost.normalize():f}" for cost in (price, kind.upkeep))
            rows.append((kind.id, kind.name, *costs, f"{cf // 10}.{cf % 10}", kind.move, kind.cc))
    header = ("ID", "Type", "MU", "Yearly", "CF", "MV", "CC")
    bargain = ", today for just a year's maintenance" * board.is_first_budget(realm.name)
    return Block(f"Troops for hire in {realm.name}{bargain}", rows, header, Topic.NEXT)


def _battles(board: Board) -> Block:
    odds = (row for row in sorted(board.world[Odds], key=lambda row: row.ratio) if row.bonus)
    results = sorted(board.world[Result], key=lambda row: row.margin)
    wins = (f"{row.margin} ({row.land}%)" for row in results if row.land)
    ends = {row.margin: row for row in (*results[1:2], *results[len(results) // 2 :][:1], *results[-1:])}.values()
    rows = [
        ("Each side rolls", f"1d{board.rules.battle_die} + leader + odds, + Def when defending its own land"),
        ("Odds in CF", ", ".join(f"{row.ratio.normalize():f} to 1 {row.bonus:+}" for row in odds)),
        ("Land for a win by", ", ".join(wins)),
        ("Losses of winner/loser", ", ".join(f"{row.winner}/{row.loser}% at a win by {row.margin}" for row in ends)),
        ("Your armies in one land", "fight as one, under the best leader, and never retreat unless you move them"),
        ("A nation falls", "when it has no land or no army left, and only one invader"),
    ]
    return Block("Battles", [row for row in rows if row[1]], topic=Topic.NEXT)


def _missions(board: Board) -> Block:
    rows = sorted((row for row in board.world[DiplomaticOrder] if row.aim is not Aim.MOVE), key=lambda row: row.mod)
    chance = f"{board.rules.base_chance} + leader + Bonus - MOD, in {board.rules.diplomacy_die}"
    mods = ", ".join(f"{row.wording.removesuffix(' of')} {row.mod}" for row in rows)
    return Block("Diplomacy", [("Chance", chance), ("MODs", mods)], topic=Topic.NEXT)
