"""Púkk as numbers. This is a released format: no id or part may ever move."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pukk_rules.cards.cards import CARDS, Card
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import BID, BUY, PASS, Action, Claim, Play, Slip, as_action
from pukk_rules.pukk.engine import events as ev
from pukk_rules.pukk.engine.faults import refusal
from pukk_rules.pukk.engine.game import Game, View, state_of
from pukk_rules.pukk.engine.sight import background
from pukk_rules.pukk.fields import PUKK
from pukk_rules.rulebook.encoding import Encoding, Ids, offered_id

_FIELDS = ("ace", "king", "queen", "jack", "ten", "nine", "eight", "pamfill")
_PILES = (*_FIELDS, PUKK)
_PHASES = ("bisefi", "honours", "vying", "play", "slip", "follow")
_ACTIONS: tuple[Action, ...] = (
    PASS,
    BUY,
    BID,
    *map(Claim, _PILES),
    *map(Play, CARDS),
    *map(Slip, CARDS),
)
_IDS = {action: number for number, action in enumerate(_ACTIONS)}

_CARDS = len(CARDS)
_FOR_THE_TABLE = {
    "hand": _CARDS,
    "deck": _CARDS,
    "turned": _CARDS,
    "top": _CARDS,
    "missing": _CARDS,
    "asked": len(_PHASES),
    "board": len(_PILES),
    "lap": 1,
    "showdown": 1,
}
_FOR_EACH_SEAT = {
    "dealer": 1,
    "chips": 1,
    "debt": 1,
    "cards": 1,
    "bought": 1,
    "bids": 1,
    "last_bid": 1,
    "last_pass": 1,
    "dropped_out": 1,
    "on_top": 1,
    "owns": len(_FIELDS),
    "shown": _CARDS,
    "laid": _CARDS,
}


class GameEncoding(Encoding[Game, View, Action]):
    def __init__(self, players: int) -> None:
        for_the_seats = {name: players * length for name, length in _FOR_EACH_SEAT.items()}
        super().__init__(_ACTIONS, _FOR_THE_TABLE | for_the_seats)
        self._players = players

    def observe(self, view: View, begun: Ids = ()) -> tuple[int, ...]:
        asked = self.legal(view, begun)
        seats, (_, start, _) = self._seats(view), background(view)
        numbers = [0] * self.size

        def put(part: str, at: int = 0, value: int = 1, player: str | None = None) -> None:
            if player is not None:
                at += seats[player] * _FOR_EACH_SEAT[part]
            numbers[self.parts[part].start + at] = value

        def put_each(part: str, values: dict[str, int]) -> None:
            for player in values.keys() & seats.keys():
                put(part, value=values[player], player=player)

        for card in view.hand:
            put("hand", card.index)
        for index in start.table.deck.cards:
            put("deck", index)
        if asked:  # to anyone else, the phase would tell what someone has been offered
            put("asked", _PHASES.index(view.phase))
        for pile, chips in view.board.items():
            put("board", _PILES.index(pile), chips)
        put("lap", value=view.lap)
        put("dealer", player=start.table.players[start.dealer])
        put_each("chips", view.chips)
        put_each("debt", view.debt)
        put_each("cards", view.hand_sizes)
        for field, owner in start.table.named_owners().items():
            put("owns", _FIELDS.index(field), player=owner)
        for mark in _told(view.events):
            put(*mark)
        return tuple(numbers)

    def legal(self, view: View, begun: Ids = ()) -> tuple[int, ...]:
        if self.decode(view, begun):
            return ()
        return tuple(sorted(_IDS[action] for action in view.legal_actions()))

    def decode(self, view: View, ids: Ids) -> Action | None:
        expect(view, View, "view")
        expect(ids, Iterable, "ids", "ids")
        move = None
        for given in ids:
            move = _ACTIONS[offered_id(given, () if move else self.legal(view), self.actions)]
        return move

    def encode(self, view: View, move: Action | str) -> tuple[int, ...]:
        if (number := _IDS[action := as_action(move)]) not in self.legal(view):
            raise refusal(view, action)
        return (number,)

    def rewards(self, game: Game) -> dict[str, int]:
        expect(game, Game, "game")
        now = {left.player: left.standing for left in ev.of_kind(game.events, ev.Left)}
        now |= game.standing
        start = state_of(game).start
        return {name: now[name] - start.standing()[name] for name in start.table.players}

    def _seats(self, view: View) -> dict[str, int]:
        """The round's players in the order of play, from this one. Some may since have left."""
        table = background(view)[1].table
        if len(table.players) != self._players:
            given = len(table.players)
            raise InvalidValue(Text("encoding.other-table", size=self._players, given=given))
        if view.player not in table.players:
            raise InvalidValue(Text("encoding.no-seat"))
        *others, me = table.orders[table.players.index(view.player)]
        return {table.players[seat]: at for at, seat in enumerate((me, *others))}


def _told(events: Iterable[ev.Event]) -> Iterator[tuple[str, int, int, str | None]]:
    """What the events tell: a part, a place in it, the value there, and whose it is."""
    bids: Counter[str] = Counter()
    top = None
    for event in events:
        match event:
            case ev.Dealt():
                yield "turned", event.turned.index, 1, None
            case ev.Bought():
                yield "bought", 0, 1, event.player
                yield "shown", event.card.index, 1, event.player
            case ev.Earned(face_up=False):
                yield "shown", event.card.index, 1, event.player
            case ev.Shown():
                yield from (("shown", card.index, 1, event.player) for card in event.set.cards)
            case ev.Bid():
                bids[event.player] += 1
                yield "bids", 0, bids[event.player], event.player
                yield "last_bid", 0, event.lap, event.player
            case ev.Passed():
                yield "last_pass", 0, event.lap, event.player
                yield "dropped_out", 0, int(event.dropped_out), event.player
            case ev.Showdown():
                yield "showdown", 0, 1, None
            case ev.Played() | ev.LaidFree():
                yield "laid", event.card.index, 1, event.player
                top = event
            case ev.Slipped():
                yield "laid", event.card.index, 1, event.player
            case ev.RunStopped(missing=Card() as missing):
                yield "missing", missing.index, 1, None
    if top:
        yield "top", top.card.index, 1, None
        yield "on_top", 0, 1, top.player
