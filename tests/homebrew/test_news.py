"""The headlines, the update and the report, for rules that are no starter's."""

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine.game import Topic
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import history
from sheetsgm.report.splitting import posts
from tests.homebrew.support import Sheet

WAR = {
    "Stats": "Stat | Kind | Starts at\nGold | whole number | 10\nAllies | list of Nations",
    "Nations": "Nation | Player | Gold\nAvon | ann | 19\nBrill | bob\nCrewe | cy",
    "Provinces": "Province | Owner | Borders\nAsh | Avon | Kent, Fen\nKent | Brill\nFen | Brill\nMoor | Crewe",
    "Actions": [
        {"Action": "Attack", "Players write": "Attack {province} with {amount} men"},
        {
            "Action": "Ally",
            "Players write": "Ally with {friend: one of Nations}",
            "Agreed by": "friend",
            "Effects": "add friend to Allies\nadd me to Allies of friend",
        },
    ],
}


def war(news="", **more):
    """Five men take a province."""
    effects = (
        f"for each Attack orders where province = this and amount >= 5\n{news}\nset Owner of this to Nation of it\nend"
    )
    return Sheet.of(WAR, Sequence=[{"Step": "Battle", "For each": "Provinces", "Effects": effects}], **more)


def update(outcome):
    renderer = Renderer(folder := templates_of(outcome.played.game), folder / "none")
    text = posts(renderer.update(outcome.seen_by(None), {}), PLAIN)[0]
    assert renderer.warnings == []
    return text


def news(outcome):
    return update(outcome).partition("Standings")[0]


def test_who_lost_its_last_land_and_who_took_most():
    assert war().play({"Avon": "Attack Kent with 5 men\nAttack Fen with 5 men"}).seen_by(None).headlines == [
        "Brill has lost the last of its land, to Avon.",
        "Avon takes the most land: 2 provinces.",
        "Avon leads in Gold, with 19.",
    ]


def test_where_many_take_land_the_headline_is_who_lost_most():
    more = {"Nations": "Nation\nDent\nEly", "Provinces": "Province | Owner\nTor | Brill"}
    targets = {"Avon": "Kent", "Brill": "Moor", "Dent": "Fen", "Crewe": "Ash"}
    outcome = war(**more).play({nation: f"Attack {place} with 5 men" for nation, place in targets.items()})
    assert "Brill loses the most land: 2 provinces." in outcome.seen_by(None).headlines


def test_a_turn_in_which_nobody_stands_out_still_has_a_headline():
    assert war().edit("Nations", "Avon", Gold=10).play().seen_by(None).headlines == ["All are level in Gold."]


def test_who_left_and_who_rose_and_fell():
    effects = "add 2 to Gold of Brill\ntake 9 from Gold of Avon\nremove Crewe from Nations"
    outcome = Sheet.of(WAR, Sequence=[{"Step": "Fate", "For each": "once", "Effects": effects}]).play()
    assert outcome.seen_by(None).headlines == [
        "Crewe is out of the game.",
        "Brill rises the most in Gold, to 12 (+2), and leads. Avon falls the most, to 10 (-9).",
    ]


@pytest.mark.parametrize(
    ("cells", "last"),
    [
        ({"Only if": "Gold >= Goal"}, "Avon is near victory, with 19: it takes 20 Gold."),
        ({"For each": "Nations where Turn >= 2 or 2 * Goal <= Gold"}, "Avon leads the race to 40 Gold, with 19."),
        ({"Effects": "if Gold > 50: win"}, "Avon leads the race to more than 50 Gold, with 19."),
        ({"Effects": "if COUNT(my Provinces) >= 4\nwin\nend"}, "Brill leads the race to 4 Provinces, with 2."),
        ({"Only if": "Gold >= 15 and Turn > 9"}, "Avon leads in Gold, with 19."),
        ({"Only if": "Gold >= Doom"}, "Avon leads in Gold, with 19."),
        ({"Only if": "Gold >= 20 + d6"}, "Avon leads in Gold, with 19."),
        ({"Only if": "Gold >= Goal", "Effects": "add 1 to Gold"}, "Avon leads in Gold, with 19."),
    ],
)
def test_who_is_near_victory(cells, last):
    steps, doom = [{"Step": "End", "Effects": "win"} | cells], "Stat | Starts at | Seen by\nDoom | 21 | GM"
    assert Sheet.of(WAR, Sequence=steps, Stats=doom, Rules={"Goal": 20}).play().seen_by(None).headlines[-1] == last


def test_the_biggest_battle_leads_and_each_conquest_is_told_once():
    sheet = war("tell everyone: Headline {amount * 100}: {Nation of it} drives {Owner of this} from {this}.")
    outcome = sheet.play({"Avon": "Attack Fen with 9 men", "Crewe": "Attack Ash with 11 men"})
    assert outcome.seen_by(None).headlines[0] == "Crewe drives Avon from Ash."
    assert [news(outcome).count(words) for words in ("Ash", "Fen", "Headline")] == [1, 1, 0]
    assert history(outcome.seen_by("Crewe"), "Crewe") == ["Crewe drives Avon from Ash."]
    assert len([arrow for event in outcome.seen_by(None).events for arrow in event.arrows]) == 2


