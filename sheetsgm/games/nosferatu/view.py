"""A lord's sheet: what they have to spend, and what is within reach."""

from sheetsgm.kit import Block, Topic, World, counted, examples_of
from . import advice
from .battle import attack_bonuses, command_value, defense_bonuses, ghoul_strength
from .board import Board
from .cattle import allowance, bonuses, point_price
from .order_form import order_form
from .rules import Rules
from .tables import Lord
from .victory import claims


def view(world: World, rules: Rules, nation: str) -> list[Block]:
    lord, board = world[Lord][nation], Board(world)
    if not board.holdings(nation):
        return [_lord(rules, lord), Block("Lordships", [[f"{nation} holds no lordship, and is out of the game."]])]
    rivals = _rivals(board, lord)
    return [
        _lord(rules, lord),
        _holdings(board, rules, lord),
        Block("Lords on your borders", [_rival(board, rules, rival) for rival in rivals], topic=Topic.AROUND),
        _within_reach(board, rules, lord),
        _means(board, rules, lord),
        _prospects(world, rules, nation),
        examples_of(order_form(world, rules, nation)),
        _glossary(rules, lord, rivals),
        Block("Rules of thumb", [[line] for line in advice.rules_of_thumb(rules)], topic=Topic.NEXT),
    ]


def _lord(rules: Rules, lord: Lord) -> Block:
    cv, effects = command_value(rules, lord), advice.effects(rules)
    size = counted(rules.principality_size, "connected lordship")
    return Block(
        "The lord",
        [
            ("Vampire", f"{lord.vampire}, {lord.tier}"),
            ("CV", cv if cv == lord.cv else f"{cv} ({lord.cv} rolled + {rules.viy_cv} for Viy)"),
            ("Traits", ", ".join(f"{trait} ({effects[trait]})" for trait in lord.traits) or "none"),
            ("Cult", f"{lord.cult} ({effects[lord.cult]})"),
            ("Principality", "yes" if lord.principality else f"no (it takes {size})"),
        ],
    )


def _means(board: Board, rules: Rules, lord: Lord) -> Block:
    outputs = [lordship.cattle for lordship in board.holdings(lord.name)]
    sources = [f"{sum(outputs)} from lordships", *(f"{amount} {name}" for name, amount in bonuses(rules, lord).items())]
    return Block(
        "To spend",
        [
            ("Cattle", f"{allowance(rules, lord, outputs)} = {' + '.join(sources)}" if sources[1:] else sources[0]),
            ("Ghouls", f"{lord.ghouls}, adding {ghoul_strength(rules, lord)} each"),
            ("Attack rolls", _modifiers(attack_bonuses(rules, lord))),
            ("Defense rolls", _modifiers(defense_bonuses(rules, lord))),
            ("Investment", f"{point_price(rules, lord)} Cattle for each point of output, up to {rules.most_output}"),
        ],
        topic=Topic.NEXT,
    )


def _modifiers(parts: list[tuple[str, int]]) -> str:
    return ", ".join(f"{value:+} {name}" for name, value in parts) or "no bonus"


def _holdings(board: Board, rules: Rules, lord: Lord) -> Block:
    rows = [
        (name, board.output[name] or "0, Devastated", ", ".join(advice.threats(board, rules, name)) or "nobody")
        for name in board.realm(lord.name)
    ]
    return Block("Lordships", rows, ("Lordship", "Output", "Open to attack by"))


def _rivals(board: Board, lord: Lord) -> list[Lord]:
    names = {rival for name in board.realm(lord.name) for rival in board.threats(name)}
    names |= {owner for target in board.targets(lord.name) if (owner := board.owner[target])}
    return [board.lords[name] for name in sorted(names)]


def _rival(board: Board, rules: Rules, rival: Lord) -> tuple[str, str]:
    cattle = allowance(rules, rival, [board.output[held] for held in board.realm(rival.name)])
    means = f"{cattle} Cattle, {counted(rival.ghouls, 'Ghoul')}, CV {command_value(rules, rival)}"
    return rival.name, f"{means}. Cult: {rival.cult}. Traits: {', '.join(rival.traits) or 'none'}"


def _glossary(rules: Rules, lord: Lord, rivals: list[Lord]) -> Block:
    """The lord's own are explained beside their names."""
    theirs = {word for rival in rivals for word in (rival.cult, *rival.traits)} - {lord.cult, *lord.traits}
    rows = [(word.value, effect) for word, effect in advice.effects(rules).items() if word in theirs]
    return Block("Your neighbors' cults and traits", rows, topic=Topic.NEXT)


def _within_reach(board: Board, rules: Rules, lord: Lord) -> Block:
    rows = [(name, board.output[name], _defense(board, rules, lord, name)) for name in board.targets(lord.name)]
    return Block("Within reach", rows, ("Lordship", "Output", "Defense"), Topic.AROUND)


def _prospects(world: World, rules: Rules, nation: str) -> Block:
    claim = claims(world, rules)[nation]
    aim = "You have all that you need." if claim.is_good else f"As things stand, you need {claim}."
    wait = f" Nobody can win before the start of turn {rules.victory_turn}." * (world.turn < rules.victory_turn)
    return Block("Victory", [[aim + wait]], topic=Topic.NEXT)


def _defense(board: Board, rules: Rules, lord: Lord, name: str) -> str:
    held = f"held by {board.owner[name]}" if board.owner[name] else f"independent, {rules.independent_defense} Cattle"
    return held + (f", +{rules.mountain_bonus} for mountains" if board.across_mountains(rules, lord.name, name) else "")
