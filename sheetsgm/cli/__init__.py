"""Arguments and terminal output."""

import io
import sys

from sheetsgm.cli.starting import spare_the_collector


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe may have no way to spell a player's name
            stream.reconfigure(errors="backslashreplace")
    spare_the_collector()
    from sheetsgm.cli.commands import app

    app(prog_name="sheetsgm")
