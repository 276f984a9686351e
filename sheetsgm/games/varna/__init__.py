"""The Varna wargame: budgets, leaders, campaigns and covert diplomacy, reported in the Varna Times."""

from sheetsgm.kit import Game, Secrecy
from . import atlas, bot, checks, figures, founding, order_form, phrases, review, sequence, view
from .charts import CHARTS
from .outcomes import Refused
from .rules import Rules, year_and_turn
from .tables import STATE
from .tables import Realm as Realm

# What a nation will take this turn, and from whom, is a secret until it comes in, so a receipt can only warn.
_TAKINGS = (Refused.NO_MONEY, Refused.NO_SLAVES, Refused.NOT_CONQUERED, Refused.NEVER_FREED)

GAME = Game(
    id="varna",
    title="The Varna Wargame",
    rules=Rules,
    tables=(*STATE, *CHARTS),
    check=checks.check,
    set_up=founding.set_up,
    phrasebook=phrases.phrasebook,
    review=review.review,
    resolve=sequence.resolve,
    in_play=figures.in_play,
    figures=figures.figures,
    view=view.view,
    order_form=order_form.order_form,
    bot=bot.orders,
    atlas=atlas.atlas,
    secrecy=Secrecy(public_seats=False),
    surprises=_TAKINGS,
    turn_name=lambda number, rules: f"Turn {year_and_turn(number, rules)}",
)
