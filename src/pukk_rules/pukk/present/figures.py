"""Odds, simulations and comparisons in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from pukk_rules.cards.ranks import rank_text
from pukk_rules.core.columns import Table
from pukk_rules.core.describing import Line, indented, lines, words
from pukk_rules.core.intervals import Estimate
from pukk_rules.core.text import Text, signed_text
from pukk_rules.pukk.analysis.blocks import CAUSES
from pukk_rules.pukk.analysis.odds import Odds
from pukk_rules.pukk.analysis.simulation import Comparison, Seat, Simulation
from pukk_rules.pukk.present.position import fields_text

_SHARES = ("forehand_out", "pukk_left", "game_over")


@words.register
def _odds(odds: Odds) -> Text:
    def hands(label: Text, count: int) -> list[Text | str]:
        return [
            label,
            Text("number.count", count=count),
            *_chance(Fraction(count, odds.hands), "hand"),
        ]

    sizes = (hands(Text(f"odds.size.{size}"), count) for size, count in odds.by_set_size.items())
    ranks = (
        hands(Text("odds.rank", rank=rank_text(r)), count) for r, count in odds.by_set_rank.items()
    )
    fields = (
        [fields_text((f,)), str(chance), *_chance(chance, "round")]
        for f, chance in odds.fields.items()
    )
    two_sets = [] if odds.two_sets is None else [hands(Text("odds.two-sets"), odds.two_sets)]
    return lines(
        [
            Text("odds.intro", players=odds.players, deck=odds.deck, hands=odds.hands),
            Text("odds.stock", n=odds.stock),
            *("", Text("odds.by-size"), Table(sizes)),
            *("", Text("odds.by-rank"), Table(ranks)),
            *("", Table([hands(Text("odds.qualifying"), odds.qualifying), *two_sets])),
            *(("", Text("odds.fields"), Table(fields)) if odds.fields else ()),
        ]
    )


def _chance(chance: Fraction, unit: str) -> tuple[Text, Text]:
    """A percentage, and the same in a form that can be pictured."""
    percent = Text("odds.percent" + (".tiny" if 0 < chance < 0.001 else ""), value=100.0 * chance)
    if chance in (0, 1):
        return percent, Text("odds.always" if chance else "odds.never")
    if chance <= Fraction(1, 5):
        return percent, Text(f"odds.about.{unit}", n=1, total=round(1 / chance))
    rough = chance.limit_denominator(10)
    if rough == 1:
        return percent, Text("odds.nearly-always")
    return percent, Text(f"odds.about.{unit}", n=rough.numerator, total=rough.denominator)


@words.register
def _simulation(result: Simulation) -> Text:
    header = [Text(f"column.{name}") for name in ("seat", "fields", "gain", "interval")]
    header += [Text(f"column.cause.{cause}") for cause in CAUSES]
    rows = (
        [
            str(at),
            fields_text(seat.fields),
            signed_text(seat.mean),
            _interval(seat),
            *(signed_text(e.mean) for e in seat.by_cause.values()),
        ]
        for at, seat in enumerate(result.seats, 1)
    )
    measures = (
        [Text(f"measure.{name}"), _amount(name, estimate), _interval(estimate, name)]
        for name, estimate in result.measures.items()
        if estimate.mean or name != "game_over"
    )
    largest = [Text("measure.largest"), str(result.largest_pukk), ""]
    return lines(
        [
            Text(
                "simulate.intro",
                variant=result.variant,
                rounds=result.rounds,
                players=len(result.seats),
            ),
            *_bots(result),
            *("", Table([header, *rows], left=2), "", Table([*measures, largest]), ""),
            _method(result),
            _endings(result),
            "",
            *_verdict(result.seats, "simulate"),
        ]
    )


@words.register
def _comparison(result: Comparison) -> Text:
    a, b, change = result.a, result.b, result.change
    header = ["", a.variant, b.variant, Text("column.change"), Text("column.interval")]
    bots = (
        [
            bot_name(name),
            *(signed_text(gains[name].mean) for gains in (a.bots, b.bots) if gains),
            signed_text(by.mean),
            _interval(by),
        ]
        for name, by in (change.bots or {}).items()
    )
    seats = (
        [
            seat_name(at, old, new),
            signed_text(old.mean),
            signed_text(new.mean),
            signed_text(by.mean),
            _interval(by),
        ]
        for at, (old, new, by) in enumerate(zip(a.seats, b.seats, change.seats, strict=True), 1)
    )
    measures = (
        [
            Text(f"measure.{name}"),
            _amount(name, a.measures[name]),
            _amount(name, b.measures[name]),
            _amount(name, by, signed=True),
            _interval(by, name, signed=True),
        ]
        for name, by in change.measures.items()
        if name != "game_over" or a.measures[name].mean or b.measures[name].mean
    )
    return lines(
        [
            Text("compare.intro", a=a.variant, b=b.variant, rounds=a.rounds, players=len(a.seats)),
            *("", Table([header, *bots, *seats, *measures]), ""),
            _method(a),
            _endings(a, b),
            Text("compare.method"),
            "",
            *_verdict(change.seats, "compare"),
        ]
    )


def seat_name(number: int, *seats: Seat) -> Text:
    owned = dict.fromkeys(fields_text(seat.fields) for seat in seats)
    return Text("simulate.seat", number=number, fields=tuple(owned))


def bot_name(name: str) -> Text:
    return Text("simulate.bot", name=name)


def _bots(result: Simulation) -> Iterator[Line]:
    if result.bots:
        header = [Text(f"column.{name}") for name in ("bot", "gain", "interval")]
        rows = (
            [name, signed_text(gain.mean), _interval(gain)] for name, gain in result.bots.items()
        )
        yield from ("", Table([header, *rows]))


def _method(result: Simulation) -> Text:
    return Text(
        "simulate.method",
        who=Text("simulate.mixed", bots=tuple(result.bot.split(",")))
        if result.bots
        else Text("simulate.alike", bot=result.bot),
        seed=result.seed,
        blocks=result.blocks,
        warm_up=result.warm_up,
    )


def _endings(*results: Simulation) -> Text | None:
    if not any(each.measures["game_over"].mean for each in results):
        return None
    return Text("simulate.endings", n=-(-results[0].rounds // results[0].blocks))


def _verdict(seats: Sequence[Seat], command: str) -> Iterator[Line]:
    if not any(seat.sign for seat in seats):
        margin = ceil(100 * max(seat.high - seat.mean for seat in seats)) / 100
        yield Text(f"{command}.verdict.none", margin=margin)
        return
    yield Text(f"{command}.verdict")
    for sign, key in ((1, "up"), (-1, "down")):
        if named := tuple(
            seat_name(at, seat) for at, seat in enumerate(seats, 1) if seat.sign == sign
        ):
            yield indented(Text(f"{command}.verdict.{key}", seats=named))


def _amount(name: str, value: Estimate | float, signed: bool = False) -> Text:
    number = value.mean if isinstance(value, Estimate) else value
    key = "number.signed" if signed else "number.plain"
    if not signed:  # Student's interval knows no bounds
        number = max(min(number, 1) if name in _SHARES else number, 0)
    return (
        Text(f"{key}.percent", value=100 * number) if name in _SHARES else Text(key, value=number)
    )


def _interval(estimate: Estimate | Seat, name: str = "", signed: bool = False) -> Text:
    low, high = (_amount(name, end, signed or not name) for end in (estimate.low, estimate.high))
    return Text("number.interval", low=low, high=high)
