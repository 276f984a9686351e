"""The Varna Times, the maps and the order forms. What each nation is told of a war is in cases/varna/14-news.yaml."""

import re
from dataclasses import replace
from functools import cache

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.tables import OrderRow
from sheetsgm.engine.turn import Given, Turn
from sheetsgm.games.varna import GAME, bot, random_events, review
from sheetsgm.games.varna import orders as o
from sheetsgm.games.varna.charts import RandomEvent
from sheetsgm.games.varna.events import Article
from sheetsgm.games.varna.live_board import LiveBoard
from sheetsgm.games.varna.plain_news import Headline, Sentence
from sheetsgm.games.varna.tables import Invasion, Leader, Pact, Realm, Role, Status, Treaty
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.posts import Renderer, _stock_environment, stock_folders
from sheetsgm.report.splitting import posts
from sheetsgm.report.wordings import Wordings
from tests.test_contract import playthrough

NAMES = {"nation": "Ixal", "attacker": "Chay and Khem", "defender": "Silk Isles", "side": "Khem", "ruler": "Chay"}
NAMES |= {"victor": "Khem", "loser": "Chay", "rival": "Silk Isles"}
BLANKS = NAMES | {"share": 30, "leader": "Wen Tal", "power": "an unknown power", "deed": "Break tie"}
CONQUEST = "All resistance in Ixal has ended, and Chay rules there now."


def start():
    inputs = playthrough("varna")[1][0]
    return inputs.world.copy(), inputs.rules.model_copy(update={"event_die": 0, "nation_orders": 99})


def paper(played, wordings=None):
    renderer = Renderer(templates_of(GAME), templates_of(GAME) / "none")
    game = replace(GAME, view=lambda *_: [])  # the reports would be most of the time
    text = renderer.update(seen_by(TurnLog.of(replace(played, game=game), "A game"), None), {}, wordings)
    assert renderer.warnings == []
    return posts(text, PLAIN)[0]


def rumoured(*stories):
    world, rules = start()
    for leader in world[Leader]:
        leader.troops = ()
    rows = [OrderRow(nation="Poeni", text=str(o.Rumour(*story))) for story in stories]
    return play(GAME, Inputs(2, world, rules, "x", rows))


def articles(played):
    return [event for _, event in played.turn.events if isinstance(event, Article)]


@cache
def lists():
    return _stock_environment(stock_folders(templates_of(GAME))).get_template("wordings.j2").module.wordings


def test_no_wording_comes_back_within_four_turns_and_no_headline_twice_in_one():
    editions = []
    for inputs, _, played in playthrough("varna"):
        wordings = Wordings(Dice(inputs.seed), [name for used in editions[-11:] for name in used])
        headlines = [line for line in paper(played, wordings).splitlines() if line.isupper()]
        assert len(headlines) == len(set(headlines)) >= len(articles(played))
        assert len(wordings.used) >= 2 * len(articles(played))  # so every article was reworded
        recent = [name for used in (*editions[-4:], wordings.used) for name in used]
        assert len(recent) == len(set(recent)), inputs.number
        editions.append(wordings.used)


def test_all_stock_news_has_wordings_with_only_its_own_blanks():
    events = [(row.headline, row.article) for row in start()[0][RandomEvent] if row.headline]
    events += [(headline.format("{nation}"), text.format("{nation}")) for headline, text in bot._RUMOURS]
    stock = [text for title, body in events for text in (title.upper().replace("NATION", "nation"), body)]
    assert set(lists()) == {*Headline, *Sentence, *stock}
    for plain, wordings in lists().items():
        allowed = set(re.findall(r"\{\w+\}", plain)) | ({"{nation}"} if plain in stock else set())
        assert len(set(wordings)) >= 6 and set(re.findall(r"\{\w+\}", " ".join(wordings))) <= allowed, plain


def test_a_rumour_in_the_words_of_true_news_gives_the_same_event_paper_and_public_map():
    def is_conquest(article):
        return article.headline.endswith("FALLS") and article.attacks

    true = next(played for *_, played in playthrough("varna") if any(map(is_conquest, articles(played))))
    false = rumoured(*((article.headline, article.body) for article in reversed(articles(true))))
    assert articles(false) == articles(true)
    assert paper(false).split("Orders for")[0].splitlines()[1:] == paper(true).split("Orders for")[0].splitlines()[1:]
    assert not any(realm.status is Status.CONQUERED for realm in false.turn.world[Realm])
    assert GAME.atlas(false.turn.world, false.turn.rules, None) == GAME.atlas(true.turn.world, true.turn.rules, None)


