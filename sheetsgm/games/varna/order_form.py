"""A nation's order form. `leader_form` has each leader's part."""

from collections.abc import Iterator
from dataclasses import replace

from sheetsgm.kit import Example, FormPart, Given, Turn, World, counted, fold, listed
from . import budget, diplomacy, knowledge, levies, review
from . import orders as o
from .board import Board
from .charts import Aim, DiplomaticOrder, Quality
from .leader_form import LeaderForm, best_buy, price_of, some_of
from .live_board import LiveBoard
from .plain_news import Headline, Sentence
from .rules import Rules
from .tables import Category, Holder, Invasion, Leader, Pact, Realm, Status, Treaty
from .troops import Unit, written

_MOST_LEADERS = 8
_MOST_TIES = 4
_NAMES = ("Aram", "Bes", "Tufo", "Ilan", "Oris", "Sabu", "Teshe", "Uriel", "Vashti", "Zimri")


def order_form(world: World, rules: Rules, nation: str) -> list[FormPart]:
    board = Board(world, rules)
    realm = board.realms[nation]
    if realm.controller and not realm.players:
        return [FormPart("Tied", [f"{nation} takes its orders from {realm.controller}, whose form includes it."])]
    form, allowance = _Form(board, realm), review.allowance(board, nation)
    parts = [form.means(), form.staff(), *form.leaders(), form.diplomacy(), form.lands(), form.abroad()]
    moves = (example.order for part in parts for example in part.examples if isinstance(example.order, o.Move))
    parts.append(form.press(next(moves, None)))

    def is_allowed(example: Example) -> bool:
        slot = review.slot_of(board, Given(nation, example.order))
        return slot is None or allowance[slot] > 0

    return [replace(part, examples=list(filter(is_allowed, part.examples))) for part in parts]


def _after_desertions(board: Board, nation: str) -> Board:
    rehearsal = LiveBoard(Turn.scratch(board.world, board.rules, Realm, Leader), rehearsal=True)
    budget.pay_upkeep(rehearsal, nation)
    return rehearsal


