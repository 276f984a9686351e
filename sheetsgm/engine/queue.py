"""The Orders tab to one entry for each order, read but not yet judged by the game's rules."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sheetsgm.engine.game import Game
from sheetsgm.engine.outcomes import Outcome, Refused, Status, Unreadable
from sheetsgm.engine.submissions import Submission, choose, is_void
from sheetsgm.engine.tables import HouseRules, Nation, StandingOrder, Word
from sheetsgm.engine.turn import Given
from sheetsgm.reading.forms import Setting
from sheetsgm.reading.glossary import Glossary
from sheetsgm.reading.grammar import Grammar
from sheetsgm.reading.markup import EXAMPLE, MARKED, NOTE
from sheetsgm.reading.orders import CancelRepeat, Order, Repeat
from sheetsgm.reading.readings import Reading, ReadText
from sheetsgm.schema.names import fold, quoted, suggest
from sheetsgm.schema.world import World

_NUMBERED = re.compile(r"^#?(\d{1,3}):\s*(\S.*)$", re.M)


@dataclass(eq=False)
class Entry:
    nation: str
    text: str
    submission: Submission | None  # None for a standing order
    order: Order | None = None
    outcome: Outcome | None = None
    notes: list[str] = field(default_factory=list)
    reworded: bool = False
    suggestion: str | None = None  # what `yes` under Read as takes it for
    given: Given | None = None  # set if it goes on to the game's rules


@dataclass
class Queue:
    entries: list[Entry] = field(default_factory=list)
    ignored: dict[Submission, list[tuple[str, str]]] = field(default_factory=dict)
    held: list[Submission] = field(default_factory=list)
    talk: list[Submission] = field(default_factory=list)  # messages that are no try at an order
    blank_forms: dict[Submission, str] = field(default_factory=dict)  # those of them that are order forms, and whose
    senders: set[str] = field(default_factory=set)
    bot_played: set[str] = field(default_factory=set)

    def copy(self) -> "Queue":
        return replace(self, entries=[Entry(**vars(entry)) for entry in self.entries])

    @property
    def unreadable(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.outcome and entry.outcome.status is Status.UNREADABLE]


@dataclass(frozen=True)
class Reader:
    grammar: Grammar
    glossary: Glossary

    def read(self, texts: Sequence[str]) -> list[ReadText]:
        return self.grammar.read([self.glossary.meant(text) for text in texts])

    def without_bold_rule(self) -> "Reader":
        return self._unbolded if self.grammar.bold_only else self

    @cached_property
    def _unbolded(self) -> "Reader":
        return replace(self, grammar=replace(self.grammar, bold_only=False))


def glossary(world: World) -> Glossary:
    words = {row.word: row.yours for row in world[Word] if row.yours}
    rows = [row for table in world.tables.values() if words and table.model is not Word for row in table]
    return Glossary(words, {value for row in rows for _, value in row if type(value) is str and len(value) < 60})


def reader(game: Game[Any], world: World, rules: HouseRules, nation: str, previous: Sequence[str] = ()) -> Reader:
    """`previous` holds the nation's orders of the last turn, in their standard wording."""

    def is_legal(before: Sequence[Order], orders: Sequence[Order]) -> bool:
        given = [Given(nation, order) for order in (*before, *orders)]
        return game.review(world, rules, nation, given).refusals.keys().isdisjoint(given[len(before) :])

    names = {row.name: (row.name, *row.players) for row in world[Nation]}
    own = names.pop(nation)
    # Who plays what may be a secret, and a receipt would give it away.
    others = [name for theirs in names.values() for name in theirs[: 1 if game.has_secrets else None]]
    setting = Setting(own, others, world.turn, game.turn_name(world.turn, rules), previous, is_legal)
    grammar = replace(game.phrasebook(world, rules, nation), forgive_spelling=rules.forgive_spelling, setting=setting)
    return Reader(grammar, glossary(world))


def find_nation(world: World, name: str) -> str | None:
    """By its own name, or by that of a player who has only the one."""
    nations = [n for n in world[Nation] if fold(n.name) == fold(name)]
    nations = nations or [n for n in world[Nation] if fold(name) in map(fold, n.players)]
    nations = nations or [n for n in world[Nation] if fold(n.name) == fold(name).rstrip(".:")]
    return nations[0].name if len(nations) == 1 else None


