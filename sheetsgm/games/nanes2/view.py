"""A nation's sheet: what it has, who is near, and the odds of a fight."""

from sheetsgm.kit import Block, Topic, World, counted, examples_of
from .battle import targets
from .board import Board, armies, in_order
from .figures import ARMIES, CREDITS, FLEETS, PROVINCES, figures
from .money import supported, upkeep
from .odds import SAFE, Odds
from .order_form import sound_examples
from .rules import Rules
from .tables import Power, Reprisal, Stage, Treaty


def view(world: World, rules: Rules, nation: str) -> list[Block]:
    board = Board(world, rules)
    if not (own := board.holdings(nation)):
        return [Block("Provinces", [[f"{nation} holds no province, and is out of the game."]])]
    bases = {*own, *board.stacks(board.armies, nation), *board.stacks(board.fleets, nation)}
    near = sorted({place for base in bases for place in (base, *board.neighbors[base])} - set(own), key=in_order)
    blocks = [
        _forces(board, nation, bases),
        _relations(board, nation),
        _neighbors(board, nation, near),
        _dangers(board, nation),
        _navies(board, nation, near),
        _budget(rules, figures(world, rules, nation)),
        _targets(board, nation, near),
        examples_of(sound_examples(board, nation)),
        _battles(rules),
    ]
    return [block for block in blocks if block.rows]


def _budget(rules: Rules, has: dict[str, int]) -> Block:
    provinces, units = counted(has[PROVINCES], "province"), has[ARMIES] + has[FLEETS]
    free, income = supported(rules, has[PROVINCES]), has[PROVINCES] * rules.income
    due = upkeep(rules, has[PROVINCES], units)
    owed = f"{due} = ({counted(units, 'unit')} - {free} supported) × {rules.upkeep}"
    return Block(
        "Budget",
        [
            ("Credits to spend", has[CREDITS]),
            ("Prices", f"{rules.army_price} an army, {rules.fleet_price} a fleet"),
            ("Income", f"{income} = {provinces} × {rules.income}"),
            ("Units supported", f"{free} = {provinces} × {rules.support} + {rules.free_units}"),
            ("Upkeep", owed if units > free else "0, with support for " + f"{free - units or 'no'} more"),
            ("Next turn", f"{income - due} = {income} - {due}, plus what you leave unspent (bank: {rules.bank_limit})"),
        ],
        topic=Topic.NEXT,
    )


def _forces(board: Board, nation: str, bases: set[str]) -> Block:
    rows = [
        (
            board.title(place) + " (guests)" * (board.owner(place) not in (None, nation)),
            board.armies[nation, place],
            board.fleets[nation, place] or "",
            " ".join(board.around(place)),
        )
        for place in sorted(bases, key=in_order)
    ]
    return Block("Provinces and forces", rows, ("Place", "Armies", "Fleets", "Borders"))


def _relations(board: Board, nation: str) -> Block:
    offers = [treaty for treaty in board.world[Treaty] if treaty.stage is Stage.OFFERED]
    straits = "open to you" if board.may_pass_straits(nation) else "closed to you"
    straits += f", and held by {board.gatekeeper}" * bool(board.gatekeeper)
    rows = [
        ("Rights of passage", ", ".join(sorted(board.partners(nation))) or "none"),
        ("You have offered one to", ", ".join(treaty.partner for treaty in offers if treaty.nation == nation)),
        ("You are offered one by", ", ".join(treaty.nation for treaty in offers if treaty.partner == nation)),
        ("Dardanelles", "yours" if board.gatekeeper == nation else straits),
    ]
    for reprisal in board.world[Reprisal]:
        raiders = board.defenders(reprisal.province) - board.rules.reprisal_guard
        if reprisal.nation == nation and raiders > 0:
            home, target = board.site(reprisal.province), board.site(reprisal.target)
            chance = Odds(board.rules).percent(raiders, board.defenders(reprisal.target))
            rows.append(
                ("Reprisal", f"neutral {home} strikes {target} this turn with {armies(raiders)} ({chance} to win)")
            )
    return Block("Relations", [row for row in rows if row[1]])


def _neighbors(board: Board, nation: str, near: list[str]) -> Block:
    rivals = {owner for place in near if (owner := board.owner(place))}
    rivals |= {rival for rival, place in board.armies + board.fleets if place in near and rival != nation}
    rows = [
        (
            rival,
            sum(board.stacks(board.armies, rival).values()),
            sum(board.stacks(board.fleets, rival).values()),
            armies((board.world[Power][rival].credits or 0) // board.rules.army_price),
        )
        for rival in sorted(rivals)
    ]
    return Block("Your neighbors", rows, ("Nation", "Armies", "Fleets", "Can buy"), Topic.AROUND)


def _dangers(board: Board, nation: str) -> Block:
    odds, threats = Odds(board.rules), board.threats(nation)
    rows = []
    for place in sorted(threats, key=in_order):
        (count, rival), guard = threats[place], board.defenders(place)
        rows.append((board.title(place), guard, f"{rival} {count}", odds.percent(count, guard)))
    header = ("Province", "Guard", "Attacker", "It falls")
    return Block("If the largest force next to a province of yours attacks it", rows, header, Topic.AROUND)


def _navies(board: Board, nation: str, near: list[str]) -> Block:
    rows = [
        (board.title(sea), rival, count, board.armies[rival, sea])
        for sea, rival, count in sorted((sea, rival, count) for (rival, sea), count in board.fleets.items())
        if sea in near and rival != nation
    ]
    return Block("Foreign fleets", rows, ("Sea", "Nation", "Fleets", "Aboard"), Topic.AROUND)


def _targets(board: Board, nation: str, near: list[str]) -> Block:
    odds, reach = Odds(board.rules), board.reach(nation)
    rows = [
        (
            board.title(place),
            f"{board.owner(place) or 'neutral'} {(defenders := board.defenders(place))}",
            reach[place],
            "" if not reach[place] else odds.percent(reach[place], defenders) if defenders else "if empty",
            odds.needed(defenders),
        )
        for place in near
        if place not in board.seas
    ]
    title = "Where you could attack, if nobody buys or moves in defenders first"
    return Block(title, rows, ("Province", "Held by", "Yours", "Win", "Need"), Topic.NEXT)


def _battles(rules: Rules) -> Block:
    steps = [
        f"; at {ratio} to 1, the larger side on {needs[0]}+ and the smaller on {needs[1]}+"
        for ratio in sorted({rules.advantage_ratio, rules.great_ratio})
        if (needs := targets(rules, ratio, 1))
    ]
    lines = [
        "Yours is the armies that you have next to a province, on land or aboard. Win is their chance if all attack, "
        f"and Need is how many have a chance of {SAFE:.0%}.",
        "Purchases and moves come before battles, so a defender can add armies first, and fleets can bring attackers "
        "from further off.",
        f"Each unit rolls a d{rules.die_sides} a round until one side is gone, and each hit kills. Both sides hit on "
        f"{min(rules.even_hit, rules.die_sides)}+{''.join(steps)}. At {rules.rout_ratio} to 1 it is a rout: "
        f"the larger side wins without dice, and loses {rules.rout_losses}.",
        "Your attacks on one province fight as one force, and do not defend the provinces that they leave. Several "
        "nations that attack one province go in a rolled order, each against whoever holds it by then.",
    ]
    return Block("Reading the odds", [[line] for line in lines], topic=Topic.NEXT)
