"""Between rounds: leaving, joining, taking a field and ending."""

from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.events import FieldTaken, GameEnded, Joined, Left, OwnerChanged, Reason
from pukk_rules.pukk.engine.state import NO_CARD, Phase, State
from pukk_rules.pukk.engine.table import BANK, POT, Table, hand_out
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.record import End, Join, Leave, Take
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.switches import spans


def leave(state: State, seat: int) -> None:
    players, variant = state.table.players, state.opening.variant
    state.history = (state.history, Leave(players[seat]))
    state.report(Left(player=players[seat], standing=state.balances[seat] - state.debts[seat]))
    state.pay(seat, BANK, state.balances[seat], Reason.LEAVING)
    if state.dealer == seat:
        state.dealer = state.order[0]
    staying = players[:seat] + players[seat + 1 :]
    if len(staying) in variant.players:
        _reseat(state, variant.rules(len(staying), Rules), staying)
    else:
        _reseat(state, state.table.rules, staying, hand_out_fields=False)
        state.report(GameEnded(cause="table_size"))
        state.phase = Phase.OVER


def join(state: State, name: str) -> None:
    players, variant = (*state.table.players, name), state.opening.variant
    if len(players) not in variant.players:
        text = Text("fault.no-room", given=len(players), allowed=spans(variant.players))
        raise IllegalAction("players", text)
    state.history = (state.history, Join(name))
    state.report(Joined(player=name))
    _reseat(state, variant.rules(len(players), Rules), players)
    state.pay(BANK, len(players) - 1, state.table.rules.chips.start, Reason.JOINING)


def take_field(state: State, seat: int, field: Field) -> None:
    table = state.table
    if field not in table.field_account:
        raise IllegalAction("board.fields", Text("fault.no-such-field", field=field))
    if table.owners.get(field) == seat:
        return
    owners = table.owners | {field: seat}
    if own := [each for each, owner in table.owners.items() if owner == seat]:
        del owners[own[-1]]
        if field in table.owners:
            owners[own[-1]] = table.owners[field]
    state.history = (state.history, Take(table.players[seat], field))
    state.report(FieldTaken(player=table.players[seat], field=field))
    _set_table(state, Table(table.rules, table.players, owners))


def end(state: State) -> None:
    state.history = (state.history, End())
    state.report(GameEnded(cause="agreed"))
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
    state.dealt, state.held, state.turned = (), (), NO_CARD  # they are kept by seat
    _set_table(state, new)


def _set_table(state: State, new: Table) -> None:
    before, after = state.table.named_owners(), new.named_owners()
    state.table = new
    for field in new.field_account:
        if before.get(field) != after.get(field):
            state.report(OwnerChanged(field=field, owner=after.get(field)))
