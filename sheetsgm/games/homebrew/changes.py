"""What effects did to cells, in English. A stat can be called anything, so no verb has to agree with its name."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from sheetsgm.kit import Nation, fold, listed
from sheetsgm.kit.formulas import Change, Ref, Value, show
from .kinds import NATION, NUMBER

MOST_TOLD = 8  # changes, in an order's result


def in_words(changes: Sequence[Change | str], nation: str = "") -> str:
    """That nation's own stats go without its name."""
    told = list(_clauses(changes, nation))
    return "; ".join(told[:MOST_TOLD]) + ("; and more" if told[MOST_TOLD:] else "")


def is_of_owner(change: Change) -> bool:
    is_named_so = fold(change.stat.name) in ("owner", "nation")
    return is_named_so and change.stat.kind == NATION and change.row.tab != Nation.tab


def names_in(change: Change) -> list[str]:
    """What a line of news has to name, if it is to tell of this change."""
    gained, lost = _difference(change)
    is_a_list = isinstance(change.new, list)
    return [*map(show, (*gained, *lost))] if is_a_list else [change.stat.kind.show(change.new)]


def without_nation(row: Ref, nation: str) -> str:
    """To Avon, its forces in Kent are "Kent", and not "Avon, Kent"."""
    return show(row) if isinstance(row.key, str) else ", ".join(name for name in row.key if name != nation) or nation


def _clauses(changes: Sequence[Change | str], nation: str) -> Iterator[str]:
    rest = list(changes[: 2 * MOST_TOLD + 1])
    while rest:
        if isinstance(change := rest.pop(0), str):
            yield change
        elif mirror := next((other for other in rest if not isinstance(other, str) and _mirror(change, other)), None):
            rest.remove(mirror)
            when = "now" if _difference(change)[0] else "no longer"
            yield f"{show(change.row)} and {show(mirror.row)} {when} list each other under {change.stat.name}"
        else:
            yield _clause(change, nation)


def _mirror(one: Change, other: Change) -> bool:
    """As the two halves of a pact are."""
    pair = _difference(one), _difference(other)
    both_ways: tuple[object, ...] = (([other.row], []), ([one.row], [])), (([], [other.row]), ([], [one.row]))
    return one.stat is other.stat and pair in both_ways


def _difference(change: Change) -> tuple[list[Value], list[Value]]:
    """What a list has gained, and what it has lost."""
    if not (isinstance(change.old, list) and isinstance(change.new, list)):
        return [], []
    had, has = set(change.old), set(change.new)
    return [item for item in change.new if item not in had], [item for item in change.old if item not in has]


def _clause(change: Change, nation: str) -> str:
    stat, old, new, whose = change.stat, change.old, change.new, without_nation(change.row, nation)
    what = stat.name if change.row == (Nation.tab, nation) else f"{stat.name} of {whose}"
    if isinstance(old, Decimal) and isinstance(new, Decimal) and not (stat.kind.is_ladder or stat.kind.is_percent):
        return f"{what} {'+' if new > old else '-'}{NUMBER.show(abs(new - old))}"
    if is_of_owner(change):
        return f"{whose} now belongs to {show(new)}"
    if isinstance(old, list) and isinstance(new, list):
        ways = zip(("now", "no longer"), _difference(change), strict=True)
        deeds = listed(f"{when} lists {listed(map(show, items))}" for when, items in ways if items)
        return f"{whose} {deeds} under {stat.name}" if deeds else f"{what} has a new order"
    return f"{what} is now {stat.kind.show(new) or 'blank'}"
