"""The state. The first columns of Nations are the rulebook's Nations chart, which play never changes."""

import re
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, ClassVar

from sheetsgm.kit import Column, Nation, Province, Row
from .charts import OURS

MOST_POP = 100_000
MOST_MU = 100_000_000
_RANGE = re.compile(r"(?:[0-9]{1,4} ?(?:[-–]|to) ?)?([0-9]{1,4})")
_QUALITY = "A quality from the Leader table. Blank: unskilled."


class Status(StrEnum):
    INDEPENDENT = "independent"
    PARTNER = "trading partner"
    ALLY = "ally"
    LIBERATED = "liberated"
    CONQUERED = "conquered"
    UNITED = "united"


class Guards(StrEnum):
    LAND = "land"
    SEA = "sea"
    BOTH = "both"


class Realm(Nation):
    id: Annotated[str, Column("ID", "A few letters, which orders may use for its name.", width=5)]
    first_tl: Annotated[
        int, Column("TL", f"At the start. {OURS}", aliases=("Tech Level",), least=0, most=1000, width=5)
    ]
    first_pm: Annotated[
        Decimal | None,
        Column("PM", "At that TL. Blank: worked out from TL.", aliases=("Production Multiplier",), most=100, width=5),
    ] = None
    first_defence: Annotated[
        int, Column("Def", "At the start.", aliases=("Defences", "Defenses"), least=0, width=5)
    ] = 0
    first_slaves: Annotated[str, Column("SV", "Slave units at the start. NA: against slavery.", width=5)] = ""
    entry_cost: Annotated[int, Column("MV", "What an army pays to enter.", aliases=("Movement",), least=1, width=5)] = 1
    first_pop: Annotated[int, Column("Pop", "At the start.", aliases=("Pop Points",), least=1, most=MOST_POP, width=5)]
    society: Annotated[
        str | None, Column("Type", "Its social type.", refers="Social types", aliases=("Social type",))
    ] = None
    allowance: Annotated[
        tuple[str, ...], Column("Militia", "Its full militia at that Pop, like LF 20, MF 32.", width=30)
    ] = ()
    starred: Annotated[bool, Column("Starred", "Yes: the Merchant nation tries for its trade at the start.")] = False
    event_roll: Annotated[
        str,
        Column(
            "Event roll",
            "The rolls that bring it a random event, like 01-05, or just the highest. All blank: they go by Pop.",
            aliases=("Roll", "d100", "1d100"),
        ),
    ] = ""
    guards: Annotated[Guards, Column("Def covers", "land, sea or both. Blank: land.")] = Guards.LAND
    canal: Annotated[bool, Column("Canal", "Yes: a fleet may leave by any of its seas.")] = False
    necromancy: Annotated[bool, Column("Necromancers", "Yes: they can be hired here.")] = False
    joins: Annotated[
        str | None, Column("Joins", "If that nation is played, this starts tied to it.", refers="Nations")
    ] = None
    joins_as: Annotated[Status | None, Column("Joins as", "The Status that it then has. Blank: united.")] = None
    closed: Annotated[bool, Column("Closed", "Yes: it has no dealings with anyone, like Daeva.")] = False
    in_play: Annotated[bool, Column("In play", "No: outside the part of the map in use. Blank: yes.")] = True

    treasury: Annotated[
        int | None, Column("Treasury", "In MU. Blank: it gets a year's income and its full militia.")
    ] = None
    status: Annotated[Status, Column("Status", "Its tie, if any. Blank: independent.", width=15)] = Status.INDEPENDENT
    patron: Annotated[str | None, Column("Tied to", "Its partner, ally or conqueror.", refers="Nations")] = None
    troops: Annotated[tuple[str, ...], Column("Militia at home", "What has no leader.", width=34)] = ()
    pop_now: Annotated[Decimal | None, Column("Pop now", "Blank: as at the start.", least=1, most=MOST_POP)] = None
    tl_now: Annotated[int | None, Column("TL now", "Blank: as at the start.", least=0, most=1000)] = None
    defence_now: Annotated[int | None, Column("Def now", "Blank: as at the start.", least=0)] = None
    slaves_now: Annotated[Decimal | None, Column("Slaves now", "Blank: as at the start.", least=0)] = None
    bonus: Annotated[int, Column("Diplomatic Bonus", "Until the next Budget Day.", least=0)] = 0
    first_turn: Annotated[
        int | None, Column("First turn", "Its player's first Budget Day. Filled in when it gets a player.", least=1)
    ] = None
    looted: Annotated[bool, Column("Looted", "Yes: its present conqueror has looted it.")] = False
    taken_from: Annotated[
        str | None, Column("Taken from", "Its conqueror before this one, who may so liberate it.", refers="Nations")
    ] = None
    reported_ruler: Annotated[
        str | None,
        Column(
            "Reported ruler", "Its conqueror on the maps, as the Times last had it.", refers="Nations", optional=True
        ),
    ] = None
    slaves_sold: Annotated[int, Column("Slaves sold", "In all, for the price that NPNs ask.", least=0)] = 0
    slaves_fetched: Annotated[int, Column("Sold for", "The MU agreed for those.", least=0)] = 0
    sequence: Annotated[
        int | None, Column("Sequence", "Nations act from the lowest up. Blank: after those, at random.")
    ] = None

    @property
    def nation(self) -> str:
        return self.name

    @property
    def location(self) -> str:
        return self.name

    @property
    def exact_pop(self) -> Decimal:
        return Decimal(self.first_pop) if self.pop_now is None else self.pop_now

    @property
    def pop_in_words(self) -> str:
        exact = f" ({self.exact_pop.normalize():f}, but only whole Pop counts)"
        return f"{self.pop}{exact * (self.exact_pop != self.pop)}"

    @property
    def pop(self) -> int:
        return int(self.exact_pop)

    @property
    def tl(self) -> int:
        return self.first_tl if self.tl_now is None else self.tl_now

    @property
    def lies_waste(self) -> bool:
        """Looting leaves TL 0, which outlasts the conquest."""
        return self.tl == 0 < self.first_tl

    @property
    def defence(self) -> int:
        return self.first_defence if self.defence_now is None else self.defence_now

    @property
    def bans_slavery(self) -> bool:
        return self.first_slaves.upper() in ("NA", "N/A")

    @property
    def exact_slaves(self) -> Decimal:
        if self.bans_slavery or self.slaves_now is None:
            return Decimal(self.first_slaves if self.first_slaves.isdecimal() else 0)
        return self.slaves_now

    @property
    def slaves(self) -> int:
        return int(self.exact_slaves)

    @property
    def money(self) -> int:
        return self.treasury or 0

    @property
    def highest_roll(self) -> int | None:
        """Percentile dice show 100 as 00."""
        found = _RANGE.fullmatch(self.event_roll)
        return (int(found[1]) or 10 ** max(len(found[1]), 2)) if found else None

    @property
    def is_pooled(self) -> bool:
        """Its income is its patron's."""
        return self.status in (Status.CONQUERED, Status.UNITED)

    @property
    def is_open(self) -> bool:
        return self.in_play and not self.closed

    @property
    def controller(self) -> str | None:
        return None if self.status in (Status.INDEPENDENT, Status.PARTNER) else self.patron

    def tie(self, status: Status, patron: str | None = None) -> None:
        self.status, self.patron, self.looted, self.taken_from = status, patron, False, None

    def set_slaves(self, slaves: Decimal) -> None:
        if slaves != self.exact_slaves:
            self.slaves_now = hundredths(min(slaves, Decimal(MOST_MU)))


