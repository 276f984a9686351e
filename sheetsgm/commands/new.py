"""The new command: start a campaign, or join one that a workbook already holds."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sheetsgm.campaign import backups, defaults, secret
from sheetsgm.campaign.book.copying import clear_the_way, holds_a_game
from sheetsgm.campaign.book.pull import open_workbook, scope
from sheetsgm.campaign.book.tabs.guide import who_can_read
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import CONFIG, LOCAL_WORKBOOK, Folder
from sheetsgm.campaign.founding import adopted_start, fill, usual_start
from sheetsgm.campaign.outbox.composing import Outbox
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.rulebooks import OWN_GAMES, find_game, look_up
from sheetsgm.commands.link import link
from sheetsgm.engine.game import Game
from sheetsgm.engine.tables import Nation
from sheetsgm.schema.problems import warning
from sheetsgm.schema.world import World
from sheetsgm.workbook.files import write_atomically
from sheetsgm.workbook.store import Batch, Notify

if TYPE_CHECKING:
    from sheetsgm.campaign.adopting.stats.adoption import Adoption


@dataclass(frozen=True)
class Source:
    """A file of the GM's own to start from."""

    path: Path
    tab: str | None = None
    layout: str | None = None
    encoding: str | None = None


def new(
    path: Path,
    game_id: str,
    notify: Notify,
    *,
    sample: bool = False,
    starter: str | None = None,
    source: Source | None = None,
    typed_secret: str | None = None,
    sheet: str | None = None,
    credentials: Path | None = None,
) -> Result:
    game = defaults.from_starter(look_up(game_id, path) or find_game(game_id, Path()), starter, needs_sample=sample)
    if (path / CONFIG).exists():
        raise CampaignError(f"{path} already holds a campaign, and was left as it is. Choose another folder.")
    adoption = _adopted(game, source, path) if source else None
    copied, folder = _bring_along(game, path), Folder(path, game.id, backups_kept=backups.USUALLY_KEPT, notify=notify)
    has_own_workbook = adoption is not None and adoption.workbook is not None
    folder = folder.kept_in(sheet, credentials) if sheet and not has_own_workbook else folder
    connection = folder.connect()
    snapshot = connection.read(scope())
    if holds_a_game(snapshot):
        if adoption:
            raise CampaignError("That sheet already holds a game, and was left as it is. Use an empty one.")
        return _join(folder, typed_secret)
    start = adopted_start(adoption, snapshot) if adoption else usual_start(game, sample=sample)
    text = (typed_secret or "").strip() or secret.load(path) or secret.generate()
    secret.save(path, text)  # first, so that no workbook is ever left without its secret
    batch = Batch() if has_own_workbook else clear_the_way(start.game, snapshot)
    book, log = fill(connection, snapshot, start, batch, text)
    connection.write(snapshot, batch, "new")
    _furnish(folder)
    (outbox := Outbox(book)).turn(log, book.world, book.rules.value)
    places = outbox.send("sheetsgm post --turn 0")
    details = [
        _next_step(game, book.world, adoption, sample=sample),
        *copied,
        f"Keep a copy of {secret.FILE}: the dice need it.",
        who_can_read(start.game),
    ]
    result = Result(1, f"A game of {game.title} is ready in {path}.", details, book.problems, places=places)
    if adoption:
        result.details[:0], result.tables, result.problems[:0] = adoption.notes, [adoption.table], adoption.problems
    if sheet and has_own_workbook:
        moved = link(folder, sheet, credentials)
        result.places, result.problems = result.places | moved.places, result.problems + moved.problems
    return result


def _adopted(game: Game[Any], source: Source, path: Path) -> "Adoption":
    from sheetsgm.campaign.adopting.stats.adoption import adopt

    if not game.rule_tabs or game.rule_tabs.starter:
        raise CampaignError(
            "--from starts a game of your own. Add --game homebrew, and leave out --starter and --sample."
        )
    if (target := path / LOCAL_WORKBOOK).exists():
        raise CampaignError(f"{target} exists, and was left as it is. Choose another folder for the game.")
    adoption = adopt(game, source.path, tab=source.tab, layout=source.layout, encoding=source.encoding)
    if adoption.workbook:
        write_atomically(target, adoption.workbook)
    return adoption


def _next_step(game: Game[Any], world: World, adoption: "Adoption | None", *, sample: bool) -> str:
    if sample:
        return "Its first turn's orders are queued: run `sheetsgm sync-and-resolve` in that folder."
    if adoption and Nation.tab in adoption.tabs:
        return "Write what players can order in Actions, and each turn's steps in Sequence. Then run `sheetsgm check`."
    if game.enrol:
        return "Run `sheetsgm import` in that folder on each player's application, or add their rows by hand."
    if world[Nation]:
        return "In the Nations tab, type each player beside their nation, then run `sheetsgm sync` in that folder."
    is_blank = game.rule_tabs and not game.rule_tabs.starter and not adoption
    first = "Write your rules in the blue tabs: Stats first. " if is_blank else ""
    return f"{first}Add a row to the Nations tab for each player, then run `sheetsgm sync` in that folder."


def _bring_along(game: Game[Any], path: Path) -> list[str]:
    """A campaign carries a game of the GM's own with it, so that later changes elsewhere cannot upset it."""
    target = path / OWN_GAMES / game.id
    if not game.home or game.home.parent.name != OWN_GAMES or target.exists():
        return []
    shutil.copytree(game.home, target, ignore=shutil.ignore_patterns("__pycache__"))
    return [f"The campaign has its own copy of the game, in {target}. Change that one from now on."]


def _join(folder: Folder, typed_secret: str | None) -> Result:
    opened = open_workbook(folder, scope())
    if typed_secret and not opened.is_its_secret(typed_secret):
        raise CampaignError(
            "The workbook already holds a game, and that is not its secret. Leave out --secret to join."
        )
    if typed_secret:
        secret.save(folder.path, typed_secret)
    _furnish(replace(folder, game=opened.game.id))
    result = Result(opened.turn, f"You have joined {opened.title} at turn {opened.turn}. Nothing was overwritten.")
    try:
        opened.secret()
    except CampaignError as error:
        result.problems.append(warning(None, f"{error} Until then you can check, import, undo and post."))
    result.details.append(who_can_read(opened.game))
    return result


def _furnish(folder: Folder) -> None:
    folder.save()
    (folder.path / "templates").mkdir(exist_ok=True)
