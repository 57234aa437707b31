"""Answering table talk: with a ruling, a verdict, a word or a step, or with what is not known."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from attrs import evolve

from pukk_rules.core.catalogue import LANGUAGES
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import fold
from pukk_rules.core.names import as_seen, tidy
from pukk_rules.core.text import Text, spans
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.free_text import WrittenRule
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, provenance_of
from pukk_rules.rulings.answers import Answer, about
from pukk_rules.rulings.classifier import ASIDE, HOW, NOT_COVERED, VERDICT, WORD, classifier, ranked
from pukk_rules.rulings.house import MOST_SEARCHED
from pukk_rules.rulings.looking_up import Table
from pukk_rules.rulings.questions import Question, questions_in
from pukk_rules.rulings.rulings import HOUSE_RULES
from pukk_rules.rulings.table_size import table_size_in

LONGEST = 2000  # characters

# A game that can judge puts its referee here. Given a case and a question, it has the verdict, or
# what is lacking for one, or None if the question tells of no cards in particular.
REFEREES: dict[str, Callable[[Table, str, Question], Answer | None]] = {}

_SURE = 0.5  # the chance that what an answer shows is what was asked for
_DOUBT = 5  # how many times likelier an answer must be than that no rule covers the question
_POSSIBLE = 0.05  # the chance for which a rule is shown beside the best
_MOST_RULES = 3
_FAINT = 0.01  # the chance below which no case is tried, and no rule is offered as a choice
# The share of a question that a house rule's words must have: beside a sure answer, and with none.
_OWN_WORDS, _OWN_WORDS_ALONE = 0.6, 0.3

Chances = Mapping[str, float]


def ask(variant: Variant | StrPath, question: str, *, players: int | None = None) -> Answer:
    """Answer a question in Icelandic or English, or say that the rules do not.

    A table size in the question wins over `players`. More than 2,000 characters are refused.
    """
    variant = as_variant(variant)
    expect(question, str, "question", "text")
    table, talk = Table(variant, players), " ".join(as_seen(tidy(question)).split())
    if len(talk) > LONGEST:
        raise InvalidValue(Text("problem.too-long", length=len(talk), most=LONGEST))
    if key := _named_rules(variant.game).get(fold(talk.strip(" ?"))):
        return table.with_own_words(table.ruling(key))
    size = table_size_in(talk)[0] if "players" in table.spec.switches else None
    if size:
        table = Table(variant, size if size in variant.players else None)
    answers = [_at_size(each, size, variant) for each in _answers(table, talk)]
    return evolve(answers[0], also=tuple(answers[1:]))


def _answers(table: Table, talk: str) -> list[Answer]:
    """One for each question, unless two come to the same."""
    questions = questions_in(table.spec.name, talk)
    answers: dict[Text, Answer] = {}
    for last, question in zip([None, *questions], questions, strict=False):
        answer = _answer(table, question, _chances(table.spec.name, question, last))
        answers.setdefault(answer.understood, answer)
    return list(answers.values())


def _chances(game: str, question: Question, last: Question | None) -> Chances:
    """A question that says little, such as "and what does it cost", is read with the last too."""
    chances = classifier(game).chances
    alone = chances(question.gist(game))
    if not last or max(alone.values()) >= _SURE:
        return alone
    answered = next(iter(chances(last.gist(game))))
    both = chances(f"{last.asking} {question.gist(game)}")
    return (
        ranked({each: both[each] * alone.get(each, 0) for each in both if each != answered})
        or alone
    )


@cache
def _named_rules(game: str) -> dict[str, str]:
    """Each rule by its key, and by its label and its question in either language."""
    spec = SPECS[game]
    return {
        fold(name.strip(" ?")): key
        for key in spec.keys
        for lang in LANGUAGES
        for name in (key, Text(f"label.{key}").say(lang), spec.topic(key).say(lang))
    }


def _at_size(answer: Answer, size: int | None, variant: Variant) -> Answer:
    if not size or answer.kind == "not_covered":
        return answer
    key = "ask.for-size" if size in variant.players else "ask.not-for-size"
    said = Text(key, understood=answer.understood, size=size, sizes=spans(variant.players))
    return evolve(answer, understood=said)


def _answer(table: Table, question: Question, chances: Chances) -> Answer:
    answer = _verdict(table, question, chances) or _likeliest(table, _without_cases(table, chances))
    is_sure = answer.kind not in ("unsure", "not_covered")
    own = _found_by_words(table.variant, question, _OWN_WORDS if is_sure else _OWN_WORDS_ALONE)
    if own and not is_sure:
        answer = (
            table.ruling(own[0].replaces[0])
            if own[0].replaces
            else Answer(matches=(), kind="ruling", understood=about([HOUSE_RULES]))
        )
    return table.with_own_words(answer, own)


def _verdict(table: Table, question: Question, chances: Chances) -> Answer | None:
    """A verdict also answers a question about the rules that it rests on."""
    labels = [each for each in chances if each.startswith(VERDICT) and chances[each] >= _FAINT]
    referee, lacking = REFEREES.get(table.spec.name), None
    for label in labels:
        case = label.partition(".")[2]
        answer = referee(table, case, question) if referee else None
        if answer and answer.verdict:
            rules = (*_keys(answer), *table.spec.at_work(f"judge.{case}"))
            if _chance_of(chances, label, *rules) >= _SURE:
                return answer
        elif label == next(iter(chances)):
            lacking = answer
    return lacking


def _without_cases(table: Table, chances: Chances) -> Chances:
    """With no cards to judge, a case is a question about the likeliest rule that decides it."""
    merged = dict[str, float]()
    for label, chance in chances.items():
        kind, _, case = label.partition(".")
        to = NOT_COVERED if label == ASIDE else label
        if kind == VERDICT:
            first, *others = table.spec.at_work(f"judge.{case}")
            to = next((key for key in chances if key in others and chances[key] >= _FAINT), first)
        merged[to] = merged.get(to, 0) + chance
    return ranked(merged)


def _likeliest(table: Table, chances: Chances) -> Answer:
    """The best answer, with any other rule that is possible. If that is not enough, a choice."""
    best = next(iter(chances))
    kind, _, name = best.partition(".")
    rules = [key for key in chances if key in table.spec.keys]
    possible = [key for key in rules[:_MOST_RULES] if chances[key] >= _POSSIBLE]
    if kind == WORD:
        leads = rules and chances[rules[0]] >= _SURE * _chance_of(chances, *rules)
        answer = table.word(name, possible or rules[: bool(leads)])
    elif kind == HOW:
        answer = table.how(name)
    else:
        answer = table.ruling(*possible) if best in possible else table.not_covered()
    # A word is no rival to a rule: whoever asks about the rule uses its words.
    words = [each for each in chances if each.startswith(WORD) and kind != WORD]
    enough = _SURE * (1 - _chance_of(chances, *words))
    if best != NOT_COVERED:
        enough = max(enough, _DOUBT * chances.get(NOT_COVERED, 0))
    if possible and _chance_of(chances, best, *_keys(answer)) < enough:
        return table.unsure(key for key in rules[:_MOST_RULES] if chances[key] >= _FAINT)
    return answer


def _keys(answer: Answer) -> Iterable[str]:
    return (match.rule for match in answer.matches)


def _chance_of(chances: Chances, *labels: str) -> float:
    return sum(chances.get(label, 0) for label in {*labels})


def _found_by_words(variant: Variant, question: Question, least: float) -> list[WrittenRule]:
    """The house rules that have most of the question's words, if that is enough."""
    share, rules = classifier(variant.game).share, provenance_of(variant).house_rules
    shares = {
        rule: max(share(question.text, rule.text), share(question.asking, rule.text))
        for rule in rules[:MOST_SEARCHED]
    }
    least = max([least, *shares.values()])
    return [rule for rule in shares if shares[rule] >= least]
