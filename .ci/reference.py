"""The docs' generated parts. `<!-- generated: NAME -->` in a page calls the function NAME."""

import re
from collections import Counter
from pathlib import Path

import pukk_rules as pukk
from api_reference import api, usual_types  # noqa: F401
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import spans
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.writer import value_text
from pukk_rules.rulings.glossary import glossary

CODES = {
    "Anywhere": "core/*",
    "Reading or writing a file": "reading/*",
    "Running a command": "cli/* web/site/* pukk/analysis/*",
    "A variant": "rulebook/* rulings/* pukk/rules",
    "The table server": "web/server/*",
    "Cards, moves and verdicts": "**/*",
}


def table(header, rows):
    yield "| " + " | ".join(header) + " |"
    yield "|---" * len(header) + "|"
    yield from ("| " + " | ".join(map(str, row)) + " |" for row in rows)


def _words(game):
    return table(
        ("Icelandic", "English", "Meaning"),
        ((t.icelandic, t.english, t.meaning) for t in glossary(game)),
    )


def pukk_words():
    return _words("pukk")


def kotra_words():
    return _words("kotra")


def _keys(key):
    return f"`{key}` (`{spell(key, 'is')}`)"


def _switch(spec, key):
    """Of a yes and a no, only the one that changes the default is put into words."""
    switch = spec.switches[key]
    limits = f"{switch.least} " + (f"to {switch.most}" if switch.most < 100 else "or more")
    named = ", ".join(f"`{choice}`" for choice in switch.choices)
    takes = {
        "number": limits + (f", or {named}" if named else ""),
        "sizes": f"a number, a range or a list, within {limits}",
        "numbers": f"a list of numbers that add up to {limits}",
        "list": f"a list out of {named}",
        "amounts": f"a mapping from any of {named} to {limits}",
    }.get(switch.kind)
    default = "required" if switch.required else f"default `{value_text(key, switch.default)}`"
    yield f"**{spec.topic(key)}**\\"
    yield f"{_keys(key)}: " + "; ".join(filter(None, (takes, default))) + "."
    for value in switch.few_values:
        written, sentence = f"`{value_text(key, value)}`", spec.value_sentence(key, value)
        if switch.kind == "choice":
            yield f"- {written} (`{value_text(key, value, 'is')}`): {sentence}"
        elif value != switch.default:
            yield f"- {written}: {sentence}"
    yield ""


def _switches(game):
    spec = SPECS[game]
    for step, keys in spec.sheet.items():
        yield from (f"### {pukk.Text(f'{game}.heading.{step}')}", "")
        for key in keys:
            yield from _switch(spec, key) if key in spec.switches else ()
        if fixed := [f"- {spec.topic(key)}: {_keys(key)}" for key in keys if key in spec.fixed]:
            yield from ("**Fixed rules**", *fixed, "")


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


def codes():
    """Each under the first heading whose catalogues have a message for it."""
    package, listed = Path(pukk.__file__).parent, set()
    for heading, patterns in CODES.items():
        files = (file for pattern in patterns.split() for file in package.glob(f"{pattern}.po"))
        text = "".join(file.read_text("utf-8") for file in files)
        found = set(re.findall(r'msgctxt "problem\.([\w-]+)', text)) - listed
        listed |= found
        yield f"- **{heading}:** " + ", ".join(f"`{code}`" for code in sorted(found))
