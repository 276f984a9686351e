"""A team's order form. `leader_form` has the part for each character."""

from collections.abc import Iterator

from sheetsgm.kit import Example, FormPart, World, counted
from . import advice
from . import orders as o
from .board import Board, is_court
from .budget import Budget, Spending, price
from .figures import in_play
from .harvest import upkeep
from .leader_form import LeaderForms, legal
from .rules import Rules
from .scouting import sightings
from .tables import Character, Fort, Grade, Reply, Stance, Tactic, Team

_MOST_SHOWN = 6  # of a list that can grow without limit
_ALLIANCES = (
    f'Allies fight together, and rest and draw supply in each other\'s land. "{Grade.WORD}" is a lighter promise, and '
    f'"{Grade.HOSTAGES}, giving NAME" a graver one, which puts that character in their hands. All three work alike, '
    "and the GM judges a breach."
)
_VASSALAGE = (
    "If your last province falls and you are offered vassalage: accept, and keep it and its income, but owe the "
    "dues that the GM sets. Or refuse, and risk exile with no land."
)


def order_form(world: World, rules: Rules, nation: str) -> list[FormPart]:
    if not in_play(world, nation):
        return [FormPart("Out of the game", [f"{nation} has no land and nobody left."])]
    board = Board(world, rules)
    team, leaders = board.teams[nation], LeaderForms(board, nation)
    return [
        _means(board, team),
        *leaders.parts(),
        *([_battle(board, leaders.chief)] if leaders.chief else []),
        FormPart("Spending", examples=list(_spending(board, team, leaders.mustered))),
        FormPart("Other powers", examples=list(_diplomacy(board, team))),
        FormPart("Messages", examples=list(_messages(board, team))),
    ]


def _means(board: Board, team: Team) -> FormPart:
    lands = sorted(board.holdings(team.name), key=lambda land: -board.room(land))
    room = [f"{land.name} {board.room(land):,}" for land in lands if board.room(land) and board.is_raising_season]
    posts = [f"{row.province} {row.men:,}" for row in board.garrisons if row.nation == team.name and row.men]
    notes = [f"{counted(team.points, 'point')}. {advice.season(board, team.points)}"]
    if room:
        notes.append(f"A point raises {o.headcount(board.rules.men_per_point)}. Still to be had: {_some(room)}.")
    if posts:
        notes.append(f"Men waiting for a general: {_some(posts)}.")
    return FormPart("To spend", notes)


def _some(items: list[str]) -> str:
    rest = len(items) - _MOST_SHOWN
    return ", ".join(items[:_MOST_SHOWN]) + f", and {rest} more in your report" * (rest > 0)


def _battle(board: Board, chief: Character) -> FormPart:
    who, usual = chief.name, o.Seek("", False, board.rules.usual_stance)
    notes = [
        'These are for any general, and for this half-season. With "always" they last.',
        *advice.tactics(board),
    ]
    unordered = "you are asked" if board.rules.asks_choices else f"a general {usual}"
    # Another pair each turn, or the form would seem to know which is best.
    attack, defence = [one for one in Tactic if one is not Tactic.FORTIFY], list(Tactic)
    examples = [
        Example(
            o.Seek(who, False, Stance.AT_3_2),
            "The odds are your strength to theirs. At worse odds a general tries to avoid battle, if given the "
            f"choice. With no order, {unordered}.",
        ),
        Example(o.Seek(who, False, Stance.AVOID)),
        Example(o.AttackWith(who, False, attack[board.now % len(attack)])),
        Example(o.DefendWith(who, False, defence[(board.now + 3) % len(defence)])),
        *_retreat(board, chief),
        Example(
            o.CrossPasses(who, False, not chief.fast_passes),
            f"Fast, a pass takes 1 move and gives {board.rules.pass_fatigue} Fatigue.",
        ),
    ]
    return FormPart("Before a battle", notes, examples)


def _retreat(board: Board, chief: Character) -> list[Example]:
    near = board.adjacent(chief.location) if chief.location else []
    barred = {seen.place for seen in sightings(board, str(chief.team)) if board.hostile(chief.team, seen.nation)}
    safe = [place for place in near if place not in barred and not board.hostile(chief.team, board.owner(place))]
    safe.sort(key=lambda place: not board.owner(place))
    note = (
        "An army that has just marched in can only go back the way it came. None retreats into enemy land or men, "
        "and one with no way out is destroyed."
    )
    return [Example(o.RetreatTo(chief.name, False, (place,)), note) for place in safe[:1]]


