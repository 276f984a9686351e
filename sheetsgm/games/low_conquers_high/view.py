"""A team's sheet. It shows prices, but no chances and no tactic table."""

from collections.abc import Iterator

from sheetsgm.kit import Block, Topic, World, counted, examples_of, listed
from . import advice
from . import orders as o
from .board import Board, is_court
from .figures import in_play, prestige, titles
from .harvest import savings, upkeep
from .order_form import order_form
from .roads import signpost
from .rules import Rules
from .scouting import Sighting, lookouts, sightings
from .seasons import date
from .tables import Character, Land, Reply, Team, Work


def view(world: World, rules: Rules, nation: str) -> list[Block]:
    if not in_play(world, nation):
        return [Block("Team", [[f"{nation} has no land and nobody left, and is out of the game."]])]
    board, team = Board(world, rules), world[Team][nation]
    lands = [(land.name, *_province(board, land)) for land in board.holdings(nation)]
    posts = (row for row in board.garrisons if row.nation == nation and row.men)
    garrisons = [(row.province, f"{row.men:,}" + ", MUTINOUS" * row.mutinous) for row in posts]
    blocks = [
        _treasury(board, team),
        Block("Provinces", lands, ("Province", "Yield", "Can raise", "Notes")),
        *_characters(board, nation),
        Block("Garrisons", garrisons, ("Province", "Men")),
        *([] if rules.by_character else [_scouts(board, nation, sightings(board, nation))]),
        _roads(board, nation),
        _frontier(board, nation),
        _others(board, team),
        Block("The time of year", [[advice.season(board, team.points)]], topic=Topic.NEXT),
        examples_of(order_form(world, rules, nation)),
        Block("Prices", advice.prices(board), topic=Topic.NEXT),
        Block("War", [[line] for line in advice.war(board)], topic=Topic.NEXT),
        Block("Tactics", [[line] for line in advice.tactics(board)], topic=Topic.NEXT),
    ]
    return [block for block in blocks if block.rows]


def _treasury(board: Board, team: Team) -> Block:
    rules, lands = board.rules, board.holdings(team.name)
    beans = {"tax bean": team.tax, "saved bean": team.saved, "gold bean": team.gold}
    stores = [counted(amount, kind) for kind, amount in beans.items() if amount]
    held = ", ".join([f"{team.rice} rice", *stores] if team.rice else stores)
    forts = {land.name: cost for land in lands if (cost := upkeep(rules, land))}
    due = f", less {sum(forts.values())} upkeep for the walls of {listed(forts)}" if forts else ""
    replies = {Reply.SUBMIT: "you submit", Reply.REFUSE: "you refuse to submit", None: ""}
    rows = [
        ("Points to spend", f"{team.points} ({held})" if held else "0"),
        ("Next harvest", f"{sum(map(board.worth, lands))} in Late Autumn{due}"),
        ("Unspent, you would keep past it", counted(savings(rules, team), "bean") if team.points else ""),
        ("Repute", f"prestige {prestige(board, team)}, infamy {team.infamy}"),
        ("Titles", ", ".join(titles(board, team))),
        ("Upkeep goes first to", ", ".join(team.upkeep_first)),
        ("If conquered", replies[team.reply]),
        ("Smoke signals", "" if team.relays else "you relay only your own"),
    ]
    return Block("Your house", [row for row in rows if row[1]])


def _province(board: Board, land: Land) -> tuple[str, str, str]:
    works = (work for work in board.world[Work] if work.province == land.name)
    notes = [
        "home" if land.home == land.owner else "vassal" if land.vassal else "",
        f"{'abandoned ' * land.abandoned}{land.fort}" if land.fort else "",
        *land.monuments,
        *(f"{work.name} ready after {date(work.last_turn)}" for work in works),
        f"ravaged, worth {land.value} after this harvest" if land.taken else "",
        "levied this year" if land.raised and board.is_raising_season else "",
        "extorted" if land.extorted else "",
        f"looted in year {land.looted}" if land.looted else "",
    ]
    men = f"{board.room(land):,}" if board.is_raising_season else "none in winter"
    return f"{board.worth(land)} {land.crop}", men, ", ".join(filter(None, notes))


def _characters(board: Board, nation: str) -> Iterator[Block]:
    members, supplied = board.household(nation), board.supplied_places(nation)
    rows = {p.name: (_who(p), _state(board, p, supplied)) for p in members}
    away = [(_who(p, known=False), f"hostage of {p.captor}") for p in board.members(nation) if p.captor]
    if not board.rules.by_character:
        yield Block("Characters", [*rows.values(), *away])
        return
    yield Block("Hostages", away)
    for person in members:
        has_scouts = board.men(person.follows or person.name)
        posts = {person.location} if has_scouts and person.location else set()
        if person is board.magnate(nation):
            posts |= lookouts(board, nation) - {f.place for f in board.forces() if f.leader and f.nation == nation}
            posts |= {land.name for land in board.holdings(nation)}
        yield Block(f"For {person.name}", [rows[person.name]])
        yield _scouts(board, nation, sightings(board, nation, posts), f"For {person.name}: scouts", Topic.OWN)


def _who(person: Character, *, known: bool = True) -> str:
    """What a hostage does in the captor's service is the captor's secret."""
    facts = (person.role, f"age {person.age}" if person.age else "", f"Experience {person.experience}" * known)
    return f"{person.name} ({', '.join(filter(None, facts))})" if any(facts) else person.name


