"""Settlements, advancements, buildings and wonders: paid for at the start, and finished by paid actions."""

from collections.abc import Iterable

from sheetsgm.kit import EVERYONE, Column, Illegal, Outcome, counted, fold, suggest
from . import economy
from .acting import ActingNation, find
from .board import Board
from .charts import Agreed, SettlementChart
from .economy import Figure
from .effects import Word, parse
from .effects_in_words import shown
from .figures import SETTLEMENTS
from .kinds import HIGHEST_TIER, SettlementType, Work
from .orders import Abandon, Continue, Develop, Enlarge, Improve, Settle
from .outcomes import Done, Refused
from .tables import Advancement, Hex, Power, Project, Settlement


def projects(board: Board, nation: str) -> list[Project]:
    return [project for project in board.world[Project] if project.nation == nation]


def advancements(board: Board, nation: str) -> list[Advancement]:
    return [work for work in board.world[Advancement] if work.nation == nation]


def settlements_built(board: Board, nation: str) -> int:
    """Those that count against the capital's limit, finished or not."""
    built = sum(town.kind is not SettlementType.CAPITAL and not town.captured for town in board.settlements(nation))
    return built + sum(project.kind is Work.SETTLEMENT and project.level == 1 for project in projects(board, nation))


def is_free_site(board: Board, where: str) -> bool:
    begun = any(project.hex == where for project in board.world[Project])
    return not (board.land.is_water(where) or board.settlement_at(where) or begun)


def names_taken(board: Board) -> list[str]:
    return [*(town.name for town in board.world[Settlement]), *(project.name for project in board.world[Project])]


def unused(name: str, taken: Iterable[str]) -> str:
    known, stem = {fold(other) for other in taken}, name[: Column.LONGEST_NAME - 10].strip()
    candidates = (stem, *(f"{stem} {number}" for number in range(2, len(known) + 2)))
    return next(candidate for candidate in candidates if fold(candidate) not in known)


def agreement(board: Board, nation: str, name: str, level: int) -> Agreed | None:
    return next((row for row in board.agreed(nation) if fold(row.name) == fold(name) and row.level == level), None)


def rival_of(board: Board, nation: str, agreed: Agreed, *, begun: bool = True) -> str | None:
    """Another of the nation's advancements that gives the same bonus, or is `begun` and agreed to give it."""
    bonuses = {effect.bonus for effect in parse(agreed.effects)} if agreed.kind is Work.ADVANCEMENT else set()
    coming = (_agreed_for(board, project) for project in projects(board, nation) if begun)
    others: list[Advancement | Agreed] = [*advancements(board, nation), *filter(None, coming)]
    for work in others:
        is_other = work.kind is Work.ADVANCEMENT and fold(work.name) != fold(agreed.name)
        if is_other and any(effect.bonus in bonuses for effect in parse(work.effects)):
            return work.name
    return None


def _agreed_for(board: Board, project: Project) -> Agreed | None:
    return None if project.kind is Work.SETTLEMENT else agreement(board, project.nation, project.name, project.level)


def is_manned(board: Board, project: Project) -> bool:
    """A new settlement needs a unit on its hex for every action, as it does for the first."""
    return project.kind is not Work.SETTLEMENT or project.level > 1 or bool(board.army(project.nation, project.hex))


def terms(board: Board, nation: str, kind: Work, level: int, agreed: Agreed | None = None) -> tuple[int, Figure]:
    """The actions that it takes, and its price."""
    rules = board.rules
    actions, price = {
        Work.ADVANCEMENT: (rules.advancement_actions * level, rules.advancement_price * level),
        Work.BUILDING: (rules.building_actions, rules.building_price),
        Work.WONDER: (rules.wonder_actions, rules.wonder_price),
        Work.SETTLEMENT: (rules.level_actions * level, rules.level_price * level)
        if level > 1
        else (rules.settlement_actions, rules.settlement_price),
    }[kind]
    if agreed:
        actions, price = agreed.actions or actions, price if agreed.price is None else agreed.price
    words = [Word.COST_ADVANCE] if kind is Work.ADVANCEMENT else [Word.COST_BUILD] * (level == 1)
    return actions, economy.price(board, nation, price, *words, *[Word.COST_UPGRADE] * (level > 1))


