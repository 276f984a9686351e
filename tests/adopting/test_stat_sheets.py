"""`new --from`, on stat sheets as GMs lay them out."""

import csv
import io

import openpyxl
import pytest
from openpyxl.styles import Font, PatternFill

from sheetsgm.campaign.book.pull import pull
from sheetsgm.campaign.folder import Folder
from tests.support.gm import SECRET, Gm, run

HEADERS = ["Nation", "Player", "Treasury", "Tax", "Price", "Economy"]
TYPED = [
    ["Lagash", "ann", "1,200", "12%", "$5", "Stable"],
    ["Ur", "bob", "800", "7.5%", "$12", "Poor"],
    ["Émar", "cy", "15,000", "0%", "$7", "Stable"],
]
NATIONS = {
    "Lagash": {"Player": "ann", "Treasury": 1200, "Tax": 0.12, "Price": 5, "Economy": "Stable"},
    "Ur": {"Player": "bob", "Treasury": 800, "Tax": 0.075, "Price": 12, "Economy": "Poor"},
    "Émar": {"Player": "cy", "Treasury": 15000, "Tax": 0, "Price": 7, "Economy": "Stable"},
}
KINDS = {"Treasury": "whole number", "Tax": "percent", "Price": "whole number", "Economy": "text"}
TOTALS = ["Total", None, "17,000", None, "$24"]


def turned(rows):
    width = max(map(len, rows))
    return [list(line) for line in zip(*([*row, *[None] * (width - len(row))] for row in rows), strict=True)]


LAYOUTS = {
    "rows": [HEADERS, *TYPED],
    "columns": turned([HEADERS, *TYPED]),
    "titled": [["The Fertile Crescent, turn 7"], [], HEADERS, *TYPED],
    "gaps and totals": [HEADERS, TYPED[0], [], *TYPED[1:], [], TOTALS],
    "indented": [[], *([None, *row] for row in (HEADERS, *TYPED))],
    "two headers": [[None, None, "Money", None, None, "Standing"], HEADERS, *TYPED],
    "titled columns with totals": [["Turn 7"], [], *turned([HEADERS, *TYPED, TOTALS])],
    "no corner": [[None, *HEADERS[1:]], *TYPED],
    "columns with no corner": turned([[None, *HEADERS[1:]], *TYPED]),
    "player first": [[row[1], row[0], *row[2:]] for row in (HEADERS, *TYPED)],
    "capitals": [["COUNTRY", "PLAYER", *HEADERS[2:]], *TYPED],
    "header again": [HEADERS, *TYPED[:2], HEADERS, TYPED[2]],
    "stacked": [["Economy"], *(row[:4] for row in (HEADERS, *TYPED)), [], *([r[0], *r[4:]] for r in (HEADERS, *TYPED))],
    "side by side": [[*row[:4], None, row[0], *row[4:]] for row in (HEADERS, *TYPED)],
    "a section in another order": [
        HEADERS,
        *TYPED[:2],
        [],
        ["NPCs"],
        *([r[0], *r[:0:-1]] for r in (HEADERS, TYPED[2])),
    ],
    "a blank column": [[*row[:3], None, *row[3:]] for row in (HEADERS, *TYPED)],
    "a price list beside": [[*HEADERS, None, "Unit", "Cost"], [*TYPED[0], None, "Spear", 5], *TYPED[1:]],
    "a constant beside": [[*HEADERS, None, "Upkeep", 2], *TYPED],
    "numbered": [[number, *row] for number, row in zip(("#", 1, 2, 3), (HEADERS, *TYPED), strict=True)],
    "a row of units": [HEADERS, [None, None, "shekels", "%", "$"], *TYPED],
    "every turn": [["Turn", *HEADERS], *([1, *row[:2], 9, *row[3:]] for row in TYPED), *([2, *row] for row in TYPED)],
    "notes below": [HEADERS, *TYPED, [], ["Remember to add upkeep"]],
}


