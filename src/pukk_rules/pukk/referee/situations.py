"""Reading a situation from a question: whose hands, which cards, and what lies on the table.

Nothing is guessed. Where a reader cannot account for a card or a person, the situation says what it
lacks, and gets no verdict. The words that the readers know are in `situations.toml`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from pukk_rules.cards.cards import PAMFILL, Card
from pukk_rules.cards.ranks import Rank, Suit
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.pukk.referee.mentions import Mention, mentions, trump_suits, words_for
from pukk_rules.pukk.referee.spoken import YOU, Said, count_of
from pukk_rules.pukk.referee.talk import STOPS, Talk, bare, clause, has_phrase, says
from pukk_rules.rulings.words import NUMBERS

# With these, a count is of several people's cards, or of cards that have been laid.
_NOT_ONE_HAND = (
    *("card each", "cards each", "spil hvort", "spil hvor", "spil hver", "eina eftir"),
    *("so do", "so does", "so has", "so have", "have played", "has played", "have laid"),
)


class Situation(NamedTuple):
    """Hands to judge. If it `lacks` something, they are only what was understood of them."""

    hands: Sequence[Said]
    on_table: Card | Suit | None = None  # the turned card, the trump, or the last card laid
    lacks: Text | None = None
    assumed_suit: Suit | None = None  # the trump, where none was named for the cards
    last: bool = False  # the one card to be judged is its holder's last


def situation_in(case: str, text: str) -> Situation | None:
    """None if the text tells of no cards in particular, or of a fact that the case cannot weigh."""
    talk = Talk(text)
    if case not in ("run", "slip") and says(re.findall(r"[\w'’]+", text), f"beyond_{case}"):
        return None
    try:
        return _READERS[case](talk)
    except InvalidValue as error:  # a card that can be read in two ways
        return Situation((), lacks=Text("case.refused", cause=error.text))


def _showdown(talk: Talk) -> Situation | None:
    found, hands, clear = mentions(talk.words), list[Said](), True
    is_choice = says(talk.words, "or")  # "four fives, three aces or two sixes"
    for mention in found:
        said = mention.said._replace(name=talk.holder(mention))
        told = says(mention.before, "has")
        newcomer = said.name and all(said.name != hand.name for hand in hands)
        is_new = told or newcomer or says(clause(mention.before), "also")
        if said.unnamed or (hands[1:] and not is_new and _is_said_again(said, hands)):
            continue
        same = said.name == hands[-1].name if hands and said.name else False
        apart = says(mention.before, "against") or (is_choice and mention.before == (",",))
        if same or (hands and not said.name and not apart):
            clear &= told or same
            hands[-1] = hands[-1].plus(said)
        else:
            hands.append(said)
    if len(hands) == 1 and len(hands[0].ranks) == 2 and says(found[0].before, "both"):
        hands = [Said(ranks=hands[0].ranks)] * 2
    vague = any(hand.size < 2 for hand in hands)
    if not hands[1:] and hands and hands[0].name and talk.tells_of_another(found[0]):
        return Situation(hands, lacks=Text("case.lacks.hands"))
    if len(hands) == 1 and hands[0].name and not talk.leaves_someone_out(found, hands):
        lacks = talk.unread(found)
        is_plain = talk.is_plain(found, "plain_sixes")
        return Situation(hands, lacks=lacks) if lacks or is_plain else None
    if not hands[1:] or (vague and not all(hand.name for hand in hands)):
        return None
    unclear = vague or not clear or talk.leaves_someone_out(found, hands)
    lacks = talk.unread(found) or (Text("case.lacks.hands") if unclear else None)
    return Situation(hands, lacks=lacks)


def _is_said_again(said: Said, hands: Sequence[Said]) -> bool:
    named = {*said.ranks, *said.cards}
    return any(named <= {*hand.ranks, *hand.cards} for hand in hands)


def _honours(talk: Talk) -> Situation | None:
    suits = trump_suits(talk.words)
    turned = [m.parts[0].cards for m in mentions(talk.words) if _is_on_table(m, "turned")]
    cards = [card for each in turned for card in each]
    suits |= {card.suit for card in cards}
    trump = min(suits) if len(suits) == 1 else None
    found = mentions(talk.words, trump)
    hands = [_with_all_four(hand) for hand in _held(talk, found, "turned")]
    if assumed := trump if _are_bare_ranks(hands) else None:
        hands = [_in_suit(hand, assumed) for hand in hands]
    if not any(hand.cards for hand in hands) or (turned and len({*cards}) != 1):
        return None
    if not trump:
        told = any(card != PAMFILL for hand in hands for card in hand.cards)
        named = any(fold(word) in words_for("trump") for word in talk.words)
        lacks = Text("case.lacks.trump")
        return Situation(hands, lacks=lacks) if told and not named else None
    if [hand.cards for hand in hands] == [(PAMFILL,)] and not any(
        says(mention.before, "has") for mention in found
    ):
        return None  # a question about Pamfíll, which nobody is said to hold
    if [hand.cards for hand in hands] == [(Card(Rank.SEVEN, trump),)]:
        return None  # bísefi earns nothing, so the question is about buying
    vague = any(hand.ranks or hand.unnamed for hand in hands)
    complaint = Text("case.lacks.suits") if vague else talk.unread(found, trump)
    return Situation(hands, cards[0] if cards else trump, complaint, assumed)


def _are_bare_ranks(hands: Sequence[Said]) -> bool:
    """As in "hearts are trump and I have the king and ace", where no card is given a suit."""
    ranks = [rank for hand in hands for rank in hand.ranks]
    suited = any(card != PAMFILL for hand in hands for card in hand.cards)
    return bool(ranks) and len({*ranks}) == len(ranks) and not suited


def _in_suit(hand: Said, suit: Suit) -> Said:
    return hand._replace(cards=(*hand.cards, *(Card(rank, suit) for rank in hand.ranks)), ranks=())


def _with_all_four(hand: Said) -> Said:
    """Four of a rank need no suits named."""
    whole = {rank for rank in hand.ranks if hand.ranks.count(rank) == len(Suit)}
    cards = (*hand.cards, *(Card(rank, suit) for rank in sorted(whole) for suit in Suit))
    return hand._replace(cards=cards, ranks=tuple(r for r in hand.ranks if r not in whole))


def _going_out(talk: Talk) -> Situation | None:
    counts, words = _counts_in_a_row(talk)
    found = mentions(_with_counts_named(talk, words))
    tops = [m.parts[0] for m in found if _is_on_table(m, "out") and not m.parts[0].unnamed]
    hands = list(_held(talk, found, "out"))
    top = next((card for each in tops for card in each.cards), None)
    if counts and hands:  # whose they are, or whether they are among those counted, is not known
        return Situation((), top, Text("case.lacks.hands"))
    if len(hands) == 1 and hands[0].unnamed and says(words, "several"):
        return None  # "the others have two cards"
    if has_phrase(words, _NOT_ONE_HAND):
        return None
    hands += (Said(unnamed=count) for count in counts)
    is_over = not tops and says(words, "out")
    if not any(hand.unnamed or (hand.size and top) or (hand.cards and is_over) for hand in hands):
        return None
    # With no word that it is held, a card may be the one that was laid last.
    doubted = not top and any(m.said.cards and not says(m.before, "has") for m in found)
    holders = {hand.name for hand in hands}
    others = {talk.person(word) for word in words if not says([word], "he")} - {None, YOU, *holders}
    is_muddled = len(others) > 1 or (None in holders and len(holders) > 1)  # one of them went out
    lacks = Text("case.lacks.hands") if doubted or is_muddled or len({*tops}) > 1 else None
    if (
        says(words, "next")
        and not says(words, "not")
        and not says(words, "none")
        and not (top and any(hand.cards for hand in hands))
    ):
        lacks = Text("case.lacks.top")
    return Situation(hands, top, lacks or (talk.unread(found) if found else None))


def _counts_in_a_row(talk: Talk) -> tuple[list[int], list[str]]:
    """The counts in "the others have 2, 4 and 1 cards left", and the words without them."""
    words = talk.words
    shape = "".join(_shape(word) for word in words)
    row = re.search(r"(?:N(?=h))?[hc](?P<counts>N(?:[,&]*N)+)(?=[c,.&]|$)c?", shape)
    if not row or YOU in map(talk.person, words[: row.start("counts")][-2:]):
        return [], words
    listed = (word for word in words[slice(*row.span("counts"))] if _shape(word) == "N")
    counts = [count_of(word) or NUMBERS[fold(word)] for word in listed]
    return counts, [*words[: row.start()], *words[row.end() :]]


def _with_counts_named(talk: Talk, words: Sequence[str]) -> list[str]:
    """In "Joe has four cards and I have one", the one is a card too."""
    named = []
    for last, word, following in zip(["", *words], words, [*words[1:], "."], strict=False):
        is_count = count_of(word) and _shape(following) in ",.&"
        is_held = _shape(last) == "h" or talk.person(last)
        named += [word, "cards"] if is_count and is_held else [word]
    return named


def _shape(word: str) -> str:
    """One letter for a word: a count, a stop, a comma, and, cards, has, or any other."""
    if count_of(word) or fold(word) in NUMBERS:
        return "N"
    if word in STOPS:
        return "," if word == "," else "."
    roles = {"&": "plus", "c": "cards_left", "h": "has_count"}
    return next((sign for sign, role in roles.items() if says([word], role)), "x")


def _one_card(talk: Talk, place: str) -> Situation | None:
    """A card that is to go `on` another, or `under` it."""
    is_english = "of" in talk.words  # or else "a" is "á" without its accent
    found = mentions([w if w != "a" or is_english else "á" for w in talk.words], singly=True)
    cards = list(dict.fromkeys(card for mention in found for card in mention.said.cards))
    if len(cards) != 2 or any(mention.said.ranks for mention in found):
        return None
    first, second = (next(m for m in found if card in m.said.cards) for card in cards)
    if place == "under" and not (says(talk.words, "under") or says(talk.words, "slip")):
        return None
    if not talk.is_plain(found, "plain_card", *["plain_slip"] * (place == "under")):
        return None
    between = [word for word in second.before if word not in ("the", "my", "his", "her")]
    if says(between[-1:], place) and not _was_laid(first):  # "the jack on the ten"
        card, other = cards
    elif says(clause(first.before)[-2:], place) or (_was_laid(first) and not _was_laid(second)):
        other, card = cards  # "on the ten, the jack", or "the ten was led, and I have the jack"
    elif _was_laid(second) and not _was_laid(first):
        card, other = cards
    else:
        return None
    may_lead = other.rank is Rank.ACE
    may_slip = card.suit is other.suit and card.rank < other.rank
    if place == "on" and (may_lead or may_slip) and not _goes_on(found):
        return None
    is_alone = says(talk.words, "left") and not any(mention.said.unnamed for mention in found)
    return Situation([Said((card,))], other, last=says(talk.words, "last") or is_alone)


def _goes_on(found: Sequence[Mention]) -> bool:
    """Whether the second card is said to go on the first, or the other way round."""
    return says([word for word in (*found[-1].before[-4:], *found[-1].after) if word != "of"], "on")


def _was_laid(mention: Mention) -> bool:
    """Whether its own clause says that the card lies on the table, and on no other card."""
    after = [*takewhile(lambda word: word not in STOPS and not says([word], "plus"), mention.after)]
    is_whole = len(after) < len(mention.after) or not (says(after, "on") or says(after, "under"))
    return is_whole and says([*clause(mention.before)[-4:], *after[:4]], "laid")


_READERS: dict[str, Callable[[Talk], Situation | None]] = {
    "going_out": _going_out,
    "honours": _honours,
    "showdown": _showdown,
    "run": lambda talk: _one_card(talk, "on"),
    "slip": lambda talk: _one_card(talk, "under"),
}


def _held(talk: Talk, found: Sequence[Mention], table: str) -> Iterator[Said]:
    """Each holder's cards, once each, leaving out the one that lies on the table."""
    hands: dict[Text | str | None, Said] = {}
    seen, name = set[Card](), None
    for mention in found:
        parts = mention.parts[_is_on_table(mention, table) and not mention.parts[0].unnamed :]
        fresh = [part for part in parts if seen.isdisjoint(part.cards)]
        seen.update(mention.said.cards)
        if not says((*mention.before, *mention.after[:2]), "has"):
            fresh = [part for part in fresh if not part.ranks]  # "for the king" names no new card
        if says(mention.before[-2:], "price") and hands:
            fresh = [part for part in fresh if not part.unnamed]
        if fresh:
            name = talk.holder(mention) or name
            hands[name] = _with(hands.get(name, Said(name=name)), fresh)
    yield from hands.values()


def _with(hand: Said, parts: Sequence[Said]) -> Said:
    """In "three cards, and one is the nine of spades" the nine is one of the three."""
    for part in parts:
        if not part.unnamed:
            hand = hand._replace(unnamed=max(hand.unnamed - part.size, 0))
        hand = hand.plus(part)
    return hand


def _is_on_table(mention: Mention, role: str) -> bool:
    """Whether the nearest word about these cards says that they are not in a hand."""
    nearest = (bare(word) for word in reversed(clause(mention.before, ".?!")))
    telling = next((word for word in nearest if word in words_for(role) | words_for("has")), None)
    if telling in words_for(role):
        return True
    after = takewhile(lambda word: fold(word) in words_for("is") | words_for(role), mention.after)
    return not says(clause(mention.before), "has") and says([*after], role)
