"""What players get from every game, over a few turns of bots."""

import re
from dataclasses import replace
from functools import cache

import pytest

from sheetsgm.campaign.defaults import templates_of
from sheetsgm.engine import seats
from sheetsgm.engine.game import Topic
from sheetsgm.engine.play import play
from sheetsgm.engine.queue import reader
from sheetsgm.engine.tables import OrderRow
from sheetsgm.games import GAMES
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import TurnLog
from sheetsgm.report.order_forms import order_form
from sheetsgm.report.posts import Renderer
from sheetsgm.report.receipts import BLANK_FORM, receipts
from sheetsgm.report.sheets import last_turn
from sheetsgm.report.splitting import posts
from sheetsgm.trials.contract import Playthrough
from tests.homebrew.test_starters import STARTERS

EVERY = {**GAMES, **STARTERS}
_NOUNS = "arm|fleet|province|unit|lordship|ghoul|settlement|turn|action|point|hit|credit|ship|regiment|slave|move|hex"
ONE_OF_MANY = re.compile(rf"(?<![\w,.+×*/-])1 (?:more )?(?:(?:{_NOUNS})(?:s|es|ies)|men)\b")

pytestmark = pytest.mark.parametrize("game_id", EVERY)


@cache
def rounds(game_id):
    return Playthrough(EVERY[game_id], 4).rounds


def update(game, played):
    renderer = Renderer(templates_of(game), templates_of(game) / "none")
    text = renderer.update(seen_by(TurnLog.of(played, "A game"), None), {})
    assert renderer.warnings == []
    return posts(text, PLAIN)[0]


def forms(game, world, rules):
    return {nation.name: order_form(game, world, rules, nation.name) for nation in seats.played(game, world)}


def test_one_of_a_thing_is_never_a_plural(game_id):
    game = EVERY[game_id]
    for one in rounds(game_id):
        log = TurnLog.of(one.played, "A game")
        blocks = [b for n in log.nations if n.players for b in (*last_turn(seen_by(log, n.name), n.name), *n.view)]
        texts = [update(game, one.played), *forms(game, one.played.turn.world, one.inputs.rules).values()]
        texts += [str(cell) for block in blocks for row in block.rows for cell in row]
        assert [line for text in texts for line in text.splitlines() if ONE_OF_MANY.search(line)] == []


def test_the_news_comes_before_all_that_is_for_checking(game_id):
    game = EVERY[game_id]
    for one in rounds(game_id):
        news, _, record = update(game, one.played).partition("Orders for ")
        public = seen_by(TurnLog.of(one.played, "A game"), None)
        assert all(headline in news for headline in public.headlines)
        assert all(order.wording in record and order.result in record for order in public.orders)
        sums = [ledger.arithmetic for nation in public.nations for ledger in nation.ledgers if "=" in ledger.arithmetic]
        assert all(line in record and line not in news for line in sums)


def test_a_report_answers_all_three_questions(game_id):
    log = TurnLog.of(rounds(game_id)[-1].played, "A game")
    for nation in (nation for nation in log.nations if nation.players and nation.in_play):
        blocks = [*last_turn(seen_by(log, nation.name), nation.name), *nation.view]
        assert {block.topic for block in blocks if block.rows} == set(Topic)


@pytest.mark.parametrize("wrapping", ["{}", "[code]{}[/code]", "```\n{}\n```", "[quote]{}[/quote]"])
def test_an_untouched_form_orders_nothing_and_has_nothing_unreadable(game_id, wrapping):
    game, inputs = EVERY[game_id], rounds(game_id)[1].inputs
    sent = forms(game, inputs.world, inputs.rules)
    rows = [OrderRow(nation=nation, text=wrapping.format(form)) for nation, form in sent.items()]
    played = play(game, replace(inputs, orders=rows))
    assert [entry.text for entry in played.queue.entries if entry.submission] == []
    assert {nation: receipt.ignored for nation, receipt in receipts(played).items()} == {n: [BLANK_FORM] for n in sent}


def test_an_example_without_its_mark_is_the_only_order(game_id):
    game, inputs = EVERY[game_id], rounds(game_id)[1].inputs
    nation, form = next(iter(forms(game, inputs.world, inputs.rules).items()))
    lines = form.splitlines()
    examples = [place for place, line in enumerate(lines) if line.startswith("; ")]
    assert len(examples) > 4
    for place in examples:
        text = "\n".join([*lines[:place], order := lines[place][2:], *lines[place + 1 :]])
        (read,) = reader(game, inputs.world, inputs.rules, nation).read([text])
        assert [str(reading.order) for reading in read.readings] == [order]
