"""A round played with real cards: what cannot have happened, and the chips that the rest moves."""

from collections.abc import Iterator
from itertools import chain

from attrs import evolve

from pukk_rules.core.errors import NOWHERE
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine import between
from pukk_rules.pukk.engine.dealing import Impossible
from pukk_rules.pukk.engine.events import WentOut
from pukk_rules.pukk.engine.state import Phase, State
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.record import STEPS, TALLY_PARTS, Pay, Tally
from pukk_rules.pukk.rules import Rules
from pukk_rules.pukk.spec import SPEC

Fault = tuple[str, str, Text | None]  # the part, the rule, and any cause beyond the rule
_MOST_WITH_SIXES = 2  # each needs two, and even with Pamfíll there are only five


def parts_of(rules: Rules) -> tuple[str, ...]:
    has = {
        "bought": rules.trump.bisefi_buys,
        "earned": rules.board.fields,
        "bids": rules.pukk.won_by == "vying",
        "free": rules.play.next_card_free,
    }
    return tuple(part for part in TALLY_PARTS if has.get(part, True))


def apply(before: State, tally: Tally, *, saved: bool = False) -> State:
    """`saved`: it was accepted once, perhaps by a release that did not count the sixes."""
    table = before.table
    tally = _tidied(tally, table.rules)
    for part, rule, cause in chain(_faults(table, tally), () if saved else _sixes(table, tally)):
        raise Impossible(rule, cause or SPEC.sentence(rule, table.rules), part)
    state, players = before.next_round(), table.players
    steps = ["bought", *filter(tally.earned.__contains__, table.field_account), "bids", "pukk"]
    for payment in tally.payments:
        for step in [step for step in steps if _comes_before(step, payment)]:
            steps.remove(step)
            _take(state, tally, step)
        between.pay(state, payment)
    for step in steps:
        _take(state, tally, step)
    if not (tally.out and tally.finished):
        state.phase, state.tally = Phase.TALLY, tally
        return state
    state.report(WentOut(player=tally.out))
    winner = players.index(tally.out)
    state.collect(winner, [tally.cards.get(name, 0) - (name == tally.free) for name in players])
    state.history = (state.history, tally)
    between.end_round(state, winner)
    return state


def _tidied(tally: Tally, rules: Rules) -> Tally:
    """One form for each meaning, and no trace of a file, since views hold an open tally."""
    return evolve(
        tally,
        bids={name: count for name, count in tally.bids.items() if count},
        pukk=tuple(dict.fromkeys(tally.pukk)),
        cards={name: count for name, count in tally.cards.items() if count or name != tally.out},
        payments=tuple(evolve(each, place=NOWHERE) for each in tally.payments),
        draft=tally.draft and bool(tally.out or any(_unsettled(rules, tally))),
        place=NOWHERE,
        places={},
    )


def with_payment(tally: Tally, payment: Pay) -> Tally:
    """The open tally, with a payment after all that it holds so far."""
    reached: dict[tuple[str, ...], object] = {
        ("pukk",): tally.pukk or tally.out or tally.cards,
        ("bids",): tally.bids,
        tuple(tally.earned): tally.earned,
        ("bought",): tally.bought,
    }
    after = next((steps for steps, given in reached.items() if given), ())
    return evolve(tally, payments=(*tally.payments, evolve(payment, after=after)))


def _comes_before(step: str, payment: Pay) -> bool:
    """The steps have one order, except that fields are earned in any."""
    if step in payment.after or (isinstance(step, Field) and "earned" in payment.after):
        return True
    return any(_stage(step) < _stage(later) for later in payment.after)


def _stage(step: str) -> int:
    return STEPS.index("earned" if isinstance(step, Field) else step)


