"""The map, the sample, the effects vocabulary, and orders as players word them."""

from functools import cache

import pytest

from sheetsgm.engine.dice import Dice
from sheetsgm.games.hortencia.charts import Agreed, ListedPolicy
from sheetsgm.games.hortencia.effects import Scope, When, Word, parse
from sheetsgm.games.hortencia.effects_in_words import shown
from sheetsgm.games.hortencia.events import Rolled
from sheetsgm.games.hortencia.hexes import Side, around, distance
from sheetsgm.games.hortencia.orders import Attack, Develop, Enlarge, Explore, Move, Recruit, Settle
from sheetsgm.games.hortencia.tables import Advancement, Design, Hex, Policy, Power, Project, Settlement, Token, Trait
from sheetsgm.games.hortencia.terrain import Gait, land_of
from sheetsgm.schema.problems import BadValue
from tests.games.hortencia import GAME, RULES, sample
from tests.test_contract import bots_play


@pytest.mark.parametrize("point", [(4, 4), (4, 5)])
def test_each_side_of_a_hex_leads_one_step_and_back(point):
    for side, neighbor in around(point).items():
        assert (distance(point, neighbor), list(around(neighbor).values())[list(Side).index(side) - 3]) == (1, point)
    assert distance(point, (point[0] + 3, point[1] + 2)) == 4


def test_the_map_has_300_hexes_and_one_continent():
    world = sample()
    assert len(world[Hex]) >= 300
    walk = land_of(world, RULES.difficult_cost).costs_to("C8", Gait.MARCH)
    assert all(town.hex in walk for town in world[Settlement])
    regions = GAME.atlas(world, RULES, None).regions
    assert len(regions) == len(world[Hex])
    assert {region.terrain for region in regions if region.ground == "waste"} == {"blighted"}


def test_the_sample_uses_every_effect():
    world = sample()
    texts = [row.effects for row in (*world[Trait], *world[Agreed])]
    texts += [text for row in (*world[Policy], *world[ListedPolicy]) for text in (row.benefit, row.drawback)]
    effects = [effect for text in texts for effect in parse(text)]
    effects += [effect for design in world[Design] if design.nation for effect in parse(design.effects, on_unit=True)]
    assert {effect.word for effect in effects} == set(Word)
    assert {effect.scope for effect in effects} == set(Scope)
    assert {effect.when for effect in effects} == {*When, None}
    assert any(effect.always for effect in effects)
    assert all(shown(effect.text, on_unit=True) for effect in effects)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("ENEMY Troop: −1/0 IF Attacking", {"scope": "enemy", "amount": -1, "when": "attacking"}),
        ("Poison(4+).", {"word": "poison", "amount": 4}),
        ("always armor piercing", {"word": "armour piercing", "always": True}),
        ("army: always first", {"scope": "army", "always": True}),
        ("token Blood Debt -2", {"subject": "Blood Debt", "amount": -2}),
        ("gm “If it rains: mud; if not, dust”", {"subject": "If it rains: mud; if not, dust", "when": None}),
        ("income trade × 0.5", {"word": "income trade", "factor": 0.5}),
    ],
)
def test_effects_are_read_in_any_style(text, fields):
    (effect,) = parse(text, on_unit=True)
    assert {name: getattr(effect, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("terrer", 'Did you mean "terror"?'),
        ("cost recuit x2", 'Did you mean "cost recruit"?'),
        ("income trad +5", 'Did you mean "income trade"?'),
        ("income 5", 'Write it like "income +5"'),
        ("save 0", 'Write it like "save 8"'),
        ("rend 2", 'Write it like "rend"'),
        ("1", "after an apostrophe"),
        ("flying", 'write gm "your own words"'),
        ("enemi: -1/0", 'Did you mean "enemy"?'),
        ("+1/0 if atacking", 'Did you mean "attacking"?'),
        ("+1/0 if in forrest", 'Did you mean "forest"?'),
        ("+1/0 if vs elit", 'Did you mean "elite"?'),
        ("enemy: income -5", "cannot be put on an enemy"),
        ("income +5 if in forest", "only on a unit"),
    ],
)
def test_a_bad_effect_comes_with_its_cure(text, cure):
    with pytest.raises(BadValue) as error:
        parse(text)
    assert cure in str(error.value)


@pytest.mark.parametrize(
    ("text", "on_unit", "words"),
    [
        ("troop: +1/0; -1/+2", False, "+1 Off for Troops; -1 Off and +2 Def for all units"),
        ("+1/0 IF with Old Hands", True, "+1 Off beside Old Hands"),
        (
            "army hero: save 8 if vs monster",
            True,
            "a save that stops a hit on 8+ for friendly Heroes on its hex against Monsters",
        ),
        ("enemy characters: last if defending", True, "last strike for enemy Characters when defending"),
        ("always poison 5 if in forest", True, "Poison (hits on 5+ whatever the Def) on forest hexes, always"),
        (
            "elite: cost recruit x1.25; cost build -20",
            False,
            "recruits cost 25% more for Elites; building costs 20 less",
        ),
        ("income trade x0.5; population x2", False, "50% less from each trade route; 100% more population"),
    ],
)
def test_players_read_effects_in_plain_words(text, on_unit, words):
    assert shown(text, on_unit=on_unit) == words