def workbook(path, rows, title="Sheet1", **others):
    book = openpyxl.Workbook()
    book.active.title = title
    for sheet, lines in ((book.active, rows), *((book.create_sheet(name), more) for name, more in others.items())):
        for line in lines:
            sheet.append(line)
    book.save(path)
    return path


def text_file(path, rows, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def adopt(file, *options, status=0):
    gm = Gm(file.parent / "game")
    done = run("new", gm.folder, "--game", "homebrew", "--secret", SECRET, "--from", file, *options, status=status)
    return gm, " ".join(done.said.split())


def nations(gm, headers=HEADERS[1:]):
    rows = pull(Folder.open(gm.folder, print)).world.dump()["Nations"]
    return {row["Nation"]: {header: row[header] for header in headers} for row in rows}


def kinds(gm):
    return {row["Stat"]: row["Kind"] for row in gm.table("Stats")}


def calc(gm, formula, nation):
    return gm.run("calc", formula, "--nation", nation, "--json").json["value"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("save", "name"), [pytest.param(workbook, "stats.xlsx", marks=pytest.mark.slow), (text_file, "stats.csv")]
)
@pytest.mark.slow
def test_every_layout_gives_the_same_game(tmp_path, layout, save, name):
    file = save(tmp_path / name, LAYOUTS[layout])
    original = file.read_bytes()
    gm, said = adopt(file)
    assert (nations(gm), kinds(gm)) == (NATIONS, KINDS)
    assert file.read_bytes() == original
    assert "Lagash, Ur and Émar" in said
    assert calc(gm, "SUM(Treasury in Nations) + Treasury * Tax", "Lagash") == 17144


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(";", "utf-8-sig"), ("\t", "utf-16"), (",", "cp1252"), ("|", "utf-8")]
)
def test_a_table_may_be_saved_in_any_usual_way(tmp_path, delimiter, encoding):
    gm, _ = adopt(text_file(tmp_path / "stats.txt", LAYOUTS["titled"], delimiter, encoding))
    assert nations(gm) == NATIONS


@pytest.mark.parametrize(
    ("row", "cell"), [("[tr]{}[/tr]", "[td][b]{}[/b][/td]\n"), ("|{}", " **{}** |"), ("{}", "{:<12}")]
)
def test_a_table_may_be_copied_from_a_post(tmp_path, row, cell):
    lines = (row.format("".join(map(cell.format, cells))) for cells in LAYOUTS["rows"])
    (tmp_path / "post.txt").write_text("Stats for turn 7\n\n" + "\n".join(lines), "utf-8")
    assert nations(adopt(tmp_path / "post.txt")[0]) == NATIONS


@pytest.mark.parametrize("on_tabs", [False, True])
def test_a_card_for_each_nation_is_read(tmp_path, on_tabs):
    cards = [[[name], *zip(HEADERS[1:], values, strict=True)] for name, *values in TYPED]
    beside = [[*one, *[None] * (3 - len(one)), *other] for one, other in zip(*cards[:2], strict=True)]
    apart = {"rows": cards[0], "B": [cards[1][0], [], *cards[1][1:]], "Émar": cards[2][1:]}
    tabs = apart if on_tabs else {"rows": [*beside, [], *cards[2]]}
    assert nations(adopt(workbook(tmp_path / "s.xlsx", **tabs))[0]) == NATIONS


def test_totals_are_told_from_nations_by_their_figures(tmp_path):
    rows = [["Nation", "Gold"], ["Total Dominion", 3], ["Median Empire", 4], ["Min", 9], ["World", 16], ["Max", 9]]
    assert set(nations(adopt(text_file(tmp_path / "s.csv", rows))[0], [])) == {"Total Dominion", "Median Empire", "Min"}


