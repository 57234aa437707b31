"""Two bots against each other, on the same dice from both sides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, SupportsIndex

from attrs import frozen

from pukk_rules.core.chance import draw, seed_or_new
from pukk_rules.core.columns import Table
from pukk_rules.core.data import plain
from pukk_rules.core.describing import lines, words
from pukk_rules.core.intervals import Estimate, Rate, require_rounds
from pukk_rules.core.text import Text, signed_text
from pukk_rules.kotra.bots import BOTS, Bot, sensible_bot
from pukk_rules.kotra.engine.events import GameEnded
from pukk_rules.kotra.engine.game import new_game
from pukk_rules.kotra.engine.turns import Ending
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.host import bot_failure, bot_names, seat_bots
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.variant import Variant

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_ROUNDS = 100_000
_SEATS = ("1", "2")


@frozen(kw_only=True)
class Simulation:
    """A match of `rounds` pairs of games. Each mapping is by bot.

    `bots` has what each gains in a game, as its score less the opponent's. `points` is all that
    it scored, and `wins` its games by ending.
    """

    variant: str
    rounds: int
    seed: int
    bots: dict[str, Estimate]
    points: dict[str, int]
    wins: dict[str, dict[Ending, int]]

    def to_data(self) -> dict[str, Any]:
        """JSON data, as `simulate --json` prints it."""
        return dict(plain(self))


def simulate(
    variant: Variant | StrPath,
    rounds: int,
    *,
    seed: SupportsIndex | None = None,
    bot: Bot | str | Sequence[Bot | str] = sensible_bot,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play one bot against itself, or two against each other. Any executor gives the same result.

    A round is two games on the same dice, and each bot starts one. `progress` is called with 1
    after each round.
    """
    variant, seed, bots = as_variant(variant, "kotra"), seed_or_new(seed), seat_bots(bot, BOTS, 2)
    require_rounds(rounds, _MOST_ROUNDS)
    names = bot_names(bots)
    names = names if names[0] != names[1] else [f"{names[0]} {seat}" for seat in _SEATS]
    play = partial(_play_round, variant, seed, dict(zip(_SEATS, bots, strict=True)))
    gains, points = {name: Rate() for name in names}, dict.fromkeys(names, 0)
    wins = {name: Counter[Ending]() for name in names}
    for ends in (executor.map if executor else map)(play, range(rounds)):
        for seat, name in zip(_SEATS, names, strict=True):
            won = [end for end in ends if end.winner == seat]
            scored = sum(end.score for end in won)
            gains[name].add(2 * scored - sum(end.score for end in ends), len(ends))
            points[name] += scored
            wins[name].update(end.ending for end in won)
        if progress:
            progress(1)
    return Simulation(
        variant=variant.label,
        rounds=rounds,
        seed=seed,
        bots={name: gains[name].estimate() for name in names},
        points=points,
        wins={name: dict(wins[name]) for name in names},
    )


def _play_round(variant: Variant, seed: int, bots: dict[str, Bot], number: int) -> list[GameEnded]:
    ends, rng = list[GameEnded](), Random(draw("bots", seed, number))
    for first in bots:
        game = new_game(variant, bots, seed=draw("dice", seed, number), first=first)
        while mover := game.to_roll:
            game = game.roll()
            try:
                game = game.apply(bots[mover](game.view(mover), rng))
            except Exception as error:
                raise bot_failure(error) from error
        ends += (event for event in game.events if isinstance(event, GameEnded))
    return ends


@words.register
def _simulation(result: Simulation) -> Text:
    gains, wins, scored = result.bots.values(), result.wins.values(), sum(result.points.values())
    shares = (100 * points / (scored or 1) for points in result.points.values())
    rows: list[list[object]] = [
        ["", *result.bots],
        [Text("kotra.match.gain"), *(signed_text(gain.mean) for gain in gains)],
        [
            Text("column.interval"),
            *(
                Text("number.interval", low=signed_text(g.low), high=signed_text(g.high))
                for g in gains
            ),
        ],
        [Text("kotra.match.share"), *(Text("number.plain.percent", value=v) for v in shares)],
        [Text("kotra.match.won"), *(sum(won.values()) for won in wins)],
    ]
    for ending in (ending for ending in Ending if any(ending in won for won in wins)):
        by = Text("kotra.match.by", ending=Text(f"kotra.term.{ending}"))
        label = Text("kotra.match.borne-off") if ending is Ending.BEARING_OFF else by
        rows.append([label, *(won.get(ending, 0) for won in wins)])
    intro = Text("kotra.match", variant=result.variant, games=2 * result.rounds, seed=result.seed)
    return lines([intro, "", Table(rows)])
