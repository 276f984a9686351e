"""One nation's turn so far: what it has left to spend, and the steps that many of its orders share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from sheetsgm.kit import BadValue, Illegal, Outcome, Purse, Question, World, counted, fold, listed, quoted, suggest
from .board import Unit
from .deeds import Deed
from .economy import Figure
from .effects import designs_named, parse
from .live_board import LiveBoard
from .orders import Squad
from .outcomes import Refused
from .tables import Design, Power


@dataclass
class ActingNation:
    board: LiveBoard
    nation: str
    actions: Purse
    foreseeing: bool  # only judging orders: no dice, no battles, and nobody else has moved
    hired: int = 0
    explored: int = 0
    foes: set[str] = field(default_factory=set)  # those that it has attacked
    last_hex: str | None = None  # where its latest move ended
    warnings: list[str] = field(default_factory=list)

    @property
    def power(self) -> Power:
        return self.board.world[Power][self.nation]

    @property
    def resources(self) -> Purse:
        return self.board.resources(self.nation)

    def need(self, actions: int, price: Figure | None = None) -> None:
        self.actions.require(actions, Refused.NO_ACTIONS, needed=counted(actions, "paid action"))
        if price:
            self.resources.require(price.amount, Refused.CANNOT_PAY, price=price)

    def pay(self, actions: int, price: Figure | None = None, why: str = "") -> None:
        """An order's last check, and its first change."""
        self.need(actions, price)
        self.actions.pay(actions)
        if price:
            self.resources.pay(price.amount, why)

    def report(
        self, verb: str, rest: str, units: Iterable[Unit] = (), *, work: str = "", is_news: bool = False
    ) -> None:
        """For the public story, to follow the nation's name. An order that reports nothing stays private."""
        as_they_were = tuple(replace(unit) for unit in units)  # they may be trained before the story is told
        self.board.deeds.append(Deed(self.nation, verb, rest, as_they_were, work, is_news))

    def fail_unless_changed(self, failure: Outcome) -> None:
        """For an obstacle that an earlier post may clear: the receipt only warns, and the turn decides."""
        if not self.foreseeing:
            raise Illegal(failure)
        self.warnings.append(f"{failure} Unless that changes before your order is carried out, it will fail.")

    def need_capital_for(self, tier: int) -> None:
        if (level := self.board.capital_level(self.nation)) < (needed := self.board.capital_needed(tier)):
            raise Illegal(Refused.CAPITAL_TOO_SMALL(needed=needed, level=level))

    def here(self, named: str | None, party: Sequence[Squad] = ()) -> str:
        """An order that names no hex means the one just moved to, or the only one with the units for it."""
        is_elsewhere = party and self.last_hex not in _holding(self.board.army(self.nation), party)
        return named or (None if is_elsewhere else self.last_hex) or self.whereabouts(party)

    def whereabouts(self, party: Sequence[Squad], can: Callable[[Unit], bool] = lambda unit: True) -> str:
        """The one hex that has units of every design named, for choice units that `can`."""
        units = self.board.army(self.nation)
        places = _holding([unit for unit in units if can(unit)], party) or _holding(units, party)
        if not places:
            what = listed(squad.design for squad in party) + " on one hex" * (len(party) > 1)
            raise Illegal(Refused.NO_UNITS(what=what or "units", where=""))
        if len(places) > 1:
            raise Illegal(Refused.WHERE(places=listed(places, "or")))
        return places[0]

    def army_at(self, where: str) -> list[Unit]:
        if not (units := self.board.army(self.nation, where)):
            raise Illegal(Refused.NO_UNITS(what="units", where=f" at {self.board.title(where)}"))
        return units

    def pick(self, party: Sequence[Squad], units: Sequence[Unit]) -> list[Unit]:
        """The first that fit, of units on one hex. After a battle, an order goes ahead with those that are left."""
        picked: list[Unit] = []
        place = self.board.title(units[0].hex)
        for squad in party:
            if squad.count == 0:
                raise Illegal(Refused.ZERO())
            fit = [u for u in units if u.design.name == squad.design and squad.tier in (None, u.tier)]
            fit = [unit for unit in fit if unit not in picked]
            what = Squad(squad.design, tier=squad.tier)
            if self.foreseeing and not fit:
                raise Illegal(Refused.NO_UNITS(what=what, where=f" at {place}"))
            if self.foreseeing and len(fit) < (squad.count or 0):
                raise Illegal(Refused.NOT_THAT_MANY(count=len(fit), what=what, place=place))
            picked += fit[: squad.count]
        if not picked:
            raise Illegal(Refused.NO_UNITS(what=listed(squad.design for squad in party), where=f" at {place}"))
        return picked

    def pick_able(
        self, party: Sequence[Squad], units: Sequence[Unit], can: Callable[[Unit], bool], unable: Outcome
    ) -> list[Unit]:
        """Like `pick`, of those that `can`. With nobody named, all of those."""
        if party:
            self.pick(party, units)  # those who are not there at all have a refusal of their own
        if not (able := [unit for unit in units if can(unit)]):
            raise Illegal(unable)
        try:
            return self.pick(party, able) if party else able
        except Illegal:
            raise Illegal(unable) from None

    def pick_free(self, party: Sequence[Squad], units: Sequence[Unit]) -> list[Unit]:
        held = Refused.HELD(place=self.board.title(units[0].hex))
        return self.pick_able(party, units, lambda unit: not unit.is_held, held)

    def ask_effects(self, text: str) -> str:
        """Blank until the GM has answered. The turn cannot resolve before then, but it can gather its questions."""
        turn, question = self.board.turn, Question(self.nation, text)
        answer = turn.ask_effects(question) or ""
        try:
            vet(turn.world, answer)
        except BadValue as error:
            turn.object_to(question, str(error))
            return ""
        return answer


def vet(world: World, text: str, *, on_unit: bool = False) -> None:
    """Raises BadValue unless these are effects, and every design that they name exists."""
    for name in designs_named(parse(text, on_unit=on_unit)):
        if not find(name, names := [design.name for design in world[Design]]):
            cure = suggest(name, names, "Add it to the Unit designs tab.")
            raise BadValue(f"there is no unit design {quoted(name)}. {cure}")


def find(name: str, names: Iterable[str]) -> str | None:
    return next((known for known in names if fold(known) == fold(name)), None)


def _holding(units: Sequence[Unit], party: Sequence[Squad]) -> list[str]:
    present = {(unit.hex, unit.design.name) for unit in units}
    return sorted({where for where, _ in present if all((where, squad.design) in present for squad in party)})
