"""The people of an evening, each of whom is one person however often they leave and join again."""

from collections.abc import Iterable, Mapping

from attrs import define

from pukk_rules.core.names import name_key
from pukk_rules.pukk.engine.events import Event, Joined, Left, Reason, Transfer
from pukk_rules.rulebook.results import Placing, ranked


@define
class Person:
    name: str  # as it was first spelt
    banked: int = 0  # the standings that they left on, less the chips that they came back with
    has_left: bool = False


def people(first: Iterable[str], events: Iterable[Event]) -> dict[str, Person]:
    """By `name_key`, in the order in which they first sat down."""
    found = {name_key(name): Person(name) for name in first}
    returning = None
    for event in events:
        match event:
            case Left():
                person = found.setdefault(name_key(event.player), Person(event.player))
                person.banked += event.standing
                person.has_left = True
            case Joined():
                person = found.setdefault(name_key(event.player), Person(event.player))
                returning = person if person.has_left else None
                person.has_left = False
            case Transfer(reason=Reason.JOINING) if returning:
                returning.banked -= event.chips
    return found


def results(everyone: Mapping[str, Person], standing: Mapping[str, int]) -> tuple[Placing, ...]:
    now = {name_key(name): chips for name, chips in standing.items()}
    stayed = {each.name: now[key] + each.banked for key, each in everyone.items() if key in now}
    left = {each.name: each.banked for key, each in everyone.items() if key not in now}
    return ranked(stayed, left)
