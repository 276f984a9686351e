"""`import`. It needs no secret."""

from dataclasses import replace

from sheetsgm.campaign import queued
from sheetsgm.campaign.applications import take_applications
from sheetsgm.campaign.arrivals import Arrival, Arrivals
from sheetsgm.campaign.changes import Changes
from sheetsgm.campaign.desk import Desk, pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.history import finish_interrupted
from sheetsgm.campaign.intake import Intake, sender
from sheetsgm.campaign.order_files import decode_text
from sheetsgm.campaign.rehearsal import rehearse
from sheetsgm.campaign.results import Result
from sheetsgm.engine.outcomes import Refused
from sheetsgm.engine.queue import find_nation
from sheetsgm.engine.submissions import CONTINUED
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.schema.names import counted, listed
from sheetsgm.schema.problems import errors, warning


def import_orders(
    folder: Folder, data: bytes, name: str, *, nation: str | None = None, replacing: bool = False
) -> Result:
    text = decode_text(data, name)
    desk = pull(folder)
    finish_interrupted(desk)
    desk.stop_if_broken()
    applications = take_applications(desk, text, name)
    orders = applications.rest if applications else text
    arrivals = Arrivals(desk, name, nation).find(orders) if orders or not applications else []
    if errors(desk.problems):
        raise CampaignError(f"Nothing was imported from {name}.", desk.problems, desk.turn)
    changes = Changes(desk)
    if applications and applications.added:
        changes.set_state(desk.dump(applications.world))
    intake = Intake(changes, forget_void=replacing)
    fresh = [(where, incoming) for where, incoming in arrivals if intake.is_new(incoming)]
    known = len(arrivals) - len(fresh)
    if replacing:
        _void_earlier(changes, {sender(desk, i) for _, i in fresh}, keep={intake.source(i) for _, i in arrivals})
    elif arrivals or not applications:
        fresh = _without_second_posts(desk, fresh)
    rows = [row for _, incoming in fresh for row in intake.queue(incoming)]
    changes.commit("import")
    senders = listed(dict.fromkeys(str(row.values["Nation"]) for row in rows))
    headline = (
        f"Queued orders from {senders}. `sheetsgm check` shows how they read." if rows else "Nothing new to queue."
    )
    details = [f"{counted(known, 'was', 'were')} already queued."] if known else []
    if applications:
        headline = " ".join(filter(None, (applications.headline, headline if rows else ""))) or "Nothing new to add."
        details += applications.details
    return Result(desk.turn, headline, details, desk.problems)


def _without_second_posts(desk: Desk, arrivals: list[Arrival]) -> list[Arrival]:
    """Tries them in the queue, so that the same rule decides here as at the turn."""
    intake = Intake(Changes(desk))
    rows = {intake.queue(incoming)[0]: (where, incoming) for where, incoming in arrivals}
    queue = {OrderRow.tab: [*desk.rows[OrderRow.tab], *rows], RulingRow.tab: []}
    rehearsal = rehearse(replace(desk, problems=[], rows=desk.rows | queue), needs_secret=False)
    entries = {entry.submission: entry for entry in rehearsal.played.queue.entries if entry.submission}
    for submission, entry in entries.items():
        if (row := rehearsal.order_rows[submission.rows[0]]) not in rows:
            continue
        if entry.outcome and entry.outcome.reason is Refused.EARLIER_STANDS:
            why = f"{entry.nation} has already sent orders, and the first stand. To use these instead, add --replace."
            desk.problems.append(warning(rows.pop(row)[0], f"Not queued: {why}"))
        else:
            desk.problems += [warning(rows[row][0], note) for note in submission.notes]
    return list(rows.values())


def _void_earlier(changes: Changes, nations: set[str | None], keep: set[str]) -> None:
    """`keep` holds the sources of rows that are in the new file too."""
    for raw, row in queued.this_turn(changes.desk, OrderRow).items():
        if find_nation(changes.desk.world, row.nation) in nations and row.source.removesuffix(CONTINUED) not in keep:
            changes.writer(OrderRow).set(raw, "Read as", "void")
