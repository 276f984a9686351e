"""The rules as a player needs them: the chance of an attack, and what cults and traits do."""

from collections.abc import Iterator

from sheetsgm.kit import counted
from .board import Board
from .rules import Rules
from .tables import Cult, Trait

CONTESTED = "If several attackers win, the lordship goes to the one who sent the most Cattle. A coin settles a tie."


def winning_throws(lead: int, sides: int) -> int:
    """Of all the ways that two dice can fall, those that win for an attack that is so far ahead before them."""
    span = max(0, sides - (lead if lead > 0 else 1 - lead))
    upsets = span * (span + 1) // 2
    return sides * sides - upsets if lead > 0 else upsets


def threats(board: Board, rules: Rules, name: str) -> list[str]:
    """Who could attack a lordship, and against whom it has the mountains."""
    sheltered = f" (mountains: +{rules.mountain_bonus} to you)"
    return [rival + sheltered * board.across_mountains(rules, rival, name) for rival in board.threats(name)]


def effects(rules: Rules) -> dict[Cult | Trait, str]:
    def price(change: int) -> str:
        return f"a point of output costs {abs(change)} Cattle {'more' if change > 0 else 'less'}"

    return {
        Cult.GIORGIOS: f"+{rules.giorgios_defense} to defense rolls, and a Principality is worth "
        f"{rules.giorgios_principality} Cattle",
        Cult.LLELITH: f"{price(-rules.llelith_discount)}, and Devastated land regains {rules.llelith_gift} output",
        Cult.RED_COUNTESS: f"{counted(rules.countess_traits, 'more trait')}, and "
        f"{counted(rules.countess_coins, 'more coin')} for a beaten vampire, who lives on any heads",
        Cult.VIY: f"+{rules.viy_cv} CV, and a Ghoul adds {rules.viy_ghoul_strength}",
        Trait.CONQUEROR: f"+{rules.conqueror} to attack rolls",
        Trait.DEFENDER: f"+{rules.defender} to defense rolls",
        Trait.HEDONIST: price(-rules.hedonist),
        Trait.JUST: f"pillage takes {rules.just} less output",
        Trait.SLAVEMASTER: f"+{rules.slavemaster} Cattle a turn",
        Trait.WEAK: f"-{rules.weak} to attack rolls",
        Trait.UNPREPARED: f"-{rules.unprepared} to defense rolls",
        Trait.NECROTIC: price(rules.necrotic),
        Trait.CRUEL: f"pillage takes {rules.cruel} more output",
        Trait.INDECISIVE: f"at most {rules.indecisive_limit} Cattle in any one order",
        Trait.IMPOTENT: "raises no Ghouls",
    }


def rules_of_thumb(rules: Rules) -> Iterator[str]:
    split = "A defense's" if rules.independents_split else "A lord's defending"
    yield (
        f"Each side adds a d{rules.battle_die} to its Cattle, Ghouls, CV and bonuses, and the defense wins a tie. "
        f"{split} Cattle is split among its attackers."
    )
    yield "A vampire that leads and loses dies on tails. The realm goes on under a weaker heir, with new traits."
    yield "Conquest pillages output. At 0 a lordship is Devastated: no attack starts from it until it has output again."
    rivals = "all the others together" if rules.beat_combined else "anyone else"
    yield f"To win, have more Cattle than {rivals}, and more lordships than anyone" + (
        ", and a Principality." if rules.victory_needs_principality else "."
    )
