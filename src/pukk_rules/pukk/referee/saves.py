"""Games of Púkk to and from record text."""

from weakref import WeakKeyDictionary

from pukk_rules.cards.cards import CARDS, CardSet
from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.game import Game
from pukk_rules.pukk.engine.state import PlayedRound
from pukk_rules.pukk.record import Change, Hand, Move, Round
from pukk_rules.pukk.referee.records import entry_text, read_record, record_text
from pukk_rules.pukk.referee.replay import replay
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.records import Header, RecordFile, save_text
from pukk_rules.rulebook.variant import Variant, require_game

# A finished round is written once, however often its game is saved.
_written: WeakKeyDictionary[PlayedRound, str] = WeakKeyDictionary()


def parse_game(text: str, *, under: Variant | None = None) -> Game:
    """Replay a record, by its own rules or `under` others.

    Raises `InvalidFile` if it cannot be read, and `IllegalRecord` if it breaks a rule.
    """
    return game_from(RecordFile.parse(text, under))


def load_game(path: StrPath, *, under: Variant | None = None) -> Game:
    """As `parse_game`, from a file. The record may name a variant file, from its own folder."""
    return game_from(RecordFile.load(path, under))


def dump_game(game: Game) -> str:
    """The whole evening as a record, with its seed and its rules in full."""
    require_game(game.variant, "pukk")
    state, opening = game._state, game._state.opening
    if opening.seating is None:
        raise InvalidValue(Text("problem.usage.sampled"))
    entries = [*unroll(state.history), *([state.played_round()] if game.to_act else [])]
    header = Header(opening.variant, opening.players, opening.seed)
    return record_text(header, opening.seating, map(_text, entries))


def save_game(game: Game, path: StrPath) -> None:
    """Write `dump_game` to a file. If that fails, or is killed, the earlier file stays whole."""
    save_text(dump_game(game), path)


def game_from(file: RecordFile) -> Game:
    file.require("pukk")
    return replay(read_record(file))


def _text(entry: PlayedRound | Change) -> str:
    if not isinstance(entry, PlayedRound):
        return entry_text(entry)
    if (text := _written.get(entry)) is None:
        names = entry.players
        hands = (Hand(n, tuple(CardSet(bits))) for n, bits in zip(names, entry.dealt, strict=True))
        moves = (Move(names[s], (act,)) for s, act in zip(entry.seats, entry.actions, strict=True))
        text = _written[entry] = entry_text(Round(tuple(hands), CARDS[entry.turned], tuple(moves)))
    return text
