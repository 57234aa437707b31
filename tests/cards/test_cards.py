import pickle

import pytest

import pukk_rules as pukk
from pukk_rules import Card, CardSet, Rank, Suit

SPELLINGS = {
    "AS": "AS|as|SA|♠A|A♠|A♠️|♠ A|SÁ|ÁS|ace of spades|The Ace of Spades|spaðaás|spadaas|spaða ás",
    "10H": "10h|H10|TH|hjartatía|hjartatíu|ten of hearts|10 of hearts",
    "JC": "LG|GL|laufgosi|laufagosi|pamfíll|panfíll|PANFILL",
    "10D": "T10|10T|10D|tígultía",
    "QD": "QD|QT|DD|tíguldrottning",
    "QS": "SD|spaða-drottning",
    "6S": "spaðapóstur|spaðasexa",
}


@pytest.mark.parametrize(("card", "typed"), SPELLINGS.items())
def test_cards_are_read_as_people_type_them(card, typed):
    assert {str(Card.parse(text)) for text in typed.split("|")} == {card}


def test_every_card_reads_back_from_its_notation_and_its_names():
    for card in (Card(rank, suit) for rank in Rank for suit in Suit):
        assert Card.parse(str(card)) == card
        event = pukk.Played(player="X", card=card, lead=True)
        assert Card.parse(pukk.describe(event).removeprefix("X leads ")[:-1]) == card
        assert Card.parse(pukk.describe(event, "is").removeprefix("X lætur út ")[:-1]) == card


@pytest.mark.parametrize("typed", ["TD", "DT", "td"])
def test_t_and_d_together_are_ambiguous(typed):
    with pytest.raises(pukk.AmbiguousValue):
        Card.parse(typed)


@pytest.mark.parametrize("typed", ["", "1S", "11H", "A", "spaði", "AS KS", "ZZ"])
def test_what_is_not_one_card_is_refused(typed):
    with pytest.raises(pukk.InvalidValue):
        Card.parse(typed)


def test_a_card_set_is_a_set():
    cards = CardSet("AS, 2C 10H")
    assert [str(card) for card in cards] == ["2C", "10H", "AS"]
    assert int(cards) == 1 | 1 << 26 + 8 | 1 << 51
    assert cards - CardSet("AS") == {Card.parse("2C"), Card.parse("10H")}
    assert hash(cards) == hash(frozenset(cards))
    assert pickle.loads(pickle.dumps(cards)) == cards
    assert Card.parse("KS") not in cards


def test_labels():
    things = (*map(Card.parse, ("AS", "QD", "10H", "JC")), Rank.JACK, Rank.NINE, Suit.SPADES)
    assert [pukk.label(thing) for thing in things] == ["AS", "QD", "10H", "JC", "J", "9", "spades"]
    assert [pukk.label(thing, "is") for thing in things] == [
        "♠Á",
        "♦D",
        "♥10",
        "♣G",
        "G",
        "9",
        "spaði",
    ]


@pytest.mark.parametrize("lang", ["en", "is"])
def test_labels_are_read_back(lang):
    deck = CardSet(2**52 - 1)
    assert CardSet(pukk.label(deck, lang)) == deck
    assert [Card.parse(pukk.label(card, lang)) for card in deck] == list(deck)
