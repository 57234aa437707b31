"""Generated variants and games."""

from random import Random

from hypothesis import strategies as st

import pukk_rules as pukk
from helpers import NAMES
from pukk_rules import Field, Rank, kotra
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.values import choices_of

seeds = st.integers(0, 2**32)


def _simple_switches(draw, game):
    """Every switch that is a choice or a number, so that a new one is generated unasked."""
    values = {}
    for key, switch in SPECS[game].switches.items():
        if choices := choices_of(switch):
            values[key] = draw(st.sampled_from(choices))
        elif switch.type is int:
            small = st.integers(switch.least, min(switch.most, 3 if game == "pukk" else 24))
            values[key] = draw(small | st.just(switch.default))
    return values


@st.composite
def generated_variants(draw):
    values = _simple_switches(draw, "pukk")
    fields = draw(st.permutations(list(Field)))[: draw(st.integers(0, 8))]
    needed = {field.rank for field in fields}
    needed |= {Rank.SEVEN} if values["trump.bisefi_buys"] else set()
    needed |= {Rank.SIX} if values["pukk.won_by"] == "sixes" else set()
    remove = sorted(draw(st.sets(st.sampled_from(Rank), max_size=7)) - needed)
    packets = draw(
        st.lists(st.integers(1, 3), min_size=2, max_size=3) | st.just([2]) | st.just([10])
    )
    most = min(10, (51 - 4 * len(remove)) // sum(packets))
    low = draw(st.integers(2, most))
    sizes = range(low, draw(st.integers(low, most)) + 1)
    spare = values["pukk.dressed_by"] == "spare_player" and len(fields) + 1 in sizes
    if values["pukk.dressed_by"] == "spare_player":
        values["pukk.dressed_by"] = "everyone"
    values |= {
        "players": list(sizes),
        "deck.remove": remove,
        "deal.packets": packets,
        "board.fields": fields,
        "pukk.max_laps": draw(st.sampled_from([1, 2, 3, "unlimited"])),
    }
    lines = [f"{key}: {_written(value)}" for key, value in values.items()]
    blocks = [f"{len(fields) + 1}: {{pukk.dressed_by: spare_player}}"] if spare else []
    if not (spare and len(fields) + 1 == low) and draw(st.booleans()):
        blocks.append(f"{low}: {{board.fields: {_written(fields[1:])}}}")
    return pukk.parse_variant("\n".join([*lines, f"with_players: {{{', '.join(blocks)}}}"]))


def _written(value):
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else value


shipped_variants = st.sampled_from(pukk.list_variants("pukk")).map(pukk.load_variant)
variants = st.one_of(generated_variants(), generated_variants(), shipped_variants)


@st.composite
def new_games(draw):
    variant = draw(variants)
    names = NAMES[: draw(st.sampled_from(variant.players))]
    return pukk.new_game(variant, names, seed=draw(seeds), dealer=draw(st.sampled_from(names)))


def evening(game, rng, rounds=2):
    """Every position of a random evening, with people coming and going."""
    yield game
    for _ in range(rounds):
        yield (game := game.deal())
        while game.to_act:
            yield (game := game.apply(rng.choice(game.legal_actions())))
        absent = [name for name in NAMES if name not in game.players]
        if not game.is_over and game.rules.board.fields and rng.random() < 0.4:
            field = rng.choice(game.rules.board.fields)
            yield (game := game.take_field(rng.choice(game.players), field))
        if (
            not game.is_over
            and len(game.players) + 1 in game.variant.players
            and rng.random() < 0.4
        ):
            yield (game := game.join(rng.choice(absent)))
        if not game.is_over and rng.random() < 0.3:
            yield (game := game.leave(rng.choice(game.players)))
        if game.is_over:
            return
    yield game.end()


evenings = st.builds(lambda game, seed: list(evening(game, Random(seed))), new_games(), seeds)


@st.composite
def kotra_variants(draw):
    return pukk.load_variant("kotra").with_rules(_simple_switches(draw, "kotra"))


def kotra_game(variant, seed, bot=kotra.random_bot, turns=60):
    """Every position of a game, before and after each throw."""
    game, rng = kotra.new_game(variant, NAMES[:2], seed=seed), Random(seed)
    yield game
    while not game.is_over and game.turns < turns:
        yield (game := game.roll())
        yield (game := game.apply(bot(game.view(game.to_act), rng)))
