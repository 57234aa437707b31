"""The switches as a form shows them."""

from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import label
from pukk_rules.core.errors import as_lang
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.basis import Value
from pukk_rules.rulebook.keys import read_game
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.switches import Declaration, Kind


@frozen(kw_only=True)
class Switch:
    """One switch, in one language. `kind` says what its value is.

    `choices` words each value of a `yes_no` or a `choice`, each word that a `number` may be
    instead, and each thing that a `list` or `amounts` may name. `least` and `most` bound a number,
    an amount, a table size or the sum of `numbers`. With no `default` it must be set.
    """

    key: str
    label: str
    question: str
    heading: str
    kind: Kind
    choices: dict[bool | int | str, str]
    least: int | None
    most: int | None
    default: Value
    common: bool

    def to_data(self) -> dict[str, Any]:
        """JSON data. Each choice is a `value` with its `text`."""
        choices = [{"value": plain(value), "text": text} for value, text in self.choices.items()]
        return dict(plain(self), choices=choices)


def switches(game: str = "pukk", lang: Lang = "en") -> tuple[Switch, ...]:
    """All that a form needs, in playing order. `Variant.with_rules` takes its answers."""
    spec = SPECS[read_game(str(game))]
    return tuple(
        _described(spec, spec.switches[key], heading, as_lang(lang))
        for heading, keys in spec.sheet.items()
        for key in keys
        if key in spec.switches
    )


def _described(spec: GameSpec, switch: Declaration, heading: str, lang: Lang) -> Switch:
    key, named = switch.key, switch.kind in ("list", "amounts")
    bounded = switch.kind not in ("yes_no", "choice", "list")
    return Switch(
        key=key,
        label=label(key, lang),
        question=spec.topic(key).say(lang),
        heading=Text(f"{spec.name}.heading.{heading}").say(lang),
        kind=switch.kind,
        choices={
            v: label(v, lang) if named else spec.value_sentence(key, v).say(lang)
            for v in switch.choices
        },
        least=switch.least if bounded else None,
        most=switch.most if bounded else None,
        default=None if switch.required else switch.default,
        common=switch.common,
    )
