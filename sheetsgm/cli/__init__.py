"""Arguments and terminal output."""

import atexit
import gc
import io
import sys


def load_openpyxl_without_numpy() -> None:
    """It loads numpy only to know numpy's kinds of number, which we never give it. That is a tenth of a turn."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            import openpyxl  # noqa: F401
        finally:
            del sys.modules["numpy"]


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe may have no way to spell a player's name
            stream.reconfigure(errors="backslashreplace")
    # A run makes many small objects and few cycles, and is soon over.
    gc.set_threshold(700_000)
    atexit.register(gc.freeze)
    from sheetsgm.cli.app import app

    app(prog_name="sheetsgm")
