"""Games of kotra to and from record text."""

from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import AmbiguousValue, IllegalAction, IllegalRecord
from pukk_rules.core.text import Text
from pukk_rules.kotra.engine.game import Game, new_game
from pukk_rules.kotra.record import Record, Throw
from pukk_rules.kotra.referee.records import read_record, record_text
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.header import Header
from pukk_rules.rulebook.records import RecordFile, save_text
from pukk_rules.rulebook.variant import Variant, require_game


def parse_game(text: str, *, under: Variant | None = None) -> Game:
    """Replay a record, by its own rules or `under` others.

    Raises `InvalidFile` if it cannot be read, and `IllegalRecord` if it breaks a rule.
    """
    return game_from(RecordFile.parse(text, under))


def load_game(path: StrPath, *, under: Variant | None = None) -> Game:
    """As `parse_game`, from a file. The record may name a variant file, from its own folder."""
    return game_from(RecordFile.load(path, under))


def dump_game(game: Game) -> str:
    """The whole game as a record, with its seed and its rules in full."""
    require_game(game.variant, "kotra")
    throws = [Throw(*taken) for taken in unroll(game._history)]
    throws += [Throw(game.dice, None)] if game.dice else []
    return record_text(Record(Header(game.variant, game.players, game.seed), tuple(throws)))


def save_game(game: Game, path: StrPath) -> None:
    """Write `dump_game` to a file. If that fails, or is killed, the earlier file stays whole."""
    save_text(dump_game(game), path)


def game_from(file: RecordFile) -> Game:
    file.require("kotra")
    record = read_record(file)
    header = record.header
    game = new_game(header.variant, header.players, seed=header.seed, first=header.players[0])
    throws = [(number, throw) for number, throw in enumerate(record.throws, 1) if throw]
    for number, throw in throws:
        try:
            game = _take(game, throw, last=number == throws[-1][0])
        except IllegalAction as error:
            raise IllegalRecord(error, game, throw.place, number) from None
    return game


def _take(game: Game, throw: Throw, last: bool) -> Game:
    rolled = game.roll(throw.dice)
    if throw.move is None and not last:
        raise IllegalAction("turn", Text("kotra.fault.no-move"))
    try:
        return rolled if throw.move is None else rolled.apply(throw.move)
    except AmbiguousValue as error:
        raise IllegalAction("turn", error.text) from None
