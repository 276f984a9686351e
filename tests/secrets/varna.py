"""What a reader of a game of Varna may not know, and the orders of which nobody else may learn."""

from sheetsgm.games.varna.board import Board
from sheetsgm.games.varna.tables import Invasion, Leader, Pact, Realm, Status, Treaty


def hidden(world, rules, reader):
    board = Board(world, rules)
    # Whatever is at war, or is the reader's own, may lawfully make news.
    at_war = {name for row in world[Invasion] for name in (row.nation, row.invader)}
    occupied = {leader.location for leader in world[Leader]}
    rivals = [r for r in world[Realm] if r.players and reader not in (r.name, r.patron) and not r.controller]
    quiet = [
        realm
        for realm in world[Realm]
        if realm.is_open and not realm.players and not realm.patron and realm.name not in at_war | occupied
    ]
    quiet = [realm for realm in quiet if not board.controlled(realm.name)]

    def changed(name, **cells):
        copy = world.copy()
        for field, value in cells.items():
            setattr(copy[Realm][name], field, value)
        return copy

    def added(row):
        copy = world.copy()
        copy[type(row)].add(row)
        return copy

    for rival in rivals[:1]:
        if rival.name not in at_war:
            yield "a rival's treasury", changed(rival.name, treasury=rival.money + 77)
        yield "a rival's Diplomatic Bonus", changed(rival.name, bonus=rival.bonus + 1)
        yield "a rival's player", changed(rival.name, players=("Somebody else",))
        for realm in quiet[:1]:
            yield "a rival's trading partner", changed(realm.name, status=Status.PARTNER, patron=rival.name)
            yield "a rival's ally", changed(realm.name, status=Status.ALLY, patron=rival.name)
            yield "a rival's agent", added(Leader(nation=rival.name, name="Shadow", location=realm.name))
            yield "a rival's treaty", added(Treaty(nation=rival.name, friend=realm.name, pact=Pact.PASSAGE))
    for realm in quiet[-1:]:
        yield "an NPN's treasury", changed(realm.name, treasury=realm.money + 77)
        yield "an NPN's militia", changed(realm.name, troops=("LF-m 1",))
        yield "which nations are played", changed(realm.name, players=("Newcomer",), first_turn=1)


def covert(world, rules, nation):
    board = Board(world, rules)
    home = world[Realm][nation]
    far = [realm.name for realm in world[Realm] if realm.is_open and not realm.players and realm is not home][-1]
    texts = [f"Hire Ambassador Shadow in {far}", "Hire Poor Admiral Nemo", f"Loot {far} and eat it", "Note: a secret"]
    texts += [f"Resolve battle with {far}", f"Send 99999999 MU to {far}"]
    lone = [leader for leader in board.leaders(nation) if not leader.troops]
    return texts + [f"{leader.name} moves to {far}" for leader in lone[:1]]
