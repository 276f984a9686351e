"""No input gives a traceback or a hang, and arithmetic agrees with exact fractions."""

import random
import time
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.formulas.mistakes import Mistake, RuleError
from sheetsgm.formulas.state import State
from sheetsgm.report.log import TurnLog
from sheetsgm.schema.loading import load_dump
from sheetsgm.trials.contract import imbalances
from tests.homebrew.support import WHOLE_GAME, Sheet
from tests.homebrew.test_formulas import MORE

pytestmark = pytest.mark.slow

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
SHEET = Sheet.of(WHOLE_GAME, **MORE)

VALUES = (
    *(
        "Gold",
        "Learning",
        "Income",
        "Yield",
        "Known",
        "Motto",
        "Capital",
        "Owner",
        "At war",
        "Faith",
        "Troops",
        "Price",
    ),
    *("me", "this", "it", "nobody", "yes", "amount", "province", "Avon", "Ash", "Writing", "Good", "Sun", "x", "Turn"),
    *(
        "Provinces",
        "Nations",
        "Techs",
        "Forces",
        "Claim orders",
        "Underway",
        "Borders",
        "Player",
        "X",
        "Tithe",
        "Emperor",
    ),
    *("0", "1", "2.5", "15%", "999999999999999", "d6", "3d4", '""', '"a, b"', '"{Gold}"', "[Rule of Law]"),
)
FUNCTIONS = (
    "SUM MIN MAX AVERAGE COUNT BEST PICK IF CHOOSE ROUND ROUNDUP SQRT MOD ROLL STAT BORDERS DISTANCE Forces Techs"
)
JOINTS = "+ - * / ^ = <> < >= and or has of of where in in as ,"
EFFECTS = (
    *(
        "set @ to @",
        "add @ to @",
        "take @ from @",
        "raise @ by @",
        "let x be @",
        "remove @ from Techs",
        "remove @ from Nations",
    ),
    *(
        "add row to Techs: Tech = @, Price = @",
        "add row to Forces: Nation = @, Province = @",
        "add @ to @ of every nation",
    ),
    *(
        "if @: $",
        "if @\n$\notherwise\n$\nend",
        "for each @\n$\nend",
        "tell @: {@}",
        "ask GM: {@}",
        "fail: {@}",
        "refund",
    ),
    *("draw from Troubles", "win", "win for @", "$\n$"),
)
NOISE = (*'()[]{}",:;%.\n=', "end", "to", "from", "my", "not", "else", "every", "é", "²", "\u0663", "\ufdd0", "1e9")


def some_formula(chance, depth=3):
    if depth == 0 or (pick := chance.random()) < 0.5:
        return chance.choice(VALUES)
    if pick < 0.55:
        return chance.choice(("my {}", "not {}", "-{}", "({})")).format(some_formula(chance, depth - 1))
    if pick < 0.8:
        return f"{some_formula(chance, depth - 1)} {chance.choice(JOINTS.split())} {some_formula(chance, depth - 1)}"
    parts = (some_formula(chance, depth - 1) for _ in range(chance.randint(1, 3)))
    return f"{chance.choice(FUNCTIONS.split())}({chance.choice((', ', ' in ')).join(parts)})"


def some_effects(chance):
    text = chance.choice(EFFECTS)
    for _ in range(4):
        text = text.replace("$", chance.choice(EFFECTS), 1)
    pieces = text.replace("$", "refund").split("@")
    return "".join(piece + some_formula(chance, 2) for piece in pieces[:-1]) + pieces[-1]


def garbled(chance, text):
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(NOISE) + text[at + chance.randint(0, 3) :] if chance.random() < 0.2 else text


def ends_well(sheet, effects=""):
    """It has mistakes, or stops at one, or gives a state that can be read back and ledgers that add up."""
    if sheet.flaws():
        return False
    game, world, rules = sheet.load()
    orders = [OrderRow(nation="Avon", text="Try 2 in Kansas\nClaim Kansas"), OrderRow(nation="Brill", text="Accept")]
    with suppress(RuleError):
        game.rule_tabs.explain(world, rules)
        played = play(game, Inputs(1, world, rules, "seed", orders, [RulingRow(nation="Avon", effects=effects)]))
        if played.finished:
            TurnLog.of(played, "")
            assert load_dump(game.all_tables, played.turn.world.dump(), rules).problems == []
            assert "Nations" in str(sheet.tabs) + effects or list(imbalances(game, played)) == []
            game.bot(world, rules, "Avon", Dice(""))
            return True
    return False


