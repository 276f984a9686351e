"""The sample at its start, and an application in the rulebook's form."""

from functools import cache

from sheetsgm.campaign import defaults
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import set_up
from sheetsgm.games import GAMES
from sheetsgm.schema.loading import load_dump

GAME = GAMES["hortencia"]
RULES = defaults.rules_of(GAME).value

APPLICATION = """\
[b]Nation Name:[/b] Saltmarsh Compact
[b]Colonizer or Native :[/b] Colonizer: Extra 50 Starting Resources, Two Ships
Capital City: Eelgate
Nation Flag:
Government: A council of ferrymen
Leader: Warden Oske, who has never been dry.
She wears eelskin.
List of Races: Humans and otterfolk
List of 3 Story Characters: Oske - the Warden
Name: unknown, a smuggler
Tam - a boy with a pole
Temperament: Sly
Religion: =The Tide
Preferred Region: Coast
End Goal: Own every crossing
Policy: we have the numbers: Twice the recruits, at a price
Strengths: Marsh Bred: Nothing slows them
Effects: ignore terrain
Toll Keepers: income +5
Leathery - Their hides turn blades
Weaknesses: Ague: They sicken in the dry
Distrusted: Nobody trades fairly with them
Starting Units: (Use the unit creation rules)
Name: Polemen
Type: Troop
Tier: 1
M: 1
HP: 1
Attacks: 1
Off: 0 (1)
Def: 0 (1)
Trait: Long Reach: They strike from the boat,
and are gone.

Name: Eel Guard
Type: Elite
Off: 1
Def: 2
Trait: Slippery: save 8
History: They left when the old marsh was drained.
"""


@cache
def _sample():
    tables = {model.tab: defaults.starting_rows(GAME, model.tab, sample=True) for model in GAME.all_tables}
    return set_up(GAME, 1, load_dump(GAME.all_tables, tables, RULES).world, RULES, Dice("")).world


def sample():
    return _sample().copy()
