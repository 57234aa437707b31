"""Notes and a program's values, to nodes and text and back."""

import json

import pytest
from hypothesis import example, given, strategies as st

import pukk_rules as pukk
from pukk_rules.reading.data import data_of, node_of, notes_of
from pukk_rules.reading.document import Document
from pukk_rules.reading.parsing import parse
from pukk_rules.reading.writing import block

TEXT = st.text() | st.text(" \n\t:-[]{},#'\"|>?„“•`_ae15\u0301\xa0\u200b")
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


def read(text):
    return parse(text, None, 10**6)[1]


@given(st.dictionaries(TEXT, DATA, min_size=1, max_size=3))
@example({"k" * 2000: [{"k" * 2000: [[{"k" * 2000: 1}]]}], "": "", "5": "5", "null": "null"})
def test_any_data_is_written_so_that_it_reads_back(data):
    assert json.dumps(data_of(read("\n".join(block(data))))) == json.dumps(data)
    assert json.dumps(data_of(node_of(data))) == json.dumps(data)


def test_only_a_json_literal_is_more_than_text():
    root = read("a: 1\n_b: [1, -2.5, true, null, '1', 01, yes, True, ~, 1e999, 1:30]")
    texts = ["1", "01", "yes", "True", "~", "1e999", "1:30"]
    assert notes_of(root) == {"_b": [1, -2.5, True, None, *texts]}


def test_a_programs_values_have_no_place_and_a_bounded_depth():
    document = Document(None, [])
    assert document.one(node_of(""), "name", str) is None
    assert [(each.code, each.line) for each in document.problems] == [("empty-value", None)]
    endless = []
    endless.append(endless)
    with pytest.raises(pukk.InvalidValue, match="20 levels"):
        node_of(endless)
