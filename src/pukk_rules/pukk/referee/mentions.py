"""The cards in a piece of table talk, and the words that lead up to each."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pukk_rules.cards.cards import PAMFILL, Card
from pukk_rules.cards.ranks import (
    MANY_OF_RANK,
    ONE_OF_RANK,
    PAMFILL_NAMES,
    RANK_SIGNS,
    SUIT_NAMES,
    Suit,
)
from pukk_rules.cards.typed import card_words, suit_named
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.folding import fold
from pukk_rules.pukk.referee.spoken import COUNTS, Said, part_at
from pukk_rules.pukk.referee.typos import mended

_TRUMP_CARD = re.compile("(?:tromp|tru)(.+)")
_NAME_OF = {rank: name for name, rank in ONE_OF_RANK.items() if name[3:] and name not in COUNTS}
_HOLDS = (":", "has", "had", "holds", "shows", "hefur", "sýnir")
_SIGN = re.compile("10|[2-9AKQJ]")
_CODE = re.compile(f"(?:{_SIGN.pattern})[cdhs]")
_NOT_SIGNS = frozenset(("a", "an", "i", "of", "af"))


@cache
def words_for(role: str) -> frozenset[str]:
    """The words that play this part in telling a situation."""
    return frozenset(_roles()[role].split())


@cache
def small_words() -> frozenset[str]:
    """Those that play any part."""
    return frozenset(" ".join(_roles().values()).split())


@cache
def _roles() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("situations.toml").read_text("utf-8"))


class Mention(NamedTuple):
    """Cards that are named in one breath, with the words before and after them."""

    before: tuple[str, ...]
    parts: tuple[Said, ...]
    after: tuple[str, ...]

    @property
    def said(self) -> Said:
        said = Said()
        for part in self.parts:
            said = said.plus(part)
        return said


def table_talk(text: str) -> list[str]:
    """The words and stops, with the typos in the names of cards mended."""
    spaced = re.sub(r"([.?!:\"“”„/=])", r" \1 ", re.sub("[()]", " ", text))
    words = [w for w in _with_seats(card_words(spaced)) if fold(w) not in words_for("real")]
    return [word if word.istitle() else mended(word) for word in words]  # Nína is no nine


def _with_seats(words: Sequence[str]) -> Iterator[str]:
    """ "Hand one:" and "player 2 has" name a person, and count no cards."""
    seats = [
        at
        for at, word in enumerate(words[:-2])
        if fold(word) in words_for("seat") and fold(words[at + 1]) in COUNTS
        if words[at + 2] in (*_HOLDS, "er")
    ]
    for at, word in enumerate(words):
        if at - 1 not in seats:
            yield f"{word.title()} {COUNTS[fold(words[at + 1])]}" if at in seats else word


def people_among(words: Sequence[str]) -> set[str]:
    """Names such as Ása and Nína, which would pass for cards, by what is said of them."""
    told = zip(words, [*words[1:], ""], [*words[2:], "", ""], strict=False)
    return {
        word
        for word, verb, more in told
        if word.istitle() and fold(word) not in PAMFILL_NAMES and fold(word) not in words_for("me")
        if word in ("Ása", "Ási") or verb in _HOLDS or (verb, fold(more)) == ("er", "med")
    }


def tells_of_cards(text: str) -> bool:
    """Whether it names a suit or any cards, beyond a lone "ten" that nobody is said to hold."""
    words = table_talk(text)
    if any(fold(word) in SUIT_NAMES or fold(word) in MANY_OF_RANK for word in words):
        return True
    try:
        parts = [part for _, part in _spans(words, None)]
    except InvalidValue:  # a card that can be read in two ways
        return True
    is_held = any(word in _HOLDS or fold(word) in words_for("holds") for word in words)
    return len(parts) > 1 or any(is_held or part.size > 1 or not part.ranks for part in parts)


def trump_suits(words: Sequence[str]) -> set[Suit]:
    """The suits that are named alone, and near a word for the trump."""
    folded, taken = [fold(word) for word in words], _spans(words, None)
    marks = [at for at, word in enumerate(folded) if word in words_for("trump")]
    found = set()
    for at, word in enumerate(folded):
        named = word.removesuffix("tromp").removesuffix("trompi")
        suit = suit_named(named) if named[1:] or not named.isalpha() else None
        if suit and not any(at in span for span, _ in taken):
            between = (folded[min(at, mark) + 1 : max(at, mark)] for mark in marks)
            if named != word or any({*gap} <= words_for("is") for gap in between):
                found.add(suit)
    return found


def mentions(
    words: Sequence[str], trump: Suit | None = None, singly: bool = False
) -> list[Mention]:
    """With the `trump`, "the king of trumps" is a card. `singly`, no two parts are one mention."""
    runs: list[list[tuple[range, Said]]] = []
    for span, part in _spans(words, trump):
        gap = words[runs[-1][-1][0].stop : span.start] if runs else ()
        listed = list(gap) == [","] and runs[-1][-1][1].size == len(runs[-1][-1][1].ranks) == 1
        joins = runs and (listed or {*map(fold, gap)} <= words_for("and")) and "á" not in gap
        if runs and part == runs[-1][-1][1] == Said((PAMFILL,)) and {*gap} <= {",", "the"}:
            runs[-1][-1] = range(runs[-1][-1][0].start, span.stop), part  # named both ways
        elif joins and not singly:
            runs[-1].append((span, part))
        else:
            runs.append([(span, part)])
    ends = [0, *(run[-1][0].stop for run in runs)]
    starts = [*(run[0][0].start for run in runs), len(words)]
    gaps = [tuple(words[end:start]) for end, start in zip(ends, starts, strict=True)]
    return [Mention(gaps[at], _suited(run), gaps[at + 1]) for at, run in enumerate(runs)]


def _suited(run: Sequence[tuple[range, Said]]) -> tuple[Said, ...]:
    """In "the queen and jack of diamonds" the suit is the queen's too."""
    parts, suit = [], None
    for span, part in reversed(run):
        if suit and len(part.ranks) == 1:
            part = Said((Card(part.ranks[0], suit),))
        else:
            suit = part.cards[0].suit if part.cards and len(span) > 2 else None
            suit = None if part.cards == (PAMFILL,) and len(run) == 2 else suit
        parts.append(part)
    return tuple(reversed(parts))


