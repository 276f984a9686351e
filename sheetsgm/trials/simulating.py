"""`simulate`: many bot games, and who wins them."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from time import process_time

from sheetsgm.campaign import defaults
from sheetsgm.campaign.desk import pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import CONFIG, Folder
from sheetsgm.campaign.library import find_game
from sheetsgm.campaign.results import Result
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.tables import Nation
from sheetsgm.engine.turn import AwaitingAnswers
from sheetsgm.schema.names import counted
from sheetsgm.schema.world import dump_row
from sheetsgm.trials.bot_games import in_place
from sheetsgm.trials.cores import Progress, spread
from sheetsgm.trials.position import Position
from sheetsgm.workbook.store import Notify


@dataclass(frozen=True)
class Seat:
    choices: list[tuple[str, str]]  # its start is one of them
    share: float  # of the win, which a tie divides


@dataclass(frozen=True)
class BotGame:
    seats: list[Seat]
    orders: int
    turns: int
    outright: bool  # somebody won by the rules, and not on the standings
    seconds: float  # of CPU


def simulate(
    path: Path, game_id: str | None, games: int, turns: int, notify: Notify, progress: Progress, *, from_here: bool
) -> Result:
    position, source = _start(path, game_id, notify, from_here=from_here)
    played = []
    for one in spread(partial(play_one, position, turns, deal=not from_here), range(games)):
        played.append(one)
        progress(len(played), games)

    from sheetsgm.trials import balance

    result = balance.report(position.game, played, path / "out" / f"simulate-{position.game_id}")
    outright = sum(one.outright for one in played)
    result.details = [source, f"{outright} ended in a victory. In the others, the leader in the standings won."]
    result.data |= {
        "game": position.game_id,
        "games": games,
        "victories": outright,
        "orders": sum(one.orders for one in played),
        "turns": sum(one.turns for one in played),
        "cpu_seconds": round(sum(one.seconds for one in played), 3),
    }
    result.headline = f"Bots played {counted(games, 'game')} of {position.game.title}: {result.data['turns']:,} turns."
    return result


def _start(path: Path, game_id: str | None, notify: Notify, *, from_here: bool) -> tuple[Position, str]:
    desk = pull(Folder.open(path, notify)) if from_here or (path / CONFIG).exists() else None
    game = find_game(game_id or (desk.game.id if desk else "nosferatu"), path)
    if desk and desk.game.id != game.id and from_here:
        raise CampaignError(f"This campaign is a game of {desk.game.id}. Leave out --game or --from-here.")
    rules, source = defaults.rules_of(game).value, "They start from the sample, under the usual rules."
    if desk and desk.game.id == game.id:
        desk.stop_if_broken()
        rules, source = desk.rules.value, "They start from the sample, under this campaign's house rules."
    if desk and from_here:
        world, source = desk.world, "They start from this campaign as it stands."
    else:
        world = defaults.starting_world(game, rules, sample=True).world
    if not any(nation.players for nation in world[Nation]):
        raise CampaignError("No nation has a Player, so bots have nobody to play. Name some in the Nations tab.")
    return Position(game.id, path, dump_row(rules), world.dump(), world.turn), source


def play_one(position: Position, turns: int, number: int, *, deal: bool) -> BotGame:
    game, rules, world, start = position.game, position.rules, position.world.copy(), process_time()
    if deal:
        game.deal(world, rules, Dice(f"deal {number}"))
    choices = {
        nation.name: [*({"Start": [nation.name]} | dict(game.choices(world, nation.name))).items()]
        for nation in world[Nation]
        if nation.players
    }
    orders, count, winner = 0, 0, None
    try:
        for turn in islice(in_place(game, world, rules, f"game {number}"), turns):
            orders, count, winner = orders + len(turn.orders), count + 1, turn.winner
    except AwaitingAnswers:
        raise CampaignError("A bot game stopped at a question for the GM. Turn off any house rule that asks.") from None
    scores = {name: list(game.figures(world, rules, name).values()) for name in choices if name in world[Nation]}
    winners = [winner] if winner in choices else [name for name in scores if scores[name] == max(scores.values())]
    seats = [
        Seat([(kind, str(choice)) for kind, chosen in own for choice in chosen], (name in winners) / len(winners))
        for name, own in choices.items()
    ]
    return BotGame(seats, orders, count, winner is not None, process_time() - start)
