"""What to say about a key that is not known."""

import re
from collections.abc import Iterable

from pukk_rules.core.folding import fold_key, nearest
from pukk_rules.core.text import Text
from pukk_rules.rulebook.spec import GAMES, GameSpec, game_spec

FILE_KEYS = (
    "format",
    "game",
    "name",
    "description",
    "extends",
    "with_players",
    "house_rules",
    "source",
)
_MISSING_SPACE = re.compile(r"([^\W\d][\w. -]*):(?!//)(\S.*)")


def missing_space(typed: str) -> Text | None:
    """The complaint about `key:value`, if that is what was typed."""
    if found := _MISSING_SPACE.fullmatch(typed.strip()):
        return Text("problem.missing-space", mend=f"{found[1]}: {found[2]}")
    return None


def unknown_among(typed: str, known: Iterable[str]) -> Text:
    if complaint := missing_space(typed):
        return complaint
    known = tuple(known)
    if close := nearest(typed, known):
        return Text("problem.unknown-key.near", key=typed, meant=close)
    return Text("problem.unknown-key", key=typed, known=known)


def unknown_key(typed: str, spec: GameSpec, section: str = "", extra: Iterable[str] = ()) -> Text:
    """The complaint about a key typed in a section of the rules ("" for the top level)."""
    prefix = f"{section}." if section else ""
    key = prefix + fold_key(typed)
    leaf = key.rpartition(".")[2]
    if key in spec.fixed:
        return Text("problem.unknown-key.fixed", key=typed)
    if homes := tuple(k for k in spec.switches if k.rpartition(".")[2] == leaf):
        return _misplaced(typed, homes)
    for game in GAMES:
        if game != spec.name and any(
            f"{k}.".startswith(f"{key}.") for k in game_spec(game).switches
        ):
            return Text("problem.unknown-key.game", key=typed, game=game)
    here = [k.removeprefix(prefix) for k in spec.switches if k.startswith(prefix)]
    if "." not in typed:
        here = list(dict.fromkeys(k.partition(".")[0] for k in here))
    if not nearest(typed, [*here, *extra]) and not missing_space(typed):
        by_leaf = {k.rpartition(".")[2]: k for k in spec.switches}
        if close := nearest(leaf, by_leaf):
            return Text("problem.unknown-key.near", key=typed, meant=by_leaf[close])
    return unknown_among(typed, [*here, *extra])


def _misplaced(typed: str, homes: tuple[str, ...]) -> Text:
    sections = tuple(home.partition(".")[0] + ":" for home in homes if "." in home)
    if sections:
        return Text("problem.misplaced-key", key=typed, sections=sections, homes=homes)
    return Text("problem.misplaced-key.top", key=typed)
