"""Random events. What the Times prints of one never depends on whether its nation is played."""

from itertools import accumulate

from sheetsgm.kit import counted, listed
from . import budget, leaders, levies
from .board import Board
from .charts import Needs, RandomEvent, SocialType, Strikes, roll_on, row_for
from .live_board import LiveBoard
from .tables import Holder, Realm, Status
from .troops import Troops, Unit, written


def roll_events(board: LiveBoard) -> None:
    rules, realms = board.rules, list(board.realms)
    if not all(realm.in_play for realm in realms):
        count = rules.partial_map_events
    else:
        count = board.roll("Number of events", rules.event_die) if rules.event_die and realms else 0
    chart, tops = board.world[RandomEvent], _highest_rolls(realms)
    for number in range(1, count + 1):
        event = roll_on(chart, board.turn.dice, f"Event {number}")
        if event is None:
            return
        roll = board.roll(f"Event {number}: nation", max(tops))
        realm = tops[min(top for top in tops if top >= roll)]
        chosen: RandomEvent | None = event
        if not _qualifies(board, realm, event):
            chosen = row_for(chart, event.instead) if event.instead else None
        if chosen and realm.is_open and _qualifies(board, realm, chosen):
            _befall(board, realm, chosen)
        else:
            board.tell(f"{event.name} in {realm.name} is dropped.")


def _highest_rolls(realms: list[Realm]) -> dict[int, Realm]:
    """As the Nations chart has them, or else one roll for each Pop."""
    charted = {top: realm for realm in realms if (top := realm.highest_roll)}
    return charted or dict(zip(accumulate(realm.pop for realm in realms), realms, strict=True))


def _qualifies(board: Board, realm: Realm, event: RandomEvent) -> bool:
    return {
        None: True,
        Needs.SLAVES: realm.slaves > 0,
        Needs.COAST: bool(board.coasts(realm.name)),
        Needs.TIE: realm.status in (Status.PARTNER, Status.ALLY),
    }[event.needs]


def tl_limits(board: Board, realm: Realm) -> tuple[int, int | None]:
    if not realm.society:
        return 0, None
    society = board.world[SocialType][realm.society]
    return society.lowest, society.bronze if board.rules.bronze_age else society.highest


def _befall(board: LiveBoard, realm: Realm, event: RandomEvent) -> None:
    readers = {realm.name, (realm.patron if event.strikes is Strikes.TIE else realm.controller) or realm.name}
    if effect := _strike(board, realm, event):
        board.tell(f"{event.name} in {realm.name}: {effect}.", *readers)
    if event.headline:
        headline, article = (text.replace("{nation}", realm.name) for text in (event.headline, event.article))
        board.publish(headline, article)


def _strike(board: LiveBoard, realm: Realm, event: RandomEvent) -> str | None:
    amount = event.amount
    match event.strikes:
        case Strikes.POP:
            board.set_pop(realm, realm.exact_pop * (100 + amount) / 100, event.name)
            return f"Pop is now {realm.pop_in_words}, and income and the full militia go by it"
        case Strikes.SLAVES:
            realm.set_slaves(realm.exact_slaves * (100 + amount) / 100)
            return f"it now has {counted(realm.slaves, 'slave unit')}"
        case Strikes.TREASURY:
            size = board.annual_income(realm) * abs(amount) // 100
            board.treasury(board.collector(realm.name)).earn(
                size if amount > 0 else -size, f"{event.name} in {realm.name}"
            )
            return f"{size} MU are {'gained' if amount > 0 else 'lost'}"
        case Strikes.TL if not realm.lies_waste:
            return _shift_tl(board, realm, amount)
        case Strikes.DEFENCES:
            realm.defence_now = max(0, realm.defence + amount)
            return f"the defences stand at {realm.defence}"
        case Strikes.MILITIA | Strikes.SHIPS:
            return _muster(board, realm, amount, at_sea=event.strikes is Strikes.SHIPS)
        case Strikes.LEADER if named := [leader for leader in board.leaders(realm.name) if not leader.role]:
            victim = board.turn.dice.pick(board.turn.unique(f"{realm.name}: who dies"), named)
            leaders.kill(board, victim, f'has died by ill luck, in the random event "{event.name}"')
        case Strikes.TIE if realm.status in (Status.PARTNER, Status.ALLY):
            board.tie(realm, Status.INDEPENDENT)
            return "it is independent again"
    return None


def _shift_tl(board: LiveBoard, realm: Realm, amount: int) -> str:
    def on_sale() -> set[str]:
        return {kind.name for kind in board.types if not levies.obstacle(board, Unit(kind.id), realm)}

    (lowest, highest), tl, before = tl_limits(board, realm), realm.tl, on_sale()
    ceiling = max(tl, 1000 if highest is None else min(highest, 1000))
    realm.tl_now = max(min(lowest, tl), min(tl + amount, ceiling))
    if realm.tl == tl:
        return f"TL stays at {tl}, the limit for a nation of its type"
    kinds = listed(sorted(before ^ on_sale()))
    hiring = f". {kinds} can {'now' if amount > 0 else 'no longer'} be hired there" * bool(kinds)
    return f"TL is now {realm.tl}, and PM, income and CF {'rise' if amount > 0 else 'fall'} with it{hiring}"


def _muster(board: LiveBoard, realm: Realm, amount: int, *, at_sea: bool) -> str | None:
    """A gain is militia returning. A loss falls on the militia at home, or on the nation's ships in port."""
    if amount >= 0:
        before = board.troops(realm)
        budget.regrow(board, realm, amount)
        return f"{written(fresh)} join the militia" if (fresh := board.troops(realm) - before) else None
    holders: list[Holder] = [realm, *(board.leaders(realm.name, realm.name) if at_sea else ())]
    troops = board.ships(*holders) if at_sea else board.regiments(realm)
    lost = +Troops({unit: count * -amount // 100 for unit, count in troops.items()})
    levies.strike_off(board, holders, lost)
    return f"{written(lost)} are lost" if lost else None
