"""Reading a workbook into a `Book`: its tables as models, with every problem that they have."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from sheetsgm.campaign import defaults, secret
from sheetsgm.campaign.book import record, shaping, views
from sheetsgm.campaign.book.do_now import DoNow
from sheetsgm.campaign.book.game_tab import FORMAT, GameTab, sideways_columns
from sheetsgm.campaign.book.record import Head, Record
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Connection, Folder
from sheetsgm.campaign.rulebooks import look_up, no_such_game
from sheetsgm.engine.dice import commitment, turn_seed
from sheetsgm.engine.game import Game
from sheetsgm.engine.queue import glossary
from sheetsgm.engine.tables import HouseRules, OrderRow, RulingRow, Word
from sheetsgm.games import GAMES
from sheetsgm.reading.glossary import Glossary
from sheetsgm.schema.loading import Loaded, RawRow, address, load
from sheetsgm.schema.moments import in_zone
from sheetsgm.schema.names import counted, nearest, quoted
from sheetsgm.schema.problems import Problem, errors, warning
from sheetsgm.schema.rows import Column, Row
from sheetsgm.schema.settings import Settings, load_settings
from sheetsgm.schema.world import Dump, World, dump_row
from sheetsgm.sync.layout import Layout, find_tab, label, locate
from sheetsgm.sync.writing import columns_of
from sheetsgm.workbook.store import Scope, Snapshot

STANDINGS, SKIPPED = "Standings", "Skipped messages"
MOST_TABLE_ROWS = 10_000
_COMMON_TABS = (GameTab.tab, HouseRules.tab, OrderRow.tab, RulingRow.tab, STANDINGS, record.TAB)


def reserved_titles(game: Game[Any]) -> list[str]:
    return [*_COMMON_TABS, *(model.tab for model in game.all_tables)]


def scope(*, whole_record: bool = False, looks: bool = False) -> Scope:
    def needed(title: str) -> bool:
        ours = (label(own) for game in GAMES.values() for own in reserved_titles(game))
        return looks or "form" in label(title) or label(title) in ours

    return Scope(needed, {} if whole_record else {record.TAB: record.TOP_ROWS}, looks)


@dataclass
class OpenedBook:
    """A workbook whose Game tab and record have been read, and nothing more."""

    connection: Connection
    snapshot: Snapshot
    game: Game[Any]
    settings: Settings[GameTab]
    record: Record
    layouts: dict[str, Layout]  # by the tab's proper name
    problems: list[Problem]
    do_now: DoNow = field(default_factory=lambda: DoNow({}), kw_only=True)

    @property
    def folder(self) -> Folder:
        return self.connection.folder

    @property
    def head(self) -> Head:
        return self.record.head

    @property
    def turn(self) -> int:
        return self.settings.value.turn

    @property
    def title(self) -> str:
        return self.settings.value.title or self.game.title

    @property
    def is_before_its_first_turn(self) -> bool:
        return self.head.last_resolved is None

    def is_its_secret(self, text: str) -> bool:
        if self.head.secret_proof:
            return secret.proof(text) == self.head.secret_proof
        return commitment(turn_seed(secret.key(text), self.turn)) == self.settings.value.commitment

    def secret(self) -> str:
        if (text := secret.load(self.folder.path)) is None:
            raise CampaignError(f"The dice secret is missing: there is no {secret.FILE}. {secret.HOW_TO_GET_IT}")
        if not self.is_its_secret(text):
            raise CampaignError(f"{secret.FILE} does not hold this game's dice secret. {secret.HOW_TO_GET_IT}")
        return text

    def seed(self, text: str, turn: int) -> str:
        return turn_seed(secret.key(text), turn, self.head.rerolls.get(turn, 0))

    def stop_if_broken(self) -> None:
        if found := errors(self.problems):
            message = f"The workbook has {counted(len(found), 'problem')} to mend. Nothing was written."
            raise CampaignError(message, self.problems, self.turn)


@dataclass
class Book(OpenedBook):
    """The same with its rules, its state, and the rows of Orders and Rulings."""

    rules: Settings[HouseRules]
    loaded: Loaded
    rows: dict[str, list[RawRow]] = field(default_factory=dict)

    @property
    def world(self) -> World:
        return self.loaded.world

    @property
    def models(self) -> tuple[type[Row], ...]:
        return (GameTab, self.game.rules, *self.game.all_tables)

    @cached_property
    def glossary(self) -> Glossary:
        return glossary(self.world)

    def show_deadline(self, deadline: datetime | None) -> str | None:
        rules = self.rules.value
        return f"{in_zone(deadline, rules.zone):%A %Y-%m-%d %H:%M} {rules.time_zone}" if deadline else None

    def is_late(self, moment: datetime) -> bool:
        rules, deadline = self.rules.value, self.settings.value.deadline
        return deadline is not None and moment > in_zone(deadline, rules.zone) + timedelta(minutes=rules.grace_minutes)

    def dump(self, world: World | None = None, settings: GameTab | None = None) -> Dump:
        tabs = {GameTab.tab: [dump_row(settings or self.settings.value)], HouseRules.tab: [dump_row(self.rules.value)]}
        return tabs | (world or self.world).dump()


def open_workbook(folder: Folder, wanted: Scope) -> OpenedBook:
    connection = folder.connect()
    snapshot = connection.read(wanted)
    if not snapshot.titles:
        raise CampaignError(
            f"{connection.store.location} is missing. Put it back, or copy the newest file in backups/."
        )
    problems = [warning(None, caution) for caution in snapshot.warnings]
    layouts: dict[str, Layout] = {}
    rows = _rows(snapshot, GameTab.tab, sideways_columns("Setting"), layouts, problems)
    do_now, others = DoNow.taken_from(rows or [])
    settings = load_settings(GameTab, "Setting", others, {}, problems if rows is not None else [])
    if settings.value.format > FORMAT:
        message = f"this is format {settings.value.format}, from a newer sheetsgm; this one knows up to {FORMAT}."
        raise CampaignError("Upgrade sheetsgm to open this workbook.", [Problem(settings.cell("Format"), message)])
    if (game := look_up(settings.value.game or folder.game, folder.path)) is None and settings.value.game:
        problems.append(Problem(settings.cell("Game"), no_such_game(settings.value.game, folder.path)))
    if (game := game or look_up(folder.game, folder.path)) is None:
        raise CampaignError("This workbook holds no game that sheetsgm knows.", problems)
    game = shaping.by_its_rule_tabs(game, snapshot)
    unread = {title for title in snapshot.titles if title not in snapshot.grids and not wanted.needed(title)}
    if huge := {title for model in game.tables if (title := find_tab(unread, model.tab))}:  # only now known to be ours
        return open_workbook(folder, replace(wanted, needed=lambda title: title in huge or wanted.needed(title)))
    return OpenedBook(connection, snapshot, game, settings, Record(snapshot), layouts, problems, do_now=do_now)


def pull(folder: Folder, *, whole_record: bool = False, reaching: str = "") -> Book:
    """Problems are collected, not raised: call `stop_if_broken`. `reaching` may name columns of the GM's own."""
    opened = open_workbook(folder, scope(whole_record=whole_record))
    snapshot, game, layouts, problems = opened.snapshot, opened.game, opened.layouts, opened.problems
    rule_rows = _rows(snapshot, HouseRules.tab, sideways_columns("Rule"), layouts, problems)
    rules = load_settings(game.rules, "Rule", rule_rows or [], defaults.rule_values(game), problems)
    tabs, words = {}, Glossary({})
    models: list[type[Row]] = [*sorted(game.all_tables, key=lambda model: model is not Word), OrderRow, RulingRow]
    for model in models:
        if model.optional and _is_absent(snapshot, model):
            tabs[model.tab] = list[RawRow]()
        elif (rows := _rows(snapshot, model.tab, _columns(model, words), layouts, problems)) is not None:
            tabs[model.tab] = rows
        if model is Word:  # first, since the GM may have put their own words in the other tabs' headers too
            words = glossary(load([Word], tabs).world)
    due = (row.values for row in tabs.get(RulingRow.tab, ()) if _may_be_for(opened.turn, row.values.get("Turn")))
    effects = "\n".join(filter(None, (reaching, *(str(row.get("Effects") or "") for row in due))))
    opened.game = shaping.with_reached_columns(game, layouts, opened.head.shown_columns, effects)
    for model in set(opened.game.tables) - set(game.tables):
        tabs[model.tab] = _rows(snapshot, model.tab, _columns(model, words), layouts, []) or []
    for model in (game := opened.game).all_tables:
        if len(rows := tabs.get(model.tab, [])) > MOST_TABLE_ROWS:
            message = f"{model.tab} can have {MOST_TABLE_ROWS:,} rows, and has {len(rows):,}. Clear some."
            raise CampaignError(
                "The game is too big.", [Problem(address(model.tab, f"A{rows[MOST_TABLE_ROWS].number}"), message)]
            )
    is_whole = len(tabs) == len(models) and all(layout.is_whole for layout in layouts.values())
    loaded = load(game.all_tables, tabs, rules.value, opened.head.last_seen)
    loaded.world.turn, loaded.world.origins = opened.turn, loaded.origins
    problems += loaded.problems
    if is_whole:
        problems += _flaws(game, loaded, rules.value)
    problems += [*_game_tab_problems(opened), *(views.slips(snapshot) if game.rule_tabs else ())]
    return Book(**vars(opened), rules=rules, loaded=loaded, rows=tabs)


