"""Order forms, for the starters, the recipes and odd rules."""

import pytest

from sheetsgm.engine.queue import reader
from sheetsgm.engine.turn import Given
from tests.homebrew.support import WHOLE_GAME, Sheet
from tests.homebrew.test_manual import RECIPES, START, tables_in
from tests.homebrew.test_starters import STARTERS
from tests.report.test_updates import rounds


def form(sheet, nation="Avon"):
    """Each part's notes and examples, after making sure that each example reads as itself and is legal."""
    game, world, rules = sheet.load()
    parts, listener = game.order_form(world, rules, nation), reader(game, world, rules, nation)
    for order in (example.order for part in parts for example in part.examples):
        assert [reading.order for reading in listener.read([str(order)])[0].readings] == [order]
        assert not game.review(world, rules, nation, [Given(nation, order)]).refusals
    return {p.title: [*p.notes, *(text for e in p.examples for text in (e.note, str(e.order)))] for p in parts}


def test_each_action_has_an_example_with_its_price():
    parts = form(Sheet.of(WHOLE_GAME))
    assert parts["To spend"] == ["10 Gold."]
    assert parts["Your land"] == ["Ash borders Kansas (free).", "With no foreign border: Dale."]
    assert parts["Recruit"] == ["This costs 4 Gold.", "Recruit 2 armies"]  # half of the 5 that it can afford
    assert parts["Teach"] == ["This costs 6 Gold.", "Raise Learning"]
    assert parts["Claim"] == ["This costs 2 Gold.", "Claim Kansas"]
    assert parts["Scheme"] == ["This costs 5 Gold.", "Spend 5 Gold on a plan of your own"]


def test_an_action_that_is_not_open_says_why():
    parts = form(Sheet.of(WHOLE_GAME).edit("Nations", "Avon", Gold=1))
    assert parts["Claim"] == [
        'Not now: "Claim <province>".',
        '"Claim Kansas" would be refused: It costs 2 Gold, and you can spare 1 Gold.',
    ]


def test_a_nation_without_land_is_offered_a_distant_province():
    settle = {"Action": "Settle", "Players write": "Settle {province}", "Only if": "Owner of province = nobody"}
    assert (
        form(Sheet.of(WHOLE_GAME, Nations="Nation\nCrewe", Actions=[settle]), "Crewe")["Settle"][-1] == "Settle Kansas"
    )


def test_the_orders_of_the_last_turn_do_not_count():
    sheet = Sheet.of(WHOLE_GAME).edit("Actions", "Recruit", Only_if="COUNT(Recruit orders) = 0")
    played = sheet.play({"Brill": "Recruit 1 army"}).played
    parts = played.game.order_form(played.turn.world, played.turn.rules, "Avon")
    assert [bool(part.examples) for part in parts if part.title == "Recruit"] == [True]


def test_bots_pick_the_example_unless_they_read_a_secret():
    def example(seen_by):
        return form(
            Sheet.of(
                {"Nations": "Nation | Hoard\nAvon\nBrill | 1\nCrewe | 9"},
                Stats=[{"Stat": "Hoard", "Seen by": seen_by}],
                Actions=[{"Action": "Rob", "Players write": "Rob {foe: one of Nations}", "Bots": "Hoard of foe"}],
            )
        )["Rob"][-1]

    assert (example("everyone"), example("owner")) == ("Rob Crewe", "Rob Brill")


def test_a_rule_that_fails_for_one_choice_does_not_cost_the_form():
    dig = {"Action": "Dig", "Players write": "Dig {province}", "Only if": "1 / (Yield of province - 5) < 0"}
    assert form(Sheet.of(WHOLE_GAME, Actions=[dig]))["Dig"][-1] == "Dig Dale"


def test_one_of_a_name_is_singular_but_keeps_its_dice():
    raid = {"Action": "Raid", "Players write": "Raid with {amount} Armies", "Costs": "amount Armies"}
    sheet = Sheet.of(WHOLE_GAME, Actions=[raid | {"Effects": "add d6 to Gold"}])
    assert form(sheet)["Raid"] == ["This costs 1 Army.", "Raid with 1 Army"]
    assert "Avon: Raid with 1 Armies: d6" in sheet.play({"Avon": "Raid with 1 Army"}).rolls


def test_a_large_nations_form_stays_short():
    land = [{"Province": f"Hex {n}", "Owner": "Avon" * (n % 2), "Borders": f"Hex {(n + 1) % 300}"} for n in range(300)]
    parts = form(Sheet.of(WHOLE_GAME, Provinces=land))
    assert len(str(parts)) < 2000 and parts["Claim"][-1].startswith("Claim Hex")


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.partition("\n")[0])
def test_a_recipes_examples_are_legal(recipe):
    tables = {tab: table for tab, table in tables_in(recipe).items() if tab not in ("Orders", "Rulings")}
    sheet = Sheet.of(tables_in(START), **tables)
    parts = form(sheet)
    assert all(parts[action["Action"]] for action in sheet.tabs.get("Actions", ()))


@pytest.mark.slow
@pytest.mark.parametrize("name", STARTERS)
def test_whatever_a_starters_bot_orders_is_on_its_form(name):
    for one in rounds(name):
        world, rules = one.played.set_up.world, one.inputs.rules
        for nation in {entry.nation for entry in one.played.queue.entries}:
            given = {entry.order.action for entry in one.played.queue.entries if entry.nation == nation}
            parts = one.played.game.order_form(world, rules, nation)
            assert given <= {example.order.action for part in parts for example in part.examples}
