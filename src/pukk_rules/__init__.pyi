from pukk_rules import kotra as kotra
from pukk_rules.cards.cards import Card as Card, CardSet as CardSet
from pukk_rules.cards.ranks import Rank as Rank, Suit as Suit
from pukk_rules.core.describing import describe as describe
from pukk_rules.core.errors import (
    AmbiguousValue as AmbiguousValue,
    IllegalAction as IllegalAction,
    IllegalRecord as IllegalRecord,
    InvalidFile as InvalidFile,
    InvalidValue as InvalidValue,
    Place as Place,
    Problem as Problem,
    PukkError as PukkError,
)
from pukk_rules.core.text import Lang as Lang, Text as Text
from pukk_rules.pukk.actions import (
    Action as Action,
    Buy as Buy,
    Claim as Claim,
    Pass as Pass,
    Play as Play,
    Pukk as Pukk,
    Slip as Slip,
)
from pukk_rules.pukk.analysis.bots import (
    Bot as Bot,
    random_bot as random_bot,
    sensible_bot as sensible_bot,
)
from pukk_rules.pukk.analysis.intervals import Estimate as Estimate
from pukk_rules.pukk.analysis.odds import Odds as Odds, odds as odds
from pukk_rules.pukk.analysis.simulation import (
    Comparison as Comparison,
    Figures as Figures,
    Seat as Seat,
    Simulation as Simulation,
    compare as compare,
    simulate as simulate,
)
from pukk_rules.pukk.engine.events import (
    Account as Account,
    BestSet as BestSet,
    Bid as Bid,
    Bought as Bought,
    Dealt as Dealt,
    Earned as Earned,
    Event as Event,
    FieldTaken as FieldTaken,
    GameEnded as GameEnded,
    Joined as Joined,
    LaidFree as LaidFree,
    Left as Left,
    OwnerChanged as OwnerChanged,
    Passed as Passed,
    Played as Played,
    PukkSettled as PukkSettled,
    Reason as Reason,
    RoundStarted as RoundStarted,
    RunStopped as RunStopped,
    Showdown as Showdown,
    Shown as Shown,
    Slipped as Slipped,
    Transfer as Transfer,
    WentOut as WentOut,
)
from pukk_rules.pukk.engine.game import Game as Game
from pukk_rules.pukk.engine.seating import new_game as new_game
from pukk_rules.pukk.engine.state import Phase as Phase
from pukk_rules.pukk.engine.view import View as View
from pukk_rules.pukk.fields import Field as Field
from pukk_rules.pukk.present.chart import save_chart as save_chart
from pukk_rules.pukk.referee.judging import (
    Dissent as Dissent,
    Judgement as Judgement,
    judge_going_out as judge_going_out,
    judge_honours as judge_honours,
    judge_showdown as judge_showdown,
)
from pukk_rules.pukk.referee.saves import (
    dump_game as dump_game,
    load_game as load_game,
    parse_game as parse_game,
    save_game as save_game,
)
from pukk_rules.pukk.rules import Rules as Rules
from pukk_rules.rulebook.basis import Basis as Basis, Setting as Setting, Source as Source
from pukk_rules.rulebook.loading import (
    list_variants as list_variants,
    load_variant as load_variant,
    parse_variant as parse_variant,
    validate as validate,
)
from pukk_rules.rulebook.schema import variant_schema as variant_schema
from pukk_rules.rulebook.variant import Variant as Variant
from pukk_rules.rulebook.writer import dump_variant as dump_variant
from pukk_rules.rulings.asking import Answer as Answer, Elsewhere as Elsewhere, ask as ask
from pukk_rules.rulings.diffs import Diff as Diff, Difference as Difference, diff as diff
from pukk_rules.rulings.page import rule_sheet_html as rule_sheet_html
from pukk_rules.rulings.rulings import Ruling as Ruling
from pukk_rules.rulings.sheet import Sheet as Sheet, explain as explain
