"""The commands' options. Each imports its file from `commands/` only when it runs, so that --help is quick."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from sheetsgm.cli import discord_commands, game_commands, load_openpyxl_without_numpy, secret_commands
from sheetsgm.cli.options import Credentials, Encoding, Json, Secret, Starter, Where, folder_path, in_campaign
from sheetsgm.version import __version__

GROUPS = {
    "Every turn": ("import", "check", "sync", "sync-and-resolve", "bots", "undo", "calc"),
    "Start a game": ("demo", "games", "new", "import-map", "player-sheets"),
    "Let it run itself": ("watch", "discord", "send"),
    "Post, and look back": ("post", "template", "standings", "history"),
    "Use Google Sheets": ("link", "export", "login", "doctor"),
    "Dice and balance": ("verify", "secret", "odds", "simulate"),
}


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for title, names in GROUPS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), self.commands[name].help) for name in names])


app = typer.Typer(
    cls=_Grouped,
    help="Resolves the turns of play-by-forum nation games. New here? Try: sheetsgm demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(discord_commands.app, name="discord")
app.add_typer(secret_commands.app, name="secret")
app.add_typer(game_commands.app, name="games")


def _version(wanted: bool) -> None:
    if wanted:
        print(f"sheetsgm {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    where: Where = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    context.obj = where or Path()
    load_openpyxl_without_numpy()


@app.command()
def demo(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("demo"),
    game: Annotated[str | None, typer.Option(metavar="ID", help="The rulebook. Default: nosferatu.")] = None,
    turns: Annotated[int, typer.Option(metavar="N", min=1, help="Let bots play this many turns.")] = 1,
    secret: Secret = None,
    starter: Starter = None,
) -> None:
    """Make a sample campaign and play a turn. Run it again for the next."""
    from sheetsgm.cli.terminal import finish, progress
    from sheetsgm.commands.demo import demo

    finish(
        lambda: demo(folder_path(context, folder), game, progress, turns=turns, typed_secret=secret, starter=starter)
    )


@app.command()
def new(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    game: Annotated[
        str | None, typer.Option(metavar="ID", help="The rulebook, or homebrew for your own. Default: nosferatu.")
    ] = None,
    starter: Starter = None,
    sample: Annotated[bool, typer.Option("--sample", help="Add players and first-turn orders.")] = False,
    secret: Secret = None,
    sheet: Annotated[str | None, typer.Option(metavar="URL", help="An empty Google Sheet, or a game to join.")] = None,
    credentials: Credentials = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Your stat sheet (.xlsx, .csv or .txt), or another homebrew's workbook."
        ),
    ] = None,
    tab: Annotated[str | None, typer.Option(metavar="NAME", help="With --from: the tab that has the nations.")] = None,
    nations_in: Annotated[
        str | None, typer.Option(metavar="rows|columns", help="With --from: its layout, if that is guessed wrongly.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Start a campaign, or join one as a co-GM."""
    from sheetsgm.cli.terminal import finish, progress
    from sheetsgm.commands.new import Source, new

    if credentials and not sheet:
        raise typer.BadParameter("it goes with --sheet URL.", param_hint="--credentials")
    if not file and (tab or nations_in or encoding):
        raise typer.BadParameter("--tab, --nations-in and --encoding go with it.", param_hint="--from")
    source = Source(file, tab, nations_in and nations_in.lower(), encoding) if file else None
    game = game or ("homebrew" if starter or file else "nosferatu")
    start = partial(new, folder_path(context, folder), game, progress, source=source)
    finish(partial(start, sample=sample, starter=starter, typed_secret=secret, sheet=sheet, credentials=credentials))


@app.command("sync-and-resolve")
def sync_and_resolve(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the real result, and write nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Go ahead despite missing or unreadable orders.")] = False,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Resolve only if this is the current turn.")] = None,
    as_json: Json = False,
    where: Where = None,
) -> None:
    """Resolve the turn, write it back and render the posts."""
    from sheetsgm.commands.sync_and_resolve import sync_and_resolve

    in_campaign(context, where, lambda folder: sync_and_resolve(folder, dry_run=dry_run, yes=yes, turn=turn), as_json)


@app.command()
def check(context: typer.Context, as_json: Json = False, where: Where = None) -> None:
    """Show problems, how each order reads, and who has sent nothing."""
    from sheetsgm.commands.check import check

    in_campaign(context, where, check, as_json)


