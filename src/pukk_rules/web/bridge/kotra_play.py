"""A game of kotra as the phone shows it, and a turn that is tapped in one step at a time."""

import re
from collections.abc import Mapping, Sequence

from pukk_rules import Lang, Session, Text, describe, explain, kotra
from pukk_rules.encoding import encoding_for
from pukk_rules.web.bridge.stored import game_as
from pukk_rules.web.bridge.wording import Json

_BAR, _OFF = 0, 25
_END = 0  # the id that ends a turn
_EVENTS_TOLD = 12
_THROW = re.compile(r"(?<=\d-)(?=\d)")  # where a line would break in "5-3"


def scene(game: kotra.Game, lang: Lang) -> Json:
    session = Session(game)
    people, names = session.humans, _names(game)
    events = game.events_after(first := max(game.event_count - _EVENTS_TOLD, 0))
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
            {"at": at, "text": _told(event, names[0], lang), "cards": []}
            for at, event in enumerate(events, first)
        ],
        "rules": session.explain().say(lang).splitlines() or _walk(game, lang),
        "waits": waits if mover else "nobody",
        "outcome": describe(events[-1], lang) if game.is_over else None,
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
        "used": [(step - 1) % 6 + 1 for step in steps],
        "move": None if turn is None else str(turn),
    }


def _walk(game: kotra.Game, lang: Lang) -> list[str]:
    """Between turns, how the game goes; and afterwards, how it ends."""
    steps = explain(game.variant).steps
    return [
        each.text.say(lang) for _, rulings in steps[-1 if game.is_over else 0 :] for each in rulings
    ]


def move_label(game: kotra.Game, turn: kotra.Turn, lang: Lang) -> str:
    moves = _in_words(turn, game.to_act == _names(game)[0])
    return Text("app.kotra.advised", moves=moves).say(lang)


def _told(event: kotra.Event, viewer: str, lang: Lang) -> str:
    if not isinstance(event, kotra.Moved) or not event.turn.steps:
        return _THROW.sub("\N{WORD JOINER}", describe(event, lang))
    moves = _in_words(event.turn, event.player == viewer)
    said = Text("app.kotra.moved", player=event.player, moves=moves).say(lang)
    killed = Text("kotra.event.moved.killed", n=event.killed).say(lang)
    return f"{said} {killed}" if event.killed else said


def _in_words(turn: kotra.Turn, viewers: bool) -> tuple[Text, ...]:
    """Each man's steps as one move, by the numbers on the board as it is drawn."""
    paths: list[list[int]] = []
    for start, end in turn.steps:
        if paths and paths[-1][-1] == start:
            paths[-1].append(end)
        else:
            paths.append([start, end])
    return tuple(_path([_drawn(place, viewers) for place in path]) for path in paths)


def _path(places: Sequence[int]) -> Text:
    way = "in" if places[0] == _BAR else "off" if places[-1] == _OFF else "on"
    points = (str(place) for place in places if place not in (_BAR, _OFF))
    return Text(f"app.kotra.path.{way}", points="\N{RIGHTWARDS ARROW}".join(points))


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
