import pytest
import yaml
from hypothesis import given
from jsonschema import Draft7Validator

import pukk_rules as pukk
from helpers import ROOT
from strategies import kotra_variants, variants

SCHEMA = Draft7Validator(pukk.variant_schema())


def accepts(text):
    """As an editor sees it, with every key as text."""

    def keyed(value):
        return {str(k): keyed(v) for k, v in value.items()} if isinstance(value, dict) else value

    return SCHEMA.is_valid(keyed(yaml.safe_load(text)))


def test_it_is_a_schema_with_descriptions(run):
    schema = run("schema", "--lang", "is").json
    Draft7Validator.check_schema(schema)
    play = schema["definitions"]["pukk"]["properties"]["play"]["properties"]
    assert play["slip_under"]["description"].startswith("Má smeygja")


@pytest.mark.parametrize("path", sorted((ROOT / "variants").iterdir()), ids=lambda path: path.stem)
def test_it_accepts_the_shipped_variants(path):
    assert accepts(path.read_text("utf-8"))


@given(variants | kotra_variants)
def test_it_accepts_whatever_we_write(variant):
    assert accepts(pukk.dump_variant(variant))
    child = variant.with_rules({}, name="No", house_rules=["a: b"])
    for text in (
        pukk.dump_variant(child, lang="is"),
        pukk.dump_variant(child, lang="is", full=False),
    ):
        assert accepts(text)
        assert pukk.parse_variant(text) == child


@pytest.mark.parametrize(
    "text",
    [
        "play: {slip_undr: false}",
        "slip_under: false",
        "play: {slip_under: maybe}",
        "play: {slip_by: nobody}",
        "chips: {start: 0}",
        "chips: {start: 1.5}",
        "players: 11",
        "players: many",
        "deck: {remove: [1]}",
        "board: {fields: [ace, ace]}",
        "with_players: {many: {}}",
        "with_players: {5: {players: 5}}",
        "source: {states: [nothing]}",
        "extends: estr",
        "format: 2",
        "game: kotra\nplay: {slip_under: true}",
        "points: {first_point: 25}",
    ],
)
def test_it_rejects_wrong_keys_and_values(text):
    assert not accepts(text)
