"""All about a rule is declared with it, and nothing that a declaration names is unknown."""

import pytest

import pukk_rules as pukk
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.switches import fixed

VERDICTS = {"judge.showdown", "judge.honours", "judge.going_out", "judge.run", "judge.slip"}
WAITING = {pukk.Phase.BETWEEN_ROUNDS, pukk.Phase.TALLY, pukk.Phase.OVER}
MOMENTS = {"pukk": set(pukk.Phase) - WAITING | VERDICTS, "kotra": {"entry", "moving"}}


@pytest.mark.parametrize("game", SPECS)
def test_declarations_name_only_rules_and_phases_that_exist(game):
    spec = SPECS[game]
    rules = [spec.rule(key) for key in spec.keys]
    named = {key for r in rules for key in (*r.excepts, *r.completes, r.otherwise) if key}
    assert named | {need.key for rule in rules for need in rule.needs} <= set(spec.keys)
    assert {phase for rule in rules for phase in rule.at_work} == MOMENTS[game]
    assert tuple(spec.sheet) == tuple(spec.walk) == spec.steps


def test_a_rule_needs_a_step():
    with pytest.raises(TypeError, match="'at'"):
        fixed(None)


def test_the_sheet_the_exceptions_and_the_phases_follow_from_the_declarations():
    spec = SPECS["pukk"]
    assert spec.sheet["deal"][:3] == ("deal.first_dealer", "deal.rotation", "table.direction")
    assert spec.exceptions["board.dressing"] == ("board.stake", "board.stakes", "board.unowned")
    assert spec.at_work(pukk.Phase.SLIP) == ("play.slip_under", "play.slip_to_go_out")
    assert spec.at_work(pukk.Phase.OVER) == ()
