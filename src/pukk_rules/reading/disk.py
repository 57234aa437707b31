"""Reading a bounded file as text, and writing one so that it is never left half done."""

import codecs
import errno
import os
import stat
from pathlib import Path

from pukk_rules.core.errors import InvalidFile, Place, Problem
from pukk_rules.core.text import Text

StrPath = str | os.PathLike[str]
VARIANT_BYTES = 64 * 1024
RECORD_BYTES = 8 * 1024 * 1024

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")
_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "forbidden",
}


def refusal(text: Text, file: str | None, line: int | None = None) -> InvalidFile:
    return InvalidFile([Problem(text, Place(file, line, line and 1))])


def check_size(size: int, limit: int, file: str | None) -> None:
    if size > limit:
        raise refusal(Text("problem.too-large", kib=limit // 1024), file)


def read_bytes(path: StrPath, most: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return stream.read(most)
    except (OSError, ValueError) as error:
        raise _failure("unreadable", error, os.fspath(path)) from None


def read_text(path: StrPath, limit: int) -> str:
    file, content = os.fspath(path), read_bytes(path, limit + 1)
    if content.startswith(_DOCUMENTS):
        raise refusal(Text("problem.not-plain-text"), file, 1)
    check_size(len(content), limit, file)
    encoding = next((name for mark, name in _MARKED.items() if content.startswith(mark)), "utf-8")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(encoding, "replace") + "?"
        raise refusal(Text("problem.not-unicode"), file, len(before.splitlines())) from None


def write_whole(path: StrPath, content: str | bytes) -> None:
    """Write beside the file and then rename, so that a failure or a kill keeps the earlier one."""
    try:
        target = Path(path).resolve()
        data = content.encode() if isinstance(content, str) else content
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(target, data)
    except (OSError, ValueError, RuntimeError) as error:
        raise _failure("unwritable", error, os.fspath(path)) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _failure(code: str, error: Exception, file: str) -> InvalidFile:
    if isinstance(error, OSError) and error.errno in _CAUSES:
        return refusal(Text(f"problem.{code}.{_CAUSES[error.errno]}"), file)
    return refusal(Text(f"problem.{code}", cause=getattr(error, "strerror", error)), file)
