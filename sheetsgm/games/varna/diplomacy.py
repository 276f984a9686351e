"""Diplomatic orders, their failures, and who hears of either.

A leader is told the chance but never the roll, so an order that could not have worked looks like bad luck.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sheetsgm.kit import Illegal, Outcome, Question, fold, listed
from . import conquest, leaders, tolls
from .battle import armies_in
from .board import Board
from .charts import Aim, DiplomaticOrder, Fate, Mishap, News, roll_on
from .live_board import LiveBoard
from .orders import Mission
from .outcomes import Done, Failed, Refused
from .plain_news import UNKNOWN_POWER, Headline, Sentence
from .tables import Category, Leader, Realm, Role, Status
from .troops import Troops, written


@dataclass(frozen=True)
class Errand:
    board: LiveBoard
    envoy: Leader
    realm: Realm
    order: Mission

    @property
    def nation(self) -> str:
        return self.envoy.nation


def row_with(board: Board, aim: Aim) -> DiplomaticOrder | None:
    return next((row for row in board.world[DiplomaticOrder] if row.aim is aim), None)


def chance_of(board: Board, nation: str, mod: int, row: DiplomaticOrder) -> int:
    """For a leader with that MOD."""
    chance = board.rules.base_chance + mod + board.realms[nation].bonus - row.mod
    return max(1, min(chance, board.rules.diplomacy_die - 1))


def _attempt(board: LiveBoard, envoy: Leader, row: DiplomaticOrder, label: str) -> tuple[bool, str]:
    if row.automatic:
        return True, "automatic"
    sides, chance = (
        board.rules.diplomacy_die,
        chance_of(board, envoy.nation, board.mod(envoy, Category.AMBASSADOR), row),
    )
    return board.roll(label, sides) <= chance, f"chance {chance} in {sides}"


def travel(board: LiveBoard, leader: Leader, place: str) -> Outcome:
    if not board.rehearsal and (row := row_with(board, Aim.MOVE)):
        worked, chance = _attempt(board, leader, row, f"{leader.nation}: mission of {leader.name}")
        if not worked:
            return Failed.REBUFFED(chance=chance, fate="")
    leader.location = place
    return Done.MOVED(name=leader.name, place=place)


def _target(board: LiveBoard, envoy: Leader, row: DiplomaticOrder, order: Mission) -> Realm:
    place, nation = order.stated or envoy.location, envoy.nation
    is_domestic = place == nation and row.aim is not Aim.ASSASSINATION  # the victim is another nation's
    if place != envoy.location and not row.anywhere and not is_domestic:
        raise Illegal(Refused.NOT_THERE(name=envoy.name, actual=envoy.location, place=place))
    realm = board.open_realm(place)
    if row.aim in (Aim.TRADE, Aim.ALLIANCE, Aim.INVASION) and nation in (place, realm.controller):
        raise Illegal(Refused.OWN(place=place))
    if row.aim is Aim.TRADE and realm.patron == nation:
        raise Illegal(Refused.ALREADY(place=place))
    if row.needs_partner and realm.patron != nation and place not in board.courted:
        raise Illegal(Refused.NOT_PARTNER(place=place))
    if row.aim is Aim.INVASION and board.open_realm(order.against).name not in board.links[place]:
        raise Illegal(Refused.NOT_ADJACENT(place=order.against, previous=place))
    return realm


def undertake(board: LiveBoard, nation: str, order: Mission) -> Outcome:
    envoy, row = board.leader(nation, order.leader), board.world[DiplomaticOrder][order.wording]
    realm = _target(board, envoy, row, order)
    if board.rehearsal:
        board.courted.update([realm.name] if row.aim is Aim.TRADE else [])
        return Done.FORESEEN()
    label, listener = f"{nation}: mission of {envoy.name}", realm.patron or realm.name
    worked, chance = _attempt(board, envoy, row, label)
    if worked and (result := _EFFECTS[row.aim](Errand(board, envoy, realm, order))):
        _spread(board, row.news, nation, listener, Sentence.PLOTTED, order.deed, realm.name)
        return Done.SUCCEEDED(chance=chance, result=result)
    at_home = board.keeper(realm.name) == nation
    mishap = None if at_home else roll_on(board.world[Mishap], board.turn.dice, board.turn.unique(f"{label}, failure"))
    if mishap:
        _spread(board, mishap.news, nation, listener, Sentence.FOILED, order.deed, realm.name)
    return Failed.REBUFFED(chance=chance, fate=_punish(board, envoy, mishap.fate if mishap else None))


def _spread(
    board: LiveBoard, news: News | None, nation: str, listener: str, what: Sentence, deed: str, place: str
) -> None:
    sentence = what.format(power=nation if news in (News.TNI, News.NAMED) else UNKNOWN_POWER, deed=deed, nation=place)
    if news in (News.RVT, News.NAMED):
        board.publish(Headline.AGENTS, sentence)
    elif news and listener != nation:
        board.tell(sentence, listener)


def _punish(board: LiveBoard, envoy: Leader, fate: Fate | None) -> str:
    place = envoy.location
    if fate is Fate.EXECUTED:
        tolls.charge_death(board, board.commands[envoy.key])
        leaders.kill(board, envoy, f"has been executed in {place}")
        board.publish(
            Headline.EXECUTION.format(nation=place), Sentence.EXECUTED.format(leader=envoy.name, nation=place)
        )
    elif fate is Fate.SENT_HOME:
        leaders.leave_force(board, envoy)
        envoy.location = envoy.nation
    return f" {envoy.name} is {fate}." if fate else ""


def _bind(status: Status, errand: Errand) -> str | None:
    realm = errand.realm
    if realm.players or realm.patron not in (None, errand.nation):
        return None
    errand.board.tie(realm, status, errand.nation)
    for leader in errand.board.leaders(realm.name) if realm.controller else ():
        conquest.send_home(errand.board, leader)
    return f"{realm.name} is now your {status}."


def _break_tie(errand: Errand) -> str | None:
    if errand.realm.status not in (Status.PARTNER, Status.ALLY):
        return None
    errand.board.tie(errand.realm, Status.INDEPENDENT)
    return f"{errand.realm.name} is independent again."


def _incite(errand: Errand) -> str | None:
    board, realm, victim = errand.board, errand.realm, errand.order.against
    share = board.rules.incited_share
    army = +Troops({unit: n * share // 100 for unit, n in board.regiments(realm).items() if not unit.is_undead})
    is_free_npn = not realm.players and not realm.controller
    if not is_free_npn or not army or board.leaders(realm.name) or board.is_welcome(realm.name, victim):
        return None
    general = Leader(nation=realm.name, name="Warlord", location=victim, role=Role.INCITED)
    board.world[Leader].add(general)
    board.station(general, army)
    board.station(realm, board.troops(realm) - army)
    conquest.invade(board, realm.name, victim, realm.name)
    return f"{realm.name} invades {victim}."


def _strangers(errand: Errand) -> list[Leader]:
    return [leader for leader in errand.board.leaders(at=errand.realm.name) if leader.nation != errand.nation]


def _answers_to(board: Board, leader: Leader, name: str) -> bool:
    """With or without a title, and with or without the "of Chay" that a search adds."""
    realm = board.realms[leader.nation]
    titles, endings = ("", *(f"{title} " for title in Category)), ("", f" of {realm.name}", f" of {realm.id}")
    return fold(name) in (fold(f"{title}{leader.name}{ending}") for title in titles for ending in endings)


def _assassinate(errand: Errand) -> str | None:
    place = errand.realm.name
    marks = (leader for leader in _strangers(errand) if _answers_to(errand.board, leader, errand.order.against))
    if not (victim := next(marks, None)):
        return None
    leaders.kill(errand.board, victim, f"has been assassinated in {place}")
    errand.board.publish(
        Headline.MURDER.format(nation=place), Sentence.MURDERED.format(leader=victim.name, nation=place)
    )
    return f"{victim.name} is dead."


def _find_leaders(errand: Errand) -> str:
    """Any foreign militia shows a commander, as an NPN's has one: the lack would give away a player or a tie."""
    realm = errand.realm
    found = [f"{leader.name} of {leader.nation}" for leader in _strangers(errand)]
    has_militia = bool(realm.troops) and errand.board.keeper(realm.name) != errand.nation
    militia = " Its militia has a commander, who has no name to give an assassin." * has_militia
    return f"In {realm.name} you find {listed(found) or 'no named leader of another nation'}.{militia}"


