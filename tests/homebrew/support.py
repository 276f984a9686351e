"""A homebrew typed into tables as the manual shows them, and played in memory or in a workbook."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from sheetsgm.campaign import defaults
from sheetsgm.engine.dice import Dice
from sheetsgm.engine.effects import scope_of_a_ruling
from sheetsgm.engine.play import Inputs, play
from sheetsgm.engine.stage import TurnStage
from sheetsgm.engine.tables import OrderRow, RulingRow
from sheetsgm.engine.turn import Turn
from sheetsgm.formulas.expressions import formula
from sheetsgm.formulas.frames import Frame
from sheetsgm.formulas.state import State
from sheetsgm.formulas.values import Ref
from sheetsgm.games import blank_homebrew
from sheetsgm.report.audiences import seen_by
from sheetsgm.report.log import TurnLog
from sheetsgm.report.receipts import verdict
from sheetsgm.schema.loading import load_dump
from sheetsgm.schema.rows import fields, show_key
from sheetsgm.trials.contract import imbalances


def rows(table):
    """Of a Markdown table, with or without its outer bars. <br> parts a cell's lines."""
    lines = [line.strip() for line in table.strip().splitlines() if not line.strip().startswith("|-")]
    cut = [line[1:-1] if line.startswith("| ") and lines[0].startswith("|") else line for line in lines]
    header, *body = ([cell.strip().strip("`").replace("<br>", "\n") for cell in line.split("|")] for line in cut)
    return [{name: cell for name, cell in zip(header, row, strict=False) if cell} for row in body]


# The game that the reference opens with, on a road of five provinces.
WHOLE_GAME = {
    "Stats": """
        Stat     | Of        | Kind         | Starts at | Least | Formula
        Gold     |           | whole number | 10
        Armies   |           | whole number | 1         | 0
        Learning |           | ladder: Poor, Fair, Good, Great | Poor
        Income   |           | whole number |           |       | SUM(Yield in my Provinces) + Learning
        Yield    | Provinces | whole number | 2
    """,
    "Actions": [
        {
            "Action": "Recruit",
            "Players write": "Recruit {amount} armies",
            "Costs": "amount * Army price from Gold",
            "Effects": "add amount to Armies",
        },
        {
            "Action": "Teach",
            "Players write": "Raise Learning",
            "Only if": "Learning < Great",
            "Costs": "6 Gold",
            "Most a turn": "1",
            "Effects": "add 1 to Learning",
        },
        {
            "Action": "Claim",
            "Players write": "Claim {province}",
            "Only if": 'Owner of province = nobody\nBORDERS(me, province), else "It is too far away."',
            "Costs": "2 Gold",
            "Most a turn": "3",
            "Effects": "if Owner of province = nobody\nset Owner of province to me\notherwise\nrefund\n"
            "fail: {Owner of province} got there first.\nend",
        },
        {
            "Action": "Scheme",
            "Players write": "Spend {amount} Gold on {plan: text}",
            "Costs": "amount from Gold",
            "Effects": "ask GM: {me} spends {amount} on {plan}, and rolls {d20 + Learning}.",
        },
    ],
    "Sequence": """
        Place | Step    | Highest first | Only if                   | Effects
        1     | Claim   | d100
        2     | Taxes   |               |                           | add Income - Armies to Gold
        3     | Fortune |               | d6 = 1                    | draw from Troubles
        4     | Victory |               | COUNT(my Provinces) >= 20 | win
    """,
    "Events": """
        Deck     | Event | Weight | Effects
        Troubles | Fire  | 3      | take 4 from Gold<br>tell everyone: Fire in {me}!
        Troubles | Riot  |        | take 1 from Armies
    """,
    "Nations": """
        Nation | Player
        Avon   | ann
        Brill  | bob
    """,
    "Provinces": """
        Province | Owner | Borders | Yield
        Ash      | Avon  | Kansas  | 5
        Dale     | Avon  | Ash     | 3
        Kansas   |       | Fen
        Fen      | Brill | Moor
        Moor
    """,
    "Rules": {"Army price": 2},
}


