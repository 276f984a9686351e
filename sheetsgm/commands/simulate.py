"""The simulate command: let bots play many games, and show who wins them."""

from functools import partial
from pathlib import Path
from typing import Any

from sheetsgm.campaign import defaults
from sheetsgm.campaign.book.pull import pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import CONFIG, Folder
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.rulebooks import find_game
from sheetsgm.engine.game import Game
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.games import HOMEBREW
from sheetsgm.schema.names import counted
from sheetsgm.schema.world import dump_row
from sheetsgm.trials.bot_games import play_one
from sheetsgm.trials.cores import Progress, Workers
from sheetsgm.trials.position import Position
from sheetsgm.workbook.store import Notify


def simulate(
    path: Path,
    game_id: str | None,
    games: int,
    turns: int,
    notify: Notify,
    progress: Progress,
    *,
    from_here: bool,
    starter: str | None = None,
) -> Result:
    game, position, source = _start(path, game_id or (starter and HOMEBREW), starter, notify, from_here=from_here)
    played = []
    with Workers() as workers:
        for one in workers.spread(partial(play_one, position, turns, deal=not from_here), range(games)):
            played.append(one)
            progress(len(played), games)

    from sheetsgm.trials import balance

    result = balance.report(game, played, path / "out" / f"simulate-{(starter or game.id).lower()}")
    outright = sum(one.outright for one in played)
    others = " In the others, the leader in the standings won." if outright < games else ""
    result.details = [source, f"{outright} ended in a victory.{others}"]
    result.data |= {
        "game": game.id,
        "games": games,
        "victories": outright,
        "orders": sum(one.orders for one in played),
        "turns": sum(one.turns for one in played),
        "cpu_seconds": round(sum(one.seconds for one in played), 3),
    }
    result.headline = f"Bots played {counted(games, 'game')} of {game.title}: {result.data['turns']:,} turns."
    return result


def _start(
    path: Path, game_id: str | None, starter: str | None, notify: Notify, *, from_here: bool
) -> tuple[Game[Any], Position, str]:
    book = pull(Folder.open(path, notify)) if from_here or (path / CONFIG).exists() else None
    game = find_game(game_id or (book.game.id if book else "nosferatu"), path)
    if book and book.game.id != game.id and from_here:
        raise CampaignError(f"This campaign is a game of {book.game.id}. Leave out --game or --from-here.")
    if starter and from_here:
        raise CampaignError("Bots start from a starter or from this campaign. Leave out --starter or --from-here.")
    book = book if book and book.game.id == game.id and not starter else None
    from_here = from_here or bool(book and game.rule_tabs)  # rules of the GM's own have no sample
    game = book.game if book and from_here else defaults.from_starter(game, starter, needs_sample=True)
    rules, source = defaults.rules_of(game).value, "They start from the sample, under the usual rules."
    if book:
        book.stop_if_broken()
        rules, source = book.rules.value, "They start from the sample, under this campaign's house rules."
    if book and from_here:
        world, source = book.world, "They start from this campaign as it stands."
    else:
        world = defaults.starting_world(game, rules, sample=True).world
    if not any(nation.players for nation in world[Nation]):
        raise CampaignError("No nation has a Player, so bots have nobody to play. Name some in the Nations tab.")
    return game, Position(game.id, path, world.dump() | {HouseRules.tab: [dump_row(rules)]}, world.turn), source
