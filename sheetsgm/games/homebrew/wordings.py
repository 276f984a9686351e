"""What `Players write`: an action's wordings, and the slots in them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from sheetsgm.kit import WordKind, fold, formulas, listed, quoted, suggest
from sheetsgm.kit.formulas import Base, Kind, Mistake, Ref, Scope, SeenBy, Source, Stat, Tab, Value, spelt
from .english import own_words, singular
from .kinds import NATION, NUMBER, TEXT, read_kind, words_of

ACCEPT = "Accept"
MOST_SLOTS, MOST_WORDINGS, LONGEST_WORDING = 8, 30, 200
_COUNTED = re.compile(r"(?<=^ )[a-z]+(?= *$| (?:in|on|to|from|for|with|at|of) )")  # the noun after a number
_ANY_COUNTED = re.compile(r"(?<=^ )[a-z]+(?= *$|[:,]| (?:in|into|on|onto|to|from|for|with|at|of|against|by) )", re.I)
Slots = Mapping[str, Value]


@dataclass(frozen=True)
class Slot:
    name: str  # in small letters
    kind: Kind
    is_whole: bool = False
    is_amount: bool = False  # a whole number from 1
    own_key: int | None = None  # where a row has a nation and one more name: which of the two is the nation
    aliases: tuple[tuple[str, str], ...] = ()  # other words for its choices, each with the choice

    @property
    def item(self) -> "Slot":
        return replace(self, kind=self.kind.item)

    def row(self, name: str, nation: str = "") -> Ref:
        """A player names only their own, so the nation is blank until it is known whose order it is."""
        return Ref(self.kind.tab, name if self.own_key is None else (name, nation) if self.own_key else (nation, name))

    def name_of(self, row: Ref) -> str:
        return str(row.key) if self.own_key is None else row.key[1 - self.own_key]

    def for_nation(self, value: Value, nation: str) -> Value:
        return self.row(self.name_of(value), nation) if isinstance(value, Ref) else value

    @property
    def is_text(self) -> bool:
        """In the player's own words."""
        return self.kind.base in (Base.TEXT, Base.LIST) and not self.kind.words and not self.kind.tab

    @property
    def is_a_number(self) -> bool:
        return self.kind.base is Base.NUMBER and not self.kind.words

    @property
    def is_a_thing(self) -> bool:
        """Of which there can be several, as of a unit."""
        return self.kind.base is Base.ROW and self.kind.tab not in ("Nations", "Provinces") and self.own_key is None

    @property
    def unsaid(self) -> Value:
        """What it is in a wording that leaves it out."""
        return Decimal(1) if self.is_amount or self.kind.is_ladder else self.kind.blank

    def show(self, value: Value) -> str:
        if isinstance(value, Decimal) and self.is_a_number:
            return f"{(value * 100).normalize():f}%" if self.kind.is_percent else f"{value.normalize():f}"
        return self.name_of(value) if isinstance(value, Ref) else self.kind.show(value)


@dataclass(frozen=True)
class Wording:
    parts: tuple[str | Slot, ...]

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]

    @property
    def is_a_text_alone(self) -> bool:
        return len(self.parts) == 1 and any(slot.is_text for slot in self.slots)

    @cached_property
    def words(self) -> list[tuple[str, WordKind]]:
        return [pair for part in self.parts if isinstance(part, str) for pair in own_words(part)]

    @cached_property
    def verb(self) -> str | None:
        return next((word for word, kind in self.words if kind is not WordKind.MARKER and word.isalpha()), None)

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(word for word, kind in self.words if word != self.verb and kind is not WordKind.MARKER)

    def filled(self, values: Slots, *, is_for_readers: bool = False) -> str:
        """For readers, a name such as Walls is singular after a 1 too."""
        text, is_one = "", False
        for part in self.parts:
            if isinstance(part, str):
                counted = _ANY_COUNTED if is_for_readers else _COUNTED
                text += re.sub(counted, lambda noun: singular(noun[0]), part) if is_one else part
                is_one = is_one and part == " "
            else:
                words = part.show(values[part.name])
                is_counted = is_one and is_for_readers and part.is_a_thing and words.isalpha()
                text += singular(words) if is_counted else words
                is_one = part.is_a_number and words == "1"
        return text.strip()

    def __str__(self) -> str:
        def hint(slot: Slot) -> str:
            return listed(slot.kind.words, "or") if 0 < len(slot.kind.words) <= 6 else slot.name

        return "".join(part if isinstance(part, str) else f"<{hint(part)}>" for part in self.parts).strip()