def _columns(model: type[Row], words: Glossary) -> list[Column]:
    return [replace(column, aliases=(*column.aliases, words.shown(column.header))) for column in columns_of(model)]


def _is_absent(snapshot: Snapshot, model: type[Row]) -> bool:
    """A tab that we would add is as good as absent while it is empty."""
    title, is_ours_to_add = find_tab(snapshot.titles, model.tab), any(c.always for c in columns_of(model))
    return not title or (is_ours_to_add and title in snapshot.grids and not snapshot.grids[title].rows())


def _may_be_for(turn: int, typed: object) -> bool:
    return not isinstance(typed, int | float) or typed == turn


def _rows(
    snapshot: Snapshot, tab: str, columns: list[Column], layouts: dict[str, Layout], problems: list[Problem]
) -> list[RawRow] | None:
    if (title := find_tab(snapshot.grids, tab)) is None:
        similar = nearest(tab, (title for title in snapshot.titles if title not in _COMMON_TABS))
        cure = f"If {quoted(similar)} is that tab, rename it." if similar else "Put it back: backups/ has a copy."
        problems.append(Problem(tab, f'there is no tab "{tab}". {cure}'))
    elif layout := locate(snapshot.grids[title], columns, problems):
        layouts[tab] = layout
        return list(layout.rows)
    return None