@cache
def book():
    world, nation = sample(), "Greywater Company"
    world[Advancement].add(Advancement(nation=nation, name="Deep Mining"))
    world[Project].add(Project(nation=nation, name="Newtown", kind="settlement", left=1, hex="E8"))
    world[Token].add(Token(nation=nation, name="Mana"))
    return GAME.phrasebook(world, RULES, nation)


def readings(text):
    return book().read([text])[0].readings


@pytest.mark.parametrize(
    ("text", "wordings"),
    [
        ("move 2 musketeers and an old hand from c8 to d8", ["Move 2 Musketeers and 1 Old Hands from C8 to D8"]),
        ("My army at First Landing marches to D8, then E8", ["Move army from C8 via D8 to E8"]),
        ("-Movement: 2 Snarers from C8 to D8", ["Move 2 Snarers from C8 to D8"]),
        ("Free action: Move all units C8 -> D8", ["Move army from C8 to D8"]),
        ("Send all tier 2 Snarers to E8 via D8", ["Move tier 2 Snarers via D8 to E8"]),
        ("Move to E8 by forced march (stop if attacked)", ["Force march army to E8, halt if attacked"]),
        ("Force-march the stack from C8 to B9 by sea", ["Force march army from C8 to B9 by sea"]),
        ("2 ships sail to B10", ["Sail 2 Ship to B10"]),
        ("Move army to D8 and attack", ["Move army to D8", "Attack D8"]),
        ("Move army to D8 and explore it", ["Move army to D8", "Explore here"]),
        ("Move to Heartroot, then raze it", ["Move army to H4", "Attack here, then raze"]),
        ("We attack Ashmark in I12 and raid it!", ["Attack Ashmark at I12, then raid"]),
        ("Lay siege to Cinderfall", ["Besiege I12"]),
        ("Attack D8 from C8", ["Move army from C8 to D8", "Attack D8"]),
        ("Raid D8 with 2 snarers and an old hand", ["Attack D8 with 2 Snarers and 1 Old Hands, then raid"]),
        ("Besiege Cinderfall with tier 2 Snarers", ["Besiege I12 with tier 2 Snarers"]),
        ("Scout D8 with a snarer (no events)", ["Explore D8 with 1 Snarers, avoiding events"]),
        ("Dismiss two musketeers in the capital", ["Disband 2 Musketeers at C8"]),
        ("Abandon work on Newtown", ['Abandon "Newtown"']),
        ("Exploration: D8", ["Explore D8"]),
        ("Action 1: Recruit 3x Musketeers in the capital (45 resources)", ["Recruit 3 Musketeers at C8"]),
        ("Train three snarers and two old hands", ["Recruit 3 Snarers", "Recruit 2 Old Hands"]),
        ("Build a ship at C8", ["Recruit 1 Ship at C8"]),
        ("Hire two sellswords into D8", ["Hire 2 Sellswords at D8"]),
        ("Found a military settlement named Fort Grey on D8", ['Build Military settlement "Fort Grey" at D8']),
        (
            "Build a settlement at D8 called Hope with 2 actions",
            ['Build Standard settlement "Hope" at D8 using 2 actions'],
        ),
        ("Build Hope, a farming village at D8", ['Build Farming settlement "Hope" at D8']),
        ("Building: Build the Grand Armoury", ['Build building "Grand Armoury"']),
        ("Build a wonder: The Grey Tower", ['Build wonder "Grey Tower"']),
        ("Continue building Newtown", ['Continue "Newtown"']),
        ("Upgrade our capital to level 2", ["Upgrade settlement at C8 to level 2"]),
        ("Upgrade deep mining", ['Upgrade advancement "Deep Mining"']),
        ("Research Deep Mining level 2", ['Upgrade advancement "Deep Mining" to level 2']),
        ("Advancement: Crop Rotation - 20 Resources", ['Research "Crop Rotation"']),
        ("Advancement: Bread and Salt", ['Research "Bread and Salt"']),
        ("Research Deep Minting", ['Research "Deep Minting"']),
        ("Promote the Snarers in C8 to tier 2", ["Upgrade Snarers at C8 to tier 2"]),
        ("Replace We have the Numbers with Free Bread", ['Change policy "We have the Numbers" to "Free Bread"']),
        ("Repeal isolationism", ['Cancel policy "Isolationism"']),
        ("Policy: adopt Isolationism", ['Add policy "Isolationism"']),
        ("Diplomacy: Ashmark", ["Open talks with Ashmark"]),
        ("Accept the trade deal from Karrow Deep", ["Open trade route with Karrow Deep"]),
        ("Break our alliance with Ashmark", ["End alliance with Ashmark"]),
        ("Pay Ashmark 20 resources", ["Give 20 resources to Ashmark"]),
        ("Spend 2 mana to calm the sea", ["Spend 2 Mana: to calm the sea"]),
        ("Stop supporting Ashmark", ["Stop supporting Ashmark"]),
        ("Casualties: snarers, then troops", ["Casualties: Snarers, Troop"]),
        ("Retreat at 50% losses towards First Landing", ["Withdraw at 50% to C8"]),
        ("Never retreat", ["Never withdraw"]),
        ("Sally out if besieged", ["Sally when besieged"]),
        ("Free Action: Move my Musketeers north-east to C7", ["Move Musketeers to C7"]),
        ("-Movement: 2 Musketeers march from C8 to D8", ["Move 2 Musketeers from C8 to D8"]),
        ("Load 3 Musketeers onto the ships and sail to B9", ["Sail 3 Musketeers to B9"]),
        ("Train three more musketeers at the capital", ["Recruit 3 Musketeers at C8"]),
        ("Hire two Sellswords into the army at C8", ["Hire 2 Sellswords at C8"]),
        ("Assault Cinderfall and raze it to the ground", ["Attack I12, then raze"]),
        ("We besiege Cinderfall and will raid it when it falls", ["Besiege I12, then raid"]),
        ("Scout D8 (no events)", ["Explore D8, avoiding events"]),
        ("Found a town named Hope on D8 (1/3)", ['Build Standard settlement "Hope" at D8 using 1 action']),
        ("Build a town at D8 called Hope, 2 actions", ['Build Standard settlement "Hope" at D8 using 2 actions']),
        ("Upgrade capital (2 actions, -60 resources)", ["Upgrade settlement at C8 using 2 actions"]),
        ("Research Crop Rotation (1 action)", ['Research "Crop Rotation" using 1 action']),
        ("Continue Newtown (3/3)", ['Continue "Newtown"']),
        ("Send 30 resources to Karrow Deep as tribute", ["Give 30 resources to Karrow Deep"]),
        ("Retreat if we lose half our troops", ["Withdraw at 50%"]),
        ("Snarers take casualties first", ["Casualties: Snarers"]),
    ],
)
def test_orders_read_and_their_wordings_read_back(text, wordings):
    orders = [reading.order or reading.unclear for reading in readings(text)]
    assert [str(order) for order in orders] == wordings
    assert [reading.order for reading in readings("\n".join(wordings))] == orders


