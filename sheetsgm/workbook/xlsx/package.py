"""A look inside the zip before openpyxl gets it: is it safe to load, and would saving it drop anything?"""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from itertools import accumulate, islice

from openpyxl.utils.cell import range_boundaries

from sheetsgm.workbook.store import MAKE_ROOM, NEARLY_FULL, Damaged, StoreError

MOST_UNZIPPED = 64 * 2**20
MOST_CELLS = 250_000  # openpyxl takes about 1 kB for each
_MOST_IN_TURN_TABS = 250_000  # besides
_MOST_SPREAD = 50_000
_TURN_TAB = re.compile(rb'<sheet [^<>]*?name="Turn \d+(?: Posts)?"[^<>]*?:id="([^"]+)"')

# openpyxl makes an object for every cell under a merge or a link, however empty, as we do under an array formula.
_SPREAD = re.compile(
    rb"<(?:\w{1,20}:)?(?:mergeCell\s|hyperlink\s|f\s(?=[^<>]{0,500}?array))[^<>]{0,500}?ref=[\"']([\w$]+:[\w$]+)"
)
_CELL = re.compile(rb"<(?:\w{1,20}:)?(?:c|row)[\s/>]")
_DROPPED_PARTS = {
    "xl/slicers/": "slicers",
    "xl/timelines/": "timelines",
    "xl/threadedComments/": "comment threads (their text stays, as notes)",
    "xl/ctrlProps/": "buttons and other form controls",
    "xl/activeX/": "ActiveX controls",
    "xl/embeddings/": "embedded files",
    "xl/diagrams/": "SmartArt",
    "xl/richData/": "pictures inside cells",
    "xl/featurePropertyBag/": "the look of Excel's checkboxes (their values stay)",
    "xl/connections.xml": "data connections",
    "xl/charts/chartEx": "newer kinds of chart",
    "xl/charts/style": "some of the styling of charts",
    "xl/vbaProject.bin": "macros",
    "xl/metadata.xml": "dynamic arrays (each becomes an array formula of the size that it has now)",
}
_DROPPED_MARKUP = {
    rb"<(?:xdr:)?(?:sp|cxnSp)[ >]": "text boxes and shapes",
    rb"<\w+:sparklineGroup": "sparklines",
    rb"<x14:conditionalFormatting": "newer kinds of conditional format",
    rb"<(?:legacyDrawingHF|picture) ": "pictures in headers or behind the cells",
    rb"<x14:dataValidation": "dropdowns that list another tab's cells",
}


def inspect(data: bytes, name: str) -> tuple[list[str], bool]:
    """Warnings, and whether a save would drop anything. Refuses a file that is past a limit, or no workbook."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as package:
            parts = package.infolist()
            if sum(part.file_size for part in parts) > MOST_UNZIPPED or len(parts) > 10_000:
                raise too_big(name, f"unpacks to more than {MOST_UNZIPPED // 2**20} MB")
            markup = {part.filename: package.read(part) for part in parts if "/media/" not in part.filename}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise unreadable(name) from error
    cells = {path: _cells(xml) for path, xml in markup.items() if "calcChain" not in path}
    spared = min(sum(cells.get(path, 0) for path in _turn_tabs(markup)), _MOST_IN_TURN_TABS)
    counted, elements = sum(cells.values()) - spared, sum(xml.count(b"<") - xml.count(b"</") for xml in markup.values())
    if counted > MOST_CELLS or elements > 4 * (MOST_CELLS + spared):
        raise too_big(name, f"has more than {MOST_CELLS:,} cells")
    if any(total > _MOST_SPREAD for total in accumulate(_spread(markup.values(), name))):
        raise StoreError(
            f"{name} has more than {_MOST_SPREAD:,} cells under merges, links or array formulas, which is past the "
            "limit. Look for a whole row or column that has been merged, and unmerge it."
        )
    parts_drawn = (xml for path, xml in markup.items() if path.startswith(("xl/worksheets/", "xl/drawings/")))
    drawn = [xml.rpartition(b"</sheetData>")[2] for xml in parts_drawn]  # none of it is among the cells
    dropped = [what for prefix, what in _DROPPED_PARTS.items() if any(path.startswith(prefix) for path in markup)]
    dropped += [what for pattern, what in _DROPPED_MARKUP.items() if any(re.search(pattern, xml) for xml in drawn)]
    if any(re.search(r"/media/.*\.(?:emf|wmf|emz|svg|eps)$", part.filename, re.I) for part in parts):
        dropped.append("pictures in vector formats, such as EMF")
    warnings = [
        f"Saving {name} drops its {what}. The copy made in backups/ before each save keeps them." for what in dropped
    ]
    if (full := max(counted / MOST_CELLS, sum(part.file_size for part in parts) / MOST_UNZIPPED)) > NEARLY_FULL:
        warnings.append(f"{name} is {full:.0%} of the largest that sheetsgm opens. {MAKE_ROOM}")
    return warnings, bool(dropped)


def _turn_tabs(markup: Mapping[str, bytes]) -> Iterator[str]:
    """The parts that hold the tabs of past turns, which come and go by themselves."""
    links = re.findall(rb"<Relationship [^<>]*>", markup.get("xl/_rels/workbook.xml.rels", b""))
    for link_id in _TURN_TAB.findall(markup.get("xl/workbook.xml", b"")):
        targets = (re.search(rb"worksheets/[^\"]+", link) for link in links if b'Id="%s"' % link_id in link)
        yield from (f"xl/{target[0].decode()}" for target in targets if target)


def _cells(xml: bytes) -> int:
    """Rows count too, since each can cost as much as a cell."""
    return sum(1 for _ in islice(_CELL.finditer(xml), MOST_CELLS + _MOST_IN_TURN_TABS + 1))


def _spread(parts: Iterable[bytes], name: str) -> Iterator[int]:
    for xml in parts:
        for found in _SPREAD.finditer(xml) if any(word in xml for word in (b"mergeCell", b"hyperl", b"array")) else ():
            try:
                left, top, right, bottom = range_boundaries(found[1].decode())
            except ValueError as error:
                raise unreadable(name) from error
            yield (abs((right or 2**14) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)


def too_big(name: str, how: str) -> StoreError:
    return StoreError(f"{name} {how}, which is past the limit. {MAKE_ROOM}")


def unreadable(name: str) -> StoreError:
    return Damaged(
        f"{name} is damaged, has a password, or is not an .xlsx workbook. "
        "Save it again as an Excel Workbook (.xlsx), or copy the newest file in backups/ over it."
    )
