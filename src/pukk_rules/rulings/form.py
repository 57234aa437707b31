"""The switches as a form shows them."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import frozen

from pukk_rules.core.data import plain
from pukk_rules.core.describing import label
from pukk_rules.core.errors import as_lang
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.basis import Value
from pukk_rules.rulebook.keys import read_game
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.switches import Declaration, Kind, changed
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import table_sizes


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


def switches(
    game: Variant | str = "pukk", lang: Lang = "en", *, players: int | None = None
) -> tuple[Switch, ...]:
    """All that a form needs, in playing order. `Variant.with_rules` takes its answers.

    Given a variant in place of a game's name, each choice is worded as it would be among that
    variant's other rules, and with `players` for that table size.
    """
    tables: dict[int, object] = {}
    if isinstance(game, Variant):
        tables = {size: game.rules(size) for size in table_sizes(game, players)}
    spec = SPECS[game.game if isinstance(game, Variant) else read_game(str(game))]
    return tuple(
        _described(spec, spec.switches[key], tables, as_lang(lang))
        for key in spec.keys
        if key in spec.switches
    )


def _described(
    spec: GameSpec, switch: Declaration, tables: Mapping[int, object], lang: Lang
) -> Switch:
    key, named = switch.key, switch.kind in ("list", "amounts")
    bounded = switch.kind not in ("yes_no", "choice", "list")
    heading = Text(f"{spec.name}.heading.{switch.step}")
    return Switch(
        key=key,
        label=label(key, lang),
        question=spec.topic(key).say(lang),
        heading=_agreed((spec.worded(heading, each) for each in tables.values()), heading).say(
            lang
        ),
        kind=switch.kind,
        choices={v: label(v, lang) for v in switch.choices}
        if named
        else {v: text.say(lang) for v, text in _choices(spec, switch, tables).items()},
        least=switch.least if bounded else None,
        most=switch.most if bounded else None,
        default=None if switch.required else switch.default,
        common=switch.common,
    )


def _choices(spec: GameSpec, switch: Declaration, tables: Mapping[int, object]) -> dict[Any, Text]:
    """Choices that come to the same at these tables keep their general words, to be told apart."""
    key = switch.key
    general = {value: spec.value_sentence(key, value) for value in switch.choices}
    suited = {
        value: _agreed(
            (
                spec.sentence(
                    key, changed(rules, key, value), players=None if len(tables) > 1 else size
                )
                for size, rules in tables.items()
            ),
            text,
        )
        for value, text in general.items()
    }
    return suited if len(set(suited.values())) == len(suited) else general


def _agreed(texts: Iterable[Text], otherwise: Text) -> Text:
    different = set(texts)
    return different.pop() if len(different) == 1 else otherwise
