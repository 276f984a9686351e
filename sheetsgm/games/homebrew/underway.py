"""Orders that outlast their turn, as rows of Underway and back."""

from collections.abc import Sequence
from decimal import Decimal

from sheetsgm.kit import fold, formulas, quoted
from sheetsgm.kit.formulas import Base, Context, Frame, Mistake, Ref, Source, StatColumn, State, Value, show
from .costs import Payment, read_costs
from .orders import Act
from .rulebook import Action, Rulebook
from .tables import Underway
from .wordings import Phrasing, Slot


def _rows(state: State, column: str, nation: str) -> list[Underway]:
    found = state.rows_with(state.catalog.tabs[Underway.tab].stats[column], Ref("Nations", nation))
    return sorted((state.world[Underway][row.key] for row in found), key=lambda row: (row.nation, row.number))


def offers_to(state: State, nation: str) -> list[Underway]:
    return _rows(state, "waits for", nation)


def begun_by(state: State, nation: str) -> list[Underway]:
    return _rows(state, "nation", nation)


def accepting(phrasing: Phrasing, offer: Underway) -> Act:
    return Act.of(phrasing, {"offer": Decimal(offer.number), "nation": Ref("Nations", offer.nation)})


def is_meant(accepting: Act, nation: str, action: str, number: int | None) -> bool:
    """Whether an Accept fits an offer."""
    said = accepting.slots
    is_theirs = said["nation"] in (None, ("Nations", nation))
    return is_theirs and fold(str(said.get("kind") or action)) == fold(action) and said["offer"] in (0, number)


def keep(state: State, nation: str, action: Action, act: Act, paid: Sequence[Payment], **cells: object) -> Underway:
    slots = action.phrasing.slots
    row = Underway.model_validate(
        {
            "nation": nation,
            "number": 1 + max((row.number for row in begun_by(state, nation)), default=0),
            "action": action.name,
            "order": act.wording,
            "details": "\n".join(
                f"{name}: {slots[name].show(v)}" for name, v in act.slots.items() if v not in (None, "", [])
            ),
            "paid": "\n".join(payment.as_a_cost(nation) for payment in paid),
            **cells,
        }
    )
    state.put(row)
    return row


def act_of(state: State, action: Action, row: Underway) -> Act:
    """Raises BadValue. It may name a row that has gone since."""
    said = {}
    for line in filter(str.strip, row.details.splitlines()):
        name, _, typed = (part.strip() for part in line.partition(":"))
        if slot := action.phrasing.slots.get(fold(name)):
            said[slot.name] = _value(state, slot, typed)
    return Act.of(action.phrasing, said)


def _value(state: State, slot: Slot, typed: str) -> Value:
    kind = slot.kind
    if kind.base is Base.LIST:
        return [_value(state, slot.item, item.strip()) for item in typed.split(",")]
    if kind.tab:
        return state.find(kind.tab, [typed]) if slot.own_key is None else slot.row(typed)
    if kind.words:
        if (word := kind.word(typed)) is None:
            raise Mistake(f"{quoted(typed)} is no longer a choice for {slot.name}. Type one that is.")
        return word
    item = {Base.NUMBER: Decimal, Base.YES_NO: bool}.get(kind.base)
    return formulas.typed_value(item, StatColumn(slot.name), typed) if item else typed


def gone(state: State, act: Act, nation: str) -> list[str]:
    """The rows that it names and that are not there, its own nation's included."""
    values = (
        item for value in act.columns(nation).values() for item in (value if isinstance(value, list) else [value])
    )
    return list(dict.fromkeys(show(value) for value in values if isinstance(value, Ref) and not state.has(value)))


def paid_for(state: State, book: Rulebook, row: Underway) -> list[Payment]:
    """Raises BadValue. What came from a row that has gone since is left out."""
    context = Context(book.catalog)
    costs = read_costs(row.paid, context.scope(), Source(row.tab, row.key, "Paid"))
    for _, mistake in context.mistakes:
        raise Mistake(mistake)
    frame = Frame(state, Ref("Nations", row.nation))
    return [payment for cost in costs if (payment := cost.due(frame))]
