"""The language of homebrew, in a rulebook's Rulings and in `calc`."""

import pytest
from openpyxl.utils import get_column_letter


def rule(gm, effects, **more):
    gm.add("Rulings", {"Answer": "So be it", "Effects": effects, **more})


def play(gm, status=0):
    return gm.resolve("--yes", "--turn", gm.value("Game", "Turn"), status=status)


def add_column(gm, tab, header, of_tiris=None):
    gm.book.set(tab, f"{get_column_letter(len(gm.book.rows(tab)[0]) + 1)}1", header)
    gm.edit(tab, "Tiris", header, of_tiris)


@pytest.mark.parametrize(
    ("effects", "cell", "value"),
    [
        ("add 2d1 * 3 to Cattle of Soara", ("Provinces", "Soara", "Cattle"), 16),
        ("raise Cattle of Soara by 25%", ("Provinces", "Soara", "Cattle"), 12),
        ("set Cattle of Soara to Cattle of Soara + COUNT(my Provinces)", ("Provinces", "Soara", "Cattle"), 11),
        ("set Owner of Soara to Owner of Arges", ("Provinces", "Soara", "Owner"), "Arges"),
        ("add 2 to Ghouls of every nation", ("Nations", "Bihor", "Ghouls"), 2),
        ("let n be 3\nif n > 2\nadd n to Ghouls\nend", ("Nations", "Tiris", "Ghouls"), 3),
        (
            "add row to Provinces: Province = Mu, Cattle = 2 * 4; add d1 to Cattle of Mu",
            ("Provinces", "Mu", "Cattle"),
            9,
        ),
        ("set Player of Tiris to d20", ("Nations", "Tiris", "Player"), "d20"),
    ],
)
def test_a_ruling_can_work_things_out(quiet, effects, cell, value):
    quiet.edit("Provinces", "Soara", "Cattle", 10)
    rule(quiet, effects, Nation="Tiris")
    play(quiet)
    assert quiet.value(*cell) == value and "1 of 1" in quiet.run("verify").said


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        ("take 999 from Cattle of Soara", "Cattle cannot be"),
        ("take 998 + 1 from Cattle of Soara", "Cattle cannot be"),
        ("set Cattle of Soara to 2.5", "not a whole number"),
        ("take Just from Traits of Tiris", "does not hold"),
        ("remove Tiris from Provinces", "there is no"),
        ("add 10% to Cattle of Soara", '"raise Cattle of Soara by 10%"'),
        ("set Owner of Soara to Tirsi", 'Did you mean "Tiris"?'),
        ("add d6 to Cattel of Soara", 'Did you mean "Cattle"?'),
    ],
)
def test_what_a_cell_would_not_take_is_refused(quiet, effects, said):
    rule(quiet, effects)
    assert said in play(quiet, status=1).said.partition("Rulings!E2")[2]


@pytest.mark.slow
def test_a_ruling_reaches_the_gms_own_column_which_then_shows(either):
    add_column(either, "Nations", "Prestige", 5)
    add_column(either, "Nations", "Plot notes", "to be betrayed")
    add_column(either, "Nations", "Hidden luck", 2)
    add_column(either, "Provinces", "Shrine")
    assert either.run("calc", "Prestige of Tiris * 2 + Prestige of Arges", "--json").json["value"] == 10
    rule(either, "add Hidden luck of Tiris to Prestige of Tiris\nset Shrine of Tiris to Old Oak")
    either.resolve()
    either.play()
    sheet = either.text("Tiris")
    assert "Prestige | 7" in sheet and "Tiris | Old Oak" in sheet and "betrayed" not in sheet and "luck" not in sheet
    assert "2 of 2" in either.run("verify").said
    either.run("undo")
    either.run("undo")
    assert (either.value("Nations", "Tiris", "Prestige"), either.value("Provinces", "Tiris", "Shrine")) == (5, None)


@pytest.mark.parametrize(("answer", "bonus"), [("+3", 3), ("plus 30", 30), (-2, -2)])
def test_a_ruling_adds_to_one_roll(gm, answer, bonus):
    label = "Soara: attack by Tiris"
    natural = int(gm.resolve("--dry-run").said.partition(f"Roll: {label} = ")[2].split()[0])
    gm.add("Rulings", {"Question": f"Roll: {label}", "Answer": answer})
    gm.resolve()
    assert f'the roll "{label}": {max(natural + bonus, 1)} in place of {natural}.' in gm.post(1)


def test_a_ruling_can_end_the_game(quiet):
    rule(quiet, "win", Nation="Iasi")
    play(quiet)
    assert quiet.value("Game", "Winner") == "Iasi" and "Iasi wins the game." in quiet.post(1)
