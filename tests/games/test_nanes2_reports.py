"""What NANES2's players read: wordings, headlines, dispatches, odds and order forms."""

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine.queue import reader
from sheetsgm.engine.turn import Given
from sheetsgm.games.nanes2 import GAME as NANES2
from sheetsgm.games.nanes2 import orders as o
from sheetsgm.games.nanes2.odds import Odds
from sheetsgm.games.nanes2.tables import Force, Place, Power, Reprisal, Treaty
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import history, turn_tab
from sheetsgm.report.splitting import posts
from sheetsgm.report.theatres import theatres
from tests.games.nanes2 import RULES, europe, played


def update(world, *orders):
    """The log, the news and the record."""
    log, renderer = (
        TurnLog.of(played(world, *orders), "A game"),
        Renderer(templates_of(NANES2), templates_of(NANES2) / "none"),
    )
    text = renderer.update(seen_by(log, None), theatres(NANES2.atlas(world, RULES, None)))
    assert renderer.warnings == []
    return log, *posts(text, PLAIN)[0].split("For the record")


def examples(world, nation, rules=RULES):
    return [example.order for part in NANES2.order_form(world, rules, nation) for example in part.examples]


def test_one_unit_is_singular_and_reads_back():
    wordings = {
        "Buy 1 army in 10": o.BuyArmies(1, "10"),
        "Buy 1 army in 1": o.BuyArmies(1, "1"),
        "Buy 1 fleet in A": o.BuyFleets(1, "A"),
        "Move 1 army from 1 to 10": o.March(1, "1", "10"),
        "Load 1 army from 10 onto A": o.Load(1, "10", "A"),
        "Unload 1 army from A to 84": o.Unload(1, "A", "84"),
        "Unload 1 army from 10 to 12": o.Unload(1, "10", "12"),
        "Attack 118 with 1 army from 10": o.Attack(1, "10", "118"),
        "Move 1 fleet from A to B carrying 1 army": o.Sail(1, "A", "B", 1),
        "Attack Britain in B with 1 fleet from A carrying 1 army": o.Engage(1, "A", "B", 1, nation="Britain"),
    }
    book = reader(NANES2, europe(("France", "10", 3, 0), ("France", "A", 2, 2)), RULES, "France")
    for text, order in wordings.items():
        assert (str(order), [reading.order for reading in book.read([text])[0].readings]) == (text, [order])


def test_the_headlines_say_who_fell_and_rose_and_leads():
    world = europe(("Spain", "104", 12, 0), ("France", "12", 8, 0), ("Germany", "20", 2, 0))
    attacks = [("Spain", f"Attack {place} with 4 armies from 104") for place in (106, 107, 108)]
    log, news, _ = update(world, *attacks, ("France", "Attack 20 with 8 armies from 12"))
    assert log.headlines == [
        "Portugal has fallen to Spain, and is out of the game.",
        "Spain takes Oporto, Lisbon and Algarve, and grows the most: from 10 provinces to 13.",
        "The bloodiest battle is in Alsace (20), where France destroys Germany's 2 armies and loses 1.",
        "Germany loses Alsace, and is down to 9 provinces.",
        "Russia leads with 19 provinces, 3 ahead of France.",
    ]
    assert news.count("is out of the game") == 1
    assert news.index("Iberia") < news.index("Lisbon (107)") < news.index("The Western Front")


def test_a_lost_capital_and_a_quiet_turn_make_headlines():
    log, *_ = update(europe(("Ottoman Empire", "44", 4, 0)), ("Ottoman Empire", "Attack 35 with 4 armies from 44"))
    assert log.headlines[0] == "Greece loses its capital, Athens, to the Ottoman Empire."
    world = europe(("Ottoman Empire", "44", 8, 0))
    log, *_ = update(world, *(("Ottoman Empire", f"Attack {place} with 4 armies from 44") for place in (35, 37)))
    assert log.headlines[0] == "Capitals fall: Athens and Sofia to the Ottoman Empire."
    log, *_ = update(europe(), ("Greece", "Buy 1 army in 35"))
    assert log.headlines[0] == "Not a shot is fired, but Greece arms the fastest, with 1 more army."


