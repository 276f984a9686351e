"""Showing results, and turning them into exit statuses. Players' text is never taken for markup."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import NoReturn, TextIO

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sheetsgm.campaign.errors import CampaignError, Problem, StoreError, Unsettled, cure_for, rules_on_trial
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.rulebooks import own_crash

DONE, PROBLEM, WAITING, UNSETTLED = 0, 1, 3, 4
_COLORS = {"ok": "green", "refused": "yellow", "unreadable": "red", "error": "red", "warning": "yellow"}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@lru_cache(maxsize=2)
def _console(stream: TextIO) -> Console:
    return Console(file=stream, soft_wrap=True)


def say(*parts: str | tuple[str, str], error: bool = False) -> None:
    styled = [part if isinstance(part, tuple) else (part, "") for part in parts]
    text = Text.assemble(*((_CONTROLS.sub(" ", words), style) for words, style in styled))
    _console(sys.stderr if error else sys.stdout).print(text)


def progress(message: str) -> None:
    say((message, "dim"), error=True)


def with_bar(what: str, work: Callable[[Callable[[int, int], None]], Result]) -> Result:
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, total=None)
        return work(lambda done, total: bar.update(task, completed=done, total=total))


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def finish(work: Callable[[], Result], *, as_json: bool = False) -> NoReturn:
    try:
        with rules_on_trial():
            result = work()
        status = _status(result)
    except (CampaignError, StoreError, OSError) as error:
        result, status = _failure(error, as_json=as_json), UNSETTLED if isinstance(error, Unsettled) else PROBLEM
    except Exception as error:
        if not (crash := own_crash(error)):
            raise
        result, status = _failure(CampaignError(f"Your game's code failed. {crash}"), as_json=as_json), PROBLEM
    if as_json:
        print(json.dumps(result.as_json()))
    else:
        _show(result, status)
    raise typer.Exit(status)


def until_stopped(work: Callable[[Folder], None]) -> Callable[[Folder], Result]:
    def run(folder: Folder) -> Result:
        progress("Watching. Press Ctrl+C to stop.")
        with suppress(KeyboardInterrupt):
            work(folder)
        return Result(None, "No longer watching.")

    return run


def show_round(result: Result) -> None:
    say((f"{datetime.now():%Y-%m-%d %H:%M:%S}", "dim"))
    _show(result, _status(result))


def _status(result: Result) -> int:
    return PROBLEM if any(p.level == "error" for p in result.problems) else WAITING if result.waiting else DONE


def _failure(error: Exception, *, as_json: bool) -> Result:
    message = str(error)
    if isinstance(error, OSError):
        message = f"{error.filename or 'A file'} cannot be used: {error.strerror}. {cure_for(error)}"
    result = (
        Result(error.turn, message, problems=error.problems)
        if isinstance(error, CampaignError)
        else Result(None, message)
    )
    if as_json and all(problem.level != "error" for problem in result.problems):
        result.problems.append(Problem(None, message))
    return result


def _once_each(problems: list[Problem]) -> list[Problem]:
    """The warnings, with all the places of one that is repeated."""
    places: dict[str, list[str | None]] = {}
    for problem in dict.fromkeys(problem for problem in problems if problem.level == "warning"):
        places.setdefault(problem.message, []).append(problem.cell)
    return [Problem("; ".join(filter(None, cells)) or None, message, "warning") for message, cells in places.items()]


def _show(result: Result, status: int) -> None:
    for receipt in result.receipts:
        say((receipt.nation or "(no nation)", "bold"))
        for order in receipt.orders:
            words = order.reading or " ".join(order.text.split())[:200]
            say((f"  {order.status:<11}", _COLORS[order.status]), words, (f"  {order.remarks}".rstrip(), "dim"))
        for remark in [*([f"Left over: {receipt.left}."] if receipt.left else []), *receipt.warnings, *receipt.ignored]:
            say((f"  {'':<11}{remark}", "dim"))
    for question in result.questions:
        say((f"{question['nation']} needs a ruling: ", "bold"), question["question"])
    for line in result.details:
        say(line)
    for rows in filter(None, result.tables):
        table = Table(*(Column(Text(header), overflow="fold") for header in rows[0]), box=None, pad_edge=False)
        for row in rows:
            table.add_row(*(Text(_CONTROLS.sub(" ", cell)) for cell in row.values()))
        Console().print("", table, "")
    for problem in [*_once_each(result.problems), *(p for p in result.problems if p.level == "error")]:
        say((f"{problem.level}: ", _COLORS[problem.level]), str(problem), error=True)
    failed = status in (PROBLEM, UNSETTLED)
    say((result.headline, "bold red" if failed else "bold yellow" if status == WAITING else "bold green"), error=failed)
    for reason in result.waiting:
        say(f"  {reason}")
    width = max(map(len, result.places), default=0) + 2
    for what, place in result.places.items():
        say(f"  {what + ':':<{width}}", f"{place}")
