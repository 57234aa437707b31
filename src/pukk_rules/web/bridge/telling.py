"""A round of Púkk is told a beat at a time, so the screen may be some events behind the game."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pukk_rules import (
    Account,
    Dealt,
    Event,
    LaidFree,
    Played,
    Reason,
    Slipped,
    Transfer,
)


def after_beat(events: Sequence[Event], told: int) -> int:
    """How many are told after one more beat: an event, with the chips and cards that it deals."""
    rest = enumerate(events[told + 1 :], told + 1)
    return next((at for at, e in rest if not isinstance(e, Transfer | Dealt)), len(events))


def gains(events: Iterable[Event]) -> Counter[Account]:
    """A loan is no gain, since it is owed."""
    gained = Counter[Account]()
    for event in events:
        if isinstance(event, Transfer) and event.reason is not Reason.LOAN:
            gained[event.payee] += event.chips
            gained[event.payer] -= event.chips
    return gained


def cards_laid(events: Iterable[Event]) -> Counter[str]:
    return Counter(e.player for e in events if isinstance(e, Played | Slipped | LaidFree))


def run_of(events: Iterable[Event]) -> list[str]:
    """The cards since the last lead, from the bottom up."""
    run: list[str] = []
    for event in events:
        if isinstance(event, Slipped):
            run.insert(0, str(event.card))
        elif isinstance(event, Played | LaidFree):
            run = [*([] if isinstance(event, Played) and event.lead else run), str(event.card)]
    return run
