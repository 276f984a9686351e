"""What people have changed since sheetsgm last wrote."""

from collections.abc import Iterable, Iterator
from typing import Any

from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.book.tabs.generated import GeneratedTabs
from sheetsgm.engine.game import Game
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.formulas.columns import StatColumn
from sheetsgm.report.log import Edit, TurnLog
from sheetsgm.schema.diff import Change, by_key, diff, renamed
from sheetsgm.schema.names import fold, listed, quoted
from sheetsgm.schema.problems import warning
from sheetsgm.schema.rows import Column, key_fields
from sheetsgm.schema.values import show
from sheetsgm.schema.world import Dump, World

_DERIVED = "Typed over a stat that has a Formula in Stats, so it has no effect. Change what the Formula reads."


def renames(book: Book) -> list[Change]:
    pairs = ((tab, old, new) for tab, names in book.loaded.renames.items() for old, new in names.items())
    return [Change("renamed", tab, new, old=old, new=new) for tab, old, new in pairs]


def following(book: Book, dump: Dump, changes: Iterable[Change]) -> Dump:
    """An earlier state under today's names."""
    for change in changes:
        if change.kind == "renamed":
            dump = renamed(book.game.all_tables, dump, change.tab, str(change.old), str(change.new))
    return dump


def current_name(book: Book, nation: str) -> str:
    """Queued orders may still carry a name that has changed."""
    if any(fold(row.name) == fold(nation) for row in book.world[Nation]):
        return nation
    for change in [*(edit.change for edit in book.head.carried.edits), *renames(book)]:
        if change.kind == "renamed" and change.tab == Nation.tab and fold(str(change.old)) == fold(nation):
            nation = str(change.new)
    return nation


def hand_edits(book: Book) -> list[Edit]:
    if not book.head.last_seen:
        return []
    last_seen = following(book, book.head.last_seen, renames(book))
    changes = [*renames(book), *diff(book.models, last_seen, book.dump())]
    edits = (Edit(cell=_cell(book, change), change=change) for change in changes if not _is_automatic(book, change))
    return [edit.model_copy(update={"advice": _DERIVED}) if is_derived(book, edit.change) else edit for edit in edits]


def _column(book: Book, change: Change) -> Column | None:
    table = book.world.tables.get(change.tab)
    return (
        next((column for column in table.columns.values() if column.header == change.header), None) if table else None
    )


def is_derived(book: Book, change: Change) -> bool:
    return isinstance(column := _column(book, change), StatColumn) and bool(column.formula)


def _is_automatic(book: Book, change: Change) -> bool:
    """A spreadsheet formula that we keep comes to something new without anybody's doing."""
    row, column = book.loaded.origins.get((change.tab, change.key)), _column(book, change)
    is_cleared = change.kind == "changed" and change.new is None and is_derived(book, change)
    return is_cleared or bool(row and column and column.always and change.header in row.formulas)


def changes_the_rules(game: Game[Any], log: TurnLog) -> bool:
    tabs = {HouseRules.tab, *(model.tab for model in game.tables if model.holds_rules)}
    return game.rule_tabs is not None and any(edit.change.tab in tabs for edit in log.edits)


def _cell(book: Book, change: Change) -> str:
    if change.tab in (GameTab.tab, HouseRules.tab):
        return (book.settings if change.tab == GameTab.tab else book.rules).cell(change.header)
    row = book.loaded.origins.get((change.tab, change.key))
    return row.cell(change.header or key_fields(book.world.tables[change.tab].model)[0].header) if row else change.tab


def announcements(book: Book, log: TurnLog) -> Iterator[str]:
    """The edits that players are told of. Those before the first turn are set-up, and no news."""
    for change in (edit.change for edit in log.edits if (edit.change.tab, edit.change.header) == (GameTab.tab, "Turn")):
        if book.game.rule_tabs and book.is_before_its_first_turn:
            yield f"From turn {change.new} on, sheetsgm does this game's sums."
        else:
            yield f"The GM moved the game from turn {change.old} to turn {change.new}, which has different dice."
    if book.is_before_its_first_turn:
        return
    if changes_the_rules(book.game, log):
        yield "The GM has changed the rules, from this turn."
    if book.game.secrecy is None or book.game.secrecy.public_rules:
        yield from (f"New house rule from this turn: {rule}" for rule in changed_rules(book, log))
    elif any(edit.change.tab == HouseRules.tab for edit in log.edits):
        yield "The GM has changed a house rule, from this turn."
    if book.game.secrecy is None or book.game.secrecy.public_seats:
        yield from _seats(log)


def changed_rules(book: Book, log: TurnLog) -> Iterator[str]:
    """Nothing in a game whose rules are secret."""
    if book.game.secrecy is None or book.game.secrecy.public_rules:
        changes = (edit.change for edit in log.edits if edit.change.tab == HouseRules.tab)
        yield from (f"{change.header} is {show(change.new)}, not {show(change.old)}." for change in changes)


def _seats(log: TurnLog) -> Iterator[str]:
    changes = [edit.change for edit in log.edits if edit.change.tab == Nation.tab]
    waiting = {nation.name for nation in log.nations if not nation.in_play}  # such as an applicant
    yield from (f"{change.old} is now called {change.new}." for change in changes if change.kind == "renamed")
    seats = {change.key: change.new for change in changes if (change.kind, change.header) == ("changed", "Player")}
    for names, deed in (
        ([c.key for c in changes if c.kind == "added" and c.key not in waiting], "joined the game"),
        ([c.key for c in changes if c.kind == "removed"], "left the game"),
        ([name for name, player in seats.items() if not player], "no player now"),
    ):
        if names := list(dict.fromkeys(names)):
            yield f"{listed(names)} {'have' if names[1:] else 'has'} {deed}."
    if taken := [(name, player) for name, player in seats.items() if player]:
        clauses = (f"{name} {'' if n else 'is now played '}by {player}" for n, (name, player) in enumerate(taken))
        yield f"{listed(clauses)}."


def note_hand_edits(book: Book, tabs: GeneratedTabs) -> None:
    """Takes note of what people have done by hand, for the next turn's log."""
    edits = [*hand_edits(book), *tabs.stray_edits()]
    book.problems += [
        warning(edit.cell, f"{quoted(edit.change.new or '')}: {edit.advice}") for edit in edits if edit.advice
    ]
    book.head.carried.edits += edits
    for old, new in book.loaded.renames.get(Nation.tab, {}).items():
        book.head.recent[new] = book.head.recent.pop(old, [])
        if old in book.head.recent_in_public:
            book.head.recent_in_public[new] = book.head.recent_in_public.pop(old)
        book.head.chronicle[new] = book.head.chronicle.pop(old, [])
        if book.head.discord and old in book.head.discord.nations:
            book.head.discord.nations[new] = book.head.discord.nations.pop(old)


def new_seats(book: Book, world: World) -> set[str]:
    """Nations that have a player whom they did not have when sheetsgm last wrote."""
    last_seen = following(book, book.head.last_seen, renames(book))
    before = {
        name: fold(str(row["Player"])).split(", ")
        for name, row in by_key(Nation, last_seen.get(Nation.tab, [])).items()
    }
    return {n.name for n in world[Nation] if any(fold(player) not in before.get(n.name, ()) for player in n.players)}
