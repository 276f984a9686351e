"""What mattered most in a night."""

from collections.abc import Iterator

from sheetsgm.kit import Recap, listed
from .events import Battle, Conquest, VampireFate, holder_of, lordship_for
from .figures import CATTLE
from .rules import Rules
from .tables import Lordship
from .victory import claims


def headlines(recap: Recap[Rules]) -> Iterator[str]:
    conquests = recap.of(Conquest)
    for nation in recap.fallen:
        takers = dict.fromkeys(conquest.nation for conquest in conquests if conquest.loser == nation)
        yield f"{nation} has fallen" + (f" to {listed(takers)}" if takers else "") + ", and is out of the game."
    if dead := [f"{fate.vampire} of {fate.nation}" for fate in recap.of(VampireFate) if fate.died]:
        yield f"The Second Death has come for {listed(dead)}."
    if CATTLE in recap.standings:
        yield from _fortunes(recap, conquests)
        yield from _greatest_battle(recap, conquests)
        yield from _nearest_victory(recap)


def _fortunes(recap: Recap[Rules], conquests: list[Conquest]) -> Iterator[str]:
    cattle = recap.standings[CATTLE]
    if len(risers := recap.risers(CATTLE)) > 1:
        yield f"{listed(risers)} rise the most, by {cattle[risers[0]].change} Cattle each."
    for nation in risers if len(risers) == 1 else ():
        taken = listed(lordship_for(nation, one.lordship) for one in conquests if one.nation == nation)
        deed = f"takes {taken}, and " * bool(taken)
        yield f"{nation} {deed}rises the most: from {cattle[nation].before} Cattle to {cattle[nation].after}."
    for nation in recap.losers(CATTLE):
        if lost := listed(lordship_for(nation, one.lordship) for one in conquests if one.loser == nation):
            yield f"{nation} loses {lost}, and sinks from {cattle[nation].before} Cattle to {cattle[nation].after}."


def _greatest_battle(recap: Recap[Rules], conquests: list[Conquest]) -> Iterator[str]:
    """By what was at stake and how hard it was fought. A rout is no great battle, whatever it wins."""

    def greatness(battle: Battle, attack: int, defense: int) -> int:
        output = recap.before[Lordship][battle.lordship].cattle
        stake = 2 * output if battle.holder else output  # one lord's gain is the other's loss
        return stake + min(attack, defense) - abs(attack - defense)

    fought = [(one, one.attack.total, one.defense.total) for one in recap.of(Battle) if one.attack and one.defense]
    close = [one for one in fought if 3 * min(one[1:]) >= 2 * max(one[1:])]
    if not close:
        return
    battle, attack, defense = max(close, key=lambda one: greatness(*one))
    holder, place = holder_of(battle.lordship, battle.holder), battle.lordship
    if battle.won:
        (taker,) = (conquest.nation for conquest in conquests if conquest.lordship == place)
        spoils = f", only to see {taker} take the lordship" * (taker != battle.attacker)
        course = f"beats {holder}, {attack} to {defense}{spoils}"
    elif attack == defense:
        course = f"ties with {holder} at {attack}, so the defense holds"
    else:
        course = f"is thrown back by {holder}, {defense} to {attack}"
    yield f"The greatest battle is for {place}: {battle.attacker} {course}."


def _nearest_victory(recap: Recap[Rules]) -> Iterator[str]:
    if recap.winner or not (leaders := recap.leaders(CATTLE)):
        return
    cattle = recap.standings[CATTLE][leaders[0]].after
    if leaders[1:]:
        yield f"{listed(leaders)} share the lead, with {cattle} Cattle each."
        return
    claim, first_chance = claims(recap.after, recap.rules)[leaders[0]], recap.rules.victory_turn
    wait = f", which nobody can before turn {first_chance}" * (recap.after.turn + 1 < first_chance)
    if claim.is_good:
        yield f"{leaders[0]} needs only to keep its lead, and wins at the start of turn {first_chance}."
    else:
        yield f"{leaders[0]} leads. To win{wait}, it needs {claim}."
