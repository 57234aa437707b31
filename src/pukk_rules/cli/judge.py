"""The commands that judge hands, cards and throws."""

import click

from pukk_rules import judge_card, judge_going_out, judge_honours, judge_showdown, kotra
from pukk_rules.cli.options import Group, lang_option, loaded, players_option, reporting
from pukk_rules.cli.output import Output

Hands = tuple[str, ...]
_variant = click.argument("variant")
_hands = click.argument("hands", nargs=-1, required=True, metavar="HAND...")


@click.group("judge", cls=Group)
@lang_option
def judge_command() -> None:
    pass


@judge_command.command()
@_variant
@_hands
@players_option
@reporting
def showdown(out: Output, variant: str, hands: Hands, players: int | None) -> None:
    judgement = judge_showdown(loaded(out, variant), hands, players=players)
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command()
@_variant
@_hands
@click.option("--turned", "--trump", "turned", required=True, metavar="CARD")
@click.option("--bought", is_flag=True)
@click.option("--dealer", type=int, metavar="N")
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
    judgement = judge_honours(
        loaded(out, variant), hands, turned=turned, bought=bought, dealer=dealer, players=players
    )
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command("going-out")
@_variant
@_hands
@click.option("--top", required=True, metavar="CARD")
@players_option
@reporting
def going_out(out: Output, variant: str, hands: Hands, top: str, players: int | None) -> None:
    judgement = judge_going_out(loaded(out, variant), hands, top=top, players=players)
    out.result(judgement.to_data(out.lang), judgement)


@judge_command.command()
@_variant
@click.argument("card")
@click.option("--on", metavar="CARD")
@click.option("--under", metavar="CARD")
@click.option("--last", is_flag=True)
@players_option
@reporting
def card(
    out: Output,
    variant: str,
    card: str,
    on: str | None,
    under: str | None,
    last: bool,
    players: int | None,
) -> int:
    judgement = judge_card(
        loaded(out, variant), card, on=on, under=under, last=last, players=players
    )
    out.result(judgement.to_data(out.lang), judgement)
    return int(not judgement.outcome)


@judge_command.command()
@_variant
@click.option("--mine", required=True, metavar="POS")
@click.option("--theirs", required=True, metavar="POS")
@click.option("--dice", required=True, metavar="4-2")
@click.option("--first", is_flag=True)
@click.option("--move", metavar="STEPS")
@reporting
def throw(
    out: Output, variant: str, mine: str, theirs: str, dice: str, first: bool, move: str | None
) -> int:
    judgement = kotra.judge_throw(loaded(out, variant), mine, theirs, dice, first=first, move=move)
    out.result(judgement.to_data(out.lang), judgement)
    return int(judgement.legal is False)
