"""What a nation's units do unbidden."""

from sheetsgm.engine.outcomes import Outcome
from sheetsgm.games.hortencia.council import Council
from sheetsgm.games.hortencia.orders import Casualties, Stand, Withdraw
from sheetsgm.games.hortencia.reasons import Done, Refused


def casualties(council: Council, order: Casualties) -> Outcome:
    council.power.casualties = order.names
    return Done.NOTED()


def withdraw(council: Council, order: Withdraw) -> Outcome:
    if order.percent is not None and not 1 <= order.percent <= 100:
        return Refused.BAD_PERCENT()
    council.power.withdraw_at, council.power.withdraw_to = order.percent, order.to
    return Done.NOTED()


def stand(council: Council, order: Stand) -> Outcome:
    council.power.stance = order.stance
    return Done.NOTED()
