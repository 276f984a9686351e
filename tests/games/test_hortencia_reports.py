"""What Hortencia's players read: the headlines, the update, a nation's report and its order form."""

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.queue import reader
from sheetsgm.engine.tables import OrderRow
from sheetsgm.engine.turn import Given
from sheetsgm.games.hortencia import review
from sheetsgm.games.hortencia.charts import ExplorationChart
from sheetsgm.games.hortencia.kinds import Find, Stance
from sheetsgm.games.hortencia.tables import (
    Advancement,
    Design,
    Power,
    Project,
    Quest,
    Relation,
    Settlement,
    Stack,
    Token,
)
from sheetsgm.games.hortencia.terrain import Gait, land_of
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import history
from sheetsgm.report.splitting import posts
from sheetsgm.trials.cases import load_rules
from tests.games.hortencia import GAME, RULES, sample

KARROW, ASHMARK, GREY = "Karrow Deep", "Ashmark", "Greywater Company"


def turn(world, nation, *orders):
    rows = [OrderRow(nation=nation, text=order) for order in orders]
    return TurnLog.of(play(GAME, Inputs(1, world, RULES, "reports", rows, [])), "A game")


def update(log):
    renderer = Renderer(templates_of(GAME), templates_of(GAME) / "none")
    (text,) = posts(renderer.update(seen_by(log, None), {}), PLAIN)
    assert renderer.warnings == []
    return text


def report(world, nation):
    return {block.title: [" | ".join(map(str, row)) for row in block.rows] for block in GAME.view(world, RULES, nation)}


def riders_at(where, count, world=None):
    world = world or sample()
    world[Stack].put(Stack(nation=ASHMARK, hex=where, design="Ash Riders", count=count))
    return world


def without(world, nation, *tables):
    for model in tables:
        for row in [row for row in world[model] if row.nation == nation]:
            world[model].remove(row.key)
    return world


def test_two_batches_and_an_advancement_are_each_told_once():
    (world := sample())[Power][KARROW].resources = 500
    text = update(turn(world, KARROW, "Recruit 3 Pickmen", "Research Deep Mining", "Recruit 3 Pickmen"))
    assert "Karrow Deep recruited 6 Pickmen at Underhall (P5).\n" in text
    assert text.count("Deep Mining") == 1


def test_a_project_is_told_as_far_as_it_got_and_one_unit_is_no_plural():
    orders = "Move 1 Pickmen to O5", 'Build Farming settlement "Sunward" at O5 using 2 actions', 'Continue "Sunward"'
    log = turn(sample(), KARROW, *orders)
    assert "1 unit of Pickmen from Underhall (P5) to O5, and founded the Farming settlement of Sunward" in update(log)
    assert "began" not in update(log)
    assert log.headlines[0] == "Karrow Deep founds Sunward."


def test_the_headlines_lead_with_a_fallen_nation_and_its_capital():
    """H38: a level 2 capital with nobody in it falls to 7."""
    log = turn(without(riders_at("P5", 7), KARROW, Stack), ASHMARK, "Attack P5")
    assert log.headlines == [
        "Karrow Deep has no settlement or unit left, and is out of the game.",
        "Underhall, the capital of Karrow Deep, falls to Ashmark.",
        "Ashmark and Thornwood Clans lead with 2 settlements each, and Ashmark has the most units, 15 in all.",
    ]
    assert update(log).count("is out of the game") == 1


def test_a_battle_is_news_by_its_toll_and_its_units_come_last():
    log = turn(riders_at("P5", 60), ASHMARK, "Attack P5, then raid")
    news, _, record = update(log).partition("Orders for ")
    assert log.headlines[0].startswith("At Underhall (P5), Ashmark beats Karrow Deep, at the cost of ")
    assert "Karrow Deep loses all 4." in news
    assert "and raids Underhall." in news
    assert "60 Ash Riders" in record
    assert "Ash Riders" not in news


def test_a_siege_is_one_story():
    """H40: the level 2 capital's +3 is down by 1 when the turn ends."""
    log = turn(riders_at("P5", 2), ASHMARK, "Besiege P5")
    assert log.headlines[0] == "Ashmark has Underhall under siege."
    assert "held by Karrow Deep. The siege wears the defence of Underhall down to 2.\n" in update(log)


