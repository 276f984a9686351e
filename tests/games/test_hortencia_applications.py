"""Nation sheets, from a pasted post to a nation in play."""

from pathlib import Path

import pytest

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import set_up
from sheetsgm.games.hortencia.tables import Design, Policy, Power, Story, Trait
from sheetsgm.schema.problems import BadValue
from tests.games.hortencia import APPLICATION, GAME, RULES, sample
from tests.support.gm import Gm

NAME = "Saltmarsh Compact"


def test_a_sheet_fills_the_tabs():
    world = sample()
    assert GAME.enrol(world, RULES, "Otter", APPLICATION) == NAME
    power, story = world[Power][NAME], world[Story][NAME]
    assert (power.players, power.approved, power.capital) == (("Otter",), False, "Eelgate")
    assert (power.origin, power.bonuses) == ("Colonizer", ("extra resources", "ships"))
    assert story.leader == "Warden Oske, who has never been dry.\nShe wears eelskin."
    assert len(story.characters.splitlines()) == 3
    assert {trait.name: (trait.kind, trait.effects) for trait in world[Trait] if trait.nation == NAME} == {
        "Marsh Bred": ("strength", "ignore terrain"),
        "Toll Keepers": ("strength", "income +5"),
        "Leathery": ("strength", ""),
        "Ague": ("weakness", ""),
        "Distrusted": ("weakness", ""),
    }
    assert (NAME, "We have the Numbers") in world[Policy]
    troop, elite = world[Design]["Polemen"], world[Design]["Eel Guard"]
    assert (troop.offence, troop.effects, troop.trait.endswith("and are gone.")) == (0, "", True)
    assert (elite.kind, elite.move, elite.defence, elite.effects) == ("Elite", None, 2, "save 8")


def test_an_approved_nation_is_set_up_and_its_sheet_tells_its_story():
    GAME.enrol(world := sample(), RULES, "Otter", APPLICATION)
    world[Power][NAME].approved = True
    world = set_up(GAME, 1, world, RULES, Dice("")).world
    rows = [tuple(row) for block in GAME.view(world, RULES, NAME) for row in block.rows]
    assert ("Resources", str(60 + 50)) in rows and ("End goal", "Own every crossing") in rows


def test_the_manuals_example_is_accepted():
    page = (Path(__file__).parents[2] / "docs" / "games" / "hortencia.md").read_text("utf-8")
    assert GAME.enrol(sample(), RULES, "Otter", page.split("```")[1]) == NAME


def test_orders_are_no_application():
    assert GAME.enrol(sample(), RULES, "Otter", "Policy: adopt Isolationism\nMove army to D8") is None


@pytest.mark.parametrize(
    ("right", "wrong", "reasons"),
    [
        ("Saltmarsh Compact", "ashmark", ["already a nation called Ashmark"]),
        ("Saltmarsh Compact", "", ["Nation Name is missing"]),
        ("Eelgate", "Heartroot", ["which is taken"]),
        ("Eelgate", "#N/A", ["starts with a letter"]),
        ("Distrusted: Nobody trades fairly with them", "...", ["1 weakness"]),
        ("Colonizer: Extra", "Native: Extra", ["A Native picks 2 of"]),
        ("Two Ships", "Two Ships, a Mercenary Hut", ["A Colonizer picks 2 of"]),
        ("Temperament: Sly\n", "", ["lacks Temperament"]),
        ("Toll Keepers: income +5\n", "", ["2 strengths, and should have 3"]),
        ("Distrusted", "Ague", ["given twice", "1 weakness, and should have 2"]),
        ("ignore terrain", "ignore terain", ['Did you mean "ignore terrain"?']),
        ("Polemen", "Musketeers", ["which is taken"]),
        ("Polemen", "Eel Guard", ["which is taken"]),
        ("Type: Elite", "Type: Legendary", ["0 Elite designs", "Eel Guard is Legendary"]),
        ("Type: Troop", "Type: Wizard", ["Write Troop or Elite"]),
        ("Tier: 1", "Tier: 2", ["starting units are tier 1"]),
        ("HP: 1", "HP: lots", ['The HP of Polemen is "lots"']),
        ("Trait: Slippery: save 8", "", ["Eel Guard has no trait"]),
        ("save 8", "enemy: -1/-1", ["for Leaders and Heroes only"]),
        ("Sly", "Sly " * 9000, ["longer than 30,000"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_sheet_gets_every_reason_and_changes_nothing(right, wrong, reasons):
    before = (world := sample()).tables
    with pytest.raises(BadValue) as error:
        GAME.enrol(world, RULES, "Otter", APPLICATION.replace(right, wrong))
    given = str(error.value).splitlines()
    assert len(given) == len(reasons) and all(part in line for part, line in zip(reasons, given, strict=True))
    assert world.tables is before and len(world[Power]) == 5


def test_import_adds_the_nation_once_and_takes_its_orders_when_approved(tmp_path):
    gm = Gm.start(tmp_path, game="hortencia")
    path, post = tmp_path / "game.xlsx", f"--- Otter ---\n{APPLICATION}"
    empty = path.read_bytes()
    said = gm.paste(post.replace("Tier: 1", "Tier: 2").replace("Eelgate", ""), status=1).said
    assert "Capital City is missing" in said and "tier 1" in said and path.read_bytes() == empty

    assert f"Added {NAME}" in gm.paste(post).said
    assert gm.value("Nation sheets", NAME, "Religion") == "=The Tide"
    gm.edit("Nations", NAME, "Approved", "yes")
    said = gm.paste(f"{post}\n--- Otter, 2027-01-02 10:00 ---\nRecruit 2 Polemen").said
    assert "in the tabs already" in said and f"Queued orders from {NAME}" in said
