"""Completing the rows that were added by hand."""

from sheetsgm.engine.turn import Turn
from sheetsgm.games.low_conquers_high import leaders
from sheetsgm.games.low_conquers_high.field import Field
from sheetsgm.games.low_conquers_high.harvest import reap
from sheetsgm.games.low_conquers_high.realm import Realm
from sheetsgm.games.low_conquers_high.rules import Rules
from sheetsgm.games.low_conquers_high.tables import Character, Fort, Founder, Team
from sheetsgm.mechanics.borders import distances
from sheetsgm.schema.names import fold


def set_up(turn: Turn[Rules]) -> None:
    realm = Realm(turn.world, turn.rules)
    newcomers = [team for team in realm.teams if team.rice is None]
    for team in newcomers:
        team.seat = team.seat or realm.seat(team.name)
        realm.lands[str(team.seat)].owner = team.name
    for team in newcomers:
        _found(realm, team)
    for person in realm.people:
        if person.nation and not person.location:
            person.location = realm.seat(person.nation)
    for person in realm.people:
        if person.follows and person.location != (place := realm.people[person.follows].location):
            person.location = place
    leaders.regroup(Field(turn))


def _found(realm: Realm, team: Team) -> None:
    seat = realm.lands[str(team.seat)]
    if len(realm.holdings(team.name)) == 1:
        steps = distances({land.name: realm.adjacent(land.name) for land in realm.lands}, [seat.name])
        courts = {person.location for person in realm.people if not person.nation}
        free = [land for land in realm.lands if not land.owner and land.name in steps and land.name not in courts]
        for land in sorted(free, key=lambda land: (steps[land.name], -land.value))[: realm.rules.home_provinces - 1]:
            land.owner = team.name
    for land in realm.holdings(team.name):
        land.home = team.name
    seat.fort = seat.fort or Fort.CASTLE
    reap(realm, team)
    taken = {fold(person.name) for person in realm.people}
    for row in () if realm.members(team.name) else realm.world[Founder]:
        if fold(name := f"{row.role} of {team.name}") not in taken:
            realm.people.add(
                Character(name=name, nation=team.name, role=row.role, experience=row.experience, age=row.age)
            )
