"""Campaigns on land: who fights whom, land gained and regained, conquest and liberation."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations

from sheetsgm.kit import Illegal, Outcome, listed
from . import budget, relations, slaves, undead, war_news
from .battle import Army, Battle, Force, armies_in, result_for
from .live_board import Assault, LiveBoard
from .orders import Liberate, Sign
from .outcomes import Done, Refused
from .plain_news import Sentence
from .tables import Invasion, Leader, Pact, Realm, Role, Status
from .troops import Troops, written


def invade(board: LiveBoard, nation: str, place: str, origin: str | None) -> None:
    """The battle waits until all who mean to join in have had their orders."""
    board.assaults.setdefault(Assault(nation, place), origin)
    _enter(board, nation, place)


def _enter(board: LiveBoard, nation: str, place: str) -> None:
    if (place, nation) not in board.world[Invasion]:
        board.world[Invasion].add(Invasion(nation=place, invader=nation))


def _are_allies(board: LiveBoard, one: str, other: str, place: str) -> bool:
    return board.are_friends(one, other) or board.are_joint(one, other, place)


def _has_fought(board: LiveBoard, one: str, other: str, place: str) -> bool:
    return (place, frozenset((one, other))) in board.fought


def fight_due(board: LiveBoard, to_come: Collection[Assault]) -> None:
    for assault in list(board.assaults):
        nation, place = assault
        awaited = any(a.place == place and _are_allies(board, nation, a.nation, place) for a in to_come)
        if assault in board.assaults and not awaited:
            _campaign(board, nation, place)


def _invaders(board: LiveBoard, place: str) -> list[Army]:
    """Brings Invasions up to date: one who leaves, or makes a mutual treaty with its foe, gives up its share."""
    armies = armies_in(board, place)
    for row in board.invasions(place):
        if row.invader not in armies or board.are_friends(row.invader, board.keeper(place)):
            board.world[Invasion].remove(row.key)
            _tell_of_lapse(board, row, has_army=row.invader in armies)
    for nation in armies:
        if not board.is_welcome(nation, place):
            _enter(board, nation, place)
    return [army for nation, army in armies.items() if (place, nation) in board.world[Invasion]]


def _tell_of_lapse(board: LiveBoard, row: Invasion, *, has_army: bool) -> None:
    place, keeper = row.nation, board.keeper(row.nation)
    why = "are no longer at war there" if has_army else "no longer have an army there"
    loss = f", and with it the {row.land}% that you held" * bool(row.land)
    board.tell(f"Your invasion of {place} is over{loss}: you {why}.", row.invader)
    if keeper != row.invader:
        gain = f", and the {row.land}% that it held is yours again" * bool(row.land)
        board.tell(f"{row.invader} is no longer invading {place}{gain}.", keeper)


def _defenders(board: LiveBoard, place: str, attackers: Iterable[str]) -> list[Army]:
    """The nation's own army always defends. So do its guests, unless they are friends of an attacker."""
    return [
        army
        for nation, army in armies_in(board, place).items()
        if nation == board.keeper(place)
        or (
            board.is_welcome(nation, place)
            and (place, nation) not in board.world[Invasion]
            and not any(board.are_friends(nation, attacker) for attacker in attackers)
        )
    ]


def _campaign(board: LiveBoard, nation: str, place: str) -> None:
    keeper = board.keeper(place)
    origins = {assault.nation: origin for assault, origin in board.assaults.items() if assault.place == place}
    allies = [army for army in _invaders(board, place) if _are_allies(board, nation, army.nation, place)]
    attackers = [army for army in allies if not _has_fought(board, army.nation, keeper, place)]
    eager = {army.nation for army in attackers if Assault(army.nation, place) in board.assaults}
    for name in (nation, *eager):
        board.assaults.pop(Assault(name, place), None)
    if attackers and (defenders := _defenders(board, place, [army.nation for army in attackers])):
        board.fought |= {(place, frozenset((army.nation, keeper))) for army in attackers}
        held = board.land_held(place)
        for idle in (army.nation for army in attackers if army.nation not in eager):
            board.tell(f"Your army in {place} must fight: an invader does every turn, even with no order.", idle)
        battle = _fight(Battle(board, place, attackers, defenders), origins)
        _shift_land(board, battle, eager)
        _invaders(board, place)
        war_news.publish(battle, held - board.land_held(place))
    elif eager:
        board.tell(f"No army defends {place}, so your attack brings no battle.", *eager)
    _settle(board, place)


def _fight(battle: Battle, origins: Mapping[str, str | None]) -> Battle:
    board, attackers = battle.board, [army for force in battle.attackers for army in force.armies]
    defenders = [army for force in battle.defenders for army in force.armies]
    board.fought |= {(battle.place, frozenset((a.nation, d.nation))) for a in attackers for d in defenders}
    for leader in (holder for army in attackers for holder in army.holders if isinstance(holder, Leader)):
        board.tire(leader)
        board.campaigned.add(leader.key)
    battle.fight(origins)
    return battle


