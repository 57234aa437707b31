"""Variants and games from the text that the browser stores, each read only once."""

from functools import lru_cache
from typing import TypeVar

from pukk_rules import (
    Game,
    InvalidValue,
    Lang,
    Session,
    Text,
    Variant,
    kotra,
    label,
    list_variants,
    load_variant,
    parse_variant,
)

AnyGame = Game | kotra.Game
_Game = TypeVar("_Game", Game, kotra.Game)
_GAMES_KEPT = 64
_games: dict[str, AnyGame] = {}


@lru_cache(maxsize=32)
def variant_of(rules: str) -> Variant:
    """`rules` is a shipped name, or the text of a variant file."""
    return load_variant(rules) if rules in list_variants() else parse_variant(rules)


def game_of(record: str) -> AnyGame:
    if record not in _games:
        _keep(record, Session.parse(record).game)
    return _games[record]


def game_as(record: str, kind: type[_Game]) -> _Game:
    if not isinstance(game := game_of(record), kind):
        raise InvalidValue(Text("problem.other-game.app"))
    return game


def other_rules(game: AnyGame, chosen: str, lang: Lang) -> str | None:
    """The name of the game's rules, if they are not those that are now chosen."""
    return None if game.variant == variant_of(chosen) else label(game.variant, lang)


def record_of(game: AnyGame, lang: Lang) -> str:
    record = next((record for record, kept in _games.items() if kept is game), None)
    _keep(record := record or Session(game).dump(lang=lang), game)
    return record


def _keep(record: str, game: AnyGame) -> None:
    _games[record] = game
    if len(_games) > _GAMES_KEPT:
        del _games[next(iter(_games))]
