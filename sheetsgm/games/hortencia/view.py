"""A nation's report. Every figure comes with the effects behind it."""

from collections.abc import Iterator
from itertools import groupby

from sheetsgm.kit import Block, Topic, World, counted, examples_of, listed
from . import economy, figures, orders, recruiting, tokens, works
from .board import Board, Unit
from .diplomacy import most_routes
from .effects import Word
from .effects_in_words import drawback_of, shown
from .kinds import HIGHEST_TIER, TraitKind, Work
from .neighbors import neighbors
from .order_form import sound_examples
from .policies import policies
from .primer import primer
from .prospects import may_settle, prospects, settlement_types, takes
from .rules import Rules
from .stats import Profile, Scene, at_rest
from .tables import Design, Power, Settlement, Story, Trait

Line = tuple[str | int, ...]

_STATS = ("Off/Def", "M", "HP", "Att")


def view(world: World, rules: Rules, nation: str) -> list[Block]:
    """Tables hold only names and numbers, so that they fit a narrow screen. Whatever is wordy is a line of text."""
    board, power = Board(world, rules), world[Power][nation]
    is_playing = power.resources is not None and figures.in_play(world, nation)
    is_brief = is_playing and world.turn > 2  # players need to see their own story only while it is new
    traits = Block("Traits, policies and advancements", [*_traits(board, nation, is_brief)], topic=Topic.NEXT)
    sheet = Block("Nation sheet", [*_story(board, power, is_brief)], topic=Topic.NEXT)
    if not is_playing:
        state = "is out of the game" if power.approved and power.resources is not None else "waits to be admitted"
        own = (Block(block.title, block.rows) for block in (traits, sheet) if block.rows)
        return [Block("Status", [[f"{nation} {state}."]]), *own]
    blocks = [
        Block("The nation", [*_summary(board, power)]),
        Block("Settlements", [*_settlements(board, nation)], ("Settlement", "Type", "Income", "Pop", "Def")),
        Block("Sieges", [*_sieges(board, nation)]),
        *_armies(board, nation),
        *neighbors(board, nation),
        examples_of(sound_examples(board, nation)),
        Block("What you can build and research", [*_prospects(board, nation)], topic=Topic.NEXT),
        *_designs(board, nation, is_brief),
        traits,
        sheet,
        Block("Rules to plan by", [[line] for line in primer(board, nation)], topic=Topic.NEXT),
    ]
    return [block for block in blocks if block.rows]


def _summary(board: Board, power: Power) -> Iterator[Line]:
    nation, level = power.name, board.capital_level(power.name)
    tier = max(tier for tier in range(1, HIGHEST_TIER + 1) if board.capital_needed(tier) <= level)
    yield "Resources", str(power.resources)
    yield "Paid actions", f"{economy.paid_actions(power, board.rules)}" + ", one for good order" * power.extra_action
    yield "Income", str(economy.income(board, nation))
    if upkeep := economy.upkeep(board, nation):
        yield "Upkeep", f"{upkeep} for mercenaries"
    yield (
        "Population",
        f"{economy.population(board, nation)}, with room for {counted(recruiting.room(board, nation), 'more unit')}",
    )
    yield "Order", str(economy.order(board, nation))
    yield "Happiness", str(economy.happiness(board, nation))
    for name, made in tokens.yields(board, nation).items():
        yield name, str(tokens.held(board, nation, name)) + f" (each turn {made.why})" * bool(made.why)
    routes = "any number of trade routes" if most_routes(board, nation) is None else counted(level, "trade route")
    yield (
        "Your capital allows",
        f"{counted(level, 'other settlement')} (captured ones do not count), "
        f"{routes}, units and advancements up to tier {tier}",
    )
    withdrawal = orders.Withdraw(power.withdraw_at, power.withdraw_to)
    yield "In battle", f"{orders.Casualties(power.casualties)}. {withdrawal}. {orders.Stand(power.stance)}."


