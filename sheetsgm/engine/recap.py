"""A turn as everyone saw it, from which a game picks the headlines of the update."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from sheetsgm.engine.events import Event
from sheetsgm.engine.turn import Rules
from sheetsgm.schema.names import listed
from sheetsgm.schema.world import World

E = TypeVar("E", bound=Event)

_MOST_NAMED = 3  # a tie among more is no news


class Standing(NamedTuple):
    """One of a nation's public figures."""

    before: float
    after: float
    brief: str  # as the standings show it: 21 (+6)

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class Recap(Generic[Rules]):
    """`events` and `standings` hold only what is public. The worlds are whole, secrets and all."""

    before: World
    after: World
    rules: Rules
    events: Sequence[Event]
    standings: Mapping[str, Mapping[str, Standing]]  # by figure, most telling first, and then by nation
    fallen: Sequence[str]  # the nations that went out of the game
    winner: str | None

    def of(self, kind: type[E]) -> list[E]:
        """The public events of one kind, in the order told."""
        return [event for event in self.events if isinstance(event, kind)]

    def risers(self, figure: str) -> list[str]:
        """The nation that gained the most of a figure, or the few that tie."""
        return self._foremost({name: s.change for name, s in self.standings[figure].items() if s.change > 0})

    def losers(self, figure: str) -> list[str]:
        """The same for losses, among those still in the game."""
        losses = {name: -s.change for name, s in self.standings[figure].items() if s.change < 0}
        return self._foremost({name: loss for name, loss in losses.items() if name not in self.fallen})

    def leaders(self, figure: str) -> list[str]:
        """The same for having the most. Nobody leads while all are level."""
        first = self._foremost({name: standing.after for name, standing in self.standings[figure].items()})
        return first if len(first) < len(self.standings[figure]) else []

    @staticmethod
    def _foremost(scores: Mapping[str, float]) -> list[str]:
        best = max(scores.values(), default=0)
        names = [name for name, score in scores.items() if score == best]
        return names if len(names) <= _MOST_NAMED else []


def usual_headlines(recap: Recap[Any]) -> Iterator[str]:
    """Who fell, and who rose, sank and leads in the first public figure."""
    if recap.fallen:
        yield f"{listed(recap.fallen)} {'are' if recap.fallen[1:] else 'is'} out of the game."
    for figure, standings in list(recap.standings.items())[:1]:
        for deed, names in (("gained", recap.risers(figure)), ("lost", recap.losers(figure))):
            if names:
                now = listed(standings[name].brief for name in names)
                yield f"{listed(names)} {deed} the most {figure}, and now {'have' if names[1:] else 'has'} {now}."
        if (first := recap.leaders(figure)) and not recap.winner:
            yield f"{listed(first)} {'share' if first[1:] else 'has'} the lead in {figure}."
