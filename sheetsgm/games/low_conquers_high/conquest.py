"""Taking a province: beating what is left in it, and then vassalage, exile or tribute."""

from dataclasses import replace

from sheetsgm.kit import Arrow, Given, Outcome, Question, counted, fold, quoted
from . import contact, fates, marching
from .board import location
from .events import Conquest, Fall
from .figures import INCOME, PRESTIGE, PROVINCES, prestige, splendour
from .live_board import LiveBoard
from .orders import Take, Terms
from .outcomes import Done, Failed
from .tables import Character, Land, Reply, Stance, Team


def _takers(board: LiveBoard) -> list[tuple[Character, Given, Take, Land]]:
    """The largest army first."""
    tasks = ((p, board.progress[p.name].errand.finish) for p in board.people)
    takers = [(p, t.given, t.order, board.lands[t.place]) for p, t in tasks if t and isinstance(t.order, Take)]
    return sorted(takers, key=lambda taker: -board.men(taker[0].name))


def _hindrance(board: LiveBoard, leader: Character, land: Land) -> Outcome | None:
    if leader.location != land.name or board.progress[leader.name].driven_off:
        return board.shortfall(leader, land.name)
    if not board.men(leader.name):
        return Failed.NO_MEN()
    if land.owner and not board.hostile(leader.team, land.owner):
        return Failed.AT_PEACE(place=land.name, owner=land.owner)
    return Failed.DISTURBED() if board.armies[leader.name].mutinous else None


def assaults(board: LiveBoard) -> None:
    """Enemies who share a province fight only if one is ordered to take it, or to seek battle."""
    for leader, given, _, land in _takers(board):  # at once, since the first assault draws in the others
        if leader.location == land.name:
            board.progress[leader.name].doing = given
    for person in board.people:
        progress = board.progress[person.name]
        order = progress.errand.choices.get("stance")
        if order and order.choice is not Stance.AVOID and not progress.halted and _is_ready(board, person):
            with board.carrying_out(person, progress.doing or next(g for g in board.turn.orders if g.order is order)):
                contact.meet(board, location(person), [person.name])
    for leader, _, _, land in _takers(board):
        if not _hindrance(board, leader, land) and _is_ready(board, leader):
            contact.meet(board, land.name, [leader.name])
        if not _hindrance(board, leader, land) and _is_ready(board, leader):
            (contact.storm if land.owner else contact.provoke)(board, board.force_of(leader))


def _is_ready(board: LiveBoard, leader: Character) -> bool:
    return bool(board.men(leader.name)) and board.can_attack(board.force_of(leader))


def conquests(board: LiveBoard) -> None:
    conquered: set[str] = set()
    for leader, given, order, land in _takers(board):
        is_defended = board.walls(land) + board.levy(land) and (land.name, leader.team) not in board.overcome
        is_contested = board.is_held_against(leader.team, land.name)
        outcome = _hindrance(board, leader, land)
        if outcome is None and (is_defended or is_contested or land.name in conquered):
            outcome = Failed.DISTURBED()
        elif outcome is None:
            conquered.add(land.name)
            outcome = _impose(board, leader, order, land)
        board.turn.settle(given, outcome)
    _proclaim(board)


def _proclaim(board: LiveBoard) -> None:
    """When all are over, since a team can lose its only province and take another."""
    last = {one.loser: one for one in board.conquests if one.loser and not board.holdings(one.loser)}
    for conquest in board.conquests:
        news, loser = conquest, conquest.loser
        if loser and last.get(loser) is conquest:
            news = replace(conquest, text=f"{conquest.text} It was the last province of {loser}.", was_last=True)
            board.refer(f"{loser} has lost its last province. It plays on in exile unless you rule otherwise.")
        board.proclaim(news)
        fates.province_falls(board, news)


def _impose(board: LiveBoard, leader: Character, order: Take, land: Land) -> Outcome:
    team, terms, refusal = board.teams[str(leader.team)], order.terms, ""
    if terms is Terms.VASSAL and land.home == team.name:
        terms, refusal = Terms.EXILE, "Your own home has no other ruler to become a vassal. "
    if terms is Terms.VASSAL:
        last_of = board.teams[land.owner] if land.owner and len(board.holdings(land.owner)) == 1 else None
        ruler = last_of.name if last_of else _head_of(land)
        if _submits(board, team, land, last_of):
            _subject(board, team, land, last_of)
            return Done.SUBMITTED(ruler=ruler)
        if (terms := order.fallback) is Terms.NOTHING:
            return Failed.DEFIED(ruler=ruler)
        refusal = f"{ruler} would not submit. "
    if terms is Terms.TRIBUTE:
        return Done.TRIBUTE(refusal=refusal, place=land.name, beans=counted(_tribute(board, leader, land), "bean"))
    _exile(board, team, land)
    return Done.EXILED(refusal=refusal, place=land.name)