def read_queue(
    game: Game[Any],
    world: World,
    rules: HouseRules,
    submissions: Sequence[Submission],
    previous: Mapping[str, Sequence[str]],
) -> Queue:
    queue = Queue(held=[submission for submission in submissions if submission.held])
    by_nation: dict[str, list[Submission]] = defaultdict(list)
    names = {name: find_nation(world, name) for name in {submission.row.nation for submission in submissions}}
    for submission in submissions:
        if submission.held:
            continue
        if nation := names[submission.row.nation]:
            by_nation[nation].append(submission)
        else:
            queue.entries.append(_from_nobody(submission, world))
    for nation in (row.name for row in world[Nation]):
        standing = sorted((row for row in world[StandingOrder] if row.nation == nation), key=lambda row: row.place)
        if by_nation[nation] or standing:
            listener = reader(game, world, rules, nation, previous.get(nation, ()))
            _read_nation(queue, nation, by_nation[nation], standing, listener, rules)
    place = {submission: index for index, submission in enumerate(submissions)}
    queue.entries.sort(key=lambda entry: place[entry.submission] if entry.submission else len(place))
    return queue


def _from_nobody(submission: Submission, world: World) -> Entry:
    name = submission.row.nation
    cure = suggest(name, (nation.name for nation in world[Nation]), "Use a name from the Nations tab.")
    why = f"There is no nation {quoted(name)}. {cure}" if name else f"Its Nation is blank. {cure}"
    outcome = Refused.VOID() if submission.is_void else Unreadable.NO_SUCH_NATION(why=why)
    return Entry(name, submission.text, submission, outcome=outcome)


def _read_nation(
    queue: Queue,
    nation: str,
    submissions: list[Submission],
    standing: list[StandingOrder],
    listener: Reader,
    rules: HouseRules,
) -> None:
    for submission in submissions:
        submission.refusal = Refused.VOID() if submission.is_void else submission.refusal
    doubtful = (s for s in submissions if not s.is_void and (s.is_message or NOTE in s.text or EXAMPLE in s.text))
    idle = {s: message for s in doubtful if not (message := listener.read([_words(s)])[0]).readings}
    forms = {s: message.ignored for s, message in idle.items() if {why for why, _ in message.ignored} == {MARKED}}
    talk = [s for s, message in idle.items() if s in forms or (s.is_message and _is_talk(message))]
    queue.talk += talk
    queue.ignored |= forms
    queue.blank_forms |= dict.fromkeys(forms, nation)
    submissions = [submission for submission in submissions if submission not in talk]
    live = [submission for submission in submissions if not submission.refusal]
    if len(live) > 1 and (any(s.is_post for s in live) or len({s.is_bot for s in live}) > 1):
        readings = {s: listener.read([_words(s)])[0].readings for s in live}
        holding = [s for s in live if any(r.order and r.order.supersedes for r in readings[s])]
        choose(holding, rules.submission_that_stands)
    counting = [submission for submission in live if not submission.refusal]
    written, repeated = _read_together(queue, nation, counting, [row.text for row in standing], listener)
    kept = _still_standing(repeated, [entry for entries in written.values() for entry in entries])
    if len(texts := list(dict.fromkeys(text for text, _ in kept))) < len(standing):
        # "The rest" must not reckon with a standing order that rests.
        written, repeated = _read_together(queue, nation, counting, texts, listener)
        kept = _still_standing(repeated, [entry for entries in written.values() for entry in entries])
    context = [*(entry for entries in written.values() for entry in entries), *(entry for _, entry in kept)]
    changes = {entry: words for s, entries in written.items() for entry, words in _numbered(s, entries)}
    others = [str(entry.order) for entry in context if entry.order and entry not in changes]
    for submission in submissions:
        if submission.refusal:
            refused = Entry(nation, submission.text, submission, None, submission.refusal, submission.notes)
            queue.entries.append(refused)
        else:
            queue.entries += _reworded(written[submission], submission, listener, others)
    queue.entries += [entry for _, entry in kept]
    if submissions:
        (queue.bot_played if all(submission.is_bot for submission in submissions) else queue.senders).add(nation)


def _is_talk(message: ReadText) -> bool:
    return all(why != "not bold" for why, _ in message.ignored)


