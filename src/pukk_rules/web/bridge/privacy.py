"""Who holds the phone, so that neither a pause nor the cover gives away a private offer.

With one person, the bots answer theirs at once. With several, the phone makes a circuit of the
table wherever anyone might have an offer, and the story stands still until it is back.
"""

from collections.abc import Sequence
from typing import TypedDict

from pukk_rules import (
    Bought,
    Card,
    Dealt,
    Event,
    Game,
    Lang,
    Phase,
    Played,
    Rank,
    Session,
    Slipped,
    View,
)
from pukk_rules.web.bridge.stored import AnyGame, game_of, record_of
from pukk_rules.web.bridge.telling import after_beat


class Circuit(TypedDict):
    left: list[str]  # who has yet to be asked, bots included


class Match(TypedDict):
    record: str
    told: int  # how many of the round's events are on the screen
    circuit: Circuit | None


def is_private(game: AnyGame) -> bool:
    return game.to_act is not None and game.view(None).to_act is None


def is_held_up(state: Match) -> bool:
    """Whether the game waits for the story to catch up, or for the phone to come round."""
    return bool(state["circuit"]) or state["told"] < len(_events(game_of(state["record"])))


def holder_of(state: Match) -> str | None:
    """The person whom the game waits for."""
    if is_held_up(state):
        return state["circuit"]["left"][0] if state["circuit"] else None
    session = Session(game := game_of(state["record"]))
    # A pass that was made for someone would show that they have no set.
    by_hand = not isinstance(game, Game) or game.phase is Phase.VYING or len(session.humans) == 1
    return game.to_act if by_hand and game.to_act in session.humans else session.waiting_for


def moved(state: Match, game: AnyGame, lang: Lang) -> Match:
    """The state once the holder has acted. They keep the phone while they have more offers."""
    left = state["circuit"]["left"] if state["circuit"] else []
    if left and not _offered(game, left[0]):
        left = left[1:]
    return settled(game, state["told"], lang, left)


def settled(game: AnyGame, told: int | None, lang: Lang, left: Sequence[str] = ()) -> Match:
    """Pass the phone on, or else tell one more beat. With no `told`, all is told."""
    session = Session(game)
    alone = len(session.humans) < 2
    while alone and is_private(session.game) and session.step():
        pass
    told = len(_events(session.game)) if told is None else told
    if not (left := _to_next_person(session, left)) and isinstance(now := session.game, Game):
        before, told = told, after_beat(now.events, told)
        unanswered = told == len(now.events) and is_private(now)
        if not alone and (unanswered or (now.to_act and before < _opening(now.view(None)) <= told)):
            left = _to_next_person(session, _in_order(now))
    circuit: Circuit | None = {"left": left} if left else None
    return {"record": record_of(session.game, lang), "told": told, "circuit": circuit}


def _events(game: AnyGame) -> Sequence[Event]:
    """Kotra has no secrets, and is shown as it stands."""
    return game.events if isinstance(game, Game) else ()


def _offered(game: AnyGame, name: str) -> bool:
    return is_private(game) and game.to_act == name


def _to_next_person(session: Session, left: Sequence[str]) -> list[str]:
    """The bots answer on the way. A round that is over has nothing left to hide."""
    for at, name in enumerate(left):
        if name in session.humans and session.game.to_act:
            return list(left[at:])
        while _offered(session.game, name):
            session.step()
    return []


def _in_order(game: Game) -> list[str]:
    """Offers mostly come in this order, so that one circuit hears them all."""
    names = list(game.players[:: 1 if game.rules.table.direction == "clockwise" else -1])
    after = names.index(game.dealer) + 1
    return names[after:] + names[:after]


def _opening(view: View) -> int:
    """The number of the last event after which, for all that the table knows, there was an offer.

    Naming one too many costs a circuit, and never changes the game.
    """
    rules, events = view.rules, list(enumerate(view.events, 1))
    if not (played := [e for _, e in events if isinstance(e, Played)]):
        dealt = next(number for number, e in events if isinstance(e, Dealt))
        return dealt if rules.trump.bisefi_buys or rules.board.must_claim else 0
    laid = {e.card: number for number, e in events if isinstance(e, Played | Slipped)}
    face_up = next((e.seven for _, e in events if isinstance(e, Bought)), view.turned)
    top, ranks = played[-1], [rank for rank in Rank if rank not in rules.deck.remove]
    at = ranks.index(top.card.rank)
    below = ranks[:at][-1:] if top.lead and rules.play.slip_under else []
    above = [] if rules.play.must_follow else ranks[at + 1 :][:1]
    unseen = {Card(rank, top.card.suit) for rank in below + above} - {face_up, *laid}
    return max(laid.values()) if unseen else 0
