"""The wordings of each order. `submission` reads what stands around them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from sheetsgm.games.varna import orders as o
from sheetsgm.games.varna.board import Board
from sheetsgm.games.varna.charts import Aim, DiplomaticOrder, Quality
from sheetsgm.games.varna.tables import Category, Pact, Place
from sheetsgm.games.varna.troops import MOST_UNITS, Listed, Unit, by_id
from sheetsgm.games.varna.troops import Form as Ending
from sheetsgm.reading.grammar import Form
from sheetsgm.reading.orders import Order
from sheetsgm.reading.phrases import Unclear
from sheetsgm.reading.slots import Code, Holder, NewName, Number, OneOf
from sheetsgm.schema.names import fold, quoted

_WHO = "{leader} [(in|at) {stated:nation}]"
_WHERE = "(in|at) {place:nation}|at home"
_WE = "[{we}]"
_MU = "(mu|mus|money|gold)"
_SLAVES = "(slave|slaves|slave unit|slave units|unit of slaves|units of slaves)"
_GOODS = f"<{{money:number}} {_MU}; {{slaves:number}} {_SLAVES}>"
_MOVE = "(move~|march~|sail~|fly~|flies|travel~|go~|goes)"
_VIA = "(via|through|across) ({via:place})+"
_ROUTE = f"([to] {{path:place}})+ [{_VIA}]"
_HIRE = "(hire~|raise~|recruit~)"
_SKILLS = "[a|an] [new] ([{qualities:quality}] {categories:category})+"
_ALL = "(all|everything [(he|she) has]|[all [of]] [his|her|their] [whole|entire] (troops|forces|units|force|army))"
_FLEET = "(fleet|ships|navy)"
_EMBARK = f"(({_MOVE}|embark~) with|embark~ on|board~) [{_FLEET} of]"
_ENVOY = f"{_WHO} [(try~|tries|attempt~) to]"
_WITH = f"[[with] {{troops}}|with {_ALL}]"
_TREATY = "[a] (treaty of friendship|friendship treaty|treaty|friendship|tof)"
_SUPPLY = "(rukh supply|supply of rukhs|rukhs|supplying rukhs|sending rukhs)"
_END = "(end~|stop~|break~|revoke~|renounce~|deny~|withdraw~)"

_ENDINGS = {"militia": "m", "necromancer": "n", "zombie": "z", "skeleton": "s", "militia necromancer": "mn"}
_FIND = ("discover", "find", "search for", "look for", "spy on", "spy out")
_SYNONYMS: dict[Aim, tuple[Sequence[str], Sequence[str]]] = {
    Aim.TRADE: (
        ("make", "negotiate", "open", "establish", "seek", "propose"),
        ("trading partner", "a trading partner", "trade", "trade partner", "a trade agreement", "trade agreement"),
    ),
    Aim.ALLIANCE: (("negotiate", "make", "form", "seek", "propose"), ("alliance", "an alliance", "ally", "an ally")),
    Aim.BREAK: (("break", "disrupt", "sever"), ("tie", "ties", "the tie", "alliance", "trade", "relations")),
    Aim.INVASION: (("incite", "provoke"), ("invasion", "an invasion", "war", "attack", "an attack")),
    Aim.ASSASSINATION: (("assassinate", "kill", "murder"), ("",)),
    Aim.LEADERS: (_FIND, ("any leader", "any leaders", "leaders", "leader")),
    Aim.TREASURY: (_FIND, ("treasury", "the treasury")),
    Aim.FORCES: (_FIND, ("forces", "the forces", "troops", "armies", "any forces")),
    Aim.TIES: (_FIND, ("ties", "any ties", "relations", "relationships", "alliances")),
}


def _hire_leader(
    name: str, qualities: Sequence[str | None], categories: Sequence[str], place: str | None = None, we: str = ""
) -> o.HireLeader:
    if stray := re.search(r"(?:^| )(?:in|at) (.+)", name):
        raise Unclear(f"there is no nation {quoted(stray[1])}" if stray.start() else "the leader needs a name")
    if not name[0].isalpha():
        raise Unclear("a leader's name starts with a letter")
    return o.HireLeader(name, tuple(zip(map(Category, categories), qualities, strict=True)), place)


def _move(
    leader: str, path: tuple[str, ...], via: tuple[str, ...] = (), stated: str | None = None, troops: Listed = ()
) -> o.Move:
    if via and path[1:]:
        raise Unclear("list the places in the order in which they are entered")
    return o.Move(leader, (*via, *path), stated=stated, troops=troops)


def _mission(
    leader: str, wording: str, against: str = "", stated: str | None = None, place: str | None = None, patron: str = ""
) -> o.Mission:
    """A nation has one tie at most, so naming its patron adds nothing."""
    return o.Mission(leader, wording, against, stated=place or stated)


def _send(receiver: str, money: int = 0, slaves: int = 0, price: int | None = None, we: str = "") -> o.Send:
    if not money and not slaves:
        raise Unclear("say how many MU or slaves to send")
    return o.Send(receiver, money, slaves, price if slaves else None)


def _loot(
    target: str, captives: int = 0, slaughter: bool = False, destination: str | None = None, we: str = ""
) -> o.Loot:
    return o.Loot(target, captives, slaughter and captives > 0, destination if captives and not slaughter else None)


def _fortify(place: str | None = None, levels: int = 1, we: str = "") -> o.Fortify:
    if levels != 1:
        raise Unclear("one order improves defences by +1, so give it once for each level")
    return o.Fortify(place)


def _by_nation(build: Callable[..., Order], wording: str, patterns: Iterable[str], **fixed: object) -> Form:
    """A nation order may open with the nation's own name."""
    return Form(lambda we="", **slots: build(**fixed, **slots), wording, [f"{_WE} {pattern}" for pattern in patterns])


