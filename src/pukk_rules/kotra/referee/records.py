"""Games of kotra to and from record text."""

from attrs import frozen

from pukk_rules.core.describing import label
from pukk_rules.core.errors import NOWHERE, AmbiguousValue, IllegalAction, Place
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import Lang, Text
from pukk_rules.kotra.engine.events import Moved, Rolled
from pukk_rules.kotra.engine.game import Game, kept_notes, new_game, with_kept_notes
from pukk_rules.kotra.notation import Dice, Turn, as_dice, as_turn, dice_text
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.document import Document, Node, Scalar
from pukk_rules.reading.values import Typed
from pukk_rules.reading.writing import Bare, inline
from pukk_rules.rulebook.records import Header, RecordFile, as_game, record_text, save_text
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.house import fault_in_record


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


def parse_game(text: str, *, under: Variant | StrPath | None = None) -> Game:
    """Replay a record, by its own rules or `under` others.

    Raises `InvalidFile` if it cannot be read, and `IllegalRecord` if it breaks a rule.
    """
    return game_from(RecordFile.parse(text, under))


def load_game(path: StrPath, *, under: Variant | StrPath | None = None) -> Game:
    """As `parse_game`, from a file. The record may name a variant file, from its own folder."""
    return game_from(RecordFile.load(path, under))


def dump_game(game: Game, *, lang: Lang = "en") -> str:
    """The whole game as a record, with its seed and its rules in full."""
    turns: list[dict[str, Bare]] = []
    for event in as_game(game, Game, "kotra").events_after(0):
        if isinstance(event, Rolled):
            turns.append({spell("dice", lang): Bare(dice_text(event.dice))})
        elif isinstance(event, Moved):
            turns[-1][spell("move", lang)] = Bare(label(event.turn, lang))
    header = Header(game.variant, game.players, game.seed, kept_notes(game))
    return record_text(header, {}, (f"  - {inline(turn)}\n" for turn in turns), lang)


def save_game(game: Game, path: StrPath, *, lang: Lang = "en") -> None:
    """Write `dump_game` to a file. If that fails, or is killed, the earlier file stays whole."""
    save_text(dump_game(game, lang=lang), path)


def game_from(file: RecordFile) -> Game:
    file.require("kotra")
    record = read_record(file)
    header = record.header
    game = new_game(header.variant, header.players, seed=header.seed, first=header.players[0])
    game = with_kept_notes(game, header.notes)
    throws = [(number, throw) for number, throw in enumerate(record.throws, 1) if throw]
    for number, throw in throws:
        try:
            game = _take(game, throw, last=number == throws[-1][0])
        except IllegalAction as error:
            raise fault_in_record(error, game, throw.place, number) from None
    return game


def _take(game: Game, throw: Throw, last: bool) -> Game:
    rolled = game.roll(throw.dice)
    if throw.move is None and not last:
        raise IllegalAction("turn", Text("kotra.fault.no-move"))
    try:
        return rolled if throw.move is None else rolled.apply(throw.move)
    except AmbiguousValue as error:
        raise IllegalAction("turn", error.text) from None
