"""The docs' generated parts. `<!-- generated: NAME -->` in a page calls the function NAME."""

import inspect
import re
from collections import Counter
from enum import Enum
from typing import get_args

import attrs

import pukk_rules as pukk
from pukk_rules import kotra
from pukk_rules.core.catalogue import entries, look_up
from pukk_rules.core.text import spans
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.writer import value_text

LISTS = {
    "players": "a number, a range or a list, within 2 to 10",
    "deck.remove": "a list of ranks",
    "deal.packets": "a list of numbers that add up to 2 to 10",
    "board.fields": "a list out of " + ", ".join(f"`{field}`" for field in pukk.Field),
    "pukk.max_laps": "1 or more, or `unlimited`",
}


def table(header, rows):
    yield "| " + " | ".join(header) + " |"
    yield "|---" * len(header) + "|"
    yield from ("| " + " | ".join(map(str, row)) + " |" for row in rows)


def _switches(game):
    spec = SPECS[game]

    def row(key, switch):
        top = f"to {switch.most}" if switch.most < 100 else "or more"
        meanings = (f"`{str(c).lower()}`: {spec.value_sentence(key, c)}" for c in switch.few_values)
        values = "<br>".join(meanings) or LISTS.get(key) or f"{switch.least} {top}"
        default = "required" if switch.required else f"`{value_text(key, switch.default)}`"
        return f"`{key}`", spec.topic(key), values, default

    yield from table(
        ("Key", "Question", "Values", "Default"), (row(*s) for s in spec.switches.items())
    )
    yield ""
    fixed = (
        (f"`{key}`", pukk.Text(f"{game}.rule.{key}")) for key in spec.keys if key in spec.fixed
    )
    yield from table(("Fixed rule", "What it says"), fixed)


def pukk_switches():
    return _switches("pukk")


def kotra_switches():
    return _switches("kotra")


def bases():
    def row(variant):
        size = max(variant.players)
        applying = [
            r
            for _, rulings in pukk.explain(variant, players=size).sections
            for r in rulings
            if r.applies
        ]
        own = Counter(
            "borrowed" if r.source not in (None, variant.sources[0]) else r.basis for r in applying
        )
        counts = (
            own["stated"],
            own["disputed"],
            own["reading"],
            own["borrowed"],
            own["silent"],
            own["unchecked"],
        )
        return f"`{variant.label}`", spans(variant.players), *counts

    header = (
        "Variant",
        "Players",
        "Stated",
        "Disputed",
        "Our reading",
        "Borrowed",
        "Silent",
        "Not checked",
    )
    return table(header, (row(pukk.load_variant(name)) for name in pukk.list_variants("pukk")))


def _codes():
    found = {}
    for key in sorted(entries()):
        if key.startswith("problem."):
            found.setdefault(key.split(".")[1], look_up(key, "en"))
    return found


def codes():
    def example(message):
        return (
            re.sub(r"\{\w+[^{}]*\}", "…", message.replace("{hint}", ""))
            .replace("{{", "{")
            .replace("}}", "}")
        )

    return table(
        ("Code", "A message with it"), ((f"`{c}`", example(m)) for c, m in sorted(_codes().items()))
    )


def _parameters(function):
    found = inspect.signature(function).parameters.values()
    return [p.replace(annotation=p.empty) for p in found if p.name not in ("self", "cls")]


def _call(name, function):
    text = str(inspect.Signature(_parameters(function)))
    return name + re.sub(r"<function (\w+) at \w+>", r"\1", text)


def _members(kind):
    """Each public member of one of our classes, as it is called, with its documentation."""
    if issubclass(kind, Enum):
        return [(member.name, "") for member in kind]
    stored = (
        [f.name for f in attrs.fields(kind)]
        if attrs.has(kind)
        else list(getattr(kind, "_fields", ()))
    )
    members = {name: (name, "") for name in stored}
    for base in reversed(kind.__mro__):
        for name, member in vars(base).items() if base.__module__.startswith("pukk_rules") else ():
            function = getattr(member, "__func__", member)
            if name not in stored and not name.startswith("_"):
                shown = _call(name, function) if inspect.isfunction(function) else name
                members[name] = shown, inspect.getdoc(function) or ""
    return [member for name, member in members.items() if not name.startswith("_")]


def _api(module):
    for name in sorted(module.__all__, key=lambda name: (name[0].isupper(), name)):
        thing = getattr(module, name)
        if inspect.isfunction(thing):
            yield from (f"### `{_call(name, thing)}`", "", inspect.getdoc(thing), "")
        elif inspect.isclass(thing):
            members = _members(thing)
            stored = ", ".join(f"`{shown}`" for shown, doc in members if not doc)
            doc = inspect.cleandoc(thing.__doc__ or "") + (
                f"\n\nMembers: {stored}." if stored else ""
            )
            yield from (f"### `{name}`", "", doc.strip(), "")
            if told := [f"- `{shown}`: {' '.join(doc.split())}" for shown, doc in members if doc]:
                yield from (*told, "")
        else:
            options = ", ".join(
                f"`{getattr(arg, '__name__', repr(arg))}`" for arg in get_args(thing)
            )
            yield from (f"### `{name}`", "", f"One of {options}.", "")


def pukk_api():
    return _api(pukk)


def kotra_api():
    return _api(kotra)
