"""Who is who in a piece of table talk, and whether all of it was understood."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile

from pukk_rules.cards.ranks import MANY_OF_RANK, PAMFILL_NAMES, RANK_NAMES, SUIT_NAMES, Suit
from pukk_rules.cards.typed import suit_named
from pukk_rules.core.folding import fold
from pukk_rules.core.text import Text
from pukk_rules.pukk.fields import PUKK_NAMES
from pukk_rules.pukk.referee.mentions import (
    Mention,
    people_among,
    small_words,
    table_talk,
    words_for,
)
from pukk_rules.pukk.referee.spoken import COUNTS, YOU, Said
from pukk_rules.pukk.referee.typos import is_stranger
from pukk_rules.rulings.words import kind_of

STOPS = frozenset(".?!,;")
_TURNING = ("have to", "has to", "got to", "eg ad", "hold it")  # plain words that ask another thing
_SUIT_STARTS = tuple(name for name in SUIT_NAMES if name[3:])
_NAMES_OF_THINGS = frozenset((*RANK_NAMES, *SUIT_NAMES, *PAMFILL_NAMES, *PUKK_NAMES))


class Talk:
    """A question's words, and which of them are people."""

    def __init__(self, text: str) -> None:
        self.words = table_talk(text)
        self._strangers = set(filter(is_stranger, self.words))
        self._people = {w for w in people_among(self.words) if fold(w) in RANK_NAMES or " " in w}
        for at, (last, word) in enumerate(pairwise([".", *self.words])):
            if self._is_a_name(last, word, self.words[at + 1 : at + 3]):
                self._people.add(word)
            # These say "has" after a person, and else "on" and "with".
            if fold(word) in ("a", "med") and (self.person(last) or fold(last) in ("er", "var")):
                self.words[at] = "hefur"

    def _is_a_name(self, last: str, word: str, after: Sequence[str]) -> bool:
        if says([word], "kin") or says([word], "he"):
            return True
        opens = last in STOPS or says([last], "against") or says([last], "plus")
        proper = last not in ".?!" and word[2:] and word.istitle()  # as Einar and Ási are
        strange = word in self._strangers and (opens or word.endswith(("'s", "’s")))
        has = says(after[:1], "holds") or "med" in map(fold, after)
        holds = opens and has and word.isalpha() and bare(word) not in small_words()
        return bool(proper or strange or holds) and not _is_of_the_game(word)

    def holder(self, mention: Mention) -> Text | str | None:
        """Who is said to have these cards."""
        if mention.after[1:] and says(mention.after[:1], "whose"):
            return self.person(mention.after[1])
        told = clause(mention.before, ".?!")
        for last, word in reversed(list(pairwise([".", *told]))):
            if (person := self.person(word)) and not says([last], "whose"):
                return (says([word], "mine") and self.person(last)) or person  # "amma mín"
        return None

    def person(self, word: str) -> Text | str | None:
        if says([word], "me") or says([word], "mine"):
            return YOU
        named = word in self._people and not says([word], "nameless")
        return word.removesuffix("'s").removesuffix("’s") if named else None

    def leaves_someone_out(self, found: Sequence[Mention], hands: Sequence[Said]) -> bool:
        """Whether a person is told of among the hands, and has got none: "and so do I"."""
        if any(says(clause(mention.before), "both") for mention in found):
            return bool(found[1:])
        told = (*clause(found[0].before, ".?!:"), *(w for each in found for w in each.after))
        people = {self.person(w) for w in told if not says([w], "mine") and not says([w], "he")}
        return bool(people - {None, *(hand.name for hand in hands)})

    def is_plain(self, found: Sequence[Mention], *roles: str) -> bool:
        """Whether all but the cards and the people is told in the words of these roles."""
        words = [*found[0].before, *(word for mention in found for word in mention.after)]
        known = {*STOPS, *self._people}.union(*map(words_for, ("plain", "he", *roles)))
        is_known = all(word in known or bare(word) in known for word in words)
        return is_known and not has_phrase(words, _TURNING)

    def tells_of_another(self, only: Mention) -> bool:
        """Whether somebody else is said to hold something, which was not understood."""
        return sum(says([word], "holds") for word in self.words) > 1 and bool(self.unread([only]))

    def unread(self, found: Sequence[Mention], trump: Suit | None = None) -> Text | None:
        """A complaint, if any word that is left over may have been meant as a card."""
        for mention in found:
            if says(clause(mention.before)[-3:], "not"):
                return Text("case.lacks.hands")
        told = takewhile(lambda word: not says([word], "asking"), found[-1].after)
        # Before the first cards, only what follows a holder can be a card.
        first = dropwhile(lambda w: not (says([w], "holds") or w in self._people), found[0].before)
        gaps = [tuple(first), *(("", *m.before) for m in found[1:]), ("", *told, ".")]
        for gap in gaps:
            words = [word for word in gap if not says([word], "article")]
            for at, word in enumerate(words):
                before, after = words[max(at - 2, 0) : at], "".join(words[at + 1 : at + 2])
                if self._may_be_a_card(before, word, after) and not (
                    trump and suit_named(word) is trump
                ):
                    return Text("case.lacks.word", word=word)
        return None

    def _may_be_a_card(self, before: Sequence[str], word: str, after: str) -> bool:
        """`before` starts with a blank where cards were named."""
        # A strange word may be a name or a card. A name has a capital, or its cards after it.
        if word in self._people and (word.istitle() or not after or says([word], "kin")):
            return False
        if word.isdigit() or COUNTS.get(fold(word), 0) > 1:
            return not says([after], "counted") and not says(before, "we")
        if says([word], "set") or fold(word) in (*MANY_OF_RANK, *SUIT_NAMES):
            return True
        if word in self._strangers and fold(word).startswith(_SUIT_STARTS):
            return True  # "tígulfrú"
        held = says(before[-1:], "holds") or says(before[-1:], "with")
        joined = list(before[:1]) == [""] and says(before[1:], "and")
        ends = not after or after in STOPS or says([after], "and") or fold(after) in ("of", "i")
        if word in self._strangers or fold(word) in RANK_NAMES:
            return (held or joined) and ends
        return (held or joined) and says([word], "some")


def clause(before: Sequence[str], stops: str = ".?!,;") -> list[str]:
    return [*takewhile(lambda word: word not in stops, reversed(before))][::-1]


def says(words: Sequence[str], role: str) -> bool:
    return any(bare(word) in words_for(role) for word in words)


def has_phrase(words: Sequence[str], phrases: Sequence[str]) -> bool:
    """Each phrase is two words."""
    return any(" ".join(pair) in phrases for pair in pairwise(map(bare, words)))


def _is_of_the_game(word: str) -> bool:
    told = any(says([word], role) for role in ("trump", "turned", "out", "has", "is"))
    return told or fold(word) in _NAMES_OF_THINGS or kind_of(fold(word)) == "#card"


@lru_cache(1024)
def bare(word: str) -> str:
    return fold(word).replace("'", "").replace("’", "")
