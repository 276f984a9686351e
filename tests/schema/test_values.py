from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetsgm.games import GAMES
from sheetsgm.schema.moments import day_comes_first, parse_moment
from sheetsgm.schema.numbers import parse_number
from sheetsgm.schema.problems import BadValue
from sheetsgm.schema.rows import fields
from sheetsgm.schema.values import decode, encode, is_blank

EVERY_FIELD = [field for game in GAMES.values() for model in game.all_tables for field in fields(model).values()]


@pytest.mark.parametrize(
    ("text", "whole", "number"),
    [
        ("1,200", True, "1200"),
        ("1\xa0200", True, "1200"),
        ("1.200.000", True, "1200000"),
        ("12,0", True, "12"),
        ("１２", True, "12"),
        ("−3", True, "-3"),
        ("1,5", False, "1.5"),
        ("0,125", False, "0.125"),
        ("1.125", False, "1.125"),
        ("1.234,50", False, "1234.5"),
        ("1,234.50", False, "1234.5"),
        ("50%", False, "0.5"),
    ],
)
def test_numbers_whose_meaning_is_certain(text, whole, number):
    assert parse_number(text, whole=whole) == Decimal(number)


@pytest.mark.parametrize(("text", "whole"), [("1,200", False), ("10.000", True)])
def test_numbers_that_could_be_either_are_refused(text, whole):
    with pytest.raises(BadValue, match="could mean"):
        parse_number(text, whole=whole)


@pytest.mark.parametrize("text", ["12ish", "1,2,3", "Nan", "Infinity", "12E3", "1 2", "-", "10-12"])
def test_what_is_no_number(text):
    assert parse_number(text, whole=True) is None


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2027-01-31 18:00", datetime(2027, 1, 31, 18)),
        ("31/01/2027 6:00 pm", datetime(2027, 1, 31, 18)),
        ("1/31/27 18:00", datetime(2027, 1, 31, 18)),
        ("02.01.2027", datetime(2027, 1, 2)),
        ("January 31, 2027, 06:00:00 pm", datetime(2027, 1, 31, 18)),
        ("46418.75", datetime(2027, 1, 31, 18)),
        ("2027-01-31T18:00:00Z", datetime(2027, 1, 31, 18, tzinfo=UTC)),
        ("2027/01/31 6:00:00 PM GMT+2", datetime(2027, 1, 31, 18, tzinfo=timezone(timedelta(hours=2)))),
    ],
)
def test_dates(text, moment):
    assert parse_moment(text) == moment


@pytest.mark.parametrize("text", ["01/02/2027", "Friday", "18:00", "March 2027", "2027-01-31 18:00 XYZ", "soon"])
def test_a_date_is_never_guessed(text):
    with pytest.raises(BadValue):
        parse_moment(text)


def test_one_certain_date_settles_its_column():
    assert parse_moment("01/02/2027", day_first=day_comes_first(["01/02/2027", "13/02/2027"])) == datetime(2027, 2, 1)


@settings(derandomize=True, max_examples=600, database=None, deadline=None)
@given(
    st.sampled_from(EVERY_FIELD),
    st.one_of(st.text("0123456789.,-+ %e;yesnoJut", max_size=8), st.text(), st.floats(), st.integers(), st.booleans()),
)
def test_any_cell_is_refused_with_a_reason_or_survives_being_written_back(field, raw):
    try:
        value = None if is_blank(raw) else decode(field, raw)
    except BadValue as error:
        assert str(error).endswith((".", "?"))
    else:
        assert encode(value) is None or decode(field, encode(value)) == value
