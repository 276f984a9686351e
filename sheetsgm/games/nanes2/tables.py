"""The tabs that hold the state of play."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, ClassVar

from sheetsgm.kit import Column, Nation, Province, Row, Waiting

_JOINED = Column(
    "Joined", "When they signed up, like 2027-01-31 18:00. For the Priority list.", optional=True, width=17
)


class Terrain(StrEnum):
    LAND = "land"
    SEA = "sea"


class Power(Nation):
    capital: Annotated[str | None, Column("Capital", "Where its first army starts.", refers="Provinces")] = None
    credits: Annotated[
        int | None, Column("Credits", "What it can spend this turn. Leave blank for a new nation.", least=0)
    ] = None
    joined: Annotated[datetime | None, _JOINED] = None


class Place(Province):
    """A province or a sea zone."""

    name: Annotated[str, Column("Province", "A number for land, a letter for a sea zone.", key=True, width=10)]
    label: Annotated[str, Column("Name", "For the reports. Orders go by number or letter.", width=24)] = ""
    kind: Annotated[Terrain, Column("Kind", "land or sea. Blank: land.", width=7)] = Terrain.LAND
    garrison: Annotated[
        int | None, Column("Garrison", "A neutral's armies. Blank: the rule Neutral garrison.", least=0)
    ] = None
    theatre: Annotated[
        str,
        Column(
            "Theatre", "The update's heading for battles here. Blank: a point of the compass.", optional=True, width=22
        ),
    ] = ""


class Force(Row):
    tab: ClassVar[str] = "Forces"
    noun: ClassVar[str] = "force"

    nation: Annotated[str, Column("Nation", "Add a row to add a force.", key=True, refers="Nations", width=18)]
    location: Annotated[str, Column("Location", "A province or sea zone.", key=True, refers="Provinces")]
    armies: Annotated[int, Column("Armies", "In a sea zone, these are aboard the fleets.", least=0)] = 0
    fleets: Annotated[int, Column("Fleets", "Only in a sea zone.", least=0)] = 0


class Stage(StrEnum):
    SIGNED = "signed"
    OFFERED = "offered"


class Treaty(Row):
    tab: ClassVar[str] = "Rights of passage"
    optional: ClassVar[bool] = True

    nation: Annotated[str, Column("Nation", "One party; of an offer, its maker.", key=True, refers="Nations", width=18)]
    partner: Annotated[str, Column("With", "The other party.", key=True, refers="Nations", width=18)]
    stage: Annotated[Stage, Column("Status", "signed, or only offered. Blank: signed.")] = Stage.SIGNED


class Leave(Row):
    tab: ClassVar[str] = "Dardanelles"
    optional: ClassVar[bool] = True

    nation: Annotated[str, Column("Nation", "Whose fleets it concerns.", key=True, refers="Nations", width=18)]
    granted: Annotated[bool, Column("Granted", "No: denied. Blank: yes.")] = True
    by: Annotated[
        str | None, Column("By", "Who decided. Blank: whoever holds the Dardanelles now.", refers="Nations", width=18)
    ] = None


class Reprisal(Row):
    tab: ClassVar[str] = "Reprisals"
    optional: ClassVar[bool] = True

    province: Annotated[str, Column("Province", "The neutral that strikes this turn.", key=True, refers="Provinces")]
    nation: Annotated[str, Column("Against", "Who attacked it and failed.", key=True, refers="Nations", width=18)]
    target: Annotated[str, Column("Target", "The province that it strikes.", refers="Provinces")]


class Applicant(Waiting):
    joined: Annotated[datetime | None, _JOINED] = None


class Priority(Row):
    tab: ClassVar[str] = "Priority list"
    optional: ClassVar[bool] = True

    player: Annotated[str, Column("Player", "Gets a seat in a full game, if early enough.", key=True, width=24)]
