"""The secret commands: hand the dice secret to a co-GM, take it in, or replace it."""

from sheetsgm.campaign import backups, secret
from sheetsgm.campaign.book.changes import Changes
from sheetsgm.campaign.book.game_tab import GameTab
from sheetsgm.campaign.book.pull import open_workbook, pull, scope
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.results import Result
from sheetsgm.engine.dice import commitment
from sheetsgm.sync.writing import write_setting
from sheetsgm.workbook.files import write_atomically


def show_secret(folder: Folder) -> Result:
    if text := secret.load(folder.path):
        return Result(None, text)
    raise CampaignError(f"There is no {secret.FILE} here. {secret.HOW_TO_GET_IT}")


def set_secret(folder: Folder, text: str) -> Result:
    opened = open_workbook(folder, scope())
    if not text.strip() or not opened.is_its_secret(text):
        raise CampaignError(
            "That is not this game's dice secret, so nothing was changed. Check that you copied all of it."
        )
    secret.save(folder.path, text)
    return Result(opened.turn, "That is the game's secret. You can resolve turns now.")


def reset_secret(folder: Folder) -> Result:
    book = pull(folder)
    book.stop_if_broken()
    text, head, changes = secret.generate(), book.head, Changes(book)
    head.secret_proof, head.commitment = secret.proof(text), commitment(book.seed(text, book.turn))
    for settings in head.last_seen.get(GameTab.tab, ()):
        settings["Dice commitment"] = head.commitment
    notice = f"The GM reset the dice secret during turn {book.turn}. The SHA-256 of its new seed is {head.commitment}"
    head.carried.notices.append(notice)
    write_setting(changes.writer(GameTab), book.settings.origins, "Setting", "Dice commitment", head.commitment)
    book.record.save(changes.batch)
    # Whichever way the write goes, neither secret may be lost.
    for which, kept in (("old", secret.load(folder.path)), ("new", text)):
        if kept:
            write_atomically(
                folder.path / backups.FOLDER / f"secret-{which}-{secret.proof(kept)[:8]}.key",
                kept.encode(),
                private=True,
            )
    changes.commit("secret-reset")
    secret.save(folder.path, text)
    details = [
        f"Tell the players now; the next update will too: {notice}",
        "Co-GMs need the new one: `sheetsgm secret show`.",
    ]
    return Result(book.turn, "The game has a new dice secret.", details)
