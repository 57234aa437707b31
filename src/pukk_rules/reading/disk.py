"""Reading a bounded file as text, and writing one so that it is never left half done."""

import errno
import glob
import json
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pukk_rules.core.errors import InvalidFile, Place, Problem, PukkError, expect
from pukk_rules.core.text import Text

StrPath = str | os.PathLike[str]
VARIANT_BYTES = 64 * 1024
RECORD_BYTES = 8 * 1024 * 1024

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")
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
    expect(path, str | os.PathLike, "path", "path")
    try:
        with Path(path).open("rb") as stream:
            return stream.read(most)
    except (OSError, ValueError) as error:
        raise _failure("unreadable", error, os.fspath(path)) from None


def read_text(path: StrPath, limit: int) -> str:
    return as_text(read_bytes(path, limit + 1), os.fspath(path), limit)


def as_text(content: bytes, file: str, limit: int) -> str:
    if content.startswith(_DOCUMENTS):
        raise refusal(Text("problem.not-plain-text"), file, 1)
    check_size(len(content), limit, file)
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise refusal(Text("problem.not-unicode"), file, line) from None


def write_whole(
    path: StrPath,
    content: str | bytes,
    consent: Callable[[bytes], object] = len,
    like: StrPath | None = None,
) -> None:
    """Write beside the file and then rename, so that a failure or a kill keeps the earlier one.

    `consent` is shown what is about to be replaced, and may raise. The mode is the file's own,
    or that of the file that it is `like`.
    """
    expect(path, str | os.PathLike, "path", "path")
    try:
        target = Path(path).resolve()
        data = content.encode() if isinstance(content, str) else content
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            with _locked(target.parent):
                _replace(target, data, consent, Path(like or target))
    except PukkError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise _failure("unwritable", error, os.fspath(path)) from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Our writers take turns, where the system has locks. A kill gives the lock up."""
    with ExitStack() as held:
        with suppress(ImportError, OSError):
            import fcntl

            held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def _replace(target: Path, data: bytes, consent: Callable[[bytes], object], like: Path) -> None:
    if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "")
    stem = f".{target.name[:100]}."
    for stale in target.parent.glob(f"{glob.escape(stem)}{'[0-9a-f]' * 8}.tmp"):
        with suppress(OSError):
            stale.unlink()
    draft = target.with_name(f"{stem}{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if like.exists():
                draft.chmod(stat.S_IMODE(like.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            consent(target.read_bytes())
        for pause in (0.02, 0.1, 0.5):  # on Windows a scanner may hold the file for a moment
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(pause)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _failure(code: str, error: Exception, file: str) -> InvalidFile:
    if isinstance(error, OSError) and error.errno in _CAUSES:
        return refusal(Text(f"problem.{code}.{_CAUSES[error.errno]}"), file)
    return refusal(Text(f"problem.{code}", cause=getattr(error, "strerror", error)), file)
