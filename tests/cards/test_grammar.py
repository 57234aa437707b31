"""Every text that is read as cards has one meaning, and no word is a card by accident."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import ROOT
from pukk_rules.cards.ranks import RANK_NAMES, SUIT_NAMES
from pukk_rules.core.folding import fold

DECK = [pukk.Card(rank, suit) for rank in pukk.Rank for suit in pukk.Suit]
FORMS = [
    str,
    lambda card: pukk.label(card, "is"),
    lambda card: f"{pukk.Text(f'rank.{card.rank}')} of {card.suit}",
    lambda card: (
        pukk.Text(f"suit.{card.suit}").say("is", "stem") + pukk.Text(f"rank.{card.rank}").say("is")
    ),
]


@given(
    st.lists(st.tuples(st.sampled_from(DECK), st.sampled_from(FORMS)), max_size=6),
    st.sampled_from([" ", ", ", " og ", " and "]),
)
def test_cards_in_any_mix_of_forms_are_read_as_written(written, between):
    assert set(pukk.CardSet(between.join(form(card) for card, form in written))) == {
        card for card, _ in written
    }


def test_no_word_of_the_docs_or_the_wording_is_a_card_by_accident():
    files = [*(ROOT / "docs").glob("*.md"), *(ROOT / "src").rglob("*.po")]
    words = {
        word for path in files for word in re.findall(r"[^\W\d_]{3,}", path.read_text("utf-8"))
    }
    taken = set()
    for word in (
        words | {name for name in (*RANK_NAMES, *SUIT_NAMES) if name[2:]} | {"ás", "Ás", "að"}
    ):
        with suppress(pukk.InvalidValue):
            pukk.Card.parse(word)
            taken.add(fold(word))
    assert "spadaas" in taken
    assert [
        word
        for word in taken
        if not re.fullmatch(r"(spada|hjarta|tigul|laufa?)\w{2,}|pa[mn]fil\w*", word)
    ] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["showdown", "reykjalundur", "aces", "two kings"], "How many"),
        (["showdown", "reykjalundur", "ás", "two kings"], "Which ace"),
        (["showdown", "reykjalundur", "TT", "9S 9D"], "one card or a pair"),
        (["honours", "ester", "--turned", "ás", "KS"], "Which ace"),
        (["honours", "ester", "--turned", "9S", "kóngur og ás"], "Which king"),
        (["going-out", "reykjalundur", "--top", "9S", "7H-10H"], "the run"),
        (["going-out", "reykjalundur", "--top", "KS", "hjartakóngur og ás"], "Which ace"),
    ],
)
def test_what_could_be_misread_is_refused(run, command, cause):
    result = run("judge", *command)
    assert (result.code, cause in result.err) == (2, True)


def test_what_was_misread():
    assert pukk.judge_showdown("reykjalundur", ["AsAh", "KS KD"]).outcome == (1,)
    assert pukk.judge_going_out("reykjalundur", ["hjartakóngur og ás", "AS"], top="9S").outcome == (
        2,
        1,
    )
