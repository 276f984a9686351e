"""Measures sheetsgm side by side with what it is compared to, and prints a Markdown table. Needs Linux or macOS."""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

import sheetsgm
from benchmarks import engine, homebrew, maps, processes, requests

GROUPS = {
    "requests": requests.per_turn,
    "turn": processes.whole_turn,
    "engine": engine.orders_a_second,
    "odds": processes.odds,
    "scale": processes.ten_times,
    "homebrew": homebrew.ten_times,
    "map": maps.import_map,
    "picture": maps.own_picture,
    "age": processes.turn_fifty,
    "help": processes.help_screen,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"some of: {', '.join(GROUPS)}")
    names = parser.parse_args().groups or GROUPS
    compileall.compile_dir(Path(sheetsgm.__file__).parent, quiet=1)  # as pip does, and has for the libraries
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | sheetsgm | Beside | Result |\n|---|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            for cells in GROUPS[name](Path(scratch)):
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