def _state(board: Board, person: Character, supplied: set[str]) -> str:
    owner = board.owner(person.location) if person.location else person.team
    place = f"in {person.location}" + f" ({owner or 'unaligned'})" * (owner != person.team)
    return "; ".join(filter(None, (place, _command(board, person, supplied), _notes(board, person))))


def _command(board: Board, person: Character, supplied: set[str]) -> str:
    if person.follows:
        return f"with {person.follows}"
    party, army = board.party(person), board.armies.get(person.name)
    men, limit = board.men(person.name), board.limit(party)
    facts = [
        o.headcount(men) if men else "no army",
        f"can lead {limit:,}" * bool(limit),
        counted(board.moves(party), "move"),
    ]
    if army:
        facts += [
            f"Fatigue {army.fatigue}" if army.fatigue else "",
            f"carrying {counted(army.beans, 'bean')}" if army.beans else "",
            f"UNDERSUPPLIED ({advice.UNDERSUPPLIED})" if army.men and person.location not in supplied else "",
            "MUTINOUS" if army.mutinous else "",
            f"{army.recovering:,} recovering" if army.recovering else "",
        ]
    return ", ".join(filter(None, facts))


def _notes(board: Board, person: Character) -> str:
    notes = [
        f"hostage from {person.nation}" if person.captor else "",
        f"wounded through {date(person.wounded_until or 0)}" if board.is_wounded(person) else "",
        "messenger away" if (person.messenger_due or 0) > board.now else "",
        str(o.Seek("", False, person.stance)) if person.stance else "",
        f"attacks with {person.attack_with}" if person.attack_with else "",
        f"defends with {person.defend_with}" if person.defend_with else "",
        f"retreats to {' or '.join(person.retreat_to)}" if person.retreat_to else "",
        "crosses passes fast" if person.fast_passes else "",
    ]
    return ", ".join(filter(None, notes))


def _scouts(
    board: Board, nation: str, seen: list[Sighting], title: str = "Scouts", topic: Topic = Topic.AROUND
) -> Block:
    def nearness(place: str) -> str:
        own = sorted(other for other in board.ways[place] if board.owner(other) == nation)
        return "IN YOUR LAND" if board.owner(place) == nation else ", ".join(own)

    if not seen:
        return Block(title, [["No other team's men are in sight."]], topic=topic)
    rows = [(one.place, one.nation, one.size(board.rules.scouting_step), nearness(one.place)) for one in seen]
    return Block(title, rows, ("Province", "Whose", "Men", "Next to your"), topic)


def _roads(board: Board, nation: str) -> Block:
    places = sorted({p.location for p in board.household(nation) if p.location})
    rows = [
        (f"From {place}", ", ".join(signpost(board, nation, place, other) for other in sorted(board.ways[place])))
        for place in places
    ]
    return Block("Roads", rows, topic=Topic.AROUND)


def _frontier(board: Board, nation: str) -> Block:
    near = {other for land in board.holdings(nation) for other in board.ways[land.name]}
    lands = [board.lands[place] for place in sorted(near) if board.owner(place) != nation]
    rows = [(land.name, land.owner or "unaligned", _value(board, land), _defences(board, land)) for land in lands]
    return Block("Your neighbors", rows, ("Province", "Holder", "Value", "Defences"), Topic.AROUND)


def _value(board: Board, land: Land) -> str:
    return f"{land.value}" + f" ({board.worth(land)} now)" * land.taken


def _defences(board: Board, land: Land) -> str:
    levy = board.levy(land)
    return ", ".join(filter(None, (land.fort if board.walls(land) else "", f"raises {levy:,}" if levy else "")))


def _others(board: Board, team: Team) -> Block:
    others = (other for other in board.teams if other is not team and in_play(board.world, other.name))
    rows = [
        (other.name, ". ".join(filter(None, (_relations(board, team, other), _household(board, other)))))
        for other in others
    ]
    rows += [(p.name, f"holds court in {p.location}") for p in board.people if is_court(p) and p.location]
    return Block("The other powers", rows, topic=Topic.AROUND)


def _relations(board: Board, team: Team, other: Team) -> str:
    us, them = team.name, other.name
    sworn, ours, theirs = board.alliance(us, them), board.offers.made(us, them), board.offers.made(them, us)
    allies = [t.name for t in board.teams if t is not team and board.alliance(them, t.name)]
    facts = [
        "enemy" if board.hostile(us, them) else "",
        f"your ally by {sworn.grade}" if sworn else "",
        "your overlord" if team.overlord == them else "",
        "your vassal" if other.overlord == us else f"vassal of {other.overlord}" if other.overlord else "",
        f"you offer a {ours.grade}" if ours else "",
        f"offers you a {theirs.grade}" if theirs else "",
        "you grant passage" if them in team.passage else "",
        "grants you passage" if us in other.passage else "",
        f"allied with {' and '.join(allies)}" if allies else "",
    ]
    return ", ".join(filter(None, facts))


def _household(board: Board, team: Team) -> str:
    magnate = board.magnate(team.name)
    people = sorted(board.members(team.name), key=lambda person: person is not magnate)
    names = (person.name + (f" (hostage of {person.captor})" if person.captor else "") for person in people)
    return "; ".join(filter(None, (f"Led by {listed(names)}" if people else "", ", ".join(titles(board, team)))))
