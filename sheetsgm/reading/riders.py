"""Forces that join an order given in another sentence: "Dragomir leads the attack"."""

from sheetsgm.reading import drafts
from sheetsgm.reading.drafts import Draft
from sheetsgm.reading.passages import Passage
from sheetsgm.reading.phrases import Phrasebook, Unclear
from sheetsgm.reading.pieces import Piece, merged
from sheetsgm.reading.words import Kind


def is_rider(clause: Piece) -> bool:
    phrase = clause.phrases[0] if clause.phrases else None
    if not clause.amounts or (phrase and (phrase.about or clause.counts(phrase.main))):
        return False
    return all(amount.is_extra for amount in clause.amounts)


def attach_riders(passages: list[Passage], book: Phrasebook) -> None:
    hosts = [draft for passage in passages for draft in passage.drafts if _can_be_joined(draft)]
    latest: Draft | None = None
    for passage in passages:
        if passage.drafts or passage.unclear or passage.conditional:
            latest = passage.drafts[-1] if passage.drafts else None
        for rider in passage.riders:
            try:
                if host := _host(rider, passage, hosts, latest):
                    host.take_on(rider)
                    passage.spent = True
                else:
                    passage.drafts += drafts.draft(rider)
            except Unclear as reason:
                passage.give_up(reason, drafts.suggestion(rider, book))
                break


def _can_be_joined(draft: Draft) -> bool:
    return draft.phrase.can_be_led and not draft.phrase.about


def _host(rider: Piece, passage: Passage, hosts: list[Draft], latest: Draft | None) -> Draft | None:
    """None if the rider names an order of its own."""
    fitting = [host for host in hosts if _fits(rider, host)]
    points_back = rider.has(Kind.THERE) or (rider.has(Kind.LEAD) and "them" in rider.marks[Kind.LEAD].text.lower())
    if points_back:
        fitting = [host for host in fitting if host is latest]
    names_it = points_back or rider.phrases or rider.names
    is_brought = rider.opener is not None and rider.opener.value == "with"
    says_it_joins = names_it or is_brought or merged(passage.pieces).has(Kind.LEAD)
    if len(fitting) == 1 and says_it_joins:
        return fitting[0]
    if fitting or not (rider.phrases and rider.names):
        raise Unclear("it does not say which order these forces join")
    return None


def _fits(rider: Piece, host: Draft) -> bool:
    return (
        host.phrase in (rider.phrases or [host.phrase])
        and all(name.value in host.names.values() for name in rider.names)
        and all(amount.unit in host.phrase.amounts.values() for amount in rider.amounts)
    )