def _pacts(pact: Pact, opening: str, words: str, verbs: str) -> list[Form]:
    patterns = [f"{{verbs}} {words} [with|to|for] {{{{friend:nation}}}}", f"{{verbs}} {{{{friend:nation}}}} {words}"]
    return [
        _by_nation(
            o.Sign, str(o.Sign(pact, opening, ends)), [p.format(verbs=v) for p in patterns], pact=pact, ends=ends
        )
        for v, ends in ((verbs, False), (_END, True))
    ]


HIRE_LEADER = Form(
    _hire_leader,
    "Hire Good General Aram in kh",
    [
        f"{_WE} (hire~|recruit~|appoint~) [leader] {_SKILLS} [named|called] {{name}} [(in|at) {{place:nation}}]",
        f"{_WE} (hire~|recruit~|appoint~) [leader] {{name}} [as] {_SKILLS} [(in|at) {{place:nation}}]",
    ],
)

_ACTIVE = [
    Form(
        _move,
        "Aram moves to dj, ch",
        [
            f"{_WHO} {_MOVE} [force|army|fleet] [to|into|on] {_ROUTE} {_WITH}",
            f"{_WHO} {_MOVE} [force|army|fleet] {_VIA} (to|into) {_ROUTE} {_WITH}",
            f"{_MOVE} {_WHO} (to|into) {_ROUTE} {_WITH}",
        ],
    ),
    Form(
        lambda leader, **slots: o.Note(f"{leader} stays put."),
        "Aram stays put",
        [f"{_WHO} (stay~ [put]|hold~ [position]|wait~|remain~ [stationary]|stand~ still) [{_WHERE}] [and defend~]"],
    ),
    Form(
        o.MoveWith,
        "Aram moves with Tufo",
        [
            f"{_WHO} {_EMBARK} ({{admiral:leader}}|{{admiral:leader's}} {_FLEET}) {_WITH}",
            f"{_WHO} {_EMBARK} [admiral] {{admiral:name}} of {{owner:nation}} {_WITH}",
        ],
    ),
    Form(
        o.Attack,
        "Aram attacks dj",
        [
            f"{_WHO} (attack~|invade~|continue~ attack on) [[army of|forces of] {{foe:nation}} in] "
            f"{{target:nation}} {_WITH}",
            "(attack~|invade~) {target:nation} with {leader} [{troops}]",
        ],
    ),
    Form(o.Raid, "Aram raids dj (LC 3)", [f"{_WHO} (raid~|{{by_sea=pirate~}}) [in] {{target:place}} {_WITH}"]),
    Form(
        o.Hire,
        "Aram hires MF 10, LC 4",
        [
            f"{_WHO} {_HIRE} [professional|professionals] {{units:troops}}",
            f"{_HIRE} {{units:troops}} (with|for|under) {{leader}}",
        ],
    ),
    Form(
        o.Transfer,
        "Aram transfers MF 10 to Tufo",
        [f"{_WHO} (transfer~|give~) ([troops] {{units:troops}}|{_ALL}) to {{receiver:leader}}"],
    ),
    Form(
        _mission,
        "Aram in ac negotiates alliance",
        [
            f"{_ENVOY} {{wording:mission}} [(with|in|of) {{place:nation}}]",
            f"{_ENVOY} make~ {{place:nation}} {{wording:tie}}",
            f"{_ENVOY} {{wording:breach}} [(in|of) {{place:nation}}] [with {{patron:nation}}]",
            f"{_ENVOY} (break~|sever~) {{place:nation's}} {{wording:broken}} [with {{patron:nation}}]",
            f"{_ENVOY} (make~|persuade~|incite~) {{place:nation}} [to] {{wording:invades}} {{against:nation}}",
            f"{_ENVOY} {{wording:incitement}} [of|on|against] {{against:nation}}",
            f"{_ENVOY} {{wording:killing}} {{against:name}} [in {{place:nation}}]",
        ],
    ),
]