def test_a_province_won_and_lost_is_in_the_headline_and_the_result():
    world = europe(("France", "12", 30, 0), ("France", "104", 8, 0))
    world[Place]["104"].owner, world[Place]["11"].owner = "France", "Greece"
    world[Force].add(Force(nation="Greece", location="11", armies=60))
    orders = [("France", "Attack 20 with 1 army from 12"), ("Greece", "Attack 20 with 60 armies from 11")]
    orders += [("France", f"Attack {place} with 4 armies from 104") for place in (106, 107)]
    turns = (played(world, *orders, seed=str(seed)) for seed in range(20))
    turn = next(t for t in turns if any(str(result).startswith("Conquered") for result in t.turn.outcomes.values()))
    assert "Taken without a fight. It was lost again in the same turn, to Greece." in map(
        str, turn.turn.outcomes.values()
    )
    assert "France takes Oporto, Lisbon and Alsace, loses Alsace," in " ".join(TurnLog.of(turn, "A game").headlines)


def test_the_army_under_attack_is_no_threat_to_the_province_left_empty():
    world = europe(("France", "12", 3, 0), ("Germany", "20", 1, 0))
    offered = [example for part in NANES2.order_form(world, RULES, "France") for example in part.examples]
    (attack,) = (e for e in offered if isinstance(e.order, o.Attack) and e.order.to == "20")
    assert attack.order.count == 3 and "It leaves" not in attack.note


def test_the_dice_are_in_the_record_and_the_gms_tab_and_not_in_the_news():
    world = europe(("France", "12", 5, 0), ("Germany", "20", 5, 0))
    log, news, record = update(world, ("France", "Attack 20 with 5 armies from 12"))
    assert "Champagne" in news and "rolls" not in news + "".join(history(log, "France"))
    assert "Round 1, 5 against 5: France rolls" in record
    assert "Round 1, 5 against 5: France rolls" in str(turn_tab(log))


def test_a_report_says_why_a_province_fell():
    world = europe(("Germany", "20", 3, 0), ("France", "12", 2, 0))
    log, *_ = update(
        world, ("Germany", "Attack 11 with 3 armies from 20"), ("France", "Attack 20 with 2 armies from 12")
    )
    assert history(log, "Germany")[1] == (
        "France takes Alsace (20) with 2 armies from Champagne, since Germany had no army there. "
        "Germany had sent 3 armies from there to attack."
    )


def test_an_attack_that_ends_in_a_meeting_is_on_the_map_as_failed():
    world = europe(("France", "12", 8, 0), ("Germany", "20", 2, 0))
    log, *_ = update(
        world, ("France", "Attack 20 with 8 armies from 12"), ("Germany", "Attack 12 with 2 armies from 20")
    )
    arrows = [(arrow.origin, arrow.target, arrow.won) for event in log.events for arrow in event.arrows]
    assert arrows == [("20", "12", False), ("12", "20", True)]


def test_treaties_of_one_kind_share_a_line():
    pairs = [("France", "Spain"), ("Spain", "France"), ("Norway", "Sweden"), ("Sweden", "Norway")]
    grants = [("Ottoman Empire", f"Grant the Dardanelles to {nation}") for nation in ("Greece", "Russia")]
    _, news, _ = update(europe(), *((one, f"Sign ROP with {other}") for one, other in pairs), *grants)
    assert "Rights of passage are signed by Spain and France; by Sweden and Norway." in news
    assert "The Ottoman Empire opens the Dardanelles to Greece and Russia." in news


def test_the_odds_follow_the_rulebook():
    odds = Odds(RULES)
    # Of the three ways that a round of one against one can end it, one is a win.
    assert odds.chance(1, 1) == pytest.approx(1 / 3)
    # Two on 3+ hit 8 times in 9. If they miss, the one on 5+ makes it one against one a third of the time.
    assert odds.chance(2, 1) == pytest.approx((8 / 9 + 1 / 27 / 3) / (1 - 2 / 27))
    assert [odds.percent(*sides) for sides in ((8, 2), (7, 2), (2, 7), (2, 8))] == ["100%", "99%", "1%", "0%"]
    assert [odds.needed(0), odds.needed(1)] == [1, 2]
    assert 100_000 < odds.needed(100_000) < 200_000
    assert Odds(RULES.model_copy(update={"even_hit": 5})).chance(1, 1) == pytest.approx(2 / 5)