@app.command()
def sync(context: typer.Context, where: Where = None) -> None:
    """Collect orders, set up new nations, and refresh receipts."""
    from sheetsgm.commands.sync import sync

    in_campaign(context, where, sync)


@app.command("import")
def import_(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Posts, messages or a CSV. Use - for standard input.", allow_dash=True)],
    nation: Annotated[str | None, typer.Option(metavar="NAME", help="Whose it is, where it does not say.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Void what those nations have already queued.")] = False,
    where: Where = None,
    encoding: Encoding = None,
) -> None:
    """Queue orders from pasted posts or from a CSV."""
    from sheetsgm.commands.import_ import import_

    in_campaign(context, where, partial(import_, path=file, nation=nation, replacing=replace, encoding=encoding))


@app.command("import-map")
def import_map(
    context: typer.Context,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="A picture, or Azgaar's full JSON, or its GeoJSON and CSV.")
    ],
    replace: Annotated[bool, typer.Option("--replace", help="Replace provinces that are in play.")] = False,
    sea: Annotated[
        str | None, typer.Option(metavar="COLOR", help='A picture\'s sea, or "none", if that is guessed wrongly.')
    ] = None,
    add_nations: Annotated[bool, typer.Option("--add-nations", help="Add Azgaar's states to Nations.")] = False,
    where: Where = None,
) -> None:
    """Fill in Provinces from a map of your own."""
    from sheetsgm.commands.import_map import import_map

    in_campaign(context, where, partial(import_map, paths=files, sea=sea, replacing=replace, adds_nations=add_nations))


@app.command()
def watch(
    context: typer.Context,
    every: Annotated[int, typer.Option(metavar="SECONDS", min=1, help="How long to wait between rounds.")] = 60,
    once: Annotated[bool, typer.Option("--once", help="One round, for a scheduler.")] = False,
    where: Where = None,
) -> None:
    """Keep looking at the game, and do what is due."""
    from sheetsgm.cli.terminal import show_round, until_stopped
    from sheetsgm.commands.watch import watch, watch_once

    in_campaign(context, where, watch_once if once else until_stopped(partial(watch, every=every, show=show_round)))


@app.command()
def send(
    context: typer.Context,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Left out: the last. 0 is the opening.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would go to whom. It needs no token.")] = False,
    where: Where = None,
    as_json: Json = False,
) -> None:
    """Deliver the update and the reports on Discord."""
    from sheetsgm.commands.send import send

    in_campaign(context, where, partial(send, turn=turn, dry_run=dry_run), as_json)


@app.command()
def bots(
    context: typer.Context,
    nation: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only for this one. Can be repeated.")
    ] = None,
    where: Where = None,
) -> None:
    """Queue legal orders for nations that have none."""
    from sheetsgm.commands.bots import bots

    in_campaign(context, where, lambda folder: bots(folder, nation or ()))


@app.command()
def undo(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask, even if later edits conflict.")] = False,
    reroll: Annotated[bool, typer.Option("--reroll", help="Give the turn new dice. Players are told.")] = False,
    where: Where = None,
) -> None:
    """Take the last turn back."""
    from sheetsgm.cli.terminal import is_interactive, say
    from sheetsgm.commands.undo import undo

    def confirm(turn: int, conflicts: Sequence[str]) -> bool:
        if yes or not is_interactive():
            return yes or not conflicts
        for conflict in conflicts:
            say(conflict)
        return typer.confirm(f"Take back turn {turn}?")

    in_campaign(context, where, lambda folder: undo(folder, confirm, reroll=reroll))


@app.command(context_settings={"ignore_unknown_options": True})  # a formula may start with a minus sign
def calc(
    context: typer.Context,
    formula: Annotated[str, typer.Argument(help='In quotation marks, like "SUM(Gold in Nations)".')],
    nation: Annotated[str | None, typer.Option(metavar="NAME", help='Who "me" is, and whose a bare stat is.')] = None,
    as_json: Json = False,
    where: Where = None,
) -> None:
    """Show what a formula comes to, with its working."""
    from sheetsgm.commands.calc import calc

    in_campaign(context, where, lambda folder: calc(folder, formula, nation), as_json)