_BY_NATIONS = [
    HIRE_LEADER,
    _by_nation(o.Retire, "Retire Aram", ["(retire~|dismiss~) {name:leader}", "{name:leader} retire~"]),
    _by_nation(
        o.Disband,
        "Disband MF 10 under Aram",
        [
            f"disband~ ({{units:troops}}|{_ALL}) [(under|from|with|of) {{name:leader}}]",
            f"{{name:leader}} disband~ ({{units:troops}}|{_ALL})",
        ],
    ),
    _by_nation(
        o.Assign,
        "Assign LF-m 20 to Aram",
        ["(assign~|give~) ([militia] {units:troops}|[all] militia) to {name:leader}"],
    ),
    Form(
        lambda **slots: o.PayUpkeep(),
        "Pay maintenance",
        [
            f"{_WE} pay~ [all] (maintenance|upkeep) [[of] {{number}} [{_MU}]] [for {_ALL}]",
            f"(maintenance|upkeep) [is|=] {{number}} [{_MU}]",
        ],
    ),
    _by_nation(
        o.SetBudget,
        "Set diplomatic budget to 100 MU",
        [
            f"[set~] (diplomatic|diplomacy|dip) budget [to|at|of|is|=] {{amount:number}} [{_MU}]",
            f"(spend~|put~) {{amount:number}} [{_MU}] (on|into) (diplomacy|diplomatic budget)",
            "[set~|buy~] [a] (diplomatic|dip) {is_bonus=bonus} [to|at|of|is|=] {amount:number}",
        ],
    ),
    Form(
        _fortify,
        "Improve defences by +1",
        [f"{_WE} improve~ (defences|defenses|defence|defense) <(of|in) {{place:nation}}; [by] {{levels:number}}>"],
    ),
    *_pacts(Pact.FRIENDSHIP, "ch", _TREATY, "sign~"),
    *_pacts(Pact.PASSAGE, "ch", "[free] passage", "(allow~|grant~)"),
    *_pacts(Pact.SUPPLY, "cn", _SUPPLY, "(allow~|grant~|continue~|send~)"),
    Form(
        _send,
        "Send 50 MU and 2 slaves to ch",
        [
            f"{_WE} (send~|sell~|pay~) [goods] {_GOODS} to {{receiver:nation}} [for {{price:number}} [{_MU}]]",
            f"{_WE} (send~|pay~) [goods to] {{receiver:nation}} {_GOODS}",
        ],
    ),
    _by_nation(o.BuySlaves, "Buy 2 slaves from ch", [f"buy~ {{slaves:number}} {_SLAVES} from {{seller:nation}}"]),
    Form(
        _loot,
        "Loot dj, enslave 10",
        [
            f"{_WE} (loot~|sack~) {{target:nation}} [[and] (enslave~|take~|raise~|for|{{slaughter=slaughter~}}) "
            f"{{captives:number}} [{_SLAVES}|units] [[and] [send~ [them]] to {{destination:nation}}]]",
            f"{_WE} (loot~|sack~) {{target:nation}} {{captives:number}} {_SLAVES} [to {{destination:nation}}]",
        ],
    ),
    _by_nation(o.Liberate, "Liberate dj", ["liberate~ {target:nation}"]),
    _by_nation(
        o.ResolveWith,
        "Resolve battle in dj with Chay",
        [
            "resolve~ [battle|battles|attack|turn] [(in|on) {place:nation}] [simultaneously|together] with "
            "({partner:nation}|{partner:nation's} [battle|attack|turn] [there])"
        ],
    ),
]

FORMS = (*_ACTIVE, *_BY_NATIONS)


def _third_person(wording: str) -> str:
    verb, space, rest = wording.partition(" ")
    verb = (
        f"{verb[:-1]}ies" if re.search("[^aeiou]y$", verb) else verb + ("es" if re.search("(ch|sh|s)$", verb) else "s")
    )
    return verb + space + rest


def _missions(board: Board, *aims: Aim) -> OneOf:
    return _wordings(tuple((row.wording, row.aim) for row in board.world[DiplomaticOrder] if row.aim in aims))