@pytest.mark.parametrize("sentence", Sentence)
def test_a_player_can_write_any_sentence_of_true_news(sentence):
    body = f"{Sentence.DRAWN.format(**BLANKS)} {sentence.format(**BLANKS)}"
    (article,) = articles(rumoured(("VICTORY FOR CHAY AND KHEM IN IXAL", body)))
    assert [line.plain for line in article.lines] == [Headline.VICTORY, Sentence.DRAWN, sentence]


def test_the_weightiest_story_leads():
    won = "The army of Khem has beaten that of {0}. {1}% of {0} has been overrun."
    stories = [
        ("VINDRUS FALLS", CONQUEST.replace("Ixal", "Vindrus")),
        ("IXAL FALLS", CONQUEST),
        ("VICTORY FOR KHEM IN ZHAR", won.format("Zhar", 40)),
        ("SETBACK FOR KHEM IN CHAY", Sentence.WON_BACK.format(share=30, nation="Chay")),
        ("VICTORY FOR KHEM IN LYKOS", won.format("Lykos", 10)),
        ("MURDER IN CHAY", Sentence.MURDERED.format(leader="Wen", nation="Chay")),
        ("STALEMATE IN ZHAR", Sentence.DRAWN.format(attacker="Khem", defender="Zhar")),
        ("A GOOSE", "It honks at all who pass."),
    ]
    assert [(article.headline, article.body) for article in articles(rumoured(*sorted(stories)))] == stories


def test_words_that_are_not_stock_are_printed_as_written_under_one_headline():
    own = ["The pox is at the gates of Ixal.", "Ixal has {nation} and {0} on its walls.", f"{CONQUEST} Or so they say."]
    text = paper(rumoured(*(("PLAGUE IN IXAL", body) for body in own)))
    assert text.count("PLAGUE IN IXAL") == 1 and all(body in text for body in own)


@pytest.mark.parametrize(("reader", "ruler"), [(None, "Chay"), ("Khem", "Chay"), ("Chay", None), ("Ixal", "Ixal")])
def test_a_reported_conquest_is_on_the_map_of_all_who_do_not_know_better(reader, ruler):
    turn = rumoured(("IXAL FALLS", CONQUEST)).turn
    atlas = GAME.atlas(turn.world, turn.rules, reader)
    assert next(region.owner for region in atlas.regions if region.name == "Ixal") == ruler
    assert any("Times" in marker.meaning for marker in atlas.markers) == (ruler == "Chay")


def test_a_map_shows_the_armies_that_its_reader_faces_and_no_others():
    world, rules = start()
    for model in (Leader, Invasion):
        for row in world[model]:
            world[model].remove(row.key)
    for nation in ("Chay", "Khem"):
        world[Invasion].add(Invasion(nation="Djaktu", invader=nation))
        world[Leader].add(Leader(nation=nation, name="Near", location="Djaktu", troops=("LF 9",)))
    world[Leader].add(Leader(nation="Chay", name="Far", location="Chay", troops=("LF 9",)))

    def foreign(reader):
        return {(m.region, m.nation, m.text) for m in GAME.atlas(world, rules, reader).markers if m.nation != reader}

    assert foreign("Khem") == {("Djaktu", "Chay", ""), ("Djaktu", "Djaktu", "")}
    assert foreign("Poeni") == foreign(None) == set()


def test_partners_in_a_battle_each_get_an_arrow_their_own_losses_and_their_land_on_the_map():
    world, rules = empire()
    rows, world.turn = [], 2
    for nation, partner in (("Khem", "Chay"), ("Chay", "Khem")):
        world[Leader].add(Leader(nation=nation, name="Near", location=nation, troops=("HF 90",)))
        rows += [OrderRow(nation=nation, text=f"Near attacks dj\nResolve battle in dj with {partner}")]
    for row in world[Invasion]:
        world[Invasion].remove(row.key)
    world[Realm]["Djaktu"].troops = ("LF-m 100",)
    turn = play(GAME, Inputs(2, world, rules, "x", rows)).turn
    told = next(e for _, e in turn.events if e.concerns == ("Khem",) and "fighting beside Chay" in str(e))
    assert {(arrow.origin, arrow.nation) for arrow in told.arrows} == {("Khem", "Khem"), ("Chay", "Chay")}
    lost = re.search(r"Your own part of those losses: HF (\d+)", str(told))[1]
    assert f"HF {90 - int(lost)}" in turn.world[Leader]["Khem", "Near"].troops
    land = turn.world[Invasion]["Djaktu", "Khem"].land
    for reader, shares in (("Khem", [f"{land}%"]), ("Poeni", []), (None, [])):
        assert [m.text for m in GAME.atlas(turn.world, turn.rules, reader).markers if "%" in m.text] == shares


