"""Markup in each dialect, checked by parsers that are not ours."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import bbcode
import pytest

from sheetsgm.engine.atlas import Atlas, Region
from sheetsgm.engine.dice import Dice
from sheetsgm.report.dialects import DIALECTS
from sheetsgm.report.posts import Renderer
from sheetsgm.report.splitting import posts
from sheetsgm.report.theatres import by_theatre, theatres
from sheetsgm.report.wordings import Wordings
from sheetsgm.resources import TEMPLATES

HOSTILE = (
    "[/b][/code][url=http://evil.example]x[/url] [*] @everyone <@1> <script>&lt; **a** ||b|| `c` ``` {{ 7*7 }} "
    "8) :) [d](www.evil.example) \ufdd2\ufdd0bold\ufdd1\n# e\n> f"
)
EVERYTHING = """{{ "Title" | heading }}
{{ text | bold | colored("red") }} {{ text | italic }} {{ text | spoiler }} {{ "[" }}{{ "b]" }}
{{ [[text, 1]] | table(["Name", "Number"]) }}"""
BB_TAGS = {"smf": "size b i color table tr td", "xenforo": "size b i color spoiler table tr th td"}
BB_TAGS["phpbb"] = "size b i color code"


@pytest.fixture
def render(tmp_path):
    def rendered(template, dialect, prose="", **variables):
        (tmp_path / "trial.j2").write_text(template, "utf-8")
        return posts(Renderer(TEMPLATES / "nosferatu", tmp_path).render("trial", variables, prose), dialect)

    return rendered


def bb_tags(post):
    """Every tag that opens, having checked that each is closed in order."""
    parser, stack, opened = bbcode.Parser(), [], []
    for name in ("size", "table", "tr", "td", "th", "spoiler"):
        parser.add_simple_formatter(name, "")
    for kind, name, _, _ in parser.tokenize(re.sub(r"\[[\u200b\u2060]", "(", post)):
        if kind == parser.TOKEN_TAG_START:
            stack.append(name)
            opened.append(name)
        elif kind == parser.TOKEN_TAG_END:
            assert stack.pop() == name
    assert stack == []
    return opened


@pytest.mark.parametrize("forum", BB_TAGS)
def test_players_text_makes_no_bbcode(render, forum):
    (tame,), (hostile,) = (render(EVERYTHING, DIALECTS[forum], text=text) for text in ("a\nb\nc", HOSTILE))
    assert bb_tags(hostile) == bb_tags(tame)
    assert set(bb_tags(tame)) == set(BB_TAGS[forum].split())
    assert not re.search(r"@\w|://|www\.|8\)|:\)", hostile.partition("[code]")[0])
    assert "{{ 7*7 }}" in hostile


def test_players_text_makes_no_markdown(render):
    (post,) = render(EVERYTHING, DIALECTS["discord"], text=HOSTILE)
    prose, table, _ = post.split("```")
    live = re.sub(r"\\.", "", prose)
    assert (live.count("*"), live.count("|"), live.count("#")) == (3 * 4 + 3 * 2, 3 * 4, 2)  # ours, on three lines each
    assert not re.search(r"[`<>\[\]]", live)
    assert not re.search(r"@\w|://", prose + table)


def test_players_text_makes_no_html(render):
    class Page(HTMLParser):
        tags, text = frozenset(), ""

        def handle_starttag(self, tag, attributes):
            self.tags |= {tag}

        def handle_data(self, data):
            self.text += data

    (page := Page()).feed(render(EVERYTHING, DIALECTS["html"], text=HOSTILE)[0])
    assert page.tags == {"h2", "b", "i", "span", "small", "table", "tr", "th", "td"}
    assert page.text.count("<script>&lt;") == 4


@pytest.mark.parametrize(
    ("forum", "expected"), [("smf", "[b]Hi[/b] <3"), ("discord", "**Hi** <3"), ("html", "<b>Hi</b> &lt;3")]
)
def test_the_gms_prose_keeps_its_markup(render, forum, expected):
    assert render("{{ prose }}", DIALECTS[forum], prose="[b]Hi[/b] <3") == [expected + "\n"]


@pytest.mark.parametrize("forum", DIALECTS)
def test_a_filter_that_mangles_a_mark_costs_only_the_style(render, forum):
    assert (
        "T4le"
        in render('{{ "Tale" | heading | replace("a", "4") }} {{ "x" | bold | truncate(5, end="") }}', DIALECTS[forum])[
            0
        ]
    )


def test_a_long_post_is_cut_between_sections_and_numbered(render):
    template = '{% for n in range(6) %}{{ ("Chapter " ~ n) | heading }}\n{{ "word " * 120 }}\n\n{% endfor %}'
    parts = render(template, DIALECTS["discord"])
    assert [part.splitlines()[:2] for part in parts] == [
        ["*Part 1 of 2*", "## Chapter 0"],
        ["*Part 2 of 2*", "## Chapter 3"],
    ]


@pytest.mark.parametrize("forum", BB_TAGS)
def test_whatever_is_too_long_is_cut_with_its_tags_closed_and_nothing_lost(render, forum):
    template = '{{ prose }}\n{{ ("§" * 1500) | bold | colored("red") }}\n{{ ([["¶", 1]] * 200) | table(["a", "b"]) }}'
    parts = render(template, replace(DIALECTS[forum], limit=600), prose="[quote]" + "tale\n" * 300 + "[/quote]")
    assert all(len(part) <= 600 and bb_tags(part) for part in parts)
    assert ["".join(parts).count(mark) for mark in ("tale", "§", "¶")] == [300, 1500, 200]


def test_the_escape_survives_xenforos_filter(render):
    """XF/InputFilterer.php deletes zero-width spaces from every post."""
    (tame,), (hostile,) = (render(EVERYTHING, DIALECTS["xenforo"], text=text) for text in ("a\nb\nc", HOSTILE))
    assert bb_tags(hostile.replace("\u200b", "")) == bb_tags(tame)


def test_a_part_fits_smf_as_a_browser_sends_it(render):
    parts = render('{{ "a\n" * 30000 }}', DIALECTS["smf"])
    assert 19_000 < max(len(part.replace("\n", "\r\n")) for part in parts) <= 20_000


@pytest.mark.parametrize(("color", "code"), [("darkgreen", "#006400"), ("Dark Green", "#006400"), ("#f00", "#FF0000")])
def test_any_color_that_the_map_knows_works_in_a_post(render, color, code):
    assert render('{{ "x" | colored(color) }}', DIALECTS["smf"], color=color) == [f"[color={code}]x[/color]\n"]


FOLD = """{{ "End" | heading }}
{% filter folded(title) %}
{% for n in range(count) %}
line {{ n }}.
{% endfor %}
{% endfilter %}"""


@pytest.mark.parametrize(
    ("forum", "expected"),
    [
        ("smf", "[b]Sums[/b]\nline 0.\nline 1."),
        ("xenforo", "[b]Sums[/b]\n[spoiler]line 0.\nline 1.[/spoiler]"),
        ("discord", "**Sums**\n||line 0.\nline 1.||"),
        ("html", "<details><summary>Sums</summary>\nline 0.\nline 1.\n</details>"),
    ],
)
def test_folded_lines_are_one_spoiler_where_the_forum_has_them(render, forum, expected):
    assert render(FOLD, DIALECTS[forum], title="Sums", count=2)[0].endswith(f"\n\n{expected}\n")
    assert "Sums" not in render(FOLD, DIALECTS[forum], title="Sums", count=0)[0]


@pytest.mark.parametrize("forum", ["xenforo", "discord"])
def test_a_long_fold_is_closed_in_every_part_and_keeps_its_heading(render, forum):
    parts = render(FOLD, replace(DIALECTS[forum], limit=600), title=HOSTILE, count=300)
    assert all(len(part) <= 600 for part in parts)
    assert all(part.count("||") == 2 if forum == "discord" else "spoiler" in bb_tags(part) for part in parts)
    assert re.findall(r"line (\d+)", "".join(parts)) == [str(n) for n in range(300)]
    assert "End" in parts[0] and "line 0." in parts[0]


def test_a_wording_comes_back_only_after_all_the_others():
    options, worn, said = [f"{{who}} says {n}" for n in range(6)], [], []
    for turn in range(6):
        wordings = Wordings(Dice(f"turn {turn}"), worn)
        said += [wordings.vary(options, who="Ann") for _ in range(2)]
        assert Wordings(Dice(f"turn {turn}"), worn).vary(options, who="Ann") == said[-2]
        worn = worn + wordings.used
    assert sorted(said[:6]) == [f"Ann says {n}" for n in range(6)]
    assert said[6:] == said[:6]
    assert len({Wordings(Dice(f"seed {n}")).vary(options, who="Ann") for n in range(9)}) > 2


def test_a_wording_with_a_blank_that_is_not_there_is_named():
    with pytest.raises(ValueError, match=r"has \{whom\}, and here there is only who"):
        Wordings(Dice("")).vary(["{who}", "{whom}"], who="Ann")


def test_events_are_sorted_into_theatres_by_the_compass_or_by_name():
    places = {"n": (5, 0), "s": (5, 10), "e": (10, 5), "w": (0, 5), "c": (5, 5)}
    regions = [Region(name, x, y) for name, (x, y) in places.items()]
    found = theatres(Atlas((*regions, Region("x", 9, 9, theatre="The Levant"))))
    assert list(found.values()) == ["The north", "The south", "The east", "The west", "The heartland", "The Levant"]
    events = [{"theatre": name} for name in ("", "", "", "The east", "The west", "The west")]
    assert [name for name, _ in by_theatre(events)] == ["The west", "The east", "Elsewhere"]
    assert by_theatre(events[3:]) == [("", events[3:])]
