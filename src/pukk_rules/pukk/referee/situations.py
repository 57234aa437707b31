"""Reading a situation from a question: whose hands, which cards, and what is to be judged."""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import Literal, NamedTuple

from pukk_rules.cards.cards import PAMFILL, Card
from pukk_rules.cards.ranks import MANY_OF_RANK, PAMFILL_NAMES, RANK_NAMES, SUIT_NAMES, Rank, Suit
from pukk_rules.cards.typed import suit_named
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.pukk.fields import PUKK_NAMES
from pukk_rules.pukk.referee.mentions import (
    Mention,
    mentions,
    people_among,
    table_talk,
    trump_suits,
    words_for,
)
from pukk_rules.pukk.referee.spoken import COUNTS, Said
from pukk_rules.rulings.hearing import NAME
from pukk_rules.rulings.matching import Question

Case = Literal["showdown", "honours", "going_out"]
_NAMES_OF_THINGS = frozenset((*RANK_NAMES, *SUIT_NAMES, *PAMFILL_NAMES, *PUKK_NAMES))
_STOPS = frozenset(".?!,;")


class Situation(NamedTuple):
    """Hands to judge. If it `lacks` something, they are only what was understood of them."""

    case: Case
    hands: Sequence[Said]
    on_table: Card | Suit | None = None  # the turned card, the trump, or the last card laid
    lacks: Text | None = None


def situation_in(question: Question, surely: bool) -> Situation | None:
    """None if the question tells of no cards in particular, or asks something else of them.

    If it `surely` tells of a situation, the cards may show what is asked, where the words do not.
    """
    asked = [case for case in _READERS if question.asks(case)]
    if question.asks("no_verdict") or not (asked or surely):
        return None
    talk = _Talk(question)
    try:
        told = [each for case in (_READERS if surely else asked) if (each := _READERS[case](talk))]
    except InvalidValue as error:  # a card that can be read in two ways
        return Situation("showdown", (), lacks=Text("case.refused", cause=error.text))
    if not surely:
        return min(told, key=lambda each: each.case == "honours" and bool(each.lacks), default=None)
    whole = [each for each in told if not each.lacks and (each.on_table or each.case == "showdown")]
    unread = Situation(asked[-1] if asked else "showdown", (), lacks=Text("case.lacks.hands"))
    return whole[0] if len(whole) == 1 else unread


