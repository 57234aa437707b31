"""A game as one seat, or a spectator, sees it. The phone and the table server draw the same.

A scene has a frame for each beat of the story since event number `seen`, and the screen shows
them at its own pace. So how long a move took to work out gives nothing away.
"""

from collections.abc import Callable

from pukk_rules import Lang, Session
from pukk_rules.web.bridge.scenes import kotra, pukk
from pukk_rules.web.bridge.scenes.shared import Hint

Scene = pukk.PukkScene | kotra.KotraScene

_SCENES: dict[str, Callable[[Session, str | None, int, Lang], Scene]] = {
    "pukk": pukk.scene,
    "kotra": kotra.scene,
}
_HINTS = {"pukk": pukk.hint, "kotra": kotra.hint}


def scene(session: Session, viewer: str | None, seen: int, lang: Lang) -> Scene:
    return _SCENES[session.game.variant.game](session, viewer, seen, lang)


def hint(session: Session, viewer: str | None, lang: Lang) -> Hint | None:
    """The best move, if the viewer has one to make."""
    if viewer is None or session.game.to_act != viewer:
        return None
    return _HINTS[session.game.variant.game](session, lang)
