"""A game of kotra as a screen shows it, and a turn that is tapped in one step at a time.

The board lies as the first-named player numbers it, and never turns. The numbers that are written
on it, and those in the story, are the viewer's own.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from pukk_rules import Lang, Session, Text, describe, explain, kotra
from pukk_rules.encoding import encoding_for
from pukk_rules.web.bridge.scenes.shared import AnyScene, Hint, lessons, walk
from pukk_rules.web.bridge.wording import outcome_of

_BAR, _OFF = 0, 25
_PLACES = range(_OFF + 1)
_END = 0  # the id that ends a turn
_EVENTS_TOLD = 12


class KotraFrame(TypedDict):
    at: int
    men: list[list[int]]  # each side's, by place
    turn: str | None
    dice: list[int]
    arrived: list[int]


class KotraScene(AnyScene):
    game: Literal["kotra"]
    frames: list[KotraFrame]
    names: list[str]  # of the sides
    numbers: list[int]  # by place


class Way(TypedDict):
    step: int  # an id of the library's encoding
    start: int
    end: int


class HalfTurn(TypedDict):
    men: list[list[int]]
    ways: list[Way]
    used: list[int]  # dice
    move: str | None  # once the turn is whole


def scene(session: Session, viewer: str | None, seen: int, lang: Lang) -> KotraScene:
    game, names = _game(session), _names(session)
    reader = viewer or names[0]
    events = game.events_after(first := max(game.event_count - _EVENTS_TOLD, 0))
    last = next((e for e in reversed(events) if isinstance(e, kotra.Moved)), None)
    arrived = [_seen(s.end, last.player, names[0]) for s in last.turn.steps] if last else []
    if outcome := outcome_of(game, lang):
        endings = (term for term in explain(game.variant).glossary if term.rule == _won_by(game))
        outcome["cause"] = " ".join([outcome["cause"], *(describe(t, lang) for t in endings)])
    frame: KotraFrame = {
        "at": game.event_count,
        "men": _men(names, game.position),
        "turn": game.to_act or game.to_roll,
        "dice": list(game.dice or ()),
        "arrived": arrived,
    }
    return {
        "game": "kotra",
        "viewer": viewer,
        "stamp": game.view(viewer).stamp,
        "frames": [frame],
        "names": names,
        "numbers": [_seen(place, names[0], reader) for place in _PLACES],
        "story": [
            {"at": at, "text": _told(event, reader, lang), "cards": []}
            for at, event in enumerate(events, first + 1)
        ],
        "why": lessons(session, viewer, walk(game.variant, 2, lang), lang),
        "between": game.to_roll is not None,
        "outcome": outcome,
    }


def hint(session: Session, lang: Lang) -> Hint:
    best, mover = session.advice()[0], str(session.game.to_act)
    assert isinstance(best.move, kotra.Turn)
    places = (place for step in best.move.steps for place in step)
    return {
        "move": str(best.move),
        "label": Text("app.kotra.advised", moves=_in_words(best.move, mover, mover)).say(lang),
        "why": best.reason.say(lang),
        "places": [_seen(place, mover, _names(session)[0]) for place in places],
    }


def half_turn(session: Session, steps: Sequence[int]) -> HalfTurn:
    """The men after these steps of the player to move, and the steps that may follow."""
    game, names, encoding = _game(session), _names(session), encoding_for("kotra", 2)
    view, mover = game.view(game.to_act), str(game.to_act)
    following, seen = encoding.legal(view, steps), encoding.observe(view, steps)
    sides = {name: seen[encoding.parts["mine" if name == mover else "theirs"]] for name in names}
    turn = encoding.decode(view, [*steps, _END] if _END in following else steps)
    return {
        "men": _men(names, sides),
        "ways": [_way(step, mover, names[0]) for step in following if step != _END],
        "used": [(step - 1) % 6 + 1 for step in steps],
        "move": None if turn is None else str(turn),
    }


def _game(session: Session) -> kotra.Game:
    assert isinstance(session.game, kotra.Game)
    return session.game


def _names(session: Session) -> list[str]:
    """A person comes before a bot."""
    return sorted(session.game.players, key=lambda name: name not in session.humans)


def _won_by(game: kotra.Game) -> str:
    return f"wins.{game.ending}"


def _seen(place: int, owner: str, reader: str) -> int:
    """A place in its owner's numbering, as the reader numbers it."""
    return place if owner == reader or place in (_BAR, _OFF) else (place + 11) % 24 + 1


def _men(names: Sequence[str], sides: Mapping[str, kotra.Side | Sequence[int]]) -> list[list[int]]:
    return [[sides[name][_seen(place, names[0], name)] for place in _PLACES] for name in names]


def _way(step: int, mover: str, reader: str) -> Way:
    start, pips = divmod(step - 1, 6)
    end = min(start + pips + 1, _OFF)
    return {"step": step, "start": _seen(start, mover, reader), "end": _seen(end, mover, reader)}


def _told(event: kotra.Event, reader: str, lang: Lang) -> str:
    if isinstance(event, kotra.Rolled):
        high, low = event.dice
        return Text("app.kotra.rolled", player=event.player, high=high, low=low).say(lang)
    if not isinstance(event, kotra.Moved) or not event.turn.steps:
        return describe(event, lang)
    moves = _in_words(event.turn, event.player, reader)
    said = Text("app.kotra.moved", player=event.player, moves=moves).say(lang)
    killed = Text("kotra.event.moved.killed", n=event.killed).say(lang)
    return f"{said} {killed}" if event.killed else said


def _in_words(turn: kotra.Turn, mover: str, reader: str) -> tuple[Text, ...]:
    """Each man's steps as one move."""
    paths: list[list[int]] = []
    for start, end in turn.steps:
        if paths and paths[-1][-1] == start:
            paths[-1].append(end)
        else:
            paths.append([start, end])
    return tuple(_path([_seen(place, mover, reader) for place in path]) for path in paths)


def _path(places: Sequence[int]) -> Text:
    way = "in" if places[0] == _BAR else "off" if places[-1] == _OFF else "on"
    points = (str(place) for place in places if place not in (_BAR, _OFF))
    return Text(f"app.kotra.path.{way}", points="\N{RIGHTWARDS ARROW}".join(points))