def _take(state: State, tally: Tally, step: str) -> None:
    players = state.table.players
    if isinstance(step, Field):
        state.earn(players.index(tally.earned[step]), step)
    elif step == "bought" and tally.bought:
        state.buy(players.index(tally.bought))
    elif step == "bids":
        for seat in state.order:
            state.bid(seat, tally.bids.get(players[seat], 0))
    elif step == "pukk" and (tally.pukk or tally.finished):
        state.award([seat for seat in state.order if players[seat] in tally.pukk])


def _faults(table: Table, tally: Tally) -> Iterator[Fault]:
    """In order of blame."""
    rules, most = table.rules, max(tally.bids.values(), default=0)
    piles = [("earned", field) for field in tally.earned]
    piles += (("payments", each.onto) for each in tally.payments if isinstance(each.onto, Field))
    for part, field in piles:
        if field not in rules.board.fields:
            yield part, "board.fields", Text("fault.no-such-field", field=pile_text(field))
    if tally.bought and not rules.trump.bisefi_buys:
        yield "bought", "trump.bisefi_buys", None
    if tally.free and not rules.play.next_card_free:
        yield "free", "play.next_card_free", None
    if most and rules.pukk.won_by == "sixes":
        yield "bids", "pukk.won_by", Text("fault.tally.no-bids")
    if rules.pukk.max_laps != "unlimited" and most > rules.pukk.max_laps:
        yield "bids", "pukk.max_laps", None
    if not tally.draft:
        yield from _unsettled(rules, tally)
    yield from (("cards", "deal.packets", cause) for cause in _miscounts(table, tally))
    if tally.out and tally.out == tally.free:
        yield "free", "play.next_card_free", Text("fault.tally.out", player=tally.out)
    for part, name in _names(tally):
        if name not in table.players:
            yield part, "turn", between.absence(table, name)


def _unsettled(rules: Rules, tally: Tally) -> Iterator[Fault]:
    """Where the bids and the winners of the púkk do not agree, as they need not in a draft."""
    most = max(tally.bids.values(), default=0)
    for name in tally.pukk if rules.pukk.won_by == "vying" else ():
        own = tally.bids.get(name, 0)
        if not own or (own < most and not _called_the_showdown(rules, tally, name)):
            cause = Text("fault.tally.outbid" if own else "fault.tally.no-bid", player=name)
            yield "pukk", "pukk.bidding", cause
    if tally.out and most and not tally.pukk and rules.pukk.needs_set:
        yield "bids", "pukk.bidding", Text("fault.tally.no-winner")


def _called_the_showdown(rules: Rules, tally: Tally, winner: str) -> bool:
    """Whether the winner can be the one of the last two who left a bid unanswered in the púkk."""
    own = tally.bids[winner]
    ahead = [name for name, count in tally.bids.items() if count > own]
    is_kept = rules.pukk.last_two_show and not rules.pukk.refund
    last_two = {winner, *ahead, *tally.pukk}
    return is_kept and len(last_two) == 2 and tally.bids[ahead[0]] == own + 1


def _sixes(table: Table, tally: Tally) -> Iterator[Fault]:
    if table.rules.pukk.won_by == "sixes" and len(tally.pukk) > _MOST_WITH_SIXES:
        yield "pukk", "pukk.won_by", Text("fault.tally.few-sixes", given=len(tally.pukk))


def _miscounts(table: Table, tally: Tally) -> Iterator[Text]:
    size = table.rules.deal.hand_size
    for name, count in tally.cards.items():
        if name == tally.out:
            yield Text("fault.tally.out", player=name)
        elif not 0 < count <= size:
            yield Text("fault.tally.count", player=name, count=count, most=size)
    for name in table.players if tally.finished else ():
        if name != tally.out and name not in tally.cards:
            yield Text("fault.tally.no-count", player=name)


def _names(tally: Tally) -> Iterator[tuple[str, str]]:
    """Everyone who is named, and in which part."""
    for part, given in (tally.parts() | {"earned": tally.earned.values()}).items():
        yield from ((part, name) for name in ([given] if isinstance(given, str) else given))
    for each in tally.payments:
        yield from (("payments", name) for name in (each.player, each.to) if name)
