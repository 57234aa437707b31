"""Reading and writing the record of a game of kotra."""

from pukk_rules.core.text import Text
from pukk_rules.kotra.record import Record, Throw
from pukk_rules.kotra.turn import Turn, as_dice, as_turn, dice_text
from pukk_rules.reading.document import Document
from pukk_rules.reading.nodes import Node, Scalar
from pukk_rules.rulebook.records import RecordFile, header_text
from pukk_rules.rulebook.values import Typed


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
