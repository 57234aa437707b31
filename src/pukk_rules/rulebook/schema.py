"""JSON Schema for variant files, derived from the switch declarations."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from pukk_rules.cards.ranks import Rank
from pukk_rules.core.catalogue import LANGUAGES
from pukk_rules.core.data import plain
from pukk_rules.core.errors import as_lang
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.values import LARGEST_NUMBER
from pukk_rules.rulebook.free_text import TIES
from pukk_rules.rulebook.keys import FORMAT
from pukk_rules.rulebook.layers import LISTS
from pukk_rules.rulebook.loading import list_variants
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.switches import Declaration, Kind

Schema = dict[str, Any]
_TEXT = {"type": ["string", "number"], "pattern": r"\S"}
_YES_NO = {"enum": [True, False, "yes", "no", "já", "nei"]}
_SIZES = [str(size) for size in range(2, 11)]


def variant_schema(lang: Lang = "en") -> Schema:
    """The tidy spellings of a variant file, in both languages. The loader reads looser ones too."""
    games = {name: _game(SPECS[name], as_lang(lang)) for name in SPECS}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": Text("schema.title").say(lang),
        "anyOf": [{"$ref": f"#/definitions/{name}"} for name in games],
        "definitions": games,
    }


def _game(spec: GameSpec, lang: Lang) -> Schema:
    switches = _switches(spec, lang)
    key = f"({'|'.join(map(re.escape, _spelt(spec.keys)))})"
    line = _either({"enum": _spelt(spec.keys)}, _pattern(f"^{key}(, ?{key})+$"))
    keys = _either(line, _list(line))
    source = _section(
        dict.fromkeys(("title", "author", "url"), _TEXT)
        | {"year": _number(0, LARGEST_NUMBER), "partial": _YES_NO, "players": _sizes()}
        | dict.fromkeys((*LISTS, "supports"), keys)
    )
    sources = _either(source, _list(source))
    block = _section({k: v for k, v in switches.items() if k != "players"} | {"source": sources})
    tied = _section({"text": _TEXT, **dict.fromkeys(TIES, keys)}) | _with("text")
    house_rule = _either(_TEXT, tied)
    about: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": {"enum": _spelt([spec.name])},
        "name": _TEXT,
        "description": _TEXT,
        "extends": _either({"enum": list(list_variants(spec.name))}, _pattern(r"\.ya?ml$|/")),
        "with_players": {
            "type": "object",
            "propertyNames": _ranges(_SIZES),
            "additionalProperties": block,
        },
        "house_rules": _either(house_rule, _list(house_rule)),
        "source": sources,
    }
    described = {k: v | {"description": Text(f"schema.{k}").say(lang)} for k, v in about.items()}
    required = [_given(key) for key, switch in spec.switches.items() if switch.required]
    alone = required if spec.name == next(iter(SPECS)) else [*required, _with("game")]
    return _section(described | switches, "^_") | _either(_with("extends"), {"allOf": alone})


def _switches(spec: GameSpec, lang: Lang) -> Schema:
    properties: Schema = {}
    for key, switch in spec.switches.items():
        meanings = (
            f"{spell(str(choice).lower(), lang)}: {spec.value_sentence(key, choice).say(lang)}"
            for choice in switch.few_values
        )
        about = {"description": "\n".join((spec.topic(key).say(lang), *meanings))}
        default = {} if switch.required else {"default": plain(switch.default)}
        properties[key] = _values(switch) | about | default
    for name in spec.sections:
        inner = {
            k.removeprefix(f"{name}."): v for k, v in properties.items() if k.startswith(f"{name}.")
        }
        properties[name] = _section(inner, "^_")
    return properties


def _values(switch: Declaration) -> Schema:
    number, named = _number(switch.least, switch.most), {"enum": _spelt(map(str, switch.choices))}
    if switch.type == tuple[Rank, ...]:
        ranks = {"enum": [*range(2, 11), *named["enum"]]}
        return _either(_list(ranks), ranks, _ranges([str(rank) for rank in Rank]))
    forms: dict[Kind, Schema] = {
        "yes_no": _YES_NO,
        "choice": named,
        "number": _either(number, named) if switch.choices else number,
        "sizes": _sizes(),
        "numbers": _either(_list(number | {"minimum": 1}) | {"minItems": 1}, number),
        "list": _list(named) | {"uniqueItems": True},
        "amounts": {"type": "object", "propertyNames": named, "additionalProperties": number},
    }
    return forms[switch.kind]


def _spelt(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(spell(word, lang) for word in words for lang in LANGUAGES))


def _section(properties: Schema, notes: str | None = None) -> Schema:
    both = {name: value for key, value in properties.items() for name in _spelt([key])}
    free: Schema = {"patternProperties": {notes: {}}} if notes else {}
    return {"type": "object", "properties": both, "additionalProperties": False, **free}


def _with(key: str) -> Schema:
    return _either(*({"required": [name]} for name in _spelt([key])))


def _given(key: str) -> Schema:
    """That a switch is set, with a dot or in its section."""
    section, _, leaf = key.rpartition(".")
    nested = ({"required": [n], "properties": {n: _with(leaf)}} for n in _spelt([section]) if n)
    return _either(_with(key), *nested)


def _sizes() -> Schema:
    return _either(_number(2, 10), _list(_number(2, 10)) | {"minItems": 1}, _ranges(_SIZES))


def _ranges(names: Sequence[str]) -> Schema:
    """Text such as `2-5, 7`, where no range runs backwards."""
    item = "|".join(f"{low}( ?[-–] ?({'|'.join(names[at:])}))?" for at, low in enumerate(names))
    return _pattern(f"^({item})(, ?({item}))*$")


def _number(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _either(*forms: Schema) -> Schema:
    return {"anyOf": list(forms)}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _pattern(pattern: str) -> Schema:
    return {"type": "string", "pattern": pattern}
