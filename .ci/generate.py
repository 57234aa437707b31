"""Write what derives from the source: the compiled wording and the docs' reference tables.

Run it after changing a `.po` file, a switch, a variant or a public docstring. The tests fail if
anything that it writes is stale.
"""

import re
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
LANGUAGE = ROOT / "src/pukk_rules/core"
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def messages():
    """Each key's singular and plural, by language."""
    found = {"en": {}, "is": {}}
    for path in sorted((LANGUAGE / "catalogue").glob("*.po")):
        with path.open("rb") as file:
            for message in filter(lambda message: message.id, read_po(file, abort_invalid=True)):
                if message.context in found["en"]:
                    raise ValueError(f"{path.name}: {message.context} is there twice")
                for lang, forms in (("en", message.id), ("is", message.string)):
                    found[lang][message.context] = forms if message.pluralizable else (forms, forms)
    return found


def compiled_wording():
    for lang, by_key in messages().items():
        catalogue = Catalog(locale=lang, fuzzy=False)
        catalogue.creation_date = catalogue.revision_date = datetime(2026, 12, 25, tzinfo=UTC)
        for key, forms in by_key.items():
            catalogue.add((key, key), tuple(forms))
        write_mo(compiled := BytesIO(), catalogue)
        yield LANGUAGE / "compiled" / f"{lang}.mo", compiled.getvalue()


def generated_files():
    yield from compiled_wording()
    import reference  # it needs the wording that has just been compiled

    def fill(found):
        lines = getattr(reference, found[2])()
        return found[1] + "".join(f"{line}\n" for line in lines) + found[3]

    for page in sorted((ROOT / "docs").glob("*.md")):
        yield page, GENERATED.sub(fill, page.read_text("utf-8")).encode()


if __name__ == "__main__":
    for path, content in generated_files():
        path.write_bytes(content)
