"""What the Varna Times is told of a battle."""

from .battle import Army, Battle
from .plain_news import LONGEST_NAME, Sentence, line
from .tables import Category, Leader


def publish(battle: Battle, land: int = 0) -> None:
    """Militia has its commanders too, so unless a house rule names them nothing shows which nations are played."""
    board, place = battle.board, battle.place
    category = Category.ADMIRAL if battle.at_sea else Category.GENERAL
    for army in (army for force in (*battle.attackers, *battle.defenders) for army in force.armies):
        if chief := max(_named(battle, army), key=lambda leader: board.mod(leader, category), default=None):
            blanks = {"side": army.name, "leader": chief.name[:LONGEST_NAME]}
            if line(Sentence.COMMANDED, **blanks) not in board.wars.get(place, ()):
                board.war_news(place, Sentence.COMMANDED, **blanks)
    _outcome(battle)
    if land:
        board.war_news(place, Sentence.OVERRUN if land > 0 else Sentence.WON_BACK, share=abs(land), nation=place)
    for army in battle.bereaved:
        dead = [leader for leader in _named(battle, army) if not board.is_alive(leader)]
        for leader in dead:
            board.war_news(place, Sentence.COMMANDER_DIES, side=army.name, leader=leader.name[:LONGEST_NAME])
        if not dead:
            board.war_news(place, Sentence.ADMIRAL_DIES if battle.at_sea else Sentence.GENERAL_DIES, side=army.name)


def _named(battle: Battle, army: Army) -> list[Leader]:
    """Those of its leaders whom the Times may name."""
    leaders = [holder for holder in army.holders if isinstance(holder, Leader) and not holder.role]
    return leaders if battle.board.rules.names_commanders else []


def _outcome(battle: Battle) -> None:
    board, place, margin = battle.board, battle.place, battle.margin
    one, other = battle.names(battle.attackers), battle.names(battle.defenders)
    if battle.is_clash and margin:
        victor, loser = (one, other) if margin > 0 else (other, one)
        board.war_news(place, Sentence.RIVAL_WON, victor=victor, loser=loser)
    elif battle.is_clash:
        board.war_news(place, Sentence.RIVALS_DRAWN, side=one, rival=other)
    elif battle.at_sea:
        board.war_news(place, Sentence.WON_AT_SEA if margin > 0 else Sentence.LOST_AT_SEA, attacker=one, defender=other)
    else:
        outcome = Sentence.WON if margin > 0 else Sentence.LOST if margin else Sentence.DRAWN
        board.war_news(place, outcome, attacker=one, defender=other)
