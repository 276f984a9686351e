"""From a turn's log to nation tabs and the files in out/."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sheetsgm.campaign.desk import Desk, Opened
from sheetsgm.campaign.tabs import NATION, GeneratedTabs, draw
from sheetsgm.engine.game import Block
from sheetsgm.report.dialects import DIALECTS
from sheetsgm.report.log import NationLine, TurnLog
from sheetsgm.report.posts import Press
from sheetsgm.report.sheets import last_turn
from sheetsgm.schema.names import listed
from sheetsgm.schema.problems import warning
from sheetsgm.workbook.files import write_atomically
from sheetsgm.workbook.titles import safe_title

Files = dict[Path, str]


def write_nation_tabs(
    desk: Desk, tabs: GeneratedTabs, turn: int, nations: Sequence[NationLine], receipts: Mapping[str, list[Block]]
) -> None:
    played = [nation for nation in nations if nation.players]
    tabs.keep_nations([nation.name for nation in played])
    for nation in played:
        note = f"Played by {listed(nation.players)}. At the start of turn {turn}. sheetsgm rewrites this tab."
        blocks = [*receipts.get(nation.name, ()), *nation.view, *desk.head.recent.get(nation.name, ())]
        tabs.put(NATION + nation.name, nation.name, draw(nation.name, note, blocks, (18, 64, 62), nation.color))


class Publisher:
    def __init__(self, opened: Opened) -> None:
        folder = opened.folder
        self._opened = opened
        self.press = Press(opened.game.id, DIALECTS[folder.forum], folder.path / "templates")
        self.files: Files = {}

    def turn(self, log: TurnLog) -> list[str]:
        """Returns the public posts."""
        out, posts = self._opened.folder.out(log.turn), self.press.update(log)
        for part, post in enumerate(posts, 1):
            self.files[out / ("update.txt" if part == 1 else f"update-{part}.txt")] = post
        if log.errata is not None:
            posts.append(self.press.render("errata", {"title": log.title, "turn": log.turn, "errata": log.errata}))
            self.files[out / "errata.txt"] = posts[-1]
        sheets = {n.name: [*last_turn(log, n.name), *n.view] for n in log.nations if n.players}
        self.messages(out / "nations", f"at the start of turn {log.turn + 1}", sheets)
        return posts

    def messages(self, folder: Path, subject: str, blocks: Mapping[str, Sequence[Block]]) -> None:
        """A file for each nation."""
        names: list[str] = []
        for nation, own in blocks.items():
            names.append(safe_title(nation, names))
            variables = {"title": f"{nation}, {subject}", "nation": nation, "blocks": own}
            self.files[folder / f"{names[-1]}.txt"] = self.press.render("sheet", variables)

    def briefings(self, turn: int, nations: Sequence[NationLine]) -> None:
        """For players who take over a nation."""
        head, blocks = self._opened.head, {}
        for nation in nations:
            history = [(f"Turn {number}", text) for number, text in head.chronicle.get(nation.name, ())]
            welcome = Block("Welcome", [[f"{listed(nation.players)}, you play {nation.name} from now on."]])
            blocks[nation.name] = [
                welcome,
                Block("Its history", history),
                *nation.view,
                *head.recent.get(nation.name, ()),
            ]
        self.messages(self._opened.folder.out(turn) / "briefings", "a briefing", blocks)

    def places(self) -> dict[str, str | Path]:
        """Where to look: each post, and each folder of messages."""
        places: dict[str, str | Path] = {"Workbook": self._opened.connection.store.location}
        for path in self.files:
            place = path if path.parent.name.startswith("turn-") else path.parent
            places[place.stem.replace("-", ", part ").capitalize()] = place
        return places

    def save(self, cure: str, stale: Sequence[Path] = ()) -> None:
        """The workbook has been written by now, so trouble here is only a warning."""
        problems = self._opened.problems
        problems += [warning(None, message) for message in self.press.warnings]
        try:
            for path in stale:
                path.unlink()
            for path, text in self.files.items():
                write_atomically(path, text.encode("utf-8", "replace"))
        except OSError as error:
            message = (
                f"{error.filename or 'out/'} could not be written ({error.strerror}). Mend that, then run `{cure}`."
            )
            problems.append(warning(None, message))

    def save_turn(self, turn: int) -> None:
        out = self._opened.folder.out(turn)
        stale = [*out.glob("update-*.txt"), *out.glob("errata.txt"), *out.glob("nations/*.txt")]
        self.save(f"sheetsgm post --turn {turn}", stale)
