import pytest

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.turn import Given, Turn
from sheetsgm.games.nosferatu.orders import Conquer
from sheetsgm.games.nosferatu.tables import Lord, Lordship, Trait
from sheetsgm.mechanics.borders import neighbors
from tests.reading.position import GAME, RULES, played


@pytest.mark.parametrize(
    "changes",
    [
        {"cattle_for_ghouls": 14, "cattle_for_vampire": 12},
        {"ghouls_cost_at_once": True, "ghoul_cost": 4},
        {"ghouls_per_lordship": 0, "indecisive_limit": 9},
        {"refuse_waste": True, "most_output": 11},
    ],
)
def test_the_bot_keeps_to_the_house_rules(changes):
    rules, world, kinds = RULES.model_copy(update=changes), played("Pass").turn.world, set()
    for lord, trait in zip(world[Lord], (Trait.INDECISIVE, Trait.IMPOTENT), strict=False):
        lord.traits = (trait,)
    for number in range(1, 16):
        world.turn = number
        names = [lord.name for lord in world[Lord] if GAME.in_play(world, lord.name)]
        orders = [Given(name, order) for name in names for order in GAME.bot(world, rules, name, Dice(f"bot {number}"))]
        GAME.resolve(turn := Turn(number, world, rules, Dice(str(number)), orders))
        assert [str(outcome) for outcome in turn.outcomes.values() if outcome.status is Status.REFUSED] == []
        kinds |= {type(given.order) for given in orders}
    assert Conquer in kinds


def test_an_attack_with_several_ways_in_is_drawn_from_the_first_by_name():
    world = played("Pass").turn.world
    ways_in = neighbors(world[Lordship])["Soara"] - neighbors(world[Lordship], "mountains")["Soara"]
    for name in ways_in:
        world[Lordship][name].owner = "Tiris"
    GAME.resolve(turn := Turn(1, world, RULES, Dice(""), [Given("Tiris", Conquer("Soara", 5))]))
    assert len(ways_in) > 2
    assert [arrow.origin for _, event in turn.events for arrow in event.arrows] == [min(ways_in)]
