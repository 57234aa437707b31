"""What a move is expected to gain, and why, for either game."""

from typing import Any, Generic, TypeVar

from attrs import frozen

from pukk_rules.core.data import Immutable, plain
from pukk_rules.core.describing import words
from pukk_rules.core.text import Lang, Text

_Move_co = TypeVar("_Move_co", covariant=True)


@frozen
class Advice(Immutable, Generic[_Move_co]):
    """A legal move, with an estimate of what the player gains after it, and a short reason.

    `gain` is in chips in Púkk, and in points in kotra.
    """

    move: _Move_co
    gain: float
    reason: Text

    def to_data(self, lang: Lang = "en") -> dict[str, Any]:
        """JSON data. The move is in the record's notation."""
        return dict(plain(self, lang)) | {"move": str(self.move)}


@words.register(Advice)
def _advice(advice: Advice[object]) -> Text:
    return Text("advice", move=advice.move, gain=float(advice.gain), reason=advice.reason)
