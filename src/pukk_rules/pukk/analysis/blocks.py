"""One block of simulated rounds: an evening of its own, which any worker can play."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from math import ceil, lcm, log
from random import Random

from attrs import frozen

from pukk_rules.core.chain import unroll
from pukk_rules.core.chance import draw
from pukk_rules.core.errors import InvalidValue, PukkError
from pukk_rules.core.text import Text
from pukk_rules.pukk.analysis.bots import Bot
from pukk_rules.pukk.analysis.odds import odds
from pukk_rules.pukk.engine.events import Earned, Played, PukkSettled, Reason, Transfer, WentOut
from pukk_rules.pukk.engine.game import Game, state_of
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.table import POT
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.variant import Variant

Tally = Counter[tuple[str, str]]  # by a seat's name or a topic, and then by detail
CAUSES = ("fields", "pukk", "play")
LARGEST_PUKK = ("pukk", "largest")

_LONGEST_ROUND = 10_000
_LONGEST_WARM_UP = 500
_LONGEST_OFFSET = 2000
_LEFT_UNWON = 0.001


@frozen
class Plan:
    variants: tuple[Variant, ...]
    players: int
    seed: int
    bot: Bot
    warm_up: int

    @property
    def names(self) -> list[str]:
        return [str(seat) for seat in range(1, self.players + 1)]


def warm_up_for(variant: Variant, players: int) -> int:
    """Rounds after which even the slowest pile has most likely been won once."""
    chances = odds(variant, players)
    # Halved, since a bot need not go for the púkk whenever it may.
    rates = [1 - (1 - chances.qualifying / chances.hands / 2) ** players]
    if variant.rules(players, Rules).board.dressing != "on_claim":
        rates += [float(chance) for chance in chances.fields.values()]
    slowest = min([0.9, *(rate for rate in rates if rate)])
    return min(_LONGEST_WARM_UP, ceil(log(_LEFT_UNWON) / log(1 - slowest)))


def play_block(plan: Plan, block: int, rounds: int) -> tuple[Tally, ...]:
    """The same deals under each of the plan's variants."""
    tallies = tuple(Tally() for _ in plan.variants)
    for variant, tally in zip(plan.variants, tallies, strict=True):
        first = plan.warm_up + _offset(plan, block)
        for game in islice(_rounds(plan, variant, block), first, first + rounds):
            _count(game, tally)
    return tallies


def _offset(plan: Plan, block: int) -> int:
    """Where games have a set length, a block starts as often in each of their rounds."""
    endings = (variant.rules(plan.players, Rules).table.ending for variant in plan.variants)
    period = lcm(*(ending for ending in endings if isinstance(ending, int)))
    return draw("offset", plan.seed, block) % min(period, _LONGEST_OFFSET)


def _rounds(plan: Plan, variant: Variant, block: int) -> Iterator[Game]:
    """The end of each round, without end. When a game ends or loses a player, a new one starts."""
    rng, names = Random(draw("bots", plan.seed, block)), plan.names
    dealer = names[block % plan.players]
    for evening in count():
        game = new_game(variant, names, seed=draw(plan.seed, block, evening) >> 384, dealer=dealer)
        while not _is_done(game):
            game = _play_round(game.deal(), plan.bot, rng)
            yield game
        dealer = names[state_of(game).start.table.orders[state_of(game).start.dealer][0]]


def _is_done(game: Game) -> bool:
    return game.is_over or game.players != state_of(game).start.table.players


def _play_round(game: Game, bot: Bot, rng: Random) -> Game:
    for _ in range(_LONGEST_ROUND):
        if not (legal := game.legal_actions()):
            return game
        try:
            game = game.apply(bot(game.view(game.to_act), rng) if legal[1:] else legal[0])
        except Exception as error:  # the bot may be anyone's
            cause = error.text if isinstance(error, PukkError) else repr(error)
            raise InvalidValue(Text("problem.bad-bot.failed", cause=cause)) from error
    raise InvalidValue(Text("problem.bad-bot.endless", moves=_LONGEST_ROUND))


def _count(game: Game, tally: Tally) -> None:
    start = state_of(game).start
    pukk, cards = start.balances[POT], 0
    for event in game.events:
        if type(event) is Transfer:
            payer, payee, chips = event.payer, event.payee, event.chips
            if "bank" in (payer.kind, payee.kind):
                continue
            if payee.kind == "pukk":
                tally[payer.name, "pukk"] -= chips
                pukk += chips
            elif payer.kind == "pukk":
                tally[payee.name, "pukk"] += chips
                pukk -= chips
            else:
                cause = "play" if event.reason is Reason.CARDS else "fields"
                tally[payer.name, cause] -= chips
                tally[payee.name, cause] += chips
        elif type(event) is Played:
            cards += 1
        elif type(event) is Earned:
            tally["earned", event.field] += 1
        elif type(event) is PukkSettled:
            tally["pukk", "left"] += not event.winners
            tally["pukk", "size"] += pukk
            tally[LARGEST_PUKK] = max(tally[LARGEST_PUKK], pukk)
        elif type(event) is WentOut:
            forehand = start.table.orders[start.dealer][0]
            tally["forehand", "out"] += event.player == start.table.players[forehand]
    tally["round", "cards"] += cards
    tally["round", "moves"] += len(unroll(state_of(game).moves))
    tally["game", "over"] += _is_done(game)
