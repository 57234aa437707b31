"""What `ask` gives back, as data and in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, Protocol

from attrs import Factory, evolve, field, frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.text import Lang, Text, spans
from pukk_rules.rulings.glossary import Term
from pukk_rules.rulings.rulings import HOUSE_RULES, Ruling, at_sizes, tagged, with_grounds
from pukk_rules.rulings.sheet import Part

Kind = Literal["ruling", "verdict", "word", "how", "not_covered", "unsure"]


class Judged(Protocol):
    """A game's `Judgement`, as far as code that knows no game can see it."""

    @property
    def outcome(self) -> object: ...
    @property
    def summary(self) -> Text: ...
    @property
    def hands(self) -> tuple[Text, ...]: ...
    @property
    def house_rules(self) -> tuple[str, ...]: ...

    @property
    def rulings(self) -> tuple[Ruling, ...]: ...
    def to_data(self, lang: Lang = "en") -> dict[str, Any]: ...


@frozen(kw_only=True)
class Elsewhere:
    """Another shipped tradition's ruling, and whether it comes to the same."""

    variant: str
    ruling: Ruling
    agrees: bool


@frozen(kw_only=True)
class Answer:
    """An answer of one `kind`, to the question as it was `understood`.

    `matches` has the rules that bear on it, best first, but after any house rule that may
    contradict them. They are the candidates if it is `unsure`, and none if it is `not_covered`.
    `elsewhere` is on the best one. A `verdict` has the `Judgement`, a `word` its `term`, and a
    `how` its `steps`. `note` says what the table can do next, or what the question lacked.
    `also` has the answers to any further questions that were asked in the same breath.
    """

    matches: tuple[Ruling, ...]
    elsewhere: tuple[Elsewhere, ...] = ()
    kind: Kind = field(
        default=Factory(lambda self: "ruling" if self.matches else "not_covered", takes_self=True)
    )
    understood: Text = field(default=Factory(lambda self: _about(self.matches), takes_self=True))
    verdict: Judged | None = None
    term: Term | None = None
    steps: tuple[Part, ...] = ()
    note: Text | None = None
    also: tuple["Answer", ...] = ()

    @property
    def choices(self) -> tuple[str, ...]:
        """If it is `unsure`, the keys of the candidates. Ask one of them to get its ruling."""
        keys = (match.rule for match in self.matches if match.rule != HOUSE_RULES)
        return tuple(dict.fromkeys(keys)) if self.kind == "unsure" else ()

    @property
    def own(self) -> tuple[Ruling, ...]:
        """The house rules to show first: those in `matches` that the verdict does not quote."""
        quoted = self.verdict.house_rules if self.verdict else ()
        return tuple(m for m in self.matches if m.rule == HOUSE_RULES and m.value not in quoted)

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data, as `ask --json` prints it. Every kind has every key."""
        return {
            "kind": self.kind,
            "understood": plain(self.understood, lang),
            "matches": [ruling.to_data(lang) for ruling in self.matches],
            "elsewhere": [
                {"variant": other.variant, "agrees": other.agrees, **other.ruling.to_data(lang)}
                for other in self.elsewhere
            ],
            "verdict": self.verdict and self.verdict.to_data(lang),
            "term": self.term and self.term.to_data(lang),
            "steps": [
                {"heading": heading.say(lang), "rulings": [each.to_data(lang) for each in part]}
                for heading, part in self.steps
            ],
            "choices": [{"rule": key, "label": _label(key).say(lang)} for key in self.choices],
            "note": plain(self.note, lang),
            "also": [answer.to_data(lang) for answer in self.also],
        }


def _label(key: str) -> Text:
    return Text(f"label.{key}")


def about(keys: Iterable[str]) -> Text:
    """That a question was understood to be about these rules."""
    return Text("ask.about", topics=tuple(map(_label, dict.fromkeys(keys))))


def _about(matches: Sequence[Ruling]) -> Text:
    key = next((match.rule for match in matches if match.rule != HOUSE_RULES), HOUSE_RULES)
    return about([key]) if matches else Text("ask.about.nothing")


@words.register
def _answers(answer: Answer) -> Text:
    return lines([_answer(answer), *(line for each in answer.also for line in ("", _answer(each)))])


def _answer(answer: Answer) -> Text:
    own = answer.own
    rest = [match for match in answer.matches if match.rule != HOUSE_RULES]
    said: list[Line] = [answer.understood]
    if answer.verdict:
        return lines([*said, *with_grounds(own), words(answer.verdict)])
    said += with_grounds(own)
    said += [Text("ask.without-house-rule")] if own and rest else []
    if answer.kind == "unsure":
        return lines([*said, answer.note, *_choice_lines(answer.choices, rest)])
    if answer.steps:
        return lines([*said, *_step_lines(answer.steps)])
    said += [words(answer.term), *[""] * bool(rest)] if answer.term else []
    return lines([*said, *_ruling_lines(rest, answer.elsewhere), answer.note])


def _choice_lines(keys: Sequence[str], candidates: Sequence[Ruling]) -> Iterator[Line]:
    for key in keys:
        yield indented(Text("ask.choice", topic=_label(key), key=key))
        yield from (indented(line, 2) for line in _marked([r for r in candidates if r.rule == key]))


def _step_lines(steps: Sequence[Part]) -> Iterator[Line]:
    for heading, part in steps:
        yield ""
        yield heading
        yield from map(indented, _marked(part))


def _marked(rulings: Sequence[Ruling]) -> Iterator[Text]:
    sizes = {size for ruling in rulings for size in ruling.players}
    for ruling in rulings:
        text = tagged(ruling)
        yield text if sizes == {*ruling.players} else at_sizes(text, ruling.players)


def _ruling_lines(rulings: Sequence[Ruling], elsewhere: Sequence[Elsewhere]) -> Iterator[Line]:
    if len({ruling.text for ruling in rulings if ruling.rule == rulings[0].rule}) > 1:
        yield Text("ask.depends")
    sizes, keys = {size for r in rulings for size in r.players}, [r.rule for r in rulings]
    yield from with_grounds(  # which gives the sizes only where one rule has several rulings
        [
            evolve(r, text=at_sizes(r.text, r.players))
            if keys.count(r.rule) == 1 and sizes != {*r.players}
            else r
            for r in rulings
        ]
    )
    for agrees, heading in ((False, "ask.others-differ"), (True, "ask.others-agree")):
        if others := [other for other in elsewhere if other.agrees is agrees]:
            yield ""
            yield Text(heading)
        for other in others:
            table, text = spans(other.ruling.players), other.ruling.text
            yield indented(Text("ask.tradition", variant=other.variant, sizes=table, text=text))
            yield indented(other.ruling.grounds, 2)
