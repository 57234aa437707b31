"""The steps of a build. Every file but the page and its two helpers is named by its content."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from pukk_rules import PukkError, Text, Variant
from pukk_rules.web.site import contents, library

_HERE = Path(__file__).parent
_BROWSER = _HERE.parent / "browser"
WRITTEN = ("assets", "licences.txt", "manifest.webmanifest", "sw.js", "index.html")
_SIGNATURE = '<meta name="generator" content="pukk-rules">'
_LINES_OF_FAILURE = 12


def build(folder: Path, family: Variant | None = None, tables: bool = False) -> None:
    """Write the site over any earlier one. `family` is its default, and `tables` need a server."""
    if not (npm := shutil.which("npm")) or not shutil.which("node"):
        raise PukkError(Text("problem.site.no-npm"))
    _check_free(folder)
    with TemporaryDirectory() as temporary:
        work = Path(shutil.copytree(_BROWSER, Path(temporary, "browser")))
        _run(work, npm, "ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit")
        assemble(work, site := Path(temporary, "site"), family, tables)
        try:
            _install(site, folder)
        except OSError as error:
            cause = Text("problem.site.unwritable", folder=str(folder), cause=error.strerror)
            raise PukkError(cause) from None


def assemble(work: Path, site: Path, family: Variant | None, tables: bool = False) -> None:
    """Make the site from a copy of the browser code that has its packages installed."""
    assets = site / "assets"
    assets.mkdir(parents=True)
    library.stage(work / "library")
    shutil.copy(_HERE / "packing.py", work)
    built = json.loads(_run(work, "node", "build/assets.js", str(assets)))
    notices = (_HERE / "notices.txt").read_text("utf-8")
    licences = [notices, *library.licences(), *built["licences"]]
    _write(site / "licences.txt", f"\n\n{'=' * 78}\n\n".join(licences))
    _write(site / "manifest.webmanifest", json.dumps(contents.manifest(built["icons"])))
    data = contents.site_data(family, assets, work / "src") | {"python": built["python"]}
    data["tables"] = tables
    data["version"] = contents.digest(json.dumps([data, built]))
    _write(site / "index.html", contents.page(built, data))
    _run(work, "node", "build/offline.js", str(site))


def _check_free(folder: Path) -> None:
    page = folder / "index.html"
    if page.is_file() and _SIGNATURE.encode() in page.read_bytes():
        return
    for taken in (folder / name for name in WRITTEN):
        if taken.exists():
            raise PukkError(Text("problem.site.taken", file=str(taken)))


def _install(site: Path, folder: Path) -> None:
    """The page goes last, so that it never names a file that is not there yet."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copytree(site / "assets", folder / "assets", dirs_exist_ok=True)
    for name in WRITTEN[1:]:
        shutil.copy(site / name, folder / name)
    for old in (folder / "assets").iterdir():
        if not (site / "assets" / old.name).exists():
            shutil.rmtree(old) if old.is_dir() else old.unlink()


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")


def _run(work: Path, *command: str) -> str:
    done = subprocess.run(command, cwd=work, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        said = "\n".join(line[:300] for line in done.stderr.splitlines()[-_LINES_OF_FAILURE:])
        name = " ".join([Path(command[0]).stem, command[1]])
        raise PukkError(Text("problem.site.failed", command=name, output=said))
    return done.stdout
