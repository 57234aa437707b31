"""The events of Púkk in words, singly and as a story."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from attrs import fields

from pukk_rules.cards.cards import Card, CardSet, card_text
from pukk_rules.core.columns import Table
from pukk_rules.core.data import tag_of
from pukk_rules.core.describing import indented, words
from pukk_rules.core.text import Text, in_catalogue, joined, short
from pukk_rules.pukk.engine import events as ev
from pukk_rules.pukk.engine.events import Account, Event, Reason, Transfer
from pukk_rules.pukk.fields import Field, pile_text
from pukk_rules.pukk.referee.spoken import set_text
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings.rulings import nearest_size
from pukk_rules.rulings.sheet import steps_of

# The events that open a step of the round.
_STEPS: dict[type, str] = {
    ev.RoundStarted: "dressing",
    ev.Dealt: "deal",
    ev.Earned: "honours",
    **dict.fromkeys((ev.Bid, ev.Passed, ev.Shown, ev.PukkSettled), "pukk"),
    ev.Played: "play",
}


@words.register
def event_text(event: Event) -> Text:
    """Each event is worded under its type tag, with its fields as the arguments."""
    args = {field.name: _argument(getattr(event, field.name)) for field in fields(type(event))}
    case = ""
    match event:
        case Transfer():
            return _transfer_text(event, args)
        case ev.Dealt():
            args["suit"] = Text(f"suit.{event.turned.suit}")
        case ev.Earned(face_up=True) | ev.Passed(dropped_out=True) | ev.Played(lead=True):
            case = ".special"
        case ev.RunStopped(missing=None) | ev.OwnerChanged(owner=None) | ev.PukkSettled(winners=()):
            case = ".none"
        case ev.PukkSettled():
            args["n"] = len(event.winners)
        case ev.Showdown() | ev.GameEnded():
            case = f".{event.cause}"
    return Text(f"event.{tag_of(type(event))}{case}", **args)


def _transfer_text(paid: Transfer, args: dict[str, object]) -> Text:
    key = f"event.transfer.{paid.reason}"
    case = "onto" if paid.payee.kind != "player" else "paid" if paid.payer.kind == "player" else ""
    text = Text(f"{key}.{case}" if in_catalogue(f"{key}.{case}") else key, **args, n=paid.chips)
    return joined("spaces", text, Text("play.aside", text=paid.why)) if paid.why else text


def _argument(value: object) -> object:
    match value:
        case Card():
            return card_text(value)
        case Field():
            return pile_text(value)
        case ev.BestSet():
            return Text("set.with-cards", set=set_text(value), cards=value.cards)
        case Account(kind="field" | "pukk"):
            return pile_text(value.name)
        case Account():
            return value.name
    return value


class Narrator:
    """Tells a game as it goes, under headings. It explains each step the first time."""

    def __init__(self) -> None:
        self._step = ""
        self._explained: set[str] = set()

    def tell(
        self,
        events: Iterable[Event],
        variant: Variant,
        players: int,
        hands: Mapping[str, CardSet] | None,
    ) -> Iterator[Text | str]:
        """`hands` are shown at the deal, if they are no secret."""
        for dressing, group in groupby(events, _is_dressing):
            if dressing:
                yield from map(indented, _dressing([e for e in group if isinstance(e, Transfer)]))
                continue
            for event in group:
                if isinstance(event, ev.RoundStarted):
                    yield from ("", event_text(event))
                yield from self._heading(event, variant, players)
                if not (isinstance(event, ev.RoundStarted) or _is_bid(event)):
                    yield indented(event_text(event))
                if isinstance(event, ev.Dealt) and hands:
                    yield Table(
                        ((f"  {name}", short(cards)) for name, cards in hands.items()), left=2
                    )

    def _heading(self, event: Event, variant: Variant, players: int) -> Iterator[Text]:
        step = _STEPS.get(type(event), self._step)
        if step != self._step:
            self._step = step
            for heading, rulings in steps_of(variant, (nearest_size(variant, players),), [step]):
                yield heading
                if step not in self._explained:
                    yield from (indented(Text("play.aside", text=each.text)) for each in rulings)
            self._explained.add(step)


def _is_dressing(event: Event) -> bool:
    return isinstance(event, Transfer) and event.reason in (Reason.DRESSING, Reason.LOAN)


def _is_bid(event: Event) -> bool:
    return isinstance(event, Transfer) and event.reason is Reason.BID


def _dressing(transfers: list[Transfer]) -> Iterator[Text]:
    """Any loans, and then one line for all that each player lays."""
    laid: dict[str, list[Text]] = {}
    for transfer in transfers:
        if transfer.reason is Reason.LOAN:
            yield event_text(transfer)
        else:
            part = Text("play.laid", n=transfer.chips, pile=pile_text(transfer.payee.name))
            laid.setdefault(transfer.payer.name, []).append(part)
    yield from (Text("play.lays", player=name, parts=tuple(parts)) for name, parts in laid.items())
