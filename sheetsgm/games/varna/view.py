"""A nation's sheet, which on Budget Day is its budget sheet."""

from decimal import Decimal

from sheetsgm.kit import Block, Topic, World, examples_of, listed
from . import budget, knowledge, reference, review
from .board import Board
from .leaders import force_of, skills_of
from .order_form import order_form
from .relations import PACTS
from .rules import Rules, year_and_turn
from .tables import Debt, Invasion, Leader, Pact, Realm, Treaty, hundredths
from .troops import written


def view(world: World, rules: Rules, nation: str) -> list[Block]:
    board = Board(world, rules)
    realm = board.realms[nation]
    blocks = [
        _budget(board, realm),
        _state(board, realm),
        Block("Leaders", [_leader(board, leader) for leader in board.leaders(nation)]),
        _ties(board, nation),
        _dealings(board, nation),
        _others(board, nation),
        _borders(board, nation),
        *([_neighbours(board, nation)] if board.is_budget_day(nation) else []),
        *([_chart(board)] if board.is_first_budget(nation) else []),
        examples_of(order_form(world, rules, nation)),
        *reference.blocks(board, realm),
    ]
    return [block for block in blocks if block.rows]


def _budget(board: Board, realm: Realm) -> Block:
    nation, when = realm.name, year_and_turn(board.world.turn, board.rules)
    due, orders = budget.maintenance(board, nation), review.allowance(board, nation)
    income = "none, while you are conquered" if realm.controller else f"{board.income(realm)} MU"
    rows: list[tuple[str, str]] = [("Treasury", f"{realm.money} MU"), ("Annual income", income)]
    if board.is_budget_day(nation):
        most = budget.bonus_for(board, realm.money - due)
        steps = sorted({bonus for bonus in (most // 3, 2 * most // 3, most) if bonus})
        prices = ", ".join(f"+{bonus} for {budget.bonus_cost(board, bonus)} MU" for bonus in steps)
        rows += [
            ("Maintenance due now", f"{due} MU"),
            ("Left to spend", f"{realm.money - due} MU"),
            ("Diplomatic Bonus", prices or "none within your means"),
        ]
    else:
        rows += [("Maintenance on Budget Day", f"{due} MU"), ("Diplomatic Bonus", f"+{realm.bonus}")]
    rows += [
        ("Leadership Points free", str(board.free_points(nation))),
        ("Orders", f"{orders[review.NATION]} nation, {orders[review.ACTIVE]} active"),
    ]
    return Block(f"Budget sheet for Turn {when}" if board.is_budget_day(nation) else f"Before Turn {when}", rows)


def _figures(board: Board, realm: Realm) -> str:
    slaves = f", slaves {realm.slaves}" if realm.slaves else ""
    pm = board.pm(realm.name)
    rounded = hundredths(Decimal(pm.numerator) / pm.denominator)
    return f"Pop {realm.pop_in_words}, TL {realm.tl}, PM {rounded}, Def {realm.defence}{slaves}"


def _state(board: Board, realm: Realm) -> Block:
    title = f"{realm.name} ({realm.id})"
    if realm.controller:
        return Block(title, [[f"It is held by {realm.controller}. Your leaders can still act, and could win it back."]])
    return Block(
        title,
        [
            ("Figures", _figures(board, realm)),
            ("Militia at home", written(board.troops(realm)) or "none"),
            ("Full militia", written(board.full_militia(realm)) or "none"),
            ("Better defences", f"{board.defence_cost(realm)} MU for +1"),
        ],
    )


def _leader(board: Board, leader: Leader) -> list[str]:
    where = leader.location + (f" on the {leader.sea}" if leader.sea and board.ships(leader) else "")
    repeat = f" Can repeat: {leader.last_order}." if leader.role and leader.last_order else ""
    return [
        f"{leader.name} ({skills_of(board, leader)}), in {where}: {force_of(board, leader) or 'no troops'}.{repeat}"
    ]


def _ties(board: Board, nation: str) -> Block:
    rows = []
    for realm in (realm for realm in board.realms if realm.patron == nation):
        if realm.controller:
            militia, pays = written(board.troops(realm)) or "none", budget.tribute(board, realm)
            terms = f"pays {pays} MU a year. {_figures(board, realm)}. Militia: {militia}"
        else:
            terms = f"pays {board.rules.partner_tribute}% of its income each year"
        rows.append([f"{realm.name} ({realm.status}) {terms}."])
    return Block("Tied to you", rows)


def _dealings(board: Board, nation: str) -> Block:
    world, rows = board.world, []
    for row in world[Invasion]:
        held = f"{row.land}%" if row.land else "none"
        if row.invader == nation:
            army = (
                "still has an army"
                if knowledge.is_defended(board, row.nation)
                else "has no army left, and falls to the last invader in it"
            )
            rows.append(f"You are invading {row.nation}, and hold {held} of it. It {army}.")
        elif board.keeper(row.nation) == nation:
            rows.append(f"{row.invader} is invading {row.nation}, and holds {held} of it.")
    for treaty in world[Treaty]:
        if treaty.nation == nation:
            rows.append(f"To {treaty.friend}, your nation grants {PACTS[treaty.pact]}.{_one_way(board, treaty)}")
        elif treaty.friend == nation:
            rows.append(f"{treaty.nation} grants you {PACTS[treaty.pact]}.{_one_way(board, treaty)}")
    rows += [f"{d.nation} owes {d.creditor} {d.amount} MU." for d in world[Debt] if nation in (d.nation, d.creditor)]
    return Block("Wars, treaties and debts", [[row] for row in rows])


def _one_way(board: Board, treaty: Treaty) -> str:
    if treaty.pact is not Pact.FRIENDSHIP or board.are_friends(treaty.nation, treaty.friend):
        return ""
    return f" Until {treaty.friend} signs too, your armies still fight when they meet abroad."


def _others(board: Board, nation: str) -> Block:
    rows = [
        f"{listed(others)} {'have armies' if others[1:] else 'has an army'} in {place}."
        for place, others in knowledge.armies_met(board, nation).items()
    ]
    sure, reported = knowledge.sure_conquests(board, nation), knowledge.reported_conquests(board, nation)
    for title, conquests in (("Known conquests", sure), ("Conquests in the Times, which may be rumours", reported)):
        if told := [f"{land} by {victor}" for land, victor in conquests.items()]:
            rows.append(f"{title}: {listed(told)}.")
    rows += [
        f"The Times has {realm.name} conquered by {realm.reported_ruler}, which you know to be false."
        for realm in board.realms
        if realm.reported_ruler and realm.name not in reported and sure.get(realm.name) != realm.reported_ruler
    ]
    return Block("Foreign armies and conquests", [[row] for row in rows], topic=Topic.AROUND)


def _neighbours(board: Board, nation: str) -> Block:
    """From the public chart: their present strength is a secret."""
    bases = {nation, *(realm.name for realm in board.controlled(nation))}
    bases |= {leader.location for leader in board.leaders(nation) if leader.troops}
    near = sorted(bases.union(*map(board.lands_around, bases)))
    rows: list[tuple[str | int, ...]] = [
        (r.name, r.first_pop, r.first_defence, *(knowledge.charted_cf(board, r, at_sea=sea) for sea in (False, True)))
        for r in (board.realms[name] for name in near)
        if nation not in (r.name, r.controller)
    ]
    header = ("Nation", "Pop", "Def", "Militia CF", "Navy CF")
    return Block("Your neighbours, as they began the game", rows, header, Topic.AROUND)


def _borders(board: Board, nation: str) -> Block:
    bases = dict.fromkeys([nation, *(leader.location for leader in board.leaders(nation) if leader.troops)])
    rows = []
    for base in bases:
        lands = [
            f"{name} ({board.realms[name].id}) {board.realms[name].entry_cost}" for name in board.lands_around(base)
        ]
        seas = [f"{sea} {board.seas[sea]}" for sea in sorted(board.coasts(base))]
        rows.append((base, ", ".join(lands + seas) or "none"))
    if any(board.keeper(base) != nation and not board.signed(base, nation) for base in bases):
        rows.append(("From hostile ground", "an army can march only to your own land or a friend's"))
    return Block("Borders, and what it costs to cross them", rows, topic=Topic.AROUND)


def _chart(board: Board) -> Block:
    rows = [
        (
            f"{realm.name} ({realm.id})",
            realm.society or "",
            f"Pop {realm.first_pop}, TL {realm.first_tl}, Def {realm.first_defence}, MV {realm.entry_cost}, "
            f"SV {realm.first_slaves or 0}",
            ", ".join(realm.allowance),
        )
        for realm in board.realms
        if realm.is_open
    ]
    return Block("The nations at the start", rows, ("Nation", "Type", "Figures", "Militia"), Topic.AROUND)