def settle(acting: ActingNation, order: Settle) -> Outcome:
    board, nation, where = acting.board, acting.nation, acting.here(order.hex)
    if begun := next((p for p in projects(board, nation) if p.hex == where and p.level == 1), None):
        return _work_on(acting, begun, order.actions)
    if order.kind is SettlementType.CAPITAL:
        return Refused.SECOND_CAPITAL()
    acting.army_at(where)
    if not is_free_site(board, where):
        return Refused.BAD_SITE(place=board.title(where))
    if settlements_built(board, nation) >= (most := board.capital_level(nation)):
        return Refused.SETTLEMENT_LIMIT(most=counted(most, "settlement"))
    taken = names_taken(board)
    attackable = [*(row.name for row in board.world[Hex]), *(p.name for p in board.world[Power] if p.approved)]
    if order.name and find(order.name, [*taken, *attackable]):  # "Attack Ashmark" has to mean one thing
        return Refused.NAME_TAKEN(name=order.name)
    name = order.name or unused(f"Camp {where}", taken)
    project = Project(nation=nation, name=name, kind=Work.SETTLEMENT, left=1, hex=where, settlement=order.kind)
    return _begin(acting, project, order.actions)


def enlarge(acting: ActingNation, order: Enlarge) -> Outcome:
    board, nation = acting.board, acting.nation
    if (town := board.settlement_at(order.hex)) is None or town.nation != nation:
        return Refused.NO_SETTLEMENT(where=f" at {order.hex}")
    if (town.kind, str(level := town.level + 1)) not in board.world[SettlementChart]:
        return Refused.AT_THE_TOP(name=town.name)
    if order.level not in (None, level):
        return Refused.ONE_STEP(next=f"level {level}")
    if begun := next((project for project in projects(board, nation) if project.hex == town.hex), None):
        return _work_on(acting, begun, order.actions)
    project = Project(nation=nation, name=town.name, kind=Work.SETTLEMENT, left=1, level=level, hex=town.hex)
    return _begin(acting, project, order.actions)


def develop(acting: ActingNation, order: Develop) -> Outcome:
    board, nation = acting.board, acting.nation
    if name := find(order.name, (work.name for work in advancements(board, nation))):
        can_rise = board.world[Advancement][nation, name].kind is Work.ADVANCEMENT
        return Refused.ALREADY_HAVE(name=name, hint=" Upgrade it to get more." * can_rise)
    agreed = agreement(board, nation, order.name, 1)
    name, kind = (agreed.name, agreed.kind) if agreed else (order.name, order.kind)
    return _begin(acting, Project(nation=nation, name=name, kind=kind, left=1), order.actions)


def improve(acting: ActingNation, order: Improve) -> Outcome:
    board, nation = acting.board, acting.nation
    own = [work.name for work in advancements(board, nation) if work.kind is Work.ADVANCEMENT]
    if (name := find(order.name, own)) is None:
        return Refused.NOT_YOURS(what="advancement", name=order.name, hint=suggest(order.name, own, "Research it."))
    if (level := board.world[Advancement][nation, name].level + 1) > HIGHEST_TIER:
        return Refused.AT_THE_TOP(name=name)
    if order.level not in (None, level):
        return Refused.ONE_STEP(next=f"level {level}")
    acting.need_capital_for(level)
    return _begin(acting, Project(nation=nation, name=name, kind=Work.ADVANCEMENT, left=1, level=level), order.actions)


def carry_on(acting: ActingNation, order: Continue) -> Outcome:
    return _work_on(acting, _own_project(acting, order.name), order.actions)


def abandon(acting: ActingNation, order: Abandon) -> Outcome:
    """Free, with no refund. It gives back the site, the name and the place under the capital's limit."""
    project = _own_project(acting, order.name)
    acting.board.world[Project].remove(project.key)
    acting.report("abandoned", undertaking(project))
    return Done.ABANDONED(name=project.name)


def _own_project(acting: ActingNation, typed: str) -> Project:
    own = [project.name for project in projects(acting.board, acting.nation)]
    if (name := find(typed, own)) is None:
        raise Illegal(Refused.NOT_YOURS(what="project", name=typed, hint=suggest(typed, own, "None is under way.")))
    return acting.board.world[Project][acting.nation, name]


def _begin(acting: ActingNation, project: Project, wanted: int | None) -> Outcome:
    """Ordering what is already under way carries it on."""
    board, nation = acting.board, acting.nation
    if name := find(project.name, (other.name for other in projects(board, nation))):
        begun = board.world[Project][nation, name]
        if (begun.kind, begun.hex) != (project.kind, project.hex):
            return Refused.NAME_TAKEN(name=name)
        return _work_on(acting, begun, wanted)
    agreed = _agreed_for(board, project)
    if agreed and (rival := rival_of(board, nation, agreed)):
        return Refused.SAME_BONUS(name=rival)
    project.left, price = terms(board, nation, project.kind, project.level, agreed)
    actions = _effort(acting, project, wanted)
    acting.pay(actions, price, project.name)
    board.world[Project].add(project)
    return _progress(acting, project, actions, price)