def test_a_balance_that_is_kept_as_a_sum_can_be_changed(tmp_path):
    gm, _ = adopt(workbook(tmp_path / "s.xlsx", [["Nation", "Gold"], ["Ur", "=100+50-20"], ["Kish", 1]]))
    assert (gm.book.get("Nations", "B2"), gm.book.formula("Nations", "B2")) == (130, None)


def test_typing_over_a_view_is_noticed(tmp_path):
    gm, _ = adopt(workbook(tmp_path / "s.xlsx", LAYOUTS["columns"]))
    gm.book.set("Sheet1", "C3", 9999)
    assert 'Sheet1!C3: "9999" is typed over a view' in gm.run("sync").said


def test_commas_are_decimal_where_the_file_shows_it(tmp_path):
    rows = [["Land", "Gold", "Zins"], ["Ur", "1.200", "7,5%"], ["Kish", "1.200.000", "3%"]]
    gm, _ = adopt(text_file(tmp_path / "stats.csv", rows, ";"))
    assert nations(gm, ["Gold", "Zins"]) == {
        "Ur": {"Gold": 1200, "Zins": 0.075},
        "Kish": {"Gold": 1200000, "Zins": 0.03},
    }


@pytest.mark.parametrize("typed", ["1.200", "about 40", "3/5", "10-20", "5 maybe", "40?", "12%"])
def test_a_value_with_no_certain_meaning_stays_text_and_is_named(tmp_path, typed):
    gm, said = adopt(text_file(tmp_path / "s.csv", [["Nation", "Gold", "Ships"], ["Ur", typed, 1], ["Kish", 7, 2]]))
    assert kinds(gm) == {"Gold": "text", "Ships": "whole number"}
    assert gm.value("Nations", "Ur", "Gold") == typed
    assert "has no certain meaning" in said
    assert f'"{typed}"' in said or '"7"' in said


def test_what_is_no_nation_is_named(tmp_path):
    _, said = adopt(text_file(tmp_path / "s.csv", [["Turn 7"], HEADERS, *TYPED, TOTALS, [], ["Ask bob about upkeep"]]))
    assert all(f'"{words}"' in said for words in ("Turn 7", "Total", "Ask bob about upkeep"))


def test_merged_headers_tell_repeated_names_apart(tmp_path):
    rows = [["Nation", "Army", None, "Navy", None], [None, "Size", "Quality", "Size", "Quality"]]
    file = workbook(tmp_path / "s.xlsx", [*rows, ["Ur", 10, 2, 3, 1], ["Kish", 20, 1, 0, 4]])
    book = openpyxl.load_workbook(file)
    for area in ("A1:A2", "B1:C1", "D1:E1"):
        book.active.merge_cells(area)
    book.save(file)
    gm, _ = adopt(file)
    assert list(kinds(gm)) == ["Army Size", "Army Quality", "Navy Size", "Navy Quality"]
    assert calc(gm, "Army Size + Navy Quality", "Kish") == 24


def with_formulas(path, in_columns):
    if in_columns:
        rows = [["Nation", "Ur", "Kish", "Total"], ["Player", "ann", "bob"], ["Gold", 10, 20, "=SUM(B3:C3)"]]
        rows += [["Interest", "=B3*Prices!$B$1", "=C3*Prices!$B$1"]]
    else:
        rows = [["Nation", "Player", "Gold", "Interest"], ["Ur", "ann", 10, "=C2*Prices!$B$1"]]
        rows += [["Kish", "bob", 20, "=C3*Prices!$B$1"], ["Total", None, "=SUM(C2:C3)"]]
    total = "D3" if in_columns else "C4"
    workbook(path, rows, "World stats", Prices=[["Rate", 0.5], ["All gold", f"='World stats'!{total}"]])
    book = openpyxl.load_workbook(path)
    book.active["A1"].font, book.active["A1"].fill = Font(italic=True), PatternFill("solid", fgColor="FFEE00")
    book.save(path)
    return path


