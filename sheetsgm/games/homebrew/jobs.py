"""Orders as a turn carries them out, and the stage that knows who may hear of each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from sheetsgm.kit import EVERYONE, GM_ONLY, Audience, Given, Nation, Province, TurnStage, formulas, only
from sheetsgm.kit.formulas import Change, Frame, Mistake, Ref, SeenBy, Stat, State, show
from .changes import MOST_TOLD, in_words, is_of_owner
from .costs import Payment
from .events import Changed, ChangedHands, Told
from .news import Names, Scene
from .orders import Act
from .rulebook import Action

_UNSEEN = "something unseen"
_FEW_WORDS = 4


@dataclass(eq=False)
class Job:
    action: Action
    nation: str
    act: Act
    row: Ref
    paid: list[Payment]
    given: Given | None = None  # None if it is from an earlier turn
    partner: str | None = None
    acceptance: Given | None = None
    failure: str | None = None
    success: str = ""  # in the GM's own words
    is_asked: bool = False
    is_in_the_news: bool = False
    told: list[Change | str] = field(default_factory=list)  # what it did, as far as its audience may know
    held_back: list[tuple[Audience, Changed]] = field(default_factory=list)  # in case its result lists them

    @property
    def readers(self) -> list[str]:
        """The nations whose reports have its result."""
        parties = filter(None, (self.nation, None if self.given else self.partner))
        return [nation for nation in parties if self.audience.includes(nation)]

    @property
    def lists_its_changes(self) -> bool:
        return not (self.failure or self.success or self.told[MOST_TOLD:])

    @property
    def is_old_news(self) -> bool:
        """Whether its own news has told of it, and its result is a few words that add no figure."""
        is_bare = 0 < len(self.success.split()) <= _FEW_WORDS and not any(map(str.isdigit, self.success))
        return self.is_in_the_news and is_bare and not self.failure

    @property
    def audience(self) -> Audience:
        parties = only(*filter(None, (self.nation, self.partner)))
        return {SeenBy.EVERYONE: EVERYONE, SeenBy.OWNER: parties, SeenBy.GM: GM_ONLY}[self.action.row.seen_by]

    @property
    def places(self) -> list[str]:
        named = self.act.slots.values()
        return [show(value) for value in named if isinstance(value, Ref) and value.tab == Province.tab]

    def result(self, fate: str = "") -> str:
        """`fate` is what became of the province that it was fought for."""
        changes = f"{in_words(self.told, self.nation)}." if self.told else ""
        plain = "The GM has ruled on it." if self.is_asked else "Done."
        return self.success or f"{fate} {changes}".strip() or plain

    def may_know(self, stat: Stat, owner: Ref | None) -> bool:
        """Whether all who see its result may see that stat."""
        is_private = self.action.row.seen_by is not SeenBy.EVERYONE and not self.partner
        is_own = stat.seen_by is SeenBy.OWNER and owner == ("Nations", self.nation)
        return stat.seen_by is SeenBy.EVERYONE or (is_private and is_own)


@dataclass
class JobStage(TurnStage):
    jobs: dict[Ref, Job] = field(default_factory=dict)
    is_paying: bool = False
    _scene: Scene = field(default_factory=Scene)

    @cached_property
    def _names(self) -> Names:
        """A province that has only a number cannot be told from a score."""
        provinces = (row.name for row in self.turn.world[Province] if not row.name.isdigit())
        return Names([*(row.name for row in self.turn.world[Nation]), *provinces])

    @contextmanager
    def scene(self, row: Ref | None) -> Iterator[None]:
        """The effects of one order, or of a step for one row. What their own news says is not said again."""
        job, scene = self.jobs.get(row) if row else None, Scene()
        self._scene = scene
        yield
        for hearers, change, event in scene.untold():
            if job and change in job.told and show(change.row) in job.readers:
                job.held_back.append((hearers, event))
            else:
                self.turn.tell(hearers, event)
        self.turn.world.memo[ChangedHands].update(scene.told_of_the_map())
        if job:
            job.is_in_the_news = bool(scene.lines_naming(job.nation))

    def tell(self, nations: Sequence[str] | None, text: str, about: Sequence[str]) -> None:
        """A public line goes into the report of every nation that it names."""
        self._scene.news.append((EVERYONE if nations is None else only(*nations), text))
        if nations is None:
            named = self._names.found_in(text)
            concerned = dict.fromkeys((*about, *(name for name in named if name in self.turn.world[Nation])))
            place = next((name for name in named if name not in concerned), "")
            self.turn.tell(EVERYONE, Told(text, tuple(concerned), place))
        else:
            super().tell(nations, text, about)

    def _job(self, frame: Frame) -> Job | None:
        return next((self.jobs[row] for row in (frame.it, frame.this) if row and row in self.jobs), None)

    def _charge(self, frame: Frame, change: Change) -> None:
        """For `odds`: what an order does to its own nation's figures, so that a refund offsets its cost."""
        job, old, new = self._job(frame), change.old, change.new
        is_its_own = job and change.row == (Nation.tab, job.nation) and change.stat.name in self.figures
        if job and job.given and is_its_own and isinstance(old, Decimal) and isinstance(new, Decimal):
            self.turn.charge(job.given, change.stat.name, old - new)

    def pay(self, job: Job, sign: int) -> None:
        """Its costs, or with -1 back."""
        state = State.of(self.turn.world, self.turn.rules)
        frame, during = state.frame_of(job.row, self), (self.step, self.must_be_paid)
        out, back = (", tied up", ", free again") if job.action.is_lent else ("", " refunded")
        self.step = job.action.name + (out if sign > 0 else back)
        self.is_paying, self.must_be_paid = True, False
        for payment in (
            payment for payment in job.paid if state.has(payment.row) or not isinstance(payment.row.key, str)
        ):
            held = state.value(payment.row, payment.stat)
            assert isinstance(held, Decimal)
            working = payment.working if sign > 0 else ""
            try:
                formulas.change(frame, payment.row, payment.stat, held - sign * payment.amount, working, payment.reads)
            except Mistake as mistake:
                raise formulas.stopped(mistake, job.action.row.at("Costs"), job.action.row.costs, frame) from None
        (self.step, self.must_be_paid), self.is_paying = during, False

    def give_back(self, job: Job) -> None:
        self.pay(job, -1)
        job.paid = []

    def refund(self, frame: Frame, order: Ref) -> None:
        self.give_back(self.jobs[order])

    def result(self, order: Ref, text: str) -> None:
        self.jobs[order].success = text

    def fail(self, order: Ref, text: str) -> None:
        self.jobs[order].failure = self.jobs[order].failure or text

    def ask(self, frame: Frame, text: str, *, is_secret: bool) -> None:
        if job := self._job(frame):
            job.is_asked = True
        is_untold = job is not None and job.action.row.seen_by is SeenBy.GM
        super().ask(frame, text, is_secret=is_secret or is_untold)

    def explained(self, frame: Frame, change: Change) -> tuple[str, str]:
        job, owner = self._job(frame), frame.cells.owner(change.row)
        is_heard = not job or job.audience.includes(owner and show(owner)) or (self.is_paying and owner == frame.me)
        return super().explained(frame, change) if is_heard else (_UNSEEN, "")

    def changed(self, frame: Frame, change: Change) -> None:
        self._charge(frame, change)
        super().changed(frame, change)
        job, stat, owner = self._job(frame), change.stat, frame.cells.owner(change.row)
        if job and not self.is_paying and job.may_know(stat, owner):
            job.told.append(change)
        if change.row.tab == Province.tab and is_of_owner(change):
            self._scene.conquests.append(change)
        if change.row.tab == Nation.tab and stat.name not in self.figures:
            nation, why = show(change.row), self.step if stat.seen_by is SeenBy.GM else self.explained(frame, change)[0]
            is_public = stat.seen_by is SeenBy.EVERYONE and (not job or job.audience.everyone)
            hearers = EVERYONE if is_public else GM_ONLY if stat.seen_by is SeenBy.GM else only(nation)
            self._scene.changes.append((hearers, change, why))

    def added(self, frame: Frame, row: Ref) -> None:
        self._tell_of(frame, row, f"{show(row)} is added to {row.tab}")

    def removing(self, frame: Frame, row: Ref) -> None:
        self._tell_of(frame, row, f"{show(row)} is removed from {row.tab}")

    def _tell_of(self, frame: Frame, row: Ref, words: str) -> None:
        keys = frame.cells.catalog.tabs[row.tab].keys
        if (job := self._job(frame)) and all(job.may_know(key, frame.cells.owner(row)) for key in keys):
            job.told.append(words)
