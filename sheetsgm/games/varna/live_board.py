"""A turn in progress: the board, the dice, and what is remembered only until the turn ends."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from sheetsgm.kit import Arrow, Given, Illegal, Key, Purse, Turn, only
from .board import Board
from .charts import Quality, roll_on
from .events import Dispatch
from .figures import CONTROLLED, POP, TREASURY
from .outcomes import Refused
from .plain_news import Line, Sentence, line
from .rules import Rules
from .tables import MOST_MU, MOST_POP, Bodies, Category, Leader, Realm, Status, hundredths
from .troops import Listed, Troops, picked, written


class Assault(NamedTuple):
    nation: str
    place: str


@dataclass(eq=False)
class Visit:
    nation: str
    origin: str
    sea: str | None  # on which the fleet lay there
    port: str
    aboard: list[Leader]
    cargo: int  # the most that it can earn
    market: int  # the most that the port can pay


class LiveBoard(Board):
    """A rehearsal runs one nation's orders on a copy, and stops each short of the dice and of others' secrets."""

    def __init__(self, turn: Turn[Rules], *, rehearsal: bool = False) -> None:
        super().__init__(turn.world, turn.rules)
        self.turn, self.rehearsal = turn, rehearsal
        self.articles: set[tuple[str, str]] = set()  # each a headline and a body
        self.wars: dict[str, list[Line]] = {}  # by the nation fought in: what the Times is to tell, in order
        self.warnings: list[str] = []
        self.expects_gains = False  # in a rehearsal: an earlier order may bring in money or slaves
        self.courted: set[str] = set()  # in a rehearsal: an earlier order may make these trading partners
        self.busy: set[Key] = set()
        self.commands: dict[Key, Given] = {}  # by leader: the latest order to it
        self.sent: dict[Key, Given] = {}  # by leader: the order that took its force out, and answers for its losses
        self.spent: dict[Key, Troops] = {}  # by leader: those that have moved, raided or attacked
        self.campaigned: set[Key] = set()  # leaders whose troops have been in an attack, whoever ordered it
        self.claimed: set[str] = set()  # in a rehearsal: these are looted, if an earlier order conquers them
        self.rites: set[Key] = set()
        self.budgets: set[str] = set()
        self.passengers: dict[tuple[str, str], list[Leader]] = {}  # by the fleet's nation and folded admiral
        self.visits: list[Visit] = []
        self.assaults: dict[Assault, str | None] = {}  # still to be fought, each with where it came from
        self.fought: set[tuple[str, frozenset[str]]] = set()
        self.requests: set[tuple[str, str, str | None]] = set()  # who asks to fight beside whom, and where
        self.bodies: dict[Key, Bodies] = {}
        self._treasuries: dict[str, Purse] = {}  # each reads and writes its nation's own cell

    def roll(self, words: str, sides: int) -> int:
        return self.turn.dice.roll(self.turn.unique(words), sides)

    def tell(self, text: str, *readers: str, attacks: tuple[Arrow, ...] = ()) -> None:
        """With no readers it is for the GM alone."""
        named = tuple(sorted(set(readers)))
        self.turn.tell(only(*named), Dispatch(named, text, attacks))

    def publish(self, headline: str, body: str) -> None:
        self.articles.add((" ".join(headline.upper().split()).rstrip("."), " ".join(body.split())))

    def war_news(self, place: str, sentence: Sentence, **blanks: object) -> None:
        self.wars.setdefault(place, []).append(line(sentence, **blanks))

    def treasury(self, nation: str) -> Purse:
        if nation not in self._treasuries:
            self._treasuries[nation] = self.turn.purse(nation, TREASURY, only(nation), MOST_MU)
        return self._treasuries[nation]

    def earn(self, nation: str, amount: int, why: str) -> None:
        """Income, which goes to the conqueror of a nation that has one. The conqueror is not told its source."""
        collector = self.collector(nation)
        self.treasury(collector).earn(amount, why if collector == nation else f"income of {nation}")
        if amount and collector != nation and self.realms[nation].players:
            self.tell(f"Your conqueror takes {amount} MU ({why}).", nation)

    def set_pop(self, realm: Realm, pop: Decimal, why: str) -> None:
        pop = hundredths(min(max(pop, Decimal(1)), Decimal(MOST_POP)))
        self.turn.book(only(realm.name), realm.name, POP, int(pop) - realm.pop, why)
        realm.pop_now = pop

    def tie(self, realm: Realm, status: Status, patron: str | None = None) -> None:
        loser = realm.controller
        realm.tie(status, patron)
        for nation, change, verb in ((loser, -1, "lost"), (realm.controller, 1, "gained")):
            if nation and loser != realm.controller:
                self.turn.book(only(nation), nation, CONTROLLED, change, f"{verb} {realm.name}")

    def spend(self, nation: str, cost: int, why: str) -> None:
        treasury = self.treasury(nation)
        if cost and not self.expects_gains:
            treasury.require(cost, Refused.NO_MONEY)
        elif cost and cost > treasury.left:
            self.warnings.append(f"The {cost} MU for {why} will be there only if earlier orders bring in enough.")
        treasury.pay(cost, why)

    def leader(self, nation: str, name: str) -> Leader:
        if (leader := self.world[Leader].get((nation, name))) is None:
            raise Illegal(Refused.NO_LEADER(name=name))
        return leader

    def is_alive(self, leader: Leader) -> bool:
        return self.world[Leader].get(leader.key) is leader

    def fresh(self, leader: Leader) -> Troops:
        spent = self.spent.get(leader.key)
        return self.troops(leader) - spent if spent else self.troops(leader)

    def is_spent(self, leader: Leader) -> bool:
        """A force goes together, so one unit that has had its turn holds back the rest."""
        spent = self.spent.get(leader.key)
        return bool(spent and self.troops(leader) & spent)

    def tire(self, leader: Leader, troops: Troops | None = None) -> None:
        """All of its force, if none are named."""
        self.spent[leader.key] = self.spent.get(leader.key, Troops()) + troops if troops else self.troops(leader)

    def set_out(self, leader: Leader) -> None:
        """Its whole force moves or attacks, as it was ordered to."""
        self.tire(leader)
        self.sent[leader.key] = self.commands[leader.key]

    def open_realm(self, place: str) -> Realm:
        if not self.realms[place].is_open:
            raise Illegal(Refused.CLOSED(place=place))
        return self.realms[place]

    def pick(self, name: str, troops: Troops, wanted: Listed) -> Troops:
        """All of them, if none are named."""
        if not (chosen := picked(troops, wanted) if wanted else troops):
            raise Illegal(Refused.TOO_FEW(name=name, troops=f"only {written(troops)}" if troops else "no troops"))
        return chosen

    def mod(self, leader: Leader, category: Category) -> int:
        """An Oscillating leader gives one order in a turn, so one roll serves the whole of it."""
        sides, plus = self.modifier(leader, category)
        return plus + (self.turn.dice.roll(f"{leader.nation}: {category} {leader.name}", sides) if sides else 0)

    def npn_mod(self, nation: str) -> int:
        label = f"{nation}: NPN leader"
        quality = roll_on(self.world[Quality], self.turn.dice, label) if self.rules.npn_leaders_rolled else None
        if quality is None or quality.modifier is None:
            return self.rules.npn_mod
        sides, plus = quality.modifier
        return plus + (self.turn.dice.roll(f"{label} oscillates", sides) if sides else 0)

    def are_joint(self, one: str, other: str, place: str) -> bool:
        return all(
            (asker, partner, place) in self.requests or (asker, partner, None) in self.requests
            for asker, partner in ((one, other), (other, one))
        )
