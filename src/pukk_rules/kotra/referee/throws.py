"""Judging one throw in a given position."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.errors import AmbiguousValue, IllegalAction, InvalidValue, expect
from pukk_rules.core.text import Lang, Text
from pukk_rules.kotra.engine.board import pack
from pukk_rules.kotra.engine.turns import legal_turns
from pukk_rules.kotra.engine.view import Result, results_of
from pukk_rules.kotra.engine.written import result_of
from pukk_rules.kotra.notation import START, Dice, Side, Turn, as_dice, as_sides, as_turn
from pukk_rules.kotra.rules import Rules
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant, traditions
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.house import with_own_words
from pukk_rules.rulings.rulings import Ruling, rulings


@frozen(kw_only=True)
class ThrowJudgement:
    """The legal turns. If a move was given, `legal` and the rest say how it fares."""

    results: tuple[Result, ...]
    legal: bool | None = None
    rule: str | None = None
    cause: Text | None = None
    rulings: tuple[Ruling, ...] = ()
    allowed_under: tuple[str, ...] = ()

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `judge throw --json` prints it."""
        data = {"results": plain(self.results)}
        if self.legal is None:
            return data
        return data | {
            "legal": self.legal,
            "rule": self.rule,
            "message": plain(self.cause, lang),
            "rulings": [ruling.to_data(lang) for ruling in self.rulings],
            "allowed_under": list(self.allowed_under),
        }


def judge_throw(
    variant: Variant | StrPath,
    mine: Side | str,
    theirs: Side | str,
    dice: Iterable[int] | str,
    *,
    first: bool = False,
    move: Turn | str | None = None,
) -> ThrowJudgement:
    """The legal turns in a position, each side in its own numbering. `first`: my first turn."""
    variant = as_variant(variant, "kotra")
    expect(first, bool, "first", "yes-no")
    own, other = as_sides(mine, theirs)
    if first and own != START:
        raise InvalidValue(Text("problem.bad-position.first"))
    position, thrown = pack(int(own), int(other)), as_dice(dice)
    results = results_of(legal_turns(position, thrown, variant.rules(2, Rules), first))
    if move is None:
        return ThrowJudgement(results=results)
    turn = as_turn(move)
    if not (error := _refusal(variant, turn, position, thrown, first)):
        return ThrowJudgement(results=results, legal=True)
    return ThrowJudgement(
        results=results,
        legal=False,
        rule=error.rule,
        cause=with_own_words(variant, error).text,
        rulings=() if error.rule == "turn" else rulings(variant, error.rule),
        allowed_under=tuple(
            each.label
            for each in traditions("kotra")
            if not _refusal(each, turn, position, thrown, first)
        ),
    )


def _refusal(
    variant: Variant, turn: Turn, position: int, dice: Dice, first: bool
) -> IllegalAction | None:
    rules = variant.rules(2, Rules)
    try:
        result_of(turn, position, dice, rules, first, legal_turns(position, dice, rules, first))
    except IllegalAction as error:
        return error
    except AmbiguousValue as error:
        return IllegalAction("turn", error.text)
    return None
