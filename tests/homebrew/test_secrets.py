"""Who sees what."""

import pytest

from tests.homebrew.support import Sheet, type_in
from tests.support.gm import Gm

STATS = """
    Stat   | Of        | Starts at | Seen by
    Gold   |           | 100
    Hoard  |           | 7001      | owner
    Doom   |           | 9003      | GM
    Mines  | Provinces | 5002      | owner
"""
NATIONS = "Nation | Player | Hoard\nAvon | ann\nBrill | bob | 8004\nCrewe | cy"


def game(**action):
    typed = {"Action": "Plot", "Players write": "Plot against {foe: one of Nations}"}
    typed |= {header.replace("_", " "): cell for header, cell in action.items()}
    return Sheet.of({"Nations": NATIONS}, Stats=STATS, Actions=[typed], Provinces="Province | Owner\nAsh | Avon")


def everything(outcome, reader):
    return outcome.seen_by(reader).model_dump_json().replace(",", "")


@pytest.mark.parametrize(
    ("cells", "is_refused"),
    [
        ({"Only_if": "Hoard > 1", "Costs": "1 Hoard"}, False),
        ({"Only_if": "SUM(Mines in my Provinces) + SUM(Mines in Provinces where Owner = me) > 1"}, False),
        ({"Players_write": "Dig {province}", "Only_if": "Owner of province = me\nMines of province > 1"}, False),
        ({"Players_write": "Dig {province}", "Only_if": "Mines of province > 1"}, True),
        ({"Only_if": "Doom > 1"}, True),
        ({"Only_if": "Hoard of foe > 1"}, True),
        ({"Only_if": 'Gold > 1, else "They have {Hoard of foe}."'}, True),
        ({"Costs": "MAX(Hoard in Nations) from Gold"}, True),
        ({"Costs": "1 from Doom"}, True),
        ({"Most_a_turn": "Doom"}, True),
    ],
)
def test_a_receipt_may_read_only_what_its_nation_sees(cells, is_refused):
    assert ["would give away" in flaw for flaw in game(**cells).flaws()] == [True] * is_refused


@pytest.mark.parametrize(
    ("effects", "has_secrets"),
    [("tell everyone: a", False), ("tell GM: a", False), ("tell me: a", True), ("if yes: TELL Brill: a", True)],
)
def test_telling_one_nation_makes_a_game_with_secrets(effects, has_secrets):
    assert Sheet.of(Sequence=[{"Step": "Gossip", "Effects": effects}]).load()[0].has_secrets is has_secrets


@pytest.mark.parametrize("seen_by", ["everyone", "owner", "GM"])
def test_no_hidden_value_reaches_anybody_else(seen_by):
    effects = "add Doom - Doom + 1 to Gold\nadd Hoard of foe * 0 + 1 to Hoard\ntake Hoard * 0 + 1 from Gold of foe\n"
    effects += "add 1 to Doom\nadd 1 to Mines of Ash\nask GM: {Doom} {Hoard of foe}"
    question = {
        "nation": "Avon",
        "question": "9,004 8,004",
        "answer": "So be it",
        "effects": "add Doom * 0 + 1 to Gold",
    }
    outcome = game(Effects=effects, Seen_by=seen_by).play({"Avon": "Plot against Brill"}, rulings=[question])
    assert outcome.played.finished
    known = {"Avon": {"7002", "5003"}, "Brill": {"8004"}, "Crewe": set(), None: set()}
    for reader, own in known.items():
        assert {v for v in ("7002", "5003", "8004", "9003", "9004") if v in everything(outcome, reader)} == own
    is_public = seen_by == "everyone"
    assert all(("Plot" in str(outcome.seen_by(reader).orders)) is is_public for reader in ("Brill", None))
    assert outcome.ledger("Brill", "Gold") == f"100 - 1 ({'Plot' if is_public else 'something unseen'}) = 99"


def test_a_failure_is_told_only_to_those_who_see_the_action():
    hearers = {"everyone": ["Avon", "Brill", None], "owner": ["Avon"], "GM": []}
    for seen_by, readers in hearers.items():
        outcome = game(Effects="fail: Betrayed!", Seen_by=seen_by).play({"Avon": "Plot against Brill"})
        assert [reader for reader in ("Avon", "Brill", None) if "Betrayed" in everything(outcome, reader)] == readers


def test_a_refusal_of_a_public_order_stays_private():
    outcome = game(Costs="9999 Hoard").play({"Avon": "Plot against Brill"})
    assert "7001" in everything(outcome, "Avon") and outcome.seen_by(None).orders == []


def test_a_hidden_row_is_not_offered_as_a_name():
    hidden = "Stat | Of | Kind | Seen by\nCell | Cells | name | owner\nOwner | Cells | one of Nations"
    sheet = Sheet.of(
        Stats=hidden, Cells="Cell | Owner\nNightshade | Brill", Actions="Action|Players write\nA|Fund {cell}"
    )
    assert "hidden names from Cells" in sheet.flaws("warning")[0]
    outcome = sheet.edit("Actions", "A", Seen_by="owner").play({"Avon": "Fund Nightshede", "Brill": "Fund Nightshede"})
    assert outcome.readings == [None, "Fund Nightshade"] and "Nightshade" not in everything(outcome, "Avon")


def test_the_files_keep_the_secrets(tmp_path):
    gm = type_in(Gm.start(tmp_path / "game", game="homebrew"), game(Effects="add Doom to Doom", Costs="1 Hoard"))
    gm.order("Avon", "Plot against Brill")
    gm.run("sync")
    gm.resolve("--yes")
    files = {path: path.read_text("utf-8") for path in (gm.folder / "out").rglob("*.txt")}
    assert {path.stem for path, text in files.items() if "8,004" in text} == {"Brill"}
    assert [path for path, text in files.items() if "Doom" in text] == []
    assert "[td]100\xa0" in gm.post(1) and "Hoard[" not in gm.post(1) and "Hoard:" not in gm.post(1)