def _settlements(board: Board, nation: str) -> Iterator[Line]:
    for town in board.settlements(nation):
        chart = board.chart(town)
        yield (
            board.title(town.hex),
            f"{town.kind} {town.level}",
            chart.income,
            chart.population,
            f"+{board.walls(town)}",
        )


def _sieges(board: Board, nation: str) -> Iterator[Line]:
    for town in board.world[Settlement]:
        if town.besieger and nation in (town.nation, town.besieger):
            sides = f"besieged by {town.besieger}" if town.nation == nation else f"you besiege {town.nation}"
            walls = f"Its bonus is +{board.walls(town)} Def, and falls by {board.rules.siege_wear} a turn"
            yield board.title(town.hex), f"{sides}. {walls}. At 0 the besiegers storm it."


def _armies(board: Board, nation: str) -> list[Block]:
    rows: list[Line] = []
    reasons: dict[tuple[str, str], list[str]] = {}
    army = sorted(board.army(nation), key=lambda unit: unit.place_in_roster)
    for where, units in groupby(army, key=lambda unit: unit.hex):
        scene = at_rest(board, nation, where)
        for name, group in groupby(units, key=lambda unit: unit.name):
            profile = scene.profile((same := list(group))[0])
            rows.append((where, name, len(same), *_stats(profile)))
            if why := _behind(profile, same[0].design):
                reasons.setdefault((name, why), []).append(where)
    explained = [(f"{name} at {listed(places)}", why) for (name, why), places in sorted(reasons.items())]
    return [Block("Armies", rows, ("Hex", "Unit", "No.", *_STATS)), Block("Behind those figures", explained)]


def _stats(profile: Profile) -> Line:
    return f"{profile.offence}/{profile.defence}", profile.move, profile.health, profile.attacks


def _behind(profile: Profile, design: Design) -> str:
    """Whatever does not come from the unit's own trait is followed by its source."""
    parts = [str(profile)] * bool(profile.changes)
    for label, value, word in (
        ("M", profile.move, Word.MOVE),
        ("HP", profile.health, Word.HP),
        ("Att", profile.attacks, Word.ATT),
    ):
        causes = ", ".join(f"{c.effect.amount:+} {c.name.replace(design.name, 'trait')}" for c in profile.having(word))
        parts += [f"{label} {value} ({causes})"] * bool(causes)
    for clause in profile.clauses:
        if (word := clause.effect.word) not in (Word.STATS, Word.MOVE, Word.HP, Word.ATT, Word.EXPLORE):
            amount = f" on {clause.effect.amount}+" * bool(clause.effect.amount)
            parts.append(f"{word}{amount}" + f" ({clause.name})" * (clause.name != design.name))
    return ", ".join(dict.fromkeys(parts))


def _designs(board: Board, nation: str, is_brief: bool) -> list[Block]:
    where = next((town.hex for town in (board.capital(nation), *board.settlements(nation)) if town), None)
    rows: list[Line] = []
    notes: list[Line] = []
    bonuses: dict[str, list[str]] = {}  # the units that have each
    for design in (*recruiting.recruitable(board, nation), *recruiting.for_hire(board, nation)):
        unit = Unit(nation, where or board.army(nation)[0].hex, design, design.tier)
        price = economy.unit_price(board, nation, design, design.tier).as_price()
        rows.append((unit.name, *_stats(profile := Scene(board, ()).profile(unit)), price.amount))
        for bonus in _bonuses(profile, design):
            bonuses.setdefault(f"{bonus}, for a unit at {unit.hex}", []).append(unit.name)
        terms = f"upkeep {economy.upkeep_of(board, design)}" if unit.is_mercenary else _batch(board, nation, design)
        trait = _explained(design.effects, design.trait, is_brief, on_unit=True).rstrip(".")
        kind = "mercenary " * unit.is_mercenary + design.kind
        notes.append((f"{unit.name} ({kind}, {terms})", f"{trait}." + f" Price: {price}." * bool(price.why)))
    included = [(bonus, "all units" if len(names) == len(rows) else listed(names)) for bonus, names in bonuses.items()]
    return [
        Block("Units you can raise", rows, ("Unit", *_STATS, "Price"), Topic.NEXT),
        Block("Already in those figures", included, topic=Topic.NEXT),
        Block("Their traits and terms", notes, topic=Topic.NEXT),
    ]


