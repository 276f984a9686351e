"""Looks that are added to a tab without touching its cells."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Strip:
    """A part of one column."""

    column: int
    top: int = 1
    bottom: int | None = None  # exclusive; None is the end of the tab


@dataclass(frozen=True)
class Dropdown:
    """It suggests, and forbids nothing. The choices are given, or are the cells of another tab's strip."""

    where: Strip
    options: tuple[str, ...] = ()
    source: tuple[str, Strip] | None = None


@dataclass(frozen=True)
class Highlight:
    """Colors the cells that hold a text. It goes above any that the tab has, so the latest wins."""

    where: Strip
    text: str
    fill: str  # RRGGBB
    partly: bool = False


@dataclass(frozen=True)
class Chart:
    """Lines from a block of another tab: a row of names on top, and the x values in its first column."""

    number: int  # a chart with the same number is updated, and stays where people have moved it
    title: str
    source: str
    left: int
    height: int
    colors: tuple[str, ...]  # one for each line
    anchor: tuple[int, int]


@dataclass
class Dressing:
    dropdowns: list[Dropdown] = field(default_factory=list)
    highlights: list[Highlight] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    tab_color: str = ""
    warning: str = ""  # shown to whoever types in the tab
    bare: bool = False  # no grid lines