def _spans(words: Sequence[str], trump: Suit | None) -> list[tuple[range, Said]]:
    readable, found, at = list(_readable(words, trump)), [], 0
    while at < len(words):
        part = part_at(readable, at) if readable[at] else None
        end = part[1] if part else at + 1
        if part and not _is_about_field(words[end : end + 1]):
            found.append((range(at, end), part[0]))
        at = end
    return found


def _is_about_field(after: Sequence[str]) -> bool:
    return any(fold(word) in words_for("field") for word in after)


def _readable(words: Sequence[str], trump: Suit | None) -> Iterator[str]:
    """The words as a hand would have them, and blanks for those that only look like cards."""
    folded = ["", "", *map(fold, words), ""]
    people, coded = people_among(words), sum(map(bool, map(_CODE.fullmatch, words))) > 2
    for at, word in enumerate(words):
        second_last, last, this, following = folded[at : at + 4]
        of_trumps = _TRUMP_CARD.fullmatch(this)
        if word in people:
            yield ""
        elif trump and of_trumps and of_trumps[1] in ONE_OF_RANK:
            yield f"{trump}{of_trumps[1]}"
        elif trump and this in words_for("trump") and _names_a_suit(second_last, last, following):
            yield str(trump)
        elif this in words_for("left") and (last in COUNTS or last.isdigit()) and last != "a":
            yield "cards"
        elif this == "as" and word.islower() and word != "ás":
            is_ace = last in words_for("before_ace") or (last in SUIT_NAMES and second_last != "of")
            yield "ás" if is_ace and following not in words_for("trump") else ""
        elif _is_a_rank(word, following, words[max(at - 2, 0) : at + 3]):
            yield _NAME_OF[RANK_SIGNS[this]]
        elif coded and _CODE.fullmatch(word):  # among its like, "Ah" is no word
            yield word
        elif this in COUNTS.keys() & ONE_OF_RANK and following not in ("of", "i") and last != "the":
            yield str(COUNTS[this])  # a count, where "five" might have been a card
        elif word in ("á", "Á", "sá", "Sá") or (word.isalpha() and _is_little_word(word)):
            yield ""
        else:
            yield word


def _is_a_rank(word: str, following: str, around: Sequence[str]) -> bool:
    """A capital that stands for a rank, or any rank's sign in a row of them: `A A 9 8 5`."""
    if word in ("K", "Q", "J") or (word == "A" and following in (",", "k", "q", "j", "10", "of")):
        return True
    signs = "".join("x" if _SIGN.fullmatch(each) else " " for each in around)
    paired = around.count(word) > 1 and word not in "2345"  # which may be counts
    return bool(_SIGN.fullmatch(word)) and ("xx" if paired else "xxx") in signs


def _names_a_suit(second_last: str, last: str, following: str) -> bool:
    ranked = second_last in ONE_OF_RANK or second_last in RANK_SIGNS
    return (ranked and last in ("of", "i")) or following in ONE_OF_RANK


def _is_little_word(word: str) -> bool:
    """`KS` is a card and `kk` a pair, but "ad", "ha" and "Ah" are words."""
    doubled = len({*word.lower()}) == 1 and word[1:]
    kept = word.isupper() or doubled or fold(word) in _NOT_SIGNS or word.lower() in ("ás", "jc")
    return len(word) < 3 and not kept
