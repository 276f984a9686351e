"""A nation's order form."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sheetsgm.kit import Example, FormPart, Given, Order, World, counted, distances, listed
from .board import Board, armies, fleets, in_credits, in_order, spoken
from .money import supported
from .odds import Odds
from .orders import Attack, BuyArmies, BuyFleets, Cancel, Deny, Engage, Grant, Load, March, Sail, Sign, Unload
from .review import foresee
from .rules import Rules
from .tables import Power

_MOST_FORCES = 20  # of each kind
_ATTACKS_SHOWN = 3


def order_form(world: World, rules: Rules, nation: str) -> list[FormPart]:
    return _Form(Board(world, rules), nation).parts()


def sound_examples(board: Board, nation: str) -> list[FormPart]:
    """For the report, where each stands alone and has no note."""
    form = _Form(board, nation)
    parts = form.parts()
    return [replace(part, examples=[e for e in part.examples if e.order not in form.doubtful]) for part in parts]


class _Form:
    def __init__(self, board: Board, nation: str) -> None:
        self.board, self.rules, self.nation, self.odds = board, board.rules, nation, Odds(board.rules)
        self.own, self.partners, self.threats = board.holdings(nation), board.partners(nation), board.threats(nation)
        self.credits = board.world[Power][nation].credits or 0
        self.camps = {at: n for at, n in board.stacks(board.armies, nation).items() if at not in board.seas}
        self.navy = board.stacks(board.fleets, nation)
        self.friendly = {place.name for place in board.places if place.owner == nation or place.owner in self.partners}
        self.front = [place for place in self.own if board.neighbors[place] - self.friendly - board.seas]
        self.doubtful: set[Order] = set()  # examples that need their note, or the example above them

    def parts(self) -> list[FormPart]:
        return [self.purchases(), self.by_land(), self.by_sea(), self.treaties()] if self.own else []

    def _legal(self, examples: Iterable[Example]) -> list[Example]:
        """Those that a receipt accepts alone, or after the ones above them."""
        kept: list[Example] = []
        for example in examples:
            given = Given(self.nation, example.order)
            if given in foresee(self.board, self.nation, [given]).refusals:
                self.doubtful.add(example.order)
                orders = [*(Given(self.nation, above.order) for above in kept), given]
                if given in foresee(self.board, self.nation, orders).refusals:
                    continue
            kept.append(example)
        return kept

    def _spare(self, place: str) -> int:
        """The armies that can leave, and still leave a match for the largest force next to it."""
        return max(0, self.camps.get(place, 0) - self.threats.get(place, (0, ""))[0])

    def _leaving(self, order: March | Load | Attack, note: str) -> Example:
        """The army that it attacks is no threat to what it leaves behind."""
        threats = self.board.threats(self.nation, apart_from=order.to) if isinstance(order, Attack) else self.threats
        (count, rival), left = threats.get(order.origin, (0, "")), self.camps.get(order.origin, 0) - order.count
        if not count or left >= count:
            return Example(order, note)
        self.doubtful.add(order)
        risk = f"It leaves {left or 'none'} in {self.board.site(order.origin)}, next to {count} of {spoken(rival)}."
        return Example(order, f"{note} {risk}".lstrip())

    def _shortfall(self, place: str) -> int:
        return self.threats[place][0] - self.camps.get(place, 0) if place in self.threats else 0

    def purchases(self) -> FormPart:
        rules = self.rules
        room = supported(rules, len(self.own)) - self.board.units(self.nation)
        upkeep = f"{'further' if room > 0 else 'new'} unit costs {in_credits(rules.upkeep)} a turn."
        notes = [
            f"{in_credits(self.credits)}, of which you can bank {min(self.credits, rules.bank_limit)}. "
            f"An army costs {rules.army_price}, and a fleet {rules.fleet_price}.",
            f"You can support {counted(room, 'more unit')} for nothing. " * (room > 0) + f"Each {upkeep}",
        ]
        place = max(self.front or self.own, key=self._shortfall)
        most = self.credits // rules.army_price
        count = min(most, max(self._shortfall(place), most // 3, 1))
        note = f"For {in_credits(count * rules.army_price)}, in any province of yours. New armies defend at once"
        note += "." if rules.new_units_attack else ", and can attack from next turn."
        return FormPart("To spend", notes, self._legal([Example(BuyArmies(count, place), note, repeats=True)]))

    def by_land(self) -> FormPart:
        notes = [self._camp(place) for place in _largest(self.camps)] + _the_rest(self.camps)
        key = ["In brackets: who holds a province, and with how many armies. An owner can add to them before a battle."]
        examples = self._legal([*self._march(), *self._attacks()])
        return FormPart("Armies", key + notes if notes else ["You have no army on land."], examples)

    def _camp(self, place: str) -> str:
        land = [other for other in self.board.around(place) if other not in self.board.seas]
        ways = {
            "Move to": [other for other in land if other in self.friendly],
            "Attack": [self._held(other) for other in land if other not in self.friendly],
            "Load onto": [sea for sea in self.board.around(place) if sea in self.navy],
        }
        return f"{self.board.title(place)}: {armies(self.camps[place])}.{_ways(ways)}"

    def _held(self, place: str) -> str:
        return f"{place} ({self.board.owner(place) or 'neutral'} {self.board.defenders(place)})"

    def _march(self) -> Iterator[Example]:
        """Towards the front, from as far behind it as any army stands."""
        far = distances(self.board.neighbors, self.front, self.friendly)
        ways = [(base, to) for base in self.camps for to in self.board.around(base) if to in self.friendly]

        def merit(way: tuple[str, str]) -> tuple[int, int]:
            return far.get(way[0], 0) - far.get(way[1], 0), self._shortfall(way[1]) - self._shortfall(way[0])

        for base, to in sorted(ways, key=merit, reverse=True)[:1]:
            march = March(max(1, self._spare(base)), base, to)
            yield self._leaving(march, "Armies that move by land cannot also attack.")

    def _attacks(self) -> Iterator[Example]:
        """The best, and the next best if they are likely to win. A partner is attacked only for want of any other."""
        board = self.board
        ways = [(base, to) for base in self.camps for to in board.around(base) if to not in board.seas]
        ways = [(base, to) for base, to in ways if board.owner(to) != self.nation]
        ways.sort(key=lambda way: (way[1] in self.friendly, (board.defenders(way[1]) + 1) / self.camps[way[0]]))
        used: set[str] = set()
        for base, to in ways:
            count = min(self.camps[base], max(1, board.defenders(to)) * self.rules.rout_ratio)
            is_sound = count > board.defenders(to) and to not in self.friendly
            if not used or (is_sound and used.isdisjoint((base, to)) and len(used) < 2 * _ATTACKS_SHOWN):
                used |= {base, to}
                attack = Attack(count, base, to)
                yield self._leaving(attack, self._prospect(attack))

    def _prospect(self, order: Attack | Unload) -> str:
        board, count, place, defenders = self.board, order.count, order.to, self.board.defenders(order.to)
        if count <= defenders or place in self.friendly:
            self.doubtful.add(order)
        if not defenders:
            owner = board.owner(place)
            note = f"{board.site(place)} is empty now"
            note += f", but {spoken(owner)} can buy or move in defenders first." if owner else "."
        else:
            note = f"Your chance against the {armies(defenders)} now in {board.site(place)} is "
            note += f"{self.odds.percent(count, defenders)}."
        return note + " This ends your ROP." * (board.owner(place) in self.partners and self.rules.attack_ends_rop)

    def by_sea(self) -> FormPart:
        board, rules = self.board, self.rules
        coasts = sorted({sea for place in self.own for sea in board.neighbors[place] & board.seas}, key=in_order)
        if not (seas := list(self.navy) or coasts):
            return FormPart("Fleets", ["You have no coast to build fleets on."])
        notes = [self._squadron(sea) for sea in _largest(self.navy)] + _the_rest(self.navy)
        notes.append(
            f"A fleet carries {armies(rules.fleet_capacity)}, and can do {min(rules.fleet_actions, 3)} of these in a "
            "turn: load, move, unload."
        )
        # With no fleet yet, the examples go on from buying one.
        yards = sorted(coasts, key=lambda sea: -max(self.camps.get(port, 0) for port in board.neighbors[sea]))[:1]
        note = f"For {in_credits(rules.fleet_price)}, in {listed(coasts, 'or')}."
        examples = [Example(BuyFleets(1, sea), note) for sea in yards]
        navy = self.navy or dict.fromkeys(yards or seas[:1], 1)
        return FormPart(
            "Fleets", notes, self._legal([*examples, *self._ferry(navy), *self._sail(navy), *self._engage()])
        )

    def _squadron(self, sea: str) -> str:
        board, aboard = self.board, self.board.armies[self.nation, sea]
        shores = [place for place in board.around(sea) if place not in board.seas]
        ways = {
            "Move to": self._lanes(sea),
            "Unload to": [place for place in shores if place in self.friendly],
            "Invade": [self._held(place) for place in shores if place not in self.friendly],
        }
        cargo = f", with {armies(aboard)} aboard" * bool(aboard)
        return f"{board.title(sea)}: {fleets(self.navy[sea])}{cargo}.{_ways(ways)}"

    def _lanes(self, sea: str) -> list[str]:
        board = self.board
        seas = (to for to in board.around(sea) if to in board.seas)
        return [to for to in seas if not board.crosses_straits(sea, to) or board.may_pass_straits(self.nation)]

    def _ferry(self, navy: dict[str, int]) -> Iterator[Example]:
        board = self.board
        aboard = {sea: board.armies[self.nation, sea] for sea in navy}
        room = {sea: ships * self.rules.fleet_capacity - aboard[sea] for sea, ships in navy.items()}
        ports = ((port, sea) for sea in navy for port in board.around(sea) if port in self.camps and room[sea] > 0)
        loads = [(min(room[sea], self._spare(port)), -self._shortfall(port), port, sea) for port, sea in ports]
        if loads:
            spare, _, port, sea = max(loads)
            note = "Armies that load can also land this turn, even as an attack."
            yield self._leaving(Load(count := max(1, spare), port, sea), note * (self.rules.fleet_actions > 1))
            aboard = aboard if any(aboard.values()) else {sea: count}
        beaches = [(sea, to) for sea in aboard if aboard[sea] for to in board.around(sea) if to not in board.seas]

        def risk(way: tuple[str, str]) -> tuple[bool, bool, int]:
            is_hostile, margin = way[1] not in self.friendly, aboard[way[0]] - board.defenders(way[1])
            return is_hostile and margin <= 0, not is_hostile, -margin

        for sea, to in sorted(beaches, key=risk)[:1]:
            unload = Unload(aboard[sea], sea, to)
            yield Example(unload, "" if to in self.friendly else f"A landing is an attack. {self._prospect(unload)}")

    def _sail(self, navy: dict[str, int]) -> Iterator[Example]:
        ways = [(sea, to) for sea in _largest(navy) for to in self._lanes(sea)]
        for sea, to in ways[:1]:
            yield Example(Sail(navy[sea], sea, to), "Armies aboard go along.")

    def _engage(self) -> Iterator[Example]:
        prey = [
            (rival in self.partners, ships / self.navy[sea], rival, sea, to)
            for sea in _largest(self.navy)
            for waters in [(sea, *self._lanes(sea))]
            for (rival, to), ships in self.board.fleets.items()
            if rival != self.nation and to in waters
        ]
        for is_partner, _, rival, sea, to in sorted(prey)[:1]:
            ours, theirs = self.navy[sea], self.board.fleets[rival, to]
            note = f"Your chance against its {fleets(theirs)} is {self.odds.percent(ours, theirs)}."
            note += " This ends your ROP." * (is_partner and self.rules.attack_ends_rop)
            engage = Engage(ours, sea, to, nation=rival)
            if is_partner or ours <= theirs:
                self.doubtful.add(engage)
            yield Example(engage, note)

    def treaties(self) -> FormPart:
        board, nation = self.board, self.nation
        near = {board.owner(other) for place in self.own for other in board.neighbors[place]}
        others = sorted(
            {place.owner for place in board.places if place.owner} - {nation}, key=lambda n: (n not in near, n)
        )
        bound = [other for other in others if other in self.partners or board.treaties.made(nation, other)]
        suitors = [other for other in others if other not in bound and board.treaties.made(other, nation)]
        passage = "A right of passage lets each move through the other's land."
        passage += " Both must sign, and an offer stands until it is signed or cancelled." * self.rules.rop_needs_both
        examples = [Example(Sign(other), f"{other} has offered you a right of passage.") for other in suitors[:3]]
        examples = examples or [Example(Sign(other), passage) for other in others if other not in bound][:1]
        examples += [Example(Cancel(other)) for other in (bound or suitors)[:1]]
        self.doubtful.update(map(Cancel, others))
        if board.gatekeeper == nation:
            examples += [Example(Grant(other)) for other in others if not board.may_pass_straits(other)][:1]
            examples += [Example(Deny(other)) for other in sorted(others, key=board.may_pass_straits)[-1:]]
        return FormPart("Treaties", examples=self._legal(examples))


def _largest(stacks: dict[str, int]) -> list[str]:
    return sorted(sorted(stacks, key=lambda place: -stacks[place])[:_MOST_FORCES], key=in_order)


def _the_rest(stacks: dict[str, int]) -> list[str]:
    more = len(stacks) - _MOST_FORCES
    return [f"Your report also lists {counted(more, 'smaller force')}."] if more > 0 else []


def _ways(ways: dict[str, list[str]]) -> str:
    return "".join(f" {verb} {listed(places, 'or')}." for verb, places in ways.items() if places)
