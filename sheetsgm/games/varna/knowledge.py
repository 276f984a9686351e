"""What a nation knows of others. Its sheet, its map and its order form all go by this, so they agree."""

from fractions import Fraction

from .battle import armies_in
from .board import Board
from .tables import Invasion, Realm, Status


def sure_conquests(board: Board, reader: str | None) -> dict[str, str]:
    """Each nation with its conqueror. A reader of None is the public."""
    return {
        realm.name: realm.patron
        for realm in board.realms
        if realm.patron and realm.status is Status.CONQUERED
        if board.rules.shows_conquests or reader in (realm.name, realm.patron)
    }


def reported_conquests(board: Board, reader: str | None) -> dict[str, str]:
    """What the Times last printed, true or not, wherever the reader does not know better."""
    return {
        realm.name: realm.reported_ruler
        for realm in board.realms
        if realm.reported_ruler and not board.rules.shows_conquests
        if reader is None or reader not in (realm.name, realm.patron, realm.reported_ruler)
    }


def armies_met(board: Board, nation: str) -> dict[str, list[str]]:
    """By place, the foreign armies that are still where its own troops fought with or against them.

    The keeper's is left out: whose it is may be a secret. So are the numbers, which may have changed since.
    """
    invaded = {row.nation for row in board.world[Invasion] if board.keeper(row.nation) == nation}
    met = {}
    for place in sorted(invaded | {leader.location for leader in board.leaders(nation) if board.regiments(leader)}):
        keeper = board.keeper(place)
        met[place] = [
            other
            for other in armies_in(board, place)
            if other not in (nation, keeper)
            if (place, other) in board.world[Invasion] or (nation != keeper and not board.are_friends(nation, other))
        ]
    return {place: others for place, others in met.items() if others}


def is_defended(board: Board, place: str) -> bool:
    """Its invaders know this."""
    return board.keeper(place) in armies_in(board, place)


def charted_cf(board: Board, realm: Realm, *, at_sea: bool = False) -> int:
    """Of its militia at the start, which anyone can work out from the Nations chart."""
    charted = realm.model_copy(update={"troops": realm.allowance})
    troops = board.ships(charted) if at_sea else board.regiments(charted)
    pm = Fraction(realm.first_pm) if realm.first_pm else Fraction(max(realm.first_tl, 1), board.rules.tl_per_pm)
    return board.cf(troops, pm)
