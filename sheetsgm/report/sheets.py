"""What goes in the generated tabs."""

from sheetsgm.engine.game import Block
from sheetsgm.report.log import Edit, OrderLine, TurnLog
from sheetsgm.schema.rows import show_key
from sheetsgm.schema.values import show


def last_turn(log: TurnLog, nation: str) -> list[Block]:
    """What one nation may know of a turn that concerns it."""
    line = next((line for line in log.nations if line.name == nation), None)
    if line is None or not log.turn:
        return []
    orders = [
        (o.status, o.wording, _result(o)) for o in log.orders if o.nation == nation and o.audience.includes(nation)
    ]
    return [
        Block(f"Turn {log.turn}: ledger", [(ledger.figure, ledger.arithmetic) for ledger in line.ledgers]),
        Block(f"Turn {log.turn}: orders", orders, ("Status", "Order", "Result")),
        Block(f"Turn {log.turn}: events", [[text] for text in history(log, nation)]),
    ]


def history(log: TurnLog, nation: str) -> list[str]:
    return [event.text for event in log.events if nation in event.concerns and event.audience.includes(nation)]


def _result(order: OrderLine) -> str:
    return " ".join([order.result, *order.notes]) + (" Reworded by the GM." if order.reworded else "")


def turn_tab(log: TurnLog) -> list[Block]:
    """Everything, for the GM."""
    events = [event for event in log.events if event.section != "Ledger"]
    sections = dict.fromkeys(event.section for event in events)
    orders = [(order.nation, order.wording, _result(order), order.status) for order in log.orders]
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
        *(Block(section, [[event.text] for event in events if event.section == section]) for section in sections),
        Block("Orders", orders, ("Nation", "Order", "Result", "Status")),
        Block("Sent nothing", [[nation] for nation in log.missing]),
        Block("Ledgers", [(n.name, f"{row.figure}: {row.arithmetic}") for n in log.nations for row in n.ledgers]),
        Block("Hand edits", [_edit(edit) for edit in log.edits], ("Cell", "What", "Old value", "New value")),
        Block("Formulas that the turn replaced", log.formulas),
        Block("Changes since it was first resolved", [[line] for line in log.errata or ()]),
        Block("Rolls", rolls, ("Result", "Label", "Range")),
        Block("Dice", [(label, value) for label, value in dice if value]),
    ]


def _edit(edit: Edit) -> tuple[str, str, str, str]:
    change, name = edit.change, show_key(edit.change.key)
    what = " of ".join(filter(None, (change.header, name))) if change.kind == "changed" else f"{name} was {change.kind}"
    return edit.cell, edit.advice or what, show(change.old), show(change.new)
