"""An evening with real cards: its record, and the `tally` of the round in hand."""

from typing import Any, Literal

from pukk_rules import (
    Event,
    Game,
    GameEnded,
    IllegalAction,
    Lang,
    Reason,
    Text,
    Transfer,
    describe,
    label,
    new_game,
    statement,
)
from pukk_rules.web.bridge.rules import fields_of
from pukk_rules.web.bridge.stored import game_as, other_rules, record_of, variant_of
from pukk_rules.web.bridge.wording import Json, problems_of

Tally = dict[str, Any]  # the arguments of `Game.tally`
_TOLD_OTHERWISE = (Reason.DRESSING, Reason.BID)


def new_evening(rules: str, names: list[str], lang: Lang) -> str:
    return record_of(new_game(variant_of(rules), names), lang)


def tallied(record: str, tally: Tally | None) -> Game:
    """The round so far. It stays open, and nobody pays for cards, until it is finished."""
    game = game_as(record, Game)
    if tally is None:
        return game
    try:
        return game.tally(**{k: v for k, v in tally.items() if k not in ("out", "cards", "free")})
    except IllegalAction:  # the bids are half entered, and finishing the round will say so
        return game.tally(bought=tally.get("bought"), earned=tally.get("earned"))


def evening(record: str, tally: Tally | None, rules: str, lang: Lang) -> Json:
    game = tallied(record, tally)
    account, is_open = statement(game), game.open_tally is not None
    return {
        "other_rules": other_rules(game, rules, lang),
        "round": game.round + (not is_open and not game.is_over),
        "over": game.is_over,
        "richest": richest(game, lang) if game.is_over else None,
        "ending": next((describe(e, lang) for e in game.events if isinstance(e, GameEnded)), None),
        "open": game.open_tally,
        "parts": game.tally_parts,
        "hand_size": game.rules.deal.hand_size,
        "seats": [
            {"name": name, "standing": chips, "debt": game.debt[name]}
            for name, chips in game.standing.items()
        ],
        "dealer": game.dealer,
        "piles": piles_of(game),
        "dues": _dues(game, lang),
        "story": [describe(event, lang) for event in game.events if is_worth_telling(event)],
        "history": [
            {
                "name": name,
                "standings": standings[:-1] if is_open else standings,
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


def _problems(game: Game, tally: Tally | None, lang: Lang) -> list[Json]:
    try:
        if tally and (tally.get("pukk") or tally.get("bids")):
            game.tally(bids=tally.get("bids"), pukk=tally.get("pukk"))
    except IllegalAction as error:
        return problems_of(error, lang)
    return []


def richest(game: Game, lang: Lang) -> str | None:
    """Of all who have played, since a leaver keeps their place in the standings."""
    last = {
        name: chips
        for name, standings in statement(game).standings.items()
        for chips in standings
        if chips is not None
    }
    most = max(last.values(), default=0)
    names = tuple(name for name, chips in last.items() if chips == most)
    return Text("app.richest", names=names, n=len(names)).say(lang) if names else None


def piles_of(game: Game) -> list[Json]:
    """The fields as they lie round the board, and then the púkk."""
    board, owners = game.board, {str(field): name for field, name in game.owners.items()}
    return [
        {"key": pile, "chips": board[pile], "owner": owners.get(pile)}
        for pile in (*fields_of(game.rules), "pukk")
    ]


def is_worth_telling(event: Event) -> bool:
    return not (isinstance(event, Transfer) and event.reason in _TOLD_OTHERWISE)


def _dues(game: Game, lang: Lang) -> list[Json]:
    laid: dict[str, list[Text]] = {}
    for due in game.dues:
        part = Text("play.laid", n=due.chips, pile=Text(f"pile.{due.payee.name}"))
        laid.setdefault(due.payer.name, []).append(part)
    return [
        {"name": name, "lays": Text("app.all", parts=tuple(laid[name])).say(lang)}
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
