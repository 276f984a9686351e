"""How each order was read and what will become of it, without any word of the dice."""

from dataclasses import dataclass, field

from sheetsgm.engine.game import Block
from sheetsgm.engine.outcomes import Status
from sheetsgm.engine.play import Played
from sheetsgm.engine.queue import Entry
from sheetsgm.engine.submissions import Submission
from sheetsgm.reading.markup import EXAMPLE, MARKED, NOTE
from sheetsgm.report.order_forms import order_form
from sheetsgm.schema.names import fold, truncated

_WHY_IGNORED = {"prose": "Taken as prose", "quoted": "Quoted", "struck": "Struck out", "not bold": "Not in bold"}
_WHY_IGNORED[MARKED] = "Not counted, because of the mark that it starts with"
BLANK_FORM = f'The order form came back with no order in it. Delete the {EXAMPLE} before each order, or write "Pass".'


@dataclass(frozen=True)
class Verdict:
    text: str
    status: str  # ok, refused or unreadable
    reading: str | None
    reason: str | None
    cost: str | None
    notes: tuple[str, ...]

    @property
    def remarks(self) -> str:
        return " ".join(filter(None, (self.reason, self.cost and f"Costs {self.cost}.", *self.notes)))


@dataclass
class Receipt:
    nation: str
    orders: list[Verdict] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    left: str = ""
    warnings: list[str] = field(default_factory=list)

    def blocks(self, turn: int) -> list[Block]:
        rows = [(order.status, order.reading or order.text, order.remarks) for order in self.orders]
        remarks = [*([f"Left over: {self.left}."] if self.left else []), *self.warnings, *self.ignored]
        return [
            Block(f"Orders for turn {turn}", rows, ("Status", "Read as", "Remarks")),
            Block("Before the deadline", [[remark] for remark in remarks]),
        ]


def verdict(played: Played, entry: Entry) -> Verdict:
    review = played.reviews.get(entry.nation)
    outcome = review.refusals.get(entry.given) if review and entry.given else entry.outcome
    is_ok = outcome is None or outcome.status not in (Status.REFUSED, Status.UNREADABLE)
    remarks = {"Reworded by the GM.": entry.reworded, "A standing order.": entry.submission is None}
    notes = [*entry.notes, *(remark for remark, applies in remarks.items() if applies)]
    return Verdict(
        entry.text,
        "ok" if is_ok or not outcome else outcome.status.value,
        str(entry.order) if entry.order else None,
        None if is_ok else str(outcome),
        review.costs.get(entry.given) if review and entry.given else None,
        tuple(notes),
    )


def receipts(played: Played) -> dict[str, Receipt]:
    """For each nation that has any orders."""
    issued: dict[str, Receipt] = {}
    seen = set()
    for entry in played.queue.entries:
        receipt = issued.setdefault(entry.nation, Receipt(entry.nation))
        receipt.orders.append(verdict(played, entry))
        if entry.submission and entry.submission not in seen:
            seen.add(entry.submission)
            receipt.ignored += ignored(played, entry.nation, entry.submission)
    for nation, receipt in issued.items():
        if review := played.reviews.get(nation):
            receipt.left, receipt.warnings = review.left, review.warnings
    for submission, nation in played.queue.blank_forms.items():
        issued.setdefault(nation, Receipt(nation)).ignored += [BLANK_FORM, *ignored(played, nation, submission)]
    return issued


def ignored(played: Played, nation: str, submission: Submission | None) -> list[str]:
    """What else stood in an order's cell, apart from the lines of the nation's order form."""
    asides = played.queue.ignored.get(submission, []) if submission else []
    if any(why == MARKED for why, _ in asides):
        form = order_form(played.game, played.set_up.world, played.turn.rules, nation)
        ours = {_letters(line) for line in form.splitlines()}
        is_a_form = any(_letters(text) in ours for _, text in asides)
        # An example that has been changed and has kept its mark was very likely meant.
        asides = [
            (why, text)
            for why, text in asides
            if why != MARKED or not (_letters(text) in ours or (is_a_form and text.startswith(NOTE)))
        ]
    return [f'{_WHY_IGNORED.get(why, why)}: "{truncated(text, 160)}"' for why, text in asides]


def _letters(line: str) -> str:
    return "".join(filter(str.isalnum, fold(line)))
