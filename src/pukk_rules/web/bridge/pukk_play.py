"""A game of Púkk as the phone shows it. The table is drawn from a spectator's view alone."""

from pukk_rules import (
    Action,
    Bid,
    Claim,
    Earned,
    Event,
    Game,
    LaidFree,
    Lang,
    Passed,
    Phase,
    Play,
    Played,
    Session,
    Shown,
    Slip,
    Slipped,
    Text,
    View,
    describe,
    label,
)
from pukk_rules.web.bridge.privacy import Match, holder_of, is_private
from pukk_rules.web.bridge.score import piles_of, worth_telling
from pukk_rules.web.bridge.stored import game_as
from pukk_rules.web.bridge.wording import Json, card_name


def scene(state: Match, lang: Lang) -> Json:
    game, holder = game_as(state["record"], Game), holder_of(state)
    shown = game_as(state["circuit"]["shown"], Game) if state["circuit"] else game
    people = Session(game).humans
    acting = game.to_act == holder and (is_private(game) or not state["circuit"])
    viewer = people[0] if len(people) == 1 else holder
    return {
        "game": "pukk",
        "table": _table(shown, lang),
        "seat": viewer and _seat(game if acting else shown, viewer, bool(holder) and acting, lang),
        "waits": _waits(game, holder),
    }


def _waits(game: Game, holder: str | None) -> str:
    if holder:
        return "person"
    return "nobody" if game.is_over else "bot" if game.to_act else "round"


def _seat(game: Game, name: str, acting: bool, lang: Lang) -> Json:
    view = game.view(name)
    own = acting and is_private(game)
    return {
        "name": name,
        "hand": [str(card) for card in view.hand],
        "moves": [_move(action, lang) for action in view.legal_actions() if acting],
        # Whoever has an offer needs what has been laid since the circuit began.
        "table": _table(game, lang) | {"rules": _rules(game, lang)} if own else None,
    }


def move_label(action: Action, lang: Lang) -> str:
    match action:
        case Claim():
            return Text("app.play.claim", pile=Text(f"pile.{action.field}")).say(lang)
        case Play():
            return Text("app.play.play", card=card_name(action.card)).say(lang)
        case Slip():
            return Text("app.play.slip", card=card_name(action.card)).say(lang)
    return Text(f"app.play.{action}").say(lang)


def _move(action: Action, lang: Lang) -> Json:
    return {
        "move": str(action),
        "kind": str(action).partition(" ")[0],
        "label": move_label(action, lang),
        "card": str(action.card) if isinstance(action, Play | Slip) else None,
    }


def _table(game: Game, lang: Lang) -> Json:
    view = game.view(None)
    sizes, still_in = view.hand_sizes, view.vying
    said = {e.player: isinstance(e, Bid) for e in view.events if isinstance(e, Bid | Passed)}
    return {
        "round": view.round,
        "phase": None if is_private(game) else label(view.phase, lang),
        "turn": view.to_act,
        "seats": [
            {
                "name": name,
                "standing": chips,
                "cards": sizes.get(name, 0),
                "bid": said.get(name) if view.phase is Phase.VYING else None,
                "out": view.phase is Phase.VYING and name not in still_in,
            }
            for name, chips in view.standing.items()
        ],
        "piles": piles_of(game),
        "turned": view.turned and str(view.turned),
        "run": _run(view),
        "story": [_line(event, lang) for event in worth_telling(view.events)],
        "rules": [] if is_private(game) else _rules(game, lang),
    }


def _run(view: View) -> list[str]:
    """The cards since the last lead, from the bottom up."""
    run: list[str] = []
    for event in view.events:
        if isinstance(event, Slipped):
            run.insert(0, str(event.card))
        elif isinstance(event, Played | LaidFree):
            run = [*([] if isinstance(event, Played) and event.lead else run), str(event.card)]
    return run


def _line(event: Event, lang: Lang) -> Json:
    """Cards that are shown are drawn, and not spelt."""
    text = describe(event, lang)
    if isinstance(event, Shown):
        spelt = f" ({label(event.set.cards, lang)})"
        return {"text": text.replace(spelt, ""), "cards": [str(card) for card in event.set.cards]}
    return {"text": text, "cards": [str(event.card)] if isinstance(event, Earned) else []}


def _rules(game: Game, lang: Lang) -> list[str]:
    return Session(game).explain().say(lang).splitlines()
