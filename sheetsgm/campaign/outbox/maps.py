"""A turn's maps, each from what its reader may know."""

from dataclasses import dataclass, field, replace

from sheetsgm.campaign.book.pull import Book
from sheetsgm.engine.atlas import Arrow, Atlas
from sheetsgm.engine.tables import HouseRules, Nation
from sheetsgm.report import maps
from sheetsgm.report.log import TurnLog
from sheetsgm.report.theatres import theatres
from sheetsgm.schema.problems import warning
from sheetsgm.schema.world import World

OWN_MAP, CACHE = "map.png", ".cache"


@dataclass(frozen=True)
class TurnMaps:
    book: Book
    world: World
    rules: HouseRules
    _drawn: dict[tuple[Atlas, tuple[Arrow, ...]], bytes] = field(default_factory=dict)

    def theatres(self) -> dict[str, str]:
        try:
            return theatres(self._atlas(None))
        except Exception:  # a game's own `atlas` can raise anything, and drawing the map says what
            return {}

    def _atlas(self, reader: str | None) -> Atlas:
        game = self.book.game
        return game.atlas(self.world, self.rules, reader) if game.atlas else Atlas.plain(self.world)

    def draw(self, seen: TurnLog, reader: str | None) -> bytes:
        book, game, words = self.book, self.book.game, self.book.glossary
        atlas, arrows = self._atlas(reader), tuple(arrow for event in seen.events for arrow in event.arrows)
        if picture := self._drawn.get((atlas, arrows)):  # the reader knows no more than everyone
            return picture
        markers = tuple(replace(marker, meaning=words.shown(marker.meaning)) for marker in atlas.markers)
        when = f"after {seen.name.replace('Turn', 'turn')}" if seen.turn else "at the start"
        drawing = maps.draw_map(
            replace(atlas, figure=words.shown(atlas.figure), markers=markers),
            title=f"{seen.title}, {when}" + (f", as {reader} knows it" if reader else ""),
            colors={nation.name: nation.color for nation in self.world[Nation]},
            arrows=arrows,
            game_id=game.id,
            own_map=book.folder.path / OWN_MAP,
            cache=book.folder.path / CACHE,
        )
        book.problems += [caution for text in drawing.warnings if (caution := warning(None, text)) not in book.problems]
        self._drawn.update({} if reader else {(atlas, arrows): drawing.png})
        return drawing.png
