"""JSON Schema for variant files, derived from the switch declarations."""

import re
from typing import Any

from pukk_rules.cards.ranks import Rank
from pukk_rules.core.data import plain
from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.reader import FORMAT
from pukk_rules.rulebook.shipped import shipped_names
from pukk_rules.rulebook.spec import SPECS, GameSpec
from pukk_rules.rulebook.switches import Declaration, Kind
from pukk_rules.rulebook.values import choices_of

Schema = dict[str, Any]
_SIZE = "([2-9]|10)"
_SIZES = rf"^{_SIZE}( ?[-–] ?{_SIZE})?(, ?{_SIZE}( ?[-–] ?{_SIZE})?)*$"
_RANK = "([2-9]|10|[JQKA])"
_RANKS = rf"^{_RANK}( ?[-–] ?{_RANK})?(, ?{_RANK}( ?[-–] ?{_RANK})?)*$"
_TEXT = {"type": ["string", "number"]}


def variant_schema(lang: Lang = "en") -> Schema:
    """The tidy spelling of a variant file. The loader also reads looser ones."""
    games = {name: _game(SPECS[name], lang) for name in SPECS}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": Text("schema.title").say(lang),
        "anyOf": [{"$ref": f"#/definitions/{name}"} for name in games],
        "definitions": games,
    }


def _game(spec: GameSpec, lang: Lang) -> Schema:
    switches = _switches(spec, lang)
    key = f"({'|'.join(map(re.escape, spec.keys))})"
    line = {"anyOf": [{"enum": spec.keys}, _pattern(f"^{key}(, ?{key})+$")]}
    keys = {"anyOf": [line, _list(line)]}
    source = _section(
        dict.fromkeys(("title", "author", "url"), _TEXT)
        | {"year": {"type": "integer"}, "partial": {"type": "boolean"}}
        | dict.fromkeys(("states", "implies", "disputes"), keys)
    )
    sources = {"anyOf": [source, {"type": "array", "items": source}]}
    block = _section({k: v for k, v in switches.items() if k != "players"} | {"source": sources})
    about: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": {"const": spec.name},
        "name": _TEXT,
        "description": _TEXT,
        "extends": {
            "anyOf": [{"enum": list(shipped_names())}, {"type": "string", "pattern": r"[./\\]"}]
        },
        "with_players": {
            "type": "object",
            "propertyNames": {"pattern": _SIZES},
            "additionalProperties": block,
        },
        "house_rules": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]},
        "source": sources,
    }
    described = {k: v | {"description": Text(f"schema.{k}").say(lang)} for k, v in about.items()}
    return _section(described | switches)


def _switches(spec: GameSpec, lang: Lang) -> Schema:
    properties: Schema = {}
    for key, switch in spec.switches.items():
        meanings = (
            f"{str(choice).lower()}: {spec.value_sentence(key, choice).say(lang)}"
            for choice in choices_of(switch)
        )
        schema = _values(switch) | {
            "description": "\n".join((spec.topic(key).say(lang), *meanings))
        }
        properties[key] = schema | ({} if switch.required else {"default": plain(switch.default)})
        if "." in key:
            section, leaf = key.split(".")
            properties.setdefault(section, _section({}))["properties"][leaf] = properties[key]
    return properties


def _values(switch: Declaration) -> Schema:
    number = {"type": "integer", "minimum": switch.least, "maximum": switch.most}
    named = {"enum": plain(switch.choices)}
    if switch.type == tuple[Rank, ...]:
        ranks = {"enum": [*range(2, 11), *map(str, Rank)]}
        return {"anyOf": [_list(ranks), ranks, _pattern(_RANKS)]}
    forms: dict[Kind, Schema] = {
        "yes_no": {"enum": [True, False, "yes", "no", "já", "nei"]},
        "choice": named,
        "number": {"anyOf": [number, named] if switch.choices else [number]},
        "sizes": {"anyOf": [number, _list(number) | {"minItems": 1}, _pattern(_SIZES)]},
        "numbers": {"anyOf": [_list(number | {"minimum": 1}) | {"minItems": 1}, number]},
        "list": _list(named) | {"uniqueItems": True},
        "amounts": {"type": "object", "propertyNames": named, "additionalProperties": number},
    }
    return forms[switch.kind]


def _section(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _pattern(pattern: str) -> Schema:
    return {"type": "string", "pattern": pattern}
