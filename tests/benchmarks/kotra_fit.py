"""Fits the weights of kotra's strong bot from nothing, and prints them as they stand in the source.

Needs numpy. The first games are the sensible bot's, and the rest the model's own. Each position
is taught what the positions after it were thought to be worth, and in the end what happened:
TD(lambda), in batches. Usage: kotra_fit.py [ROUNDS [GAMES]]
"""

import sys
from random import Random

import numpy as np

from pukk_rules import kotra, load_variant
from pukk_rules.kotra.analysis.outlook import outlook
from pukk_rules.kotra.analysis.traits import Prospect, Traits, prospects, traits
from pukk_rules.kotra.analysis.weights import Weights

PATTERNS = ("meistari", "stutti_mukur", "langi_mukur", "langi_hryggur")
ENDINGS = ("bearing_off", "jan", *PATTERNS)  # the mover's six, and then the opponent's
SEEN, PROSPECT = 1 + 2 * len(Traits._fields), len(Prospect._fields)
SIZE = 4 * SEEN + len(PATTERNS) * PROSPECT
KOTRA = load_variant("kotra")
VARIANTS = (KOTRA, KOTRA, KOTRA.with_rules({"wins.jan": 0}))  # without jan it is another game
OTHER_WAY_ROUND = np.roll(np.arange(12), 6)
LAMBDA, RIDGE, MEMORY, NEWTON_STEPS = 0.5, 0.3, 0.6, 10


def as_weights(flat):
    patterns = flat[4 * SEEN :].reshape(-1, PROSPECT).tolist()
    return Weights(
        *flat[: 4 * SEEN].reshape(4, -1).tolist(), dict(zip(PATTERNS, patterns, strict=True))
    )


def design(mine, theirs, rules):
    """A row for each ending, whose product with the weights is its log odds; and which are open."""
    rows, possible = np.zeros((2, 6, SIZE)), np.zeros((2, 6), bool)
    seen = (1, *traits(mine, theirs, rules), *traits(theirs, mine, rules))
    blocks = [slice(at * SEEN, (at + 1) * SEEN) for at in range(4)]
    rows[0, 1, blocks[0]] = rows[1, 1, blocks[1]] = seen
    rows[1, [0, 2, 3, 4, 5], blocks[2 if rules.wins.jan else 3]] = seen
    possible[:, :2] = True, rules.wins.jan > 0
    for who, side in enumerate((mine, theirs)):
        for ending, prospect in prospects(side):
            start = 4 * SEEN + PATTERNS.index(ending) * PROSPECT
            rows[who, ENDINGS.index(ending), start : start + PROSPECT] = prospect
            possible[who, ENDINGS.index(ending)] = True
    return rows.reshape(12, SIZE), possible.reshape(12)


def chances(rows, possible, flat):
    odds = np.exp((rows @ flat).clip(-60, 60)) * possible
    return odds / odds.sum(-1, keepdims=True)


def positions(seed, bot):
    """Those of one game, last first. The one before the end comes with how the game ended."""
    game, found, rng = kotra.new_game(VARIANTS[seed % 3], ["A", "B"], seed=seed), [], Random(seed)
    while not game.is_over:
        game = game.roll()
        mover = game.to_act
        game = game.apply(bot(game.view(mover), rng))
        view = game.view(mover)
        found.append(design(int(view.mine), int(view.theirs), game.rules))
    if game.ending != "draw":
        for at, (rows, possible) in enumerate(reversed(found[:-1])):
            yield rows, possible, np.eye(12)[ENDINGS.index(game.ending)] * (at == 0)


def lessons(guesses, possible, endings, rate):
    """The chances that each position should have been given."""
    targets, later = np.empty_like(guesses), None
    for at, ending in enumerate(endings):
        target = ((ending if ending.any() else later)[OTHER_WAY_ROUND] + 1e-9) * possible[at]
        targets[at] = target / target.sum()
        later = rate * targets[at] + (1 - rate) * guesses[at]
    return targets


def refit(flat, certainty, rate, rows, possible, endings):
    """Newton's method, held near the earlier weights as firmly as their games warrant."""
    fitted = flat.copy()

    def loss(at):
        surprise = -(targets * np.log(chances(rows, possible, at) + 1e-30)).sum()
        return surprise + (at - flat) @ certainty @ (at - flat) / 2

    for _ in range(NEWTON_STEPS):
        guesses = chances(rows, possible, fitted)
        targets = lessons(guesses, possible, endings, rate)
        slope = np.einsum("ne,new->w", guesses - targets, rows) + certainty @ (fitted - flat)
        centred = rows - np.einsum("ne,new->nw", guesses, rows)[:, None]
        spread = (centred * np.sqrt(guesses)[..., None]).reshape(-1, SIZE)
        curve = spread.T @ spread + certainty
        step, before = np.linalg.solve(curve, slope), loss(fitted)
        while loss(fitted - step) > before:
            step /= 2
        fitted -= step
    return fitted, MEMORY * curve + RIDGE * np.eye(SIZE)


def greedy(weights):
    def bot(view, rng):
        def worth(result):
            return outlook(int(result.mine), int(result.theirs), view.rules, weights).points(
                view.rules
            )

        return max(view.results, key=worth).move

    return bot


def fit(rounds=12, games=180):
    flat, certainty = np.zeros(SIZE), RIDGE * np.eye(SIZE)
    for done in range(rounds):
        bot, rate = (greedy(as_weights(flat)), LAMBDA) if done else (kotra.sensible_bot, 1)
        seeds = range(-games * (done + 1), -games * done)  # the benchmarks use those from 0 up
        batch = [position for seed in seeds for position in positions(seed, bot)]
        flat, certainty = refit(flat, certainty, rate, *map(np.array, zip(*batch, strict=True)))
        yield flat


def report(flat):
    seen, patterns = flat[: 4 * SEEN].reshape(4, -1).T, flat[4 * SEEN :].reshape(-1, PROSPECT)
    sides = [f"{whose} {trait}" for whose in ("my", "their") for trait in Traits._fields]
    tables = {"_BY_TRAIT": (["base", *sides], seen), "_BY_PATTERN": (PATTERNS, patterns)}
    for table, (names, rows) in tables.items():
        yield f"{table} = {{"
        for name, row in zip(names, rows, strict=True):
            yield f'    "{name}": ({", ".join(f"{weight:.4f}" for weight in row)}),'
        yield "}"


if __name__ == "__main__":
    *_, last = fit(*map(int, sys.argv[1:]))
    print(*report(last), sep="\n")
