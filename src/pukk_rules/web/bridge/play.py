"""A game of either kind that is played on one phone."""

from typing import NotRequired

from typing_extensions import TypedDict

from pukk_rules import Game, Lang, Session
from pukk_rules.web.bridge import scenes
from pukk_rules.web.bridge.scenes import kotra
from pukk_rules.web.bridge.scenes.shared import Hint
from pukk_rules.web.bridge.stored import game_as, game_of, other_rules, record_of, variant_of


class Match(TypedDict):
    record: str
    seen: NotRequired[int]  # how many events came before the last move; without it, all of them


class Playing(TypedDict):
    scene: scenes.Scene
    shared: bool  # whether hands must be hidden from one another
    goes_on: bool  # whether it waits for `advance`, and for no person
    other_rules: str | None


def new_match(rules: str, players: int, people: list[str], bot: str, lang: Lang) -> Match:
    session = Session.start(variant_of(rules), max(players, len(people)), humans=people, bot=bot)
    return advance({"record": session.dump(lang=lang)}, lang)


def match(state: Match, rules: str, lang: Lang) -> Playing:
    session = _session(state)
    game, holder = session.game, _holder(session)
    viewer = session.humans[0] if len(session.humans) == 1 else holder
    if viewer not in game.players:  # one who has dropped out looks on
        viewer = None
    return {
        "scene": scenes.scene(session, viewer, state.get("seen", game.event_count), lang),
        "shared": len(session.humans) > 1,
        "goes_on": _to_move(session) is not None and holder is None,
        "other_rules": other_rules(game, rules, lang),
    }


def advance(state: Match, lang: Lang) -> Match:
    """One move that is no person's choice, or else the deal or the throw."""
    session = _session(state)
    if not (session.step() or session.game.to_act):
        session.begin_round()
    return _after(state, session, lang)


def move(state: Match, move: str, lang: Lang) -> Match:
    session = _session(state)
    session.apply(move, _holder(session))
    return _after(state, session, lang)


def end_match(state: Match, lang: Lang) -> Match:
    """Bots finish any round that is under way."""
    bots = Session(game_as(state["record"], Game), humans=())
    bots.advance()
    game = bots.game
    assert isinstance(game, Game)
    return {"record": record_of(game if game.is_over else game.end(), lang)}


def hint(state: Match, lang: Lang) -> Hint | None:
    session = _session(state)
    return scenes.hint(session, _holder(session), lang)


def half_turn(state: Match, steps: list[int], lang: Lang) -> kotra.HalfTurn:
    return kotra.half_turn(_session(state), steps)


def _session(state: Match) -> Session:
    return Session(game_of(state["record"]))


def _to_move(session: Session) -> str | None:
    """Who must act, or throw the dice."""
    return session.game.to_act or getattr(session.game, "to_roll", None)


def _holder(session: Session) -> str | None:
    """The person whose turn it is. With no hand to hide, they make even their forced moves."""
    by_hand = len(session.humans) == 1 or not isinstance(session.game, Game)
    name = _to_move(session)
    return name if by_hand and name in session.humans else session.waiting_for


def _after(state: Match, session: Session, lang: Lang) -> Match:
    """Private offers are answered at once, so that no screen is drawn while one is open."""
    while session.game.view(None).to_act is None and session.step():
        pass
    return {"record": record_of(session.game, lang), "seen": game_of(state["record"]).event_count}
