import pytest


@pytest.fixture(autouse=True, params=["libyaml", "pure"], scope="module")
def parser(request):
    """A browser has only the pure parser, so every reading test runs under both."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "pure":
            patch.setattr("pukk_rules.reading.parsing._QUICK_PARSER", None)
        yield
