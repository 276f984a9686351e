"""Homebrew: a game whose rules the GM writes in the sheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from sheetsgm.kit import Game, HouseRules, RuleTabs, Secrecy, World, fold, formulas
from sheetsgm.kit.formulas import Kind, SeenBy, StatColumn
from .bot import bot
from .checks import check
from .explaining import explain
from .figures import Figures, set_up
from .headlines import headlines
from .kinds import NUMBER, TEXT, YES_NO
from .order_form import order_form
from .phrases import phrasebook
from .review import review
from .rulebook import Rulebook
from .sequence import resolve
from .stats import Declared
from .tables import RULE_TABS, ActionRow, EventRow, StatRow, StepRow, Underway
from .view import atlas, stat_block, view

_EFFECT = r"(?:^|[:;] ?|\botherwise )"
_ADDS_ROWS = re.compile(rf"{_EFFECT}add (?:a )?(?:new )?row to \[?([^:\]\n]+)", re.M)
_TELLS_ONE = re.compile(rf"{_EFFECT}tell (?!(?:everyone|everybody|all|(?:the )?gm) ?:)[^:\n]+:", re.M)


def shape(written: World, own_rules: Mapping[str, Any]) -> Game[HouseRules]:
    stats, actions = list(written[StatRow]), list(written[ActionRow])
    cells = [
        *(row.effects for row in actions),
        *(row.effects for row in written[StepRow]),
        *(row.effects for row in written[EventRow]),
    ]
    effects = "\n".join(fold(line) for cell in cells for line in cell.splitlines())
    is_hidden = any(row.seen_by is not SeenBy.EVERYONE for rows in (stats, actions) for row in rows)
    return _game(
        tuple(tuple(row) for row in stats),
        frozenset(name.strip() for name in _ADDS_ROWS.findall(effects)),
        tuple(_kinds_of_rules(own_rules)),
        has_secrets=is_hidden or bool(_TELLS_ONE.search(effects)),
    )


def _kinds_of_rules(typed: Mapping[str, Any]) -> Iterator[tuple[str, Kind]]:
    """A rule is of whatever kind its value is."""
    for name, value in typed.items():
        if isinstance(value, bool) or fold(str(value)) in ("yes", "no", "true", "false"):
            yield name, YES_NO
        else:
            yield (
                name,
                TEXT
                if isinstance(value, str) and not re.fullmatch(r"\s*'?[-+−]?[\d\s.,']*\d\s*%?\s*", value)
                else NUMBER,
            )


@lru_cache(maxsize=32)
def _game(
    stats: Sequence[Sequence[tuple[str, Any]]],
    coined: frozenset[str],
    rules: Sequence[tuple[str, Kind]],
    *,
    has_secrets: bool,
) -> Game[HouseRules]:
    """The same rows give the same tables, so that what is compiled for one copy of a world serves the next."""
    declared = Declared([StatRow(**dict(row)) for row in stats], coined)
    figures = Figures.among(formulas.tab_of(declared.tables[0]), has_secrets=has_secrets)
    types = {NUMBER: Decimal, YES_NO: bool, TEXT: str}
    own_rules = [(types[kind], StatColumn(name, kind=kind, multiline=True), types[kind]()) for name, kind in rules]
    public = tuple(stat.name for stat in figures.stats if stat.seen_by is SeenBy.EVERYONE)
    return Game(
        id="homebrew",
        title="Homebrew",
        rules=formulas.extended(HouseRules, own_rules),
        tables=(*RULE_TABS, *declared.tables, Underway),
        phrasebook=phrasebook,
        review=review,
        resolve=partial(resolve, figures),
        figures=figures.of,
        view=view,
        bot=bot,
        check=partial(check, declared),
        set_up=set_up,
        conclude=figures.conclude,
        atlas=atlas,
        headlines=headlines,
        order_form=order_form,
        secrecy=Secrecy(public) if has_secrets else None,
        rule_tabs=RuleTabs(
            shape=shape,
            context=lambda world, rules: Rulebook.of(world, rules).for_rulings,
            explain=explain,
            stat_block=stat_block,
            figures=figures.kinds,
        ),
    )


GAME = _game((), frozenset(), (), has_secrets=False)
