"""What programs may rely on, one fact to a line: names, parameters, flags, codes and JSON.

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
from random import Random
from tempfile import TemporaryDirectory

import attrs

import pukk_rules as pukk
from pukk_rules import encoding, kotra, testing
from pukk_rules.cli import main

DATA = Path(__file__).parent / "data"
RELEASED = DATA / "released.txt"
NAMES = ["Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar"]
MADE_BY_US = (pukk.Game, pukk.View, pukk.Variant, pukk.Judgement, kotra.Game, kotra.Side)
FILES = {
    "ours.yaml": "extends: ester\nname: Jól\nhouse_rules: Amma vaskar upp\npukk.rejoin: no",
    "bad.yaml": "extends: ester\nplay.slip_undr: no",
}
COMMANDS = {
    "validate": ["ours.yaml bad.yaml kotra"],
    "list": [""],
    "new": ["new.yaml --from ester --set pukk.rejoin=no"],
    "schema": [""],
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
    "odds": ["ester --players 4"],
    "simulate": [
        "ester --players 7 --rounds 2 --seed 1 --jobs 1",
        "kotra --bot sensible,random --rounds 2 --seed 1 --jobs 1",
    ],
    "compare": ["ester kissel --players 5 --rounds 2 --seed 1 --jobs 1"],
}


def parameters(name, function):
    found = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = [p.name for p in found if p.default is p.empty and "VAR" not in p.kind.name]
    yield f"{name} needs ({', '.join(needed)})"
    for at, each in enumerate(found):
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} at {at}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{name} takes {each.name} by name"
        if each.default is not each.empty:
            yield f"{name} has {each.name}={getattr(each.default, '__name__', each.default)}"


def members(kind):
    """The names of a class's public members, those that it has from Python itself aside."""
    if issubclass(kind, Enum):
        return [member.name for member in kind]
    stored = [f.name for f in attrs.fields(kind)] if attrs.has(kind) else []
    ours = (base for base in kind.__mro__ if base.__module__.startswith("pukk_rules"))
    names = dict.fromkeys([*stored, *(name for base in ours for name in vars(base))])
    return [name for name in names if not name.startswith("_")]


def names():
    for module in (pukk, kotra, encoding, testing):
        for name in module.__all__:
            thing, full = getattr(module, name), f"{module.__name__}.{name}"
            yield full
            if inspect.isfunction(thing) or (attrs.has(thing) and thing not in MADE_BY_US):
                yield from parameters(full, thing)
            for each in members(thing) if inspect.isclass(thing) else ():
                yield f"{full}.{each}"
                member = getattr(thing, each, None)
                if inspect.isfunction(member) or inspect.ismethod(member):
                    yield from parameters(f"{full}.{each}", member)
                elif isinstance(member, Enum):
                    yield f"{full}.{each} is {member.value}"


def shape(path, data):
    """Each path with its type. A key that is itself data, such as a name or a size, is `*`."""
    yield f"{path}: {type(data).__name__}"
    for item in data if isinstance(data, list) else ():
        yield from shape(f"{path}[]", item)
    for key, item in data.items() if isinstance(data, dict) else ():
        is_data = re.search(r"[.\dA-Z]", key) or path.endswith("rules.*")
        if key != "definitions":  # the schema's are the switches
            yield from shape(f"{path}.{'*' if is_data else key}", item)


def printed(*args):
    with redirect_stdout(io.StringIO()) as out:
        main([*args, "--lang", "en"])
    return out.getvalue()


def commands():
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        for command, runs in COMMANDS.items():
            for flag in re.findall(r"^  (--[\w-]+)", printed(*command.split(), "--help"), re.M):
                yield f"pukk-variant {command} {flag}"
            for args in runs:
                data = json.loads(printed(*command.split(), *args.split(), "--json"))
                yield from shape(f"json {command} ", data)


def positions():
    """Games in which every kind of event comes up."""
    for name in ("spilareglur", "ester"):
        game = pukk.new_game(pukk.load_variant(name), NAMES, seed=1)
        rng = Random(1)
        for _ in range(6):
            game = game.deal()
            while game.to_act:
                yield game
                game = game.apply(rng.choice(game.legal_actions()))
        yield game.take_field("Anna", "ten").leave("Dóra").join("Jón").end()
    game = kotra.new_game(pukk.load_variant("kotra"), NAMES[:2], seed=1)
    yield game
    while not game.is_over:
        yield (game := game.roll())
        yield (game := game.apply(rng.choice(sorted(game.legal_actions()))))


def results():
    ester, old = pukk.load_variant("ester"), pukk.load_variant("reykjalundur")
    yield (answer := pukk.ask(ester, "play.next_card_free"))
    yield from (answer.matches[0], pukk.diff(ester, old), pukk.explain(old), pukk.odds(old, 5))
    yield pukk.judge_showdown(old, ["JC AH", "AS AD"])
    yield pukk.simulate(ester, 7, 2, seed=1)
    yield pukk.compare(ester, old, 5, 2, seed=1)
    yield kotra.judge_throw(pukk.load_variant("kotra"), "1:15", "1:15", "4-2", move="1-5")
    yield from (
        ester,
        pukk.switches()[1],
        pukk.statement(next(positions())),
        pukk.explain(old).glossary[0],
    )
    yield from (
        pukk.ask(old, question)
        for question in ("what is forehand", "how do you play", "two aces or two kings, who wins?")
    )
    yield from pukk.advise((game := next(positions())).view(game.to_act))[:1]
    yield from pukk.validate(DATA / "records" / "ester.yaml")
    try:
        pukk.load_game(DATA / "records" / "foul-one-six.yaml")
    except pukk.IllegalRecord as fault:
        yield fault


def data():
    things = list(results())
    for game in positions():
        things += [game.view(game.to_act), game.view(None), *game.events]
    for thing in {id(thing): thing for thing in things}.values():
        name = type(thing).__name__
        home = "kotra." if getattr(kotra, name, None) is type(thing) else ""
        found = thing.to_data()
        yield from (line for line in shape(f"data {home}{name} ", found) if "events[]." not in line)
        if "type" in found:
            yield f"data {home}{name} is tagged {found['type']}"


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
    return {*names(), *commands(), *data(), *rules(), *codes()}


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    RELEASED.write_text("".join(f"{line}\n" for line in sorted(released() | surface())), "utf-8")
