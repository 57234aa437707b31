"""What to say about a key that is not known."""

from collections.abc import Iterable

from pukk_rules.core.folding import fold_key, nearest
from pukk_rules.core.text import Text
from pukk_rules.reading.values import missing_space, unknown_among
from pukk_rules.rulebook.spec import SPECS, GameSpec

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


def unknown_key(typed: str, spec: GameSpec, section: str = "", extra: Iterable[str] = ()) -> Text:
    """The complaint about a key typed in a section of the rules ("" for the top level)."""
    prefix = f"{section}." if section else ""
    key = prefix + fold_key(typed)
    leaf = key.rpartition(".")[2]
    if key in spec.fixed:
        return Text("problem.unknown-key.fixed", key=typed)
    if homes := tuple(k for k in spec.switches if k.rpartition(".")[2] == leaf):
        return _misplaced(typed, homes)
    for game in SPECS:
        if game != spec.name and any(f"{k}.".startswith(f"{key}.") for k in SPECS[game].switches):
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
