"""Many rounds through the engine: what each seat wins, and what a change of rules does."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, SupportsIndex

from attrs import asdict, frozen

from pukk_rules.core.chance import seed_or_new
from pukk_rules.core.data import optional, plain
from pukk_rules.core.intervals import Estimate, Rate, require_rounds
from pukk_rules.pukk.analysis.advice import BOTS
from pukk_rules.pukk.analysis.blocks import (
    CAUSES,
    LARGEST_PUKK,
    Plan,
    Tally,
    play_block,
    warm_up_for,
)
from pukk_rules.pukk.analysis.bots import Bot, sensible_bot
from pukk_rules.pukk.engine.table import hand_out
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.host import bot_names, seat_bots
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.variant import Variant

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Progress = Callable[[int], object]
Bots = Bot | str | Sequence[Bot | str]
MEASURES = ("forehand_out", "pukk_size", "pukk_left", "round_cards", "round_moves", "game_over")
_FEWEST_BLOCKS = 40
_LONGEST_BLOCK = 500
_MOST_ROUNDS = 10**9
_BLOCKS_IN_FLIGHT = 256


@frozen(kw_only=True)
class Seat:
    """Chips won per round by the owner of `fields`, with a 95% interval, and by cause.

    `sign` is 1 or -1 only if the evidence holds up when all seats are tested at once. In a
    simulation it tests the seat against the table's average, and in a change against zero.
    """

    fields: tuple[Field, ...]
    mean: float
    low: float
    high: float
    by_cause: dict[str, Estimate]
    sign: int


@frozen(kw_only=True)
class Figures:
    """Each seat, and per round the `measures` that the docs list.

    At a mixed table, `bots` has the chips that each kind of bot wins per round and seat.
    """

    seats: tuple[Seat, ...]
    measures: dict[str, Estimate]
    bots: dict[str, Estimate] | None = optional(None)


@frozen(kw_only=True)
class Simulation(Figures):
    """The figures of one variant, and how they were got."""

    variant: str
    rounds: int
    seed: int
    bot: str
    blocks: int
    warm_up: int
    earned: dict[Field, Estimate]
    largest_pukk: int

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `simulate --json` prints it."""
        return dict(plain(self))


@frozen(kw_only=True)
class Comparison:
    """Two variants on the same deals. `change` is `b` minus `a`, with paired intervals."""

    a: Simulation
    b: Simulation
    change: Figures

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `compare --json` prints it."""
        return dict(plain(self))


def simulate(
    variant: Variant | StrPath,
    players: int,
    rounds: int,
    *,
    seed: SupportsIndex | None = None,
    bot: Bots = sensible_bot,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `rounds` rounds with bots. Any executor gives the same result.

    With a list of bots, the last takes all the seats that are left, and the rounds are played
    again with the bots moved round the table, until each has sat in every seat.
    `progress` is called with the number of rounds in each finished block.
    """
    variant = as_variant(variant, "pukk")
    plan = _plan((variant,), players, seed, bot)
    totals = _Totals(plan)
    for size, (tally,) in _run(plan, rounds, executor, progress):
        totals.add(tally, size)
    return totals.simulation(variant)


