"""An edition of the Varna Times: one story for each war, the weightiest news first, and the conquests it reports."""

from collections.abc import Sequence
from functools import partial

from sheetsgm.kit import EVERYONE, Arrow, listed
from .events import Article
from .live_board import LiveBoard
from .plain_news import BATTLES, Headline, Line, Reader, Sentence, line, reader_of

_RESULTS = {Sentence.FALLEN: Headline.FALLS, Sentence.FREED: Headline.FREE, Sentence.DISPUTED: Headline.DISPUTED}
_FIELDS = {Sentence.WON: Headline.VICTORY, Sentence.LOST: Headline.SETBACK, Sentence.DRAWN: Headline.STALEMATE}
_DEATHS = (Sentence.GENERAL_DIES, Sentence.ADMIRAL_DIES, Sentence.COMMANDER_DIES, Sentence.MURDERED, Sentence.EXECUTED)


def print_edition(board: LiveBoard) -> None:
    reader = reader_of(tuple(sorted(realm.name for realm in board.realms if realm.is_open)))
    for place, course in board.wars.items():
        board.publish(str(_headline(reader, place, course)), " ".join(map(str, course)))
    # From here on there are only words, so nothing can depend on who wrote them or whether they are true.
    for article in sorted(
        (_article(reader, *words) for words in board.articles), key=partial(_place_in_the_paper, board)
    ):
        board.turn.tell(EVERYONE, article)
        _note_conquests(board, article)


def _headline(reader: Reader, place: str, course: Sequence[Line]) -> Line:
    """How it ended, or else the battle in which most land changed hands, or else the last on land."""
    if results := [Sentence(told.plain) for told in course if told.plain in _RESULTS]:
        return line(_RESULTS[results[-1]], nation=place)
    shares = [int(told.blanks.get("share", 0)) for told in course[1:]] + [0]  # each follows its battle
    if not (battles := [(shares[at], at) for at, told in enumerate(course) if told.plain in _FIELDS]):
        is_on_land = any(told.plain in (Sentence.RIVAL_WON, Sentence.RIVALS_DRAWN) for told in course)
        return line(Headline.RIVALS if is_on_land else Headline.SEA_BATTLE, nation=place)
    battle = course[max(battles)[1]]
    if battle.plain == Sentence.WON:  # it names every victor, in the order of the story
        victors = ", ".join(told.blanks["attacker"] for told in course if told.plain == Sentence.WON)
        return line(Headline.VICTORY, nation=place, attacker=listed(reader.nations_in(victors)))
    return line(_FIELDS[Sentence(battle.plain)], nation=place, **battle.blanks)


def _article(reader: Reader, headline: str, body: str) -> Article:
    lines = reader.read(headline, body)
    attacks = (
        Arrow(None, told.blanks["nation"], attacker, BATTLES[Sentence(told.plain)])
        for told in lines
        if told.plain in BATTLES and "nation" in told.blanks
        for attacker in reader.nations_in(told.blanks["attacker"])
    )
    return Article(headline, body, lines, tuple(dict.fromkeys(attacks)))


def _place_in_the_paper(board: LiveBoard, article: Article) -> tuple[tuple[int, ...], str, str]:
    """The end of a war, then the most land to change hands, then a death. The larger nation breaks a tie."""
    kinds: list[str] = list(Headline)
    rank = next((kinds.index(title.plain) for title in article.lines[:1] if title.plain in kinds), len(kinds))
    land = sum(int(told.blanks.get("share", 0)) for told in article.lines)
    deaths = sum(told.plain in _DEATHS for told in article.lines)
    place = board.realms.get(article.lines[0].blanks.get("nation", "")) if article.lines else None
    size = place.first_pop if place else 0
    weight = (rank, -size) if rank < len(_RESULTS) else (len(_RESULTS), -land, -deaths, rank, -size)
    return weight, article.headline, article.body


def _note_conquests(board: LiveBoard, article: Article) -> None:
    for told in article.lines:
        if told.plain in (Sentence.FALLEN, Sentence.FREED):
            realm, ruler = board.realms[told.blanks["nation"]], told.blanks.get("ruler")
            realm.reported_ruler = None if ruler == realm.name else ruler