def test_a_report_gives_the_odds_both_ways():
    world = europe(("France", "11", 1, 0), ("France", "12", 1, 0), ("Germany", "20", 1, 0))
    rows = [tuple(row) for block in NANES2.view(world, RULES, "France") for row in block.rows]
    assert ("20 Alsace", "Germany 1", 2, "97%", 2) in rows
    assert ("11 Ardennes", 1, "Germany 1", "33%") in rows


def test_every_kind_of_order_is_on_the_form_of_a_nation_that_can_give_it():
    world = europe(("Ottoman Empire", "45", 5, 0), ("Ottoman Empire", "N", 2, 2), ("Greece", "N", 0, 1))
    world[Treaty].add(Treaty(nation="Ottoman Empire", partner="Russia"))
    kinds = {o.BuyArmies, o.BuyFleets, o.March, o.Load, o.Unload, o.Attack, o.Sail, o.Engage}
    assert set(map(type, examples(world, "Ottoman Empire"))) == kinds | {o.Sign, o.Cancel, o.Grant, o.Deny}


def test_a_nation_with_no_money_and_no_forces_can_only_treat():
    world = europe()
    world[Power]["France"].credits = 0
    world[Force].remove(("France", "1"))
    assert list(map(type, examples(world, "France"))) == [o.Sign]


def test_the_form_of_a_vast_empire_stays_short_and_legal():
    world = europe()
    for place in world[Place]:
        if place.name.isdigit() and place.owner != "Greece":
            place.owner, place.garrison = "Russia", None
            world[Force].put(Force(nation="Russia", location=place.name, armies=100_000))
    assert sum(len(part.notes) for part in NANES2.order_form(world, RULES, "Russia")) < 30
    attacks = [Given("Russia", order) for order in examples(world, "Russia") if isinstance(order, o.Attack)]
    assert attacks and not NANES2.review(world, RULES, "Russia", attacks).refusals


def test_a_reprisal_that_does_not_come_is_explained():
    world = europe(("Austria-Hungary", "63", 8, 0))
    world[Reprisal].add(Reprisal(province="122", nation="Romania", target="40"))
    log, news, _ = update(world, ("Austria-Hungary", "Attack 122 with 8 armies from 63"))
    text = "Serbia (122) does not strike back at Bucharest (40), since Austria-Hungary now holds Serbia."
    assert text in news and text in history(log, "Romania")


def test_an_unopposed_landing_is_told_as_a_landing():
    _, news, _ = update(europe(("Greece", "L", 3, 1)), ("Greece", "Unload 3 armies from L to 31"))
    assert "from the Ionian Sea" in news


def test_the_ledger_names_the_foe_of_each_loss():
    world = europe(("France", "12", 8, 0), ("Germany", "20", 2, 0))
    *_, record = update(world, ("France", "Attack 20 with 8 armies from 12"))
    assert "- 1 (lost to Germany in Alsace)" in record and "- 2 (lost to France in Alsace)" in record


def test_the_form_ships_only_the_armies_that_a_province_can_spare():
    world = europe(("Italy", "K", 0, 1), ("Italy", "31", 4, 0), ("Italy", "34", 2, 0), ("Greece", "L", 4, 1))
    assert [order for order in examples(world, "Italy") if isinstance(order, o.Load)] == [o.Load(2, "34", "K")]


def test_a_report_suggests_no_long_shot_and_nothing_that_needs_another_order():
    world = europe(("Italy", "K", 0, 1), ("France", "J", 0, 1), ("Italy", "27", 1, 0), ("Italy", "34", 2, 0))
    blocks = {block.title: block.rows for block in NANES2.view(world, RULES, "Italy")}
    assert {o.Unload, o.Engage} <= set(map(type, examples(world, "Italy")))
    assert not [row for row in blocks["Orders you could give"] if row[0].startswith(("Unload", "Attack France in"))]
    assert ("55 Tyrol", "Austria-Hungary 0", 1, "if empty", 1) in [row for rows in blocks.values() for row in rows]