@app.command()
def verify(context: typer.Context, where: Where = None) -> None:
    """Replay every recorded turn, and compare."""
    from sheetsgm.commands.verify import verify

    in_campaign(context, where, verify)


@app.command()
def post(
    context: typer.Context,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Default: the last. 0 is the opening post.")] = None,
    forum: Annotated[
        str | None, typer.Option(metavar="smf|xenforo|phpbb|discord|html", help="Default: as in sheetsgm.toml.")
    ] = None,
    where: Where = None,
) -> None:
    """Render a past turn's files into out/ again."""
    from sheetsgm.commands.post import post

    in_campaign(context, where, lambda folder: post(folder, turn, forum))


@app.command()
def template(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(help="Such as update. Left out, they are listed.")] = None,
    where: Where = None,
) -> None:
    """Copy a post's template into the campaign, for you to reword."""
    from sheetsgm.commands.template import template

    in_campaign(context, where, lambda folder: template(folder, name))


@app.command("player-sheets")
def player_sheets(
    context: typer.Context,
    xlsx: Annotated[bool, typer.Option("--xlsx", help="Make files, even if the game is on Google.")] = False,
    where: Where = None,
) -> None:
    """Give each player a workbook of their own, with their tab and a place for orders."""
    from sheetsgm.commands.player_sheets import player_sheets

    in_campaign(context, where, lambda folder: player_sheets(folder, as_files=xlsx))


@app.command()
def standings(context: typer.Context, where: Where = None) -> None:
    """Show each nation's figures, turn by turn."""
    from sheetsgm.commands.standings import standings

    in_campaign(context, where, standings)


@app.command()
def link(context: typer.Context, url: str, credentials: Credentials = None, where: Where = None) -> None:
    """Move the game to an empty Google Sheet."""
    from sheetsgm.commands.link import link

    in_campaign(context, where, lambda folder: link(folder, url, credentials))


@app.command()
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE.xlsx")],
    use: Annotated[bool, typer.Option("--use", help="Play on in that file.")] = False,
    where: Where = None,
) -> None:
    """Copy the whole game to an .xlsx file."""
    from sheetsgm.commands.export import export

    in_campaign(context, where, lambda folder: export(folder, folder.path / file, use=use))


@app.command()
def login(client: Annotated[Path, typer.Option(metavar="FILE", help="A desktop OAuth client's JSON file.")]) -> None:
    """Sign in to Google as yourself, in place of a service account."""
    from sheetsgm.cli.terminal import finish
    from sheetsgm.commands.login import login

    finish(lambda: login(client))


@app.command()
def doctor(context: typer.Context, where: Where = None) -> None:
    """Check each step of the set-up, and say how to mend it."""
    from sheetsgm.cli.terminal import finish, progress
    from sheetsgm.commands.doctor import doctor

    finish(lambda: doctor(folder_path(context, where), progress))


@app.command()
def history(context: typer.Context, where: Where = None) -> None:
    """Draw the game so far: an animated map, and a chart of the standings."""
    from sheetsgm.commands.history import history

    in_campaign(context, where, history)


@app.command()
def odds(context: typer.Context, as_json: Json = False, where: Where = None) -> None:
    """Show each queued order's chance of success, and the losses to expect."""
    from sheetsgm.cli.terminal import with_bar
    from sheetsgm.commands.odds import odds

    in_campaign(context, where, lambda folder: with_bar("Trial runs", lambda bar: odds(folder, bar)), as_json)


@app.command()
def simulate(
    context: typer.Context,
    game: Annotated[str | None, typer.Option(metavar="ID", help="Default: the campaign's.")] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="How many games to play.")] = 200,
    turns: Annotated[int, typer.Option(metavar="N", min=1, max=10**4, help="The most turns in each.")] = 30,
    from_here: Annotated[bool, typer.Option("--from-here", help="Start from the campaign as it stands.")] = False,
    starter: Starter = None,
    as_json: Json = False,
    where: Where = None,
) -> None:
    """Let bots play many games, and show who wins. In a campaign, its house rules apply."""
    from sheetsgm.cli.terminal import finish, progress, with_bar
    from sheetsgm.commands.simulate import simulate

    work = partial(
        simulate, folder_path(context, where), game, games, turns, progress, from_here=from_here, starter=starter
    )
    finish(lambda: with_bar("Bot games", work), as_json=as_json)
