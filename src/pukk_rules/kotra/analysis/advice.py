"""The strong player: what each legal turn is worth, and why."""

from random import Random

from pukk_rules.core.errors import expect
from pukk_rules.core.text import Text, joined
from pukk_rules.kotra.analysis.outlook import Chances, Outlook, outlook
from pukk_rules.kotra.analysis.traits import men_up_to
from pukk_rules.kotra.engine.board import enemies, low_points, occupied, pack, stacked
from pukk_rules.kotra.engine.turns import Ending, score_of, win_after
from pukk_rules.kotra.engine.view import Result, View
from pukk_rules.kotra.notation import BAR, OFF, Side, Turn
from pukk_rules.rulebook.advice import Advice

_NOTABLE = 0.1  # the least chance of an ending that a reason mentions


def strong_bot(view: View, rng: Random) -> Turn:
    """Plays for points: weighs each player's chance of every ending by what it scores."""
    return max(view.results, key=lambda result: _outlook(result, view).points(view.rules)).move


def advise(view: View, rng: Random | None = None) -> tuple[Advice[Turn], ...]:
    """Every legal turn, the best first, with the points that it is expected to gain and why.

    Nothing is left to chance, so `rng` is not used. It is taken as Púkk's `advise` takes it.
    """
    expect(view, View, "view")
    advice = []
    safest = min((_within_reach(each.mine, each.theirs) for each in view.results), default=0)
    for result in view.results:
        ahead = _outlook(result, view)
        reason = _reason(result, view, ahead, safest)
        advice.append(Advice(result.move, ahead.points(view.rules), reason))
    return tuple(sorted(advice, key=lambda each: -each.gain))


def _outlook(result: Result, view: View) -> Outlook:
    return outlook(int(result.mine), int(result.theirs), view.rules)


def _reason(result: Result, view: View, ahead: Outlook, safest: int) -> Text:
    if not result.move.steps:
        return Text("kotra.advice.pass")
    if won := win_after(int(result.mine), int(result.theirs), view.rules):
        return Text("kotra.advice.wins", n=score_of(won, view.rules))
    new_stacks = stacked(int(result.mine)) & ~stacked(int(view.mine))
    made = new_stacks & ~low_points(view.rules.points.first_point)
    deeds = {
        "enters": view.mine[BAR] - result.mine[BAR],
        "kills": result.theirs[BAR] - view.theirs[BAR],
        "makes": made.bit_count(),
        "brings-out": view.mine[1] - result.mine[1],
        "brings-home": men_up_to(int(view.mine), 18) - men_up_to(int(result.mine), 18),
        "bears-off": result.mine[OFF] - view.mine[OFF],
    }
    prey = _within_reach(result.theirs, result.mine)
    done = tuple(Text(f"kotra.advice.{deed}", n=n) for deed, n in deeds.items() if n > 0)
    return joined(
        "spaces",
        Text("kotra.advice.deeds", deeds=done) if done else Text("kotra.advice.races"),
        _danger(result, safest),
        Text("kotra.advice.aims", n=prey) if prey else None,
        Text("kotra.advice.chance", percent=as_percent(sum(ahead.mine.values()))),
        _stake("hope", ahead.mine, view),
        _stake("fear", ahead.theirs, view),
    )


def _danger(result: Result, safest: int) -> Text:
    if not (exposed := _within_reach(result.mine, result.theirs)):
        return Text("kotra.advice.safe")
    return Text("kotra.advice.exposed" + (".least" if exposed == safest else ""), n=exposed)


def _within_reach(side: Side, enemy: Side) -> int:
    """The side's lone men that have an enemy, or the enemy's bar, at most a die behind them."""
    lone = enemies(pack(0, occupied(int(side)) & ~stacked(int(side))))
    hunters, reach = occupied(int(enemy)) | bool(enemy[BAR]), 0
    for die in range(1, 7):
        reach |= hunters << 4 * die
    return (lone & reach).bit_count()


def _stake(whose: str, chances: Chances, view: View) -> Text | None:
    """The ending, other than bearing off, with most points riding on it."""
    likely = [end for end in chances if end is not Ending.BEARING_OFF and chances[end] >= _NOTABLE]
    if not likely:
        return None
    ending = max(likely, key=lambda end: chances[end] * score_of(end, view.rules))
    name = Text(f"kotra.term.{ending}")
    return Text(f"kotra.advice.{whose}", ending=name, percent=as_percent(chances[ending]))


def as_percent(chance: float) -> int:
    """The model is too sure of games that look settled, so its extremes are not passed on."""
    return min(max(round(100 * chance), 5), 95)
