"""A plain player: it raises what it can lead, takes what looks weak, loots what does not, and feasts on the rest."""

from collections.abc import Iterator

from sheetsgm.engine.atlas import Way
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.turn import Given
from sheetsgm.games.low_conquers_high import orders as o
from sheetsgm.games.low_conquers_high.muster import Plan
from sheetsgm.games.low_conquers_high.realm import Realm, location
from sheetsgm.games.low_conquers_high.rules import Rules
from sheetsgm.games.low_conquers_high.scouting import sightings
from sheetsgm.games.low_conquers_high.seasons import HalfSeason, half_season, is_winter
from sheetsgm.games.low_conquers_high.tables import Character, Expenditure, Fort, Land, Reply, Stance, Tactic
from sheetsgm.mechanics.borders import distances
from sheetsgm.reading.orders import Order
from sheetsgm.schema.world import World


def orders(world: World, rules: Rules, nation: str, dice: Dice) -> list[Order]:
    realm = Realm(world, rules)
    wishes = [Given(nation, order) for order in _Bot(realm, nation, dice).wishes()]
    while (plan := Plan(realm, nation, wishes)).refusals:
        wishes = plan.accepted
    return [given.order for given in wishes]


class _Bot:
    def __init__(self, realm: Realm, nation: str, dice: Dice) -> None:
        self.realm, self.nation, self.dice = realm, nation, dice
        self.team, self.season = realm.teams[nation], half_season(realm.now)
        self.points = self.team.points
        self.room = {land.name: realm.room(land) for land in realm.holdings(nation)}
        self.seen = [seen for seen in sightings(realm, nation) if realm.hostile(nation, seen.nation)]
        self.targets: set[str] = set()

    def wishes(self) -> Iterator[Order]:
        realm = self.realm
        if self.team.reply is None:
            yield o.Answer(self.dice.pick(f"{self.nation}: if conquered", list(Reply)))
        leaders = [p for p in realm.members(self.nation) if p.experience and not p.follows and not p.captor]
        leaders.sort(key=lambda person: -person.experience)
        for leader in leaders:
            if leader is leaders[-1] and len(leaders) > 2 and leader.location == leaders[0].location:
                yield o.Join(leader.name, leaders[0].name)
            elif is_winter(realm.now) or realm.is_wounded(leader):
                yield from self._go_home(leader)
            elif not (leader.name in realm.armies and realm.armies[leader.name].mutinous):
                yield from self._campaign(leader)
        if self.season is HalfSeason.LATE_AUTUMN:
            yield from self._spend_the_rest()
        if self.season is HalfSeason.LATE_WINTER:
            yield from self._diplomacy()

    def _go_home(self, leader: Character) -> Iterator[Order]:
        richest = sorted(self.realm.holdings(self.nation), key=lambda land: -self.realm.worth(land))[:3]
        if richest and leader.location not in [land.name for land in richest]:
            steps = distances(self.realm.ways, [location(leader)])
            yield o.March(leader.name, (min(richest, key=lambda land: steps.get(land.name, len(steps))).name,))

    def _campaign(self, leader: Character) -> Iterator[Order]:
        realm, who, here = self.realm, leader.name, location(leader)
        lot, limit, men = realm.rules.men_per_point, realm.limit(realm.party(leader)), realm.men(leader.name)
        waiting = row.men if (row := realm.garrisons.get((self.nation, here))) else 0
        if (lots := min(min(self.room.get(here, 0), limit - men - waiting) // lot, self.points)) > 0:
            self.points -= lots
            self.room[here] -= lots * lot
            waiting += lots * lot
            yield o.Raise(lots * lot, here)
        if waiting and men < limit:
            yield o.Collect(who, here)
            men = min(limit, men + waiting)
        tired = who in realm.armies and realm.armies[who].fatigue > 0
        depots = [place for place, room in self.room.items() if room >= 2 * lot and place != here]
        prey = [land for land in self._within_reach(leader) if self._is_prey(land)]
        weak = [land for land in prey if self._defence(land) <= men and land.name not in self.targets]
        if tired and men:
            yield o.Rest(who) if realm.friendly(self.nation, realm.owner(here)) else o.Loot(who)
        elif men and self._is_worth_looting(realm.lands[here]):
            yield o.Loot(who)
        elif weak and men:
            yield from self._attack(leader, max(weak, key=lambda land: (land.owner is not None, land.value)))
        elif depots and self.points >= 2 and men < limit:
            steps = distances(realm.ways, [here])
            yield o.March(who, (min(depots, key=lambda place: steps.get(place, len(steps))),))
        elif men:
            yield from self._raid(leader, prey)

    def _within_reach(self, leader: Character) -> list[Land]:
        """Where he stands, and then the provinces next to it that he can get to this half-season."""
        realm, here = self.realm, location(leader)
        can_climb = realm.moves(realm.party(leader)) >= realm.rules.pass_moves
        near = (place for place in realm.adjacent(here) if can_climb or realm.ways[here][place] is not Way.PASS)
        return [realm.lands[place] for place in (here, *near)]

    def _is_worth_looting(self, land: Land) -> bool:
        """A rival's land, or a fresh conquest in the last half-season before the armies go home."""
        is_last_chance = self.season is HalfSeason.LATE_AUTUMN and land.taken and land.home != self.nation
        return not land.looted and (is_last_chance or self.realm.hostile(self.nation, land.owner))

    def _is_prey(self, land: Land) -> bool:
        return not land.owner or self.realm.hostile(self.nation, land.owner)

    def _defence(self, land: Land) -> int:
        step = self.realm.rules.scouting_step
        scouted = sum(seen.about or step // 2 for seen in self.seen if seen.place == land.name)
        return scouted + self.realm.walls(land) + self.realm.levy(land)

    def _attack(self, leader: Character, land: Land) -> Iterator[Order]:
        who = leader.name
        self.targets.add(land.name)
        yield o.Take(who, land.name)
        yield o.Seek(who, False, Stance.AT_2_3)
        yield o.AttackWith(who, False, self.dice.pick(f"{who}: tactic", list(Tactic)))

    def _raid(self, leader: Character, prey: list[Land]) -> Iterator[Order]:
        realm, who, here = self.realm, leader.name, location(leader)
        if prey and prey[0].name == here and not prey[0].looted:
            yield o.Loot(who)
            return
        steps = distances(realm.ways, [here])
        nearest_first = sorted(steps, key=lambda place: (steps[place], place))
        marks = [place for place in nearest_first[1:] if self._is_prey(realm.lands[place])]
        if marks:
            goal = self.dice.pick(f"{who}: raid", marks[:4])
            yield o.March(who, (goal,), forced=self.dice.roll(f"{who}: haste", 4) == 1)
            if realm.owner(goal):
                yield o.Extort(who, goal)

    def _spend_the_rest(self) -> Iterator[Order]:
        """It would not keep. Whatever is too dear is dropped when the wishes are judged."""
        lands = sorted(self.realm.holdings(self.nation), key=lambda land: -land.value)
        yield from (o.Restore(land.name) for land in lands if land.fort and land.abandoned)
        yield from [o.Build(Fort.CASTLE.value, land.name) for land in lands if not land.fort][:1]
        for row in sorted(self.realm.world[Expenditure], key=lambda row: -row.cost):
            if not row.time:
                yield o.Show(row.name)
            elif lands:
                yield o.Build(row.name, self.dice.pick(f"{self.nation}: site", lands).name)

    def _diplomacy(self) -> Iterator[Order]:
        realm, nation = self.realm, self.nation
        others = [team.name for team in realm.teams if team.name != nation]
        if not others or any(realm.alliance(nation, other) for other in others):
            return
        suitors = [other for other in others if realm.offer(other, nation)]
        yield o.Ally(friend := suitors[0] if suitors else self.dice.pick(f"{nation}: friend", others))
        if (ours := realm.magnate(nation)) and (theirs := realm.magnate(friend)):
            yield o.Send(ours.name, theirs.name, "Let there be peace between our houses.")
