"""A nation's order form, for any rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

from sheetsgm.kit import Example, FormPart, HouseRules, Nation, Province, World, counted, fold, listed, quoted
from sheetsgm.kit.formulas import Base, Ref, RuleError, SeenBy, State, Tab, show
from .changes import without_nation
from .costs import Payment
from .english import so_many
from .figures import stats_of
from .offers import as_told_to, obstacle_to
from .review import Quote, Tally, tally
from .rows import neighbors, own_rows, own_tables, whereabouts
from .rulebook import Action
from .search import Found, Legal, Search, is_known
from .underway import accepting, begun_by, offers_to

_MOST_LINES, _MOST_NAMED = 12, 16
_KNOWN = (SeenBy.EVERYONE, SeenBy.OWNER)


def order_form(world: World, rules: HouseRules, nation: str) -> list[FormPart]:
    with tally(world, rules, nation) as so_far:
        state, work, search = so_far.state, so_far.state.work, Search(so_far)
        try:
            return [
                FormPart("To spend", list(_means(so_far))),
                FormPart("Your land", _at_most(list(_frontier(state, nation)))),
                *(FormPart(f"Your {tab.name}", _holdings(state, tab, nation)) for tab in own_tables(state)),
                *(_part(so_far, search, action) for action in so_far.book.actions.values()),
                *_offers(so_far),
            ]
        finally:
            state.work = work  # forms do not use up a turn's steps


def _means(so_far: Tally) -> Iterator[str]:
    state, me = so_far.state, Ref(Nation.tab, so_far.nation)
    purses = {stat for action in so_far.book.actions.values() for stat in action.purses}
    stats = [stat for stat in stats_of(state.catalog.tabs[Nation.tab], *_KNOWN) if stat in purses]
    numbers = (stat for stat in stats if stat.kind.base is Base.NUMBER and not stat.declared.formula)
    if spare := [Payment(me, stat, Payment(me, stat, Decimal(0)).spare(state)) for stat in numbers]:
        yield f"{listed(spare)}."


def _at_most(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"And {more} more, which your report lists."] if more > 1 else lines


def _names(names: Sequence[str], joint: str = "and") -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names, joint)


def _beside(state: State, rows: Sequence[Ref], nation: str) -> str:
    holders = (show(owner) if (owner := state.owner(row)) else "free" for row in rows)
    return _names([show(row) + f" ({who})" * (who != nation) for row, who in zip(rows, holders, strict=True)])


def _frontier(state: State, nation: str) -> Iterator[str]:
    own = own_rows(state, state.catalog.tabs[Province.tab], nation)
    inland, mine = [], set(own)
    for row in own:
        if abroad := [other for other in neighbors(state, [row]) if other not in mine]:
            yield f"{show(row)} borders {_beside(state, abroad, nation)}."
        else:
            inland.append(show(row))
    yield from [f"With no foreign border: {_names(inland)}."] if inland else []


def _holdings(state: State, tab: Tab, nation: str) -> list[str]:
    if not tab.owner or any(stat.seen_by is SeenBy.GM for stat in (*tab.keys, tab.owner)):
        return []
    where, lines = whereabouts(tab, *_KNOWN), []
    numbers = [stat for stat in stats_of(tab, *_KNOWN) if stat.kind.base is Base.NUMBER][:3]
    for row in own_rows(state, tab, nation):
        sizes = listed(so_many(stat.kind.show(state.value(row, stat)), stat.name) for stat in numbers)
        line = without_nation(row, nation) + f": {sizes}" * bool(sizes)
        if where and isinstance(place := state.value(row, where), Ref):
            near = _beside(state, neighbors(state, [place]), nation)
            line += f", in {show(place)}" * (not where.is_key) + f". It is next to {near}" * bool(near)
        lines.append(f"{line}.")
    return _at_most(lines)


def _part(so_far: Tally, search: Search, action: Action) -> FormPart:
    state, found = so_far.state, search.orders(action)
    rows = (row for row in begun_by(state, so_far.nation) if fold(row.action) == fold(action.name))
    begun = list(
        dict.fromkeys(row.order for row in rows if not (row.waits_for and obstacle_to(state, so_far.book, row)))
    )
    notes = [f"Underway already: {_names(list(map(quoted, begun)))}."] if begun else []
    if not found.legal:
        wording = action.phrasing.wordings[0]
        return FormPart(action.name, [*notes, f'Not now: "{wording}".', search.why_not(action, found)])
    inland = _set_aside_inland(so_far, action, found)
    act, quote = search.best(action, [one for one in found.legal if one[0].wording not in begun] or found.legal)
    is_routine = bool(quote.payments) and not action.only_if and all(s.is_a_number for s in act.phrasing.slots.values())
    return FormPart(
        action.name, [*notes, *_options(found), *inland], [Example(act, _terms(state, quote), repeats=is_routine)]
    )


def _set_aside_inland(so_far: Tally, action: Action, found: Found) -> list[str]:
    """An order that guards a province is suggested only for the frontier. Returns a note of the others."""
    state, book, slots = so_far.state, so_far.book, found.choices
    if action not in book.contests | book.fortifications or [slot.kind.tab for slot in slots] != [Province.tab]:
        return []
    own = own_rows(state, state.catalog.tabs[Province.tab], so_far.nation)
    mine, places = set(own), [act.slots[slots[0].name] for act, _ in found.legal]
    inland = [row for row in own if row in places and mine.issuperset(neighbors(state, [row]))]
    if not inland or not (front := [one for one, at in zip(found.legal, places, strict=True) if at not in inland]):
        return []
    found.legal = front
    return [f"Allowed too, but with no foreign border to guard: {_names(list(map(show, inland)))}."]


def _terms(state: State, quote: Quote) -> str:
    action, price = quote.action, listed(quote.payments)
    terms = ["is free" if not price else f"ties up {price} for the turn" if action.is_lent else f"costs {price}"]
    if action.delay and is_known(action.delay) and not action.delay.notes.dice:
        with suppress(RuleError):
            turns = int(action.delay(state.frame_of(quote.row)))
            terms += [f"takes {counted(turns, 'turn')}"] if turns > 0 else []
    return f"This {listed(terms)}." + (f" {show(quote.partner)} has to accept it." if quote.partner else "")


def _options(found: Found) -> Iterator[str]:
    """What else could be named in it. With two choices, as in a march, a line for each of the first."""
    if not found.choices or not found.legal[1:]:
        return
    first, *others = found.choices
    is_priced = len({tuple(p.amount for p in quote.payments) for _, quote in found.legal}) > 1
    groups: dict[str, list[Legal]] = {}
    for legal in found.legal:
        groups.setdefault(first.show(legal[0].slots[first.name]), []).append(legal)
    more = "" if found.is_all else " near you" if first.kind.tab == Province.tab else ", among others"
    if not others:
        each = " each" * any(slot.is_amount for slot in found.legal[0][0].phrasing.slots.values())
        prices = (f" ({listed(legal[0][1].payments) or 'free'}{each})" * is_priced for legal in groups.values())
        yield f"Choices{more}: {_names([name + price for name, price in zip(groups, prices, strict=True)], 'or')}."
        return
    ways: dict[str, list[str]] = {}
    for name, group in groups.items():
        seconds = dict.fromkeys(others[0].show(act.slots[others[0].name]) for act, _ in group)
        ways.setdefault(_names(list(seconds), "or"), []).append(name)
    yield f"Choices{more} for <{first.name}>, and then for <{others[0].name}>:"
    yield from _at_most([f"{_names(names, 'or')}: {seconds}." for seconds, names in ways.items()])


def _offers(so_far: Tally) -> Iterator[FormPart]:
    if phrasing := so_far.book.accepting:
        offers = offers_to(so_far.state, so_far.nation)[:_MOST_LINES]
        notes, examples = [], []
        for row in offers:
            if why := obstacle_to(so_far.state, so_far.book, row):
                notes.append(f'"{row.order}", from {row.nation}, comes too late. {as_told_to(row.nation, why)}')
            else:
                examples.append(Example(accepting(phrasing, row), f'"{row.order}". It lapses after this turn.'))
        none = f'No offer is waiting. "{phrasing.wordings[0]}" takes one that is made in this turn.'
        yield FormPart("Offers to you", notes if offers else [none], examples)
