"""What `odds` charges to each order. Every expected loss is worked out from the rules, on scripted dice."""

import pytest

from sheetsgm.games import GAMES
from sheetsgm.trials.case_files import parse
from sheetsgm.trials.cases import run
from tests.support.cases import casebook


def losses(game: str, text: str) -> list[dict[str, float]]:
    """Of each order as it is written, in a rule case with no expectations of its own."""
    (case,) = parse(f"-       title: Losses{text}")  # indented as the text is
    turn = run(casebook(GAMES[game]), case).played.turn
    charges = turn.charges.items()
    return [{what: pytest.approx(n) for (one, what), n in charges if one is given and n > 0} for given in turn.orders]


def test_low_conquers_high_charges_points_and_the_men_and_general_of_a_march():
    # L43: at 5 against 4, the winner loses 4 // 4 thousand. Blue gave no order. A thousand men cost a point.
    assert losses(
        "low-conquers-high",
        """
        position: {Armies: {Ada: {Men: 4000}, Bo: {Men: 3000}}, Characters: {Rex: {Location: Birch, Follows: Ada}}}
        orders: {Red: [Ada marches to Yew: ARRIVED, Raise 2000 men in Ash: RAISED]}
        dice: {"Yew: die 1 of Red": 5, "Yew: die 1 of Blue": 4, "Yew: card of Rex": 1}
        """,
    ) == [{"Men": 1000, "Characters": 1}, {"Points": 2}]


def test_low_conquers_high_charges_the_fight_with_a_levy_to_the_order_to_take():
    # 4,000 against Moor's 4,000 is 1-1, and Experience makes it 3-2: 12 against 4 costs the winner a thousand.
    assert losses(
        "low-conquers-high",
        """
        position: {Armies: {Ada: {Men: 4000}}}
        orders: {Red: [Ada marches to Moor: ARRIVED, Ada takes Moor by exile: EXILED]}
        """,
    ) == [{}, {"Men": 1000}]


def test_low_conquers_high_charges_a_garrisons_losses_to_the_attack_that_drew_it_in():
    assert losses(
        "low-conquers-high",
        """
        position: {Armies: {Ada: {Men: 2000}}, Garrisons: {"Red, Moor": {Men: 2000}}}
        orders: {Red: [Ada takes Moor by exile: EXILED]}
        """,
    ) == [{"Men": 1000}]


def test_nanes2_shares_an_assaults_losses_by_the_armies_sent():
    # E19: a rout costs the winner one army. An army costs 3 credits.
    assert losses(
        "nanes2",
        """
        position: {Forces: {"France, 11": {Armies: 6}, "France, 12": {Armies: 2}, "Germany, 20": {Armies: 2}}}
        orders:
          France:
            - Attack 20 with 6 armies from 11: CONQUERED
            - Attack 20 with 2 armies from 12: CONQUERED
            - Buy 2 armies in 10: BOUGHT
        """,
    ) == [{"Armies": 0.75}, {"Armies": 0.25}, {"Credits": 6}]


def test_nanes2_charges_a_sunk_fleet_and_the_army_that_drowns():
    # E12: the one fleet that is left carries four of the five.
    assert losses(
        "nanes2",
        """
        position: {Forces: {"France, A": {Armies: 5, Fleets: 2}, "Germany, B": {Fleets: 1}}}
        orders: {France: [Attack Germany in B with 2 fleets from A: WON_AT_SEA]}
        dice: {"B, France v Germany, round 1: attack": 1, "B, France v Germany, round 1: defense": 1}
        """,
    ) == [{"Fleets": 1, "Armies": 1}]


def test_hortencia_charges_an_attack_with_its_leader():
    # H20: with nothing to choose between them, a 6 kills.
    assert losses(
        "hortencia",
        """
        position:
          Unit designs: {King: {Type: Leader, "Off": 0, Def: 0}}
          Units: {"Red, D2, King, 1": {}, "Blue, D2, Bows, 1": {}}
        orders: {Red: [Attack D2: LOST]}
        usual dice: {"*: Blue attack 1": 10}
        """,
    ) == [{"Units": 1, "Leaders": 1}]


def test_hortencia_charges_a_sally_at_the_end_of_the_turn_to_the_siege():
    assert losses(
        "hortencia",
        """
        position: {Nations: {Blue: {Under siege: sally}}, Units: {"Red, G2, Axes, 1": {}, "Blue, G2, Bows, 1": {}}}
        orders: {Red: [Besiege Bluehold: BESIEGING]}
        dice: {"G2, round 1: Blue attack 1": 6}
        """,
    ) == [{"Units": 1}]


def test_hortencia_charges_a_supporter_for_the_attack_that_it_has_made_already():
    assert losses(
        "hortencia",
        """
        position:
          Diplomacy: {"Green, Red": {Support: yes}, "Red, Green": {}, "Blue, Green": {}, "Green, Blue": {}}
          Units: {"Red, D2, Axes, 1": {}, "Green, D2, Axes, 1": {Count: 2}, "Blue, D2, Bows, 1": {Count: 3}}
        orders: {Red: [Attack Blue at D2: LOST], Green: [Attack Blue at D2: OVERTAKEN]}
        usual dice: {"*: Blue attack *": 10}
        """,
    ) == [{"Units": 1}, {"Units": 2}]


def test_varna_charges_each_of_two_attacks_with_its_own_regiments():
    # V66: 1 + 4 against 19 + 2 is a defeat by 16, which costs 40%.
    assert losses(
        "varna",
        """
        turn: 2
        position:
          Nations: {Djaktu: {Militia at home: LF-m 60}}
          Leaders: {"Khem, Aram": {Troops: LF 40}, "Khem, Tufo": {Troops: LF 20}}
        orders: {Khem: [Aram attacks dj: ATTACKED, Tufo attacks dj: ATTACKED]}
        dice: {"Battle in Djaktu: Khem": 1, "Battle in Djaktu: Djaktu": 19}
        """,
    ) == [{"Regiments": 16}, {"Regiments": 8}]


def test_varna_charges_what_a_hire_costs():
    # Light Foot cost 3 MU each to raise.
    assert losses(
        "varna",
        """
        turn: 2
        orders: {Khem: [Aram hires LF 5: HIRED]}
        """,
    ) == [{"Treasury": 15}]


def test_varna_charges_a_defeat_that_leaves_nobody_with_the_general():
    # 1 + 4 against 20 + 2 + 15 for defences is a defeat by 32 or more, which costs every regiment.
    assert losses(
        "varna",
        """
        turn: 2
        position: {Nations: {Djaktu: {Def: 15}}, Leaders: {"Khem, Aram": {Troops: LF 20}}}
        orders: {Khem: [Aram attacks dj: ATTACKED]}
        dice: {"Battle in Djaktu: Khem": 1, "Battle in Djaktu: Djaktu": 20}
        """,
    ) == [{"Regiments": 20, "Leaders": 1}]
