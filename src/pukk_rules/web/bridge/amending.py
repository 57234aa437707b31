"""What changes an evening's record: finished and corrected rounds, payments, seats and the end."""

from typing import Any, Literal

from typing_extensions import TypedDict

from pukk_rules import Game, InvalidValue, Lang, PukkError, Text, correct_round
from pukk_rules.web.bridge.score import (
    Payment,
    Tally,
    arguments,
    finished,
    open_tally,
    taken_apart,
    tallied,
)
from pukk_rules.web.bridge.stored import game_as, record_of


class Paying(TypedDict):
    kind: Literal["pay"]
    payment: Payment


class Reseating(TypedDict):
    kind: Literal["join", "leave", "sit_out", "sit_in"]
    player: str


class TakingField(TypedDict):
    kind: Literal["take_field"]
    player: str
    field: str


class Ending(TypedDict):
    kind: Literal["end"]
    date: str  # for an evening that has none


class Amended(TypedDict):
    record: str
    tally: Tally | None
    is_over: bool


def finish_round(record: str, tally: Tally, lang: Lang) -> Amended:
    return _amended(finished(game_as(record, Game), tally), None, lang)


def amend(
    record: str,
    tally: Tally | None,
    change: Paying | Reseating | TakingField | Ending,
    lang: Lang,
) -> Amended:
    """Only a payment can be made during a round. It then goes into the tally."""
    game = tallied(record, tally)
    if change["kind"] == "pay":
        payment: dict[str, Any] = {**change["payment"]}
        game = game.pay(**payment)
        if paid := open_tally(game):
            so_far = (paid if tally is None else tally) | Tally(payments=paid["payments"])
            return {"record": record, "tally": so_far, "is_over": False}
    elif change["kind"] == "take_field":
        game = game.take_field(change["player"], change["field"])
    elif change["kind"] == "end":
        game = game.end().with_notes({"_date": game.notes.get("_date", change["date"])})
    else:
        game = getattr(game, change["kind"])(change["player"])
    return _amended(game, None, lang)


def reopen(record: str, number: int, lang: Lang) -> Amended:
    """The evening as it stood in that round."""
    return _amended(*taken_apart(game_as(record, Game), number), lang)


def correct(record: str, tally: Tally | None, number: int, anew: Tally, lang: Lang) -> Amended:
    """The round in hand must still fit too."""
    game = game_as(record, Game)
    game = correct_round(game, number, **arguments(taken_apart(game, number)[0], anew))
    amended = _amended(game, tally, lang)
    try:
        tallied(amended["record"], tally)
    except PukkError as error:
        cause = error.problems[0].text
        text = Text("problem.illegal.unfit-round", n=game.round + 1, cause=cause)
        raise InvalidValue(text) from None
    return amended


def _amended(game: Game, tally: Tally | None, lang: Lang) -> Amended:
    return {"record": record_of(game, lang), "tally": tally, "is_over": game.is_over}
