"""Sentences that add to an order above them, or correct it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetsgm.reading.fitting.clauses import Clause
from sheetsgm.reading.fitting.context import Context
from sheetsgm.reading.fitting.fit import Fit, Verb
from sheetsgm.reading.fitting.search import Search, all_fits, best_fit
from sheetsgm.reading.things import OneOf
from sheetsgm.reading.words.english import WordKind
from sheetsgm.reading.words.scene import Scene

_LINK = re.compile(
    r"\W*(?:and|with|plus|also|add|led|for|to|from|via|in|at|using|under)\b|\s*\+"
    r"|.*\b(?:them|it|that|this|they|he|she|him|her|too|also|as well|along|there)\b",
    re.I,
)
_CORRECTION = re.compile(
    r"\W*(?:(?:edit|update|correction|actually|wait|no|sorry|oops|whoops|oh|hmm+|scratch that|on second thoughts?"
    r"|(?:make|change|switch) (?:that|it)(?: to)?|(?:i )?(?:mean|meant)|(?:that |it )?should (?:be|read))\b\W*)+",
    re.I,
)
_OLD_FIGURE = re.compile(r"\binstead\b(?! of)|,? (?:not|instead of) \d[\d,]*k?\b", re.I)
_LONGEST = 60  # words, of an order with its rider

Amendment = tuple[Clause, Clause]  # the old and the new


def may_be_a_rider(scene: Scene, own: Fit | None) -> bool:
    """It has something to add, and is no order of its own."""
    stands_alone = own and own.is_whole and (own.verbs or scene.words[0] == "also" or _is_verbless_by_right(own))
    if own and stands_alone and (own.verb is Verb.STATED or own.stating(OneOf)):
        return False
    if scene.kinds[0] is WordKind.TALLY and scene.word(1) == ":" and not scene.named(scene.everywhere):
        return False
    telling = scene.lexicon.words.telling | {"call", "calling", "called", "named"}
    return any(scene.is_fact(at) or at in scene.slips or scene.words[at] in telling for at in scene.everywhere)


def _is_verbless_by_right(fit: Fit) -> bool:
    return fit.verb is Verb.STATED and not fit.form.vocabulary.leading


def is_a_name_alone(scene: Scene) -> bool:
    """Such as a signature, or "For Vlad!"."""
    words = (at for at in scene.everywhere if at not in scene.enclosures)
    return all(at in scene.names or scene.words[at] in ("for", "!", ".", ":") for at in words)


def is_linked(scene: Scene) -> bool:
    return _LINK.match(scene.line.text) is not None


def joined(before: str, rider: Scene, context: Context, *, may_lack: bool = False) -> Clause | None:
    """The two as one order, if the rider adds something to it and nothing is left over."""
    grammar, context = rider.grammar, replace(context, previous=None, has_actor=True)
    alone, both = Scene(before, grammar), Scene(f"{before.rstrip('.!;')}, {rider.line.text}", grammar)
    words = (
        range(0)
        if rider.word(1) in ("it", "him", "her") and rider.word(0).startswith(("call", "name"))
        else rider.everywhere
    )
    strangers = sum(rider.is_unknown(at) and at not in rider.slips for at in words)
    if len(both.words) > _LONGEST or strangers > is_linked(rider):
        return None
    fit = best_fit(both, both.everywhere, context, Search.SOUND)
    if not fit or fit.objections or (fit.lacking and not may_lack):
        return None
    first = best_fit(alone, alone.everywhere, context)
    if (first and not _adds_to(first, fit)) or (fit.verb is Verb.NONE and not (first and first.is_whole)):
        return None
    return replace(Clause.of(both, both.everywhere, fit), text=f"{before} {rider.line.text}")


def _adds_to(first: Fit, both: Fit) -> bool:
    is_same_order = first.form.is_like(both.form) or not first.is_whole
    return is_same_order and first.slots != both.slots and len(both.remarks) <= len(first.remarks)


def extended(rider: Scene, recent: Sequence[Clause], context: Context) -> Amendment | None:
    """The one order among these that a sentence such as "Vlad leads the attack" can belong to."""
    has_verb = any(rider.tense(at) and rider.words[at] not in rider.lexicon.words.leading for at in rider.everywhere)
    if not has_verb or not all(clause.is_sound for clause in recent):
        return None
    pairs = ((old, joined(old.text, rider, context)) for old in recent if old.scene and old.is_whole)
    fitting = [(old, new) for old, new in pairs if new and _keeps_all_of(old, new)]
    return fitting[0] if len(fitting) == 1 else None


def _keeps_all_of(old: Clause, new: Clause) -> bool:
    return bool(old.fit and new.fit and new.fit.form is old.fit.form and old.fit.slots.items() <= new.fit.slots.items())


def corrected(scene: Scene, standing: Sequence[Clause], context: Context) -> Amendment | None:
    """The one order among these that the sentence gives other figures or names for."""
    if not standing or not (rest := _correction_in(scene)):
        return None
    found = list(_candidates(rest, standing, context))
    alike = [(old, fit) for old, fit in found if any(_same_names(old, fit))]
    # "EDIT: attack Kent with 5" may be one more.
    if WordKind.RETRACT not in scene.kinds and "should" not in scene.words:
        is_more = scene.has(scene.everywhere, "also", "more", "another", "add", "extra", "too")
        alike = found = [(old, fit) for old, fit in alike if all(_same_names(old, fit)) and not is_more]
    if len(chosen := alike or found) != 1:
        return None
    old, fit = chosen[0]
    fit.verb = old.fit.verb if old.fit else fit.verb
    new = Clause.of(rest, rest.everywhere, fit)
    return old, replace(new, text=f"{old.text} {scene.line.text}", notes=["It is taken as corrected."])


def _correction_in(scene: Scene) -> Scene | None:
    """Without "make that" before it, or an excuse after it."""
    opening = _CORRECTION.match(scene.line.text)
    if (not opening and "instead" not in scene.words) or ("should" in scene.words and WordKind.TALLY in scene.kinds):
        return None
    rest = Scene(_OLD_FIGURE.sub("", scene.line.text[opening.end() if opening else 0 :]), scene.grammar)
    excuse = rest.everywhere[rest.cuts[1] :] if rest.cuts[1:] else range(0)
    if excuse and not any(map(rest.is_fact, excuse)) and WordKind.IF not in rest.kinds and "?" not in rest.words:
        rest = Scene(rest.line.raw(0, excuse.start), scene.grammar)
    return rest if rest.words else None


def _candidates(rest: Scene, standing: Sequence[Clause], context: Context) -> Iterator[tuple[Clause, Fit]]:
    for old in standing:
        assert old.fit
        fits = all_fits(
            rest, rest.everywhere, replace(context, forms=(), topic=(), previous=old.fit, is_correction=True)
        )
        fits = [fit for fit in fits if fit.is_whole and fit.form.is_like(old.fit.form)]
        fits = [fit for fit in fits if fit.stated <= old.fit.slots.keys()] or [f for f in fits if f.verb is Verb.STATED]
        if fits and all(fit.slots == fits[0].slots for fit in fits if fit.cost < fits[0].cost + 0.01):
            yield old, fits[0]


def _same_names(old: Clause, new: Fit) -> list[bool]:
    return [old.fit is not None and new.slots[slot] == old.fit.slots.get(slot) for slot in new.stating(OneOf)]
