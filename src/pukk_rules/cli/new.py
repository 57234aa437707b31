"""The command that writes down a family's rules."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import click
from attrs import Factory, define

from pukk_rules.cli.options import reporting
from pukk_rules.cli.output import Output
from pukk_rules.core.describing import Table, indented
from pukk_rules.core.errors import InvalidValue, PukkError
from pukk_rules.core.folding import fold, fold_key
from pukk_rules.core.text import Text, joined
from pukk_rules.reading.cleaning import unquoted
from pukk_rules.reading.disk import refusal, write_whole
from pukk_rules.reading.values import Typed, read_bool
from pukk_rules.rulebook.checks import findings
from pukk_rules.rulebook.keys import unknown_key
from pukk_rules.rulebook.loading import Finder, load_variant, read_with_warnings, shipped_variants
from pukk_rules.rulebook.shipped import is_path, shipped_name
from pukk_rules.rulebook.spec import SPECS, Finding
from pukk_rules.rulebook.switches import Switch
from pukk_rules.rulebook.values import choices_of, read_value
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulebook.writer import starter_text, value_text
from pukk_rules.rulings.rulings import at_sizes, rulings
from pukk_rules.rulings.summary import description_of, summary_of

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
        spec, house_rules = SPECS[self.parent.game], []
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
    switches = SPECS[draft.parent.game].switches.values()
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
                _ask_switch(out, draft, SPECS[draft.parent.game].switches[key])


def _first_clash(variant: Variant) -> Finding | None:
    return next((each for each in findings(variant) if each.severity == "error"), None)


def _ask_switch(out: Output, draft: Draft, switch: Switch) -> None:
    key, variant = switch.key, draft.variant
    spec, choices = SPECS[variant.game], () if switch.type is bool else choices_of(switch)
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


@click.command("new")
@click.argument("file")
@click.option(
    "--from", "parent", metavar="VARIANT", help="The closest tradition. Nothing is asked."
)
@click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="As in play.slip_under=no."
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@reporting
def new_command(
    out: Output, file: str, parent: str | None, settings: tuple[str, ...], force: bool
) -> None:
    """Write down a family's rules, by interview or from options."""
    _check_target(file, force)
    if parent is not None:
        draft = Draft(load_variant(parent)).with_settings(settings)
    elif sys.stdin and sys.stdin.isatty() and not settings:
        draft = interview(out)
    else:
        raise InvalidValue(Text("problem.usage.new"))
    extends = _from_folder_of(file, parent) if parent and is_path(parent) else draft.parent.label
    text = starter_text(extends, draft.parent, draft.changes, draft.about, out.lang)
    finder = Finder(Path(file).parent, (os.path.realpath(file),))
    variant, warnings = read_with_warnings(text, file, finder)
    _check_target(file, force)  # again, as the interview may have taken a while
    write_whole(file, text)
    if not out.as_json:
        out.problems(warnings)
    data = {"file": file, "problems": [warning.to_data(out.lang) for warning in warnings]}
    out.result(data, joined("lines", Text("done.written", file=file), summary_of(variant)))


def _check_target(file: str, force: bool) -> None:
    if os.path.lexists(file) and not force:
        raise refusal(Text("problem.exists"), file)
    if not os.path.isdir(Path(file).parent):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
        raise refusal(Text("problem.unwritable.missing"), file)


def _from_folder_of(file: str, parent: str) -> str:
    relative = Path(os.path.relpath(Path(parent).resolve(), Path(file).parent.resolve())).as_posix()
    return relative if is_path(relative) else f"./{relative}"
