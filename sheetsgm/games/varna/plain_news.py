"""The plain words in which news reaches the Varna Times, and the reading of them back.

The Times knows an article by its words alone. So a rumour in these words is treated just as true news is.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache


class Headline(StrEnum):
    """The weightiest first."""

    FALLS = "{nation} FALLS"
    FREE = "{nation} IS FREE"
    DISPUTED = "{nation} IN DISPUTE"
    VICTORY = "VICTORY FOR {attacker} IN {nation}"
    SETBACK = "SETBACK FOR {attacker} IN {nation}"
    STALEMATE = "STALEMATE IN {nation}"
    RIVALS = "RIVALS CLASH IN {nation}"
    SEA_BATTLE = "SEA BATTLE OFF {nation}"
    MURDER = "MURDER IN {nation}"
    EXECUTION = "ENVOY EXECUTED IN {nation}"
    AGENTS = "FOREIGN AGENTS AT WORK"


class Sentence(StrEnum):
    WON = "The army of {attacker} has beaten that of {defender}."
    LOST = "The army of {defender} has thrown back that of {attacker}."
    DRAWN = "The armies of {attacker} and of {defender} have fought to a standstill."
    RIVAL_WON = "Foreign armies have clashed, and that of {victor} has beaten that of {loser}."
    RIVALS_DRAWN = "Foreign armies have clashed, and neither {side} nor {rival} has given way."
    WON_AT_SEA = "The ships of {attacker} have had the better of those of {defender}."
    LOST_AT_SEA = "The ships of {defender} have driven off those of {attacker}."
    OVERRUN = "{share}% of {nation} has been overrun."
    WON_BACK = "{share}% of {nation} has been won back."
    GENERAL_DIES = "A general of {side} has died with the last of the force."
    ADMIRAL_DIES = "An admiral of {side} has died with the last of the force."
    COMMANDED = "For {side}, {leader} was in command."
    COMMANDER_DIES = "With the last of a force of {side}, {leader} has died."
    DISPUTED = "{nation} lies open, but has more than one invader, so the land taken there counts for nobody."
    FALLEN = "All resistance in {nation} has ended, and {ruler} rules there now."
    FREED = "The conquerors have been driven out, and {nation} rules itself again."
    MURDERED = "{leader} has been found dead in {nation}. The killer got away."
    EXECUTED = "{leader} was caught plotting in {nation}, and put to death."
    PLOTTED = 'Agents of {power} have carried out "{deed}" in {nation}.'
    FOILED = 'Agents of {power} have tried "{deed}" in {nation}, and failed.'


BATTLES = {
    Sentence.WON: True,
    Sentence.LOST: False,
    Sentence.DRAWN: False,
    Sentence.WON_AT_SEA: True,
    Sentence.LOST_AT_SEA: False,
}
"""With whether the attacker won."""

UNKNOWN_POWER = "an unknown power"
LONGEST_NAME = 200


@dataclass(frozen=True)
class Line:
    """A headline or a sentence. `plain` is also the name of its list in wordings.j2."""

    plain: str
    blanks: dict[str, str]

    def __str__(self) -> str:
        return self.plain.format(**self.blanks)


def line(plain: Headline | Sentence, **blanks: object) -> Line:
    return Line(plain.value, {blank: str(value) for blank, value in blanks.items()})


class Reader:
    def __init__(self, nations: Sequence[str]) -> None:
        self._spelt = {name.upper(): name for name in nations}
        one = "|".join(map(re.escape, sorted({*nations, *self._spelt}, key=lambda name: (-len(name), name))))
        self._nation = re.compile(rf"(?<!\w)(?:{one})(?!\w)")
        many = rf"(?:{one})(?:(?:, | and | AND )(?:{one}))*"
        holes = {"attacker": many, "defender": many, "share": "100|[1-9][0-9]?", "power": f"{one}|{UNKNOWN_POWER}"}
        holes |= {"nation": one, "side": one, "ruler": one, "leader": f".{{1,{LONGEST_NAME}}}?", "deed": ".{1,400}?"}
        holes |= {"victor": one, "loser": one, "rival": one}
        self._patterns = {
            plain: re.compile(re.sub(r"\\\{(\w+)\\\}", lambda b: f"(?P<{b[1]}>{holes[b[1]]})", re.escape(plain)))
            for plain in (*Headline, *Sentence)
        }

    def nations_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(self._spelt[name.upper()] for name in self._nation.findall(text)))

    def read(self, headline: str, body: str) -> tuple[Line, ...]:
        """The headline and then each sentence. Nothing, if no list of wordings could fit the article."""
        title = next(filter(None, (self._line(plain, headline, whole=True) for plain in Headline)), None)
        if title and (sentences := self._sentences(body)):
            place = {"nation": title.blanks["nation"]} if title.blanks else {}
            return title, *(Line(sentence.plain, place | sentence.blanks) for sentence in sentences)
        # A random event or a piece of gossip is about one nation.
        if len(nations := self.nations_in(f"{headline} {body}")) != 1 or title or {"{", "}"} & {*headline, *body}:
            return ()
        return tuple(Line(self._nation.sub("{nation}", text), {"nation": nations[0]}) for text in (headline, body))

    def _line(self, plain: Headline | Sentence, text: str, *, whole: bool = False) -> Line | None:
        pattern = self._patterns[plain]
        if not (found := pattern.fullmatch(text) if whole else pattern.match(text)):
            return None
        blanks = found.groupdict()
        return Line(
            plain.value, blanks | {b: self._spelt[blanks[b].upper()] for b in ("nation", "ruler") if b in blanks}
        )

    def _sentences(self, body: str) -> list[Line]:
        sentences = []
        while body:
            if not (sentence := next(filter(None, (self._line(plain, body) for plain in Sentence)), None)):
                return []
            sentences.append(sentence)
            body = body[len(str(sentence)) :].lstrip()
        return sentences


reader_of = lru_cache(maxsize=4)(Reader)
