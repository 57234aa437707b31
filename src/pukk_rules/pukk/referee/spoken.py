"""Sets as people say them, without suits: "two aces", "pamfíll og ás"."""

from collections.abc import Iterable

from pukk_rules.cards.cards import PAMFILL, Card, TypedCards, as_cards
from pukk_rules.cards.ranks import PAMFILL_NAMES, RANK_NAMES, Rank, Suit, rank_text
from pukk_rules.cards.typed import card_words
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.events import BestSet

_COUNTS = {
    word: count
    for count, words in enumerate(
        (
            "a an one einn ein eitt",
            "2 two pair tveir tvaer tvo",
            "3 three thrir thrjar thrju thrja",
            "4 four fjorir fjorar fjogur fjora",
        ),
        1,
    )
    for word in words.split()
}


def set_text(shown: BestSet) -> Text:
    count = len(shown.cards) - shown.with_pamfill
    natural = Text(f"set.{shown.rank}", n=count, count=Text(f"number.{max(count, 2)}"))
    return Text("set.with-pamfill", set=natural) if shown.with_pamfill else natural


def hands_or_sets(typed: Iterable[TypedCards]) -> list[tuple[Card, ...]]:
    """Each hand's cards. A set that is named without suits gets some that nobody else has."""
    spoken = [(hand, _spoken_set(hand) if isinstance(hand, str) else None) for hand in typed]
    hands = [said[2] if said else as_cards(hand) for hand, said in spoken]
    for at, (_, said) in enumerate(spoken):
        if said:
            count, rank, _ = said
            taken = {card for hand in hands for card in hand}
            free = [card for suit in reversed(Suit) if (card := Card(rank, suit)) not in taken]
            if count < 4:
                free = [card for card in free if card != PAMFILL]  # it would have been named
            if len(free) < count:
                raise InvalidValue(Text("problem.repeated-card.rank", rank=rank_text(rank)))
            hands[at] += tuple(free[:count])
    return hands


def _spoken_set(text: str) -> tuple[int, Rank, tuple[Card, ...]] | None:
    words = card_words(text)
    rest = [word for word in words if fold(word) not in PAMFILL_NAMES]
    pamfill = (PAMFILL,) * (len(words) - len(rest))
    if len(rest) == 3 and fold(rest[0]) == "a":
        del rest[0]  # "a pair of aces"
    if len(rest) == 1 and pamfill:
        rest.insert(0, "one")
    if len(rest) != 2 or fold(rest[0]) not in _COUNTS or fold(rest[1]) not in RANK_NAMES:
        return None
    is_a_word = len(rest[1]) > 2 or rest[1] in ("ás", "Ás")  # `AS` is the ace of spades
    return (_COUNTS[fold(rest[0])], RANK_NAMES[fold(rest[1])], pamfill) if is_a_word else None