def _work_on(acting: ActingNation, project: Project, wanted: int | None) -> Outcome:
    board = acting.board
    if not is_manned(board, project):
        return Refused.NO_UNITS(what="units", where=f" at {project.hex}")
    # A ruling may have given the bonus to another since this was begun.
    if (agreed := _agreed_for(board, project)) and (rival := rival_of(board, acting.nation, agreed, begun=False)):
        return Refused.SAME_BONUS(name=rival)
    acting.pay(actions := _effort(acting, project, wanted))
    return _progress(acting, project, actions, None)


def _effort(acting: ActingNation, project: Project, wanted: int | None) -> int:
    if wanted == 0:
        raise Illegal(Refused.ZERO())
    return min(project.left, wanted or max(1, acting.actions.left))


def _progress(acting: ActingNation, project: Project, actions: int, price: Figure | None) -> Outcome:
    """It has a price only when it is begun."""
    paid = f" Price: {price}." if price else ""
    name = f'"{project.name}"' + (f" (level {project.level})" if project.level > 1 else "")
    if actions < project.left:
        project.left -= actions
        acting.report("began" if price else "continued", undertaking(project), work=undertaking(project))
        return Done.BEGUN(name=name, left=counted(project.left, "action"), paid=paid)
    acting.board.world[Project].remove(project.key)
    if project.kind is Work.SETTLEMENT:
        _finish_settlement(acting, project)
    else:
        _finish_advancement(acting, project, name)
    return Done.FINISHED(name=name, paid=paid)


def undertaking(project: Project) -> str:
    if project.kind is not Work.SETTLEMENT:
        return f'work on the {project.kind} "{project.name}"' + f" (level {project.level})" * (project.level > 1)
    if project.level > 1:
        return f"raising {project.name} to level {project.level}"
    return f"building {_sited(project.name, project.hex)}"


def _sited(name: str, where: str | None) -> str:
    return name if where in name.split() else f"{name} at {where}"


def _finish_settlement(acting: ActingNation, project: Project) -> None:
    board, nation, where = acting.board, acting.nation, project.hex
    assert where is not None, "check demands it"
    if town := board.settlement_at(where):
        town.level = project.level
        acting.report("raised", f"{town.name} to level {town.level}", work=undertaking(project))
        board.confide(f"{town.name} has grown to level {town.level}.", nation)
        return
    name = unused(project.name, (town.name for town in board.world[Settlement]))
    kind = project.settlement or SettlementType.STANDARD
    board.world[Settlement].add(Settlement(name=name, nation=nation, hex=where, kind=kind))
    board.turn.book(EVERYONE, nation, SETTLEMENTS, 1, f"founded {name}")
    acting.report("founded", f"the {kind} settlement of {_sited(name, where)}", work=undertaking(project))
    board.confide(f"{nation} has founded {name}, a {kind} settlement at {where}.", nation)
    board.take_stock(where)


def _finish_advancement(acting: ActingNation, project: Project, title: str) -> None:
    board, nation, table = acting.board, acting.nation, acting.board.world[Advancement]
    agreed = agreement(board, nation, project.name, project.level)
    effects = agreed.effects if agreed else ""
    if not effects:
        question = f'What does the {project.kind} "{project.name}" give in all at level {project.level}?'
        effects = acting.ask_effects(question)
        acting.warnings.append(f"{title} was not agreed beforehand, so the GM will name its effect.")
    if known := find(project.name, (work.name for work in advancements(board, nation))):
        table.remove((nation, known))
    table.add(Advancement(nation=nation, name=project.name, kind=project.kind, level=project.level, effects=effects))
    board.reconsider(nation)
    acting.report("finished", undertaking(project), work=undertaking(project), is_news=True)
    gain = f"{title}: {gives(board, project.kind, effects)}"
    board.announce(f"{nation} now has {gain}.", nation, finished=f"the {project.kind} {gain}")


def gives(board: Board, kind: Work, effects: str) -> str:
    return shown(effects, per_settlement=kind is Work.ADVANCEMENT and board.rules.advancements_per_settlement)
