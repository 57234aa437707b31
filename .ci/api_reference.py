"""The body of docs/api.md: every public name, with each thing said once."""

import inspect
import re
from enum import Enum
from typing import get_args

import attrs

import pukk_rules as pukk
from pukk_rules import encoding, kotra, testing

TASKS = {
    "Variants": "rulebook rulings.form rulings.interview rulings.summary",
    "Rulings": "rulings pukk.referee.judging",
    "Games": "session pukk.engine.game pukk.engine.seating pukk.engine.state pukk.rules "
    "rulebook.results",
    "Saved games": "pukk.referee",
    "Cards and moves": "cards pukk.actions pukk.fields",
    "Events": "pukk.engine.events",
    "Bots and figures": "pukk.analysis pukk.present rulebook.advice core.intervals",
    "Words and errors": "core",
}
_HOMES = {"Action": "pukk.actions", "Event": "pukk.engine.events", "Lang": "core"}
# A parameter of one of these names is shown without its type, if that is the usual one.
USUAL_TYPES = {
    "Variant | StrPath": ("variant", "a", "b"),
    "Variant | StrPath | None": ("under",),
    "StrPath": ("path",),
    "Lang": ("lang",),
    "SupportsIndex | None": ("seed",),
    "Game": ("game",),
    "View": ("view",),
    "Random": ("rng",),
    "str": ("player", "text"),
    "Iterable[str] | None": ("humans", "in_person"),
    "Iterable[SupportsIndex]": ("begun", "ids"),
}
_SHORTER = {
    "str | PathLike[str]": "StrPath",
    "Literal['en', 'is']": "Lang",
    "Buy | Claim | Pukk | Pass | Play | Slip": "Action",
    "bool | int | str | tuple[int | str, ...] | Mapping[str, int] | None": "Value",
    "str | Iterable[Card | str]": "TypedCards",
    "NoneType": "None",
}
_MADE_BY_CALLING = (pukk.Session, pukk.Interview)
_SHARES_WITH = {pukk.View: pukk.Game}


def usual_types():
    for kind, names in USUAL_TYPES.items():
        yield "- " + ", ".join(f"`{name}`" for name in names) + f": `{kind}`"


def _type(annotation):
    """As it is written in the source, without the modules' names."""
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    text = re.sub(r"\b(?:[a-z_]\w*\.)+(?=\w)|[~+]|\b_(?=[A-Z])|_co\b", "", text)
    for long, short in _SHORTER.items():
        text = text.replace(long, short)
    return text


class _Source(str):
    __repr__ = str.__str__


def _signature(function):
    """Without `self`, a usual type, or a result of None."""

    def typed(annotation, name=None):
        shown = _type(annotation)
        plain = annotation is inspect.Parameter.empty or name in USUAL_TYPES.get(shown, ())
        return inspect.Parameter.empty if plain or shown == "None" else _Source(shown)

    signature = inspect.signature(function)
    kept = [
        p.replace(annotation=typed(p.annotation, p.name))
        for p in signature.parameters.values()
        if p.name not in ("self", "cls")
    ]
    text = str(inspect.Signature(kept, return_annotation=typed(signature.return_annotation)))
    return re.sub(r"<function (\w+) at \w+>", r"\1", text)


def _summary(thing):
    """The first paragraph. The rest is left to `help()`."""
    return " ".join((thing.__doc__ or "").split("\n\n")[0].split())


def _members(kind):
    """Each public member of one of our classes, as it is called, with its summary."""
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
                returned = _type(member.fget.__annotations__["return"])
                members[name] = f"{name}: {returned}", _summary(member)
            elif inspect.isfunction(function):
                members[name] = name + _signature(function), _summary(function)
    return [member for name, member in members.items() if not name.startswith("_")]


def _listed(members):
    if stored := ", ".join(f"`{shown}`" for shown, told in members if not told):
        yield f"- {stored}"
    yield from (f"- `{shown}`: {told}" for shown, told in members if told)


def _shared(kinds):
    first, *others = map(_members, kinds)
    return [member for member in first if all(member in other for other in others)]


def _class(module, name, kind):
    """Members that a base class, a like class or a union has shown are not shown again."""
    called = f"`{_signature(kind.__init__)}`" if kind in _MADE_BY_CALLING else ""
    said, shown = [_summary(kind)], []
    if (base := kind.__base__).__name__ in module.__all__:
        said.append(f"A kind of `{base.__name__}`.")
        shown = _members(base)
    elif like := _SHARES_WITH.get(kind):
        shown = _shared([kind, like])
        names = ", ".join("`" + re.match(r"\w+", member)[0] + "`" for member, _ in shown)
        said.append(f"It has {names} as `{like.__name__}` has.")
    elif kind in (events := get_args(getattr(module, "Event", None))):
        shown = _shared(events)
    yield f"**`{name}`**{called}: {' '.join(said)}"
    yield from _listed([member for member in _members(kind) if member not in shown])


def _entry(module, name):
    thing = getattr(module, name)
    if inspect.isfunction(thing):
        yield from (f"**`{name}`**`{_signature(thing)}`\\", _summary(thing))
    elif inspect.isclass(thing):
        yield from _class(module, name, thing)
    else:
        options = get_args(thing)
        named = ", ".join(f"`{getattr(each, '__name__', repr(each))}`" for each in options)
        yield f"**`{name}`**: One of {named}."
        yield from _listed(_shared(options)) if name == "Event" else ()


def _entries(module, names):
    """Functions first, then unions, then classes."""

    def order(name):
        return name[0].isupper(), inspect.isclass(getattr(module, name)), name

    for name in sorted(names, key=order):
        yield from (*_entry(module, name), "")


def _task(name):
    """By the module that the name comes from: the longest match wins."""
    module = _HOMES.get(name) or getattr(pukk, name).__module__.removeprefix("pukk_rules.")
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
