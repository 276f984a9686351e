"""Tuning for a process that runs one command. A program that uses the API gets none of it."""

import atexit
import gc
import sys


def spare_the_collector() -> None:
    """A run makes many small objects and few cycles, and is soon over."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def import_openpyxl_alone() -> None:
    """It imports numpy if it can, only to know numpy's numbers, and that is a tenth of a turn's time."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            import openpyxl  # noqa: F401
        finally:
            del sys.modules["numpy"]
