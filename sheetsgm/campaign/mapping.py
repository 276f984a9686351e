"""A turn's maps, each from what its reader may know."""

from dataclasses import dataclass

from sheetsgm.campaign.desk import Opened
from sheetsgm.engine.tables import HouseRules
from sheetsgm.report.log import TurnLog
from sheetsgm.schema.world import World

OWN_MAP = "map.png"


@dataclass(frozen=True)
class Cartographer:
    opened: Opened
    world: World
    rules: HouseRules

    def draw(self, seen: TurnLog, reader: str | None) -> bytes | None:
        return None
