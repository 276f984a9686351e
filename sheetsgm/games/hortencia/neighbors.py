"""What a nation knows of those around it: what the map shows, players' unit designs, and its own deals."""

from collections.abc import Iterator

from sheetsgm.kit import Block, Topic, counted, listed
from . import figures, movement
from .board import Board, Unit, roster
from .effects_in_words import shown
from .kinds import Pact, Terrain
from .tables import Design, Hex, Power, Settlement
from .terrain import Gait

_NEAR = 4  # hexes; of what is further off, only each nation's nearest is told
_MOST_TOLD = 5  # settlements of one nation, and as many armies
_MOST_SITES = 3


def neighbors(board: Board, nation: str) -> list[Block]:
    """The nearest nation first."""
    survey = _Survey(board, nation)
    others = sorted(rivals(board, nation), key=survey.gap)
    return [
        *(Block(other, [[line] for line in survey.tell_of(other)], topic=Topic.AROUND) for other in others),
        Block("Next to your armies", [*_surroundings(board, nation)], topic=Topic.AROUND),
        Block("Nearest sites to explore", survey.sites(), topic=Topic.AROUND),
    ]


def rivals(board: Board, nation: str) -> list[str]:
    return [p.name for p in board.world[Power] if p.name != nation and figures.in_play(board.world, p.name)]


def strength(units: list[Unit]) -> str:
    """Ships apart, as on the map."""
    ships = sum(unit.is_ship for unit in units)
    return listed(counted(count, what) for count, what in ((len(units) - ships, "unit"), (ships, "ship")) if count)


def relations(board: Board, nation: str, other: str) -> str:
    if not board.have_met(nation, other):
        return "not met yet"
    terms = []
    for pact, one in ((Pact.TRADE, "a trade route"), (Pact.ALLIANCE, "an alliance")):
        states = {(True, True): "you have {}", (True, False): "you have offered {}", (False, True): "they offer {}"}
        if state := states.get((board.agrees(nation, other, pact), board.agrees(other, nation, pact))):
            terms.append(state.format(one))
    return listed(terms + ["you support them in battle"] * board.supports(nation, other)) or "met, with no deals"


