"""Nosferatu Wars as players read it. The map and the lords are the rule cases'."""

from itertools import product

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.games.nosferatu import GAME
from sheetsgm.games.nosferatu.advice import effects, winning_throws
from sheetsgm.games.nosferatu.events import VampireFate, VampireRises
from sheetsgm.games.nosferatu.orders import Conquer, Defend
from sheetsgm.games.nosferatu.tables import Cult, Trait
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import history
from sheetsgm.report.splitting import posts
from sheetsgm.trials.case_files import parse
from sheetsgm.trials.cases import run
from tests.support.cases import casebook

BOOK = casebook(GAME)


def result(position="", orders="", more="check only: yes"):
    (case,) = parse(f"- {{title: A turn, position: {{{position}}}, orders: {{{orders}}}, {more}}}")
    return run(BOOK, case)


def dice(*battles):
    rolls = (f'"{at}: attack by {who}": {a}, "{at}: defense against {who}": {d}' for at, who, a, d in battles)
    return f"dice: {{{', '.join(rolls)}}}"


def examples(start, kind):
    parts = GAME.order_form(start.world, start.rules, "Dracul")
    return [example for part in parts for example in part.examples if isinstance(example.order, kind)]


@pytest.mark.parametrize("sides", [1, 6, 10])
def test_the_chance_of_an_attack_is_the_count_of_winning_throws(sides):
    for lead in range(-12, 13):
        throws = product(range(sides), repeat=2)
        assert winning_throws(lead, sides) == sum(lead + attack > defense for attack, defense in throws)


def test_the_form_suggests_a_bid_that_is_likely_to_win():
    """N26, N28: 4 ahead of the independents' 10 loses only the 21 throws where their die is 4 or more higher."""
    bid = examples(result("Provinces: {Tiris: {Cattle: 30}}"), Conquer)[1]
    assert (bid.order.cattle, bid.note) == (14, "This wins 79 times in 100.")
    assert [example.order.led for example in examples(result(), Conquer)] == [True]  # 10 against 10 is left out


def test_the_form_suggests_no_defense_where_nobody_can_attack():
    assert examples(result(), Defend) == []


def test_the_report_explains_a_neighbor_and_says_who_must_cross_mountains():
    position = "Nations: {Orlok: {Cult: Viy, Traits: Weak}}, Provinces: {Soara: {Owner: Orlok, Mountains: Tiris}}"
    start = result(position)
    rows = [tuple(row) for block in GAME.view(start.world, start.rules, "Dracul") for row in block.rows]
    assert ("Tiris", 10, "Orlok (mountains: +5 to you)") in rows
    assert ("Viy", "+2 CV, and a Ghoul adds 4") in rows and ("Weak", "-2 to attack rolls") in rows
    assert set(effects(start.rules)) == {*Cult, *Trait}


def test_an_outbid_attacker_hears_of_the_split_and_has_no_winning_arrow():
    position = "Nations: {Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}"
    orders = "Dracul: [9 Cattle for Conquest of Soara: OUTBID], Orlok: [10 Cattle for Conquest of Soara: CONQUERED]"
    played = result(position, orders, dice(("Soara", "Dracul", 5, 1), ("Soara", "Orlok", 5, 1))).played
    arrows = {arrow.nation: arrow.won for _, event in played.turn.events for arrow in event.arrows}
    assert arrows == {"Dracul": False, "Orlok": True}
    log = TurnLog.of(played, "A game")
    assert "The 10 defending Cattle was split" in history(log, "Dracul")[0]
    renderer = Renderer(templates_of(GAME), templates_of(GAME) / "none")
    assert "Its 10 defending Cattle is split 2 ways." in posts(renderer.update(seen_by(log, None), {}), PLAIN)[0]


@pytest.mark.parametrize(("defense", "greatest"), [(1, "Soara: Dracul beats the"), (9, "Thracia: Dracul beats Orlok")])
def test_the_greatest_battle_is_for_the_most_but_never_a_rout(defense, greatest):
    position = "Nations: {Orlok: {}}, Provinces: {Tiris: {Cattle: 30}, Thracia: {Owner: Orlok, Cattle: 20}}"
    orders = """Orlok: [5 Cattle for Defense of Thracia: FELL],
      Dracul: [15 Cattle for Conquest of Thracia: CONQUERED, 10 Cattle for Conquest of Soara: CONQUERED]"""
    played = result(position, orders, dice(("Thracia", "Dracul", 1, defense), ("Soara", "Dracul", 2, 1))).played
    assert f"The greatest battle is for {greatest}" in " ".join(TurnLog.of(played, "A game").headlines)


def test_a_realm_and_the_lordship_of_its_name_are_told_apart():
    position = "Nations: {Soara: {}}, Provinces: {Soara: {Owner: Soara}, Braila: {Owner: Soara}}"
    log = TurnLog.of(result(position, "Dracul: [1 Cattle for Conquest of Soara: WALKED_IN]", "").played, "A game")
    assert history(log, "Soara")[1].startswith("Dracul takes Soara from the realm of that name.")
    assert "Soara loses its namesake lordship, and sinks from 20 Cattle to 10." in log.headlines


@pytest.mark.parametrize(("cattle", "why"), [(9, "sent more Cattle"), (10, "sent as much Cattle, wins the toss")])
def test_an_outbid_attacker_is_told_why_and_that_it_was_no_defeat(cattle, why):
    position = "Nations: {Orlok: {}}, Provinces: {Braila: {Owner: Orlok}}"
    orders = (
        f"Dracul: [{cattle} Cattle for Conquest of Soara: OUTBID], Orlok: [10 Cattle for Conquest of Soara: CONQUERED]"
    )
    rolls = dice(("Soara", "Dracul", 5, 1), ("Soara", "Orlok", 5, 1))
    toss = ', "Soara: who takes it": 2' * (cattle == 10)
    outcomes = result(position, orders, f"{rolls[:-1]}{toss}}}").played.turn.outcomes
    (told,) = (str(outcome) for given, outcome in outcomes.items() if given.nation == "Dracul")
    assert f"Orlok {why}" in told and "That is no defeat" in told


def test_a_vampires_cult_and_coins_are_in_plain_words():
    assert "CV 6 + 2 for Viy" in str(VampireRises("Tiris", "Vlad", "Nosferatu", 6, (), "Viy", 2))
    assert str(VampireFate("Tiris", "Vlad", "Soara", ("heads", "tails"), died=False)).endswith(
        "The coins fall heads and tails, and one heads is enough: Vlad escapes into the night."
    )
