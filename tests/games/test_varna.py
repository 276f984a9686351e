"""Varna's reading of orders, its charts, its secrets and its bots' wars. The rules have their cases in tests/cases."""

import time
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from sheetsgm.games.varna import GAME
from sheetsgm.games.varna.board import Board
from sheetsgm.games.varna.hints import EXAMPLES
from sheetsgm.games.varna.orders import Garbled, Rumour
from sheetsgm.games.varna.tables import Leader, Realm, Status
from sheetsgm.mechanics.borders import distances
from sheetsgm.report.maps.palette import styles
from tests.test_contract import playthrough


@cache
def start():
    inputs = playthrough("varna")[0][0]
    return inputs.world, inputs.rules


@cache
def book():
    world, rules = start()
    world = world.copy()
    for name in ("Chakhra", "Prince Korbin", "Tufo"):
        world[Leader].add(Leader(nation="Khem", name=name, location="Khem"))
    return replace(GAME.phrasebook(world, rules, "Khem"), forgive_spelling=rules.forgive_spelling)


def readings(text):
    return book().read([text])[0].readings


WORDINGS = {
    "Chakhra attacks Djaktu": [
        "1. CHAKHRA ATTACK DJ",
        "Attack dj with General Chakhra",
        "Chakhra (+2) invades Djaktu.",
        "Chakhra attacks Djaktu with everything he has",
    ],
    "Chakhra attacks Djaktu (LF-m 20, MC 8)": ["Chakhra attacks dj with 20 militia light foot and 8x MC"],
    "Chakhra attacks Chay in Djaktu": ["Chakhra attacks the army of ch in dj"],
    "Chakhra moves to Djaktu, Chay": [
        "Chakhra move force to dj, ch",
        "March Chakhra to dj -> ch",
        "Chakhra marches on ch via dj",
    ],
    "Tufo moves to Shallow Sea, Selamen": ["Admiral Tufo sails via the Shallow Sea to se"],
    "Chakhra moves with Tufo": ["Chakhra embarks with Tufo", "Chakhra boards Tufo’s ships"],
    "Chakhra moves with Wen Tal of Chay": ["Chakhra sails with the fleet of Admiral Wen Tal of ch"],
    "Prince Korbin in Ackaria: Break tie": ["Korbin breaks ac's alliance with po", "Korbin in ac breaks tie with po"],
    'Hire General "Ramose"': ["Hire a new General called Ramose"],
    "Tufo pirates Sea of Kamos (GA 3)": ["Tufo (1d8-2) pirates the Sea of Kamos with 3 galleys"],
    "Chakhra hires MF 10, LF-n 1, LF-s 5": ["Chakhra hire professional MF x10 & LF-n 1, 5 LF skeletons"],
    "Chakhra transfers all troops to Tufo": ["Chakhra transfer troops to Tufo", "Chakhra gives his whole army to Tufo"],
    "Prince Korbin in Ackaria: Negotiate alliance": ["Korbin negotiates an alliance with ac"],
    "Prince Korbin: Incite invasion of Khem": ["Korbin provokes war against kh"],
    "Prince Korbin in Ackaria: Incite invasion of Khem": ["Korbin makes ac invade kh"],
    "Prince Korbin in Ackaria: Make trading partner": ["Korbin will try to make Ackaria a trading partner"],
    "Chakhra hires HF 10": ["Hire 10 heavy foot with Chakhra"],
    "Note: Chakhra stays put.": ["Chakhra holds", "Chakhra stays in kh and defends"],
    "Loot Djaktu, enslave 10": ["Loot dj (10 slaves)"],
    "Prince Korbin in Chay: Assassinate Wen Tal": [
        "Korbin kills Wen Tal in ch",
        "Korbin in ch tries to murder Wen Tal",
    ],
    'Hire Good General and Poor Admiral "Jon Long" in Poeni': [
        "kh hires Good General, Poor Admiral Jon Long in po",
        "Recruit Jon Long as a Good General and Poor Admiral at Poeni",
    ],
    "Retire Tufo": ["Tufo retires", "kh dismisses Tufo"],
    "Disband MC 2 under Chakhra": ["kh disbands 2 MC from Chakhra", "Chakhra disbands MC 2"],
    "Disband all troops": ["Disband everything"],
    "Assign all militia to Chakhra": ["kh assigns the militia to Chakhra"],
    "Pay maintenance": ["kh pays upkeep of 120 MU", "Maintenance: 46 MU"],
    "Set diplomatic budget to 100 MU": ["Dip budget: 100", "Spend 100 MU on diplomacy"],
    "Set Diplomatic Bonus to +7": ["Buy a diplomatic bonus of 7"],
    "Improve defences of Djaktu by +1": ["kh improves defenses in dj"],
    "Sign Treaty of Friendship with Chay": ["kh signs treaty of friendship ch"],
    "End Treaty of Friendship with Chay": ["Renounce the treaty with Chay"],
    "Stop passage to Chay": ["Deny ch passage"],
    "Allow Rukh supply to Churnor Nock": ["Continue sending Rukhs to cn"],
    "Send 50 MU and 1 slave to Chay": ["Send goods to ch: 1 slave unit, 50 MU"],
    "Send 2 slaves to Chay for 12 MU": ["Sell two slaves to ch for 12"],
    "Buy 2 slaves from Chay": ["kh buys 2 slave units from ch"],
    "Loot Djaktu, enslave 10 to Chay": ["Loot dj and take 10 slaves and send them to ch"],
    "Loot Djaktu, slaughter 10": ["kh loots dj, slaughtering 10"],
    'Issue rumour "FROGS": It rained frogs. Twice.': [
        "Start rumor: FROGS. It rained frogs. Twice.",
        "kh issues rumour\n\n[b]FROGS[/b]\n\nIt rained frogs. Twice.",
        "Start a rumour: FROGS\nIt rained frogs. Twice.",
        "Issue rumour\nHeadline: Frogs\nIt rained frogs. Twice.",
    ],
    "Resolve battle in Djaktu with Chay": [
        "NOTES\nPlease resolve our attack on dj at the same time, with Chay's.",
        "Please resolve my attack on dj simultaneously with Chay",
    ],
    "Note: Do not resolve my battle with Chay.": ["Notes:\nDo not resolve my battle with Chay."],
    "New order: Tufo digs a canal. Otherwise: Tufo moves to Chay": [
        "Invented order: Tufo digs a canal; or else Tufo goes to ch"
    ],
}


