"""Giving `ask` a verdict on the situation that a question tells of."""

from collections.abc import Iterator
from typing import Any, cast

from attrs import evolve

from pukk_rules.cards.cards import Card, TypedCards, card_text
from pukk_rules.cards.ranks import Suit, suit_text
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.referee.judging import (
    Judgement,
    judge_card,
    judge_going_out,
    judge_honours,
    judge_showdown,
)
from pukk_rules.pukk.referee.mentions import tells_of_cards
from pukk_rules.pukk.referee.situations import Situation, situation_in
from pukk_rules.pukk.referee.verdicts import holdings
from pukk_rules.pukk.rules import Rules
from pukk_rules.rulings.answers import Answer
from pukk_rules.rulings.looking_up import Table
from pukk_rules.rulings.questions import Question, is_idle
from pukk_rules.rulings.table_size import table_size_in


def answer_situation(table: Table, case: str, question: Question) -> Answer | None:
    """The verdict, or what is lacking for one. None if the question tells of no situation."""
    told = situation_in(case, _without_story(question))
    if not told or (_is_one_hand(case, told) and not _won_by_sixes(table)):
        return None
    understood, lacks = Text("ask.about.case", facts=tuple(_facts(case, told))), told.lacks
    if not lacks:
        try:
            verdict = _judged(table, case, told)
        except InvalidValue as error:
            if case == "showdown" and not any(hand.name for hand in told.hands):
                return None  # "Do three sixes beat two sixes?" is about no real hands
            lacks = Text("case.refused", cause=error.text)
        else:
            return Answer(
                kind="verdict", understood=understood, verdict=verdict, matches=verdict.rulings
            )
    at_work = table.in_effect(table.spec.at_work(f"judge.{case}"))
    return Answer(kind="unsure", understood=understood, matches=at_work, note=lacks)


def _without_story(question: Question) -> str:
    """Only a sentence that asks nothing, with no cards and nothing of the rules, is left out."""
    return " ".join(
        table_size_in(each)[1]
        for each in question.sentences
        if each == question.asking or tells_of_cards(each) or not is_idle("pukk", each)
    )


def _is_one_hand(case: str, told: Situation) -> bool:
    return case == "showdown" and len(told.hands) == 1 and not told.lacks


def _won_by_sixes(table: Table) -> bool:
    """Only then does one hand show by itself whether it may take the púkk."""
    return all(table.variant.rules(size, Rules).pukk.won_by == "sixes" for size in table.sizes)


def _judged(table: Table, case: str, told: Situation) -> Judgement[Any]:
    variant, players, on_table = table.variant, table.players, told.on_table
    hands = cast("list[TypedCards]", told.hands)  # `read_hands` takes a hand that is read already
    if case == "showdown":
        verdict = judge_showdown(variant, hands, players=players)
        return _as_yes_or_no(verdict) if _is_one_hand(case, told) else verdict
    if case == "honours" and on_table:
        return judge_honours(variant, hands, turned=on_table, players=players)
    if case == "going_out":
        return judge_going_out(variant, hands, top=on_table, players=players)
    on, under = (on_table, None) if case == "run" else (None, on_table)
    [card] = told.hands[0].cards
    return judge_card(variant, card, on=on, under=under, last=told.last, players=players)


def _as_yes_or_no(verdict: Judgement[tuple[int, ...]]) -> Judgement[tuple[int, ...]]:
    """Any house rule that it quotes stays first."""
    said = Text("case.enough" if verdict.outcome else "case.not-enough")
    return evolve(
        verdict, summary=joined("spaces", verdict.summary, said) if verdict.house_rules else said
    )


def _facts(case: str, told: Situation) -> Iterator[Text]:
    if case in ("run", "slip") and isinstance(told.on_table, Card):
        card, other = card_text(told.hands[0].cards[0]), card_text(told.on_table)
        yield Text(f"case.{case}" + ".last" * told.last, card=card, other=other)
        return
    if isinstance(told.on_table, Card):
        key = "case.turned" if case == "honours" else "case.top"
        yield Text(key, card=card_text(told.on_table))
    elif isinstance(told.on_table, Suit):
        yield Text("judge.trump", suit=suit_text(told.on_table))
    elif case == "going_out":
        yield Text("case.out")
    if told.assumed_suit:
        yield Text("case.assumed", suit=suit_text(told.assumed_suit))
    yield from holdings(told.hands)
    if told.hands:
        yield Text("case.one-hand" if _is_one_hand(case, told) else f"case.{case}")
