"""Playing a record through the engine, with the passes that it leaves out."""

from collections.abc import Iterable

from pukk_rules.core.errors import IllegalAction, IllegalRecord
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.actions import PASS, Action, Buy, Claim, Pass, Play, Pukk, Slip
from pukk_rules.pukk.engine import faults
from pukk_rules.pukk.engine.dealing import Misdeal, begin, checked
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.record import Change, End, Join, Leave, Move, Record, Round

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
    entries = [(number, entry) for number, entry in enumerate(record.entries, 1) if entry]
    for number, entry in entries:
        try:
            game = _deal(game, entry, number) if isinstance(entry, Round) else _change(game, entry)
        except IllegalRecord:
            raise
        except IllegalAction as error:
            raise IllegalRecord(error, game, entry.place, number) from None
        if isinstance(entry, Round):
            game = _play(game, entry, number)
        if game.to_act and number != entries[-1][0]:
            text = joined("spaces", Text("fault.unfinished"), _allowed(game))
            raise IllegalRecord(IllegalAction("turn", text), game, entry.place, number)
    return game


def _change(game: Game, entry: Change) -> Game:
    match entry:
        case Join():
            return game.join(entry.player)
        case End():
            return game.end()
    _require_seat(game, entry.player)
    if isinstance(entry, Leave):
        return game.leave(entry.player)
    return game.take_field(entry.player, entry.field)


def _deal(game: Game, entry: Round, number: int) -> Game:
    state = game._between_rounds()
    try:
        deal = checked(state.table, {hand.player: hand.cards for hand in entry.hands}, entry.turned)
    except Misdeal as error:
        places = {None: entry.turned_place} | {hand.player: hand.place for hand in entry.hands}
        raise IllegalRecord(error, game, places.get(error.player, entry.place), number) from None
    return Game(begin(state, deal))


def _play(game: Game, entry: Round, number: int) -> Game:
    """Consecutive claims may come in any order, so each is tried in its place among the others."""
    order = [game.players[seat] for seat in game._state.order]
    before_claims, claims = game, list[Move]()
    for count, move in enumerate(entry.moves, 1):
        if not move.actions:
            continue
        try:
            _require_seat(game, move.player)
            if isinstance(move.actions[0], Claim):
                claims = sorted([*claims, move], key=lambda claim: order.index(claim.player))
                game = _make(before_claims, claims)
            else:
                game = _make(game, [move])
                before_claims, claims = game, []
        except IllegalAction as error:
            raise IllegalRecord(error, game, move.place, number, count) from None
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
    while (verb := _ON_OFFER.get(game.phase)) and not (
        game.to_act == player and isinstance(action, (Pass, verb))
    ):
        game = game.apply(PASS)
    return game


def _allowed(game: Game) -> Text | None:
    return faults.what_is_allowed(game.view(game.to_act))


def _require_seat(game: Game, player: str) -> None:
    if player not in game.players:
        raise IllegalAction("turn", Text("fault.not-seated", player=player))
