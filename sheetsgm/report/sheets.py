"""What goes in the generated tabs."""

from sheetsgm.engine.game import Block, Topic
from sheetsgm.report.log import Edit, EventLine, OrderLine, TurnLog
from sheetsgm.schema.names import listed
from sheetsgm.schema.rows import show_key
from sheetsgm.schema.values import show


def last_turn(seen: TurnLog, nation: str) -> list[Block]:
    """A nation's part in a turn, from the log as its reader sees it."""
    line = next((line for line in seen.nations if line.name == nation), None)
    if line is None:
        return []
    name = seen.name if seen.turn else "Before the game"
    orders = [(order.status, order.own_wording, _result(order)) for order in seen.orders if order.nation == nation]
    ledgers = [(ledger.figure, ledger.arithmetic) for ledger in line.ledgers if seen.turn]
    return [
        Block(f"{name}: orders", orders, ("Status", "Order", "Result"), Topic.HAPPENED),
        Block(f"{name}: events", [[text] for text in history(seen, nation)], topic=Topic.HAPPENED),
        Block(f"{name}: ledger", ledgers, topic=Topic.HAPPENED),
    ]


def history(log: TurnLog, nation: str) -> list[str]:
    """What a nation was told in private, and what was said of it in public."""
    return [
        event.text
        for event in log.events
        if not event.is_booked and nation in (event.concerns if event.audience.everyone else event.audience.nations)
    ]


def _result(order: OrderLine) -> str:
    return " ".join([order.result, *order.notes]) + (" Reworded by the GM." if order.reworded else "")


def turn_tab(log: TurnLog) -> list[Block]:
    """Everything, for the GM."""
    events = [event for event in log.events if not event.is_booked]
    sections = dict.fromkeys(event.section for event in events)
    orders = [(order.nation, order.own_wording, _result(order), order.status) for order in log.orders]
    rolls = [
        (
            roll.result,
            roll.label,
            f"{roll.low} to {roll.high}" + (f"; overridden, was {roll.overrode}" if roll.overrode is not None else ""),
        )
        for roll in log.rolls
    ]
    dice = [("Seed", log.seed), ("Public value", log.public_value), ("Next commitment", log.next_commitment)]
    return [
        Block("Notices", [[notice] for notice in log.notices]),
        *(Block(section, [[_heard(event)] for event in events if event.section == section]) for section in sections),
        Block("Orders", orders, ("Nation", "Order", "Result", "Status")),
        Block("Sent nothing", [[nation] for nation in log.missing]),
        Block("Ledgers", [(n.name, f"{row.figure}: {row.arithmetic}") for n in log.nations for row in n.ledgers]),
        Block("Hand edits", [_edit(edit) for edit in log.edits], ("Cell", "What", "Old value", "New value")),
        Block("Formulas that the turn replaced", log.formulas),
        Block("Changes since it was first resolved", [[line] for line in log.errata or ()]),
        Block("Rolls", rolls, ("Result", "Label", "Range")),
        Block("Dice", [(label, value) for label, value in dice if value]),
    ]


def _heard(event: EventLine) -> str:
    hearers = event.audience
    return event.text if hearers.everyone else f"To {listed(hearers.nations) or 'the GM'}: {event.text}"


def _edit(edit: Edit) -> tuple[str, str, str, str]:
    change, name = edit.change, show_key(edit.change.key)
    what = " of ".join(filter(None, (change.header, name))) if change.kind == "changed" else f"{name} was {change.kind}"
    return edit.cell, edit.advice or what, show(change.old), show(change.new)
