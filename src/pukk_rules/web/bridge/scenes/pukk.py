"""A game of Púkk as a screen shows it. It is drawn from the viewer's own view alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

import pukk_rules as pukk
from pukk_rules import Account, Action, Event, Lang, Session, Text, View
from pukk_rules.web.bridge.scenes.shared import AnyScene, Hint, Line, lessons, walk
from pukk_rules.web.bridge.scenes.telling import Beat, beats_of, story_of
from pukk_rules.web.bridge.wording import card_name, outcome_of

_Laid = pukk.Played | pukk.Slipped | pukk.LaidFree
_NO_ROUND = pukk.Phase.BETWEEN_ROUNDS, pukk.Phase.OVER
_WAITING_IN = {pukk.Phase.VYING: "pukk", pukk.Phase.PLAY: "play"}  # of which nothing is told yet
Said = Literal["pukk", "pass", "out"]


class Pile(TypedDict):
    key: str
    chips: int
    owner: str | None


class Seat(TypedDict):
    name: str
    standing: int
    cards: int
    gain: int | None  # once the round is over
    said: Said | None  # in the vying


class Flow(TypedDict):
    """Chips on their way. Each end is `player:NAME`, `field:NAME`, `pukk:pukk` or `bank:bank`."""

    source: str
    target: str


class PukkFrame(TypedDict):
    at: int
    round: int
    step: str
    turn: str | None
    seats: list[Seat]
    piles: list[Pile]
    turned: str | None
    run: list[str]
    hand: list[str]
    flows: list[Flow]


class Move(TypedDict):
    move: str
    label: str
    card: str | None
    spoken: bool  # it has a button, and is not made just by tapping its card


class PukkScene(AnyScene):
    game: Literal["pukk"]
    frames: list[PukkFrame]
    moves: list[Move]


def scene(session: Session, viewer: str | None, seen: int, lang: Lang) -> PukkScene:
    game = session.game
    assert isinstance(game, pukk.Game)
    view = game.view(viewer)
    frames, story, steps = _for_everyone(
        game.view(None), game.variant, game.event_count, seen, lang
    )
    return {
        "game": "pukk",
        "viewer": viewer,
        "stamp": view.stamp,
        "frames": list(_with_own_hand(frames, view)),
        "story": story,
        "why": lessons(session, viewer, steps, lang),
        "moves": [_move(action, lang) for action in view.legal_actions()],
        "between": view.phase is pukk.Phase.BETWEEN_ROUNDS,
        "outcome": outcome_of(game, lang),
    }


@lru_cache(maxsize=64)  # every phone at a table is sent it in the same moment
def _for_everyone(
    view: View, variant: pukk.Variant, event_count: int, seen: int, lang: Lang
) -> tuple[list[PukkFrame], list[Line], list[str]]:
    """A spectator's frames and story, and the steps of the round so far, the latest first."""
    beats, before = beats_of(view.events), event_count - len(view.events)
    unseen = [beat for beat in beats if before + beat.told > seen] or beats[-1:]
    undealt = Beat(pukk.RoundStarted(round=0, dealer=view.dealer), (), 0, "between")
    steps = dict.fromkeys(beat.step for beat in reversed(beats))
    frames = list(_frames(view, variant, unseen or [undealt], lang))
    return frames, story_of(view, beats, lang), list(steps)


def _with_own_hand(frames: Iterable[PukkFrame], view: View) -> Iterator[PukkFrame]:
    """Only the viewer knows their cards, and that a private offer is theirs."""
    events = view.events
    for frame in frames:
        to_come = events[len(events) - (view.event_count - frame["at"]) :]
        unlaid = (e.card for e in to_come if isinstance(e, _Laid) and e.player == view.player)
        hand = pukk.CardSet([*view.hand, *unlaid]) if frame["turned"] else ()
        yield {**frame, "hand": [*map(str, hand)], "turn": None if to_come else view.to_act}


def hint(session: Session, lang: Lang) -> Hint:
    best = session.advice()[0]
    assert isinstance(best.move, Action)
    label = _move(best.move, lang)["label"]
    return {"move": str(best.move), "label": label, "why": best.reason.say(lang), "places": []}


