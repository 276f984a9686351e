"""What mattered most in a turn, whatever the rules are."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from sheetsgm.kit import HouseRules, Nation, Province, Recap, listed
from sheetsgm.kit.formulas import Ref, State, spelt
from .events import ChangedHands, Headline
from .goals import Goal, goals
from .rulebook import Rulebook

_MOST, _MOST_OF_THE_GMS, _MOST_NAMED = 5, 3, 3
_NEAR = Decimal("0.75")  # of what it takes to win


def headlines(recap: Recap[HouseRules]) -> list[str]:
    """Where there are too many, land and fortunes give way."""
    first = [*_fallen(recap), *_marked(recap)]
    figure = next(iter(recap.standings), "")
    goal, race = _nearest_victory(recap)
    leaders = recap.leaders(figure) if figure and figure != goal and not recap.winner else []
    fortunes = _fortunes(recap, figure, leaders) if figure else []
    if leaders and leaders == recap.risers(figure):  # one sentence says both
        middle, last = list(_land(recap)), [*fortunes, *race]
    else:
        middle, last = [*_land(recap), *fortunes], [*_lead(recap, figure, leaders), *race]
    if not (first or middle or last or recap.winner) and figure:
        return list(_pack(recap, figure))
    return [*first, *middle[: max(0, _MOST - len(first) - len(last))], *last][:_MOST]


def _fallen(recap: Recap[HouseRules]) -> Iterator[str]:
    if gone := [row.name for row in recap.before[Nation] if row.name not in recap.after[Nation]]:
        yield f"{listed(gone)} {'are' if gone[1:] else 'is'} out of the game."
    holders, changes = {row.owner for row in recap.after[Province]}, recap.of(ChangedHands)
    losses = [change for change in changes if change.was and change.was not in holders and change.was not in gone]
    if landless := list(dict.fromkeys(change.was for change in losses)):
        takers = listed(dict.fromkeys(change.now for change in losses if change.now))
        deed = "have lost the last of their" if landless[1:] else "has lost the last of its"
        yield f"{listed(landless)} {deed} land{f', to {takers}' * bool(takers)}."


def _marked(recap: Recap[HouseRules]) -> list[str]:
    marked = recap.of(Headline)
    weighed = [line for line in marked if line.weight is not None]
    heaviest = sorted(weighed, key=lambda line: -(line.weight or 0))[:1]
    plain = dict.fromkeys(line.text for line in marked if line.weight is None)
    return [*(line.text for line in heaviest if line.text not in plain), *plain][:_MOST_OF_THE_GMS]


def _land(recap: Recap[HouseRules]) -> Iterator[str]:
    """A single province is in the news anyway."""
    taken = Counter(change.now for change in recap.of(ChangedHands) if change.now)
    most = max(taken.values(), default=0)
    takers = sorted(nation for nation, count in taken.items() if count == most)
    lost = Counter(change.was for change in recap.of(ChangedHands) if change.was)
    worst = max(lost.values(), default=0)
    losers = sorted(nation for nation, count in lost.items() if count == worst)
    if most > 1 and len(takers) <= _MOST_NAMED:
        each = " each" * (len(takers) > 1)
        yield f"{listed(takers)} {'take' if each else 'takes'} the most land: {most} provinces{each}."
    elif worst > 1 and len(losers) <= _MOST_NAMED:
        each = " each" * (len(losers) > 1)
        yield f"{listed(losers)} {'lose' if each else 'loses'} the most land: {worst} provinces{each}."
    elif (settled := sum(not change.was for change in recap.of(ChangedHands))) > _MOST_NAMED:
        free = sum(not row.owner for row in recap.after[Province])
        yield f"{settled} free provinces are taken, and {free or 'none'} {'are' if free > 1 else 'is'} left."


def _fortunes(recap: Recap[HouseRules], figure: str, leaders: list[str]) -> list[str]:
    sentences: list[str] = []
    for verb, names in (("rise", recap.risers(figure)), ("fall", recap.losers(figure))):
        if names:
            what, s = f" in {figure}" * (not sentences), "s" * (not names[1:])
            briefs = [recap.standings[figure][name].brief for name in names]
            now = f"{briefs[0]} each" if briefs[1:] and len(set(briefs)) == 1 else listed(briefs)
            lead = f", and lead{s}" * (verb == "rise" and names == leaders)
            sentences.append(f"{listed(names)} {verb}{s} the most{what}, to {now}{lead}.")
    return [" ".join(sentences)] if sentences else []


def _lead(recap: Recap[HouseRules], figure: str, leaders: list[str]) -> Iterator[str]:
    if leaders:
        state = State.of(recap.after, recap.rules)
        stat = state.catalog.tabs[Nation.tab].stats[spelt(figure)]
        most = stat.kind.show(state.value(Ref(Nation.tab, leaders[0]), stat))
        yield f"{listed(leaders)} {'share the lead' if leaders[1:] else 'leads'} in {figure}, with {most}."


def _pack(recap: Recap[HouseRules], figure: str) -> Iterator[str]:
    """For a turn in which nobody stands out."""
    values = [standing.after for standing in recap.standings[figure].values()]
    if (level := values.count(max(values))) > 1:
        yield f"{level} nations share the lead in {figure}." if level < len(values) else f"All are level in {figure}."


def _nearest_victory(recap: Recap[HouseRules]) -> tuple[str, list[str]]:
    """In what, and the sentence for it if there is one."""
    state, book = State.of(recap.after, recap.rules), Rulebook.of(recap.after, recap.rules)
    races = [] if recap.winner else sorted(race for goal in goals(book) if (race := _race(state, goal)))
    return (races[-1][1], [races[-1][2]]) if races else ("", [])


def _race(state: State, goal: Goal) -> tuple[Decimal, str, str] | None:
    """How near the nearest are, in what, and the sentence for it."""
    races = {row.name: race for row in state.world[Nation] if (race := goal.race(state, row.name))}
    best = max((race.share for race in races.values()), default=Decimal(0))
    first = sorted(name for name, race in races.items() if race.share == best)
    is_open = 0 < best < 1 or (best == 1 and goal.has_to_pass)  # or else something more is needed
    if not is_open or len(first) > _MOST_NAMED or len(first) == len(races) or len({races[n] for n in first}) > 1:
        return None
    race, each = races[first[0]], " each" * (len(first) > 1)
    if best >= _NEAR:
        sentence = (
            f"{listed(first)} {'are' if each else 'is'} near victory, with {race.has}{each}: it takes {race.needs}."
        )
    else:
        sentence = f"{listed(first)} {'lead' if each else 'leads'} the race to {race.needs}, with {race.has}{each}."
    return best, goal.name, sentence