class _Form:
    def __init__(self, board: Board, realm: Realm) -> None:
        self.realm, self.nation, self.rules = realm, realm.name, board.rules
        self.is_budget_day, self.due = board.is_budget_day(realm.name), budget.maintenance(board, realm.name)
        self.is_short = self.is_budget_day and self.due > max(0, realm.money)
        self.board = board = _after_desertions(board, realm.name) if self.is_short else board
        self.money = max(0, realm.money - self.due * self.is_budget_day)
        self.all_leaders = board.leaders(self.nation)
        self.named = [leader for leader in self.all_leaders if not leader.role]
        others = [other.name for other in board.realms if other.is_open and other.name != self.nation]
        others = [name for name in others if board.realms[name].patron != self.nation]
        self.strangers = sorted(others, key=lambda name: name not in board.links[self.nation])  # neighbours first

    def means(self) -> FormPart:
        board, orders = self.board, review.allowance(self.board, self.nation)
        limits = (
            f"You can give {counted(orders[review.NATION], 'nation order')} and "
            f"{counted(orders[review.ACTIVE], 'active order')}. An active order starts with a leader's name, and "
            "each leader gives one a turn. The rest are nation orders, but notes are free."
        )
        if not self.is_budget_day:
            keep = f" Maintenance will be {self.due} MU on Budget Day." * bool(self.due)
            return FormPart("To spend", [f"{self.realm.money} MU.{keep}", limits])
        sums = f"{self.realm.money} MU" + f", less {self.due} for maintenance, leaves {self.money}" * bool(self.due)
        notes = [f"{sums}.", f"{limits} Hiring, disbanding and the budget do not count today."]
        notes += self._troop_prices()
        notes += ["Troops that you cannot pay will desert, and are left out below."] * self.is_short
        examples = [Example(o.PayUpkeep(), "It is paid even if you leave this out.")] * bool(self.due)
        if bonus := budget.bonus_for(board, self.money // 4) or budget.bonus_for(board, self.money):
            note = f"It buys +{bonus} on diplomacy for the year. With no budget you have +0."
            examples.insert(0, Example(o.SetBudget(budget.bonus_cost(board, bonus)), note))
        return FormPart("Budget Day", notes, examples)

    def _troop_prices(self) -> list[str]:
        board, is_first = self.board, self.board.is_first_budget(self.nation)
        units = [Unit(kind.id) for kind in board.types if not levies.obstacle(board, Unit(kind.id), self.realm)]
        prices = ", ".join(f"{unit.id} {price_of(board, self.nation, ((unit, 10),))}" for unit in units)
        bargain = " Only today do they cost just a year's maintenance, with nothing for raising them." * is_first
        return [f"MU for ten units in {self.nation}: {prices}.{bargain}"] * bool(units and not self.realm.controller)

    def staff(self) -> FormPart:
        board, free = self.board, self.board.free_points(self.nation)
        notes, examples = [f"You have {free} Leadership Points (LP) free."], list(self._new_leaders(free))
        if board.is_first_budget(self.nation):
            prices = (
                f"{q.name} ({q.modifier}) {q.cost} LP" for q in sorted(board.world[Quality], key=lambda q: q.cost)
            )
            notes.append(f"Only today can you choose their quality: {', '.join(prices)}.")
        for leader in sorted(self.named, key=lambda leader: (bool(leader.troops), sum(board.skill_costs(leader))))[:1]:
            costs = board.skill_costs(leader)
            if (cost := self.rules.retirement_cost * max(costs, default=0)) <= self.money:
                examples.append(
                    Example(o.Retire(leader.name), f"{cost} MU, and it frees {board.points(costs)} LP at once.")
                )
        return FormPart("Hiring leaders", notes, examples)

    def _new_leaders(self, free: int) -> Iterator[Example]:
        board, is_first = self.board, self.board.is_first_budget(self.nation)
        taken = {fold(row.name) for row in (*self.all_leaders, *board.realms)} | {fold(r.id) for r in board.realms}
        names = (name for name in _NAMES if fold(name) not in taken)
        wanted = [Category.GENERAL, Category.AMBASSADOR, *[Category.ADMIRAL] * bool(board.coasts(self.nation))]
        wanted.sort(key=lambda category: sum(bool(leader.quality(category)) for leader in self.named))
        for number, (category, name) in enumerate(zip(wanted if is_first else wanted[:1], names, strict=False)):
            affordable = [q for q in board.world[Quality] if q.cost <= free - (len(wanted) - number - 1) * is_first]
            if not affordable:
                continue
            is_envoy = category is Category.AMBASSADOR or bool(self.realm.controller)
            place = next(iter(self.strangers), None) if is_envoy else self.nation
            if is_first:
                free -= (best := max(affordable, key=lambda quality: quality.cost)).cost
                note = f"{best.cost} LP.{self._first_orders(name, category)}"
                yield Example(o.HireLeader(name, ((category, best.name),), place), note)
            else:
                costs = [quality.cost for quality in board.world[Quality]]
                note = (
                    f"Quality is rolled, and costs {min(costs)} to {max(costs)} LP. If you have too few, nobody is "
                    "hired and you lose only the order. A new leader can act at once."
                )
                yield Example(o.HireLeader(name, ((category, None),), place), note)

    def _first_orders(self, name: str, category: Category) -> str:
        """In words, since an example has to make sense alone, and this leader is not yet hired."""
        board, orders = self.board, []
        if category is Category.AMBASSADOR:
            row = diplomacy.row_with(board, Aim.TRADE)
            orders += [f'"{o.Mission(name, row.wording)}"'] if row else []
        elif not self.realm.controller:
            units = best_buy(board, self.nation, self.nation, self.money, at_sea=category is Category.ADMIRAL)
            orders += [f'"{o.Hire(name, units)}" ({price_of(board, self.nation, units)} MU)'] if units else []
            if category is Category.GENERAL:
                militia = some_of(board.regiments(self.realm), 20)
                orders += [f'"{o.Assign(name, militia)}"'] if militia else []
                prey = [board.realms[land] for land in board.lands_around(self.nation) if land in self.strangers]
                weakest = min(prey, key=lambda realm: knowledge.charted_cf(board, realm), default=None)
                orders += [f'"{o.Attack(name, weakest.name)}"'] if orders and weakest else []
        return f" Below the hire you could then write {listed(orders)}." if orders else ""

    def leaders(self) -> Iterator[FormPart]:
        leaders = sorted(self.all_leaders, key=lambda leader: -self.board.troops(leader).total())
        yield from (LeaderForm(self.board, leader, self.money).part() for leader in leaders[:_MOST_LEADERS])
        if rest := leaders[_MOST_LEADERS:]:
            yield FormPart("Other leaders", [f"Your report lists {len(rest)} more, who take the same kinds of order."])

    def diplomacy(self) -> FormPart:
        board = self.board

        def fitness(leader: Leader) -> tuple[bool, bool, int]:
            is_abroad = self.nation not in (leader.location, board.keeper(leader.location))
            return bool(leader.ambassador), is_abroad, board.modifier(leader, Category.AMBASSADOR).plus

        if not (envoy := max(self.named, key=fitness, default=None)):
            return FormPart("Diplomacy")
        examples, elsewhere = [], []
        for row in sorted(board.world[DiplomaticOrder], key=lambda row: list(Aim).index(row.aim)):
            if row.aim is not Aim.MOVE and (order := self._mission(envoy, row)):
                whom = " Put in the name of a leader who is there." * (row.aim is Aim.ASSASSINATION)
                examples.append(Example(order, f"{self._chance(envoy, row)}.{whom}"))
            elif row.aim is not Aim.MOVE:
                victim = " a neighbour" * (row.aim is Aim.INVASION)
                elsewhere.append(row.wording + victim + " (in a trading partner)" * row.needs_partner)
        notes = ["Any leader can try these, in the nation where they are. A failure may be found out, or be fatal."]
        notes += ["The chances are before the Bonus that you buy today."] * self.is_budget_day
        return FormPart(
            "Diplomacy",
            notes + [f"From another nation you could also order: {listed(elsewhere)}."] * bool(elsewhere),
            examples,
        )

    def _chance(self, envoy: Leader, row: DiplomaticOrder) -> str:
        sides, plus = self.board.modifier(envoy, Category.AMBASSADOR)
        chances = (diplomacy.chance_of(self.board, self.nation, plus + roll, row) for roll in (min(1, sides), sides))
        span = " to ".join(map(str, dict.fromkeys(chances)))
        return "Automatic" if row.automatic else f"Chance {span} in {self.rules.diplomacy_die}"

    def _mission(self, envoy: Leader, row: DiplomaticOrder) -> o.Mission | None:
        """None if it is illegal or pointless where the envoy is."""
        realm, against = self.board.realms[envoy.location], ""
        is_ours, is_tied = self.nation in (realm.name, realm.controller), realm.patron == self.nation
        if row.aim is Aim.INVASION:
            against = next((land for land in self.board.lands_around(realm.name) if land in self.strangers), "")
        is_idle = {
            Aim.TRADE: is_ours or is_tied,
            Aim.BREAK: is_ours or is_tied,
            Aim.ALLIANCE: is_ours,
            Aim.TREASURY: is_ours,
            Aim.INVASION: is_ours or not against,
        }.get(row.aim)
        if is_idle or not realm.is_open or (row.needs_partner and not is_tied):
            return None
        against = "Somebody" if row.aim is Aim.ASSASSINATION else against
        return o.Mission(envoy.name, row.wording, against, stated=realm.name)

    def lands(self) -> FormPart:
        board, examples = self.board, []
        tied = [realm for realm in board.realms if realm.patron == self.nation]
        notes = [f"Tied to you: {listed(f'{realm.name} ({realm.status})' for realm in tied)}."] * bool(tied)
        if controlled := board.controlled(self.nation):
            notes.append("A leader in a nation that you control can hire its troops. It gives no orders of its own.")
        own = [realm for realm in (self.realm, *controlled) if board.keeper(realm.name) == self.nation]
        for realm in sorted(own, key=board.defence_cost)[:_MOST_TIES]:
            if (cost := board.defence_cost(realm)) <= self.money:
                examples.append(Example(o.Fortify(realm.name), f"{cost} MU, for Def {realm.defence + 1}."))
        conquests = [realm for realm in controlled if realm.status is Status.CONQUERED]
        examples += [example for realm in conquests for example in self._spoils(realm)][:_MOST_TIES]
        holders: list[Holder] = [*self.all_leaders, *levies.own_realms(board, self.nation)]
        for holder in [holder for holder in holders if holder.troops][:1]:
            if units := some_of(board.troops(holder), 2):
                name = holder.name if isinstance(holder, Leader) else None
                note = (
                    f"{written(units)} would need no more maintenance."
                    if name
                    else "There is seldom cause: militia at home is free."
                )
                examples.append(Example(o.Disband(units, name), note))
        return FormPart("Your lands", notes, examples)

    def _spoils(self, realm: Realm) -> Iterator[Example]:
        board = self.board
        if not realm.looted and (looters := board.regiments(*board.leaders(self.nation, realm.name)).total()):
            gain = self.rules.loot_incomes * board.annual_income(realm)
            captives = 0 if self.realm.bans_slavery else min(looters, realm.pop * self.rules.captives_per_pop, 10)
            note = f"{gain} MU now, but its TL falls to 0, and most of its income with it. Do it before you march off."
            yield Example(o.Loot(realm.name, captives), note)
        if realm.taken_from:
            yield Example(o.Liberate(realm.name), "It gets its militia back, and is your ally unless it has a player.")

    def abroad(self) -> FormPart:
        board, nation = self.board, self.nation
        rivals = [other for others in knowledge.armies_met(board, nation).values() for other in others]
        suitors = [treaty.nation for treaty in board.world[Treaty] if treaty.friend == nation]
        others = [name for name in (*suitors, *rivals, *self.strangers) if board.realms[name].is_open]
        examples = list(self._treaties(others))
        for other in others[:1]:
            examples += [Example(o.Send(other, min(self.money, 10)), "Money or slaves go anywhere.")] * bool(self.money)
            wars = [row.nation for row in board.world[Invasion] if row.invader == nation != row.nation != other]
            note = "A free note. Your armies fight as one this turn if both of you ask."
            examples.append(Example(o.ResolveWith(other, next(iter(wars), None)), note))
        sellers = [
            board.realms[name] for name in self.strangers if board.realms[name].first_slaves.strip("0").isdecimal()
        ]
        if sellers and not self.realm.bans_slavery and self.money >= self.rules.slave_price:
            note = f"An NPN asks {self.rules.slave_price} MU a unit, until sales between players set a price."
            examples.append(Example(o.BuySlaves(1, sellers[0].name), note))
        return FormPart("Other nations", examples=examples)

    def _treaties(self, others: list[str]) -> Iterator[Example]:
        board, nation = self.board, self.nation
        terms = "It may cross your lands, and you cannot order an attack on it. Until both have signed, your armies"
        offers = [(Pact.FRIENDSHIP, others, f"{terms} still fight when they meet abroad.")]
        if board.controlled(nation):
            offers.append((Pact.PASSAGE, others, "It may cross the nations that you control."))
        for kind in (kind for kind in board.types if kind.supplier and board.keeper(kind.supplier) == nation):
            buyers = [name for name in kind.only_in if name in self.strangers]
            offers.append((Pact.SUPPLY, buyers, f"Without it, no {kind.name} can be hired there."))
        for pact, names, note in offers:
            for other in [name for name in names if not board.signed(nation, name, pact)][:1]:
                yield Example(o.Sign(pact, other), note)
        granted = [row for row in board.world[Treaty] if row.nation == nation and board.realms[row.friend].is_open]
        yield from (Example(o.Sign(row.pact, row.friend, ends=True)) for row in granted[:_MOST_TIES])

    def press(self, fallback: o.Move | None) -> FormPart:
        about = next(iter(self.strangers), self.nation)
        gossip = o.Rumour("ANY HEADLINE", "The story goes here, true or not.")
        examples = [Example(gossip, "The Varna Times prints your own words as they are, with no author.")]
        if self.strangers:
            victor = next((land for land in self.board.lands_around(about) if land != self.nation), self.nation)
            story = (
                *[Sentence.COMMANDED.format(side=victor, leader=_NAMES[-1])] * self.rules.names_commanders,
                Sentence.WON.format(attacker=victor, defender=about),
                Sentence.FALLEN.format(nation=about, ruler=victor),
            )
            note = "Change only the names, and the Times rewords it as it does true news."
            note += " The maps will show it too." * (not self.rules.shows_conquests)
            examples.append(Example(o.Rumour(Headline.FALLS.format(nation=about.upper()), " ".join(story)), note))
        idea = o.Invention("hold great games in honour of the gods", fallback or gossip)
        examples.append(Example(idea, "Invent an order. If the GM says no, the standard one is carried out instead."))
        examples.append(Example(o.Note("anything that the GM should know"), "It is free."))
        return FormPart("Rumours, new orders and notes", examples=examples)
