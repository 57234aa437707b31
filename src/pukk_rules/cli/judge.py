"""The commands that judge hands and throws."""

import click

from pukk_rules.cli.options import players_option, reporting
from pukk_rules.cli.output import Output
from pukk_rules.pukk.referee.judging import judge_going_out, judge_honours, judge_showdown
from pukk_rules.rulebook.loading import load_variant

Hands = tuple[str, ...]
_variant = click.argument("variant")
_hands = click.argument("hands", nargs=-1, required=True, metavar="HAND...")


@click.group("judge")
def judge_command() -> None:
    """Judge hands, or a throw in kotra. Put each hand in quotes."""


@judge_command.command()
@_variant
@_hands
@players_option
@reporting
def showdown(out: Output, variant: str, hands: Hands, players: int | None) -> None:
    """Who takes the púkk? A hand may be just its set: "6H 6D", or "two aces"."""
    judgement = judge_showdown(load_variant(variant), hands, players=players)
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command()
@_variant
@_hands
@click.option("--turned", required=True, metavar="CARD", help="The card that was turned.")
@click.option("--bought", is_flag=True, help="Bísefi took the turned card.")
@click.option("--dealer", type=int, metavar="N", help="The dealer's hand, from 1; 0 for none.")
@players_option
@reporting
def honours(
    out: Output,
    variant: str,
    hands: Hands,
    turned: str,
    bought: bool,
    dealer: int | None,
    players: int | None,
) -> None:
    """Which fields does each hand earn?"""
    judgement = judge_honours(
        load_variant(variant), hands, turned=turned, bought=bought, dealer=dealer, players=players
    )
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command("going-out")
@_variant
@_hands
@click.option("--top", required=True, metavar="CARD", help="The top card of the pile.")
@players_option
@reporting
def going_out(out: Output, variant: str, hands: Hands, top: str, players: int | None) -> None:
    """What does each remaining hand pay?"""
    judgement = judge_going_out(load_variant(variant), hands, top=top, players=players)
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command()
@_variant
@click.option("--mine", required=True, metavar="POS", help='My men, as in "bar:1 1:12 3 5".')
@click.option("--theirs", required=True, metavar="POS", help="Theirs, in their own numbering.")
@click.option("--dice", required=True, metavar="4-2", help="The throw.")
@click.option("--first", is_flag=True, help="It is my first turn.")
@click.option("--move", metavar="STEPS", help='A turn to judge, as in "1-5 1-3".')
@reporting
def throw(
    out: Output, variant: str, mine: str, theirs: str, dice: str, first: bool, move: str | None
) -> int:
    """Kotra: the legal turns, or why this one is not."""
    from pukk_rules.kotra.referee.throws import judge_throw  # Púkk's verdicts need none of kotra

    judgement = judge_throw(load_variant(variant), mine, theirs, dice, first=first, move=move)
    out.result(judgement.to_data(out.lang), judgement)
    return int(judgement.legal is False)
