"""The Rulings tab: answers, rulings that nobody asked for, overridden rolls, and the GM's prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from sheetsgm.engine.dice import Dice
from sheetsgm.engine.events import EVERYONE, GM_ONLY, Audience, Ruled, only
from sheetsgm.engine.game import Game
from sheetsgm.engine.queue import find_nation
from sheetsgm.engine.tables import PROSE, ROLL, Hearers, Nation, RulingRow
from sheetsgm.engine.turn import Answer, Question, Turn
from sheetsgm.schema.names import fold, quoted, suggest
from sheetsgm.schema.rows import Flaw
from sheetsgm.schema.world import World

_BONUS = re.compile(r"'?(?:\+|plus|add|(?P<less>-|minus|take|subtract)) ?(?P<size>[0-9]{1,9})")


def is_prose(row: RulingRow) -> bool:
    return bool(PROSE.fullmatch(fold(row.question)))


def prose_of(rows: Sequence[RulingRow]) -> str:
    return "\n\n".join(row.answer for row in rows if is_prose(row) and row.answer)


@dataclass
class Rulings:
    decided: list[tuple[str, RulingRow]] = field(default_factory=list)  # with the nation as Nations spells it
    undecided: list[RulingRow] = field(default_factory=list)
    overrides: dict[str, RulingRow] = field(default_factory=dict)
    flaws: list[Flaw] = field(default_factory=list)

    @classmethod
    def sort_out(cls, rows: Sequence[RulingRow], world: World) -> "Rulings":
        rulings = cls()
        for row in rows:
            nation = find_nation(world, row.nation) if row.nation else ""
            if nation is None:
                cure = suggest(row.nation, (known.name for known in world[Nation]), "Use a name from Nations.")
                rulings.flaws.append(Flaw(row, "nation", f"there is no nation {quoted(row.nation)}. {cure}", "error"))
            elif roll := ROLL.fullmatch(row.question):
                rulings.overrides[roll[1].strip()] = row
            elif row.audience is Hearers.NATION and not nation:
                rulings.flaws.append(Flaw(row, "nation", "Audience is nation, so name the nation here.", "error"))
            elif row.effects or (row.answer and not is_prose(row)):
                rulings.decided.append((nation, row))
            elif row.question and not is_prose(row):
                rulings.undecided.append(row)
        return rulings

    @property
    def answers(self) -> dict[tuple[str, str], Answer]:
        return {Question(nation, row.question).key: Answer(row.answer, row.effects) for nation, row in self.decided}

    @property
    def forced_rolls(self) -> dict[str, int]:
        typed = {label: fold(row.answer) for label, row in self.overrides.items()}
        typed = {label: {"heads": "1", "tails": "2"}.get(answer, answer) for label, answer in typed.items()}
        return {label: int(answer) for label, answer in typed.items() if re.fullmatch("[0-9]{1,9}", answer)}

    def audience(self, game: Game[Any], question: Question) -> Audience:
        row = next(row for nation, row in reversed(self.decided) if Question(nation, row.question).key == question.key)
        return _audience(game, question.nation, row)

    @property
    def bonuses(self) -> dict[str, int]:
        typed = {label: _BONUS.fullmatch(fold(row.answer)) for label, row in self.overrides.items()}
        return {label: int(found["size"]) * (-1 if found["less"] else 1) for label, found in typed.items() if found}

    def apply(self, game: Game[Any], turn: Turn[Any]) -> None:
        for nation, row in self.decided:
            key = Question(nation, row.question).key
            changes = self._carry_out(game, turn, nation, row) if row.effects and key not in turn.effects_taken else []
            question, answer = ("", "") if is_prose(row) else (row.question, row.answer)
            # An effect may change anybody's hidden state, and its wording shows the old value and the new.
            public = Ruled(
                nation, "" if key in turn.unquoted else question, answer, () if game.has_secrets else tuple(changes)
            )
            if public.question or public.answer or public.effects or not game.rule_tabs:
                turn.tell(_audience(game, nation, row), public)
            if game.has_secrets and (changes or key in turn.unquoted):
                turn.tell(GM_ONLY, Ruled(nation, question, "", tuple(changes)))

    def _carry_out(self, game: Game[Any], turn: Turn[Any], nation: str, row: RulingRow) -> list[str]:
        """Rule tabs' figures are booked as they change. Those that code works out have to be compared."""
        from sheetsgm.engine.effects import Ruling  # most turns have no effects, and need not load their language
        from sheetsgm.engine.stage import TurnStage

        stage = TurnStage(turn, "a ruling", game.rule_tabs.figures if game.rule_tabs else (), game.has_secrets)
        before = None if game.rule_tabs else _figures(game, turn)
        (ruling := Ruling(game, stage, nation)).carry_out(row.effects)
        self.flaws += [Flaw(row, "effects", mistake, "error") for mistake in ruling.mistakes]
        if before is not None:
            broken = [flaw for flaw in game.check(turn.world, turn.rules) if flaw.level == "error"]
            self.flaws += [Flaw(row, "effects", f"afterwards, {flaw.message}", "error") for flaw in broken]
            for (name, figure), value in ({} if broken else _figures(game, turn)).items():
                hearers = only(name) if game.has_secrets else EVERYONE
                turn.book(hearers, name, figure, value - before.get((name, figure), 0), stage.step)
        return stage.changes

    def note_objections(self, turn: Turn[Any]) -> None:
        for nation, row in self.decided:
            key = Question(nation, row.question).key
            if message := turn.objections.get(key):
                column = "effects" if key in turn.effects_taken and row.effects else "answer"
                self.flaws.append(Flaw(row, column, message, "error"))

    def unused_overrides(self, dice: Dice) -> Iterator[Flaw]:
        rolls = {fold(label): roll for label, roll in dice.rolls.items()}
        for label, row in self.overrides.items():
            if (roll := rolls.get(fold(label))) is None:
                cure = suggest(label, dice.rolls, "A dry run lists them.") if rolls else "Clear the row."
                yield Flaw(row, "question", f"this turn has no roll {quoted(label)}. {cure}", "error")
            elif roll.overrode is None:
                cure = f'Type a whole number from {roll.low} to {roll.high}, or add to it with "plus 3" or "minus 3".'
                yield Flaw(row, "answer", f"{quoted(row.answer)} is not a result of that roll. {cure}", "error")


def _audience(game: Game[Any], nation: str, row: RulingRow) -> Audience:
    in_secret = Hearers.NATION if nation else Hearers.GM
    hearers = row.audience or (in_secret if game.has_secrets else Hearers.EVERYONE)
    return {Hearers.EVERYONE: EVERYONE, Hearers.NATION: only(nation), Hearers.GM: GM_ONLY}[hearers]


def _figures(game: Game[Any], turn: Turn[Any]) -> dict[tuple[str, str], int | Decimal]:
    nations = (nation.name for nation in turn.world[Nation])
    return {(name, k): value for name in nations for k, value in game.figures(turn.world, turn.rules, name).items()}