@pytest.mark.parametrize(
    "text",
    [
        "Do not attack Cinderfall",
        "Attack Cinderfall if it is empty",
        "Move 2 Musketeers to Z99",
        'Research "#N/A"',
        'Build settlement "#REF!" at D8',
        "Recruit 3 Dart Runners",
        "Next turn we will build a settlement at D8",
        '"Attack!" cried the captain, and the Musketeers cheered.',
        '"Hold!"',
        '"Attack them!"',
        "Study the stars, my child.",
        "We will discover what lies beyond.",
        "The Musketeers marched to D8 last winter, and few came home.",
    ],
)
def test_doubt_and_story_are_not_taken_for_orders(text):
    assert [reading.order for reading in readings(text) if reading.order] == []


@pytest.mark.parametrize("text", ["-Exploration: the far hills", "Continue Newtown (2/3)", "Raid and raze Cinderfall"])
def test_an_order_that_is_meant_but_unclear_is_questioned(text):
    assert [bool(reading.unclear) for reading in readings(text)] == [True]


def test_a_balance_run_deals_each_nation_a_listed_policy():
    dealt = set()
    for seed in "ab":
        GAME.deal(world := sample(), RULES, Dice(seed))
        assert sorted(policy.nation for policy in world[Policy]) == sorted(power.name for power in world[Power])
        assert all(policy.name in world[ListedPolicy] for policy in world[Policy])
        own = [policy.name for policy in world[Policy] if policy.nation == "Ashmark"]
        assert GAME.choices(world, "Ashmark") == {"Policy": own, "Origin": ["Native"]}
        dealt.add(tuple(policy.name for policy in world[Policy]))
    assert len(dealt) == 2


@pytest.mark.slow
def test_bots_build_recruit_explore_and_fight_within_20_turns():
    turns = [round.played.turn for round in bots_play(GAME.id).rounds[:20]]
    done = {type(given.order) for turn in turns for given, result in turn.outcomes.items() if result.status == "done"}
    assert done >= {Settle, Enlarge, Develop, Recruit, Explore, Move, Attack}
    assert any(isinstance(event, Rolled) for turn in turns for _, event in turn.events)
