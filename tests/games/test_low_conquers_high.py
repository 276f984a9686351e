"""Low Conquers High: orders as players write them, the charts, the map, and three years of bots."""

import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from sheetsgm.engine.atlas import Way
from sheetsgm.games.low_conquers_high import GAME, odds
from sheetsgm.games.low_conquers_high.board import Board
from sheetsgm.games.low_conquers_high.orders import AttackWith, Take
from sheetsgm.games.low_conquers_high.tables import Tactic
from sheetsgm.mechanics.borders import distances
from tests.test_contract import playthrough

ROOT = Path(__file__).parents[2]
TAKES = "as a vassal, or else exile"

# Model-labelled. Heron's Adaru, Sefa and Tembe stand in Korva, with 22 points and no men.
READINGS = {
    "recruit 5k troops at korva": "Raise 5,000 men in Korva",
    "Korva: raise 3000": "Raise 3,000 men in Korva",
    "Raise 3000 in Korva and 2000 in Tessel": "Raise 3,000 men in Korva; Raise 2,000 men in Tessel",
    "Raise the rest in Korva\nBuild a castle in Marrow": "Raise 7,000 men in Korva; Build a castle in Marrow",
    "Tembe raises an army of 4,000 men": "Raise 4,000 men in Korva; Tembe collects 4,000 men in Korva",
    "Upgrade the castle in Korva to a fortress": "Build a fortress in Korva",
    "repair the castle at Korva": "Restore the fort in Korva",
    "Give up the castle in Korva": "Abandon the fort in Korva",
    "We throw a great feast!": "Pay for a feast",
    "Send a gift": "Pay for a gift to the court",
    "Give Otter 3 rice": "Pay 3 points to Otter",
    "Upkeep priority: Marrow, Korva": "Pay upkeep first in Marrow, Korva",
    "Accept the alliance with Otter": "Ally with Otter",
    "Give our word of honor to Otter": "Ally with Otter by word of honour",
    "Sign a treaty with Otter, sending Sefa as a hostage": "Ally with Otter by treaty with hostages, giving Sefa",
    "End our alliance with Otter": "Break with Otter",
    "Refuse Otter passage": "Deny passage to Otter",
    "Free the hostage Nia": "Release Nia",
    "If conquered, we submit": "Accept vassalage",
    "Do not relay smoke signals": "Stop relaying smoke signals",
    "Move Tembe from Korva to Oxlip through Hethe": "Tembe marches to Oxlip via Hethe",
    "Tembe -> Marrow -> Lorn": "Tembe marches to Lorn via Marrow",
    "Have the general march to Marrow, then on to Lorn (forced march)": "Tembe force-marches to Lorn via Marrow",
    "Tembe's army will go to Hethee": "Tembe marches to Hethe",
    "Tembe marches with 2,000 men to Hethe": "Tembe collects 2,000 men; Tembe marches to Hethe",
    "Tembe marches to Hethe, then takes it": f"Tembe marches to Hethe; Tembe takes the province {TAKES}",
    "Tembe marches to Lorn, extorting Marrow on the way": "Tembe marches to Lorn; Tembe extorts Marrow",
    "Sefa:\n- pick up the garrison\n- rest": "Sefa collects all men; Sefa rests",
    "[b]Sefa[/b]\nLoot Korva\n\nTembe (General):\nRest": "Sefa loots Korva; Tembe rests",
    "Sefa joins forces with Tembe": "Sefa joins Tembe",
    "Sefa splits off": "Sefa leaves the army",
    "Tembe leaves a detachment of 1000 men in Hethe": "Tembe leaves 1,000 men in Hethe",
    "Tembe invades Hethe using a surprise attack": (
        f"Tembe takes Hethe {TAKES}; Tembe seeks battle; Tembe attacks with Surprise Assault"
    ),
    "Tembe attacks Marrow": "Tembe marches to Marrow; Tembe seeks battle",
    "Tembe conquers Hethe and exiles its ruler": "Tembe takes Hethe by exile",
    "Tembe annexes Hethe": "Tembe takes Hethe by exile",
    "Tembe demands tribute from Hethe": "Tembe takes tribute from Hethe",
    "Tembe takes Hethe as a vassal, if they refuse take tribute": "Tembe takes Hethe as a vassal, or else tribute",
    "Tembe fights only at 3:2 or better": "Tembe seeks battle at 3-2",
    "Sefa avoids all battles from now on": "Sefa always avoids battle",
    "Tembe uses Subterfuge": "Tembe attacks with Subterfuge; Tembe defends with Subterfuge",
    "Tembe: attack with outflank, defend with fortify in field defences": (
        "Tembe attacks with Outflank; Tembe defends with Fortify"
    ),
    "If attacked, Tembe defends with Fortify": "Tembe defends with Fortify",
    "Tembe always attacks with a random tactic": "Tembe always attacks with any tactic",
    "Tembe retreats to Marrow or Tessel": "Tembe retreats to Marrow, Tessel",
    "If beaten, Tembe retreats to Marrow": "Tembe retreats to Marrow",
    "Tembe always retreats home": "Tembe always retreats towards home",
    "Tembe takes passes quickly": "Tembe crosses passes fast",
    "Message to Otter: If you come, bring rice. Or don't!": (
        'Adaru sends a message to Oduya: "If you come, bring rice. Or don\'t!"'
    ),
    "Sefa tells Tembe “march to Hethe”": 'Sefa sends a message to Tembe: "march to Hethe"',
    "Tembe sends a smoke signal to Adaru: Victory": 'Tembe signals Adaru: "Victory"',
    "Heron, Early Spring, Year 1\nTembe marches on Hethe": "Tembe marches to Hethe",
    "Tembe marches north to Hethe\nAdaru's orders:\nRest": "Tembe marches to Hethe; Adaru rests",
    "Tembe and Sefa march to Hethe": "Sefa marches to Hethe; Tembe marches to Hethe",
    "Tembe leads 5000 men to Hethe": "Tembe collects 5,000 men; Tembe marches to Hethe",
    "Spend 8 rice to raise 8000 men in Korva": "Raise 8,000 men in Korva",
    "Send Tembe to conquer Hethe": f"Tembe takes Hethe {TAKES}",
    "Attack Hethe with Tembe": f"Tembe takes Hethe {TAKES}; Tembe seeks battle",
    "Tembe defends Korva with Fortify": "Tembe holds; Tembe seeks battle; Tembe defends with Fortify",
    "Adaru stays home and Sefa goes with Tembe": "Adaru holds; Sefa joins Tembe",
    "Adaru to Oduya: Meet me in Sedge": 'Adaru sends a message to Oduya: "Meet me in Sedge"',
    "muster 5.000 soldiers in Tessel": "Raise 5,000 men in Tessel",
    "Spend 6 rice on troops in Korva": "Raise 6,000 men in Korva",
    "Start building a castle at Marrow": "Build a castle in Marrow",
    "Send a gift to the King of Kings": "Pay for a gift to the court",
    "Tembe: Korva -> Marrow -> Lorn": "Tembe marches to Lorn via Marrow",
    "Tembe rests his men": "Tembe rests",
    "Tembe only fights if he has 2:1 odds or better": "Tembe seeks battle at 2-1",
    "Tembe should not engage": "Tembe avoids battle",
    "If attacked, Tembe uses Fortify": "Tembe defends with Fortify",
    "Let Otter pass through our lands": "Grant passage to Otter",
    "We will never submit": "Refuse vassalage",
    "Tembe always avoids battle and retreats to Korva": "Tembe always avoids battle; Tembe always retreats to Korva",
    'Tembe:\nSend a message to Otter: "Hail"\nRest': 'Tembe sends a message to Oduya: "Hail"; Tembe rests',
    "Every turn: Tembe marches to Bancaster": "Every turn: Tembe marches to Bancaster",
    "Tembe looked out over Hethe, where his father had died.\nPass": "Pass",
}