def compare(
    a: Variant | StrPath,
    b: Variant | StrPath,
    players: int,
    rounds: int,
    *,
    seed: SupportsIndex | None = None,
    bot: Bots = sensible_bot,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """As `simulate`, for two variants on the same seeds."""
    a, b = as_variant(a, "pukk"), as_variant(b, "pukk")
    plan = _plan((a, b), players, seed, bot)
    before, after, change = _Totals(plan), _Totals(plan), _Totals(plan)
    for size, (tally_a, tally_b) in _run(plan, rounds, executor, progress):
        before.add(tally_a, size)
        after.add(tally_b, size)
        change.add(Tally({key: tally_b[key] - tally_a[key] for key in {*tally_a, *tally_b}}), size)
    figures = Figures(
        seats=change.seats(b, tested="total"), measures=change.measures(), bots=change.bots()
    )
    return Comparison(a=before.simulation(a), b=after.simulation(b), change=figures)


def _plan(
    variants: tuple[Variant, ...], players: int, seed: SupportsIndex | None, bot: Bots
) -> Plan:
    warm_up = max(warm_up_for(variant, players) for variant in variants)
    return Plan(variants, players, seed_or_new(seed), seat_bots(bot, BOTS, players), warm_up)


def _run(
    plan: Plan, rounds: int, executor: Executor | None, progress: Progress | None
) -> Iterator[tuple[int, tuple[Tally, ...]]]:
    require_rounds(rounds, _MOST_ROUNDS)
    blocks = max(min(rounds, _FEWEST_BLOCKS), -(-rounds // _LONGEST_BLOCK))
    sizes = (rounds // blocks + (block < rounds % blocks) for block in range(blocks))
    if executor is None:
        results = ((size, play_block(plan, block, size)) for block, size in enumerate(sizes))
    else:
        results = _on_workers(executor, plan, sizes)
    for size, tallies in results:
        if progress:
            progress(size)
        yield size, tallies


def _on_workers(
    executor: Executor, plan: Plan, sizes: Iterator[int]
) -> Generator[tuple[int, tuple[Tally, ...]], None, None]:
    """Only so many blocks are handed out at once, so that memory does not grow with the rounds."""
    pending: deque[tuple[int, Future[tuple[Tally, ...]]]] = deque()
    submitted = ((size, executor.submit(play_block, plan, b, size)) for b, size in enumerate(sizes))
    try:
        pending.extend(islice(submitted, _BLOCKS_IN_FLIGHT))
        while pending:
            size, future = pending.popleft()
            yield size, future.result()
            pending.extend(islice(submitted, 1))
    finally:
        for _, future in pending:
            future.cancel()


class _Totals:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rates: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        self.rounds = self.largest_pukk = 0

    def add(self, tally: Tally, rounds: int) -> None:
        names = self.plan.names
        gains = {name: sum(tally[name, cause] for cause in CAUSES) for name in names}
        keys = [(name, cause) for name in names for cause in CAUSES]
        keys += [("earned", field) for field in Field] + [_key(name) for name in MEASURES]
        values = {key: tally[key] for key in keys}
        for name, gain in gains.items():
            values[name, "total"] = gain
            values[name, "over average"] = len(names) * gain - sum(gains.values())
        played = rounds * len(self.plan.line_ups)
        for key, value in values.items():
            self.rates[key].add(value, played)
        for seat, bot in enumerate(bots := self.plan.bots):
            gain = tally["bot", str(bots.index(bot))]
            self.rates["bot", str(seat)].add(gain, played * bots.count(bot))
        self.rounds += rounds
        self.largest_pukk = max(self.largest_pukk, tally[LARGEST_PUKK])

    def seats(self, variant: Variant, tested: str) -> tuple[Seat, ...]:
        players = self.plan.players
        owners = hand_out(variant.rules(players, Rules), players, {})
        return tuple(
            Seat(
                fields=tuple(field for field, owner in owners.items() if owner == seat),
                **asdict(self.rates[name, "total"].estimate()),
                by_cause={cause: self.rates[name, cause].estimate() for cause in CAUSES},
                sign=self.rates[name, tested].estimate(compared=players).sign,
            )
            for seat, name in enumerate(self.plan.names)
        )

    def measures(self) -> dict[str, Estimate]:
        return {name: self.rates[_key(name)].estimate() for name in MEASURES}

    def bots(self) -> dict[str, Estimate] | None:
        names = enumerate(bot_names(self.plan.bots))
        gains = {name: self.rates["bot", str(seat)].estimate() for seat, name in names}
        return gains if len(gains) > 1 else None

    def simulation(self, variant: Variant) -> Simulation:
        plan, bots, names = self.plan, self.bots(), bot_names(self.plan.bots)
        fields = variant.rules(plan.players, Rules).board.fields
        return Simulation(
            seats=self.seats(variant, tested="over average"),
            measures=self.measures(),
            bots=bots,
            variant=variant.label,
            rounds=self.rounds,
            seed=plan.seed,
            bot=",".join(names) if bots else names[0],
            blocks=self.rates["pukk", "size"].blocks,
            warm_up=plan.warm_up,
            earned={field: self.rates["earned", field].estimate() for field in fields},
            largest_pukk=self.largest_pukk,
        )


def _key(measure: str) -> tuple[str, str]:
    topic, detail = measure.split("_")
    return topic, detail
