"""Púkk, the Icelandic Christmas card game, by any family's rules. See also `pukk_rules.kotra`."""

from pukk_rules import games as games, kotra as kotra
from pukk_rules.cards.cards import Card, CardSet
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.core.describing import describe, label
from pukk_rules.core.errors import (
    AmbiguousValue,
    IllegalAction,
    IllegalRecord,
    InvalidFile,
    InvalidValue,
    Place,
    Problem,
    PukkError,
)
from pukk_rules.core.intervals import Estimate
from pukk_rules.core.text import Lang, Text
from pukk_rules.pukk.actions import (
    Action,
    Buy,
    Claim,
    Pass,
    Play,
    Pukk,
    Slip,
)
from pukk_rules.pukk.analysis.advice import advise, strong_bot
from pukk_rules.pukk.analysis.bots import Bot, finish_round, random_bot, sensible_bot
from pukk_rules.pukk.analysis.odds import Odds, odds
from pukk_rules.pukk.analysis.simulation import (
    Comparison,
    Figures,
    Seat,
    Simulation,
    compare,
    simulate,
)
from pukk_rules.pukk.analysis.statement import Statement, statement
from pukk_rules.pukk.engine.events import (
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
    SatIn,
    SatOut,
    Showdown,
    Shown,
    Slipped,
    Transfer,
    WentOut,
)
from pukk_rules.pukk.engine.game import Game, Round, View
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.present.chart import save_chart
from pukk_rules.pukk.referee.correcting import correct_round, reopen_round
from pukk_rules.pukk.referee.judging import (
    Dissent,
    Judgement,
    judge_card,
    judge_going_out,
    judge_honours,
    judge_showdown,
)
from pukk_rules.pukk.referee.saves import (
    dump_game,
    load_game,
    parse_game,
    save_game,
)
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.advice import Advice
from pukk_rules.rulebook.basis import Basis, Setting, Source
from pukk_rules.rulebook.loading import (
    list_variants,
    load_variant,
    parse_variant,
)
from pukk_rules.rulebook.results import Placing
from pukk_rules.rulebook.saving import save_variant
from pukk_rules.rulebook.schema import variant_schema
from pukk_rules.rulebook.sharing import parse_share_code, share_code
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulebook.writer import dump_variant
from pukk_rules.rulings.answers import Answer, Elsewhere
from pukk_rules.rulings.asking import ask
from pukk_rules.rulings.diffs import Diff, Difference, diff
from pukk_rules.rulings.form import Switch, switches
from pukk_rules.rulings.glossary import Term
from pukk_rules.rulings.house import HouseRule, house_rules
from pukk_rules.rulings.interview import Interview
from pukk_rules.rulings.page import rule_sheet_html, save_rule_sheet
from pukk_rules.rulings.rulings import Ruling
from pukk_rules.rulings.sheet import Sheet, explain
from pukk_rules.rulings.summary import validate
from pukk_rules.session import Session

__all__ = [
    "Account",
    "Action",
    "Advice",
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
    "HouseRule",
    "IllegalAction",
    "IllegalRecord",
    "Interview",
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
    "Placing",
    "Play",
    "Played",
    "Problem",
    "Pukk",
    "PukkError",
    "PukkSettled",
    "Rank",
    "Reason",
    "Round",
    "RoundStarted",
    "Rules",
    "Ruling",
    "RunStopped",
    "SatIn",
    "SatOut",
    "Seat",
    "Session",
    "Setting",
    "Sheet",
    "Showdown",
    "Shown",
    "Simulation",
    "Slip",
    "Slipped",
    "Source",
    "Statement",
    "Suit",
    "Switch",
    "Term",
    "Text",
    "Transfer",
    "Variant",
    "View",
    "WentOut",
    "advise",
    "ask",
    "compare",
    "correct_round",
    "describe",
    "diff",
    "dump_game",
    "dump_variant",
    "explain",
    "finish_round",
    "house_rules",
    "judge_card",
    "judge_going_out",
    "judge_honours",
    "judge_showdown",
    "label",
    "list_variants",
    "load_game",
    "load_variant",
    "new_game",
    "odds",
    "parse_game",
    "parse_share_code",
    "parse_variant",
    "random_bot",
    "reopen_round",
    "rule_sheet_html",
    "save_chart",
    "save_game",
    "save_rule_sheet",
    "save_variant",
    "sensible_bot",
    "share_code",
    "simulate",
    "statement",
    "strong_bot",
    "switches",
    "validate",
    "variant_schema",
]
