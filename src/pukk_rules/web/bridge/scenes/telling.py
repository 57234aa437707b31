"""A round of Púkk in beats, and in words that account for every chip."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pukk_rules as pukk
from pukk_rules import Event, Lang, Reason, Text, Transfer
from pukk_rules.web.bridge.scenes.shared import Line
from pukk_rules.web.bridge.wording import on_screen

_OPENS_A_STEP: dict[type, str] = {
    pukk.RoundStarted: "dressing",
    pukk.Dealt: "deal",
    pukk.Earned: "honours",
    **dict.fromkeys((pukk.Bid, pukk.Passed, pukk.Shown, pukk.PukkSettled), "pukk"),
    pukk.Played: "play",
}


class Beat(NamedTuple):
    """An event, with the chips that it moves. `told` counts the round's events to its end."""

    event: Event
    transfers: tuple[Transfer, ...]
    told: int
    step: str


def beats_of(events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    for told, event in enumerate(events, 1):
        if beats and isinstance(event, Transfer):
            beats[-1] = beats[-1]._replace(transfers=(*beats[-1].transfers, event), told=told)
        else:
            step = _OPENS_A_STEP.get(type(event), beats[-1].step if beats else "between")
            beats.append(Beat(event, (), told, step))
    return beats


def story_of(view: pukk.View, beats: Sequence[Beat], lang: Lang) -> list[Line]:
    before, owners = view.event_count - len(view.events), view.owners
    return [
        {"at": before + told, "text": text, "cards": cards}
        for event, transfers, told, _ in beats
        for owner in [owners.get(event.field) if isinstance(event, pukk.Earned) else None]
        for text, cards in _lines(event, transfers, owner, lang)
    ]


@lru_cache(maxsize=16_384)  # the whole round is told again after each move
def _lines(
    event: Event, transfers: tuple[Transfer, ...], owner: str | None, lang: Lang
) -> list[tuple[str, list[str]]]:
    """Cards that are shown are drawn beside the words."""
    cards = [event.card] if isinstance(event, pukk.Earned) else []
    cards += event.set.cards if isinstance(event, pukk.Shown) else ()
    payments = list(_payments(transfers))
    if isinstance(event, pukk.Earned) and not payments:
        why = "own" if owner == event.player else "empty" if owner else "unowned"
        payments = [Text(f"app.play.unpaid.{why}", name=event.player)]
    first = on_screen(event, lang), [str(card) for card in cards]
    return [first, *((on_screen(each, lang), []) for each in payments)]


def _payments(transfers: Sequence[Transfer]) -> Iterator[Transfer | Text]:
    """Each on its own, but for all that a player lays in the dressing."""
    yield from (each for each in transfers if each.reason is not Reason.DRESSING)
    for name, parts in dressing(transfers).items():
        yield Text("play.lays", player=name, parts=parts)


def dressing(transfers: Sequence[Transfer]) -> dict[str, tuple[Text, ...]]:
    """What each player lays, and where."""
    laid: dict[str, tuple[Text, ...]] = {}
    for each in transfers:
        if each.reason is Reason.DRESSING:
            part = Text("play.laid", n=each.chips, pile=Text(f"pile.{each.payee.name}"))
            laid[each.payer.name] = (*laid.get(each.payer.name, ()), part)
    return laid