class _Survey:
    def __init__(self, board: Board, nation: str) -> None:
        self.board, self.nation = board, nation
        self.armies = {(unit.nation, unit.hex) for unit in board.units}
        self.own = self.places(nation)
        self._nearest: dict[str, tuple[int, str]] = {}

    def places(self, nation: str) -> list[str]:
        camps = sorted(where for whose, where in self.armies if whose == nation)
        return list(dict.fromkeys([*(town.hex for town in self.board.settlements(nation)), *camps]))

    def nearest(self, where: str) -> tuple[int, str]:
        """How far it is from the nation's nearest settlement or army, and where that is."""
        if where not in self._nearest:
            gaps = ((self.board.land.distance(where, own), own) for own in self.own)
            self._nearest[where] = min(gaps, key=lambda gap: gap[0])
        return self._nearest[where]

    def gap(self, other: str) -> int:
        return min((self.nearest(where)[0] for where in self.places(other)), default=0)

    def away(self, where: str) -> str:
        (hexes, own), board = self.nearest(where), self.board
        town = board.settlement_at(own)
        yours = f"your {town.name}" if town and town.nation == self.nation else f"your army at {own}"
        if not hexes:
            return f"on the same hex as {yours}"
        is_charted = where in board.land.points and own in board.land.points
        return f"{counted(hexes, 'hex', 'hexes')} from {yours}" if is_charted else "at an unknown distance"

    def worth_telling(self, places: list[str]) -> list[str]:
        ranked = sorted(places, key=self.nearest)
        return [where for where in ranked if self.nearest(where)[0] <= _NEAR][:_MOST_TOLD] or ranked[:1]

    def tell_of(self, other: str) -> Iterator[str]:
        board = self.board
        towns, army = {town.hex: town for town in board.settlements(other)}, board.army(other)
        size = f"{counted(len(towns), 'settlement')} and {counted(len(army), 'unit')}"
        ships = sum(unit.is_ship for unit in army)
        size += " in all" + f", counting {counted(ships, 'ship')}" * bool(ships)
        yield f"{size}. Relations: {relations(board, self.nation, other)}."
        for where in self.worth_telling(list(towns)):
            yield self.settlement(towns[where])
        for where in self.worth_telling([where for where in self.places(other) if where not in towns]):
            seen = (roster if where in self.own else strength)(board.army(other, where))
            yield f"{seen} at {board.title(where)}, {self.away(where)}."
        if army and board.world[Power][other].players and self.gap(other) <= _NEAR:  # an NPC's designs are the GM's
            designs = {unit.design.name: unit.design for unit in army}
            yield f"Their units, before bonuses: {'; '.join(self.design(designs[name]) for name in sorted(designs))}."

    def settlement(self, town: Settlement) -> str:
        board = self.board
        if garrison := board.army(town.nation, town.hex):
            guard = f"Held by {strength(garrison)}, at +{board.walls(town)} Def."
        else:
            guard = f"No garrison: {counted(max(1, board.chart(town).attackers), 'unit')} can take it."
        siege = f" Besieged by {town.besieger}." * bool(town.besieger)
        return f"{board.title(town.hex)}, level {town.level} {town.kind}, {self.away(town.hex)}. {guard}{siege}"

    def design(self, design: Design) -> str:
        usual = self.board.type_of(design)
        pairs = ((design.offence, usual.offence), (design.defence, usual.defence), (design.health, usual.health))
        offence, defence, health = (default if own is None else own for own, default in pairs)
        trait = shown(design.effects, on_unit=True).replace(";", ",")
        notes = [f"HP {health}"] * (health > 1) + [trait] * (trait != "no effect")
        return f"{design.name} {offence}/{defence}" + f", with {', '.join(notes)}" * bool(notes)

    def sites(self) -> list[tuple[str, str]]:
        sites = sorted((row for row in self.board.world[Hex] if row.site), key=lambda row: self.nearest(row.name))
        return [(f"{row.site} ({row.name})", f"{row.terrain}, {self.away(row.name)}") for row in sites[:_MOST_SITES]]


def _surroundings(board: Board, nation: str) -> Iterator[tuple[str, str]]:
    for where in sorted({unit.hex for unit in board.army(nation)}):
        army = board.army(nation, where)
        held, walkers = [unit for unit in army if unit.is_held], [unit for unit in army if not unit.is_ship]
        is_slowed = bool(walkers) and movement.pace(board, walkers)[0] is Gait.MARCH
        ways: dict[tuple[bool, int, Terrain], list[str]] = {}
        for there, cost in sorted(board.land.exits[where].items()):
            key = board.land.is_water(there), cost if is_slowed else 1, board.land.terrain[there]
            ways.setdefault(key, []).append(landmark(board, nation, there))
        lines = (
            f"{terrain}, {'by ship' if is_water else _cost(board, terrain, cost, is_slowed)}: {', '.join(hexes)}"
            for (is_water, cost, terrain), hexes in sorted(ways.items())
        )
        yield f"From {where}", "held by an exploration event" if held == army else "; ".join(lines)
        if held and held != army:
            yield f"Held at {where}", f"{roster(held)}, by an exploration event"


def _cost(board: Board, terrain: Terrain, cost: int, is_slowed: bool) -> str:
    """With the reason, where it is not what the terrain would suggest."""
    if cost == (board.rules.difficult_cost if terrain is not Terrain.PLAINS else 1):
        return f"cost {cost}"
    if not is_slowed:
        return f"cost {cost} for this army"
    return f"cost {cost}, as this side of it is {'open' if cost == 1 else 'obstructed'}"


def landmark(board: Board, nation: str, where: str) -> str:
    """A hex, with what the map shows on it."""
    town, strangers = board.settlement_at(where), {u.nation for u in board.units_at(where) if u.nation != nation}
    notes = [town.name + f" of {town.nation}" * (town.nation != nation)] if town else []
    notes += filter(None, [board.world[Hex][where].site])
    for other in sorted(strangers):
        notes.append(strength(board.army(other, where)) + f" of {other}" * (not town or town.nation != other))
    return where + f" ({', '.join(notes)})" * bool(notes)
