"""Nosferatu Wars: vampire lords bid Cattle on attack, defense and investment."""

from sheetsgm.kit import Game
from . import (
    atlas,
    bot,
    checks,
    dealing,
    figures,
    founding,
    headlines,
    order_form,
    phrases,
    review,
    sequence,
    victory,
    view,
)
from .rules import Rules
from .tables import Lord, Lordship, VampireName

GAME = Game(
    id="nosferatu",
    title="Nosferatu Wars",
    rules=Rules,
    tables=(Lord, Lordship, VampireName),
    check=checks.check,
    set_up=founding.set_up,
    phrasebook=phrases.phrasebook,
    review=review.review,
    resolve=sequence.resolve,
    conclude=victory.conclude,
    in_play=figures.in_play,
    figures=figures.figures,
    view=view.view,
    headlines=headlines.headlines,
    order_form=order_form.order_form,
    bot=bot.orders,
    deal=dealing.deal,
    choices=dealing.choices,
    atlas=atlas.atlas,
)
