"""Sheets as people keep them."""

import pytest

from tests.support.gm import STATE

TABS = (*STATE, "Orders", "Rulings", "Rules")


def titled(rows):
    return [["Nosferatu Wars, season 2"], [], ["kept by Ana", 2026], *rows]


def spaced(rows):
    return [line for row in rows for line in (row, [])]


def columns_reversed(rows):
    return [[None, *reversed(row)] for row in rows]


def rows_reversed(rows):
    return rows if "Order" in rows[0] else [rows[0], *reversed(rows[1:])]


def shouted_headers(rows):
    return [[f" {header.upper().replace('COLOR', 'COLOUR')}\xa0" for header in rows[0]], *rows[1:]]


def numbers_as_text(rows):
    return [[f" {value}" if type(value) is int else value for value in row] for row in rows]


def decimal_commas(rows):
    return [[f"{value},0" if type(value) is int else value for value in row] for row in rows]


def references_retyped(rows):
    loose = [i for i, header in enumerate(rows[0]) if header in ("Owner", "Borders", "Mountains", "Traits", "Cult")]

    def retyped(value):
        return value.upper().replace("A", "Ă").replace(", ", ";\n") + ".\xa0"

    return [rows[0], *([retyped(v) if i in loose and v else v for i, v in enumerate(row)] for row in rows[1:])]


def checkboxes(rows):
    ticks = [[{"yes": True, "no": False}.get(value, value) for value in row] for row in rows]
    return ticks + [[False if header == "Principality" else None for header in rows[0]]] * 3


def ruled_off(rows):
    return [rows[0], ["—"] * len(rows[0]), *rows[1:]]


def thousands_commas(rows):
    return [[f"{value:,}" if type(value) is int else value for value in row] for row in rows]


def total_row(rows):
    return [*rows, ["Total", *(660 if header in ("Cattle", "Ghouls") else None for header in rows[0][1:])]]


def remarks(rows):
    beside = [[*row, None, "ask Ana" if number == 1 else None] for number, row in enumerate(rows)]
    return beside + [[], ["Remember to chase the late players"]] * ("Player" in rows[0])


HABITS = [titled, spaced, columns_reversed, rows_reversed, shouted_headers, numbers_as_text, decimal_commas]
HABITS += [references_retyped, checkboxes, ruled_off, thousands_commas, total_row, remarks]


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.slow
def test_an_untidy_sheet_plays_like_a_clean_one(gm, samples, habit):
    for tab in TABS:
        gm.retype(tab, habit(gm.book.rows(tab)))
    gm.book.rename_tab("Provinces", " provinces")
    gm.resolve()
    assert gm.post(1) == samples[1].post(1)
    assert "Hand edit" not in gm.run("check", status=3).said  # so the turn was written to the right cells


def test_the_gms_own_columns_and_tabs_survive(either):
    rows = either.book.rows("Provinces")
    either.retype("Provinces", [[row[0], f"lore of {row[0]}" if n else "Lore", *row[1:]] for n, row in enumerate(rows)])
    either.book.add_tab("Turn 1", [["my own plans"]])
    either.book.set_formula("Turn 1", "B1", "=6*7", 42)
    either.resolve()
    assert all(row["Lore"] == f"lore of {row['Province']}" for row in either.table("Provinces"))
    assert (either.book.rows("Turn 1"), either.book.formula("Turn 1", "B1")) == ([["my own plans", 42]], "=6*7")
    assert "Battles" in either.text("Turn 1 (2)")


def test_a_formula_is_read_by_its_result_and_replaced_only_when_its_value_changes(either):
    kept, changed = (either.address("Provinces", name, "Cattle") for name in ("Hotin", "Tiris"))
    either.book.set_formula("Provinces", kept, "=4*3", 12)
    either.book.set_formula("Provinces", changed, "=2*10", 20)
    assert f'Provinces!{changed}: the formula "=2*10" will be replaced' in either.run("check").said
    either.resolve()
    assert (either.book.get("Provinces", kept), either.book.formula("Provinces", kept)) == (12, "=4*3")
    assert (either.book.get("Provinces", changed), either.book.formula("Provinces", changed)) == (19, None)
    assert f"Provinces!{changed} | =2*10" in either.text("Turn 1")
    either.run("undo")
    assert either.book.formula("Provinces", changed) == "=2*10"


@pytest.mark.parametrize(
    ("formula", "result"), [("=NA()", "#N/A"), ("=1/0", "#DIV/0!"), ("=SUM(C1:C99)", "Loading...")]
)
def test_fault_11_a_formula_without_a_result_is_never_zero(either, formula, result):
    address = either.address("Provinces", "Hotin", "Cattle")
    either.book.set_formula("Provinces", address, formula, result)
    assert f"Provinces!{address}: the formula" in either.resolve(status=1).said
    assert either.value("Game", "Turn") == 1


def test_fault_10_a_repeated_header_names_both_cells(gm):
    gm.book.set("Provinces", "K1", "cattle")
    assert 'Provinces!K1: this column and Provinces!C1 are both headed "Cattle"' in gm.resolve(status=1).said


def test_fault_05_identifiers_stay_as_typed(either):
    names = ["007", "7", "12E3", "Nan"]
    either.add("Provinces", *({"Province": name, "Owner": "Tiris", "Borders": "Tiris"} for name in names))
    either.order("Tiris", *(f"Raise a Ghoul in {name}" for name in names[:2] + names[3:]))
    either.resolve()
    assert [(row["Province"], row["Cattle"]) for row in either.table("Provinces")[-4:]] == list(
        zip(names, [9, 9, 10, 9], strict=True)
    )


