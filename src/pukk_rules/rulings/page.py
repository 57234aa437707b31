"""The rule sheet as one web page that needs nothing else."""

from importlib import import_module
from pathlib import Path

from pukk_rules.core.describing import words
from pukk_rules.core.errors import InvalidValue, as_lang
from pukk_rules.core.text import Lang, Text, spans
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.saving import write_output
from pukk_rules.rulebook.spec import SPECS
from pukk_rules.rulebook.variant import Variant, title_of, translated
from pukk_rules.rulings.layout import layout
from pukk_rules.rulings.rulings import usual_size
from pukk_rules.rulings.sheet import explain


def rule_sheet_html(
    variant: Variant | StrPath, *, players: int | None = None, lang: Lang = "en"
) -> str:
    """Three pages to print: how this family plays, the finer points and sources, and a board.

    Without `players`, the rules are for every table size and the board is for six.
    """
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow, and seldom needed

    variant, lang = as_variant(variant), as_lang(lang)
    sheet, size = explain(variant, players=players), players or usual_size(variant)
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
        layout=layout(sheet),
        is_replaced=lambda *keys: SPECS[variant.game].bearing_on(keys) & variant.replaced.keys(),
        size=size,
        title=title_of(variant),
        description=translated(variant, "description"),
        Text=Text,
        spans=spans,
        words=words,
    )


def save_rule_sheet(
    variant: Variant | StrPath, path: StrPath, *, players: int | None = None, lang: Lang = "en"
) -> None:
    """Write `rule_sheet_html` to a file, though never over a variant or a record."""
    page = rule_sheet_html(variant, players=players, lang=lang)
    if str(path).lower().endswith((".yaml", ".yml")):
        raise InvalidValue(Text("problem.usage.html", file=str(path)))
    write_output(path, page)
