"""A lord's sheet: what they have to spend, and what is within reach."""

from sheetsgm.kit import Block, Topic, World, examples_of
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
    around = [_rivals(board, rules, lord), _within_reach(board, rules, lord)]
    return [
        _lord(rules, lord),
        _holdings(board, lord),
        *around,
        _means(board, rules, lord),
        *_prospects(world, rules, nation),
    ]


def _lord(rules: Rules, lord: Lord) -> Block:
    cv = command_value(rules, lord)
    return Block(
        "The lord",
        [
            ("Vampire", f"{lord.vampire}, {lord.tier}"),
            ("CV", cv if cv == lord.cv else f"{cv} ({lord.cv} rolled + {rules.viy_cv} for Viy)"),
            ("Traits", ", ".join(lord.traits) or "none"),
            ("Cult", lord.cult.value),
            ("Principality", "yes" if lord.principality else "no"),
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


def _holdings(board: Board, lord: Lord) -> Block:
    rows = [
        (lordship.name, lordship.cattle or "0, Devastated", ", ".join(board.threats(lordship.name)) or "nobody")
        for lordship in board.holdings(lord.name)
    ]
    return Block("Lordships", rows, ("Lordship", "Output", "Open to attack by"))


def _rivals(board: Board, rules: Rules, lord: Lord) -> Block:
    own, rows = board.realm(lord.name), []
    names = {rival for name in own for rival in board.threats(name)}
    for name in sorted(names | {owner for target in board.targets(lord.name) if (owner := board.owner[target])}):
        rival = board.lords[name]
        cattle = allowance(rules, rival, [board.output[held] for held in board.realm(name)])
        rolls = (
            f"attack {_modifiers(attack_bonuses(rules, rival))}; defense {_modifiers(defense_bonuses(rules, rival))}"
        )
        rows.append((name, cattle, rival.ghouls, command_value(rules, rival), rolls))
    return Block("Lords on your borders", rows, ("Nation", "Cattle", "Ghouls", "CV", "Rolls"), Topic.AROUND)


def _within_reach(board: Board, rules: Rules, lord: Lord) -> Block:
    rows = [(name, board.output[name], _defense(board, rules, lord, name)) for name in board.targets(lord.name)]
    return Block("Within reach", rows, ("Lordship", "Output", "Defense"), Topic.AROUND)


def _prospects(world: World, rules: Rules, nation: str) -> list[Block]:
    claim = claims(world, rules)[nation]
    aim = "You have all that you need." if claim.is_good else f"As things stand, you need {claim}."
    wait = f" Nobody can win before the start of turn {rules.victory_turn}." * (world.turn < rules.victory_turn)
    battle = f"Each side adds a d{rules.battle_die} to its Cattle, Ghouls, CV and bonuses, and the defense wins a tie."
    return [
        Block("Victory and battle", [[aim + wait], [battle]], topic=Topic.NEXT),
        examples_of(order_form(world, rules, nation)),
    ]


def _defense(board: Board, rules: Rules, lord: Lord, name: str) -> str:
    held = f"held by {board.owner[name]}" if board.owner[name] else f"independent, {rules.independent_defense} Cattle"
    return held + (f", +{rules.mountain_bonus} for mountains" if board.across_mountains(rules, lord.name, name) else "")
