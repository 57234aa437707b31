"""What the scenes of all games have."""

from collections.abc import Iterable
from functools import lru_cache

from typing_extensions import TypedDict

from pukk_rules import Lang, Session, Text, Variant, explain
from pukk_rules.web.bridge.wording import Outcome


class Line(TypedDict):
    at: int  # it is told once so many events have been seen
    text: str
    cards: list[str]


class Lesson(TypedDict):
    heading: str
    rules: list[str]


class AnyScene(TypedDict):
    viewer: str | None
    stamp: str  # of the viewer's view
    story: list[Line]
    why: list[Lesson]
    between: bool  # whether the next round, or throw, is awaited
    outcome: Outcome | None


class Hint(TypedDict):
    move: str
    label: str
    why: str
    places: list[int]  # on kotra's board


@lru_cache(maxsize=512)  # a server has many families' tables
def walk(variant: Variant, players: int, lang: Lang) -> dict[str, Lesson]:
    """How a round goes, by the name of each step."""
    size = min(variant.players, key=lambda size: abs(size - players))  # some may have dropped out
    return {
        step: {"heading": heading.say(lang), "rules": [each.text.say(lang) for each in rulings]}
        for step, (heading, rulings) in explain(variant, players=size).walk.items()
    }


def lessons(session: Session, viewer: str | None, steps: Iterable[str], lang: Lang) -> list[Lesson]:
    """The rules behind the viewer's choice, if they have one, and then those of these steps."""
    game = session.game
    told = walk(game.variant, len(game.players), lang)
    found = [told[step] for step in steps if step in told]
    if viewer and viewer == game.to_act:
        rules = [ruling.text.say(lang) for ruling in session.rules_at_work(viewer)]
        found.insert(0, {"heading": Text("app.play.choice").say(lang), "rules": rules})
    return found