@cache
def opening():
    inputs = playthrough(GAME.id)[0][0]
    return Board(inputs.world, inputs.rules)


def read(text):
    board = opening()
    return GAME.phrasebook(board.world, board.rules, "Heron").read([text])[0].readings


@pytest.mark.parametrize(("text", "standard"), READINGS.items())
def test_an_order_is_read_and_its_standard_wording_reads_back(text, standard):
    readings = read(text)
    assert "; ".join(str(reading.order or reading.unclear) for reading in readings) == standard
    assert all([again.order for again in read(str(reading.order))] == [reading.order] for reading in readings)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("March to Hethe", "which character"),
        ("Tembe marches to Marrow\nSefa is restless tonight.\nLoot", "which character"),
        ('Message to Otter: "Hail"\nRest', "which character"),
        ("Send a gift to Otter", "Write it like"),
        ("Tembe disbands", "does not say what to do"),
        ("Both seek battle", "NAME seeks battle"),
        ("Raise 5,000 men in Korva for 4 rice", "cost 5, not 4"),
        ("Raise 5,000 men", "which province"),
        ("Tembe marches from Tessel to Hethe", "Tembe is in Korva"),
        ("Tembe marches to Hethe or Marrow", 'With "or"'),
        ("Tembe does not march to Hethe", "the opposite"),
        ("Tembe seeks battle at 7-2", "Write it like"),
        ("Tembe takes Hethe by exile, or else tribute", "Only vassalage"),
        ("Tembe attacks with Elephants", "Write it like"),
    ],
)
def test_a_doubtful_order_is_questioned(text, why):
    assert why in read(text)[-1].unclear


