"""Print the JSON Schema of the bridge's calls, from which the browser's types are generated."""

import json
from typing import get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from pukk_rules.web.bridge import CALLS
from pukk_rules.web.bridge.wording import Problem
from pukk_rules.web.server.replies import TableState


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type of its own."""

    def field_title_should_be_set(self, schema):
        return False


def call_of(name, function):
    """The page adds the language to every call."""
    hints = get_type_hints(function)
    value, _ = hints.pop("return"), hints.pop("lang")
    given = TypedDict(f"{name}_given", hints)
    return TypedDict(f"{name}_call", {"given": given, "value": value, "problems": list[Problem]})


calls = TypedDict("Calls", {name: call_of(name, function) for name, function in CALLS.items()})


class replies(TypedDict):
    calls: calls
    table: TableState


print(json.dumps(TypeAdapter(replies).json_schema(schema_generator=WithoutFieldTitles)))
