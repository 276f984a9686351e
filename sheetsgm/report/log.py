"""A turn's results as plain data. It is recorded whole, and `audiences` gives each reader their part of it."""

import hashlib
from collections import defaultdict
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, computed_field

from sheetsgm.engine.atlas import Arrow
from sheetsgm.engine.dice import Roll
from sheetsgm.engine.events import Audience, Booked, Event
from sheetsgm.engine.game import Block, Game, Secrecy
from sheetsgm.engine.play import Played
from sheetsgm.engine.queue import Entry
from sheetsgm.engine.recap import Recap, Standing
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.formulas.values import Kind
from sheetsgm.report.own_columns import own_columns
from sheetsgm.schema.diff import Change
from sheetsgm.schema.names import truncated
from sheetsgm.schema.world import World

_REPLACED = ("EARLIER_STANDS", "LATER_STANDS")
_OF_A_WHOLE_MESSAGE = ("VOID", "LATE", "NO_ORDER", "NOT_MEANT", "NOT_BOLD", "NO_SUCH_NATION", "NO_SUCH_NUMBER")


class OrderLine(BaseModel):
    nation: str
    text: str
    reading: str | None
    status: str
    reason: str  # the name of the typed reason
    result: str
    notes: list[str]
    reworded: bool
    standing: bool
    audience: Audience

    @classmethod
    def of(cls, played: Played, entry: Entry) -> "OrderLine":
        outcome = played.outcome(entry)
        return cls(
            nation=entry.nation,
            text=entry.text,
            reading=str(entry.order) if entry.order else None,
            status=outcome.status.value,
            reason=outcome.reason.name,
            result=str(outcome),
            notes=entry.notes,
            reworded=entry.reworded,
            standing=entry.submission is None,
            audience=played.audiences[entry],
        )

    @property
    def wording(self) -> str:
        """Only ever one order, or one try at it. A whole message may hold chat, or a plan that was never tried."""
        is_whole = not self.reading and (self.reworded or self.reason in _OF_A_WHOLE_MESSAGE)
        return "A message" if is_whole and self.reason not in _REPLACED else self.own_wording

    @property
    def own_wording(self) -> str:
        """For its writer and the GM."""
        if self.reason in _REPLACED:
            return "Another set of orders"
        words = " ".join((self.reading or self.text).split())
        return words if self.reading else truncated(words, 200)


class EventLine(BaseModel):
    kind: str
    section: str
    text: str
    facts: dict[str, Any]
    concerns: tuple[str, ...]
    audience: Audience
    arrows: tuple[Arrow, ...] = ()
    set_up: bool = False  # it came of setting the game up, and is no news of the first turn

    @classmethod
    def of(cls, audience: Audience, event: Event, *, set_up: bool = False) -> "EventLine":
        return cls(
            kind=type(event).__name__,
            section=event.section,
            text=str(event),
            facts=asdict(event),
            concerns=event.concerns,
            audience=audience,
            arrows=event.arrows,
            set_up=set_up,
        )

    @property
    def is_booked(self) -> bool:
        return self.section == Booked.section


class Ledger(BaseModel):
    figure: str
    before: int | float
    after: int | float
    arithmetic: str  # 15 + 5 (took Soara) - 1 (Ghoul raised in Tiris) = 19
    in_words: tuple[str, str] | None = None  # after, and its change, where they are more than whole numbers

    @computed_field  # type: ignore[prop-decorator]
    @property
    def brief(self) -> str:
        after, change = self.in_words or (str(self.after), f"{self.after - self.before:+}")
        return f"{after} ({change})" if change and self.after != self.before else after


class NationLine(BaseModel):
    name: str
    players: tuple[str, ...]
    color: str
    in_play: bool
    ledgers: list[Ledger]
    view: list[Block]
    stat_block: dict[str, str] = {}  # in a game with rule tabs: all that is public


class Edit(BaseModel):
    """Something that a person changed in the workbook."""

    cell: str
    change: Change
    advice: str = ""


