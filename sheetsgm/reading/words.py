"""The English that orders share, whatever the game."""

from enum import Enum, auto
from fractions import Fraction


class Kind(Enum):
    __hash__ = object.__hash__  # Enum's own is slow, and kinds are looked up at every word

    VERB = auto()
    UNIT = auto()
    NAME = auto()
    NOUN = auto()  # "province"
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
    KEEP = auto()  # holds forces back
    TALLY = auto()
    FILLER = auto()
    AND = auto()
    COMMA = auto()
    COLON = auto()
    STOP = auto()
    OPEN = auto()
    CLOSE = auto()
    BECAUSE = auto()
    REPEAT = auto()
    CANCEL = auto()

    # These stop a sentence from being taken at its word.
    NO = auto()
    NOT = auto()
    IF = auto()
    RETRACT = auto()
    HEDGE = auto()  # the writer has not decided
    DOUBT = auto()  # a vague amount, or a statement where a command is due
    STORY = auto()  # the past tense
    EARLIER = auto()
    LATER = auto()  # "next turn", which some players call the coming one
    SOMEDAY = auto()
    OTHERS = auto()  # somebody else's doings or words
    QUOTE = auto()  # stands before a verb that is in quotation marks
    ODD_NUMBER = auto()  # a figure that cannot be an amount: -5, 2.5, 10-15
    UNSURE = auto()  # a misspelling with two readings
    UNKNOWN = auto()


class Form(Enum):
    PLAIN = auto()
    THIRD_PERSON = auto()
    GERUND = auto()
    PAST = auto()


def split(words: str) -> list[str]:
    return [word for part in words.split(",") if (word := " ".join(part.split()))]


def inflected(verb: str) -> dict[str, Form]:
    """Every form of a verb. Forms that are not English do no harm."""
    head, space, tail = verb.partition(" ")
    forms = {head: Form.PLAIN}
    if len(head) > 2:
        stem, doubled = head.removesuffix("e"), head + head[-1]
        forms |= dict.fromkeys((head + "s", head + "es", head[:-1] + "ies"), Form.THIRD_PERSON)
        forms |= dict.fromkeys((stem + "ing", doubled + "ing"), Form.GERUND)
        forms |= dict.fromkeys((stem + "ed", doubled + "ed", head[:-1] + "ied"), Form.PAST)
    return {spelling + space + tail: form for spelling, form in forms.items()}


def _verbs(words: str) -> str:
    return "".join(f"{form}," for verb in split(words) for form in inflected(verb))


def _crossed(*listings: str) -> str:
    """Every phrase made of one entry from each listing. "_" is an entry that says nothing."""
    phrases = [""]
    for listing in listings:
        phrases = [f"{phrase} {word.strip('_')}" for phrase in phrases for word in split(listing)]
    return "".join(f"{phrase}," for phrase in phrases)


def _numbers() -> dict[str, int]:
    ones = split("""zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
        fourteen, fifteen, sixteen, seventeen, eighteen, nineteen""")
    numbers = {word: number for number, word in enumerate(ones)}
    for tens, word in enumerate(split("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"), 2):
        numbers[word] = 10 * tens
        numbers |= {f"{word}{joint}{ones[one]}": 10 * tens + one for one in range(1, 10) for joint in " -"}
    numbers |= {"a dozen": 12, "one dozen": 12, "two dozen": 24, "three dozen": 36, "half a dozen": 6}
    return numbers | {"a single": 1, "a pair of": 2, "a hundred": 100, "one hundred": 100}


def _by_word(listings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listing in listings.items() for word in (meaning, *split(listing))}


NUMBERS = _numbers()

SHARES = {
    word: Fraction(share)
    for word, share in _by_word(
        {
            "1/1": _crossed("all, everything", "_, that", "i have, i've got, i got, we have")
            + "all, everything, all-in, entire, whole, full, every last, all available",
            "1/2": "half, a half, one half",
            "1/3": "a third, one third",
            "1/4": "a quarter, one quarter",
            "2/3": "two thirds, two-thirds",
            "3/4": "three quarters, three-quarters",
        }
    ).items()
}

