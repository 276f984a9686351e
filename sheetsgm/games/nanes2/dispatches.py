"""Putting a battle that has been fought into words."""

from collections.abc import Callable
from dataclasses import dataclass

from sheetsgm.kit import Arrow, listed
from .battle import Side, targets
from .board import Board, armies, fleets, sentence, spoken
from .events import Battle, Party


@dataclass(frozen=True)
class Field:
    """Where a battle is fought."""

    places: tuple[str, ...]  # one, or the two between which the sides meet: the attacker's first
    origins: tuple[str, ...] = ()  # of a nation's attack on a province
    absent: int = 0  # defenders who had left to attack elsewhere

    @property
    def code(self) -> str:
        return "-".join(self.places)

    def in_words(self, name: Callable[[str], str]) -> str:
        return f"{'between' if self.places[1:] else 'in'} {listed(map(name, self.places))}"


def dispatch(
    board: Board, field: Field, sides: tuple[Side, Side], before: tuple[int, int], rounds: tuple[str, ...]
) -> Battle:
    """`sides` hold the survivors. The province has not changed hands yet."""
    (attack, defense), scene = sides, _scene(board, field, sides[0])
    words, is_meeting = fleets if field.places[0] in board.seas else armies, scene == "meeting"
    origins = f" from {', '.join(field.origins)}" * bool(field.origins)
    starts = () if is_meeting else field.origins or (None if attack.nation else attack.home,)
    ways = zip(sides, field.places, reversed(field.places), strict=True) if is_meeting else ()
    attacker = spoken(attack.nation) if attack.nation else f"neutral {board.called(attack.home)}"
    defender = spoken(defense.nation) if defense.nation else "the neutral garrison"
    return Battle(
        place=f"Between {listed(field.places)}" if is_meeting else board.title(field.code),
        attacker=attack.name,
        defender=defense.name,
        opening=sentence(
            f"{attack.name} attacks {defense.name}{origins} with {words(before[0])} against {before[1] or 'none'}"
        ),
        rounds=rounds,
        result=_result(field, scene, sides, words),
        nations=tuple(side.nation for side in sides if side.nation),
        attacks=tuple(Arrow(start, field.code, attack.nation, bool(attack.units)) for start in starts),
        scene=scene,
        site=listed(map(board.site, field.places)),
        origins=listed(map(board.called, field.origins)),
        attack=Party(attack.nation, attacker, words(before[0]), before[0], attack.units),
        defense=Party(defense.nation, defender, words(before[1]), before[1], defense.units),
        is_rout=all(before) and targets(board.rules, *before) is None,
        remark=_remark(board, field, scene, sides),
        stopped=tuple(Arrow(start, goal, side.nation, won=False) for side, start, goal in ways if not side.units),
    )


def _scene(board: Board, field: Field, attack: Side) -> str:
    if field.places[1:]:
        return "meeting"
    if field.code in board.seas:
        return "sea"
    if not attack.nation:
        return "reprisal"
    return "landing" if board.seas.issuperset(field.origins) else "land"


def _result(field: Field, scene: str, sides: tuple[Side, Side], words: Callable[[int], str]) -> str:
    if not (winner := next((side for side in sides if side.units), None)):
        return "Both sides are wiped out."
    if scene in ("sea", "meeting"):
        deed = "wins"
    elif winner is sides[0]:
        deed = f"takes {field.code}"
    else:
        deed = f"holds {field.code}" if winner.nation else "holds out"
    return sentence(f"{winner.name} {deed} with {words(winner.units)}")


def _remark(board: Board, field: Field, scene: str, sides: tuple[Side, Side]) -> str:
    attack, defense = sides
    if scene in ("sea", "meeting") or defense.units or not defense.nation:
        return ""
    owner = spoken(defense.nation)
    if not attack.units and board.rules.owner_keeps_emptied:
        return sentence(f"{owner} keeps the province")
    absence = sentence(f"{owner} had sent {armies(field.absent)} from there to attack") if field.absent else ""
    return f"{absence} {'' if attack.units and attack.nation else 'The province becomes neutral.'}".strip()
