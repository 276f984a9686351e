"""`secret`, `login` and `doctor`: who can roll, and who can get in."""

import os
from collections.abc import Iterator
from pathlib import Path

from sheetsgm.campaign import secret
from sheetsgm.campaign.changes import Changes
from sheetsgm.campaign.desk import Desk, open_workbook, pull, scope
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import CONFIG, Folder, token_file
from sheetsgm.campaign.guide import who_can_read
from sheetsgm.campaign.player_sheets import PlayerSheets
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.settings import GameTab
from sheetsgm.engine.dice import commitment
from sheetsgm.schema.problems import Problem
from sheetsgm.sync.writing import write_setting
from sheetsgm.workbook.files import write_atomically
from sheetsgm.workbook.store import Batch, Notify, StoreError
from sheetsgm.workbook.xlsx.store import XlsxStore


def show_secret(folder: Folder) -> str:
    if text := secret.load(folder.path):
        return text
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
    desk = pull(folder)
    desk.stop_if_broken()
    text, head, changes = secret.generate(), desk.head, Changes(desk)
    head.secret_proof, head.commitment = secret.proof(text), commitment(desk.seed(text, desk.turn))
    for settings in head.last_seen.get(GameTab.tab, ()):
        settings["Dice commitment"] = head.commitment
    notice = f"The GM reset the dice secret during turn {desk.turn}. The SHA-256 of its new seed is {head.commitment}"
    head.carried.notices.append(notice)
    write_setting(changes.writer(GameTab), desk.settings.origins, "Setting", "Dice commitment", head.commitment)
    desk.record.save(changes.batch)
    # Whichever way the write goes, neither secret may be lost.
    for which, kept in (("old", secret.load(folder.path)), ("new", text)):
        if kept:
            write_atomically(
                folder.path / "backups" / f"secret-{which}-{secret.proof(kept)[:8]}.key", kept.encode(), private=True
            )
    changes.commit("secret-reset")
    secret.save(folder.path, text)
    details = [
        f"Tell the players now; the next update will too: {notice}",
        "Co-GMs need the new one: `sheetsgm secret show`.",
    ]
    return Result(desk.turn, "The game has a new dice secret.", details)


def login(client: Path) -> Result:
    from sheetsgm.workbook.google.credentials import sign_in

    sign_in(client, token_file())
    details = [
        "Leave out --credentials to use this sign-in.",
        "To stop it expiring every week, publish your OAuth app in Google Cloud (Audience > Publish app).",
    ]
    return Result(None, "You are signed in.", details, places={"Token": token_file()})


def doctor(path: Path, notify: Notify) -> Result:
    """Goes step by step, as far as it can."""
    result = Result(None)
    try:
        folder = Folder.open(path, notify)
        result.details.append(f"ok: {CONFIG} names {folder.workbook}")
        folder.connect()
        if folder.is_linked:
            result.details.append(f"ok: the credentials are for {folder.identity.name}")
        desk = pull(folder)
        result.turn = desk.turn
        result.details.append(f"ok: the workbook opens, and holds {desk.game.title} at turn {desk.turn}")
        sheets = PlayerSheets(desk)
        sheets.open()
        result.details += [f"ok: the sheet of {whose} can be read" for whose in sheets.places()]
        result.problems += [*desk.problems, *sheets.refusals()]
        for step in (_can_write, _has_secret):
            try:
                result.details += step(desk)
            except (CampaignError, StoreError) as error:
                result.problems.append(Problem(None, str(error)))
        result.details += [who_can_read(desk.game), *_sharing(folder)]
    except (CampaignError, StoreError) as error:
        result.problems += [*getattr(error, "problems", ()), Problem(None, str(error))]
    healthy = all(problem.level != "error" for problem in result.problems)
    fine = "It works, but see the warnings." if result.problems else "Everything is in order."
    result.headline = fine if healthy else "Mend the above, then run `sheetsgm doctor` again."
    return result


def _can_write(desk: Desk) -> Iterator[str]:
    store = desk.connection.store
    if isinstance(store, XlsxStore):
        store.require_closed()
        if not os.access(store.path, os.W_OK) or not os.access(store.path.parent, os.W_OK):
            raise CampaignError(f"{store.path} or its folder is read-only. Make them writable.")
    else:  # the only way to learn whether Google lets us write is to write, so this commits no change at all
        store.commit(desk.snapshot, Batch(), "doctor")
    yield "ok: the workbook can be written"


def _has_secret(desk: Desk) -> Iterator[str]:
    desk.secret()
    yield f"ok: {secret.FILE} holds the game's dice secret. Whoever has it can see the dice in advance."


def _sharing(folder: Folder) -> list[str]:
    if not folder.is_linked:
        return []
    return [
        "sheetsgm cannot see who the sheet is shared with: look under Share. Editors can read its version history too."
    ]
