"""Links, and the same files as the command reads and writes."""

from collections.abc import Sequence

from pukk_rules import (
    Game,
    InvalidFile,
    Lang,
    Session,
    Variant,
    dump_variant,
    parse_share_code,
    parse_variant,
    share_code,
)
from pukk_rules.web.bridge.privacy import settled
from pukk_rules.web.bridge.rules import summary
from pukk_rules.web.bridge.score import Tally, tallied
from pukk_rules.web.bridge.stored import record_of, variant_of
from pukk_rules.web.bridge.wording import Json


def family_of(variant: Variant, lang: Lang) -> Json:
    return summary(variant, lang) | {"rules": dump_variant(variant, full=False)}


def link_code(rules: str, lang: Lang) -> str:
    return share_code(variant_of(rules))


def open_link(code: str, lang: Lang) -> Json:
    return family_of(parse_share_code(code), lang)


def open_file(text: str, known: Sequence[str], lang: Lang) -> Json:
    """A variant; or a record, which is an evening to score unless cards or dice are in play.

    Its rules are given as one of the `known` if they are the same.
    """
    try:
        return {"kind": "rules", "family": _among(known, parse_variant(text), lang)}
    except InvalidFile as error:
        if error.code != "other-kind":
            raise
    session = Session.parse(text)
    game = session.game
    table = {"family": _among(known, game.variant, lang), "players": len(game.players)}
    if isinstance(game, Game) and not (session.humans or game.to_act):
        return table | {"kind": "evening", "record": record_of(game, lang)}
    return table | {"kind": "match", "state": settled(game, None, lang)}


def _among(known: Sequence[str], variant: Variant, lang: Lang) -> Json:
    same = next((rules for rules in known if variant_of(rules) == variant), None)
    return family_of(variant, lang) | ({"rules": same} if same else {})


def rules_file(rules: str, lang: Lang) -> str:
    return dump_variant(variant_of(rules), full=False, lang=lang)


def evening_file(record: str, tally: Tally | None, lang: Lang) -> str:
    return Session(tallied(record, tally)).dump(lang=lang)