@pytest.mark.parametrize(("standard", "others"), WORDINGS.items(), ids=list(WORDINGS))
def test_wordings(standard, others):
    for text in (standard, *others):
        assert [(type(r.order) is Garbled, str(r.order)) for r in readings(text)] == [(False, standard)], text


@pytest.mark.parametrize(
    ("text", "is_active"),
    [
        ("Chakra attacks dj", True),
        ("Chakhra attacks dj (XF 20)", True),
        ("Chakhra attacks dj or ch", True),
        ("Chakhra attacks dj if Chay does", True),
        ("Chakhra hires MF 0", True),
        ("Chakhra besieges Djaktu", True),
        ("Nemo discovers any leader", True),
        ("kh hires General Bob in xx", False),
        ("Hire Ambassador in pr", False),
        ("Improve defences by +2", False),
        ("kh issues rumour", False),
        ("New order: Tufo digs. Otherwise: Pass", False),
    ],
)
def test_an_unclear_order_keeps_its_kind_of_slot(text, is_active):
    (reading,) = readings(text)
    assert (type(reading.order), reading.order.is_active) == (Garbled, is_active)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Tufo assassinates", '"Bes in ac assassinates Wen".'),
        ("Chakhra withdraws to kh", '"Aram moves to dj, ch".'),
        ("kh sends lots of MU to ch", '"Send 50 MU and 2 slaves to ch".'),
        ("Hire 10 MF", '"Aram hires MF 10, LC 4".'),
        ("Lower defences by 1 in kh", '"Improve defences by +1".'),
    ],
)
def test_a_hint_is_for_the_order_that_was_meant(text, advice):
    (reading,) = readings(text)
    assert reading.order.why.endswith(advice)


def test_every_hint_is_an_order():
    for wording in EXAMPLES.values():
        (reading,) = readings(wording.replace("Aram", "Chakhra").replace("Bes", "Korbin"))
        assert type(reading.order) is not Garbled, wording


