"""Who holds the phone, so that neither a pause nor the cover gives away a private offer.

With one person, the bots answer theirs at once. With several, the phone makes a circuit of the
table whoever has the offer, and the screen keeps showing the table as it was when that began.
"""

from typing import TypedDict

from pukk_rules import Game, Lang, Phase, Session
from pukk_rules.web.bridge.stored import AnyGame, game_of, record_of


class Circuit(TypedDict):
    shown: str  # the record when it began
    left: list[str]  # who has yet to be asked, bots included


class Match(TypedDict):
    record: str
    circuit: Circuit | None


def is_private(game: AnyGame) -> bool:
    return game.to_act is not None and game.view(None).to_act is None


def holder_of(state: Match) -> str | None:
    """The person whom the game waits for."""
    if state["circuit"]:
        return state["circuit"]["left"][0]
    session = Session(game := game_of(state["record"]))
    # A pass that was made for someone would show that they have no set.
    by_hand = not isinstance(game, Game) or game.phase is Phase.VYING or len(session.humans) == 1
    return game.to_act if by_hand and game.to_act in session.humans else session.waiting_for


def moved(state: Match, game: AnyGame, lang: Lang) -> Match:
    """The state once the holder has acted. They keep the phone while they have more offers."""
    if (circuit := state["circuit"]) and not _offered(game, circuit["left"][0]):
        circuit = {"shown": circuit["shown"], "left": circuit["left"][1:]}
    return settled(game, circuit, lang)


def settled(game: AnyGame, circuit: Circuit | None, lang: Lang) -> Match:
    """Go on until a person is to take the phone, or no offer is private."""
    session = Session(game)
    if len(session.humans) < 2:
        while is_private(session.game) and session.step():
            pass
        return {"record": record_of(session.game, lang), "circuit": None}
    shown, left = (circuit["shown"], circuit["left"]) if circuit else ("", [])
    while left or is_private(session.game):
        if not left:
            shown, left = record_of(session.game, lang), _in_order(session.game)
        if left[0] in session.humans:
            break
        while _offered(session.game, left[0]):
            session.step()
        left = left[1:]
    going: Circuit | None = {"shown": shown, "left": left} if left else None
    return {"record": record_of(session.game, lang), "circuit": going}


def _offered(game: AnyGame, name: str) -> bool:
    return is_private(game) and game.to_act == name


def _in_order(game: AnyGame) -> list[str]:
    """Offers mostly come in this order, so that one circuit hears them all."""
    assert isinstance(game, Game), "kotra has no secrets"
    names = list(game.players[:: 1 if game.rules.table.direction == "clockwise" else -1])
    after = names.index(game.dealer) + 1
    return names[after:] + names[:after]
