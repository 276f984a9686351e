"""NANES2: fourteen nations buy armies and fleets, and fight to the last unit over the Europe of 1882."""

from sheetsgm.kit import Game
from . import atlas, bot, checks, figures, founding, headlines, order_form, phrases, review, sequence, view
from .rules import Rules
from .tables import Applicant, Force, Leave, Place, Power, Priority, Reprisal, Treaty

GAME = Game(
    id="nanes2",
    title="NANES2",
    rules=Rules,
    tables=(Power, Place, Force, Treaty, Leave, Reprisal, Applicant, Priority),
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
)
