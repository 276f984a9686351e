"""The English that orders share, whatever the game."""

from enum import Enum, auto
from fractions import Fraction


class Kind(Enum):
    VERB = auto()
    UNIT = auto()
    NAME = auto()
    NOUN = auto()  # "lordship"
    NUMBER = auto()
    SHARE = auto()  # "all", "half"
    REST = auto()
    ARTICLE = auto()
    MY = auto()
    EACH = auto()
    SPLIT = auto()
    EVERYWHERE = auto()
    MARKER = auto()  # a preposition
    THERE = auto()  # points back at the last order
    LEAD = auto()
    SEND = auto()  # moves forces without saying what for
    FILLER = auto()
    AND = auto()
    COMMA = auto()
    COLON = auto()
    STOP = auto()
    OPEN = auto()
    CLOSE = auto()
    BECAUSE = auto()
    NO = auto()
    NOT = auto()
    IF = auto()
    DOUBT = auto()
    RETRACT = auto()
    STORY = auto()  # another time, or somebody else's doings
    TALLY = auto()
    REPEAT = auto()
    CANCEL = auto()
    ODD_NUMBER = auto()  # a figure that cannot be an amount: -5, 2.5, 10-15
    UNSURE = auto()  # a misspelling with two readings
    UNKNOWN = auto()


def split(words: str) -> list[str]:
    return [word for part in words.split(",") if (word := " ".join(part.split()))]


def inflected(verb: str) -> dict[str, bool]:
    """Every form of a verb, and whether it is the past one. Forms that are not English do no harm."""
    head, space, tail = verb.partition(" ")
    stem = head.removesuffix("e")
    present = [head, head + "s", head + "es", stem + "ing", head + head[-1] + "ing", head[:-1] + "ies"]
    past = [stem + "ed", head + head[-1] + "ed", head[:-1] + "ied"]
    forms = dict.fromkeys(past, True) | dict.fromkeys(present, False) if len(head) > 2 else {head: False}
    return {form + space + tail: is_past for form, is_past in forms.items()}


def _verbs(words: str) -> str:
    return ",".join(form for verb in split(words) for form in inflected(verb))


_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
_ONES += "seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(_ONES.split())}
for _ten, _word in enumerate(_TENS.split(), 2):
    NUMBERS[_word] = 10 * _ten
    for _one in range(1, 10):
        NUMBERS |= {f"{_word}{joint}{_ONES.split()[_one]}": 10 * _ten + _one for joint in (" ", "-")}
NUMBERS |= {"a dozen": 12, "one dozen": 12, "two dozen": 24, "three dozen": 36, "half a dozen": 6, "a single": 1}
NUMBERS |= {"a pair of": 2, "a hundred": 100, "one hundred": 100}

SHARES = dict.fromkeys(split("all, everything, all-in, entire, whole, full, every last, all available"), Fraction(1))
SHARES |= dict.fromkeys(split("everything i have, all i have, everything i've got, all i've got"), Fraction(1))
SHARES |= dict.fromkeys(split("everything we have, all we have, everything i got, all that i have"), Fraction(1))
SHARES |= dict.fromkeys(split("half, a half, one half, 1/2"), Fraction(1, 2))
SHARES |= dict.fromkeys(split("a third, one third, 1/3"), Fraction(1, 3))
SHARES |= dict.fromkeys(split("a quarter, one quarter, 1/4"), Fraction(1, 4))

MARKERS = {word: word for word in split("from, in, to, with, for, of, against, on, by")}
MARKERS |= {"into": "in", "at": "in", "@": "in", "inside": "in", "within": "in", "onto": "on", "upon": "on"}
MARKERS |= {"toward": "to", "towards": "to", "out of": "from", "via": "from", "through": "from"}
MARKERS |= {"w/": "with", "w": "with", "using": "with", "alongside": "with", "along with": "with"}
MARKERS |= dict.fromkeys(split("together with, backed by, supported by, accompanied by, joined by"), "with")
MARKERS |= dict.fromkeys(split("escorted by, aided by, assisted by, bringing, taking along, helped by"), "with")
MARKERS |= {"vs": "against", "vs.": "against", "versus": "against"}

