"""Low Conquers High: teams of magnates raise, march and bargain by half-seasons, seeing only what is next to them."""

from sheetsgm.engine.game import Game, Secrecy
from sheetsgm.games.low_conquers_high import (
    atlas,
    bot,
    checks,
    founding,
    muster,
    phrases,
    seasons,
    sequence,
    standing,
    view,
)
from sheetsgm.games.low_conquers_high.rules import Rules
from sheetsgm.games.low_conquers_high.tables import TABLES

GAME = Game(
    id="low-conquers-high",
    title="Low Conquers High",
    rules=Rules,
    tables=TABLES,
    check=checks.check,
    set_up=founding.set_up,
    phrasebook=phrases.phrasebook,
    review=muster.review,
    resolve=sequence.resolve,
    conclude=lambda turn: None,  # the rulebook names no victory: the GM ends the game
    in_play=standing.in_play,
    figures=standing.figures,
    view=view.view,
    bot=bot.orders,
    atlas=atlas.atlas,
    secrecy=Secrecy(public_figures=standing.PUBLIC, public_rules=False),
    turn_name=lambda number, rules: seasons.date(number),
)
