"""Kotra as numbers, a step at a time. This is a released format: no id or part may ever move."""

from collections.abc import Iterable, Iterator

from pukk_rules.core.errors import IllegalAction, InvalidValue, expect
from pukk_rules.core.text import Text
from pukk_rules.kotra.engine.board import ALL_OFF, Routes, advance, pack, unpack
from pukk_rules.kotra.engine.game import Game
from pukk_rules.kotra.engine.view import View
from pukk_rules.kotra.engine.written import Way, result_of, to_play
from pukk_rules.kotra.notation import OFF, Side, Turn, as_turn, place_name
from pukk_rules.rulebook.encoding import Encoding, Ids, offered_id

_END = 0  # of the turn. A step's id is 6 * its start + its die.
_FACES = range(1, 7)
_ACTIONS = ("pass", *(f"{place_name(start)}+{die}" for start in range(OFF) for die in _FACES))
_PLACES = OFF + 1
_PARTS = {"mine": _PLACES, "theirs": _PLACES, "mine_before": _PLACES, "dice": 6, "to_move": 1}


class GameEncoding(Encoding[Game, View, Turn]):
    def __init__(self, players: int) -> None:
        super().__init__(_ACTIONS, _PARTS)

    def observe(self, view: View, begun: Ids = ()) -> tuple[int, ...]:
        (position, dice), _ = _after(view, begun)
        if view.player is None:
            raise InvalidValue(Text("encoding.no-seat"))
        sides = (*map(Side, unpack(position)), view.mine)
        men = (side[place] for side in sides for place in range(_PLACES))
        return (*men, *map(dice.count, _FACES), int(bool(view.results)))

    def legal(self, view: View, begun: Ids = ()) -> tuple[int, ...]:
        return tuple(sorted(_after(view, begun)[1]))

    def decode(self, view: View, ids: Ids) -> Turn | None:
        (position, _), offers = _after(view, ids)
        return None if offers or not view.results else Turn(_routes(view)[position])

    def encode(self, view: View, move: Turn | str) -> tuple[int, ...]:
        way, offers = _after(view, ())
        if not (offers and view.dice):
            raise IllegalAction("turn", Text("encoding.not-to-move"))
        routes = _routes(view)
        goal = result_of(as_turn(move), way[0], view.dice, view.rules, False, routes)
        ids: tuple[int, ...] = ()
        while offers:
            ids += (next(_offers(way, {goal: routes[goal]}, view))[0],)
            way, offers = _after(view, ids)
        return ids

    def rewards(self, game: Game) -> dict[str, int]:
        expect(game, Game, "game")
        score = sum(game.standing.values())
        return {name: own or -score for name, own in game.standing.items()}


def _after(view: View, ids: Ids) -> tuple[Way, dict[int, Way]]:
    """Where these ids lead, and those that may follow. None may, once the turn is complete."""
    expect(view, View, "view")
    expect(ids, Iterable, "ids", "ids")
    way = pack(int(view.mine), int(view.theirs)), to_play(view.dice) if view.dice else ()
    goals = _routes(view)
    offers = dict(_offers(way, goals, view)) if goals else {}
    for given in ids:
        way = offers[number := offered_id(given, offers, _ACTIONS)]
        offers = {} if number == _END else dict(_offers(way, goals, view))
        if offers.keys() == {_END}:
            offers = {}
    return way, offers


def _routes(view: View) -> Routes:
    return {pack(int(each.mine), int(each.theirs)): each.move.steps for each in view.results}


def _offers(way: Way, goals: Routes, view: View) -> Iterator[tuple[int, Way]]:
    """The ids from which one of the goals can still be reached, each with where it leads."""
    position, dice = way
    assert view.dice
    steps = len(to_play(view.dice)) - len(dice)
    # One die may bear off a man that two could. The position is then legal, but a die is owed.
    if position in goals and (steps == len(goals[position]) or unpack(position)[0] == ALL_OFF):
        yield _END, way
    for at, die in enumerate(dice):
        if die not in dice[:at]:
            for after, route in advance({position: ()}, die, view.rules).items():
                further = after, dice[:at] + dice[at + 1 :]
                if route and any(_offers(further, goals, view)):
                    yield 6 * route[0].start + die, further
