"""`import` and `bots`: two ways to fill the queue. Neither needs the secret."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetsgm.campaign import queued, stamps
from sheetsgm.campaign.changes import Changes
from sheetsgm.campaign.desk import Desk, pull
from sheetsgm.campaign.errors import CampaignError
from sheetsgm.campaign.folder import Folder
from sheetsgm.campaign.history import finish_interrupted
from sheetsgm.campaign.intake import Incoming, Intake
from sheetsgm.campaign.order_files import decode_text, find_table, read_table
from sheetsgm.campaign.rehearsal import rehearse
from sheetsgm.campaign.results import Result
from sheetsgm.campaign.threads import Thread
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.outcomes import Refused
from sheetsgm.engine.play import set_up
from sheetsgm.engine.queue import find_nation, phrasebook
from sheetsgm.engine.submissions import BOT, is_void
from sheetsgm.engine.tables import Nation, OrderRow
from sheetsgm.reading.orders import Pass
from sheetsgm.reading.reader import LONGEST_TEXT, read
from sheetsgm.schema.moments import in_zone
from sheetsgm.schema.names import counted, fold, listed, quoted, suggest
from sheetsgm.schema.problems import Problem, errors, warning


def import_orders(
    folder: Folder, data: bytes, name: str, *, nation: str | None = None, replacing: bool = False
) -> Result:
    text = decode_text(data, name)
    desk = pull(folder)
    finish_interrupted(desk)
    desk.stop_if_broken()
    arrivals = list(_arrivals(desk, text, name, nation and _named(desk, nation)))
    if errors(desk.problems):
        raise CampaignError(f"Nothing was imported from {name}.", desk.problems, desk.turn)
    intake = Intake(Changes(desk))
    fresh = [(where, incoming) for where, incoming in arrivals if intake.is_new(incoming)]
    if not replacing:
        fresh = _without_second_posts(desk, fresh)
    changes = Changes(desk)
    intake = Intake(changes)
    if replacing:
        _void_earlier(changes, {intake.nation(incoming) for _, incoming in fresh})
    rows = [row for _, incoming in fresh for row in intake.queue(incoming)]
    changes.commit("import")
    senders = listed(dict.fromkeys(str(row.values["Nation"]) for row in rows))
    result = Result(
        desk.turn, f"Queued orders from {senders}." if rows else "Nothing new was queued.", problems=desk.problems
    )
    if skipped := len(arrivals) - len(fresh):
        result.details.append(f"{counted(skipped, 'was', 'were')} already queued, or came second.")
    result.details += ["Run `sheetsgm check` to see how they read."] * bool(rows)
    return result


def _named(desk: Desk, name: str) -> str:
    if nation := find_nation(desk.world, name):
        return nation
    raise CampaignError(_nobody(desk, name), turn=desk.turn)


def _nobody(desk: Desk, author: str) -> str:
    nations = list(desk.world[Nation])
    if not author:
        return "It does not say who sent it. Name the nation with --nation."
    if theirs := [nation.name for nation in nations if fold(author) in map(fold, nation.players)]:
        return f"{author} plays {listed(theirs)}. Name one on the post's first line, or with --nation."
    cure = suggest(author, [name for n in nations for name in (n.name, *n.players)], "See the Nations tab.")
    return f"{quoted(author)} is neither a nation nor a player. {cure}"


def _arrivals(desk: Desk, text: str, name: str, nation: str | None) -> Iterator[tuple[str, Incoming]]:
    table = find_table(text) if name.lower().endswith((".csv", ".tsv")) or _starts_with_a_header(text) else None
    if name.lower().endswith((".csv", ".tsv")) and not table:
        raise CampaignError(f"{name} has no header row. It needs the columns Nation (or Player) and Order.")
    found = list(read_table(table, name, desk.problems) if table else _posts(desk, text, name, nation))
    intake, matched = Intake(Changes(desk)), 0
    for where, incoming in found:
        if nation and not intake.nation(incoming) and (len(found) == 1 or not any(incoming.authors)):
            incoming = replace(incoming, authors=[nation])
        if len(incoming.text) > LONGEST_TEXT:
            desk.problems.append(
                Problem(where, f"it is longer than {LONGEST_TEXT:,} characters. Cut it down to the orders.")
            )
        elif not (sender := intake.nation(incoming)):
            # A thread has bystanders. A table's rows were all meant as orders.
            why = _nobody(desk, next(filter(None, reversed(incoming.authors)), ""))
            desk.problems.append(Problem(where, why) if table else warning(where, f"Skipped. {why}"))
        elif incoming.turn and incoming.turn < desk.turn:
            matched += 1
            desk.problems.append(warning(where, f"Skipped. It is for turn {incoming.turn}, which is over."))
        else:
            matched += 1
            if table or _holds_orders(desk, sender, incoming, where):
                yield where, incoming
    if not matched:
        raise CampaignError(f"{name} has nothing from any nation, so nothing was imported.", desk.problems, desk.turn)


def _starts_with_a_header(text: str) -> bool:
    line = text.lstrip()[:300].partition("\n")[0]
    table = find_table(line)
    return table is not None and all(len(cell.split()) < 4 for cell in table[0][0])


def _posts(desk: Desk, text: str, name: str, nation: str | None) -> Iterator[tuple[str, Incoming]]:
    nations = list(desk.world[Nation])
    players = {fold(player) for row in nations for player in row.players}
    today = in_zone(stamps.now(), desk.rules.value.zone)
    for number, post in enumerate(Thread(text, lambda line: fold(line) in players, today).posts(), 1):
        where = f"{name}, post {number}" + f" by {post.author}" * bool(post.author)
        if post.trouble:
            desk.problems.append(warning(where, f"{post.trouble} It is taken without a time."))
        theirs = [row.name for row in nations if fold(post.author) in map(fold, row.players)]
        first_line = fold(post.text.partition("\n")[0][:200])
        named = [own for own in theirs if own == nation] or [own for own in theirs if _heads(first_line, fold(own))]
        # A player's name comes before a nation's: somebody may have called themselves after a rival.
        chosen = theirs if len(theirs) == 1 else named if len(named) == 1 else []
        yield where, Incoming("post", [*chosen, post.author], post.text, post.sent)


def _heads(line: str, nation: str) -> bool:
    """Whether a line is a title such as "Orders for Tiris:", and not an order that happens to name the place."""
    rest = line.replace(nation, " ", 1)
    for word in ("[b]", "[/b]", "orders", "for", "from", "of", "turn"):
        rest = rest.replace(word, " ")
    return nation in line and not any(character.isalpha() for character in rest)


def _holds_orders(desk: Desk, nation: str, post: Incoming, where: str) -> bool:
    world = set_up(desk.game, desk.turn, desk.world, desk.rules.value, Dice("")).world
    book = phrasebook(desk.game, world, desk.rules.value, nation)
    (message,) = read([post.text], book)
    if message.readings and book.bold_only and not message.has_bold:
        desk.problems.append(warning(where, "It has no bold text (copying a message loses it), so all of it is read."))
    if message.readings:
        return True
    unbolded = read([post.text], replace(book, bold_only=False))[0].readings
    why = "Only bold text counts, and its orders are not in bold." if unbolded else "It holds no order."
    desk.problems.append(warning(where, f"Skipped. {why} It says {quoted(post.text)}"))
    return False


def _without_second_posts(desk: Desk, arrivals: list[tuple[str, Incoming]]) -> list[tuple[str, Incoming]]:
    """Tries them in the queue, so that the same rule decides here as at the turn."""
    intake = Intake(Changes(desk))
    rows = {intake.queue(incoming)[0]: (where, incoming) for where, incoming in arrivals}
    trial = replace(
        desk, problems=[], rows=desk.rows | {OrderRow.tab: [*desk.rows[OrderRow.tab], *rows], "Rulings": []}
    )
    rehearsal = rehearse(trial, needs_secret=False)
    for entry in rehearsal.played.queue.entries:
        if not entry.submission or (row := rehearsal.order_rows[entry.submission.rows[0]]) not in rows:
            continue
        if entry.outcome and entry.outcome.reason is Refused.EARLIER_STANDS:
            message = (
                f"Not queued: {entry.nation} has already sent orders, and the first stand. To use these, add --replace."
            )
            desk.problems.append(warning(rows.pop(row)[0], message))
        else:
            late = (warning(rows[row][0], note) for note in entry.submission.notes)
            desk.problems += [problem for problem in late if problem not in desk.problems]
    return list(rows.values())


def _void_earlier(changes: Changes, nations: set[str | None]) -> None:
    desk = changes.desk
    for raw, row in queued.this_turn(desk, OrderRow).items():
        if find_nation(desk.world, row.nation) in nations and not is_void(row.read_as):
            changes.writer(OrderRow).set(raw, "Read as", "void")


def bots(folder: Folder, nations: Sequence[str] = ()) -> Result:
    """With no `nations`, plays for every played nation that has sent nothing."""
    desk = pull(folder)
    finish_interrupted(desk)
    rehearsal = rehearse(desk, needs_secret=False)
    start, queue = rehearsal.played.set_up, rehearsal.played.queue
    wanted = [_named(desk, name) for name in nations] or [
        nation.name for nation in start.world[Nation] if nation.players
    ]
    idle = [
        n
        for n in dict.fromkeys(wanted)
        if n not in queue.senders | queue.bot_played and desk.game.in_play(start.world, n)
    ]
    idle = [name for name in idle if nations or name in rehearsal.played.missing]
    # Bots must not know the real dice, and a game has to come out the same on any computer.
    dice = Dice(f"bots {desk.settings.value.commitment}")
    result = Result(desk.turn, problems=desk.problems)
    for name in idle:
        orders = desk.game.bot(start.world, start.rules, name, dice) or [Pass()]
        result.details.append(f"{name}: {'; '.join(map(str, orders))}")
        for order in orders:
            rehearsal.changes.writer(OrderRow).append({"Nation": name, "Order": str(order), "Source": BOT})
    rehearsal.changes.commit("bots")
    result.headline = (
        f"Bots have queued orders for {counted(len(idle), 'nation')}." if idle else "No nation needs a bot."
    )
    return result