@lru_cache(maxsize=16)
def _wordings(rows: tuple[tuple[str, Aim], ...]) -> OneOf:
    aliases: dict[str, str] = {}
    for wording, aim in reversed(rows):
        verbs, objects = _SYNONYMS.get(aim, ((), ()))
        aliases |= {f"{verb} {thing}".strip(): wording for verb in verbs for thing in objects}
    aliases |= {wording: wording for wording, _ in rows}
    aliases |= {_third_person(words): wording for words, wording in aliases.items()}
    return OneOf("standard order", [wording for wording, _ in rows], aliases)


def _results(board: Board, words: dict[Aim, Sequence[str]]) -> OneOf:
    """For wordings with the nation in the middle, as in "makes ac a trading partner"."""
    rows = reversed(list(board.world[DiplomaticOrder]))
    return OneOf("standard order", [], {word: row.wording for row in rows for word in words.get(row.aim, ())})


def _leader_names(names: Sequence[str]) -> OneOf:
    """With or without a title. "Korbin" will do for "Prince Korbin" if there is no other."""
    lasts = [name.split()[-1] for name in names]
    short = {last: name for last, name in zip(lasts, names, strict=True) if lasts.count(last) == 1 and last.isalpha()}
    plain = short | {name: name for name in names}
    return OneOf(
        "leader", names, plain | {f"{title} {text}": name for text, name in plain.items() for title in Category}
    )


def _possessives(names: OneOf) -> OneOf:
    spelt = {**names.aliases, **{name: name for name in names.every}}
    return OneOf(names.noun, [], {f"{text}'s": name for text, name in spelt.items()})


def leader_holders(names: Sequence[str]) -> dict[str, Holder]:
    return {"leader": (leaders := _leader_names(names)), "leader's": _possessives(leaders)}


def _troop_list(board: Board) -> Code:
    kinds = {fold(text): kind.id for kind in board.types for text in (f"{kind.name}s", kind.name, kind.id)}
    names = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
    words = "|".join(sorted(_ENDINGS, key=len, reverse=True))
    unit = rf"(?:({words}) )?({names})(?: ?- ?(mn|[mnzs])| ({words})s?)?(?![^\W\d_])"
    item = re.compile(rf"([0-9]{{1,6}}) ?(?:[x×] ?)?{unit}|{unit}:? ?(?:[x×] ?)?([0-9]{{1,6}})(?![0-9])", re.I)
    joint = r"\s*(?:,\s*and\b|[,&+]|\band\b)?\s*"
    return Code("list of troops", rf"(?:{item.pattern})(?:{joint}(?:{item.pattern}))*", partial(_listed, item, kinds))


def _listed(item: re.Pattern[str], kinds: dict[str, str], found: re.Match[str]) -> Listed | None:
    units = []
    for match in item.finditer(found[0]):
        count, (before, kind, ending, after) = (
            (match[1], match.groups()[1:5]) if match[1] else (match[10], match.groups()[5:9])
        )
        if not 0 < int(count) <= MOST_UNITS or fold(kind) not in kinds:
            return None
        units.append(
            (Unit(kinds[fold(kind)], Ending(fold(ending or _ENDINGS.get(fold(before or after or ""), "")))), int(count))
        )
    return tuple(by_id(units).items())


def holders(board: Board, nation: str) -> dict[str, Holder]:
    """Every name here is on the public chart, or is the nation's own."""
    ids = {realm.id: realm.name for realm in board.realms}
    lands = {place.name: place.owner for place in board.world[Place] if place.owner} | ids
    nations = OneOf("nation", [realm.name for realm in board.realms], lands)
    plain = set(Aim) - {Aim.MOVE, Aim.BREAK, Aim.INVASION, Aim.ASSASSINATION}
    return {
        "we": OneOf("nation", [nation], {board.realms[nation].id: nation}),
        "nation": nations,
        "nation's": _possessives(nations),
        "place": OneOf("nation or sea", [*nations.every, *board.seas], lands),
        **leader_holders([leader.name for leader in board.leaders(nation)]),
        "category": OneOf("category", [category.value for category in Category], {"Diplomat": Category.AMBASSADOR}),
        "quality": OneOf("quality", [quality.name for quality in board.world[Quality]]),
        "mission": _missions(board, *plain),
        "breach": _missions(board, Aim.BREAK),
        "broken": _results(board, {Aim.BREAK: _SYNONYMS[Aim.BREAK][1]}),
        "incitement": _missions(board, Aim.INVASION),
        "tie": _results(
            board, {Aim.TRADE: ("a trading partner", "trading partner"), Aim.ALLIANCE: ("an ally", "ally")}
        ),
        "invades": _results(board, {Aim.INVASION: ("invade", "attack")}),
        "killing": _missions(board, Aim.ASSASSINATION),
        "troops": _troop_list(board),
        "name": NewName(),
        "number": Number(),
    }
