"""The destination that every game has: files in out/, for the GM to copy from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sheetsgm.campaign.book.pull import Book
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.outbox.deliveries import Delivery, Kind
from sheetsgm.campaign.rulebooks import describe_crash
from sheetsgm.report import splitting
from sheetsgm.report.dialects import PLAIN, Dialect
from sheetsgm.schema.problems import warning
from sheetsgm.workbook.files import write_plainly
from sheetsgm.workbook.titles import safe_title

_FOLDERS = {
    Kind.REPORT: "nations",
    Kind.ORDER_FORM: "order-forms",
    Kind.RECEIPT: "receipts",
    Kind.BRIEFING: "briefings",
}
# What an earlier run may have left, and this one would not overwrite.
_OUTDATES = {
    Kind.UPDATE: ("update-*{}", "errata*{}", "nations/*{}", "order-forms/*.txt"),
    Kind.REMINDER: ("receipts/*", "reminder-*"),
}


def deliver(book: Book, deliveries: Sequence[Delivery], cure: str) -> Iterator[tuple[str, Path]]:
    stems = _stems(book.folder, deliveries)
    pictures, texts, stale = _pictures(book, deliveries, stems), {}, list[Path]()
    for delivery, stem in zip(deliveries, stems, strict=True):
        dialect = _dialect(book.folder, delivery)
        for pattern in _OUTDATES.get(delivery.kind, ()):
            stale += book.folder.out(delivery.turn).glob(pattern.format(dialect.suffix))
        for part, text in enumerate(splitting.posts(delivery.text, dialect), 1):
            picture = pictures.get(_picture_path(delivery, stem, 1)) if part == 1 else None
            page = dialect.page(delivery.title, text, picture)
            texts[_path(delivery, stem, part, dialect.suffix)] = page.encode("utf-8", "replace")
    try:
        for path in stale:
            path.unlink(missing_ok=True)
        for path, data in (texts | pictures).items():
            write_plainly(path, data)
            if path.parent.name in _FOLDERS.values():
                yield path.parent.name.replace("-", " ").capitalize(), path.parent
            else:
                yield path.stem.replace("-", ", part ").capitalize(), path
    except OSError as error:
        trouble = f"{error.filename or 'out/'} could not be written ({error.strerror})."
        book.problems.append(warning(None, f"{trouble} Mend that, then run `{cure}`."))


def _dialect(folder: Folder, delivery: Delivery) -> Dialect:
    """A form is one file, to be typed in. It still has to be safe to paste into the forum."""
    if delivery.kind is not Kind.ORDER_FORM:
        return folder.dialect
    return replace(folder.dialect, limit=None) if folder.dialect.suffix == PLAIN.suffix else PLAIN


def attachments(folder: Folder, deliveries: Sequence[Delivery]) -> list[dict[Path, Callable[[], bytes]]]:
    """What goes with each in a chat, by its place in out/: its pictures, and with a report the order form."""
    pairs = list(zip(deliveries, _stems(folder, deliveries), strict=True))
    forms = {
        one.audience: {_path(one, stem, 1, PLAIN.suffix): splitting.posts(one.text, PLAIN)[0].encode}
        for one, stem in pairs
        if one.kind is Kind.ORDER_FORM
    }
    return [
        {_picture_path(one, stem, number): draw for number, draw in enumerate(one.pictures, 1)}
        | forms.get(one.audience, {})
        for one, stem in pairs
    ]


def _stems(folder: Folder, deliveries: Sequence[Delivery]) -> list[Path]:
    stems: list[Path] = []
    for delivery in deliveries:
        home = folder.out(delivery.turn) / _FOLDERS.get(delivery.kind, "")
        taken = [stem.name for stem in stems if stem.parent == home]
        stems.append(home / safe_title(next(iter(delivery.audience.nations), delivery.kind), taken))
    return stems


def _path(delivery: Delivery, stem: Path, number: int, suffix: str) -> Path:
    # No nation's file name can hold a square bracket, so a part is never taken for another nation's message.
    part = "" if number == 1 else f" [{number}]" if delivery.audience.nations else f"-{number}"
    return stem.parent / f"{stem.name}{part}{suffix}"


def _picture_path(delivery: Delivery, stem: Path, number: int) -> Path:
    return _path(delivery, stem.with_name("map") if delivery.kind is Kind.UPDATE else stem, number, ".png")


def _pictures(book: Book, deliveries: Sequence[Delivery], stems: Sequence[Path]) -> dict[Path, bytes]:
    pictures = {}
    for delivery, stem in zip(deliveries, stems, strict=True):
        for number, draw in enumerate(delivery.pictures, 1):
            path = _picture_path(delivery, stem, number)
            try:
                pictures[path] = draw()
            except Exception as error:  # a game's own `atlas` can raise anything
                book.problems.append(warning(None, f"{path.name} could not be drawn. {describe_crash(error)}"))
                return pictures
    return pictures
