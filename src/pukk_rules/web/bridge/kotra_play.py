"""A game of kotra as the phone shows it, and a turn that is tapped in one step at a time."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from pukk_rules import Lang, Session, describe, kotra, label
from pukk_rules.encoding import encoding_for
from pukk_rules.web.bridge.stored import game_as
from pukk_rules.web.bridge.wording import Json

_BAR, _OFF = 0, 25
_END = 0  # the id that ends a turn
_EVENTS_TOLD = 6


def scene(game: kotra.Game, lang: Lang) -> Json:
    session = Session(game)
    people, names = session.humans, _names(game)
    events = game.events_after(max(game.event_count - _EVENTS_TOLD, 0))
    last = next((e for e in reversed(events) if isinstance(e, kotra.Moved)), None)
    mover = game.to_act or game.to_roll
    waits = "bot" if mover not in people else "person" if game.to_act else "round"
    return {
        "game": "kotra",
        "names": names,
        "men": _men(game, game.position),
        "turn": mover,
        "dice": game.dice or (),
        "arrived": [_drawn(step.end, last.player == names[0]) for step in last.turn.steps]
        if last
        else [],
        "story": [
            {"text": describe(_as_drawn(event, names[0]), lang), "cards": []} for event in events
        ],
        "rules": session.explain().say(lang).splitlines() if game.to_act else [],
        "waits": waits if mover else "nobody",
    }


def half_turn(record: str, steps: Sequence[int], lang: Lang) -> Json:
    """The men after these steps, the steps that may follow, and the move if the turn is whole.

    A step is an id of the library's encoding.
    """
    game, encoding = game_as(record, kotra.Game), encoding_for("kotra", 2)
    view, mover = game.view(game.to_act), game.to_act or ""
    following, seen = encoding.legal(view, steps), encoding.observe(view, steps)
    sides = {
        name: seen[encoding.parts["mine" if name == mover else "theirs"]] for name in game.players
    }
    turn = encoding.decode(view, [*steps, _END] if _END in following else steps)
    return {
        "men": _men(game, sides),
        "steps": [_step(step, mover == _names(game)[0]) for step in following if step != _END],
        "move": None if turn is None else str(turn),
    }


def move_label(game: kotra.Game, turn: kotra.Turn, lang: Lang) -> str:
    return label(_drawn_turn(turn, game.to_act == _names(game)[0]), lang)


def _as_drawn(event: kotra.Event, viewer: str) -> kotra.Event:
    if not isinstance(event, kotra.Moved):
        return event
    return evolve(event, turn=_drawn_turn(event.turn, event.player == viewer))


def _drawn_turn(turn: kotra.Turn, viewers: bool) -> kotra.Turn:
    steps = ((_drawn(place, viewers) for place in step) for step in turn.steps)
    return kotra.Turn(tuple(kotra.Step(*step) for step in steps))


def _step(step: int, viewers: bool) -> Json:
    start, pips = divmod(step - 1, 6)
    end = min(start + pips + 1, _OFF)
    return {"step": step, "start": _drawn(start, viewers), "end": _drawn(end, viewers)}


def _names(game: kotra.Game) -> list[str]:
    """First the viewer, who is a person if either is."""
    people = Session(game).humans
    return sorted(game.players, key=lambda name: name not in people)


def _drawn(place: int, viewers: bool) -> int:
    """A player's place as the board is drawn, which is in the viewer's numbering."""
    return place if viewers or place in (_BAR, _OFF) else (place + 11) % 24 + 1


def _men(game: kotra.Game, sides: Mapping[str, kotra.Side | Sequence[int]]) -> list[list[int]]:
    """The viewer's men on each place as it is drawn, and then the other's."""
    return [
        [sides[name][_drawn(place, at == 0)] for place in range(_OFF + 1)]
        for at, name in enumerate(_names(game))
    ]
