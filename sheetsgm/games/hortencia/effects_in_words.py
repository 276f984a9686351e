"""Effects in plain words, for players, who need not know the GM's vocabulary."""

import re
from decimal import Decimal

from sheetsgm.kit import listed
from .effects import NATIONAL, Effect, Scope, When, Word, parse
from .kinds import CHARACTERS, TYPE_WORDS, UnitType

_WORDINGS = {
    Word.HP: "{amount:+} HP",
    Word.ATT: "{amount:+} Att",
    Word.MOVE: "{amount:+} movement",
    Word.SAVE: "a save that stops a hit on {amount}+",
    Word.FIRST: "first strike",
    Word.LAST: "last strike",
    Word.REND: "Rend (extra damage)",
    Word.PIERCING: "Armour Piercing (allows no save)",
    Word.POISON: "Poison (hits on {amount}+ whatever the Def)",
    Word.EXPLODE: "Explode (an extra die on {amount}+)",
    Word.FEAR: "Fear (never easy to hit)",
    Word.TERROR: "Terror (always hard to hit)",
    Word.TRAP: "a trap that keeps one foe out of a battle on {amount}+",
    Word.IGNORE_TERRAIN: "full speed over any terrain",
    Word.IGNORE_WEATHER: "no harm from weather",
    Word.EXPLORE: "{amount:+} to exploration rolls",
    Word.COST_RECRUIT: "recruits cost {change}",
    Word.COST_BUILD: "building costs {change}",
    Word.COST_UPGRADE: "upgrades cost {change}",
    Word.COST_ADVANCE: "advancements cost {change}",
    Word.INCOME: "{change} income",
    Word.TRADE: "{change} from each trade route",
    Word.POPULATION: "{change} population",
    Word.EXTRA_BATCH: "a second batch of recruits in one action, for {change}",
    Word.ORDER: "{amount:+} order",
    Word.HAPPINESS: "{amount:+} happiness",
    Word.TOKEN: "{amount:+} {subject} a turn",
    Word.UNLOCK: "{subject} can be recruited",
    Word.GM: "{subject}",
}
_PLURALS = {UnitType.LEGENDARY: "Legendary units", UnitType.HERO: "Heroes"}


def shown(effects: str, *, on_unit: bool = False, per_settlement: bool = False) -> str:
    parts = [_clause(effect, per_settlement) for effect in parse(effects, on_unit=on_unit)]
    return "; ".join(parts) or ("no effect" if effects else "the GM has yet to say what it does")


def drawback_of(effects: str) -> str:
    return "No drawback" if effects and not parse(effects) else f"Drawback: {shown(effects)}"


def _clause(effect: Effect, per_settlement: bool) -> str:
    is_multiplied = per_settlement and effect.word in (Word.INCOME, Word.POPULATION) and effect.factor is None
    parts = (_what(effect), "for each settlement" if is_multiplied else _whom(effect), _when(effect))
    return " ".join(filter(None, parts)) + (", always" if effect.always else "")


def _what(effect: Effect) -> str:
    if effect.word is Word.STATS:
        stats = ((effect.amount, "Off"), (effect.defence, "Def"))
        return listed(f"{amount:+} {stat}" for amount, stat in stats if amount) or "+0 Off"
    return _WORDINGS[effect.word].format(amount=effect.amount, subject=effect.subject, change=_change(effect))


def _change(effect: Effect) -> str:
    step, unit = (Decimal(effect.amount), "") if effect.factor is None else (100 * (effect.factor - 1), "%")
    return f"{abs(step).normalize():f}{unit} {'less' if step < 0 else 'more'}"


def _whom(effect: Effect) -> str:
    kinds = _kinds(effect.types)
    if effect.scope is Scope.SELF or (effect.word is Word.EXPLORE and not kinds):
        return ""
    if effect.word in NATIONAL:
        return f"for {kinds}" if kinds and effect.word in (Word.COST_RECRUIT, Word.EXTRA_BATCH) else ""
    if effect.scope is Scope.ARMY:
        return f"for friendly {kinds or 'units'} on its hex"
    return f"for enemy {kinds or 'units'}" if effect.scope is Scope.ENEMY else f"for {kinds or 'all units'}"


def _when(effect: Effect) -> str:
    match effect.when:
        case None:
            return ""
        case When.WITH:  # `what` has lost its capitals
            return f"beside {re.split(' if with ', effect.text, flags=re.I)[-1]}"
        case When.VS:
            return f"against {_kinds(TYPE_WORDS[effect.what])}"
        case When.IN:
            return f"on {effect.what} hexes"
    return f"when {effect.when}"


def _kinds(types: frozenset[UnitType]) -> str:
    if types == CHARACTERS:
        return "Characters"
    return listed(_PLURALS.get(kind, f"{kind}s") for kind in UnitType if kind in types)