@pytest.mark.parametrize("in_columns", [False, True])
def test_formulas_formats_and_other_tabs_go_on_working(tmp_path, in_columns):
    gm, _ = adopt(with_formulas(tmp_path / "s.xlsx", in_columns))
    gm.add("Sequence", {"Step": "Bank", "Effects": "add Interest to Gold"})
    gm.resolve("--yes", "--turn", 1)
    gm.resolve("--yes", "--turn", 2)
    assert [calc(gm, "Gold", nation) for nation in ("Ur", "Kish")] == [22, 45]  # 15 + 7.5 is rounded down
    assert gm.book.get("Prices", "B2") == 67
    with gm.book.editing() as book:
        assert book["World stats" if in_columns else "Nations"]["A1"].font.italic


@pytest.mark.parametrize("in_columns", [False, True])
def test_formulas_go_to_google(tmp_path, google, in_columns):
    gm, _ = adopt(with_formulas(tmp_path / "s.xlsx", in_columns))
    sheet = google.new_sheet()
    gm.run("link", sheet.url, "--credentials", google.key_file)
    places = [("Prices", "B2"), ("Nations", gm.address("Nations", "Kish", "Interest"))]
    formulas = {place: gm.book.formula(*place) for place in places + [("World stats", "B3")] * in_columns}
    assert all(formulas.values())
    assert {place: sheet.formula(*place) for place in formulas} == formulas


def test_the_nations_tab_is_found_among_others(tmp_path):
    prices = [["Unit", "Cost", "Upkeep"], ["Spear", 5, 1], ["Horse", 9, 2], ["Ship", 20, 3], ["Ram", 12, 1]]
    file = workbook(tmp_path / "s.xlsx", prices, "Units", Sheet2=LAYOUTS["rows"], Rules=[["Be kind"]])
    gm, said = adopt(file)
    assert nations(gm) == NATIONS
    assert (gm.book.rows("Units"), gm.book.get("My Rules", "A1")) == (prices, "Be kind")
    assert '"Rules" is now "My Rules"' in said


def test_the_tab_and_the_layout_can_be_named(tmp_path):
    file = workbook(tmp_path / "s.xlsx", LAYOUTS["rows"], Square=[[None, "A", "B"], ["C", 1, 2], ["D", 3, 4]])
    gm, _ = adopt(file, "--tab", "square", "--nations-in", "Columns")
    assert nations(gm, "CD") == {"A": {"C": 1, "D": 3}, "B": {"C": 2, "D": 4}}


def block(name, player, treasury, tax, price, economy, heading="{} / {}", line="{}: {}"):
    values = zip(HEADERS[2:], (treasury, tax, price, economy), strict=True)
    return "\n".join([heading.format(name, player), *(line.format(*pair) for pair in values)])


@pytest.mark.parametrize(
    ("heading", "line", "between"),
    [
        ("{} / {}", "{}: {}", "\n\n"),
        ("{} / {}", "{}: {}", "\n"),
        ("[b][size=5]{}[/size][/b] / {}", "[B]{}:[/B] {}", "\n\n[hr]\n"),
        ("[spoiler={} ({})]", "[b]{}[/b]: {}", "[/spoiler]\n"),
        ("**{}** - @{}", "- {}: {}", "\n\n-----\n\n"),
        ("Nation: {}\nPlayer: {}", "{} = {}", "\n\n"),
        ("{}, played by {}", "{}:\t{}", "\r\n\r\n"),
        ("[img]https://example.org/a.png[/img]\n[b]{}[/b]\nPlayed by {}", "{}: {}", "\n\n"),
        ("== {} ({}) ==", "{} - {}", "\n\n"),
    ],
)
def test_stat_blocks_are_read(tmp_path, heading, line, between):
    file = tmp_path / "stats.txt"
    file.write_text(
        "Stats for turn 7\n\n" + between.join(block(*row, heading, line) for row in TYPED) + "\n\nDue: Friday", "utf-8"
    )
    gm, said = adopt(file)
    assert (nations(gm), kinds(gm)) == (NATIONS, KINDS)
    assert '"Stats for turn 7"' in said and '"Due: Friday"' in said


