"""Reading the record of an evening of Púkk."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TypeVar

from attrs import define

from pukk_rules.cards.cards import Card, parse_cards
from pukk_rules.core.names import tidy
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Text
from pukk_rules.pukk.actions import parse_actions
from pukk_rules.pukk.fields import Pile, read_field, read_pile
from pukk_rules.pukk.record import (
    NAMING,
    PAY_PARTS,
    TALLY_PARTS,
    Change,
    End,
    Hand,
    Join,
    Move,
    Pay,
    Record,
    Round,
    Seating,
    Take,
    Tally,
    read_amount,
    read_step,
)
from pukk_rules.pukk.rules import Rules
from pukk_rules.reading.document import Entry, Node, Scalar, Section, is_note
from pukk_rules.reading.values import mistyped, read_bool, read_number
from pukk_rules.rulebook.records import Header, RecordFile

_Pile = TypeVar("_Pile", bound=Pile)
_Value = TypeVar("_Value")
_ROUND_KEYS = ("hands", "turned", "moves")
_ALONE = (*NAMING, "take", "end", "tally", "pay")  # each is a whole entry
_TALLY_KEYS = (*TALLY_PARTS, "payments", "finished")


def read_record(file: RecordFile) -> Record:
    """The record, or `InvalidFile` with everything that cannot be read. No rule is checked."""
    top = file.entries(("dealer", "owners", "chips", "board", "rounds"))
    header = file.header(top, "pukk")
    reader = _Reader(file)
    seating = reader.seating(top, header)
    items = file.document.items(top["rounds"].value, "rounds") if "rounds" in top else []
    entries = tuple(map(reader.entry, items))
    file.document.raise_errors()
    assert header, "what cannot be read has been reported"
    return Record(header, seating, entries, saved={"format", "seed"} <= top.keys())


@define
class _Reader:
    file: RecordFile

    def seating(self, top: Mapping[str, Entry], header: Header | None) -> Seating:
        document = self.file.document
        nodes: dict[tuple[str, str], Node] = {}
        seating = Seating(
            dealer=self._one(top, "dealer", self.file.player),
            owners=self._by_pile(top, "owners", read_field, self.file.player, nodes),
            chips=self._counts(top, "chips"),
            board=self._by_pile(top, "board", read_pile, read_number, nodes),
        )
        if header:
            for key, pile, text in seating.faults(header.variant.rules(len(header.players), Rules)):
                document.report(nodes[key, pile], text, key)
        return seating

    def _counts(self, entries: Mapping[str, Entry], key: str) -> dict[str, int]:
        counted = self.file.by_player(entries[key].value, key) if key in entries else ()
        return {name: self.file.document.one(e.value, key, read_number) or 0 for name, e in counted}

    def _one(
        self, entries: Mapping[str, Entry], key: str, read: Callable[[str], _Value]
    ) -> _Value | None:
        return self.file.document.one(entries[key].value, key, read) if key in entries else None

    def _require(self, node: Node, entries: Mapping[str, Entry], *keys: str) -> None:
        for key in keys:
            if key not in entries:
                self.file.document.report(node, Text("problem.missing-key", key=key), key)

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

    def entry(self, node: Node) -> Round | Tally | Change | None:
        document = self.file.document
        if isinstance(node, Scalar) and recognise(node.text, ["end"]):
            return End(document.place(node))
        if not isinstance(node, Section):
            squashed = mistyped(node.text) if isinstance(node, Scalar) else None
            document.report(node, squashed or Text("problem.bad-entry"), "rounds")
            return None
        known = (*_ROUND_KEYS, *_ALONE, *_TALLY_KEYS)
        entries = document.entries(node, "rounds", known, notes=True)
        finished = (
            {"finished": entries.pop("finished")} if {"tally", "finished"} <= {*entries} else {}
        )
        if astray := [key for key in entries if key not in (*_ROUND_KEYS, *_ALONE)]:
            text = Text("problem.misplaced-key.tally", key=astray[0])
            document.report(entries[astray[0]].key, text, astray[0])
        elif not entries.keys() & _ALONE:
            return self._round(node, entries) if entries else None
        elif len(entries) > 1:
            document.report(list(entries.values())[1].key, Text("problem.bad-entry"), "rounds")
        elif "tally" in entries:
            return self._tally(entries["tally"], finished)
        else:
            [(key, entry)] = entries.items()
            return self._change(key, entry.value)
        return None

    def _change(self, key: str, node: Node) -> Change | None:
        document = self.file.document
        place = document.place(node)
        if key in NAMING and key != "join" and (name := document.one(node, key, self.file.player)):
            return NAMING[key](name, place)
        if key == "join" and isinstance(node, Scalar) and not node.style and "," in node.text:
            document.report(node, Text("problem.bad-name.several", name=node.text), key)
        elif key == "join" and (name := self.file.newcomer(node, key)):
            return Join(name, place)
        if key == "take" and (taken := self._only_pair(node, key, "problem.bad-entry")):
            field = document.one(taken[1], key, read_field)
            return Take(taken[0], field, place) if field else None
        if key == "end" and document.one(node, key, read_bool):
            return End(place)
        return self._pay(node) if key == "pay" else None

    def _pay(self, node: Node, in_tally: bool = False) -> Pay | None:
        document, player = self.file.document, self.file.player
        if self._cut_by_comma(node):
            return None
        given = document.entries(node, "pay", PAY_PARTS if in_tally else PAY_PARTS[:-1], notes=True)
        if not isinstance(node, Section):
            return None
        self._require(node, given, "by", "chips")
        by, to = self._one(given, "by", player), self._one(given, "to", player)
        chips = self._one(given, "chips", read_amount)
        onto, why = self._one(given, "onto", read_pile), self._one(given, "why", tidy)
        steps = document.items(given["after"].value, "after") if "after" in given else ()
        after = tuple(document.one(step, "after", read_step) or "" for step in steps)
        if "why" in given:
            document.warn_if_cut(given["why"].value, "why")
        if ("to" in given) == ("onto" in given):
            document.report(node, Text("problem.usage.pay"), "pay")
        elif by and by == to:
            document.report(node, Text("problem.usage.pay-self", player=by), "pay")
        return Pay(by, chips, to, onto, why, after, document.place(node)) if by and chips else None

    def _cut_by_comma(self, node: Node) -> bool:
        """Between braces a comma ends a value, so `why: late, again` has a bare key, `again`."""
        pairs = node.pairs() if isinstance(node, Section) else []
        for (before, start), (rest, value) in pairwise(pairs):
            match before, start, rest, value:
                case Scalar(), Scalar(style=""), Scalar(), Scalar(text="") if (
                    start.end_line == rest.line and not recognise(rest.text, PAY_PARTS)
                ):
                    key = recognise(before.text, ["why", "chips"])
                    if key:
                        text = Text(
                            f"problem.unknown-key.comma.{key}", start=start.text, rest=rest.text
                        )
                        self.file.document.report(rest, text, key)
                        return True
        return False

    def _tally(self, entry: Entry, beside: dict[str, Entry]) -> Tally:
        document, player = self.file.document, self.file.player
        given = beside | document.entries(entry.value, "tally", _TALLY_KEYS, notes=True)
        if (finished := self._one(given, "finished", read_bool)) and "out" not in given:
            document.report(given["finished"].key, Text("problem.bad-entry.finished"), "finished")
        paid = document.items(given["payments"].value, "payments") if "payments" in given else ()
        items = document.items(given["pukk"].value, "pukk") if "pukk" in given else ()
        winners = (
            name for item in items for name in document.one(item, "pukk", self.file.players) or ()
        )
        return Tally(
            bought=self._one(given, "bought", player),
            earned=self._by_pile(given, "earned", read_field, player, {}),
            bids=self._counts(given, "bids"),
            pukk=tuple(winners),
            out=self._one(given, "out", player),
            cards=self._counts(given, "cards"),
            free=self._one(given, "free", player),
            payments=tuple(filter(None, (self._pay(each, in_tally=True) for each in paid))),
            draft=finished is False,
            place=document.place(entry.key),
            places={key: document.place(part.key) for key, part in given.items()},
        )

    def _round(self, node: Node, entries: dict[str, Entry]) -> Round | None:
        document = self.file.document
        self._require(node, entries, "hands", "turned")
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

    def _move(self, node: Node) -> Move | Pay:
        document = self.file.document
        for key, value in node.pairs() if isinstance(node, Section) and not node.items[2:] else ():
            # A player may be called Pay, but no move is a section.
            if (
                isinstance(key, Scalar)
                and isinstance(value, Section)
                and recognise(key.text, ["pay"])
            ):
                return self._pay(value) or Move("", ())
        if written := self._only_pair(node, "moves", "problem.bad-move.shape"):
            actions = document.one(written[1], "moves", parse_actions)
            return Move(written[0], actions or (), document.place(written[1]))
        return Move("", ())

    def _only_pair(self, node: Node, key: str, complaint: str) -> tuple[str, Node] | None:
        """The one `player: value` of an item. Beside notes there may be none."""
        if not isinstance(node, Section):
            squashed = mistyped(node.text) if isinstance(node, Scalar) else None
            self.file.document.report(node, squashed or Text(complaint), key)
            return None
        written = [
            name for name in node.items[::2] if not getattr(name, "text", "").startswith("_")
        ]
        if written[1:] or not node.items:
            self.file.document.report(written[1] if written else node, Text(complaint), key)
            return None
        return next(((name, entry.value) for name, entry in self.file.by_player(node, key)), None)
