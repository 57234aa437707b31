"""A judged throw in words."""

from pukk_rules.core.describing import words
from pukk_rules.core.layout import Line, Table, indented, lines
from pukk_rules.core.text import Text
from pukk_rules.kotra.referee.throws import ThrowJudgement


@words.register
def _judgement(judgement: ThrowJudgement) -> Text:
    said: list[Line] = []
    if judgement.legal:
        said += [Text("kotra.judge.legal"), ""]
    elif judgement.cause:
        said.append(Text("kotra.judge.illegal", cause=judgement.cause, rule=judgement.rule))
        said += (indented(ruling.grounds) for ruling in judgement.rulings)
        others = judgement.allowed_under
        said += [Text("kotra.judge.allowed" + ("" if others else ".nowhere"), variants=others), ""]
    header = [Text(f"kotra.judge.column.{name}") for name in ("move", "mine", "theirs")]
    rows = ([str(each.move), str(each.mine), str(each.theirs)] for each in judgement.results)
    return lines(
        [*said, Text("kotra.judge.turns", n=len(judgement.results)), Table([header, *rows], left=3)]
    )
