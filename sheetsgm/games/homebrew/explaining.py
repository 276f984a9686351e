"""The rules in plain sentences, for players. Whatever touches a stat that only the GM sees is left out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sheetsgm.kit import Block, HouseRules, Nation, Province, World, formulas, listed
from sheetsgm.kit.formulas import Condition, Effect, Formula, Read, SeenBy, Stat, StatColumn, State, show
from .figures import stats_of
from .goals import can_win
from .rows import own_tables, table, visible_rows
from .rulebook import Action, Rulebook, Step
from .tables import StatRow

_WHO_SEES = {SeenBy.OWNER: "Other players do not see it.", SeenBy.GM: "Only the GM learns what comes of it."}


def explain(world: World, rules: HouseRules) -> list[Block]:
    state, book = State.of(world, rules), Rulebook.of(world, rules)
    stats = [stat for tab in state.catalog.tabs.values() for stat in stats_of(tab, SeenBy.EVERYONE, SeenBy.OWNER)]
    placed = {step.action for step in book.steps}
    first = [action.name for action in book.actions.values() if action not in placed]
    steps = [
        ("Orders are paid for", "in the order written. One that you cannot afford is refused, and costs nothing."),
        *([(listed(first), "these orders are carried out, as they were sent.")] if first else []),
        *(
            (step.row.name, _sentences(_step(step)))
            for step in book.steps
            if step.action or step.row.meaning or step.effects.words
        ),
    ]
    charts = (tab for tab in own_tables(state) if not tab.owner)
    blocks = [
        Block("How it is won", [(step.row.name, _sentences(_step(step))) for step in book.steps if can_win(step)]),
        Block("Stats", [(_title(stat), about) for stat in stats if (about := _sentences(_stat(state, stat)))]),
        Block("Orders", [(action.name, _sentences(_action(action))) for action in book.actions.values()]),
        Block("Each turn", [(f"{place}. {name}", what) for place, (name, what) in enumerate(steps, 1)]),
    ]
    tables = (
        table(state, t.name, visible_rows(state, t, None), [*t.keys, *stats_of(t, SeenBy.EVERYONE)]) for t in charts
    )
    return [
        *(replace(b, rows=[(name, _with_values(state, str(words))) for name, words in b.rows]) for b in blocks),
        *tables,
    ]


def price_list(state: State, book: Rulebook) -> list[tuple[str, str]]:
    """Each order's wording, with its terms. It is the same for every nation."""
    known = state.world.memo.get(price_list)
    if known is None or known[0] is not state or known[1] is not book:
        rows = [
            (str(action.phrasing.wordings[0]), _with_values(state, _sentences([*_terms(action), action.row.meaning])))
            for action in book.actions.values()
        ]
        rows += [(str(book.accepting.wordings[0]), "")] if book.accepting else []
        known = state.world.memo[price_list] = state, book, rows
    return list(known[2])


def _with_values(state: State, words: str) -> str:
    """Each rule's value, beside its name."""
    rules = {
        rule.name: rule
        for rule in state.catalog.rules.stats.values()
        if isinstance(rule.field and rule.field.column, StatColumn)
    }
    names = "|".join(map(re.escape, sorted(rules, key=len, reverse=True)))
    return (
        re.sub(rf"\b({names})\b", lambda name: f"{name[0]} ({show(state.rule(rules[name[0]]))})", words)
        if rules
        else words
    )


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(part[0].upper() + part[1:] + "." * (part[-1] not in ".!?") for part in parts if part)


def _is_secret(reads: Iterable[Read], writes: Iterable[Stat] = ()) -> bool:
    return any(stat.seen_by is SeenBy.GM and stat.field for stat in (*(read.stat for read in reads), *writes))


def _words(formula: Formula) -> str:
    return "what the GM knows" if _is_secret(formula.reads) else _plainer(formula.words)


def _plainer(words: str) -> str:
    """Word for word, a count of like rows is unreadable."""
    words = re.sub(r"\bwhere ([\w ]+?) of it is \1 of this one\b", r"with the same \1", words)
    return re.sub(r"\(the number of ([^()]+)\) is 0(?=$| and | or |\))", r"there are no \1", words)


def _title(stat: Stat) -> str:
    return stat.name if stat.tab == Nation.tab else f"{stat.name} ({stat.tab})"


def _stat(state: State, stat: Stat) -> Iterator[str]:
    row, rule = state.world[StatRow][stat.declared.declared_in], formulas.definition(state.catalog, stat)
    yield row.meaning
    yield f"it goes {', '.join(stat.kind.words)}" if stat.kind.is_ladder else ""
    if rule.formula:
        yield f"it is {_words(rule.formula)}"
    elif row.start:
        start = "at random" if rule.start and rule.start.notes.dice else f"at {row.start}"
        yield f"it starts {start}" + ", unless the map says otherwise" * (stat.tab == Province.tab)
    limits = {"below": rule.floor, "above": rule.ceiling}
    if ends := [f"{way} {_words(end)}" for way, end in limits.items() if end]:
        yield f"it never goes {listed(ends, 'or')}"
    yield _WHO_SEES.get(stat.seen_by, "")


def _effects(effect: Effect) -> str:
    return "the GM keeps the details" if _is_secret(effect.reads, effect.writes) else effect.words


def _only_if(conditions: list[Condition]) -> str:
    return f"only if {', and '.join(_words(condition.test) for condition in conditions)}" if conditions else ""


def _terms(action: Action) -> Iterator[str]:
    if price := listed(cost.words for cost in action.costs):
        yield f"it ties up {price} for the turn" if action.is_lent else f"it costs {price}"
    if most := action.most and _words(action.most):
        yield f"you can give this order {'once' if most == '1' else f'{most} times'} a turn"


def _action(action: Action) -> Iterator[str]:
    yield action.row.meaning
    yield "write " + listed((f'"{wording}"' for wording in action.phrasing.wordings), "or")
    yield from _terms(action)
    # An order is judged by those that its own nation has written above it.
    yield _only_if(action.only_if).replace(
        f"there are no {action.name} orders", f"you have no other {action.name} orders"
    )
    yield f'{action.agreed_by.words} has to order "Accept", in that turn or the next' if action.agreed_by else ""
    yield f"turns until it is carried out: {_words(action.delay)}" if action.delay else ""
    yield "" if action.row.meaning else (effects := _effects(action.effects)) and f"then {effects}"
    yield _WHO_SEES.get(action.row.seen_by, "")


def _step(step: Step) -> Iterator[str]:
    if step.row.meaning:
        yield step.row.meaning
        return
    whom = f"for each of {_words(step.rows)}" if step.rows and step.row.for_each else "for each nation"
    opening = "these orders are carried out" if step.action else whom if step.rows else "once"
    yield f"{opening}, the highest {_words(step.highest_first)} first" if step.highest_first else opening
    yield _only_if(step.only_if)
    yield _effects(step.effects)
