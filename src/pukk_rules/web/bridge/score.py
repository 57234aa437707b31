"""An evening with real cards as Score draws it: its record, and the round in hand as a tally."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from pukk_rules import (
    Game,
    IllegalAction,
    InvalidValue,
    Lang,
    Placing,
    Reason,
    Rules,
    Statement,
    Text,
    Transfer,
    WentOut,
    label,
    new_game,
    reopen_round,
    statement,
)
from pukk_rules.core.names import name_key
from pukk_rules.web.bridge.scenes.pukk import Pile, piles_of
from pukk_rules.web.bridge.scenes.telling import beats_of, dressing, story_of
from pukk_rules.web.bridge.stored import game_as, other_rules, record_of, variant_of
from pukk_rules.web.bridge.wording import Outcome, Problem, outcome_of, problems_of


class Payment(TypedDict):
    by: str
    chips: int | str  # as it was typed
    to: NotRequired[str]
    onto: NotRequired[str]
    why: NotRequired[str]
    after: NotRequired[list[str]]


class Tally(TypedDict, total=False):
    """The arguments of `Game.tally`, as far as they have been entered."""

    bought: str | None
    earned: dict[str, str]
    bids: dict[str, int]
    pukk: list[str]
    out: str | None
    cards: dict[str, int]
    free: str | None
    payments: list[Payment]


class Scored(TypedDict):
    name: str
    standing: int
    gain: int | None  # in the last round, until the next is begun


class Due(TypedDict):
    name: str
    lays: str


class Cause(TypedDict):
    cause: str
    won: int
    lost: int


class Account(TypedDict):
    name: str
    result: int
    notes: list[str]
    colour: int
    standings: list[int | None]
    causes: list[Cause]


class PastRound(TypedDict):
    number: int
    out: str


class Evening(TypedDict):
    rules: str
    other_rules: str | None
    round: int
    outcome: Outcome | None
    open: Tally | None
    parts: list[str]
    buying_costs: bool
    most_bids: int | None
    hand_size: int
    seats: list[Scored]
    sitting_out: list[str]
    dealer: str
    piles: list[Pile]
    dues: list[Due]
    story: list[str]
    past: list[PastRound]
    accounts: list[Account]  # best first
    total: str
    problems: list[Problem]  # why the round cannot be finished yet


def starting_chips(rules: str, players: int, lang: Lang) -> int:
    return variant_of(rules).rules(players, Rules).chips.start


def new_evening(rules: str, names: list[str], chips: dict[str, int], date: str, lang: Lang) -> str:
    if not names:
        raise InvalidValue(Text("problem.usage.no-names"))
    game = new_game(variant_of(rules), names, chips=chips)
    return record_of(game.with_notes({"_date": date}), lang)


def arguments(game: Game, tally: Tally) -> dict[str, Any]:
    """A winner whose bids were not counted is taken to have matched the highest."""
    bids = tally.get("bids", {})
    winners = tally.get("pukk", []) if "bids" in game.tally_parts else []
    return {**tally, "bids": dict.fromkeys(winners, max([1, *bids.values()])) | bids}


def tallied(record: str, tally: Tally | None) -> Game:
    """The round so far. It stays open, and nobody pays for cards, until it is finished."""
    game = game_as(record, Game)
    if tally is None:
        return game
    given = arguments(game, tally)
    try:
        return game.tally(**given, finished=False)
    except IllegalAction:  # the púkk cannot have gone so, and finishing the round will say why
        return game.tally(**given | {"bids": None, "pukk": None}, finished=False)


def finished(game: Game, tally: Tally) -> Game:
    if not tally.get("out"):
        raise InvalidValue(Text("problem.usage.nobody-out"))
    return game.tally(**arguments(game, tally))


def open_tally(game: Game) -> Tally | None:
    return None if game.open_tally is None else _as_tally(game.open_tally)


def taken_apart(game: Game, number: int) -> tuple[Game, Tally]:
    """The game before that round, and the round."""
    before, given = reopen_round(game, number)
    return before, _as_tally(given)


def _as_tally(given: Mapping[str, object]) -> Tally:
    return cast(Tally, {key: part for key, part in given.items() if key != "finished"})


def evening(record: str, tally: Tally | None, rules: str, lang: Lang) -> Evening:
    game = tallied(record, tally)
    account, so_far, laps = statement(game), open_tally(game), game.rules.pukk.max_laps
    held, left = sum(row.standing for row in account.results), account.board[-1]
    return {
        "rules": label(game.variant, lang),
        "other_rules": other_rules(game, rules, lang),
        "round": game.round + (so_far is None and not game.is_over),
        "outcome": outcome_of(game, lang),
        "open": so_far,
        "parts": list(game.tally_parts),
        "buying_costs": game.rules.trump.bisefi_price > 0,
        "most_bids": None if laps == "unlimited" else laps,
        "hand_size": game.rules.deal.hand_size,
        "seats": _seats(game, account),
        "sitting_out": list(game.sitting_out),
        "dealer": game.dealer,
        "piles": piles_of(game),
        "dues": _dues(game, lang),
        "story": [line["text"] for line in story_of(game.view(None), beats_of(game.events), lang)],
        "past": [
            {"number": each.number, "out": event.player}
            for each in game.rounds
            for event in each.events
            if isinstance(event, WentOut)
        ],
        "accounts": [_account(game, account, row, lang) for row in account.results],
        "total": Text("app.score.total", held=held, board=left, total=held + left).say(lang),
        "problems": _problems(game, tally or so_far or {}, lang),
    }


def _seats(game: Game, account: Statement) -> list[Scored]:
    results = {name_key(row.player): row.standing for row in account.results}
    gains = Counter[str]()
    for paid in game.events:
        if isinstance(paid, Transfer) and "bank" not in (paid.payer.kind, paid.payee.kind):
            for side, chips in ((paid.payee, paid.chips), (paid.payer, -paid.chips)):
                gains[side.name] += chips if side.kind == "player" else 0
    between = game.open_tally is None
    return [
        {
            "name": name,
            "standing": results[name_key(name)],
            "gain": gains.get(name) if between else None,
        }
        for name in game.players
    ]


def _account(game: Game, account: Statement, row: Placing, lang: Lang) -> Account:
    name = row.player
    standings, won, lost = account.standings[name], account.won[name], account.lost[name]
    return {
        "name": name,
        "result": row.standing,
        "notes": [note.say(lang) for note in _notes(game, row)],
        "colour": list(account.standings).index(name),
        "standings": list(standings if game.open_tally is None else standings[:-1]),
        "causes": [
            {"cause": label(cause, lang), "won": won.get(cause, 0), "lost": lost.get(cause, 0)}
            for cause in Reason
            if cause in won or cause in lost
        ],
    }


def _notes(game: Game, row: Placing) -> list[Text]:
    name = next((each for each in game.standing if name_key(each) == name_key(row.player)), None)
    if name is None:
        return [Text("app.score.left")]
    notes = {
        Text("app.score.away"): name in game.sitting_out,
        Text("app.score.owes", n=game.debt[name]): game.debt[name],
        Text("app.score.returned", n=game.chips[name]): game.standing[name] != row.standing,
    }
    return [note for note, applies in notes.items() if applies]


def _problems(game: Game, tally: Tally, lang: Lang) -> list[Problem]:
    try:
        finished(game, tally)
    except (IllegalAction, InvalidValue) as error:
        return problems_of(error, lang)
    return []


def _dues(game: Game, lang: Lang) -> list[Due]:
    laid = dressing(game.dues)
    return [
        {"name": name, "lays": Text("app.all", parts=laid[name]).say(lang)}
        for name in game.players
        if name in laid
    ]