def test_a_turn_recorded_without_the_newer_facts_is_told_whole():
    log = turn(riders_at("P5", 60), ASHMARK, "Attack P5", "Research Deep Mining")
    kept = {"nation", "account", "text", "nations", "place", "opening", "course", "result", "arrow"}
    for event in log.events:
        event.facts = {name: fact for name, fact in event.facts.items() if name in kept}
    text = update(log)
    assert [line for line in log.news if line not in text] == []


def test_a_nation_is_told_why_it_sallied_and_what_it_lost_with_a_settlement():
    world = riders_at("P5", 60)
    world[Power][KARROW].stance = Stance.SALLY
    world[Project].add(Project(nation=KARROW, name="Underhall", kind="settlement", left=2, level=3, hex="P5"))
    told = history(seen_by(turn(world, ASHMARK, "Besiege P5"), KARROW), KARROW)
    assert 'The garrison of Underhall follows your order "Sally when besieged".' in told
    assert "The work of raising Underhall to level 3 is lost with it, and so is its price." in told


def test_a_report_tells_of_neighbors_and_of_the_ground():
    """H11: a forest costs 2. H38: a level 1 Standard settlement with nobody in it falls to 3."""
    blocks = report(riders_at("E5", 2), ASHMARK)
    assert blocks["Thornwood Clans"][:2] == [
        "2 settlements and 4 units in all. Relations: not met yet.",
        "New Heartroot (F5), level 1 Standard, 1 hex from your army at E5. No garrison: 3 units can take it.",
    ]
    assert "forest, cost 2: F4" in blocks["Next to your armies"][0]
    assert "2 units at E5, 1 hex from your New Heartroot." in report(riders_at("E5", 2), "Thornwood Clans")[ASHMARK]


def test_the_designs_of_an_npc_are_not_shown():
    world = riders_at("E5", 2)
    assert "Dart Runners" in str(report(world, ASHMARK))
    world[Power]["Thornwood Clans"].players = ()
    assert "Dart Runners" not in str(report(world, ASHMARK))


def test_a_reports_tables_fit_a_narrow_screen():
    for power in (world := sample())[Power]:
        for block in (block for block in GAME.view(world, RULES, power.name) if block.header):
            columns = zip(block.header, *block.rows, strict=True)
            assert sum(max(len(str(cell)) for cell in column) + 2 for column in columns) <= 56, block.title


@pytest.mark.parametrize(("start", "gait"), [("E5", Gait.MARCH), ("E5", Gait.ROAM), ("C8", Gait.SAIL)])
def test_the_reach_on_a_form_is_what_a_move_would_cost(start, gait):
    land = land_of(sample(), RULES.difficult_cost)
    near = [to for to in land.exits if 0 < land.distance(start, to) <= 3]
    costs = {to: land.cost(start, to, gait) for to in near if gait is Gait.SAIL or not land.is_water(to)}
    assert land.reach(start, gait, 3) == {to: cost for to, cost in costs.items() if cost and cost <= 3}


def thriving():
    world = riders_at("D8", 1)
    world[Power][GREY].resources, world[Settlement]["First Landing"].level = 900, 3
    world[Stack].add(Stack(nation=GREY, hex="P5", design="Snarers", count=2))
    world[Stack].add(Stack(nation=GREY, hex="B8", design="Ship"))
    world[Stack].add(Stack(nation=GREY, hex="E7", design="Snarers"))
    world[Quest].add(Quest(nation=GREY, hex="E7"))
    world[Advancement].add(Advancement(nation=GREY, name="Deep Mining", effects="income +3"))
    world[Project].add(Project(nation=GREY, name="Sun Gate", kind="wonder", left=5))
    world[Token].add(Token(nation=GREY, name="Mana", amount=2))
    world[Relation].add(Relation(nation=ASHMARK, other=GREY, trade=True))
    world[Relation].add(Relation(nation=GREY, other=ASHMARK, alliance=True))
    return world


def legal_examples(world, rules):
    listener, orders = reader(GAME, world, rules, GREY), []
    for part in GAME.order_form(world, rules, GREY):
        given = [Given(GREY, example.order) for example in part.examples]
        for place, one in enumerate(given):
            assert [reading.order for reading in listener.read([str(one.order)])[0].readings] == [one.order]
            tries = (GAME.review(world, rules, GREY, these) for these in ([one], given[: place + 1]))
            assert any(one not in judged.refusals for judged in tries), str(one.order)
            orders.append(one.order)
    return orders


def test_every_kind_of_order_turns_up_on_a_form():
    orders = legal_examples(thriving(), RULES)
    assert {type(order) for order in orders} == set(review._HANDLERS)
    assert {"Force", "Sail", "Besiege"} <= {str(order).split()[0] for order in orders}


