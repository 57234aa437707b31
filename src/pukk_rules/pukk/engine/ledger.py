"""Every rule about chips, once. Played and tallied rounds both move them through a `Ledger`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from attrs import define

from pukk_rules.core.chain import Chain
from pukk_rules.pukk.engine import recurring
from pukk_rules.pukk.engine.events import Event, Reason
from pukk_rules.pukk.engine.table import BANK, POT, Table
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules

Due = tuple[int, int, int]  # a seat, the account that it pays into, and the chips
_BID, _HONOUR = Reason.BID, Reason.HONOUR  # looking up an enum's member is slow before Python 3.12


@define(eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Ledger:
    table: Table
    dealer: int
    balances: list[int]  # by account
    debts: tuple[int, ...]
    log: "Chain[Event]"

    @property
    def order(self) -> tuple[int, ...]:
        return self.table.orders[self.dealer]

    def standing(self, seat: int) -> int:
        return self.balances[seat] - self.debts[seat]

    def report(self, event: Event) -> None:
        self.log = (self.log, event)

    def pay(self, payer: int, payee: int, chips: int, reason: Reason) -> None:
        """The only way that chips move. A player who is short borrows first."""
        if not chips or payer == payee:
            return
        balances = self.balances
        if chips > balances[payer] and payer != BANK:
            self._borrow(payer, chips - balances[payer])
        balances[payer] -= chips
        balances[payee] += chips
        self.log = (self.log, recurring.transfer(self.table, payer, payee, chips, reason))

    def _borrow(self, seat: int, short: int) -> None:
        loan = short + -short % self.table.rules.chips.loan
        self.debts = (*self.debts[:seat], self.debts[seat] + loan, *self.debts[seat + 1 :])
        self.pay(BANK, seat, loan, Reason.LOAN)

    def dress(self) -> None:
        reason = Reason.DRESSING
        for seat, account, chips in dues(self.table, self.dealer):
            self.pay(seat, account, chips, reason)

    def buy(self, seat: int) -> None:
        self.pay(seat, POT, self.table.rules.trump.bisefi_price, Reason.BISEFI)

    def earn(self, seat: int, field: Field) -> None:
        table, board = self.table, self.table.rules.board
        account = table.field_account[field]
        self.pay(account, seat, self.balances[account], _HONOUR)
        if board.dressing == "on_claim":
            stand_ins = self.order if board.unowned == "everyone" else ()
            for payer in (table.owners[field],) if field in table.owners else stand_ins:
                self.pay(payer, seat, board.stake_for(field), _HONOUR)

    def bid(self, seat: int, stakes: int = 1) -> None:
        self.pay(seat, POT, stakes * self.table.rules.pukk.stake, _BID)

    def award(self, winners: Sequence[int]) -> None:
        """Share the púkk among the winners, who are given in order from forehand."""
        self.report(recurring.pukk_settled(self.table, *winners))
        if winners:
            share, odd = divmod(self.balances[POT], len(winners))
            extra = odd if self.table.rules.pukk.odd_chip == "forehand" else 0
            for seat in winners:
                self.pay(POT, seat, share + (extra if seat == winners[0] else 0), Reason.PUKK)

    def collect(self, winner: int, cards: Sequence[int]) -> None:
        """Each seat pays for its cards."""
        each, reason = price(self.table.rules, 1), Reason.CARDS
        for seat in self.order:
            self.pay(seat, winner, each * cards[seat], reason)

    def sweep(self, takers: Sequence[int]) -> None:
        """Empty the fields into the púkk, and give equal shares of it."""
        for account in self.table.field_account.values():
            self.pay(account, POT, self.balances[account], Reason.LEFT_ON_BOARD)
        share = self.balances[POT] // len(takers)
        for seat in takers:
            self.pay(POT, seat, share, Reason.LEFT_ON_BOARD)


def price(rules: Rules, cards: int) -> int:
    return cards * rules.play.chips_per_card


@lru_cache(maxsize=512)
def dues(table: Table, dealer: int) -> tuple[Due, ...]:
    """What dresses the board and the púkk (að klæða)."""
    return tuple(_each_due(table, dealer))


def _each_due(table: Table, dealer: int) -> Iterator[Due]:
    board, pukk = table.rules.board, table.rules.pukk
    seats = range(len(table.players))
    for field, account in table.field_account.items() if board.dressing != "on_claim" else ():
        payer = {"dealer": dealer, "owner": table.owners.get(field)}.get(board.dressing)
        if payer is not None:
            yield payer, account, len(seats) * board.stake_for(field)
        elif "everyone" in (board.dressing, board.unowned):
            yield from ((seat, account, board.stake_for(field)) for seat in seats)
    for seat in seats:
        alone = {"dealer": seat == dealer, "spare_player": seat not in table.owners.values()}
        if pukk.dressed_by == "everyone":
            yield seat, POT, pukk.stake
        elif alone.get(pukk.dressed_by):
            yield seat, POT, len(seats) * pukk.stake
