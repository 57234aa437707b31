"""The docs' generated parts. `<!-- generated: NAME -->` in a page calls the function NAME."""

import inspect
import re
from collections import Counter
from enum import Enum
from typing import get_args

import attrs

import pukk_rules as pukk
from pukk_rules import encoding, kotra, testing
from pukk_rules.core.catalogue import entries, look_up
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import spans
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.writer import value_text
from pukk_rules.rulings.glossary import glossary

TASKS = {
    "Variants": "rulebook rulings.form rulings.interview rulings.summary",
    "Rulings": "rulings pukk.referee.judging",
    "Games": "session pukk.engine.game pukk.engine.seating pukk.engine.state pukk.rules",
    "Saved games": "pukk.referee",
    "Cards and moves": "cards pukk.actions pukk.fields",
    "Events": "pukk.engine.events",
    "Bots and figures": "pukk.analysis pukk.present rulebook.advice core.intervals",
    "Words and errors": "core",
}
_ALIASES = {"Action": "pukk.actions", "Event": "pukk.engine.events", "Lang": "core"}


def table(header, rows):
    yield "| " + " | ".join(header) + " |"
    yield "|---" * len(header) + "|"
    yield from ("| " + " | ".join(map(str, row)) + " |" for row in rows)


def _both(key):
    return f"`{key}`<br>`{spell(key, 'is')}`"


def _words(game):
    return table(
        ("Icelandic", "English", "Meaning"),
        ((t.icelandic, t.english, t.meaning) for t in glossary(game)),
    )


def pukk_words():
    return _words("pukk")


def kotra_words():
    return _words("kotra")


def _switches(game):
    spec = SPECS[game]

    def row(key, switch):
        limits = f"{switch.least} " + (f"to {switch.most}" if switch.most < 100 else "or more")
        named = ", ".join(f"`{choice}`" for choice in switch.choices)
        meanings = (
            f"`{value_text(key, c)}`, `{value_text(key, c, 'is')}`: {spec.value_sentence(key, c)}"
            for c in switch.few_values
        )
        values = (
            "<br>".join(meanings)
            or {
                "number": limits + (f", or {named}" if named else ""),
                "sizes": f"a number, a range or a list, within {limits}",
                "numbers": f"a list of numbers that add up to {limits}",
                "list": f"a list out of {named}",
                "amounts": f"a mapping from any of {named} to {limits}",
            }[switch.kind]
        )
        default = "required" if switch.required else f"`{value_text(key, switch.default)}`"
        return _both(key), spec.topic(key), values, default

    yield from table(
        ("Key", "Question", "Values", "Default"), (row(*s) for s in spec.switches.items())
    )
    yield ""
    fixed = (
        (_both(key), pukk.Text(f"{game}.rule.{key}")) for key in spec.keys if key in spec.fixed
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
        own = Counter("borrowed" if r.mark.key == "basis.borrowed" else r.basis for r in applying)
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
        return re.sub(r"\{\w+[^{}]*\}", "…", message).replace("{{", "{").replace("}}", "}")

    return table(
        ("Code", "A message with it"), ((f"`{c}`", example(m)) for c, m in sorted(_codes().items()))
    )


def _type(annotation):
    """As it is written in the source, without the modules' names."""
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    text = re.sub(r"\b(?:[a-z_]\w*\.)+(?=\w)|[~+]", "", text).replace("NoneType", "None")
    return text.replace("str | PathLike[str]", "StrPath").replace("Literal['en', 'is']", "Lang")


class _Source(str):
    __repr__ = str.__str__


def _call(name, function):
    def typed(annotation):
        return annotation if annotation is inspect.Parameter.empty else _Source(_type(annotation))

    signature = inspect.signature(function)
    kept = [
        p.replace(annotation=typed(p.annotation))
        for p in signature.parameters.values()
        if p.name not in ("self", "cls")
    ]
    text = str(inspect.Signature(kept, return_annotation=typed(signature.return_annotation)))
    return name + re.sub(r"<function (\w+) at \w+>", r"\1", text)


def _members(kind):
    """Each public member of one of our classes, as it is called, with its documentation."""
    if issubclass(kind, Enum):
        return [(member.name, "") for member in kind]
    stored = (
        {f.name: f.type for f in attrs.fields(kind)}
        if attrs.has(kind)
        else inspect.get_annotations(kind)
    )
    members = {
        name: (f"{name}: {_type(getattr(t, '__forward_arg__', t))}", "")
        for name, t in stored.items()
    }
    for base in reversed(kind.__mro__):
        for name, member in vars(base).items() if base.__module__.startswith("pukk_rules") else ():
            function = getattr(member, "__func__", member)
            if isinstance(member, property):
                members[name] = (
                    f"{name}: {_type(member.fget.__annotations__['return'])}",
                    inspect.getdoc(member) or "",
                )
            elif inspect.isfunction(function):
                members[name] = _call(name, function), inspect.getdoc(function) or ""
    return [member for name, member in members.items() if not name.startswith("_")]


def _entries(module, names):
    for name in sorted(names, key=lambda name: (name[0].isupper(), name)):
        thing = getattr(module, name)
        yield from (f"### `{name}`", "")
        if inspect.isfunction(thing):
            yield from (f"`{_call(name, thing)}`", "", inspect.getdoc(thing), "")
        elif inspect.isclass(thing):
            members = _members(thing)
            made = (
                [f"`{_call(name, thing.__init__)}`", ""] if name in ("Session", "Interview") else []
            )
            yield from (*made, inspect.cleandoc(thing.__doc__ or ""), "")
            if stored := ", ".join(f"`{shown}`" for shown, doc in members if not doc):
                yield from (f"Members: {stored}.", "")
            if told := [f"- `{shown}`: {' '.join(doc.split())}" for shown, doc in members if doc]:
                yield from (*told, "")
        else:
            options = ", ".join(
                f"`{getattr(arg, '__name__', repr(arg))}`" for arg in get_args(thing)
            )
            yield from (f"One of {options}.", "")


def _task(name):
    """By the module that the name comes from: the longest match wins."""
    module = _ALIASES.get(name) or getattr(pukk, name).__module__.removeprefix("pukk_rules.")
    homes = ((home, task) for task, listed in TASKS.items() for home in listed.split())
    return max(
        ((len(home), task) for home, task in homes if module.startswith(home)), default=(0, "Games")
    )[1]


def api():
    for task in TASKS:
        yield from (f"## {task}", "")
        yield from _entries(pukk, [name for name in pukk.__all__ if _task(name) == task])
    for module in (kotra, encoding, testing):
        yield from (f"## `{module.__name__}`", "")
        yield from _entries(module, module.__all__)
