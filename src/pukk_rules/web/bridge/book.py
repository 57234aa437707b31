"""The book of evenings. Each is an ordinary record, with its day or year in the note `_date`."""

import re
from hashlib import sha256

from typing_extensions import TypedDict

from pukk_rules import (
    Game,
    InvalidValue,
    Lang,
    Rules,
    Session,
    Text,
    Variant,
    label,
    new_game,
    statement,
)
from pukk_rules.core.names import name_key
from pukk_rules.web.bridge.score import Tally, tallied
from pukk_rules.web.bridge.stored import AnyGame, game_of, record_of, variant_of
from pukk_rules.web.bridge.wording import Placing

_DATE = re.compile(r"[12][0-9]{3}(-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))?")
_SEATS_ANY_TABLE = """
players: 2-10
deck: {remove: []}
board: {fields: [ace, king, queen, jack, ten], dressing: everyone}
pukk: {won_by: vying}
"""


class Winner(TypedDict):
    name: str
    person: str  # the same however the name is spelt


class Summary(TypedDict):
    """All that the book shows, so that it opens without Python."""

    evening: str  # the same for every save of one evening
    date: str | None
    game: str
    rules: str
    rounds: int
    is_over: bool
    results: list[Placing]
    winners: list[Winner]  # people only, since a bot may have a relative's name


class Entry(TypedDict):
    summary: Summary
    record: str


class Count(TypedDict):
    name: str
    chips: str  # as it was typed


def summary_of(game: AnyGame, lang: Lang) -> Summary:
    date, people = str(game.notes.get("_date")), Session(game).humans
    if isinstance(game, Game):
        first, rounds = next(iter(statement(game).standings)), game.round
    else:
        first, rounds = game.players[0], 0
    return {
        "evening": sha256(f"{game.seed} {first}".encode()).hexdigest()[:16],
        "date": date if _DATE.fullmatch(date) else None,
        "game": game.variant.game,
        "rules": label(game.variant, lang),
        "rounds": rounds,
        "is_over": game.is_over,
        "results": [
            {"player": row.player, "standing": row.standing, "place": row.place}
            for row in game.results
        ],
        "winners": [
            {"name": name, "person": name_key(name)}
            for name in game.winners
            if not people or name in people
        ],
    }


def book_entry(record: str, tally: Tally | None, date: str | None, lang: Lang) -> Entry:
    """A game of either kind as the book keeps it. `date` takes the place of the record's own."""
    game = game_of(record) if tally is None else tallied(record, tally)
    return _entry(game if date is None else _dated(game, date), lang)


def counted_entry(rules: str | None, counts: list[Count], date: str, lang: Lang) -> Entry:
    """An evening of which only the final counts are known: they sit down with those, and stop.

    Nobody sits down in debt, so a debt is paid onto the board, where it must then stay.
    """
    if not counts or not all(count["name"].strip() for count in counts):
        raise InvalidValue(Text("problem.usage.no-names"))
    typed = {count["name"]: count["chips"].strip().replace("−", "-") for count in counts}
    for name, chips in typed.items():
        if not re.fullmatch("-?[0-9]+", chips):
            raise InvalidValue(Text("problem.usage.no-count", name=name.strip()))
    variant = _unknown_rules(lang) if rules is None else variant_of(rules)
    debts = {name: -int(chips) for name, chips in typed.items() if int(chips) < 0}
    if debts and variant.rules(len(counts), Rules).chips.left_on_board == "shared":
        variant = variant.with_rules({"chips.left_on_board": "nobody"}, name=label(variant, lang))
    held = {name: max(int(chips), 0) for name, chips in typed.items()}
    game = new_game(variant, [count["name"] for count in counts], chips=held)
    for name, debt in debts.items():
        game = game.pay(name, debt, onto="pukk", why=Text("app.counts.debt").say(lang))
    return _entry(_dated(game.end(), date), lang)


def _unknown_rules(lang: Lang) -> Variant:
    return variant_of(f"name: {Text('app.counts.unknown').say(lang)}{_SEATS_ANY_TABLE}")


def _dated(game: AnyGame, date: str) -> AnyGame:
    if not _DATE.fullmatch(date := date.strip()):
        raise InvalidValue(Text("problem.usage.year"))
    return game.with_notes({"_date": date})


def _entry(game: AnyGame, lang: Lang) -> Entry:
    return {"summary": summary_of(game, lang), "record": record_of(game, lang)}