def _bonuses(profile: Profile, design: Design) -> list[str]:
    """What changes its figures, apart from its own trait."""
    changes = [(f"{off:+}/{defence:+}", why) for off, defence, why in profile.changes]
    for label, word in (("M", Word.MOVE), ("HP", Word.HP), ("Att", Word.ATT)):
        changes += [(f"{clause.effect.amount:+} {label}", clause.name) for clause in profile.having(word)]
    return [f"{change} from {why}" for change, why in changes if why != design.name]


def _batch(board: Board, nation: str, design: Design) -> str:
    batch, extra = board.type_of(design).batch, economy.on_recruits(board, nation, design, Word.EXTRA_BATCH)
    return f"{batch} to an action" + (f", or {2 * batch} with {extra[0].name}" if extra else "")


def _explained(effects: str, words: str, is_brief: bool, *, on_unit: bool = False) -> str:
    does = shown(effects, on_unit=on_unit)
    if is_brief and effects and does != "no effect":
        return does
    return f"{words.rstrip('.')} ({does})" if words and words != effects and does != "no effect" else words or does


def _traits(board: Board, nation: str, is_brief: bool) -> Iterator[Line]:
    own = (trait for trait in board.world[Trait] if trait.nation == nation)
    for trait in sorted(own, key=lambda trait: list(TraitKind).index(trait.kind)):
        is_borne = trait.kind is TraitKind.EQUIPMENT
        kind = f"equipment of {trait.bearer or 'nobody yet'}" if is_borne else trait.kind.value
        yield f"{trait.name} ({kind})", _explained(trait.effects, trait.description, is_brief, on_unit=is_borne)
    for policy in policies(board, nation):
        benefit, drawback = board.terms(policy)
        if policy.until is None:
            terms = f"Benefit: {shown(benefit)}. {drawback_of(drawback)}."
            yield f"{policy.name} (policy)", f"{policy.description} {terms}".lstrip()
        else:
            yield f"{policy.name} (dropped policy)", f"To the end of turn {policy.until}: {shown(drawback)}."
    for work in works.advancements(board, nation):
        kind = f"level {work.level} {work.kind}" if work.kind is Work.ADVANCEMENT else work.kind.value
        yield f"{work.name} ({kind})", works.gives(board, work.kind, work.effects)


def _prospects(board: Board, nation: str) -> Iterator[Line]:
    if may_settle(board, nation):
        terms = takes(*works.terms(board, nation, Work.SETTLEMENT, 1))
        yield (f"A new settlement, where you have a unit, takes {terms}. {settlement_types(board)}.",)
    else:
        yield ("A new settlement has to wait for a larger capital.",)
    yield from ((f"{prospect.order}: {prospect}",) for prospect in prospects(board, nation))
    if (turn := board.world[Power][nation].next_policy or 0) > board.world.turn:
        yield (f"No policy can be changed before turn {turn}.",)


def _story(board: Board, power: Power, is_brief: bool) -> Iterator[Line]:
    if power.origin:
        yield "Origin", power.origin + f", with {listed(power.bonuses)}" * bool(power.bonuses)
    if power.capital and not is_brief:
        yield "Capital", power.capital
    if story := board.world[Story].get(power.name):
        told = ((c.header, getattr(story, name)) for name, c in board.world[Story].columns.items() if not c.key)
        yield from (
            (header, " ".join(text.split())) for header, text in told if text and (header == "End goal" or not is_brief)
        )
