"""The part of an order form for each character: where they can go, and what they could do."""

from collections.abc import Iterable, Iterator

from sheetsgm.kit import Example, FormPart, Given, counted, listed
from . import advice
from . import orders as o
from .board import INHOSPITABLE, Board, location
from .review import Plan
from .roads import moves_to, signpost
from .scouting import in_sight, lookouts, sightings
from .seasons import date
from .tables import Character, Land

_MOST_LEADERS, _MOST_PLACES = 8, 24


def legal(board: Board, nation: str, examples: Iterable[Example]) -> list[Example]:
    """The first of each kind that a receipt would accept by itself, or after the ones above it."""
    kept: list[Example] = []
    for example in examples:
        if any(type(earlier.order) is type(example.order) for earlier in kept):
            continue
        given = Given(nation, example.order)
        tries = ([given], [*(Given(nation, earlier.order) for earlier in kept), given])
        if any(given not in Plan(board, nation, orders).refusals for orders in tries):
            kept.append(example)
    return kept


class LeaderForms:
    def __init__(self, board: Board, nation: str) -> None:
        self.board, self.nation = board, nation
        free = (person for person in board.household(nation) if person.location and not person.follows)
        self.leaders = sorted(free, key=lambda p: (-board.men(p.name), board.is_wounded(p), -p.experience))
        self.chief = next((person for person in self.leaders if person.experience), None)
        self._scouted = [seen for seen in sightings(board, nation) if board.hostile(nation, seen.nation)]
        self._in_sight = in_sight(board, lookouts(board, nation))
        self._supplied = board.supplied_places(nation)
        self.mustered: set[str] = set()  # provinces whose men an earlier example takes
        self._targets: set[str] = set()
        self._roads: dict[tuple[str, int, bool], str] = {}  # who was first told of them
        self._noted: set[str] = set()

    def parts(self) -> Iterator[FormPart]:
        for leader in self.leaders[:_MOST_LEADERS]:
            steps = moves_to(self.board, leader)
            examples = legal(self.board, self.nation, self._examples(leader, steps))
            notes = [self._command(leader), *self._supply(leader), *self._reach(leader, steps)]
            yield FormPart(f"{leader.name}, in {leader.location}", notes, list(map(self._said_once, examples)))
        if rest := self.leaders[_MOST_LEADERS:]:
            yield FormPart("The rest", [f"Your report has {len(rest)} more, who take the same orders."])

    def _said_once(self, example: Example) -> Example:
        is_new = example.note not in self._noted
        self._noted.add(example.note)
        return example if is_new else Example(example.order, repeats=example.repeats)

    def _command(self, leader: Character) -> str:
        board, army = self.board, self.board.armies.get(leader.name)
        party = board.party(leader)
        facts = [
            o.headcount(board.men(leader.name)).capitalize(),
            f"Fatigue {army.fatigue}" if army and army.fatigue else "",
            f"can lead {limit:,}" if (limit := board.limit(party)) else "cannot command",
            counted(board.moves(party), "move"),
            f"joined by {listed(p.name for p in party if p is not leader)}" if party[1:] else "",
        ]
        return ", ".join(filter(None, facts)) + "."

    def _supply(self, leader: Character) -> Iterator[str]:
        if self.board.men(leader.name) and leader.location not in self._supplied:
            yield f"The army is UNDERSUPPLIED: {advice.UNDERSUPPLIED}."

    def _reach(self, leader: Character, steps: dict[str, int]) -> Iterator[str]:
        board, here, army = self.board, location(leader), self.board.armies.get(leader.name)
        moves = board.moves(board.party(leader))
        if army and army.mutinous:
            yield "Rallying the mutineers takes all of this half-season."
        elif board.is_wounded(leader):
            yield f"Wounded through {date(leader.wounded_until or 0)}, and can only go back to friendly land."
        elif (first := self._roads.setdefault((here, moves, leader.fast_passes), leader.name)) != leader.name:
            yield f"Can go wherever {first} can."
        else:
            near = [place for place, cost in steps.items() if 0 < cost <= moves]
            next_door = [signpost(board, self.nation, here, place) for place in near if place in board.ways[here]]
            farther = [place for place in near if place not in board.ways[here]]
            forced = [place for place, cost in steps.items() if moves < cost <= moves + board.rules.forced_moves]
            for label, places in (("Next door", next_door), ("Farther", farther), ("By forced march", forced)):
                if places:
                    rest = len(places) - _MOST_PLACES
                    yield f"{label}: {', '.join(places[:_MOST_PLACES])}{f', and {rest} more' * (rest > 0)}."

    def _examples(self, leader: Character, steps: dict[str, int]) -> Iterator[Example]:
        """More than will be legal, for `legal` to sift."""
        board, who = self.board, leader.name
        recruits, muster = self._muster(leader)
        yield from muster
        men = board.men(who) + recruits
        if target := self._target(leader, steps, men) if men else None:
            yield self._conquest(leader, target)
        if men and leader is self.chief:
            yield from self._other_deeds(leader, men, target)
        yield from self._march(leader, steps)
        if leader is self.leaders[0]:
            yield Example(o.Hold(who), "Stay put, even against a standing order.")
        elif self.chief and leader is not self.chief:
            yield from self._joining(leader, self.chief, steps)
        for follower in [person for person in board.party(leader) if person is not leader][:1]:
            yield Example(o.Part(follower.name), f"{follower.name} can then take orders again.")

    def _joining(self, leader: Character, chief: Character, steps: dict[str, int]) -> Iterator[Example]:
        if (cost := steps.get(location(chief))) is not None and cost <= self.board.moves(self.board.party(leader)):
            how = f" It moves nobody: both must end the half-season in one province, such as {chief.location}."
            yield Example(o.Join(leader.name, chief.name), f"Generals can lead more men as one army.{how * bool(cost)}")

    def _muster(self, leader: Character) -> tuple[int, list[Example]]:
        board, here, lot = self.board, location(leader), self.board.rules.men_per_point
        space = board.limit(board.party(leader)) - board.men(leader.name)
        if space <= 0 or here in self.mustered or board.is_wounded(leader):
            return 0, []
        garrison = board.garrisons.get((self.nation, here))
        waiting = min(space, garrison.men) if garrison and not garrison.mutinous else 0
        room = board.room(board.lands[here]) if board.owner(here) == self.nation and board.is_raising_season else 0
        points = min(min(room, space - waiting) // lot, board.teams[self.nation].points)
        examples = [Example(o.Raise(points * lot, here), f"{counted(points, 'point')}.")] if points else []
        if men := waiting + points * lot:
            self.mustered.add(here)
            examples.append(Example(o.Collect(leader.name, here), "They can march at once."))
        return men, examples

    def _known_men(self, land: Land) -> int:
        step = self.board.rules.scouting_step
        return self.board.levy(land) + sum(s.about or step // 2 for s in self._scouted if s.place == land.name)

    def _target(self, leader: Character, steps: dict[str, int], men: int) -> Land | None:
        """The nearest prize in sight that looks weaker than the army, or else the weakest. Landings are too risky."""
        board, here, moves = self.board, location(leader), self.board.moves(self.board.party(leader))

        def promise(land: Land) -> tuple[int, ...]:
            shortfall = max(0, self._known_men(land) - men + 1)
            by_sea = board.ways[here].get(land.name) in INHOSPITABLE
            doubts = by_sea, land.name not in self._in_sight, bool(board.walls(land)), land.name in self._targets
            return *doubts, shortfall, steps[land.name], -land.value

        near = (board.lands[place] for place, cost in steps.items() if cost <= moves)
        prey = [land for land in near if not land.owner or board.hostile(self.nation, land.owner)]
        return min(prey, key=promise, default=None)

    def _conquest(self, leader: Character, land: Land) -> Example:
        board = self.board
        self._targets.add(land.name)
        seen = [s.size(board.rules.scouting_step) for s in self._scouted if s.place == land.name]
        guards = [f"{size} enemy men" for size in seen] + [f"a {land.fort}"] * bool(board.walls(land))
        guards += [f"the {o.headcount(levy)} that it will raise"] if (levy := board.levy(land)) else []
        against = f"is held by {listed(guards)}" if guards else "has no fort, and no men that you know of"
        terms = ' The other terms are "takes ... by exile" and "takes tribute from ...".' * (leader is self.chief)
        return Example(o.Take(leader.name, land.name), f"{land.name}, worth {land.value}, {against}.{terms}")

    def _other_deeds(self, leader: Character, men: int, target: Land | None) -> Iterator[Example]:
        who, rules = leader.name, self.board.rules
        if men > (detachment := max(rules.detachment, rules.least_men)):
            yield Example(o.Leave(who, None, detachment), "A garrison. It also carries supply through unaligned land.")
        own = " Here that is your own land." * (self.board.owner(location(leader)) == self.nation)
        beans = counted(rules.extortion_beans, "bean")
        extortion = f"{beans} from a province on the way, once a year, with a move to spare."
        if target:
            yield Example(o.Extort(who, target.name), extortion)
        yield Example(o.Extort(who), extortion + own)
        yield Example(
            o.Loot(who), f"No march. It clears Fatigue or brings beans, for {rules.looting_infamy} Infamy.{own}"
        )
        yield Example(o.Rest(who), f"In friendly land, with a move to spare. It removes {rules.rest_fatigue} Fatigue.")

    def _march(self, leader: Character, steps: dict[str, int]) -> Iterator[Example]:
        """To the team's province with the most men to give, or to the nearest for the wounded."""
        board, here = self.board, location(leader)
        moves = board.moves(board.party(leader))
        own = [place for place in steps if place != here and board.friendly(self.nation, board.owner(place))]
        near = [place for place in own if steps[place] <= moves and board.owner(place) == self.nation]
        if not board.is_wounded(leader):
            invaded = {seen.place for seen in self._scouted}
            near.sort(key=lambda place: (place in invaded, -board.room(board.lands[place])))
        for goal in (near or own or [place for place in steps if place != here])[:1]:
            haste = f'"force-marches" adds {counted(board.rules.forced_moves, "move")}, for Fatigue.'
            yield Example(o.March(leader.name, (goal,)), f"A march takes no land. {haste}", repeats=steps[goal] > moves)