@dataclass(frozen=True, eq=False)
class Phrasing:
    """All of one action's wordings. The first is the standard one."""

    action: str
    wordings: tuple[Wording, ...]
    slots: Mapping[str, Slot]

    def standard(self, values: Slots) -> Wording:
        said = {name for name, slot in self.slots.items() if values[name] != slot.unsaid}

        def suits(wording: Wording) -> bool:
            has_all = said <= {slot.name for slot in wording.slots}
            return has_all and all(values[slot.name] not in (None, "", []) for slot in wording.slots)

        first = self.wordings[0]
        briefest = min(filter(suits, self.wordings), key=lambda wording: len(wording.slots), default=first)
        return first if suits(first) else briefest

    def table(self, seen_by: SeenBy) -> Tab:
        """Of its orders. A slot hides the column that it is named after."""
        title = f"{self.action} orders"
        kinds = {"Sender": NATION, "Nation": NATION} | {name: slot.kind for name, slot in self.slots.items()}
        return Tab.of(title, (Stat(title, n, kind, None, seen_by) for n, kind in kinds.items()), is_orders=True)


def accepting(offers: Sequence[Phrasing]) -> Phrasing:
    """The one order that no GM writes. An offer goes by its action's name, or by the noun in its own wording."""
    nouns = {
        found[1]: offer.action
        for offer in offers
        for wording in offer.wordings
        if isinstance(first := wording.parts[0], str) and (found := re.fullmatch(r"\w+ an? (.+) (?:to|with) ", first))
    }
    nation, number = Slot("nation", NATION), Slot("offer", NUMBER, is_whole=True)
    kind = Slot("kind", Kind(Base.TEXT, words=tuple(offer.action for offer in offers)), aliases=tuple(nouns.items()))
    wordings: list[tuple[str | Slot, ...]] = [
        ("Accept the offer from ", nation),
        ("Accept offer ", number, " from ", nation),
        ("Accept the ", kind, " from ", nation),
        ("Accept the ", kind, " offer from ", nation),
        ("Accept the deal from ", nation),
        ("Accept ", nation),
        ("Accept offer ", number),
        ("Accept the ", kind),
        ("Accept the offer",),
        ("Accept",),
    ]
    return Phrasing(ACCEPT, tuple(map(Wording, wordings)), {slot.name: slot for slot in (nation, number, kind)})


def read_wordings(action: str, cell: str, scope: Scope, source: Source | None = None) -> Phrasing:
    """A slot with a mistake is kept as one of any kind, so that the formulas which name it are not blamed too."""
    slots: dict[str, Slot] = {}
    wordings = []
    with formulas.noting(scope, source):
        lines = formulas.lines_of(cell) or [action]
        if len(lines) > MOST_WORDINGS or max(map(len, lines)) > LONGEST_WORDING:
            raise Mistake(f"an action can have {MOST_WORDINGS} wordings of {LONGEST_WORDING} characters. Shorten this.")
        for line in lines:
            with formulas.noting(scope, source, line):
                wordings.append(_wording(line, slots, scope))
    return Phrasing(action, tuple(wordings) or (Wording((action,)),), slots)


