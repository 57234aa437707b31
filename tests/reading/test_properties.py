import unicodedata

import pytest
import yaml
from hypothesis import given, settings, strategies as st

import pukk_rules as pukk
from helpers import DATA, ROOT
from strategies import kotra_variants, variants

HARMLESS = [
    lambda text: text.replace(": false", ": Nei").replace(": true", ": JÁ"),
    lambda text: text.replace("\npukk:", "\nPúkk:").replace("  bisefi_buys:", "  Bísefi-buys:"),
    lambda text: text.replace("everyone", "„everyone“"),
    lambda text: f"---\n{text}---\n",
    lambda text: text.replace("\n", "\t \n"),
    lambda text: f"```yaml\n{text}```\n",
    lambda text: text.replace(" ", "\xa0"),
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: text.replace("\n", "\r\n"),
]
SAMPLES = [
    path.read_bytes()
    for path in (ROOT / "variants/ester.yaml", *sorted((DATA / "format-1").iterdir()))
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "file.yaml"


@given(
    variants | kotra_variants,
    st.sets(st.integers(0, len(HARMLESS) - 1)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_variant_resaved_in_harmless_ways_loads_equal(path, variant, ways, encoding):
    text = pukk.dump_variant(variant)
    for way in sorted(ways):
        text = HARMLESS[way](text)
    path.write_bytes(text.encode(encoding))
    assert pukk.load_variant(path) == variant


@settings(max_examples=settings().max_examples * 4)
@given(st.text(min_size=1).filter(str.strip))
def test_any_free_text_is_written_so_that_it_reads_back(text):
    text = unicodedata.normalize("NFC", text).strip()
    escaped = "".join(f"\\U{ord(letter):08x}" for letter in text)
    variant = pukk.parse_variant(f'extends: ester\nname: "{escaped}"\nhouse_rules: ["{escaped}"]')
    written = pukk.dump_variant(variant)
    assert (pukk.parse_variant(written).name, yaml.safe_load(written)["house_rules"]) == (
        text,
        [text],
    )


@st.composite
def damaged(draw):
    content = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        junk = draw(
            st.binary(max_size=3) | st.text(" \n:-[]{},#'\"|>?„“", max_size=3).map(str.encode)
        )
        content = content[:at] + junk + content[at + draw(st.integers(0, 12)) :]
    return content


def read_or_refuse(path):
    """Any other exception fails the test."""
    for load in (pukk.load_variant, pukk.load_game, pukk.kotra.load_game):
        try:
            yield load(path)
        except (pukk.InvalidFile, pukk.IllegalRecord) as error:
            yield pukk.describe(error, "is")


@settings(max_examples=settings().max_examples * 4)
@given(st.binary(max_size=60) | damaged())
def test_any_bytes_give_a_result_or_one_of_our_errors(path, content):
    path.write_bytes(content)
    assert all(read_or_refuse(path))
