"""What the page knows before Python has started: its words, and the shipped rules."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from pukk_rules import (
    Card,
    Field,
    Lang,
    Rank,
    Suit,
    Text,
    Variant,
    dump_variant,
    label,
    list_variants,
    rule_sheet_html,
)
from pukk_rules.core.catalogue import LANGUAGES, entries, forms
from pukk_rules.web.bridge.rules import sheet
from pukk_rules.web.bridge.stored import variant_of
from pukk_rules.web.bridge.wording import card_name

_FIRST = "reykjalundur"  # the fullest source
_FELT = "#17442f"


def site_data(family: Variant | None, assets: Path, source: Path) -> dict[str, object]:
    shipped = sorted(list_variants(), key=lambda name: name != _FIRST)
    offered = {name: name for name in shipped}
    if family and family.label in shipped and family == variant_of(family.label):
        offered = {family.label: family.label} | offered
    elif family:
        offered = {"site": dump_variant(family, full=False)} | offered
    return {
        "offers": [_offer(name, rules, assets) for name, rules in offered.items()],
        "words": {lang: words(source, lang) for lang in LANGUAGES},
    }


def _offer(name: str, rules: str, assets: Path) -> dict[str, object]:
    variant, sheets = variant_of(rules), {}
    for size in variant.players:
        for lang in LANGUAGES:
            text = json.dumps(sheet(rules, size, lang), ensure_ascii=False)
            sheets[f"{size}{lang}"] = stem = digest(text)
            (assets / f"sheet-{stem}.json").write_text(text, "utf-8")
    return {
        "id": name,
        "rules": rules,
        "game": variant.game,
        "sizes": variant.players,
        "title": {lang: label(variant, lang) for lang in LANGUAGES},
        "description": {lang: variant.to_data(lang)["description"] for lang in LANGUAGES},
        "sheets": sheets,
    }


def words(source: Path, lang: Lang) -> dict[str, list[str]]:
    """The app's own messages, those of the library that its code names, and the cards' names."""
    code = "".join(path.read_text("utf-8") for path in source.rglob("*.ts*"))
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', code))
    found = {key: forms(key, lang) for key in entries() if key.startswith("app.") or key in named}
    found |= {f"label.{pile}": [label(pile, lang)] for pile in (*Field, "pukk")}
    found |= {f"sign.{rank}": [label(rank, lang)] for rank in Rank}
    cards = (Card(rank, suit) for rank in Rank for suit in Suit)
    found |= {f"card.{card}": [card_name(card).say(lang)] for card in cards}
    return dict(sorted(found.items()))


def page(built: dict[str, object], data: dict[str, object]) -> str:
    templates = Environment(autoescape=True, undefined=StrictUndefined)
    templates.filters["allowed"] = _allowed
    template = templates.from_string(Path(__file__).with_name("index.html").read_text("utf-8"))
    return template.render(built, data=data, sheet_styles=_sheet_styles(), Text=Text)


def _allowed(inline: str) -> str:
    """How a content policy names one script or style that stands in the page."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


def _sheet_styles() -> list[str]:
    """The printed sheet's own style for each game, which the page's policy must let through."""
    pages = (rule_sheet_html(name) for name in (_FIRST, "kotra"))
    return [css for html in pages for css in re.findall("<style>(.*?)</style>", html, re.DOTALL)]


def manifest(icons: dict[str, str]) -> dict[str, object]:
    return {
        "name": "Púkk",
        "start_url": ".",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": [
            {"src": file, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, file in icons.items()
            for purpose in ("any", "maskable")
        ],
    }


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:10]
