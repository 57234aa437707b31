"""Fuzz everything that reads users' text. Needs `pip install atheris`.

    python tests/benchmarks/fuzz.py CORPUS_FOLDER variants tests/data/format-1 -max_total_time=300

Only our own errors may come out, each must be worded in both languages, and what is read must
survive being written and read again.
"""

import sys

import atheris

with atheris.instrument_imports(include=["pukk_rules"]):
    import pukk_rules as pukk
    from pukk_rules import kotra
    from pukk_rules.cli.output import problem_lines
    from pukk_rules.kotra.notation import as_turn
    from pukk_rules.pukk.actions import as_action

    ROUND_TRIPS = [
        (pukk.parse_variant, pukk.dump_variant),
        (pukk.parse_game, pukk.dump_game),
        (kotra.parse_game, kotra.dump_game),
        *((read, str) for read in (pukk.Card.parse, as_action, as_turn, kotra.Side.parse)),
    ]


def fuzz(data):
    text = data.decode(errors="ignore")
    for read, write in ROUND_TRIPS:
        try:
            value = read(text)
        except pukk.PukkError as error:
            for problem in error.problems[:20]:
                assert list(problem_lines(problem, "en")) != list(problem_lines(problem, "is"))
        else:
            assert read(write(value)) == value


if __name__ == "__main__":
    atheris.Setup(sys.argv, fuzz)
    atheris.Fuzz()
