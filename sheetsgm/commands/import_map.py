"""The import-map command: fill in Provinces from a painted picture, or from a generator's export."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from sheetsgm.campaign import backups, clock, defaults
from sheetsgm.campaign.adopting.maps import files, key
from sheetsgm.campaign.adopting.maps.settling import Settlement
from sheetsgm.campaign.adopting.maps.survey import Survey
from sheetsgm.campaign.book.changes import Changes
from sheetsgm.campaign.book.pull import Book, pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.maps import OWN_MAP
from sheetsgm.campaign.pending import finish_interrupted
from sheetsgm.campaign.results import Result
from sheetsgm.engine.events import EVERYONE, News
from sheetsgm.engine.tables import Province
from sheetsgm.report.log import EventLine
from sheetsgm.report.maps.wording import some
from sheetsgm.schema.diff import by_key
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.names import counted
from sheetsgm.schema.problems import warning
from sheetsgm.workbook.files import write_atomically

KEY = Path("out", "map-key.png")


def import_map(
    folder: Folder, paths: Sequence[Path], sea: str | None, *, replacing: bool, adds_nations: bool
) -> Result:
    book = pull(folder)
    finish_interrupted(book)
    book.stop_if_broken()
    _require_room(book, replacing=replacing)
    survey = files.survey([path if path.exists() else folder.path / path for path in paths], sea)
    settlement = Settlement(book, survey, adds_nations=adds_nations)
    key_picture = key.draw(survey)
    _write(book, settlement)
    if (target := folder.path / OWN_MAP).exists() and target.read_bytes() != survey.png:
        (folder.path / backups.FOLDER).mkdir(exist_ok=True)
        shutil.copy(target, folder.path / backups.FOLDER / f"{clock.now():%Y-%m-%d-%H%M%S}-before-import-map.png")
    write_atomically(target, survey.png)
    write_atomically(folder.path / KEY, key_picture)
    borders = sum(len(province.borders) for province in survey.provinces) // 2
    found = f"Found {counted(len(survey.provinces), 'province')} and {counted(borders, 'border')}, now in Provinces."
    naming = "" if survey.has_names else " To name a province, type over its number in Provinces."
    details = [*survey.notes, *settlement.notes, f"Check them against the key.{naming} Then run `sheetsgm sync`."]
    doubts = [warning(None, doubt) for doubt in (*_doubts(survey), *survey.doubts, *settlement.doubts)]
    return Result(book.turn, found, details, doubts, places={"Key": folder.path / KEY, "Map": target})


def _require_room(book: Book, *, replacing: bool) -> None:
    game, rules = book.game, book.rules.value
    if Province.tab not in book.world.tables:
        raise CampaignError(f"{game.title} has no provinces, so it has no use for a map.")
    if game.atlas and game.atlas(book.world, rules, None).hexes:
        raise CampaignError(f"{game.title} is played on hexes, whose X and Y count columns and rows. Edit Provinces.")
    provinces = book.world[Province]
    starts = [game, *(defaults.from_starter(game, name) for name in defaults.starters(game))]
    stock = {row["Province"] for start in starts for row in defaults.starting_rows(start, Province.tab, sample=False)}
    is_untouched = book.turn == 1 and all(province.name in stock and not province.owner for province in provinces)
    if len(provinces) and not is_untouched and not replacing:
        have = f"Provinces has {counted(len(provinces), 'province')} in play, and was left as it is."
        raise CampaignError(f"{have} To put this map in their place, add --replace. A backup is made first.")


def _write(book: Book, settlement: Settlement) -> None:
    loaded = load_dump(book.game.all_tables, settlement.tabs, book.rules.value)
    if loaded.problems:
        raise CampaignError("That map does not fit this game. Nothing was written.", loaded.problems, book.turn)
    state, changes = book.dump(loaded.world), Changes(book)
    rows = by_key(Province, state[Province.tab])
    state[Province.tab] = [rows[str(row["Province"])] for row in settlement.tabs[Province.tab]]  # in the map's order
    changes.set_state(state, replacing=Province)
    book.head.last_seen[Province.tab] = state[Province.tab]  # so that renames are followed, and no edits are logged
    if book.turn > 1:
        book.head.carried.events.append(EventLine.of(EVERYONE, News("The GM has brought in a new map.")))
    book.record.save(changes.batch)
    changes.commit("import-map")


def _doubts(survey: Survey) -> Iterator[str]:
    _, *apart = sorted(survey.landmasses(), key=len, reverse=True)
    if islands := [mass[0].name for mass in apart if len(mass) == 1]:
        yield f"No neighbor was found for {some(islands)}. To link an island, type a neighbor under its Borders."
    if groups := [f"{mass[0].name} (with {len(mass) - 1} more)" for mass in apart if len(mass) > 1]:
        yield f"No way leads from the largest land to {some(groups)}. Add one under Borders, if they are land."
    if corners := [f"{a.name} with {b.name}" for a, b in survey.corners]:
        yield f"These barely touch, so they are not neighbors, and have a blue line in the key: {some(corners)}."
    if large := [province.name for province in survey.oversized]:
        yield f"Far larger than the rest: {some(large)}. Look for a gap in a line, or a sea that was taken for land."