def _spending(board: Board, team: Team, mustered: set[str]) -> Iterator[Example]:
    """Of each kind, the first that the team can order and afford."""
    rules, lands = board.rules, sorted(board.holdings(team.name), key=lambda land: -land.value)
    forts, lot = [land.name for land in lands if upkeep(rules, land)], rules.men_per_point

    def first(orders: list[Spending], note: str) -> Iterator[Example]:
        for order in orders:
            if not _is_refused(board, team, order):
                yield Example(order, note.replace("PRICE", counted(price(board, order), "point")))
                return

    depots = sorted((land for land in lands if land.name not in mustered), key=lambda land: -board.room(land))
    levies: list[Spending] = [o.Raise(min(board.room(land) // lot, team.points) * lot, land.name) for land in depots]
    yield from first(levies, "PRICE. They guard the province until a general collects them.")
    for fort, due in ((Fort.CASTLE, rules.castle_upkeep), (Fort.FORTRESS, rules.fortress_upkeep)):
        yield from first([o.Build(fort.value, land.name) for land in lands], f"PRICE, then {due} a year.")
    for row in advice.expenditures(board)[:_MOST_SHOWN]:
        sites: list[Spending] = [o.Build(row.name, land.name) for land in lands] if row.time else [o.Show(row.name)]
        yield from first(sites, f"{advice.worth(board, row)}.")
    yield from first([o.Restore(land.name) for land in lands if land.abandoned], "PRICE.")
    yield from first(
        [o.Abandon(land.name) for land in reversed(lands)],
        "You stop paying its upkeep, and its walls no longer count in battle.",
    )
    if forts:
        yield Example(o.UpkeepFirst(tuple(forts[:2])), "In case a harvest cannot pay for every fort.")


def _is_refused(board: Board, team: Team, order: Spending) -> bool:
    return price(board, order) > team.points or Budget(board, team.name).spend(order) is not None


def _others(board: Board, team: Team) -> list[str]:
    """Those who have made it an offer first, and then its neighbors."""
    near = {board.owner(place) for land in board.holdings(team.name) for place in board.ways[land.name]}
    names = [other.name for other in board.teams if other is not team and in_play(board.world, other.name)]
    return sorted(names, key=lambda name: (not board.offers.made(name, team.name), name not in near))


def _diplomacy(board: Board, team: Team) -> Iterator[Example]:
    us, others = team.name, _others(board, team)
    for them in [name for name in others if board.offers.made(name, us) or not board.alliance(us, name)][:1]:
        if offer := board.offers.made(them, us):
            yield Example(o.Ally(them, offer.grade), f"Accept the offer that {them} has made.")
        else:
            yield Example(o.Ally(them, Grade.TREATY), f"{them} must order the same. {_ALLIANCES}")
    for them in [name for name in others if board.friendly(us, name) or board.offers.between(us, name)][:1]:
        yield Example(o.Break(them), "It ends every tie and offer. A broken promise can bring Infamy.")
    for them in [name for name in others if not board.friendly(us, name)][:1] or others[:1]:
        yield Example(o.Passage(them, them not in team.passage), "Teams that grant it to each other do not fight.")
    if team.points and others:
        yield Example(o.Pay(1, others[0]), "A gift, a bribe or dues, of any size.")
    for hostage in [person for person in board.household(us) if person.captor][:1]:
        yield Example(o.Release(hostage.name), "Send a hostage home.")
    reply = Reply.SUBMIT if team.reply is Reply.REFUSE else Reply.REFUSE
    yield Example(o.Answer(reply), _VASSALAGE)


def _messages(board: Board, team: Team) -> Iterator[Example]:
    rules, magnate = board.rules, board.magnate(team.name)
    own = sorted(board.household(team.name), key=lambda person: person is not magnate)
    abroad = [*filter(None, map(board.magnate, _others(board, team))), *filter(is_court, board.people)]
    for sender in [person for person in own if (person.messenger_due or 0) <= board.now][:1] if abroad else ():
        letter = o.Send(sender.name, abroad[0].name, "Shall we talk?")
        note = f"Up to {counted(rules.message_length, 'character')}. Enemies may catch the messenger, unknown to you."
        yield from legal(board, team.name, [Example(letter, note)])
    for general in [person for person in own if board.men(person.name)][:1]:
        for recipient in [person for person in (*own, *abroad) if person is not general][:1]:
            smoke = o.Signal(general.name, recipient.name, "Come")
            yield from legal(
                board, team.name, [Example(smoke, "One word by smoke, to the next province or through friends.")]
            )
    yield Example(o.Relay(not team.relays), "Whether you pass on the smoke of your friends.")