def piles_of(table: pukk.Game | View) -> list[Pile]:
    """The fields as they lie round the board, and then the púkk."""
    board, owners = table.board, {str(field): name for field, name in table.owners.items()}
    return [
        {"key": pile, "chips": board[pile], "owner": owners.get(pile)}
        for pile in (*pukk.Field, "pukk")
        if pile in board
    ]


def _frames(
    view: View, variant: pukk.Variant, beats: Iterable[Beat], lang: Lang
) -> Iterator[PukkFrame]:
    """The table after each beat, worked back from how it stands."""
    events, standing, sizes, turned = view.events, view.standing, view.hand_sizes, view.turned
    steps, piles = walk(variant, len(view.players), lang), piles_of(view)
    before, has_ended = view.event_count - len(events), view.phase in _NO_ROUND
    for beat in beats:
        past, to_come = events[: beat.told], events[beat.told :]
        won, later = _gains(past) if has_ended and not to_come else None, _gains(to_come)
        held = Counter(event.player for event in to_come if isinstance(event, _Laid))
        said = _said_by_each(past) if beat.step == "pukk" else {}
        is_dealt = beat.step != "dressing"
        step = beat.step if to_come else _WAITING_IN.get(view.phase, beat.step)
        yield {
            "at": before + beat.told,
            "round": view.round,
            "step": steps[step]["heading"] if step in steps else "",
            "turn": None,
            "seats": [
                {
                    "name": name,
                    "standing": chips - later["player", name],
                    "cards": (held[name] + sizes.get(name, 0)) * is_dealt,
                    "gain": None if won is None else won["player", name],
                    "said": said.get(name),
                }
                for name, chips in standing.items()
            ],
            "piles": [
                {**pile, "chips": pile["chips"] - later[kind, pile["key"]]}
                for pile in piles
                for kind in ["pukk" if pile is piles[-1] else "field"]
            ],
            "turned": str(turned) if turned and is_dealt else None,
            "run": _run(past),
            "hand": [],
            "flows": [
                {"source": _place(each.payer), "target": _place(each.payee)}
                for each in beat.transfers
            ],
        }


def _place(account: Account) -> str:
    return f"{account.kind}:{account.name}"


def _gains(events: Iterable[Event]) -> Counter[tuple[str, str]]:
    """By each account's kind and name. A loan is no gain, since it is owed."""
    gained: Counter[tuple[str, str]] = Counter()
    for event in events:
        if isinstance(event, pukk.Transfer) and event.reason is not pukk.Reason.LOAN:
            gained[event.payee.kind, event.payee.name] += event.chips
            gained[event.payer.kind, event.payer.name] -= event.chips
    return gained


def _run(events: Sequence[Event]) -> list[str]:
    """The cards since the last lead, from the bottom up."""
    run: list[str] = []
    for event in events:
        if isinstance(event, pukk.Played) and event.lead:
            run = []
        if isinstance(event, _Laid):
            run.insert(0 if isinstance(event, pukk.Slipped) else len(run), str(event.card))
    return run


def _said_by_each(events: Iterable[Event]) -> dict[str, Said]:
    return {e.player: _said(e) for e in events if isinstance(e, pukk.Bid | pukk.Passed)}


def _said(event: pukk.Bid | pukk.Passed) -> Said:
    return "pukk" if isinstance(event, pukk.Bid) else "out" if event.dropped_out else "pass"


def _move(action: Action, lang: Lang) -> Move:
    match action:
        case pukk.Claim():
            text = Text("app.play.claim", pile=Text(f"pile.{action.field}"))
        case pukk.Play():
            text = Text("app.play.play", card=card_name(action.card))
        case pukk.Slip():
            text = Text("app.play.slip", card=card_name(action.card))
        case _:
            text = Text(f"app.play.{action}")
    return {
        "move": str(action),
        "label": text.say(lang),
        "card": str(action.card) if isinstance(action, pukk.Play | pukk.Slip) else None,
        "spoken": not isinstance(action, pukk.Play),
    }
