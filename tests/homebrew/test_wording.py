"""Workings, prices and offers, as a player who has only the posts reads them."""

import pytest

from sheetsgm.report.sheets import history
from tests.homebrew.support import Sheet
from tests.homebrew.test_order_forms import form

REALMS = {
    "Nations": "Nation | Player\nAvon | ann\nBrill | bob\nCrewe | cy",
    "Stats": """
        Stat   | Kind            | Starts at | Formula
        Gold   | whole number    | 10
        Armies | whole number    | 1
        Upkeep | whole number    |           | Gold / 4
        Allies | list of Nations
    """,
    "Actions": [
        {
            "Action": "Ally",
            "Players write": "Ally with {friend: one of Nations}",
            "Only if": 'not Allies has friend, else "You are allies already."',
            "Most a turn": "1",
            "Agreed by": "friend",
            "Effects": "if Allies has friend: fail: You were too slow.\nadd friend to Allies\n"
            "add me to Allies of friend\ntell everyone: {me} and {friend} unite.\nresult: It is sealed.",
        },
        {"Action": "Guard", "Costs": "1 Armies", "Effects": "refund"},
        {"Action": "Build", "Players write": "Build a {work: Mill, Road}", "Takes turns": "2"},
    ],
}


@pytest.mark.parametrize(
    ("effects", "ledger"),
    [
        ("add d6 to Gold", "10 + 6 (Fate: 6 on a d6) = 16"),
        ("add ROLL(2, 3) to Gold", "10 + 6 (Fate: 6 on the dice) = 16"),
        ("add 7 / 2 to Gold", "10 + 3 (Fate: 7 / 2 = 3.5, rounded down) = 13"),
        ("take 7 / 2 from Gold", "10 - 4 (Fate: 7 / 2 = 3.5, rounded up) = 6"),
        ("set Gold to 7 / 2", "10 - 7 (Fate: set to 7 / 2 = 3.5, rounded down) = 3"),
        ("raise Gold by 15%", "10 + 1 (Fate: 15% of 10, rounded down) = 11"),
        ("add ROUNDUP(7 / 2) to Gold", "10 + 4 (Fate: 7 / 2, rounded up = 4) = 14"),
        ("add Armies * 2 to Gold", "10 + 2 (Fate: 1 Army * 2 = 2) = 12"),
        ("add Upkeep to Gold", "10 + 2 (Fate: 2 Upkeep at that step) = 12"),  # it ends at 12 / 4
        ("take Upkeep from Gold", "10 - 2 (Fate: 2 Upkeep) = 8"),
    ],
)
def test_a_working(effects, ledger):
    assert Sheet.of(REALMS, Sequence=[{"Step": "Fate", "Effects": effects}]).play().ledger("Avon", "Gold") == ledger


def test_a_stats_formula_says_that_it_is_rounded():
    outcome = Sheet.of(REALMS, Sequence=[{"Step": "Fate", "Effects": "add 4 to Gold"}]).play()
    assert outcome.ledger("Avon", "Upkeep") == "2 + 1 (worked out: now 14 Gold / 4 = 3.5, rounded down) = 3"


def test_the_rules_open_with_victory_and_agree_with_the_form_on_what_is_tied_up():
    sheet = Sheet.of(REALMS, Sequence=[{"Step": "End", "Only if": "Gold > 50", "Effects": "win"}])
    game, world, rules = sheet.load()
    first, _, orders, *_ = game.rule_tabs.explain(world, rules)
    assert first.title == "How it is won" and "Gold is above 50" in first.rows[0][1]
    assert "It ties up 1 Army for the turn." in dict(orders.rows)["Guard"]
    assert "You can give this order once a turn." in dict(orders.rows)["Ally"]
    assert (
        sheet.play({"Avon": "Guard"}).ledger("Avon", "Armies") == "1 - 1 (Guard, tied up) + 1 (Guard, free again) = 1"
    )


def crossed(answers):
    sheet = Sheet.of(REALMS)
    sheet.play({"Avon": "Ally with Brill", "Brill": "Ally with Avon"})
    return sheet, sheet.play(answers)


def test_crossed_offers_are_one_pact_and_no_refusal():
    _, outcome = crossed({"Brill": "Accept the offer from Avon"})
    assert history(outcome.seen_by("Avon"), "Avon") == [
        "Avon and Brill unite.",
        'Brill had ordered "Ally with Avon". It crossed with the offer from Avon, which Brill accepted.',
    ]


def test_a_reader_learns_who_you_is():
    _, outcome = crossed({"Avon": "Accept the offer from Brill", "Brill": "Accept the offer from Avon"})
    assert outcome.results[0] == 'Brill is told: "You were too slow."'
    assert 'Brill had ordered "Ally with Avon". Brill is told: "You were too slow."' in outcome.news()


def test_a_late_offer_is_not_called_unaccepted_once_its_obstacle_has_gone():
    leave = {"Action": "Part", "Players write": "Part with all", "Effects": "take Brill from Allies"}
    sheet = Sheet.of(REALMS, Actions=[leave])
    sheet.play({"Brill": "Ally with Avon"})
    sheet.play({"Avon": "Accept the offer from Brill\nAlly with Brill"})
    news = sheet.play({"Avon": "Part with all"}).news()
    assert 'Avon had ordered "Ally with Brill". It came too late, and has lapsed.' in news


def test_an_offer_that_comes_too_late_is_never_suggested_or_called_unaccepted():
    sheet, outcome = crossed({"Avon": "Ally with Brill", "Brill": "Accept the offer from Avon"})
    why = 'Avon is told: "You are allies already."'
    assert outcome.results[0] == "Offered to Brill, but too late. You are allies already."
    assert not [line for line in outcome.news("Brill") if "makes you an offer" in line]
    assert form(sheet, "Brill")["Offers to you"] == [f'"Ally with Brill", from Avon, comes too late. {why}']
    assert 'Avon had ordered "Ally with Brill". Avon is told: "It has lapsed. You are allies already."' in (
        sheet.play().news()
    )


def test_a_secret_does_not_show_in_whether_an_offer_stands():
    sheet = Sheet.of(REALMS, Stats=[{"Stat": "Hoard", "Starts at": "1", "Seen by": "owner"}])
    sheet.edit("Actions", "Ally", Only_if="Hoard > 0").play({"Avon": "Ally with Brill"})
    assert form(sheet.edit("Nations", "Avon", Hoard=0), "Brill")["Offers to you"][-1] == "Accept offer 1 from Avon"


def test_the_form_suggests_nothing_that_is_underway():
    sheet = Sheet.of(REALMS)
    sheet.play({"Avon": "Build a Mill"})
    part = form(sheet)["Build"]
    assert (part[0], part[-1]) == ('Underway already: "Build a Mill".', "Build a Road")
