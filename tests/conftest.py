import io
import json
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from pukk_rules.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=1500)
settings.load_profile("seeded")


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Keyboard(io.StringIO):
    """Typed lines. `^C` stands for Ctrl-C."""

    def isatty(self):
        return True

    def readline(self):
        if (line := super().readline()) == "^C\n":
            raise KeyboardInterrupt
        return line


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command in an empty folder, in English."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*args, typed=None):
        lines = "".join(f"{line}\n" for line in typed or ())
        monkeypatch.setattr("sys.stdin", io.StringIO() if typed is None else Keyboard(lines))
        return Run(main([str(arg) for arg in args]), *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(content, name="ours.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
