"""What a nation could put paid actions into, whether or not it can pay yet. Its report and its form both list them."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetsgm.kit import Order, counted
from . import works
from .acting import find
from .board import Board
from .charts import Agreed, ListedPolicy, SettlementChart
from .economy import Figure
from .effects_in_words import drawback_of, shown
from .kinds import HIGHEST_TIER, SettlementType, Work
from .orders import Continue, Develop, Enlarge, Improve, Reform
from .policies import policies
from .tables import Power, Project

_UNAGREED = "what the GM rules"


@dataclass(frozen=True)
class Prospect:
    order: Order
    gives: str
    actions: int
    price: Figure | None = None
    lacks: str = ""  # what it needs first, besides its price

    def __str__(self) -> str:
        return (
            f"{self.gives}. It takes {takes(self.actions, self.price)}" + f", and {self.lacks}" * bool(self.lacks) + "."
        )


def takes(actions: int, price: Figure | None) -> str:
    return counted(actions, "action") + (f", at a price of {price}" if price else "")


def prospects(board: Board, nation: str) -> list[Prospect]:
    begun = works.projects(board, nation)
    going_on = [
        Prospect(
            Continue(project.name),
            f"finishes {works.undertaking(project)}",
            project.left,
            lacks=f"a unit at {project.hex}" * (not works.is_manned(board, project)),
        )
        for project in begun
    ]
    ideas = (idea for name, idea in _ideas(board, nation) if not find(name, (project.name for project in begun)))
    return [*going_on, *_growth(board, nation, begun), *ideas, *_reforms(board, nation)]


def may_settle(board: Board, nation: str) -> bool:
    return works.settlements_built(board, nation) < board.capital_level(nation)


def settlement_types(board: Board) -> str:
    return "; ".join(
        f"{row.kind}: {_yields(row)}"
        for row in board.world[SettlementChart]
        if row.level == 1 and row.kind is not SettlementType.CAPITAL
    )


def _yields(row: SettlementChart) -> str:
    return f"income {row.income}, population {row.population}, +{row.defence} Def"


def _growth(board: Board, nation: str, begun: list[Project]) -> Iterator[Prospect]:
    for town in sorted(board.settlements(nation), key=lambda town: town.kind is not SettlementType.CAPITAL):
        row = board.world[SettlementChart].get((town.kind, str(level := town.level + 1)))
        if row and not any(project.hex == town.hex or find(town.name, [project.name]) for project in begun):
            gives = f"level {level} for {town.name}, with {_yields(row)}"
            if town.kind is SettlementType.CAPITAL:
                tiers = (tier for tier in range(2, HIGHEST_TIER + 1) if board.capital_needed(tier) == level)
                gives += ", room for another settlement" + "".join(f", units of tier {tier}" for tier in tiers)
            yield Prospect(Enlarge(town.hex), gives, *works.terms(board, nation, Work.SETTLEMENT, level))


def _ideas(board: Board, nation: str) -> Iterator[tuple[str, Prospect]]:
    """Each with the name that its project would have."""

    def idea(kind: Work, name: str, level: int, agreed: Agreed | None) -> Iterator[tuple[str, Prospect]]:
        if not (agreed and works.rival_of(board, nation, agreed)):
            gives = works.gives(board, kind, agreed.effects) if agreed and agreed.effects else _UNAGREED
            order = Develop(kind, name) if level == 1 else Improve(name)
            yield name, Prospect(order, gives, *works.terms(board, nation, kind, level, agreed))

    own = works.advancements(board, nation)
    for row in sorted(board.agreed(nation), key=lambda row: list(Work).index(row.kind)):
        if row.level == 1 and not find(row.name, (work.name for work in own)):
            yield from idea(row.kind, row.name, 1, row)
    for work in (work for work in own if work.kind is Work.ADVANCEMENT and work.level < HIGHEST_TIER):
        if board.capital_needed(level := work.level + 1) <= board.capital_level(nation):
            yield from idea(work.kind, work.name, level, works.agreement(board, nation, work.name, level))
    yield from idea(Work.ADVANCEMENT, works.unused("Your Own Idea", (work.name for work in own)), 1, None)


def _reforms(board: Board, nation: str) -> Iterator[Prospect]:
    if (board.world[Power][nation].next_policy or 0) > board.world.turn:
        return
    active = [policy.name for policy in policies(board, nation) if policy.until is None]
    has_room = len(active) < board.rules.most_policies
    for row in board.world[ListedPolicy] if has_room or active else ():
        if not find(row.name, active):
            gives = f"{shown(row.benefit)}. {drawback_of(row.drawback)}"
            yield Prospect(Reform(None if has_room else active[0], row.name), gives, 1)
    for name in active[:1]:
        lingers = counted(board.rules.drawback_turns, "turn")
        yield Prospect(Reform(old=name), f"ends its benefit at once, and its drawback {lingers} later", 1)