class _Talk:
    """A question's words, and which of them are people."""

    def __init__(self, question: Question) -> None:
        self.words = table_talk(question)
        self.speaks_of_next_card = question.asks("next_card")
        self._strangers = {word.typed for word in question.strangers}
        self._of_a_rank = {word.typed for word in question.words if "rank" in word.ideas}
        self._people = {word.typed for word in question.words if NAME in word.ideas}
        self._people |= {w for w in people_among(self.words) if fold(w) in RANK_NAMES or " " in w}
        for at, (last, word) in enumerate(pairwise([".", *self.words])):
            opens = last in _STOPS or _says([last], "and") or _says([last], "against")
            proper = last not in ".?!" and word[2:] and word.istitle()  # as Einar and Ási are
            if (proper or (opens and word in self._strangers)) and not _is_of_the_game(word):
                self._people.add(word)
            # These say "has" after a person, and else "on" and "with".
            if fold(word) in ("a", "med") and (self._person(last) or fold(last) in ("er", "var")):
                self.words[at] = "hefur"

    def holder(self, mention: Mention) -> Text | str | None:
        """Who is said to have these cards."""
        if mention.after[1:] and _says(mention.after[:1], "whose"):
            return self._person(mention.after[1])
        told = _clause(mention.before, ".?!")
        for last, word in reversed(list(pairwise([".", *told]))):
            if (person := self._person(word)) and not _says([last], "whose"):
                return (_says([word], "mine") and self._person(last)) or person  # "amma mín"
        return None

    def _person(self, word: str) -> Text | str | None:
        if _says([word], "me") or _says([word], "mine"):
            return Text("case.mine")
        named = word in self._people and not _says([word], "nameless")
        return word.removesuffix("'s").removesuffix("’s") if named else None

    def leaves_someone_out(self, found: Sequence[Mention], hands: Sequence[Said]) -> bool:
        """Whether a person is told of among the hands, and has got none: "and so do I"."""
        if any(_says(_clause(mention.before), "both") for mention in found):
            return bool(found[1:])
        told = (*_clause(found[0].before, ".?!:"), *(w for each in found for w in each.after))
        people = {self._person(w) for w in told if not _says([w], "mine") and not _says([w], "he")}
        return bool(people - {None, *(hand.name for hand in hands)})

    def tells_of_another(self, only: Mention) -> bool:
        """Whether somebody else is said to hold something, which was not understood."""
        return sum(_says([word], "holds") for word in self.words) > 1 and bool(self.unread([only]))

    def unread(self, found: Sequence[Mention], trump: Suit | None = None) -> Text | None:
        """A complaint, if any word that is left over may have been meant as a card."""
        for mention in found:
            if _says(_clause(mention.before)[-3:], "not"):
                return Text("case.lacks.hands")
        told = takewhile(lambda word: not _says([word], "asking"), found[-1].after)
        # Before the first cards, only what follows a holder can be a card.
        first = dropwhile(lambda w: not (_says([w], "holds") or w in self._people), found[0].before)
        gaps = [tuple(first), *(("", *m.before) for m in found[1:]), ("", *told)]
        for gap in gaps:
            words = [word for word in gap if not _says([word], "article")]
            for at, word in enumerate(words):
                before, after = words[max(at - 2, 0) : at], "".join(words[at + 1 : at + 2])
                if self._may_be_a_card(before, word, after) and not (
                    trump and suit_named(word) is trump
                ):
                    return Text("case.lacks.word", word=word)
        return None

    def _may_be_a_card(self, before: Sequence[str], word: str, after: str) -> bool:
        """`before` starts with a blank where cards were named."""
        if word in self._people and fold(word) in RANK_NAMES:
            return False
        if word.isdigit() or COUNTS.get(fold(word), 0) > 1:
            return not _says([after], "counted") and not _says(before, "we")
        if _says([word], "set") or fold(word) in (*MANY_OF_RANK, *SUIT_NAMES):
            return True
        held = _says(before[-1:], "holds") or _says(before[-1:], "with")
        joined = list(before[:1]) == [""] and _says(before[1:], "and")
        ends = not after or after in _STOPS or _says([after], "and") or fold(after) in ("of", "i")
        if word in self._strangers or word in self._of_a_rank:
            return (held or joined) and ends
        return (held or joined) and _says([word], "some")


def _showdown(talk: _Talk) -> Situation | None:
    found, hands, clear = mentions(talk.words), list[Said](), True
    for mention in found:
        said = mention.said._replace(name=talk.holder(mention))
        told = _says(mention.before, "has")
        newcomer = said.name and all(said.name != hand.name for hand in hands)
        if said.unnamed or (hands[1:] and not (told or newcomer) and _is_said_again(said, hands)):
            continue
        same = said.name == hands[-1].name if hands and said.name else False
        if same or (hands and not said.name and not _says(mention.before, "against")):
            clear &= told or same
            hands[-1] = hands[-1].plus(said)
        else:
            hands.append(said)
    if len(hands) == 1 and len(hands[0].ranks) == 2 and _says(found[0].before, "both"):
        hands = [Said(ranks=hands[0].ranks)] * 2
    vague = any(hand.size < 2 for hand in hands)
    if not hands[1:] and hands and hands[0].name and talk.tells_of_another(found[0]):
        return Situation("showdown", hands, lacks=Text("case.lacks.hands"))
    if not hands[1:] or (vague and not all(hand.name for hand in hands)):
        return None
    unclear = vague or not clear or talk.leaves_someone_out(found, hands)
    lacks = talk.unread(found) or (Text("case.lacks.hands") if unclear else None)
    return Situation("showdown", hands, lacks=lacks)


def _is_said_again(said: Said, hands: Sequence[Said]) -> bool:
    named = {*said.ranks, *said.cards}
    return any(named <= {*hand.ranks, *hand.cards} for hand in hands)