def try_some_rules(seed, tries):
    chance, played = random.Random(seed), 0
    cells = {
        "Actions": ("Players write", "Only if", "Costs", "Most a turn", "Takes turns", "Agreed by", "Effects", "Bots"),
        "Sequence": ("For each", "Highest first", "Only if", "Effects", "Effects"),
        "Stats": ("Kind", "Starts at", "Least", "Formula", "Of"),
        "Rulings": ("Effects",),
    }
    for _ in range(tries):
        more = {
            "Actions": {"Action": "Try", "Players write": "Try {amount} in {province}", "Costs": "1 Gold"},
            "Sequence": {"Step": "Then", "Effects": "add 1 to Wood"},
            "Stats": {"Stat": "Wood"},
            "Rulings": {"Effects": ""},
        }
        header = chance.choice(cells[tab := chance.choice(list(cells))])
        shape = {"Costs": "{} from {}", "Players write": "Try {{amount}} {{a: {}}} {}", "Kind": "one of {}"}.get(
            header, "{}"
        )
        text = (
            some_effects(chance) if header == "Effects" else shape.format(some_formula(chance), some_formula(chance, 1))
        )
        more[tab][header] = garbled(chance, text)
        ruling = more.pop("Rulings")["Effects"]
        try:
            played += ends_well(
                Sheet.of(SHEET.tabs | {"Rules": SHEET.rules}, **{t: [r] for t, r in more.items()}), ruling
            )
        except Exception as error:
            error.add_note(f"{tab}, {header}: {more.get(tab, {}).get(header, ruling)!r}")
            raise
    return played


def test_no_rule_gives_a_traceback():
    assert try_some_rules(0, 150) > 5


@pytest.mark.parametrize("seed", [1, 2])
def test_no_rule_gives_a_traceback_in_many_tries(seed):
    assert try_some_rules(seed, 1500) > 50


def test_no_formula_gives_a_traceback():
    chance, values = random.Random(1), []
    for _ in range(600):
        with suppress(Mistake):
            values.append(SHEET[garbled(chance, some_formula(chance))])
    assert len(values) > 100


@SEEDED
@given(st.text(max_size=30))
def test_any_text_is_a_formula_or_a_mistake(text):
    try:
        assert isinstance(SHEET[text], str)
    except Mistake as mistake:
        assert str(mistake).endswith((".", "?", '"'))


def joined(parts):
    (left, a), sign, (right, b) = parts
    value = {"+": a + b, "-": a - b, "*": a * b, "/": a / (b or 1)}[sign]
    return f"({left} {sign} {right if b or sign != '/' else 1})", value


SUMS = st.recursive(
    st.integers(-99, 99).map(lambda n: (f"{n / 4}", Fraction(n, 4))),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(joined),
    max_leaves=6,
)


@SEEDED
@given(SUMS)
def test_arithmetic_is_exact(pair):
    text, value = pair
    assert SHEET[f"ABS({text} - {value.numerator} / {value.denominator}) < 0.000000000001"] == "yes"


def big(nations, provinces, **more):
    owners = [{"Nation": f"N{n}", "Player": f"p{n}"} for n in range(nations)]
    lands = [{"Province": f"P{n}", "Owner": f"N{n % nations}", "Borders": f"P{n // 2}"} for n in range(provinces)]
    return Sheet.of(WHOLE_GAME | {"Nations": owners, "Provinces": lands}, **more)


def test_a_nations_own_rows_are_found_without_scanning_the_map():
    def work(size):
        rent = [{"Step": "Rent", "Effects": "add COUNT(Provinces where Owner = me and Yield > 1) to Gold"}]
        turn = big(size, 10 * size, Sequence=rent).play().played.turn
        return State.of(turn.world, turn.rules).work

    assert work(100) < 11 * work(10)


@pytest.mark.parametrize(
    "effects",
    [
        "add " + "SUM(" * 6 + "1" + " in Provinces)" * 6 + " to Gold",
        "for each Provinces\n" * 6 + "end\n" * 6,
        "for each Provinces\n" * 4 + "tell everyone: {1000d6}\n" + "end\n" * 4,
        "draw from Twice",
    ],
)
def test_endless_work_is_refused_within_seconds(effects):
    events = "Deck|Event|Effects\n" + "\n".join(
        f"Twice{'e' * n}|A|" + f"draw from Twice{'e' * (n + 1)}<br>" * 9 * (n < 15) for n in range(16)
    )
    sheet, start = big(2, 100, Sequence=[{"Step": "Loop", "Effects": effects}], Events=events), time.process_time()
    with pytest.raises(RuleError, match="over 10,000,000 steps"):
        sheet.play()
    assert time.process_time() - start < 30