def test_a_rumour_that_is_worded_like_an_order_is_not_carried_out():
    text = "Issue rumour\nIssue rumour\nKHEM LOOTS DJAKTU\nSo they say.\nA GIFT\nKhem sends 5 MU to Chay."
    looting, gift = (reading.order for reading in readings(text))
    assert looting == Rumour("KHEM LOOTS DJAKTU", "So they say.")
    assert type(gift) is Garbled and "neither printed nor carried out" in gift.why
    (reworded,) = readings('Issue rumour "A GIFT": Khem sends 5 MU to Chay.')
    assert reworded.order == Rumour("A GIFT", "Khem sends 5 MU to Chay.")


PRIVATE = [
    "Chakhra atacks dj",
    "Chakra attacks Djaktu.",
    "Korbin secretly poisons Wen",
    "Tufo besieges Djaktu.",
    "kh sned 5 MU to ch",
    "P.S. keep it quiet that Khem wrote this",
    "ps this is a lie",
    "- Marcus",
    "Marcus",
    "Cheers, Marcus",
    "GM, how long may these be?",
    "(I mean to betray Chay.)",
]
OMENS = Rumour("OMENS", "The geese are off their barley.")


def rumours(text):
    return [reading for reading in readings(text) if isinstance(reading.order, Rumour)]


@pytest.mark.parametrize("line", [*PRIVATE, "Chay has agreed to the plan.", "FOR YOUR EYES\nChay is next."])
def test_nothing_below_an_article_is_printed_and_the_writer_is_told(line):
    for opening in (f"kh issues rumour\nOMENS\n{OMENS.article}", str(OMENS)):
        for gap in ("\n", "\n\n"):
            (reading,) = rumours(opening + gap + line)
            assert reading.order == OMENS
            assert f'Not printed: "{line.splitlines()[0]}".' in reading.notes


@pytest.mark.parametrize("line", PRIVATE)
def test_private_words_are_no_part_of_an_article_nor_stand_in_for_one(line):
    for opening in (f"kh issues rumour\nOMENS\n{OMENS.article}", str(OMENS)):
        (reading,) = rumours(f"{opening} {line}")
        assert reading.order == OMENS and f'Not printed: "{line}".' in reading.notes
    assert not rumours(f"kh issues rumour\nOMENS\n{line}")


@pytest.mark.parametrize(
    "below",
    [
        "CHAKHRA ATACKS DJ\nChay is next.",
        "TO THE GM\nChay is next.",
        "SECRET ORDERS\nChay is next.",
        "NOTES\nTHE PLAN\nChay is next.",
        "NOTES\nRumour: it is false: Chay is next.",
        "Omens\nThe geese are off their barley.\n\nTHE PLAN\nChay is next.",
    ],
)
def test_a_rumour_with_no_headline_borrows_none(below):
    assert not rumours(f"kh issues rumour\n{below}")


@pytest.mark.parametrize(
    ("headline", "article"),
    [
        ("SIGNS IN THE SKY", "Signs of war are everywhere. Army after army is on the road!"),
        ("CHAKHRA IS DEAD", 'The court is silent. "I know nothing. Ask my wife," said the Primate.'),
        ("KHEM INVADES DJAKTU", "Khem has invaded Djaktu with 40 regiments, writes our correspondent"),
    ],
)
def test_news_is_printed_whole(headline, article):
    for text in (f"kh issues rumour\n{headline}\n{article}", str(Rumour(headline, article))):
        assert [(r.order, r.notes) for r in readings(text)] == [(Rumour(headline, article), ())]


def test_a_second_paragraph_uses_no_slot():
    more = "Some say that Chay will attack Djaktu before the harvest, and that Poeni will send it 50 ships for the war."
    assert [reading.order for reading in readings(f"{OMENS}\n{more}")] == [OMENS]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Tufo (-1) moves to ch", ()),
        ("Tufo (+6, dip bonus +3) moves to ch", ("Tufo has a MOD of -1, not +6.",)),
        ("NOTES\nTufo moves to ch", ("It stands under NOTES, so it is not carried out as an order.",)),
    ],
)
def test_a_likely_slip_is_pointed_out(text, notes):
    assert [reading.notes for reading in readings(text)] == [notes]