WORDS: dict[Kind, str] = {
    Kind.REST: """rest, remainder, remaining, leftover, leftovers, left over, other half, everything else, spare,
        what's left, whats left, what is left, whatever is left, whatever's left, what remains, whatever remains,
        everything left, all that's left, all that is left, anything left, what i have left, whatever i have left,
        everything i have left, everything that's left, everything that is left, all else""",
    Kind.ARTICLE: "a, an, another",
    Kind.MY: "my, our, his, her, the, both",
    Kind.EACH: "each, apiece, every, per",
    Kind.SPLIT: "split, divide, divided, spread, evenly, equally",
    Kind.EVERYWHERE: "everywhere",
    Kind.THERE: "there, it, this, that, them, its, these, those",
    Kind.LEAD: _verbs("lead, join, accompany")
    + """, led, led by, lead by, commanded by, headed by, under the command of, under command of, in command,
        commanding, leader, commander, at the head, at their head, at its head, with them, in charge, takes command,
        take command, tags along, comes along, goes along""",
    Kind.SEND: _verbs("send, spend, put, assign, commit, dedicate, allocate, devote, use, deploy, dispatch, place")
    + ","
    + _verbs("throw, pour, dump, order, keep, leave, move, station, direct, pump, sink, give, set aside")
    + ", sent, spent, kept",
    Kind.FILLER: _verbs("go, march, ride, launch, mount, bring, add, want, like, wish, decide, choose, begin, start")
    + """, i, we, i'll, we'll, ill, i'm, im, we're, i'd, we'd, i would like, we would like, i have decided, am, will,
        shall, be, gonna, let's, lets, let, please, pls, plz, also, too, as well, now, hereby, just, only, exactly,
        first, firstly, second, secondly, third, next, finally, lastly, additionally, meanwhile, again, ok, okay, so,
        this turn, for this turn, this round, for now, tonight, today, him, me, us, turn, between, among, across, more,
        extra, additional, new, fresh, last, final, other, own, worth, up, out, forth, off, force, forces, army, host,
        horde, an army of, a force of, head of, heads of, action, himself, herself, in person, personally, get, gets,
        toward the, do, support, supports, help, helps, over, available, lands, land, borders, as, x""",
    Kind.AND: "and, &, +, plus, as well as",
    Kind.COMMA: "then, and then, while, but, /, |, —, –",
    Kind.COLON: ":, -, ->, =>, →, =, >",
    Kind.STOP: "., !, ;, …",
    Kind.BECAUSE: "because, since, cause, cuz, so that, as they, as it, as i, who, which, bringing it, raising it",
    Kind.NO: "no, without, w/o",
    Kind.NOT: "not, don't, dont, won't, wont, never, cannot, can't, cant, shan't, neither, nor, stop, refuse",
    Kind.IF: """if, unless, otherwise, else, in case, provided, providing, assuming, depending, as long as, so long as,
        in the event, on condition, on the condition, should, when, whenever, until, once, failing that, whichever""",
    Kind.DOUBT: """?, or, maybe, perhaps, might, may, could, would, can, possibly, probably, about, around, roughly,
        approximately, approx, ~, up to, at least, at most, some, few, several, most, many, enough, except, minus,
        all but, everything but, less, than, either, yet, thinking, considering, kidding, jk, joking, pretend, you,
        your, somebody, someone, anyone, is, are, says, respectively, twice, double, times""",
    Kind.RETRACT: """instead, scratch that, scrap that, ignore that, forget that, cancel, disregard, nevermind,
        never mind, nvm, correction, make that, make it, change, changed, replace, i meant, on second thought,
        just kidding, ignore the above, take that back""",
    Kind.STORY: """was, were, had, has, did, ago, once upon, last turn, last night, last time, last round, last year,
        last week, last winter, previous turn, previously, yesterday, next turn, next round, next time, next year,
        tomorrow, someday, one day, later, eventually, soon, died, fell, lost, failed, tried, said, told, remember,
        remembered, remembers, dreamt, dreamed, dreams, swore, vowed, years, centuries""",
    Kind.TALLY: """total, totals, left, have, got, income, budget, balance, cost, costs, costing, unspent, unused, save,
        saved, saving, bank, banked, reserve, leaving, leaves me, stats, current, currently, stay, stays, staying,
        remain, remains, sits, to spend, starting with, gives, giving, makes, becomes""",
    Kind.REPEAT: """every turn, each turn, standing order, standing orders, until further notice, until cancelled,
        until canceled, from now on, until i say otherwise""",
    Kind.CANCEL: ",".join(
        f"{verb} {whose}standing {noun}"
        for verb in ("cancel", "stop", "end", "clear", "revoke", "drop")
        for whose in ("", "my ", "the ", "all ", "all my ", "all of my ", "our ")
        for noun in ("order", "orders")
    ),
}

# One letter from a word that orders use, and far likelier to be meant as they stand.
NEVER_TYPOS = set(split("castle, castles, battle, cackle, invent, invert, infest, attach, defeat, depend, defer, rise"))
NEVER_TYPOS |= set(split("rains, rose, ghost, ghosts, empire, defiance, defy, contest, request, inside, invite, alert"))
