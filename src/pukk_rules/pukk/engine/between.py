"""Between rounds: the deal passes, people come and go, and the game ends."""

from typing import Literal

from attrs import evolve

from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text, spans
from pukk_rules.pukk.engine.events import (
    Account,
    FieldTaken,
    GameEnded,
    Joined,
    Left,
    OwnerChanged,
    Reason,
    SatIn,
    SatOut,
    Transfer,
    WentOut,
    of_kind,
)
from pukk_rules.pukk.engine.state import NOBODY, Phase, State
from pukk_rules.pukk.engine.table import BANK, POT, Away, Table, hand_out
from pukk_rules.pukk.fields import Field, read_pile
from pukk_rules.pukk.record import Pay
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.variant import stack_of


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
        if broke and (rules.chips.when_broke == "game_ends" or len(broke) == len(players)):
            end(state, "broke")
        elif broke:
            leave(state, *broke)


def leave(state: State, *names: str) -> None:
    """They go together: only once all have gone is it asked whether the game goes on."""
    for name in names:
        table, (chips, debt) = state.table, state.position().purses()[name]
        state.report(Left(player=name, standing=chips - debt))
        if name in table.players:
            state.pay(table.players.index(name), BANK, chips, Reason.LEAVING)
        elif chips:  # whoever sits out has no account in the ledger
            state.balances[BANK] += chips
            payer, bank = Account("player", name), table.accounts[BANK]
            state.report(Transfer(payer=payer, payee=bank, chips=chips, reason=Reason.LEAVING))
        _reseat(state, _without(name, table.everyone()), _without(name, table.players))
    if len(state.table.players) not in state.opening.variant.players:
        end(state, "table_size")


def join(state: State, name: str) -> None:
    table = state.table
    _require_room(state)
    state.report(Joined(player=name))
    _reseat(state, (*table.everyone(), name), (*table.players, name))
    state.pay(BANK, len(table.players), state.table.rules.chips.start, Reason.JOINING)


def sit_out(state: State, name: str) -> None:
    table, sizes = state.table, state.opening.variant.players
    if (left := len(table.players) - 1) not in sizes:
        text = Text("fault.too-few", player=name, given=left, allowed=spans(sizes))
        raise IllegalAction("players", text)
    state.report(SatOut(player=name))
    _reseat(state, table.everyone(), _without(name, table.players))


def sit_in(state: State, name: str) -> None:
    everyone, players = state.table.everyone(), state.table.players
    if name in players or name not in everyone:
        raise IllegalAction("table.sitting_out", Text("fault.not-sitting-out", player=name))
    _require_room(state)
    state.report(SatIn(player=name))
    _reseat(state, everyone, tuple(each for each in everyone if each in (*players, name)))


def _require_room(state: State) -> None:
    size, variant = len(state.table.players) + 1, state.opening.variant
    if size not in variant.players:
        hint = stack_of(variant).what_would_seat(size)
        text = Text("fault.no-room", given=size, allowed=spans(variant.players), hint=hint)
        raise IllegalAction("players", text)


def absence(table: Table, name: str) -> Text:
    """Why someone who is not among the players can do nothing."""
    return Text(
        "fault.sitting-out" if name in table.everyone() else "fault.not-seated", player=name
    )


def take_field(state: State, seat: int, field: Field) -> None:
    table = state.table
    owners = table.owners | {field: seat}
    if own := [each for each, owner in table.owners.items() if owner == seat]:
        del owners[own[-1]]
        if field in table.owners:
            owners[own[-1]] = table.owners[field]
    state.report(FieldTaken(player=table.players[seat], field=field))
    _set_table(state, Table(table.rules, table.players, owners, table.away))


def pay(state: State, entry: Pay) -> None:
    table = state.table
    pile = table.field_account[entry.onto] if isinstance(entry.onto, Field) else POT
    payee = table.players.index(entry.to) if entry.to else pile
    state.pay(table.players.index(entry.player), payee, entry.chips, Reason.PAYMENT)
    assert state.log
    earlier, paid = state.log
    assert isinstance(paid, Transfer)
    state.log = (earlier, evolve(paid, why=entry.why))


def pay_in_round(state: State, entry: Pay) -> None:
    """It takes its place among the moves, and is nobody's turn."""
    pay(state, entry)
    state.moves = (state.moves, (state.table.players.index(entry.player), entry))


def entry_for(paid: Transfer) -> Pay:
    name, is_player = paid.payee.name, paid.payee.kind == "player"
    to, onto = (name, None) if is_player else (None, read_pile(name))
    return Pay(paid.payer.name, paid.chips, to, onto, paid.why)


def end(state: State, cause: Literal["agreed", "broke", "table_size", "rounds"]) -> None:
    players, left_to = state.table.players, state.table.rules.chips.left_on_board
    takers = players if left_to == "shared" else ()
    if left_to == "last_winner":
        takers = tuple(event.player for event in of_kind(unroll(state.log), WentOut))
    if seats := [seat for seat, name in enumerate(players) if name in takers]:
        state.sweep(seats)
    state.report(GameEnded(cause=cause))
    state.phase = Phase.OVER


def _reseat(state: State, everyone: tuple[str, ...], players: tuple[str, ...]) -> None:
    """Of `everyone`, the `players` play on and the rest sit out."""
    old, variant, size = state.table, state.opening.variant, len(players)
    if players == old.players or size not in variant.players:
        rules, hands_out = old.rules, False
    else:
        rules, hands_out = variant.rules(size, Rules), True
    for field, account in old.field_account.items():
        if field not in rules.board.fields:
            state.pay(account, POT, state.balances[account], Reason.FIELD_CLOSED)
    owners = {f: players.index(name) for f, name in old.named_owners().items() if name in players}
    purses = dict.fromkeys(everyone, (0, 0)) | state.position().purses()
    away = (
        Away(name, at, *purses[name]) for at, name in enumerate(everyone) if name not in players
    )
    new = Table(rules, players, hand_out(rules, size, owners) if hands_out else owners, tuple(away))
    piles = dict(zip(old.accounts, state.balances, strict=True))
    state.balances = [purses[name][0] for name in players]
    state.balances += (piles.get(account, 0) for account in new.accounts[size:])
    state.debts = tuple(purses[name][1] for name in players)
    dealers = (old.players[seat] for seat in (state.dealer, *state.order))
    state.dealer = players.index(next(name for name in dealers if name in players))
    state.gather_cards()  # they are kept by seat
    _set_table(state, new)


def _set_table(state: State, new: Table) -> None:
    before, after = state.table.named_owners(), new.named_owners()
    state.table = new
    for field in new.field_account:
        if before.get(field) != after.get(field):
            state.report(OwnerChanged(field=field, owner=after.get(field)))


def _without(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