def test_orders_go_on_after_a_rumours_text():
    text = "Issue rumour\nIssue rumour\nONE\nFirst.\nTWO\nSecond.\nChakhra attacks dj\nNOTES\nThanks"
    expected = ['Issue rumour "ONE": First.', 'Issue rumour "TWO": Second.', "Chakhra attacks Djaktu", "Note: Thanks"]
    assert [str(reading.order) for reading in readings(text)] == expected


@pytest.mark.parametrize(
    ("header", "notes"), [("KHEM Turn 1-1", 0), ("[b]kh 1-1[/b]", 0), ("Khem, Turn 2-1", 1), ("CHAY Turn 1-1", 1)]
)
def test_a_wrong_header_is_pointed_out(header, notes):
    (reading,) = readings(f"{header}\nRetire Tufo")
    assert len(reading.notes) == notes


@pytest.mark.parametrize("piece", ["LF 1, ", "dj, ", "A: ", "Issue rumour\nA\n", "New order: a. Otherwise: ", " "])
def test_no_text_takes_long(piece):
    began = time.process_time()
    for opening in ("Chakhra hires ", "Issue rumour ", "Note: resolve with "):
        readings(opening + piece * 400 + "x")
    assert time.process_time() - began < 2


def test_the_map_meets_what_the_rulebook_says_of_it():
    board = Board(*start())
    assert len(board.realms) >= 30
    assert len(distances(board.links, ["Khem"])) == len(board.realms) + len(board.seas)
    assert board.coasts("Khem") == {"Inner Sea", "Shallow Sea"}
    assert "Sea of Kamos" in board.coasts("Tuskamet")
    assert {"Khem", "Chay"} <= board.links["Djaktu"] and "Poeni" in board.links["Nalvi"]
    assert board.lands_around("Promethia") == board.lands_around("Silk Isles") == []
    assert board.realms["Khem"].first_pop <= 31 and board.realms["Poeni"].first_pop <= 39


def test_the_public_map_is_the_same_whoever_is_played():
    world, rules = start()
    assert world[Realm]["Danaw"].patron == "Selamen"
    unplayed = world.copy()
    for realm in unplayed[Realm]:
        realm.players = ()
        realm.tie(Status.INDEPENDENT)
    assert GAME.atlas(world, rules, None) == GAME.atlas(unplayed, rules, None) != GAME.atlas(world, rules, "Selamen")


@pytest.mark.parametrize(
    ("reader", "is_confirmed", "ruler"),
    [(None, False, "Djaktu"), ("Khem", False, None), ("Chay", False, "Chay"), (None, True, "Chay")],
)
def test_an_unreported_conquest_is_on_the_conquerors_map_alone_unless_conquests_are_confirmed(
    reader, is_confirmed, ruler
):
    world, rules = start()
    world = world.copy()
    world[Realm]["Djaktu"].tie(Status.CONQUERED, "Chay")
    atlas = GAME.atlas(world, rules.model_copy(update={"shows_conquests": is_confirmed}), reader)
    regions = {region.name: region for region in atlas.regions}
    assert (regions["Djaktu"].owner, regions["Chay"].owner) == (ruler, ruler and "Chay")
    assert regions["Daeva"].terrain == "Closed to all"


def test_every_nation_has_a_color_that_the_map_keeps():
    colors = {realm.name: realm.color for realm in start()[0][Realm]}
    assert {name: f"#{bytes(livery.strong).hex().upper()}" for name, livery in styles(colors)[0].items()} == colors


def test_bots_fight_ally_and_trade_and_spend_what_they_earn():
    history = playthrough("varna")
    statuses = {realm.status for _, _, played in history for realm in played.turn.world[Realm]}
    assert statuses >= {Status.PARTNER, Status.ALLY, Status.CONQUERED}
    causes = Counter()
    for inputs, _, played in history:
        causes.update(getattr(event, "why", "").partition(" ")[0] for _, event in played.turn.events)
        board = Board(played.turn.world, inputs.rules)
        for realm in (realm for realm in board.realms if realm.players):
            incomes = sum(board.annual_income(r) for r in board.realms if realm.name in (r.name, r.patron))
            assert realm.money < 4 * incomes, (inputs.number, realm.name)
    assert all(causes[word] for word in ("trade", "tribute", "raid", "defences", "maintenance"))
