from pukk_rules import kotra as kotra
from pukk_rules.analysis.intervals import Estimate as Estimate
from pukk_rules.analysis.pukk.bots import (
    Bot as Bot,
    random_bot as random_bot,
    sensible_bot as sensible_bot,
)
from pukk_rules.analysis.pukk.odds import Odds as Odds, odds as odds
from pukk_rules.analysis.pukk.simulation import (
    Comparison as Comparison,
    Figures as Figures,
    Seat as Seat,
    Simulation as Simulation,
    compare as compare,
    simulate as simulate,
)
from pukk_rules.engine.pukk.events import (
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
from pukk_rules.engine.pukk.game import Game as Game
from pukk_rules.engine.pukk.seating import new_game as new_game
from pukk_rules.engine.pukk.state import Phase as Phase
from pukk_rules.engine.pukk.view import View as View
from pukk_rules.errors import (
    AmbiguousValue as AmbiguousValue,
    IllegalAction as IllegalAction,
    IllegalRecord as IllegalRecord,
    InvalidFile as InvalidFile,
    InvalidValue as InvalidValue,
    Place as Place,
    Problem as Problem,
    PukkError as PukkError,
)
from pukk_rules.files.schema import variant_schema as variant_schema
from pukk_rules.files.variant_writer import dump_variant as dump_variant
from pukk_rules.files.variants import (
    list_variants as list_variants,
    load_variant as load_variant,
    parse_variant as parse_variant,
    validate as validate,
)
from pukk_rules.language.text import Lang as Lang, Text as Text
from pukk_rules.model.basis import Basis as Basis, Setting as Setting, Source as Source
from pukk_rules.model.cards import Card as Card, CardSet as CardSet
from pukk_rules.model.fields import Field as Field
from pukk_rules.model.pukk.actions import (
    Action as Action,
    Buy as Buy,
    Claim as Claim,
    Pass as Pass,
    Play as Play,
    Pukk as Pukk,
    Slip as Slip,
)
from pukk_rules.model.pukk.rules import Rules as Rules
from pukk_rules.model.ranks import Rank as Rank, Suit as Suit
from pukk_rules.model.variant import Variant as Variant
from pukk_rules.present.describing import describe as describe
from pukk_rules.present.page import rule_sheet_html as rule_sheet_html
from pukk_rules.present.pukk.chart import save_chart as save_chart
from pukk_rules.referee.asking import Answer as Answer, Elsewhere as Elsewhere, ask as ask
from pukk_rules.referee.diffs import Diff as Diff, Difference as Difference, diff as diff
from pukk_rules.referee.explaining import Sheet as Sheet, explain as explain
from pukk_rules.referee.pukk.judging import (
    Dissent as Dissent,
    Judgement as Judgement,
    judge_going_out as judge_going_out,
    judge_honours as judge_honours,
    judge_showdown as judge_showdown,
)
from pukk_rules.referee.pukk.saves import (
    dump_game as dump_game,
    load_game as load_game,
    parse_game as parse_game,
    save_game as save_game,
)
from pukk_rules.referee.rulings import Ruling as Ruling
