"""One block of simulated rounds: an evening of its own, which any worker can play."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice, takewhile
from math import ceil, lcm, log
from random import Random

from attrs import frozen

from pukk_rules.core.chance import draw
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import Action
from pukk_rules.pukk.analysis.bots import Bot, sensible_bot, sensible_move
from pukk_rules.pukk.analysis.odds import odds
from pukk_rules.pukk.engine import between, dealing
from pukk_rules.pukk.engine.events import (
    Earned,
    Played,
    PukkSettled,
    Reason,
    Transfer,
    WentOut,
)
from pukk_rules.pukk.engine.game import View, checked, state_of
from pukk_rules.pukk.engine.moves import Chooser, play_out
from pukk_rules.pukk.engine.seating import new_game
from pukk_rules.pukk.engine.state import Phase, State
from pukk_rules.pukk.engine.table import POT
from pukk_rules.pukk.fields import Field
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulebook.host import bot_failure
from pukk_rules.rulebook.variant import Variant

Tally = Counter[tuple[str, str]]  # by a seat's name or a topic, and then by detail
CAUSES = ("fields", "pukk", "play")
LARGEST_PUKK = ("pukk", "largest")

_LONGEST_WARM_UP = 500
_LONGEST_OFFSET = 2000
_LEFT_UNWON = 0.001


@frozen
class Plan:
    variants: tuple[Variant, ...]
    players: int
    seed: int
    bots: tuple[Bot, ...]  # one for each seat
    warm_up: int

    @property
    def names(self) -> list[str]:
        return [str(seat) for seat in range(1, self.players + 1)]

    @property
    def line_ups(self) -> list[tuple[Bot, ...]]:
        """The bots moved round the table a seat at a time, until they are as they began."""
        moved = (self.bots[-away:] + self.bots[:-away] for away in range(1, self.players))
        return [self.bots, *takewhile(lambda bots: bots != self.bots, moved)]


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
    """The same deals under each of the plan's variants, with each line-up of its bots."""
    first = plan.warm_up + _offset(plan, block)
    tallies = tuple(Tally() for _ in plan.variants)
    for variant, tally in zip(plan.variants, tallies, strict=True):
        for bots in plan.line_ups:
            played = islice(_rounds(plan, variant, bots, block), first, first + rounds)
            for bot, gain in zip(bots, _count(played, plan.names, tally), strict=True):
                tally["bot", str(plan.bots.index(bot))] += gain
    return tallies


def _offset(plan: Plan, block: int) -> int:
    """Where games have a set length, a block starts as often in each of their rounds."""
    endings = (variant.rules(plan.players, Rules).table.ending for variant in plan.variants)
    period = lcm(*(ending for ending in endings if isinstance(ending, int)))
    return draw("offset", plan.seed, block) % min(period, _LONGEST_OFFSET)


def _rounds(
    plan: Plan, variant: Variant, bots: tuple[Bot, ...], block: int
) -> Iterator[tuple[State, int]]:
    """The end of each round and its number of moves, without end.

    When a game ends or loses a player, a new one starts.
    """
    choose, names = _chooser(bots, Random(draw("bots", plan.seed, block))), plan.names
    dealer = block % plan.players
    for evening in count():
        seed = draw(plan.seed, block, evening) >> 384
        state = state_of(new_game(variant, names, seed=seed, dealer=names[dealer]))
        while not _is_done(state):
            state.log = state.past = None  # nothing looks back, so no round need be filed
            state = dealing.begin(state, dealing.shuffled(state))
            moves = play_out(state, choose)
            if state.legal:
                raise InvalidValue(Text("problem.bad-bot.endless", moves=moves))
            between.end_round(state, state.turn)
            yield state, moves
        dealer = state.start.table.orders[state.start.dealer][0]


def _is_done(state: State) -> bool:
    return state.phase is Phase.OVER or state.table is not state.start.table


def _chooser(bots: tuple[Bot, ...], rng: Random) -> Chooser:
    def choose(state: State) -> Action:
        if (bot := bots[seat := state.turn]) is sensible_bot:
            return sensible_move(state)
        try:
            return checked(state, seat, bot(View(state=state, seat=seat), rng))
        except Exception as error:
            raise bot_failure(error) from error

    return sensible_move if all(bot is sensible_bot for bot in bots) else choose


def _count(rounds: Iterable[tuple[State, int]], names: list[str], tally: Tally) -> list[int]:
    """Add the rounds to the tally, and give what each seat gained in them."""
    gains = [dict.fromkeys([*names, *map(str, Field)], 0) for _ in CAUSES]
    (fields, pukk, play), for_cards = gains, Reason.CARDS
    earned = dict.fromkeys(Field, 0)
    for state, moves in rounds:
        # Backwards, as the events are kept.
        log, pot, cards = state.log, state.balances[POT], 0
        while log:
            log, event = log
            if type(event) is Transfer:
                payer, payee, chips = event.payer, event.payee, event.chips
                if payee.kind == "pukk":
                    pukk[payer.name] -= chips
                    pot -= chips
                elif payer.kind == "pukk":
                    pukk[payee.name] += chips
                    pot += chips
                elif payer.kind != "bank" and payee.kind != "bank":
                    gained = play if event.reason is for_cards else fields
                    gained[payer.name] -= chips
                    gained[payee.name] += chips
            elif type(event) is Played:
                cards += 1
            elif type(event) is Earned:
                earned[event.field] += 1
            elif type(event) is PukkSettled:
                tally["pukk", "left"] += not event.winners
                tally["pukk", "size"] += pot
                tally[LARGEST_PUKK] = max(tally[LARGEST_PUKK], pot)
            elif type(event) is WentOut:
                forehand = state.start.table.orders[state.start.dealer][0]
                tally["forehand", "out"] += event.player == names[forehand]
        tally["round", "cards"] += cards
        tally["round", "moves"] += moves
        tally["game", "over"] += _is_done(state)
    tally.update({("earned", field): times for field, times in earned.items()})
    for cause, gained in zip(CAUSES, gains, strict=True):
        tally.update({(name, cause): gained[name] for name in names})
    return [sum(gained[name] for gained in gains) for name in names]
