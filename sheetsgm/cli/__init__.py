"""Arguments and terminal output."""

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe may have no way to spell a player's name
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(50_000)  # a run makes many small objects and few cycles, and is soon over
    from sheetsgm.cli.commands import app

    app(prog_name="sheetsgm")
