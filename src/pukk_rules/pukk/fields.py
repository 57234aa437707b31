"""The fields of the Púkk board."""

from enum import StrEnum
from typing import Final, Literal

from pukk_rules.cards.ranks import PAMFILL_NAMES, RANK_NAMES, Rank
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import fold, nearest
from pukk_rules.core.text import Text
from pukk_rules.reading.values import Typed
from pukk_rules.rulebook.values import each_item, reads


class Field(StrEnum):
    """A field of the board. Each equals its name in lower case."""

    ACE = "ace"
    KING = "king"
    QUEEN = "queen"
    JACK = "jack"
    TEN = "ten"
    NINE = "nine"
    EIGHT = "eight"
    PAMFILL = "pamfill"

    @property
    def rank(self) -> Rank:
        """The rank of the card that earns this field."""
        return Rank.JACK if self is Field.PAMFILL else Rank[self.name]


PUKK: Final = "pukk"
Pile = Field | Literal["pukk"]
PUKK_NAMES = frozenset({"pukk", "puk", "pukkid", "pukid"})

_BY_RANK: dict[Rank, Field] = {field.rank: field for field in Field if field is not Field.PAMFILL}
_BY_NAME = {name: _BY_RANK[rank] for name, rank in RANK_NAMES.items() if rank in _BY_RANK}
_BY_NAME |= dict.fromkeys((*PAMFILL_NAMES, "laufgosi", "laufagosi"), Field.PAMFILL)


def read_field(word: str) -> Field:
    expect(word, str, "field")
    if field := _BY_NAME.get(fold(word.strip())):
        return field
    close = nearest(word, (name for name in _BY_NAME if len(name) > 2))
    hint = Text("hint.meant", meant=_BY_NAME[close]) if close else None
    raise InvalidValue(Text("problem.bad-field", word=word, choices=tuple(Field), hint=hint))


def read_pile(word: str) -> Pile:
    return PUKK if fold(str(word).strip()) in PUKK_NAMES else read_field(word)


def pile_text(pile: str) -> Text:
    return Text(f"pile.{pile}")


def _fields(typed: Typed) -> tuple[Field, ...]:
    fields: list[Field] = []

    def add(word: str) -> list[Field]:
        if (field := read_field(word)) in fields:
            raise InvalidValue(Text("problem.repeated-field", field=field))
        fields.append(field)
        return [field]

    return tuple(each_item(typed, add))


reads(Field, lambda typed: read_field(str(typed)))
reads(tuple[Field, ...], _fields)
