"""The ways of wording each order."""

from collections.abc import Callable, Collection

from sheetsgm.kit import Form, Order, Unclear
from . import orders as o
from .board import Board
from .rules import Rules

MONEY = ("credit", "credits", "cr", "c", "creds", "money", "cash", "funds")
_ARMIES = "(army|armies|armys|troops|divisions|division|a)"
_FLEETS = "(fleet|fleets|ship|ships|navy|navies|f)"
_BUY = (
    "(buy~|build~|recruit~|purchase~|raise~|train~|construct~|commission~|muster~"
    "|levy~|launch~|make~|add~|lay~ down|laid down|new)"
)
_MOVE = (
    "(move~|movement|march~|send~|transfer~|redeploy~|shift~|advance~|relocate~"
    "|go~|goes|head~|pull~|walk~|non-combat|noncombat)"
)
_SAIL = f"({_MOVE}|sail~|steam~)"
_ATTACK = "(attack~|invade~|invasion|assault~|conquer~|storm~|capture~|engage~|take~|hit~|seize~|strike~|annex~)"
_STACK = f"({{count:armies}} {_ARMIES}|{{count:stack}})"
_SQUADRON = f"{{count:fleets}} {_FLEETS}"
_TROOPS = f"[with] ({{count:armies}} [{_ARMIES}]|{{count:stack}})"
_CARGO = f"<[with|carrying] {{aboard:number}} {_ARMIES} [aboard|on board]; {{empty=empty|(no|without) {_ARMIES}}}>"
_AFLOAT = f"[{_FLEETS} (in|at)]"
_ROP = "(rop|rops|rop's|r.o.p|(right|rights) of passage)"
_STRAITS = "(dardanelles|dardanelle|straits|strait|bosporus|bosphorus)"
_SHIPS = "[ship|ships|fleet|fleets|navy|vessels|shipping]"
_PASS = "((pass|use|enter|sail|go|transit) [through]|through|in|into)"
_WITH = "[with|to|for|from] {nation}"


def forms(board: Board, rules: Rules, forces: Collection[Order]) -> list[Form]:
    """`forces` holds the purchases that would describe what the nation has."""
    return [
        *_purchase(o.BuyArmies, "army", "armies", _ARMIES, "land", rules.army_price),
        *_purchase(o.BuyFleets, "fleet", "fleets", _FLEETS, "sea", rules.fleet_price),
        *_moves(forces),
        *_attacks(board),
        *_FOLLOWING,
        *_DIPLOMACY,
    ]


