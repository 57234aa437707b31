"""Reading and writing the record of an evening of Púkk."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from attrs import define

from pukk_rules.cards.cards import Card, parse_cards
from pukk_rules.core.folding import fold_key
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import parse_actions
from pukk_rules.pukk.fields import Pile, read_field, read_pile
from pukk_rules.pukk.record import (
    Change,
    End,
    Hand,
    Join,
    Leave,
    Move,
    Record,
    Round,
    Seating,
    Take,
)
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.document import Entry, Node, Scalar, Section, is_note
from pukk_rules.reading.values import missing_space, read_bool, read_number
from pukk_rules.reading.writing import inline, scalar
from pukk_rules.rulebook.records import Header, RecordFile, header_text

_Pile = TypeVar("_Pile", bound=Pile)
_Value = TypeVar("_Value")
_ROUND_KEYS = ("hands", "turned", "moves")
_CHANGES = ("leave", "join", "take", "end")


def read_record(file: RecordFile) -> Record:
    """The record, or `InvalidFile` with everything that cannot be read. No rule is checked."""
    top = file.entries(("dealer", "owners", "chips", "board", "rounds"))
    header = file.header(top, "pukk")
    reader = _Reader(file, list(header.players) if header else [])
    seating = reader.seating(top, header)
    items = file.document.items(top["rounds"].value, "rounds") if "rounds" in top else []
    entries = tuple(map(reader.entry, items))
    file.document.raise_errors()
    assert header, "what cannot be read has been reported"
    return Record(header, seating, entries)


@define
class _Reader:
    file: RecordFile
    seated: list[str]

    def seating(self, top: Mapping[str, Entry], header: Header | None) -> Seating:
        document, dealer = self.file.document, top.get("dealer")
        counted = self.file.by_player(top["chips"].value, "chips") if "chips" in top else ()
        nodes: dict[tuple[str, str], Node] = {}
        seating = Seating(
            dealer=document.one(dealer.value, "dealer", self.file.player) if dealer else None,
            owners=self._by_pile(top, "owners", read_field, self.file.player, nodes),
            chips={name: document.one(e.value, "chips", read_number) or 0 for name, e in counted},
            board=self._by_pile(top, "board", read_pile, read_number, nodes),
        )
        if header:
            for key, pile, text in seating.faults(header.variant.rules(len(header.players), Rules)):
                document.report(nodes[key, pile], text, key)
        return seating

    def _by_pile(
        self,
        top: Mapping[str, Entry],
        key: str,
        read_key: Callable[[str], _Pile],
        read: Callable[[str], _Value],
        nodes: dict[tuple[str, str], Node],
    ) -> dict[_Pile, _Value]:
        document, found = self.file.document, {}
        for entry in document.pairs(top[key].value, key) if key in top else ():
            if not is_note(entry) and (pile := document.one(entry.key, key, read_key)):
                if nodes.setdefault((key, pile), entry.key) is not entry.key:
                    document.report_twice(nodes[key, pile], entry.key, pile)
                elif (value := document.one(entry.value, key, read)) is not None:
                    found[pile] = value
        return found

    def entry(self, node: Node) -> Round | Change | None:
        document = self.file.document
        if isinstance(node, Scalar) and fold_key(node.text) == "end":
            return End(document.place(node))
        if not isinstance(node, Section):
            squashed = missing_space(node.text) if isinstance(node, Scalar) else None
            document.report(node, squashed or Text("problem.bad-entry"), "rounds")
            return None
        entries = document.entries(node, "rounds", (*_ROUND_KEYS, *_CHANGES), notes=True)
        if not entries.keys() & _CHANGES:
            return self._round(node, entries) if entries else None
        if len(entries) > 1:
            document.report(list(entries.values())[1].key, Text("problem.bad-entry"), "rounds")
            return None
        [(key, entry)] = entries.items()
        return self._change(key, entry.value)

    def _change(self, key: str, node: Node) -> Change | None:
        document = self.file.document
        place = document.place(node)
        if key == "leave" and (name := document.one(node, key, self.file.player)):
            self.seated = [other for other in self.seated if other != name]
            return Leave(name, place)
        if key == "join" and (name := self._latecomer(node)):
            self.seated = [*self.seated[-20:], name]  # the referee stops long before so many
            return Join(name, place)
        if key == "take" and (taken := self._only_pair(node, key, "problem.bad-entry")):
            field = document.one(taken[1], key, read_field)
            return Take(taken[0], field, place) if field else None
        if key == "end" and document.one(node, key, read_bool):
            return End(place)
        return None

    def _latecomer(self, node: Node) -> str | None:
        document = self.file.document
        if isinstance(node, Scalar) and not node.style and "," in node.text:
            document.report(node, Text("problem.bad-name.several", name=node.text), "join")
            return None
        return document.one(node, "join", lambda name: self.file.welcome(name, self.seated))

    def _round(self, node: Node, entries: dict[str, Entry]) -> Round | None:
        document = self.file.document
        for key in ("hands", "turned"):
            if key not in entries:
                document.report(node, Text("problem.missing-key", key=key), key)
        dealt = self.file.by_player(entries["hands"].value, "hands") if "hands" in entries else ()
        hands = tuple(Hand(name, self._cards(e.value), document.place(e.key)) for name, e in dealt)
        items = document.items(entries["moves"].value, "moves") if "moves" in entries else []
        moves = tuple(map(self._move, items))
        turned = entries["turned"].value if "turned" in entries else None
        if turned and (card := document.one(turned, "turned", Card.parse)):
            return Round(hands, card, moves, document.place(node), document.place(turned))
        return None

    def _cards(self, node: Node) -> tuple[Card, ...]:
        document = self.file.document
        parts = (document.one(item, "hands", parse_cards) for item in document.items(node, "hands"))
        return tuple(card for part in parts for card in part or ())

    def _move(self, node: Node) -> Move:
        document = self.file.document
        if written := self._only_pair(node, "moves", "problem.bad-move.shape"):
            actions = document.one(written[1], "moves", parse_actions)
            return Move(written[0], actions or (), document.place(written[1]))
        return Move("", ())

    def _only_pair(self, node: Node, key: str, complaint: str) -> tuple[str, Node] | None:
        """The one `player: value` of an item. Beside notes there may be none."""
        if not isinstance(node, Section):
            squashed = missing_space(node.text) if isinstance(node, Scalar) else None
            self.file.document.report(node, squashed or Text(complaint), key)
            return None
        written = [
            name for name in node.items[::2] if not getattr(name, "text", "").startswith("_")
        ]
        if written[1:] or not node.items:
            self.file.document.report(written[1] if written else node, Text(complaint), key)
            return None
        return next(((name, entry.value) for name, entry in self.file.by_player(node, key)), None)


def record_text(header: Header, seating: Seating, entries: Iterable[str]) -> str:
    """A record around entries that `entry_text` has written."""
    own = {
        "dealer": seating.dealer,
        "owners": dict(sorted(seating.owners.items())),
        "chips": {scalar(name): chips for name, chips in sorted(seating.chips.items())},
        "board": dict(sorted(seating.board.items())),
    }
    rounds = "".join(entries)
    return header_text(header, own) + (f"rounds:\n{rounds}" if rounds else "rounds: []\n")


def entry_text(entry: Round | Change) -> str:
    match entry:
        case Leave():
            return f"  - leave: {scalar(entry.player)}\n"
        case Join():
            return f"  - join: {scalar(entry.player)}\n"
        case Take():
            return f"  - take: {inline({entry.player: entry.field})}\n"
        case End():
            return "  - end\n"
    names = {hand.player: scalar(hand.player) for hand in entry.hands}
    lines = [
        "  - hands:",
        *(f"      {names[hand.player]}: {' '.join(map(str, hand.cards))}" for hand in entry.hands),
        f"    turned: {entry.turned}",
        "    moves:" if entry.moves else "    moves: []",
        *(f"      - {names[m.player]}: {action}" for m in entry.moves for action in m.actions),
    ]
    return "\n".join(lines) + "\n"
