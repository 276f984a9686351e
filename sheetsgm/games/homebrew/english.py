"""The little English that it takes to make patterns of a GM's wordings."""

import re

from sheetsgm.kit import Line, WordKind

_SMALL = frozenset(("a", "an", "the", "my", "our", "your", "some", "i", "we", "and", "s"))
_GETTING = (
    "build",
    "buy",
    "construct",
    "hire",
    "levy",
    "make",
    "muster",
    "produce",
    "purchase",
    "raise",
    "recruit",
    "train",
)
_SPENDING = ("spend", "invest", "put")
# Players use the verbs of a group for one another.
VERBS = (
    _GETTING,
    _SPENDING,
    ("claim", "annex", "expand", "settle", "colonize", "colonise"),
    ("attack", "invade", "assault", "retake"),
    ("defend", "guard", "protect", "garrison"),
    ("give", "gift", "donate"),
    ("move", "march"),
    ("research", "study"),
    ("offer", "propose"),
    ("start", "begin"),
)
# The verbs that go without saying: "3 armies" asks for more of them, and never for fewer.
OBVIOUS = frozenset((*_GETTING, *_SPENDING))
COMMANDS = frozenset((*(verb for group in VERBS for verb in group), "send", "reinforce", "fortify", "raid", "spy"))
ON_WHAT = ("on", "in", "into", "to", "for")  # a sum is spent


def own_words(text: str) -> list[tuple[str, WordKind]]:
    """Without signs, articles and the like."""
    line = Line(text)
    return [pair for pair in zip(line.words, line.kinds, strict=True) if pair[0][0].isalnum() and pair[0] not in _SMALL]


def verbs_like(verb: str) -> tuple[str, ...]:
    return next((group for group in VERBS if verb in group), (verb,))


def is_for_spending(verb: str | None) -> bool:
    return verb in _SPENDING


def singular(noun: str) -> str:
    if re.search("(?:ss|us|is|ics)$|^.{1,2}s$|^(?:series|species|barracks|news)$", noun):
        return noun
    if noun.endswith("ies") and len(noun) > 4:
        return noun[:-3] + "y"
    return noun[:-2] if noun.endswith(("ches", "shes", "sses", "xes")) else noun.removesuffix("s")


def so_many(number: str, noun: str) -> str:
    """As in "1 Army" and "2 Armies", for a stat called Armies."""
    return f"{number} {singular(noun) if number == '1' and noun.isalpha() else noun}"


def numbers_of(noun: str) -> list[str]:
    """Singular and plural. Those that are no English do no harm."""
    if not noun.isalpha() or len(noun) < 3:
        return [noun]
    if noun.endswith("s"):
        others = [singular(noun), noun[:-1]]
    else:
        others = [re.sub("(?<=[^aeiou])y$", "ie", noun) + "s", noun + "es" * (noun[-1] in "xh")]
    return list(dict.fromkeys([noun, *(word for word in others if len(word) > 2)]))


def stem(word: str) -> str:
    """What all its forms start with."""
    return word[: max(3, len(word) - 1)]
