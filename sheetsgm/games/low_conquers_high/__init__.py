"""Low Conquers High: teams of magnates raise, march and bargain by half-seasons, seeing only what is next to them."""

from sheetsgm.kit import Game, Secrecy
from . import atlas, bot, checks, figures, founding, headlines, order_form, phrases, review, seasons, sequence, view
from .rules import Rules
from .tables import TABLES

GAME = Game(
    id="low-conquers-high",
    title="Low Conquers High",
    rules=Rules,
    tables=TABLES,
    check=checks.check,
    set_up=founding.set_up,
    phrasebook=phrases.phrasebook,
    review=review.review,
    resolve=sequence.resolve,
    in_play=figures.in_play,
    figures=figures.figures,
    view=view.view,
    bot=bot.orders,
    atlas=atlas.atlas,
    headlines=headlines.headlines,
    order_form=order_form.order_form,
    secrecy=Secrecy(public_figures=figures.PUBLIC, public_rules=False),
    turn_name=lambda number, rules: seasons.date(number),
)