def test_a_stat_that_one_block_has_is_kept(tmp_path):
    file = tmp_path / "stats.txt"
    file.write_text("Ur / ann\nGold: 5\nProjects:\nZiggurat\nCanal\n\nKish / NPC\nGold: 7\n", "utf-8")
    gm, _ = adopt(file)
    assert nations(gm, ["Player", "Projects"]) == {
        "Ur": {"Player": "ann", "Projects": "Ziggurat; Canal"},
        "Kish": {"Player": None, "Projects": None},
    }


@pytest.mark.parametrize(
    "text",
    [
        "Ur (ann): Gold 5, Navy Size 2\nKish (bob): Gold 7, Navy Size 1",
        "Ur\n5 Gold\n2 Navy Size\n\nKish\n7 Gold\n1 Navy Size",
        "Ur\nGold: 5\n\nArmy\nSize: 9\nNavy\nSize: 2\n\nKish\nGold: 7\n\nArmy\nSize: 8\nNavy\nSize: 1",
    ],
)
def test_blocks_need_no_colons_and_may_have_parts(tmp_path, text):
    (tmp_path / "stats.txt").write_text(text, "utf-8")
    found = nations(adopt(tmp_path / "stats.txt")[0], ["Gold", "Navy Size"])
    assert found == {"Ur": {"Gold": 5, "Navy Size": 2}, "Kish": {"Gold": 7, "Navy Size": 1}}


def test_a_names_color_is_the_nations(tmp_path):
    (tmp_path / "s.txt").write_text("[color=#FFA500]Ur[/color]\nGold: 5\n\n[color=red]Kish[/color]\nGold: 7", "utf-8")
    assert nations(adopt(tmp_path / "s.txt")[0], ["Color"]) == {"Ur": {"Color": "#FFA500"}, "Kish": {"Color": "red"}}


def test_text_stays_text(tmp_path):
    gm, _ = adopt(text_file(tmp_path / "s.csv", [["Nation", "Motto", "Gold"], ["Ur", "=1+1", 1], ["Kish", "Hi", 2]]))
    assert (gm.value("Nations", "Ur", "Motto"), gm.book.formula("Nations", "D2")) == ("=1+1", None)


def test_another_homebrew_gives_its_rules_and_none_of_its_nations(tmp_path):
    theirs = Gm.start(tmp_path / "theirs", None, "--starter", "conquest", "--sample", game="homebrew")
    theirs.resolve()
    gm, _ = adopt(theirs.book.path.rename(tmp_path / "theirs.xlsx"))
    theirs.book.path = tmp_path / "theirs.xlsx"
    assert all(gm.table(tab) == theirs.table(tab) for tab in ("Stats", "Actions", "Sequence", "Events", "Rules"))
    assert gm.table("Nations") == []
    assert {row["Owner"] for row in gm.table("Provinces")} == {None}
    assert gm.value("Game", "Turn") == 1


@pytest.mark.parametrize(
    ("name", "content", "cure"),
    [
        ("s.csv", b"", "no stats"),
        ("s.txt", b"Dear all,\n\nthe update is late.\n", "no stats"),
        pytest.param("s.csv", b"a,1,2\n" * 60_000, "150,000 cells", id="huge"),
        ("s.ods", b"PK", "as .xlsx"),
        ("s.xlsx", b"not a workbook", "s.xlsx"),
        ("s.csv", b"Nation,Gold\nUr,1\nKish,2\nUR,3\nMari,4\n", '"UR" is also in s.csv!A2'),
    ],
)
def test_a_file_that_cannot_be_used_makes_nothing(tmp_path, name, content, cure):
    (tmp_path / name).write_bytes(content)
    gm, said = adopt(tmp_path / name, status=1)
    assert cure in said.replace("'", "")
    assert not gm.folder.exists()
