"""A family's first variant file: its parent, and each difference with a comment."""

import textwrap
from collections.abc import Mapping
from itertools import groupby

from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.writing import block, inline, scalar
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant


def value_text(key: str, value: object) -> str:
    """A value as a person would type it."""
    if key == "players" and isinstance(value, tuple) and "," not in spans(value):
        return spans(value)
    return inline(value)


def starter_text(
    extends: str,
    parent: Variant,
    changes: Mapping[str, object],
    about: Mapping[str, object],
    lang: Lang,
) -> str:
    """`changes` holds switches, and `about` the name, description and house rules."""
    variant, spec = parent.with_rules(changes), parent._spec
    rules = variant.rules(variant.players[0])
    lines = [
        *block({key: about[key] for key in ("name", "description") if key in about}),
        *_comment(Text("new.extends"), lang, ""),
        f"extends: {scalar(extends)}",
    ]
    differing = [key for key in spec.switches if key in changes and _differs(parent, variant, key)]
    for section, keys in groupby(differing, lambda key: key.rpartition(".")[0]):
        indent = "  " if section else ""
        lines += [f"{section}:"] if section else []
        for key in keys:
            value = variant.settings(variant.players[0])[key].value
            lines += _comment(spec.sentence(key, rules), lang, indent)
            lines.append(f"{indent}{key.rpartition('.')[2]}: {value_text(key, value)}")
    lines += block({"house_rules": about["house_rules"]} if "house_rules" in about else {})
    return "\n".join(lines) + "\n"


def _differs(parent: Variant, variant: Variant, key: str) -> bool:
    if key == "players":
        return parent.players != variant.players
    inherited = (
        parent._changed({"players": variant.players})
        if "players" in parent._spec.switches
        else parent
    )
    return any(
        key not in inherited.settings(n)
        or inherited.settings(n)[key].value != variant.settings(n)[key].value
        for n in variant.players
    )


def _comment(text: Text, lang: Lang, indent: str) -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(text.say(lang), 90)]