class TurnLog(BaseModel):
    turn: int  # 0 for the opening
    title: str
    name: str = ""  # what the game calls this turn
    next_name: str = ""
    secrecy: Secrecy | None = None
    prose: str = ""
    house_rules: list[str] = []  # for the opening
    headlines: list[str] = []
    nations: list[NationLine] = []
    orders: list[OrderLine] = []
    events: list[EventLine] = []
    missing: list[str] = []
    winner: str | None = None
    rolls: list[Roll] = []
    edits: list[Edit] = []
    formulas: list[tuple[str, str]] = []  # the cell, and the formula that the turn replaced
    notices: list[str] = []  # what the GM did that players are told of
    set_up: list[str] = []  # the house rules that the GM changed before the first turn
    worn: list[str] = []  # the wordings that recent updates used, oldest first, as `Wordings` names them
    errata: list[str] | None = None  # how it differs from a resolution that was undone
    seed: str | None = None
    public_value: str = ""
    next_commitment: str = ""
    deadline: str | None = None

    @classmethod
    def of(cls, played: Played, title: str, *, is_first: bool = False) -> "TurnLog":
        """All that comes of the turn itself. The campaign adds what happened around it."""
        game, turn = played.game, played.turn
        nations = nation_lines(game, turn.rules, played.set_up.world, turn.world, turn.events)
        setting_up = [EventLine.of(*told, set_up=is_first) for told in played.set_up.events]
        return cls(
            turn=turn.number,
            title=title,
            name=game.turn_name(turn.number, turn.rules),
            next_name=game.turn_name(turn.number + 1, turn.rules),
            secrecy=game.secrecy,
            headlines=list(game.headlines(_recap(played, nations))),
            nations=nations,
            orders=[OrderLine.of(played, entry) for entry in played.queue.entries],
            events=[*setting_up, *(EventLine.of(*told) for told in turn.events)],
            missing=played.missing,
            winner=turn.winner,
            rolls=list(turn.dice.rolls.values()),
        )

    @property
    def private_digest(self) -> str:
        """Of the results that not everyone is told."""
        told = [(e.audience.nations, e.text) for e in self.events if not e.audience.everyone]
        told += [((o.nation,), f"{o.wording} {o.result}") for o in self.orders if not o.audience.everyone]
        return hashlib.sha256(repr(sorted(told)).encode()).hexdigest()[:16]

    @property
    def news(self) -> list[str]:
        return [event.text for event in self.events if event.audience.everyone and not event.is_booked]


def _recap(played: Played, nations: list[NationLine]) -> Recap[Any]:
    game, before, turn = played.game, played.set_up.world, played.turn
    began = [line for line in nations if line.name in before[Nation] and game.in_play(before, line.name)]
    standings: dict[str, dict[str, Standing]] = {}
    for line in began:
        for ledger in line.ledgers:
            if game.secrecy is None or ledger.figure in game.secrecy.public_figures:
                standings.setdefault(ledger.figure, {})[line.name] = Standing(ledger.before, ledger.after, ledger.brief)
    events = [event for audience, event in turn.events if audience.everyone and not isinstance(event, Booked)]
    fallen = [line.name for line in began if not line.in_play]
    return Recap(before, turn.world, turn.rules, events, standings, fallen, turn.winner)


def nation_lines(
    game: Game[Any], rules: HouseRules, before: World, after: World, events: list[tuple[Audience, Event]]
) -> list[NationLine]:
    booked, kinds = defaultdict(list), game.rule_tabs.figures if game.rule_tabs else {}
    for entry in (event for _, event in events if isinstance(event, Booked)):
        booked[entry.nation, entry.figure].append(entry)
    lines = []
    for nation in after[Nation]:
        name = nation.name
        opening = game.figures(before, rules, name) if name in before[Nation] else {}
        ledgers = [
            _ledger(figure, kinds.get(figure), opening.get(figure, 0), closing, booked[name, figure])
            for figure, closing in game.figures(after, rules, name).items()
        ]
        lines.append(
            NationLine(
                name=name,
                players=nation.players,
                color=nation.color,
                in_play=game.in_play(after, name),
                ledgers=ledgers,
                view=[*game.view(after, rules, name), *own_columns(after, name)] if nation.players else [],
                stat_block=dict(game.rule_tabs.stat_block(after, rules, name)) if game.rule_tabs else {},
            )
        )
    return lines


def _ledger(
    figure: str, kind: Kind | None, before: int | Decimal, after: int | Decimal, entries: list[Booked]
) -> Ledger:
    def spelt(value: int | Decimal) -> str:
        return kind.show(Decimal(value)) if kind else str(value)

    def signed(amount: int | Decimal, gap: str) -> str:
        size = str(abs(int(amount))) if kind and kind.is_ladder else spelt(max(amount, -amount))
        return f"{'+' if amount > 0 else '-'}{gap}{size}"

    terms = "".join(f" {signed(entry.amount, ' ')} ({entry.explained})" for entry in entries)
    return Ledger(
        figure=figure,
        before=int(before) if before == int(before) else float(before),
        after=int(after) if after == int(after) else float(after),
        arithmetic=f"{spelt(before)}{terms} = {spelt(after)}" if terms else spelt(after),
        in_words=(spelt(after), "" if kind.is_ladder else signed(after - before, "")) if kind else None,
    )
