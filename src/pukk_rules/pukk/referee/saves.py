"""Games of Púkk to and from record text."""

from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from pukk_rules.cards.cards import CARDS, CardSet
from pukk_rules.core.chain import unroll
from pukk_rules.core.describing import label
from pukk_rules.core.errors import InvalidValue
from pukk_rules.core.spelling import spell
from pukk_rules.core.text import Lang, Text
from pukk_rules.pukk.engine.game import Game, state_of
from pukk_rules.pukk.engine.state import PlayedRound
from pukk_rules.pukk.record import NAMING, PAY_PARTS, Change, End, Pay, Take, Tally
from pukk_rules.pukk.referee.records import read_record
from pukk_rules.pukk.referee.replay import replay
from pukk_rules.reading.disk import StrPath
from pukk_rules.reading.writing import Bare, inline
from pukk_rules.rulebook.records import (
    Header,
    RecordFile,
    as_game,
    item_text,
    record_text,
    save_text,
)
from pukk_rules.rulebook.variant import Variant

# A finished round is written once, however often its game is saved.
_written: WeakKeyDictionary[PlayedRound, dict[Lang, str]] = WeakKeyDictionary()


def parse_game(text: str, *, under: Variant | StrPath | None = None) -> Game:
    """Replay a record, by its own rules or `under` others.

    Raises `InvalidFile` if it cannot be read, and `IllegalRecord` if it breaks a rule.
    """
    return game_from(RecordFile.parse(text, under))


def load_game(path: StrPath, *, under: Variant | StrPath | None = None) -> Game:
    """As `parse_game`, from a file. The record may name a variant file, from its own folder."""
    return game_from(RecordFile.load(path, under))


def dump_game(game: Game, *, lang: Lang = "en") -> str:
    """The whole evening as a record, with its seed and its rules in full."""
    state = state_of(as_game(game, Game, "pukk"))
    opening, seating = state.opening, state.opening.seating
    if seating is None:
        raise InvalidValue(Text("problem.usage.sampled"))
    unfinished = state.played_round() if game.to_act else state.tally
    entries = filter(None, (*unroll(state.history), unfinished))
    own = {
        "dealer": seating.dealer,
        "owners": _by_word(dict(sorted(seating.owners.items())), lang),
        "chips": dict(sorted(seating.chips.items())),
        "board": _by_word(dict(sorted(seating.board.items())), lang),
    }
    header = Header(opening.variant, opening.players, opening.seed, opening.notes)
    return record_text(header, own, (_text(entry, lang) for entry in entries), lang)


def save_game(game: Game, path: StrPath, *, lang: Lang = "en") -> None:
    """Write `dump_game` to a file. If that fails, or is killed, the earlier file stays whole."""
    save_text(dump_game(game, lang=lang), path)


def game_from(file: RecordFile) -> Game:
    file.require("pukk")
    return replay(read_record(file))


def _text(entry: PlayedRound | Tally | Change, lang: Lang) -> str:
    section: dict[str, object]
    match entry:
        case PlayedRound():
            texts = _written.setdefault(entry, {})
            return texts.get(lang) or texts.setdefault(lang, _round_text(entry, lang))
        case End():
            return f"  - {spell('end', lang)}\n"
        case Take():
            section = {"take": Bare(inline({entry.player: _word(entry.field, lang)}))}
        case Pay():
            section = {"pay": _payment(entry, lang)}
        case Tally():
            given = entry.parts() | {"earned": _by_word(entry.earned, lang) or None}
            lines = {key: part and Bare(inline(part)) for key, part in given.items()}
            lines["payments"] = [_payment(each, lang) for each in entry.payments] or None
            lines["finished"] = None if entry.finished else _word("false", lang)
            section = {"tally": _by_word(lines, lang)}
        case _:
            section = {key: entry.player for key, kind in NAMING.items() if type(entry) is kind}
    return item_text(_by_word(section, lang))


def _payment(entry: Pay, lang: Lang) -> Bare:
    after = [_word(step, lang) for step in entry.after]
    words = {
        "onto": entry.onto and _word(entry.onto, lang),
        "after": after[0] if len(after) == 1 else after or None,
    }
    parts = entry.parts() | words
    return Bare(inline(_by_word({key: parts.get(key) for key in PAY_PARTS}, lang)))


def _round_text(played: PlayedRound, lang: Lang) -> str:
    def written(thing: object) -> Bare:
        return Bare(thing if lang == "en" else label(thing, lang))  # the same, and far quicker

    names, moves = played.players, zip(played.seats, played.actions, strict=True)
    section = {
        "hands": {
            name: written(CardSet(bits)) for name, bits in zip(names, played.dealt, strict=True)
        },
        "turned": written(CARDS[played.turned]),
        "moves": [
            {_word("pay", lang): _payment(move, lang)}
            if isinstance(move, Pay)
            else {names[seat]: written(move)}
            for seat, move in moves
        ],
    }
    return item_text(_by_word(section, lang))


def _word(word: str, lang: Lang) -> Bare:
    return Bare(spell(str(word), lang))


def _by_word(section: Mapping[Any, object], lang: Lang) -> dict[str, object]:
    return {_word(key, lang): value for key, value in section.items() if value is not None}
