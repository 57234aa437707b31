"""Write the files that derive from the source: the compiled wording and the reference pages.

Run it after changing a `.po` file, a switch, a variant or the public names. The tests fail if
anything that it writes is stale.
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
LANGUAGE = ROOT / "src/pukk_rules/language"
NOTICE = "<!-- Written by .ci/generate.py. Change the source, not this page. -->"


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


if __name__ == "__main__":
    for path, content in compiled_wording():
        path.write_bytes(content)