def _read_together(
    queue: Queue, nation: str, submissions: list[Submission], standing: list[str], listener: Reader
) -> tuple[dict[Submission, list[Entry]], list[tuple[str, Entry]]]:
    messages = listener.read([*map(_words, submissions), *standing])
    written = {}
    for submission, message in zip(submissions, messages, strict=False):
        queue.ignored[submission] = message.ignored
        written[submission] = _entries(nation, submission.text, submission, message)
    pairs = zip(standing, messages[len(submissions) :], strict=True)
    return written, [(text, entry) for text, message in pairs for entry in _entries(nation, text, None, message)]


def _words(submission: Submission) -> str:
    read_as = submission.row.read_as
    is_other_words = read_as and not (_NUMBERED.match(read_as) or is_void(read_as) or _is_yes(read_as))
    return read_as if is_other_words else submission.text


def _is_yes(read_as: str) -> bool:
    return fold(read_as).rstrip(".!") in ("yes", "y", "true")


def _entries(nation: str, text: str, submission: Submission | None, message: ReadText) -> list[Entry]:
    notes = submission.notes if submission else []
    if not message.readings:
        plain = any(why == "not bold" for why, _ in message.ignored)
        return [Entry(nation, text, submission, None, (Unreadable.NOT_BOLD if plain else Unreadable.NO_ORDER)(), notes)]
    entries = [
        Entry(nation, r.text, submission, r.order, _trouble(r), list(r.notes), suggestion=r.suggestion)
        for r in message.readings
    ]
    entries[0].notes[:0] = notes
    return entries


def _trouble(reading: Reading) -> Outcome | None:
    if reading.conditional:
        return Refused.CONDITIONAL()
    if reading.not_meant:
        return Refused.NOT_MEANT(why=reading.not_meant)
    if reading.disregarded:
        return Refused.DISREGARDED(why=reading.disregarded)
    return Unreadable.UNCLEAR(why=reading.unclear) if reading.unclear else None


def _rewordings(submission: Submission, entries: list[Entry]) -> dict[int, str]:
    """By the order's number. A "yes" stays one where there is no suggestion for it to take."""
    read_as, suggested = submission.row.read_as, {n: e.suggestion for n, e in enumerate(entries, 1) if e.suggestion}
    if _is_yes(read_as) or _words(submission) != submission.text:
        return suggested if _is_yes(read_as) else {}
    typed = {int(number): words for number, words in _NUMBERED.findall(read_as)}
    return {number: suggested.get(number, words) if _is_yes(words) else words for number, words in typed.items()}


def _numbered(submission: Submission, entries: list[Entry]) -> list[tuple[Entry, str]]:
    changes = _rewordings(submission, entries)
    return [(entry, changes[number]) for number, entry in enumerate(entries, 1) if number in changes]


def _reworded(entries: list[Entry], submission: Submission, listener: Reader, others: list[str]) -> list[Entry]:
    """Applies the GM's `Read as`: to the whole cell, or to orders picked by number. `others` are left as they are."""
    if _words(submission) != submission.text:
        return [replace(entry, text=submission.text, reworded=True) for entry in entries]
    changes = _rewordings(submission, entries)
    result = []
    for number, entry in enumerate(entries, 1):
        if (words := changes.pop(number, None)) is None or _is_yes(words):
            result.append(entry)
        elif is_void(words):
            result.append(replace(entry, outcome=Refused.VOID()))
        else:
            instead = _entries(entry.nation, words, submission, listener.read([words, *others])[0])
            result += [replace(new, text=entry.text, reworded=True) for new in instead]
    stray = (Unreadable.NO_SUCH_NUMBER(number=number, count=len(entries)) for number in changes)
    return result + [Entry(entries[0].nation, submission.row.read_as, submission, None, outcome) for outcome in stray]


def _still_standing(standing: list[tuple[str, Entry]], written: list[Entry]) -> list[tuple[str, Entry]]:
    """A standing order rests if it is cancelled, or if the player wrote it out again: it would count twice."""
    orders = [entry.order for entry in written if entry.order and not entry.outcome]
    if CancelRepeat() in orders:
        return []
    covered = [order.order if isinstance(order, Repeat | CancelRepeat) else order for order in orders]
    for _, entry in standing:
        entry.order = entry.order.order if isinstance(entry.order, Repeat) else entry.order
    return [(text, entry) for text, entry in standing if entry.order not in covered]
