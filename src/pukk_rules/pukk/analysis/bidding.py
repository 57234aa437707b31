"""What a bid or a pass is worth, against players who stay in longer the better their sets are.

The engine has the rules. This is a forecast of the next few laps, which is far steadier than
playing them out would be for the same effort.
"""

from collections.abc import Iterable
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.events import Bid, Passed, of_kind
from pukk_rules.pukk.engine.game import View
from pukk_rules.pukk.engine.guessing import guessed_hands
from pukk_rules.pukk.engine.sampling import Knowledge
from pukk_rules.pukk.engine.vying import is_duel
from pukk_rules.pukk.fields import PUKK
from pukk_rules.pukk.rules import Rules

# What is assumed of the others. tests/benchmarks/bots.py shows what a change does.
_TIMID = 0.7  # the share who give up early; the rest are dogged, and thin out as 1/lap
_TIMID_STAY = 0.35  # the share of the timid who go on for one more lap
_BLUFFS = 0.7  # the share of bids that any set would make, which also thins out as 1/lap
_AFTER_PASSING = 0.5  # how much of their will to bid is left in a lap in which they have passed
_LAPS_OF_HOPE = 4  # after this it stops counting on drop-outs, or two such bots would never stop
_LAPS_AHEAD = 3


class Chances(NamedTuple):
    """Shares of the hands that a rival may hold. A tie counts half."""

    stronger: float
    with_set: float


def chances(view: View, known: Knowledge, rng: Random, hands: int) -> Chances:
    """From about so many guessed hands."""
    rules, seats = view.rules, [view.players.index(name) for name in _rivals(view)]
    deals = islice(guessed_hands(known, rng), hands // len(seats) if seats else 0)
    powers = [_power(deal[s], rules) for deal in deals for s in seats]
    own = _power(int(view.hand), rules)
    stronger = sum(power > own for power in powers) + powers.count(own) / 2
    # Half a hand is added, since what no guess has shown may still happen.
    beaten, with_set = ((n + 0.5) / (len(powers) + 1) for n in (stronger, sum(map(bool, powers))))
    return Chances(beaten if own else 1.0, with_set)


class Forecast:
    """The chips that the player to act can expect of the púkk, less their bids still to come."""

    def __init__(self, view: View, odds: Chances) -> None:
        self._rules, self._odds = view.rules.pukk, odds
        self._lap, self._pot = view.lap, view.board[PUKK]
        passes = [event for event in of_kind(view.events, Passed) if event.lap == view.lap]
        bidders = {event.player for event in of_kind(view.events, Bid) if event.lap == view.lap}
        passed = {event.player for event in passes}
        waiting = [name for name in _rivals(view) if name not in bidders]
        self._paid = len(bidders)
        self._unasked = sum(name not in passed for name in waiting)
        self._waiting = [
            self._goes_on(view.lap) * (_AFTER_PASSING if name in passed else 1) for name in waiting
        ]
        gone = 0 if self._rules.last_two_at_once else sum(event.dropped_out for event in passes)
        self.last_two = is_duel(self._rules, view.lap, len(view.vying) + gone)
        self._refund = self._rules.stake if self._rules.refund else 0
        self.drops_out = not self.last_two and bool(
            bidders or (view.lap == 1 and not self._rules.rejoin)
        )
        self._after_lap = cache(self._worth_after_lap)

    def bid(self) -> float:
        if not self.last_two:
            return self._bid(self._lap, self._pot, self._paid, self._waiting)
        matched = 1 if self._paid else self._goes_on(self._lap)
        stake, beaten = self._rules.stake, self._beaten(self._lap)
        # With no refund, a rival's bid is in the púkk whether it is matched or not, and so is mine.
        unreturned = (stake - self._refund) * (1 - beaten if self._paid else (1 - matched) * beaten)
        return self.pass_() + matched * stake * (1 - 2 * beaten) - unreturned

    def pass_(self) -> float:
        lap, pot, stake = self._lap, self._pot, self._rules.stake
        if self.last_two:
            return self._shown(lap - 1 + self._paid, pot - self._paid * self._refund, 1)
        if self.drops_out:
            return 0.0
        quiet = (1 - self._goes_on(lap)) ** self._unasked
        shown = self._shown(lap - 1, pot, len(self._waiting)) if lap > 1 else 0
        may_bid = self._odds.stronger < 1 or not self._rules.needs_set
        answered = self._bid(lap, pot + stake, 1, self._waiting[1:]) if may_bid else 0
        return quiet * shown + (1 - quiet) * max(answered, 0)

    def _bid(self, lap: int, pot: int, paid: int, waiting: Iterable[float]) -> float:
        """After `paid` rivals, and before others who have these chances of answering it."""
        stake = self._rules.stake
        return -stake + sum(
            chance * self._after_lap(lap, pot + (1 + more) * stake, paid + more)
            for more, chance in enumerate(_how_many(*waiting))
        )

    def _worth_after_lap(self, lap: int, pot: int, rivals: int) -> float:
        rules = self._rules
        if not rivals:
            if lap == 1 or not rules.last_two_show:
                return pot
            if rules.last_two_at_once:  # the last to pass sees the sets for nothing
                return self._refund + self._shown(lap - 1, pot - self._refund, 1)
            timid, dogged = _temperaments(lap - 1)  # the last of the dogged pays to see the sets
            return pot * (1 - dogged / (timid + dogged) * self._beaten(lap - 1))
        shown = self._shown(lap, pot, rivals)
        last_two = rivals == 1 and rules.last_two_show
        if last_two or lap in (rules.max_laps, self._lap + _LAPS_AHEAD):
            return shown
        goes_on = self._goes_on(lap + 1)
        return max(self._bid(lap + 1, pot, 0, [goes_on] * rivals), (1 - goes_on) ** rivals * shown)

    def _shown(self, lap: int, pot: int, rivals: int) -> float:
        """The worth of a showdown with rivals who last bid in this lap."""
        return pot * (1 - self._beaten(lap)) ** rivals

    def _staying(self, lap: int) -> float:
        """The share of all hands that bid in this lap."""
        if not lap:
            return 1.0
        return self._odds.with_set * sum(_temperaments(lap))

    def _goes_on(self, lap: int) -> float:
        """The chance that a rival who is still in bids in this lap."""
        drops = 1 - self._staying(lap) / self._staying(lap - 1)
        return 1 - drops * min(1, _LAPS_OF_HOPE / lap) ** 2

    def _beaten(self, lap: int) -> float:
        """The chance that a rival who bids in this lap has the better set."""
        stronger, bluffs = self._odds.stronger, _BLUFFS / max(lap, 1)
        honest, bluffing = (min(1, stronger / self._staying(each)) for each in (lap, 1))
        return honest + bluffs * (bluffing - honest)


def _power(hand: int, rules: Rules) -> tuple[int, ...]:
    return sets.power(sets.to_count(hand, rules), rules.pukk)


def _rivals(view: View) -> list[str]:
    return [name for name in view.vying if name != view.player]


def _temperaments(lap: int) -> tuple[float, float]:
    """The shares of those with a set who still bid in this lap, and are timid or dogged."""
    return _TIMID * _TIMID_STAY ** (lap - 1), (1 - _TIMID) / lap


def _how_many(*each: float) -> list[float]:
    """The chance that none, one, two or more happen, of events with these chances."""
    found = [1.0]
    for chance in each:
        pairs = zip([*found, 0], [0, *found], strict=True)
        found = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return found
