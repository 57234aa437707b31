"""Run inside Pyodide by the build: packs the library and Python's own modules, compiled.

The app is tried first, so that one which cannot start is never built, and so that what it imports
is known. That ships as bytecode, which starts much sooner. The rest stays source, which is smaller.
"""

import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What no error path imports either.
_NEVER_NEEDED = re.compile(
    r"encodings/(?!utf|latin|cp1252)|_pyrepl|argparse|concurrent|ctypes|dbm|doctest|email|http"
    r"|multiprocessing|pdb|pickletools|pydoc|sqlite3|tarfile|unittest|wsgiref|xml|zoneinfo"
)


def pack(library: Path, target: Path) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(library))
    import_module("pukk_rules.web.bridge.warming").rehearse()
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    [archive] = (entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(archive) as standard:
        modules = (
            _entry(name, standard.read(name), used)
            for name in standard.namelist()
            if (used := f"{archive}/{name}" in imported) or not _NEVER_NEEDED.match(name)
        )
        _write(target / "python.zip", modules)
    _write(target / "library.zip", _files(library, imported))


def _files(library: Path, imported: set[str | None]) -> Iterator[tuple[str, bytes]]:
    for path in sorted(library.rglob("*")):
        if path.is_file():
            name = path.relative_to(library).as_posix()
            yield _entry(name, path.read_bytes(), str(path) in imported)


def _entry(name: str, data: bytes, compiled: bool) -> tuple[str, bytes]:
    if not compiled:
        return name, data
    code = compile(data, name, "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(path: Path, entries: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in entries:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)  # undated, so builds repeat
