"""In every game, harmless words round an order never change it, and doubtful ones always stop it."""

import random
from functools import cache

import pytest

from sheetsgm.games import GAMES
from tests.reading import corpus

pytestmark = pytest.mark.slow

HARMLESS = [
    *("Please {}", "{} please", "{}, thanks!", "{} this turn", "This turn: {}", "Hi all, sorry I'm late. {}"),
    *("- {}", "1. {}", "[b]{}[/b]", "[color=red]{}[/color]", "**{}**", "My orders:\n{}", "{}\n\nGood luck, everyone!"),
    *("{} (as we agreed)", "The night was long and the wind was cold.\n\n{}", "{}\nSent from my phone"),
]
DOUBTFUL = [
    *("Maybe {}", "{}?", "Next turn: {}", "{} next turn", "Plans for turn 9:\n- {}", "Last turn:\n{}", "Do not: {}"),
    *(
        "If Bob agrees, {}",
        "{} if Bob agrees",
        "{} (unless it rains)",
        "{}. But only if Bob agrees.",
        "If it rains:\n{}",
    ),
    *("{}. Scratch that.", "{}\nEDIT: never mind", "{}\n\nThat is just a draft, not final.", "Bob told me: {}"),
    *("[quote]{}[/quote]", "[s]{}[/s]", "> {}", "{}\n^ that's for next turn", "{} or not"),
]


@cache
def standard_orders(name):
    """Those that the labels of the corpus hold. A message or an article would take the wrapping into its text."""
    labelled = (case for case in corpus.cases(corpus.path(name))[::8] if case["means"] != "reject")
    pairs = {
        (case["nation"], order)
        for case in labelled
        for order in case["means"]
        if ': "' not in order and '":' not in order
    }
    readings = ((nation, corpus.read(name, nation, order)) for nation, order in sorted(pairs))
    return [(nation, orders[0]) for nation, (orders, others) in readings if len(orders) == 1 and not others]


@pytest.mark.parametrize("name", GAMES)
def test_harmless_wrappings_never_change_a_reading(name):
    chance = random.Random(name)
    for wrapping in HARMLESS * 4:
        nation, order = chance.choice(standard_orders(name))
        assert corpus.read(name, nation, wrapping.format(order)) == ([order], []), wrapping.format(order)


@pytest.mark.parametrize("name", GAMES)
def test_doubtful_wrappings_always_stop_it(name):
    chance = random.Random(name)
    for wrapping in DOUBTFUL * 4:
        nation, order = chance.choice(standard_orders(name))
        text = wrapping.format(order)
        text = chance.choice(["{}", "Hello!\n\n{}", "{}\n\nThanks"]).format(text) if "{" not in text else text
        assert corpus.read(name, nation, text)[0] == [], text


@pytest.mark.parametrize("name", GAMES)
def test_no_shuffle_of_real_posts_crashes_the_reader(name):
    chance, posts = random.Random(name), corpus.cases(corpus.path(name))
    words = [word for case in posts for word in case["text"].split(" ")]
    for case in chance.sample(posts, 60):
        text = case["text"].split(" ")
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            text[at : at + chance.randint(0, 2)] = chance.sample(words, chance.randint(0, 2))
        for reading in corpus.listener(name, case["nation"]).read([" ".join(text)])[0].readings:
            verdicts = (reading.order, reading.unclear, reading.conditional, reading.disregarded, reading.not_meant)
            assert sum(map(bool, verdicts)) == 1, text
