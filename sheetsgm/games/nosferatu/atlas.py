"""Rumania: lordships with their Cattle, and the Carpathians."""

from dataclasses import replace

from sheetsgm.engine.atlas import Atlas, Way, plain_atlas
from sheetsgm.games.nosferatu.land import Land
from sheetsgm.games.nosferatu.rules import Rules
from sheetsgm.schema.world import World


def atlas(world: World, rules: Rules, reader: str | None) -> Atlas:
    plain, land = plain_atlas(world), Land(world)
    regions = (replace(region, figure=str(land.output[region.name])) for region in plain.regions)
    links = (replace(link, way=Way.MOUNTAINS) if link.b in land.mountains[link.a] else link for link in plain.links)
    return replace(plain, regions=tuple(regions), links=tuple(links), figure="Cattle")
