"""Every game's map, and what the drawer makes of odd input."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations
from math import dist, inf, nan

import pytest
from PIL import Image, ImageChops

from sheetsgm.campaign import defaults
from sheetsgm.engine.atlas import Arrow, Atlas, Ground, Link, Marker, Region, Symbol, Way
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import set_up
from sheetsgm.engine.tables import Nation, Province
from sheetsgm.games import GAMES
from sheetsgm.report.maps import animate, draw_map, draw_standings, palette, routes
from sheetsgm.report.maps.charting import chart_of
from sheetsgm.report.maps.picture import Picture
from sheetsgm.report.maps.plan import outline_for
from sheetsgm.report.maps.shapes import pair
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.settings import load_settings
from tests.test_contract import playthrough

every_game = pytest.mark.parametrize("game_id", GAMES)

# A - B - C, with D under B and an island E.
SMALL = Atlas(
    (Region("A", 0, 0, "Reds"), Region("B", 1, 0, "Blues"), Region("C", 2, 0), Region("D", 1, 1), Region("E", 3.6, 1)),
    (Link("A", "B"), Link("B", "C", Way.MOUNTAINS), Link("B", "D", Way.PASS), Link("C", "E", Way.SEA_LANE)),
)
COLORS = {"Reds": "red", "Blues": "#0000FF"}


def draw(atlas=SMALL, **options):
    return draw_map(atlas, **{"title": "Turn 1", "colors": COLORS, "arrows": (), "game_id": "mine"} | options)


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def picture_of(atlas, colors=COLORS, arrows=(), game_id="mine"):
    return Picture(chart_of(atlas, game_id, None, None)[0], atlas, colors, arrows)


def ground_color(picture, name):
    x, y = map(int, picture.chart.anchors[name])
    spots = ((x + dx, y + dy) for dx in range(-60, 60, 5) for dy in range(-60, 60, 5))
    return Counter(picture.image.getpixel(s) for s in spots if picture.chart.covers(name, *s)).most_common(1)[0][0]


@cache
def opening(game_id):
    game = GAMES[game_id]
    rules = load_settings(game.rules, "Rule", [], defaults.rule_values(game), []).value
    tables = {model.tab: defaults.starting_rows(game, model.tab, sample=True) for model in game.all_tables}
    world = set_up(game, 1, load_dump(game.all_tables, tables, rules).world, rules, Dice("set-up")).world
    return world, game.atlas(world, rules, None)


@every_game
def test_drawn_borders_agree_with_the_links(game_id):
    _, atlas = opening(game_id)
    shapes, warnings = chart_of(atlas, game_id, None, None)
    assert warnings == []
    assert all(shapes.covers(name, *spot) for name, spot in shapes.anchors.items())
    if atlas.hexes:
        centers = {r.name: (r.x + r.y % 2 / 2, r.y * 0.866) for r in atlas.regions}
        linked = borders = {pair(a, b) for a, b in combinations(centers, 2) if dist(centers[a], centers[b]) < 1.1}
    else:
        linked = {pair(link.a, link.b) for link in atlas.links}
        borders = {pair(link.a, link.b) for link in atlas.links if link.way not in (Way.SEA_LANE, Way.TRAIL)}
    bosporus = {("45", "48")} if game_id == "nanes2" else set()
    assert borders - set(shapes.borders) == bosporus
    assert set(shapes.borders) - linked == set()


@every_game
@pytest.mark.slow
def test_after_ten_turns_every_region_has_a_label_clear_of_the_others(game_id):
    inputs, _, played = playthrough(game_id)[9]
    world = played.turn.world
    atlas = GAMES[game_id].atlas(world, inputs.rules, None)
    arrows = [arrow for _, event in played.turn.events for arrow in event.arrows]
    picture = picture_of(atlas, {nation.name: nation.color for nation in world[Nation]}, arrows, game_id)
    assert picture.warnings == []
    assert {arrow.target for arrow in arrows} <= set(picture.regions)
    assert set(picture.labels) >= {region.name for region in atlas.regions if region.title}
    for a, b in combinations((label.box for label in picture.labels.values()), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    assert {entry.split(" (")[0] for entry in picture.legend.nations} >= {r.owner for r in atlas.regions if r.owner}


def test_regions_take_their_owners_colors():
    picture = picture_of(SMALL)
    (red, _, blue), (red_of_b, _, blue_of_b) = ground_color(picture, "A"), ground_color(picture, "B")
    assert red > blue + 60 and blue_of_b > red_of_b + 60
    assert ground_color(picture, "C") == palette.GROUNDS[Ground.LAND]
    assert set(picture.legend.signs) == {"mountains", "mountain pass", "sea lane"}
    assert opened(draw().png).crop((0, 0, *picture.image.size)) == picture.image


def test_only_a_real_map_keeps_its_outline():
    points = {r.name: (r.x, r.y) for r in opening("nosferatu")[1].regions}
    assert outline_for("nosferatu", points)
    assert outline_for("nosferatu", points | {"Tiris": (850, 770), "Atlantis": (1100, 800)})
    assert not outline_for("nosferatu", {name: (y, x) for name, (x, y) in points.items()})
    assert not outline_for("nosferatu", {f"New {name}": point for name, point in points.items()})
    assert not outline_for("nosferatu", points | {"Far": (3000, 400)})


def test_a_changed_border_shows_on_a_real_map():
    _, atlas = opening("nosferatu")
    links = [link for link in atlas.links if (link.a, link.b) != ("Soara", "Tiris")]
    picture = picture_of(replace(atlas, links=(*links, Link("Hotin", "Tiris"))), game_id="nosferatu")
    assert {"also neighbors", "not neighbors"} <= set(picture.legend.signs)
    assert not {"also neighbors", "not neighbors"} & set(picture_of(atlas, game_id="nosferatu").legend.signs)


def test_a_sea_lane_keeps_to_the_water():
    row = tuple(Region(name, at, 0) for at, name in enumerate("ABC"))
    shapes = picture_of(Atlas(row, (Link("A", "B"), Link("B", "C"), Link("C", "A", Way.SEA_LANE)))).chart
    course = shapes.lanes["A", "C"]
    assert shapes.covers("A", *course[0]) and shapes.covers("C", *course[-1])
    assert not any(shapes.covers("B", *spot) for spot in course)


def test_a_secret_trail_changes_no_shape():
    secret = replace(SMALL, links=(*SMALL.links, Link("A", "E", Way.TRAIL)))
    assert picture_of(secret).chart is picture_of(SMALL).chart
    assert "trail" in picture_of(secret).legend.signs


@pytest.mark.parametrize("origin", ["A", "E", None, "B", "nowhere"])
def test_attacks_that_won_and_failed_look_different(origin):
    quiet, won, lost = (
        picture_of(SMALL, arrows=[Arrow(origin, "B", "Reds", won) for won in w]) for w in ([], [1], [0])
    )
    assert len({picture.image.tobytes() for picture in (quiet, won, lost)}) == 3


def test_a_marker_on_foreign_ground_is_tagged():
    markers = (Marker("A", Symbol.TROOPS, "Men", "Reds", "3"), Marker("A", Symbol.SHIPS, "Boats", "Blues", "2"))
    assert list(picture_of(replace(SMALL, markers=markers)).legend.nations) == ["Blues (BLU)", "Reds"]


def counters_on(label):
    return sum(len(getattr(row, "pictures", ())) for row in label.rows)


def test_a_crowded_sea_keeps_every_counter_clear_of_the_others():
    _, atlas = opening("nanes2")
    shores = {end for link in atlas.links if "A" in (link.a, link.b) for end in (link.a, link.b)}
    markers = [Marker(place, Symbol.TROOPS, "Armies", "France", "12") for place in shores]
    markers += [Marker("A", Symbol.SHIPS, "Fleets", "Britain", str(count)) for count in range(13)]
    picture = picture_of(replace(atlas, markers=tuple(markers)), game_id="nanes2")
    assert (counters_on(picture.labels["A"]), picture.warnings) == (14, [])
    assert picture.labels["A"].points_to == picture.chart.anchors["A"]


def test_counters_with_no_room_anywhere_are_drawn_with_a_warning():
    _, atlas = opening("nanes2")
    markers = tuple(Marker("54", Symbol.TROOPS, "Armies", "France", str(count % 9)) for count in range(200))
    picture = picture_of(replace(atlas, markers=markers), game_id="nanes2")
    assert counters_on(picture.labels["54"]) == 200
    assert "no room to label 54" in picture.warnings[0]


def test_a_crowded_hex_keeps_its_settlements_name():
    _, atlas = opening("hortencia")
    markers = tuple(Marker("C8", symbol, "Things", "Greywater Company", "2") for symbol in list(Symbol)[:3])
    label = picture_of(replace(atlas, markers=markers), game_id="hortencia").labels["C8"]
    assert "First Landing" in " ".join(getattr(row, "text", "") for row in label.rows)


@pytest.mark.parametrize("game_id", ["nanes2", "nosferatu"])
def test_an_arrow_starts_in_its_origin_and_ends_in_its_target(game_id):
    _, atlas = opening(game_id)
    shapes = chart_of(atlas, game_id, None, None)[0]
    for origin, target in (ends for link in atlas.links for ends in ((link.a, link.b), (link.b, link.a))):
        path = routes.thrust(shapes, origin, target, is_opposed=origin < target)
        assert shapes.covers(origin, *path[0]) and shapes.covers(target, *path[-1]), (origin, target)


@pytest.mark.parametrize(
    "cells",
    [
        ["Red", "Yellow", "Green", "Cyan", "Orange", "Silver", "Purple", "White", "Teal", "Pink", "Blue", "Grey"],
        ["#8B0000", "#8B0001", "8b0000", "dark red", "#F0E8D0", "lightblue"],
        [""] * 14,
    ],
)
def test_fills_differ_in_color_and_in_pattern(cells):
    styles, unread = palette.styles({f"N{at}": cell for at, cell in enumerate(cells)})
    fills = [style.fill for style in styles.values()] + [palette.GROUNDS[g] for g in (Ground.LAND, Ground.SEA)]
    assert unread == []
    assert min(dist(a, b) for a, b in combinations(fills, 2)) > 20
    assert len({style.pattern for style in styles.values()}) == len(cells)


def test_forty_nations_each_look_their_own():
    styles = palette.styles({f"N{at}": "red" for at in range(40)})[0].values()
    assert len({style.fill for style in styles}) == len({style.tag for style in styles}) == 40
    assert min(dist(a.fill, b.fill) for a, b in combinations(styles, 2) if a.pattern == b.pattern) > 30


def row_of(*points, **details):
    return Atlas(tuple(Region(f"P{at}", x, y, "Reds") for at, (x, y) in enumerate(points)), **details)


ODD = {
    "no regions": (Atlas(()), "empty"),
    "no hexes": (Atlas((), hexes=True), "empty"),
    "one region": (row_of((0, 0), links=(Link("P0", "P0"), Link("P0", "gone"))), None),
    "equal points": (row_of((5, 5), (5, 5), (5, 5), links=(Link("P0", "P1"),)), "same spot as P1 and P2"),
    "equal hexes": (row_of((5, 5), (5, 5), hexes=True), "same spot as P0"),
    "huge points": (row_of((-1e308, 0), (1e308, 1e307)), None),
    "far hexes": (row_of((0, 0), (1e300, 7), hexes=True), None),
    "no numbers": (row_of((nan, 0), (inf, 1), (2, 10**400)), "P0, P1 and P2"),
    "a slip": (row_of((0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (50000, 0)), "no room for P5"),
    "only sea": (Atlas((Region("S", 0, 0, ground=Ground.SEA), Region("T", 5, 0, ground=Ground.SEA))), None),
}


@pytest.mark.parametrize(("atlas", "warning"), ODD.values(), ids=ODD)
def test_odd_maps_are_drawn(atlas, warning):
    drawing = draw(atlas, arrows=[Arrow("P0", "P1", "Strangers", True)])
    assert opened(drawing.png).width >= 1200
    assert [warning in text for text in drawing.warnings] == [True] if warning else drawing.warnings == []


def test_odd_words_are_drawn():
    labels = ["Țara Bârsei, Київ", "W" * 5000, "two\nlines\0\ud800", "東京", " "]
    regions = (replace(r, label=text, figure=text, caption=text) for r, text in zip(SMALL.regions, labels, strict=True))
    markers = tuple(Marker(place, Symbol.FORT, text, text, text) for text in labels[:3] for place in ("A", "gone"))
    atlas = replace(SMALL, regions=tuple(regions), markers=markers, figure=labels[2])
    color, letters = draw(atlas, title=labels[1], colors={"Reds": "blood of kings"}).warnings
    assert "picked a color for Reds." in color
    assert "lacks some letters of 東京," in letters


def test_hundreds_of_provinces_and_nations_fit():
    regions = tuple(Region(f"P{at}", at % 44, at // 44, f"N{at % 130}") for at in range(44 * 7))
    picture = picture_of(Atlas(regions, tuple(Link(f"P{at}", f"P{at + 44}") for at in range(44 * 6))))
    assert (len(picture.labels), picture.warnings) == (len(regions), [])
    assert picture.chart.covers("P300", *picture.chart.anchors["P300"])


def test_the_cache_changes_nothing_and_mends_itself(tmp_path, monkeypatch):
    atlas = row_of((0, 0), (1, 0), hexes=True)
    expected = draw(atlas, cache=tmp_path).png
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    for content in (whole, whole[:-9] + b"scribbled", b""):
        monkeypatch.setattr("sheetsgm.report.maps.shapes._recent", {})
        file.write_bytes(content)
        assert draw(atlas, cache=tmp_path).png == expected
        assert file.read_bytes() == whole
    assert draw(atlas, cache=file / "no folder").png == expected


def test_the_order_of_rows_changes_nothing():
    assert draw(Atlas(SMALL.regions[::-1], SMALL.links[::-1])).png == draw().png


def test_another_run_draws_the_same_from_the_cache_without_numpy(tmp_path):
    atlas = row_of((0, 0), (1, 0), hexes=True)
    script = """if True:
        import sys, pathlib
        from sheetsgm.engine.atlas import Atlas, Region
        from sheetsgm.report.maps import draw_map
        assert "PIL" not in sys.modules
        atlas = Atlas((Region("P0", 0, 0, "Reds"), Region("P1", 1, 0, "Reds")), hexes=True)
        sys.stdout.buffer.write(draw_map(atlas, title="Turn 1", colors={}, cache=pathlib.Path(sys.argv[1])).png)
        assert "numpy" not in sys.modules
    """
    expected = draw(atlas, colors={}, cache=tmp_path).png
    assert subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, check=True).stdout == expected


def test_the_plain_atlas_has_what_provinces_has():
    world = opening("nosferatu")[0].copy()
    world[Province]["Soara"].x = None
    atlas = Atlas.plain(world)
    regions = {region.name: region for region in atlas.regions}
    assert (len(regions), "Soara" in regions, regions["Tiris"].owner) == (65, False, "Tiris")
    assert atlas.links.count(Link("Thracia", "Tiris")) == 1


def test_an_animation_has_every_map_even_if_their_sizes_differ():
    taken = replace(SMALL, regions=tuple(replace(region, owner="Reds") for region in SMALL.regions))
    gif = Image.open(BytesIO(animate([draw().png, draw(taken).png, draw(Atlas(())).png])))
    assert (gif.format, gif.n_frames, gif.width) == ("GIF", 3, 1200)
    first = gif.convert("RGB")
    gif.seek(1)
    assert ImageChops.difference(first, gif.convert("RGB")).crop((0, 0, 100, 30)).getbbox() is None  # no flicker


def test_the_standings_put_the_leader_higher():
    series = {"Reds": [(1, 10), (2, 90)], "Blues": [(1, 10), (2, 20)], "Late": [(2, -5)], "None": []}
    image = opened(draw_standings("Standings", "Gold", series, COLORS))
    column = [image.getpixel((900, y)) for y in range(image.height)]
    assert column.index((0xD3, 0x2F, 0x2F)) < column.index((0, 0, 255))


@pytest.mark.parametrize("series", [{}, {"A": [(1, 0)]}, {f"N{at}" * 50: [(1, 10**30 * at)] for at in range(45)}])
def test_odd_standings_are_drawn(series):
    assert opened(draw_standings("", "", series, {})).width == 1200