def _shift_land(board: LiveBoard, battle: Battle, eager: Collection[str]) -> None:
    """A merged force shares what it takes, or gives back, by CF."""
    for force in battle.attackers:
        land = result_for(board, force.margin).land if force.margin else 0
        rows = [board.world[Invasion][battle.place, army.nation] for army in force.armies]
        before = [row.land for row in rows]
        if force.margin < 0:
            for row in sorted(rows, key=lambda row: -row.land):
                row.land, land = max(0, row.land - land), max(0, land - row.land)
        elif takers := [(row, army) for row, army in zip(rows, force.armies, strict=True) if army.nation in eager]:
            land = min(land, board.land_held(battle.place))
            weights = [max(1, board.cf(board.regiments(*army.holders))) for _, army in takers]
            shares = [land * weight // sum(weights) for weight in weights]
            shares[weights.index(max(weights))] += land - sum(shares)
            for (row, _), share in zip(takers, shares, strict=True):
                row.land += share
        taken = sum(row.land for row in rows) - sum(before)
        for row, held in zip(rows, before, strict=True):
            _tell_of_land(board, row, row.land - held, taken, force, is_eager=row.invader in eager)


def _tell_of_land(board: LiveBoard, row: Invasion, change: int, taken: int, force: Force, *, is_eager: bool) -> None:
    place, invader = row.nation, row.invader
    if change:
        # The Times gives a joint force's gains as one figure.
        deed = f"Of the {taken}% taken, your share by CF is" if force.armies[1:] else "That takes"
        worth = result_for(board, force.margin).land
        rest = f" The win was worth {worth}%, but only {taken}% was left to take." * (0 < taken < worth)
        deed = deed if change > 0 else "The defeat costs you"
        board.tell(f"{deed} {abs(change)}% of {place}, and you now hold {row.land}%.{rest}", invader)
        deed = f"{invader} takes {change}% of {place}" if change > 0 else f"You win back {-change}% of {place}"
        board.tell(
            f"{deed}, and {'' if change > 0 else f'{invader} '}now holds {row.land}%.{rest}", board.keeper(place)
        )
    elif force.margin > 0:
        why = "there is none left to take" if result_for(board, force.margin).land else "it was too narrow"
        why = why if is_eager else "that needs an order to attack, and none was carried out"
        board.tell(f"The win takes no land in {place}: {why}.", invader)


def skirmish(board: LiveBoard, nation: str, foe: str, place: str, *, is_clash: bool = False) -> bool:
    """Between two armies in a third nation, for no land. False if they do not meet."""
    armies = armies_in(board, place)
    if nation not in armies or foe not in armies or _has_fought(board, nation, foe, place):
        return False
    war_news.publish(_fight(Battle(board, place, [armies[nation]], [armies[foe]], is_clash=is_clash), {}))
    return True


def _has_fallen(board: LiveBoard, place: str, invaders: Sequence[Army]) -> bool:
    return not board.land_held(place) or not _defenders(board, place, [army.nation for army in invaders])


def _taken_by_others(board: LiveBoard, place: str, nation: str) -> str:
    """An invader is not told of the battles that others fight there."""
    holders = [row.invader for row in board.invasions(place) if row.land]
    others = [holder for holder in holders if holder != nation]
    share = "the rest" if nation in holders else "all"
    return f"{listed(others)} {'have' if others[1:] else 'has'} taken {share} of {place}. " * bool(others)


def _settle(board: LiveBoard, place: str) -> None:
    if not (invaders := _invaders(board, place)) or not _has_fallen(board, place, invaders):
        return
    realm = board.realms[place]
    if realm.troops and board.regiments(realm):
        scattered = f"With no land left to hold, the militia of {place} disperses: {written(board.regiments(realm))}."
        board.tell(scattered, board.keeper(place))
        for army in invaders:
            news = f"With no land left to hold, the rest of the militia of {place} disperses."
            board.tell(_taken_by_others(board, place, army.nation) + news, army.nation)
        board.station(realm, board.ships(realm))
    if len(invaders) == 1:
        _conquer(board, realm, invaders[0].nation)
    elif holding := [row for row in board.invasions(place) if row.land]:
        board.war_news(place, Sentence.DISPUTED, nation=place)
        why = f"{place} can resist no longer, but it has more than one invader and only one can conquer it"
        board.tell(f"{why}. The land that they had taken is yours again.", board.keeper(place))
        for row in holding:
            board.tell(f"{why}. Every share of its land lapses, your {row.land}% included.", row.invader)
            row.land = 0


def _conquer(board: LiveBoard, realm: Realm, victor: str) -> None:
    place, loser, was_conquered = realm.name, board.keeper(realm.name), realm.status is Status.CONQUERED
    board.world[Invasion].remove((place, victor))
    if realm.patron not in (None, victor):
        board.tell(f"{place} has fallen to {victor}, and is tied to you no longer.", realm.patron or "")
    if victor == place:
        _free(board, realm, victor)
        return
    board.tie(realm, Status.CONQUERED, victor)
    realm.taken_from, realm.troops = loser if was_conquered else None, ()
    if not was_conquered:
        spoils = max(0, realm.money)
        board.treasury(place).pay(spoils, f"taken by {victor}")
        board.earn(victor, spoils, f"treasury of {place}")
        _scatter(board, realm)
    for leader in board.leaders(loser):
        _disband_militia(board, leader, place)
    board.tell(f"{place} has fallen to {victor}.", place, victor)
    board.war_news(place, Sentence.FALLEN, nation=place, ruler=victor)


def _disband_militia(board: LiveBoard, leader: Leader, origin: str) -> None:
    troops = board.troops(leader)
    if militia := Troops({unit: n for unit, n in troops.items() if unit.is_militia and unit.origin == origin}):
        board.station(leader, troops - militia)
        board.tell(f"With {origin} lost, its militia under {leader.name} disbands: {written(militia)}.", leader.nation)
        undead.crumble(board, [leader])


def _scatter(board: LiveBoard, realm: Realm) -> None:
    """An NPN's leaders vanish. A player's who are at home flee, without their troops."""
    havens = [r.name for r in board.realms if r.is_open and not r.players and r.status is Status.INDEPENDENT]
    for leader in board.leaders(realm.name):
        _disband_militia(board, leader, realm.name)
        if not realm.players or (leader.role and leader.location == realm.name):
            board.world[Leader].remove(leader.key)
        elif leader.location == realm.name:
            lost = f", and {written(board.troops(leader))} are lost" * bool(leader.troops)
            leader.troops = ()
            leader.location = board.turn.dice.pick(board.turn.unique(f"{realm.name}: refuge"), havens or [realm.name])
            board.busy.add(leader.key)
            board.tell(f"{leader.name} flees to {leader.location}{lost}.", realm.name)


def _free(board: LiveBoard, realm: Realm, liberator: str) -> None:
    if realm.players or liberator == realm.name:
        board.tie(realm, Status.INDEPENDENT)
        if liberator != realm.name and board.regiments(*board.leaders(liberator, realm.name)):
            # Otherwise the liberator's army would be an invader by nightfall.
            relations.sign(board, realm.name, Sign(Pact.FRIENDSHIP, liberator))
    else:
        board.tie(realm, Status.LIBERATED, liberator)
    budget.regrow(board, realm, 100)
    board.tell(f"{realm.name} is free again, and its militia has returned.", realm.name)
    board.war_news(realm.name, Sentence.FREED, nation=realm.name)


def liberate(board: LiveBoard, nation: str, order: Liberate) -> Outcome:
    realm = board.realms[order.target]
    if not slaves.own_conquest(board, nation, realm.name):
        return Done.FORESEEN()
    if not realm.taken_from:
        raise Illegal(Refused.NEVER_FREED())
    if board.rehearsal:
        board.tie(realm, Status.LIBERATED, nation)  # as if it were an NPN, since that is a secret
    else:
        _free(board, realm, nation)
    return Done.LIBERATED(place=realm.name)


def send_home(board: LiveBoard, leader: Leader) -> None:
    """An NPN's army becomes its militia again."""
    realm = board.realms[leader.nation]
    board.station(realm, board.troops(realm, leader))
    board.world[Leader].remove(leader.key)


def end_turn(board: LiveBoard) -> None:
    """Enemies who share a nation and have not yet fought do so now."""
    for leader in board.leaders():
        if leader.role is Role.INCITED and not board.is_welcome(leader.nation, leader.location):
            invade(board, leader.nation, leader.location, leader.nation)
    fight_due(board, ())
    armies = [leader for leader in board.leaders() if board.has_regiments(leader)]
    places = {leader.location for leader in armies if leader.nation != board.keeper(leader.location)}
    for place in sorted(places | {row.nation for row in board.world[Invasion]}):
        for army in _invaders(board, place):
            _campaign(board, army.nation, place)
        _clear_rivals(board, place)
    for leader in board.leaders():
        row = board.world[Invasion].get((leader.location, leader.nation))
        if leader.role is Role.INCITED and not (row and row.land):
            send_home(board, leader)
            _invaders(board, leader.location)


def _clear_rivals(board: LiveBoard, place: str) -> None:
    invaders = _invaders(board, place)
    is_prize = bool(invaders) and _has_fallen(board, place, invaders)
    for one, other in combinations((nation for nation in armies_in(board, place) if nation != board.keeper(place)), 2):
        if not board.are_friends(one, other) and (is_prize or not board.are_joint(one, other, place)):
            skirmish(board, one, other, place, is_clash=True)
    _settle(board, place)
    if is_prize and len(rivals := [army.nation for army in _invaders(board, place)]) > 1:
        wait = f"{place} stays unconquered until only one of {listed(rivals)} has an army there."
        board.tell(f"{wait} A beaten army does not retreat: it stays until it marches off or is destroyed.", *rivals)
