"""What a table tells each phone. The app's types are generated from these."""

from typing import Any

from typing_extensions import TypedDict

from pukk_rules import Lang, Session
from pukk_rules.web.bridge import scenes
from pukk_rules.web.bridge.stored import AnyGame
from pukk_rules.web.server.store import Seat
from pukk_rules.web.server.table import Table


class Sitter(TypedDict):
    name: str
    person: bool
    bot: bool  # whether one plays the seat just now
    away: bool


class You(TypedDict):
    name: str
    leads: bool
    in_person: bool  # nobody else is told, or a pause would show who is being asked


class TableState(TypedDict):
    game: str
    title: str  # of the rules
    players: int
    address: str | None  # at which others reach the server, if it was told
    seats: list[Sitter]  # the starter's first
    you: You | None
    over: bool
    view: dict[str, Any] | None
    scene: scenes.Scene | None  # in place of the view, for the app


def state(
    table: Table, who: str | None, lang: Lang, address: str | None, seen: int | None = None
) -> TableState:
    """With `seen`, a number of events, it has the scene since then."""
    seat, game = table.seat_of(who) if who else None, table.game
    viewer = table.viewer(seat)
    return {
        "game": table.variant.game,
        "title": table.setup.titles[lang],
        "players": table.setup.size,
        "address": address,
        "seats": [_sitter(table, each) for each in table.seats],
        "you": _you(table, seat) if seat else None,
        "over": bool(game and game.is_over),
        "view": game.view(viewer).to_data() if game and seen is None else None,
        "scene": _scene(table, viewer, seen, lang) if game and seen is not None else None,
    }


def seen_from(game: AnyGame, viewer: str | None) -> Session:
    """Kotra's board is turned towards the one person."""
    return Session(game, humans=[viewer] if viewer else [])


def _scene(table: Table, viewer: str | None, seen: int, lang: Lang) -> scenes.Scene:
    game, side = table.begun(), viewer or table.viewer(table.seats[0])
    scene = scenes.scene(seen_from(game, side), viewer, seen, lang)
    if scene["game"] == "kotra":  # its scene has only the position as it stands
        missed = (each for each in table.recent if seen < each.event_count < game.event_count)
        earlier = (scenes.scene(seen_from(each, side), viewer, seen, lang) for each in missed)
        scene["frames"][:0] = (each["frames"][0] for each in earlier if each["game"] == "kotra")
    return scene


def _sitter(table: Table, seat: Seat) -> Sitter:
    person, away = seat.token_hash is not None, seat.name in table.away
    return {"name": seat.name, "person": person, "bot": seat.bot, "away": away}


def _you(table: Table, seat: Seat) -> You:
    return {"name": seat.name, "leads": table.leads(seat), "in_person": seat.in_person}
