"""`games`."""

from typing import TYPE_CHECKING

import typer

from sheetsgm.cli.options import GameId, Where, folder_path

if TYPE_CHECKING:
    pass

app = typer.Typer()


@app.callback(invoke_without_command=True)
def games(context: typer.Context) -> None:
    """List the rulebooks, or start one of your own."""
    if context.invoked_subcommand is None:
        from sheetsgm.campaign.scaffolding import list_games
        from sheetsgm.cli.terminal import finish

        finish(lambda: list_games(folder_path(context, None)))


@app.command("new")
def games_new(context: typer.Context, game: GameId, where: Where = None) -> None:
    """Write a small working game into games/ID, for you to change."""
    from sheetsgm.campaign.scaffolding import new_game
    from sheetsgm.cli.terminal import finish

    finish(lambda: new_game(game, folder_path(context, where)))


@app.command("test")
def games_test(context: typer.Context, game: GameId, where: Where = None) -> None:
    """Run a game's rule cases, and the checks that every game has to pass."""
    from sheetsgm.cli.terminal import finish
    from sheetsgm.trials.examining import examine

    finish(lambda: examine(game, folder_path(context, where)))
