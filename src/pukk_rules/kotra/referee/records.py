"""Games of kotra to and from record text."""

from attrs import frozen

from pukk_rules.core.chain import unroll
from pukk_rules.core.errors import NOWHERE, AmbiguousValue, IllegalAction, IllegalRecord, Place
from pukk_rules.core.text import Text
from pukk_rules.kotra.engine.game import Game, new_game
from pukk_rules.kotra.notation import Dice, Turn, as_dice, as_turn, dice_text
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.document import Document, Node, Scalar
from pukk_rules.reading.values import Typed
from pukk_rules.rulebook.records import Header, RecordFile, header_text, save_text
from pukk_rules.rulebook.variant import Variant, require_game


@frozen
class Throw:
    """One entry of `turns`. Only the last may lack its move."""

    dice: Dice
    move: Turn | None
    place: Place = NOWHERE


@frozen
class Record:
    header: Header
    throws: tuple[Throw | None, ...]  # None holds the place of an app's note


def read_record(file: RecordFile) -> Record:
    """The record, or `InvalidFile` with everything that cannot be read. No rule is checked."""
    top = file.entries(("turns",))
    header = file.header(top, "kotra")
    items = file.document.items(top["turns"].value, "turns") if "turns" in top else []
    throws = tuple(_throw(file.document, item) for item in items)
    file.document.raise_errors()
    assert header, "what cannot be read has been reported"
    return Record(header, throws)


def _throw(document: Document, node: Node) -> Throw | None:
    entries = document.entries(node, "turns", ("dice", "move"), notes=True)
    if "dice" not in entries:
        if entries or (not isinstance(node, Scalar) and not node.items):
            document.report(node, Text("problem.missing-key", key="dice"), "dice")
        return None
    dice = document.several(entries["dice"].value, "dice", as_dice)
    move = document.several(entries["move"].value, "move", _turn) if "move" in entries else None
    place = document.place(entries["move"].value if "move" in entries else node)
    return Throw(dice, move, place) if dice else None


def _turn(typed: Typed) -> Turn:
    return as_turn(typed if isinstance(typed, str) else " ".join(typed))


def record_text(record: Record) -> str:
    turns = "".join(
        f"  - {{dice: {dice_text(throw.dice)}{f', move: {throw.move}' if throw.move else ''}}}\n"
        for throw in filter(None, record.throws)
    )
    return header_text(record.header, {}) + (f"turns:\n{turns}" if turns else "turns: []\n")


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
