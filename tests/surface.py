"""What the user docs show, one fact to a line: names, signatures, flags, codes, JSON and rules.

`data/released.txt` holds these lines as the releases gave them. At a release, add the new ones:

    python tests/surface.py
"""

import inspect
import io
import json
import re
from contextlib import chdir, redirect_stdout
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs

import pukk_rules as pukk
from pukk_rules import encoding, kotra, testing
from pukk_rules.cli import main

DATA = Path(__file__).parent / "data"
RELEASED = DATA / "released.txt"
COMMAND_PAGE = DATA.parents[1] / "docs" / "command.md"
FILES = {
    "ours.yaml": "extends: ester\nname: Jól\nhouse_rules: Amma vaskar upp\npukk.rejoin: no",
    "bad.yaml": "extends: ester\nplay.slip_undr: no",
}
COMMANDS = {
    "validate": ["ours.yaml bad.yaml kotra"],
    "list": [""],
    "new": ["new.yaml --from ester --set pukk.rejoin=no"],
    "schema": [],
    "explain": ["ours.yaml", "kotra", "bad.yaml"],
    "ask": ["ester play.next_card_free", "ours.yaml hver vaskar upp", "kotra points.wall"],
    "judge showdown": ["reykjalundur JC,AH AS,AD"],
    "judge honours": ["reykjalundur --turned 9S --players 5 AS,10S"],
    "judge going-out": ["ester --top 9S 10S,KD 7C"],
    "judge throw": [
        "kotra --mine 1:15 --theirs 1:15 --dice 4-2 --move 1-7",
        "kotra --mine 1:15 --theirs 1:15 --dice 6-6 --first --move 1-7,1-7,1-7,1-7",
    ],
    "diff": ["ours.yaml reykjalundur"],
    "replay": [
        f"{DATA}/records/foul-one-six.yaml",
        f"{DATA}/format-1/pukk-record.yaml",
        f"{DATA}/format-1/kotra-record.yaml",
    ],
    "play": ["ester --seed 1", "kotra --seed 1 --bot random"],
    "site": [],  # its flags alone, since a build needs npm
    "host": [],
    "odds": ["ester --players 4"],
    "simulate": [
        "ester --players 7 --rounds 2 --seed 1 --jobs 1",
        "kotra --bot sensible,random --rounds 2 --seed 1 --jobs 1",
    ],
    "compare": ["ester kissel --players 5 --rounds 2 --seed 1 --jobs 1"],
}


def signature(function):
    """Without its types, as in `(variant, question, *, players=None)`."""
    bare = (
        p.replace(annotation=p.empty, default=getattr(p.default, "__name__", p.default))
        if p.default is not p.empty
        else p.replace(annotation=p.empty)
        for p in inspect.signature(function).parameters.values()
        if p.name != "self"
    )
    return str(inspect.Signature(bare))


def members(kind):
    """The names of a class's public members, those that it has from Python itself aside."""
    if issubclass(kind, Enum):
        return [member.name for member in kind]
    stored = [f.name for f in attrs.fields(kind)] if attrs.has(kind) else []
    ours = (base for base in kind.__mro__ if base.__module__.startswith("pukk_rules"))
    names = dict.fromkeys([*stored, *(name for base in ours for name in vars(base))])
    return [name for name in names if not name.startswith("_")]


def names():
    """Of the constructors, the docs show only these two."""
    yield from (f"{kind.__name__}{signature(kind)}" for kind in (pukk.Session, pukk.Interview))
    for module in (pukk, kotra, encoding, testing):
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            found = {full: thing}
            for each in members(thing) if inspect.isclass(thing) else ():
                found[f"{full}.{each}"] = getattr(thing, each, None)
            for path, each in found.items():
                is_called = inspect.isfunction(each) or inspect.ismethod(each)
                yield path.removeprefix("pukk_rules.") + (signature(each) if is_called else "")


def keys_in(data):
    for item in data if isinstance(data, list) else ():
        yield from keys_in(item)
    for key, item in data.items() if isinstance(data, dict) else ():
        yield from (key, *keys_in(item))


def printed(*args):
    with redirect_stdout(io.StringIO()) as out:
        main([*args, "--lang", "en"])
    return out.getvalue()


def commands():
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        for command, runs in COMMANDS.items():
            flags = re.findall(r"^  (--[\w-]+)", printed(*command.split(), "--help"), re.M)
            replies = [json.loads(printed(*command.split(), *a.split(), "--json")) for a in runs]
            for word in {*flags, *keys_in(replies)}:
                yield f"pukk-variant {command}: {word}"


def rules():
    for game, schema in pukk.variant_schema()["definitions"].items():
        variant = pukk.load_variant(pukk.list_variants(game)[0])
        for key in variant.settings(variant.players[0]):
            yield f"{game} rule {key}"
            described = schema["properties"].get(key, {})
            yield from (f"{game} value {key} {value}" for value in described.get("enum", ()))
            if "default" in described:
                yield f"{game} default {key} {described['default']}"


def codes():
    for path in Path(pukk.__file__).parent.rglob("*.po"):
        for code in re.findall(r'msgctxt "problem\.([\w-]+)', path.read_text("utf-8")):
            yield f"code {code}"


def surface():
    return {*names(), *commands(), *rules(), *codes()}


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


def documented():
    """The reference has every name, rule and code, but only some of the command's flags and keys."""
    page = COMMAND_PAGE.read_text("utf-8").partition("<!-- generated")[0]
    shown = re.findall(r"[\w-]+", " ".join(re.findall("`(.*?)`", page)))
    return {line for line in surface() if ": " not in line or line.split()[-1] in shown}


if __name__ == "__main__":
    lines = sorted(released() | documented())
    RELEASED.write_text("".join(f"{line}\n" for line in lines), "utf-8")
