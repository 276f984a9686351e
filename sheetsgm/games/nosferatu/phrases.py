"""The words that players use for their orders."""

from collections.abc import Sequence
from itertools import takewhile

from sheetsgm.engine.turn import Given
from sheetsgm.games.nosferatu.land import Land
from sheetsgm.games.nosferatu.muster import muster
from sheetsgm.games.nosferatu.orders import Conquer, DeclarePrincipality, Defend, Invest, RaiseGhoul
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.games.nosferatu.tables import Lord, Lordship
from sheetsgm.reading.orders import Order
from sheetsgm.reading.phrases import Names, Phrase, Phrasebook, Slot, Unclear, Unit
from sheetsgm.schema.world import World

CATTLE = Unit("Cattle", "", "cattle, cattles, c, cow, cows, troops, men, soldiers, thralls, herd")
GHOULS = Unit("Ghouls", "ghoul, g", "ghouls")
VAMPIRE = Unit(
    "vampires",
    "vampire, vamp, vampire lord, nosferatu, greatblood, thinblood, myself, personally, in person, led by me",
    single=True,
    leader=True,
)
PRINCIPALITY = Unit("Principalities", "principality, prince, princedom", single=True)

_FORCES = {"cattle": CATTLE, "ghouls": GHOULS, "led": VAMPIRE}
_CONQUER = """attack, conquer, conquest, invade, invasion, assault, capture, seize, annex, besiege, siege,
    lay siege, atk, offense, offence, offensive, take over, takeover, subjugate, overrun, expand, expansion, occupy,
    conq"""
_MOST_GHOULS_IN_ONE_ORDER = 20


def phrasebook(world: World, rules: Rules, nation: str) -> Phrasebook:
    land, lord = Land(world), world[Lord][nation]
    every = [lordship.name for lordship in world[Lordship]]
    own = [lordship.name for lordship in land.holdings(nation)]
    lordships = Names(
        "lordship", "lordship, lordships, province, provinces, territory, territories, holdings", every, own
    )

    def left(unit: Unit, orders: Sequence[Order]) -> int:
        plan = muster(land, rules, lord, [Given(nation, order) for order in orders])
        return plan.cattle if unit is CATTLE else plan.ghouls

    aliases = dict.fromkeys(_names_for(lord.vampire), VAMPIRE)
    writer = [lord.name, *lord.players]
    return Phrasebook(_phrases(lordships), left, aliases, rules.bold_only, writer=writer, idle_words="army, an army of")


def _phrases(lordships: Names) -> list[Phrase]:
    mine = {"lordship": Slot(lordships, likely=lordships.own)}
    theirs = {"lordship": Slot(lordships, likely=set(lordships.every) - set(lordships.own))}
    return [
        Phrase(
            lambda lordship, cattle=0, ghouls=0, led=0, origin=None: Conquer(lordship, cattle, ghouls, bool(led)),
            "{cattle} Cattle for Conquest of {lordship}",
            verbs=_CONQUER,
            weak_verbs="take, strike, hit, claim, crush, storm, march on, march against, descend on, descend upon",
            preposition="against",
            amounts=_FORCES,
            slots=theirs | {"origin": Slot(lordships, marker="from", required=False)},
        ),
        Phrase(
            lambda lordship, cattle=0, ghouls=0, led=0, foe=None: Defend(lordship, cattle, ghouls, bool(led)),
            "{cattle} Cattle for Defense of {lordship}",
            verbs="defend, defense, defence, defensive, def, guard, protect, protection, garrison, fortify, reinforce",
            weak_verbs="hold, secure, watch over, shield",
            amounts=_FORCES,
            slots=mine | {"foe": Slot(lordships, marker="against", required=False)},
        ),
        Phrase(
            Invest,
            "{cattle} Cattle to Invest in {lordship}",
            verbs="invest, investment, inv, reinvest, re-invest, develop, development",
            weak_verbs="improve, grow, build up, rebuild, upgrade",
            amounts={"cattle": CATTLE, "ghouls": GHOULS},
            slots=mine,
        ),
        Phrase(
            _raise_ghouls,
            "Raise a Ghoul in {lordship}",
            verbs="raise",
            weak_verbs="create, make, recruit, summon, spawn, convert, sire, produce, build, train, buy",
            amounts={"ghouls": GHOULS, "cattle": CATTLE},
            slots=mine,
            about=GHOULS,
        ),
        Phrase(
            DeclarePrincipality,
            "Declare Principality",
            verbs="declare, declaration, proclaim, announce",
            weak_verbs="form, found, establish, create, creation, become, claim",
            about=PRINCIPALITY,
        ),
    ]


def _raise_ghouls(lordship: str, ghouls: int = 1, cattle: int | None = None) -> list[Order]:
    if not 0 < ghouls <= _MOST_GHOULS_IN_ONE_ORDER or cattle not in (None, ghouls):
        raise Unclear(f'it is not clear how many Ghouls to raise. Write it like "{RaiseGhoul(lordship)}"')
    return [RaiseGhoul(lordship)] * ghouls


def _names_for(vampire: str) -> list[str]:
    """Count Dragomir the Pale answers to "Count" and to "Dragomir", but "pale" may be just a word."""
    proper = list(takewhile(lambda word: word.lower() not in ("the", "of"), vampire.replace(",", " the ").split()))
    return [vampire, " ".join(proper), *(word for word in proper if len(word) > 2)]
