"""From a turn's log to the files in out/."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sheetsgm.campaign import defaults
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.library import describe_crash
from sheetsgm.campaign.mapping import Cartographer
from sheetsgm.engine.game import Block
from sheetsgm.engine.tables import HouseRules
from sheetsgm.report import splitting
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.dialects import PLAIN, Dialect
from sheetsgm.report.log import NationLine, TurnLog
from sheetsgm.report.posts import Press
from sheetsgm.report.sheets import last_turn
from sheetsgm.schema.names import listed
from sheetsgm.schema.problems import warning
from sheetsgm.schema.values import show
from sheetsgm.schema.world import World, dump_row
from sheetsgm.workbook.files import write_plainly
from sheetsgm.workbook.titles import safe_title


class Publisher:
    """Renders before the workbook is written, and saves after."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._dialect = desk, desk.folder.dialect
        self.press = Press(defaults.templates_of(desk.game), desk.folder.path / "templates")
        self._texts: dict[Path, tuple[str, str]] = {}  # each with its title
        self._maps: dict[Path, Callable[[], bytes]] = {}
        self._map_of: dict[Path, Path] = {}  # for a web page to show
        self._rendered: dict[tuple[str, Dialect], list[str]] = {}
        self._stale: list[Path] = []
        self._saved: list[Path] = []

    def turn(self, log: TurnLog, world: World, rules: HouseRules) -> list[str]:
        """Returns the public posts, to be copied. `world` is the one after the turn."""
        out, public, suffix = self._desk.folder.out(log.turn), seen_by(log, None), self._dialect.suffix
        self._stale += [*out.glob(f"update-*{suffix}"), *out.glob(f"errata*{suffix}"), *out.glob(f"nations/*{suffix}")]
        documents = {"update": self.press.update(public)}
        if log.errata is not None:
            documents["errata"] = self.press.render(
                "errata", {"title": log.title, "turn": log.turn, "errata": log.errata}
            )
        if log.winner:
            documents["final"] = self._final(public)
        if not log.turn and (log.secrecy is None or log.secrecy.public_rules):
            self.post(out / "rules", log.title, self._rules(log.title, rules))
        for name, document in documents.items():
            self.post(out / name, f"{log.title}: {log.name}" if log.turn else log.title, document)
        seen = {line.name: seen_by(log, line.name) for line in log.nations if line.players}
        sheets = {n.name: [*last_turn(seen[n.name], n.name), *n.view] for n in log.nations if n.players}
        stems = self.messages(out / "nations", f"at the start of {log.next_name.replace('Turn', 'turn')}", sheets)
        maps = Cartographer(self._desk, world, rules)
        self._add_map(out / "update", out / "map.png", partial(maps.draw, public, None))
        for name, stem in stems.items() if log.secrecy else ():
            self._add_map(stem, _with_suffix(stem, ".png"), partial(maps.draw, seen[name], name))
        dialect = self._dialect if self._dialect.limit else PLAIN
        return [post for document in documents.values() for post in self._posts(document, dialect)]

    def _posts(self, document: str, dialect: Dialect) -> list[str]:
        if (document, dialect) not in self._rendered:
            self._rendered[document, dialect] = splitting.posts(self._desk.glossary.shown(document), dialect)
        return self._rendered[document, dialect]

    def _add_map(self, post: Path, picture: Path, draw: Callable[[], bytes]) -> None:
        self._maps[picture], self._map_of[_with_suffix(post, self._dialect.suffix)] = draw, picture

    def _final(self, public: TurnLog) -> str:
        seeds = [(link.turn, link.seed) for link in self._desk.head.turns if link.turn]
        variables = public.model_dump(mode="json", include={"title", "turn", "winner", "nations"})
        return self.press.render("final", variables | {"seeds": seeds})

    def _rules(self, title: str, rules: HouseRules) -> str:
        values, rows = dump_row(rules), defaults.rule_rows(self._desk.game)
        every = [{"name": name, "value": show(values[name]), "meaning": row["Meaning"]} for name, row in rows.items()]
        return self.press.render("rules", {"title": title, "rules": every})

    def post(self, stem: Path, title: str, document: str, numbered: str = "-{}") -> None:
        for part, text in enumerate(self._posts(document, self._dialect), 1):
            self._texts[_with_suffix(stem, numbered.format(part) * (part > 1) + self._dialect.suffix)] = title, text

    def messages(self, folder: Path, subject: str, blocks: Mapping[str, Sequence[Block]]) -> dict[str, Path]:
        """A file for each nation. Returns their paths, without a suffix."""
        stems: dict[str, Path] = {}
        for nation, own in blocks.items():
            stems[nation] = folder / safe_title(nation, [stem.name for stem in stems.values()])
            variables: dict[str, Any] = {"title": f"{nation}, {subject}", "nation": nation, "blocks": own}
            # No nation's file name can hold a square bracket, so a part is never taken for another nation's message.
            self.post(stems[nation], variables["title"], self.press.render("sheet", variables), " [{}]")
        return stems

    def receipts(self, turn: int, blocks: Mapping[str, Sequence[Block]]) -> None:
        out = self._desk.folder.out(turn)
        self._stale += [*out.glob("receipts/*"), *out.glob("reminder-*")]
        self.messages(out / "receipts", "your receipt", blocks)

    def briefings(self, turn: int, nations: Sequence[NationLine]) -> None:
        """For players who take over a nation."""
        head, blocks = self._desk.head, {}
        for nation in nations:
            history = [(f"Turn {number}", text) for number, text in head.chronicle.get(nation.name, ())]
            welcome = Block("Welcome", [[f"{listed(nation.players)}, you play {nation.name} from now on."]])
            recent = head.recent.get(nation.name, ())
            blocks[nation.name] = [welcome, Block("Its history", history), *nation.view, *recent]
        self.messages(self._desk.folder.out(turn) / "briefings", "a briefing", blocks)

    def places(self) -> dict[str, str | Path]:
        """Where to look: each post, and each folder of messages."""
        places: dict[str, str | Path] = {"Workbook": self._desk.connection.store.location}
        for path in self._saved:
            place = path if path.parent.name.startswith("turn-") else path.parent
            places[place.stem.replace("-", ", part ").capitalize()] = place
        return places

    def save(self, cure: str) -> None:
        """The workbook has been written by now, so trouble here is only a warning."""
        problems = self._desk.problems
        problems += [warning(None, message) for message in self.press.warnings]
        pictures = self._pictures()
        files = {
            path: self._dialect.page(title, text, pictures.get(self._map_of.get(path, path))).encode("utf-8", "replace")
            for path, (title, text) in self._texts.items()
        }
        try:
            for path in self._stale:
                path.unlink(missing_ok=True)
            for path, data in (files | pictures).items():
                write_plainly(path, data)
                self._saved.append(path)
        except OSError as error:
            trouble = f"{error.filename or 'out/'} could not be written ({error.strerror})."
            problems.append(warning(None, f"{trouble} Mend that, then run `{cure}`."))

    def _pictures(self) -> dict[Path, bytes]:
        pictures = {}
        for path, draw in self._maps.items():
            try:
                pictures[path] = draw()
            except Exception as error:  # a game's own `atlas` can raise anything
                self._desk.problems.append(warning(None, f"{path.name} could not be drawn. {describe_crash(error)}"))
                break
        return pictures

    def save_turn(self, turn: int) -> None:
        self.save(f"sheetsgm post --turn {turn}")


def _with_suffix(stem: Path, suffix: str) -> Path:
    """`Path.with_suffix` would cut "St. Ives" short."""
    return stem.parent / (stem.name + suffix)
