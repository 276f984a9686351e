"""Hortencia: natives and colonizers settle a continent of hexes, under rules that they invent as they go."""

from sheetsgm.engine.game import Game, Secrecy
from sheetsgm.games.hortencia import (
    application,
    atlas,
    bot,
    charts,
    checks,
    economy,
    founding,
    phrases,
    posts,
    sequence,
    tables,
    view,
)
from sheetsgm.games.hortencia.rules import Rules

GAME = Game(
    id="hortencia",
    title="Hortencia",
    rules=Rules,
    tables=(
        tables.Power,
        tables.Story,
        tables.Trait,
        tables.Policy,
        tables.Advancement,
        tables.Design,
        tables.Stack,
        tables.Settlement,
        tables.Project,
        tables.Relation,
        tables.Token,
        tables.Quest,
        tables.Hex,
        charts.Agreed,
        charts.ListedPolicy,
        charts.TypeChart,
        charts.SettlementChart,
        charts.ExplorationChart,
        charts.MoodChart,
    ),
    check=checks.check,
    set_up=founding.set_up,
    phrasebook=phrases.phrasebook,
    review=posts.review,
    resolve=sequence.resolve,
    conclude=lambda turn: None,  # the rulebook names no victory: the GM ends the game
    in_play=economy.in_play,
    figures=economy.figures,
    view=view.view,
    bot=bot.orders,
    atlas=atlas.atlas,
    secrecy=Secrecy(public_figures=(economy.SETTLEMENTS, economy.UNITS)),
    enrol=application.enrol,
)