@pytest.mark.parametrize("line", ["{this} falls.", "{Nation of it} meets {Owner of this} at {this}."])
def test_a_conquest_is_told_if_the_gms_line_leaves_out_a_side_or_the_outcome(line):
    outcome = war(f"tell everyone: {line}").play({"Avon": "Attack Fen with 9 men"})
    assert "Avon takes Fen from Brill." in news(outcome)


def test_a_private_line_is_no_headline_and_a_rulings_can_be():
    sheet = Sheet.of(WAR, Sequence=[{"Step": "Dream", "Effects": "tell me: Headline: Hush."}])
    outcome = sheet.play(rulings=[{"answer": "So be it", "effects": "tell everyone: headline: The king is dead."}])
    assert outcome.seen_by(None).headlines == ["The king is dead.", "Avon leads in Gold, with 19."]
    assert "Hush." in outcome.news("Avon")


def test_an_attacks_result_says_whether_it_won():
    battle = "if SUM(amount in Attack orders where province = this) >= 5: set Owner to Avon"
    sheet = Sheet.of(WAR, Sequence=[{"Step": "Battle", "For each": "Provinces", "Effects": battle}])
    outcome = sheet.play({"Avon": "Attack Kent with 5 men\nAttack Fen with 4 men"})
    assert outcome.results == ["Kent falls to Avon.", "Brill holds Fen."]


def test_a_pact_is_told_once_and_a_lapsed_offer_is_no_news():
    sheet = war()
    sheet.play({"Avon": "Ally with Brill", "Crewe": "Ally with Brill"})
    outcome = sheet.play({"Brill": "Accept the offer from Avon"})
    assert news(outcome).count("Avon and Brill now list each other under Allies.") == 1
    assert "Crewe" not in news(outcome) and "Brill did not accept it." in update(outcome)
    assert len(history(outcome.seen_by("Brill"), "Brill")) == 2


def test_a_change_that_no_news_tells_of_is_in_the_report_with_its_cause():
    outcome = Sheet.of(WAR, Sequence=[{"Step": "Wedding", "Effects": "if me = Avon: add Crewe to Allies"}]).play()
    assert history(outcome.seen_by("Avon"), "Avon") == ["Avon now lists Crewe under Allies (Wedding)."]


@pytest.mark.parametrize(("ending", "times"), [("", 0), ("fail: Jilted.", 1), ("result: Wed.", 1)])
def test_a_change_is_an_event_only_if_the_orders_result_does_not_list_it(ending, times):
    outcome = Sheet.of(WAR, Actions=[{"Action": "Wed", "Effects": f"add Crewe to Allies\n{ending}"}]).play(
        {"Avon": "Wed"}
    )
    assert history(outcome.seen_by("Avon"), "Avon") == ["Avon now lists Crewe under Allies (Wed)."] * times


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("It rains in {me}.", "It rains in Avon. The same happens in Brill and Crewe."),
        ("{me} opens its Market.", "Avon opens its Market. So do Brill and Crewe."),
        ("{me} is wet.", "Avon is wet. The same goes for Brill and Crewe."),
        ("The barns of {me} are full.", "The barns of Avon, Brill and Crewe are full."),
        ("The king of {me} is dead.", "The king of Avon is dead. The same goes for Brill and Crewe."),
    ],
)
def test_lines_that_differ_only_in_their_nation_are_told_once(line, told):
    outcome = Sheet.of(WAR, Sequence=[{"Step": "Rain", "Effects": f"tell everyone: {line}"}]).play()
    assert f"• {told}\n" in news(outcome)


def test_a_line_for_the_record_is_in_reports_and_not_in_the_news():
    sheet = war("tell everyone: For the record: {Nation of it} takes {this} from {Owner of this}, on a 6.")
    outcome, line = sheet.play({"Avon": "Attack Fen with 9 men"}), "Avon takes Fen from Brill, on a 6."
    assert line in update(outcome) and line in history(outcome.seen_by("Brill"), "Brill")
    assert line not in news(outcome) and "Avon takes Fen from Brill." in news(outcome)


def test_a_column_that_is_blank_for_all_others_is_left_out():
    (view,) = (line.view for line in war().play().seen_by("Avon").nations if line.name == "Avon")
    assert [list(block.header) for block in view if block.title.startswith("Other")] == [["Nation", "Gold"]]


def test_many_stats_do_not_bury_the_news():
    stats = [{"Stat": f"Store {letter}", "Starts at": 7000 + n} for n, letter in enumerate("ABCDEFGHIJKL")]
    top, _, record = update(Sheet.of(WAR, Stats=stats).play()).partition("Orders for turn")
    assert max(map(len, top.splitlines())) <= 66 and "Store A" in top and "Store L" not in top
    assert [(top + record).count(f"7,{n:03}") for n in range(12)] == [3] * 12


def test_a_report_without_a_map_shows_the_public_stats_of_others():
    stats = "Stat | Starts at | Seen by\nGold | 10\nHoard | 5 | owner"
    (view,) = (line.view for line in Sheet.of(Stats=stats).play().seen_by("Avon").nations if line.view)
    (around,) = (block for block in view if block.topic is Topic.AROUND and block.rows)
    assert (list(around.header), around.rows) == (["Nation", "Gold"], [["Brill", "10"]])