def test_the_examples_in_the_opening_post_and_the_manual_are_orders():
    post = (ROOT / "templates" / GAME.id / "opening.j2").read_text("utf-8")
    manual = (ROOT / "docs" / "games" / f"{GAME.id}.md").read_text("utf-8")
    examples = re.findall(r"^(?:Tembe|Sefa|Adaru|Raise|Build|Pay|Ally) .*", post, re.M)
    examples += re.findall(r"`([A-Z][^`]*)`", manual[manual.index("| Raise |") : manual.index("- An order that names")])
    assert len(examples) > 40
    assert [text for text in examples if [bool(reading.order) for reading in read(text)] != [True]] == []


@pytest.mark.parametrize("text", ["If attacked, Tembe marches to Hethe", "Tembe goes on if he has 3,000 men left"])
def test_a_march_cannot_depend_on_a_condition(text):
    assert [reading.conditional for reading in read(text)] == [True]


def test_the_tactic_table_is_as_printed():
    printed = [
        [0, 0, -1, -3, 2, 1],
        [0, 0, -2, 3, 1, -1],
        [1, 2, 0, -1, 0, -2],
        [3, -3, 0, -1, -1, 0],
        [-2, -1, 0, 1, 0, 2],
        [-1, 1, 2, 0, -2, 0],
    ]
    assert [[odds.tactic_shift(opening(), attack, defence) for attack in Tactic] for defence in Tactic] == printed


def test_the_repaired_table_mirrors_itself():
    board = Board(opening().world, opening().rules.model_copy(update={"repair_subterfuge": True}))
    assert all(odds.tactic_shift(board, a, d) == -odds.tactic_shift(board, d, a) for a, d in product(Tactic, Tactic))


@pytest.mark.parametrize(
    ("attackers", "defenders", "expected"),
    [(1, 100, "1-6"), (199, 1000, "1-6"), (200, 1000, "1-5"), (999, 1000, "2-3"), (1499, 1000, "1-1"), (99, 1, "6-1")],
)
def test_odds_round_for_the_defender(attackers, defenders, expected):
    assert odds.written(odds.step(attackers, defenders)) == expected


def test_the_map_is_whole_and_fair():
    board = opening()
    assert len(distances(board.ways, ["Bancaster"])) == len(board.lands) >= 30
    assert {way for ways in board.ways.values() for way in ways.values()} == set(Way) - {Way.MOUNTAINS}
    assert [team.points for team in board.teams] == [22] * 5


def test_in_three_years_bots_raise_march_fight_and_loot():
    years = [played for _, _, played in playthrough(GAME.id)[:24]]
    results = Counter(outcome.reason.name for played in years for outcome in played.turn.outcomes.values())
    assert all(results[name] for name in ("RAISED", "ARRIVED", "EXILED", "LOOTED"))
    assert any(str(event).startswith("Battle of") for played in years for _, event in played.turn.events)
    assert GAME.turn_name(years[-1].turn.world.turn, opening().rules) == "Early Spring, Year 4"


def test_a_bot_names_a_tactic_only_for_an_attack():
    for _, _, played in playthrough(GAME.id)[1:]:
        orders = [given.order for given in played.turn.orders]
        assert {o.who for o in orders if isinstance(o, AttackWith)} <= {o.who for o in orders if isinstance(o, Take)}


def test_the_public_map_marks_each_conquest_but_not_where_the_army_came_from():
    public = [event for _, _, played in playthrough(GAME.id) for who, event in played.turn.events if who.everyone]
    conquests = [event for event in public if event.section == "Conquests"]
    assert conquests
    assert [(arrow.origin, arrow.nation) for event in public for arrow in event.arrows] == [
        (None, event.concerns[0]) for event in conquests
    ]


def test_no_player_hears_of_odds_or_dice():
    for _, _, played in playthrough(GAME.id):
        heard = " ".join(str(event) for who, event in played.turn.events if who.everyone or who.nations)
        assert not any(word in heard for word in ("for tactics", "Scores", "1-1", "The choice is with"))
