"""Low Conquers High as players read it: headlines, fates, tactics and the order form. The map is the rule cases'."""

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.turn import Given
from sheetsgm.games.low_conquers_high import GAME
from sheetsgm.games.low_conquers_high import orders as o
from sheetsgm.games.low_conquers_high.tables import Tactic
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.order_forms import order_form
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import history
from sheetsgm.report.splitting import posts
from sheetsgm.report.wordings import Wordings
from sheetsgm.trials.case_files import parse
from sheetsgm.trials.cases import run
from tests.support.cases import casebook

BOOK = casebook(GAME)
ARMED = "Armies: {Ada: {Men: 5000}}"
AT_WAR = "Armies: {Ada: {Men: 5000}, Bo: {Men: 5000}}"
TAKES_YEW = "Red: [Ada takes Yew by exile: EXILED]"


def result(position="", orders="", more=""):
    (case,) = parse(f"- {{title: A turn, position: {{{position}}}, orders: {{{orders}}}, {more}}}")
    return run(BOOK, case)


def log(*case):
    return TurnLog.of(result(*case).played, "A game")


def update(turn, wordings=None):
    renderer = Renderer(templates_of(GAME), templates_of(GAME) / "none")
    text = posts(renderer.update(seen_by(turn, None), {}, wordings), PLAIN)[0]
    assert renderer.warnings == []
    return text


@pytest.mark.parametrize(
    ("case", "nation", "told"),
    [
        (
            (ARMED, TAKES_YEW),
            "Blue",
            "After the fall of Yew to Red, Bo is still there, on enemy land with no army, but not taken prisoner. "
            "The nearest friendly province is Zinc.",
        ),
        ((ARMED, TAKES_YEW), "Blue", "Yew fell because you had no army or fort left there to hold it."),
        (
            (ARMED + ', Works: {"Yew, castle": {Finished on turn: 5}}', TAKES_YEW),
            "Blue",
            "Your work on a castle in Yew has passed to Red.",
        ),
        (  # L43, L44: 1-1 and a score of 4 cost the loser 2,000 men and 1 Fatigue
            (AT_WAR + ", Characters: {Ben: {Nation: Blue, Location: Yew, Follows: Bo}}", TAKES_YEW),
            "Blue",
            "After the defeat in Yew, Bo and Ben are in Zinc, with 3,000 men and Fatigue 1.",
        ),
        (
            ("Armies: {Ada: {Men: 5000}, Bo: {Men: 1000}}", TAKES_YEW),
            "Blue",
            "After the defeat in Yew, Bo is in Zinc, with no army.",
        ),
        ((AT_WAR, TAKES_YEW, 'dice: {"Yew: card of Bo": 4}'), "Blue", "Bo died in the battle of Yew."),
        (
            (AT_WAR, TAKES_YEW, 'dice: {"Yew: card of Bo": 5}'),
            "Blue",
            "Bo was wounded in the battle of Yew, and cannot command before Late Summer, Year 1.",
        ),
        ((ARMED, "", "turn: 7"), "Red", "After the winter's disbanding, Ada is in Birch, with no army."),
        (
            ("Armies: {Ada: {Men: 5000, Men recovering: 1000}}", "", "turn: 6"),
            "Red",
            "Ada will not get back 1,000 men hurt in battle: winter is coming.",
        ),
        (
            ("Characters: {Gil: {Hostage of: Red, Location: Ash}}", "Red: [Release Gil: RELEASED]"),
            "Green",
            "After being set free, Gil is in Glen, with no army.",
        ),
    ],
)
def test_a_team_alone_is_told_what_became_of_its_own(case, nation, told):
    turn = log(*case)
    assert [line.name for line in turn.nations if told in history(turn, line.name)] == [nation]
    assert told not in turn.news


def test_a_hostage_is_placed_for_the_captor_and_his_men_for_his_own_team():
    offer = '"Ally with {} by treaty with hostages{}": SWORN'
    turn = log(ARMED, f"Red: [{offer.format('Blue', ', giving Ada')}], Blue: [{offer.format('Red', '')}]")
    assert "After coming to you as a hostage, Ada is in Zinc, with no army." in history(turn, "Blue")
    assert "Ada has left 5,000 men as a garrison in Birch, with no general to take them over." in history(turn, "Red")
    assert "Zinc" not in " ".join(history(turn, "Red"))
    assert "Birch" not in " ".join(history(turn, "Blue"))


def test_a_stormed_castle_leads_the_news():
    """Red has 11 + 4, and Blue 7 + 8. Yew yields half of 7 at first (L7)."""
    assert log("Armies: {Ada: {Men: 10000}}, Provinces: {Yew: {Fort: castle}}", TAKES_YEW).headlines == [
        "Red storms the castle of Yew, worth 7 a year, and takes it from Blue.",
        "Red rises the most, from 15 Income to 18; Blue sinks the most, from 15 Income to 8.",
        "Red takes the lead, with an Income of 18 to 8 for Blue.",
    ]


