"""Giving `ask` a verdict on the situation that a question tells of."""

from collections.abc import Callable, Iterator

from pukk_rules.cards.cards import Card, card_text
from pukk_rules.cards.ranks import suit_text
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.pukk.referee.situations import Situation, situation_in
from pukk_rules.pukk.referee.verdicts import holdings
from pukk_rules.pukk.spec import SPEC
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.answers import Answer, Judged
from pukk_rules.rulings.matching import Question
from pukk_rules.rulings.rulings import rulings, table_sizes


def answer_situation(
    judge: Callable[[Variant, Situation, int | None], Judged],
    variant: Variant,
    question: Question,
    players: int | None,
    surely: bool,
) -> Answer | None:
    """The verdict, or what is lacking for one. None if the question tells of no situation."""
    if not (told := situation_in(question, surely)):
        return None
    understood, lacks = Text("ask.about.case", facts=tuple(_facts(told))), told.lacks
    if not lacks:
        try:
            verdict = judge(variant, told, players)
        except InvalidValue as error:
            if told.case == "showdown" and not any(hand.name for hand in told.hands):
                return None  # "Do three sixes beat two sixes?" is about no real hands
            lacks = Text("case.refused", cause=error.text)
        else:
            return Answer(
                kind="verdict", understood=understood, verdict=verdict, matches=verdict.rulings
            )
    sizes = table_sizes(variant, players)
    keys = SPEC.at_work(f"judge.{told.case}")
    at_work = (r for key in keys for r in rulings(variant, key, sizes) if r.applies)
    return Answer(kind="unsure", understood=understood, matches=tuple(at_work), note=lacks)


def _facts(told: Situation) -> Iterator[Text]:
    if isinstance(told.on_table, Card):
        key = "case.turned" if told.case == "honours" else "case.top"
        yield Text(key, card=card_text(told.on_table))
    elif told.on_table:
        yield Text("judge.trump", suit=suit_text(told.on_table))
    elif told.case == "going_out":
        yield Text("case.out")
    yield from holdings(told.hands)
    yield Text(f"case.{told.case}")
