"""Púkk, the Icelandic Christmas card game, by any family's rules. See also `pukk_rules.kotra`."""

from importlib import import_module

# Each name is imported when it is first used, so that a program pays only for what it calls.
# Type checkers read the same list in `__init__.pyi`.
_NAMES = {
    "analysis.intervals": "Estimate",
    "analysis.pukk.bots": "Bot random_bot sensible_bot",
    "analysis.pukk.odds": "Odds odds",
    "analysis.pukk.simulation": "Comparison Figures Seat Simulation compare simulate",
    "engine.pukk.events": "Account BestSet Bid Bought Dealt Earned Event FieldTaken GameEnded "
    "Joined LaidFree Left OwnerChanged Passed Played PukkSettled Reason "
    "RoundStarted RunStopped Showdown Shown Slipped Transfer WentOut",
    "engine.pukk.game": "Game",
    "engine.pukk.seating": "new_game",
    "engine.pukk.state": "Phase",
    "engine.pukk.view": "View",
    "errors": "AmbiguousValue IllegalAction IllegalRecord InvalidFile "
    "InvalidValue Place Problem PukkError",
    "files.schema": "variant_schema",
    "files.variant_writer": "dump_variant",
    "files.variants": "list_variants load_variant parse_variant validate",
    "language.text": "Lang Text",
    "model.basis": "Basis Setting Source",
    "model.cards": "Card CardSet",
    "model.fields": "Field",
    "model.pukk.actions": "Action Buy Claim Pass Play Pukk Slip",
    "model.pukk.rules": "Rules",
    "model.ranks": "Rank Suit",
    "model.variant": "Variant",
    "present.describing": "describe",
    "present.page": "rule_sheet_html",
    "present.pukk.chart": "save_chart",
    "referee.asking": "Answer Elsewhere ask",
    "referee.diffs": "Diff Difference diff",
    "referee.explaining": "Sheet explain",
    "referee.pukk.judging": "Dissent Judgement judge_going_out judge_honours judge_showdown",
    "referee.pukk.saves": "dump_game load_game parse_game save_game",
    "referee.rulings": "Ruling",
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
