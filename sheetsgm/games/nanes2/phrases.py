"""The words that players use for their orders."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

from sheetsgm.engine.turn import Given
from sheetsgm.games.nanes2.board import Board
from sheetsgm.games.nanes2.muster import Plan, foresee
from sheetsgm.games.nanes2.orders import (
    Attack,
    BuyArmies,
    BuyFleets,
    Cancel,
    Deny,
    Engage,
    Grant,
    Load,
    March,
    Sail,
    Sign,
    Unload,
)
from sheetsgm.games.nanes2.rules import Rules
from sheetsgm.games.nanes2.tables import Power
from sheetsgm.reading.orders import Order
from sheetsgm.reading.phrases import Names, Phrase, Phrasebook, Slot, Unclear, Unit
from sheetsgm.schema.world import World

_ROP = "rop, rops, r.o.p, r.o.p., right of passage, rights of passage, rop agreement, right of passage agreement"

ARMIES = Unit("armies", "army", "armies, armys, troops, divisions", letter="a", lacking="empty")
FLEETS = Unit("fleets", "fleet, ship, navy", "fleets, ships, navies", letter="f")
CREDITS = Unit("credits", "credit", "credits, cr, money", letter="c")
ROP = Unit("ROPs", _ROP, single=True)
STRAITS = Unit("Dardanelles", "dardanelles, straits, bosporus, bosphorus", single=True)

_BUY = "buy, build, recruit, purchase, raise, train, construct, spend, buy new"
_MOVE = "move, movement, march, send, sail, transfer, redeploy, shift, advance, non-combat, noncombat, non combat"
_ATTACK = "attack, invade, invasion, assault, conquer, storm, capture, engage"
_CANCEL = ", ".join(
    " ".join(words)
    for words in product(("cancel", "end", "revoke", "break", "terminate"), ("", "the", "my", "our"), _ROP.split(","))
)
_ALIASES = {
    "Britain": ("Great Britain", "England", "UK"),
    "Austria-Hungary": ("Austria", "Austria Hungary", "A-H"),
    "Ottoman Empire": ("Ottoman", "Ottomans", "Turkey", "Turks"),
}

Foresee = Callable[[Sequence[Order]], Plan]


def phrasebook(world: World, rules: Rules, nation: str) -> Phrasebook:
    board = Board(world, rules)
    labels = {place.name: place.label for place in board.places}
    nouns = "province, provinces, prov, territory, sea, sea zone, seazone, zone, sz"
    places = Names("place", nouns, list(labels), coded=True, labels=labels)
    others = [power.name for power in world[Power] if power.name != nation]
    nations = Names("nation", "", others, aliases={alias: n for n in others for alias in _ALIASES.get(n, ())})

    def plan(orders: Sequence[Order]) -> Plan:
        return foresee(board, nation, [Given(nation, order) for order in orders])

    return Phrasebook(
        [
            *_purchases(rules, places, plan),
            *_moves(board, places, plan),
            *_attacks(board, places, nations, plan),
            *_diplomacy(nations),
        ],
        lambda unit, orders: plan(orders).credits,
        writer=[nation, *_ALIASES.get(nation, ()), *world[Power][nation].players],
        idle_words="carrying, aboard, on board, access, passage, use, orders, diplomacy, treaties, extras, misc",
        money=CREDITS,
    )


def _purchases(rules: Rules, places: Names, plan: Foresee) -> list[Phrase]:
    def buy(order: Callable[..., Order], unit: Unit, price: int) -> Phrase:
        return Phrase(
            order,
            f"Buy {{count}} {unit.name} in {{place}}",
            _BUY,
            amounts={"count": unit},
            slots={"place": Slot(places, after=("in", "on", "for"))},
            left=lambda names, orders: plan(orders).credits // price,
        )

    return [buy(BuyArmies, ARMIES, rules.army_price), buy(BuyFleets, FLEETS, rules.fleet_price)]


def _route(places: Names, likely: set[str] | None = None) -> dict[str, Slot]:
    return {
        "origin": Slot(places, likely=likely, after=("from", "in")),
        "to": Slot(places, likely=likely, after=("to", "in", "on")),
    }


def _moves(board: Board, places: Names, plan: Foresee) -> list[Phrase]:
    def free(names: Mapping[str, str], orders: Sequence[Order]) -> int:
        return plan(orders).units.free_armies(names["origin"])

    count, ends = {"count": ARMIES}, _route(places)
    by_land = _route(places, set(places.every) - board.seas)
    aided = {"to": Slot(places), "origin": by_land["origin"]}
    return [
        Phrase(March, "Move {count} armies from {origin} to {to}", "", _MOVE, count, by_land, left=free),
        Phrase(March, "Reinforce {to} with {count} armies from {origin}", "reinforce", "", count, aided, left=free),
        Phrase(
            Sail,
            "Move {count} fleets from {origin} to {to}",
            "",
            _MOVE,
            {"count": FLEETS, "aboard": ARMIES},
            _route(places, board.seas),
            left=lambda names, orders: plan(orders).units.free_fleets(names["origin"]),
        ),
        Phrase(Load, "Load {count} armies from {origin} onto {to}", "load, embark, board", "", count, ends, left=free),
        Phrase(
            Unload, "Unload {count} armies from {origin} to {to}", "unload, disembark", "land", count, ends, left=free
        ),
    ]


def _attacks(board: Board, places: Names, nations: Names, plan: Foresee) -> list[Phrase]:
    def attack(count: int, origin: str, to: str, nation: str | None = None) -> Order:
        if nation and board.owner(to) != nation:
            raise Unclear(f"{to} does not belong to {nation}, so either the number or the name is wrong")
        return Attack(count, origin, to)

    def slots(likely: set[str], *, by_sea: bool) -> dict[str, Slot]:
        return {
            "to": Slot(places, likely=likely, after=(None, "on", "against", "in", "to", "of")),
            "origin": Slot(places, likely=likely, after=("from", "in")),
            "nation": Slot(nations, likely=nations.every, required=by_sea, after=(None, "on", "against")),
        }

    return [
        Phrase(
            attack,
            "Attack {to} with {count} armies from {origin}",
            _ATTACK,
            amounts={"count": ARMIES},
            slots=slots(set(places.every) - board.seas, by_sea=False),
            left=lambda names, orders: plan(orders).units.free_armies(names["origin"], to_attack=True),
        ),
        Phrase(
            Engage,
            "Attack {nation} in {to} with {count} fleets from {origin}",
            _ATTACK,
            amounts={"count": FLEETS, "aboard": ARMIES},
            slots=slots(board.seas, by_sea=True),
            left=lambda names, orders: plan(orders).units.free_fleets(names["origin"], to_attack=True),
        ),
    ]


def _diplomacy(nations: Names) -> list[Phrase]:
    party = {"nation": Slot(nations, after=("with", "to", "for", None))}
    return [
        Phrase(
            Sign, "Sign ROP with {nation}", "sign, offer, accept, propose", slots=party, about=ROP, preposition="with"
        ),
        Phrase(Cancel, "Cancel ROP with {nation}", _CANCEL, slots=party),
        Phrase(Grant, "Grant the Dardanelles to {nation}", "grant, open, allow, give", slots=party, about=STRAITS),
        Phrase(Deny, "Deny the Dardanelles to {nation}", "deny, close", slots=party, about=STRAITS),
    ]
