"""Púkk, the Icelandic Christmas card game, by any family's rules. See also `pukk_rules.kotra`."""

from importlib import import_module

# Each name is imported when it is first used, so that a program pays only for what it calls.
# Type checkers read the same list in `__init__.pyi`.
_NAMES = {
    "pukk.analysis.intervals": "Estimate",
    "pukk.analysis.bots": "Bot random_bot sensible_bot",
    "pukk.analysis.odds": "Odds odds",
    "pukk.analysis.simulation": "Comparison Figures Seat Simulation compare simulate",
    "pukk.engine.events": "Account BestSet Bid Bought Dealt Earned Event FieldTaken GameEnded "
    "Joined LaidFree Left OwnerChanged Passed Played PukkSettled Reason "
    "RoundStarted RunStopped Showdown Shown Slipped Transfer WentOut",
    "pukk.engine.game": "Game",
    "pukk.engine.seating": "new_game",
    "pukk.engine.state": "Phase",
    "pukk.engine.view": "View",
    "core.errors": "AmbiguousValue IllegalAction IllegalRecord InvalidFile "
    "InvalidValue Place Problem PukkError",
    "rulebook.schema": "variant_schema",
    "rulebook.writer": "dump_variant",
    "rulebook.loading": "list_variants load_variant parse_variant validate",
    "core.text": "Lang Text",
    "rulebook.basis": "Basis Setting Source",
    "cards.cards": "Card CardSet",
    "pukk.fields": "Field",
    "pukk.actions": "Action Buy Claim Pass Play Pukk Slip",
    "pukk.rules": "Rules",
    "cards.ranks": "Rank Suit",
    "rulebook.variant": "Variant",
    "core.describing": "describe",
    "rulings.page": "rule_sheet_html",
    "pukk.present.chart": "save_chart",
    "rulings.asking": "Answer Elsewhere ask",
    "rulings.diffs": "Diff Difference diff",
    "rulings.sheet": "Sheet explain",
    "pukk.referee.judging": "Dissent Judgement judge_going_out judge_honours judge_showdown",
    "pukk.referee.saves": "dump_game load_game parse_game save_game",
    "rulings.rulings": "Ruling",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name == "kotra":
        return import_module("pukk_rules.kotra")
    if name not in _HOMES:
        raise AttributeError(f"module 'pukk_rules' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"pukk_rules.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
