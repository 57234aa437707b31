"""Between rounds: the deal passes, people come and go, and the game ends."""

from typing import Literal

from attrs import evolve

from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text, spans
from pukk_rules.pukk.engine.events import (
    FieldTaken,
    GameEnded,
    Joined,
    Left,
    OwnerChanged,
    Reason,
    Transfer,
    WentOut,
    of_kind,
)
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import BANK, POT, Table, hand_out
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.record import Pay
from pukk_rules.pukk.rules import Rules


def end_round(state: State, winner: int) -> None:
    rules, players = state.table.rules, state.table.players
    rotation = rules.deal.rotation
    if rotation != "same":
        state.dealer = winner if rotation == "winner" else state.order[0]
    state.ask(Phase.BETWEEN_ROUNDS, NOBODY, ())
    if rules.table.ending != "agreed" and state.round >= rules.table.ending:
        end(state, "rounds")
    elif rules.chips.when_broke != "borrow":
        broke = [name for seat, name in enumerate(players) if state.standing(seat) <= 0]
        if broke and rules.chips.when_broke == "game_ends":
            end(state, "broke")
        for name in broke:
            if state.phase is not Phase.OVER:
                leave(state, state.table.players.index(name))


def leave(state: State, seat: int) -> None:
    players, variant = state.table.players, state.opening.variant
    state.report(Left(player=players[seat], standing=state.standing(seat)))
    state.pay(seat, BANK, state.balances[seat], Reason.LEAVING)
    if state.dealer == seat:
        state.dealer = state.order[0]
    staying = players[:seat] + players[seat + 1 :]
    if len(staying) in variant.players:
        _reseat(state, variant.rules(len(staying), Rules), staying)
    else:
        _reseat(state, state.table.rules, staying, hand_out_fields=False)
        end(state, "table_size")


def join(state: State, name: str) -> None:
    players, variant = (*state.table.players, name), state.opening.variant
    if len(players) not in variant.players:
        text = Text("fault.no-room", given=len(players), allowed=spans(variant.players))
        raise IllegalAction("players", text)
    state.report(Joined(player=name))
    _reseat(state, variant.rules(len(players), Rules), players)
    state.pay(BANK, len(players) - 1, state.table.rules.chips.start, Reason.JOINING)


def take_field(state: State, seat: int, field: Field) -> None:
    table = state.table
    owners = table.owners | {field: seat}
    if own := [each for each, owner in table.owners.items() if owner == seat]:
        del owners[own[-1]]
        if field in table.owners:
            owners[own[-1]] = table.owners[field]
    state.report(FieldTaken(player=table.players[seat], field=field))
    _set_table(state, Table(table.rules, table.players, owners))


def pay(state: State, entry: Pay) -> None:
    table = state.table
    pile = table.field_account[entry.onto] if isinstance(entry.onto, Field) else POT
    payee = table.players.index(entry.to) if entry.to else pile
    state.pay(table.players.index(entry.player), payee, entry.chips, Reason.PAYMENT)
    assert state.log
    earlier, paid = state.log
    assert isinstance(paid, Transfer)
    state.log = (earlier, evolve(paid, why=entry.why))


def end(state: State, cause: Literal["agreed", "broke", "table_size", "rounds"]) -> None:
    players, left_to = state.table.players, state.table.rules.chips.left_on_board
    takers = players if left_to == "shared" else ()
    if left_to == "last_winner":
        takers = tuple(event.player for event in of_kind(unroll(state.log), WentOut))
    if seats := [seat for seat, name in enumerate(players) if name in takers]:
        state.sweep(seats)
    state.report(GameEnded(cause=cause))
    state.phase = Phase.OVER


def _reseat(
    state: State, rules: Rules, players: tuple[str, ...], hand_out_fields: bool = True
) -> None:
    old = state.table
    for field, account in old.field_account.items():
        if field not in rules.board.fields:
            state.pay(account, POT, state.balances[account], Reason.FIELD_CLOSED)
    owners = {f: players.index(name) for f, name in old.named_owners().items() if name in players}
    new = Table(
        rules, players, hand_out(rules, len(players), owners) if hand_out_fields else owners
    )
    balances = dict(zip(old.accounts, state.balances, strict=True))
    debts = dict(zip(old.players, state.debts, strict=True))
    state.balances = [balances.get(account, 0) for account in new.accounts]
    state.debts = tuple(debts.get(name, 0) for name in players)
    state.dealer = players.index(old.players[state.dealer])
    state.gather_cards()  # they are kept by seat
    _set_table(state, new)


def _set_table(state: State, new: Table) -> None:
    before, after = state.table.named_owners(), new.named_owners()
    state.table = new
    for field in new.field_account:
        if before.get(field) != after.get(field):
            state.report(OwnerChanged(field=field, owner=after.get(field)))