def test_a_merged_owner_is_not_read_as_blank(local):
    with local.book.editing() as book:
        book["Provinces"].merge_cells("B5:B6")
    assert "Provinces!B5: this is merged" in local.resolve(status=1).said


def test_hand_edits_are_applied_and_listed_even_after_a_sync(gm):
    first = gm.edit("Provinces", "Hotin", "Cattle", 17)
    gm.run("sync")
    second = gm.edit("Nations", "Arges", "Ghouls", 4)
    gm.resolve()
    assert f"{first} | Cattle of Hotin | 10 | 17" in gm.text("Turn 1")
    assert f"{second} | Ghouls of Arges | 0 | 4" in gm.text("Turn 1")
    gm.play()
    assert "Hand edits" not in gm.text("Turn 2")


def test_an_edit_in_a_nations_tab_is_logged_and_holds_nothing(either):
    either.book.set("Tiris", "E2", "give me 5 Ghouls")
    assert "Tiris!E2" in either.resolve().said
    (line,) = [line for line in either.text("Turn 1").splitlines() if line.startswith("Tiris!E2")]
    assert "give me 5 Ghouls" in line
    assert "belong in Nations or Provinces" in line


def test_a_turn_tab_with_the_gms_words_in_it_is_not_removed(gm):
    gm.rule("Turn tabs kept", 1)
    gm.resolve()
    gm.book.set("Turn 1", "F1", "a good night")
    gm.play()
    assert [title for title in gm.book.titles() if title.startswith("Turn")] == ["Turn 2", "Turn 2 Posts", "Turn 1"]


def test_a_changed_rule_applies_at_once_and_is_announced(gm):
    gm.rule("Output a Ghoul costs", 3)
    gm.resolve()
    assert gm.value("Provinces", "Tiris", "Cattle") == 7
    assert "Output a Ghoul costs is 3, not 1" in gm.post(1)


def test_bad_rules_name_their_cells(gm):
    cells = (
        gm.rule("Time zone", "Europe/Berln"),
        gm.rule("Battle die", 0),
        gm.edit("Rules", "Cruel takes", "Rule", "Crule takes"),
    )
    said = gm.resolve(status=1).said
    assert all(cell in said for cell in cells)
    assert 'Did you mean "Europe/Berlin"?' in said


def test_a_renamed_nation_keeps_its_land_orders_and_history(gm):
    gm.resolve()
    gm.order("Tiris", "5 Cattle to Invest in Tiris")
    gm.edit("Nations", "Tiris", "Nation", "Dobruja")
    gm.run("sync")
    gm.resolve("--yes")
    assert (gm.value("Provinces", "Tiris", "Owner"), gm.value("Provinces", "Tiris", "Cattle")) == ("Dobruja", 10)
    assert "Dobruja" in gm.book.titles()
    assert "Tiris" not in gm.book.titles()
    assert "Tiris is now called Dobruja" in gm.post(2)
    gm.run("undo")
    gm.run("undo")
    assert [row["Province"] for row in gm.table("Provinces") if row["Owner"] == "Dobruja"] == ["Tiris"]
    gm.resolve()


def test_a_removed_nation_has_to_give_up_its_land(gm):
    gm.resolve()
    gm.retype("Nations", [row for row in gm.book.rows("Nations") if row[0] != "Bihor"])
    cell = gm.edit("Provinces", "Bihor", "Owner", "Bihor")
    assert f'{cell}: there is no nation "Bihor"' in gm.resolve(status=1).said
    for province in (row["Province"] for row in gm.table("Provinces") if row["Owner"] == "Bihor"):
        gm.edit("Provinces", province, "Owner", None)
    gm.resolve("--yes", "--turn", 2)
    assert "Bihor" not in gm.book.titles()
    assert "Bihor has left the game" in gm.post(2)


def test_columns_and_tabs_that_are_rarely_needed_are_added_when_they_are(quiet):
    quiet.book.delete_tab("Standing orders")
    quiet.book.delete_tab("Standings")
    quiet.rule("Unspent Cattle carries over", "x")
    quiet.order("Arges", "Every turn: 3 Cattle for Defense of Arges")
    quiet.resolve("--yes")
    assert quiet.value("Nations", "Arges", "Saved Cattle") == 7
    assert quiet.value("Standing orders", "Arges", "Order") == "3 Cattle for Defense of Arges"
    assert len(quiet.table("Standings")) == 6


def test_a_deleted_rule_comes_back_with_its_default(gm):
    gm.retype("Rules", [row for row in gm.book.rows("Rules") if row[0] != "Mountain bonus"])
    gm.run("sync")
    assert gm.value("Rules", "Mountain bonus") == 5


def test_a_deleted_setting_is_named(gm):
    gm.retype("Game", [row for row in gm.book.rows("Game") if row[0] != "Turn"])
    (problem,) = gm.run("check", "--json", status=1).json["problems"]
    assert problem["message"] == 'there is no row "Turn". Put it back, with its value.'


def test_too_many_orders_are_refused(gm, monkeypatch):
    monkeypatch.setattr("sheetsgm.campaign.book.queued.MOST_ROWS", 8)
    assert "Orders!A10: a turn can have 8 rows here, and this one has 9" in gm.resolve(status=1).said


def test_a_newer_format_is_refused(gm):
    cell = gm.edit("Game", "Format", "Value", 2)
    assert f"{cell}: this is format 2, from a newer sheetsgm" in gm.run("check", status=1).said
