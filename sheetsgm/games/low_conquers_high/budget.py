"""Judging what a team spends, in the order written."""

from collections import Counter

from sheetsgm.kit import Outcome, Purse, counted, fold
from .board import Board
from .orders import Abandon, Build, Pay, Raise, Restore, Show, with_article
from .outcomes import Refused
from .tables import Expenditure, Fort, Land, Work

Spending = Raise | Build | Restore | Abandon | Show | Pay
_FORTS = {fort.value: fort for fort in Fort}


def fort_named(work: str) -> Fort | None:
    return _FORTS.get(fold(work))


def price(board: Board, order: Spending) -> int:
    rules = board.rules
    match order:
        case Raise():
            return order.men // rules.men_per_point
        case Build() if fort := fort_named(order.work):
            return rules.castle_cost if fort is Fort.CASTLE else rules.fortress_cost
        case Build(work=name) | Show(expenditure=name):
            return board.world[Expenditure][name].cost
        case Restore():
            return rules.castle_restoring if board.lands[order.place].fort is Fort.CASTLE else rules.fortress_restoring
    return order.points if isinstance(order, Pay) else 0


class Budget:
    def __init__(self, board: Board, nation: str) -> None:
        self.board, self.nation = board, nation
        self.points = Purse(board.teams[nation].points)
        self.raised: Counter[str] = Counter()
        self._works = {(work.province, fold(work.name)) for work in board.world[Work]}
        self._refitted: set[str] = set()  # forts that this turn's orders restore or abandon

    def spend(self, order: Spending) -> Outcome | None:
        if refusal := self._objection(order):
            return refusal
        self.points.require(cost := price(self.board, order), Refused.TOO_DEAR, price=counted(cost, "point"))
        self.points.pay(cost)
        if isinstance(order, Raise):
            self.raised[order.place] += order.men
        elif isinstance(order, Build):
            self._works.add((order.place, fold(order.work)))
        elif isinstance(order, Restore | Abandon):
            self._refitted ^= {order.place}
        return None

    def _objection(self, order: Spending) -> Outcome | None:
        if isinstance(order, Show):
            return None
        if isinstance(order, Pay):
            return Refused.YOURSELF() if order.team == self.nation else None if order.points else Refused.NOTHING()
        land = self.board.lands[order.place]
        if land.owner != self.nation:
            return Refused.NOT_HELD(place=land.name)
        if isinstance(order, Raise):
            return self._raising(order, land)
        if isinstance(order, Build):
            return self._building(order, land)
        if isinstance(order, Restore):
            return None if land.fort and not self._in_use(land) else Refused.NO_RUIN(place=land.name)
        return None if self._in_use(land) else Refused.NO_FORT(place=land.name)

    def _in_use(self, land: Land) -> bool:
        return land.fort is not None and land.abandoned == (land.name in self._refitted)

    def _raising(self, order: Raise, land: Land) -> Outcome | None:
        lot = self.board.rules.men_per_point
        if not self.board.is_raising_season:
            return Refused.WINTER()
        if not order.men:
            return Refused.NOTHING()
        if order.men % lot:
            return Refused.ODD_NUMBER(counted=f"raised {lot:,} at a time", lot=lot, more=5 * lot)
        room = self.board.room(land) - self.raised[land.name]
        return Refused.DRAINED(place=land.name, room=room) if order.men > room else None

    def _building(self, order: Build, land: Land) -> Outcome | None:
        fort = fort_named(order.work)
        standing = land.fort if fort and land.fort in (fort, Fort.FORTRESS) else None
        if standing or order.work in land.monuments or (land.name, fold(order.work)) in self._works:
            return Refused.STANDS(place=land.name, work=with_article(standing or order.work))
        return Refused.NO_CASTLE(place=land.name) if fort is Fort.FORTRESS and not self._in_use(land) else None
