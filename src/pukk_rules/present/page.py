"""The rule sheet as one web page that needs nothing else."""

from importlib import import_module
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pukk_rules.language.text import Lang, Text
from pukk_rules.model.switches import spans
from pukk_rules.model.variant import Variant
from pukk_rules.present import summary
from pukk_rules.referee.explaining import explain


def rule_sheet_html(variant: Variant, *, players: int | None = None, lang: Lang = "en") -> str:
    """The rules, their sources and a board to print. Without `players`, the board is for six."""
    sheet, size = explain(variant, players=players), players or summary.usual_size(variant)
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.say(lang) if isinstance(value, Text) else value,
    )
    drawing = import_module(f"pukk_rules.present.{variant.game}.drawing")
    return templates.get_template(f"{variant.game}.html").render(
        drawing.figures(variant.rules(size), size),
        lang=lang,
        variant=variant,
        sheet=sheet,
        size=size,
        summary=summary,
        spans=spans,
        Text=Text,
    )
