"""Púkk, the Icelandic Christmas card game, by any family's rules. See also `pukk_rules.kotra`."""

from importlib import import_module
from typing import TYPE_CHECKING

from pukk_rules.engine.pukk.events import (
    Account,
    BestSet,
    Bid,
    Bought,
    Dealt,
    Earned,
    Event,
    FieldTaken,
    GameEnded,
    Joined,
    LaidFree,
    Left,
    OwnerChanged,
    Passed,
    Played,
    PukkSettled,
    Reason,
    RoundStarted,
    RunStopped,
    Showdown,
    Shown,
    Slipped,
    Transfer,
    WentOut,
)
from pukk_rules.engine.pukk.game import Game
from pukk_rules.engine.pukk.seating import new_game
from pukk_rules.engine.pukk.state import Phase
from pukk_rules.engine.pukk.view import View
from pukk_rules.errors import (
    AmbiguousValue,
    IllegalAction,
    IllegalRecord,
    InvalidFile,
    InvalidValue,
    Place,
    Problem,
    PukkError,
)
from pukk_rules.files.variant_writer import dump_variant
from pukk_rules.files.variants import list_variants, load_variant, parse_variant, validate
from pukk_rules.language.text import Lang, Text
from pukk_rules.model.basis import Basis, Setting, Source
from pukk_rules.model.cards import Card, CardSet
from pukk_rules.model.fields import Field
from pukk_rules.model.pukk.actions import Action, Buy, Claim, Pass, Play, Pukk, Slip
from pukk_rules.model.pukk.rules import Rules
from pukk_rules.model.ranks import Rank, Suit
from pukk_rules.model.variant import Variant
from pukk_rules.present.describing import describe

# These are imported on first use, so that a program pays only for what it calls.
_LATER = {
    "analysis.intervals": "Estimate",
    "analysis.pukk.bots": "Bot random_bot sensible_bot",
    "analysis.pukk.odds": "Odds odds",
    "analysis.pukk.simulation": "Comparison Figures Seat Simulation compare simulate",
    "files.schema": "variant_schema",
    "present.page": "rule_sheet_html",
    "present.pukk.chart": "save_chart",
    "referee.asking": "Answer Elsewhere ask",
    "referee.diffs": "Diff Difference diff",
    "referee.explaining": "Sheet explain",
    "referee.pukk.judging": "Dissent Judgement judge_going_out judge_honours judge_showdown",
    "referee.pukk.saves": "dump_game load_game parse_game save_game",
    "referee.rulings": "Ruling",
}

if TYPE_CHECKING:
    from pukk_rules.analysis.intervals import Estimate
    from pukk_rules.analysis.pukk.bots import Bot, random_bot, sensible_bot
    from pukk_rules.analysis.pukk.odds import Odds, odds
    from pukk_rules.analysis.pukk.simulation import (
        Comparison,
        Figures,
        Seat,
        Simulation,
        compare,
        simulate,
    )
    from pukk_rules.files.schema import variant_schema
    from pukk_rules.present.page import rule_sheet_html
    from pukk_rules.present.pukk.chart import save_chart
    from pukk_rules.referee.asking import Answer, Elsewhere, ask
    from pukk_rules.referee.diffs import Diff, Difference, diff
    from pukk_rules.referee.explaining import Sheet, explain
    from pukk_rules.referee.pukk.judging import (
        Dissent,
        Judgement,
        judge_going_out,
        judge_honours,
        judge_showdown,
    )
    from pukk_rules.referee.pukk.saves import dump_game, load_game, parse_game, save_game
    from pukk_rules.referee.rulings import Ruling
else:

    def __getattr__(name):
        for module, names in _LATER.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"pukk_rules.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'pukk_rules' has no attribute {name!r}")

    def __dir__():
        return __all__


__all__ = [
    "Account",
    "Action",
    "AmbiguousValue",
    "Answer",
    "Basis",
    "BestSet",
    "Bid",
    "Bot",
    "Bought",
    "Buy",
    "Card",
    "CardSet",
    "Claim",
    "Comparison",
    "Dealt",
    "Diff",
    "Difference",
    "Dissent",
    "Earned",
    "Elsewhere",
    "Estimate",
    "Event",
    "Field",
    "FieldTaken",
    "Figures",
    "Game",
    "GameEnded",
    "IllegalAction",
    "IllegalRecord",
    "InvalidFile",
    "InvalidValue",
    "Joined",
    "Judgement",
    "LaidFree",
    "Lang",
    "Left",
    "Odds",
    "OwnerChanged",
    "Pass",
    "Passed",
    "Phase",
    "Place",
    "Play",
    "Played",
    "Problem",
    "Pukk",
    "PukkError",
    "PukkSettled",
    "Rank",
    "Reason",
    "RoundStarted",
    "Rules",
    "Ruling",
    "RunStopped",
    "Seat",
    "Setting",
    "Sheet",
    "Showdown",
    "Shown",
    "Simulation",
    "Slip",
    "Slipped",
    "Source",
    "Suit",
    "Text",
    "Transfer",
    "Variant",
    "View",
    "WentOut",
    "ask",
    "compare",
    "describe",
    "diff",
    "dump_game",
    "dump_variant",
    "explain",
    "judge_going_out",
    "judge_honours",
    "judge_showdown",
    "list_variants",
    "load_game",
    "load_variant",
    "new_game",
    "odds",
    "parse_game",
    "parse_variant",
    "random_bot",
    "rule_sheet_html",
    "save_chart",
    "save_game",
    "sensible_bot",
    "simulate",
    "validate",
    "variant_schema",
]
