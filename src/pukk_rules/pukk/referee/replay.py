"""Playing a record through the engine, with the passes that it leaves out."""

from collections.abc import Iterable

from pukk_rules.core.errors import (
    NOWHERE,
    IllegalAction,
    IllegalRecord,
    InvalidFile,
    InvalidValue,
    Place,
    Problem,
)
from pukk_rules.core.names import new_name
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.actions import PASS, Action, Buy, Claim, Pass, Play, Pukk, Slip
from pukk_rules.pukk.engine import between, faults, tallying
from pukk_rules.pukk.engine.dealing import Impossible, begin, checked
from pukk_rules.pukk.engine.game import Game, between_rounds, state_of, with_kept_notes
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.record import (
    Change,
    End,
    Join,
    Leave,
    Move,
    Pay,
    Record,
    Round,
    SitIn,
    SitOut,
    Take,
    Tally,
)
from pukk_rules.pukk.spec import SPEC
from pukk_rules.rulings.house import fault_in_record

_ON_OFFER = {Phase.BISEFI: Buy, Phase.HONOURS: Claim, Phase.VYING: Pukk, Phase.SLIP: Slip}


def replay(record: Record) -> Game:
    """The game at the end of the record, or `IllegalRecord` at its first fault."""
    header, seating = record.header, record.seating
    game = new_game(
        header.variant,
        header.players,
        seed=header.seed,
        dealer=seating.dealer,
        owners=seating.owners,
        chips=seating.chips,
        board={str(pile): chips for pile, chips in seating.board.items()},
    )
    game = with_kept_notes(game, header.notes)
    last = (NOWHERE, 0)
    for number, entry in enumerate(record.entries, 1):
        if not entry:
            continue
        _check_newcomer(game, entry)
        if game.to_act:
            text = joined("spaces", Text("fault.unfinished"), _allowed(game))
            raise IllegalRecord(IllegalAction("turn", text), game, *last)
        try:
            game, last = _enter(game, entry, record.saved), (entry.place, number)
        except IllegalAction as error:
            raise fault_in_record(error, game, _place(entry, error), number) from None
        if isinstance(entry, Round):
            game = _play(game, entry, number)
    return game


def _check_newcomer(game: Game, entry: Round | Tally | Change) -> None:
    """Only now is it known who has dropped out."""
    if isinstance(entry, Join) and game.standing.get(entry.player, 1) > 0:
        try:
            new_name(entry.player, game.players)
        except InvalidValue as error:
            raise InvalidFile([Problem(error.text, entry.place, "join")]) from None


def _enter(game: Game, entry: Round | Tally | Change, saved: bool) -> Game:
    state = between_rounds(game)
    match entry:
        case Round():
            hands = {hand.player: hand.cards for hand in entry.hands}
            return Game(begin(state, checked(state.table, hands, entry.turned)))
        case Tally():
            return Game(tallying.apply(state, entry, saved=saved))
        case Pay():
            return game.pay(**entry.parts())
        case Join() if entry.player in game.players:  # by other rules they had dropped out
            raise IllegalAction("chips.when_broke", SPEC.sentence("chips.when_broke", game.rules))
        case Join():
            return game.join(entry.player)
        case End():
            return game.end()
        case SitOut():
            return game.sit_out(entry.player)
        case SitIn():
            return game.sit_in(entry.player)
        case Leave() if entry.player in game.standing:
            return game.leave(entry.player)
    _require_seat(game, entry.player)
    assert isinstance(entry, Take)
    return game.take_field(entry.player, entry.field)


def _place(entry: Round | Tally | Change, error: IllegalAction) -> Place:
    part = error.part if isinstance(error, Impossible) else ""
    if isinstance(entry, Round):
        hands = (hand.place for hand in entry.hands if hand.player == part)
        return entry.turned_place if part is None else next(hands, entry.place)
    return entry.places.get(str(part), entry.place) if isinstance(entry, Tally) else entry.place


def _play(game: Game, entry: Round, number: int) -> Game:
    """Consecutive claims may come in any order, so each is tried in its place among the others."""
    order = [game.players[seat] for seat in state_of(game).order]
    before_claims, claims = game, list[Move]()
    for count, move in enumerate(entry.moves, 1):
        if isinstance(move, Move) and not move.actions:
            continue
        try:
            _require_seat(game, move.player)
            if isinstance(move, Pay):
                game = game.pay(**move.parts())
                before_claims, claims = game, []
            elif isinstance(move.actions[0], Claim):
                claims = sorted([*claims, move], key=lambda claim: order.index(claim.player))
                game = _make(before_claims, claims)
            else:
                game = _make(game, [move])
                before_claims, claims = game, []
        except IllegalAction as error:
            raise fault_in_record(error, game, move.place, number, count) from None
    return game


def _make(game: Game, moves: Iterable[Move]) -> Game:
    for move in moves:
        for action in move.actions:
            asked = _after_implied_passes(game, move.player, action)
            if asked.to_act != move.player or action not in asked.legal_actions():
                rule, cause = faults.blame(asked.view(move.player), action)
                at_turn = asked.to_act == move.player or isinstance(action, Play)
                raise IllegalAction(
                    rule, joined("spaces", cause, _allowed(asked if at_turn else game))
                )
            game = asked.apply(action)
    return game


def _after_implied_passes(game: Game, player: str, action: Action) -> Game:
    while _passes_unwritten(game, player, action):
        game = game.apply(PASS)
    return game


def _passes_unwritten(game: Game, player: str, action: Action) -> bool:
    if game.phase is Phase.FOLLOW:
        return game.to_act != player or action not in game.legal_actions()
    verb = _ON_OFFER.get(game.phase)
    return bool(verb and not (game.to_act == player and isinstance(action, (Pass, verb))))


def _allowed(game: Game) -> Text | None:
    return faults.what_is_allowed(game.view(game.to_act))


def _require_seat(game: Game, player: str) -> None:
    if player not in game.players:
        raise IllegalAction("turn", between.absence(state_of(game).table, player))