def test_a_downfall_comes_before_all_else():
    turn = log(ARMED, "Red: [Ada takes Glen by exile: EXILED]")
    assert turn.headlines[0] == "Green is driven into exile: Red has taken Glen, its last province."


def test_a_team_that_loses_its_only_province_and_takes_another_is_not_called_landless():
    position = "Armies: {Ada: {Men: 5000}, Gil: {Men: 4000}}, Characters: {Gil: {Location: Zinc}}"
    turn = log(position, "Red: [Ada takes Glen by exile: EXILED], Green: [Gil takes Zinc by exile: EXILED]")
    assert turn.news == ["Red has seized Glen from Green.", "Green has seized Zinc from Blue."]
    assert not any("last province" in event.text or "no land" in event.text for event in turn.events)


def test_a_battle_that_wins_no_land_is_no_headline():
    turn = log(AT_WAR, "Red: [Ada marches to Yew: ARRIVED]")
    assert any(text.startswith("Battle of Yew") for text in history(turn, "Red"))
    assert turn.headlines == ["No province has changed hands.", "Blue and Red share the lead, at an Income of 15."]


@pytest.mark.parametrize("number", range(1, 9))
def test_the_weather_is_not_last_years(number):
    turn, first = log("", "", f"turn: {number}"), Wordings(Dice("same"))
    this_year, next_year = update(turn, first), update(turn, Wordings(Dice("same"), first.used))
    weather = [post.split("\n\n")[2].splitlines()[0] for post in (this_year, next_year)]
    assert weather[0] != weather[1]


def test_a_conquest_that_an_older_version_recorded_is_still_told():
    turn = log(ARMED, TAKES_YEW)
    for event in turn.events:
        event.facts = {name: fact for name, fact in event.facts.items() if name in ("text", "nations", "attack")}
    assert "• Red has seized Yew from Blue." in update(turn)


def test_the_report_and_the_form_list_the_tactics():
    start = result(more="check only: yes")
    (block,) = (block for block in GAME.view(start.world, start.rules, "Red") if block.title == "Tactics")
    assert [row[0].split(":")[0] for row in block.rows[:6]] == list(Tactic)
    form = order_form(GAME, start.world, start.rules, "Red")
    assert all(f"// {tactic}: " in form for tactic in Tactic)


def examples(position, more=""):
    start = result(position, "", f"check only: yes, from config: [Expenditures], {more}")
    parts = GAME.order_form(start.world, start.rules, "Red")
    for part in parts:
        given = [Given("Red", example.order) for example in part.examples]
        for place, one in enumerate(given):
            tries = (GAME.review(start.world, start.rules, "Red", orders) for orders in ([one], given[: place + 1]))
            assert any(one not in review.refusals for review in tries), one.order
    return [example.order for part in parts for example in part.examples]


def test_every_kind_of_order_is_on_the_form_of_a_team_that_can_give_it():
    position = f"""{ARMED}, Provinces: {{Ash: {{Fort: castle}}, Birch: {{Fort: castle, Abandoned: yes}}}},
      Alliances: {{"Green, Red, sworn": {{}}}},
      Characters: {{Gil: {{Hostage of: Red}}, Sam: {{Nation: Red, Location: Birch, Follows: Ada}}}}"""
    kinds = {kind for kind in vars(o).values() if isinstance(kind, type) and issubclass(kind, o.Order)}
    assert {type(order) for order in examples(position)} == kinds - {o.Order, o.Personal, o.Deed, o.Doctrine}


@pytest.mark.parametrize(
    ("position", "closed"),
    [
        ("Nations: {Red: {Rice: 0}}", o.Raise | o.Build | o.Show | o.Pay | o.Take),
        ("Provinces: {Ash: {Owner: Blue}, Birch: {Owner: Blue}}", o.Raise | o.Build | o.UpkeepFirst),
        ("Characters: {Ada: {Dead: yes}, Rex: {Dead: yes}}", o.Personal),
        ("Characters: {Rex: null}, Armies: {Ada: {Men: 5000, Mutinous: yes}}", o.March | o.Deed),
        (ARMED + ", Characters: {Rex: null, Ada: {Wounded until turn: 2}}", o.March | o.Take),
    ],
)
def test_a_form_offers_nothing_that_is_closed(position, closed):
    orders = examples(position)
    assert orders
    assert [order for order in orders if isinstance(order, closed)] == []