@dataclass
class Sheet:
    tabs: dict
    turn: int = 1
    rules: dict = field(default_factory=dict)

    @classmethod
    def of(cls, base=None, **more):
        """Rows are added to those of `base`."""
        tabs, rules = {}, {}
        for layer in (base or {"Nations": WHOLE_GAME["Nations"]}, more):
            for tab, typed in layer.items():
                if tab == "Rules":
                    rules |= typed
                else:
                    tabs[tab] = [*tabs.get(tab, ()), *map(dict, rows(typed) if isinstance(typed, str) else typed)]
        return cls(tabs, rules=rules)

    def edit(self, tab, name, **cells):
        row = next(row for row in self.tabs[tab] if next(iter(row.values())) == name or row.get("Step") == name)
        row |= {header.replace("_", " "): cell for header, cell in cells.items()}
        return self

    def load(self):
        return defaults.restored(blank_homebrew(), self.tabs | {"Rules": [self.rules]}, self.turn)

    def flaws(self, level="error"):
        game, world, rules = self.load()
        bad_cells = [str(problem) for problem in load_dump(game.all_tables, self.tabs, rules).problems]
        return bad_cells * (level == "error") + [
            f"{fields(type(flaw.row))[flaw.field].header} of {show_key(flaw.row.key)}: {flaw.message}"
            for flaw in game.flaws(world, rules)
            if flaw.level == level
        ]

    def calc(self, text, nation="Avon"):
        game, world, rules = self.load()
        me, stage = nation and Ref("Nations", nation), TurnStage(Turn(self.turn, world, rules, Dice("calc")), "")
        compiled = formula(text, scope_of_a_ruling(game, world, rules, has_me=bool(me)))
        return compiled.kind.show(compiled(Frame(State.of(world, rules), me, me, stage)))

    def play(self, orders=None, dice=None, rulings=()):
        """`dice` has a face for each label, with * for any text. Any other die shows its highest."""
        assert self.flaws() == []

        class Scripted(Dice):
            def _natural(self, label, low, high):
                return next((face for pattern, face in (dice or {}).items() if fnmatchcase(label, pattern)), high)

        game, world, rules = self.load()
        queue = [OrderRow(nation=nation, text=text) for nation, text in (orders or {}).items()]
        inputs = Inputs(self.turn, world, rules, "seed", queue, [RulingRow(**row) for row in rulings], dice=Scripted)
        played = play(game, inputs)
        if played.finished:
            assert list(imbalances(game, played)) == []
            self.tabs, self.turn = played.turn.world.dump(), self.turn + 1
        return Outcome(played)

    def __getitem__(self, text):
        return self.calc(text)


@dataclass
class Outcome:
    played: object

    @property
    def results(self):
        return [str(self.played.outcome(entry)) for entry in self.played.queue.entries]

    @property
    def statuses(self):
        return [self.played.outcome(entry).status.value for entry in self.played.queue.entries]

    @property
    def readings(self):
        return [verdict(self.played, entry).reading for entry in self.played.queue.entries]

    @property
    def questions(self):
        return [question.text for question in self.played.turn.open_questions]

    @property
    def rolls(self):
        return list(self.played.turn.dice.rolls)

    def seen_by(self, nation):
        return seen_by(TurnLog.of(self.played, ""), nation)

    def news(self, nation=None):
        return [event.text for event in self.seen_by(nation).events if not event.is_booked]

    def ledger(self, nation, figure):
        line = next(line for line in self.seen_by(nation).nations if line.name == nation)
        return next(ledger.arithmetic for ledger in line.ledgers if ledger.figure == figure)


def type_in(gm, sheet):
    """As a GM would: the rule tabs, then `sync` for the columns, and then the rows."""
    gm.add("Rules", *({"Rule": name, "Value": value} for name, value in sheet.rules.items()))
    gm.add("Stats", *sheet.tabs.get("Stats", ()))
    gm.run("sync")
    for tab, typed in sheet.tabs.items():
        if tab != "Stats":
            gm.add(tab, *({header: _as_typed(cell) for header, cell in row.items()} for row in typed))
    return gm


def _as_typed(cell):
    return int(cell) if isinstance(cell, str) and cell.isdigit() else cell
