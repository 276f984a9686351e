"""An edition of the Varna Times: one story for each war, the weightiest news first, and the conquests it reports."""

from collections.abc import Sequence

from sheetsgm.kit import EVERYONE, Arrow
from .events import Article
from .live_board import LiveBoard
from .plain_news import BATTLES, Headline, Line, Reader, Sentence, line, reader_of

_RESULTS = {Sentence.FALLEN: Headline.FALLS, Sentence.FREED: Headline.FREE, Sentence.DISPUTED: Headline.DISPUTED}
_FIELDS = {Sentence.WON: Headline.VICTORY, Sentence.LOST: Headline.SETBACK, Sentence.DRAWN: Headline.STALEMATE}


def print_edition(board: LiveBoard) -> None:
    for place, course in board.wars.items():
        board.publish(str(_headline(place, course)), " ".join(map(str, course)))
    # From here on there are only words, so nothing can depend on who wrote them or whether they are true.
    reader = reader_of(tuple(sorted(realm.name for realm in board.realms if realm.is_open)))
    for article in sorted((_article(reader, *words) for words in board.articles), key=_place_in_the_paper):
        board.turn.tell(EVERYONE, article)
        _note_conquests(board, article)


def _headline(place: str, course: Sequence[Line]) -> Line:
    """How it ended, or else the battle in which most land changed hands, or else the last on land."""
    if results := [Sentence(told.plain) for told in course if told.plain in _RESULTS]:
        return line(_RESULTS[results[-1]], nation=place)
    shares = [int(told.blanks.get("share", 0)) for told in course[1:]] + [0]  # each follows its battle
    if not (battles := [(shares[at], at) for at, told in enumerate(course) if told.plain in _FIELDS]):
        return line(Headline.SEA_BATTLE, nation=place)
    battle = course[max(battles)[1]]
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


def _place_in_the_paper(article: Article) -> tuple[int, int, str, str]:
    """By its kind of headline, then by the land that it says changed hands. Other news follows alphabetically."""
    kinds: list[str] = list(Headline)
    rank = next((kinds.index(title.plain) for title in article.lines[:1] if title.plain in kinds), len(kinds))
    land = sum(int(told.blanks.get("share", 0)) for told in article.lines)
    return rank, -land, article.headline, article.body


def _note_conquests(board: LiveBoard, article: Article) -> None:
    for told in article.lines:
        if told.plain in (Sentence.FALLEN, Sentence.FREED):
            realm, ruler = board.realms[told.blanks["nation"]], told.blanks.get("ruler")
            realm.reported_ruler = None if ruler == realm.name else ruler
