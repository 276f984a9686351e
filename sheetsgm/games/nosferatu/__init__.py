"""Nosferatu Wars: vampire lords bid Cattle on attack, defense and investment."""

from sheetsgm.engine.game import Game
from sheetsgm.games.nosferatu import atlas, bot, cattle, checks, dealing, muster, phrases, sequence, victory, view
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Lord, Lordship, VampireName

GAME = Game(
    id="nosferatu",
    title="Nosferatu Wars",
    rules=Rules,
    tables=(Lord, Lordship, VampireName),
    check=checks.check,
    set_up=sequence.set_up,
    phrasebook=phrases.phrasebook,
    review=muster.review,
    resolve=sequence.resolve,
    conclude=victory.conclude,
    in_play=cattle.in_play,
    figures=cattle.figures,
    view=view.view,
    bot=bot.orders,
    deal=dealing.deal,
    choices=dealing.choices,
    atlas=atlas.atlas,
)