@pytest.mark.parametrize(("place", "is_offered"), [("Birch", True), ("Zinc", False)])
def test_joining_is_offered_only_to_one_who_can_reach_the_general(place, is_offered):
    orders = examples(f"{ARMED}, Characters: {{Sam: {{Nation: Red, Experience: 1, Location: {place}}}}}")
    assert (o.Join("Sam", "Ada") in orders) is is_offered


def test_a_crowd_of_generals_keeps_the_form_short():
    crowd = ", ".join(f"Captain{n}: {{Nation: Red, Experience: 1, Location: Ash}}" for n in range(200))
    assert len(examples(f"Characters: {{{crowd}}}")) < 60


def test_one_point_and_one_man_are_singular():
    assert [str(o.Pay(1, "Blue")), str(o.Leave("Ada", None, 1))] == ["Pay 1 point to Blue", "Ada leaves 1 man"]


def sheet(position, more=""):
    start = result(position, "", f"check only: yes, {more}")
    rows = (row for block in GAME.view(start.world, start.rules, "Red") for row in block.rows)
    form = " ".join(order_form(GAME, start.world, start.rules, "Red").replace("//", "").split())
    return "\n".join(" | ".join(map(str, row)) for row in rows), form


def test_a_steward_kneels_where_the_ruler_is_in_exile_and_the_yield_stays_low():
    """L7: half of 7."""
    position = ARMED + ", Nations: {Red: {Extra prestige: 6}}, Provinces: {Yew: {Taken by force: yes}}"
    post = update(log(position, "Red: [Ada takes Yew: SUBMITTED]"))
    assert "steward" in post and "ruler" not in post
    assert "it still yields only 3." in post


def test_an_army_with_no_way_back_is_told_why_it_fought_and_where_every_man_went():
    """Birch is Blue's, so LH4 bars the way back. L43: a score of 4 costs the loser 2,000 men."""
    position = "Armies: {Ada: {Men: 5000}, Bo: {Men: 10000}}, Provinces: {Birch: {Owner: Blue}}"
    orders = "Red: [Ada takes Yew: ROUTED, Ada seeks battle at 2-3: NOTED, Ada defends with Fortify: NOTED]"
    dice = '{"Yew: contact roll of Red": 6, "Yew: contact roll of Blue": 1, "Yew: die 1 of Red": 1}'
    turn = log(position, orders, f"dice: {dice}")
    told, barred = history(turn, "Red"), "the only way out was back to Birch, which the enemy barred."
    assert f"Ada tried to avoid battle in Yew, as the odds were worse than you had ordered, but {barred}" in told
    assert 'Ada had to attack, and had no "attacks with" order, so chance picked the tactic.' in told
    (men,) = (one for line in turn.nations if line.name == "Red" for one in line.ledgers if one.figure == "Men")
    beaten, trapped = (int(part.split()[0]) for part in men.arithmetic.split(" - ")[1:])
    assert any(text.endswith(f"Red lost {beaten:,} men.") for text in told)
    assert f"The army of Ada was destroyed, with {trapped:,} men more lost. It could not retreat: {barred}" in told
    assert not any("Ada tried" in text or "Ada had" in text for text in history(turn, "Blue"))


def test_a_general_who_is_made_to_fight_says_so():
    dice = 'dice: {"Yew: contact roll of Red": 6, "Yew: contact roll of Blue": 1}'
    told = history(log(AT_WAR, f"{TAKES_YEW}, Blue: [Bo avoids battle: NOTED]", dice), "Blue")
    assert "Bo would have avoided battle in Yew, as ordered, but the enemy won the choice." in told


def test_the_report_and_the_form_explain_an_undersupplied_army():
    assert all("UNDERSUPPLIED" not in text for text in sheet(ARMED))
    cut_off = sheet(ARMED + ", Provinces: {Ash: {Owner: Blue}, Birch: {Owner: Blue}}")
    assert all("UNDERSUPPLIED" in text and "fights worse" in text for text in cut_off)


def test_the_report_gives_the_cause_of_upkeep_and_of_a_drained_province():
    report, _ = sheet("Provinces: {Ash: {Fort: castle}, Birch: {Fort: castle, Men raised: 4000}}")
    assert "less 4 upkeep for the walls of Ash and Birch" in report
    assert [line.split()[0] for line in report.splitlines() if "levied this year" in line] == ["Birch"]


def test_scouts_count_a_trail_among_the_ways_into_the_teams_land():
    report, _ = sheet("Armies: {Bo: {Men: 5000}}, Provinces: {Ash: {Trails: Yew}}")
    assert "Yew | Blue | about 5,000 | Ash, Birch" in report


def test_only_a_team_with_points_is_told_to_spend_them():
    assert "Spend now" in sheet("", "turn: 6")[1]
    assert "Spend now" not in sheet("Nations: {Red: {Rice: 0}}", "turn: 6")[1]
