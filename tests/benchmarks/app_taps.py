"""The taps and hand-overs of one round of Púkk on a shared phone, counted through the bridge."""

from itertools import groupby
from statistics import median

import pukk_rules as pukk
from pukk_rules.web.bridge import play

PEOPLE = ["Anna", "Björn", "Dóra"]
TABLES = {"ester": 3, "reykjalundur": 6}  # bots take the other seats
ROUNDS = 101


def movers(rules, players, seed):
    """Who makes each move that a person must make. They all follow the hint."""
    session = pukk.Session.start(pukk.load_variant(rules), players, humans=PEOPLE, seed=seed)
    state = play.advance({"record": session.dump()}, "en")
    while not (playing := play.match(state, rules, "en"))["scene"]["between"]:
        if playing["goes_on"]:
            state = play.advance(state, "en")
        else:
            yield playing["scene"]["viewer"]
            state = play.move(state, play.hint(state, "en")["move"], "en")


def main():
    for rules, players in TABLES.items():
        rounds = [list(movers(rules, players, seed)) for seed in range(ROUNDS)]
        # One tap deals. Each move takes two, since the hand is uncovered first.
        taps = median(1 + 2 * len(names) for names in rounds)
        handovers = median(len(list(groupby(names))[1:]) for names in rounds)
        print(
            f"A round under {rules}, {len(PEOPLE)} people and {players - len(PEOPLE)} bots:",
            f"{taps} taps, {handovers} hand-overs (medians of {ROUNDS})",
        )


if __name__ == "__main__":
    main()
