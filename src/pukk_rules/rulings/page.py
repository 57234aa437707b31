"""The rule sheet as one web page that needs nothing else."""

from importlib import import_module
from pathlib import Path

from pukk_rules.core.text import Lang, Text
from pukk_rules.rulebook.switches import spans
from pukk_rules.rulebook.variant import Variant
from pukk_rules.rulings import summary
from pukk_rules.rulings.sheet import explain, legend_of


def rule_sheet_html(variant: Variant, *, players: int | None = None, lang: Lang = "en") -> str:
    """The rules, their sources and a board to print. Without `players`, the board is for six."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow, and seldom needed

    sheet, size = explain(variant, players=players), players or summary.usual_size(variant)
    templates = Environment(
        loader=FileSystemLoader(
            [Path(__file__).parent, Path(__file__).parents[1] / variant.game / "present"]
        ),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.say(lang) if isinstance(value, Text) else value,
    )
    drawing = import_module(f"pukk_rules.{variant.game}.present.drawing")
    return templates.get_template(f"{variant.game}.html").render(
        drawing.figures(variant.rules(size), size),
        lang=lang,
        variant=variant,
        sheet=sheet,
        size=size,
        summary=summary,
        legend=legend_of(sheet),
        spans=spans,
        Text=Text,
    )