MARKERS = _by_word(
    {
        "from": "out of, via, through",
        "in": "into, at, @, inside, within",
        "to": "toward, towards",
        "on": "onto, upon",
        "against": "vs, vs., versus",
        "for": "in the name of, for the glory of, in honour of, in honor of, by order of, by decree of",
        "with": _crossed("backed, backed up, supported, accompanied, joined, escorted, aided, assisted, helped", "by")
        + _crossed("with the", "help, aid, support", "of")
        + "w/, w, using, alongside, along with, together with, bringing, taking along",
        "of": "",
        "by": "",
    }
)

_TURN = "turn, turn's, round, round's, time, week, year"

WORDS: dict[Kind, str] = {
    Kind.REST: _crossed("what, whatever, all that, everything that, anything that", "is left, is left over, remains")
    + _crossed("what's, whats, whatever's, all that's, everything that's, everything, anything", "left, left over")
    + _crossed("what, whatever, everything, all", "i have left")
    + "rest, remainder, remaining, leftover, leftovers, left over, other half, everything else, all else, spare",
    Kind.ARTICLE: "a, an, another",
    Kind.MY: "my, our, the, both",
    Kind.EACH: "each, apiece, every, per",
    Kind.SPLIT: "split, divide, divided, spread, evenly, equally",
    Kind.EVERYWHERE: "everywhere",
    Kind.THERE: "there, it, this, that, them, its, these, those",
    Kind.LEAD: _verbs("lead, join, accompany")
    + _crossed("led, lead, commanded, headed", "by")
    + _crossed("under the, under", "command, leadership", "of")
    + _crossed("tags, comes, goes, rides, tag, come, go, ride", "along, too")
    + """led, under, in command, commanding, leader, commander, at the head, at their head, at its head, with them,
        alongside them, beside them, in charge, takes command, take command""",
    Kind.SEND: _verbs("""send, spend, put, assign, commit, dedicate, allocate, devote, use, deploy, dispatch, place,
        throw, pour, dump, order, keep, leave, move, station, direct, pump, sink, give, set aside, unleash""")
    + "sent, spent, kept",
    Kind.KEEP: _verbs("save, bank, stay, sit") + "remain, remains, reserve, leaving",
    Kind.TALLY: """total, totals, left, have, got, income, budget, balance, cost, costs, costing, unspent, unused,
        idle, leaves me, stats, current, currently, output, to spend, starting with, gives, giving, makes, becomes""",
    Kind.FILLER: _verbs("march, ride, launch, mount, bring, add, want, like, wish, decide, choose, begin, start")
    + _crossed("like, as, same as, just like", "last turn, before, usual, always, planned, promised")
    + _crossed("i would, we would, i'd, we'd", "like")
    + """go, goes, going, i, we, i'll, we'll, ill, i'm, im, we're, i have decided, has decided, am, will, shall, be,
        gonna, let's, lets, let, please, pls, plz, also, too, as well, now, hereby, just, only, exactly, first,
        firstly, second, secondly, third, next, finally, lastly, additionally, meanwhile, again, so, this turn, for
        this turn, this round, for now, tonight, today, him, me, us, turn, between, among, across, more, extra,
        additional, new, fresh, last, final, other, own, worth, up, out, forth, back, force, forces, host,
        horde, a force of, head of, heads of, action, actions, target, amount, himself, herself, get,
        gets, do, support, supports, help, helps, over, available, lands, land, borders, as, x, time to, right away,
        at once, once again, once more, nothing else, nothing more, just in case, ok, okay, alright, all right,
        right, well, fine, yes, yeah, oh, hi, hello, hey, sorry, thanks, cheers, anyway, anyways, onward, onwards,
        lol, lmao, haha, xd, ooc, ic, ps, edit, simply, quickly, actually""",
    Kind.AND: "and, &, +, plus, as well as",
    Kind.COMMA: "then, and then, while, but, /, |, —, –, here is, here are, here's",
    Kind.COLON: ":, -, ->, =>, →, =, >",
    Kind.STOP: "., !, ;, …",
    Kind.BECAUSE: """because, since, cause, cuz, so that, as they, as it, as i, who, which, bringing it, raising it,
        even if, even though, no matter, regardless""",
    Kind.REPEAT: """every turn, each turn, standing order, standing orders, until further notice, until cancelled,
        until canceled, from now on, until i say otherwise""",
    Kind.CANCEL: _crossed(
        "cancel, stop, end, clear, revoke, drop", "_, my, the, our, all, all my, all of my", "standing", "order, orders"
    ),
    Kind.NO: "no, without, w/o",
    Kind.NOT: _crossed("do, does, did, wo, ca, sha, is, are, would, should", "_").replace(" ,", "n't,")
    + """not, dont, doesnt, didnt, wont, cant, cannot, never, neither, nor, none, nothing, nope, nah, n/a, stop,
        refuse, avoid, hardly, rather than, hold off, call off, withdraw, abort, abandon""",
    Kind.IF: """if, unless, otherwise, else, in case, provided, providing, assuming, supposing, depending, as long
        as, so long as, pending, in the case, in the event, on condition, on the condition, contingent, subject to,
        should, when, whenever, until, once, as soon as, failing that, whichever, if needed, as needed, on failure,
        on success""",
    Kind.RETRACT: _crossed("scratch, scrap, ignore, forget, strike, belay, void, undo", "that, this, the above, my")
    + _crossed("ignore, forget, scrap", "all, everything, it")
    + _verbs("cancel, disregard, retract, rescind, change, replace")
    + """instead, nevermind, never mind, nvm, correction, make that, make it, i mean, i meant, oops, whoops, on
        second thought, no wait, on second thoughts, wait no, just kidding, kidding, jk, j/k, /s, joking, take that
        back, take it back""",
    Kind.HEDGE: """?, or, either, maybe, perhaps, might, may, could, would, i'd, we'd, possibly, probably, likely,
        ideally, thinking, considering, pretend, imagine, suppose, hypothetically, theoretically, option, options,
        alternatively, plan b, backup, fallback, example, e.g., template, draft, tentative, tentatively, idea, ideas""",
    Kind.DOUBT: """can, need, needs, it takes, about, around, roughly, approximately, approx, nearly, almost, ~, up
        to, at least, at most, some, few, several, most, mostly, many, enough, except, minus, all but, everything
        but, less, fewer, next to, close to, than, yet, is, are, respectively, twice, double, times, you, you'll,
        your, usually, normally""",
    Kind.STORY: """was, were, had, has, did, died, fell, lost, failed, tried, remember, remembered, remembers,
        dreamt, dreamed, dreams, swore, vowed, years, centuries, if only, as if""",
    Kind.EARLIER: _crossed("last, previous", _TURN)
    + "ago, once upon, last night, last winter, previously, formerly, recently, yesterday, recap, old orders",
    Kind.LATER: _crossed("next", _TURN) + "tomorrow, later, soon, on turn, in turn, turn after, future",
    Kind.SOMEDAY: "someday, some day, one day, eventually",
    Kind.OTHERS: _verbs("report, suggest, advise, urge")
    + """he, she, they, he'll, she'll, they'll, they're, his, her, their, somebody, someone, anyone, nobody, no one,
        everyone, enemy, enemies, ally, allies, allied, rival, hostile, says, said, told, wrote, posted by,
        originally posted by, according to, apparently, reportedly, supposedly, allegedly, rumour, rumor""",
    Kind.ODD_NUMBER: "hundred, hundreds, thousand, thousands, million, dozen, dozens, score, percent, %, negative",
}

# Forces that stay behind can still act. Those that are put by may be for another turn.
PUT_BY = set(split(_verbs("save, bank, reserve")))

# Next to a name, these make it another place.
ELSEWHERE = set(split("north, south, east, west, near, beside, behind, beyond, neighbour, neighbor, adjacent, off"))

# One letter from a word that orders use, and far likelier to be meant as they stand.
NEVER_TYPOS = set(
    split("""castle, castles, battle, cackle, invent, invert, infest, attach, defeat, depend, defer, rise, rains, rose,
        ghost, ghosts, empire, defiance, defy, contest, request, inside, invite, alert, story, stork, price, size""")
)
