"""Writing files so that no family's rules and no evening are written over by mistake."""

import json
import os
import re
from collections.abc import Collection
from pathlib import Path

from pukk_rules.core.errors import InvalidValue, as_lang, expect
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.cleaning import clean_lines
from pukk_rules.reading.disk import VARIANT_BYTES, StrPath, refusal, write_whole
from pukk_rules.rulebook.loading import Finder, read_file
from pukk_rules.rulebook.shipped import is_path
from pukk_rules.rulebook.variant import Variant, lineage, provenance_of
from pukk_rules.rulebook.writer import Writer

_TELLING_KEYS = ("variant", "extends", "players", "game")


def kind_of(content: bytes) -> str | None:
    """Whether this is, or is meant as, a `variant` or a `record`. A faulty one counts."""
    text = content.decode(json.detect_encoding(content), "replace")
    if len(text) > VARIANT_BYTES:  # a record has its header first, or else last
        text = text[: VARIANT_BYTES // 2] + text[-VARIANT_BYTES // 2 :]
    text = "\n".join(clean_lines(text)).replace("\ufffd", "a")  # the á of a file not in Unicode
    keys = re.findall(r"""(?:^|[{,])[^\w\n]*+([\w -]{4,12})[^\w\n]*?:""", text, re.MULTILINE)
    found = {recognise(key, _TELLING_KEYS) for key in set(keys)} - {None}
    return "record" if "variant" in found else "variant" if found and text[:1] != "<" else None


def spare(content: bytes, path: StrPath, kinds: Collection[str] = ("variant", "record")) -> None:
    if (kind := kind_of(content)) in kinds:
        raise InvalidValue(Text(f"problem.usage.over-{kind}", file=os.fspath(path)))


def write_output(path: StrPath, content: str | bytes) -> None:
    """Write a page or a picture."""
    write_whole(path, content, lambda old: spare(old, path))


def save_variant(
    variant: Variant, path: StrPath, *, lang: Lang = "en", replace: bool = False
) -> Variant:
    """Write the differences from the file or shipped variant that it builds on, and read them.

    An existing file is kept unless `replace`, and a saved game even then.
    """
    expect(variant, Variant, "variant")
    expect(path, str | os.PathLike, "path", "path")
    file, target = os.fspath(path), Path(os.path.realpath(path))
    stored = (each for each in lineage(variant) if provenance_of(each)[:2] != (False, None))
    base = next((each for each in stored if each is not variant or not _path(each)), None)
    extends = _reference(parent, target.parent) if base and (parent := _path(base)) else None
    text = Writer(variant, as_lang(lang), base, remarks=True).text(extends)
    saved = read_file(text, file, Finder(Path(path).parent, (str(target),)))

    def consent(old: bytes) -> None:
        if not replace:
            raise refusal(Text("problem.exists"), file)
        spare(old, path, ["record"])

    write_whole(path, text, consent)
    return saved


def _path(variant: Variant) -> Path | None:
    return provenance_of(variant).path


def _reference(parent: Path, folder: Path) -> str:
    same_drive = parent.anchor == folder.anchor  # on Windows two drives have no relative path
    way = Path(os.path.relpath(parent, folder) if same_drive else parent).as_posix()
    return way if is_path(way) else f"./{way}"
