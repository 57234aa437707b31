"""A game of Púkk as the phone shows it. The table is drawn from a spectator's view alone."""

from collections.abc import Sequence
from functools import lru_cache

from pukk_rules import (
    Action,
    Bid,
    Claim,
    Dealt,
    Earned,
    Event,
    Game,
    Lang,
    Passed,
    Phase,
    Play,
    Played,
    PukkSettled,
    Session,
    Shown,
    Slip,
    Text,
    Variant,
    WentOut,
    describe,
    explain,
    label,
)
from pukk_rules.web.bridge.privacy import Match, holder_of, is_held_up, is_private
from pukk_rules.web.bridge.score import is_worth_telling, piles_of, richest
from pukk_rules.web.bridge.stored import game_as
from pukk_rules.web.bridge.telling import cards_laid, gains, run_of
from pukk_rules.web.bridge.wording import Json, card_name

# The step of the sheet that an event belongs to, or that a phase does.
_STEPS: dict[object, str] = {
    **dict.fromkeys((Dealt, Phase.BISEFI), "deal"),
    **dict.fromkeys((Earned, Phase.HONOURS), "honours"),
    **dict.fromkeys((Bid, Passed, Shown, PukkSettled, Phase.VYING), "pukk"),
    **dict.fromkeys((Played, Phase.PLAY, Phase.SLIP, Phase.FOLLOW), "play"),
    **dict.fromkeys((Phase.BETWEEN_ROUNDS, Phase.TALLY, Phase.OVER), "between"),
}


def scene(state: Match, lang: Lang) -> Json:
    game, holder = game_as(state["record"], Game), holder_of(state)
    people, held_up = Session(game).humans, is_held_up(state)
    acting = bool(holder) and game.to_act == holder and (is_private(game) or not held_up)
    viewer = people[0] if len(people) == 1 else holder
    done = "nobody" if game.is_over else "round"
    return {
        "game": "pukk",
        "table": _table(game, state["told"] if held_up else None, lang),
        "seat": viewer and _seat(game, viewer, acting, lang),
        "waits": "person" if holder else "bot" if held_up or game.to_act else done,
        "outcome": None if held_up else _outcome(game, lang),
    }


def _outcome(game: Game, lang: Lang) -> str | None:
    if game.is_over:
        return richest(game, lang)
    out = next((event for event in game.events if isinstance(event, WentOut)), None)
    return Text("app.play.went-out", name=out.player).say(lang) if out else None


def _seat(game: Game, name: str, acting: bool, lang: Lang) -> Json:
    view = game.view(name)
    return {
        "name": name,
        "hand": [str(card) for card in view.hand],
        "moves": [_move(action, lang) for action in view.legal_actions() if acting],
        # Whoever has an offer needs what has been laid since the circuit began.
        "table": _table(game, None, lang) if acting and is_private(game) else None,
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


def _table(game: Game, told: int | None, lang: Lang) -> Json:
    """As it was after so many events, with nothing of what follows; or else as it stands."""
    view = game.view(None)
    past = view.events[:told]
    to_come = view.events[len(past) :]
    marks = [*map(type, past), *[game.phase] * (told is None)]
    step = next((_STEPS[mark] for mark in reversed(marks) if mark in _STEPS), "between")
    heading, rules = _walk(game.variant, len(view.players), lang).get(step, ("", []))
    at_work = Session(game).explain().say(lang).splitlines() if told is None and game.to_act else []
    later = {(account.kind == "player", account.name): n for account, n in gains(to_come).items()}
    won = {account.name: n for account, n in gains(past).items() if account.kind == "player"}
    said = {e.player: e for e in past if isinstance(e, Bid | Passed) and step == "pukk"}
    unlaid = cards_laid(to_come)
    return {
        "round": view.round,
        "step": heading,
        "turn": game.to_act if told is None else None,
        "seats": [
            {
                "name": name,
                "standing": chips - later.get((True, name), 0),
                "cards": view.hand_sizes.get(name, 0) + unlaid[name],
                "gain": won.get(name, 0) if step == "between" else None,
                "said": _said(said.get(name)),
            }
            for name, chips in view.standing.items()
        ],
        "piles": [
            pile | {"chips": view.board[key] - later.get((False, key), 0)}
            for pile in piles_of(game)
            for key in [str(pile["key"])]
        ],
        "turned": view.turned and str(view.turned),
        "run": run_of(past),
        "story": _story(past, lang),
        "rules": at_work or rules,
    }


def _said(event: Bid | Passed | None) -> str | None:
    if isinstance(event, Passed):
        return "out" if event.dropped_out else "pass"
    return "pukk" if event else None


@lru_cache(maxsize=4)
def _walk(variant: Variant, players: int, lang: Lang) -> dict[str, tuple[str, list[str]]]:
    """Each step's heading and rules."""
    size = min(variant.players, key=lambda size: abs(size - players))  # some may have dropped out
    return {
        heading.key.split(".")[2]: (heading.say(lang), [each.text.say(lang) for each in rulings])
        for heading, rulings in explain(variant, players=size).steps
    }


def _story(events: Sequence[Event], lang: Lang) -> list[Json]:
    return [{"at": at} | _line(e, lang) for at, e in enumerate(events) if is_worth_telling(e)]


@lru_cache(maxsize=256)  # the whole round is told again at each beat
def _line(event: Event, lang: Lang) -> Json:
    """Cards that are shown are drawn, and not spelt."""
    text = describe(event, lang)
    if isinstance(event, Shown):
        spelt = f" ({label(event.set.cards, lang)})"
        return {"text": text.replace(spelt, ""), "cards": [str(card) for card in event.set.cards]}
    return {"text": text, "cards": [str(event.card)] if isinstance(event, Earned) else []}
