"""Following a turn as it was written, and saying why one is illegal."""

from collections.abc import Iterator
from itertools import accumulate

from attrs import evolve

from pukk_rules.core.errors import AmbiguousValue, IllegalAction
from pukk_rules.core.text import Text
from pukk_rules.kotra.engine.board import Routes, advance, low_points, unpack
from pukk_rules.kotra.engine.turns import FOUR_MEN, forbidden_stacks, legal_turns
from pukk_rules.kotra.notation import BAR, OFF, Dice, Side, Step, Turn, across, dice_text
from pukk_rules.kotra.rules import Rules

Way = tuple[int, tuple[int, ...]]  # a position, and the dice not yet played


def to_play(dice: Dice) -> tuple[int, ...]:
    return dice * 2 if dice[0] == dice[1] else dice


def result_of(
    turn: Turn, position: int, dice: Dice, rules: Rules, first: bool, legal: Routes
) -> int:
    """The position that a written turn ends in, which must be one of the legal ones."""
    ways: set[Way] = {(position, to_play(dice))}
    for step in turn.steps:
        if not (further := _follow(ways, step, rules)):
            raise _bad_step(ways, step, dice, rules)
        ways = further
    results = {after for after, _ in ways}
    match sorted(results & legal.keys()):
        case [only]:
            return only
        case []:
            if first and turn.steps == FOUR_MEN:
                cause = Text("kotra.rule.start.opening_twelves.one_man")
                raise IllegalAction("start.opening_twelves", cause)
            raise _bad_stack(min(results), position, rules) or _too_few_steps(
                results, position, dice, rules, legal
            )
        case several:
            turns = tuple(str(Turn(legal[after])) for after in several)
            raise AmbiguousValue(Text("problem.ambiguous-move", move=str(turn), turns=turns))


def _follow(ways: set[Way], step: Step, rules: Rules) -> set[Way]:
    """One die if one reads that way, and otherwise several dice on the same man."""
    walks = {(way, step.start) for way in ways}
    while walks:
        walks = {walk for way, at in walks for walk in _steps_from(way, at, rules)}
        if arrived := {way for way, at in walks if at == step.end}:
            return arrived
    return set()


def _steps_from(way: Way, start: int, rules: Rules) -> Iterator[tuple[Way, int]]:
    position, dice = way
    for at, die in enumerate(dice):
        for after, route in advance({position: ()}, die, rules).items():
            if route and route[0].start == start:
                yield (after, dice[:at] + dice[at + 1 :]), route[0].end


def _bad_step(ways: set[Way], step: Step, dice: Dice, rules: Rules) -> IllegalAction:
    for key, looser in _with_killing(rules, allowed=True).items():
        if _follow(ways, step, looser):
            return IllegalAction(key, Text(f"kotra.fault.{key}", step=str(step)))
    cause = f"kotra.fault.{_obstacle(min(ways), step)}"
    return IllegalAction("turn", Text(cause, step=str(step), dice=dice_text(dice)))


def _obstacle(way: Way, step: Step) -> str:
    position, left = way
    mine, theirs = map(Side, unpack(position))
    distance = step.end - step.start
    if step.start not in range(OFF) or not mine[step.start]:
        return "no-man"
    if mine[BAR] and step.start != BAR:
        return "enter-first"
    if step.end == OFF:
        return "not-home" if any(mine[point] for point in range(19)) else "off"
    if distance not in {*left, *accumulate(left)}:
        return "dice"
    if step.start == BAR and distance in left and mine[step.end]:
        return "own-man"
    return "blocked" if distance in left and theirs[across(step.end)] else "no-way"


def _bad_stack(after: int, before: int, rules: Rules) -> IllegalAction | None:
    if not (stacks := forbidden_stacks(after, before, rules)):
        return None
    low = stacks & low_points(rules.points.first_point)
    key = "first_point" if low else "men_out"
    rule = Text(f"kotra.rule.points.{key}", n=getattr(rules.points, key))
    point = (low or stacks).bit_length() // 4
    return IllegalAction(f"points.{key}", Text("kotra.fault.stack", point=point, rule=rule))


def _too_few_steps(
    results: set[int], position: int, dice: Dice, rules: Rules, legal: Routes
) -> IllegalAction:
    """A switch is blamed if it alone opens the step that was left unplayed."""
    stricter = _with_killing(rules, allowed=False).items()
    blamed = (
        key for key, other in stricter if results & legal_turns(position, dice, other, False).keys()
    )
    example = str(Turn(next(iter(legal.values()))))
    return IllegalAction(next(blamed, "turn"), Text("kotra.fault.compulsion", example=example))


def _with_killing(rules: Rules, allowed: bool) -> dict[str, Rules]:
    """The rules with each of the two switches that allow a kill set one way."""
    points = evolve(rules.points, wall="breakable" if allowed else "unbreakable")
    return {
        "points.wall": evolve(rules, points=points),
        "entry.hits": evolve(rules, entry=evolve(rules.entry, hits=allowed)),
    }
