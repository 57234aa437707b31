"""OpenSpiel's information-set search in one seat, against five of our bots.

Needs `pip install open_spiel`. Each deal is played twice: with the search in a seat, and with a
sixth bot there. The seat moves round. Usage: open_spiel_search.py BOT [DEALS [SIMULATIONS]]
"""

import sys
from pathlib import Path
from runpy import run_path
from statistics import fmean, stdev

import pyspiel

import pukk_rules as pukk

EXAMPLE = run_path(str(Path(__file__).parents[2] / "docs" / "examples" / "open_spiel_pukk.py"))
play, ours, searcher = (EXAMPLE[name] for name in ("play", "ours", "searcher"))


def edge(game, bot, deal, simulations):
    """The chips that the search gains, less what the bot gains in its place."""
    seat, gains = deal % 6, []
    for guest in (searcher(game, simulations, deal), ours(bot, deal)):
        players = [guest if at == seat else ours(bot, f"{deal} {at}") for at in range(6)]
        gains.append(play(game, players, deal).returns()[seat])
    return gains[0] - gains[1]


def measure(name, deals=360, simulations=100):
    game = pyspiel.load_game("pukk(variant=reykjalundur,players=6)")
    bot = getattr(pukk, f"{name}_bot")
    edges = [edge(game, bot, deal, simulations) for deal in range(deals)]
    margin = 1.96 * stdev(edges) / deals**0.5
    print(f"{simulations} simulations against {name}: {fmean(edges):+.2f} ± {margin:.2f} chips")


if __name__ == "__main__":
    measure(sys.argv[1], *map(int, sys.argv[2:]))
