"""Which rule forbids a move. Only the mover's view is used, so a refusal gives nothing away."""

from attrs import evolve

from pukk_rules.cards.cards import CARDS, Card, bits_of
from pukk_rules.cards.ranks import Suit
from pukk_rules.core.errors import IllegalAction
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.actions import Action, Buy, Claim, Pass, Play, Pukk, Slip
from pukk_rules.pukk.engine import sets
from pukk_rules.pukk.engine.events import (
    Bid,
    Bought,
    Event,
    GameEnded,
    LaidFree,
    Passed,
    Played,
    Showdown,
    Slipped,
    of_kind,
)
from pukk_rules.pukk.engine.play import slip_forbidden_by
from pukk_rules.pukk.engine.sight import Sight, background, due_card
from pukk_rules.pukk.engine.state import Phase
from pukk_rules.pukk.engine.table import bisefi_of, card_for, deck_of
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.rules import PukkRules, Rules
from pukk_rules.pukk.spec import SPEC

Blame = tuple[str, Text]
_NO_ROUND = (Phase.BETWEEN_ROUNDS, Phase.OVER)
_ENDED_BY = {
    "agreed": "turn",
    "broke": "chips.when_broke",
    "table_size": "players",
    "rounds": "table.ending",
}


def refusal(view: Sight, action: Action) -> IllegalAction:
    rule, cause = blame(view, action)
    return IllegalAction(rule, Text("join.spaces", parts=(cause,), hint=what_is_allowed(view)))


def blame(view: Sight, action: Action) -> Blame:
    """The first of: a switch that would allow it, `own_cards`, a fixed rule, `turn`."""
    found = None
    if (trump := view.trump) is None or view.player is None:
        return _no_round(view, action)
    match action:
        case Buy():
            found = _buy(view, trump)
        case Claim(field=Field() as field):
            found = _claim_field(view, field, trump)
        case Claim():
            found = _claim_pukk(view)
        case Pukk():
            found = _bid(view)
        case Play(card=card):
            found = _play(view, card)
        case Slip(card=card):
            found = _slip(view, card)
        case Pass():
            found = _held_back(view) or _not_asked(view)
    if found is None and view.phase in _NO_ROUND:
        return _no_round(view, action)
    return found or ("turn", Text("fault.turn", move=action, player=view.player))


def what_is_allowed(view: Sight) -> Text | None:
    if legal := view.legal_actions():
        return Text("fault.allowed", player=view.player, moves=legal)
    return Text("fault.to-act", player=view.to_act) if view.to_act else None


def not_between_rounds(view: Sight) -> IllegalAction:
    for ended in of_kind(view.events, GameEnded):
        return IllegalAction(_ENDED_BY[ended.cause], Text(f"event.game_ended.{ended.cause}"))
    cause = "fault.tally.open" if view.phase is Phase.TALLY else "fault.round-in-progress"
    return IllegalAction("turn", Text(cause))


def _no_round(view: Sight, action: Action) -> Blame:
    if view.phase is Phase.TALLY:
        return "turn", Text("fault.tally.open")
    if not view.round:
        return "turn", Text("fault.not-dealt")
    one_more = _stating(view, "play.next_card_free")[1] if isinstance(action, Play) else None
    return "turn", joined("spaces", Text("fault.round-over"), one_more)


def _stating(view: Sight, rule: str) -> Blame:
    return rule, SPEC.sentence(rule, view.rules, players=len(view.players))


def _not_held(view: Sight, card: Card) -> Blame:
    return "own_cards", Text("fault.not-held", player=view.player, card=card)


def _before_play(view: Sight) -> int:
    """The hand as it was before any card was laid."""
    laid = (e for e in view.events if isinstance(e, Played | Slipped | LaidFree))
    return int(view.hand) | bits_of(event.card for event in laid if event.player == view.player)


def _begun(view: Sight) -> bool:
    return any(isinstance(event, Bid | Played) for event in view.events)


def _buy(view: Sight, trump: Suit) -> Blame | None:
    seven = bisefi_of(trump)
    if any(event.player == view.player for event in of_kind(view.events, Bought)):
        return None
    if not _before_play(view) >> seven & 1:
        return _not_held(view, CARDS[seven])
    return None if view.rules.trump.bisefi_buys else _stating(view, "trump.bisefi_buys")


def _claim_field(view: Sight, field: Field, trump: Suit) -> Blame | None:
    card = card_for(field, trump)
    if not _before_play(view) >> card.index & 1:
        return _not_held(view, card)
    if field not in view.rules.board.fields:
        return "board.fields", Text("fault.no-such-field", field=pile_text(field))
    if field not in deck_of(view.rules).honours[trump]:
        return _stating(view, "board.pamfill_collects_twice")
    return _earned_claim(view)


