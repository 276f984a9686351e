"""`import-map`, on pictures as GMs paint them."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from sheetsgm.campaign.adopting.maps import painted
from sheetsgm.report.maps.lettering import font
from sheetsgm.report.maps.liveries import liveries
from tests.adopting.painter import BLACK, SEA, WHITE, Land
from tests.support.gm import Gm

LAND, FULL = Land.of((900, 600), 5, 3), Land.of((900, 600), 5, 3, has_sea=False)
RED, GREEN = (237, 28, 36), (0x12, 0x80, 0x44)  # Paint's red, and a code
HELD = {1: RED, 2: RED, 9: GREEN}
OWN = {n: tuple(np.random.default_rng(n).integers(0, 255, 3).tolist()) for n in range(1, 16)}


def saved(picture, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


def framed(picture):
    ImageDraw.Draw(picture).rectangle((0, 0, picture.width - 1, picture.height - 1), outline=BLACK, width=4)
    return picture


def with_a_clear_sea(picture):
    picture.putalpha(Image.fromarray((np.asarray(picture) != SEA).any(axis=2)).convert("L"))
    return picture


PICTURES = {
    "fine lines": lambda land: saved(land.painted(line=1)),
    "thick lines": lambda land: saved(land.painted(HELD, line=5)),
    "black and white": lambda land: saved(land.painted(sea=WHITE).convert("1")),
    "own colors": lambda land: saved(land.painted(OWN, line=0)),
    "nearly one color": lambda land: saved(land.painted({n: (200, 100, n) for n in OWN}, line=0)),
    "lettered": lambda land: saved(land.lettered(land.painted(HELD))),
    "lettered without lines": lambda land: saved(land.lettered(land.painted(OWN, line=0))),
    "jpeg": lambda land: saved(land.lettered(land.painted(HELD)), "JPEG"),
    "gif": lambda land: saved(land.painted(HELD), "GIF"),
    "soft lines": lambda land: saved(land.painted(HELD).filter(ImageFilter.GaussianBlur(0.8))),
    "dark": lambda land: saved(land.painted(sea=(10, 20, 60), land=(40, 60, 40), ink=WHITE)),
    "framed": lambda land: saved(framed(land.painted(HELD, sea=(120, 160, 130)))),
    "transparent": lambda land: saved(with_a_clear_sea(land.painted(HELD))),
}


@pytest.mark.parametrize("land", [LAND, FULL], ids=["in a sea", "with no sea"])
@pytest.mark.parametrize("style", PICTURES)
@pytest.mark.slow
def test_every_style_gives_the_true_provinces_and_borders(land, style):
    true = {found: int(land.cells[found.y, found.x]) for found in painted.survey(PICTURES[style](land), None).provinces}
    assert sorted(true.values()) == list(range(1, 16))
    borders = {frozenset((true[found], true[other])) for found in true for other in found.borders}
    assert {pair for pair, length in land.borders().items() if length > 20} <= borders <= land.borders().keys()


@pytest.mark.parametrize("line", [0, 1, 4])
@pytest.mark.parametrize("slant", [0, 1])
def test_provinces_that_meet_at_a_point_are_not_neighbors(line, slant):
    y, x = np.mgrid[-200:200, -200:200]
    land = Land((1 + (x + slant * y >= 0) + 2 * (y - slant * x >= 0)).astype(np.uint16))
    provinces = painted.survey(saved(land.painted({1: RED, 2: GREEN, 3: (250, 220, 0)}, line)), None).provinces
    assert [len(province.borders) for province in provinces] == [2, 2, 2, 2]


def test_an_island_is_a_province_and_a_lake_is_not():
    pen = ImageDraw.Draw(picture := LAND.painted())
    pen.ellipse((5, 5, 35, 35), WHITE, BLACK)
    pen.ellipse((420, 270, 480, 330), SEA, BLACK)
    provinces = painted.survey(saved(picture), None).provinces
    assert len(provinces) == 16
    assert [(p.name, p.x // 40, p.y // 40) for p in provinces if not p.borders] == [("1", 0, 0)]


def test_a_legend_a_title_a_margin_and_the_dots_of_towns_are_no_provinces():
    (picture := Image.new("RGB", (1200, 800), WHITE)).paste(SEA, (15, 15, 1185, 785))
    picture.paste(LAND.painted(HELD), (250, 150))
    (pen := ImageDraw.Draw(picture)).text((300, 30), "OLD WORLD", RED, font(100, True))
    pen.rectangle((40, 500, 200, 700), WHITE, BLACK, 2)
    for top, color in zip((520, 560, 600), (RED, GREEN, (250, 220, 0)), strict=True):
        pen.rectangle((50, top, 80, top + 24), color, BLACK)
    pen.ellipse((680, 430, 708, 458), (250, 220, 0), BLACK)
    assert len(painted.survey(saved(picture), None).provinces) == 15


def test_the_sea_can_be_named():
    assert len(painted.survey(saved(LAND.painted()), "none").provinces) == 16
    assert len(painted.survey(saved(FULL.painted({1: (30, 90, 220)})), (0, 0, 255)).provinces) == 14


def with_nations(folder, google=None, game="homebrew"):
    gm = Gm.start(folder / "game", google, game=game)
    gm.add("Nations", {"Nation": "Ur", "Player": "a", "Color": "red"}, {"Nation": "Kish", "Color": "#128044"})
    LAND.painted(HELD).save(folder / "world.png")
    return gm, folder / "world.png"


def true_numbers(gm, land=LAND):
    return {int(land.cells[int(row["Y"]), int(row["X"])]): row for row in gm.table("Provinces")}


def drawn_at(gm, turn, row):
    """Beside its label."""
    picture = Image.open(gm.folder / "out" / f"turn-{turn:03}" / "map.png").convert("RGB")
    return tuple(np.median(np.asarray(picture)[row["Y"] + 25 : row["Y"] + 35, row["X"]], axis=0).tolist())


@pytest.mark.whole
@pytest.mark.parametrize("is_linked", [False, True])
def test_a_painted_map_leads_to_a_turn_with_that_map(tmp_path, google, is_linked):
    gm, file = with_nations(tmp_path, google if is_linked else None)
    said = gm.run("import-map", file).said
    assert "Found 15 provinces" in said and "Owners: Ur 2 and Kish 1." in said
    rows = true_numbers(gm)
    assert {n: row["Owner"] for n, row in rows.items() if row["Owner"]} == {1: "Ur", 2: "Ur", 9: "Kish"}
    assert [str(row["Province"]) for row in gm.table("Provinces")] == [str(n) for n in range(1, 16)]
    assert (gm.folder / "map.png").read_bytes() == file.read_bytes()
    assert Image.open(gm.folder / "out" / "map-key.png").width >= 900

    gm.edit("Provinces", rows[9]["Province"], "Province", "Eridu")
    gm.add("Rulings", {"Effects": 'set Owner of Eridu to nobody\nset Owner of Provinces("15") to Ur'})
    assert gm.resolve("--yes", "--turn", 1, "--json").json["problems"] == []
    assert "Eridu" in true_numbers(gm)[8]["Borders"]
    red, green, _ = drawn_at(gm, 1, gm.table("Provinces")[14])
    assert red > green + 50
    assert min(drawn_at(gm, 1, rows[9])) > 200  # no longer in the green that it was painted
    assert "1 of 1 turn" in gm.run("verify").said


def test_provinces_in_play_are_replaced_only_when_asked(tmp_path):
    gm, file = with_nations(tmp_path)
    gm.run("import-map", file)
    gm.edit("Provinces", true_numbers(gm)[9]["Province"], "Province", "Eridu")
    gm.add("Rulings", {"Effects": "set Owner of Eridu to Ur"})
    gm.resolve("--yes", "--turn", 1)
    before = gm.state()
    (picture := LAND.painted(HELD | {15: GREEN})).paste(BLACK, (0, 100, 260, 102))  # which cuts one in two
    picture.save(file)
    assert "--replace" in gm.run("import-map", file, status=1).said
    assert gm.state() == before
    gm.run("import-map", file, "--replace")
    rows = true_numbers(gm)
    assert (rows[9]["Province"], rows[9]["Owner"], rows[15]["Owner"]) == ("Eridu", "Ur", "Kish")
    assert len(gm.table("Provinces")) == len(gm.book.rows("Provinces")) - 1 == 16
    assert {path.suffix for path in (gm.folder / "backups").glob("*import-map*")} == {".xlsx", ".png"}


@pytest.mark.parametrize("game", ["nosferatu", "nanes2", "low-conquers-high", "varna"])
@pytest.mark.slow
def test_a_rulebook_takes_a_map_in_place_of_its_own(tmp_path, game):
    gm = Gm.start(tmp_path / "game", game=game)
    LAND.painted().save(tmp_path / "world.png")
    gm.run("import-map", tmp_path / "world.png", *["--replace"] * (game != "nosferatu"))  # the others start owned
    assert len(true_numbers(gm)) == len(gm.table("Provinces")) == 15
    if game == "low-conquers-high":
        assert "has no Seat" in gm.run("sync", status=1).said
    else:
        gm.run("sync")


def test_what_stood_in_a_province_that_is_gone_is_named(tmp_path):
    gm = Gm.start(tmp_path / "game", None, "--sample", game="nanes2")
    LAND.painted().save(tmp_path / "world.png")
    said = " ".join(gm.run("import-map", tmp_path / "world.png", "--replace").said.split())
    assert "Capital in Nations" in said and "(Forces)" in said
    assert gm.table("Forces") == []  # though some stood in a province 5, and the new map has one too


@pytest.mark.parametrize(
    ("name", "content", "cure"),
    [
        ("a.png", b"no picture", "is not a PNG"),
        ("a.png", saved(Image.new("RGB", (300, 200), "white")), "Close the gaps"),
        ("a.png", saved(Image.new("1", (8000, 5001))), "40,000,000 pixels"),
        ("a.png", saved(Image.effect_noise((300, 200), 90)), "even color"),
        ("a.svg", b"<svg/>", "Export it as a PNG"),
        ("a.map", b"1.99|File can be loaded", "choose full"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_file_that_cannot_be_used_changes_nothing(tmp_path, name, content, cure):
    gm = Gm.start(tmp_path / "game", game="homebrew")
    before = gm.book.path.read_bytes()
    (tmp_path / name).write_bytes(content)
    assert cure in " ".join(gm.run("import-map", tmp_path / name, status=1).said.split())
    assert gm.book.path.read_bytes() == before and not (gm.folder / "map.png").exists()


def test_a_game_on_hexes_is_told_why_not(tmp_path):
    assert "hexes" in Gm.start(tmp_path, game="hortencia").run("import-map", "a.png", "--replace", status=1).said


def test_among_many_colors_only_a_nations_very_own_counts():
    paints = [*OWN.values(), RED, (230, 40, 40), (0x12, 0x80, 0x50)]
    assert liveries(paints, {"Ur": "Red", "Kish": "#128044"}) == {RED: "Ur"}
