"""Unpacking a backup: a zip of variant files and records.

The page makes the zip, so that it needs no Python. It is read here, since zipfile tests checksums.
"""

import encodings.cp437  # noqa: F401 (zipfile needs it, and the site packs only imported encodings)
import zlib
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from typing_extensions import TypedDict

from pukk_rules import InvalidValue, Lang, Text

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES, MOST_FILES = 10, 50, 2000
_END_OF_ZIP = b"PK\x05\x06"  # ten bytes after which it says how many files there are
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Packed(TypedDict):
    name: str
    data: str  # in base 64, for the page to read as it reads any file


def unpack(data: str, lang: Lang) -> list[Packed]:
    """The YAML files in a zip that is given in base 64. Whatever else it holds is passed over."""
    try:
        files = _contents(b64decode(data))
    except InvalidValue:
        raise
    except _DAMAGE:
        raise InvalidValue(Text("problem.unreadable.backup")) from None
    ours = [
        Packed(name=name, data=b64encode(content).decode())
        for name, content in files
        for path in [PurePosixPath(name.lower())]
        if path.suffix in (".yaml", ".yml") and not path.name.startswith(".")
    ]
    if not ours:
        raise InvalidValue(Text("problem.unreadable.no-backup"))
    return ours


def _contents(data: bytes) -> list[tuple[str, bytes]]:
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if (
            len(data) > MOST_MEGABYTES * 1e6
            or len(members) > MOST_FILES
            or sum(member.file_size for member in members) > MOST_UNPACKED_MEGABYTES * 1e6
        ):
            limits = {"most": MOST_MEGABYTES, "unpacked": MOST_UNPACKED_MEGABYTES}
            raise InvalidValue(Text("problem.too-large.backup", files=MOST_FILES, **limits))
        at = data.rindex(_END_OF_ZIP) + 10
        if len(members) != int.from_bytes(data[at : at + 2], "little"):
            raise BadZipFile  # zipfile stops without a word at some damage to the list of files
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise BadZipFile
        # Asking for no more than the stated size keeps a false one from filling the memory.
        return [(each.filename, archive.open(each).read(each.file_size + 1)) for each in members]
