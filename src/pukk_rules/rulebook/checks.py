"""Whether a variant can be played, at every table size that it allows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from attrs import evolve

from pukk_rules.core.errors import NOWHERE, Place, Problem
from pukk_rules.core.text import Text
from pukk_rules.rulebook.basis import Basis, Setting
from pukk_rules.rulebook.spec import SPECS, Finding
from pukk_rules.rulebook.switches import spans

if TYPE_CHECKING:
    from pukk_rules.rulebook.variant import Variant


def missing_keys(variant: Variant) -> list[str]:
    tables = variant._settings.values() or [{layer.key: None for layer in variant._layers}]
    return [
        key
        for key, switch in SPECS[variant.game].switches.items()
        if switch.required and any(key not in settings for settings in tables)
    ]


def check_variant(
    variant: Variant, unread: Collection[str] = (), top: Place = NOWHERE
) -> list[Problem]:
    """Errors and warnings. Nothing is said that rests on an `unread` key, whose value was wrong."""
    if missing := missing_keys(variant):
        unset = [key for key in missing if key not in unread and "extends" not in unread]
        return [Problem(Text("problem.missing-key.rule", key=key), top, key) for key in unset]
    problems = [
        _problem(variant, finding, sizes)
        for finding, sizes in findings(variant).items()
        if set(finding.keys).isdisjoint(unread)
    ]
    return problems if unread else problems + list(_idle_switches(variant))


def findings(variant: Variant) -> dict[Finding, list[int]]:
    """What the game's checks find, and at which sizes. Warnings are only of house rules."""
    found: dict[Finding, list[int]] = defaultdict(list)
    for size, settings in variant._settings.items():
        for finding in SPECS[variant.game].check(variant.rules(size), size):
            chosen = any(settings[k].basis is Basis.HOUSE for k in finding.keys if k != "players")
            if chosen or finding.severity == "error":
                found[finding].append(size)
    return {
        evolve(each, text=Text(each.text.key, **dict(each.text.args), sizes=spans(sizes))): sizes
        for each, sizes in found.items()
    }


def _problem(variant: Variant, finding: Finding, sizes: list[int]) -> Problem:
    """Point first at a value that this file sets, and then at the others."""
    settings = variant._settings[sizes[0]]
    own = [layer.setting for layer in variant._own]

    def inherited(key: str) -> bool:
        return not any(setting is settings[key] for setting in own)

    first, *others = sorted(finding.keys, key=inherited)
    related = tuple(
        (origin, Text("note.set-here", key=key))
        for key in others
        if (origin := settings[key].origin)
    )
    return Problem(
        finding.text, settings[first].origin or NOWHERE, first, finding.severity, related
    )


def _idle_switches(variant: Variant) -> Iterator[Problem]:
    for layer in variant._own:
        if layer.setting.basis is Basis.HOUSE:
            sizes = [n for n in variant.players if variant._settings[n][layer.key] is layer.setting]
            causes = [
                SPECS[variant.game].idle_because(layer.key, variant.rules(n), n) for n in sizes
            ]
            if causes and causes[0] and all(causes):
                yield _idle(variant, layer.key, layer.setting, causes[0], sizes[0])


def _idle(variant: Variant, key: str, setting: Setting, cause: str, size: int) -> Problem:
    because = SPECS[variant.game].sentence(cause, variant.rules(size))
    origin = variant._settings[size][cause].origin
    return Problem(
        Text("problem.no-effect", key=key, cause=cause, because=because),
        setting.origin or NOWHERE,
        key,
        "warning",
        ((origin, Text("note.set-here", key=cause)),) if origin else (),
    )