def _flaws(game: Game[Any], loaded: Loaded, rules: HouseRules) -> list[Problem]:
    flaws = [loaded.locate(flaw) for flaw in game.flaws(loaded.world, rules)]
    if not loaded.problems:
        return flaws
    # Bad cells were given stand-in values, so only what cannot stem from those is worth the GM's time.
    bad = {problem.cell for problem in loaded.problems}
    return [flaw for flaw in errors(flaws) if flaw.cell not in bad]


def _game_tab_problems(opened: OpenedBook) -> list[Problem]:
    head, settings = opened.head, opened.settings
    if not opened.record.exists:
        return [
            warning(record.TAB, "this hidden tab is gone, so past turns cannot be undone, verified or posted again.")
        ]
    problems = []
    if GameTab.tab in opened.layouts and settings.value.commitment.lower() != head.commitment:
        message = f"this is not the commitment that sheetsgm made. Put back {head.commitment}"
        problems.append(Problem(settings.cell("Dice commitment"), message))
    is_readable = GameTab.tab in opened.layouts and all(p.cell != settings.cell("Turn") for p in opened.problems)
    if is_readable and head.turns and opened.turn <= (last := head.turns[-1].turn):
        message = f"turn {opened.turn} has been played. Put back {last + 1}, and use `sheetsgm undo` to go back."
        problems.append(Problem(settings.cell("Turn"), message))
    return problems