def test_each_battle_of_a_war_is_a_paragraph_that_opens_with_its_commanders():
    led = [Sentence.COMMANDED.format(side=side, leader=name) for side, name in (("Khem", "St. Ard"), ("Chay", "Wen"))]
    won, clash = Sentence.WON.format(attacker="Khem", defender="Ixal"), Sentence.RIVAL_WON.format(**BLANKS)
    text = paper(rumoured(("VICTORY FOR KHEM IN IXAL", f"{led[0]} {won} {led[1]} {clash} {clash}")))
    story = text.split("\n\n")[1].splitlines()[-3:]
    assert [("St. Ard" in told, "Wen" in told) for told in story] == [(True, False), (False, True), (False, False)]
    assert "was in command" not in text


def test_an_invention_says_what_can_now_be_hired():
    world, rules = start()
    world[Realm]["Khem"].tl_now = 12
    board = LiveBoard(Turn.scratch(world, rules, Realm))
    assert "Flying Carpet can now be hired" in random_events._shift_tl(board, board.realms["Khem"], 1)


def test_where_only_a_rival_is_left_to_beat_the_form_offers_no_attack_on_the_nation():
    world, rules = empire()
    world[Realm]["Djaktu"].troops = ()
    for nation in ("Chay", "Khem"):
        world[Invasion].setdefault(Invasion(nation="Djaktu", invader=nation))
        world[Leader].add(Leader(nation=nation, name="Near", location="Djaktu", troops=("LF 99",)))
    assert next(e for e in examples(world, rules) if isinstance(e, o.Attack)) == o.Attack("Near", "Djaktu", "Chay")


def empire():
    world, rules = start()
    world[Realm]["Khem"].treasury = 900
    for leader in world[Leader]:
        world[Leader].remove(leader.key)
    for name in ("Lykos", "Tuskamet"):
        world[Realm][name].tie(Status.CONQUERED, "Khem")
    world[Realm]["Lykos"].taken_from = "Chay"
    world[Treaty].add(Treaty(nation="Khem", friend="Poeni", pact=Pact.FRIENDSHIP))
    for name, place, troops in (
        ("Ard", "Lykos", ("LF 9", "LF-n 1 from va")),
        ("Bru", "Khem", ("MF 9",)),
        ("Cyr", "Khem", ("TR 4",)),
        ("Eli", "Ackaria", ()),
        ("Dov", "Menias", ("RU 2 from cn",)),
    ):
        world[Leader].add(Leader(nation="Khem", name=name, location=place, troops=troops))
    world[Leader].add(Leader(nation="Khem", name="Deputy 1", location="Khem", troops=("LF 1",), role=Role.DEPUTY))
    world.turn = 4
    return world, rules


def examples(world, rules):
    return [example.order for part in GAME.order_form(world, rules, "Khem") for example in part.examples]


def test_every_kind_of_order_is_on_the_form_of_a_nation_that_can_give_it():
    orders = examples(*empire())
    assert {type(order) for order in orders} == {*review._HANDLERS, o.Invention}
    assert {order.pact for order in orders if isinstance(order, o.Sign)} == set(Pact)


@pytest.mark.parametrize("oddity", ["none", "in debt", "conquered", "no leaders", "a horde", "no orders", "first"])
def test_the_form_of_a_nation_in_an_odd_state_is_short_and_legal(oddity):
    world, rules = empire()
    khem = world[Realm]["Khem"]
    khem.treasury, khem.first_turn = -5 if oddity == "in debt" else 900, 4 if oddity == "first" else 1
    if oddity == "conquered":
        khem.tie(Status.CONQUERED, "Chay")
    for leader in world[Leader] if oddity in ("no leaders", "first") else ():
        world[Leader].remove(leader.key)
    for number in range(200 * (oddity == "a horde")):
        world[Leader].add(Leader(nation="Khem", name=f"Horde {number}", location="Khem", troops=("LF 1",)))
    if oddity == "no orders":
        rules = rules.model_copy(update={"nation_orders": 0, "active_orders": 0, "orders_for_control": 0})
    orders, book = examples(world, rules), GAME.phrasebook(world, rules, "Khem")
    assert 0 < len(orders) < 90
    for order in orders[:: 8 if oddity == "a horde" else 1]:
        assert not GAME.review(world, rules, "Khem", [Given("Khem", order)]).refusals, order
        assert oddity != "none" or [reading.order for reading in book.read([str(order)])[0].readings] == [order]
