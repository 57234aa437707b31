"""Links, and the same files as the command reads and writes."""

from typing import Literal

from typing_extensions import TypedDict

from pukk_rules import (
    Game,
    InvalidFile,
    Lang,
    Session,
    Variant,
    dump_variant,
    label,
    parse_share_code,
    parse_variant,
    share_code,
)
from pukk_rules.web.bridge.book import Summary, summary_of
from pukk_rules.web.bridge.score import Tally, taken_apart, tallied
from pukk_rules.web.bridge.stored import record_of, variant_of


class Family(TypedDict):
    rules: str  # a shipped name or the text of a variant file, here and in every call
    title: str
    game: str
    sizes: list[int]


class Opened(TypedDict):
    kind: Literal["rules", "evening", "match"]
    family: Family
    players: int
    record: str
    tally: Tally | None
    summary: Summary | None


def family_of(variant: Variant, lang: Lang) -> Family:
    return {
        "rules": dump_variant(variant, full=False),
        "title": label(variant, lang),
        "game": variant.game,
        "sizes": list(variant.players),
    }


def link_code(rules: str, lang: Lang) -> str:
    return share_code(variant_of(rules))


def open_link(code: str, lang: Lang) -> Family:
    return family_of(parse_share_code(code), lang)


def open_file(text: str, known: list[str], lang: Lang) -> Opened:
    """A variant; or a record, which is an evening to score unless cards or dice are in play.

    Its rules are given as one of the `known` if they are the same.
    """
    try:
        family = _among(known, parse_variant(text), lang)
        return Opened(kind="rules", family=family, players=0, record="", tally=None, summary=None)
    except InvalidFile as error:
        if error.code != "other-kind":
            raise
    session = Session.parse(text)
    game = session.game
    is_scored = isinstance(game, Game) and not (session.humans or game.to_act)
    summary, tally = summary_of(game, lang), None
    if isinstance(game, Game) and is_scored and game.open_tally is not None:
        game, tally = taken_apart(game, game.round)
    return {
        "kind": "evening" if is_scored else "match",
        "family": _among(known, game.variant, lang),
        "players": len(game.players),
        "record": record_of(game, lang),
        "tally": tally,
        "summary": summary,
    }


def _among(known: list[str], variant: Variant, lang: Lang) -> Family:
    family = family_of(variant, lang)
    family["rules"] = next((each for each in known if variant_of(each) == variant), family["rules"])
    return family


def rules_file(rules: str, lang: Lang) -> str:
    return dump_variant(variant_of(rules), full=False, lang=lang)


def evening_file(record: str, tally: Tally | None, lang: Lang) -> str:
    return Session(tallied(record, tally)).dump(lang=lang)