def in_debt(world):
    world[Power][GREY].resources = -5


def scattered(world):
    land = land_of(world, RULES.difficult_cost)
    for where in (where for where in land.exits if not land.is_water(where)):
        world[Stack].put(Stack(nation=GREY, hex=where, design="Old Hands"))


def lame(world):
    for name in ("Musketeers", "Ship"):
        world[Design][name].move = 0


@pytest.mark.parametrize(
    "change",
    [in_debt, scattered, lame, lambda w: without(w, GREY, Stack, Quest), lambda w: without(w, GREY, Settlement)],
)
def test_a_form_stays_legal_and_short_in_an_odd_position(change):
    change(world := thriving())
    assert 3 < len(legal_examples(world, RULES)) < 70
    assert GAME.view(world, RULES, GREY)


def test_a_form_offers_nothing_that_house_rules_forbid():
    none = ("Paid actions", "Explorations in a turn", "Mercenaries for a capital level", "Most policies")
    orders = legal_examples(thriving(), load_rules(GAME, dict.fromkeys(none, 0)))
    assert not {"Force", "Recruit", "Hire", "Explore", "Research"} & {str(order).split()[0] for order in orders}


def notes(world, nation):
    return {str(e.order): e.note for part in GAME.order_form(world, RULES, nation) for e in part.examples}


def test_an_attack_that_needs_a_move_is_on_the_form_and_not_in_the_report():
    world, attack = riders_at("E5", 3), "Attack Thornwood Clans at F5"
    assert notes(world, ASHMARK)[attack].startswith("Only after the move above")
    assert not [order for order in report(world, ASHMARK)["Orders you could give"] if order.startswith("Attack")]
    assert attack in report(riders_at("F5", 3), ASHMARK)["Orders you could give"]
    assert not [order for order in notes(sample(), ASHMARK) if order.startswith("Attack")]


def test_a_note_describes_the_order_under_it():
    (world := sample())[Power][ASHMARK].stance = Stance.SALLY
    assert notes(world, ASHMARK)["Hold when besieged"].startswith("A besieged garrison would stay")
    assert "No drawback." in notes(world, ASHMARK)['Add policy "We have the Numbers"']


def test_an_open_side_is_given_as_the_reason_for_a_cost():
    assert "blighted, cost 1, as this side of it is open: K11" in str(report(riders_at("K12", 1), ASHMARK))


def test_ships_are_counted_apart_as_on_the_map():
    world = without(riders_at("D8", 1), GREY, Stack)
    world[Stack].add(Stack(nation=GREY, hex="C8", design="Snarers", count=4))
    world[Stack].add(Stack(nation=GREY, hex="C8", design="Ship", count=2))
    assert "Held by 4 units and 2 ships" in report(world, ASHMARK)[GREY][1]


@pytest.mark.parametrize(("find", "told"), [(Find.TROOP, "gaining"), (Find.LOSS, "losing")])
def test_everybody_learns_why_explorers_are_more_or_fewer(find, told):
    for row in (world := sample())[ExplorationChart]:
        row.find = find
    assert f"explored Underhall (P5), {told} " in update(turn(world, KARROW, "Explore P5"))


@pytest.mark.parametrize(("happiness", "told"), [(2, "as volunteers"), (-2, "to desertion")])
def test_everybody_learns_of_volunteers_and_deserters(happiness, told):
    (world := sample())[Power][ASHMARK].happiness = happiness
    assert told in update(turn(world, ASHMARK, "Pass"))


def test_a_report_gives_the_nations_own_odds_and_what_its_moods_do():
    """HH8: at +2, a d10 never comes to 1, and comes to 9 or more 4 times in 10."""
    *_, order, happiness, odds = report(sample(), ASHMARK)["Rules to plan by"]
    assert order == "Order at +1, 25% more income; at -1, 25% less income."
    assert happiness == "Happiness at +1, you gain 20 resources once; at -1, you lose 20 resources once."
    assert odds.startswith("With your bonus of +2, exploring finds nothing (2 in 10)")
    assert odds.endswith("meets an event (4 in 10).")


def test_a_nations_story_is_not_repeated_after_turn_1():
    world, has_story = sample(), []
    for number in (1, 2):
        world = play(GAME, Inputs(number, world, RULES, "reports", [], [])).turn.world
        has_story.append("A red horse" in str(report(world, ASHMARK)))
    assert has_story == [True, False]