def _find_treasury(errand: Errand) -> str:
    return f"{errand.realm.name} has {errand.realm.money} MU."


def _find_forces(errand: Errand) -> str:
    board, place = errand.board, errand.realm.name
    present = sorted({*armies_in(board, place), *armies_in(board, place, at_sea=True), place})
    forces = {n: board.troops(*board.leaders(n, place), *[errand.realm] * (n == place)) for n in present}
    found = "; ".join(f"{nation} has {written(troops)}" for nation, troops in forces.items() if troops)
    return f"In {place}: {found or 'no forces'}."


def _find_ties(errand: Errand) -> str:
    realm = errand.realm
    ties = [
        f"{r.name} ({r.status}) is tied to {r.patron}"
        for r in errand.board.realms
        if r.patron and realm.name in (r.name, r.patron)
    ]
    return f"{listed(ties)}." if ties else f"{realm.name} has no ties."


def _ask(errand: Errand) -> str:
    question = f'"{errand.order}" has succeeded in {errand.realm.name}. What comes of it?'
    return errand.board.turn.ask(Question(errand.nation, question)) or "The GM has ruled on it."


_EFFECTS: dict[Aim, Callable[[Errand], str | None]] = {
    Aim.TRADE: partial(_bind, Status.PARTNER),
    Aim.ALLIANCE: partial(_bind, Status.ALLY),
    Aim.BREAK: _break_tie,
    Aim.INVASION: _incite,
    Aim.ASSASSINATION: _assassinate,
    Aim.LEADERS: _find_leaders,
    Aim.TREASURY: _find_treasury,
    Aim.FORCES: _find_forces,
    Aim.TIES: _find_ties,
    Aim.RULING: _ask,
}
"""Each says what came of the order, or None if it could not have worked."""


def open_markets(board: LiveBoard, nation: str) -> None:
    """The merchant nation's free tries on its first Budget Day."""
    row, envoys = row_with(board, Aim.TRADE), board.leaders(nation)
    if row is None or not envoys:
        return
    envoy = max(envoys, key=lambda leader: (mod := board.modifier(leader, Category.AMBASSADOR)).plus * 2 + mod.sides)
    partners = []
    for realm in board.realms:
        if realm.starred and realm.is_open and realm.name != nation:
            worked, _ = _attempt(board, envoy, row, f"{nation}: first trade with {realm.name}")
            if worked and not realm.players and not realm.patron:
                board.tie(realm, Status.PARTNER, nation)
                partners.append(realm.name)
    board.tell(f"{envoy.name} has toured the old markets. Your trading partners: {listed(partners) or 'none'}.", nation)
