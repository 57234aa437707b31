"""Putting an earlier round right, so that the later ones follow."""

from typing import Any

from attrs import evolve

from pukk_rules.core.data import plain
from pukk_rules.core.errors import IllegalRecord, InvalidFile, InvalidValue
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.game import Game, state_of
from pukk_rules.pukk.record import Record, Round, Tally
from pukk_rules.pukk.referee.records import read_record
from pukk_rules.pukk.referee.replay import replay
from pukk_rules.pukk.referee.saves import dump_game
from pukk_rules.rulebook.records import RecordFile


def reopen_round(game: Game, number: int) -> tuple[Game, dict[str, Any]]:
    """The game as it stood before a tallied round, and the arguments of `tally` that enter it."""
    record, at, tally = _find(game, number)
    return _before(record, at), dict(plain(tally.arguments()))


def correct_round(game: Game, number: int, **tally: Any) -> Game:
    """The game with that round tallied anew, by the arguments of `Game.tally`.

    Its payments stay unless others are given. All that came later is entered again, and
    `InvalidValue` names the first entry that no longer fits.
    """
    record, at, was = _find(game, number)
    tally = {"payments": was.arguments().get("payments")} | tally
    state = state_of(_before(record, at).tally(**tally))
    anew: Any = state.tally or (state.history and state.history[1])
    entries = (*record.entries[:at], anew, *record.entries[at + 1 :])
    try:
        return replay(evolve(record, entries=entries))
    except (IllegalRecord, InvalidFile) as error:
        problem = error.problems[0]
    reached = [e for e in record.entries if e and (e.place.line or 0) <= (problem.line or 0)]
    kind = "round" if isinstance(reached[-1], Round | Tally) else "change"
    rounds = sum(isinstance(entry, Round | Tally) for entry in reached)
    raise InvalidValue(Text(f"problem.illegal.unfit-{kind}", n=rounds, cause=problem.text))


def _find(game: Game, number: int) -> tuple[Record, int, Tally]:
    """The game's record, the round's place among its entries, and the round."""
    record = read_record(RecordFile.parse(dump_game(game)))
    rounds = (at for at, entry in enumerate(record.entries) if isinstance(entry, Round | Tally))
    at = dict(enumerate(rounds, 1)).get(number)
    if at is None or not isinstance(tally := record.entries[at], Tally):
        raise InvalidValue(Text("problem.usage.not-tallied", n=number))
    return record, at, tally


def _before(record: Record, at: int) -> Game:
    return replay(evolve(record, entries=record.entries[:at]))
