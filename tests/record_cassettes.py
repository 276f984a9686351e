"""Records cassettes/ again, against the local server or, with --sheet and --credentials, against Google."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from sheetsgm.workbook.google.api import sheet_key
from sheetsgm.workbook.google.credentials import load_identity
from sheetsgm.workbook.store import Scope, StoreError
from tests.support.sheets_server import Google
from tests.workbook.recorded import FOLDER, SCENARIOS, Stage, cassette


def record(url: str, credentials: Path, folder: Path) -> None:
    """`folder` changes only if every scenario passes."""
    key, identity = sheet_key(url), load_identity(credentials)
    # This read also fetches the token, outside any cassette.
    snapshot = Stage(key, identity).store.read(Scope())
    if len(snapshot.titles) > 1 or any(grid.cells for grid in snapshot.grids.values()):
        raise StoreError("That sheet is not empty, and recording would overwrite it. Make a new one.")
    with tempfile.TemporaryDirectory() as drafts:
        for name, scenario in SCENARIOS.items():
            with cassette(Path(drafts, f"{name}.yaml"), "all", key):
                scenario(Stage(key, identity))
            print(f"passed: {name}")
        for draft in Path(drafts).iterdir():
            shutil.copyfile(draft, folder / draft.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", metavar="URL", help="a new, empty Google Sheet that the credentials may edit")
    parser.add_argument("--credentials", metavar="FILE", type=Path, help="a service account's key, or a saved sign-in")
    options = parser.parse_args()
    if bool(options.sheet) != bool(options.credentials):
        parser.error("--sheet and --credentials go together")
    try:
        if options.sheet:
            record(options.sheet, options.credentials, FOLDER)
        else:
            with tempfile.TemporaryDirectory() as keys, Google.running(Path(keys)) as google:
                record(google.new_sheet().url, google.key_file, FOLDER)
    except StoreError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
