"""An evening with real cards: its record, and the `tally` of the round in hand."""

from typing import Any, Literal, cast

from typing_extensions import TypedDict

from pukk_rules import Game, IllegalAction, Lang, Reason, Text, label, new_game, statement
from pukk_rules.web.bridge.scenes.pukk import Pile, piles_of
from pukk_rules.web.bridge.scenes.telling import beats_of, dressing, story_of
from pukk_rules.web.bridge.stored import game_as, other_rules, record_of, variant_of
from pukk_rules.web.bridge.wording import Outcome, Problem, outcome_of, problems_of


class Tally(TypedDict, total=False):
    """The arguments of `Game.tally`."""

    bought: str | None
    earned: dict[str, str]
    bids: dict[str, int]
    pukk: list[str]
    out: str | None
    cards: dict[str, int]
    free: str | None


class Scored(TypedDict):
    name: str
    standing: int
    debt: int


class Due(TypedDict):
    name: str
    lays: str


class Cause(TypedDict):
    cause: str
    won: int
    lost: int


class Account(TypedDict):
    name: str
    standings: list[int | None]
    causes: list[Cause]


class Evening(TypedDict):
    other_rules: str | None
    round: int
    outcome: Outcome | None
    open: Tally | None
    parts: list[str]
    hand_size: int
    seats: list[Scored]
    dealer: str
    piles: list[Pile]
    dues: list[Due]
    story: list[str]
    history: list[Account]
    problems: list[Problem]


def new_evening(rules: str, names: list[str], lang: Lang) -> str:
    return record_of(new_game(variant_of(rules), names), lang)


def tallied(record: str, tally: Tally | None) -> Game:
    """The round so far. It stays open, and nobody pays for cards, until it is finished."""
    game = game_as(record, Game)
    if tally is None:
        return game
    try:
        return game.tally(**(tally | Tally(out=None, cards={}, free=None)))
    except IllegalAction:  # the bids are half entered, and finishing the round will say so
        return game.tally(bought=tally.get("bought"), earned=tally.get("earned"))


def evening(record: str, tally: Tally | None, rules: str, lang: Lang) -> Evening:
    game = tallied(record, tally)
    account, is_open = statement(game), game.open_tally is not None
    return {
        "other_rules": other_rules(game, rules, lang),
        "round": game.round + (not is_open and not game.is_over),
        "outcome": outcome_of(game, lang),
        "open": cast(Tally | None, game.open_tally),
        "parts": list(game.tally_parts),
        "hand_size": game.rules.deal.hand_size,
        "seats": [
            {"name": name, "standing": chips, "debt": game.debt[name]}
            for name, chips in game.standing.items()
        ],
        "dealer": game.dealer,
        "piles": piles_of(game),
        "dues": _dues(game, lang),
        "story": [line["text"] for line in story_of(game.view(None), beats_of(game.events), lang)],
        "history": [
            {
                "name": name,
                "standings": list(standings[:-1] if is_open else standings),
                "causes": [
                    {"cause": label(cause, lang), "won": won, "lost": lost}
                    for cause in Reason
                    for won, lost in [
                        (account.won[name].get(cause, 0), account.lost[name].get(cause, 0))
                    ]
                    if won or lost
                ],
            }
            for name, standings in account.standings.items()
        ],
        "problems": _problems(game, tally, lang),
    }


def _problems(game: Game, tally: Tally | None, lang: Lang) -> list[Problem]:
    try:
        if tally and (tally.get("pukk") or tally.get("bids")):
            game.tally(bids=tally.get("bids"), pukk=tally.get("pukk"))
    except IllegalAction as error:
        return problems_of(error, lang)
    return []


def _dues(game: Game, lang: Lang) -> list[Due]:
    laid = dressing(game.dues)
    return [
        {"name": name, "lays": Text("app.all", parts=laid[name]).say(lang)}
        for name in game.players
        if name in laid
    ]


def finish_round(record: str, tally: Tally, lang: Lang) -> str:
    return record_of(game_as(record, Game).tally(**tally), lang)


def amend(
    record: str,
    change: Literal["pay", "leave", "join", "take_field", "end"],
    given: dict[str, Any],
    lang: Lang,
) -> str:
    """Call that method of the game, between rounds."""
    return record_of(getattr(game_as(record, Game), change)(**given), lang)
