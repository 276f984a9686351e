"""From a turn's log to deliveries, and handing those to each destination."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from sheetsgm.campaign import defaults
from sheetsgm.campaign.book.hand_edits import changes_the_rules
from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.outbox import files
from sheetsgm.campaign.outbox.deliveries import Delivery, Kind, Picture
from sheetsgm.campaign.outbox.maps import TurnMaps
from sheetsgm.campaign.rulebooks import describe_crash
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import EVERYONE, Audience, only
from sheetsgm.engine.game import Block, Topic
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.report import marks, splitting
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN
from sheetsgm.report.log import NationLine, TurnLog
from sheetsgm.report.order_forms import order_form
from sheetsgm.report.posts import Renderer
from sheetsgm.report.sheets import last_turn
from sheetsgm.report.wordings import Wordings
from sheetsgm.schema.names import listed
from sheetsgm.schema.problems import warning
from sheetsgm.schema.values import show
from sheetsgm.schema.world import World, dump_row

Destination = Callable[[Book, Sequence[Delivery], str], Iterable[tuple[str, str | Path]]]
"""Carries deliveries, and yields what the GM can open, each with its name. The workbook has been written by then, so
it only warns of trouble, and names the command that it is given as the cure."""

_FOR_THE_GM_ALONE = ("Turn tabs kept", "Resolve by itself", "Hours before the deadline to remind")  # of the house rules

DESTINATIONS: tuple[Destination, ...] = (files.deliver,)


class Outbox:
    """Fill it before the workbook is written, so that a crash writes nothing, and `send` after."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._renderer = Renderer(defaults.templates_of(book.game), book.folder.path / "templates")
        self.deliveries: list[Delivery] = []
        self.wordings: list[str] = []  # those that the update used

    def turn(self, log: TurnLog, world: World, rules: HouseRules) -> list[str]:
        """The update and each nation's report. Returns the public posts. `world` is the one after the turn."""
        public, maps, render = seen_by(log, None), TurnMaps(self._book, world, rules), self._renderer.render
        title = f"{log.title}: {log.name}" if log.turn else log.title
        game = self._book.game
        if (not log.turn or changes_the_rules(game, log)) and (log.secrecy is None or log.secrecy.public_rules):
            self._add(Kind.RULES, log.turn, EVERYONE, title, self._rules(log.title, world, rules))
        public_map = [partial(maps.draw, public, None)] if game.has_map(world) else []
        wordings = Wordings(Dice(log.seed or "", log.public_value), log.worn)
        update, self.wordings = self._renderer.update(public, maps.theatres(), wordings), wordings.used
        posted = [self._add(Kind.UPDATE, log.turn, EVERYONE, title, update, *public_map)]
        if log.errata is not None:
            errata = render("errata", {"title": log.title, "turn": log.turn, "errata": log.errata})
            posted.append(self._add(Kind.ERRATA, log.turn, EVERYONE, title, errata))
        if log.winner:
            posted.append(self._add(Kind.FINAL, log.turn, EVERYONE, title, self._final(public)))
        subject = f"at the start of {log.next_name.replace('Turn', 'turn')}"
        for nation in (nation for nation in log.nations if nation.players):
            seen = seen_by(log, nation.name)
            blocks = [*last_turn(seen, nation.name), *nation.view]
            own_map = [partial(maps.draw, seen, nation.name)] if log.secrecy and not game.rule_tabs else []
            self._add_private(Kind.REPORT, log.turn, nation.name, subject, blocks, *own_map)
            if nation.in_play and not log.winner:
                self._order_form(log.turn, nation.name, world, rules)
        dialect = self._book.folder.dialect if self._book.folder.dialect.limit else PLAIN
        return [post for delivery in posted for post in splitting.posts(delivery.text, dialect)]

    def _order_form(self, turn: int, nation: str, world: World, rules: HouseRules) -> None:
        try:
            form = marks.unmarked(order_form(self._book.game, world, rules, nation))
        except Exception as error:  # a game's own `order_form` or `bot` can raise anything
            self._book.problems.append(warning(None, f"{nation} gets no order form. {describe_crash(error)}"))
        else:
            self._add(Kind.ORDER_FORM, turn, only(nation), f"{nation}, order form", marks.marked(marks.TEXT, form))

    def _final(self, public: TurnLog) -> str:
        seeds = [(link.turn, link.seed) for link in self._book.head.turns if link.turn]
        variables = public.model_dump(mode="json", include={"title", "turn", "winner", "nations"})
        return self._renderer.render("final", variables | {"seeds": seeds})

    def _rules(self, title: str, world: World, rules: HouseRules) -> str:
        book, values = self._book, dump_row(rules)
        meanings = {name: row["Meaning"] for name, row in defaults.rule_rows(book.game).items()}
        own = {name: book.rules.origins.get(name) for name in values if name not in meanings}
        meanings = {name: str((row and row.values.get("Meaning")) or "") for name, row in own.items()} | meanings
        every = [{"name": name, "value": show(values[name]), "meaning": about} for name, about in meanings.items()]
        every = [rule for rule in every if rule["name"] not in _FOR_THE_GM_ALONE]
        blocks = book.game.rule_tabs.explain(world, rules) if book.game.rule_tabs else []
        return self._renderer.render("rules", {"title": title, "rules": every, "blocks": blocks})

    def reminder(self, missing: Sequence[Nation]) -> None:
        book, named = self._book, [] if self._book.game.has_secrets else missing
        variables = {
            "title": book.title,
            "turn": book.turn,
            "name": book.game.turn_name(book.turn, book.rules.value),
            "deadline": book.show_deadline(book.settings.value.deadline),
            "missing": [nation.model_dump(include={"name", "players", "color", "missed"}) for nation in named],
            "secret": book.game.has_secrets,
        }
        self._add(Kind.REMINDER, book.turn, EVERYONE, book.title, self._renderer.render("reminder", variables))

    def receipts(self, blocks: Mapping[str, Sequence[Block]]) -> None:
        for nation, own in blocks.items():
            self._add_private(Kind.RECEIPT, self._book.turn, nation, "your receipt", own)

    def briefings(self, nations: Iterable[NationLine]) -> None:
        """For players who take over a nation."""
        head = self._book.head
        for nation in nations:
            history = [(f"Turn {number}", text) for number, text in head.chronicle.get(nation.name, ())]
            welcome = Block("Welcome", [[f"{listed(nation.players)}, you play {nation.name} from now on."]])
            blocks = [welcome, Block("Its history", history), *nation.view, *head.recent.get(nation.name, ())]
            self._add_private(Kind.BRIEFING, self._book.turn, nation.name, "a briefing", blocks)

    def sheet(self, nation: NationLine) -> None:
        """As it stands now, with its last turn."""
        blocks = [*nation.view, *self._book.head.recent.get(nation.name, ())]
        self._add_private(Kind.REPORT, self._book.turn, nation.name, "as it stands", blocks)

    def notice(self, audience: Audience, title: str, lines: Sequence[str]) -> None:
        """A few words from sheetsgm itself. Only Discord carries these."""
        text = self._renderer.render("notice", {"title": title, "lines": lines})
        self._add(Kind.NOTICE, self._book.turn, audience, title, text)

    def _add_private(
        self, kind: Kind, turn: int, nation: str, subject: str, blocks: Sequence[Block], *pictures: Picture
    ) -> None:
        title = f"{nation}, {subject}"
        topics = [topic.value for topic in Topic] if kind is Kind.REPORT else []
        text = self._renderer.render("sheet", {"title": title, "nation": nation, "blocks": blocks, "topics": topics})
        self._add(kind, turn, only(nation), title, text, *pictures)

    def _add(self, kind: Kind, turn: int, audience: Audience, title: str, text: str, *pictures: Picture) -> Delivery:
        self.deliveries.append(Delivery(kind, turn, audience, title, self._book.glossary.shown(text), pictures))
        return self.deliveries[-1]

    def send(self, cure: str) -> dict[str, str | Path]:
        """Returns where to look. `cure` is the command that would send them again."""
        self._book.problems += [warning(None, message) for message in self._renderer.warnings]
        places: dict[str, str | Path] = {"Workbook": self._book.connection.store.location}
        for deliver in DESTINATIONS:
            places.update(deliver(self._book, self.deliveries, cure))
        return places