def _claim_pukk(view: Sight) -> Blame | None:
    rules, hand = view.rules.pukk, _before_play(view)
    if not sets.sixes(hand, _fully_wild(rules)):
        return "pukk.needs_set", Text("fault.no-sixes", player=view.player)
    if rules.won_by != "sixes":
        return _stating(view, "pukk.won_by")
    return _earned_claim(view) if sets.sixes(hand, rules) else _tame_pamfill(view)


def _fully_wild(rules: PukkRules) -> PukkRules:
    return evolve(rules, pamfill="wild", pamfill_as_six=True)


def _tame_pamfill(view: Sight) -> Blame:
    plain = view.rules.pukk.pamfill == "plain"
    return _stating(view, "pukk.pamfill" if plain else "pukk.pamfill_as_six")


def _earned_claim(view: Sight) -> Blame | None:
    if not view.rules.board.must_claim:
        return _stating(view, "board.must_claim")
    return _stating(view, "board.claim_in_time") if _begun(view) else None


def _bid(view: Sight) -> Blame | None:
    rules, hand = view.rules.pukk, _before_play(view)
    is_late = bool(of_kind(view.events, Played))
    if rules.won_by != "vying" and not is_late:
        return _stating(view, "pukk.won_by")
    if rules.needs_set and not sets.has_set(hand, _fully_wild(rules)):
        return "pukk.needs_set", Text("fault.no-set", player=view.player)
    if is_late:
        return None
    if rules.needs_set and not sets.has_set(hand, rules):
        return _tame_pamfill(view)
    if not sets.may_bid(hand, view.rules):
        return _stating(view, "pukk.least_set")
    return _not_asked(view)


def _not_asked(view: Sight) -> Blame | None:
    """Why the vying has no more questions for this player."""
    if of_kind(view.events, Played):
        return None
    said = [event for event in view.events if isinstance(event, Bid | Passed)]
    own = [event for event in said if event.player == view.player]
    if own and isinstance(last := own[-1], Passed) and last.dropped_out:
        if any(isinstance(event, Bid) for event in said[: said.index(last)]):
            return "turn", Text("fault.dropped-out", player=view.player)
        return _stating(view, "pukk.rejoin") if of_kind(view.events, Bid) else None
    match of_kind(view.events, Showdown):
        case [Showdown(cause="last_lap")]:
            return _stating(view, "pukk.max_laps")
        case [Showdown(cause="last_two")] if own[-1].lap < said[-1].lap:
            return _stating(view, "pukk.last_two_show")
    return None


def _last_laid(view: Sight) -> Event | None:
    return next((e for e in reversed(view.events) if isinstance(e, Played | Slipped)), None)


def _gaps_closed(rules: Rules) -> Rules:
    return evolve(rules, deck=evolve(rules.deck, close_gaps=True))


def _held_back(view: Sight) -> Blame | None:
    if due := due_card(view):
        return "play.must_follow", Text("fault.must-follow", top=view.top, card=due)
    return None


def _play(view: Sight, card: Card) -> Blame | None:
    if card not in view.hand:
        return _not_held(view, card)
    if view.phase not in (Phase.PLAY, Phase.FOLLOW):
        return None
    if held_back := _held_back(view):
        return held_back
    if view.top and against_following(view.rules, card, view.top) == "deck.close_gaps":
        return _stating(view, "deck.close_gaps")
    return _stating(view, "play.who_leads")


def _slip(view: Sight, card: Card) -> Blame | None:
    if card not in view.hand:
        return _not_held(view, card)
    if view.phase in _NO_ROUND:
        return None
    rules, lead, rule = view.rules, _last_laid(view), "play.one_slip"
    if isinstance(lead, Played) and lead.lead:
        after_leader = background(view)[2].table.orders[view.players.index(lead.player)][0]
        is_next, last = view.players[after_leader] == view.player, len(view.hand) == 1
        rule = against_slipping(rules, card, lead.card, is_next, last) or ""
    if rule == "play.one_slip" and not rules.play.slip_under:
        return rule, Text("fault.never-a-slip")
    return _stating(view, rule) if rule else None


def against_following(rules: Rules, card: Card, top: Card) -> str | None:
    """The rule that keeps a card from being laid on another, if any."""
    if deck_of(rules).above.get(top.index) == card.index:
        return None
    over_a_gap = deck_of(_gaps_closed(rules)).above.get(top.index) == card.index
    return "deck.close_gaps" if over_a_gap else "play.run"


def against_slipping(
    rules: Rules, card: Card, lead: Card, after_leader: bool, last_card: bool
) -> str | None:
    """The rule that keeps a card from being slipped under a lead, if any."""
    gap = against_following(rules, lead, card)
    if gap == "play.run":
        return "play.one_slip"
    return slip_forbidden_by(rules.play, after_leader, last_card) or gap
