"""Hypothesis strategies, for an app's property tests and for ours. They need `hypothesis`."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from hypothesis import strategies as st

import pukk_rules as pukk
from pukk_rules import Field, Game, Rank, Switch, Variant, kotra

__all__ = ["evening", "evenings", "games", "kotra_games", "new_games", "variants"]

_NAMES = ("Anna", "Björn", "Dóra", "Einar", "Fríða", "Gunnar", "Þóra", "Helgi", "Inga", "Jón")
_SEEDS = st.integers(0, 2**32)


def variants(game: str = "pukk") -> st.SearchStrategy[Variant]:
    """Playable variants: shipped ones, and twice as often ones with every switch drawn."""
    generated = _pukk_variants() if game == "pukk" else _switched(game)
    return st.one_of(
        generated, generated, st.sampled_from(pukk.list_variants(game)).map(pukk.load_variant)
    )


@st.composite
def new_games(draw: st.DrawFn, rules: st.SearchStrategy[Variant] | None = None) -> Game:
    """Games of Púkk before the first deal."""
    variant = draw(variants() if rules is None else rules)
    names = _NAMES[: draw(st.sampled_from(variant.players))]
    return pukk.new_game(variant, names, seed=draw(_SEEDS), dealer=draw(st.sampled_from(names)))


def evenings(
    rules: st.SearchStrategy[Variant] | None = None, rounds: int = 2
) -> st.SearchStrategy[list[Game]]:
    """Every position of a game of Púkk with random moves and fines, and people coming and going."""
    return st.builds(
        lambda game, seed: list(evening(game, Random(seed), rounds)), new_games(rules), _SEEDS
    )


def games(rules: st.SearchStrategy[Variant] | None = None) -> st.SearchStrategy[Game]:
    """Games of Púkk in any position."""
    return evenings(rules).flatmap(st.sampled_from)


@st.composite
def kotra_games(draw: st.DrawFn, rules: st.SearchStrategy[Variant] | None = None) -> kotra.Game:
    """Games of kotra in any position."""
    game = kotra.new_game(
        draw(variants("kotra") if rules is None else rules), _NAMES[:2], seed=draw(_SEEDS)
    )
    rng = Random(game.seed)
    for _ in range(draw(st.integers(0, 300))):
        if not game.is_over:
            game = game.apply(rng.choice(game.legal_actions())) if game.to_act else game.roll()
    return game


def _values(game: str) -> st.SearchStrategy[dict[str, Any]]:
    """Each switch by its kind, so that a new one is drawn unasked."""
    found = {switch.key: _value(switch) for switch in pukk.switches(game)}
    return st.fixed_dictionaries({key: value for key, value in found.items() if value is not None})


def _value(switch: Switch) -> st.SearchStrategy[object] | None:
    named: st.SearchStrategy[object] = st.sampled_from(
        [*switch.choices, *[switch.default] * (switch.kind == "number")] or [None]
    )
    small = st.integers(switch.least or 0, most if (most := switch.most or 0) < 30 else 3)
    if switch.kind == "amounts":
        return st.dictionaries(named, small, max_size=3)
    return {"yes_no": named, "choice": named, "number": named | small}.get(switch.kind)


def _switched(game: str) -> st.SearchStrategy[Variant]:
    return _values(game).map(pukk.load_variant(pukk.list_variants(game)[0]).with_rules)


@st.composite
def _pukk_variants(draw: st.DrawFn) -> Variant:
    values = draw(_values("pukk"))
    fields = draw(st.permutations(list(Field)))[: draw(st.integers(0, 8))]
    needed = {field.rank for field in fields}
    needed |= {Rank.SEVEN} if values["trump.bisefi_buys"] else set()
    needed |= {Rank.SIX} if values["pukk.won_by"] == "sixes" else set()
    remove = sorted(draw(st.sets(st.sampled_from(Rank), max_size=7)) - needed)
    packets = draw(
        st.lists(st.integers(1, 3), min_size=2, max_size=3) | st.sampled_from([[2], [10]])
    )
    most = min(10, (51 - 4 * len(remove)) // sum(packets))
    sizes = range(low := draw(st.integers(2, most)), draw(st.integers(low, most)) + 1)
    blocks: dict[int, object] = {low: {"board.fields": fields[1:]}} if draw(st.booleans()) else {}
    if values["pukk.dressed_by"] == "spare_player":
        values["pukk.dressed_by"] = "everyone"
        if len(fields) + 1 in sizes:
            blocks[len(fields) + 1] = {"pukk.dressed_by": "spare_player"}
    table = {
        "players": sizes,
        "deck.remove": remove,
        "deal.packets": packets,
        "board.fields": fields,
    }
    return pukk.load_variant("ester").with_rules(values | table | {"with_players": blocks})


def evening(game: Game, rng: Random, rounds: int = 2) -> Iterator[Game]:
    """One of `evenings`, from a game between rounds."""
    yield game
    for _ in range(rounds):
        yield (game := game.deal())
        while game.to_act:
            if rng.random() < 0.02:
                pile = rng.choice(list(game.board))
                yield (game := game.pay(rng.choice(game.players), rng.randint(1, 60), onto=pile))
            yield (game := game.apply(rng.choice(game.legal_actions())))
        with suppress(pukk.IllegalAction):  # the game is over, or too few or too many would play
            if game.sitting_out and rng.random() < 0.5:
                yield (game := game.sit_in(rng.choice(game.sitting_out)))
            if rng.random() < 0.3:
                yield (game := game.sit_out(rng.choice(game.players)))
        with suppress(pukk.IllegalAction):  # the game is over, or the table is full
            if game.rules.board.fields and rng.random() < 0.4:
                field = rng.choice(game.rules.board.fields)
                yield (game := game.take_field(rng.choice(game.players), field))
            if rng.random() < 0.3:
                yield (game := game.leave(rng.choice(list(game.standing))))
            if rng.random() < 0.4:
                absent = [name for name in (*_NAMES, "Kári") if name not in game.standing]
                yield (game := game.join(rng.choice(absent or [f"Gestur {game.round}"])))
        if game.is_over:
            return
    yield game.end()
