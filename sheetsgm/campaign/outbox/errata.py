"""What to tell players when a turn that was undone comes out differently."""

import re

from sheetsgm.campaign.book import hand_edits
from sheetsgm.campaign.book.pull import Book
from sheetsgm.report.log import OrderLine, TurnLog
from sheetsgm.schema.diff import diff
from sheetsgm.schema.values import show
from sheetsgm.schema.world import Dump

_NOUN_AFTER_ONE = re.compile(r"\b(1 \w+?)(?:ies|y|s)\b")  # 1.0.0 wrote "1 armies"


def errata(book: Book, log: TurnLog, after: Dump) -> list[str] | None:
    """How a turn differs from the resolution of it that was undone."""
    if (undone := book.head.undone.get(log.turn)) is None:
        return None

    was, now = _public(undone.orders), _public(log.orders)
    lines = [f'{order.nation} no longer orders "{order.wording}".' for key, order in was.items() if key not in now]
    for key, order in now.items():
        if key not in was:
            lines.append(f'{order.nation} now orders "{order.wording}". {order.result}')
        elif was[key].result != order.result:
            lines.append(f'{order.nation}, "{order.wording}": {order.result} Before: {was[key].result}')
    earlier = hand_edits.following(book, undone.after, (edit.change for edit in log.edits))
    # An address may be all that guards a player's sheet.
    changes = [change for change in diff(book.game.tables, earlier, after) if change.header not in ("Sheet", "Email")]
    for change in changes if not book.game.has_secrets else ():
        changed = f"{change.header} of {change.key} is {show(change.new)}, not {show(change.old)}."
        lines.append(changed if change.kind == "changed" else f"{change}.")
    if book.game.has_secrets or not lines:  # a secret state is not for the forum, so the news has to do
        lines += [f"No longer so: {text}" for text in undone.news if text not in log.news]
        lines += [f"Now: {text}" for text in log.news if text not in undone.news]
    before = undone.private_digest or log.model_copy(update={"orders": undone.orders}).private_digest
    if before != log.private_digest or (changes and book.game.has_secrets):
        lines.append("Something that is not public came out differently. Go by your nation's new message.")
    return lines


def _public(orders: list[OrderLine]) -> dict[tuple[str, str], OrderLine]:
    return {(o.nation, _NOUN_AFTER_ONE.sub(r"\1", o.wording)): o for o in orders if o.audience.everyone}