def _purchase(
    kind: Callable[[int, str], Order], one: str, many: str, units: str, ground: str, price: int
) -> list[Form]:
    def buy(place: str, count: int = 1, single: bool = False) -> Order:
        return kind(count, place)

    def spend(place: str, count: int | None = None, spent: int = 0) -> Order:
        if count is None and spent % price:
            raise Unclear(f"each costs {price}, so that is no whole number of them")
        return kind(spent // price if count is None else count, place)

    wording, count, money = f"Buy <number> {many} in <place>", f"{{count:new_{many}}}", "|".join(MONEY)
    buying = [
        f"{_BUY} ({count} {units}|{units} [x] {count}|{{single={one}}}) (in|on|for) {{place}}",
        f"add~ {count} {units} to {{place}}",
    ]
    spending = (
        f"(spend~|put~|dump~|go~|use~) ({{count:share_of_{many}}}|{{spent:number}})"
        f" [{money}] (on|into) {units} (in|on|for) {{place}}"
    )
    return [
        Form(buy, wording, buying, headings=("buy", "purchase", "build", "spending"), implied=True),
        Form(buy, wording, [f"{_BUY} {count} [more] in {{place:{ground}}}"]),
        Form(
            buy,
            wording,
            [
                f"(put~|place~|get~|want~) {count} [new] {units} (in|at) {{place}}",
                f"{{place}} (get~|receive~) {count} [new] {units}",
                f"reinforce~ {{place}} with {count} (new|fresh) {units}",
            ],
        ),
        Form(spend, wording, [spending]),
        Form(
            spend, wording, [f"spend~ {{count:share_of_{many}}} [{money}] (on|into) {units} in {{place}}"], implied=True
        ),
    ]


def _sail(count: int, origin: str, to: str, aboard: int | None = None, empty: bool = False) -> Order:
    return o.Sail(count, origin, to, 0 if empty else aboard)


def _moves(forces: Collection[Order]) -> list[Form]:
    def alone(origin: str, to: str) -> Order:
        if o.BuyArmies(1, origin) not in forces:
            raise Unclear("it does not say how many armies")
        return o.March(1, origin, to)

    return [
        Form(
            alone,
            "Move <number> armies from <province> to <province>",
            [f"{_MOVE} [from] {{origin:land}} (-|to) {{to:land}}"],
        ),
        Form(
            o.March,
            "Move <number> armies from <province> to <province>",
            [
                f"{_MOVE} {_STACK} (from|in) {{origin:place}} (to|on) {{to:place}}",
                f"{_MOVE} {{count:armies}} (from|in) {{origin:land}} to {{to:land}}",
                f"{_MOVE} {_STACK} {{origin:land}} to {{to:land}}",
                f"[{_MOVE}] {_STACK} {{origin:land}} - {{to:land}}",
                f"(take~|pull~) {_STACK} from {{origin:land}} [and] put~ [it|them] in {{to:land}}",
                f"{_STACK} leave~ {{origin:land}} for {{to:land}}",
                f"{_MOVE} (the|my|our) {{origin:land}} {{count:stack}} to {{to:place}}",
                f"reinforce~ {{to:land}} {_TROOPS} from {{origin:land}}",
            ],
        ),
        Form(
            _sail,
            "Move <number> fleets from <sea zone> to <sea zone>",
            [
                f"{_SAIL} {_SQUADRON} (from|in) {{origin:place}} to {{to:place}} {_CARGO}",
                f"{_SAIL} {{count:fleets}} {{empty=empty}} {_FLEETS} (from|in) {{origin:sea}} to {{to:sea}}",
                f"{_SAIL} {{count:fleets}} (from|in) {{origin:sea}} to {{to:sea}} {_CARGO}",
                f"{_SAIL} {_SQUADRON} {{origin:sea}} to {{to:sea}} {_CARGO}",
                f"{_SAIL} {{count:squadron}} (from|in) {{origin:sea}} to {{to:sea}} {_CARGO}",
                f"{_SAIL} {{count:squadron}} {{origin:sea}} to {{to:sea}} {_CARGO}",
            ],
        ),
        Form(
            o.Load,
            "Load <number> armies from <province> onto <sea zone>",
            [
                f"(load~|embark~|board~) {_TROOPS} (from|in) {{origin:place}}"
                f" ((to|in|on) {_AFLOAT} {{to:place}}|{_FLEETS} (in|at) {{to:sea}})"
            ],
        ),
        Form(
            o.Unload,
            "Unload <number> armies from <sea zone> to <province>",
            [
                f"(unload~|disembark~|land~) {{count:armies}} [{_ARMIES}] (from|in)"
                f" {_AFLOAT} {{origin:sea}} (to|in|on) {{to:place}}",
                "unload~ {count:armies} (army|armies) from {origin:place} to {to:place}",
            ],
        ),
    ]


def _attacks(board: Board) -> list[Form]:
    def by_land(count: int, origin: str, to: str, nation: str | None = None, attack: bool = True) -> Order:
        if nation and board.owner(to) != nation:
            raise Unclear(f"{to} does not belong to {nation}, so either the number or the name is wrong")
        return o.Attack(count, origin, to)

    def by_sea(
        count: int,
        origin: str,
        to: str,
        nation: str,
        aboard: int | None = None,
        empty: bool = False,
        attack: bool = True,
    ) -> Order:
        return o.Engage(count, origin, to, 0 if empty else aboard, nation=nation)

    attack, target = f"{{attack={_ATTACK}}}", "[on|against|in|to|of]"
    return [
        Form(
            by_land,
            "Attack <province> with <number> armies from <province>",
            [
                f"{attack} {target} {{to:place}} [with] {_STACK} (from|in) {{origin:place}} <[on|against] {{nation}}>",
                f"{attack} {target} {{to:land}} [with] {{count:armies}} (from|in)"
                " {origin:land} <[on|against] {nation}>",
                f"{attack} {target} {{to:land}} [with] (the|my|our) {{origin:land}} {{count:stack}}",
                f"{attack} [with] {_STACK} {{origin:land}} to {{to:land}}",
            ],
        ),
        Form(
            by_sea,
            "Attack <nation> in <sea zone> with <number> fleets from <sea zone>",
            [
                f"{attack} {{nation}} [{_FLEETS}] (in|on) {{to:place}} [with]"
                f" {_SQUADRON} (from|in) {{origin:place}} {_CARGO}"
            ],
        ),
    ]


def _onward(those: Order, to: str, count: int | None = None, origin: str = "", **flags: bool) -> Order:
    """For the units that the order before has bought or moved."""
    if origin not in ("", getattr(those, "place", None), getattr(those, "to", None)):
        raise Unclear("it does not say how many")
    if isinstance(those, o.BuyFleets | o.Sail) and not flags:
        return o.Sail(count or those.count, those.place if isinstance(those, o.BuyFleets) else those.to, to, None)
    if not isinstance(those, o.BuyArmies | o.March):
        raise Unclear("it does not say which armies, or from where")
    kind = o.Attack if "attack" in flags else o.Load if "load" in flags else o.March
    return kind(count or those.count, those.place if isinstance(those, o.BuyArmies) else those.to, to)


_THOSE = "[{count:number} [of]] {those}"
_FOLLOWING = [
    Form(
        _onward,
        "Move <number> armies from <province> to <province>",
        [
            f"{_SAIL} {_THOSE} [from {{origin:place}}] to {{to:place}}",
            f"{{attack={_ATTACK}}} {{to:land}} with {_THOSE}",
            f"{{load=load~|embark~}} {_THOSE} (to|in|on) {_AFLOAT} {{to:sea}}",
        ],
    )
]

_DIPLOMACY = [
    Form(
        o.Sign,
        "Sign ROP with <nation>",
        [
            f"(sign~|offer~|accept~|propose~|grant~|agree~|give~|extend~|request~) {_ROP} {_WITH}",
            f"{_ROP} (with|to) {{nation}}",
        ],
    ),
    Form(
        o.Cancel,
        "Cancel ROP with <nation>",
        [f"(cancel~|end~|revoke~|break~|terminate~) [my|our] {_ROP} (with|to|for) {{nation}}"],
    ),
    Form(
        o.Grant,
        "Grant the Dardanelles to <nation>",
        [
            f"(grant~|open~|allow~|give~|let~|permit~) {_STRAITS} [passage] {_WITH} {_SHIPS}",
            f"{{nation}} {_SHIPS} (may|can|(is|are) (allowed|free|welcome|permitted) [to]) {_PASS} {_STRAITS}",
            f"{{nation}} (get~|has) (passage|access) [through|to] {_STRAITS}",
        ],
        headings=("dardanelles", "straits"),
    ),
    Form(
        o.Deny,
        "Deny the Dardanelles to <nation>",
        [
            "(deny~|close~|shut~|bar~|block~|refuse~|ban~|forbid~|closed|barred)"
            f" {_STRAITS} [passage] {_WITH} {_SHIPS}",
            f"{{nation}} {_SHIPS} (may not|cannot|can't|shall not|(is|are) not (allowed|permitted) [to])"
            f" {_PASS} {_STRAITS}",
            f"{{nation}} (get~|has) no (passage|access) [through|to] {_STRAITS}",
            f"(no|don't let|do not let) {{nation}} {_SHIPS} [(may|shall|are to|is to|will)] {_PASS} {_STRAITS}",
        ],
        headings=("dardanelles", "straits"),
    ),
]