def _honours(talk: _Talk) -> Situation | None:
    suits = trump_suits(talk.words)
    turned = [m.parts[0].cards for m in mentions(talk.words) if _is_on_table(m, "turned")]
    cards = [card for each in turned for card in each]
    suits |= {card.suit for card in cards}
    trump = min(suits) if len(suits) == 1 else None
    found = mentions(talk.words, trump)
    hands = [_with_all_four(hand) for hand in _held(talk, found, "turned")]
    if not any(hand.cards for hand in hands) or (turned and not cards):
        return None
    if not trump:
        told = any(card != PAMFILL for hand in hands for card in hand.cards)
        named = any(fold(word) in words_for("trump") for word in talk.words)
        lacks = Text("case.lacks.trump")
        return Situation("honours", hands, lacks=lacks) if told and not named else None
    if [hand.cards for hand in hands] == [(PAMFILL,)] and not any(
        _says(mention.before, "has") for mention in found
    ):
        return None  # a question about Pamfíll, which nobody is said to hold
    if [hand.cards for hand in hands] == [(Card(Rank.SEVEN, trump),)]:
        return None  # bísefi earns nothing, so the question is about buying
    vague = any(hand.ranks or hand.unnamed for hand in hands)
    complaint = Text("case.lacks.suits") if vague else talk.unread(found, trump)
    return Situation("honours", hands, cards[0] if cards else trump, complaint)


def _with_all_four(hand: Said) -> Said:
    """Four of a rank need no suits named."""
    whole = {rank for rank in hand.ranks if hand.ranks.count(rank) == len(Suit)}
    cards = (*hand.cards, *(Card(rank, suit) for rank in sorted(whole) for suit in Suit))
    return hand._replace(cards=cards, ranks=tuple(r for r in hand.ranks if r not in whole))


def _going_out(talk: _Talk) -> Situation | None:
    found = mentions(talk.words)
    tops = [m.parts[0] for m in found if _is_on_table(m, "out") and not m.parts[0].unnamed]
    hands = list(_held(talk, found, "out"))
    top = next((card for each in tops for card in each.cards), None)
    if not any(hand.unnamed or (hand.size and top) or (hand.cards and not tops) for hand in hands):
        return None
    # With no word that it is held, a card may be the one that was laid last.
    doubted = not top and any(m.said.cards and not _says(m.before, "has") for m in found)
    lacks = Text("case.lacks.hands") if doubted or len({*tops}) > 1 else None
    if talk.speaks_of_next_card and not (top and any(hand.cards for hand in hands)):
        lacks = Text("case.lacks.top")
    return Situation("going_out", hands, top, lacks or talk.unread(found))


_READERS: dict[Case, Callable[[_Talk], Situation | None]] = {
    "going_out": _going_out,
    "honours": _honours,
    "showdown": _showdown,
}


def _held(talk: _Talk, found: Sequence[Mention], table: str) -> Iterator[Said]:
    """Each holder's cards, once each, leaving out the one that lies on the table."""
    hands: dict[Text | str | None, Said] = {}
    seen, name = set[Card](), None
    for mention in found:
        parts = mention.parts[_is_on_table(mention, table) and not mention.parts[0].unnamed :]
        fresh = [part for part in parts if seen.isdisjoint(part.cards)]
        seen.update(mention.said.cards)
        if not _says((*mention.before, *mention.after[:2]), "has"):
            fresh = [part for part in fresh if not part.ranks]  # "for the king" names no new card
        if _says(mention.before[-2:], "price") and hands:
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
    nearest = (_bare(word) for word in reversed(_clause(mention.before, ".?!")))
    telling = next((word for word in nearest if word in words_for(role) | words_for("has")), None)
    if telling in words_for(role):
        return True
    after = takewhile(lambda word: fold(word) in words_for("is") | words_for(role), mention.after)
    return not _says(_clause(mention.before), "has") and _says([*after], role)


def _clause(before: Sequence[str], stops: str = ".?!,;") -> list[str]:
    return [*takewhile(lambda word: word not in stops, reversed(before))][::-1]


def _says(words: Sequence[str], role: str) -> bool:
    return any(_bare(word) in words_for(role) for word in words)


def _is_of_the_game(word: str) -> bool:
    told = any(_says([word], role) for role in ("trump", "turned", "out", "has", "is"))
    return told or fold(word) in _NAMES_OF_THINGS


def _bare(word: str) -> str:
    return fold(word).replace("'", "").replace("’", "")
