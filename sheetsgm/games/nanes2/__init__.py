"""NANES2: fourteen nations buy armies and fleets, and fight to the last unit over the Europe of 1882."""

from sheetsgm.engine.game import Game
from sheetsgm.games.nanes2 import atlas, bot, checks, joining, money, muster, phrases, sequence, view
from sheetsgm.games.nanes2.rules import Rules
from sheetsgm.games.nanes2.tables import Applicant, Force, Leave, Place, Power, Priority, Reprisal, Treaty

GAME = Game(
    id="nanes2",
    title="NANES2",
    rules=Rules,
    tables=(Power, Place, Force, Treaty, Leave, Reprisal, Applicant, Priority),
    check=checks.check,
    set_up=joining.set_up,
    phrasebook=phrases.phrasebook,
    review=muster.review,
    resolve=sequence.resolve,
    in_play=money.in_play,
    figures=money.figures,
    view=view.view,
    bot=bot.orders,
    atlas=atlas.atlas,
)
