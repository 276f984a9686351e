import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetsgm.workbook.grid import split_text
from sheetsgm.workbook.packing import pack, unpack
from sheetsgm.workbook.titles import safe_title


@given(st.text("a\n🦇", max_size=60), st.integers(2, 20))
def test_split_text_fits_each_piece_and_loses_nothing(text, length):
    pieces = split_text(text, length)
    assert "".join(pieces) == text
    assert all(len(piece.encode("utf-16-le")) <= 2 * length for piece in pieces)


def test_packed_text_comes_back_unless_tampered_with():
    (chunk,) = pack("Țara 🦇")
    assert unpack([chunk]) == "Țara 🦇"
    for damaged in (chunk[:-8], "AAAA" + chunk, None):
        with pytest.raises(ValueError):
            unpack([damaged])


@pytest.mark.parametrize(
    ("name", "title"),
    [("orders", "orders (2)"), ("Con", "_Con"), ("A/B", "A-B"), ("'.'", "Tab"), ("🦇" * 20, "🦇" * 15)],
)
def test_safe_title(name, title):
    assert safe_title(name, ["Orders"]) == title