def hundredths(number: Decimal) -> Decimal:
    return Decimal(int(number * 100)) / 100


class Place(Province):
    """A nation's land, or a sea."""

    owner: Annotated[
        str | None, Column("Owner", "The nation whose homeland it is, whoever rules. Blank: a sea.", refers="Nations")
    ] = None
    entry_cost: Annotated[int | None, Column("MV", "What a fleet pays to enter a sea. Blank: 1.", least=1)] = None


class Category(StrEnum):
    AMBASSADOR = "Ambassador"
    GENERAL = "General"
    ADMIRAL = "Admiral"


class Bodies(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"


class Role(StrEnum):
    DEPUTY = "Deputy"
    INCITED = "incited"


_CATEGORIES = tuple(Category)


class Leader(Row):
    tab: ClassVar[str] = "Leaders"
    noun: ClassVar[str] = "leader"

    nation: Annotated[str, Column("Nation", "Add a row to add a leader or a force.", key=True, refers="Nations")]
    name: Annotated[str, Column("Leader", "As orders name them.", key=True, width=20)]
    location: Annotated[str, Column("Location", "A nation. Fleets are in port.", refers="Nations", width=14)]
    ambassador: Annotated[str | None, Column("Ambassador", _QUALITY, refers="Leader table")] = None
    general: Annotated[str | None, Column("General", _QUALITY, refers="Leader table")] = None
    admiral: Annotated[str | None, Column("Admiral", _QUALITY, refers="Leader table")] = None
    troops: Annotated[
        tuple[str, ...], Column("Troops", "Like LF-m 20, MC 8, EL 2 from vi (the nation that raised them).", width=44)
    ] = ()
    role: Annotated[
        Role | None, Column("Role", "Deputy, or incited (an NPN's invasion, which runs itself). Blank: a named leader.")
    ] = None
    last_order: Annotated[str, Column("Last order", "What a Deputy would be able to repeat.", width=24)] = ""
    came_from: Annotated[str | None, Column("Last port", "The nation that its fleet last left.", refers="Nations")] = (
        None
    )
    newcomers: Annotated[
        tuple[str, ...],
        Column("Other last ports", "Ships that joined it after leaving another port, like TR 5 from po.", rare=True),
    ] = ()
    sea: Annotated[str | None, Column("Sea", "The one by which its fleet must leave.", refers="Provinces")] = None
    bodies: Annotated[
        Bodies | None, Column("Bodies", "Zombies can be raised this turn: infantry, or cavalry as well.")
    ] = None

    @property
    def qualities(self) -> tuple[str | None, ...]:
        """In the order of `Category`."""
        return self.ambassador, self.general, self.admiral

    def quality(self, category: Category) -> str | None:
        return self.qualities[_CATEGORIES.index(category)]


Holder = Realm | Leader
"""What troops can be listed under. A realm holds its leaderless militia."""


class Invasion(Row):
    tab: ClassVar[str] = "Invasions"
    optional: ClassVar[bool] = True

    nation: Annotated[str, Column("Nation", "The one invaded.", key=True, refers="Nations", width=16)]
    invader: Annotated[str, Column("Invader", "Who has an army there.", key=True, refers="Nations", width=16)]
    land: Annotated[int, Column("Land", "The percent that the invader holds.", least=0, most=100)] = 0


class Pact(StrEnum):
    FRIENDSHIP = "friendship"
    PASSAGE = "passage"
    SUPPLY = "supply"


class Treaty(Row):
    tab: ClassVar[str] = "Treaties"
    optional: ClassVar[bool] = True

    nation: Annotated[str, Column("Nation", "The signer. A mutual treaty is two rows.", key=True, refers="Nations")]
    friend: Annotated[str, Column("With", "Whom it favours.", key=True, refers="Nations", width=16)]
    pact: Annotated[
        Pact, Column("Kind", "friendship, passage (through controlled nations), or supply (of Rukhs).", key=True)
    ]


class Debt(Row):
    tab: ClassVar[str] = "Debts"
    optional: ClassVar[bool] = True

    nation: Annotated[str, Column("Nation", "Who pays on the next Budget Day.", key=True, refers="Nations", width=16)]
    creditor: Annotated[str, Column("Owed to", "Who is paid.", key=True, refers="Nations", width=16)]
    amount: Annotated[int, Column("MU", "How much.", least=0, most=MOST_MU)]


class Precedent(Row):
    tab: ClassVar[str] = "Invented orders"
    optional: ClassVar[bool] = True

    text: Annotated[str, Column("Order", "One that you have accepted.", key=True, width=50)]
    ruling: Annotated[str, Column("Ruling", "What you answered.", multiline=True, width=50)] = ""


STATE = (Realm, Place, Leader, Invasion, Treaty, Debt, Precedent)
