import pytest

from hosting import in_a_thread, pretend_built
from pukk_rules.web.server import hall, limits


@pytest.fixture(scope="module")
def stranger(tmp_path_factory):
    """A phone with no table, at a server that the tests' pace does not trouble."""
    with pytest.MonkeyPatch.context() as patch:
        for allowance in ("REQUESTS", "SLOW_REQUESTS", "NEW_TABLES"):
            patch.setattr(limits, allowance, (10**9, 1))
        patch.setattr(limits, "SECONDS_TO_BE_AWAY", 3600)
        with in_a_thread(pretend_built(tmp_path_factory.mktemp("host"))) as phone:
            yield phone


@pytest.fixture
def seeded(monkeypatch):
    """Sets the seed of the tables that are started next."""
    return lambda seed: monkeypatch.setattr(hall.secrets, "randbits", lambda _: seed)
