"""The odds command: play the turn over and over, on dice that owe nothing to the secret."""

from collections import defaultdict
from typing import NamedTuple

from sheetsgm.campaign.book.pull import pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.rehearsal import Rehearsal, rehearse
from sheetsgm.campaign.results import OrderResult, Result
from sheetsgm.trials.chances import FEWEST_BATCHES, Chances, Tally, Trial
from sheetsgm.trials.cores import Progress, Workers
from sheetsgm.trials.position import Position
from sheetsgm.trials.spread_dice import RUNS

_SURE = 1.96  # standard errors that hold the truth 19 times in 20
_WORTH_SHOWING = 0.05


class _Loss(NamedTuple):
    nation: str
    figure: str
    cause: str
    expected: float

    @property
    def row(self) -> dict[str, str]:
        return {"Nation": self.nation, "Expected loss": f"{self.expected:g} {self.figure}", "Cause": self.cause}


def odds(folder: Folder, progress: Progress) -> Result:
    book = pull(folder)
    rehearsal = rehearse(book, needs_secret=False, stand_in_dice=True)
    trial = Trial(Position(book.game.id, folder.path, book.dump(), book.turn), rehearsal.inputs, rehearsal.played)
    batches, wanted = list[Tally](), FEWEST_BATCHES
    with Workers() as workers:
        while len(batches) < wanted:
            for batch in workers.spread(trial, range(len(batches), wanted)):
                batches.append(batch)
                progress(len(batches), wanted)
            if (chances := Chances(batches)).runs < len(batches) * RUNS // 5:
                raise CampaignError("The turn stops at a question for you. Answer those that `sheetsgm check` shows.")
            wanted = chances.batches_needed
    return _result(rehearsal, chances)


def _result(rehearsal: Rehearsal, chances: Chances) -> Result:
    result, shown = rehearsal.result(rolled=False), rehearsal.book.glossary.shown
    charges: dict[int, dict[str, float]] = defaultdict(dict)
    for (place, what), expected in chances.charged().items():
        charges[place][shown(what)] = expected
    orders = [(order, round(chances.of(place), 4), charges[place]) for place, order in enumerate(result.orders)]
    losses = [_Loss(*shown(key), expected) for key, expected in chances.lost().items()]
    margin = round(_SURE * chances.error, 4)
    result.data = {
        "orders": [
            vars(order) | {"chance": chance, "losses": [{"figure": what, "expected": n} for what, n in lost.items()]}
            for order, chance, lost in orders
        ],
        "runs": chances.runs,
        "margin": margin,
        "losses": [loss._asdict() for loss in losses],
    }
    result.tables = [[_row(*one) for one in orders], [loss.row for loss in losses if loss.expected >= _WORTH_SHOWING]]
    if stopped := len(chances.batches) * RUNS - chances.runs:
        result.details = [f"{stopped:,} more runs stopped at a question for you, and are left out."]
    error = f"The margin of error is {100 * margin:.1f} percentage points, 19 times in 20."
    result.headline = (
        f"From {chances.runs:,} trial runs of turn {result.turn}. {error} They say nothing of its real dice."
        if margin
        else f"Turn {result.turn} rolls no dice, so there is no margin of error."
    )
    return result


def _row(order: OrderResult, chance: float, lost: dict[str, float]) -> dict[str, str]:
    return {
        "Nation": order.nation,
        "Chance": f"{chance:.0%}" if order.status == "ok" else order.status,
        "Order": order.reading or order.text[:80],
        "Expected loss": ", ".join(f"{n:g} {what}" for what, n in lost.items() if n >= _WORTH_SHOWING),
    }
