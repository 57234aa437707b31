"""Answers, judgements, differences and rule sheets as plain text."""

from collections.abc import Iterator, Sequence

from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Text, joined
from pukk_rules.pukk.referee.judging import Judgement
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulings.asking import Answer, Elsewhere
from pukk_rules.rulings.diffs import Diff, Difference
from pukk_rules.rulings.rulings import Ruling, citation
from pukk_rules.rulings.sheet import Sheet
from pukk_rules.rulings.summary import (
    at_sizes,
    description_of,
    legend_of,
    mark_of,
    tagged,
    title_of,
)


@words.register
def _ruling(ruling: Ruling) -> Text:
    return lines(_with_grounds([ruling]))


def _with_grounds(rulings: Sequence[Ruling]) -> Iterator[Line]:
    for ruling in rulings:
        by_size = sum(other.rule == ruling.rule for other in rulings) > 1
        yield at_sizes(ruling.text, ruling.players) if by_size else ruling.text
        if ruling.applies:
            yield indented(ruling.grounds)


@words.register
def _answer(answer: Answer) -> Text:
    if not answer.matches:
        return Text("ask.no-ruling")
    first = answer.matches[0]
    best = [r for r in answer.matches if r is first or (r.rule == first.rule != "house_rules")]
    said: list[Line] = [Text("ask.depends")] if len({r.text for r in best}) > 1 else []
    said += _with_grounds(best)
    for agrees, heading in ((False, "ask.others-differ"), (True, "ask.others-agree")):
        if others := [other for other in answer.elsewhere if other.agrees is agrees]:
            said += ["", Text(heading), *(line for o in others for line in _elsewhere(o))]
    if related := [ruling for ruling in answer.matches if ruling not in best and ruling.applies]:
        said += [
            "",
            Text("ask.related"),
            *(indented(line) for line in _with_grounds(related) if line),
        ]
    return lines(said)


def _elsewhere(other: Elsewhere) -> Iterator[Line]:
    ruling = other.ruling
    yield indented(
        Text("ask.tradition", variant=other.variant, sizes=spans(ruling.players), text=ruling.text)
    )
    yield indented(ruling.grounds, 2)


@words.register(Judgement)
def _judgement(judgement: Judgement[object]) -> Text:
    said: list[Line] = [judgement.summary, *map(indented, judgement.reasons), ""]
    said += _with_grounds(judgement.rulings)
    if judgement.elsewhere:
        said += ["", Text("judge.others-differ")]
    for other in judgement.elsewhere:
        sizes = spans(other.players)
        said.append(
            indented(Text("ask.tradition", variant=other.variant, sizes=sizes, text=other.summary))
        )
        said += (indented(tagged(ruling), 2) for ruling in other.rulings)
    return lines(said)


@words.register
def _diff(diff: Diff) -> Text:
    names = diff.a.label, diff.b.label
    blocks = [list(_difference(diff, each)) for each in diff.differences if each.affects_play]
    for name, rules in zip(names, diff.house_rules, strict=True):
        if rules:
            blocks.append([Text("diff.house-rules", variant=name), *map(indented, rules)])
    if not blocks:
        return Text("diff.none", a=names[0], b=names[1])
    return lines([line for block in blocks for line in ("", *block)][1:])


def _difference(diff: Diff, difference: Difference) -> Iterator[Line]:
    topic, shared = diff.a._spec.topic(difference.key), set(diff.a.players) & set(diff.b.players)
    everywhere = difference.key == "players" or set(difference.players) == shared
    yield topic if everywhere else at_sizes(topic, difference.players)
    for variant, ruling in ((diff.a, difference.a), (diff.b, difference.b)):
        yield indented(joined("spaces", f"{variant.label}:", tagged(ruling, cite=True)))
    if difference.key == "players":
        for variant in (diff.a, diff.b):
            if only := set(variant.players) - shared:
                yield indented(Text("diff.only", variant=variant.label, sizes=spans(only)))
        yield indented(Text("diff.compared", sizes=spans(shared)) if shared else Text("diff.apart"))


@words.register
def _sheet(sheet: Sheet) -> Text:
    variant = sheet.variant
    said: list[Line] = [
        title_of(variant),
        description_of(variant),
        "",
        Text(f"{variant.game}.about"),
    ]
    for heading, rulings in sheet.sections:
        said += ["", heading]
        for ruling in filter(lambda ruling: ruling.applies, rulings):
            text = joined("spaces", ruling.text, Text("sheet.mark", mark=mark_of(variant, ruling)))
            said.append(
                indented(
                    text if ruling.players == sheet.players else at_sizes(text, ruling.players)
                )
            )
    if variant.house_rules:
        said += ["", Text("sheet.house-rules"), *map(indented, variant.house_rules)]
    said += ["", Text("sheet.marks"), *(indented(line) for line in legend_of(sheet))]
    if variant.sources:
        said += ["", Text("sheet.sources")]
    for number, source in enumerate(variant.sources, 1):
        partial = Text("sheet.partial") if source.partial else None
        said.append(indented(joined("spaces", f"{number}.", citation(source), partial)))
    return lines(said)
