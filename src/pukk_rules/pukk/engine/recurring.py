"""The events that come up again and again. Being immutable, they are made once and shared."""

from functools import lru_cache
from typing import Literal

from pukk_rules.cards.cards import CARDS
from pukk_rules.pukk.engine.events import (
    Bid,
    Dealt,
    Earned,
    LaidFree,
    Passed,
    Played,
    PukkSettled,
    Reason,
    RunStopped,
    Showdown,
    Transfer,
    WentOut,
)
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import Field

_remembered = lru_cache(maxsize=2048)


@_remembered
def transfer(table: Table, payer: int, payee: int, chips: int, reason: Reason) -> Transfer:
    accounts = table.accounts
    return Transfer(payer=accounts[payer], payee=accounts[payee], chips=chips, reason=reason)


@_remembered
def earned(player: str, field: Field, card: int, face_up: bool) -> Earned:
    return Earned(player=player, field=field, card=CARDS[card], face_up=face_up)


@_remembered
def bid(player: str, lap: int) -> Bid:
    return Bid(player=player, lap=lap)


@_remembered
def passed(player: str, lap: int, dropped_out: bool) -> Passed:
    return Passed(player=player, lap=lap, dropped_out=dropped_out)


@_remembered
def played(player: str, card: int, lead: bool) -> Played:
    return Played(player=player, card=CARDS[card], lead=lead)


@_remembered
def run_stopped(missing: int | None) -> RunStopped:
    return RunStopped(missing=None if missing is None else CARDS[missing])


@_remembered
def dealt(hand_size: int, turned: int) -> Dealt:
    return Dealt(hand_size=hand_size, turned=CARDS[turned])


@_remembered
def pukk_settled(table: Table, *winners: int) -> PukkSettled:
    return PukkSettled(winners=tuple(table.players[seat] for seat in winners))


@_remembered
def went_out(player: str) -> WentOut:
    return WentOut(player=player)


@_remembered
def laid_free(player: str, card: int) -> LaidFree:
    return LaidFree(player=player, card=CARDS[card])


@_remembered
def showdown(cause: Literal["no_bid", "last_two", "last_lap"]) -> Showdown:
    return Showdown(cause=cause)