def _has_steward(land: Land) -> bool:
    return bool(land.owner) and not land.vassal


def _head_of(land: Land) -> str:
    return f"The {'steward' if _has_steward(land) else 'ruler'} of {land.name}"


def _submits(board: LiveBoard, conqueror: Team, land: Land, last_of: Team | None) -> bool:
    if last_of and last_of.players:
        reply = last_of.reply
        if reply is None:
            text = f"{land.name} has fallen. Does {last_of.name} submit to {conqueror.name} as a vassal?"
            reply = board.ask(last_of.name, text, {option.value: option for option in Reply})
            board.turn.wait_for_answers()
        return reply is Reply.SUBMIT
    chance = prestige(board, conqueror) - board.rules.vassal_offset
    return chance > 0 and board.roll(f"{land.name}: submission to {conqueror.name}") <= chance


def _subject(board: LiveBoard, conqueror: Team, land: Land, last_of: Team | None) -> None:
    if last_of:
        last_of.overlord = conqueror.name
        text = f"{last_of.name} has knelt in {land.name}, and is now a vassal of {conqueror.name}."
        _record(board, text, Fall.TEAM_KNELT, conqueror, land)
        board.refer(f"{last_of.name} is a vassal of {conqueror.name}, and keeps its income. What dues does it owe?")
        return
    forsaking = f", forsaking {land.owner}" if land.owner else ""
    text = f"{_head_of(land)} has knelt to {conqueror.name}{forsaking}."
    text += f" After this year's fighting it still yields only {board.worth(land)}." * land.taken
    _record(board, text, Fall.RULER_KNELT, conqueror, land)
    _change_hands(board, land, conqueror, by_force=False)


def _exile(board: LiveBoard, conqueror: Team, land: Land) -> None:
    loser = land.owner
    how = Fall.WON_BACK if land.home == conqueror.name else Fall.SEIZED
    text = f"{conqueror.name} has {how} {land.name}" + (f" from {loser}." if loser else ", and driven out its ruler.")
    _record(board, text, how, conqueror, land)
    _change_hands(board, land, conqueror, by_force=True)


def _change_hands(board: LiveBoard, land: Land, conqueror: Team, *, by_force: bool) -> None:
    def book(sign: int, why: str) -> None:
        assets = {PROVINCES: 1, INCOME: board.worth(land), PRESTIGE: splendour(board, land.monuments)}
        for figure, amount in assets.items():
            board.book(
                land.owner, figure, sign * amount, why + ", not yet at full yield" * (figure == INCOME and land.taken)
            )

    book(-1, f"lost {land.name}")
    land.owner, land.vassal, land.taken = conqueror.name, not by_force, land.taken or by_force
    book(+1, f"took {land.name}")


def _record(board: LiveBoard, text: str, how: Fall, conqueror: Team, land: Land) -> None:
    """Before the province changes hands. The map marks it, but where the army came from is a secret."""
    nations = (conqueror.name, land.owner) if land.owner else (conqueror.name,)
    conquest = Conquest(
        text,
        nations,
        Arrow(None, land.name, conqueror.name, won=True),
        how=how,
        nation=conqueror.name,
        province=land.name,
        value=land.value,
        loser=land.owner,
        fort=land.fort.value if land.fort and not land.abandoned else None,
        steward=_has_steward(land),
        reduced_yield=board.worth(land) if land.taken else None,
    )
    board.conquests.append(conquest)


def _tribute(board: LiveBoard, leader: Character, land: Land) -> int:
    """The army carries it off, and withdraws if it has anywhere to go."""
    beans = _ask_for_tribute(board, str(leader.team), land)
    if land.owner:
        payer = board.teams[land.owner]
        board.pay(payer, beans := min(beans, payer.points), f"tribute for {land.name}")
        board.report(land.owner, f"{leader.team} has exacted {counted(beans, 'point')} from {land.name} as tribute.")
    board.armies[leader.name].beans += beans
    marching.withdraw(board, leader)
    return beans


def _ask_for_tribute(board: LiveBoard, nation: str, land: Land) -> int:
    usual = land.value // board.rules.tribute_divisor
    question = Question(nation, f"What tribute does {land.name} pay {nation}? Answer a number, or yes for {usual}.")
    answer = board.turn.ask(question)
    words = fold(answer or "").rstrip(".").removesuffix(" points").removesuffix(" beans")
    is_number = words.isascii() and words.isdigit() and len(words) < 7
    if answer is not None and not is_number and words not in ("yes", "ok"):
        board.turn.object_to(question, f"{quoted(answer)} is not a tribute. Type a whole number, or yes.")
    board.turn.wait_for_answers()
    return int(words) if is_number else usual
