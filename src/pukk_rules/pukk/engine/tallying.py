"""A round played with real cards: what cannot have happened, and the chips that the rest moves."""

from collections.abc import Iterator

from pukk_rules.core.text import Text
from pukk_rules.pukk.engine import between
from pukk_rules.pukk.engine.dealing import Impossible
from pukk_rules.pukk.engine.events import WentOut
from pukk_rules.pukk.engine.state import Phase, State
from pukk_rules.pukk.engine.table import Table
from pukk_rules.pukk.fields import pile_text
from pukk_rules.pukk.record import TALLY_PARTS, Tally
from pukk_rules.pukk.rules import Rules
from pukk_rules.pukk.spec import SPEC


def parts_of(rules: Rules) -> tuple[str, ...]:
    has = {
        "bought": rules.trump.bisefi_buys,
        "earned": rules.board.fields,
        "bids": rules.pukk.won_by == "vying",
        "free": rules.play.next_card_free,
    }
    return tuple(part for part in TALLY_PARTS if has.get(part, True))


def apply(before: State, tally: Tally) -> State:
    for part, rule, cause in _faults(before.table, tally):
        raise Impossible(rule, cause or SPEC.sentence(rule, before.table.rules), part)
    state = before.next_round()
    players = state.table.players
    if tally.bought:
        state.buy(players.index(tally.bought))
    for field in filter(tally.earned.__contains__, state.table.field_account):
        state.earn(players.index(tally.earned[field]), field)
    for seat in state.order:
        state.bid(seat, tally.bids.get(players[seat], 0))
    if tally.pukk or tally.out:
        state.award([seat for seat in state.order if players[seat] in tally.pukk])
    if not tally.out:
        state.phase, state.tally = Phase.TALLY, tally
        return state
    state.report(WentOut(player=tally.out))
    winner = players.index(tally.out)
    state.collect(winner, [tally.cards.get(name, 0) - (name == tally.free) for name in players])
    state.history = (state.history, tally)
    between.end_round(state, winner)
    return state


def _faults(table: Table, tally: Tally) -> Iterator[tuple[str, str, Text | None]]:
    """In order of blame. The part, the rule, and any cause beyond the rule."""
    rules, most = table.rules, max(tally.bids.values(), default=0)
    for field in tally.earned:
        if field not in rules.board.fields:
            yield "earned", "board.fields", Text("fault.no-such-field", field=pile_text(field))
    if tally.bought and not rules.trump.bisefi_buys:
        yield "bought", "trump.bisefi_buys", None
    if tally.free and not rules.play.next_card_free:
        yield "free", "play.next_card_free", None
    if most and rules.pukk.won_by == "sixes":
        yield "bids", "pukk.won_by", Text("fault.tally.no-bids")
    if rules.pukk.max_laps != "unlimited" and most > rules.pukk.max_laps:
        yield "bids", "pukk.max_laps", None
    for name in tally.pukk if rules.pukk.won_by == "vying" else ():
        if (own := tally.bids.get(name, 0)) < max(most, 1):
            yield (
                "pukk",
                "pukk.bidding",
                Text("fault.tally.outbid" if own else "fault.tally.no-bid", player=name),
            )
    if tally.out and most and not tally.pukk and rules.pukk.needs_set:
        yield "bids", "pukk.bidding", Text("fault.tally.no-winner")
    yield from (("cards", "deal.packets", cause) for cause in _miscounts(table, tally))
    if tally.out and tally.out == tally.free:
        yield "free", "play.next_card_free", Text("fault.tally.out", player=tally.out)
    for part, given in tally.parts().items():
        for name in (
            given.values() if part == "earned" else [given] if isinstance(given, str) else given
        ):
            if name not in table.players:
                yield part, "turn", Text("fault.not-seated", player=name)


def _miscounts(table: Table, tally: Tally) -> Iterator[Text]:
    size = table.rules.deal.hand_size
    for name, count in tally.cards.items():
        if name == tally.out:
            yield Text("fault.tally.out", player=name)
        elif not 0 < count <= size:
            yield Text("fault.tally.count", player=name, count=count, most=size)
    for name in table.players if tally.out else ():
        if name != tally.out and name not in tally.cards:
            yield Text("fault.tally.no-count", player=name)
