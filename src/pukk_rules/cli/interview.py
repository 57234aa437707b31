"""Finding out a family's rules, from `--set` or by asking."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from attrs import Factory, define

from pukk_rules.cli.output import Output
from pukk_rules.core.errors import InvalidValue, PukkError
from pukk_rules.core.folding import fold, fold_key
from pukk_rules.core.layout import Table, indented
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.cleaning import unquoted
from pukk_rules.rulebook.checks import findings
from pukk_rules.rulebook.keys import unknown_key
from pukk_rules.rulebook.loading import load_variant, shipped_variants
from pukk_rules.rulebook.shipped import shipped_name
from pukk_rules.rulebook.spec import Finding
from pukk_rules.rulebook.starter import value_text
from pukk_rules.rulebook.switches import Switch
from pukk_rules.rulebook.values import Typed, choices_of, read_bool, read_value
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import rulings
from pukk_rules.rulings.summary import at_sizes, description_of

_Answer = TypeVar("_Answer")
_ABOUT = ("name", "description", "house_rules")
_SHORT_ANSWERS = {"y": "yes", "j": "yes", "n": "no"}


@define
class Draft:
    parent: Variant
    changes: dict[str, object] = Factory(dict)
    about: dict[str, object] = Factory(dict)

    @property
    def variant(self) -> Variant:
        """The rules so far, which may not yet be playable."""
        return self.parent._changed(self.changes)

    def with_settings(self, settings: Iterable[str]) -> "Draft":
        spec, house_rules = self.parent._spec, []
        for setting in settings:
            typed, equals, value = setting.partition("=")
            key = fold_key(typed)
            if not equals or not value.strip():
                raise InvalidValue(Text("problem.usage.set", setting=setting))
            if key in self.changes or key in self.about:
                raise InvalidValue(Text("problem.duplicate-key.set", key=key))
            if key == "house_rules":
                house_rules.append(value)
            elif key in _ABOUT:
                self.about[key] = value
            elif key in spec.switches:
                self.changes[key] = read_value(spec.switches[key], _unbracketed(value))
            else:
                raise InvalidValue(unknown_key(typed, spec, extra=_ABOUT))
        self.add_house_rules(house_rules)
        return self

    def add_house_rules(self, rules: list[str]) -> None:
        if rules:
            self.about["house_rules"] = [*self.parent.house_rules, *rules]


def _unbracketed(value: str) -> Typed:
    value = unquoted(value.strip())
    if value.startswith("[") and value.endswith("]"):
        return [item.strip(" '\"") for item in value[1:-1].split(",") if item.strip()]
    return value


def interview(out: Output) -> Draft:
    out.say(Text("new.intro"))
    draft = Draft(_closest_tradition(out))
    switches = draft.parent._spec.switches.values()
    for switch in switches:
        if switch.common:
            _settle(out, draft, switch)
    out.say("")
    if _until_valid(out, Text("new.more"), lambda answer: _yes_or_no(answer or "no")):
        for switch in switches:
            if not switch.common and any(r.applies for r in rulings(draft.variant, switch.key)):
                _settle(out, draft, switch)
    out.say(Text("new.house-rules"))
    draft.add_house_rules(list(iter(lambda: out.ask(joined("spaces", ">")), "")))
    if name := out.ask(Text("new.name")):
        draft.about["name"] = name
    return draft


def _closest_tradition(out: Output) -> Variant:
    names = {str(at): variant.label for at, variant in enumerate(shipped_variants(), 1)}
    out.say(
        Table(
            ([f"{at})", n, description_of(load_variant(n)) or ""] for at, n in names.items()),
            left=3,
        )
    )

    def choose(answer: str) -> Variant:
        typed = names.get(answer or "1", answer)
        if not (name := shipped_name(typed)):
            raise InvalidValue(
                Text("problem.bad-value", word=typed, choices=tuple(names.values()), hint="")
            )
        return load_variant(name)

    return _until_valid(out, Text("new.closest", default=names["1"]), choose)


def _settle(out: Output, draft: Draft, switch: Switch) -> None:
    """Ask about a switch, and then about whatever its answer clashes with, until nothing does."""
    _ask_switch(out, draft, switch)
    while clash := _first_clash(draft.variant):
        out.say("")
        out.say(Text("new.clash", cause=clash.text))
        for key in sorted(clash.keys, key=lambda key: key == switch.key):
            if _first_clash(draft.variant) == clash:
                _ask_switch(out, draft, draft.parent._spec.switches[key])


def _first_clash(variant: Variant) -> Finding | None:
    return next((each for each in findings(variant) if each.severity == "error"), None)


def _ask_switch(out: Output, draft: Draft, switch: Switch) -> None:
    key, variant = switch.key, draft.variant
    spec, choices = variant._spec, () if switch.type is bool else choices_of(switch)
    now = rulings(variant, key)
    out.say("")
    out.say(spec.topic(key))
    for at, choice in enumerate(choices, 1):
        out.say(indented(Text("new.choice", number=at, text=spec.value_sentence(key, choice))))
    values = {ruling.value for ruling in now}
    if len(values) > 1 or not choices:
        for ruling in now:
            out.say(
                indented(
                    Text(
                        "new.now",
                        text=at_sizes(ruling.text, ruling.players) if now[1:] else ruling.text,
                    )
                )
            )
    if isinstance(now[0].value, tuple) and key != "players":
        out.say(indented(Text("new.whole-list")))

    def read(answer: str) -> object:
        if not answer:
            return None
        if switch.type is bool:
            return _yes_or_no(answer)
        numbered = {str(at): str(choice) for at, choice in enumerate(choices, 1)}
        return read_value(switch, _unbracketed(numbered.get(answer, answer)))

    default = Text("new.as-now") if len(values) > 1 else _shown(key, now[0].value, choices)
    if (value := _until_valid(out, Text("new.prompt", default=default), read)) is not None:
        draft.changes[key] = value


def _shown(key: str, value: object, choices: tuple[object, ...]) -> Text | str:
    if isinstance(value, bool):
        return Text("new.yes" if value else "new.no")
    return str(choices.index(value) + 1) if choices else value_text(key, value).strip("[]") or "[]"


def _yes_or_no(answer: str) -> bool:
    return read_bool(_SHORT_ANSWERS.get(fold(answer), answer))


def _until_valid(out: Output, prompt: Text, read: Callable[[str], _Answer]) -> _Answer:
    while True:
        try:
            return read(out.ask(prompt))
        except PukkError as error:
            out.say(error)