def _wording(line: str, slots: dict[str, Slot], scope: Scope) -> Wording:
    pieces = re.split(r"\{([^{}]*)\}", line.rstrip("."))
    parts: list[str | Slot] = []
    mistakes = []
    for at, piece in enumerate(pieces):
        try:
            parts.append(_slot(piece, slots, scope) if at % 2 else piece)
        except Mistake as mistake:
            slots.setdefault(name := fold(piece.partition(":")[0]), Slot(name, Kind(Base.ANY)))
            mistakes.append(mistake)
    if mistakes:
        raise mistakes[0]
    if stray := re.search(r"[{}]|[<\[][^<>\[\]]+[>\]]", "".join(pieces[::2])):
        raise Mistake(f"{quoted(stray[0])} is no slot. Put each slot between braces, as in: Claim {{province}}")
    own = (wording := Wording(tuple(filter(None, parts)))).slots
    if len(slots) > MOST_SLOTS or len(own) != len(set(own)):
        raise Mistake(
            f'an action can have {MOST_SLOTS} slots, each once. Name a second like "{{target: one of Provinces}}".'
        )
    if not re.search(r"[\w:]", "".join(pieces[::2])) and not wording.is_a_text_alone:
        raise Mistake(f"{quoted(line)} needs a word of its own, by which to know it. Put a verb in front.")
    return wording


def _slot(text: str, slots: dict[str, Slot], scope: Scope) -> Slot:
    typed_name, _, kind = (part.strip() for part in text.partition(":"))
    name, catalog = fold(typed_name), scope.catalog
    if not re.fullmatch(r"[^\W\d][\w ]*", name) or name == "sender":
        raise Mistake(
            f'{quoted(typed_name)} will not do for a slot. Use a plain word, as in "{{enemy: one of Nations}}".'
        )
    named = [tab.name for tab in catalog.tabs.values() if len(tab.keys) == 1]
    if kind:
        slot = _of_kind(name, kind, named, scope)
    elif name in slots:
        slot = slots[name]
    elif name in ("amount", "number"):
        slot = Slot(name, NUMBER, is_whole=True, is_amount=True)
    elif (tab := catalog.nouns.get(spelt(name))) and tab.name in named:
        slot = Slot(name, Kind(Base.ROW, tab.name))
    elif own := _of_ones_own(name, scope):
        slot = own
    elif name == "text":
        slot = Slot(name, TEXT)
    else:
        like = suggest(name, ["amount", *(fold(catalog.tabs[tab].keys[0].name) for tab in named)])
        kinds = f'"{{{name}: whole number}}", "{{{name}: one of Nations}}", "{{{name}: A, B}}" or "{{{name}: text}}"'
        raise Mistake(f'"{{{typed_name}}}" does not say what it is. {like if "?" in like else f"Write {kinds}."}')
    if slots.setdefault(name, slot) != slot:
        raise Mistake(f'"{{{typed_name}}}" is of another kind on a line above. Make them alike, or rename one.')
    return slot


def _of_ones_own(name: str, scope: Scope) -> Slot | None:
    """Such as {tile}, where each nation has its own tiles 1 to 18."""
    for tab in (tab for tab in scope.catalog.tabs.values() if len(tab.keys) == 2 and tab.owner in tab.keys):
        own_key = [key is tab.owner for key in tab.keys].index(True)
        if tab.keys[0].declared.always and spelt(tab.keys[1 - own_key].name) == spelt(name):
            return Slot(name, Kind(Base.ROW, tab.name), own_key=own_key)
    return None


def _of_kind(name: str, text: str, tabs: list[str], scope: Scope) -> Slot:
    if fold(text) == "amount":
        return Slot(name, NUMBER, is_whole=True, is_amount=True)
    try:
        typed = read_kind(text, tabs)
    except Mistake:
        if (tab := scope.catalog.nouns.get(spelt(text))) and tab.name in tabs:
            return Slot(name, Kind(Base.ROW, tab.name))
        if stats := scope.catalog.having(text):  # so that a ladder need not be written out again
            return Slot(name, stats[0].kind, stats[0].is_whole)
        if "," not in text or re.match(r"ladder\b", text, re.I):
            raise
        return Slot(name, Kind(Base.TEXT, words=words_of(text)))
    return Slot(
        name, typed.kind, typed.is_whole, is_amount=name == "amount" and typed.is_whole and not typed.kind.words
    )
