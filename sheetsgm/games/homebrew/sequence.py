"""A turn: orders are judged and paid for, offers are matched, and then the steps run by Place."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial

from sheetsgm.kit import Given, HouseRules, Outcome, Province, Turn, fold, formulas, listed, only
from sheetsgm.kit.formulas import CannotPay, Ended, Frame, Ref, SeenBy, State, show
from . import underway
from .changes import is_of_owner
from .events import Settled
from .figures import Figures
from .jobs import Job, JobStage
from .offers import as_told_to, obstacle
from .orders import Act
from .outcomes import Done, Failed
from .review import Judged, review
from .rulebook import Rulebook, Step
from .tables import Underway

_TIE_DIE = 1_000_000
_LONGEST_WAIT = 100_000  # turns


def resolve(figures: Figures, turn: Turn[HouseRules]) -> None:
    figures.note_the_opening(turn)
    Play(turn, JobStage(turn, "", figures.kinds, figures.has_secrets)).run()


class Play:
    def __init__(self, turn: Turn[HouseRules], stage: JobStage) -> None:
        self._turn, self._stage = turn, stage
        self._state, self._book = State.of(turn.world, turn.rules), Rulebook.of(turn.world, turn.rules)
        self._unanswered: dict[Job, Underway] = {}  # this turn's offers
        self._lapsed: list[Job] = []

    def run(self) -> None:
        turn = self._turn
        reviews = turn.judge(partial(review, turn.world, turn.rules))
        jobs = [job for job in self._admit(reviews) if self._is_ready(job)]
        for action in self._book.actions.values():
            self._state.set_orders(action.orders.name, [job.row for job in jobs if job.action is action])
        placed = {step.action for step in self._book.steps}
        for job in (job for job in jobs if job.action not in placed):
            self._carry_out(job, None)
        for step in self._book.steps:
            if step.action:
                self._orders_of(step, [job for job in jobs if job.action is step.action])
            else:
                self._step(step)
        for job in jobs:
            self._settle(job)
        for job in self._lapsed:
            self._lapse(job, jobs)
        for job, row in self._unanswered.items():
            self._pass_on(job, row)

    # Before the steps

    def _admit(self, reviews: dict[str, Judged]) -> list[Job]:
        """Those that are due or on offer, and then this turn's, which are paid for."""
        turn = self._turn
        due = [row for row in turn.world[Underway] if row.due <= turn.number or row.waits_for]
        accepted = {offer.key: given for judged in reviews.values() for given, offer in judged.offers.items()}
        jobs = []
        for row in sorted(due, key=lambda row: (row.due, fold(row.nation), row.number)):
            if row.due <= turn.number or row.key in accepted:
                jobs.append(self._resumed(row, accepted.get(row.key)))
        unmatched = []
        for given in turn.open_orders():
            assert isinstance(given.order, Act)
            if quote := reviews[given.nation].quotes.get(given):
                partner = show(quote.partner) if quote.partner else None
                jobs.append(Job(quote.action, given.nation, given.order, quote.row, quote.payments, given, partner))
                self._pay(self._enter(jobs[-1]))
            elif given not in reviews[given.nation].offers:
                unmatched.append(given)
        for given in unmatched:
            self._match(
                given, [job for job in jobs if job.given and job.partner == given.nation and not job.acceptance]
            )
        return jobs

    def _pay(self, job: Job) -> None:
        """Each nation was judged alone, so what several can pay from may be gone."""
        shared = (due for due in job.paid if self._state.owner(due.row) != ("Nations", job.nation))
        if short := next((due for due in shared if due.amount > due.spare(self._state)), None):
            job.failure, job.paid = f"An earlier order has left too little {short.what}.", []
        self._stage.pay(job, 1)

    def _enter(self, job: Job) -> Job:
        self._state.slots[job.row], self._stage.jobs[job.row] = job.act.columns(job.nation), job
        return job

    def _resumed(self, row: Underway, acceptance: Given | None) -> Job:
        action = self._book.actions[fold(row.action)]
        act, paid = underway.act_of(self._state, action, row), underway.paid_for(self._state, self._book, row)
        name = Ref(action.orders.name, f"{row.nation}: {act.wording[:100]} (underway {row.number})")
        self._state.remove(Ref(row.tab, row.key))
        job = Job(action, row.nation, act, name, paid, None, row.waits_for or row.agreed_by, acceptance)
        if row.waits_for and not acceptance:
            # What made it too late may be gone by the end of this turn, when `_lapse` looks again.
            is_dead = obstacle(self._state, action, act, row.nation)
            job.failure = "It came too late, and has lapsed." if is_dead else f"{row.waits_for} did not accept it."
        return self._enter(job)

    def _match(self, acceptance: Given, offers: list[Job]) -> None:
        act = acceptance.order
        assert isinstance(act, Act)
        fitting = [job for job in offers if underway.is_meant(act, job.nation, job.action.name, None)]
        if len({job.nation for job in fitting}) == 1:
            fitting[0].acceptance = acceptance
        else:
            self._turn.settle(acceptance, Failed.WHICH_OFFER() if fitting else Failed.NO_OFFER())

    def _is_ready(self, job: Job) -> bool:
        """One that is not lapses, or waits in Underway."""
        keep, now = partial(underway.keep, self._state, job.nation, job.action, job.act, job.paid), self._turn.number
        if job.failure:
            self._stage.give_back(job)
            if job.given:
                self._settle(job)
            else:
                self._lapsed.append(job)
        elif job.given and job.partner and not job.acceptance:
            self._unanswered[job] = keep(due=now + 1, waits_for=job.partner)
        elif (job.given or job.acceptance) and job.action.delay and (delay := job.action.delay(self._frame(job))) >= 1:
            due = now + min(int(delay), _LONGEST_WAIT)
            keep(due=due, agreed_by=job.partner)
            self._settle(job, Done.UNDERWAY(turn=due))
        else:
            return True
        return False

    # The steps

    def _frame(self, job: Job) -> Frame:
        return self._state.frame_of(job.row, self._stage, show(job.row))

    def _orders_of(self, step: Step, jobs: list[Job]) -> None:
        for group in ([job for job in jobs if not job.given], [job for job in jobs if job.given]):
            for row in self._ranked(step, [job.row for job in group]):
                self._carry_out(self._stage.jobs[row], step)

    def _step(self, step: Step) -> None:
        self._stage.step = name = step.row.name
        once = Frame(self._state, stage=self._stage, label=name)
        for row in self._ranked(step, step.rows(once)) if step.rows else [None]:
            if row is None or self._state.has(row):
                frame = self._frame_in(step, row, f"{name}, {show(row)}") if row else once
                if not formulas.first_unmet(step.only_if, frame):
                    with self._stage.scene(row), suppress(Ended):
                        step.effects.run(frame)

    def _frame_in(self, step: Step, row: Ref, label: str) -> Frame:
        frame = self._state.frame_of(row, self._stage, label)
        return replace(frame, names={step.rows.expr.alias: row}) if step.rows and step.rows.expr.alias else frame

    def _ranked(self, step: Step, rows: Sequence[Ref]) -> list[Ref]:
        """A nation's identical orders share one result, so that repeating a claim buys no luck."""
        if not step.highest_first:
            return list(rows)
        jobs = self._stage.jobs
        names = {row: f"{job.nation}: {job.act.wording}" if (job := jobs.get(row)) else show(row) for row in rows}
        ranks: dict[str, Decimal] = {}
        for row, name in names.items():
            if name not in ranks:
                frame = self._frame_in(step, row, f"{step.row.name}, {name[:120]}, to go first")
                ranks[name] = formulas.storable(step.highest_first(frame), whole=False)
        shared = Counter(ranks.values())
        tied = (name for name, rank in ranks.items() if shared[rank] > 1)
        luck = {name: self._stage.roll(f"{step.row.name}, {name[:120]}: tie", 1, _TIE_DIE) for name in tied}
        return sorted(rows, key=lambda row: (-ranks[names[row]], -luck.get(names[row], 0)))

    def _carry_out(self, job: Job, step: Step | None) -> None:
        self._stage.step, frame = job.action.name, self._frame(job)
        if job.failure:  # an earlier step has failed it
            return
        if gone := underway.gone(self._state, job.act, job.nation):
            self._call_off(job, f"There is no {listed(gone, 'or')} any more.")
        elif step and (unmet := formulas.first_unmet(step.only_if, frame)):
            self._call_off(job, unmet.why_not(frame))
        elif job.partner:
            self._in_full_or_not_at_all(job, partial(self._effects, job, step, frame))
        else:
            self._effects(job, step, frame)

    def _effects(self, job: Job, step: Step | None, frame: Frame) -> None:
        with self._stage.scene(job.row), suppress(Ended):
            job.action.effects.run(frame)
            if step:
                step.effects.run(replace(frame, names={}))

    def _in_full_or_not_at_all(self, job: Job, carry_out: Callable[[], None]) -> None:
        turn = self._turn
        events, questions, winner = len(turn.events), len(turn.open_questions), turn.winner
        charges = dict(turn.charges)
        jobs = {other: (other.paid, other.failure) for other in self._stage.jobs.values()}
        self._stage.must_be_paid = True
        try:
            with self._state.all_or_nothing():
                carry_out()
        except CannotPay as short:
            del turn.events[events:], turn.open_questions[questions:]
            turn.winner, turn.charges = winner, charges
            for other, (paid, failure) in jobs.items():
                other.paid, other.failure = paid, failure
            self._call_off(job, f"{show(self._state.owner(short.row) or short.row)} could not pay its side.")
        finally:
            self._stage.must_be_paid = False

    def _call_off(self, job: Job, why: str) -> None:
        job.failure = why
        self._stage.give_back(job)

    # After them

    def _lapse(self, job: Job, jobs: list[Job]) -> None:
        """To say only that it was not accepted would mislead, where the two have come to terms in another way."""
        deals = (other for other in jobs if other.action is job.action and not other.failure)
        has_no_terms = len(job.act.slots) == 1
        if has_no_terms and any((other.nation, other.partner) == (job.partner, job.nation) for other in deals):
            job.failure = f"It crossed with the offer from {job.partner}, which {job.nation} accepted."
        elif why := obstacle(self._state, job.action, job.act, job.nation):
            job.failure = f"It has lapsed. {why}"
        self._settle(job)

    def _pass_on(self, job: Job, row: Underway) -> None:
        assert job.partner
        if why := obstacle(self._state, job.action, job.act, job.nation):
            return self._settle(job, Done.OVERTAKEN(nation=job.partner, why=why))
        answer = f"Accept offer {row.number} from {job.nation}"
        offer = f'{job.nation} makes you an offer: "{job.act}". To agree, order "{answer}".'
        self._turn.tell(only(job.partner), Settled(offer, (job.partner,)))
        return self._settle(job, Done.OFFERED(nation=job.partner))

    def _settle(self, job: Job, waiting: Outcome | None = None) -> None:
        turn, seen_by = self._turn, job.action.row.seen_by
        outcome = waiting or (
            Failed.FAILED(why=job.failure) if job.failure else Done.DONE(what=job.result(self._fate(job)))
        )
        is_untold = seen_by is SeenBy.GM and not waiting
        if job.given:
            turn.settle(job.given, Done.UNTOLD() if is_untold else outcome)
        if not job.given or is_untold:
            turn.tell(job.audience, _settled(job, outcome))
        for hearers, event in () if job.lists_its_changes else job.held_back:
            turn.tell(hearers, event)
        if job.acceptance:
            accepted: Outcome = Done.ACCEPTED(offer=f'"{job.act}", from {job.nation}')
            accepted = Failed.FAILED(why=as_told_to(job.nation, job.failure)) if job.failure else accepted
            turn.settle(job.acceptance, Done.UNTOLD() if is_untold else accepted)
        if seen_by is SeenBy.EVERYONE:
            turn.shown.update(filter(None, (job.given, job.acceptance)))

    def _fate(self, job: Job) -> str:
        """A battle is a step of its own, so an attack's own changes do not say who won."""
        if job.action not in self._book.contests or any(not isinstance(c, str) and is_of_owner(c) for c in job.told):
            return ""
        holders = self._turn.world.memo[Province]
        place = min(job.places, key=lambda name: holders.get(name) == job.nation, default="")
        if place not in self._turn.world[Province]:
            return ""
        was, now = holders.get(place), self._turn.world[Province][place].owner
        if was != now:
            return f"{place} falls to {now}." if now else f"{was} loses {place}."
        return f"{now} holds {place}." if now else f"Nobody takes {place}."


def _settled(job: Job, outcome: Outcome) -> Settled:
    what = f"{job.nation} {'ordered' if job.given else 'had ordered'}"
    partner = None if job.acceptance and job.failure else job.partner  # whose own order has the reason
    parties = () if job.is_old_news else tuple(filter(None, (job.nation, partner)))
    words = as_told_to(job.nation, str(outcome))
    return Settled(f'{what} "{job.act}". {words}', parties, is_minor=bool(job.failure) or job.is_in_the_news)
